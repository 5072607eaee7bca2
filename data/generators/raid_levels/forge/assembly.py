"""The assembly line, and the floor where the titan was cast."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.finishes import standing

FRAME, ENGINED, PLATED, ARMED = range(4)


def slipway() -> Array:
    """One row of the open roller bed that carries the machines, three tiles wide."""
    x, y = grid(96, 32)
    side = abs(x)
    return over(snap("alloy", 1.0 + (side < 1), side < 20),
                snap("steel", 2.9 - y % 16 * 0.45, (y % 16 < 6) & (side < 42)),
                snap("alloy", 2.0 + 2 * (side < 20), abs(side - 21) < 2))


def walker(stage: int) -> Array:
    """A war machine lying on its back: a frame, then with engine and legs, half plated, and armed."""
    m = Model(96, 160, ss=2)
    m.add(m.box(0, -14, 3, 40), "gold", 4, 2, 2, tone=-1.4)
    m.add(m.box(0, -40, 32, 3), "gold", 4, 2, 2, tone=-1.4)
    m.add(m.box(0, 16, 18, 5, 2), "water", 4, 2, 2, tone=0.7)
    for y, half in ((-32, 23), (-23, 21), (-14, 18), (-5, 13)):
        m.add(np.minimum(1.7 - abs(m.y - y + m.x**2 / 110), half - abs(m.x)), "gold", 5, 1.5, 1.5, tone=-0.9)
    for side in (-1, 1):
        bones = ((32, -40, 37, -12), (37, -12, 35, 12), (14, 18, 18, 42), (18, 42, 16, 64))
        for i, (x0, y0, x1, y1) in enumerate(bones):
            if stage == FRAME and i % 2 and side > 0:
                continue
            m.add(m.rod(side * x0, y0, side * x1, y1, 2.2), "gold", 3, 2, 2, dome=True, tone=-1.3)
            m.add(m.oval(side * x0, y0, 5), "water", 5, 2, 3, dome=True, tone=0.8)
            if stage >= (ENGINED if i > 1 else PLATED):
                plate = m.box(side * (x0 + x1) / 2, (y0 + y1) / 2 + 2, 7 + i % 2, 10, 3)
                m.add(plate, "water", 6, 3, 4, tone=0.8)
                ribs(m, plate - 4, m.y, 4, 1)
        if stage > FRAME:
            m.add(m.box(side * 17, 69, 10, 4, 2), "water", 6, 2, 2, tone=0.4)
            m.add(m.rod(side * 9, -20, side * 12, 12, 1.6), "clay", 7, 1, 1.5, dome=True, tone=-2)
    if stage > FRAME:
        m.add(m.oval(0, -23, 12), "water", 8, 2, 3, tone=0.7)
        m.paint(m.oval(0, -23, 7), "alloy", -2.6, seam=True)
        m.add(m.box(0, -55, 10, 10, 4), "water", 6, 4, 6, dome=True, tone=0.7)
        m.paint(m.box(0, -54, 7, 1.6), "alloy", -3.5)
    if stage == ARMED:
        m.add(m.poly(1, -31, 26, -28, 14, 2, 1, 6), "water", 10, 3, 6, tone=0.9)
        m.add(m.box(34, -40, 11, 11, 6), "water", 10, 5, 9, dome=True, tone=0.7)
        for x in (32, 39):
            m.add(m.rod(x, 6, x, 40, 2.6), "water", 9, 2, 2.6, dome=True, tone=0.3)
    if stage >= PLATED:
        m.add(m.poly(-28, -45, -1, -43, -1, 6, -14, 2, -25, -20), "water", 10, 3, 6, tone=0.9)
        m.add(m.poly(1, -43, 28, -45, 26, -30, 1, -33), "water", 10, 3, 4, tone=0.9)
        m.add(m.box(-34, -40, 11, 11, 6), "water", 10, 5, 9, dome=True, tone=0.7)
        m.add(m.box(-35, 20, 9, 8, 3), "water", 6, 3, 3, tone=0.7)
        ribs(m, m.box(-35, 24, 8, 4), m.x, 4)
    grime(m, 0.2)
    return standing(m)


def robot_arm(side: int) -> Array:
    """A welding arm that reaches east, or west if side is -1."""
    m = Model(64, 64)
    m.add(m.box(-16 * side, 10, 10, 10, 3), "water", 2, 1, 2, tone=-0.1)
    joints = ((-16, 10), (-4, -14), (16, -6), (22, 4))
    for i, ((x0, y0), (x1, y1)) in enumerate(zip(joints, joints[1:])):
        m.add(m.rod(x0 * side, y0, x1 * side, y1, 3.6 - i), "gold", 5 + i, 1.5, 2, tone=-0.4)
        m.add(m.oval(x0 * side, y0, 5 - i), "water", 7 + i, 1.5, 2, tone=0.7)
    return standing(m)


def _hollow(shape: Array, veins: Array) -> Array:
    """A cavity in a bed of moulding sand, where the next casting is skinning over."""
    h, w = shape.shape
    grain = noise(h, w, 1, 0.7)
    z = -shape.clip(0, 5) + (1.5 - abs(shape + 2)).clip(0)
    cracks = (shape < 4) | (abs(veins) < 0.13)
    value = 3.1 + 0.8 * sunlight(z) - 1.3 * (shape > 0) + 0.15 * grain
    return over(snap("mesa", value + 1.5, shape > -5),
                snap("lava", 3.4 + 0.25 * grain + 3 * np.exp(-abs(veins) * 2), shape > 2),
                snap("fire", 4.3 + 0.3 * grain - (shape > 5), (shape > 2) & cracks))


def titan_mould() -> Array:
    """The mould of the titan and its fists, in a brass flask."""
    m = Model(224, 192, mirror=True, ss=1)
    shape = np.max([m.poly(-44, -46, 44, -46, 36, 6, 16, 54, -16, 54),
                    m.box(0, -58, 16, 16, 7), m.oval(54, -38, 22),
                    m.rod(62, -24, 74, 14, 9), m.box(74, 36, 20, 19, 7),
                    *(m.rod(x, 40, x, 62, 5.2) for x in (60, 74, 88))], 0)
    flask = m.box(0, 0, 108, 88, 10)
    clamps = (m.x % 32 < 6) | (m.y % 32 < 6)
    return over(snap("water", 2 + 0.25 * noise(192, 224, 2, 0.8) - 1.3 * ~shift(flask > 4, 2, 3), flask > 0),
                snap("gold", 2.2 + 0.9 * clamps + sunlight(flask.clip(0, 1.5)), (flask > 0) & (flask < 4)),
                _hollow(shape, noise(192, 224, 3, 4)))


def casting_ring() -> Array:
    """The turntable of the boss's arena: a brass cog and a shuttered hub, with spokes over the lava."""
    x, y = grid(256, 256)
    r, turn = np.hypot(x, y), np.arctan2(y, x)
    teeth = 120 + (5 * np.cos(turn * 36)).clip(-3, 3) - r
    spoke = abs(np.sin(turn * 6)) * r / 6
    blade = abs(np.sin((turn + r / 50) * 4)) * r / 4
    plate = np.max([r - 84, 56 - r, 4.5 - spoke], 0)
    z = np.minimum(teeth, plate).clip(0, 2) + (r - 108).clip(0, 2) + (3.5 - abs(r - 52)).clip(0, 2)
    z -= (2 - blade).clip(0) * (abs(r - 30) < 18) - (12 - r).clip(0, 3)
    z += (3.5 - np.hypot(r - 97, abs(np.cos(turn * 3)) * r / 3)).clip(0)
    value: Array = 0.9 * sunlight(z) + 0.14 * noise(256, 256, 4, 1.2)
    body = (plate > 0) & (teeth > 0)
    brass = (r > 108) | (abs(r - 52) < 3.5) | (abs(r - 86) < 2) | (r < 12)
    band, stripe = (abs(r - 97) < 5) & (np.cos(turn * 6) > 0.45), (turn * 60 / np.pi / 2 + r / 10) % 1
    drop = np.argmax([shift(plate > 0, 0, k) for k in range(9)], 0)
    return over(snap("alloy", r * 0, (r < 127) & (r > 100)), snap("lava", 0.6 + drop * 0.35, drop > 0),
                snap("water", 3.1 + value - (r < 48), body),
                snap("lava", 8 - r / 11, (blade < 0.8) & (r < 47)),
                snap("circuit", 4.1 + value, body & (r > 88)),
                snap("alloy", 1.4 + value, band), snap("gold", 3 + value, band & (stripe < 0.5)),
                snap("gold", 2.2 + value, body & brass))
