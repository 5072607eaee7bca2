"""Mill Lane."""

from rally_tracks.barriers import run_off
from rally_tracks.course import Course
from rally_tracks.country.ground import GROUND, ROAD
from rally_tracks.road import unpaved
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

COURSE = Course((2560, 1792), (1040, 1488), (
    (1808, 1488, 240), (2256, 1296, 140), (2256, 912, 120), (1840, 912, 110), (1840, 320, 150),
    (1264, 320, 130), (1216, 1072, 110, 88), (944, 1072, 110, 88), (880, 400, 140, 88), (304, 288, 150, 88),
    (304, 736, 150), (528, 1040, 150), (304, 1264, 100), (304, 1488, 110)))


def dress(s: Scene) -> None:
    s.spread(GROUND, s.everywhere)
    s.pave(ROAD, (unpaved("dirt road", "dirt", "sand", 3.6), (1230, 700), (304, 640)))
    s.mark_start()
    for corner, bend in enumerate(COURSE.bends):
        if abs(bend.turn) > 1.2:
            run_off(s, corner, None)


TRACK = Track(2, "MILL LANE", COURSE, dress)
