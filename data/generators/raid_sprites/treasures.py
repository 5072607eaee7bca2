"""Small rewards, and the shrines that hide the great ones."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.model import Model, grime
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid, put_centred

CHEVRON = font.parse("""
^
..##..
.####.
######
##..##
""")["^"]
SHRINE_CELL = 44


def star(size: int, x: int, y: int, reach: int, ramp: str, peak: float = 7.4) -> Array:
    """Draw a four-pointed twinkle in a square cell."""
    across, down = grid(size, size)
    dx, dy = abs(np.floor(across) - x), abs(np.floor(down) - y)
    rays = (dx * dy == 0) & (dx + dy <= reach) | (dx * dy == 1) & (reach > 3)
    return snap(ramp, peak - 2.4 * (dx + dy) / max(reach, 1), rays)


def chip(frame: int) -> Array:
    """Draw a small power cell. A gleam crosses it in frames 1 to 3."""
    m = Model(16, 16)
    m.add(m.box(0, 0, 6, 2, 1), "steel", 1, tone=2)
    body = m.box(0, 0, 4.9, 4.9, 3.6)
    m.add(body, "lime", 2, 1.6, 3, dome=True, tone=-0.4, gloss=0.6)
    if frame:
        m.paint(np.minimum(body, 1.8 - abs(m.x + m.y - (frame - 2) * 4)), tone=2)
    sprite = m.render(grounded=False, lines=0.5, shade=0)
    put_centred(sprite, snap("lime", np.ones(CHEVRON.shape), CHEVRON), 8, 9)
    put_centred(sprite, snap("steel", np.full(CHEVRON.shape, 7), CHEVRON), 8, 8)
    return sprite


def relic(frame: int) -> Array:
    """Draw a cut emerald between gold caps, inside a jewelled ring. Eight frames turn it by two facets."""
    m = Model(26, 26)
    half = np.minimum(6, (11 - abs(m.y)) * 1.1).clip(0.01)
    longitude = np.arcsin((m.x / half).clip(-1, 1))
    turn = frame * np.pi / 12
    facet = np.floor((longitude - turn) * 3 / np.pi)
    facing = (facet + 0.5) * np.pi / 3 + turn
    light = 2.2 * np.cos(facing + 0.9) - 1.3 + 1.3 * (m.y < -3.6) - 0.9 * (m.y > 3.6) + 1.1 * (facet % 2)
    ring = 1.1 - abs(np.hypot(m.x, (m.y - 0.5) * 2.6) - 8.6) * 0.62
    m.add(ring, "gold", 1, 0.5, tone=0)
    body = np.minimum(half - abs(m.x), 10.4 - abs(m.y))
    m.add(body, "lime", 3, 0, tone=1.3 * light - 1.1, gloss=0)
    m.paint(np.minimum(body, abs(m.y) - 7.4), "gold", light + 0.6)
    m.add(np.minimum(ring, m.y - 0.5), "gold", 4, 0.5, tone=1.6 - m.x * 0.08)
    for i in range(3):
        a = (i + frame / 8) * np.pi / 3
        m.paint(m.oval(-9 * np.cos(a), 0.5 + 3.5 * np.sin(a), 1), "red", 0.4)
    sprite = m.render(grounded=False, lines=0.5, shade=0)
    x, y = (-4, -5) if frame < 4 else (4, -2)
    return over(sprite, star(26, x, y, (1, 4, 2, 0)[frame % 4], "gold", 8.4))


def shrine() -> Model:
    """Model a stepped pyramid of gold and jade with a gem at its top."""
    m = Model(SHRINE_CELL, SHRINE_CELL)
    m.x, m.y = abs(m.x), abs(m.y)
    m.add(m.box(0, 0, 11.6, 11.6, 1), "sand", 0.5, 1.4, 1.4, tone=0.6)
    grime(m, 0.3)
    m.add(m.box(0, 0, 9.4, 9.4), "circuit", 2.2, 1.4, 1.2, tone=2.4, gloss=1)
    m.add(m.box(0, 0, 6.6, 6.6), "gold", 4, 1.4, 1.4, tone=0.8, gloss=1)
    out = np.maximum(m.x, m.y)
    stairs = np.minimum(2 - np.minimum(m.x, m.y), np.minimum(12.6 - out, out - 6))
    m.add(stairs, "gold", 8 - out * 0.45, 0.3, tone=1.4 - 2 * (out % 2 < 1))
    m.add(m.oval(9, 9, 2.4), "gold", 4, 2, 2.4, dome=True, tone=1, gloss=1.4)
    m.paint(m.poly(0, -6, 6, 0, 0, 6, -6, 0), "circuit", -2)
    m.add(m.poly(0, -4.8, 4.8, 0, 0, 4.8, -4.8, 0), "lime", 6, 3, 3.4, tone=1, gloss=1.6)
    return m


def sheets() -> Sheets:
    """Draw the rewards, the shrine and the hint of where it is buried."""
    twinkle = ((0, 5), (1, 6), (3, 6.8), (4, 7.4), (2, 6.6), (1, 5.4))
    return {
        "chip": [chip(i) for i in range(4)],
        "relic": [relic(i) for i in range(8)],
        "glint": [star(10, 0, 0, reach, "gold", peak) for reach, peak in twinkle],
        "secret": [shrine().render(lines=0.6, shade=0.6)],
    }
