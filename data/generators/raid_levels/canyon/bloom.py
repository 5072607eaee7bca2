"""The desert after rain: sage, grass and flowers over the hardpan."""

from __future__ import annotations

from kit.fields import shift
from kit.palette import Array, over, snap
from kit.tiles import Patch, Terrain


def _bloom(p: Patch) -> Array:
    """Turf that breaks up into tufts at its edge, with drifts of yellow and blue flowers."""
    base = p.blend()
    f = base + 0.1 * p.noise(41, 2.4, 1.4) + 0.13 * p.own(42, 5) * p.inner()
    blades = p.own(43, 0.5, 0.9)
    turf, lush = (f + 0.11 * blades > 0.5) & (base > 0.08), f + 0.2 * blades + 0.12 * p.noise(48, 2) > 1.12
    tufts = p.specks(44, 0.03)
    value = 0.25 * blades + 0.2 * p.noise(45, 2) + tufts - shift(tufts, 0, 1)
    drift = p.own(46, 4) * p.inner()
    flowers = p.specks(47, 0.13) & turf & (abs(drift) > 0.7)
    flowers |= shift(flowers, 1, 0) & (blades > 0)
    return over(snap("olive", 3.05 + value - ~shift(turf, 0, -1), turf),
                snap("grass", 4.4 + value, turf & lush),
                snap("grass", f * 0 + 2, shift(flowers, 0, 1)),
                snap("sand", 5.4 + 0.6 * blades, flowers & (drift > 0)),
                snap("snow", 5.4 + 0.6 * blades, flowers & (drift < 0)))


BLOOM = Terrain("bloom", ("", "bloom"), _bloom, 1, 7)
