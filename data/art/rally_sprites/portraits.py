"""The cars, large, for the garage."""

from __future__ import annotations

from kit.model import Model
from kit.palette import Array
from kit.sheet import Sheets
from rally_sprites import cars
from rally_sprites.liveries import LIVERIES


def portrait(build: cars.Builder, livery: str) -> Array:
    """Draw one car."""
    m = Model(112, 72, 102, mirror=True, scale=3.2, ss=3)
    build(m, LIVERIES[livery])
    return m.render(0.4)


def sheets() -> Sheets:
    """Draw the four cars in red, then in blue."""
    return {"portrait": [portrait(build, livery) for livery in ("red", "blue")
                         for build in (cars.swift, cars.bullet, cars.brute, cars.hopper)]}
