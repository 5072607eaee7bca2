"""The oil field, the solar farm, and the marks that the enemy's machines leave."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import flat, solid, standing, upright


def pumpjack(nod: float) -> Array:
    """A nodding pump seen from the side, its head nod pixels below level."""
    bed, m = Model(64, 64), Model(64, 64)
    bed.add(bed.box(-4, 14, 23, 5), "slab", 1.5, 0.5, tone=0.2)
    for x in (-12, 0):
        m.add(m.rod(x, 14, -6, -8, 1.1), "slab", 1, 1, tone=1)
    m.add(m.rod(-9, 4, -3, 4, 0.7), "slab", 1, tone=1)
    m.add(m.rod(-24, -8 + nod, -24, 14, 0.6), "slab", 1, tone=2)
    m.add(m.rod(11, -8 - nod, 10, 7, 0.8), "slab", 1, tone=1)
    m.add(m.oval(10, 8, 5.5), "mesa", 2, 1, 2, tone=1.6)
    m.add(m.rod(-20, -8 + nod, 11, -8 - nod, 1.8), "olive", 3, 1.2, 1.5, tone=0.4)
    m.add(np.minimum(m.oval(-18, -7 + nod, 7, 8), -19 - m.x), "dune", 4, 1, tone=2)
    grime(m, 0.3)
    return over(standing(bed), upright(m, 15))


def oil_pool(size: int, seed: int) -> Array:
    """Spilt crude with a dull sheen, in stained earth."""
    x, y = grid(size, size)
    depth = size * 0.3 - np.hypot(x, y * 1.2) + size * 0.05 * noise(size, size, seed, size / 13).clip(-2, 2)
    sheen = np.sin(depth * 0.7 + 1.5 * noise(size, size, seed + 1, 5, 2)) * (x + y < 4)
    return over(shadow_of(depth + 1.3 * noise(size, size, 2, 0.6) > -size / 20),
                snap("tar", 0.4 + 0.9 * sheen.clip(0) + 3 * ~shift(depth > 0, -1, -1), depth > 0),
                snap("water", sheen * 0 + 2, (depth > 3) & (sheen > 0.93)))


def pipeline(tiles: int, heading: int) -> Array:
    """A fat pipe on saddles, running north (heading 0) or east (90)."""
    m = Model(96, 96, heading, ss=2)
    m.add(np.minimum(7 - abs(m.x), 2 - abs(m.y)), "dune", 2, 0.5, tone=1)
    m.add(3.6 - abs(m.x), "slab", 3, 3.4, 3.6, dome=True, tone=0.3)
    m.add(np.minimum(4.4 - abs(m.x), 1 - abs(m.y)), "mesa", 3.4, 4, 4.4, dome=True, tone=1)
    length = m.render(outline=False, lines=0.3)[32:64, 32:64]
    return np.tile(length, (1, tiles, 1) if heading else (tiles, 1, 1))


def valve_house() -> Array:
    """The block where pipelines meet or end."""
    m = Model(32, 32)
    m.add(m.box(-1, 1, 10, 10, 1), "slab", 6, 1, 2, tone=0.4)
    m.add(np.maximum(0.8 - abs(m.oval(-1, 1, 5)), m.box(-1, 1, 5, 0.6)), "mesa", 8, tone=2)
    grime(m, 0.3)
    return standing(m)


def burst_tank() -> Array:
    """A storage tank whose roof fell in."""
    m = Model(96, 96, ss=2)
    disc, rust = m.oval(-5, 3, 33), noise(*m.z.shape, 3, 7)
    m.add(disc, "tar", 1, 0, tone=-3.2 + 0.4 * rust)
    roof = np.minimum(disc - 3, m.x + m.y * 0.6 + 12 + 3 * rust)
    m.add(roof, "slab", 2 + (m.x + 20).clip(0) * 0.17, 0, tone=-0.2, gloss=0)
    ribs(m, roof, np.arctan2(m.y - 3, m.x + 5) * 30, 12, 0.6)
    breach = (np.hypot(m.x + 26, m.y - 28) / 9 - 1).clip(0.1, 1)
    m.add(np.minimum(disc, 2.4 - disc), "slab", 14 * breach, 0.5, tone=1.3)
    m.paint((rust > 0.6) & (m.z > 2), "mesa", 0.4)
    return standing(m)


def panels(seed: int) -> Array:
    """A tile of solar panels in two rows. Higher seeds are dustier."""
    x, y = grid(32, 32)
    u, v = (x + 16) % 16, (y + 16) % 16
    frame = (u < 15) & (v > 1) & (v < 12)
    glass = 3.6 - v * 0.13 + ((u + v) % 16 < 4) * 0.7 - 0.9 * ((u % 5 < 1) | (abs(v - 6.5) < 0.5))
    dust = frame & (noise(32, 32, seed, 3) + v * 0.15 + 0.3 * noise(32, 32, 1, 0.5) > 4.9 - seed)
    return over(shadow_of(shift(frame, 1, 3)), snap("steel", glass - 0.7, frame),
                snap("slab", v * 0 + 5, frame & (v < 2)), snap("dune", v * 0 + 4, dust))


def heliostats() -> Array:
    """Rings of mirrors that face a bare middle."""
    m = Model(224, 224, ss=2)
    r, bearing = np.hypot(m.x, m.y), np.arctan2(m.y, m.x)
    for radius, count in ((42, 16), (58, 24), (74, 28), (90, 36)):
        along = (bearing * count / (2 * np.pi) % 1 - 0.5) * 2 * np.pi * radius / count
        mirror = np.minimum(5.8 - abs(along), 4.6 - abs(r - radius))
        m.add(mirror, "steel", 2, 0, tone=0.7 * np.cos(bearing - 0.8) - 1.2 + (r - radius) * 0.14, gloss=0)
    mirrors = flat(m, 1.2)
    x, y = grid(224, 224)
    reach, grain = np.hypot(x, y), noise(224, 224, 1, 0.6)
    yard = 3.2 + 0.25 * grain + 1.6 * (abs(reach - 101) < 1.5) + 1.2 * (reach < 30)
    return over(snap("dune", yard - 2 * shift(solid(mirrors), 2, 3), reach < 103), mirrors)


def footing() -> Array:
    """An eight-sided slab with warning stripes, to go under a tower."""
    x, y = grid(64, 64)
    edge = 23 - np.maximum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) * 0.72)
    worn = noise(64, 64, 1, 0.6)
    return over(shadow_of(shift(edge > 0, 1, 2)), snap("slab", 3 + 0.3 * worn + 2 * (edge < 1), edge > 0),
                snap("sand", 4.4 + 0.3 * worn, (abs(edge - 3.5) < 1.6) & ((x + y) % 8 < 4)))


def gun_pit() -> Array:
    """Beaten earth in a ring of stones, to go under a gun."""
    m = Model(64, 64)
    m.add(m.oval(0, 0, 19) + noise(*m.z.shape, 1, 4), "dune", 0.1, 0, tone=-0.9, gloss=0)
    for angle in np.linspace(-0.9, np.pi + 0.9, 15):
        m.add(m.oval(18 * np.cos(angle), 18 * np.sin(angle), 2.9 + 0.4 * np.sin(angle * 9)), "dune", 1.2, 1.8,
              2.5, dome=True, tone=0.6, gloss=0)
    grime(m, 0.25)
    return m.render(outline=False, lines=0.5)


def brine_pool() -> Array:
    """Still water behind terraces of salt."""
    x, y = grid(96, 96)
    grain = noise(96, 96, 1, 0.6)
    depth = 27 - np.hypot(x * 1.15, y * 0.9) + 4.5 * noise(96, 96, 5, 8).clip(-2, 2)
    crust = 5.6 + 0.2 * grain + 0.8 * sunlight(np.floor(depth / -4) * 0.8)
    water = np.interp(depth, (0, 4, 20), (4.2, 3.6, 2.8)) + 0.2 * noise(96, 96, 2, 3, 0.7)
    return over(snap("slab", crust, depth + 0.6 * grain > -7), snap("steel", water, depth > 0))


def highway() -> Array:
    """Two rows of cracked, four-lane road, three tiles wide, with dust at its verges."""
    x, y = grid(96, 64)
    side, worn = abs(x), noise(64, 96, 1, 0.6)
    crack = (abs(noise(64, 96, 2, 5)) < 0.05) & (noise(64, 96, 3, 7) > 0.4)
    paint = (abs(side - 1.5) < 0.6) | (abs(side - 20.5) < 0.6) & (y % 32 < 12) | (abs(side - 38.5) < 0.6)
    return over(snap("dune", 4 + 0.3 * worn, side + worn < 46),
                snap("tar", 4.6 + 0.25 * noise(64, 96, 4, 0.8, 7) + 0.2 * worn - 2 * crack,
                     side + 0.8 * noise(64, 96, 5, 2) < 42),
                snap("dune", 5.2 + 0.4 * worn, paint & (worn > -1.1)))


def tread_marks() -> Array:
    """A tile of the print that one of the crawler's tracks leaves."""
    x, y = grid(32, 32)
    grain = noise(32, 32, 1, 0.9)
    rut = abs(x) + 0.6 * grain < 12
    cleats = np.tile(rut * (-1.0 - ((y + abs(x) * 0.4) % 8 < 4)), (3, 1))
    return snap("gun", 5.2 + 0.55 * cleats[32:64] + 0.45 * sunlight(cleats)[32:64], abs(x) + 0.6 * grain < 14)


def hulk(heading: int) -> Array:
    """A rusted-out lorry, half under a drift."""
    m = Model(64, 64, heading)
    m.add(m.box(0, 7, 7, 15), "dune", 2, 0, tone=-0.4, gloss=0)
    ribs(m, m.box(0, 7, 5.5, 13.5), m.y, 5, 1.4)
    m.add(m.box(0, -19, 4.5, 5, 2), "rock", 3, 1, 2, tone=-0.4, gloss=0)
    m.add(m.box(0, -12, 6.5, 4, 1.5), "rock", 5, 1, 2, gloss=0)
    m.paint(m.box(0, -15, 5, 1), "tar", -3)
    m.add(m.oval(6, 14, 11, 14) + noise(*m.z.shape, 2, 5), "dune", 0.1, 4, 9, tone=0.4, gloss=0)
    grime(m, 0.3)
    return standing(m, 0.3)


def berth() -> Array:
    """The crawler's turntable: a ring of concrete, set flush with the salt."""
    x, y = grid(192, 192)
    x, y = abs(x), abs(y)
    r, bearing = np.hypot(x, y), np.arctan2(y, x)
    worn = np.tile(noise(32, 32, 1, 0.7), (6, 6))
    seams = (abs(r - 30) < 0.6) | (abs(r - 58) < 0.6) | (abs(np.sin(bearing * 6)) * r < 3.4) & (r > 30)
    stripes = (abs(r - 87) < 3.5) & (bearing * 48 / np.pi % 2 < 1)
    value = 3.2 + 0.22 * worn - 1.2 * seams - 2 * (abs(r - 80) < 1.4) + 2.2 * (r > 92.5)
    return over(snap("slab", value, r < 95), snap("dune", 5 + 0.4 * worn, stripes))
