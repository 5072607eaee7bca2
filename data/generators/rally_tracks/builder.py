"""Calls the game's own road builder, which `make art` builds as a library."""

from __future__ import annotations

import ctypes
import os
from functools import lru_cache
from pathlib import Path
from typing import Any, Sequence

import numpy as np

from kit.palette import Array

FIX, RADIAN, STATION_PITCH = 256, 65536, 4
LIBRARY = Path(os.environ.get("ROAD_BUILDER", Path(__file__).resolve().parents[3] / "build/road-builder.so"))


@lru_cache(maxsize=None)
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(LIBRARY))
    library.builder_lay.restype = ctypes.c_void_p
    library.builder_race.restype = ctypes.c_char_p
    return library


def ints(values: Array | Sequence[Any]) -> Array:
    return np.ascontiguousarray(np.rint(np.array(values)), np.int32)


def call(name: str, *arguments: Array | ctypes.c_void_p | int | None) -> Any:
    """Arrays must come from `ints`."""
    return getattr(_library(), f"builder_{name}")(
        *(ctypes.c_void_p(value.ctypes.data) if isinstance(value, np.ndarray) else value
          for value in arguments))


def rgba(colours: Array) -> Array:
    """From the game's ARGB words."""
    return np.ascontiguousarray(colours)[..., None].view(np.uint8)[..., [2, 1, 0, 3]]
