"""Quayside."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.harbour.ground import GROUND, ROAD
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2816, 1920), (1040, 304), (
    (1680, 304, 140), (1904, 560, 140), (2512, 560, 110), (2512, 1104, 100), (2096, 1104, 80),
    (2096, 1616, 110), (1824, 1616, 110), (1824, 1104, 80), (1360, 1104, 90), (1360, 720, 90),
    (912, 720, 90), (912, 1296, 100), (304, 1296, 120), (304, 976, 110), (496, 768, 110), (304, 560, 100),
    (304, 304, 110)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD)
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(7, "QUAYSIDE", COURSE, dress)
