"""The games' names, in the manner of the console's logo."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, snap
from kit.sheet import Sheets, grid

CAP = 15  # half the height of a letter
LEAN = 0.32
WIDTHS = {"R": 33, "A": 36, "L": 26, "Y": 34, "I": 12, "D": 32}


def letter(m: Model, char: str) -> Array:
    """Return the shape of a letter whose left edge is at the origin, before it is trimmed to height."""
    stem = m.box(5, 0, 5, 30)
    if char in "RD":
        outer, hole = ((m.box(5, -5, 25, 10, 9), m.box(10, -5.2, 10, 2.7, 2.5)) if char == "R" else
                       (m.box(5, 0, 25, 15, 11), m.box(10, 0, 10, 7.5, 4)))
        leg = [np.minimum(m.rod(17, 2, 28, 21, 5), m.y)] * (char == "R")
        return np.max([stem, np.minimum(np.minimum(outer, -hole), m.x), *leg], 0)
    return np.max({
        "A": [m.rod(16, -16, 2, 22, 5), m.rod(18, -16, 32, 22, 5), m.box(17, 7, 10, 3.2)],
        "L": [stem, m.box(12, 15, 12, 8)],
        "Y": [m.rod(-4, -22, 12, 1, 5), m.rod(28, -22, 12, 1, 5), m.box(12, 12, 5.2, 12)],
        "I": [stem],
    }[char], 0)


def wordmark(word: str, size: tuple[int, int], scale: float, sky: str, ground: str, side: str) -> Array:
    """Draw slanted, bevelled letters that mirror a sky above their middle and the ground below."""
    m = Model(*size, scale=scale)
    m.y = m.y + 2
    left = -(sum(WIDTHS[char] for char in word) - 4 * ("Y" in word)) / 2
    across, shapes = m.x + m.y * LEAN, []
    for char in word:
        m.x = across - left
        shapes.append(letter(m, char))
        left += WIDTHS[char]
    ink = np.minimum(np.max(shapes, 0), CAP - abs(m.y))
    face, horizon = ink - 1.1 / scale, m.y - 0.5
    m.add(ink, "steel", 1, 1.4, 1.3 / scale, tone=2.2, gloss=1.5)
    m.paint(face, sky, 3.2 + horizon * 0.2)
    m.paint(np.minimum(face, horizon), ground, -1.4 + horizon * 0.25)
    front = m.render(grounded=False, outline=False, shade=0, lines=0)
    solid = front[..., 3] == SOLID
    flat = np.zeros(solid.shape)
    sides = [shift(solid, depth // 2, depth) for depth in range(round(4 * scale) + 1, 0, -1)]
    return over(snap("gun", flat, grow(np.any(sides, 0) | solid)),
                *(snap(side, flat + 3 - i * 0.45, mask) for i, mask in enumerate(sides)),
                snap(side, flat, grow(solid)), front)


def ribbon(w: int, h: int) -> Array:
    """Draw a chequered band under the name that frays into streaks on the left."""
    x, y = grid(w, h)
    across, row = x + y * LEAN, (y - 14) // 4
    band = (row >= 0) & (row < 3) & (across > -90 + row * 6) & (across < 92)
    white = (across // 6 + row) % 2 == 0
    frayed = band & ((across > -56) | (np.floor(y) % 2 == 0))
    return over(snap("steel", x * 0 + 3, grow(band & (across > -56))),
                snap("steel", np.where(white, 7 - 0.6 * row + (across + 50).clip(None, 0) * 0.07, 1), frayed))


def streaks(w: int, h: int) -> Array:
    """Draw the lines of speed that trail from the first letter."""
    x, y = grid(w, h)
    tail = x + 99 - (y * 7 // 1 % 5) * 2.5
    lines = (np.floor(y) % 4 == 0) & (abs(y + 5) < 15) & (tail > 0) & (x < -66)
    return snap("fire", 2.4 + tail * 0.17, lines)


def sheets() -> Sheets:
    """Draw Rally's logo."""
    name = wordmark("RALLY", (200, 56), 1, "gold", "fire", "red")
    return {"logo": [over(streaks(200, 56), ribbon(200, 56), shift(name, 2, -4))]}
