"""Dunes, mesas and canyons."""

from rally_tracks.desert import bowl, canyon
from rally_tracks.desert.ground import GROUND, ROAD
from rally_tracks.setting import Setting

SETTING = Setting("desert", (bowl.TRACK, canyon.TRACK), (GROUND, ROAD.brush()), list, list)
