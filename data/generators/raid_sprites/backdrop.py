"""The title picture: shards of worlds and the fighter, over the night side of a planet."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import RAMP_ID, Array, over, snap
from kit.sheet import Sheets, blank, grid, put_centred, tighten
from raid_sprites.common import flame, rough
from raid_sprites.player import NOZZLE_X, NOZZLE_Y, ship

WIDTH, HEIGHT = 480, 360
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 384, 464


class World(NamedTuple):
    """The ramps of a shard, and how many trees grow on it."""

    soil: str
    rock: str
    peaks: str
    falls: str
    trees: int


JUNGLE = World("lawn", "rock", "slab", "cyan", 34)
DESERT = World("sand", "clay", "clay", "cyan", 0)
GLACIER = World("snow", "ice", "steel", "blue", 0)
FORGE = World("basalt", "gun", "gun", "fire", 0)


def planet(w: int, h: int, radius: int, drop: int) -> Array:
    """Draw a globe lit from behind: a bright limb of sea and cloud round a dark, quiet face."""
    x, y = grid(w, h)
    x, y = x / radius, (y - drop) / radius
    r = np.hypot(x, y)
    depth = np.sqrt((1 - r**2).clip(0))
    bend = 150 / (1 + depth * 0.7)
    rows, cols = ((y * bend + x * bend * 0.4) * 2).astype(int) % 512, (x * bend * 2).astype(int) % 512

    def terrain(seed: int, sx: float, sy: float) -> Array:
        """Wrap three octaves of noise round the globe."""
        return np.sum([noise(512, 512, seed + k, sx / 2.6**k, sy / 2.6**k) * 0.5**k for k in range(3)],
                      0)[rows, cols]

    checker = np.indices(x.shape).sum(0) % 2 - 0.5
    sun = (-0.42 * x - 0.72 * y) / (r + 1e-6)
    day = (sun * r * 0.9 - depth * 0.95 + 0.06).clip(0)
    land, cloud = terrain(1, 16, 14), terrain(7, 16, 4.5)
    ramp = np.where(day < 0.1 + 0.02 * checker, RAMP_ID["alloy"],
                    np.where(cloud > 0.6, RAMP_ID["snow"],
                             np.where(land > 0.4, RAMP_ID["circuit"], RAMP_ID["water"])))
    night = 0.3 + 0.7 * (land > 0.4) + (1 - depth) ** 1.5 * (1.8 + 1.2 * (cloud > 0.6))
    value = np.where(ramp == RAMP_ID["alloy"], night, day * 11.5 + 0.4 * cloud.clip(0)) + 0.25 * checker
    air = np.exp(-abs(r - 1) * np.where(r > 1, 62, 48)) * (5.2 + 2.8 * sun) + 0.5 * checker
    return over(snap(ramp, value, r < 1), snap("blue", air, air > np.where(r > 1, 0.9, 2.4 + day * 2)))


def add_roots(m: Model, world: World, rng: np.random.Generator) -> None:
    """Hang faceted, layered crags under a shard, longest in the middle."""
    for rank, reach in enumerate((74, 52, 32, 15)):
        for x in np.linspace(-1, 1, 3 + 2 * rank) * (17, 31, 38, 41)[rank] + rng.normal(0, 1.5):
            half, top = rng.uniform(10, 14) - rank * 1.6, 11 * np.sqrt(max(1 - (x / 48) ** 2, 0))
            tip = top + reach * (1 - (x / 60) ** 2 * 1.2) * rng.uniform(0.7, 1.1)
            crag = m.poly(x - half, 0, x + half, 0, x * 0.93 + half * 0.7, tip * 0.6, x * 0.82, tip,
                          x * 0.93 - half * 0.7, tip * 0.55)
            m.add(crag + 0.5 * rough(m, 3), world.rock, 1 + rank * 3, 5, 9, tone=0.7 - m.y * 0.022, gloss=0)
    m.paint(np.sin(m.y * 0.8 + m.x**2 * 0.003 + 0.7 * rough(m, 4, 3)) - 0.6, tone=-0.6)
    m.tone -= m.x * 0.014


def add_land(m: Model, world: World, rng: np.random.Generator) -> None:
    """Add the top of a shard: soil, a river, peaks and trees."""
    top = m.oval(0, 0, 49, 14) + 0.7 * rough(m, 5, 2)
    m.add(top, world.soil, 17, 1.5, 2, tone=1.2 + 0.4 * rough(m, 6, 1.2), gloss=0)
    river = np.maximum(np.minimum(4 - abs(m.x + 6 - 3 * np.sin(m.y * 0.3 - 4)), m.y), m.oval(-2, 0, 13, 3.4))
    m.lamp(np.minimum(river, top), world.falls, 6)
    for i, (x, h) in enumerate(((-6, 30), (14, 40), (29, 22), (-24, 17))):
        ridge = m.x - x - 2 * np.sin(m.y * 0.35 + i)
        peak = np.minimum(m.y + 4 + h - abs(m.x - x) * 1.7 + rough(m, 7, 1.2), -3 - abs(m.x - x) * 0.1 - m.y)
        m.add(np.minimum(peak, 46 - abs(m.x)), world.peaks, 19 + i * 0.2, 0,
              tone=np.where(ridge < 0, 1.6, -0.9) + 0.45 * rough(m, 8, 0.8))
        if h > 25:
            cap = np.minimum(peak, -m.y - h * 0.75 + 2 * rough(m, 9, 0.9))
            m.paint(cap, "fire" if world is FORGE else world.soil if world is DESERT else "steel",
                    np.where(ridge < 0, 3, 0.6))
    for y in np.sort(rng.uniform(-6, 9, world.trees)):
        x = rng.choice((-1, 1)) * rng.uniform(17, 44 - abs(y))
        m.add(m.oval(x, y - 2, rng.uniform(3, 5)), "leaf", 23 + y * 0.3, 3, 4, dome=True,
              tone=1 + 0.4 * rough(m, 10, 0.6), gloss=0)


def waterfall(w: int, h: int, world: World, scale: float) -> Array:
    """Draw the river's fall from the front of a shard, fraying into spray."""
    x, y = grid(w, h)
    t = (y / scale - 12) / 88
    across = (x / scale + 6) / (4.4 + 4 * t.clip(0) ** 2)
    strands = noise(h, w, 11, 0.5, 5)
    body = 1 - across**2 + 0.25 * strands - t.clip(0) ** 3 * 1.1
    solid = (body > 0.45 * t) | (body > -0.5 * t) & ((x + y) % 2 == 0)
    return snap(world.falls, 5.3 + 0.8 * strands - across * 0.7 - 1.6 * t + 1.5 * (t < 0.04),
                solid & (t > 0) & (t < 1))


def shard(world: World, scale: float, seed: int) -> Array:
    """Draw a floating island, centred on its top."""
    w, h = 2 * int(56 * scale), 2 * int(102 * scale)
    m, rng = Model(w, h, scale=scale, ss=2), np.random.default_rng(seed)
    add_roots(m, world, rng)
    add_land(m, world, rng)
    return over(m.render(grounded=False, lines=0.6, shade=0.35), waterfall(w, h, world, scale))


def boulder(size: float, seed: int) -> Array:
    """Draw a loose rock."""
    m = Model(20, 20, seed * 47, scale=size / 6)
    m.add(m.poly(-5, -3, 0, -6, 5, -2, 3, 5, -3, 6), "rock", 1, 3.5, 4, tone=0.6, gloss=0)
    return m.render(grounded=False)


def hero(scale: float, heading: float, livery: str) -> Array:
    """Draw a fighter on long jets, centred on the fighter."""
    size = 2 * int(66 * scale)
    m = Model(size, size, heading, scale=scale, ss=1)
    sprite = flame(abs(m.x) - NOZZLE_X, m.y - NOZZLE_Y + 1, "cyan", 2.3, 48, 0)
    put_centred(sprite, tighten([ship(0.3, scale, livery, heading)])[0], size // 2, size // 2)
    return sprite


def compose(w: int, h: int, parts: list[tuple[Array, int, int]]) -> Array:
    """Put sprites by their centres, back to front. They may cross the edges."""
    margin = 200
    canvas = blank(w + 2 * margin, h + 2 * margin)
    for sprite, x, y in parts:
        put_centred(canvas, sprite, x + margin, y + margin)
    return canvas[margin:-margin, margin:-margin]


def wide() -> Array:
    """Compose the picture, clear of the logo above and the menu in the middle."""
    rocks = ((366, 262, 4), (462, 246, 5), (386, 300, 3), (44, 336, 4), (122, 318, 3), (356, 128, 3))
    return compose(WIDTH, HEIGHT, [
        (planet(WIDTH, HEIGHT, 226, 158), WIDTH // 2, HEIGHT // 2),
        (shard(GLACIER, 0.42, 3), 452, 120),
        (shard(FORGE, 0.44, 4), 448, 308),
        (shard(JUNGLE, 1.12, 1), 414, 190),
        (shard(DESERT, 0.72, 2), 76, 284),
        *((boulder(size, x), x, y) for x, y, size in rocks),
        (hero(0.9, 33, "lime"), 38, 116),
        (hero(2.2, 33, "blue"), 88, 142),
    ])


def upright() -> Array:
    """Compose it about the menus' centre, for any crop from 288x384 up. The cards step down to the right."""
    rocks = ((-104, 140, 3), (136, 48, 4), (176, 100, 3), (-170, -90, 5), (166, -20, 4))
    parts = [
        (planet(UPRIGHT_WIDTH, UPRIGHT_HEIGHT, 250, 160), 0, 0),
        (shard(GLACIER, 0.4, 3), -166, -40),
        (shard(JUNGLE, 0.86, 1), -122, 36),
        (shard(DESERT, 0.56, 2), 128, 84),
        (shard(FORGE, 0.36, 4), 168, 150),
        *((boulder(size, abs(x)), x, y) for x, y, size in rocks),
        (hero(0.8, 24, "lime"), 126, -58),
        (hero(1.7, 24, "blue"), 84, -98),
    ]
    return compose(UPRIGHT_WIDTH, UPRIGHT_HEIGHT,
                   [(sprite, x + UPRIGHT_WIDTH // 2, y + UPRIGHT_HEIGHT // 2) for sprite, x, y in parts])


def sheets() -> Sheets:
    """Draw the picture for each way that a screen stands."""
    return {"backdrop": [wide()], "backdrop_upright": [upright()]}
