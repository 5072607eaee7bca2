"""The cars' colour schemes."""

from __future__ import annotations

from typing import NamedTuple


class Livery(NamedTuple):
    """The ramps of the body and of its stripes, each with the tone at which it looks like fresh paint."""

    body: str
    coat: float
    trim: str
    stripe: float


LIVERIES = {
    "red": Livery("red", -0.3, "steel", 2.6),
    "blue": Livery("blue", -0.3, "steel", 2.6),
    "gold": Livery("gold", 0.7, "gun", -2.2),
    "lime": Livery("lime", 0.7, "steel", 2.6),
    "violet": Livery("violet", 0.1, "gold", 1.2),
    "white": Livery("steel", 2.3, "blue", -2.0),
    "black": Livery("gun", -1.7, "fire", 0.6),
}
