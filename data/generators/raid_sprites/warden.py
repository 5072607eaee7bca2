"""The Warden: a white and gold sun disc with one great eye."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.sheet import Sheets
from raid_sprites.armour import Core, hulk, hull_sheets, part
from raid_sprites.common import rough, silhouette, spokes


def add_disc(m: Model) -> None:
    """Add the rays, the ring of plates and the face."""
    r = np.hypot(m.x, m.y)
    major, minor = spokes(m, 8), spokes(m, 8, 0.5)
    m.add((53 - r) * 0.5 - minor, "gold", 1, 3, 4, tone=0.3, gloss=1)
    m.add(45 - r, "gold", 4, 2, 2, dome=True, tone=0.2, gloss=1)
    m.paint(42.5 - r, "gun", -2, seam=True)
    m.lamp(np.minimum(42 - r, 1.5 - minor), "violet", 1.5)
    petal = np.minimum(minor - 2.4, (57 - r) * 0.62 - major * 0.78)
    m.add(petal, "gold", 6, 1.4, 1.4, tone=0.6)
    m.add(petal - 1.4, "steel", 7.4, 3, 9, tone=2.1, gloss=1)
    gem = 2.8 - major - abs(r - 42) * 0.5
    m.paint(gem + 1, "gold", -1)
    m.lamp(gem, "violet", 4.5)
    m.add(35 - r, "gold", 11, 2, 2, dome=True, tone=0.4, gloss=1.4)
    ribs(m, 1 - abs(r - 32.5), np.arctan2(m.x, m.y) * 32 / np.pi + 0.5, 2, 1.5)
    m.add(30.5 - r, "steel", 12.5, 3.5, 12, dome=True, tone=2, gloss=1)
    m.paint(np.minimum(30 - r, (31 - r) * 0.17 - spokes(m, 16)), "gold", -0.2)


def add_eye(m: Model, core: Core) -> None:
    """Add the eye: lidded, staring, or burning."""
    r = np.hypot(m.x, m.y)
    almond = 33 - np.hypot(m.x, abs(m.y) + 17)
    m.add(almond + 3, "gold", 17, 2, 2, dome=True, tone=-1.4 if core == "bare" else 0.6, gloss=1.4)
    m.paint(almond + 0.4, "gun", -3.2)
    if core == "shut":
        for inset, z in ((0.6, 19), (5.5, 21)):
            m.add(np.minimum(almond - inset, abs(m.y) - 1.4), "steel", z, 2.4, 5, dome=True, tone=1.7,
                  gloss=1.4)
        m.paint(np.minimum(almond, 3.4 - abs(m.y)), "gold", 0.6)
        m.paint(np.minimum(almond, 1.4 - abs(m.y)), "gun", -3.4)
        m.lamp(m.oval(0, 0, 15, 1.1), "lime", 2.2)
        return
    ramp = "lime" if core == "open" else "fire"
    if core == "bare":
        m.lamp(np.minimum(almond - 1, 0.35 - abs(rough(m, 71))), "red", 1.6)
    else:
        m.paint(almond - 1.6, "lime", -2.9)
    fibres = 0.45 * np.cos(np.arctan2(m.x, m.y) * 18)
    m.add(13.5 - r, ramp, 19.5, 0, tone=3.8 - r * 0.3 + fibres - 1.2 * (r > 12))
    m.lit |= r < 13.5
    m.paint(m.oval(0, 0, 2.8, 9.5), "gun" if core == "open" else "fire", -4 if core == "open" else 3)


def add_satellite(m: Model) -> None:
    """Add a gun pod: a small eye between white shells."""
    r = np.hypot(m.x, m.y)
    m.add((17 - r) * 0.6 - spokes(m, 3, 0.5), "gold", 1, 2, 3, tone=0.7)
    m.add(m.box(0, 10, 2.4, 5), "steel", 3, 2, 2.4, dome=True, tone=1)
    m.add(m.box(0, 13.6, 3.4, 1.4), "gold", 5, 1, 1, tone=0.6)
    m.add(10.5 - r, "gun", 4, 1, tone=-1)
    m.add(np.minimum(12 - r, spokes(m, 3, 0.5) - 1.2), "steel", 5, 3, 5, dome=True, tone=2.1, gloss=1)
    m.add(7 - r, "gold", 8, 1.5, 1.5, dome=True, tone=0.5, gloss=1)
    m.paint(5 - r, "gun", -3)
    m.lamp(4 - r, "red", 4.5)


def sheets() -> Sheets:
    """Draw the disc, a satellite and the wreck."""
    satellite = part(add_satellite, 32, 32, 72)
    return hull_sheets("warden", 116, 116, add_disc, add_eye, lambda m: m.oval(0, 0, 34)) | {
        "warden_satellite": satellite,
        "warden_satellite_shadow": [silhouette(satellite[0])],
        "warden_wreck": [hulk(add_disc, 0.88, 48, 44, 74)],
    }
