"""A harbour and its old town."""

from rally_tracks.harbour import ground, land, quay, town
from rally_tracks.setting import Setting

SETTING = Setting("harbour", (quay.TRACK, town.TRACK), ground.BRUSHES, land.props, land.decals, land.SHADOW)
