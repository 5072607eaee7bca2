"""Pine Pass."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.snow.ground import GROUND, ROAD
from rally_tracks.road import asphalt
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2304, 1728), (304, 816), (
    (304, 304, 170), (848, 304, 150, 88), (1088, 528, 150, 88), (1392, 288, 150, 88), (2000, 304, 120, 88),
    (2000, 592, 120, 88), (1488, 752, 95, 88), (1488, 992, 95, 88), (2000, 1104, 110, 88),
    (2000, 1424, 140, 88), (1232, 1424, 150, 88), (960, 1056, 110, 88), (688, 1424, 130, 88),
    (304, 1424, 150)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD, (asphalt("powder", 3), (304, 1240), (620, 304)))
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(5, "PINE PASS", COURSE, dress)
