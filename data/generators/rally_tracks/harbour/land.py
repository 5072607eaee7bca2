"""Ways to lay out a port."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.palette import SOLID, Array, over, snap
from rally_tracks.barriers import Fence, Plan, chevrons, fence, fence_stamps
from rally_tracks.board import TILE
from rally_tracks.crowd import throng
from rally_tracks.harbour import docks, houses, ships
from rally_tracks.materials import Material
from rally_tracks.paddock import cracks, meeting_props
from rally_tracks.scene import CELL, Scene
from rally_tracks.trees import palm, tree

GAP = 24  # between the road and its walls
SHADOW = (20, 16, 56)


def _blocks(first: tuple[str, float], second: tuple[str, float], length: int) -> Fence:
    """A low wall in two colours by turns, with a dark edge."""
    def slices(p: Plan) -> list[Array]:
        body, turn = p.off < 2.6, p.run % (2 * length) < length
        lights = [p.off * 0 + light - (p.run % length < 1) for light in (-2, -1.8, -1.6, -1.4, -1.2, 0)]
        return [snap("gun", p.off * 0 + 1, p.off < 3.6),
                *(over(snap(first[0], first[1] + light, body),
                       snap(second[0], second[1] + light, body & turn))
                  for light in lights)]
    return slices


def planters(p: Plan) -> list[Array]:
    """A brick trough of geraniums."""
    trough = [snap("clay", 2.2 + k * 0.6 - (p.run % 16 < 1), p.off < 3.1) for k in range(4)]
    leaves = [snap("leaf", 2.4 + k + 0.7 * p.lumps, p.off < 2.8 - k * 0.5 + 0.5 * p.lumps) for k in range(3)]
    return [snap("rock", p.off * 0 + 1, p.off < 4), *trough, *leaves,
            snap("red", 3.4 + p.grain * 0.5, (p.off < 2) & (p.grain > 1.1))]


BARRIER, HAZARD = _blocks(("ice", 5.6), ("steel", 5.2), 16), _blocks(("gold", 4.6), ("gun", 2.6), 8)
PAINTED_WALL = _blocks(("blue", 3.4), ("steel", 6.6), 8)


def town_houses() -> list[Array]:
    return [houses.house(style) for style in range(houses.STYLES)]


def greenery() -> list[Array]:
    return [tree(13, 7, 0.4), tree(11, 10, 0.5, fruit="fire"), houses.cypress(36), houses.cypress(28)]


def warehouses() -> list[Array]:
    return [docks.warehouse(style) for style in range(9)]


def stacks() -> list[Array]:
    return [docks.stack(seed) for seed in range(8)]


def clutter() -> list[Array]:
    return [docks.goods(kind) for kind in range(5)]


def props() -> list[Array]:
    return [*meeting_props(), *town_houses()[1:6], *greenery(), palm(1), *warehouses()[:3], *stacks()[:3],
            *clutter(),
            docks.oil_tank("red"), docks.lighthouse(), docks.bollard(), ships.trawler("red", 1),
            ships.buoy("red"),
            *(make(style) for make in (ships.yacht, houses.stall) for style in range(2)),
            *(stamp for kind in (BARRIER, HAZARD, planters) for stamp in fence_stamps(kind))]


def decals() -> list[Array]:
    return [docks.rails(), *ships.gulls(), *(cracks(seed) for seed in range(4))]


def quays(s: Scene, shape: Array, face: Material, top: Material) -> None:
    """Raise land out of the water. Its borders should lie along the middles of tiles."""
    s.spread(face, np.maximum(shape, s.moved(shape, 0, TILE)), only=TILE - shape)
    s.spread(top, shape)
    s.taken = shape < 8
    s.solid = s.taken.copy()


def wall_in(s: Scene, plain: Fence, warning: Fence) -> None:
    """Close both sides of the whole lap, so that nothing behind can trap a car."""
    bends = s.course.bends
    for side in (-1, 1):
        for start, end in zip([0, *(b.end for b in bends)], [*(b.start for b in bends), s.course.length]):
            fence(s, plain, s.offset(start, max(start + 2, end) + 2, side, GAP))
        for bend in bends:
            sharp = abs(bend.turn) > 1.2 and side == bend.outside
            fence(s, warning if sharp else plain, s.offset(bend.start, bend.end + 2, side, GAP))
    for corner, bend in enumerate(s.course.bends):
        if abs(bend.turn) > 1.2:
            chevrons(s, corner, GAP + 12)
    s.taken |= s.verge < GAP + 6


def onlookers(s: Scene, corners: Sequence[int]) -> None:
    """A crowd behind the wall on the inside of each corner."""
    for bend in (s.course.bends[corner] for corner in corners):
        throng(s, s.offset(bend.start - 70, bend.end + 70, -bend.outside, GAP + 18))


def pack(s: Scene, sprites: Sequence[Array], shape: Array, alley: int = 0) -> None:
    """Fill the free ground in a shape with buildings, row by row, so many tiles apart."""
    cells = ((shape > 0) & ~s.taken)[:-1, :-1]
    free = cells.reshape(len(cells) // 4, TILE // CELL, -1, TILE // CELL).all((1, 3))
    free = np.pad(free, 3, "edge")  # buildings may run off the map
    sizes = [[int(np.ptp(axis)) + 1 for axis in np.nonzero(sprite[..., 3] == SOLID)] for sprite in sprites]
    for row, col in np.argwhere(free)[::-1].tolist():
        for choice in s.rng.permutation(len(sprites)).tolist() if free[row, col] else []:
            height, width = sizes[choice]
            top, left = row + 1 - round(height / TILE), col + 1 - round(width / TILE + 0.3)
            if min(top, left) >= 0 and free[top:row + 1, left:col + 1].all():
                s.place(sprites[choice], (left - 3) * TILE + width / 2, (top - 3) * TILE + height / 2,
                        optional=True)
                free[max(top - alley, 0):row + 1 + alley, max(left - alley, 0):col + 1 + alley] = False
                break
