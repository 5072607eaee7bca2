"""What cars knock over or scatter: props, herds and flocks.

A sheet has a row of eight headings for each pose. Shadows are dithered, since a sprite with no translucent
pixel costs a third as much to draw.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.fields import grow, shift
from kit.model import Model, grime, ribs
from kit.palette import SOLID, Array, over, snap
from kit.sheet import Sheets, grid, tighten
from raid_sprites.common import hazard

TILT = 0.6
HEADINGS = range(0, 360, 45)
Builder = Callable[[Model, int], None]


def with_shadow(sprite: Array, reach: int = 3) -> Array:
    """Stand a sprite on a chequered shadow."""
    solid = sprite[..., 3] == SOLID
    y, x = np.indices(solid.shape)
    cast = np.any([shift(solid, k, k * 2 // 3) for k in range(1, reach + 1)], 0)
    return over(snap("gun", x * 0 + 1, cast & ((x + y) % 2 == 0)), sprite)


def cone(m: Model, pose: int) -> None:
    """Upright, or on its side."""
    if pose:
        m.add(m.poly(-0.8, -6, 0.8, -6, 3.4, 3, -3.4, 3), "fire", 1, 2.4, 3, dome=True, tone=0.2)
        m.paint(m.box(0, -1, 4, 1.2), "steel", 3)
        m.add(m.box(0, 4, 4.4, 1), "fire", 3, 0.2, tone=-0.8)
        return
    m.add(m.box(0, 0, 4.2, 4.2, 1), "fire", 1, 0.2, tone=-0.6)
    for z, r, ramp, tone in ((6, 3.3, "fire", 1.4), (11, 2.4, "steel", 4), (16, 1.4, "fire", 1.4)):
        m.add(m.oval(0, 0, r), ramp, z, 0.3, tone=tone)


def barrel(m: Model, pose: int) -> None:
    """An oil drum with a white band."""
    if pose:
        m.add(m.box(0, 0, 4.6, 6.4, 1), "red", 2, 4, 4.6, dome=True, gloss=1)
        m.paint(m.box(0, 0, 5, 1.6), "steel", 2.4)
        m.paint(0.5 - abs(abs(m.y) - 4), tone=-1.5)
        return
    m.add(m.oval(0, 0, 6), "red", 4, 0, tone=0.8)
    m.add(m.oval(0, 0, 5.3), "steel", 7.5, 0, tone=3.4)
    m.add(m.oval(0, 0, 4.4), "red", 12, 0.4, tone=0.9)
    m.paint(m.oval(0, 0, 3.6), tone=-1)
    m.paint(m.oval(1.5, -1, 1), "steel", 2)


def bale(m: Model, pose: int) -> None:
    """Straw in a red and white wrapper, or burst."""
    if pose:
        for x, y, rx, ry in ((-2, -3, 4.6, 2.6), (2, 3, 4.2, 2.4)):
            m.add(m.box(x, y, rx, ry, 1.4), "gold", 2, 1, 1.5, tone=0.8, gloss=0)
        for x, y in ((5, -5), (-6, 4), (-1, 8)):
            m.add(m.rod(x, y, x + 2, y - 1.5, 0.8), "gold", 1, 0, tone=1.8)
    else:
        m.add(m.box(0, 0, 5.2, 7, 1.4), "gold", 6, 1, 1.5, tone=1.1, gloss=0)
        m.paint(m.box(0, 0, 6, 3.2), "red", 0.2)
        m.paint(m.box(0, 0, 6, 1.1), "steel", 2.8)
    grime(m, 0.3)


def crate(m: Model, pose: int) -> None:
    """Of oranges; or planks and loose fruit."""
    if pose:
        for ends in ((-6, -4, 3, -6), (-4, 5, 5, 1), (-5, -2, -2, 6)):
            m.add(m.rod(*ends, 1.4), "sand", 1.5, 0.3, tone=1)
        spots: tuple[tuple[float, float], ...] = ((1, -2), (7, -3), (4, 7), (-8, 2))
    else:
        m.add(m.box(0, 0, 5.6, 5.6), "sand", 7, 0.2, tone=1.4)
        m.paint(m.box(0, 0, 4.2, 4.2), tone=-4)
        spots = ((-2, -2), (2, -2), (-2, 2), (2, 2))
    for x, y in spots:
        m.add(m.oval(x, y, 2.1), "fire", 1 if pose else 7, 1.6, 2, dome=True, tone=0.5)


def snowman(pose: int, heading: int) -> Array:
    """Drawn from the front, with a scarf that shows against snow; or in pieces."""
    x, y = grid(40, 40)
    turn = np.exp(1j * np.radians(heading))
    body, head, hat = (3 * turn, -7 * turn, 9j * turn) if pose else (-1j, -10j, -16j)
    layers = []
    for at, r in ((body, 5.2 if pose else 6.8), (head, 4.4)):
        u, v = x - at.real, y - at.imag
        ball = np.hypot(u, v) < r
        layers += [snap("powder", x * 0, grow(ball)), snap("powder", 6.6 - 1.3 * (u + v) / r, ball)]
    u, v = x - head.real, y - head.imag
    scarf = (abs(u) < 5) & (abs(v - 4) < 1.2) | (abs(u - 3) < 1.2) & (abs(v - 7) < 3)
    crown = (abs(x - hat.real) < 3) & (abs(y - hat.imag) < 3)
    brim = (abs(x - hat.real) < 5) & (abs(y - hat.imag - 2.5) < 0.6)
    arms = (abs(abs(x) - 9) < 3) & (abs(y + abs(x) * 0.7 - 1) < 0.8) & (not pose)
    return with_shadow(over(*layers, snap("rock", x * 0 + 2, arms), snap("red", 3.8 - u * 0.15, scarf),
                            snap("gun", 1.6 - (x - hat.real) * 0.3, crown | brim),
                            snap("gun", x * 0, (abs(abs(u) - 1.5) < 0.5) & (abs(v + 0.5) < 0.5)),
                            snap("fire", x * 0 + 4, (abs(u - 1) < 1.6) & (abs(v - 1.5) < 0.5))))


def stall(m: Model, pose: int) -> None:
    """A striped awning over trays of fruit; or all that on the ground."""
    fruit = ("lime", "fire", "gold", "red")
    if pose:
        awning = m.poly(-11, -7, 6, -10, 11, 3, -7, 7)
        m.add(awning, "circuit", 2 + np.sin(m.x * 0.6 + m.y * 0.4), 0.6, 2, tone=2.2, gloss=0)
        m.paint((awning > 0) & ((m.x + m.y * 0.3) % 8 < 4), "steel", 2.4)
        m.add(m.rod(-12, 9, 2, 12, 1.1), "sand", 1, 0.2, tone=1)
        for i in range(9):
            m.add(m.oval(14.5 * np.cos(i * 2.4), 14.5 * np.sin(i * 2.4), 1.9), fruit[i % 4], 1, 1.4, 2,
                  dome=True, tone=0.6)
        return
    m.add(m.box(0, 0, 12, 12), "sand", 4, 0.2, tone=0.4)
    for i in range(12):
        m.add(m.oval(9.6 * (i % 2 * 2 - 1), i // 2 * 4 - 10, 2), fruit[i // 4 + i % 2], 4.4, 1.4, 2,
              dome=True, tone=0.7)
    awning = m.box(0, 0, 7.4, 12.6, 1)
    m.add(awning, "circuit", 11 - abs(m.x) * 0.4, 0.2, tone=2.4, gloss=0)
    m.paint((awning > 0) & ((m.y + 2) % 8 < 4), "steel", 2.6)


def legs(m: Model, pose: int, x: float, y: float, ramp: str) -> None:
    """Add four, in one of two strides."""
    for side in (-1, 1):
        for end in (-1, 1):
            m.add(m.oval(side * x, end * y + side * end * (pose * 2 - 1) * 1.3, 1.1, 1.5),
                  ramp, 1, 0, tone=-2)


def sheep(m: Model, pose: int) -> None:
    """A fleece of lumps, and a black face."""
    legs(m, pose, 4.2, 3.4, "gun")
    m.add(m.oval(0, 0.6, 4.6, 6.2), "gun", 3.5, 2.4, 4, dome=True, tone=3.2, gloss=0)
    m.tone += 0.35 * np.sin(m.x * 2.2) * np.sin(m.y * 2.2)
    m.add(np.maximum(m.oval(0, -7, 2, 2.8), m.box(0, -6, 3.6, 0.8)), "gun", 5.5, 1, 2, dome=True, tone=-1.6)
    m.add(m.oval(0, -5, 1.8, 1.2), "gun", 7, 0.5, tone=3)


def reindeer(m: Model, pose: int) -> None:
    """Brown, with a pale ruff, a red blanket and antlers."""
    legs(m, pose, 3.4, 4.6, "rock")
    m.add(m.oval(0, 1, 3.6, 7.6), "rock", 5, 2, 3, dome=True, tone=0.6, gloss=0)
    m.paint(m.box(0, 1.6, 4, 1.4), "red", 0)
    m.paint(m.oval(0, 8, 1.8), "steel", 2.4)
    m.add(m.oval(0, -5.4, 2.6), "stone", 7, 1, 2, dome=True, tone=2.4)
    m.add(m.oval(0, -9, 1.8, 3), "rock", 8.5, 1, 2, dome=True, tone=0.4)
    for side in (-1, 1):
        for ends in ((1, -8, 6, -6.5), (4, -7.2, 5.4, -11), (6, -6.5, 7, -3.6)):
            m.add(m.rod(side * ends[0], ends[1], side * ends[2], ends[3], 0.7), "sand", 10.5, 0, tone=2)


def forklift(m: Model, pose: int) -> None:
    """With a load, and a beacon that turns."""
    for x in (-6, 6):
        for y in (0, 8):
            m.add(m.box(x, y, 1.5, 2.4, 0.8), "gun", 3, 0.5, tone=-2)
    m.add(m.box(0, 4.5, 5.6, 7, 2), "gold", 5, 1, 1.5, tone=0.8, gloss=1)
    hazard(m, m.box(0, 10, 6, 1.8), 4, 0.8)
    m.add(m.box(0, -8, 6, 4.4), "blue", 8, 0.3, tone=0.4)
    ribs(m, m.box(0, -8, 6, 4.4), m.x, 4, 0.9)
    m.add(m.box(0, -2.6, 4.6, 0.9), "gun", 13, 0, tone=-1)
    m.add(m.box(0, 3, 4, 3.6, 1), "gold", 11, 0.3, tone=1.2, wall="gun")
    m.add(m.oval(0, 3, 2.2), "red", 12.5, 0.5)
    m.lamp(m.oval(0, 3, 2.2), "fire" if pose else "red", 2.2 if pose else 6)


def tumbleweed(m: Model, pose: int) -> None:
    """A ball of twigs; or a small one."""
    rng, size = np.random.default_rng(4), 0.55 if pose else 1
    for i in range(15):
        angle = i * 2.4
        a, b = (6.4 * size * np.exp(1j * turn) for turn in (angle, angle + rng.uniform(1.2, 2.6)))
        m.add(m.rod(a.real, a.imag, b.real, b.imag, 0.62), "sand", 2 + i * 0.2, 0.2, tone=i * 0.24 - 1.2)


def boulder(m: Model, pose: int) -> None:
    """Grey, so that it shows against the red cliffs; or a small one."""
    size = 6 if pose else 10
    corners = [size * (0.94 + 0.08 * np.cos(i * 2.7)) * np.exp(2j * np.pi * i / 8) for i in range(8)]
    m.add(m.poly(*(part for z in corners for part in (z.real, z.imag))), "stone", 1, size * 0.7, size,
          dome=True, tone=0.2, gloss=0.3)
    for ends in ((-6, -3, -1, 0), (-1, 0, 1, 6), (3, -6, 5, -2)):
        m.paint(m.rod(*ends, 0.6), tone=-2.2)


def bird(coat: str, tone: float, span: float) -> Builder:
    """Standing, then with its wings spread and swept."""
    def build(m: Model, pose: int) -> None:
        for side in (-1, 1) if pose else ():
            reach, sweep = (span, -0.5) if pose == 1 else (span * 0.6, 3.5)
            m.add(m.poly(0, -2, side * reach * 0.5, -2.8, side * reach, sweep, 0, 1.8),
                  coat, 2, 0.4, tone=tone)
            m.paint(m.oval(side * reach, sweep, 2), "gun", -2)
        m.add(m.oval(0, 0.4, 2, 3.8), coat, 2.4, 1, 2, dome=True, tone=tone)
        m.paint(m.oval(0, 3.6, 1.6), "gun", -1)
        m.add(m.oval(0, -3, 1.5), "steel", 4, 0.5, tone=tone)
        m.add(m.oval(0, -4.8, 0.8, 1), "gold", 3.6, 0, tone=1)
    return build


def poses(build: Builder, count: int = 2, shadow: int = 3, tilt: float = TILT) -> list[Array]:
    """Draw every pose at every heading."""
    frames = []
    for pose in range(count):
        for heading in HEADINGS:
            m = Model(48, 48, heading, ss=3)
            build(m, pose)
            sprite = m.render(tilt, grounded=False, lines=0.2, shade=0.25)
            frames.append(with_shadow(sprite, shadow) if shadow else sprite)
    return tighten(frames)


def sheets() -> Sheets:
    """Draw them all."""
    return {
        **{build.__name__: poses(build)
           for build in (cone, barrel, bale, crate, stall, sheep, forklift, boulder)},
        "reindeer": poses(reindeer, tilt=0.1),
        "snowman": tighten([snowman(pose, heading) for pose in (0, 1) for heading in HEADINGS]),
        "tumbleweed": poses(tumbleweed, shadow=0),
        "gull": poses(bird("steel", 3, 9), 3, 0),
        "pigeon": poses(bird("steel", 1.2, 7), 3, 0),
    }
