"""Meadow Park."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.country.ground import GROUND, ROAD
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2560, 1664), (944, 304), (
    (1472, 304, 200), (1712, 624, 150), (2256, 448, 170, 88), (2256, 1360, 260, 88), (1600, 1360, 170),
    (1376, 944, 150), (944, 976, 150), (784, 1376, 140), (304, 1344, 190), (304, 304, 170)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD)
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(1, "MEADOW PARK", COURSE, dress)
