"""What the foundry is floored with."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain


def hazard(x: Array, y: Array, mask: Array) -> Array:
    """Yellow and black stripes."""
    return over(snap("alloy", x * 0 + 1, mask), snap("gold", x * 0 + 3, mask & ((x + y) % 16 < 8)))


def _sheet_iron(p: Patch) -> Array:
    """The relief of riveted plates: plain, chequered or split in two."""
    x, y, style = p.x % 32, p.y % 32, p.seed // 4096 % 7
    value = 0.2 * p.own(19, 2.2) + 0.12 * p.own(20, 0.5)
    rivets = np.isin(x, (3, 27)) & np.isin(y, (3, 15, 27))
    value += 2 * rivets - 1.4 * shift(rivets, 1, 1) + 1.1 * ((x == 0) | (y == 0))
    if style in (1, 4):
        value += 1.2 * ((x + y // 4 % 2 * 2) % 4 == 0) * (y % 4 == 1) * (p.edge > 4)
    elif style in (2, 5):
        value += 1.0 * ((x if style == 2 else y) == 16) - 1.8 * ((x if style == 2 else y) == 15)
    return np.where((x == 31) | (y == 31), -2, value)


def _deck(p: Patch) -> Array:
    """A green iron floor behind a striped kerb, on a buttressed wall."""
    f = p.chamfer()
    deck, kerb = f > 0.5, (f > 0.5) & (f < 0.66)
    face = np.any([shift(deck, 0, k) for k in range(1, 8)], 0) & ~deck
    foot, edge = grow(deck | face), deck & grow(~deck)
    return over(shadow_of(shift(foot, 4, 1)), snap("alloy", f * 0 + 1, foot),
                snap("clay", 1.3 + 1.2 * (p.x % 8 < 2) + 0.6 * ~shift(deck, 0, 4), face),
                snap("circuit", 4 + _sheet_iron(p) - 1.5 * shift(kerb, 1, 1), deck), hazard(p.x, p.y, kerb),
                snap("steel", f * 0 + 4, edge))


def _inlaid(p: Patch, ramp: str, value: Array) -> Array:
    """Let a surface into the deck, behind a brass edge."""
    f = p.chamfer()
    return over(snap("gold", 3.0 - (f < 0.41), f > 0.37),
                snap(ramp, value - 1.2 * ~shift(f > 0.5, 2, 3), f > 0.5))


def _firebrick(p: Patch) -> Array:
    """Blue glazed brick in a basket weave."""
    turned = (p.x // 16 + p.y // 16) % 2 == 0
    along, across = np.where(turned, p.x, p.y), np.where(turned, p.y, p.x)
    luck = np.random.default_rng(p.seed).uniform(-0.35, 0.55, (2, 4))[along // 16 % 2, across // 8 % 4]
    joint = (along % 16 == 15) | (across % 8 == 7)
    glaze = 2.15 + luck + 0.06 * p.own(23, 0.8) + 0.7 * shift(joint, 0, 1)
    return _inlaid(p, "ice", np.where(joint, 1, glaze))


def _tread(p: Patch) -> Array:
    """Plates painted teal."""
    return _inlaid(p, "water", 3.1 + _sheet_iron(p))


def _tiling(p: Patch) -> Array:
    """Slates set on their points."""
    a, b = p.x + p.y, p.x - p.y
    value = 2 + (a // 32 + b // 32) % 2 + 0.2 * p.own(24, 0.7)
    return _inlaid(p, "snow", value - 1.2 * ((a % 32 == 0) | (b % 32 == 0)) + (a % 32 == 1))


DECK = Terrain("deck", ("", "deck"), _deck, 1, 8)
FIREBRICK = Terrain("floor", ("", "firebrick"), _firebrick, 1, 6)
TREAD = Terrain("tread", ("", "plates"), _tread, 1, 6)
TILING = Terrain("tiling", ("", "slates"), _tiling, 1, 3)
