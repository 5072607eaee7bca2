"""What lies farthest down: the nebula, the ringed planet and its moon."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, sunlight
from kit.palette import SOLID, Array, over
from kit.sheet import grid
from raid_levels.citadel.liveries import tint

WIDTH, BAND, SLIDE = 288, 256, 128  # each band of the nebula is the last one, slid sideways
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47
BLUE_GAS = "blue0 blue0 alloy1 blue1 water2 water3 water4 water5"
GREEN_GAS = "blue0 ice0 ice1 circuit2 circuit3 water4 water5 water6"


def _dither(h: int, w: int) -> Array:
    return np.tile(BAYER, (h // 4, w // 4))


def _daylight(x: Array, y: Array, radius: float) -> Array:
    """How squarely a ball faces the sun, from -1 to 1."""
    return (-0.62 * x - 0.6 * y + 0.5 * np.sqrt((radius**2 - x * x - y * y).clip(0))) / radius


def nebula(bands: int) -> Array:
    """Slanting clouds of blue and green gas, with gaps for the stars."""
    y, x = np.mgrid[:BAND, :WIDTH]

    def cloud(seed: int, *octaves: tuple[float, float]) -> Array:
        layers = [gain * noise(BAND, WIDTH, seed + i, size) for i, (size, gain) in enumerate(octaves)]
        return np.sum(layers, 0)

    u = np.rint(x + y * SLIDE / BAND + cloud(1, (14, 7), (5, 2))).astype(int) % WIDTH
    v = np.rint(y + cloud(3, (14, 7), (5, 2))).astype(int) % BAND
    gas = cloud(11, (26, 1), (11, 0.42), (4.5, 0.22), (1.8, 0.1))[v, u]
    veins = np.exp(-abs(cloud(21, (15, 1), (4, 0.2))[v, u]) * 3)
    grain = _dither(BAND, WIDTH)
    value = 2.5 + 1.0 * gas + 0.9 * veins * (gas + 0.8).clip(0, 1) + 0.6 * grain
    green = cloud(31, (30, 1), (6, 0.2))[v, u] + 0.5 * gas + 0.9 * grain > 0.2
    stars = np.random.default_rng(5).random(x.shape) < 0.0012
    value, thick = value.clip(0, 6), value > 0.9
    band = over(tint(BLUE_GAS, value, thick), tint(GREEN_GAS, value, green & thick),
                tint("snow", value + 2, stars & thick))
    band[~thick] = (0, 0, 0, SOLID)  # the background's colour, so that stars show and tiles are just copied
    return np.vstack([np.roll(band, -SLIDE * i, 1) for i in range(bands)])


def planet() -> Array:
    """A banded giant in tilted rings, nine tiles by six. Its rings run off to the east."""
    x, y = grid(WIDTH, 192)
    x, radius, grain = x - 48, 78, _dither(192, WIDTH)
    along, across = x * 0.94 - y * 0.34, x * 0.34 + y * 0.94
    r, sun = np.hypot(x, y), _daylight(x, y, radius)
    latitude = across - 0.3 * np.sqrt((radius**2 - r * r).clip(0)) + 1.1 * noise(192, WIDTH, 2, 5, 2)
    storm = np.hypot((along + 28) / 15, (across + 16) / 7)
    belts = noise(1, 256, 8, 2.2)[0, np.rint(latitude).astype(int) + 128]
    belts = np.where(storm < 1, np.cos(storm * 7) - 0.6, belts)
    value = 1.3 + 4.6 * sun.clip(-0.2) + 0.5 * belts * (sun + 0.4).clip(0, 1) + 0.6 * grain
    ball = over(tint("blue0 alloy1 mesa1 mesa2 mesa3 mesa5 ochre2 ochre3", value, r < radius),
                tint("blue0 alloy1 mesa1 lava2 clay1 clay2 clay3 ochre3", value, (r < radius) & (belts < 0)),
                tint("ice", 3 + 3 * sun, abs(r - radius) < 0.9))
    orbit = np.hypot(along, across / 0.3)
    dust = noise(1, 1024, 4, 1.3)[0, orbit.astype(int)]
    rings = (orbit > 100) & (orbit < 166) & (abs(orbit - 142) > 3) & ((across > 0) | (r > radius))
    eclipsed = (abs(x - y) < radius * 1.1) & (x + y > 60) & (along > 50)
    return over(ball, tint("blue0 alloy1 alloy2 alloy3 alloy4 alloy5 alloy6 alloy7",
                           4.9 + 0.7 * dust - along / 170 - 2.6 * eclipsed + 0.4 * grain, rings))


def moon() -> Array:
    """A cratered moon, two tiles square."""
    x, y = grid(64, 64)
    rng, ground = np.random.default_rng(3), 0.25 * noise(64, 64, 3, 2)
    for cx, cy, r in rng.uniform((-24, -24, 2.5), (24, 24, 7), (16, 3)):
        ground += np.interp(np.hypot(x - cx, y - cy) / r, (0.5, 1, 1.4), (-0.3 * r, 0.1 * r, 0))
    value = 1.2 + 3.6 * _daylight(x, y, 29) + 0.4 * sunlight(ground) + 0.5 * _dither(64, 64)
    return tint("snow", value, np.hypot(x, y) < 29)
