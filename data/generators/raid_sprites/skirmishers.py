"""Small enemy aircraft that fly in patterns. Each has its own outline and paint."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array, over
from kit.sheet import Sheets
from raid_sprites.common import HEADINGS, flame, horn, with_shadows


def skimmer(heading: float) -> Array:
    """Draw a yellow and black fighter whose wings reach forward past its gun."""
    m = Model(30, 30, heading, mirror=True)
    m.add(m.poly(0, 4, 4, 9.5, 0, 8), "gold", 1, tone=1)
    wing = m.poly(1, 1, 9.6, -9.5, 10.6, -2, 7, 4.5, 1, 7.5)
    m.add(wing, "gold", 2, 1, 1.4, tone=1.4)
    m.paint(np.minimum(wing, 1.2 - abs(abs(m.x - m.y * 0.9 - 7) - 3.2)), "gun", -1.6)
    m.add(m.rod(0, -8, 0, 0, 1), "steel", 2, 1, 1, dome=True, tone=2)
    m.add(m.oval(0, 2, 2.9, 6), "gold", 3, 2, 2.9, dome=True, tone=1.3, gloss=1)
    m.paint(m.box(0, 5, 3, 0.9), "gun", -1.6)
    m.paint(m.oval(0, 0, 1.5, 2.2), "red", 0)
    return m.render(grounded=False, lines=0.3, shade=0.2)


def moth(frame: int) -> Array:
    """Draw a copper and cream ornithopter with eye spots on its beating wings."""
    m = Model(30, 28, mirror=True)
    across, spread = m.x, (1, 0.82, 0.56, 0.82)[frame]
    shine = (0, 0.5, -0.4, -0.3)[frame]
    m.x = across / spread
    hind = np.maximum(m.oval(5.4, -5, 4, 3.8), m.rod(5, -5, 8.6, -10, 1.5))
    m.add(hind, "clay", 1, 1, 1.5, tone=0.4 + shine)
    m.paint(np.minimum(hind, m.x * 0.5 - m.y - 12), "sand", 3)
    fore = np.minimum(m.poly(0, -1, 9, -1.6, 13, 3, 12.6, 10, 0, 4.6), m.oval(4, 3, 9.6, 10))
    m.add(fore, "sand", 2.4, 1, 1.4, tone=3 + shine)
    m.paint(np.minimum(fore, 5.2 - m.x + m.y * 0.15), "clay", 0.4 + shine)
    m.paint(m.oval(9, 3.4, 2.3), "red", -1.4)
    m.lamp(m.oval(9, 3.4, 1.1), "fire", 1)
    m.x = across
    m.add(horn(m, (1, 6), (1.5, 10), (4.4, 10.6), 0.2), "gold", 2, 0.5, tone=1.6)
    m.add(m.oval(0, -2, 2.3, 7.4), "clay", 4, 2, 2.3, dome=True, tone=2.4, gloss=1)
    ribs(m, m.box(0, -5, 2.3, 4), m.y, depth=4.4)
    m.add(m.oval(0, 3.4, 2.7, 3.4), "sand", 5, 2, 2.6, dome=True, tone=3)
    m.paint(m.oval(1.6, 5.6, 1.2), "red", 0.4)
    return m.render(grounded=False, lines=0.5, shade=0.3)


def comet(heading: float) -> Array:
    """Draw a crimson rocket plane that is half engine."""
    m, jet = Model(36, 36, heading, mirror=True), Model(36, 36, heading, ss=1)
    m.add(m.poly(2, 1, 6.6, 5, 6.6, 10, 2, 6), "red", 1, 1, 1.2, tone=-0.3)
    m.add(m.box(0, -5, 4, 1, 0.6), "gun", 1, 0.6, tone=3)
    m.add(m.oval(0, -3, 2.5, 10), "red", 2, 2, 2.5, dome=True, tone=-0.6, gloss=1.4)
    m.paint(m.oval(0, -5.5, 1.2, 2.4), "gold", 2)
    m.add(m.box(0, 7.4, 3.2, 1.6), "gun", 3, 1.5, 2, dome=True, tone=0.6)
    m.add(m.box(0, 3, 3.9, 4, 2), "red", 3.4, 2.6, 3.6, dome=True, tone=-0.6, gloss=1.4)
    m.paint(m.box(0, 3.6, 3.9, 1.1), "steel", 2.8)
    return over(m.render(grounded=False, lines=0.4, shade=0.3), flame(jet.x, jet.y - 8.6, "fire", 2.6, 7, 0))


def seeder(frame: int) -> Array:
    """Draw a round-bellied bomber with a pod that throbs in its cradle."""
    m = Model(32, 32, mirror=True)
    pulse = (0, 0.6, 1, 0.5)[frame]
    m.add(m.poly(0, -8, 6, -13, 6, -10, 0, -5), "fire", 1, 1, 1, tone=0.6)
    m.add(m.poly(0, -5, 13, -3, 13, 2, 0, 5), "fire", 1, 1, 1.5, tone=-0.2)
    m.add(m.box(11.4, -0.5, 1.9, 5, 1.6), "gun", 2.5, 1.6, 1.9, dome=True, tone=2.6)
    m.paint(m.box(11.4, 2, 2, 0.9), "red", 0.2)
    m.lamp(m.oval(11.4, -5.4, 1.2, 1.2 + frame % 2), "fire", 1)
    m.add(m.oval(0, 9, 3.6, 4), "gun", 3, 2, 3, dome=True, tone=2.8)
    m.paint(m.oval(0, 10.6, 2.2, 1.2), "cyan", -1.6)
    m.add(m.oval(0, -0.5, 9), "fire", 3, 4.6, 7, dome=True, tone=0.5, gloss=1)
    m.paint(m.oval(0, -0.5, 5.6), "red", -2.8)
    m.lamp(m.oval(0, -0.5, 3.2 + 1.5 * pulse), "gold", 4.4 - 1.6 * pulse)
    m.add(m.rod(3.6, -4.1, 5.2, -5.7, 0.9), "gun", 8, tone=2)
    m.add(m.rod(3.6, 3.1, 5.2, 4.7, 0.9), "gun", 8, tone=2)
    return m.render(grounded=False, lines=0.5, shade=0.3)


def sheets() -> Sheets:
    """Draw each aircraft and its shadow."""
    return with_shadows({
        "skimmer": [skimmer(heading) for heading in HEADINGS],
        "moth": [moth(i) for i in range(4)],
        "comet": [comet(heading) for heading in HEADINGS],
        "seeder": [seeder(i) for i in range(4)],
    })
