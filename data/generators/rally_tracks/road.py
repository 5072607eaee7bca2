"""Roads, as the road builder paints them: along a course, and as brushes and stamps for Tiled."""

from __future__ import annotations

from typing import Iterator, NamedTuple

import numpy as np

from kit.fields import noise
from kit.palette import RAMPS, SOLID, Array, over, snap
from kit.tiles import Patch
from rally_tracks.board import trimmed
from rally_tracks.builder import FIX, call, ints, rgba
from rally_tracks.course import WIDTH, Course
from rally_tracks.materials import Material

ASPHALT, DIRT, PACKED_SNOW, ICE, COBBLES = range(5)
SURFACES = ("asphalt", "dirt", "packed_snow", "ice", "asphalt")


class Style(NamedTuple):
    """The colours of a setting's roads."""

    verge: str
    verge_tone: float
    dirt: str = "sand"
    dirt_tone: float = 3.9
    is_snowbound: bool = False

    def colours(self) -> list[int]:
        """In the order of `enum ramp`."""
        names = (self.verge, self.dirt, *"tar slab steel red rock powder frost stone basalt".split())
        return [int(colour, 16) for name in names for colour in RAMPS[name].split()]

    def _packed(self) -> Array:
        opaque = [colour - (1 << 24) for colour in self.colours()]
        return ints([*opaque, self.verge_tone * FIX, self.dirt_tone * FIX, self.is_snowbound])

    def brush(self, name: str, paving: int) -> Material:
        """Road without wear or kerbs, for drawing by hand."""
        def paint(p: Patch, depth: Array) -> Array:
            inside = (p.chamfer() - 0.5) * 24  # so that a diagonal edge is straight
            colours = ints(depth * 0)
            call("swatch", self._packed(), paving, ints(np.stack([p.x, p.y, inside * FIX], -1)), depth.size,
                 colours)
            return rgba(colours)
        return Material(name, SURFACES[paving], paint, steps=1, fills=1)

    def paint(self, course: Course, pavings: Array, is_reversed: bool) -> Iterator[tuple[Array, str]]:
        """Given each station's paving, a picture of the whole map for each surface."""
        fields = ints(np.zeros((course.size[1], course.size[0], 2)))
        call("paint", course.laid, ints(pavings), self._packed(), ints(course.size), is_reversed, fields)
        picture = rgba(fields[..., 0])
        for paving in np.unique(pavings):
            yield picture * (fields[..., 1:] == paving) * (picture[..., 3:] == SOLID), SURFACES[paving]


def _kerb_brush(p: Patch, depth: Array) -> Array:
    """Painted below a road's brush, on the same corners, only its rim shows."""
    inside = (p.chamfer() - 0.5) * 16
    down, right = (int(np.sign(round(slope[Patch.INSIDE].sum())))
                   for slope in np.gradient(inside))
    stripes = (p.x * abs(down) - p.y * (right * down or -abs(right))) % 16 < 8
    light = 0.25 * p.noise(1, 0.5) - 1.1 * (inside < -6)
    return over(snap("red", 3.4 + light, inside > -7), snap("steel", 5.9 + light, (inside > -7) & stripes))


KERB_BRUSH = Material("kerb", "asphalt", _kerb_brush, steps=1, fills=1)


def start_stamps() -> list[Array]:
    """The chequered line and the grid. Six tiles across, with the road's middle between two, as it is in a
    road that a brush paints."""
    y, x = np.mgrid[-WIDTH // 2:WIDTH // 2, -240:240]
    wear = 0.4 * noise(*x.shape, 2, 0.6)
    boxes = np.zeros(x.shape, bool)
    for place in range(6):
        u, v = -15 - 36 * place - x, abs(y - (17 if place % 2 else -17))
        boxes |= (v <= 10) & (u >= 0) & ((u == 0) | (v == 10) & (u < 9))
    chequers = np.where(((x + 6) // 4 + y // 4) % 2, 6.2 + wear, 1)
    marks = over(snap("steel", chequers, (abs(x + 0.5) < 6) & (abs(y + 0.5) < 36)),
                 snap("slab", 6.6 + wear, boxes))
    return [np.rot90(np.pad(trimmed(marks), ((12, 12), (0, 0), (0, 0))), turns) for turns in range(4)]
