"""The assembly line, and the floor where the titan was cast."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.finishes import aloft, standing
from raid_levels.forge.foundry import chain, lattice
from raid_levels.forge.heat import smoulder

FRAME, ENGINED, PLATED, ARMED = range(4)


def slipway() -> Array:
    """One row of the roller bed that carries the machines, three tiles wide."""
    x, y = grid(96, 32)
    side = abs(x)
    roller = (y % 8 < 5) & (abs(side - 20) < 15)
    return over(snap("basalt", 1 + 2.0 * (side < 2) * (y % 4 < 2), side < 46),
                snap("tar", 3.4 - y % 8 * 0.7, roller), snap("slab", 3.0 + (x % 2 < 1), abs(side - 38) < 1),
                snap("sand", x * 0 + 1, (abs(side - 43) < 2) & ((side + y) % 8 < 4)))


def walker(stage: int) -> Array:
    """A war machine lying on its back: a frame, then with engine and legs, half plated, and armed."""
    m = Model(96, 160, ss=2)
    m.add(m.box(0, -14, 3, 40), "rock", 4, 2, 2, tone=-0.3)
    m.add(m.box(0, -40, 32, 3), "rock", 4, 2, 2, tone=-0.3)
    m.add(m.box(0, 16, 18, 5, 2), "slab", 4, 2, 2, tone=-0.6)
    for y, half in ((-32, 23), (-23, 21), (-14, 18), (-5, 13)):
        m.add(np.minimum(1.7 - abs(m.y - y + m.x**2 / 110), half - abs(m.x)), "rock", 5, 1.5, 1.5, tone=0.2)
    for side in (-1, 1):
        bones = ((32, -40, 37, -12), (37, -12, 35, 12), (14, 18, 18, 42), (18, 42, 16, 64))
        for i, (x0, y0, x1, y1) in enumerate(bones):
            if stage == FRAME and i % 2 and side > 0:
                continue
            m.add(m.rod(side * x0, y0, side * x1, y1, 2.2), "rock", 3, 2, 2, dome=True, tone=-0.2)
            m.add(m.oval(side * x0, y0, 5), "slab", 5, 2, 3, dome=True, tone=-0.5)
            if stage >= (ENGINED if i > 1 else PLATED):
                plate = m.box(side * (x0 + x1) / 2, (y0 + y1) / 2 + 2, 7 + i % 2, 10, 3)
                m.add(plate, "slab", 6, 3, 4, tone=-0.5)
                ribs(m, plate - 4, m.y, 4, 1)
        if stage > FRAME:
            m.add(m.box(side * 17, 69, 10, 4, 2), "slab", 6, 2, 2, tone=-0.9)
            m.add(m.rod(side * 9, -20, side * 12, 12, 1.6), "clay", 7, 1, 1.5, dome=True, tone=-2)
    if stage > FRAME:
        m.add(m.oval(0, -23, 12), "slab", 8, 2, 3, tone=-0.6)
        m.paint(m.oval(0, -23, 7), "basalt", -2.6, seam=True)
        m.add(m.box(0, -55, 10, 10, 4), "slab", 6, 4, 6, dome=True, tone=-0.6)
        m.paint(m.box(0, -54, 7, 1.6), "basalt", -3.5)
    if stage == ARMED:
        m.add(m.poly(1, -31, 26, -28, 14, 2, 1, 6), "slab", 10, 3, 6, tone=-0.4)
        m.add(m.box(34, -40, 11, 11, 6), "slab", 10, 5, 9, dome=True, tone=-0.6)
        for x in (32, 39):
            m.add(m.rod(x, 6, x, 40, 2.6), "slab", 9, 2, 2.6, dome=True, tone=-1)
    if stage >= PLATED:
        m.add(m.poly(-28, -45, -1, -43, -1, 6, -14, 2, -25, -20), "slab", 10, 3, 6, tone=-0.4)
        m.add(m.poly(1, -43, 28, -45, 26, -30, 1, -33), "slab", 10, 3, 4, tone=-0.4)
        m.add(m.box(-34, -40, 11, 11, 6), "slab", 10, 5, 9, dome=True, tone=-0.6)
        m.add(m.box(-35, 20, 9, 8, 3), "slab", 6, 3, 3, tone=-0.6)
        ribs(m, m.box(-35, 24, 8, 4), m.x, 4)
    grime(m, 0.2)
    return standing(m)


def robot_arm(side: int) -> Array:
    """A welding arm that reaches east, or west if side is -1."""
    m = Model(64, 64)
    m.add(m.box(-16 * side, 10, 10, 10, 3), "slab", 2, 1, 2, tone=-1.4)
    joints = ((-16, 10), (-4, -14), (16, -6), (22, 4))
    for i, ((x0, y0), (x1, y1)) in enumerate(zip(joints, joints[1:])):
        m.add(m.rod(x0 * side, y0, x1 * side, y1, 3.6 - i), "sand", 5 + i, 1.5, 2, tone=-2)
        m.add(m.oval(x0 * side, y0, 5 - i), "slab", 7 + i, 1.5, 2, tone=-0.6)
    return standing(m)


def gantry() -> Array:
    """A crane girder across the whole view, with its trolley and chain."""
    m = Model(288, 64, ss=2)
    lattice(m, 0, -16, 160, 8, 4)
    chain(m, 16, -8, 16, 17, 2)
    m.add(m.box(16, -16, 13, 11, 2), "slab", 6, 2, 2, tone=-0.9)
    ribs(m, m.box(16, -16, 8, 6), m.x, 3)
    return aloft(m, 0, 14)


def _hollow(shape: Array, embers: Array) -> Array:
    """A cavity in a bed of moulding sand, still warm at the bottom."""
    h, w = shape.shape
    grain = noise(h, w, 1, 0.7)
    z = -shape.clip(0, 5) + (1.5 - abs(shape + 2)).clip(0)
    value = 3.1 + 0.8 * sunlight(z) - 1.3 * (shape > 0) + 0.15 * grain
    return over(snap("basalt", value.clip(0.6), shape > -5),
                snap("lava", 1.3 + 0.25 * grain + 1.4 * embers, (shape > 4) & shift(shape > 4, 2, 3)))


def titan_mould() -> Array:
    """The empty mould of the titan and its fists, in an iron flask."""
    m = Model(224, 192, mirror=True, ss=1)
    shape = np.max([m.poly(-44, -46, 44, -46, 36, 6, 16, 54, -16, 54),
                    m.box(0, -58, 16, 16, 7), m.oval(54, -38, 22),
                    m.rod(62, -24, 74, 14, 9), m.box(74, 36, 20, 19, 7),
                    *(m.rod(x, 40, x, 62, 5.2) for x in (60, 74, 88))], 0)
    flask = m.box(0, 0, 108, 88, 10)
    clamps = (m.x % 32 < 6) | (m.y % 32 < 6)
    return over(snap("basalt", 3 + 0.25 * noise(192, 224, 2, 0.8) - 1.3 * ~shift(flask > 4, 2, 3), flask > 0),
                snap("slab", 1.8 + 0.7 * clamps + sunlight(flask.clip(0, 1.5)), (flask > 0) & (flask < 4)),
                _hollow(shape, (abs(noise(192, 224, 3, 4)) < 0.12) & (shape > 6)))


def casting_ring() -> Array:
    """The turntable of the boss's arena: toothed rings round a shuttered well."""
    x, y = grid(256, 256)
    r, turn = np.hypot(x, y), np.arctan2(y, x)
    teeth = 119 + (5 * np.cos(turn * 36)).clip(-3, 3) - r
    spoke = abs(np.sin(turn * 6)) * r / 6
    blade = abs(np.sin((turn + r / 50) * 4)) * r / 4
    z = teeth.clip(0, 2) - (4 - abs(r - 98)).clip(0, 2) + (4 - abs(r - 54)).clip(0, 2)
    z -= np.where(r > 58, 1.3 - spoke, 1.3 - blade).clip(0) + (1.2 - abs(r - 78)).clip(0)
    value: Array = 3 + 0.9 * sunlight(z) + 0.16 * noise(256, 256, 4, 1.2) - (r < 50) - (abs(r - 68) < 10)
    slag = noise(256, 256, 5, 1.6)
    embers = (abs(r - 98) < 2) & (spoke > 4) | (r < 46) & (blade < 0.7)
    return smoulder(over(snap("basalt", r * 0 + 1, r < 126), snap("basalt", value, teeth > 0),
                         snap("lava", 2.7 + 0.5 * slag, embers)), 2)
