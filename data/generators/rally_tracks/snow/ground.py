"""Snow, rock, ice and the roads across them."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift, sunlight
from kit.palette import Array, over, snap
from kit.tiles import Patch
from rally_tracks.materials import Material, ragged, swell
from rally_tracks import road


def _powder(p: Patch, level: float = 6) -> Array:
    """Ripples that the wind has left, and a few glints."""
    return level + sunlight(p.noise(1, 2.4, 0.9) * 0.13) + 0.08 * p.noise(2, 0.4) + p.specks(3, 0.012)


def _snow(name: str, level: float) -> Material:
    def paint(p: Patch, depth: Array) -> Array:
        return snap("powder", _powder(p, level), ragged(p, depth, 2.4) > 0)
    return Material(name, "snow", paint, steps=1)


def _drift(p: Patch, depth: Array) -> Array:
    """A tongue of snow, with a bright crest and a blue hollow in its lee."""
    d = ragged(p, depth, 0.6, 2.4) + 0.25 * p.noise(2, 0.4)
    south, east = np.gradient(depth)
    facing = (east * 0.6 + south) / (np.hypot(east, south) + 0.05)
    lee = (d < 0) & (d > facing * 6.5)
    return snap("powder", np.where(lee, 4.2 - d * 0.17, _powder(p) + (d < 1.6 + 2 * facing)), (d > 0) | lee)


def _trodden(p: Patch, depth: Array) -> Array:
    prints, mask = p.specks(4, 0.05), ragged(p, depth, 1.8, 0.9) > 0
    value = 4.7 + 0.3 * p.noise(5, 1.2, 0.7) - prints + shift(prints, 0, 1) - ~shift(mask, 1, 1)
    return snap("powder", value, mask)


def _piste(p: Patch, depth: Array) -> Array:
    return snap("powder", 6.8 - 0.5 * (p.y % 4 == 0) + 0.15 * p.noise(6, 2, 0.5), ragged(p, depth, 1) > 0)


def _thicket(p: Patch, depth: Array) -> Array:
    d = ragged(p, depth, 1.8, 1.3)
    return snap("powder", 2.9 - d * 0.17 + 0.4 * p.noise(7, 1.4, 0.8), d > 0)


def _cliff(p: Patch, depth: Array) -> Array:
    """Upright slabs of rock, with snow on their ledges."""
    slabs, ledges, d = p.noise(8, 1.5, 4), p.noise(9, 2, 0.8), ragged(p, depth, 1.3, 1.2)
    value = 3.3 + 1.0 * np.sign(shift(slabs, -1, 0) - slabs) * (abs(slabs) > 0.2) + 0.3 * p.noise(10, 0.5)
    value -= 1.4 * (slabs < -1) + 1.3 * shift(ledges > 1.5, 0, 1) + (d < 3)
    return over(snap("alloy", value + 1.9, d > 0), snap("powder", 5 + 0.6 * slabs, (ledges > 1.5) & (d > 0)))


def _cornice(p: Patch, depth: Array) -> Array:
    """The snow on top of a cliff, hung with icicles."""
    d = ragged(p, depth, 1, 1.5)
    mask, length = d > 0, noise(16, 16, 2, 0.3)[0, p.x % 16] * 2 + 1
    icicles = np.any([shift(mask, 0, k) & (length > k) for k in range(1, 5)], 0)
    value: Array = _powder(p) + ~shift(mask, 1, 2) - 1.2 * ~shift(mask, -1, -3) - ~shift(mask, 0, -1)
    return over(snap("alloy", d * 0 + 3, d > -1.6), snap("frost", d * 0 + 6, icicles),
                snap("powder", value, mask))


def _glaze(p: Patch, level: float | Array) -> Array:
    streaks = noise(16, 16, 4, 0.6, 5)[(p.x - p.y) % 16, (p.x + p.y) % 16] * p.inner() * (p.seed // 4096 == 5)
    return level + 0.1 * p.noise(11, 1.2) + 0.9 * (streaks > 0.7) + 1.2 * p.specks(12, 0.003)


def _shore_ice(p: Patch, depth: Array) -> Array:
    """Ice, a step below the snow around it."""
    mask = ragged(p, depth, 1, 1.5) > 0
    return over(snap("powder", 7.0 - 3 * shift(mask, 0, -2), grow(grow(mask))),
                snap("frost", _glaze(p, 5.9 - depth * 0.11) - 1.5 * ~shift(mask, 1, 2), mask))


def _clear_ice(name: str, level: float) -> Material:
    def paint(p: Patch, depth: Array) -> Array:
        return snap("frost", _glaze(p, level), depth + (1 - (depth / 8) ** 2) * 3 * p.noise(13, 1.6, 0.5) > 0)
    return Material(name, "ice", paint, steps=2)


def _rime(p: Patch, depth: Array) -> Array:
    """Snow blown thinly over ice."""
    d = depth + (1 - (depth / 8) ** 2) * 2.6 * p.noise(14, 2.2, 0.5)
    return over(snap("frost", d * 0 + 6, d > -2.5), snap("powder", _powder(p), d > 1))


def _open_water(p: Patch, depth: Array) -> Array:
    mask = ragged(p, depth, 1.1, 1.1) > 0
    return over(snap("frost", depth * 0 + 7, grow(grow(mask))), snap("water", 1.6 + swell(p), mask),
                snap("frost", depth * 0 + 3, mask & ~shift(mask, 0, 3)))


SNOW, OLD_SNOW = _snow("snow", 6), _snow("old snow", 5.25)
DRIFT = Material("drift", "snow", _drift)
TRODDEN = Material("trodden snow", "snow", _trodden, steps=2)
PISTE = Material("piste", "snow", _piste, steps=2, fills=2)
THICKET = Material("thicket", "solid", _thicket, steps=1, fills=3, edges=2)
SCRUB = _snow("scrub", 4.4)._replace(surface="solid")
CLIFF = Material("cliff", "solid", _cliff, steps=2)
CORNICE = Material("cliff top", "solid", _cornice, steps=2)
ICE = Material("ice", "ice", _shore_ice)
CLEAR_ICE, BLACK_ICE = _clear_ice("clear ice", 4.1), _clear_ice("black ice", 3.1)
RIME = Material("rime", "snow", _rime, steps=2)
OPEN_WATER = Material("open water", "solid", _open_water, steps=2)
ROADS = road.Style("powder", 2.9, "rock", 4.6, is_snowbound=True)

BRUSHES = (SNOW, OLD_SNOW, DRIFT, TRODDEN, PISTE, THICKET, SCRUB, CLIFF, CORNICE, ICE, CLEAR_ICE, BLACK_ICE,
           RIME, OPEN_WATER, ROADS.brush("snow road", road.PACKED_SNOW), ROADS.brush("ice road", road.ICE),
           ROADS.brush("road", road.ASPHALT))
