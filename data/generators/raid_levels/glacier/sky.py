"""Where the things below the ground and above the ship go, by the rows of ground that they pass with."""

from __future__ import annotations

import numpy as np

from kit.palette import Array
from raid_levels.glacier import above, below, slalom
from raid_levels.glacier.colours import recoloured
from raid_levels.level import TILE, Level, Plane


def _floor(plane: Plane, picture: Array, top: int, bottom: int) -> None:
    """Repeat a picture behind holes between two rows, and no further than they can show."""
    reach = 5.7 * (1 - plane.parallax)
    first, last = int(plane.row(top) - reach), int(plane.row(bottom) + reach) + 1
    plane.tiles.stamp((plane.name,), picture[np.arange(first * TILE, last * TILE) % len(picture)], 0,
                      first * TILE)


def _hang(plane: Plane, sprite: Array, left: int, top: float) -> None:
    """Place a sprite by its left pixel and top row, so that an odd number of rows fits the grid."""
    plane.tiles.stamp((plane.name,), sprite, left, round(plane.row(top)) * TILE)


def _below(v: Level) -> None:
    far, deep = v.plane("far", 0.3), v.plane("deep", 0.6)
    cavern, valley, aurora = below.cavern(), below.valley(), below.aurora()
    for picture, top, bottom in ((cavern, 454, 483), (cavern, 320, 340), (valley, 180, 286),
                                 (valley, 84, 90)):
        _floor(far, picture, top, bottom)
    far.put(aurora, *((4.5, y) for y in (580, 133, 146, 120, 53, 40, 27, 13, -10)))
    big, small = below.shard(27, 1), below.shard(12, 2)
    for x, y in ((1, 479), (6, 477), (0, 465), (3, 335), (5, 328), (2, 323), (4, 281), (2, 273), (0, 212),
                 (7, 204), (0, 196), (7, 188), (7, 131), (0, -4), (7, 573)):
        _hang(deep, big, x * TILE, y - 2)
    deep.put(small, (0.5, 574), (4.5, 481), (8.5, 480), (2.5, 462), (8.5, 467), (5.5, 333), (3.5, 329),
             (4.5, 324), (5.5, 275), (8.5, 214), (0.5, 204), (8.5, 195), (0.5, 187), (0.5, 132), (0.5, 87),
             (8.5, 41), (0.5, 31), (6.5, -3))
    haze = recoloured(above.mist(), powder=[("powder", max(0, step - 5)) for step in range(8)])
    deep.put(haze, (5.5, 284), (3.5, 277), (5.5, 270), (0.5, 216), (8.5, 209), (0.5, 200), (8.5, 192),
             (1.5, 184))


def _between_gates(top: int, bottom: int) -> list[float]:
    """The rows half way from one gate to the next, where nothing overhead can cover either."""
    rows = [gate[0] for gate in slalom.GATES]
    return [(a + b) / 2 for a, b in zip(rows, rows[1:]) if top < b < bottom]


def _above(v: Level) -> None:
    tall, high = v.plane("treetops", 1.5), v.plane("weather", 2)
    spruce, pine = above.treetop("lawn", 4.6, False), above.treetop("leaf", 4, True)
    cloud, mist = above.cloud(), above.mist()
    tall.put(spruce, (9, 517), (0, 510), (9, 496), (0, 500), (0, 408), (9, 404), (0, 401))
    tall.put(pine, (9, 512), (0, 492), (9, 411), (9, 98), (0, 61))
    for sprite, top, bottom in ((spruce, 360, 400), (cloud, 290, 320), (pine, 226, 262), (cloud, 180, 210),
                                (spruce, 140, 170)):
        for i, y in enumerate(_between_gates(top, bottom)):
            tall.put(sprite, *((x, y) for x in ((i % 2 * 9,) if sprite is cloud else (0, 9))))
    tall.put(cloud, (0, 563), (9, 556), (0, 543), (0, 116), (9, 112), (9, 50))
    tall.put(mist, (5.5, 549), (4.5, 522), (4.5, 491), (3.5, 454), (2.5, 351), (6.5, 346), (5.5, 295),
             (3.5, 128))
    balloon = above.balloon()
    for x, y in ((-8, 454), (232, 432), (-8, 418), (232, 121), (-8, 73), (232, 67)):
        _hang(tall, balloon, x, y)
    high.put(above.geese(), (2.5, 554), (6.5, 528), (3.5, 497), (5.5, 305), (3.5, 442), (5.5, 103))
    for y in (537, 486, 473, 463, 430, 286, 262, 222, 174, 119, 92, 78):
        high.put(above.flurry(), *((x, y + dy) for x, dy in ((7, -1.5), (5, -1), (8, 0), (3, -0.5), (4, 0.5),
                                                             (1, 0.5), (2, 1.5))))


def build(v: Level) -> None:
    """Add the planes that scroll at speeds of their own."""
    _below(v)
    _above(v)
