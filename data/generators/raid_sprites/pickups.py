"""Things to collect."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.model import Model
from kit.palette import Array
from kit.sheet import Sheets, put_centred

CHEVRON = font.parse("""
^
...##...
..####..
.######.
########
###..###
##....##
#......#
""")["^"]


def capsule(ramp: str, ink: Array, frame: int) -> Array:
    """Draw a finned capsule with a label. A gleam crosses it in frames 1 to 3."""
    half = 7.5 if ink.shape[1] <= 8 else ink.shape[1] / 2 + 4.5
    m = Model(2 * int(half + 6), 20)
    across, m.x = m.x, abs(m.x)
    m.add(m.poly(0, -6, half + 0.5, -5, half + 4, 0, half + 0.5, 5, 0, 6), "steel", 1, 2, 2.5, tone=1.8)
    m.lamp(m.oval(half + 1.6, 0, 1.3), ramp, (3, 1.4, 1, 1.4)[frame])
    body = m.box(0, 0, half, 7.6, 7.4)
    m.add(body, ramp, 3, 4, 7, dome=True, tone=0.3, gloss=1.5)
    if frame:
        m.paint(np.minimum(body, 2.4 - abs(across + m.y - (frame - 2) * half * 0.8)), tone=2)
    sprite = m.render(grounded=False, shade=0.5)
    put_centred(sprite, font.plain(ink, "steel", 7, 6.6), sprite.shape[1] // 2, 10)
    return sprite


def weapon(letter: str) -> Array:
    """Draw a dark diamond in a cyan rim, with the weapon's initial."""
    m = Model(26, 26, mirror=True)
    gem = np.minimum(m.poly(0, -13, 13, 0, 0, 13, -13, 0), m.box(0, 0, 11, 11))
    m.add(gem, "cyan", 1, 1.6, 1.6, tone=1.2, gloss=1.5)
    m.paint(gem - 2.4, "blue", -2 - m.y * 0.12)
    m.lamp(np.maximum(m.oval(10, 0, 1.5), np.minimum(1.2 - m.x, abs(m.y) - 9)), "cyan", 0.6)
    sprite = m.render(grounded=False, shade=0)
    put_centred(sprite, font.plain(font.bold(letter), "steel", 7, 6.6), 13, 14)
    return sprite


def emblem(frame: int) -> Array:
    """Draw a heater shield, quartered in green. A gleam crosses it in frames 1 to 3."""
    m = Model(22, 24)
    across, m.x = m.x, abs(m.x)
    shape = np.minimum(np.minimum(m.oval(-6, -3, 14.5), 8.3 - m.x), m.y + 10.4 - m.x * 0.3)
    m.add(shape, "steel", 1, 1.6, 1.6, tone=2.2, gloss=1)
    m.add(shape - 2, "lime", 2.6, 1.2, 4, dome=True, tone=-0.1 - 1.2 * (across * (m.y + 1) < 0))
    m.paint(np.minimum(shape - 2, 1 - np.minimum(m.x, abs(m.y + 1))), "steel", 2.8)
    if frame:
        m.paint(2.4 - abs(across + m.y - (frame - 2) * 7 + 1), tone=2.2)
    return m.render(grounded=False, lines=0.6, shade=0)


def medal(frame: int) -> Array:
    """Draw a gold coin stamped with a star. Eight frames make half a turn."""
    m = Model(18, 18)
    turn = frame * np.pi / 8
    squeeze, thickness = max(abs(np.cos(turn)), 0.15), 1.2 * np.sin(turn) * np.sign(np.cos(turn))
    across = m.x
    m.add(m.box(0, 0, 6.4 * squeeze + abs(thickness), 6.4, 6.4 * squeeze), "gold", 1, 0.3, tone=-0.6)
    m.x = (across + thickness) / squeeze
    m.add(m.oval(0, 0, 6.4), "gold", 2, 0.7, 1, tone=1.4)
    m.paint(m.oval(0, 0, 5.1), tone=-2.4)
    spoke = abs((np.arctan2(m.x, -m.y) + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    r = np.hypot(m.x, m.y)
    m.paint(5.6 - r * np.cos(spoke) - 2.6 * r * np.sin(spoke), "gold", 2.4 - (m.x + m.y) * 0.15)
    m.tone += 0.6 * np.sin(2 * turn)
    return m.render(grounded=False, lines=0.3, shade=0)


def sheets() -> Sheets:
    """Draw every pickup."""
    return {
        "pickup_power": [capsule("lime", CHEVRON, i) for i in range(4)],
        "pickup_bomb": [capsule("gold", font.bold("B"), i) for i in range(4)],
        "pickup_life": [capsule("blue", font.line("1UP", font.small), i) for i in range(4)],
        "pickup_weapon": [weapon(letter) for letter in "PLS"],
        "pickup_shield": [emblem(i) for i in range(4)],
        "medal": [medal(i) for i in range(8)],
    }
