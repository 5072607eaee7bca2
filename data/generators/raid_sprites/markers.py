"""Signs in the view that tell of danger: where it will be, how near it came and what it was."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import cut
from raid_sprites.shots import rimmed


def graze(frame: int) -> Array:
    """Draw a near miss: a star that flares and flies apart."""
    x, y = (abs(np.floor(axis)) for axis in grid(12, 12))
    r = np.hypot(x, y)
    inner, outer, slant = ((0, 3, 1.5), (0, 5, 3), (2, 5, 0), (4, 5, 0))[frame]
    star = (x * y == 0) & (r >= inner) & (r <= outer) | (x == y) & (r <= slant) & (frame < 3)
    return snap("gold", 7.6 - 0.5 * r, star)


def lane(frame: int) -> Array:
    """Draw a hollow chevron that points down."""
    x, y = grid(24, 12)
    shape = (abs(y + abs(x) * 0.5 - 2.6) < 2.7) & (abs(x) < 11) & (abs(y) < 5)
    return rimmed(np.where(grow(~shape), 4 + 2 * frame, 1 + 2 * frame), shape)


def culprit(frame: int) -> Array:
    """Draw a throbbing reticle: four red and white arcs and four arrowheads."""
    x, y = grid(40, 40)
    r, radius = np.hypot(x, y), (14.4, 13.6, 12.8, 13.6)[frame]
    aside, out = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
    arcs = (abs(r - radius) < 1.5) & (aside > 4.5)
    arrows = (aside < (out - radius + 5) * 0.45) & (out < radius + 2.6)
    flat = np.zeros(r.shape)
    return over(snap("red", flat, grow(arcs | arrows)), snap("red", flat + 4 + (frame == 2), arcs),
                snap("steel", flat + 7, arrows | arcs & (r < radius - 0.5)))


def ripple(frame: int) -> Array:
    """Draw ice that cracks, heaves and breaks into floes over six frames."""
    t = frame / 5
    m = Model(60, 60, ss=3)
    r, reach = np.hypot(m.x, m.y), 9 + 14 * t
    sites = [(4.6 * np.sqrt(i + 0.4), i * 2.4) for i in range(34)]
    spread = 1 + 0.1 * t
    gaps = np.array([np.hypot(m.x - spread * d * np.cos(a), m.y - spread * d * np.sin(a)) for d, a in sites])
    nearest = np.sort(gaps, 0)
    for gap, (d, _) in zip(gaps, sites):
        if d < reach - 3:
            floe = (np.where(gap == nearest[0], nearest[1], nearest[0]) - gap) / 2 - 0.25 - t * (1 - d / 30)
            heave = (2 + 9 * t) * (1 - (r / 30) ** 2).clip(0)
            m.add(floe, "frost", heave, 1, 1.2, tone=0.8 + t * (2.6 - d * 0.09), gloss=1)
    cut(m, r - 25)
    floes = m.render(grounded=False, outline=False, lines=0.4, shade=0.3)
    x, y = grid(60, 60)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    rough = noise(60, 60, 7, 1.2)
    cracks = (abs(np.sin(4.5 * angle + 0.3 * rough)) * r < 2.6) & (r < min(reach + 8 + rough.max(), 28))
    foam = (abs(r - min(reach + 5, 26.5) - 0.5 * rough) < 0.7) & (noise(60, 60, 8 + frame, 1.5) > -0.3)
    water = grow(grow(floes[..., 3] > 0))
    return over(snap("ice", 0 * r, shift(cracks | foam, 1, 1)), snap("frost", 7.4 - r * 0.06, cracks | foam),
                snap("ice", 0 * r, water), snap("fire", 5 - r * 0.3, (r < 16 * t - 5) & water), floes)


def sheets() -> Sheets:
    """Draw every marker."""
    return {
        "graze": [graze(i) for i in range(4)],
        "lane": [lane(i) for i in range(2)],
        "culprit": [culprit(i) for i in range(4)],
        "ripple": [ripple(i) for i in range(6)],
    }
