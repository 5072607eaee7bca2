"""Large made things, such as ships, cranes and towers, built from prisms and girders in whole pixels."""

from __future__ import annotations

from typing import Iterable

import numpy as np

from kit.fields import blur, grow, noise, shift
from kit.palette import RAMP_ID, Array, over, shadow_of, snap

Ink = tuple[str, float | Array]  # a ramp, and a value for all or for each place on the plan
Box = tuple[int, int, int, int]  # left, top, right, bottom
Spot = tuple[float, float, float]  # east, south, up
FALL_EAST, FALL_SOUTH = 0.6, 0.4  # of a shadow, for each pixel of height


class Solids:
    """Shapes are masks on the ground plan, whose origin is the middle. Add them back to front, bottom up."""

    def __init__(self, width: int, height: int) -> None:
        self.y, self.x = np.mgrid[-height // 2:height // 2, -width // 2:width // 2]
        self._ramp, self._level = np.zeros(self.x.shape, int), np.full(self.x.shape, -1)
        self._value, self._shade = np.zeros(self.x.shape), np.zeros(self.x.shape, bool)

    def box(self, left: int, top: int, right: int, bottom: int) -> Array:
        return (self.x >= left) & (self.x < right) & (self.y >= top) & (self.y < bottom)

    def disc(self, x: float, y: float, radius: float) -> Array:
        return np.hypot(self.x + 0.5 - x, (self.y + 0.5 - y) * 1.15) < radius

    def grain(self, size: float = 0.5, tall: float | None = None) -> Array:
        return noise(64, 64, 3, size, tall)[self.y % 64, self.x % 64]

    def paint(self, mask: Array, z: int, ink: Ink) -> None:
        """Colour a level surface at some height."""
        mask = shift(mask, 0, -z)
        self._value[mask] = shift(ink[1], 0, -z)[mask] if isinstance(ink[1], np.ndarray) else ink[1]
        self._ramp[mask], self._level[mask] = RAMP_ID[ink[0]], z

    def _cast(self, mask: Array, low: int, high: int) -> None:
        near = np.zeros(mask.shape, bool)
        for z in range(low, high + 1, 2):
            self._shade |= shift(mask, round(z * FALL_EAST), round(z * FALL_SOUTH))
            near |= shift(mask, round((z - low) * FALL_EAST), round((z - low) * FALL_SOUTH) - low)
        self._value -= 1.3 * (near & (self._level == low))

    def prism(self, mask: Array, low: int, high: int, wall: Ink, top: Ink | None = None,
              courses: int = 0) -> None:
        """Raise a shape. Courses is the height of its stones or plates, if it has any."""
        self._cast(mask, low, high)
        south, east = np.gradient(blur(mask * 1.0, 1.5))
        side = wall[1] - 1 + 1.3 * east / (np.hypot(east, south) + 1e-3)
        for z in range(low, high + 1):
            self.paint(grow(mask) & ~mask & ((z > low) | ~shift(mask, 0, -1)), z, (wall[0], 0.6))
        for z in range(low, high):
            joints = (z % courses == 0) | ((self.x + z // courses * 3) % (courses * 2) == 0) if courses else 0
            self.paint(mask, z, (wall[0], side - 0.7 * joints - 0.6 * (z == low)))
        ramp, value = top or wall
        self.paint(mask, high, (ramp, value + 0.9 * ~shift(mask, 1, 1) + 0.5 * ~shift(mask, 0, -1)))

    def cone(self, x: int, y: int, low: int, radii: Array, ink: Ink, ribs: int = 0) -> None:
        """A spire, dome or tower, with a radius for each pixel of height."""
        self._cast(self.disc(x, y, radii.mean()), low, low + len(radii))
        bearing = np.arctan2(self.y + 0.5 - y, self.x + 0.5 - x)
        light = ink[1] - 1.3 * np.cos(bearing - 0.5) - 0.8 * (np.cos(bearing * ribs) < -0.7)
        for z, radius in enumerate(radii, low):
            self.paint(self.disc(x, y, radius + 1), z, (ink[0], 1))
        for z, radius in enumerate(radii, low):
            self.paint(self.disc(x, y, radius), z, (ink[0], light + 0.6 * (1 - radius / radii.max())))

    def roof(self, box: Box, low: int, ink: Ink, hipped: bool = True, pitch: float = 0.5) -> None:
        """Ribbed slopes up from all four sides of a box, or only from the north and south."""
        left, top, right, bottom = box
        sides = np.stack([self.y - top, bottom - 1 - self.y, self.x - left, right - 1 - self.x])
        slopes = sides[:4 if hipped else 2]
        inside, rise, face = self.box(*box), slopes.min(0), slopes.argmin(0)
        ridge = np.sort(slopes, 0)[1] - rise < 2 - (face > 1)
        ribs = 0.8 * (np.where(face < 2, self.x, self.y) % 3 == 0) + 0.45 * (rise % 4 == 3)
        value = ink[1] + np.choose(face, (0.9, -0.2, 1.1, -1.4)) + np.where(ridge, 1.2, -ribs)
        value = value + 0.2 * self.grain() + 0.2 * self.grain(2.5)
        levels = range(int(rise[inside].max() * pitch) + 1)
        for z in levels:
            self.paint(grow(inside & (rise * pitch >= z)), low + z, (ink[0], 0.8))
        for z in levels:
            self.paint(inside & (rise * pitch >= z), low + z, (ink[0], value))

    def openings(self, lefts: Iterable[int], top: int, size: tuple[int, int], ink: Ink,
                 arched: bool = False) -> None:
        """A row of windows or doors, placed as they are seen."""
        radius = size[0] / 2
        for left in lefts:
            head = np.hypot(self.x + 0.5 - left - radius, (self.y - top - radius).clip(None, 0)) <= radius
            self.paint(self.box(left, top, left + size[0], top + size[1]) & (head | (not arched)), 0, ink)

    def _line(self, a: complex, b: complex, width: float) -> Array:
        here = self.x + 1j * self.y - a
        run = (here / (b - a + 1e-6)).real.clip(0, 1)
        return abs(here - run * (b - a) - (0.3 + 0.3j)) < width / 2 + 0.05

    def girder(self, a: Spot, b: Spot, ink: tuple[str, float], width: float = 1) -> None:
        """A beam, mast or rope between two spots."""
        seen = self._line(complex(a[0], a[1] - a[2]), complex(b[0], b[1] - b[2]), width)
        ends = [complex(x + z * FALL_EAST, y + z * FALL_SOUTH) for x, y, z in (a, b)]
        self._shade |= self._line(ends[0], ends[1], width)
        if width > 1:
            self.paint(shift(seen, 1, 1), 0, (ink[0], ink[1] - 2.8))
        self.paint(seen, 0, (ink[0], ink[1] + (width > 1) * 1.0 * ~shift(seen, 1, 1)))

    def truss(self, a: Spot, b: Spot, apart: Spot, bays: int, ink: tuple[str, float]) -> None:
        """Two girders some way apart, with a zigzag between them."""
        near = [(x, y, z) for x, y, z in np.linspace(a, b, bays + 1)]
        far = [(x, y, z) for x, y, z in np.add(near, apart)]
        for bay in range(bays):
            self.girder((near, far)[bay % 2][bay], (far, near)[bay % 2][bay + 1], (ink[0], ink[1] - 0.8))
        for chord in (near, far):
            self.girder(chord[0], chord[-1], ink, 2)

    def mottle(self, light: Array) -> None:
        """Lighten and darken the picture so far."""
        self._value += light

    def sprite(self) -> Array:
        return over(shadow_of(self._shade), snap(self._ramp, self._value, self._level >= 0))


def dome(radius: float, height: int) -> Array:
    """Radii for `Solids.cone`."""
    return radius * np.sqrt(1 - (np.arange(height) / height) ** 2)


def figure(rows: str, inks: dict[str, tuple[str, float]], flip: bool = False) -> Array:
    """A person or an animal, placed pixel by pixel. Bars part the rows, and each letter has an ink."""
    grid = np.array([list(row) for row in rows.split("|")])[:, ::-1 if flip else 1]
    grid = np.pad(grid, ((0, 2), (0, 2)), constant_values=" ")
    return over(shadow_of(shift(grid != " ", 2, 1) & (np.indices(grid.shape)[0] > len(grid) // 2)),
                *(snap(ramp, np.full(grid.shape, value), grid == key) for key, (ramp, value) in inks.items()))
