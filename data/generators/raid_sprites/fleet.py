"""The Shrike and the Bastion: the ships that a player can fly instead of the Kestrel."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array
from kit.sheet import Sheets
from raid_sprites.common import with_shadows
from raid_sprites.player import BANKS, NOZZLE_X, lean, with_core


def shrike(bank: float = 0, scale: float = 1, livery: str = "blue") -> Array:
    """Draw a slim racer with forward-swept wings."""
    m = Model(int(40 * scale), int(40 * scale), scale=scale)
    across = m.x
    m.x = lean(across, bank, 0)
    wing = m.poly(2, 3, 9.8, -4, 9.8, 1.5, 4, 10.5, 2, 10.5)
    m.add(wing, "steel", 3 - m.x * 0.1, 1.2, 1.6, tone=2.5)
    m.paint(m.x - 6.2 - m.y * 0.2, livery, 0.5)
    m.add(m.poly(9.4, -10, 10.3, -4, 10.2, 2, 8.4, 0, 8.4, -4), "steel", 3.4, 0.8, 1, tone=2.6)
    m.paint(m.box(9.5, -8, 2, 2), "red", 1)
    m.add(m.poly(1, -10, 5, -6, 5, -4.6, 1, -5), livery, 2, 1, 1.2, tone=0.8)
    m.add(m.poly(4, 9, 8, 13, 8, 16, 4, 13), livery, 3, 1, 1.2, tone=0.6)
    m.x = lean(across, bank, 0.4)
    m.add(m.box(NOZZLE_X, 13, 1.8, 2.1, 0.6), "gun", 3.5, 1.8, 1.8, dome=True, tone=1.2)
    m.add(m.oval(3.7, 8.5, 2.1, 4.8), "steel", 4.4, 2, 2.1, dome=True, tone=2.3, gloss=1)
    m.paint(m.box(3.7, 10.5, 2, 0.55), "gold", 0.8)
    m.x = lean(across, bank, 0.8)
    m.add(m.poly(0, -18, 2.2, -8, 3, 1, 1.2, 12, -1.2, 12, -3, 1, -2.2, -8), "steel", 4.6, 2.8, 2.8,
          dome=True, tone=2.4, gloss=1)
    m.paint(np.maximum(m.box(0, -10, 1, 3), m.box(0, 8, 1, 3)), livery, 0.4)
    m.add(m.oval(0, -0.5, 2, 4.6), "gold", 7.2, 2, 2, dome=True, gloss=1.6)
    if scale > 1:
        for panel in (m.box(0, -14, 2, 1), m.poly(4, 4, 6, 2, 6, 5, 4, 7)):
            m.paint(panel, tone=-0.3, seam=True)
        ribs(m, m.box(3.7, 8, 1, 1.5), m.y, 1, 2.5)
        ribs(m, m.box(NOZZLE_X, 14, 2, 1), m.x, 1, 1.5)
        m.paint(m.box(0, 1.75, 2, 0.25), "gun", -1)
    m.tone -= bank * across * 0.09
    return m.render(grounded=False, lines=min(0.5 * scale, 1), shade=0.4 * scale)


def bastion(bank: float = 0, scale: float = 1, livery: str = "blue") -> Array:
    """Draw a broad armoured gunship with a cannon in each of its two booms."""
    m = Model(int(44 * scale), int(44 * scale), scale=scale)
    across = m.x
    m.x = lean(across, bank, 0)
    m.add(m.poly(0, -7, 14, -5, 19, 0, 19, 8, 0, 8), "steel", 2, 1.4, 2, tone=1.8)
    m.paint(m.box(17.5, 3, 2.5, 9), livery, 0.5)
    m.paint(m.box(17.5, 4.5, 2.5, 0.6), "steel", 3)
    m.add(m.rod(17.5, -5, 17.5, -1, 1), "red", 2, 1, 1, dome=True, tone=0.8)
    m.add(m.poly(9, 11, 14, 10, 17, 15, 17, 17, 9, 16), livery, 2.5, 1, 1.4, tone=0.5)
    m.add(m.box(0, 10.5, 11, 1.5), livery, 2.5, 1, 1, tone=-0.2)
    m.x = lean(across, bank, 0.5)
    m.add(m.box(11, -13, 1.1, 4), "steel", 3, 1, 1.1, dome=True, tone=0.8)
    m.add(m.box(11, -15.5, 1.9, 1.4, 0.5), "gun", 4, 1, 1.5, dome=True, tone=1.6)
    m.add(m.poly(9.5, -12, 12.5, -12, 14.6, -8, 14.6, 6, 12.5, 16, 9.5, 16, 7.6, 6, 7.6, -8), "steel", 4, 2.6,
          2.4, tone=2.2, gloss=1)
    m.paint(m.box(11, -6.5, 3.6, 2.4), livery, 0.4, seam=True)
    m.paint(m.box(11, 8.5, 3.2, 0.55), "gold", 0.7)
    ribs(m, m.box(11, 2, 1.4, 3), m.y, 2 / scale, 3)
    m.add(m.box(NOZZLE_X, 12.5, 2.2, 2.6, 0.8), "gun", 4, 2, 2, dome=True, tone=1.2)
    m.add(m.box(NOZZLE_X, 7, 2.6, 4.4, 1.4), "steel", 5, 2, 2.4, dome=True, tone=1.8, gloss=1)
    m.x = lean(across, bank, 1)
    m.add(m.poly(-2.4, -12, 2.4, -12, 6, -5, 6, 3, 2.6, 9, -2.6, 9, -6, 3, -6, -5), "steel", 6, 3, 3.4,
          tone=2.3, gloss=1)
    m.paint(np.maximum(m.box(0, -9, 2, 3), m.box(0, 7, 1, 2)), livery, 0.4)
    m.add(m.box(0, 0, 3.8, 4.8, 2.6), livery, 9, 0.4, tone=-1)
    m.add(m.box(0, 0, 2.9, 3.9, 2.2), "gold", 9.4, 2.2, 2.8, dome=True, gloss=1.6)
    if scale > 1:
        ribs(m, m.box(NOZZLE_X, 14, 2, 1.5), m.x, 1, 1.5)
        m.paint(m.box(0, 1.25, 3, 0.25), "gun", -1)
        for x, y in ((9.3, -2.3), (12.7, -2.3), (9.3, 6.3), (12.7, 6.3), (11, 12.3), (3.8, -5.8)):
            m.paint(m.oval(x, y, 0.45), "steel", -0.5)
    m.tone -= bank * across * 0.05
    return m.render(grounded=False, lines=min(0.65 * scale, 1), shade=min(0.5 * scale, 0.8))


def sheets() -> Sheets:
    """Draw both ships in both liveries."""
    ships = {"shrike": shrike, "bastion": bastion}
    first = {name: [with_core(draw(bank)) for bank in BANKS] for name, draw in ships.items()}
    second = {f"{name}2": [with_core(draw(bank, 1, "lime")) for bank in BANKS]
              for name, draw in ships.items()}
    return with_shadows(first) | second
