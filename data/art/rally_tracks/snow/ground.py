"""The ground and the roads."""

from rally_tracks.materials import loose
from rally_tracks.road import unpaved

GROUND = loose("snow", "snow", "powder", 5.6)
ROAD = unpaved("snow road", "packed_snow", "powder", 3, 3)
