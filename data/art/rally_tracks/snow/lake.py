"""Frozen Lake."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.snow.ground import GROUND, ROAD
from rally_tracks.road import unpaved
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2432, 1664), (1392, 304), (
    (768, 304, 200), (304, 416, 130, 88), (304, 800, 110, 88), (752, 864, 100, 88), (528, 1360, 120, 88),
    (1120, 1360, 200, 96), (1392, 848, 170, 96), (1712, 1392, 170, 96), (2160, 1264, 150, 96),
    (1904, 784, 140, 88), (2128, 544, 100), (2128, 304, 110)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD, (unpaved("ice road", "ice", "ice", 6, 1), (1200, 1210), (1640, 1270)))
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(6, "FROZEN LAKE", COURSE, dress)
