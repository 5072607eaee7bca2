"""Medals, and the small pictures in the career's lists: cups, upgrades and ratings."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.model import Model
from kit.palette import Array, snap
from kit.sheet import Sheets

METALS = (("steel", -2.2), ("clay", 0.2), ("steel", 1.6), ("gold", 0.8))  # none, bronze, silver, gold


def finish(m: Model) -> Array:
    """Render with little shading, which at this size would only be noise."""
    return m.render(grounded=False, lines=0.4, shade=0.2)


def star(m: Model, y: float, radius: float) -> Array:
    """A star of five points."""
    turns = np.arange(5) * 2 * np.pi / 5
    corners = ((0, radius), (1.9, radius * 0.38), (-1.9, radius * 0.38))
    points = [m.poly(*(v for off, r in corners for v in (np.sin(a + off) * r, y - np.cos(a + off) * r)))
              for a in turns]
    return np.max([*points, m.oval(0, y, radius * 0.38)], 0)


def medal(metal: int) -> Array:
    """Draw a medal on its ribbon. One that is not yet won is dull."""
    ramp, tone = METALS[metal]
    m = Model(32, 44)
    for side, cloth in ((-1, "blue"), (1, "red")):
        m.add(m.poly(13 * side, -21, 4 * side, -21, -4 * side, -2, 4 * side, -2), cloth if metal else ramp,
              1.5 + side * 0.5, 0.2, tone=0 if metal else tone - 0.6)
        m.paint(m.rod(8.5 * side, -22, 0, -2, 1), "steel", 2.6 if metal else tone)
    disc = m.oval(0, 7, 13)
    m.add(disc, ramp, 3, 1.5, 2, dome=True, tone=tone + 0.3, gloss=1.2 * (metal > 0))
    m.paint(disc - 2.6, tone=-1.2)
    m.add(star(m, 7.4, 9), ramp, 4.6, 1.4, 3, tone=tone + 0.6, gloss=1.2 * (metal > 0))
    return finish(m)


def small_medal(metal: int) -> Array:
    """Draw a medal for a list, or the empty place of one."""
    ramp, tone = METALS[metal]
    m = Model(16, 16)
    if not metal:
        m.add(0.6 - abs(m.oval(0, 0, 3.6)), ramp, 1, 0, tone=tone + 0.4)
        return finish(m)
    for side, cloth in ((-1, "blue"), (1, "red")):
        m.add(m.rod(3 * side, -5, 0, 0, 1.3), cloth, 1, 0, tone=0.4)
    m.add(m.oval(0, 1.5, 4.4), ramp, 2, 1.5, 3, dome=True, tone=tone, gloss=1.2)
    return finish(m)


def small_cup(metal: int) -> Array:
    """Draw a cup with two handles."""
    ramp, tone = METALS[metal]
    m = Model(16, 16, mirror=True)
    m.add(0.6 - abs(m.oval(4.4, -3, 2, 2.2)), ramp, 1, 0, tone=tone)
    m.add(np.maximum(m.box(0, 2.5, 1, 3), m.box(0, 5, 4, 1)), ramp, 1, 0.3, tone=tone - 0.3)
    m.add(np.minimum(m.oval(0, -5, 4.4, 7), m.y + 6), ramp, 2, 1.5, 3, dome=True, tone=tone + 0.3,
          gloss=1.2 * (metal > 0))
    return finish(m)


def cog(m: Model, x: float, y: float, radius: float, teeth: int, ramp: str) -> None:
    """Add a toothed wheel."""
    out, angle = np.hypot(m.x - x, m.y - y), np.arctan2(m.y - y, m.x - x)
    rim = radius + 0.17 * radius * np.sign(np.cos(angle * teeth))
    m.add(np.minimum(rim - out, out - radius * 0.3), ramp, 1, 0.5, tone=1.2)


def long_gears(m: Model) -> None:
    """One large cog."""
    cog(m, 0, 0, 5.2, 8, "steel")


def short_gears(m: Model) -> None:
    """Two small ones."""
    cog(m, -3, -2, 3.2, 6, "gold")
    cog(m, 3.5, 2.5, 2.7, 6, "fire")


def tyre(m: Model, hub: str) -> None:
    """Add a wheel from the side."""
    m.add(m.oval(0, 0, 5.6), "gun", 2, 1, 2, dome=True, tone=-0.4, gloss=1)
    m.paint(m.oval(0, 0, 3), hub, 1)
    m.paint(m.oval(0, 0, 1.2), "gun", -3)


def slicks(m: Model) -> None:
    """A smooth tyre."""
    tyre(m, "red")


def studs(m: Model) -> None:
    """A tyre that bristles."""
    tyre(m, "blue")
    for angle in np.arange(8) * np.pi / 4 + np.pi / 8:
        m.add(m.oval(5.5 * np.cos(angle), 5.5 * np.sin(angle), 1), "steel", 4, 0, tone=3)


def big_bottle(m: Model) -> None:
    """A gas bottle."""
    m.add(m.rod(0, 0, 5, -4.5, 1.3), "steel", 1, 0.5, tone=2)
    m.add(m.rod(-3.5, 3, 0.8, -0.8, 3.2), "blue", 2, 2, 3, dome=True, tone=0.3, gloss=1.2)
    m.paint(m.rod(-4, -1.6, 1, 4, 1), "gold", 1.5)


def bull_bar(m: Model) -> None:
    """Steel tubes round a pair of lamps."""
    tubes = np.maximum(0.9 - abs(m.box(0, 0, 6, 4, 2)), m.box(0, 0, 0.9, 4))
    m.add(tubes, "steel", 2, 0.8, 1, dome=True, tone=1.4)
    for side in (-1, 1):
        m.add(m.oval(3 * side, 0, 1.6), "gold", 1, 0, tone=2)


def lock(m: Model) -> None:
    """A padlock."""
    m.add(0.9 - abs(m.box(0, -1, 3, 4.5, 3)), "steel", 1, 0.5, tone=1)
    m.add(m.box(0, 2.5, 5, 3.5, 1), "gold", 2, 0.6, tone=-0.4)
    m.paint(m.box(0, 2.5, 1, 1.5), "gun", -3)


def reversed_arrow(m: Model) -> None:
    """An arrow that turns back on itself."""
    bend = np.minimum(1 - abs(m.box(-3, 1, 8, 3, 3)), m.x + 3)
    m.add(np.maximum(bend, m.poly(-7, -2, -2, -6, -2, 2)), "cyan", 1, 0, tone=1)


def icon(build: Callable[[Model], None]) -> Array:
    """Draw one in its cell."""
    m = Model(16, 16)
    build(m)
    return finish(m)


def pip(ramp: str, value: float) -> Array:
    """Draw one step of a rating."""
    return snap(ramp, value + np.linspace(1, -1, 6)[:, None] + np.zeros((6, 4)))


def sheets() -> Sheets:
    """Draw the icons in the order of enum rally_icon."""
    metals = range(len(METALS))
    things = (long_gears, short_gears, slicks, studs, big_bottle, bull_bar, lock, reversed_arrow)
    return {
        "medal": [medal(metal) for metal in metals],
        "icon": [*map(small_medal, metals), *map(small_cup, metals), *map(icon, things)],
        "pip": [pip("steel", 1.6), pip("gold", 4.6), pip("lime", 5), pip("red", 3.4)],
    }
