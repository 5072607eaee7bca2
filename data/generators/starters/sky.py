"""Raid's tileset for layers with depth: clouds and girders to fly under, holes, and a world far below."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift
from kit.palette import Array, over, snap
from kit.tiles import Patch, Terrain
from raid_levels import sky
from raid_levels.coral import below, sinkholes, spans
from raid_levels.level import TILE
from raid_levels.roads import Lines
from raid_levels.shafts import pierce
from starters.paintbox import Paintbox

# What billows round a corner, bottom first: x, y and radius. None reaches as far as the next corner.
PUFFS = ((8, 11, 9), (-9, 10, 8), (14, 1, 8), (-14, 0, 8), (7, -9, 9), (-6, -10, 8), (-1, 0, 11))


def _billows(p: Patch) -> tuple[Array, Array]:
    """Where the puffs of a tile's corners are, with some of its own to hide the grid, and their light."""
    puffs = [(x + i % 2 * p.size, y + i // 2 * p.size, r)
             for x, y, r in PUFFS for i, is_set in enumerate(p.corners) if is_set]
    rng, cover = np.random.default_rng(p.seed), p.blend()
    if sum(p.corners) > 2:
        puffs.insert(0, (p.size // 2, p.size // 2, 12))
    for r in (int(rng.integers(9, 14)), 7):
        x, y = (int(n) for n in rng.integers(r + 1, p.size - r, 2))
        if cover[y + p.PAD, x + p.PAD] > 0.42:
            puffs.append((x, y, r))
    body, light = np.zeros(p.x.shape, bool), np.zeros(p.x.shape)
    for x, y, r in puffs:
        dx, dy = (p.x - x) / r, (p.y - y) / r
        disc = np.hypot(dx, dy * 1.1) < 1
        light = np.where(disc, sky.puff_light(dx, dy), light)
        body |= disc
    return body, light


def _cloud(p: Patch) -> Array:
    body, light = _billows(p)
    return over(snap("powder", light * 0 + 4, grow(grow(body)) & ((p.x + p.y) % 2 == 0)),
                snap("powder", 5.7 + light - 1.4 * ~shift(body, -2, -4), body))


def _thin_cloud(p: Patch) -> Array:
    body, light = _billows(p)
    return snap("powder", 5.9 + light - 1.4 * ~shift(body, -2, -4), body & ((p.x + p.y) % 2 == 0))


def _girder(lines: Lines, h: int, w: int) -> Array:
    """Open steel lattice along lines that run straight across or along the map."""
    y, x = np.mgrid[:h, :w] + 0.5
    reach = np.min([np.maximum(abs(x - (x0 + x1) / 2) - abs(x1 - x0) / 2,
                               abs(y - (y0 + y1) / 2) - abs(y1 - y0) / 2)
                    for line in lines for (x0, y0), (x1, y1) in zip(line, line[1:])], 0)
    chords = (reach > 7) & (reach < 11)
    braces = (reach < 8) & (abs(abs(x % 16 - 8) - abs(y % 16 - 8)) < 1.5)
    value = 4 + 2 * ~shift(chords, 1, 1) - 1.6 * ~shift(chords, -1, -1)
    rivets = (x % 8 < 1) & (y % 8 < 1)
    return over(snap("clay", x * 0 + 1, shift(chords | braces, 0, 1)), snap("clay", x * 0 + 3, braces),
                snap("clay", value + 2 * rivets, chords))


def _sinkhole() -> Array:
    """A hole in a square of open sea, to replace tiles of the ground."""
    hole = sinkholes.sea_hole(6, 5, 32, 8, (-24, 13), (36, 10), (-100, 12), (150, 16))
    h, w = hole.gone.shape
    return pierce(np.tile(sinkholes.OPEN_SEA, (h // TILE, w // TILE, 1)), hole)


def paintbox() -> Paintbox:
    box, bridge = Paintbox("sky"), spans.suspension_bridge()
    box.add_stamps({
        "ocean": below.ocean(), "horizon": below.horizon(), "sinkhole": _sinkhole(),
        "islet": below.islet(22, 3), "small islet": below.islet(13, 6),
        "bridge": bridge.above[:3 * TILE], "bridge piers": bridge.below[2 * TILE:],
        "small cloud": sky.cumulus(128, 64, ((-6, 3, 44, 7), (6, -2, 20, 9)), 7.5, 2),
        "gulls": sky.flock(17, "powder", 2.2, (14, 14, -30), (44, 22, -24), (22, 46, -38)),
    })
    box.add_road("girder", _girder)
    box.add_terrain(Terrain("cloud", ("", "cloud"), _cloud, 2, 4))
    box.add_terrain(Terrain("thin cloud", ("", "thin cloud"), _thin_cloud, 1, 3))
    return box
