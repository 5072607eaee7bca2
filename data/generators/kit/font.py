"""One 5x7 alphabet, ASCII 32..95, set small, bold or enlarged in chrome."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.fields import grow, shift
from kit.palette import Array, over, snap

CHARACTERS = "".join(map(chr, range(32, 96)))

# Each block is a row of names above seven rows of pixels.
REGULAR = r"""
!     "     #     $     %     &     '     (     )     *     +     ,     -     .     /     0
..#.. .#.#. .#.#. ..#.. ##..# .##.. ..#.. ...#. .#... ..... ..... ..... ..... ..... ....# .###.
..#.. .#.#. .#.#. .#### ##..# #..#. ..#.. ..#.. ..#.. ..#.. ..#.. ..... ..... ..... ....# #...#
..#.. .#.#. ##### #.#.. ...#. #.#.. .#... .#... ...#. #.#.# ..#.. ..... ..... ..... ...#. #..##
..#.. ..... .#.#. .###. ..#.. .#... ..... .#... ...#. .###. ##### ..... .###. ..... ..#.. #.#.#
..#.. ..... ##### ..#.# .#... #.#.# ..... .#... ...#. #.#.# ..#.. .##.. ..... ..... .#... ##..#
..... ..... .#.#. ####. #..## #..#. ..... ..#.. ..#.. ..#.. ..#.. ..#.. ..... .##.. #.... #...#
..#.. ..... .#.#. ..#.. #..## .##.# ..... ...#. .#... ..... ..... .#... ..... .##.. #.... .###.

1     2     3     4     5     6     7     8     9     :     ;     <     =     >     ?     @
..#.. .###. .###. ...#. ##### ..##. ##### .###. .###. ..... ..... ...#. ..... .#... .###. .###.
.##.. #...# #...# ..##. #.... .#... ....# #...# #...# .##.. .##.. ..#.. ..... ..#.. #...# #...#
..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# .##.. .##.. .#... ##### ...#. ....# #.###
..#.. ..##. ..##. #..#. ....# ####. ..#.. .###. .#### ..... ..... #.... ..... ....# ...#. #.#.#
..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# .##.. .##.. .#... ##### ...#. ..#.. #.###
..#.. #.... #...# ...#. #...# #...# ..#.. #...# ...#. .##.. ..#.. ..#.. ..... ..#.. ..... #....
.###. ##### .###. ...#. .###. .###. ..#.. .###. .##.. ..... .#... ...#. ..... .#... ..#.. .###.

A     B     C     D     E     F     G     H     I     J     K     L     M     N     O     P
.###. ####. .###. ####. ##### ##### .###. #...# .###. ..### #...# #.... #...# #...# .###. ####.
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. ....# #..#. #.... ##.## #...# #...# #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.# ##..# #...# #...#
##### ####. #.... #...# ####. ####. #.### ##### ..#.. ....# ##... #.... #.#.# #.#.# #...# ####.
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #...# #..## #...# #....
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #...# #...# #....
#...# ####. .###. ####. ##### #.... .#### #...# .###. .###. #...# ##### #...# #...# .###. #....

Q     R     S     T     U     V     W     X     Y     Z     [     \     ]     ^     _
.###. ####. .#### ##### #...# #...# #...# #...# #...# ##### .###. #.... .###. ..#.. .....
#...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....# .#... #.... ...#. .#.#. .....
#...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. .#... .#... ...#. #...# .....
#...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. .#... ..#.. ...#. ..... .....
#.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#... .#... ...#. ...#. ..... .....
#..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... .#... ....# ...#. ..... .....
.##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### .###. ....# .###. ..... #####
"""

# Bold glyphs are the regular ones made a pixel wider, except these, which would be hard to read.
BOLD = """
"      #      $      %      &      *      0      4      @      G
##.##. .#..#. ..##.. ##..## .###.. ...... .####. ...##. .####. .####.
##.##. ###### .##### ##..## ##.##. ##..## ##...# ..###. ##...# ##..##
##.##. ###### ##.... ...##. .###.. .####. ##..## .#.##. ##.### ##....
...... .#..#. .####. ..##.. .###.# ###### ##.#.# #..##. ##.#.# ##.###
...... ###### ....## .##... ##.### .####. ###..# ###### ##.### ##..##
...... ###### #####. ##..## ##..#. ##..## ##...# ...##. ##.... ##..##
...... .#..#. ..##.. ##..## .###.# ...... .####. ...##. .####. .###.#

M      N      Q      V      W
##...# ##...# .####. ##..## ##...#
###.## ###..# ##..## ##..## ##...#
###### ####.# ##..## ##..## ##.#.#
##.#.# ##.### ##..## ##..## ##.#.#
##.#.# ##..## ##..## .#..#. ######
##...# ##...# ##.##. .####. ###.##
##...# ##...# .##.## ..##.. ##...#
"""

# Enlarged glyphs join the dots of the regular ones, except these, which a broad pen would clog.
LARGE = """
0     4     N     .     :     ,     ;
.###. #..#. #...# ..... ..... ..... .....
#...# #..#. ##..# ..... ..... ..... .....
#...# #..#. #.#.# ..... ..#.. ..... ..#..
#.#.# #..#. #..## ..... ..... ..... .....
#...# ##### #...# ..... ..... ..... .....
#...# ...#. #...# ..... ..#.. ..#.. ..#..
.###. ...#. #...# ..#.. ..... .#... .#...
"""


def parse(table: str) -> dict[str, Array]:
    """Read a table of glyphs into masks."""
    glyphs = {}
    for block in table.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines())):
            glyphs[name] = np.array([[dot == "#" for dot in row] for row in rows])
    return glyphs


GLYPHS = parse(REGULAR) | {" ": np.zeros((7, 5), bool)}
BOLD_GLYPHS, LARGE_GLYPHS = parse(BOLD), GLYPHS | parse(LARGE)


def small(char: str) -> Array:
    """Return the 5x7 mask of a character."""
    return GLYPHS[char]


def bold(char: str) -> Array:
    """Return the 6x7 mask of a character."""
    ink = np.pad(GLYPHS[char], ((0, 0), (0, 1)))
    return BOLD_GLYPHS.get(char, ink | shift(ink, 1, 0))


def large(char: str, pitch: tuple[int, int], pen: tuple[int, int]) -> Array:
    """Return a mask made by spreading a glyph's dots to a pitch and joining them with a broad pen."""
    dots = np.pad(LARGE_GLYPHS[char], 1)
    ink = np.zeros((6 * pitch[1] + pen[1], 4 * pitch[0] + pen[0]), bool)
    for y, x in np.argwhere(dots):
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_corner = dx and dy and dots[y, x + dx] != dots[y + dy, x]
            if dots[y + dy, x + dx] and not cuts_corner:
                for t in np.linspace(0, 1, max(pitch), endpoint=False):
                    left, top = round((x - 1 + dx * t) * pitch[0]), round((y - 1 + dy * t) * pitch[1])
                    ink[top:top + pen[1], left:left + pen[0]] = True
    return ink


def trim(ink: Array) -> Array:
    """Drop a mask's empty columns, for proportional setting."""
    return ink[:, ink.any(axis=0)]


def line(words: str, face: Callable[[str], Array], gap: int = 1) -> Array:
    """Set the masks of some characters side by side."""
    return np.hstack([np.pad(face(char), ((0, 0), (0, gap))) for char in words])[:, :-gap]


def plain(ink: Array, ramp: str, top: float = 6.9, foot: float = 5.0) -> Array:
    """Colour a mask from top to foot and outline it. It gains a pixel all round and a shadow below."""
    value = np.pad(np.linspace(top, foot, len(ink)), (1, 2))[:, None]
    ink = np.pad(ink, ((1, 2), (1, 1)))
    rim = grow(ink | shift(ink, 0, 1))
    return over(snap("gun", np.zeros(ink.shape), rim), snap(ramp, value + np.zeros(ink.shape), ink))


def chrome(ink: Array, ramp: str, tone: float = 0, depth: int = 1) -> Array:
    """Give a mask a chrome horizon, a lit top edge, depth rows of side and an outline."""
    t = (np.arange(len(ink) + 2 * depth + 2)[:, None] - depth - 0.5) / len(ink)
    ink = np.pad(ink, ((depth + 1, depth + 1), (1, 1)))
    value = np.where(t < 0.52, 6.8 - 3.4 * t, 1.4 + 4.8 * t) + tone
    value = np.where(shift(ink, 0, 1), value - 0.8 * ~shift(ink, -1, 0), 7)
    side = np.any([shift(ink, 0, dy) for dy in range(depth + 1)], axis=0)
    flat = np.zeros(ink.shape)
    return over(snap("gun", flat, grow(side)), snap(ramp, flat + 1.6, side), snap(ramp, value, ink))
