"""The panels, with everything that never changes baked in, and the pieces drawn on them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit import font
from kit.fields import grow, shift, sunlight
from kit.model import Model, ribs
from kit.palette import SOLID, Array, over, snap
from kit.sheet import Sheets, grid, put, put_centred, tighten
from raid_sprites.common import hazard
from raid_sprites.player import ship

HEIGHT = 360
WIDE, NARROW = 176, 96
VIEW_WIDTH, DECK, STRIP = 288, 76, 12
PLATE_ALPHA = 224
SMALL_SHIP = np.array([list(row) for row in """
....++....
....##....
....##....
...+oo+...
...#oo#...
#..####..#
#.+####+.#
#++#++#++#
#++#++#++#
#..####..#
..++..++..
..+....+..
""".split()])


class Screen(NamedTuple):
    """A sunken screen and the title on the plate above it."""

    title: str
    x: int
    y: int
    w: int
    h: int


def add_pipes(m: Model, pipes: list[tuple[int, str, int]]) -> None:
    """Run clamped pipes down a panel, each given by x, ramp and radius."""
    for x, ramp, r in pipes:
        m.add(m.box(x, 180, r, 190), ramp, 1, r, r, dome=True, tone=-1.2, gloss=1)
        for y in range(20, HEIGHT, 64):
            m.add(m.box(x, y, r + 1, 4), "gun", 2, r, r + 1, dome=True, tone=0.2, gloss=1)


def add_plate(m: Model, screen: Screen, margin: int) -> None:
    """Add a screen in its bevelled plate, with vents or hazard stripes beside the title."""
    title, x, y, w, h = screen
    cx, cy = x + w / 2, y + h / 2
    hole = m.box(cx, cy, w / 2, h / 2, 2)
    rx, ry = w / 2 + margin, h / 2 + 10.5
    chamfer = (rx + ry - margin / 2 - 1 - abs(m.x - cx) - abs(m.y - cy + 5.5)) * 0.707
    plate = np.minimum(m.box(cx, cy - 5.5, rx, ry), chamfer)
    tone = -1.9 - (m.y - cy) / h * 0.3
    m.add(np.minimum(plate, -hole), "steel", 4, 2, 2, tone=tone, gloss=1)
    m.add(hole, "blue", 4.0, 0, tone=-4.4)
    if margin > 6:
        for bolt_x in (x - 4, x + w + 4):
            for bolt_y in (y - 8, y + h - 3):
                m.add(m.oval(bolt_x, bolt_y, 1.9), "steel", 6, 1.6, 1.9, dome=True, tone=-0.4, gloss=1)
    half = min(16, (w - 7 * len(title) - 10) // 2)
    trim = m.box(x + w - 2 - half, y - 8, half, 3)
    if y < 20:
        hazard(m, trim, 8, -1)
    else:
        ribs(m, trim, m.x, 4, 2)


def panel(width: int, pipes: list[tuple[int, str, int]], screens: list[Screen]) -> Array:
    """Draw a panel with empty screens."""
    m = Model(width, HEIGHT, ss=2)
    m.x, m.y = m.x + width / 2, m.y + HEIGHT / 2
    m.add(m.box(width / 2, 180, width, 190), "gun", 1, tone=-1.5)
    m.paint(m.y % 4 < 2, tone=-1)
    add_pipes(m, pipes)
    for screen in screens:
        add_plate(m, screen, 9 if width == WIDE else 5)
    sprite = m.render(outline=False, grounded=False)
    for screen in screens:
        put(sprite, font.plain(font.line(screen.title, font.bold), "steel", 6.8, 4.6), screen.x + 2,
            screen.y - 13)
    return sprite


def logo(size: int, pen: tuple[int, int], gap: int) -> Array:
    """Set the game's name in slanted fire-coloured chrome."""
    ink = font.line("RAID", lambda char: font.trim(font.large(char, (size, size), pen)), gap)
    ink = np.pad(ink, ((0, 0), (0, len(ink) // 4)))
    slanted = np.array([np.roll(row, (len(ink) - 1 - y) // 4) for y, row in enumerate(ink)])
    return font.chrome(slanted, "fire", -0.7, size // 2)


def scope(radius: int) -> Array:
    """Draw an empty radar scope."""
    y, x = np.mgrid[-radius - 4:radius + 4, -radius - 4:radius + 4]
    r = np.hypot(x, y)
    rings = abs((r + 1) % (radius / 3) - 1) < 0.5
    ticks = (r > radius - 5) & (abs(np.sin(np.arctan2(y, x) * 12)) * r < 6)
    value = 1.3 - 0.7 * (r / radius) ** 2 - 0.45 * (y % 2)
    value = np.where(rings | ticks | (x == 0) | (y == 0), 2, value)
    bezel = 3 + sunlight(np.sqrt((6 - (r - radius - 1) ** 2).clip(0)), gloss=1)
    return over(snap("lime", value, r < radius), snap("steel", bezel, abs(r - radius - 1) < 2.4))


def wide_left() -> Array:
    """Draw the left panel of a wide screen."""
    sprite = panel(WIDE, [(171, "steel", 4), (6, "rock", 2), (11, "steel", 2)], [
        Screen("WARPWAY", 24, 19, 130, 44), Screen("PLAYER 1", 24, 88, 130, 118),
        Screen("PLAYER 2", 24, 231, 130, 118)])
    put_centred(sprite, logo(4, (7, 5), 4), 89, 41)
    return sprite


def wide_right() -> Array:
    """Draw the right panel of a wide screen."""
    sprite = panel(WIDE, [(5, "steel", 4), (170, "rock", 2), (165, "steel", 2)], [
        Screen("TARGET", 22, 19, 130, 44), Screen("STATUS", 22, 88, 130, 86),
        Screen("RADAR", 22, 199, 130, 152)])
    put_centred(sprite, scope(58), 87, 266)
    return sprite


def narrow_left() -> Array:
    """Draw the left panel of a narrow screen."""
    sprite = panel(NARROW, [(95, "steel", 2)], [
        Screen("WARPWAY", 8, 17, 80, 30), Screen("1P", 8, 70, 80, 128), Screen("2P", 8, 221, 80, 128)])
    put_centred(sprite, logo(3, (4, 3), 2), 48, 32)
    return sprite


def narrow_right() -> Array:
    """Draw the right panel of a narrow screen."""
    sprite = panel(NARROW, [(1, "steel", 2)], [
        Screen("TARGET", 8, 17, 80, 36), Screen("STATUS", 8, 76, 80, 110), Screen("RADAR", 8, 209, 80, 141)])
    put_centred(sprite, scope(36), 48, 255)
    return sprite


def deck(tags: tuple[str, ...] = ()) -> Array:
    """Draw the panel for one end of an upright screen. All that matters is in its middle 48 rows."""
    m = Model(VIEW_WIDTH, DECK, ss=2)
    m.add(m.box(0, 0, VIEW_WIDTH, DECK), "gun", 1, tone=-1.5)
    m.paint(m.x % 4 < 2, tone=-1)
    for y, ramp, r in ((-34, "steel", 4), (-27, "rock", 2), (27, "rock", 2), (34, "steel", 4)):
        m.add(m.box(0, y, VIEW_WIDTH, r), ramp, 1, r, r, dome=True, tone=-1.2, gloss=1)
        for x in range(-108, 109, 72):
            m.add(m.box(x + 4 * r - 12, y, 4, r + 1), "gun", 2, r, r + 1, dome=True, tone=0.2, gloss=1)
    for x in (-72, 72):
        hole = m.box(x, 0, 67, 21, 2)
        m.add(np.minimum(m.box(x, 0, 71.5, 24, 3), -hole), "steel", 4, 2, 2, tone=-1.4, gloss=1)
        m.add(hole, "blue", 4.0, 0, tone=-4.4)
    sprite = m.render(outline=False, grounded=False)
    for i, tag in enumerate(tags):
        put_centred(sprite, font.plain(font.line(tag, font.bold), "steel", 6.8, 4.6), 16 + 144 * i, 26)
    return sprite


def strip() -> Array:
    """Draw the single line that an upright 3:4 screen has room for at each end."""
    x, y = grid(VIEW_WIDTH, STRIP)
    return over(snap("blue", 0 * x), snap("steel", np.where(y < 0, 3, 2), abs(y) > 5))


def meter_cell(ramp: str, width: int) -> list[Array]:
    """Draw one cell of a meter, unlit and lit."""
    shine = np.array([5, 7, 5, 4, 4, 3, 3, 2])[:, None] - (np.arange(width) == width - 1)
    return [snap("steel", 0.4 + shine * 0.25), snap(ramp, shine)]


def small_ship(livery: str) -> Array:
    """Draw the fighter at 12x14, where its model would be mush."""
    body, trim, canopy = (np.pad(SMALL_SHIP == mark, 1) for mark in "#+o")
    shade = grid(12, 14)[0] > 0
    return over(snap("gun", 0.0 * shade, grow(body | trim)), snap("steel", 7.0 - shade, body),
                snap(livery, 5.0 - shade, trim), snap("gold", 5.0 - shade, canopy))


def life(icon: Array) -> list[Array]:
    """Draw a spare ship, spent and in hand."""
    solid = icon[..., 3] == SOLID
    edge = solid & grow(np.pad(~solid, 1, constant_values=True))[1:-1, 1:-1]
    return [snap("steel", np.where(edge, 3, 1), solid), icon]


def blips() -> list[Array]:
    """Draw the radar's marks for an aircraft, a ground target, the boss and the player."""
    x, y = (np.floor(axis) for axis in grid(8, 8))
    r, diamond = np.hypot(x, y), abs(x) + abs(y)
    arrow = (abs(x) * 2 <= y + 3) & (abs(y) <= 2) & ((y < 2) | (x != 0))
    return [snap("gold", 6.6 - 1.6 * r, diamond <= 1), snap("fire", 5 - r, r < 1.5),
            snap("red", 6.6 - 1.1 * r, r < 3.5), snap("cyan", 7 - 0.8 * r, arrow)]


def warning() -> Array:
    """Draw the banner that announces the boss."""
    x, y = grid(288, 40)
    edge = abs(y) > 14
    sprite = over(snap("red", 1.1 - abs(x) / 260 - 0.5 * (y % 2 > 1)),
                  snap("red", 0 * x + 3, abs(y) > 13), snap("gun", 0 * x, edge),
                  snap("gold", 4 + (y % 34 < 15.5), edge & (abs(abs(y) - 17) < 2) & ((x + y) % 16 < 8)))
    along = abs(x) - abs(y) - 90
    chevrons = (along >= 0) & (along < 42) & (along % 12 < 5) & (abs(y) < 7)
    sprite = over(sprite, snap("red", 4.4 - 0.7 * np.floor(along / 12), chevrons))
    ink = font.line("WARNING", lambda char: font.trim(font.large(char, (4, 3), (5, 3))), 4)
    put_centred(sprite, font.chrome(ink, "red", -0.9), 144, 20)
    return sprite


def plate(w: int, h: int) -> Array:
    """Draw a see-through backing for messages, in a thin lit frame."""
    x, y = grid(w, h)
    from_side, from_end = w / 2 - abs(x), h / 2 - abs(y)
    depth = np.minimum(np.minimum(from_side, from_end), from_side + from_end - 5.5)
    frame = (depth > 1) & (depth < 3)
    bevel = 3.4 + 1.6 * ~shift(frame, 1, 1) - (x / w + y / h)
    fill = ((depth > 0)[..., None] * np.array([0, 0, 0, PLATE_ALPHA])).astype(np.uint8)
    corners = frame & (from_side < 18) & (from_end < 12)
    return over(fill, snap("steel", bevel, frame), snap("cyan", bevel + 1, corners))


def sheets() -> Sheets:
    """Draw the panels, their moving pieces and the banners."""
    cells = {f"cell_{ramp}": meter_cell(ramp, 4) for ramp in ("red", "lime", "gold")}
    return cells | {
        "bar_gold": meter_cell("gold", 12),
        "hud_wide_left": [wide_left()],
        "hud_wide_right": [wide_right()],
        "hud_narrow_left": [narrow_left()],
        "hud_narrow_right": [narrow_right()],
        "hud_top": [deck(("1P", "2P"))],
        "hud_bottom": [deck()],
        "hud_strip": [strip()],
        "life": life(tighten([ship(0, 0.64)])[0]),
        "life2": life(tighten([ship(0, 0.64, "lime")])[0]),
        "life_small": life(small_ship("blue")),
        "life2_small": life(small_ship("lime")),
        "blip": blips(),
        "warning": [warning()],
        "plate": [plate(240, 96)],
    }
