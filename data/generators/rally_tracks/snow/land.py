"""Ways to lay out a winter landscape."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.palette import Array, over, snap
from rally_tracks.barriers import chevrons, fence, fence_stamps, paling
from rally_tracks.crowd import huddles
from rally_tracks.materials import SHADE
from rally_tracks.paddock import meeting_props
from rally_tracks.scene import Lot, Point, Scene, common, smooth, spaced, union
from rally_tracks.snow import ground, sports, village, wilds

RAILS = paling("clay", 4)
SHADOW = (16, 40, 112)  # snow in shade is lit by the sky


def stands() -> list[Array]:
    return [wilds.stand(seed) for seed in range(8)]


def pines() -> list[Array]:
    return [wilds.pine(height, load) for height, load in ((46, 0.6), (38, 0.45), (31, 0.7), (24, 0.5))]


def birches() -> list[Array]:
    return [wilds.birch(seed) for seed in range(4)]


def stones() -> list[Array]:
    return [wilds.crag(5, 1), wilds.crag(8, 2), wilds.crag(12, 3), wilds.pine(16, 0.6)]


def props() -> list[Array]:
    return [*meeting_props(), *stands(), *pines(), *birches(), *stones(), wilds.logs(), *wilds.reindeer(),
            *(make(style) for make in (village.chalet, village.cottage, village.hut) for style in range(4)),
            village.chapel(), village.igloo(), village.lavvu("red"), village.stall("red"), sports.snowman(),
            sports.bonfire(), *sports.skiers(), *sports.skaters(), *sports.anglers(), *fence_stamps(RAILS),
            *fence_stamps(sports.netting)]


def decals() -> list[Array]:
    return [wilds.fracture(0), *(make(seed) for make in (wilds.bubbles, wilds.sedge) for seed in range(4))]


def pole(ramp: str) -> Array:
    up, side = np.mgrid[9:-1:-1, :2]
    return over(snap(ramp, 4 - side * 2), snap("gold", 5 - side * 2, up // 2 == 3))


def stake_road(s: Scene) -> None:
    """Marker poles in the banks: red on the driver's right and blue on the left."""
    for ramp, side in (("red", 1), ("blue", -1)):
        for foot in s.offset(0, s.course.length - 32, side, 4)[::32]:
            s.board.stamp("road", pole(ramp), round(foot.real) - 1, round(foot.imag) - 8, "", unique=True)


def snowfield(s: Scene) -> None:
    s.spread(ground.SNOW, s.everywhere)
    swells = s.noise(1, 22)[:, np.arange(s.x.shape[1]) // 2] * 20  # drawn out by the wind
    s.spread(ground.DRIFT, swells - 6)
    s.spread(ground.OLD_SNOW, -swells - 22)


def cliffs(s: Lot, top: Array, height: int = 32) -> None:
    """Raise a shape on a wall of rock, which reaches `height` further south."""
    rock = union(*(s.moved(top, 0, drop) + drop * 0.35 for drop in range(0, height + 1, 8))) + 5
    s.spread(SHADE._replace(steps=1), s.moved(rock, 12, 8), only=24 - rock)
    s.spread(ground.CLIFF, rock)
    s.spread(ground.CORNICE, top)
    s.spread(ground.DRIFT._replace(surface="solid"), common(top - 20, s.noise(8, 18) * 16))


def crown(s: Lot, top: Array, share: float = 0.1) -> None:
    """Trees and rocks on a cliff top."""
    s.sprinkle(pines() * 2 + stones()[:3], common(top - 12, s.moved(top, 0, -16) - 6), share, "solid")


def bend_fence(s: Scene, corner: int) -> None:
    """Netting and signs round the outside of a corner."""
    bend, gap = s.course.bends[corner], 44
    s.taken |= s.beside(bend.start - 30, bend.end + 70, bend.outside, gap + 16) > 0
    fence(s, sports.netting, s.offset(bend.start, bend.end + 30, bend.outside, gap))
    chevrons(s, corner, gap + 12)


def campfire(s: Lot, x: int, y: int) -> None:
    """Spectators keeping warm."""
    s.spread(ground.TRODDEN, s.oval(x, y, 50, 38), keep=True)
    s.place(sports.bonfire(), x, y)
    for i, (dx, dy) in enumerate(((-24, -8), (24, -8), (-8, -24), (8, -24), (-24, 8), (24, 8))):
        s.place(huddles()[(i + x) % 10], x + dx, y + dy, optional=True)


def trail(s: Scene, points: Sequence[Point], ramp: str = "powder", tone: float = 4) -> None:
    """The twin lines that skis or runners leave."""
    line = spaced(smooth(points), 0.7)
    line = np.concatenate([line, line + 1 + 3j])
    left, top = int(line.real.min()), int(line.imag.min())
    marks = np.zeros((int(line.imag.max()) - top + 1, int(line.real.max()) - left + 1), bool)
    marks[line.imag.astype(int) - top, line.real.astype(int) - left] = True
    s.board.stamp("marks", snap(ramp, marks * tone, marks), left, top, "")


def forest(s: Scene, shape: Array, strays: Sequence[Array], open_ground: Array) -> None:
    """Grow pines wherever there is room in a shape, then strew the open ground."""
    shape = common(shape, s.verge - 56, s.room() - 22)
    s.spread(ground.THICKET, common(s.moved(shape, 4, 12), shape, s.verge - 44))
    s.plant(stands(), shape, (32, 32))
    s.scatter(strays, common(open_ground, s.verge - 56), 900)
    s.scatter(stones(), common(open_ground, s.verge - 50), 260)
    s.scatter([wilds.sedge(seed) for seed in range(4)], common(open_ground, s.noise(7, 30) - 0.7), 260, "")
