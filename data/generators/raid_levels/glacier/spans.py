"""What stands on the ground and passes over the ship. Each comes with the shadow that it casts."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift, sunlight
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import flat, solid
from raid_levels.glacier.rims import icicles
from raid_levels.overhead import Span


def _arched(body: Array, height: int) -> Span:
    """Add the shadow of something that is highest in the middle and meets the ground at its ends."""
    rows, cols = np.indices(body.shape[:2])
    drop = np.rint(height * (1 - (cols / body.shape[1] * 2 - 1) ** 2) + 2).astype(int)
    return Span(body, shadow_of(solid(body)[(rows - drop).clip(0), cols]))


def gantry() -> Span:
    """A lattice arch with a row of green lamps, to stand over a straight of the trench."""
    m = Model(224, 64, mirror=True, ss=2)
    y = m.y + 22 - 20 * (m.x / 98) ** 2
    span = 98 - m.x
    m.add(np.minimum(1.5 - abs(abs(y) - 6), span), "clay", 3, 1, tone=0.9)
    m.add(np.minimum(1.2 - abs(abs(m.x % 14 - 7) * 1.6 - 5.6 - y), span), "clay", 2, tone=-0.2)
    m.add(m.box(99, 0, 8, 11, 2), "clay", 4, 2, 2, tone=-0.4)
    m.add(m.box(99, -2, 5, 6, 2), "snow", 6, 2, 3, dome=True, tone=1.4, gloss=0)
    for x in (0, 28, 56):
        bulb = 2.6 - np.hypot(m.x - x, y)
        m.add(bulb + 1.2, "steel", 5, tone=-2.5)
        m.lamp(bulb, "circuit")
    return _arched(flat(m), 36)


def ice_arch() -> Span:
    """A natural span of green ice under snow, bearded with icicles."""
    y, x = np.mgrid[-32:32, -112:112]
    rng, lumps = np.random.default_rng(1), noise(64, 224, 1, 4, 2)
    off = y + 21 - 17 * (x / 104) ** 2 + 1.2 * noise(1, 224, 2, 7)
    half = 5 + 10 * (x / 100) ** 4
    cap = np.minimum(half - abs(off), 109 - abs(x) - off**2 / 20 + lumps)
    face = np.any([shift(cap > 0, 0, k) & (k < half + 1) for k in range(1, 15)], 0)
    spikes = [(m, rng.uniform(2, 4), rng.uniform(7, 16)) for m in rng.permutation(np.arange(-88, 89, 5))]
    body = over(snap("ice", x * 0 + 2, grow(face | (cap > 0))), icicles(x, off - half - 1, spikes, 4.8),
                snap("ice", 4.6 - (off - half) / 7 + 0.8 * np.rint(noise(64, 224, 3, 1.2, 6)), face),
                snap("snow", 5.6 + 0.9 * sunlight(cap.clip(0, 4) * 0.7 + lumps * 0.3), cap > 0))
    shade = (abs(y - 24 + 14 * (x / 96) ** 2 + lumps) < 6) & (abs(x) < 104)
    return Span(body, shadow_of(shade))


def cableway() -> Span:
    """Two cables across the view, from pylon to pylon, and a car on each."""
    m = Model(288, 96, ss=2)
    for level in (-42, -34):
        m.add(0.7 - abs(m.y - level), "gun", 1, 0, tone=-2, gloss=0)
    for x in (-128, 128):
        u, flare = abs(m.x - x), 3 + (m.y + 44) * 0.13
        legs = np.maximum(1.1 - abs(u - flare), np.minimum(1 - abs(m.y % 9 - u / flare * 9) * 0.7, flare - u))
        m.add(np.minimum(legs, 28 - abs(m.y + 14)), "clay", 2, 1, tone=-0.8)
        m.add(m.box(x, -38, 9, 7, 2), "steel", 4, 1, 2, tone=-0.6)
    for x, y, ramp in ((-80, -34, "red"), (80, -42, "gold")):
        m.add(np.maximum(m.box(x, y, 6, 1.6), m.box(x, y + 6, 1, 6)), "steel", 3, tone=-1.5)
        m.add(m.box(x, y + 20, 14, 10, 4), ramp, 3, 2, 3, tone=-0.5, gloss=0.2)
        for pane in (-8, 0, 8):
            m.paint(m.box(x + pane, y + 20, 3, 3), "frost", 1 - (m.y - y - 18) * 0.7)
        m.add(m.box(x, y + 12, 12, 3, 3), "snow", 6, 1, 2, tone=1.8, gloss=0)
    body = flat(m)
    return Span(body, shadow_of(shift(solid(body) & (abs(np.arange(288) - 144) < 112), 10, 46)))


def derrick() -> Span:
    """A yellow crane at the left of the view, whose lattice jib reaches out over the ice."""
    m = Model(192, 64, ss=2)
    y, taper = m.y + 18, 8 - (m.x + 96) / 45
    m.add(np.minimum(1.3 - abs(abs(y) - taper), 76 - m.x), "gold", 3, 1, tone=-0.5)
    zigzag = (abs(m.x % 14 - 7) / 3.5 - 1) * taper
    m.add(np.minimum(1 - abs(zigzag - y) * 0.6, 76 - m.x), "gold", 2, tone=-1.4)
    m.add(m.box(76, -18, 4, 5, 1), "steel", 4, 1, tone=-1)
    m.add(m.box(-92, -18, 8, 11, 1), "slab", 5, 1, tone=0.6)
    m.add(m.box(-70, -15, 12, 13, 3), "gold", 6, 2, 3, tone=-0.7)
    m.paint(m.box(-68, -7, 8, 3), "frost", -1.4)
    m.paint(m.oval(-72, -20, 8, 5), "snow", 2)
    body = flat(m)
    cab = solid(body) & (np.arange(192) < 40)
    return Span(body, shadow_of(shift(solid(body), 6, 24) | shift(cab, 4, 10)))
