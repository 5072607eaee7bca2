"""The middle of a road: a closed polygon whose corners are rounded into arcs.

Points are complex numbers, in pixels. `along` runs from the finish line in driving order, and `across` is
positive on the driver's right.
"""

from __future__ import annotations

from typing import NamedTuple, Sequence

import numpy as np

from kit.palette import Array

WIDTH = 80


class Corner(NamedTuple):
    x: int
    y: int
    radius: int
    width: int = WIDTH


class Piece(NamedTuple):
    """A straight, or an arc that turns by `turn` radians, positive to the right."""

    origin: complex
    heading: float
    start: float
    length: float
    turn: float = 0

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def middle(self) -> float:
        return self.start + self.length / 2

    @property
    def radius(self) -> float:
        return self.length / abs(self.turn)

    @property
    def outside(self) -> int:
        """The sign of `across` on the outside of an arc."""
        return -1 if self.turn > 0 else 1

    def point(self, run: Array) -> Array:
        ahead = np.exp(1j * self.heading)
        if not self.turn:
            return self.origin + ahead * run
        bend = self.turn / self.length
        return self.origin + ahead * (np.exp(1j * bend * run) - 1) / (1j * bend)

    def locate(self, points: Array) -> tuple[Array, Array]:
        """Across and along, from the nearest point of this piece."""
        local = (points - self.origin) * np.exp(-1j * self.heading)
        run, across = local.real, local.imag
        if self.turn:
            radius = self.length / self.turn
            spoke = (local - 1j * radius) / (-1j * radius)
            run = np.angle(spoke * np.exp(-0.5j * self.turn)) * radius + self.length / 2
            across = radius * (1 - abs(spoke))
        beyond = np.where(run < 0, abs(local), abs(points - self.point(np.array(self.length))))
        across = np.where((run < 0) | (run > self.length), np.copysign(beyond + 0.01, across), across)
        return across, self.start + run.clip(0, self.length)


class Course:
    """The finish lies on the straight from the last corner to the first. `bends[n]` is corner n's arc."""

    def __init__(self, size: tuple[int, int], finish: tuple[int, int],
                 corners: Sequence[tuple[int, ...]]) -> None:
        self.size, self.corners = size, [Corner(*corner) for corner in corners]
        self.pieces: list[Piece] = []
        here, run = complex(*finish), 0.0
        apexes = [complex(c.x, c.y) for c in self.corners]
        heading = float(np.angle(apexes[0] - here))
        for corner, apex, after in zip(self.corners, apexes, apexes[1:] + apexes[:1]):
            turn = float(np.angle((after - apex) / np.exp(1j * heading)))
            straight = abs(apex - here) - corner.radius * np.tan(abs(turn) / 2)
            if straight < -0.01:
                raise ValueError(f"{corner} needs {-straight:.0f} px more room after the corner before it")
            arc = Piece(here + straight * np.exp(1j * heading), heading, run + straight,
                        corner.radius * abs(turn), turn)
            self.pieces += [Piece(here, heading, run, straight), arc]
            here, heading, run = complex(arc.point(np.array(arc.length))), heading + turn, arc.end
        self.pieces.append(Piece(here, heading, run, abs(complex(*finish) - here)))
        self.bends, self.length = self.pieces[1::2], self.pieces[-1].end
        self._runs = np.linspace(0, self.length, int(self.length))
        self._points = np.zeros(len(self._runs), complex)
        for piece in self.pieces:
            rest = self._runs >= piece.start
            self._points[rest] = piece.point(self._runs[rest] - piece.start)

    def heading(self, along: Array | float) -> Array:
        """In radians, counting whole turns."""
        return np.interp(along % self.length, [p.start for p in self.pieces],
                         [p.heading for p in self.pieces])

    def half_width(self, along: Array | float) -> Array:
        return np.interp(along, [b.middle for b in self.bends], [c.width / 2 for c in self.corners],
                         period=self.length)

    def point(self, along: Array | float, across: Array | float = 0) -> Array:
        middle = np.interp(along % self.length, self._runs, self._points)
        return middle + 1j * across * np.exp(1j * self.heading(along))

    def along(self, x: float, y: float) -> float:
        """How far round the lap the road passes closest to a point."""
        return float(self._runs[abs(self._points - complex(x, y)).argmin()])

    def between(self, along: Array, start: float, end: float) -> Array:
        """How far inside a stretch of the lap each place is; negative outside it."""
        half = (end - start) % self.length / 2
        return half - abs((along - start - half + self.length / 2) % self.length - self.length / 2)

    def locate(self, points: Array, reach: float = np.inf,
               pieces: Sequence[Piece] = ()) -> tuple[Array, Array]:
        """Across and along for many points. Only those within reach of the middle are sure to be right."""
        across, along = np.full(points.shape, 9999.0), np.zeros(points.shape)
        for piece in pieces or self.pieces:
            near = abs(points - piece.point(np.array(piece.length / 2))) < piece.length / 2 + reach
            side, run = piece.locate(points[near])
            wins = abs(side) < abs(across[near])
            across[near], along[near] = np.where(wins, side, across[near]), np.where(wins, run, along[near])
        return across.round(3), along.round(3)
