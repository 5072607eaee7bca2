"""Rails, casting channels, conveyors and haul roads. Their textures repeat with the grid."""

from __future__ import annotations

from kit.fields import shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from raid_levels.roads import Lines, grain, survey


def railway(lines: Lines, h: int, w: int) -> Array:
    """Two rails on sleepers and ballast."""
    d, along = survey(lines, h, w)
    stones, rail, sleeper = grain(h, w, 1, 0.6), abs(d - 6) < 1, (d < 11) & (along % 8 < 4)
    return over(snap("alloy", 2.4 + 0.6 * stones - shift(sleeper, 1, 1), d + stones < 13.5),
                snap("sand", 1.8 + 0.3 * stones, sleeper), snap("alloy", d * 0 + 1, shift(rail, 1, 1)),
                snap("steel", 3.8 + 1.4 * ~shift(rail, 1, 1), rail))


def channel(lines: Lines, h: int, w: int) -> Array:
    """A trough of firebrick with melt running in it."""
    d, along = survey(lines, h, w)
    slag = grain(h, w, 2, 1.6)
    kerb = 2.6 + 0.8 * sunlight(-abs(d.clip(0, 14) - 9.5).clip(1.5)) - 1.2 * (along % 8 < 1)
    return over(snap("alloy", d * 0 + 1, d < 13), snap("steel", kerb, d < 12),
                snap("clay", 3 - 1.0 * (along % 8 < 1), d < 8), snap("lava", d * 0 + 1, d < 6),
                snap("fire", 4.9 - d * 0.4 - 1.2 * (slag > 0.7) + 0.5 * (slag < -1), d < 5))


def conveyor(lines: Lines, h: int, w: int) -> Array:
    """A cleated belt that carries ore between two girders."""
    d, along = survey(lines, h, w)
    lumps = grain(h, w, 5, 1.4)
    ore = lumps - d * 0.22 > -0.2
    return over(shadow_of(shift(d < 12, 3, 3)),
                snap("gold", 2.4 + ~shift(d < 12, 1, 1) - 1.6 * (along % 16 < 2), d < 12),
                snap("alloy", 1.2 + 1.6 * ((along + d * 0.5) % 4 < 1.2), d < 9),
                snap("circuit", 5.4 + sunlight(lumps * 0.9), ore))


def haul_road(lines: Lines, h: int, w: int, ramp: str = "alloy") -> Array:
    """The marks of caterpillar tracks in packed ground."""
    d, along = survey(lines, h, w)
    worn = grain(h, w, 3, 0.9)
    rut = abs(d - 7 + 0.4 * worn) < 2.6
    return snap(ramp, 4.4 + 0.25 * worn - rut * (1.0 + 1.1 * (along % 4 < 2)), d + 1.2 * worn < 12.5)
