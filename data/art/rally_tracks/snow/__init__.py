"""Mountains and a lake in winter."""

from rally_tracks.snow import lake, pines
from rally_tracks.snow.ground import GROUND, ROAD
from rally_tracks.setting import Setting

SETTING = Setting("snow", (pines.TRACK, lake.TRACK), (GROUND, ROAD.brush()), list, list)
