"""The hangar, where players choose a ship and buy gear."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.fields import shift
from kit.model import Model, ribs
from kit.palette import SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets, blank, grid, put_centred
from raid_sprites.common import glow, hazard, rough
from raid_sprites.fleet import bastion, shrike
from raid_sprites.panels import HEIGHT, VIEW_WIDTH
from raid_sprites.player import ship

PADS_X, PAD_Y, PAD_RADIUS = (56, 144, 232), 100, 41
LIGHT_RADIUS, LIGHTS = 38.5, 16
PORTRAIT = 84


def page() -> Model:
    """Start a model of the page, measured from its top left corner."""
    m = Model(VIEW_WIDTH, HEIGHT, ss=2)
    m.x, m.y = m.x + VIEW_WIDTH / 2, m.y + HEIGHT / 2
    return m


def add_deck(m: Model) -> None:
    """Add the floor plates, lit in pools and stained with oil."""
    pools = sum(np.exp(-((m.x - x) / 44) ** 2 - ((m.y - PAD_Y) / 55) ** 2) for x in PADS_X)
    m.add(m.box(144, 100, 144, 64), "steel", 1, 0, tone=-2 + 0.9 * pools + 0.08 * rough(m, 3, 2))
    m.paint((m.x % 22 < 1) | ((m.y - 1) % 22 < 1), tone=-1)
    m.paint((abs(m.x % 22 - 3.5) < 0.5) & (abs((m.y - 1) % 22 - 3.5) < 0.5), tone=1.4)
    m.paint(rough(m, 4, 3) - 1.7, tone=-0.8)
    hazard(m, m.box(144, 157, 144, 3), 10, -0.7)


def add_pad(m: Model, x: int) -> None:
    """Add a turntable with its painted ring, its sockets for lights and its way out."""
    r, angle = np.hypot(m.x - x, m.y - PAD_Y), np.arctan2(m.y - PAD_Y, m.x - x)
    m.paint(np.minimum(m.box(x, 148, 12, 5), 1.2 - abs((m.y - abs(m.x - x) * 0.5) % 6 - 3)), "gold", -1.2)
    m.add(PAD_RADIUS + 1 - r, "steel", 1.2, 1.4, 1.5, tone=-0.9, gloss=1)
    m.paint(35.5 - r, "steel", -2.1 - (r / 35) ** 4 * 0.5 + 0.13 * rough(m, 5, 1.5), seam=True)
    m.paint(np.minimum(0.9 - abs(r - 31), 0.75 - np.cos(4 * angle)), "gold", -1.3)
    m.paint(0.55 - abs(r - 20), tone=0.9)
    m.paint(np.minimum(1 - np.minimum(abs(m.x - x), abs(m.y - PAD_Y)), 4 - abs(r - 29)), tone=1.4)
    aside = abs((angle * LIGHTS / (2 * np.pi) + 0.5) % 1 - 0.5) * 2 * np.pi / LIGHTS * r
    m.paint(1.7 - np.hypot(aside, r - LIGHT_RADIUS), "cyan", -2.4)


def add_stores(m: Model) -> None:
    """Add crates, drums and fuel hoses in the corners between the pads."""
    for x, y, half, ramp in ((93, 146, 6, "olive"), (105, 148, 4.5, "clay"), (100, 135, 4, "sand"),
                             (13, 146, 6, "clay"), (274, 61, 5, "olive"), (183, 60, 5.5, "clay"),
                             (194, 59, 4.5, "olive"), (277, 147, 5, "sand")):
        m.add(m.box(x, y, half, half), ramp, 4, 1, 1, tone=-0.5)
        brace = abs(abs(m.x - x) - abs(m.y - y)) < 1
        m.paint((m.box(x, y, half - 1.6, half - 1.6) > 0) & ~brace, tone=-1.3)
    for x, y, ramp in ((183, 147, "red"), (192, 148, "red"), (188, 139, "gold"), (11, 59, "red"),
                       (19, 57, "blue"), (10, 68, "gold"), (267, 149, "red")):
        m.add(m.oval(x, y, 4.2), "steel", 4, 0.6, 1, tone=0.2, gloss=1)
        m.paint(m.oval(x, y, 3), ramp, -1.6)
        m.paint(m.box(x + 1, y - 1, 1, 1), "steel", 1)
    for x0, y0, x1, y1 in ((100, 62, 100, 74), (100, 74, 95, 79)):
        m.add(m.rod(x0, y0, x1, y1, 1.3), "clay", 2, 1.2, 1.3, dome=True, tone=-0.6)
    m.add(m.box(100, 59, 9, 6, 1.5), "steel", 4, 1.5, 1.5, tone=-0.4)
    m.paint(m.box(97, 59, 4, 3), "lime", -2.2)
    ribs(m, m.box(97, 59, 3, 2), m.y, depth=-2)
    for y, ramp in ((57, "red"), (61, "gold")):
        m.lamp(m.oval(105, y, 1.3), ramp, 2)


def add_wall(m: Model) -> None:
    """Add the pipes and the floodlights along the back of the deck."""
    for y, ramp, r in ((43, "steel", 3), (49, "rock", 2)):
        m.add(m.box(144, y, 150, r), ramp, 3, r, r, dome=True, tone=-0.7, gloss=1)
        for x in (12, 88, 112, 176, 200, 276):
            m.add(m.box(x, y, 2.5, r + 1), "gun", 4, r, r + 1, dome=True, tone=0.6, gloss=1)
    for x in PADS_X:
        m.add(m.box(x, 48, 10, 4, 2), "gun", 7, 1.5, 1.5, tone=0.2)
        m.lamp(m.box(x, 49, 8, 1.8, 1), "gold", 1.4)


def add_frame(m: Model) -> None:
    """Add the plate that holds the two screens and the window on the deck."""
    screens = np.maximum(m.box(144, 20, 132, 14, 2), m.box(144, 260, 134, 94, 2))
    window = m.box(144, 100, 141, 60, 2)
    m.add(np.minimum(m.box(144, 180, 144, 180), -np.maximum(screens, window)), "steel", 8, 2, 2,
          tone=-1.6 - m.y / 900, gloss=1)
    m.add(screens, "blue", 8, 0, tone=-4.4)
    for x in (5, 283):
        ribs(m, m.box(x, 260, 2, 50), m.y, 4, 2)
        hazard(m, m.box(x, 20, 2, 7), 6, -0.8)
        for y in (7, 33, 171, 199, 321, 349):
            m.add(m.oval(x, y, 1.9), "steel", 10, 1.6, 1.9, dome=True, tone=-0.2, gloss=1)


def bay() -> Array:
    """Draw the whole page, with empty pads and screens."""
    m = page()
    add_deck(m)
    for x in PADS_X:
        add_pad(m, x)
    add_stores(m)
    add_wall(m)
    add_frame(m)
    sprite = m.render(outline=False, grounded=False)
    for i, x in enumerate(PADS_X):
        ink = font.bold(str(i + 1))
        put_centred(sprite, snap("steel", np.full(ink.shape, 4), ink), x - 22, 148)
    return sprite


def parked(craft: Array) -> Array:
    """Stand a ship on its shadow, in a cell of the portraits' size."""
    cell = blank(2 * PORTRAIT, 2 * PORTRAIT)
    put_centred(cell, craft, PORTRAIT, PORTRAIT)
    cell = cell[PORTRAIT // 2:-PORTRAIT // 2, PORTRAIT // 2:-PORTRAIT // 2]
    return over(shadow_of(shift(cell[..., 3] == SOLID, 3, 4)), cell)


def landing_lights(frame: int) -> Array:
    """Draw a pulsing ring, with a pulse that runs round the pad's lights."""
    x, y = grid(92, 92)
    r, turn = np.hypot(x, y), np.arctan2(y, x) * LIGHTS / (2 * np.pi)
    gap = np.hypot((turn - np.rint(turn)) * 2 * np.pi / LIGHTS * r, r - LIGHT_RADIUS)
    power = 1 - 0.17 * ((frame - np.rint(turn)) % 4)
    lamps = power * (np.exp(-(gap / 2) ** 2) + 0.4 * np.exp(-(gap / 4.4) ** 2))
    ring = np.exp(-((r - 42.5) / 1.1) ** 2) * (0.55 + 0.15 * np.cos(frame * np.pi / 2))
    return glow("cyan", lamps + ring + 0.16 * (r / 36) ** 4 * (r < 36))


def sheets() -> Sheets:
    """Draw the page, the parked ships and the lights."""
    return {
        "hangar_bay": [bay()],
        "hangar_ships": [parked(craft) for livery in ("blue", "lime")
                         for craft in (ship(0, 2, livery), shrike(0, 2, livery), bastion(0, 2, livery))],
        "hangar_light": [landing_lights(i) for i in range(4)],
    }
