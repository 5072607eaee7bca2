"""Hazards and life, as map objects that are placed by a course."""

from __future__ import annotations

from kit.tiled import MapObject
from rally_tracks.course import Course

Place = tuple[int, int]


class Placer:
    """Each takes a place near the road. Distances across it are positive on the driver's right."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def _point(self, near: Place, across: float, further: float = 0) -> Place:
        at = complex(self.course.point(self.course.along(*near) + further, across))
        return round(at.real), round(at.imag)

    def jump(self, near: Place) -> MapObject:
        half = float(self.course.half_width(self.course.along(*near))) + 4
        return MapObject("jump", [self._point(near, -half), self._point(near, half)])

    def prop(self, kind: str, near: Place, across: float, further: float = 0) -> MapObject:
        return MapObject("prop", [self._point(near, across, further)], {"kind": kind})

    def row(self, kind: str, near: Place, start: float, end: float, length: float = 0) -> MapObject:
        """From one distance across to another, and so far along the road."""
        return MapObject("prop", [self._point(near, start, -length / 2), self._point(near, end, length / 2)],
                         {"kind": kind})

    def herd(self, kind: str, count: int, near: Place, start: float, end: float) -> MapObject:
        return MapObject("herd", [self._point(near, start), self._point(near, end)],
                         {"kind": kind, "count": count})

    def flock(self, kind: str, count: int, near: Place, across: float = 0) -> MapObject:
        return MapObject("flock", [self._point(near, across)], {"kind": kind, "count": count})
