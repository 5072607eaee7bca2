"""The colours of the districts. The fortress is drawn in four ramps, which a livery replaces."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kit.palette import PALETTE, RAMP_ID, Array
from raid_levels.finishes import solid

HULL, TRIM, INLAY, LIGHT = "alloy", "sand", "ice", "circuit"

# Ramps mixed from steps of the palette's own.
BRASS = "gold0 gold0 gold1 gold1 gold2 gold3 sand5 sand7"
LAMPLIGHT = "alloy0 alloy1 gold1 gold2 gold3 gold4 gold5 gold6"
EMBERS = "lava0 lava1 lava2 lava4 lava6 lava7 fire4 fire5"
ROYAL = "blue0 blue0 blue1 blue1 blue2 blue3 blue4 blue5"
CRIMSON = "red0 red0 lava1 red1 lava3 red2 red3 clay4"
MARBLE = "alloy1 stone1 stone2 stone3 stone4 stone5 stone6 stone7"
SILVER = "alloy0 snow0 snow1 snow2 snow4 snow5 snow6 snow7"
HAZE = ("alloy", "ice", "snow", "circuit", "water", "mesa", "dune", "leaf", "lava", "basalt")


@lru_cache(maxsize=None)
def _colours(ramp: str) -> Array:
    """The colours of a ramp of the palette, or of a mixed one."""
    if ramp in RAMP_ID:
        return PALETTE[RAMP_ID[ramp]]
    return np.array([PALETTE[RAMP_ID[step[:-1]], int(step[-1])] for step in ramp.split()])


def _steps(sprite: Array, ramp: str) -> Array:
    """Each pixel's step on a ramp, or -1 if it is not on it."""
    same = (sprite[..., None, :3] == _colours(ramp)).all(-1)
    return np.where(same.any(-1) & solid(sprite), same.argmax(-1), -1)


def recolour(sprite: Array, swaps: dict[str, str]) -> Array:
    """Replace ramps by others, step for step."""
    out = sprite.copy()
    for old, new in swaps.items():
        steps = _steps(sprite, old)
        out[steps >= 0, :3] = _colours(new)[steps[steps >= 0]]
    return out


def tint(ramp: str, value: Array, mask: Array | bool = True) -> Array:
    """Turn values on a mixed ramp into a sprite that is solid where mask is true."""
    rgb = _colours(ramp)[np.rint(value).clip(0, 7).astype(int)]
    sprite = np.dstack([rgb, np.full(value.shape, 255)]) * np.broadcast_to(mask, value.shape)[..., None]
    return sprite.astype(np.uint8)


def dim(sprite: Array, amount: float | Array) -> Array:
    """Fade a sprite towards the dark of space by an amount from 0 to 1, and keep it on the palette."""
    choices = np.vstack([_colours(ramp) for ramp in HAZE])
    share = np.broadcast_to(amount, sprite.shape[:2])
    hit = solid(sprite) & (share > 0)
    wanted = sprite[hit, :3] + (_colours("ice")[1] - sprite[hit, :3].astype(float)) * share[hit, None]
    out = sprite.copy()
    out[hit, :3] = choices[((wanted[:, None] - choices) ** 2).sum(-1).argmin(-1)]
    return out


@dataclass(frozen=True)
class Livery:
    """The ramps of a district. Its trim may have warning stripes."""

    hull: str = HULL
    trim: str = TRIM
    inlay: str = INLAY
    light: str = LIGHT
    is_striped: bool = False

    def __call__(self, sprite: Array) -> Array:
        """Paint a sprite."""
        out = recolour(sprite, {HULL: self.hull, TRIM: self.trim, INLAY: self.inlay, LIGHT: self.light})
        if self.is_striped:
            y, x = np.indices(sprite.shape[:2])
            out[(_steps(sprite, TRIM) >= 0) & ((x + 3 * y) // 2 % 8 < 4), :3] = _colours("slab")[1]
        return out


PLAIN = Livery()
LIT = Livery(light=LAMPLIGHT)
IVORY = Livery(MARBLE, BRASS, ROYAL, LAMPLIGHT)
SAPPHIRE = Livery("blue0 blue0 blue1 blue1 water2 blue2 blue3 blue4", BRASS, MARBLE, LAMPLIGHT)
COPPER = Livery("mesa0 mesa1 mesa2 mesa3 mesa4 mesa5 ochre3 ochre5", SILVER, LIGHT, "water")
YARD = Livery("slab", "gold0 gold1 gold1 gold2 gold3 gold3 gold4 gold5", "mesa", LAMPLIGHT, True)
TEAL = Livery("circuit0 circuit0 circuit1 circuit2 circuit3 circuit4 circuit5 frost4", SILVER,
              "ice0 ice0 ice0 ice1 ice2 ice3 ice4 ice5", "lime0 lime1 lime2 lime2 lime3 lime4 lime5 lime6")
KEEP = Livery("gun0 gun0 basalt1 basalt2 basalt3 basalt4 basalt5 basalt7", BRASS, CRIMSON, EMBERS)
ROOFS = Livery("red0 red0 red0 lava1 red1 red2 lava5 red3", BRASS, "basalt", LAMPLIGHT)
CITY = Livery("ice0 ice0 ice1 ice2 water3 ice5 ice6 ice7", MARBLE, "basalt", LAMPLIGHT)
TOWERS = Livery(MARBLE, MARBLE, "clay", LAMPLIGHT)
STEEL = Livery(SILVER, BRASS, ROYAL, LAMPLIGHT)
