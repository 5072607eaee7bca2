"""The ground and the roads."""

from rally_tracks.materials import loose
from rally_tracks.road import asphalt

GROUND = loose("sand", "sand", "sand", 5.4)
ROAD = asphalt("ochre")
