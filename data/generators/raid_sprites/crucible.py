"""The Crucible: a brass furnace pot that hovers on four thrusters."""

from __future__ import annotations

import numpy as np

from kit.model import Model, grime, ribs
from kit.palette import Array, over
from kit.sheet import Sheets
from raid_sprites.common import hazard, horn, rough, with_shadows
from raid_sprites.fittings import THROB, add_lens, add_rivets, airframe, jets

POT_Y, LENS_Y = -6, 24


def add_thrusters(m: Model, frame: int) -> None:
    """Add the girders, the feed pipes and the thrusters."""
    m.add(m.box(22, POT_Y, 20, 5, 1), "gun", 2, 1, 1.5, tone=0.8)
    hazard(m, m.box(29, POT_Y, 6, 3), 6, 0.6)
    m.add(m.rod(12, 6, 28, 19, 3), "gun", 2, 2, 3, dome=True, tone=1)
    for root, bend, tip in (((16, -20), (28, -27), (36, -14)), ((40, 4), (42, 17), (31, 18))):
        m.add(horn(m, root, bend, tip, 1.4), "clay", 4, 1.6, 1.8, dome=True, tone=1.8, gloss=1.2)
    for x, y, r, half in ((40, -6, 6.4, 11), (26, 19, 5, 8)):
        m.add(m.box(x, y - half - 1, r - 1.8, 2.6, 1), "gun", 5, 2, 3, dome=True, tone=1.2)
        m.add(m.box(x, y, r, half, r - 1.5), "steel", 6, r * 0.8, r, dome=True, tone=1, gloss=1)
        m.paint(np.minimum(m.box(x, y, r, half, r - 1.5), m.y - y - half * 0.45), "red", 0.2, seam=True)
        m.paint(m.box(x, y - half * 0.62, r, 1), "gold", 0.8)
        grille = m.box(x, y - 1, r * 0.45, half * 0.36)
        m.paint(grille + 0.8, "gun", -2.6)
        m.lamp(np.minimum(grille, 1 - m.y % 2), "fire", 1.2 - 0.6 * THROB[frame])


def add_pot(m: Model, frame: int) -> None:
    """Add the riveted pot, its clamps and the metal that swirls in it."""
    r = np.hypot(m.x, m.y - POT_Y)
    m.add(25 - r, "gold", 8, 6, 9, dome=True, tone=-0.2, gloss=1.4)
    add_rivets(m, [(21.4 * np.sin(a), POT_Y + 21.4 * np.cos(a)) for a in np.radians(range(0, 181, 15))])
    for a in np.radians((60, 120, 180)):
        ends = [(d * np.sin(a), POT_Y + d * np.cos(a)) for d in (19, 24.6)]
        m.add(m.rod(*ends[0], *ends[1], 2.7), "red", 14, 1.6, 2, dome=True, tone=0.1, gloss=1)
    m.add(1.9 - abs(r - 16.6), "steel", 15.5, 1.8, 1.9, dome=True, tone=0.8, gloss=1.2)
    m.add(15 - r, "fire", 15, 0, tone=-2.6)
    whole = m.x
    m.x = np.where(np.arange(whole.shape[1]) < whole.shape[1] / 2, -whole, whole)
    angle = np.arctan2(m.x, m.y - POT_Y)
    swirl = np.sin(3 * angle + r * 0.55 - frame * np.pi / 2) * (r / 6).clip(0, 1)
    m.paint(14 - r, "fire", 3.3 - r * 0.24 + 0.9 * swirl + 0.3 * rough(m, 5))
    m.paint(np.minimum(14 - r, rough(m, 6, 1.2) + r * 0.35 - 4.9), "fire", -2.6)
    m.lit |= r < 14
    m.x = whole


def add_projector(m: Model, frame: int) -> None:
    """Add the spout that feeds the lens, and the prongs that focus it."""
    m.add(horn(m, (8, 22), (13, 29), (6.6, 35), 2.2), "steel", 9, 2, 2.4, dome=True, tone=1.8, gloss=1)
    housing = m.poly(-7, 11, 7, 11, 11.6, 19, 10, 28, -10, 28, -11.6, 19)
    m.add(housing, "red", 14, 2.4, 3, tone=-0.1, gloss=1)
    ribs(m, m.box(8, 20, 1.6, 4), m.y, depth=2.4)
    m.add(m.box(0, 12.5, 3.4, 5), "gun", 17.5, 0.5, tone=-1)
    m.lamp(m.box(0, 12, 2, 5), "fire", 2 - 0.6 * THROB[frame])
    add_lens(m, 0, LENS_Y, 4.8, 18, "red", THROB[frame])


def crucible(frame: int) -> Array:
    """Draw the craft."""
    m = airframe()
    add_thrusters(m, frame)
    grime(m, 0.1)
    add_pot(m, frame)
    add_projector(m, frame)
    return over(jets(40, -20, 4, 15, frame), m.render(grounded=False, shade=0.6),
                jets(26, 7.6, 2.4, 7, (frame + 2) % 4))


def sheets() -> Sheets:
    """Draw the craft and its shadow."""
    return with_shadows({"crucible": [crucible(i) for i in range(4)]})
