"""What hangs under the decks: small, dim and soft, so that it never reads as ground."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.citadel.liveries import dim, tint
from raid_levels.citadel.plating import split
from raid_levels.finishes import flat

FAR_LAMPS = "alloy0 alloy1 mesa1 mesa2 gold1 ochre2 gold2 ochre4"


def cruiser(cols: int, rows: int) -> Array:
    """A wedge of a warship with its engines idling."""
    m = Model(cols * 32, rows * 32, mirror=True, scale=rows / 4, ss=3)
    m.add(m.poly(-3, -62, 3, -62, 24, 34, 18, 46, -18, 46, -24, 34), "snow", 1, 4, 9, tone=0.4, gloss=0)
    m.add(m.box(25, 28, 3.5, 20, 3), "snow", 2, 2, 3, True)
    m.paint(3 - abs(m.y + 8 - m.x), "lava", 1)
    m.add(m.poly(-2, -22, 2, -22, 9, 38, -9, 38), "snow", 6, 2, 3, tone=0.8)
    ribs(m, m.box(14, 28, 3, 9), m.y, 4, 1.5)
    m.add(m.box(0, 24, 12, 3.5, 1), "snow", 9, tone=1.6)
    m.add(m.poly(4, 46, 14, 46, 9, 62), "water", 0.5, 0, tone=3 - (m.y - 46) / 4)
    return dim(flat(m), 0.5)


def shard(world: Array, ramp: str, seed: int) -> Array:
    """An island torn from a world, on its root of rock, three tiles square."""
    x, y = grid(96, 96)
    top = np.hypot(x / 41, (y + 20) / 23) + 0.07 * noise(96, 96, seed, 3) < 1
    reach = 64 * (1 - abs(x + 4) / 43) + 5 * noise(1, 96, seed, 1.6)
    below = np.zeros(x.shape)
    for k in range(60, 0, -1):
        below[shift(top, 0, k) & (k < 6 + reach * 0.55)] = k
    facets = np.rint(noise(96, 96, seed + 1, 1.6, 7) * 0.7 - x / 22)
    rock = 4.6 + 0.8 * facets - below / 14 - 0.9 * (below % 6 == 1)
    land = np.zeros((96, 96, 4), np.uint8)
    land[:56] = world[(np.arange(56) * 2.2 + 30).astype(int)][:, (np.arange(96) * 1.4 + 24).astype(int)]
    lip = top & ~(shift(top, 0, -2) & shift(top, 1, 1))
    return dim(over(snap(ramp, rock.clip(1), below > 0), land * top[..., None], snap(ramp, x * 0 + 6, lip)),
               0.27)


def _floor(picture: Array, rows: int) -> Array:
    """Repeat a picture over some rows, between two rims."""
    h, w = picture.shape[:2]
    x, y = grid(288, 32)
    body = np.tile(picture, (rows * 32 // h + 1, 288 // w + 1, 1))[:rows * 32, :288]
    rim = over(snap("alloy", 2.4 - (y > -12) - 0.8 * (x % 8 < 1), y < -4 + 8 * (x % 32 < 8)),
               tint(FAR_LAMPS, x * 0 + 5, (abs(y + 8.5) < 0.6) & (x % 4 < 1)))
    return np.vstack([rim[::-1], body, rim])


def undercity(rows: int) -> Array:
    """Roofs and lamplit streets, far below."""
    rng, (y, x) = np.random.default_rng(6), np.mgrid[:128, :128]
    traffic = rng.random(x.shape)
    street = np.minimum(abs((x + 32) % 64 - 32), abs((y + 12) % 128 - 64))
    picture = tint(FAR_LAMPS, np.where(street < 2, 4.6 + 2.4 * (traffic > 0.75), 4.4 - street * 0.5))
    for left in (4, 68):
        for top, tall in ((0, 48), (57, 70)):
            for bx, by, w, h in split((left, top, 58, tall), 21, rng):
                wall, u, v = int(rng.integers(3, 8)), x - bx, y - by
                block = (u >= 0) & (u < w - 2) & (v >= 0) & (v < h - 1)
                face = block & (v >= h - 1 - wall)
                roof = 1.4 + wall / 5 + ((u == 0) | (v == 0)) - 0.8 * ((u > 2) & (u < w - 6) & (v // 3 == 1))
                picture = over(picture, snap(rng.choice(("alloy", "ice")), np.where(face, 1, roof), block),
                               tint(FAR_LAMPS, 5 + traffic * 2.4,
                                    face & (u % 2 == 1) & ((h - v) % 2 == 1) & (traffic > 0.35)))
    return _floor(picture, rows)


def furnace(rows: int, ramp: str) -> Array:
    """A lake that glows on a ramp under a net of catwalks, at the bottom of a shaft."""
    y, x = np.mgrid[:96, :96]
    swirl = noise(96, 96, 2, 7) + 0.35 * noise(96, 96, 3, 2)
    heat = 3 + 0.5 * noise(96, 96, 4, 12) + 1.7 * np.exp(-abs(swirl) * 2.5) + 0.3 * ((x + y) % 2 - 0.5)
    u, v = abs(x % 48 - 23.5), abs((y + x // 48 * 48) % 96 - 47.5)
    walks = (u < 1) | (v < 1) | (np.maximum(np.maximum(u, v), (u + v) * 0.7) < 5)
    return _floor(tint(ramp, np.where(walks, 1 + ~shift(walks, 1, 0), heat - shift(walks, 2, 2))), rows)
