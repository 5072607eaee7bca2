"""Small things that stand on the hull or are let into it."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.citadel.liveries import INLAY, TRIM, dim
from raid_levels.citadel.plating import machine, machinery, split
from raid_levels.finishes import TILT, flat, solid, standing


def socket() -> Array:
    """An eight-sided bed for a gun, two tiles square."""
    x, y = grid(64, 64)
    edge = 21 - np.maximum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) * 0.72)
    facing = -(x + y) / np.hypot(x, y)
    value = np.select([edge < 1, edge < 3, edge < 4],
                      [2, 5 + 0.8 * facing, 2 - facing], 2 + (abs(edge - 11) < 0.6))
    lights = (edge > 1) & (edge < 3) & (np.minimum(abs(x), abs(y)) < 3)
    return over(snap("alloy", value, edge > 0), snap("circuit", x * 0 + 5, lights))


def plant(cols: int, rows: int, seed: int) -> Array:
    """A low bed of machines."""
    m, rng = Model(cols * 32, rows * 32, ss=3), np.random.default_rng(seed)
    w, h = cols * 32 - 10, rows * 32 - 12
    m.add(m.box(-2, -1, w / 2 + 1, h / 2 + 1, 2), "alloy", 0.5, tone=-1.2)
    for rect in split((-w // 2 - 2, -h // 2 - 1, w, h), 18, rng):
        machine(m, rect, 2, 0.7, rng)
    return standing(m, 0.6)


def radiator() -> Array:
    """A row of cooling fins over a glowing slot, two tiles long."""
    m = Model(64, 32)
    m.add(m.box(-1, 0, 28, 11, 2), "alloy", 1, tone=0.2)
    m.lamp(m.box(-1, 0, 25, 8), "circuit", 13)
    for x in range(-23, 24, 5):
        m.add(m.box(x, 0, 1.1, 9), "alloy", 2.5, 0.5, tone=1.2)
    return standing(m, 0.4)


def pods(*ramps: str) -> Array:
    """A tile of up to three cargo pods."""
    m = Model(32, 32)
    for (x, y), ramp in zip(((-4, 1), (-1, 9), (-2, -7)), ramps):
        pod = m.box(x, y, 10, 3.3, 1)
        m.add(pod, ramp, 3.5, 0.6, tone=-1, gloss=0)
        ribs(m, pod - 0.8, m.x, 4, 0.8)
    return standing(m)


def barracks() -> Array:
    """A stepped block with rows of lit windows, two tiles square."""
    m = Model(64, 64, ss=3)
    m.add(m.box(-5, 2, 23, 19, 2), "alloy", 10, 1, 2, tone=0.7, gloss=0)
    m.add(m.box(-11, -2, 14, 11, 2), INLAY, 19, 1, 2, tone=0.6, gloss=0)
    ribs(m, m.box(11, 0, 4, 13), m.y, 3, 1.6)
    m.paint(m.box(-11, -2, 9, 6), tone=-1, seam=True)
    m.add(m.box(-14, -2, 3, 3), "alloy", 22, tone=1.6)
    x, y = grid(64, 64)
    windows = (abs(y - 17) < 1) & (abs(x + 5) < 20) | (abs(y + 2) < 1) & (abs(x + 11) < 11)
    return over(standing(m), snap("circuit", 4.6 + noise(64, 64, 2, 1), windows & (x % 4 < 2)))


def junction() -> Array:
    """A tile with the box in which a conduit ends."""
    m = Model(32, 32)
    m.add(m.box(0, 0, 12, 12, 4), "alloy", 2, 2, 2.5, tone=0.9)
    m.paint(m.box(0, 0, 7, 7, 1), tone=-2.6, seam=True)
    m.lamp(np.minimum(m.box(0, 0, 5, 5), abs((m.y + 2) % 4 - 2) - 1), "circuit", 2.6)
    return m.render(outline=False, lines=0.6)


def tanks() -> Array:
    """Two long coolant tanks on saddles, two tiles square."""
    m = Model(64, 64, ss=3)
    for y in (-13, 11):
        m.add(m.box(-3, y, 26, 3), "alloy", 2, tone=-0.4)
    for x in (-15, 9):
        tank = m.box(x, -1, 10, 26, 9)
        m.add(tank, "alloy", 2, 8, 10, True, 0.9)
        m.paint(np.minimum(tank, 1 - abs(abs(m.y + 1) - 13)), tone=-1.4)
        m.lamp(m.box(x, -1, 1, 7), "circuit", 2.4)
    return m.render(outline=False, lines=0.6)


def spire(seed: int) -> Array:
    """A tower block in three steps with lit storeys, three tiles square."""
    m, rng = Model(96, 96, ss=2), np.random.default_rng(seed)
    x, y = grid(96, 96)
    walls, foot = np.zeros(x.shape, bool), 0
    for rx, ry, z in ((34, 27, 17), (25, 17, 32), (13, 9, 46)):
        middle = -7 + int(rng.integers(-4, 5)) * (foot > 0)
        roof = m.box(middle, 8, rx, ry, 3)
        m.add(roof, INLAY, z, 0, tone=-0.4 + z / 40, gloss=0)
        m.add(np.minimum(roof, 2 - roof), TRIM, z + 1, 0.5, tone=1 + z / 40)
        ribs(m, np.minimum(roof - 3.5, abs(m.x - middle) - rx + 9), m.y, 3, 1.4)
        up = (8 + ry - y) / TILT
        walls |= (abs(x - middle) < rx - 2) & (up > foot + 1) & (up < z - 1)
        foot = z
    m.add(m.oval(middle, 8, 4), TRIM, 48, 3, 4, True, 1.4)
    body = m.render(TILT, outline=False, grounded=False, lines=0.5, shade=0.25)
    lit = rng.random((24, 24)).repeat(4, 0).repeat(4, 1) > 0.3
    return over(shadow_of(shift(solid(body), 13, 9) & (y > -14)), body, snap("alloy", x * 0 + 2, walls),
                snap("circuit", 2.0 + 3 * lit, walls & (y % 4 < 2) & (x % 4 < 2)))


def pyramid() -> Array:
    """A stepped pyramid with a gilt ridge, in the west half of two tiles square."""
    m = Model(64, 64, ss=3)
    slope = m.box(-16, 0, 14, 22)
    m.add(slope, "alloy", 1, 11, 14, tone=1.2, gloss=0)
    m.paint(np.minimum(slope, 1 - slope % 4), tone=-1)
    m.paint(np.minimum(slope, 2 - slope), INLAY, 1)
    m.paint(slope - 10, TRIM, 0.6)
    return m.render(outline=False, lines=0.4, shade=0.4)


def dish() -> Array:
    """A great aerial that listens to the stars, four tiles square."""
    m = Model(128, 128, ss=2)
    r, turn = np.hypot(m.x + 6, m.y + 7), np.arctan2(m.y + 7, m.x + 6) / (2 * np.pi)
    bowl = r * r / 170
    m.add(52 - r, "alloy", 1 + bowl, 0, tone=1.3 - 0.8 * ((turn * 16 % 1 * r < 2.4) | (r % 13 < 1)), gloss=0)
    m.add(1.8 - abs(r - 52), "alloy", 17, 1, 1.5, tone=1.4)
    for angle in np.radians((90, 210, 330)):
        m.add(m.rod(-6, -12, 50 * np.cos(angle) - 6, 50 * np.sin(angle) - 7, 1.3), "alloy", 18, tone=2)
    m.add(m.oval(-6, -12, 5), "alloy", 19, 2, 3, tone=1.8)
    body = m.render(outline=False, grounded=False, lines=0.6, shade=0.5)
    return over(shadow_of(shift(solid(body), 13, 14)), body)


def crest() -> Array:
    """The Warden's sign, a ring with four moons, painted over three tiles square."""
    x, y = grid(96, 96)
    r, moon, worn = np.hypot(x, y), np.hypot(abs(x) - 25, abs(y) - 25), noise(96, 96, 6, 0.7, 1.4)
    paint = (abs(r - 35) < 1.6) & (moon > 10) | (moon < 7) | (abs(r - 18) < 5) & (abs(x) > 2) | (r < 6)
    return over(snap(INLAY, 3.8 + 0.2 * worn, r < 46), snap(TRIM, 4.9 + 0.3 * worn, paint & (worn > -2)))


def skylight() -> Array:
    """A long window on the lit halls below, one tile by three."""
    m = Model(32, 96, ss=3)
    m.add(m.box(0, 0, 12, 44, 5), "alloy", 1, 1.5, 2, tone=0.9)
    glass = np.minimum(m.box(0, 0, 8, 40, 3), np.minimum(abs(m.y % 10 - 5), abs(m.x)) - 0.7)
    m.paint(glass, "circuit", -1.4 + 0.9 * (np.sin((m.x + m.y) / 7) > 0.5), seam=True)
    return m.render(outline=False, lines=0.7)


def chevrons() -> Array:
    """A tile of worn arrows that point north."""
    x, y = grid(32, 32)
    worn = noise(32, 32, 3, 0.6)
    return snap("gold", 3.2 + 0.3 * worn, (abs(x) < 10) & ((y - abs(x) + 12) % 12 < 4) & (worn > -1.4)
                & (abs(y - abs(x) + 4) < 9))


def landing_pad() -> Array:
    """A pad edged with warning stripes, three tiles square."""
    x, y = grid(96, 96)
    worn = noise(96, 96, 5, 0.7)
    edge = 42 - np.maximum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) * 0.65)
    cross = (np.minimum(abs(x), abs(y)) < 1) & (edge > 9) & (edge < 18)
    return over(snap("alloy", 2.8 + 0.2 * worn - (edge < 1) - (x % 16 < 1) * 0.7, edge > 0),
                snap("gold", 3.2 + 0.3 * worn, (edge > 2) & (edge < 6) & ((x + y) % 10 < 5)),
                snap("circuit", 4 + 0.3 * worn, cross | (abs(edge - 13) < 0.6)))


def scorch() -> Array:
    """A tile with the dent and the soot of a hit."""
    x, y = grid(32, 32)
    r = np.hypot(x, y) + 0.8 * noise(32, 32, 2, 1.2)
    rays = noise(1, 64, 4, 0.7)[0, (np.arctan2(y, x) * 31 / np.pi).astype(int)]
    return over(shadow_of(r + 2.2 * rays + noise(32, 32, 4, 0.4) < 10),
                snap("alloy", np.where(r < 3.5, 1, 3.5 + (x + y) * 0.4), r < 5.5))


def breach() -> Array:
    """A hole blown through the plating, down to the ribs and the dead machines, four tiles square."""
    m = Model(128, 128, ss=2)
    x, y = grid(128, 128)
    spoke = (np.arctan2(m.y, m.x) * 127 / np.pi).astype(int)
    hole = 38 + 4 * noise(1, 256, 3, 2)[0, spoke] - np.hypot(m.x + 0.3 * m.y, m.y * 0.9)
    m.add(np.minimum(-hole, hole + 7 + 3 * noise(1, 256, 5, 1.2)[0, spoke]), "alloy", 7 + hole * 0.6, 0,
          tone=-0.2 + 0.6 * np.rint(noise(1, 256, 6, 2)[0, spoke]))
    for level, gap in ((-22, 0), (-6, 13), (10, 19), (26, 4)):
        bent = m.y - level - 5 * np.exp(-((abs(m.x) - gap) / 7) ** 2) * (gap > 0)
        m.add(np.minimum(np.minimum(1.8 - abs(bent), hole + 1), abs(m.x) - gap), "alloy", 1.5, tone=-0.2)
    inside, grain = hole[::2, ::2], noise(128, 128, 8, 1.1)
    depths = dim(machinery(128, 128, 9), 0.3)
    soot = inside + 15 + 4 * noise(1, 256, 7, 1)[0, spoke][::2, ::2] + 1.5 * grain
    return over(shadow_of((soot > 4) | (soot > 0) & ((x + y) % 2 == 0)),
                depths * (inside > 0)[..., None], flat(m),
                snap("lava", 3 + 0.7 * grain, (abs(inside) < 1.2) & (grain > 0.2)))
