"""Meadows, woods and farms."""

from rally_tracks.country import ground, land, meadow, mill
from rally_tracks.setting import Setting

SETTING = Setting("country", (meadow.TRACK, mill.TRACK), ground.BRUSHES, land.props, land.decals)
