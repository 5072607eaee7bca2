"""Boats, ships and wrecks that are part of the scenery."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import paste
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
    m.add(m.oval(0, 2, 3.6), "slab", 1, tone=0.4)
    m.add(m.oval(0, 2, 1.3), "olive", 11, tone=1.4)
    return standing(m, 0.3)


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
    bow.add(bow.rod(0, -28, 24, -16, 1), "rock", 11.5, tone=-0.3, gloss=0)
    stern.add(stern.box(0, 60, 12, 8), "slab", 6, tone=0.8)
    stern.add(stern.oval(0, 61, 4.5), "slab", 9, tone=-1.5)
    return over(sunken(flat(stern), 3.8, 1.5), awash(standing(bow)))


def _airframe(heading: float, ramp: str) -> Model:
    """A twin-engined aircraft that has lost a wing tip."""
    m = Model(64, 64, heading, ss=3)
    side = abs(m.x)
    m.add(np.minimum(m.poly(0, -10, 26, -5, 26, -1, 0, 2, -26, -1, -26, -5), 16 + np.sin(m.y * 2) - m.x),
          ramp, 1, 1, 2)
    m.add(m.poly(21, 4, 29, 9, 27, 13, 18, 11), ramp, 0.5, tone=-0.5)
    m.add(m.poly(0, 15, 10, 18, 10, 21, -10, 21, -10, 18), ramp, 1)
    m.add(m.oval(0, 0, 3.8, 22), ramp, 2, 3, 3.8, dome=True)
    m.add((1 - np.hypot((side - 10) / 2.4, (m.y + 8) / 6)) * 2.4, ramp, 2, 2, 2.4, dome=True, tone=-1)
    m.paint(np.maximum(m.box(0, -14, 2, 2), m.box(0, 8, 5, 1)), tone=-3)
    return m


def lost_plane() -> Array:
    """An aircraft on the bottom of a lagoon."""
    return sunken(_airframe(-50, "steel").render(), 3.9, 0.8)


def crashed_plane() -> Array:
    """A burnt aircraft at the end of the furrow that it ploughed."""
    m, earth = _airframe(40, "slab"), Model(96, 96, 40, ss=1)
    grime(m, 0.7)
    streaks = noise(96, 96, 1, 0.9)
    furrow = earth.poly(-9, -34, 9, -34, 3, 52, -3, 52) + 1.2 * streaks
    canvas = over(shadow_of(earth.oval(0, -16, 22, 20) + 2.5 * streaks > 0),
                  snap("sand", 2.6 - furrow.clip(0, 4) * 0.35 + 0.4 * streaks, furrow > 0))
    paste(canvas, m.render(outline=False), 28, 2)
    return canvas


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


def barge() -> Array:
    """A barge heaped with gravel, lying east and west."""
    m = Model(96, 32, ss=3)
    hull = m.box(-2, 0, 42, 11, 5)
    m.add(hull, "rock", 3, 0, tone=-0.4)
    m.paint(hull - 2, "tar", -1)
    for x in (-26, -3, 20):
        heap = np.minimum(m.oval(x, 0, 14, 10) + 0.4 * noise(*m.z.shape, 1, 2), hull - 2.5)
        m.add(heap, "sand", 3, 4.5, 9, tone=-0.8 + 0.3 * noise(*m.z.shape, 2, 1.5), gloss=0)
    return standing(m, 0.5)
