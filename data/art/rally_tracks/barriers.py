"""What keeps cars on the course."""

from __future__ import annotations

from functools import lru_cache

from kit.model import Model
from kit.palette import Array
from rally_tracks.materials import Material
from rally_tracks.scene import Scene

TILT = 0.6  # pixels of south wall per unit of height


@lru_cache(maxsize=None)
def tyres(ramp: str) -> Array:
    """One stack of a tyre wall, with its top tyre painted."""
    m = Model(22, 22)
    m.add(1.5 - abs(m.oval(0, 0, 3)), ramp, 4, 1, 1.5, dome=True, tone=0.9 * (ramp == "steel") - 0.3, wall="gun")
    m.add(m.oval(0, 0, 1.6), "gun", 4, 0, tone=-3)
    return m.render(TILT, lines=0, shade=0)


def tyre_wall(scene: Scene, line: Array, ramp: str = "steel") -> None:
    scene.row([tyres("gun")] * 4 + [tyres(ramp)] * 2, line, 8)


def run_off(scene: Scene, corner: int, trap: Material | None, width: int = 46, ramp: str = "steel") -> None:
    """A trap round the outside of a corner, and a tyre wall behind it."""
    bend = scene.course.bends[corner]
    lens = scene.beside(bend.start - 30, bend.end + 90, bend.outside, width)
    if trap:
        scene.spread(trap, lens)
    scene.taken |= lens > -8
    tyre_wall(scene, scene.offset(bend.start + 10, bend.end + 40, bend.outside, width + 6), ramp)
