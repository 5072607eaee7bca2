"""The console's logo and the furniture of its menus."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, snap
from kit.sheet import Sheets, blank, grid, put_centred
from raid_sprites.panels import plate

WIDTH, HEIGHT = 400, 72
CAP = 21  # half the height of a letter
Letters = tuple[tuple[str, int], ...]  # each with its place across
UPPER = (("W", -68), ("A", -18), ("R", 30), ("P", 74))
LOWER = (("W", -37), ("A", 13), ("Y", 48))
UPRIGHT_WIDTH = 288
LETTERS = (("W", -130), ("A", -80), ("R", -31), ("P", 13), ("W", 68), ("A", 118), ("Y", 153))


def letter(m: Model, char: str) -> Array:
    """Return the shape of a letter about the origin, before it is trimmed to the cap height."""
    if char in "RP":
        bowl = np.minimum(m.box(-10, -7, 30, 14, 12), -m.box(-4, -7, 13, 4.4, 4))
        strokes = [np.minimum(bowl, m.x + 19), m.box(-13.5, 0, 5.5, 30)]
        return np.max(strokes + [np.minimum(m.rod(3, 2, 18, 27, 5.4), m.y)] * (char == "R"), 0)
    m.x = abs(m.x)
    return np.max({
        "W": [m.rod(28, -30, 13, 22, 5.4), m.rod(13, 22, 0, -17, 5)],
        "A": [m.rod(0, -23, 21, 30, 5.6), m.box(0, 10, 13, 4)],
        "Y": [m.rod(23, -30, 0, 3, 5.5), m.box(0, 16, 5.7, 14)],
    }[char], 0)


def wordmark(letters: Letters, w: int, h: int, scale: float = 1) -> Array:
    """Draw slanted letters in bevelled chrome that mirrors a blue sky over a burning horizon."""
    m = Model(w, h, scale=scale)
    m.y = m.y + 3
    across, shapes = (m.x + m.y * 0.3) * 1.04 + 4, []
    for char, x in letters:
        m.x = across - x
        shapes.append(letter(m, char))
    ink = np.minimum(np.max(shapes, 0), CAP - abs(m.y))
    horizon = m.y - 1.5 - 1.2 * np.sin(across * 0.09) - 0.6 * np.sin(across * 0.23)
    gleam = 1.1 * (abs((across + m.y * 0.6) % 97 - 30) < 4)
    m.add(ink, "steel", 1, 2, 1.8, tone=1.8, gloss=1.5)
    m.paint(ink - 1.6, "blue", 3.3 + horizon * 0.21 + gleam)
    m.paint(np.minimum(ink - 1.6, horizon), "fire", -2.6 + horizon.clip(0) ** 0.75 * 0.64 + gleam)
    face = m.render(grounded=False, outline=False, shade=0, lines=0)
    solid = face[..., 3] == SOLID
    flat = np.zeros(solid.shape)
    sides = [shift(solid, depth // 2, depth) for depth in range(6, 0, -1)]
    rim = grow(np.any(sides, 0) | solid)
    return over(snap("cyan", flat + 3, grow(rim)), snap("blue", flat, rim),
                *(snap("violet", flat + 2.8 - i * 0.4, side) for i, side in enumerate(sides)),
                snap("blue", flat, grow(solid)), face)


def streaks(w: int, h: int, reach: int, blade_y: float) -> Array:
    """Draw lines of light that thin towards both ends, behind the name."""
    x, y = grid(w, h)
    rng, layers = np.random.default_rng(4), []
    for i, row in enumerate(range(-reach, reach, 3)):
        half = (w // 2 - 1 - abs(row + 2) ** 2 * (63 / reach**2)) * rng.uniform(0.86, 0.97)
        t = abs(x + row * 0.3) / half
        dashes = (t < 0.93) | (np.floor(x) % 4 < 2)
        layers.append(snap(("cyan", "blue", "violet")[i % 3], 1.6 + 4.6 * np.exp(-((t - 0.84) / 0.13) ** 2),
                           (abs(y - row - 0.5) < 0.5) & (t < 1) & dashes))
    blade = 1.9 * (1 - abs(x + 6) / (w // 2 - 30)) - abs(y - blade_y)
    return over(*layers, snap("cyan", 4 + 2 * blade, blade > 0))


def glint(w: int, h: int, cx: int, cy: int, size: float) -> Array:
    """Draw a four-pointed star on the chrome."""
    x, y = grid(w, h)
    star = np.sqrt(size) - np.sqrt(abs(x - cx - 0.5)) - np.sqrt(abs(y - cy - 0.5))
    return snap("cyan", 5.8 + 2 * star, star > 0)


def logo() -> Array:
    """Draw the name on one line."""
    stars = ((-150, -23, 11), (19, -22, 8), (170, -23, 10))
    return over(streaks(WIDTH, HEIGHT, 30, 31.5), wordmark(LETTERS, WIDTH, HEIGHT),
                *(glint(WIDTH, HEIGHT, *star) for star in stars))


def stacked_logo(h: int, scale: float) -> Array:
    """Draw the name on two lines, for an upright screen."""
    w, rise = UPRIGHT_WIDTH, round(CAP * scale) + 3
    lines = [np.roll(wordmark(word, w, h, scale), dy, 0) for word, dy in ((UPPER, -rise), (LOWER, rise))]
    stars = ((-89, -rise - 23 * scale, 9), (66, rise - 23 * scale, 10))
    return over(streaks(w, h, 2 * rise - 3, h // 2 - 2.5), *lines,
                *(glint(w, h, round(x * scale), round(y), size) for x, y, size in stars))


def plates() -> list[Array]:
    """Draw the menus' plate, and the one for tall screens, in cells of one size."""
    short = blank(264, 310)
    put_centred(short, plate(264, 232), 132, 155)
    return [short, plate(264, 310)]


def cursor(frame: int) -> Array:
    """Draw an arrowhead 8x9, in an even cell whose last row is clear."""
    y, x = np.mgrid[-4:6, -1:7]
    ink = (x >= 0) & (x + abs(y) * 1.6 < 5.9)
    return over(snap("gun", 0.0 * x, grow(ink)), snap("gold", (4.2, 5, 6, 5)[frame] - y * 0.4, ink))


def sheets() -> Sheets:
    """Draw the logos, the plates and the cursor."""
    return {
        "logo": [logo()],
        "logo_short": [stacked_logo(84, 0.76)],
        "logo_tall": [stacked_logo(128, 1.24)],
        "menu_plates": plates(),
        "menu_plate": [plate(264, 232)],
        "cursor": [cursor(i) for i in range(4)],
    }
