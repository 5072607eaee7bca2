"""Roads, painted pixel by pixel from the distance across and along them."""

from __future__ import annotations

from typing import Callable, NamedTuple, Sequence

import numpy as np

from kit.fields import SUN, noise
from kit.palette import Array, over, snap
from kit.tiles import Patch
from rally_tracks.board import trimmed
from rally_tracks.course import WIDTH, Course, Piece
from rally_tracks.marshal import GRID
from rally_tracks.materials import Material

KERB = 6
MARGIN = 12  # a paving may paint this far beyond the road's edge


class Strip(NamedTuple):
    """The pixels near a road, as arrays of any one shape."""

    x: Array
    y: Array
    depth: Array  # inside the road's edge
    along: Array
    off_line: Array  # across from where the cars have worn it
    kerb: Array  # how far inside a stretch that deserves a kerb; negative elsewhere
    edge_run: Array  # along the nearer edge, for stripes of an even length
    sunward: Array  # 1 where the nearer edge lies towards the sun, -1 where it lies away

    def grain(self, seed: int, size: float = 0.35) -> Array:
        """Noise that repeats every two tiles, so that straights share their tiles."""
        return noise(32, 32, seed, size)[self.y % 32, self.x % 32]

    def streaks(self, seed: int, width: float = 0.7) -> Array:
        """Noise drawn out along the road."""
        return noise(64, 128, seed, width, 6)[self.along.astype(int) % 64,
                                              (self.off_line + 64).astype(int) % 128]


class Paving(NamedTuple):
    name: str
    surface: str
    painter: Callable[[Strip], Array]

    def brush(self) -> Material:
        """The same road, without wear or kerbs, for drawing by hand."""
        def paint(p: Patch, depth: Array) -> Array:
            zero, inside = depth * 0, (p.chamfer() - 0.5) * 24  # so that a diagonal edge is straight
            return self.painter(Strip(p.x, p.y, inside, zero, zero + 40, zero - 99, zero, zero))
        return Material(self.name, self.surface, paint, steps=1, fills=1)


def kerbs(s: Strip, ramp: str = "red") -> Array:
    """Striped, rounded kerbs with tapering ends."""
    t = -s.depth / np.minimum(KERB, 2 + s.kerb.clip(0) * 0.6)
    on = (t >= 0) & (t < 1) & (s.kerb > 0)
    light = (t - 0.5) * s.sunward * 2 + 0.2 * s.grain(1) - 0.1
    return over(snap("rock", t * 0 + 2, (t > 0.5) & (t < 1.2) & (s.kerb > 0) & (s.sunward < 0.2)),
                snap(ramp, 3.4 + light, on), snap("steel", 5.9 + light, on & (s.edge_run % 16 < 8)))


def _kerb_brush(p: Patch, depth: Array) -> Array:
    """Painted below a road's brush, on the same corners, only its rim shows."""
    inside = (p.chamfer() - 0.5) * 16
    down, right = (int(np.sign(round(slope[Patch.PAD:-Patch.PAD, Patch.PAD:-Patch.PAD].sum())))
                   for slope in np.gradient(inside))
    stripes = (p.x * abs(down) - p.y * (right * down or -abs(right))) % 16 < 8
    light = 0.25 * p.noise(1, 0.5) - 1.1 * (inside < -6)
    return over(snap("red", 3.4 + light, inside > -7), snap("steel", 5.9 + light, (inside > -7) & stripes))


KERB_BRUSH = Material("kerb", "asphalt", _kerb_brush, steps=1, fills=1)


def asphalt(verge: str, tone: float = 2.9, kerb: str = "red") -> Paving:
    """Tarmac with white lines, kerbs, and a worn verge of some ramp."""
    def paint(s: Strip) -> Array:
        grain = s.grain(1)
        rubber = (1 - (s.off_line / 24) ** 2).clip(0) ** 1.5
        return over(snap(verge, tone + 0.5 * grain, s.depth + grain * 1.1 > -2.5 - KERB * (s.kerb > 0)),
                    snap("tar", 5.3 + 0.3 * grain - rubber * (1.5 + 0.45 * s.streaks(1)), s.depth > 0),
                    snap("slab", 6.8 + 0.4 * grain, abs(s.depth - 2.6) < 0.8), kerbs(s, kerb))
    return Paving("road", "asphalt", paint)


def unpaved(name: str, surface: str, ramp: str, level: float, bank: float = -1.2) -> Paving:
    """Dirt or packed snow: wheel ruts between low banks, which are `bank` steps lighter."""
    def paint(s: Strip) -> Array:
        grain, stones = s.grain(2), s.grain(5, 0.5)
        worn = (1 - (s.off_line / 30) ** 2).clip(0)
        ruts = worn * (0.5 * s.streaks(3, 0.9) - 0.45 * np.cos(s.off_line * 0.52) - 0.25)
        depth = s.depth + 0.7 * s.grain(4, 1.1) + 0.5 * grain
        ridge = np.where(depth < 1.5, bank + (-1.5 - depth) * 0.35 * s.sunward, 0)
        pebbles = (1.3 * (stones > 2.1) - 0.9 * (stones < -2.2)) * (worn < 0.4)
        return snap(ramp, level + 0.22 * grain + ruts + ridge + pebbles, depth > -4)
    return Paving(name, surface, paint)


def _worn_line(course: Course, along: Array) -> Array:
    """Cars keep to the inside of bends."""
    runs = np.arange(0, course.length, 4)
    turning = np.angle(np.exp(1j * (course.heading(runs + 50) - course.heading(runs - 50))))
    window = np.hanning(31) / np.hanning(31).sum()
    offsets = np.convolve(np.pad(np.tanh(turning * 1.6) * 13, 15, "wrap"), window, "valid")
    return np.interp(along, runs, offsets).round(2)


def strip_of(course: Course, x: Array, y: Array, pieces: Sequence[Piece] = ()) -> Strip:
    across, along = course.locate(x + 0.5 + 1j * (y + 0.5), 80, pieces)
    half, side, heading = course.half_width(along), np.sign(across), course.heading(along)
    kerb = np.full(x.shape, -99.0)
    for bend in course.bends:
        if abs(bend.turn) > 0.45:
            outer = course.between(along, bend.start - 12, bend.end + 44)
            inner = course.between(along, bend.start - 12, bend.end + 12)
            kerb = np.maximum(kerb, np.where(side == bend.outside, outer, inner))
    outward = 1j * side * np.exp(1j * heading)
    return Strip(x, y, half - abs(across), along, across - _worn_line(course, along), kerb,
                 along - side * (half + KERB / 2) * heading, (outward / complex(*SUN[:2])).real * 0.8)


def paved(course: Course, strip: Strip, paving: Paving, stretch: Sequence[float] | None) -> Array:
    """A picture of the whole map with one paving on it, all round or fraying out at a stretch's ends."""
    if stretch:
        inside = course.between(strip.along, *stretch)
        keep = inside + 3 * strip.grain(6, 0.6) + 6 * strip.streaks(7, 1.2) > 0
        strip = Strip(*(plane[keep] for plane in strip))
    picture = np.zeros((course.size[1], course.size[0], 4), np.uint8)
    picture[strip.y, strip.x] = paving.painter(strip)
    return picture


def start_marks(ink: str = "slab", tone: float = 6.6) -> Array:
    """The chequered line, in the middle of the picture, and the grid, for cars heading east."""
    y, x = np.mgrid[-WIDTH // 2:WIDTH // 2, -240:240]
    wear = 0.4 * noise(*x.shape, 2, 0.6)
    boxes = np.zeros(x.shape, bool)
    for along, across in GRID:
        u, v = along + 15 - x, abs(y - across)
        boxes |= (v <= 10) & (u >= 0) & ((u == 0) | (v == 10) & (u < 9))
    chequers = np.where(((x + 6) // 4 + y // 4) % 2, 6.2 + wear, 1)
    return over(snap("steel", chequers, (abs(x + 0.5) < 6) & (abs(y + 0.5) < 36)),
                snap(ink, tone + wear, boxes))


def start_stamps() -> list[Array]:
    """Six tiles across, with the road's middle between two, as it is in a road that a brush paints."""
    marks = np.pad(trimmed(start_marks()), ((12, 12), (0, 0), (0, 0)))
    return [np.rot90(marks, turns) for turns in range(4)]


def arrow(heading: float, turn: float, ink: str = "slab", tone: float = 6.4) -> Array:
    """Three worn chevrons that curve towards a bend. Angles are in radians."""
    y, x = np.mgrid[-32:32, -32:32] + 0.5
    wear, mask = noise(64, 64, 3, 0.6), np.zeros(x.shape, bool)
    for step in (-1, 0, 1):
        local = ((x + 1j * y) * np.exp(-1j * heading) - 17 * step - 1j * turn * (step + 1) ** 2 * 1.5)
        local = local * np.exp(-0.3j * turn * (step + 1))
        mask |= (abs(local.real + abs(local.imag) * 0.8 - 4) < 2.2) & (abs(local.imag) < 9)
    return snap(ink, tone + 0.4 * wear, mask & (wear > -2.2))
