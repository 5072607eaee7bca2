"""Old Town."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.harbour.ground import GROUND, ROAD
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2560, 1920), (1104, 1616), (
    (1760, 1616, 90), (1760, 1328, 80), (2256, 1328, 90), (2256, 784, 80), (1904, 784, 76, 72),
    (1904, 304, 80, 72), (1456, 304, 80, 72), (1456, 1040, 80), (1008, 1040, 80), (1008, 640, 110),
    (752, 384, 110), (304, 384, 80, 72), (304, 880, 76, 72), (624, 880, 72, 72), (624, 1248, 72, 72),
    (304, 1248, 76), (304, 1616, 90)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD)
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(8, "OLD TOWN", COURSE, dress)
