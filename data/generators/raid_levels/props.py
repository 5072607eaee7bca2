"""Natural features, and the marks that fighting and farming leave on the ground."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model, grime
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import flat, standing, sunken


def rocks(radius: float, seed: int) -> Array:
    """A few faceted stones, in one tile if they are small."""
    size = 32 if radius < 8 else 64
    m, rng = Model(size, size), np.random.default_rng(seed)
    for share, reach, turn in ((1, 0.2, 0), (0.6, 1.1, 2.2), (0.45, 1.3, 4.2), (0.3, 1.5, 3.1)):
        r, angles = radius * share, np.arange(6) * np.pi / 3 + rng.uniform(0, 0.7, 6)
        x, y = radius * reach * np.cos(turn + seed), radius * reach * np.sin(turn + seed)
        m.add(m.poly(*np.stack([x + r * np.cos(angles), y + r * np.sin(angles)], 1).ravel()),
              "rock", r * 0.35, r * 0.55, r * 0.6, tone=0.4, gloss=0)
    grime(m, 0.3, seed)
    return standing(m, 0.4)


def whales() -> Array:
    """A whale and her calf, under water."""
    m = Model(64, 96, -20, ss=2)
    for x, y, size in ((-7, 0, 1.0), (15, -6, 0.5)):
        u, v = abs(m.x - x) / size, (m.y - y) / size
        body = np.interp(v, (-32, -30, -24, -12, 4, 22, 29, 30), (-1, 3, 7, 8.5, 6.5, 2, 1.4, -1)) - u
        fins = np.minimum(2.8 - abs(v + 17 - u * 0.8) - u * 0.08, 19 - u)
        flukes = np.minimum(3.6 - abs(v - 27 - u * 0.5) - u * 0.22, 11 - u)
        m.add(np.maximum(fins, flukes), "slab", 1, tone=0.6)
        m.add(body, "slab", 1, 5 * size, 7, dome=True)
    return sunken(flat(m), 3.5, 1.6)


def crater() -> Array:
    """A shell hole in scorched ground."""
    y, x = np.mgrid[-16:16, -16:16]
    r = np.hypot(x, y * 1.1) + 0.7 * noise(32, 32, 2, 1.2)
    rays = noise(1, 64, 3, 0.8)[0, (np.arctan2(y, x) * 31 / np.pi).astype(int)]
    bowl = np.interp(r, (0, 3, 6.5, 10), (0, 0.3, 3, 1))
    return over(shadow_of(r + 1.5 * rays + noise(32, 32, 4, 0.4) < 11.5),
                snap("rock", 1.8 + bowl * 0.5 + 0.7 * sunlight(bowl), r < 8))


def sandbags() -> Array:
    """A gun pit: beaten earth in a ring of bags, open at the back."""
    m = Model(64, 64)
    m.add(m.oval(0, 0, 20) + noise(*m.z.shape, 1, 4), "sand", 0.1, 0, tone=-1.7, gloss=0)
    for angle in np.linspace(-1.0, np.pi + 1.0, 14):
        x, y, dx, dy = 18 * np.cos(angle), 18 * np.sin(angle), -2 * np.sin(angle), 2 * np.cos(angle)
        m.add(m.rod(x - dx, y - dy, x + dx, y + dy, 2.3), "olive", 1.5, 1.5, 2.3, dome=True, gloss=0)
    grime(m, 0.25)
    return m.render(outline=False, lines=0.6)


def hardstand() -> Array:
    """A dark pad with painted corners, to go under a target."""
    y, x = abs(np.mgrid[-32:32, -32:32] + 0.5)
    worn, edge = noise(64, 64, 5, 0.6), np.maximum(x, y) - 25
    corners = (abs(edge + 2.5) < 0.6) & (np.minimum(x, y) > 16)
    return over(snap("slab", 2.9 + 0.25 * worn - (edge > -1), edge < 0),
                snap("sand", 4 + 0.4 * worn, corners))


def helipad() -> Array:
    """A worn landing circle."""
    y, x = abs(np.mgrid[-32:32, -32:32] + 0.5)
    worn, r = noise(64, 64, 6, 0.6), np.hypot(x, y)
    letter = (abs(x - 6) < 1.1) & (y < 9) | (x < 6) & (y < 1)
    return over(snap("slab", 3 + 0.25 * worn, r < 23), snap("sand", 4 + 0.4 * worn, abs(r - 19) < 1),
                snap("slab", 6 + 0.4 * worn, letter))


def parking() -> Array:
    """A painted stand for an aircraft, with an oil stain."""
    y, x = np.mgrid[-32:32, -32:32] + 0.5
    worn = noise(64, 64, 7, 0.7)
    lines = (abs(y) < 1) & (x < 16) | (abs(x - 16) < 1) & (abs(y) < 8)
    frame = (abs(np.maximum(abs(x), abs(y)) - 26.5) < 0.6) & (x > -20) & ((x + y) % 8 < 5)
    stain = np.hypot(x - 2, y * 1.4 - 12) + 2 * noise(64, 64, 8, 1.6) < 7
    return over(snap("slab", 2.9 + 0.3 * worn, stain), snap("sand", 4.2 + 0.4 * worn, lines & (worn > -1.5)),
                snap("slab", 6 + 0.3 * worn, frame))


def oil_stain() -> Array:
    """Oil and a drain on a tile of concrete."""
    y, x = np.mgrid[-16:16, -16:16]
    grain = noise(32, 32, 10, 1.5)
    drain = (abs(x - 7) < 4) & (abs(y + 8) < 3)
    return over(snap("slab", 3 - 0.5 * (grain < -1), np.hypot(x + 4, (y - 4) * 1.4) + 2.2 * grain < 6),
                snap("slab", 1.0 + 2 * (x % 2), drain))


def crops() -> Array:
    """A ploughed field, two tiles square."""
    y, x = np.mgrid[-32:32, -32:32]
    grain = noise(64, 64, 9, 0.7)
    edge = np.maximum(abs(x), abs(y)) + 0.6 * grain
    leaves = (edge < 26) & (y % 6 < 3) & (grain > -0.8)
    return over(snap("sand", 2.3 + 0.3 * grain - shift(leaves, 1, 1), edge < 29),
                snap("grass", 6.2 - y % 6 * 0.9 + 0.4 * grain, leaves))


def flagstones() -> Array:
    """Old paving that the grass is taking back, two tiles square."""
    y, x = np.mgrid[:64, :64]
    row, col = y // 8, (x + y // 8 % 2 * 4) // 8
    luck = np.random.default_rng(4).normal(size=(8, 9))[row, col]
    stone = (y % 8 < 7) & ((x + row % 2 * 4) % 8 < 7) & (luck > -1.4) & (noise(64, 64, 5, 1.6) > -1.6)
    return over(snap("grass", luck * 0 + 3, shift(stone, 1, 1)),
                snap("slab", 3.9 + 0.3 * luck + 0.7 * ~shift(stone, 0, 1), stone),
                snap("olive", 3.4 + 0.3 * luck, stone & (noise(64, 64, 6, 2.5) + luck * 0.3 > 0.6)))


def waterfall() -> Array:
    """A river three tiles wide dropping over a step, with boulders at both ends."""
    y, x = np.mgrid[:96, -64:64]
    streaks, boil = noise(96, 128, 1, 0.8, 7), noise(96, 128, 2, 1.8, 1.3)
    down = (y - 22 - x * x / 260 - 1.2 * noise(1, 128, 3, 3)) / 36
    sheet = (abs(x) < 42) & (down > -0.3 - 0.12 * streaks) & (down < 1)
    value = np.interp(down, (-0.4, -0.08, 0, 0.15, 0.5, 1), (3.4, 4.8, 6.8, 4.2, 5, 6.2)) + 0.7 * streaks
    foam = 1 - np.hypot(x / 48, (down - 1.05) / np.where(down > 1.05, 0.75, 0.25)) + 0.17 * boil
    m, rng = Model(128, 96, ss=2), np.random.default_rng(2)
    for cx, cy, r in ((-46, -8, 10), (-44, 8, 9), (-49, 20, 8), (46, -7, 10), (44, 9, 9), (50, 21, 7),
                      (-12, -18, 4), (17, -17, 5)):
        m.add(m.oval(cx, cy, r) + 0.8 * noise(*m.z.shape, 4, 3), "rock", r * 0.5, r * 0.5, r * 0.7,
              tone=rng.uniform(-0.5, 0.3), gloss=0)
    return over(snap("water", value, sheet), snap("water", 4.6 + 4 * foam, foam > 0.1),
                snap("steel", boil * 0 + 6, foam > 0.72), standing(m, 0.5))
