"""What people built on the ice: a ship that never got away, an icebreaker, cabins, and a polar station."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, noise, sunlight
from kit.model import Model, grime, ribs
from kit.palette import SOLID, Array, over, snap
from raid_levels import roads
from raid_levels.finishes import aloft, facade, flat, solid, standing, upright
from raid_levels.roads import Lines


def _snowed(m: Model, where: Array, seed: int, bare: float = 0) -> None:
    """Leave patches of snow on part of a model."""
    m.paint((where > 0) & (noise(*m.z.shape, seed, 4 * m.ss, 2.4 * m.ss) > bare), "snow", 1.4)


def _lit(sprite: Array) -> Array:
    """Put lamps behind the openings of a facade."""
    dark = snap("slab", np.array([0.0, 1.0]))
    return over(sprite, *(snap("sand", np.full(sprite.shape[:2], 6 - i), (sprite == colour).all(-1))
                          for i, colour in enumerate(dark)))


def frozen_ship() -> Array:
    """A three-master that the pack has crushed, with rags of sail on her yards."""
    m, rig = Model(192, 224, 27, ss=2), Model(192, 224, 27, ss=2)
    hull = np.interp(m.y, (-88, -76, -58, -30, 40, 72, 78, 79), (-1, 10, 20, 25, 25, 19, 14, -1)) - abs(m.x)
    planks = -0.7 * (m.x % 4 < 1) + 0.3 * noise(*m.z.shape, 1, 3)
    m.add(hull, "ochre", 12, 0, tone=planks - 1.3, gloss=0)
    m.add(np.minimum(hull, m.y - 48), "ochre", 17, 0, tone=planks - 0.9, gloss=0)
    m.add(np.minimum(hull, 2.6 - hull), "rock", 15 + 4 * (m.y > 48), 1, tone=-0.9, gloss=0)
    _snowed(m, hull - 2.6, 2, 0.75)
    for y in (-24, 20):
        m.add(m.box(0, y, 8, 7), "rock", 14, tone=0.2, gloss=0)
        m.paint((m.box(0, y, 6, 5) > 0) & (m.x % 3 < 2) & (m.y % 3 < 2), "rock", -3.4)
    m.add(m.oval(-14, 30, 4, 11), "snow", 14, 3, 4, dome=True, tone=1)
    m.add(m.rod(0, -80, 0, -108, 1.4), "rock", 16, tone=-0.8)
    m.add(m.rod(16, 44, 58, 66, 1.8), "rock", 2, 1.5, 2, tone=-1.5)
    for y, half in ((-52, 36), (-10, 45), (36, 32)):
        for lift, share in ((0, 1), (-11, 0.68)):
            rags = 11 * share + 3.5 * noise(1, m.z.shape[1], y % 7, 4) - (rig.y - y - lift)
            sail = np.min([rags, rig.y - y - lift, half * share - 3 - abs(rig.x - lift * 0.5)], 0)
            rig.add(sail, "stone" if lift else "red", 3 - lift, 1, 3, gloss=0,
                    tone=-lift / 5 - 0.5 + 0.6 * np.sin(rig.x * 0.8))
            rig.add(rig.box(lift * 0.5, y + lift, half * share, 1.3), "rock", 6 - lift, 1, tone=-1.2)
        rig.add(rig.rod(4, y + 9, -9, y - 20, 1.8), "rock", 20, 1.5, 2, tone=-1)
    ship, rubble = standing(m), noise(224, 192, 3, 1.8)
    heap = blur(solid(ship) * 1.0, 6) * (1 + 0.3 * rubble)
    return over(snap("snow", 4.8 + 1.1 * sunlight(np.rint(rubble * 1.3)), heap > 0.035), ship,
                flat(rig))


def icebreaker() -> Array:
    """A red icebreaker under way, with a helicopter deck aft."""
    m = Model(96, 192, ss=2)
    hull = np.interp(m.y, (-78, -73, -60, -42, -20, 54, 68, 71), (-1, 7, 16, 22, 24, 23, 17, -1)) - abs(m.x)
    m.add(hull, "red", 9, 1, 2, tone=-0.5, gloss=0.1)
    m.paint(hull - 4, "grass", 0.4 - 0.6 * (m.y % 8 < 1))
    m.paint(np.minimum(hull - 4, -52 - m.y), "red", -1.4)
    m.paint(1 - abs(m.oval(0, 52, 11)), "sand", 3)
    m.paint(np.maximum(np.minimum(m.box(0, 52, 5, 5), abs(m.x) - 3), m.box(0, 52, 4, 1)), "sand", 3)
    for x, ramp in ((-9, "blue"), (1, "ochre")):
        m.add(m.box(x, -40, 4, 7), ramp, 13, tone=-0.6, gloss=0)
    m.add(m.rod(11, -32, 7, -58, 1.4), "gold", 17)
    m.add(m.box(0, 6, 15, 26, 2), "stone", 17, tone=1.8)
    for x in (-19, 19):
        m.add(m.oval(x, 16, 3, 8), "fire", 13, 2, 3, dome=True)
    m.add(m.box(0, -8, 20, 8, 2), "stone", 27, tone=2.8)
    m.add(m.oval(-7, -8, 3), "steel", 29, 2, 3, dome=True, tone=1)
    m.add(m.box(0, 24, 6, 6, 3), "gold", 29, tone=-0.3)
    m.paint(m.box(0, 24, 4, 4, 2), "gun", -3)
    ship = facade(standing(m), 0, -6, 18, 9, "stone", 5.6, 4)
    y, x = np.mgrid[-96:96, -48:48]
    wash = blur(solid(ship) * 1.0, 3) + 0.3 * (y > 60) * np.maximum(1 - abs(x) / 26, 0) * (96 - y) / 30
    wash *= 1 + 0.5 * noise(192, 96, 2, 1, 2)
    return over(snap("ice", 3.6 + wash * 11, wash > 0.05), ship * solid(ship)[..., None])


def tents() -> Array:
    """Two ridge tents."""
    m = Model(32, 32)
    for x, y in ((-6, -3), (4, 11)):
        gable = m.poly(x - 8, y, x + 2, y, x - 3, y - 8)
        m.add(m.poly(x + 2, y, x - 3, y - 8, x + 4, y - 12, x + 9, y - 4), "gold", 3, 0, tone=-1.2, gloss=0)
        m.add(gable, "gold", 3, 0, tone=0.2, gloss=0)
        m.paint(gable - 1.8, "clay", -2.5)
    return m.render(outline=False, lines=0.4)


def flag() -> Array:
    """An orange marker flag."""
    m = Model(32, 32)
    m.add(m.box(-7.5, -4, 0.6, 11), "gun", 1, tone=-1.5)
    wave = np.sin(m.x * 0.7)
    m.add(np.minimum(4 - (m.x + 7) * 0.25 - abs(m.y + 11 + wave * 0.7), m.x + 7), "fire", 1, tone=wave - 0.5)
    return upright(m, 7)


def cabin(paint: str) -> Array:
    """A painted cabin under snow, with its windows lit."""
    m = Model(64, 64)
    m.add(m.box(-3, 4, 19, 12, 1), paint, 12 + (12 - abs(m.y - 4)) * 0.5, 1.5, 2, gloss=0,
          tone=0.8 - 0.8 * (m.x % 4 < 1))
    m.paint(3 - m.y + 0.8 * noise(1, 256, 1, 12), "snow", 1.2)
    m.add(m.box(7, 0, 2.4, 2.4), "rock", 23, tone=-1.2)
    grime(m, 0.2)
    return _lit(facade(standing(m), -3, 16, 19, 8, paint, 3, 9, (3, 3)))


def dome(radius: int) -> Array:
    """A geodesic dome on a ring wall, glazed if it is big, with an airlock to the south."""
    size = (radius * 2 + 52) // 32 * 32
    m = Model(size, size, ss=3)
    m.x, m.y = m.x + 4, m.y - 2
    shell = m.oval(0, 0, radius)
    bulge = 1 + 0.45 * (1 - shell / radius).clip(0, 1) ** 3
    struts = np.min([abs(((m.x * np.cos(a) + m.y * np.sin(a)) * bulge / (4 + radius / 5) + 0.5) % 1 - 0.5)
                     for a in np.arange(3) * np.pi / 3 + np.pi / 2], 0) < 0.075
    m.add(shell + 3, "clay", 5, 1)
    m.add(shell, "stone", 6, radius * 0.55, radius, dome=True, tone=2 - 1.0 * struts, gloss=0.2)
    if radius > 30:
        m.paint((shell > 2) & ~struts, "leaf", 0.4 + 0.6 * noise(*m.z.shape, 1, 7))
        m.paint(m.oval(-5, -6, radius * 0.45) + 3.5 * noise(*m.z.shape, 2, 5), "snow", 1.5 - 0.8 * struts)
    m.add(m.box(0, radius + 1, 7, 6), "steel", 10, 2, 5, dome=True, tone=-0.3)
    return _lit(facade(standing(m, 0.4), -4, radius + 9, 7, 7, "steel", 3, 14, (4, 4)))


def module(paint: str) -> Array:
    """A long hut of insulated panels, three tiles wide."""
    m = Model(96, 64, ss=3)
    roof = m.box(-4, 4, 38, 12, 3)
    m.add(roof, paint, 13, 3, 5, dome=True, tone=-0.5, gloss=0.2)
    ribs(m, roof, m.x, 12, 0.6)
    _snowed(m, roof - 3, 4, 0.5)
    for x in (-26, -14, 20):
        m.add(m.box(x, 2, 3, 3, 1), "steel", 18, 1, tone=-0.5)
    return _lit(facade(standing(m), -4, 16, 36, 9, paint, 2.6, 8, (4, 3)))


def walkway() -> Array:
    """A tile of covered corridor, running east and west."""
    m = Model(96, 32)
    m.add(m.box(0, 0, 48, 5), "steel", 3, 4, 5, dome=True, tone=-0.6 - 0.9 * (m.x % 8 < 1.5))
    return standing(m)[:, 32:64]


def telescope() -> Array:
    """A great dish that listens to the sky."""
    m = Model(128, 128, ss=2)
    m.x, m.y = m.x + 8, m.y + 10
    r, bearing = np.hypot(m.x, m.y * 1.15), np.arctan2(m.y, m.x)
    seams = (r % 13 < 1) | (bearing * 8 / np.pi % 1 * r < 2.4)
    m.add(m.box(0, 36, 15, 12, 2), "steel", 1, 2, 3, tone=-1.4)
    m.add(44 - r, "snow", 4 + r * r / 130, 0, tone=1.3 - 0.9 * seams, gloss=0)
    m.add(1.3 - abs(r - 44), "red", 19, 1, tone=-0.4)
    for x, y in ((-38, 19), (22, 33), (38, -19), (-22, -33)):
        m.add(m.rod(x, y, 0, -9, 0.8), "steel", 21, 1, tone=-1.4)
    m.add(m.oval(0, -9, 4), "steel", 22, 2, 4, dome=True)
    return aloft(m, 11, 14)


def windmill() -> Array:
    """A wind turbine, two tiles square."""
    m = Model(64, 64)
    m.x = m.x + 12
    m.add(m.rod(0, -12, 0, 14, 1.6), "steel", 1, 1.5, 1.6, dome=True, tone=0.2)
    for angle in (0.5, 2.6, 4.7):
        m.add(m.rod(0, -13, 16 * np.cos(angle), 16 * np.sin(angle) - 13, 1), "steel", 4, tone=1.2)
    m.add(m.oval(0, -13, 2.2), "steel", 6, 1.5, 2, dome=True, tone=-0.6)
    return upright(m, 15)


def drums() -> Array:
    """A tile of stores under snow."""
    m = Model(32, 32)
    for x, y in ((-9, -6), (-3, -7), (-8, 0)):
        m.add(m.oval(x, y, 2.8), "blue", 6, tone=-0.8)
    m.add(m.box(4, 6, 7, 5), "ochre", 6, tone=-0.4, gloss=0)
    m.paint(m.oval(3, 5, 6, 3.4), "snow", 1.6)
    return standing(m)


def borehole() -> Array:
    """A shaft cut in the ice, with a winch frame across it."""
    m = Model(64, 64, ss=3)
    r = np.hypot(m.x, m.y)
    m.add(19 - r, "ice", 0.2, 0, tone=-3.6 - (m.y / 5).clip(-5, 0) * (r > 9), gloss=0)
    m.add(2.4 - abs(r - 20), "snow", 1, 1.5, 2.4, dome=True, tone=0.8, gloss=0)
    for y in (-5, 5):
        m.add(m.box(0, y, 27, 1.3), "gold", 4, 1, tone=-0.4)
    m.add(m.box(7, 0, 4, 7), "rock", 6, 2, 4, dome=True)
    return flat(m)


def arrow() -> Array:
    """A tile of worn paint that points north."""
    y, x = np.mgrid[-16:16, -16:16] + 0.5
    worn = noise(32, 32, 5, 0.6)
    return snap("sand", 5 + 0.4 * worn, (abs(y + 5 - abs(x) * 0.75) < 2.6) & (abs(x) < 13) & (worn > -1.5))


def grating() -> Array:
    """A tile of deck with a heated drain, and snow blown against it."""
    y, x = np.mgrid[-16:16, -16:16]
    grain, frame = noise(32, 32, 6, 2.2, 1), np.maximum(abs(x + 3) - 8, abs(y + 5) - 5)
    return over(snap("snow", 3 + 0.5 * grain, np.hypot(x, (y - 5) * 2) + 2 * grain < 12),
                snap("steel", np.where(frame < 0, x % 2 * 2.0, 3), frame <= 0))


def trail(lines: Lines, h: int, w: int) -> Array:
    """Tracks pressed into snow: an earth road, recoloured."""
    earth = roads.dirt(lines, h, w)
    return snap("snow", earth[..., :3].mean(-1) / 24 - 1.1, earth[..., 3] == SOLID)
