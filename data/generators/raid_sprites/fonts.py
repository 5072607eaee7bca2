"""The monospaced font sheets."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.sheet import Sheets


def sheets() -> Sheets:
    """Draw every font. Small and bold cells are 8x10, digits 14x20 and large 14x18."""
    small = [np.pad(font.small(char), ((0, 0), (0, 1))) for char in font.CHARACTERS]
    bold = [font.bold(char) for char in font.CHARACTERS]
    large = [np.pad(font.large(char, (2, 2), (3, 2)), ((0, 0), (0, 1))) for char in font.CHARACTERS]
    # Among digits alone, zero needs no mark to tell it from the letter.
    digits = [np.pad(font.large(char, (2, 2), (3, 3)), ((0, 1), (0, 1))) for char in "O123456789"]
    return {
        "small": [font.plain(ink, "steel", 7.2, 5.6) for ink in small],
        "small_dim": [font.plain(ink, "steel", 4.4, 3.6) for ink in small],
        "small_lime": [font.plain(ink, "lime", 6.4, 4.8) for ink in small],
        "small_gold": [font.plain(ink, "gold", 6.4, 4.6) for ink in small],
        "bold": [font.plain(ink, "steel", 7.4, 5.2) for ink in bold],
        "bold_red": [font.plain(ink, "red", 6.2, 4.0) for ink in bold],
        "bold_gold": [font.plain(ink, "gold", 6.6, 4.0) for ink in bold],
        "digits": [font.chrome(ink, "gold", -0.3) for ink in digits],
        "large": [font.chrome(ink, "steel", 0.5) for ink in large],
    }
