"""The great round machines: the reactors and the warp gate."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.citadel.liveries import INLAY, KEEP, TRIM, tint


def _polar(x: Array, y: Array) -> tuple[Array, Array]:
    """The distance from the middle, and the angle in turns."""
    return np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi)


def _spokes(m: Model, count: int, phase: float = 0) -> Array:
    """The distance from the nearest of several evenly spaced rays."""
    r, turn = _polar(m.x, m.y)
    return r * np.sin(abs((turn * count + phase) % 1 - 0.5) * 2 * np.pi / count)


def reactor() -> Array:
    """Rings that step down to a pool of green fire, eight tiles square."""
    m = Model(256, 256, ss=2)
    r, turn = _polar(m.x, m.y)
    m.add(10 - abs(r - 112), "alloy", 10, 3, 4, tone=0.8 - 0.9 * (_spokes(m, 32) < 0.6))
    m.paint(1.2 - abs(r - 112), tone=-1.6)
    m.add(10 - abs(r - 82), INLAY, 2, 7, 10, True, 0.2)
    m.add(np.minimum(11.5 - abs(r - 82), 3 - _spokes(m, 24)), "alloy", 10 - (r - 82) ** 2 / 22, tone=1.3)
    m.add(5 - abs(r - 53), "alloy", 2, 2, 3, tone=-0.2)
    ribs(m, 2.5 - abs(r - 53), turn * 60, 1, 1.2)
    m.add(3 - abs(r - 33), "alloy", 1, 1, 2, tone=-1)
    arms = np.minimum(r * 0.055 + 2 - _spokes(m, 4), np.minimum(r - 28, 123 - r))
    m.add(arms, TRIM, 4 + r * 0.1, 2, 2.5, tone=0.9)
    m.lamp(np.minimum(np.minimum(1.3 - _spokes(m, 4), arms - 3), 8 - r % 12), "circuit", 2)
    grime(m, 0.12)
    reach, angle = _polar(*grid(256, 256))
    glow = np.interp(reach, (0, 12, 30, 40, 47, 60, 66, 72, 93, 98, 103),
                     (6, 5, 3, 3.6, 2, 2, 4, 1.5, 1, 3, 0.6))
    swirl = 0.5 * np.sin(angle * 10 * np.pi + reach / 3.5) * (reach > 7) + 0.3 * noise(256, 256, 2, 1.5)
    rings = m.render(outline=False, shade=0.7)
    pool = snap("circuit", glow + swirl - (rings[..., 3] > 0), reach < 104)
    return over(rings, pool * (rings[..., 3:] < 255))


def collider() -> Array:
    """A ring of magnets round open space, with a spark held in the middle, eight tiles square."""
    m = Model(256, 256, ss=2)
    r, turn = _polar(m.x, m.y)
    off = _spokes(m, 6)
    m.add(np.minimum(1.2 - abs(off - 4), 38 - abs(r - 60)), "alloy", 1, tone=-0.6)
    m.add(np.minimum(np.minimum(4 - off, 1 - abs(r % 8 - 4)), 38 - abs(r - 60)), "alloy", 0.5, tone=-1.2)
    m.add(2.5 - abs(r - 62), "alloy", 2, 2, 2.5, True, -0.4)
    m.add(6 - abs(r - 24), "alloy", 3, 2, 3, tone=0.6)
    m.add(18.5 - r, "circuit", 1, 0, tone=1.5 - r * 0.18)
    m.add(15 - abs(r - 106), "alloy", 3, 3, 4, tone=0.3)
    m.paint(7 - abs(r - 106), "circuit", 1.8 - abs(r - 106) * 0.62 + 0.4 * np.sin(turn * 120 * np.pi))
    magnets = np.minimum(19 - abs(r - 106), 11 - _spokes(m, 12, 0.5))
    m.add(magnets, INLAY, 8, 3, 4, tone=1.1)
    ribs(m, magnets - 5, r, 4, 1.6)
    grime(m, 0.12)
    return m.render(outline=False, grounded=False, shade=0.7)


def accumulator() -> Array:
    """A wound ring that lies in the deck, three tiles square."""
    m = Model(96, 96, ss=3)
    r, turn = _polar(m.x + 1, m.y + 1)
    m.add(42 - r, "alloy", 0.5, 1, 2, tone=-1.4)
    m.paint(20 - r, "circuit", -3 + r * 0.12 + 0.6 * np.sin(r * 1.2))
    m.add(9 - abs(r - 29), INLAY, 1.5, 5, 9, True, 0.6)
    ribs(m, 9 - abs(r - 29), turn * 40, 1, 0.8)
    m.add(np.minimum(11 - abs(r - 29), 3.5 - _spokes(m, 4)), TRIM, 6, 1.5, 2, tone=1.2)
    return m.render(outline=False, lines=0.6)


def _vortex(w: int, h: int, radius: int) -> Array:
    """Arms of blue and green light that wind down to a dark eye."""
    x, y = grid(w, h)
    r, turn = _polar(x, y)
    wound = ((turn + np.log(r) * 0.36) % 1 * 256).astype(int) % 256
    arms = noise(128, 256, 5, 2.6, 14)[r.astype(int).clip(0, 127), wound]
    value = np.interp(r / radius, (0.1, 0.3, 0.8, 0.93, 1), (-1, 1.4, 2.6, 3.8, 6.6))
    value += 0.85 * arms + 0.35 * ((x + y) % 2 - 0.5)
    green = np.sin(wound * np.pi * 3 / 128) + 0.5 * ((x + y) % 2 - 0.5) > 0.3
    return over(tint("blue0 blue0 blue1 blue1 blue2 blue2 blue3 blue4", value, r < radius),
                tint("blue0 ice0 ice1 water2 water3 water4 water5 water6", value, (r < radius) & green))


def warp_gate() -> Array:
    """A ring as wide as the view, with eight horns, round a vortex. It is ten tiles tall."""
    m = Model(288, 320, ss=2)
    r, turn = _polar(m.x, m.y)
    m.add(7 - abs(r - 110), "alloy", 2, 2, 3, tone=-0.6)
    runes = noise(8, 144, 3, 0.3)[(r // 2).astype(int) % 8, (turn * 144 // 1).astype(int)] > -0.1
    m.paint(runes * (3 - abs(r - 111)) * (_spokes(m, 36) > 2), "water", 2.4)
    m.add(np.minimum(12 - abs(r - 128), _spokes(m, 24) - 0.7), INLAY, 6, 5, 6, tone=0.2)
    m.paint(np.minimum(2.5 - abs(r - 128), _spokes(m, 24) - 5), tone=-1.8, seam=True)
    m.add(np.minimum(3 - abs(r - 142), _spokes(m, 72) - 3), "alloy", 3, 1, 2, tone=-0.3)
    off = _spokes(m, 8)
    horn = np.minimum(np.interp(r, (88, 112, 140, 158), (0, 12, 16, 8)) - off, 158 - r)
    m.add(horn, TRIM, 11, 5, 7, tone=0.9)
    m.paint(np.minimum(horn - 6, 5 - off), "alloy", -2, seam=True)
    m.lamp(np.minimum(np.minimum(horn - 5, 2.6 - off), 7 - r % 9), "water", 2.6)
    grime(m, 0.12)
    ring = m.render(outline=False, grounded=False, shade=0.8)
    return over(_vortex(288, 320, 104), KEEP(ring))
