"""Dressing a course or a lot with ground and scenery.

A shape is a field over the whole map, sampled every CELL pixels, that holds the distance inside its border:
add to grow it, and use `union` and `common` to combine shapes.
"""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple, Sequence

import numpy as np

from kit.fields import grow, noise
from kit.palette import SOLID, Array
from rally_tracks.board import TILE, Board, trimmed
from rally_tracks.course import Course
from rally_tracks.materials import Material, tiles_of
from rally_tracks.road import Style

CELL = 4
CLEARANCE = 10  # between the road's edge and anything solid
TAPER = 70  # the length over which each end of a lens widens
Point = tuple[float, float]


def union(*shapes: Array) -> Array:
    return reduce(np.maximum, shapes)


def common(*shapes: Array) -> Array:
    return reduce(np.minimum, shapes)


def smooth(points: Sequence[Point], rounds: int = 3) -> Array:
    """Cut the corners off a line of points, again and again. The result is complex."""
    line = np.array([complex(*point) for point in points])
    for _ in range(rounds):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], 1)
        line = np.concatenate([line[:1], cuts.ravel(), line[-1:]])
    return line


def spaced(line: Array, pitch: float) -> Array:
    """Points at even distances along a line of complex points."""
    runs = np.concatenate([[0], abs(np.diff(line)).cumsum()])
    return np.interp(np.arange(0, runs[-1] + 0.01, pitch), runs, line)


class Placed(NamedTuple):
    foot: int
    left: int
    top: int
    sprite: Array
    surface: str
    exact: bool


class Lot:
    """Ground with no road on it. By default it is for one set piece, and has its origin in the middle."""

    def __init__(self, seed: int, size: tuple[int, int] = (640, 512),
                 corner: tuple[int, int] = (-320, -256)) -> None:
        self.board, self.rng, self.corner = Board(*size), np.random.default_rng(seed), corner
        self.y, self.x = np.mgrid[:size[1] + 1:CELL, :size[0] + 1:CELL].astype(np.float32)
        self.x, self.y = self.x + corner[0], self.y + corner[1]
        self.verge = np.full(self.x.shape, 999.0)  # the shape of all that is not road
        self.everywhere = np.full(self.x.shape, 999.0)
        self.taken = np.zeros(self.x.shape, bool)  # `scatter` keeps off these
        self.solid = np.zeros(self.x.shape, bool)
        self._placed: list[Placed] = []

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Array:
        return (1 - np.hypot((self.x - x) / rx, (self.y - y) / (ry or rx))) * min(rx, ry or rx)

    def box(self, left: float, top: float, right: float, bottom: float, corner: float = 0) -> Array:
        a = np.maximum(left - self.x, self.x - right) + corner
        b = np.maximum(top - self.y, self.y - bottom) + corner
        return corner - np.hypot(a.clip(0), b.clip(0)) - np.maximum(a, b).clip(None, 0)

    def path(self, points: Sequence[Point], half_width: float) -> Array:
        line, here = smooth(points, 2).astype(np.complex64), self.x + 1j * self.y
        return half_width - common(*(abs(here - a - ((here - a) / (b - a)).real.clip(0, 1) * (b - a))
                                     for a, b in zip(line, line[1:])))

    def noise(self, seed: int, size: float) -> Array:
        """Blobs of about a size in pixels, with deviation 1."""
        coarse = noise(256, 256, seed, size / TILE)
        fine = TILE // CELL
        for axis, count in enumerate(self.x.shape):
            index, share = np.divmod(np.arange(count), fine)
            weight = np.expand_dims(share / fine, 1 - axis)
            coarse = coarse.take(index, axis) * (1 - weight) + coarse.take(index + 1, axis) * weight
        return coarse

    def moved(self, shape: Array, dx: int, dy: int) -> Array:
        rows, cols = (np.arange(n) - d // CELL for n, d in zip(shape.shape, (dy, dx)))
        return shape.take(rows, 0, mode="clip").take(cols, 1, mode="clip")

    def at(self, shape: Array, x: float, y: float) -> float:
        h, w = shape.shape
        x, y = x - self.corner[0], y - self.corner[1]
        return float(shape[min(max(round(y / CELL), 0), h - 1), min(max(round(x / CELL), 0), w - 1)])

    def spread(self, material: Material, shape: Array, level: str = "ground", keep: bool = False,
               only: Array | None = None) -> None:
        """Lay a material over what is there, perhaps only in some tiles. Keep stops all scattering on it."""
        for cell, tile in tiles_of(material, shape[::TILE // CELL, ::TILE // CELL]):
            if only is None or only[cell[0] * 4 + 2, cell[1] * 4 + 2] > 0:
                self.board.add(level, cell, tile)
        if material.surface == "solid":
            self.solid |= shape > 0
        if keep or material.surface in ("solid", "water"):
            self.taken |= shape > 0

    def decal(self, sprite: Array, x: float, y: float, surface: str = "", level: str = "marks") -> None:
        """Lay something flat, centred exactly on a point."""
        x, y = x - self.corner[0], y - self.corner[1]
        self.board.stamp(level, sprite, round(x) - sprite.shape[1] // 2, round(y) - len(sprite) // 2, surface)

    def _fit(self, sprite: Array, x: float, y: float, surface: str, exact: bool) -> Placed:
        rows, cols = np.nonzero(sprite[..., 3] == SOLID)
        x, y = x - self.corner[0], y - self.corner[1]
        left, top = x - (cols.min() + cols.max()) / 2, y - (rows.min() + rows.max()) / 2
        if exact:
            left, top = round(x) - sprite.shape[1] // 2, round(y) - len(sprite) // 2
        rows_seen, cols_seen = np.nonzero(sprite[..., 3])
        pitch = 1 if exact else TILE
        return Placed(round(top + rows.max()), round((left + cols_seen.min()) / pitch) * pitch,
                      round((top + rows_seen.min()) / pitch) * pitch, trimmed(sprite), surface, exact)

    def _footprint(self, thing: Placed) -> tuple[Array, Array]:
        rows, cols = np.nonzero(thing.sprite[::2, ::2, 3] == SOLID)
        return (((thing.top + 2 * rows + 2) // CELL).clip(0, len(self.x) - 1),
                ((thing.left + 2 * cols + 2) // CELL).clip(0, self.x.shape[1] - 1))

    def place(self, sprite: Array, x: float, y: float, surface: str = "solid", exact: bool = False,
              optional: bool = False, behind: bool = False) -> None:
        """Stand something near a point: on the grid, where copies share tiles, unless it must be exact.

        A solid thing on the road is an error; an optional one is left out. What is behind is drawn first.
        """
        thing = self._fit(sprite, x, y, surface, exact)
        cells = self._footprint(thing)
        if surface == "solid":
            if self.verge[cells].min() < CLEARANCE:
                if optional:
                    return
                raise ValueError(f"the scenery at {x:.0f}, {y:.0f} is too near the road")
            self.solid[cells] = True
        self.taken[cells] = True
        self._placed.append(thing._replace(foot=-1) if behind else thing)

    def row(self, sprites: Sequence[Array], line: Array, pitch: float) -> None:
        """Stand sprites in turn along a line of complex points, stopping short of the road."""
        for i, spot in enumerate(spaced(line, pitch)):
            self.place(sprites[i % len(sprites)], spot.real, spot.imag, exact=True, optional=True)

    def scatter(self, sprites: Sequence[Array], shape: Array, count: int, surface: str = "solid") -> None:
        """Strew up to count sprites on free ground. Solid ones leave room to drive round them."""
        spots = np.argwhere((shape > 0) & ~self.taken & (self.verge > (44 if surface == "solid" else 14)))
        for row, col in spots[self.rng.integers(len(spots), size=count)].tolist() if len(spots) else ():
            thing = self._fit(sprites[self.rng.integers(len(sprites))], float(self.x[row, col]),
                              float(self.y[row, col]), surface, False)
            rows, cols = cells = self._footprint(thing)
            room = 8 if self.verge[row, col] < 150 else 0
            around = np.s_[max(rows.min() - room, 0):rows.max() + room + 1,
                           max(cols.min() - room, 0):cols.max() + room + 1]
            if self.taken[cells].any() or self.verge[cells].min() < CLEARANCE:
                continue
            if surface != "solid" or not self.solid[around].any():
                self.solid[cells] |= surface == "solid"
                self.taken[cells] = True
                self._placed.append(thing)

    def sprinkle(self, sprites: Sequence[Array], shape: Array, share: float, surface: str = "") -> None:
        """Put small sprites in a share of the tiles of a shape, whatever is there."""
        for row, col in np.argwhere(shape[2::4, 2::4] > 0).tolist():
            if self.rng.random() < share:
                self.place(sprites[self.rng.integers(len(sprites))], self.corner[0] + col * TILE + 8,
                           self.corner[1] + row * TILE + 8, surface, optional=True)

    def room(self) -> Array:
        """The shape of the ground that nothing has taken, to a depth of 64 pixels."""
        near, depth = self.taken, np.full(self.x.shape, -float(CELL))
        for _ in range(64 // CELL + 1):
            depth += CELL * ~near
            near = grow(near)
        return np.where(self.taken, -TILE, depth)

    def plant(self, sprites: Sequence[Array], shape: Array, pitch: tuple[int, int] = (32, 16)) -> None:
        """Fill a shape with a wood, in staggered rows. Spread something solid below, to close the gaps."""
        for row, y in enumerate(range(self.corner[1], int(self.y.max()) + TILE, pitch[1])):
            for x in range(self.corner[0] + row % 2 * pitch[0] // 2, int(self.x.max()) + TILE, pitch[0]):
                if self.at(shape, x, y) > 0:
                    self.place(sprites[self.rng.integers(len(sprites))], x, y, optional=True)

    def finished(self) -> Board:
        """Stand the scenery on the board, from the back to the front."""
        for thing in sorted(self._placed, key=lambda t: (t.surface == "solid", t.foot, t.left)):
            self.board.stamp("scenery", thing.sprite, thing.left, thing.top, thing.surface, thing.exact)
        return self.board


class Scene(Lot):
    def __init__(self, course: Course, seed: int, is_reversed: bool = False) -> None:
        super().__init__(seed, course.size, (0, 0))
        self.course, self.is_reversed = course, is_reversed  # which only turns the markings round
        self.across, self.along = course.locate(self.x + 1j * self.y)
        self.verge = abs(self.across) - course.half_width(self.along)

    def beside(self, start: float, end: float, side: int, width: float) -> Array:
        """A lens of ground along one side of the road."""
        swell = np.sin((self.course.between(self.along, start, end) / TAPER).clip(-1, 1) * np.pi / 2)
        return np.minimum((width + 10) * swell - 10 - self.verge, self.across * side)

    def offset(self, start: float, end: float, side: int, gap: float) -> Array:
        """The line that keeps a gap from one edge of the road."""
        along = np.arange(start, end, 2.0)
        return self.course.point(along, side * (self.course.half_width(along) + gap))

    def pave(self, style: Style, paving: int, *changes: tuple[int, Point, Point]) -> None:
        """Lay the road. Each change is another paving, from near one point to near another."""
        course = self.course
        pavings = np.full(course.runs.shape, paving)
        for other, start, end in changes:
            pavings[course.between(course.runs, course.along(*start), course.along(*end)) > 0] = other
        for picture, surface in style.paint(course, pavings, self.is_reversed):
            self.board.stamp("road", picture, 0, 0, surface, unique=True)
