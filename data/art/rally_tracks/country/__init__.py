"""Meadows, woods and farms."""

from rally_tracks.country import meadow, mill
from rally_tracks.country.ground import GROUND, ROAD
from rally_tracks.setting import Setting

SETTING = Setting("country", (meadow.TRACK, mill.TRACK), (GROUND, ROAD.brush()), list, list)
