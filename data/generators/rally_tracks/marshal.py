"""The objects that make a course a race: its line, gates and grid."""

from __future__ import annotations

import numpy as np

from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks.course import Course

LINE_STEP = 48
GATES, GATE_OVERHANG, GATE_SPACING = 20, 60, 140
GRID = [(-30 - 36 * place, 17 if place % 2 else -17) for place in range(6)]  # along, across


def _object(kind: str, points: Array) -> MapObject:
    return MapObject(kind, [(round(p.real), round(p.imag)) for p in np.atleast_1d(points)])


def _gate(course: Course, along: float) -> Array:
    """Points from one end of a gate to the other."""
    return course.point(along, np.linspace(-1, 1, 9) * (course.half_width(along) + GATE_OVERHANG))


def _stands_clear(course: Course, along: float) -> bool:
    """Whether a gate here keeps off every other stretch of road."""
    others = np.arange(along + 130, along + course.length - 130, 8)
    gaps = abs(_gate(course, along)[:, None] - course.point(others)) - course.half_width(others)
    return bool(gaps.min() > 16)


def _shortest_lap(gates: list[Array]) -> float:
    """As the crow flies, through the part of each gate that is on or near the road."""
    here, cost = gates[0][4:5], np.zeros(1)
    for gate in [gate[3:6] for gate in gates[1:]] + [here]:
        here, cost = gate, (cost + abs(gate[:, None] - here)).min(1)
    return float(cost[0])


def _gate_places(course: Course) -> list[float]:
    """Add gates one by one, each where it spoils the best short cut most."""
    places = [piece.start + piece.length * share for piece in course.pieces if piece.length > 60
              for share in (0.2, 0.5, 0.8)]
    free = [along for along in places if _stands_clear(course, along)]
    gates, chosen = {along: _gate(course, along) for along in free + [0.0]}, [0.0]
    while len(chosen) <= GATES:
        free = [along for along in free if GATE_SPACING < abs(along - chosen[-1]) < course.length - 260]
        if not free:
            break
        chosen.append(max(free, key=lambda new: _shortest_lap([gates[a] for a in sorted(chosen + [new])])))
    return sorted(chosen[1:])


def race_objects(course: Course) -> list[MapObject]:
    count = round(course.length / LINE_STEP)
    line = course.point((np.arange(count) + 0.5) * course.length / count)
    return [_object("line", line), _object("finish", _gate(course, 0)[::8]),
            _object("gantry", course.point(0)),
            *(_object("gate", _gate(course, along)[::8]) for along in _gate_places(course)),
            *(_object("grid", course.point(along, across)) for along, across in GRID)]
