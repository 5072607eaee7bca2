"""What crosses the desert above the ship: arches of rock, a railway, pipelines, a ropeway and dust."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.canyon.chasms import beds
from raid_levels.finishes import flat
from raid_levels.overhead import Span, fallen
from raid_levels.sky import dither


def arch() -> Span:
    """Nine tiles by five: a bow of sandstone that thickens into a buttress at each side."""
    w, h = 288, 160
    x, y = grid(w, h)
    out = abs(x + 4) / 144
    crest = -62 + 40 * out**2.2 + 0.04 * x + 1.3 * noise(1, w, 1, 7)
    half = 6 + 17 * out**4 + 0.9 * noise(1, w, 2, 3)
    drop = 12 + 74 * ((out - 0.45) / 0.55).clip(0, 1) ** 2.2 + 1.1 * noise(1, w, 3, 2.2)
    drop = np.minimum(drop, 52 + 2 * noise(1, w, 7, 4))
    top, under = abs(y - crest) < half, y - crest - half
    face = (under >= 0) & (under < drop)
    grain, flutes = noise(h, w, 4, 2.4, 0.9), noise(h, w, 5, 1.8, 10)
    sheets = np.floor(noise(h, w, 6, 9, 3) * 1.2)
    cap = 3.2 - x / 150 + 0.2 * grain + 0.9 * (sheets > shift(sheets, 1, 1)) - (sheets < shift(sheets, 1, 1))
    cap += 1.6 * ~shift(top, 0, -1) + 1.0 * ~shift(top, 0, 1)
    light = x / 200 - 0.2 + 0.35 * np.rint(flutes) - 1.3 * ~shift(face, 0, -2)
    scrub = top & (noise(h, w, 8, 1.3) + 2 * out > 3.1)
    rock = over(snap("mesa", x * 0 + 1, grow(top | face)),
                beds(4 + under * 0.55 + 0.5 * np.rint(flutes), light, face), snap("ochre", cap, top),
                snap("leaf", x * 0 + 2, shift(scrub, 1, 1)), snap("grass", 6 + 0.5 * grain, scrub))
    shade = abs(y - 38 - 22 * out**2 - 1.5 * noise(1, w, 1, 6)) < 8 + 10 * out**4
    return Span(rock, shadow_of(shade))


def _bents(x: Array, y: Array, ramp: str, top: int, foot: int) -> Array:
    """A braced steel tower near each side of the view."""
    u, half = (abs(x) - 112) * np.sign(x), 6 + (y - top) * 0.16
    frame = (y > top) & (y < foot) & (abs(u) < half + 1.5)
    braces = (abs(abs(u) - abs((y - top) % 16 - 8) / 8 * half) < 0.9) | ((y - top) % 16 < 1)
    pads = (abs(y - foot - 1) < 3) & (abs(abs(u) - half) < 4)
    return over(snap("stone", 3.0 + 2 * (y < foot + 1), pads), snap(ramp, x * 0 + 2, frame & braces),
                snap(ramp, 3.4 - np.sign(u) * 0.7, frame & (abs(u) > half - 1.5)))


def viaduct() -> Span:
    """Nine tiles by three: a railway on open sleepers, over a green steel truss."""
    x, y = grid(288, 96)
    y += 34
    truss = (y > 10) & (y < 28) & (abs(abs(x % 32 - 16) - (y - 11)) < 1.8)
    posts = (y > 10) & (y < 28) & ((x + 1) % 16 < 2)
    chords = (abs(abs(y) - 10) < 2) | (abs(y - 28) < 1.5)
    rails = abs(abs(y) - 4.5) < 1
    steel = 4.6 + 1.8 * ~shift(chords, 0, 1) - 1.6 * ~shift(chords, 0, -1) + 1.5 * (x % 8 < 1)
    deck = over(snap("circuit", x * 0 + 3, posts), snap("circuit", 4.0 + (x % 32 > 16), truss),
                snap("rock", np.where(x % 8 < 1, 6, 4), (abs(y) < 9) & (x % 8 < 4)),
                snap("circuit", steel, chords), snap("slab", x * 0 + 1, shift(rails, 0, 1)),
                snap("slab", 6.0 + ~shift(rails, 0, 1), rails))
    shade = shadow_of(fallen(deck * (y < 12)[..., None], 66, 20))
    return Span(deck, over(shade, _bents(x, y, "circuit", 28, 66)))


def pipe_bridge() -> Span:
    """Nine tiles by three: two painted pipes on a rack."""
    m = Model(96, 32, ss=2)
    m.add(m.box(0, 0, 2, 13), "slab", 1, 1, tone=0.6)
    for y, r, ramp, tone in ((-5, 5.5, "frost", -1.2), (7, 3.5, "sand", 0.2)):
        m.add(r - abs(m.y - y), ramp, 2, r, r, dome=True, tone=tone)
        collar = np.minimum(r + 1 - abs(m.y - y), 1.5 - abs(m.x))
        m.add(collar, "slab", 2.5, r + 1, r + 1, dome=True, tone=1.6)
    pipes = np.pad(np.tile(flat(m, 0.5)[:, 32:64], (1, 9, 1)), ((0, 64), (0, 0), (0, 0)))
    px, py = grid(288, 96)
    return Span(pipes, over(shadow_of(fallen(pipes, 64, 20)), _bents(px, py + 34, "slab", 12, 60)))


def ropeway() -> Span:
    """Nine tiles by three: tubs of copper ore on two cables."""
    m = Model(96, 32, ss=2)
    for x, y, is_full in ((-32, -6, True), (16, 7, False)):
        m.add(m.box(x, y, 10, 7, 2), "mesa", 3, 1, 1.5, tone=1.6)
        m.paint(m.box(x, y, 8, 5, 1), "slab", -2.4)
        if is_full:
            m.add(m.box(x, y, 7.5, 4.5, 3), "circuit", 4 + noise(*m.z.shape, 1, 2) * 0.5, 2, 3, tone=0.4)
        m.add(m.box(x, y, 1.2, 8), "slab", 8, tone=0.5)
    py = grid(288, 32)[1]
    cables = abs(abs(py) - 6.5) < 0.5
    line = over(snap("slab", py * 0 + 1, shift(cables, 0, 1)), np.tile(flat(m), (1, 3, 1)),
                snap("slab", py * 0 + 6, cables))
    line = np.pad(line, ((0, 64), (0, 0), (0, 0)))
    return Span(line, shadow_of(fallen(line, 64, 20)))


def dust(w: int, h: int, seed: int) -> Array:
    """Streamers blown along a shallow curve. They can be seen through."""
    x, y = grid(w, h)
    across = y + x * h / w * 0.36 + h / 11 * np.sin(x / w * 7 + seed)
    strands = noise(h, w, seed, 22, 1.5)[(across + h / 2).astype(int) % h, np.arange(w)]
    body = (1 - (2.1 * x / w) ** 2 - (across / h * 4) ** 2).clip(0) * (0.62 + 0.3 * strands)
    cover = 0.25 * (body > 0.16) + 0.25 * (body > 0.34)
    return snap("sand", 5.2 + 1.9 * body, dither(cover))
