"""Dust Bowl."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.desert.ground import GROUND, ROAD
from rally_tracks.road import unpaved
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2816, 1728), (848, 304), (
    (1200, 304, 220), (1744, 1424, 220, 96), (2512, 1424, 200, 96), (2512, 976, 140, 88),
    (2224, 768, 120, 88), (2544, 496, 110, 88), (2320, 256, 130, 88), (1856, 320, 200, 88),
    (1024, 1072, 240, 88), (896, 1424, 130, 88), (272, 1424, 150, 88), (496, 864, 220), (304, 560, 130),
    (304, 304, 130)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD, (unpaved("dirt road", "dirt", "ochre", 3), (1640, 1220), (440, 1000)))
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(3, "DUST BOWL", COURSE, dress)
