"""Dunes, mesas and canyons."""

from rally_tracks.desert import bowl, canyon, cliffs, ground, land
from rally_tracks.setting import Setting

SETTING = Setting("desert", (bowl.TRACK, canyon.TRACK), (*ground.BRUSHES, cliffs.LOW_CLIFF), land.props,
                  land.decals)
