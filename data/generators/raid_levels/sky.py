"""Clouds and birds."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.fields import blur, noise, shift, sunlight
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import blank, grid, put_centred
from raid_levels.finishes import solid

Mass = tuple[float, float, float, float]  # an ellipse: its middle, from the sprite's, and its radii
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def dither(cover: Array) -> Array:
    """An ordered pattern that fills a share of the pixels. At a half it is a checkerboard."""
    y, x = np.indices(cover.shape)
    return cover > BAYER[y % 4, x % 4]


def puff_light(x: Array, y: Array) -> Array:
    """The light on a ball of cloud of radius 1."""
    return 1.05 - 1.35 * np.hypot(x + 0.3, y + 0.45) ** 1.5


def billows(heap: Array, puff: float, seed: int) -> tuple[Array, Array]:
    """Cover a height field with round puffs. Return where they are, and their light. Both wrap."""
    (h, w), rng = heap.shape, np.random.default_rng(seed)
    z, light = np.zeros((h, w)), np.zeros((h, w))
    spots = np.argwhere(heap > 0)
    for row, col in spots[rng.integers(len(spots), size=int(len(spots) / puff**2 * 1.5))]:
        r = puff * rng.uniform(0.55, 1.1) * (0.5 + 0.6 * heap[row, col] / heap.max())
        dy, dx = np.mgrid[-int(r) - 1:int(r) + 2, -int(r) - 1:int(r) + 2]
        area, dome = ((row + dy) % h, (col + dx) % w), (r * r - dx * dx - 1.2 * dy * dy).clip(0)
        top = (1 + heap[row, col] + np.sqrt(dome)) * (dome > 0)
        light[area] = np.where(top > z[area], puff_light(dx / r, dy / r), light[area])
        z[area] = np.maximum(z[area], top)
    form = sunlight(np.pad(blur(z, puff * 0.6), 1, "wrap"))[1:-1, 1:-1]
    return blur((z > 0) * 1.0, 0.8) > 0.5, 0.8 * light + 0.5 * form


def heap_of(w: int, h: int, masses: Sequence[Mass]) -> Array:
    """The height of some overlapping domes."""
    x, y = grid(w, h)
    return np.max([np.sqrt((1 - ((x - cx) / rx) ** 2 - ((y - cy) / ry) ** 2).clip(0)) * min(rx, ry) * 0.8
                   for cx, cy, rx, ry in masses], 0)


def cumulus(w: int, h: int, masses: Sequence[Mass], puff: float, seed: int) -> Array:
    """A solid cloud in a fringe of vapour."""
    body, light = billows(heap_of(w, h, masses), puff, seed)
    vapour = blur(body * 1.0, 6, 2.5) * (1 + 0.45 * noise(h, w, seed, 6, 1.6))
    return over(snap("powder", 3.6 + 2 * vapour, dither(0.25 * (vapour > 0.13) + 0.25 * (vapour > 0.22))),
                snap("powder", (5.6 + 1.3 * light).clip(2), body))


def veil(w: int, h: int, masses: Sequence[Mass], puff: float, seed: int) -> Array:
    """A cloud that can be seen through."""
    body, light = billows(heap_of(w, h, masses), puff, seed)
    vapour = blur(body * 1.0, 5, 2) * (1 + 0.4 * noise(h, w, seed, 6, 1.6))
    cover = np.maximum(0.25 * (vapour > 0.2), 0.5 * body)
    return snap("powder", np.where(body, 6 + 1.7 * light, 5).clip(2), dither(cover))


def shade_of(cloud: Array) -> Array:
    """A cloud's thin shadow."""
    return shadow_of(dither(0.5 * (blur(solid(cloud) * 1.0, 2.5) > 0.42)))


def _bird(span: int, heading: float, sweep: float, ramp: str, tone: float) -> Array:
    m = Model(32, 32, heading, mirror=True, scale=span / 20)
    wrist = (4.4, -2 + sweep * 0.2)
    m.add(m.rod(0, 0, *wrist, 1.5), ramp, 1, 0.6, tone=tone, gloss=0)
    m.add(m.poly(3.6, wrist[1] - 1.5, 11, sweep, 3.6, wrist[1] + 1.7), ramp, 1, 0.3, tone=tone, gloss=0)
    m.paint(m.x - 8, "gun", -1)
    m.add(np.maximum(m.oval(0, 0, 1.3, 4), m.poly(0, 1, 2, 5, -2, 5)), ramp, 2, 1, tone=tone + 0.8, gloss=0)
    body = m.render(outline=False, grounded=False, lines=0, shade=0.3)
    return over(snap(ramp, np.ones((32, 32)), shift(solid(body), 0, 1)), body)


def flock(span: int, ramp: str, tone: float, *birds: tuple[int, int, float]) -> Array:
    """Gliding birds, each given by its place in a picture two tiles square and its heading."""
    picture = blank(96, 96)
    for i, (x, y, heading) in enumerate(birds):
        put_centred(picture, _bird(span, heading, (1.5, -1.5, 3)[i % 3], ramp, tone), x + 16, y + 16)
    return picture[16:-16, 16:-16]
