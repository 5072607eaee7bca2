"""What passes over the ship. Each is thin, open or at the side, so that it hides nothing for long."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.citadel.liveries import HULL, INLAY, LIGHT, TRIM
from raid_levels.finishes import flat, solid


def _lifted(m: Model) -> Array:
    """Render with a dark underside, which parts a span from the deck below."""
    body = flat(m)
    mask = solid(body)
    return over(snap(HULL, mask * 0 + 1, shift(mask, 0, 1) | shift(mask, 1, 1) | shift(mask, 0, 2)), body)


def _lattice(m: Model, extent: Array, half: float | Array, ramp: str) -> None:
    """Add a girder that runs east where extent is positive."""
    zigzag = 1.1 - abs((abs(m.x % 32 - 16) / 8 - 1) * half - m.y) * 0.66
    m.add(np.minimum(np.minimum(zigzag, half - abs(m.y)), extent), ramp, 1, 0.5, tone=0.6)
    m.add(np.minimum(1.8 - abs(abs(m.y) - half), extent), ramp, 2, 1, 1.5, tone=1.4)


def truss() -> Array:
    """A lattice girder right across, one tile deep."""
    m = Model(96, 32, ss=3)
    _lattice(m, m.x * 0 + 9, 10, TRIM)
    return np.tile(_lifted(m)[:, 32:64], (1, 9, 1))


def crane(side: int) -> Array:
    """A jib that reaches east (side 1) or west (-1) from its cab, six tiles by two."""
    m = Model(192, 64, ss=3)
    m.x = m.x * side + 96
    m.y = m.y + 16
    _lattice(m, 184 - m.x, np.interp(m.x, (128, 184), (10, 3)), TRIM)
    m.add(m.box(144, 0, 7, 12, 2), HULL, 3, 1.5, 2, tone=1.4)
    m.add(m.box(12, 12, 28, 26, 9), HULL, 3, 2, 4, tone=0.8)
    m.add(m.box(10, 10, 21, 17, 5), TRIM, 6, 2, 3, tone=1)
    ribs(m, m.box(8, 10, 8, 11), m.y, 4, 2.5)
    m.add(m.box(25, 10, 4, 11, 2), INLAY, 8.5, 1, 3, True, 1, 1)
    return _lifted(m)


def _bow(x: Array, y: Array) -> Array:
    """Pixels south of the middle line of an arch that is three tiles deep."""
    return (y + 34 - 62 * (x / 144) ** 2) / np.hypot(1, 124 * x / 144**2)


def ring_gate() -> Array:
    """The top of a great ring that stands across the way, with a jewel for a keystone."""
    m = Model(288, 96, mirror=True, ss=3)
    off = _bow(m.x, m.y)
    m.add(10 - abs(off), HULL, 2, 4, 5, tone=1.7)
    m.paint(3.6 - abs(off), INLAY, 0.4, seam=True)
    m.lamp(np.minimum(1.2 - abs(off), 3 - abs(m.x % 12 - 6)), LIGHT, 1.5)
    for x in (46, 88):
        m.add(np.minimum(12 - abs(off), 4.5 - abs(m.x - x + off * x / 170)), TRIM, 6, 2, 2.5, tone=1.2)
    m.add(m.poly(-22, -34, -11, -47, 11, -47, 22, -34, 11, -22, -11, -22), TRIM, 7, 2, 3, tone=1.2)
    m.add(m.poly(-13, -34.5, 0, -43, 13, -34.5, 0, -26), INLAY, 9, 4, 7, tone=1, gloss=1)
    m.add(m.box(140, 22, 22, 23, 8), HULL, 7, 3, 5, tone=1.4)
    m.add(m.box(140, 21, 13, 14, 4), TRIM, 10, 4, 12, tone=1)
    return _lifted(m)


def vault() -> Array:
    """An open rib of the glasshouse, with creepers at its ends."""
    m = Model(288, 96, mirror=True, ss=3)
    off = _bow(m.x, m.y)
    m.add(np.minimum(8 - abs(off), 0.9 - abs(m.x % 16 - 8 + off * m.x / 170)), HULL, 1, 0, tone=1.6)
    m.add(1.7 - abs(abs(off) - 8), HULL, 2, 1, 1.5, tone=2.2)
    x, y = grid(288, 96)
    off, leaves = _bow(x, y), noise(96, 288, 4, 1.3)
    glint = (abs(off) < 7) & ((x + y) % 32 < 7) & ((x + y) % 2 == 0)
    creeper = abs(off - 2) + 2.2 * leaves + 2 * noise(96, 288, 5, 5) < ((abs(x) - 62) / 5).clip(-9, 12)
    return over(snap("snow", x * 0 + 7, glint), _lifted(m), snap("leaf", x * 0 + 1, grow(creeper)),
                snap("leaf", 5 + 0.9 * (shift(leaves, -1, -1) - leaves) - off / 9, creeper))


def monorail() -> Array:
    """Twin beams right across, and a tram on them, one tile deep."""
    m = Model(288, 32, ss=3)
    m.add(np.minimum(1.5 - abs(m.x % 32 - 16), 7 - abs(m.y)), HULL, 1, tone=0.4)
    m.add(2.2 - abs(abs(m.y) - 6), HULL, 2, 1, 2, tone=1.6)
    for x in (-80, -16):
        car = m.box(x, 0, 31, 11, 9)
        m.add(car, HULL, 4, 5, 9, True, 1.7)
        m.paint(np.minimum(car, 4 - abs(m.y + 2)), INLAY, 0.6)
        m.lamp(np.minimum(m.box(x, 6, 23, 1.8), 2 - abs(m.x % 6 - 3)), LIGHT, 1.6)
    return _lifted(m)


def coolant_main(side: int) -> Array:
    """A glass pipe that slants right across, down to the east (side 1) or west (-1), in six rows."""
    m = Model(192, 160, ss=3)
    m.x = m.x * side
    off, along = (m.y - m.x / 2) * 0.894, (m.x + m.y / 2) % 80 - 40
    m.add(8 - abs(off), HULL, 1, 6, 8, True, 1.4)
    m.lamp(np.minimum(4 - abs(off), 25 - abs(along)), LIGHT, 5.5)
    m.add(np.minimum(10.5 - abs(off), abs(along) - 33), TRIM, 3, 6, 10, True, 1)
    piece, picture = _lifted(m)[32:128, 64:128], np.zeros((224, 320, 4), np.uint8)
    for i in range(5):
        top = 32 * (i if side > 0 else 4 - i)
        picture[top:top + 96, i * 64:i * 64 + 64] = piece
    return picture[:, :288]


def liner(side: int) -> Array:
    """A long freighter that keeps to the west (side -1) or the east (1), two tiles by ten."""
    m = Model(64, 256, ss=3)
    m.x = abs(m.x - side * 22)
    m.add(m.box(0, 0, 24, 80), HULL, 1, 2, 3, tone=-1)
    for row, ramp in enumerate((INLAY, "leaf", TRIM, INLAY, "slab", "mesa", INLAY, "leaf")):
        pod = m.box(23, row * 16 - 56, 14, 7, 1.5)
        m.add(pod, ramp, 4, 1.5, 1.5, tone=-0.3, gloss=0)
        ribs(m, pod - 2, m.x, 4, 1)
    m.add(m.box(0, 0, 6, 80), HULL, 6, 3, 6, True, 1.4)
    m.add(m.poly(-8, -126, 8, -126, 30, -102, 38, -68, -38, -68, -30, -102), HULL, 7, 7, 14, tone=1.4)
    m.paint(np.minimum(4 - abs(m.y + 86 - m.x * 0.3), -68 - m.y), INLAY, 0.4)
    m.lamp(np.minimum(m.rod(0, -110, 17, -100, 2), 2 - abs(m.x % 5 - 2.5)), LIGHT, 1.8)
    m.add(m.poly(13, 108, 31, 108, 22, 128), "blue", 1, 0, tone=3 - (m.y - 108) / 5 - abs(m.x - 22) / 4)
    m.add(m.box(22, 98, 11, 13, 3), HULL, 3, 6, 11, True, 0.4)
    ribs(m, m.box(22, 104, 11, 6), m.y, 3, 1.4)
    m.add(m.box(0, 81, 38, 15, 7), HULL, 9, 3, 5, tone=1.4)
    m.paint(m.box(0, 81, 38, 4), INLAY, 0.4)
    body = _lifted(m)
    return np.vstack([body[:192], body[96:160], body[192:]])
