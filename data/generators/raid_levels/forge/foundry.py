"""Ironwork: bridges, the mine's machines, and everything that melts and casts."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import flat, solid, standing
from raid_levels.forge.heat import molten, smoulder


def chain(m: Model, x0: float, y0: float, x1: float, y1: float, z: float, sag: float = 0) -> None:
    """Hang links that lie flat and on edge by turns."""
    t = np.linspace(0, 1, int(np.hypot(x1 - x0, y1 - y0) / 6) + 1)
    points = np.stack([x0 + (x1 - x0) * t, y0 + (y1 - y0) * t + 4 * sag * t * (1 - t)], 1)
    for i, ((ax, ay), (bx, by)) in enumerate(zip(points, points[1:])):
        link = m.rod(ax, ay, bx, by, 1.2) if i % 2 else 1.2 - abs(m.rod(ax, ay, bx, by, 2.3))
        m.add(link, "steel", z + i % 2, 1, 1.2, dome=True)


def lattice(m: Model, x: float, y: float, rx: float, ry: float, z: float) -> None:
    """Add a cross-braced girder."""
    frame = m.box(x, y, rx, ry)
    braces = 1.2 - np.minimum(abs((m.x + m.y) % 16 - 8), abs((m.x - m.y) % 16 - 8))
    m.add(np.minimum(frame, braces), "gold", z, 0.5, tone=-1.5)
    m.add(np.minimum(frame, 2.2 - frame), "gold", z + 0.5, 0.8, tone=-1)


def chain_bridge() -> Array:
    """An iron deck, six tiles long, slung from chains between four piers."""
    m = Model(224, 96, mirror=True, ss=2)
    deck = m.box(0, 0, 80, 14)
    m.add(deck, "water", 1, tone=-0.1, gloss=0)
    ribs(m, deck, m.x + 1, 4, 0.9)
    for y in (-14, 14):
        m.add(m.box(0, y, 80, 1.5), "gold", 2, tone=-1.5)
    piers = Model(224, 96, mirror=True, ss=2)
    for y in (-21, 28):
        chain(m, 0, y + 1, 36, y - 1, 4, 0.6)
        chain(m, 36, y - 1, 74, y - 11, 4, 1.5)
        chain(m, 76, y - 11, 104, y + 1, 4, 1)
        piers.add(piers.box(76, y, 8, 7, 1), "alloy", 4, 1, 2, tone=1)
        piers.add(piers.box(76, y, 5, 4.5, 1), "water", 12, 2, 3, tone=0.8)
        piers.add(piers.box(104, y + 2, 4, 4, 1), "water", 3, 1, 2, tone=0.3)
    grime(m, 0.2)
    return over(flat(m), standing(piers))


def collar() -> Array:
    """A sunken octagonal plate for a hatch or a gun to sit in."""
    x, y = grid(64, 64)
    edge = np.maximum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) * 0.72) - 21
    bolts = (abs(np.minimum(abs(x), abs(y)) - 7) < 1) & (abs(np.maximum(abs(x), abs(y)) - 17) < 1)
    r = np.hypot(x, y)
    plate = 2.2 + 0.25 * noise(64, 64, 1, 0.9) + 2 * bolts - 1.2 * (np.minimum(abs(x), abs(y)) < 1)
    return over(snap("alloy", x * 0 + 2, edge < 1), snap("steel", 3 - np.sign(x + y), edge < 0),
                snap("alloy", plate, edge < -1.5), snap("alloy", 3 + np.sign(x + y), r < 14),
                snap("alloy", 1.0 + (y % 3 < 1.5), r < 13))


def lane() -> Array:
    """A tile of worn chevrons that point north."""
    x, y = grid(32, 32)
    worn = noise(32, 32, 2, 0.7)
    return snap("gold", 3.2 + 0.2 * worn, (abs(x) < 9) & ((y - abs(x) + 12) % 16 < 4) & (worn > -1.1))


def slack_chain() -> Array:
    """A loop of chain, shackled to the floor."""
    m = Model(96, 32, ss=2)
    chain(m, -40, -8, 38, -5, 1, 13)
    m.add(m.box(-40, -8, 5, 5, 2), "steel", 3, 1, 2)
    m.tone -= 1.2
    return standing(m)


def ore_heap() -> Array:
    """A cone of crushed ore."""
    m = Model(64, 64, ss=2)
    grime(m, 1)
    lumps = m.tone.copy()
    m.add(m.oval(-2, 2, 24, 21) + lumps, "snow", 0.3 + 0.5 * abs(lumps), 12, 21, tone=-1.2, gloss=0)
    m.paint(lumps - 0.8, "circuit", 2)
    return m.render(outline=False, lines=0.3)


def excavator() -> Array:
    """A bucket-wheel excavator whose boom reaches west."""
    m = Model(160, 96, ss=2)
    for y in (-18, 22):
        track = m.box(30, y, 27, 6, 3)
        m.add(track, "water", 3, 1, 2, tone=-0.3)
        ribs(m, track, m.x, 4)
    m.add(m.oval(30, 2, 19), "water", 5, 1, 2, tone=0.3)
    lattice(m, 4, 2, 62, 7, 8)
    m.add(m.box(34, 2, 15, 12, 2), "gold", 11, 2, 2, tone=-1.4)
    ribs(m, m.box(38, 2, 8, 8), m.y, 3)
    m.add(m.box(62, 2, 7, 11, 1), "water", 10, 1, tone=0.3)
    for turn in np.arange(10) * np.pi / 5:
        x, y = -52 + 20 * np.cos(turn), 2 + 17 * np.sin(turn)
        m.add(m.rod(-52, 2, x, y, 1.2), "water", 9, tone=0.5)
        m.add(m.box(x, y, 3.5, 3.5, 2), "water", 10, 1.5, 2, tone=1)
    m.add(2 - abs(m.oval(-52, 2, 16, 14)), "gold", 10, tone=-1.1)
    m.add(m.oval(-52, 2, 5), "steel", 11, 2, 3, dome=True)
    grime(m, 0.25)
    return standing(m)


def gatehouse() -> Array:
    """The foundry's wall, across the whole view, with bastions beside an open gate."""
    m = Model(288, 96, mirror=True, ss=2)
    m.add(m.box(100, 6, 70, 11), "water", 18, 1, 2, tone=-0.2, wall="alloy")
    ribs(m, m.box(100, 4, 70, 5), m.x, 4, 0.8)
    for buttress in range(80, 150, 20):
        m.add(m.box(buttress, 17, 4, 7), "water", 20, 2, 3, tone=0.4, wall="alloy")
    bastion = np.minimum(m.box(46, 10, 22, 22), (35 - abs(m.x - 46) - abs(m.y - 10)) * 0.7)
    m.add(bastion, "water", 22, 2, 2, tone=0.6, wall="alloy")
    m.paint(bastion - 4, tone=-1.2, seam=True)
    grime(m, 0.2)
    x, y = grid(288, 96)
    slits = (abs(x) > 84) & (abs((abs(x) - 80) % 20 - 10) < 3) & (abs(y - 11) < 3) & (x % 2 < 1)
    slits |= (abs(abs(x) - 46) < 10) & (abs(y - 24) < 4) & (x % 4 < 2)
    return over(standing(m), snap("fire", x * 0 + 4, slits))


def furnace() -> Array:
    """A blast furnace in its ring main, between stoves, with a tap hole to the south."""
    m = Model(160, 160, mirror=True, ss=2)
    m.add(m.box(0, 4, 66, 50, 16), "alloy", 3, 1, 2, tone=0.3, gloss=0)
    for y in (-22, 30):
        m.add(m.rod(20, y * 0.5, 52, y, 4), "gold", 9, 3, 4, dome=True, tone=-1.8)
        m.add(m.oval(52, y, 13), "water", 14, 7, 13, dome=True, tone=0.2)
        m.paint(0.7 - abs(m.oval(52, y, 8)), tone=-1.2)
    m.add(4 - abs(m.oval(0, 4, 38)), "gold", 8, 3, 4, dome=True, tone=-1.6)
    for turn in np.arange(-2.5, 3) * np.pi / 6:
        x, y = np.cos(turn), np.sin(turn)
        m.add(m.rod(26 * x, 4 + 26 * y, 41 * x, 4 + 41 * y, 2), "water", 11, 2, 2, tone=0.7)
    m.add(m.oval(0, 4, 30), "water", 20, 7, 9, tone=0.3)
    m.paint(0.6 - abs(m.oval(0, 4, 25)), tone=-1.3)
    m.add(2.5 - abs(m.oval(0, 4, 18)), "water", 28, 1.5, 2, tone=0.7)
    molten(m, m.oval(0, 4, 15.5), 0.6)
    m.add(m.box(0, 52, 11, 10, 2), "water", 9, 2, 2, tone=0.1)
    molten(m, m.box(0, 55, 4.5, 8), 0.6)
    grime(m, 0.2)
    return smoulder(standing(m))


def crucible() -> Array:
    """A pot of melt on trunnions, with its lip to the south."""
    m = Model(96, 96, mirror=True, ss=2)
    m.add(m.box(29, 0, 5, 17, 1), "gold", 7, 2, 2, tone=-1.9)
    m.add(m.rod(0, 0, 33, 0, 3), "water", 10, 2, 3, dome=True, tone=0.8)
    pot = np.maximum(m.oval(0, 0, 22), m.poly(0, 0, 14, 14, 4, 29, 0, 29))
    m.add(pot, "water", 14, 2, 2, tone=0.5)
    molten(m, np.maximum(m.oval(0, 0, 16), m.box(0, 20, 2.5, 10)), 0.3)
    grime(m, 0.2)
    x, y = grid(96, 96)
    return smoulder(over(standing(m), snap("fire", 5.6 - abs(x), (abs(x) < 3) & (abs(y - 26) < 8))), 2.5)


def pig_bed() -> Array:
    """Ingot moulds on both sides of a runner. The farther they are, the more they have cooled."""
    m = Model(96, 64, mirror=True, ss=2)
    m.add(m.box(0, 0, 45, 29, 2), "alloy", 1, 1, 2, tone=-1, gloss=0)
    for row, y in enumerate(range(-21, 22, 14)):
        for col, x in enumerate((16, 34)):
            heat, ingot = 0.6 - row * 0.55 - col * 1.1, m.box(x, y, 7, 4, 1.5)
            m.add(ingot, "steel", 2, 1.5, 2, tone=-0.8)
            if heat > -1.5:
                m.lamp(ingot, "fire", 5)
                m.paint(ingot, tone=heat - 1)
    molten(m, m.box(0, 0, 4, 30), 0.4)
    return smoulder(flat(m), 1.5)


def ingots() -> Array:
    """A tile of stacked bars."""
    m = Model(32, 32)
    for k in (-8, -1, 6):
        m.add(m.box(k, 0, 3, 10), "gold", 1, 1.5, 1.5, tone=-1.6)
    for k in (-4, 3):
        m.add(m.box(-1, k, 10, 2.8), "gold", 3, 1.5, 1.5, tone=-0.9)
    return standing(m)


def gear(m: Model, x: float, y: float, r: int, ramp: str, z: float, phase: float = 0) -> None:
    """Add a spoked wheel. Teeth are one size on every wheel, so any two mesh."""
    reach, turn = np.hypot(m.x - x, m.y - y), np.arctan2(m.y - y, m.x - x) + phase
    teeth = r + (5.5 * np.cos(turn * (r // 2.4))).clip(-3.5, 3.5) - reach
    spokes = r * 0.06 + 1.5 - abs(np.sin(turn * 3)) * reach / 3
    tone = 0.7 if ramp in ("water", "circuit") else -1
    m.add(np.minimum(spokes, r * 0.8 - reach), ramp, z, 1.5, 2, tone=tone - 0.7)
    m.add(np.minimum(teeth, reach - r * 0.68), ramp, z + 2, 1.5, 1.5, tone=tone)
    m.paint(0.6 - abs(reach - r * 0.8), tone=-1)
    m.add(r * 0.26 - reach, "gold", z + 2, 2, 2, tone=-1.6)
    m.add(r * 0.12 - reach, "water", z + 4, 2, 3, dome=True, tone=1)


def gear_train() -> Array:
    """Great wheels that mesh, on beams that span a pit of six tiles by seven."""
    m = Model(192, 224, ss=2)
    wheels = ((-28, -42, 56, "steel", 0.0), (40, 31, 43, "circuit", 0.1), (-24, 66, 30, "water", 0.05),
              (51, -63, 26, "water", 0.2))
    for x, y, r, ramp, phase in wheels:
        m.add(m.box((x + np.sign(x) * 92) / 2, y, (92 - abs(x)) / 2, 5), "alloy", 0.5, 1, 2)
        gear(m, x, y, r, ramp, 3, phase)
    grime(m, 0.2)
    wheelwork = flat(m, 0.8)
    thickness = np.any([shift(solid(wheelwork), 0, k) for k in range(5)], 0)
    return over(snap("alloy", thickness * 1.0, grow(thickness)), wheelwork)


def spare_gear() -> Array:
    """A wheel lying where it was dropped."""
    m = Model(64, 64, ss=2)
    gear(m, -1, 0, 22, "steel", 1)
    grime(m, 0.3)
    return standing(m)


def hopper() -> Array:
    """A bin that a conveyor runs into."""
    m = Model(32, 32)
    rim = m.box(-1, 1, 13, 11, 1)
    m.add(rim, "water", 5 - (rim - 2).clip(0, 7) * 0.6, 0.5, tone=0.5)
    m.paint(rim - 7, "alloy", -3)
    return standing(m)


def chimney() -> Array:
    """A banded brick stack. Its mouth is in its north-west tile."""
    x, y = grid(64, 96)
    u = (x + 14) / (12 + (y + 32) / 22)
    drop = y + 32 - 7 * np.sqrt((1 - u * u).clip(0))
    shaft, mouth = (abs(u) < 1) & (y > -32) & (drop < 60), np.hypot((x + 14) / 13.5, (y + 32) / 9)
    value = 3.6 - 1.5 * u - 1.2 * u * u
    joint = (drop % 4 < 1) | ((np.arcsin(u.clip(-1, 1)) * 9 + drop // 4 * 3) % 6 < 0.8)
    return over(shadow_of((abs(y - 30 - (x + 14) * 0.15) < 9) & (abs(x - 8) < 23)),
                snap("clay", value - 0.9 * joint, shaft),
                snap("stone", value + 1.4, shaft & (drop % 20 > 5) & (drop % 20 < 11)),
                snap("steel", 3.4 - (x + y + 46) / 12, mouth < 1),
                snap("lava", 3.5 + (y + 32) / 1.6, mouth < 0.7))


def steam_main() -> Array:
    """A tile of two flanged pipes that run north and south."""
    x, y = grid(32, 32)
    across = np.where(x < 0, (x + 7) / 5, (x - 4) / 3)
    flange = abs(y) < 2
    value = 3 - 1.3 * across - across**2 + 0.9 * flange - 1.2 * (abs(y - 2.5) < 0.5)
    return over(snap("ochre", value, (x < 0) & (abs(across) < 1 + 0.3 * flange)),
                snap("water", value + 2, (x > 0) & (abs(across) < 1 + 0.3 * flange)))
