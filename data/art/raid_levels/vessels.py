"""Boats, ships and wrecks that are part of the scenery."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over
from raid_levels.finishes import awash, facade, flat, standing, sunken

CARGO = (("clay", -1.2), ("water", 0.3), ("olive", -0.2), ("steel", -0.6), ("sand", -0.8))


def _hull(m: Model, beam: float, length: float) -> Array:
    """A hull by its half sizes, with a pointed bow and a round stern."""
    bow, stern = ((-m.y - length) / (beam * 2.4) + 1).clip(0), ((m.y - length) / beam + 1).clip(0)
    return beam * (1 - bow**2 - stern**4) - abs(m.x)


def canoe(heading: float) -> Array:
    """An outrigger canoe."""
    m = Model(32, 32, heading)
    hull = m.oval(-2, 0, 3.2, 12)
    m.add(hull, "sand", 1.5, tone=0.4)
    m.paint(hull - 1.2, "rock", -1.5)
    m.add(m.rod(6, -6, 6, 6, 0.9), "sand", 1)
    for y in (-4, 4):
        m.add(m.rod(-4, y, 6, y, 0.6), "sand", 2.6, 0, tone=1)
    return m.render(outline=False, lines=0.3)


def buoy() -> Array:
    """A channel marker."""
    m = Model(32, 32)
    m.add(m.oval(0, 2, 3.6), "clay", 1, tone=-0.6)
    m.add(m.oval(0, 2, 1.5), "slab", 8, tone=2.4)
    return awash(standing(m, 0.3))


def wreck() -> Array:
    """A rusted freighter with a broken back, her stern under water."""
    bow, stern = Model(160, 160, 38, ss=3), Model(160, 160, 52, ss=2)
    for m, side in ((bow, -1), (stern, 1)):
        hull = np.minimum(_hull(m, 17, 80), side * (m.y - 20) - 3 + 1.8 * noise(*m.z.shape, 1, 5))
        deck = 7 - m.y * 0.085 - m.x * 0.1 if m is bow else 2
        m.add(hull, "clay", deck, 0, tone=-0.7, gloss=0)
        m.paint(hull - 2.2, "rock", -0.2)
        ribs(m, hull - 2.2, m.x, 4, 0.5)
        for y in (-40, -16, 8, 38):
            hold = np.minimum(m.box(0, y, 10, 9), hull)
            m.add(hold, "clay", deck + 1.5, 0, tone=-0.9)
            m.paint(hold - 1.6, "water" if y > -30 else "rock", -2.4)
            m.paint(np.minimum(hold, 0.8 - abs(m.y - y - m.x * 0.2)), "rock", -0.5)
        m.paint(np.minimum(hull - 1, noise(*m.z.shape, 2, 7) - 1.1), "olive", -0.6)
        grime(m, 0.35)
    bow.add(bow.box(0, -59, 5, 3), "slab", 15, tone=0.4)
    bow.add(bow.rod(0, -28, 27, -14, 1.2), "rock", 13, tone=1.4)
    stern.add(stern.box(0, 60, 12, 8), "slab", 6, tone=2)
    stern.add(stern.oval(0, 61, 4.5), "slab", 9, tone=-1.5)
    return over(sunken(flat(stern), 4.1, 1.3), awash(standing(bow)))


def lost_plane() -> Array:
    """A twin-engined aircraft on the bottom of a lagoon."""
    m = Model(64, 64, -50, mirror=True, ss=2)
    m.add(m.poly(0, -10, 26, -5, 26, -1, 0, 2), "steel", 1, 1, 2)
    m.add(m.poly(0, 15, 10, 18, 10, 21, 0, 21), "steel", 1)
    m.add(m.oval(0, 0, 3.8, 22), "steel", 2, 3, 3.8, dome=True)
    m.add(m.oval(10, -8, 2.4, 6), "steel", 2, 2, 2.4, dome=True, tone=-1)
    return sunken(m.render(), 3.9, 0.8)


def freighter() -> Array:
    """A container ship at her berth, bow to the north."""
    m, rng = Model(96, 256, ss=2), np.random.default_rng(5)
    m.x = m.x + 14
    hull = _hull(m, 25, 116)
    m.add(hull, "slab", 8, 0, tone=1.6, wall="tar")
    m.paint(hull - 2, "clay", -1.8)
    for y in range(-62, 60, 23):
        for x in (-15, -5, 5, 15):
            ramp, tone = CARGO[rng.integers(len(CARGO))]
            if rng.random() > 0.15:
                m.add(m.box(x, y, 4.6, 10), ramp, 11 + 3 * rng.integers(2), 0.5, tone=tone, gloss=0)
                ribs(m, m.box(x, y, 3.5, 9), m.y, 2, 0.6)
    for x in (-5, 5):
        m.add(m.oval(x, -86, 2.6), "slab", 10, tone=0.5)
    m.add(m.oval(0, -96, 1.2), "slab", 18, tone=2)
    m.add(m.box(0, 86, 18, 10), "slab", 22, tone=2.2)
    m.add(m.box(0, 78, 24, 3), "slab", 23, tone=2.6)
    m.add(m.box(0, 88, 5, 4, 2), "clay", 30, tone=-0.6)
    m.paint(m.box(0, 88, 3, 2, 1), "tar", -3)
    grime(m, 0.15)
    return facade(standing(m), -14, 91, 18, 10, "slab", 5.4, 4)


def submarine() -> Array:
    """A submarine lying at a pier, bow to the east."""
    m = Model(160, 64, 90, ss=3)
    m.add(m.box(0, 55, 13, 3, 2), "tar", 0.5, tone=-0.4)
    m.add(np.minimum(_hull(m, 10, 70), (66 - m.y) * 0.3 - abs(m.x)), "tar", 0, 6, 10, dome=True, tone=0.6)
    m.paint(m.box(0, 0, 3, 50), tone=1, seam=True)
    ribs(m, m.box(0, 14, 2, 22), m.y, 6, 2)
    m.add(m.box(0, -22, 9, 2, 1), "tar", 6, tone=1.5)
    m.add(m.oval(0, -21, 3.6, 10), "tar", 15, tone=2.2)
    return awash(standing(m))
