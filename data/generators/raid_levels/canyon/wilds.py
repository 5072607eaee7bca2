"""What lives or died in the desert."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model, grime
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import standing, upright


def _bone(m: Model, points: Array, root: float, tip: float, arch: float = 0) -> None:
    """A tapering bone through points given as complex numbers, arched off the ground in its middle."""
    for t, a, b in zip(np.linspace(0, 1, len(points) - 1), points, points[1:]):
        r = root + (tip - root) * t
        m.add(m.rod(a.real, a.imag, b.real, b.imag, r), "dune", 1.5 + arch * np.sin(np.pi * (0.25 + 0.7 * t)),
              r, r, dome=True, tone=2.9, gloss=0.2)


def _skull(m: Model, at: complex, heading: complex) -> None:
    """A horned skull whose snout points along heading."""
    local = (m.x + 1j * m.y - at) / heading
    u, v = local.real, abs(local.imag)
    outline = np.interp(u, (-8, -4, 8, 20, 30, 52, 60, 63), (-1, 14, 22, 20, 13, 10, 6, -1)) - v
    m.add(np.minimum(outline + 5 - 4 * abs(u % 6 - 3) / 1.6, 15 - abs(u - 43)), "dune", 2, 1, tone=3)
    m.add(outline, "dune", 4, 9, 12, dome=True, tone=2.8, gloss=0.2)
    for along, out, rx, ry in ((14, 11, 7.5, 5.5), (34, 6, 6, 2.6), (54, 3.5, 3, 1.6)):
        m.paint(1 - np.hypot((u - along - (v - out) * -0.4) / rx, (v - out) / ry), "dune", -3.2)
    m.paint((v < 0.6) & (outline > 2), tone=-1.2)
    t = np.linspace(0, 1, 8)
    for side in (-1, 1):
        _bone(m, at + heading * (2 - 34 * t + 40 * t**2 + 1j * side * (16 + 44 * t - 18 * t**2)), 5, 1.2, 6)


def skeleton() -> Array:
    """The bones of a beast a screen long, with its head to the south."""
    m = Model(224, 352, ss=2)
    t = np.linspace(0, 1, 27)
    spine = 17 * np.sin(t**1.4 * 7 + 2.8) * (0.4 + 2 * t) + 1j * (96 - 370 * t + 105 * t**2)
    arc = np.linspace(0, 1, 7)
    for i, (here, after) in enumerate(zip(spine, spine[1:])):
        ahead, size = (after - here) / abs(after - here), 6 - 4 * t[i]
        for side in (-1, 1):
            if 2 <= i <= 9 and (i, side) != (6, 1):
                span = (34 + 30 * np.sin((i - 1.4) / 9 * np.pi)) * (0.55 if (i, side) == (4, -1) else 1)
                _bone(m, here + ahead * span * (1j * side * np.sin(arc * 1.6) + 0.3 * arc**2.5), 2.8, 1.3, 9)
            if i == 12:
                knee, heel = (here + ahead * (a + 1j * side * b) for a, b in ((16, 34), (44, 26 + 8 * side)))
                _bone(m, np.array([here + ahead * 1j * side * 8, knee]), 4.5, 4.5)
                _bone(m, np.array([knee + ahead * 5, heel]), 2.8, 2.8)
                for toe in (-0.6, 0, 0.6):
                    _bone(m, heel + ahead * np.exp(1j * (toe + side * 0.3)) * np.array([2, 11, 19]), 2.2, 1.2)
        _bone(m, here + ahead * 1j * size * np.array([-1.5, 1.5]), size * 0.4, 0, 8 * (i < 12))
        _bone(m, np.array([here, here + ahead * size * 0.7]), size * 0.8, 0, 11 * (i < 12))
    _skull(m, spine[0] + 10j, np.exp(1.3j))
    grime(m, 0.22)
    return m.render(outline=False, lines=0.35, shade=0.6)


def oasis() -> Array:
    """A spring-fed pool in a ring of reeds and grass."""
    w, h = 192, 192
    x, y = grid(w, h)
    grain = noise(h, w, 1, 0.6)
    shore = 47 - np.hypot(x + 0.3 * y, y * 0.86) + 6 * noise(h, w, 6, 15) + 0.7 * noise(h, w, 3, 2.5)
    green = shore + 2.5 * noise(h, w, 4, 2.5) + 2.5 * grain > -24
    reeds = (noise(h, w, 5, 0.4, 1.6) > 0.7) & (abs(shore) < 5) & (noise(h, w, 7, 7) > 0.3)
    depth = np.interp(shore, (0, 3, 12, 34), (5.4, 4.8, 4, 3))
    return over(snap("olive", 3 + 0.4 * grain - 1.4 * ~shift(green, 0, -1), green),
                snap("grass", 4 + 0.4 * grain, shore + 3 * grain > -16),
                snap("dune", 4.4 + shore * 0.35 + 0.2 * grain, shore + 0.6 * grain > -4.5),
                snap("water", depth + 0.28 * noise(h, w, 8, 2.6, 0.7), shore > 0),
                snap("leaf", grain * 0 + 2, shift(reeds, 1, 1)), snap("grass", 6 + 0.5 * grain, reeds))


def thunderbird() -> Array:
    """A bird scraped into the ground long ago, in one pale line."""
    m = Model(192, 128, mirror=True, ss=1)
    limbs = [m.rod(0, -30, 0, 22, 8), m.oval(0, -36, 10), m.rod(0, -58, 0, -40, 2.5),
             m.rod(0, -14, 74, -26, 6)]
    limbs += [m.rod(x, -14 - x * 0.16, x + 6, 22 - x * 0.3, 4) for x in (22, 38, 54, 70)]
    limbs += [m.rod(0, 20, x, 56 - x * 0.3, 3.6) for x in (0, 22)]
    grain = noise(128, 192, 1, 0.7)
    line = abs(np.max(limbs, 0) + 0.25 * grain) < 1.1
    return over(snap("rock", grain * 0 + 2, shift(line, -1, -1)), snap("dune", 4.5 + 0.4 * grain, line))


def saguaro(seed: int) -> Array:
    """A cactus with two arms."""
    m, rng = Model(32, 32), np.random.default_rng(seed)
    x = rng.integers(-8, -2)
    limbs = [m.rod(x, 6, x, -11 + seed, 1.9)]
    for side in (-5, 5):
        y = rng.integers(-3, 3)
        limbs += [m.rod(x, y, x + side, y - 1, 1.3), m.rod(x + side, y - 1, x + side, y - 6, 1.4)]
    m.add(np.max(limbs, 0), "grass", 1, 2, 2, dome=True, tone=0.7, gloss=0)
    return upright(m, 8)


def sagebrush(seed: int) -> Array:
    """A tile of low, grey-green bushes."""
    x, y = grid(32, 32)
    rng, twigs = np.random.default_rng(seed), noise(32, 32, seed, 0.55)
    heap = np.max([r - np.hypot(x - rng.uniform(-9, 6), (y - rng.uniform(-10, 7)) * 1.2)
                   for r in (4.6, 3.6, 2.6)], 0) + 0.6 * twigs
    return over(shadow_of(shift(heap > 0, 2, 2)), snap("olive", 3.6 + 0.8 * sunlight(heap * 0.7), heap > 0))


def boulders(radius: float, seed: int) -> Array:
    """Fallen blocks of sandstone, in one tile if they are small."""
    size = 32 if radius < 8 else 64
    m, rng = Model(size, size), np.random.default_rng(seed)
    for share, reach, turn in ((1, 0.3, 0), (0.6, 1.2, 2.4), (0.4, 1.5, 4.2)):
        r, angles = radius * share, np.arange(5) * np.pi * 0.4 + rng.uniform(0, 0.7, 5)
        corners = radius * reach * np.exp(1j * (turn + seed)) + r * np.exp(1j * angles)
        m.add(m.poly(*corners.view(float)), "mesa", r * 0.6, r * 0.3, r * 0.35, tone=1.3, gloss=0)
    grime(m, 0.3, seed)
    return standing(m, 0.4)


def steer_skull() -> Array:
    """A steer's skull and a few ribs."""
    m = Model(32, 32, 20)
    m.add(np.maximum(m.oval(-4, 3, 2.6), m.oval(-4, 6, 1.6, 3.4)), "dune", 1, 1, tone=2.6)
    m.add((abs(m.oval(-4, -2, 6, 4.5)) < 0.6) & (m.y > -2), "dune", 1, 0, tone=2.8)
    for y in (-8, -5, -2):
        m.add(m.rod(4, y, 9, y + 1, 0.6), "dune", 1, 0, tone=2)
    return m.render(outline=False, lines=0)
