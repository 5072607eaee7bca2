"""The ground and the roads."""

from rally_tracks.materials import loose, turf
from rally_tracks.road import asphalt

GROUND = turf("grass", 4)
ROAD = asphalt("sand")
