"""A harbour and its old town."""

from rally_tracks.harbour import quay, town
from rally_tracks.harbour.ground import GROUND, ROAD
from rally_tracks.setting import Setting

SETTING = Setting("harbour", (quay.TRACK, town.TRACK), (GROUND, ROAD.brush()), list, list)
