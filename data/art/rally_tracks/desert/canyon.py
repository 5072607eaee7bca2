"""Snake Canyon."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.desert.ground import GROUND, ROAD
from rally_tracks.road import unpaved
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2560, 1792), (880, 1488), (
    (1408, 1488, 200), (1664, 1328, 150), (1936, 1520, 150), (2256, 1424, 130), (2256, 1088, 110),
    (1728, 1056, 100), (1728, 816, 100), (2256, 752, 110), (2256, 304, 160), (1744, 304, 160, 88),
    (1472, 496, 130, 88), (1408, 1104, 110, 88), (1136, 1104, 110, 88), (1104, 304, 130, 88),
    (784, 304, 130), (752, 896, 100, 72), (304, 736, 110, 72), (304, 1488, 130)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD, (unpaved("dirt road", "dirt", "ochre", 3), (1950, 304), (1110, 520)))
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(4, "SNAKE CANYON", COURSE, dress)
