"""The drivers' faces: large ones that introduce the rivals, and small ones for the boards."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets

Sitter = Callable[[Model], None]


def flat(m: Model, shape: Array, ramp: str, tone: float) -> None:
    """Paint a feature that ignores the sun, so that it keeps its contrast at any size."""
    m.paint(shape, ramp, tone)
    m.lit |= shape > 0


def pair(m: Model, x: float, y: float, rx: float, ry: float) -> Array:
    """Two ovals, either side of the nose."""
    return np.maximum(m.oval(-x, y, rx, ry), m.oval(x, y, rx, ry))


def bust(m: Model, suit: tuple[str, float], skin: tuple[str, float], width: float = 8.5) -> None:
    """Add shoulders, ears, a head and a nose."""
    m.add(m.oval(0, 19, width + 7, 8), suit[0], 1, 2, 5, dome=True, tone=suit[1])
    m.add(pair(m, width, 2, 1.8, 2.4), skin[0], 3, 0.5, tone=skin[1] - 0.6)
    m.add(m.box(0, 1.5, width, 11, 7.5), skin[0], 4, 1.6, 4, dome=True, tone=skin[1], gloss=0)
    m.paint(m.oval(0.8, 4, 1.6, 1), tone=-1.4)


def eye(m: Model, x: float, y: float, half_height: float = 1.5, look: float = 0) -> None:
    """Paint a white with its pupil."""
    flat(m, m.box(x, y, 2.1, half_height, 0.6), "steel", 3)
    flat(m, m.box(x + look, y, 1, min(half_height, 1.5)), "gun", -4)


def goldie(m: Model) -> None:
    """All grin and yellow hair, with her goggles pushed up."""
    m.add(m.box(0, 1, 12.5, 14, 9), "gold", 0.5, 2, 4, dome=True, tone=0.6)
    bust(m, ("gun", -1.5), ("clay", 2.5), 8)
    fringe = np.maximum(m.oval(-4, -9, 8, 5.5), m.oval(6.5, -8, 4.5, 5.5))
    m.add(fringe, "gold", 6, 1, 2, dome=True, tone=1.2)
    m.add(m.box(0, -9.5, 11, 1), "gun", 7.2, 0, tone=-2)
    m.add(pair(m, 4, -9.5, 3.8, 3), "gun", 7.5, 0.2, tone=-2)
    flat(m, pair(m, 4, -9.5, 2.7, 2), "cyan", 1)
    eye(m, -4, 0.5, look=1)
    flat(m, np.maximum(m.rod(2, 1, 4, 0, 0.75), m.rod(4, 0, 6.2, 1, 0.75)), "gun", -4)
    grin = np.minimum(m.oval(0, 6, 5, 4.4), m.y - 6)
    flat(m, grin, "red", -1)
    flat(m, np.minimum(grin - 0.3, 8 - m.y), "steel", 3)


def moss(m: Model) -> None:
    """An old hand behind a cap and a great moustache."""
    bust(m, ("lime", -1), ("clay", 1.8), 9)
    m.add(np.minimum(m.oval(0, -5, 11, 9), -4 - m.y), "lime", 6, 2, 5, dome=True, tone=0.2)
    m.add(m.oval(0, -5, 12.5, 2), "lime", 8.2, 0.3, tone=-1.2)
    flat(m, m.oval(0, -10, 2, 1.8), "steel", 3)
    for side in (-1, 1):
        eye(m, 4 * side, 1, 1)
        flat(m, m.rod(2 * side, -1, 7 * side, -2, 1), "gun", 2.4)
        m.add(np.maximum(m.rod(0, 7, 5.5 * side, 7.5, 2.2), m.rod(6 * side, 7.5, 7.5 * side, 11, 1.6)),
              "gun", 6.5, 0.6, 2, dome=True, tone=2.8)
    m.add(m.oval(0, 4, 2.2, 2), "clay", 7.5, 0.6, 2, dome=True, tone=1)


def big_vi(m: Model) -> None:
    """Broad and scowling, under a violet crest."""
    bust(m, ("violet", -0.6), ("clay", -0.4), 11)
    for x, top in ((-6, -13), (6, -13), (-3, -16), (3, -16), (0, -18)):
        m.add(m.poly(x * 1.5, top, x * 0.6 - 3, -5.5, x * 0.6 + 3, -5.5), "violet", 6, 1, 2, tone=0.9)
    for side in (-1, 1):
        eye(m, 5 * side, 0.5, look=-side)
        flat(m, m.rod(2 * side, -1, 8 * side, -3.4, 1), "gun", -4)
        m.add(0.8 - abs(m.oval(12 * side, 7, 2)), "gold", 6, 0.3, tone=1.4)
    flat(m, m.box(0, 8, 6, 2, 1), "gun", -4)
    flat(m, m.box(0, 8, 5, 1), "steel", 3)
    flat(m, m.box(2, 8, 1, 1), "gold", 1)


def frosty(m: Model) -> None:
    """A wide-eyed beginner in a bobble hat, with a plaster from the last mistake."""
    bust(m, ("steel", 2), ("sand", 2.8), 8)
    m.add(m.box(0, 14, 9, 2.4, 2), "blue", 6, 1, 2, dome=True)
    m.add(np.minimum(m.oval(0, -5, 9.5, 8.5), -5 - m.y), "steel", 6, 1.5, 4, dome=True, tone=2.2)
    m.add(m.box(0, -6, 10, 2, 1), "blue", 8, 0.5, tone=0)
    m.add(m.oval(6, -12.5, 3), "blue", 8, 1, 3, dome=True, tone=1)
    for side in (-1, 1):
        flat(m, m.oval(4 * side, 0, 3.4, 3.4), "sand", 0)
        eye(m, 4 * side, 0, 2.4)
    flat(m, m.oval(0, 4, 1.5, 1.2), "red", 1)
    flat(m, m.rod(-7, 5.5, -4.5, 7, 1), "clay", 1)
    flat(m, m.oval(0.5, 8.5, 2, 1.7), "red", -2.6)


def shade(m: Model) -> None:
    """Dark glasses and a thin smile, above a turned-up collar."""
    bust(m, ("gun", -2), ("sand", 1), 8)
    hair = np.minimum(m.oval(0, -5, 9.6, 9), -3 - m.y - 0.7 * np.minimum(abs(m.x), 10 - abs(m.x)).clip(0))
    m.add(hair, "gun", 6, 1.5, 4, dome=True, tone=-2.4, gloss=1.5)
    flat(m, m.rod(-3, -8, -5, -12, 0.9), "steel", 2)
    for side in (-1, 1):
        flat(m, m.poly(0.4 * side, -2, 9 * side, -2.4, 7 * side, 3, 2 * side, 3), "gun", -4)
        flat(m, m.rod(4.6 * side + 1, -0.8, 4.6 * side - 0.6, 1.2, 0.75), "fire", 1)
        collar = m.poly(13 * side, 4, 1 * side, 15, 5 * side, 18, 13 * side, 15)
        m.add(collar, "gun", 7, 0.6, 2, tone=-2.2)
        flat(m, m.rod(12.6 * side, 4.6, 1.6 * side, 15, 0.7), "fire", 0.4)
    flat(m, np.maximum(m.rod(-2.5, 8, 2, 8, 0.7), m.rod(2, 8, 4.2, 6.6, 0.7)), "red", -3)


def helmet(ramp: str) -> Sitter:
    """A player, who could be anyone."""
    def sit(m: Model) -> None:
        m.add(m.oval(0, 19, 15, 8), "steel", 1, 2, 5, dome=True, tone=2)
        m.add(m.box(0, 0, 10.5, 11.5, 9), ramp, 4, 4, 8, dome=True, tone=0.2, gloss=1)
        m.paint(m.box(0, -9, 1.5, 5), "steel", 2.6)
        flat(m, m.box(0, 0.5, 8.6, 3.8, 2.5), "gun", -3.4)
        flat(m, m.rod(-5.5, -0.6, -1, -0.6, 0.8), "cyan", 1)
    return sit


def framed(sitter: Sitter, ramp: str, size: int, scale: float) -> Array:
    """Draw a face on a tile of its driver's colour."""
    m = Model(size, size, scale=scale, ss=6)
    sitter(m)
    y, x = np.mgrid[:size, :size]
    inset_x, inset_y = np.minimum(x, size - 1 - x), np.minimum(y, size - 1 - y)
    rim = np.minimum(inset_x, inset_y) == 0
    tile = over(snap(ramp, 2.6 - 1.8 * y / size), m.render(grounded=False, lines=0.3, shade=0.3),
                snap(ramp, np.where(x + y < size, 5.0, 3.0), rim))
    tile[inset_x + inset_y == 0] = 0
    return tile


def sheets() -> Sheets:
    """Draw the players and the rivals small, and the rivals large."""
    players = [(helmet(ramp), ramp) for ramp in ("red", "blue")]
    rivals = [(goldie, "gold"), (moss, "lime"), (big_vi, "violet"), (frosty, "steel"), (shade, "fire")]
    return {"face": [framed(sitter, ramp, 20, 0.7) for sitter, ramp in (*players, *rivals)],
            "face_large": [framed(sitter, ramp, 32, 1) for sitter, ramp in rivals]}
