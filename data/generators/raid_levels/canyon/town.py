"""What people left behind: a ghost town, a camp, cliff houses and a stranded steamer."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.finishes import facade, solid, standing, upright
from raid_levels.roads import Lines, dirt

LETTERS = {"A": "010101111101101", "B": "110101110101110", "E": "111100110100111", "H": "101101111101101",
           "K": "101101110101101", "L": "100100100100111", "N": "111101101101101", "O": "111101101101111",
           "S": "011100010001110", "T": "111010010010010"}  # 3 by 5 pixels


def _roof(m: Model, x: int, y: int, rx: int, ry: int, z: int, ramp: str, seed: int) -> None:
    """A gabled roof running north and south, with holes that show its rafters."""
    roof = m.box(x, y, rx, ry)
    boards = np.random.default_rng(seed).normal(size=64)[(m.y // 3).astype(int)]
    m.add(roof, ramp, z + (rx - abs(m.x - x)) * 0.4, 0, gloss=0, wall="rock",
          tone=0.5 + 0.3 * boards - 0.7 * (m.y % 3 < 1))
    hole = (roof > 2) & (noise(*m.z.shape, seed, 3 * m.ss) + 0.3 * boards > 1.1)
    m.paint(hole & (m.y % 4 > 1), "rock", -3.4)


def shop(sign: str, paint: str, roof: str, seed: int) -> Array:
    """A false front of faded boards, with a sign and a porch."""
    m = Model(64, 64)
    _roof(m, -4, -1, 20, 17, 12, roof, seed)
    x, y = grid(64, 64)
    x += 4
    front = (abs(x) < 22) & (y < 22) & (y > -3 - 4 * (abs(x) < 15))
    boards = 4.4 - 0.8 * (y % 3 < 1) + 0.35 * noise(64, 64, seed, 5, 0.6)
    cornice = front & ~np.roll(front, 1, 0)
    word = np.hstack([np.pad(np.array(list(LETTERS[c]), int).reshape(5, 3), ((0, 0), (0, 1))) for c in sign])
    letters = np.zeros((64, 64), bool)
    letters[29:34, 29 - 2 * len(sign):29 + 2 * len(sign)] = word
    body = over(standing(m), snap(paint, boards + 2 * cornice, front))
    body = facade(body, -4, 22, 22, 10, paint, 3, 9, (4, 6))
    return over(body, snap("dune", 2.0 + 5 * letters, (abs(x) < 2 * len(sign) + 2) & (abs(y + 0.5) < 4)),
                snap(roof, 5.2 - (x % 3 < 1) - 1.4 * (y > 11), (abs(x) < 23) & (abs(y - 10) < 3)),
                snap("rock", 5 - 1.2 * (x % 4 < 1) - 2.5 * (y > 26), (abs(x) < 24) & (abs(y - 25) < 3)),
                snap("rock", y * 0 + 6, (abs(x) < 22) & (abs(x) % 14 // 1 == 7) & (abs(y - 18) < 5)))


def shack(roof: str, seed: int) -> Array:
    """A cabin that fits one tile."""
    m = Model(32, 32)
    _roof(m, -3, 1, 9, 8, 7, roof, seed)
    return facade(standing(m), -3, 9, 9, 5, "rock", 4.2, 6)


def ruin() -> Array:
    """The floor and charred walls of a house that burnt."""
    m, rng = Model(64, 64), np.random.default_rng(3)
    floor = m.box(-2, 2, 20, 16)
    m.add(floor, "rock", 0.5, 0, tone=-1.4 - (m.x % 4 < 1), gloss=0)
    broken = (5 + 4 * noise(*m.z.shape, 2, 16)).clip(1) // 2 * 2
    m.add(np.minimum(floor, 2.2 - floor), "dune", broken, 0, tone=1)
    for x0, y0, x1, y1 in rng.uniform(-16, 14, (5, 4)):
        m.add(m.rod(x0, y0, x1, y1, 1), "rock", 2, 0.6, tone=rng.uniform(-1.5, 0.5))
    grime(m, 0.4)
    return standing(m)


def chapel() -> Array:
    """A whitewashed mission with a bell in its gable."""
    m = Model(96, 96, ss=3)
    _roof(m, 0, 2, 17, 28, 14, "mesa", 9)
    x, y = grid(96, 96)
    front = (y < 33) & (y > np.interp(abs(x), (0, 6, 7, 13, 14, 20, 21), (-4, -1, 7, 10, 15, 17, 99)))
    door, belfry = (np.hypot(x, (y - top).clip(None, 0)) < r for top, r in ((25, 4.5), (5, 3.2)))
    cross = (abs(x) < 1) & (abs(y + 8) < 4) | (abs(x) < 3) & (abs(y + 9.5) < 1)
    plaster: Array = 5.8 + 0.35 * noise(96, 96, 1, 1.6) + 1.4 * ~np.roll(front, 1, 0) - (y > 29)
    holes = front & (door | belfry & (y < 10) | (abs(abs(x) - 12) < 1.5) & (abs(y - 23) < 3))
    return over(standing(m), snap("dune", plaster, front | cross), snap("dune", y * 0 + 1, holes),
                snap("sand", y * 0 + 4, (abs(x) < (y - 3) * 0.5) & (y < 8)))


def street(lines: Lines, h: int, w: int) -> Array:
    """Earth tracks in the colour of the dust."""
    track = dirt(lines, h, w)
    return snap("dune", track[..., :3].mean(-1) / 45 + 1.6, solid(track))


def graves() -> Array:
    """A tile of leaning crosses."""
    m = Model(32, 32)
    for x, y, lean in ((-9, -6, 1), (3, -8, -1), (-4, 7, 0), (8, 5, 1.5)):
        m.add(m.oval(x, y + 4, 2.6, 3.6), "dune", 0.3, 1.5, 2.5, tone=-0.6, gloss=0)
        m.add(np.maximum(m.rod(x, y + 1, x + lean, y - 6, 0.7), m.rod(x - 2, y - 4, x + 3, y - 4, 0.6)),
              "dune", 3, 0, tone=2.2)
    return m.render(outline=False, lines=0)


def windmill() -> Array:
    """A wind pump that has lost some blades."""
    m = Model(64, 64)
    for x0, y0, x1, y1 in ((-18, 14, -13, -12), (-6, 14, -11, -12), (-18, 13, -8, 3), (-7, 13, -16, 3),
                           (-16, 3, -8, 3), (-16, 3, -10, -6)):
        m.add(m.rod(x0, y0, x1, y1, 0.7), "rock", 1, 0, tone=1.6)
    r, turn = np.hypot(m.x + 12, m.y + 15), np.arctan2(m.y + 15, m.x + 12) * 5 / np.pi
    m.add((r < 9) & (turn % 1 < 0.6) & (abs(turn + 1.5) > 0.7) | (r < 2), "slab", 2, 0, tone=1.8)
    m.add(m.poly(-10, -15, 3, -19, 3, -12), "mesa", 1.5, 0, tone=2)
    return upright(m, 14)


def wagon() -> Array:
    """A covered wagon."""
    m = Model(32, 32, 65)
    for x, y in np.ndindex(2, 2):
        m.add(m.box(x * 11 - 5.5, y * 10 - 4, 0.8, 3), "rock", 3, tone=-1.5)
    m.add(m.rod(0, -6, 1, -13, 0.7), "rock", 1, tone=1)
    m.add(m.box(0, 1, 4.5, 8), "dune", 3 + np.sqrt((20 - m.x**2).clip(0)), 0, gloss=0,
          tone=1.6 - (m.y % 4 < 1))
    return standing(m, 0.3)


def tent() -> Array:
    """A striped tent, pegged out behind a rug."""
    m = Model(64, 64)
    m.add(m.box(-2, 18, 8, 6), "mesa", 0.2, 0, tone=1)
    m.paint(m.box(-2, 19, 5.5, 2.5), "dune", 1.5)
    cloth = m.box(-2, 0, 19, 12) - 0.9 * abs(np.sin(m.x * 0.25))
    peaks = 9 - 0.55 * np.hypot(abs(m.x + 2) - 7, m.y)
    m.add(cloth, "dune", 5 + peaks.clip(0), 0, tone=1.6 - 2.2 * (m.y % 7 < 2), gloss=0)
    return facade(standing(m, 0.2), -2, 12, 7, 4, "dune", 1, 20)


def pueblo() -> Array:
    """Mud-brick rooms heaped on each other, with ladders."""
    m = Model(96, 64)
    rooms = ((-22, 4, 11, 9, 19), (0, 0, 12, 9, 25), (20, 6, 9, 8, 16), (-30, 19, 9, 6, 9),
             (-8, 17, 11, 7, 11), (16, 21, 11, 5, 8))
    for x, y, rx, ry, z in rooms:
        m.add(m.box(x, y, rx, ry, 1), "dune", z, 0, tone=2, gloss=0)
        m.paint(m.box(x, y, rx - 1.4, ry - 1.4), tone=-1.2)
    grime(m, 0.25)
    sprite = standing(m)
    for x, y, rx, ry, z in rooms:
        sprite = facade(sprite, x, y + ry - int(z * 0.7) + 6, rx, 6, "dune", 4.2, 7)
    x_of, y_of = grid(96, 64)
    ladder = (abs(x_of - 5) < 2.5) & (abs(y_of) < 9) & ((abs(x_of - 5) > 1) | (y_of % 3 < 1))
    return over(sprite, snap("rock", x_of * 0 + 2, ladder))


def steamer() -> Array:
    """A paddle steamer that the river left behind."""
    m = Model(96, 128, 24, ss=3)
    hull = np.interp(m.y, (-56, -46, -28, 36, 38), (-1, 9, 16, 16, -1)) - abs(m.x)
    m.add(hull, "rock", 5, 0, tone=0.4 - 0.8 * (m.x % 3 < 1) + 1.4 * (hull < 1.5), gloss=0)
    m.paint((hull > 2) & (m.y < -26) & (noise(*m.z.shape, 4, 4, 9) > 0.8), "rock", -3)
    m.add(m.box(0, 46, 13, 8), "mesa", 3, 5, 8, dome=True, tone=1.6)
    ribs(m, m.box(0, 46, 12, 8), m.y, 4, 3)
    m.add(m.box(0, 8, 12, 26, 3), "slab", 12, 0.6, tone=1.6, wall="dune")
    m.add(m.box(0, 12, 7, 17, 2), "rock", 17, 1, 4, tone=1.6, gloss=0, wall="dune")
    m.paint((m.box(0, 8, 11, 25) > 0) & (noise(*m.z.shape, 5, 6) > 0.8), "mesa", 0.6)
    m.add(m.oval(-6, -13, 3), "tar", 28, 0, tone=-1.5)
    m.add(m.rod(7, -13, 28, -22, 2.8), "tar", 13 - (m.x - 7) * 0.5, 2.8, 2.8, dome=True)
    grime(m, 0.3)
    return standing(m)
