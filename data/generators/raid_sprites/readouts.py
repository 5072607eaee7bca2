"""The backings and meter cells of the readouts that are drawn inside the view."""

from __future__ import annotations

import numpy as np

from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid


def backing(w: int, h: int) -> Array:
    """Draw a dark plate with a one-pixel edge and lit ends."""
    x, y = grid(w, h)
    from_side, from_end = w / 2 - abs(x), h / 2 - abs(y)
    depth = np.minimum(np.minimum(from_side, from_end), from_side + from_end - 2.5)
    edge = (depth > 0) & (depth < 1)
    fill = snap("steel", 0 * depth, depth > 0)
    return over(fill, snap("steel", 3.0 + (y < 0), edge), snap("cyan", 3.0 + (y < 0), edge & (from_side < 6)))


def sheets() -> Sheets:
    """Draw the plates and the timer's cell."""
    return {
        "tag": [backing(64, 16)],
        "ribbon": [backing(176, 18)],
        "timer_cell": [snap("steel", np.full((2, 2), 1)), snap("cyan", np.array([[6, 5], [5, 5]]))],
    }
