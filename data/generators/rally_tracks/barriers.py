"""What keeps cars on the course: tyres, boards, and fences that follow any line."""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, NamedTuple, Sequence

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, shadow_of, snap
from rally_tracks.materials import Material
from rally_tracks.scene import Lot, Point, Scene, smooth, spaced

TILT = 0.6  # pixels of south wall per unit of height


@lru_cache(maxsize=None)
def tyres(ramp: str) -> Array:
    """One stack of a tyre wall, with its top tyre painted."""
    m = Model(22, 22)
    m.add(1.5 - abs(m.oval(0, 0, 3)), ramp, 4, 1, 1.5, dome=True, tone=0.9 * (ramp == "steel") - 0.3,
          wall="gun")
    m.add(m.oval(0, 0, 1.6), "gun", 4, 0, tone=-3)
    return m.render(TILT, lines=0, shade=0)


@lru_cache(maxsize=None)
def chevron_board(eighths: int) -> Array:
    """A sign whose arrow points so many eighths of a turn clockwise from east."""
    y, x = np.mgrid[-12:12, -12:12] + 0.5
    face, legs = (abs(x) < 7) & (abs(y + 2) < 6), (abs(abs(x) - 4.5) < 1) & (abs(y - 5) < 2)
    local = (x + 1j * (y + 2)) * np.exp(-0.25j * np.pi * eighths)
    head = (local.real + abs(local.imag) < 5.2) & (local.real > 0)
    ink = head | (abs(local.imag) < 1.3) & (abs(local.real + 2) < 2.9)
    return over(shadow_of(shift(face, 4, 5)), snap("gun", x * 0 + 1, grow(face) | legs),
                snap("gold", 4.6 - y * 0.08 + (y < -7), face), snap("gun", x * 0 + 1, face & ink))


def tyre_wall(scene: Scene, line: Array, ramp: str = "steel") -> None:
    scene.row([tyres("gun")] * 4 + [tyres(ramp)] * 2, line, 8)


def chevrons(scene: Scene, corner: int, gap: float) -> None:
    """Signs round the outside of a corner that point the way out of it."""
    bend = scene.course.bends[corner]
    for along in bend.start + bend.length * np.array([0.25, 0.45, 0.65]):
        spot = scene.offset(along, along + 1, bend.outside, gap)[0]
        further = along + bend.length * (-0.25 if scene.is_reversed else 0.25)
        way = (round(float(scene.course.heading(further)) * 4 / np.pi) + 4 * scene.is_reversed) % 8
        scene.place(chevron_board(way), spot.real, spot.imag, exact=True, optional=True)


def run_off(scene: Scene, corner: int, trap: Material | None, width: int = 46, ramp: str = "steel") -> None:
    """A trap round the outside of a corner, with a tyre wall and signs behind it."""
    bend = scene.course.bends[corner]
    lens = scene.beside(bend.start - 30, bend.end + 90, bend.outside, width)
    if trap:
        scene.spread(trap, lens)
    scene.taken |= lens > -8
    tyre_wall(scene, scene.offset(bend.start + 10, bend.end + 40, bend.outside, width + 4), ramp)
    chevrons(scene, corner, width + 17)


class Plan(NamedTuple):
    """A fence from above."""

    off: Array  # pixels from its middle
    run: Array  # pixels along it
    grain: Array
    lumps: Array


Fence = Callable[[Plan], Sequence[Array]]  # its slices, a pixel high each, bottom first


def crash_rail(p: Plan) -> list[Array]:
    post, beam = (p.off < 1.6) & (p.run % 16 < 2), p.off < 1.1
    cap = np.where(post, 3, 6)
    below = ((1, post), (2, beam), (5, beam), (3, beam))
    return [*(snap("steel", p.off * 0 + value, mask) for value, mask in below),
            snap("steel", cap, beam | post)]


def paling(ramp: str, tone: float) -> Fence:
    """Posts and two rails."""
    def slices(p: Plan) -> list[Array]:
        post, rail = (p.off < 1.6) & (p.run % 8 < 2), p.off < 1.1
        return [snap(ramp, p.off * 0 + tone + value, mask) for value, mask in
                ((-3, post), (-1.6, rail), (-2, post), (-2, post), (0, rail), (1, post))]
    return slices


def wall(ramp: str, tone: float, height: int = 5) -> Fence:
    """Courses of stone under a coping."""
    def slices(p: Plan) -> list[Array]:
        courses = [snap(ramp, tone - 2.2 + k * 0.15 + 0.4 * p.grain - ((p.run + k // 2 * 4) % 8 < 1),
                        p.off < 2.6)
                   for k in range(height)]
        return courses + [snap(ramp, tone + 0.35 * p.lumps - 1.3 * (p.run % 8 < 1), p.off < 2.6)]
    return slices


def hedge(p: Plan) -> list[Array]:
    relief = (p.lumps - shift(p.lumps, 1, 1)) * -0.7 + 0.35 * p.grain
    return [snap("leaf", 0.9 + k * 0.52 + relief * (0.4 + k * 0.1), p.off < width + 0.6 * p.lumps)
            for k, width in enumerate((4.4, 5, 5, 5, 4.8, 4.4, 3.4))]


def _plan(line: Array, width: int, height: int, left: int, top: int) -> Plan:
    points = spaced(line, 0.5) - complex(left, top)
    off, run = np.full((height, width), 99.0), np.zeros((height, width))
    y, x = np.mgrid[-7:8, -7:8]
    for i, point in enumerate(points):
        col, row = int(point.real), int(point.imag)
        near = np.s_[row - 7:row + 8, col - 7:col + 8]
        gap = abs(x + col + 0.5 + 1j * (y + row + 0.5) - point)
        run[near], off[near] = np.where(gap < off[near], i / 2, run[near]), np.minimum(gap, off[near])
    rows, cols = np.ogrid[top:top + height, left:left + width]
    return Plan(off, run, *(noise(32, 32, 4, size)[rows % 32, cols % 32] for size in (0.5, 1.2)))


def fence_sprite(kind: Fence, line: Array) -> tuple[Array, int, int]:
    """A fence along a line of complex points, and where its top left corner goes."""
    left, top = int(line.real.min()) - 16, int(line.imag.min()) - 16
    slices = kind(_plan(line, int(line.real.max()) + 16 - left, int(line.imag.max()) + 16 - top, left, top))
    shade = np.any([shift(s[..., 3] == SOLID, k * 2 // 3, k * 2 // 3) for k, s in enumerate(slices)], 0)
    return over(shadow_of(shade), *(shift(s, 0, -k) for k, s in enumerate(slices))), left, top


def fence(scene: Lot, kind: Fence, line: Array | Sequence[Point]) -> None:
    """Along a line from `Scene.offset`, or straight from point to point."""
    sprite, left, top = fence_sprite(kind, line if isinstance(line, np.ndarray) else smooth(line, 0))
    scene.place(sprite, left + sprite.shape[1] // 2, top + len(sprite) // 2, exact=True, behind=True)


def fence_stamps(kind: Fence) -> list[Array]:
    """A square pen: four corners, and a length of each side."""
    return [fence_sprite(kind, smooth([(0, 0), (64, 0), (64, 64), (0, 64), (0, 0)], 0))[0]]


def enclose(scene: Lot, kind: Fence, left: int, top: int, right: int, bottom: int) -> None:
    fence(scene, kind, [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
