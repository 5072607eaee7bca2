"""The posters by which the title screen offers each game."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
from PIL import Image

from kit.fields import noise, shift
from kit.palette import SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets, blank, grid
from raid_sprites.backdrop import hero
from raid_sprites.common import shaded_over
from rally_sprites import portraits
from rally_sprites.hud import frame
from rally_sprites.logo import wordmark
from rally_sprites.solid import View

RAID = Path(__file__).resolve().parents[2] / "raid"
WIDTH, HEIGHT = 144, 96
TILE = 32
COAST = (108, 7072)  # the corner, in the first level, of the ground that Raid's card shows


def at(sprite: Array, x: int, y: int) -> Array:
    """Make a layer of a card with a sprite centred at x, y, cut off by the card's edges."""
    layer = Image.new("RGBA", (WIDTH, HEIGHT))
    layer.paste(Image.fromarray(sprite), (x - sprite.shape[1] // 2, y - sprite.shape[0] // 2))
    return np.array(layer)


def card(*layers: Array) -> Array:
    """Stack layers, bottom first, in a steel frame with black corners."""
    x, y = grid(WIDTH, HEIGHT)
    picture = layers[0]
    for layer in layers[1:]:
        picture = shaded_over(picture, layer)
    corners = abs(x) + abs(y) > (WIDTH + HEIGHT) / 2 - 6
    return over(picture, snap("gun", x * 0, corners), frame(WIDTH, HEIGHT))


def skyline(horizon: Array) -> Array:
    """Draw sky, mountains and woods, given each pixel's height above the horizon."""
    y, x = np.indices(horizon.shape)
    peaks = 17 - abs((x + 6) % 46 - 23) * 0.55 + 1.2 * noise(1, WIDTH, 3, 1.5)
    lit = (x + 6 + 2 * noise(HEIGHT, WIDTH, 5, 1.5)) % 46 < 23
    woods = 4 + 1.1 * noise(1, WIDTH, 7, 1.3)
    return over(snap("blue", 6.4 - horizon * 0.11 + 0.25 * ((x + y) % 2)),
                snap("snow", 4.0 + 2 * lit, horizon < peaks),
                snap("steel", 5.0 + 2 * lit, (horizon < peaks) & (horizon > 11 + noise(1, WIDTH, 9, 0.8))),
                snap("leaf", 2 + horizon * 0.4 + 0.6 * noise(HEIGHT, WIDTH, 2, 0.8), horizon < woods))


def bend() -> Array:
    """Draw a kerbed bend in perspective, with the horizon tipped as if by the speed."""
    x, y = grid(WIDTH, HEIGHT)
    below = y + 9 + x * 0.09
    depth = 1 / (below.clip(0) + 13)
    east, north = x * depth - 2.1, 130 * depth - 3.6
    r, along = np.hypot(east * 0.8, north * 0.8), np.arctan2(north, east)
    grain, off = noise(HEIGHT, WIDTH, 1, 1.6, 0.4), abs(r - 1.95)
    skids = (abs(abs(r - 1.9) - 0.17) < 0.035) & (north > -1.2)
    ground = over(snap("lawn", 4.2 + (north * 1.3 // 1) % 2 + 0.25 * grain),
                  snap("sand", 5 + 0.4 * grain, (r > 2) & (off < 1.35)),
                  snap("steel", grain * 0 + 7, off < 0.95),
                  snap("red", grain * 0 + 3.6, (off < 0.95) & (along * r.round() * 2.6 % 2 < 1)),
                  snap("tar", 4.6 + 0.45 * grain - 3 * skids, off < 0.74))
    return np.where(below[..., None] > 0, ground, skyline(-below))


def billow(radius: float, seed: int) -> Array:
    """Draw a ball of tyre smoke with a stippled edge."""
    size = 2 * int(radius + 3)
    x, y = grid(size, size)
    r = np.hypot(x, y) / radius + 0.11 * noise(size, size, seed, 1.4)
    value = 7.2 - 1.1 * (np.hypot(x + radius * 0.3, y + radius * 0.4) / radius) ** 2
    return snap("steel", value, (r < 0.88) | (r < 1.12) & ((x + y) % 2 == 0))


def rally_card() -> Array:
    """Draw the hatchback sideways through a bend, with a rival on its tail."""
    leader = portraits.portrait(portraits.swift, "red", View(104, 72, 3.05, 50, 15, -6))
    rival = portraits.portrait(portraits.bullet, "gold", View(52, 32, 1.45, -32, 13, -5))
    trail = ((12, 52, 7), (24, 50, 6), (8, 64, 8), (20, 61, 9), (34, 57, 8), (28, 71, 7), (40, 69, 7))
    smoke = [at(billow(r, x), x, y) for x, y, r in trail]
    name = wordmark("RALLY", (WIDTH, 36), 0.68, "gold", "fire", "red")
    return card(bend(), at(rival, 118, 47), *smoke, at(leader, 75, 66), at(billow(4, 1), 43, 76),
                at(billow(3, 2), 49, 79), at(name, 72, 20))


def coast() -> Array:
    """Cut a view out of the ground of Raid's first level."""
    tiles = np.array(Image.open(RAID / "coral.png").convert("RGBA"))
    tiles = tiles.reshape(-1, TILE, tiles.shape[1] // TILE, TILE, 4).swapaxes(1, 2).reshape(-1, TILE, TILE, 4)
    tiles = np.concatenate([[blank(TILE, TILE)], tiles])
    y, x = np.mgrid[COAST[1]:COAST[1] + HEIGHT, COAST[0]:COAST[0] + WIDTH]
    view = snap("gun", x * 0)
    for layer in ET.parse(RAID / "level1.tmx").iter("layer"):
        if "offsety" in layer.attrib:  # The sea, bridges and clouds: not the ground.
            continue
        cells = np.array(layer.findtext("data", "").split(","), int).reshape(-1, int(layer.attrib["width"]))
        view = shaded_over(view, tiles[cells[y // TILE, x // TILE], y % TILE, x % TILE])
    return view


def raid_sprite(name: str, frames: int, index: int) -> Array:
    """Read one frame of one of Raid's sheets."""
    return np.hsplit(np.array(Image.open(RAID / "sprites" / f"{name}.png").convert("RGBA")), frames)[index]


def shot(x0: int, y0: int, heading: float) -> Array:
    """Make a layer with one of the fighter's bolts."""
    y, x = np.mgrid[-y0:HEIGHT - y0, -x0:WIDTH - x0]
    cos, sin = np.cos(np.radians(heading)), np.sin(np.radians(heading))
    r = np.hypot((x * cos + y * sin) / 2.2, (y * cos - x * sin) / 9)
    return snap("cyan", 8.4 - 4.4 * r, r < 1)


def raid_card() -> Array:
    """Draw the fighter over a coast, shooting its way through."""
    fighter, raider = at(hero(1.55, 68, "blue"), 52, 63), at(raid_sprite("wasp", 32, 21), 123, 75)
    shadows = shadow_of(shift((fighter[..., 3] == SOLID) | (raider[..., 3] == SOLID), 7, 11))
    name = wordmark("RAID", (WIDTH, 36), 0.68, "blue", "cyan", "blue")
    return card(coast(), shadows, at(raid_sprite("blast_medium", 12, 4), 119, 42), raider,
                shot(86, 40, 68), shot(93, 56, 68), fighter, at(name, 53, 20))


def sheets() -> Sheets:
    """Draw both cards."""
    return {"rally_card": [rally_card()], "raid_card": [raid_card()]}
