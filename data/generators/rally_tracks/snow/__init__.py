"""Mountains and a lake in winter."""

from rally_tracks.setting import Setting
from rally_tracks.snow import ground, lake, land, pines

SETTING = Setting("snow", (pines.TRACK, lake.TRACK), ground.BRUSHES, land.props, land.decals, land.SHADOW)
