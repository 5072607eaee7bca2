"""The instruments: plates, start lights, speedometer, places and the minimap's dots."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.fields import grow
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, blank, grid, put, put_centred
from rally_sprites.liveries import LIVERIES

PLATES = {"place": (64, 48), "time": (112, 48), "map": (96, 72), "clock": (80, 40), "results": (336, 200)}
BANNERS = {"small": 24, "large": 30, "double": 48}  # their heights
BANNER_PIECE = 32
WIDER = [0, 1, 2, 2, 3, 3, 4, 5]  # the columns of a bold glyph, stretched
DIAL_STEPS, DIAL_SWEEP = 30, 210
BOTTLE_FULL = 8
UNIT_GLYPHS = font.parse("""
K   M     /   H
#.# #...# ..# #.#
#.# ##.## ..# #.#
##. #.#.# .#. ###
#.# #...# #.. #.#
#.# #...# #.. #.#
""")


def frame(w: int, h: int) -> Array:
    """Draw a bevelled steel rim, four pixels wide with its outline, that fills its cell."""
    m = Model(w, h)
    m.add(1.5 - abs(m.box(0, 0, w / 2 - 1, h / 2 - 1, 5) - 1.5), "steel", 1, 1.5, 1.5, dome=True,
          tone=0.5, gloss=1)
    return m.render(grounded=False, shade=0)


def plate(w: int, h: int) -> Array:
    """Draw a framed face of dark glass, which the rim shades at the top and left."""
    m = Model(w, h, ss=1)
    inside = m.box(0, 0, w / 2 - 2, h / 2 - 2, 4) > 0
    lit = m.box(1, 1, w / 2 - 6, h / 2 - 6, 1) > 0
    return over(snap("alloy", 1.0 * lit, inside), frame(w, h))


def banner(h: int) -> list[Array]:
    """Cut a plate into a left end, a middle that repeats, and a right end."""
    return np.hsplit(plate(3 * BANNER_PIECE, h), 3)


def start_lights(lit: int, ramp: str) -> Array:
    """Draw three hooded lamps, of which the first few are lit."""
    m = Model(96, 32)
    for i, x in enumerate((-27, 0, 27)):
        lens = m.oval(x, 0, 9)
        m.add(lens + 2, "steel", 1, 1.5, 1.5, dome=True, tone=-0.6, gloss=1)
        m.add(lens, "gun", 2.6, 2.5, 9, dome=True, tone=-2.4, gloss=1.3)
        if i < lit:
            m.lit |= lens > 0
            m.paint(lens, ramp, 0.7 - (np.hypot(m.x - x + 1, m.y + 1) / 6.2) ** 2 + 1.2 * (ramp == "lime"))
            m.paint(m.oval(x - 3, -3.5, 2.6, 1.8), ramp, 3)
    return over(plate(96, 32), m.render(grounded=False, lines=0.6, shade=0))


def dial(step: int) -> Array:
    """Draw the speedometer. The needle stays clear of the lower middle, where the speed is printed."""
    m = Model(64, 64)
    r, angle = np.hypot(m.x, m.y), np.degrees(np.arctan2(m.x, -m.y)) + DIAL_SWEEP / 2
    speed = DIAL_SWEEP * step / (DIAL_STEPS - 1)
    m.add(30 - r, "alloy", 1, 0, tone=-3)
    m.add(1.8 - abs(r - 29.2), "steel", 1.5, 1.8, 1.8, dome=True, tone=0.7, gloss=1.4)
    cells = (abs(r - 23.4) < 2.3) & (angle > 0) & (angle < DIAL_SWEEP) & (abs(angle % 15 - 7.5) < 5.8)
    for ramp, start in (("lime", 0), ("gold", 105), ("red", 165)):
        m.paint(cells & (angle > start), ramp, -2.6 if ramp == "gold" else -2.4)
        m.paint(cells & (angle > start) & (angle < speed), ramp, 0.4 if ramp == "red" else 1)
    ticks = abs((angle + 15) % 30 - 15) < 2.2
    m.paint((abs(r - 18) < 1.3) & (angle > -5) & (angle < DIAL_SWEEP + 5) & ticks, "steel", 1.6)
    hand = Model(64, 64, speed - DIAL_SWEEP / 2)
    hand.add(hand.poly(-0.6, -22, 0.6, -22, 1.7, 3, -1.7, 3), "fire", 2, 0.3, tone=0.4)
    hand.add(3.4 - r, "steel", 3, 2, 3.4, dome=True, gloss=1.4)
    face = over(m.render(grounded=False, lines=0.4, shade=0), hand.render(grounded=False, lines=0.4, shade=0))
    ink = font.line("KM/H", UNIT_GLYPHS.__getitem__)
    put(face, snap("steel", np.full(ink.shape, 4.0), ink), 24, 51)
    return face


def slant(ink: Array, run: int) -> Array:
    """Lean a mask to the right, by a pixel in every run rows."""
    lean = (len(ink) - 1) // run
    return np.array([np.pad(row, (lean - y // run, y // run)) for y, row in enumerate(ink)])


def place(number: int) -> Array:
    """Draw a big numeral and its small suffix."""
    ramp, tone = {1: ("gold", 0), 2: ("steel", 0.6), 3: ("clay", 0.4)}.get(number, ("blue", 0.5))
    suffix = {1: "ST", 2: "ND", 3: "RD"}.get(number, "TH")
    out = blank(52, 36)
    put_centred(out, font.chrome(slant(font.large(str(number), (4, 4), (7, 6)), 5), ramp, tone, 2), 15, 18)
    letters = font.line(suffix, lambda char: font.bold(char).repeat((2, 1, 1, 2, 1, 1, 2), 0)[:, WIDER])
    put(out, font.plain(slant(letters, 5), ramp, 6.8, 4.6 + tone), 26 if number == 1 else 30, 2)
    return out


def no_place() -> Array:
    """Draw the dashes that stand for a place not yet known."""
    out = blank(52, 36)
    for x in (16, 35):
        put_centred(out, font.chrome(slant(np.ones((6, 13), bool), 5), "steel", -0.6, 2), x, 18)
    return out


def disc(size: int, radius: float, ramp: str, value: float) -> Array:
    """Draw a flat dot."""
    r = np.hypot(*grid(size, size))
    return snap(ramp, r * 0 + value, r < radius)


def map_car(livery: str) -> Array:
    """Draw a bead in a car's colour."""
    x, y = grid(6, 6)
    paint = LIVERIES[livery]
    core = np.hypot(x, y) < 2
    return over(disc(6, 3.1, "steel", 7 if livery == "black" else 0),
                snap(paint.body, 4.3 + paint.coat - 0.35 * (x + y) - (livery == "black"), core))


def rating(lit: bool) -> Array:
    """Draw one cell of a bar."""
    ink = np.pad(slant(np.ones((4, 7), bool), 2), 1)
    value = np.array([0, 6, 5, 4, 3, 0] if lit else [0, 2, 2, 2, 2, 0])[:, None] + np.zeros(ink.shape)
    return over(snap("gun", value * 0, grow(ink)), snap("gold" if lit else "steel", value, ink))


def bottle(level: int) -> Array:
    """Draw a gas bottle that fills from its foot, and lights up once it is full."""
    is_full = level == BOTTLE_FULL
    m = Model(12, 18)
    body = m.box(0, 2, 4.2, 6, 3)
    m.add(m.box(0, -5.8, 2, 2, 0.5), "gold" if is_full else "steel", 2, 1, 1, tone=0.6 if is_full else -1)
    m.add(body, "alloy", 2, 2.5, 4, dome=True, tone=-1.6, gloss=0.6)
    m.paint((body > 0) & (m.y > 8 - 12 * level / BOTTLE_FULL), "cyan" if is_full else "blue",
            0.8 if is_full else -0.6)
    return m.render(grounded=False, lines=0.5, shade=0)


def sheets() -> Sheets:
    """Draw every instrument."""
    y, x = np.mgrid[:6, :6]
    return {f"plate_{name}": [plate(*size)] for name, size in PLATES.items()} | {
        "start_lights": [start_lights(lit, "red") for lit in range(4)] + [start_lights(3, "lime")],
        "dial": [dial(step) for step in range(DIAL_STEPS)],
        "place": [place(number) for number in range(1, 7)] + [no_place()],
        "bottle": [bottle(level) for level in range(BOTTLE_FULL + 1)],
        "map_road": [disc(4, 1.7, "steel", 5)],
        "map_gate": [over(disc(12, 6, "gun", 0), disc(12, 5, "fire", 5.6), disc(12, 3.2, "red", 3))],
        "map_finish": [snap("steel", 7.0 * ((x // 2 + y // 2) % 2 == 0))],
        "map_car": [map_car(livery) for livery in LIVERIES],
        "rating": [rating(False), rating(True)],
    } | {f"banner_{name}": banner(h) for name, h in BANNERS.items()}
