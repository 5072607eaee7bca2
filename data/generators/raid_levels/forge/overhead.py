"""Ironwork that passes over the ship. A span is as wide as the view, and lies in the upper of two rows."""

from __future__ import annotations

import numpy as np

from kit.fields import grow
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from kit.tiles import paste
from raid_levels.finishes import flat, solid
from raid_levels.forge.foundry import chain
from raid_levels.forge.heat import molten, smoulder

WIDTH = 288


def _edged(m: Model) -> Array:
    """Render with a dark edge, which lifts a thing off the ground behind it."""
    body = flat(m)
    return over(snap("alloy", np.zeros(body.shape[:2]), grow(solid(body))), body)


def _span(m: Model, period: int = 32) -> Array:
    """Repeat the middle of a model that is a tile wider than its period at each end."""
    return np.tile(_edged(m)[:, 32:32 + period], (1, WIDTH // period, 1))


def _carrying(span: Array, load: Array, *lefts: int) -> Array:
    """Put copies of a sprite on a span, their tops level with its top."""
    picture = np.zeros((2 * len(load), WIDTH, 4), np.uint8)
    paste(picture, span, 0, len(load) - 32)
    for left in lefts:
        paste(picture, load, left, len(load) - 32)
    return picture


def _girder(ramp: str, tone: float) -> Array:
    """An open Warren truss."""
    m = Model(96, 64)
    for x in range(-64, 65, 32):
        m.add(np.maximum(m.rod(x, -26, x + 16, -6, 1.4), m.rod(x, -26, x - 16, -6, 1.4)), ramp, 1, 1, 1.4,
              tone=tone - 0.7)
    for y in (-27, -6):
        m.add(m.box(0, y, 99, 2.5), ramp, 2, 1, 1.2, tone=tone)
    m.paint((m.y > -8.5) & ((m.x + m.y) % 16 < 7), "alloy", -2.4)
    return _span(m)


def _trolley(m: Model, y: float) -> None:
    m.add(m.box(0, y, 22, 13, 3), "water", 9, 2, 2, tone=1)
    m.add(m.rod(-10, y, 10, y, 6), "steel", 11, 4, 6, dome=True, tone=-0.3)
    ribs(m, m.box(0, y, 10, 6), m.x, 3)


def ladle_crane(left: int) -> Array:
    """A yellow crane with a brimming ladle, whose two tiles begin at left."""
    m = Model(64, 96, mirror=True, ss=3)
    m.add(m.oval(0, 22, 20, 22), "steel", 1, 8, 16, dome=True, tone=-1.2)
    m.paint(1.5 - abs(m.oval(0, 12, 25, 24)), "gold", -1)
    m.add(m.oval(0, 10, 22, 16), "steel", 9, 1.5, 2, tone=-0.4)
    molten(m, m.oval(0, 10, 17, 11.5), 1)
    m.add(m.rod(24, -10, 24, 16, 2.6), "gold", 11, 2, 2.6, dome=True, tone=-0.6)
    m.add(m.box(0, -11, 26, 3, 1), "gold", 12, 1, 1.5, tone=-0.6)
    chain(m, 9, -26, 9, -8, 6)
    _trolley(m, -32)
    return _carrying(_girder("gold", 0), smoulder(_edged(m), 1.5), left)


def head_crane(left: int) -> Array:
    """A yellow crane that carries a war machine's head, whose two tiles begin at left."""
    m = Model(64, 96, mirror=True, ss=3)
    chain(m, 6, -24, 16, 4, 4)
    m.add(m.poly(12, 18, 27, 8, 28, -12, 16, 4), "gold", 3, 3, 4, tone=-0.6)
    m.add(m.poly(0, -2, 11, -2, 19, 8, 17, 30, 8, 43, 0, 43), "water", 4, 1, 1, tone=1)
    m.add(m.oval(0, 19, 17, 22), "water", 4, 7, 14, dome=True, tone=1.1)
    m.add(m.box(0, 10, 2.5, 13), "gold", 11, 2, 2, tone=-0.6)
    m.paint(m.poly(4, 19, 15, 13, 14, 22, 6, 24), "alloy", -3.5)
    ribs(m, m.box(0, 34, 8, 5), m.x, 4, 3)
    _trolley(m, -32)
    return _carrying(_girder("gold", 0), _edged(m), left)


def gantry() -> Array:
    """A pale truss with a trolley near each end."""
    m = Model(64, 32, ss=3)
    _trolley(m, 0)
    return _carrying(_girder("frost", 0.4), _edged(m), 0, 224)


def pipe_bridge() -> Array:
    """A copper main and a painted one, strapped together."""
    m = Model(160, 64, ss=3)
    m.add(m.box(0, -22, 99, 7), "ochre", 2, 6, 7, dome=True, tone=-0.2, gloss=1)
    m.add(m.box(0, -8, 99, 4), "water", 2, 4, 4, dome=True, tone=1.4, gloss=1)
    for x in (-32, 32):
        m.add(m.box(x, -22, 2.5, 8.5, 1), "gold", 4, 6, 2.5, dome=True, tone=-0.6)
    m.add(m.box(0, -16, 4, 13.5, 1), "steel", 9, 1, 1.5, tone=-0.6)
    ribs(m, m.box(0, -16, 1, 11), m.y, 4, -2)
    return _span(m, 96)


def ore_belt() -> Array:
    """A raised conveyor, heaped with green ore."""
    m = Model(160, 64, ss=3)
    m.add(m.box(0, -16, 99, 9), "alloy", 1, tone=-1)
    ribs(m, m.box(0, -16, 99, 9), m.x, 4)
    for y in (-26, -6):
        m.add(m.box(0, y, 99, 2.5), "gold", 3, 1, 1.2, tone=-0.2)
    m.paint((m.y > -8.5) & ((m.x + m.y) % 16 < 7), "alloy", -2.4)
    rng = np.random.default_rng(3)
    for x in np.linspace(-42, 42, 20):
        r = rng.uniform(2.5, 5)
        m.add(m.box(x, rng.uniform(-20, -12), r, r * 0.8, 1.5), "circuit", 2, r, r, tone=2.2)
    return _span(m, 96)


def ropeway() -> Array:
    """Two cables with tubs of ore."""
    m = Model(160, 64, ss=3)
    for y in (-28, -23):
        m.add(m.box(0, y, 99, 1), "steel", 9, tone=0.6)
    m.add(m.poly(-15, -20, 15, -20, 11, -3, -11, -3), "gold", 2, 2, 3, tone=-0.8)
    ribs(m, m.box(0, -9, 10, 4), m.x, 6, 1)
    for x in range(-9, 10, 6):
        m.add(m.box(x, -18 - x % 4, 3.5, 3.5, 2), "circuit", 4, 3, 3, tone=2.2)
    m.add(m.box(0, -26, 7, 4, 2), "steel", 10, 1, 2, tone=-0.4)
    return _span(m, 96)


def mooring_chain(slope: int) -> Array:
    """A giant chain across the view, which falls to the right, or rises if slope is -1."""
    m = Model(160, 96, slope * np.degrees(np.arctan(1 / 3)), ss=3)
    pitch = np.hypot(96, 32) / 2
    m.x = (m.x + pitch / 2) % pitch - pitch / 2
    m.add(2.9 - abs(m.rod(-9, 0, 9, 0, 7.5)), "ochre", 2, 3, 2.9, dome=True, tone=-0.5, gloss=1)
    m.x = abs(m.x)
    m.add(m.rod(11, 0, 40, 0, 3.2), "ochre", 5, 3, 3.2, dome=True, tone=-0.2, gloss=1)
    length, picture = _edged(m)[:, 32:128], np.zeros((192, WIDTH, 4), np.uint8)
    for k in range(3):
        paste(picture, length, 96 * k, 32 + 32 * slope * (k - 1))
    return picture
