"""The fleet at its moorings. It has no outline, so that nobody takes it for a target."""

from __future__ import annotations

import numpy as np

from kit.model import Model, grime, ribs
from kit.palette import Array
from raid_levels.citadel.liveries import BRASS, CRIMSON, INLAY, LAMPLIGHT, LIGHT, TRIM, recolour
from raid_levels.citadel.plating import machine, patchwork, split
from raid_levels.finishes import flat

FLEET = {"slab": "snow", INLAY: CRIMSON, TRIM: BRASS, LIGHT: LAMPLIGHT}
GUN_RINGS = (-160, -96, 128)  # pixels south of the dreadnought's middle


def _dreadnought_hull(m: Model) -> None:
    """A forked bow, a waist and broad hips, in three tiers."""
    beam = np.interp(m.y, (-252, -215, -110, -96, -20, -6, 50, 74, 180, 214),
                     (15, 30, 50, 60, 64, 52, 54, 78, 78, 58))
    fork = np.maximum(m.x - 9, m.y + 200)
    hull = np.minimum(np.minimum(beam - m.x, fork), np.minimum(m.y + 252, 214 - m.y))
    for x, r, end in ((0, 15, 250), (32, 13, 243), (59, 9, 228)):
        m.add(m.box(x, end - 30, r, 30, 3), "slab", 0.5, r * 0.4, r, True, -1)
        ribs(m, m.box(x, end - 16, r, 10), m.y, 4, 1)
        m.lamp(m.box(x, end - 1, r - 3, 2), "circuit", 5)
    m.add(hull, "slab", 5, 5, 9, tone=-1.1, gloss=0.2)
    m.paint(np.minimum(hull, 7 - abs(m.y + 130 - m.x * 0.8)), INLAY, 0)
    m.paint(np.minimum(hull, 7 - abs(m.y - 196 + m.x * 0.8)), INLAY, 0)
    m.paint(np.minimum(hull, 9 - hull), INLAY, -0.2)
    m.paint(np.minimum(3.5 - abs(hull - 15), 195 - abs(m.y)), "slab", -2.6, seam=True)
    m.lamp(np.minimum(np.minimum(1 - abs(hull - 15), 185 - abs(m.y)), 2 - m.y % 6), "circuit", 1.6)
    m.add(np.minimum(hull - 21, m.y + 186), "slab", 11, 3, 4, tone=-0.7, gloss=0.2)


def dreadnought() -> Array:
    """A warship sixteen tiles long, bow to the north."""
    m, rng = Model(160, 512, mirror=True, ss=2), np.random.default_rng(4)
    _dreadnought_hull(m)
    m.tone += patchwork(320, 1024, 3, 36)
    for bay in ((33, 88, 20, 84), (14, -70, 22, 44), (0, 160, 26, 28)):
        for rect in split(bay, 20, rng):
            machine(m, rect, 14, -0.6, rng, "slab")
    m.add(m.box(0, -50, 7, 34, 2), TRIM, 15, 3, 6, True, 0.1)
    ribs(m, m.box(0, -50, 7, 30), m.y, 6, 0.9)
    for y in GUN_RINGS:
        m.add(m.oval(0, y, 22), TRIM, 14.5, 1.5, 2, tone=0.5)
        m.paint(m.oval(0, y, 18), "slab", -2, seam=True)
    m.add(m.poly(-12, -14, 12, -14, 29, 14, 29, 82, 18, 96, -18, 96), "slab", 17, 4, 5, tone=-0.3)
    ribs(m, m.box(12, 76, 8, 10), m.y, 3, 1.6)
    m.add(m.poly(-8, 8, 8, 8, 19, 26, 19, 58, -19, 58), "slab", 24, 3, 3, tone=0.1)
    m.add(m.poly(-8, 24, 8, 24, 42, 38, 42, 47, -8, 45), INLAY, 30, 2, 2, tone=0.5)
    m.lamp(np.minimum(m.rod(7, 28, 38, 41, 1.3), 3 - m.x % 4), "circuit", 2)
    m.add(m.oval(0, 39, 6), "slab", 33, 4, 6, True, 1)
    grime(m, 0.1)
    return recolour(m.render(outline=False, grounded=False, lines=0.8, shade=0.8), FLEET)


def freighter(ramp: str, seed: int) -> Array:
    """A hauler with pods along its keel, two tiles by four."""
    m, rng = Model(64, 128, ss=3), np.random.default_rng(seed)
    m.add(m.box(0, 0, 4, 52), "slab", 3, 2, 3, tone=-1.2)
    for y in range(-28, 30, 13):
        for x in (-13, 13):
            if rng.random() < 0.85:
                pod = m.box(x, y, 9, 5.6, 1)
                colour = ramp if rng.random() < 0.6 else "leaf"
                m.add(pod, colour, 3, 1, tone=rng.uniform(-1.2, -0.4), gloss=0)
                ribs(m, pod - 1, m.x, 3, 0.7)
    m.x = abs(m.x)
    m.add(m.poly(-6, -61, 6, -61, 14, -48, 14, -38, -14, -38), "slab", 4, 3, 5, tone=-0.7)
    m.lamp(m.box(0, -52, 6, 1.2), "circuit", 3)
    m.add(m.box(11, 51, 6, 10, 2), "slab", 1, 3, 6, True, -1.2)
    m.add(m.box(0, 42, 20, 9, 3), "slab", 4, 2, 3, tone=-0.7)
    ribs(m, m.box(9, 42, 6, 4), m.y, 2, 1.2)
    return recolour(flat(m), {**FLEET, "slab": "powder"})


def keel() -> Array:
    """A frigate on the slip, plated at the stern and bare ribs at the bow, three tiles by seven."""
    m = Model(96, 224, mirror=True, ss=2)
    hull = np.minimum(np.interp(m.y, (-110, -50, 30, 50, 96, 108), (2, 30, 34, 43, 43, 30)) - m.x,
                      108 - abs(m.y))
    arch = 12 - (m.x / 15) ** 2
    m.add(np.minimum(hull, 1 - abs(m.x % 16 - 14)), "slab", 2, 0, tone=-2)
    m.add(np.minimum(hull, 1.6 - abs(m.y % 12 - 6)), "clay", arch, 0.6, tone=-0.4)
    m.add(np.minimum(hull, np.maximum(2.5 - hull, 3 - m.x)), "slab", arch + 1, tone=-0.6)
    done = m.y - 24 * (m.x // 11 * 2 % 3) + 12
    m.add(np.minimum(hull, done), "slab", arch + 2, tone=-0.8 + patchwork(192, 448, 5, 30), gloss=0)
    m.paint(np.minimum(hull, 5 - abs(m.y - 96 + m.x * 0.8)), INLAY, 0)
    m.add(m.box(0, 58, 10, 20, 4), "slab", 17, 2, 3, tone=-0.1)
    ribs(m, m.box(0, 62, 6, 10), m.y, 3, 1.4)
    return recolour(flat(m), FLEET)


def clamp(side: int, reach: int) -> Array:
    """A jointed docking arm, three tiles by two, that grips reach pixels east (side 1) or west (-1)."""
    m = Model(96, 64, ss=3)
    m.x = m.x * side + 16
    m.add(m.rod(-22, 10, 0, -10, 4.5), "alloy", 3, 2, 3, tone=0.9)
    m.add(m.rod(-18, 18, 8, -5, 1.3), "alloy", 2, 1, 1.3, True, 1.6)
    m.add(m.rod(0, -10, reach + 13, 0, 3.2), "alloy", 3, 2, 2, tone=1.1)
    for x, y, r in ((-22, 11, 8.5), (0, -10, 6)):
        m.add(m.oval(x, y, r), "alloy", 6, 1.5, 2, tone=1.2)
        m.paint(m.oval(x, y, r - 3.5), tone=-2, seam=True)
    m.add(m.box(reach + 13, 0, 4, 11, 1), "dune", 6, tone=-1.5 - 1.6 * ((m.x + m.y) % 6 < 3))
    return m.render(outline=False, lines=0.6)
