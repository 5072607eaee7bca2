"""The corner sets of the fortress, from the girders at the bottom to the armour on top."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain
from raid_levels.citadel.liveries import INLAY, TRIM
from raid_levels.citadel.plating import machinery, plate

DECK_LEVEL, ARMOUR_LEVEL = 3.9, 4.9
WINDOW_COLUMNS = (6, 7, 9, 10, 12, 13, 22, 23, 28, 29)  # within a tile of wall


def _padded(picture: Array) -> Array:
    return np.pad(picture, ((Patch.PAD, Patch.PAD), (Patch.PAD, Patch.PAD), (0, 0)), "wrap")


def border(p: Patch) -> tuple[Array, Array, Array]:
    """Pixels in from a material's edge, how far that edge faces the sun, and a coordinate along it."""
    f = p.chamfer()
    gy, gx = np.gradient(f[p.INSIDE])
    gy, gx = np.pad(gy, p.PAD, "edge"), np.pad(gx, p.PAD, "edge")
    facing = (0.9 * gx + 1.1 * gy) / (np.hypot(gx, gy) + 1e-6)
    return (f - 0.5) * p.size + 0.01, facing, np.where(abs(gx) > abs(gy) + 1e-3, p.y, p.x)


def _girders(p: Patch) -> Array:
    """A braced lattice that the stars show through."""
    inside, facing, _ = border(p)
    x, y = (p.x + 17) % 32, (p.y + 17) % 32
    braces = ((x - y) % 32 < 2) | ((x + y) % 32 < 2)
    beams = (x < 3) | (y < 3) | (inside < 3)
    gusset = np.minimum(x, 34 - x) + np.minimum(y, 34 - y) < 8
    beams = (beams | gusset) & (inside > 0)
    return over(snap("alloy", 1.0 + 2 * ~shift(braces, 0, 1), braces & (inside > 0)),
                snap("alloy", 3.0 + 2 * ~shift(beams, 1, 1) - 2.0 * ~shift(beams, -1, -1), beams),
                snap("gold", facing * 0 + 3, (x == 1) & (y == 1) & (inside > 0)))


def _works(p: Patch) -> Array:
    """The machine floor, inside a thin frame."""
    inside, facing, along = border(p)
    frame = 5.4 + facing - (along % 8 == 0) - 4 * (inside > 4)
    return over(_padded(machinery(p.size, p.size, p.seed)) * (inside > 0)[..., None],
                snap("alloy", frame.clip(1), (inside > 0) & (inside < 5)))


def _deck(p: Patch) -> Array:
    """Plating behind a kerb and a band of colour, with a strip of light let into it."""
    inside, facing, along = border(p)
    kerb = np.select([inside < 1.5, inside < 4], [5.4 + 1.3 * facing, 5 - 1.2 * (along % 16 == 0)], 2)
    band = 4 - 1.0 * (along % 16 == 0) - 1.5 * (inside < 6.5) * (facing > 0)
    strip = (inside > 7) & (inside < 8.5) & (along % 16 > 5) & (along % 16 < 11)
    return over(_padded(plate(p.size, p.size, p.seed, DECK_LEVEL)) * (inside > 0)[..., None],
                snap("alloy", 5.4 - 0.9 * facing, (inside > 0) & (inside < 12.5)),
                snap(INLAY, band, (inside > 0) & (inside < 11)),
                snap(TRIM, kerb, (inside > 0) & (inside < 5)), snap("circuit", inside * 0 + 5, strip))


def _armour(p: Patch) -> Array:
    """A raised block with a ribbed glacis all round."""
    inside, facing, along = border(p)
    glacis = 4.2 + 1.4 * facing + 0.7 * (along % 8 == 1) - 1.1 * (along % 8 == 0)
    slope = np.select([inside < 1, inside < 9], [glacis - 1.4, glacis], 6 + 0.7 * facing)
    return over(_padded(plate(p.size, p.size, p.seed + 7, ARMOUR_LEVEL)) * (inside > 0)[..., None],
                snap("alloy", slope, (inside > 0) & (inside < 9)),
                snap(TRIM, slope - 0.6, (inside >= 9) & (inside < 11)))


def _traces(p: Patch) -> tuple[Array, Array]:
    """Tracks that run north, swerve or stop at a pad, but always meet those of the next tile."""
    rng = np.random.default_rng(p.seed)
    tracks, pads = np.zeros(p.x.shape, bool), np.zeros(p.x.shape, bool)
    for x in (2, 10, 18, 26):
        start, end = rng.integers(3, 11), rng.integers(20, 29)
        swerve = np.minimum(p.y - start, end - p.y).clip(0, 4)
        if rng.random() < 0.55:
            tracks |= p.x == x + swerve
        else:
            tracks |= (p.x == x) & (swerve == 0)
            pads |= (abs(p.x - x) < 2) & ((abs(p.y - start) < 2) | (abs(p.y - end) < 2))
    return tracks, pads


def _circuit(p: Patch) -> Array:
    """A sunken field of live circuitry under dark glass."""
    inside, facing, _ = border(p)
    tracks, pads = _traces(p)
    chip = (abs(p.x - 15.5) < 6) & (abs(p.y - 15.5) < 4) & (p.seed // 4096 % 3 == 1)
    value = np.where(pads, 4.0, 1 + 2.0 * tracks) - 3 * (pads & ~grow(~pads))
    return over(snap("circuit", value - (inside < 6) * (facing < 0), inside > 0),
                snap("alloy", 4.0 - 3 * (p.x % 2), grow(chip) & (inside > 3)),
                snap("alloy", 2.0 + ~shift(chip, 1, 1), chip & (inside > 3)),
                snap("alloy", np.where(inside < 0, 5, 3 - 1.6 * facing), (inside > -2) & (inside < 2.5)))


def drop(top: Array, depth: int, reach: int, level: float) -> Array:
    """The south wall, depth pixels tall, under a surface, and a shadow that reaches beyond it."""
    below = np.zeros(top.shape, np.int8)
    for k in range(depth, 0, -1):
        below[shift(top, 0, k)] = k
    wall, x = (below > 0) & ~top, np.arange(top.shape[1]) % 32
    slant = np.sign(np.roll(below, -1, 1) - np.roll(below, 1, 1)) * (x > 0) * (x < 31)
    pier = x % 16 < 4
    value = (level - 0.6 * slant - 1.2 * below / depth + pier * (1.3 - 0.5 * (x % 16))
             - 1.0 * (~pier & (below < 3)))
    windows = wall & (below % 7 >= 5) & (below < depth - 2) & np.isin(x, WINDOW_COLUMNS)
    body = top | wall
    shade = np.any([shift(body, k, k) for k in range(4, reach + 1, 4)], 0)
    return over(shadow_of(shade & ~top), snap("alloy", value.clip(1), wall),
                snap("circuit", 5.0 - (below > 7), windows))


def sill(deck: Array) -> Array:
    """The ribbed threshold between two districts, on a row of tiles where deck is true."""
    y, x = np.indices(deck.shape)
    value = np.select([y == 18, y < 21, y == 31, y > 28], [7, 5, 1, 4], 2.4 - (x % 4 == 0))
    return over(snap("alloy", value, deck & (y >= 18)),
                snap(TRIM, x * 0 + 5, deck & (abs(y - 24.5) < 2) & ((x + y) % 16 < 8)))


GIRDERS = Terrain("girders", ("", "girders"), _girders, 1, 1)
WORKS = Terrain("works", ("", "works"), _works, 1, 3)
DECK = Terrain("deck", ("", "deck"), _deck, 1, 4)
CIRCUIT = Terrain("circuit", ("", "circuit"), _circuit, 1, 3)
ARMOUR = Terrain("armour", ("", "armour"), _armour, 1, 2)
