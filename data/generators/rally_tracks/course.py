"""A course as the road builder lays it, for placing scenery by.

Points are complex numbers, in pixels. `along` runs from the finish line in driving order, and `across` is
positive on the driver's right.
"""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import NamedTuple, Sequence

import numpy as np

from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks.builder import FIX, RADIAN, STATION_PITCH, call, ints

WIDTH = 80


class Corner(NamedTuple):
    x: int
    y: int
    radius: int
    width: int = WIDTH


class Bend(NamedTuple):
    start: int
    length: int
    turn: float  # in radians, positive to the right

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def middle(self) -> float:
        return self.start + self.length / 2

    @property
    def outside(self) -> int:
        """The sign of `across` there."""
        return -1 if self.turn > 0 else 1


class Course:
    """The finish lies on the straight from the last corner to the first. `bends[n]` is corner n's arc.

    Saved ghosts have a split for each gate, so a released track says how far along the lap its gates are.
    """

    def __init__(self, size: tuple[int, int], finish: tuple[int, int], corners: Sequence[tuple[int, ...]],
                 gates: str) -> None:
        self.size, self._gates = size, [int(along) for along in gates.split()]
        self.laid = ctypes.c_void_p(call("lay", ints(size), ints(finish),
                                         ints([Corner(*corner) for corner in corners]), len(corners)))
        bends = ints(np.zeros((len(corners), 3)))
        call("bends", self.laid, bends)
        self.bends = [Bend(start, length, turn / RADIAN) for start, length, turn in bends.tolist()]
        self.runs = np.arange(call("stations", self.laid, None)) * STATION_PITCH
        self.length = len(self.runs) * STATION_PITCH

    @cached_property
    def _stations(self) -> Array:
        fields = ints(np.zeros((len(self.runs), 5)))
        call("stations", self.laid, fields)
        return fields

    def _between_stations(self, along: Array | float, values: Array) -> Array:
        return np.interp(along, self.runs, values, period=self.length)

    def heading(self, along: Array | float) -> Array:
        """In radians."""
        return np.angle(self._between_stations(along, self._stations[:, 2:4] @ (1, 1j)))

    def half_width(self, along: Array | float) -> Array:
        return self._between_stations(along, self._stations[:, 4] / FIX)

    def point(self, along: Array | float, across: Array | float = 0) -> Array:
        middle = self._between_stations(along, self._stations[:, :2] @ (1, 1j) / FIX)
        return middle + 1j * across * np.exp(1j * self.heading(along))

    def locate(self, points: Array) -> tuple[Array, Array]:
        """Across and along for many points."""
        places = ints(np.zeros((*points.shape, 2)))
        call("locate", self.laid, ints(np.stack([points.real, points.imag], -1) * FIX), points.size, places)
        return places[..., 0] / FIX, places[..., 1] / FIX

    def along(self, x: float, y: float) -> float:
        """How far round the lap the road passes closest to a point."""
        return float(self.locate(np.array([complex(x, y)]))[1][0])

    def between(self, along: Array, start: float, end: float) -> Array:
        """How far inside a stretch of the lap each place is; negative outside it."""
        half = (end - start) % self.length / 2
        return half - abs((along - start - half + self.length / 2) % self.length - self.length / 2)

    def race_objects(self) -> list[MapObject]:
        answer = call("race", self.laid, ints([*self._gates, 0])).decode()
        rows = [line.split() for line in answer.split("\n")]
        return [MapObject(row[0], [(int(x), int(y)) for x, y in zip(row[1::2], row[2::2])])
                for row in rows if row]
