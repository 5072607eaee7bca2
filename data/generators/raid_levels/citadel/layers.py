"""Where things pass under the decks and over the ship. Rows are those of the ground."""

from __future__ import annotations

import numpy as np

from kit.palette import Array
from raid_levels.citadel import depths, domes, sky, spans
from raid_levels.citadel.fortress import Fortress
from raid_levels.citadel.liveries import KEEP, MARBLE, SILVER, STEEL, TEAL, Livery
from raid_levels.level import TILE, Plane
from raid_levels.roads import Point

TRAMS = Livery(MARBLE, inlay="leaf", light=STEEL.light)


def _hang(plane: Plane, sprite: Array, *points: Point) -> None:
    """Place a sprite on whole rows, where it takes the fewest tiles."""
    plane.put(np.pad(sprite, ((0, len(sprite) % (2 * TILE)), (0, 0), (0, 0))), *points)


def _space(v: Fortress) -> None:
    """The nebula, with the planet behind the docks and the moon behind the gardens."""
    plane = v.plane("space", 0.1)
    plane.repeat(sky.nebula(9), -12, v.rows + 12)
    _hang(plane, sky.planet(), (4.5, 350))
    _hang(plane, sky.moon(), (1, 230), (7, -20))


def _underside(v: Fortress) -> None:
    """The fleet, the shards and the lower decks. They end before the Warden comes."""
    plane = v.plane("underside", 0.6)
    large, small = depths.cruiser(2, 4), depths.cruiser(1, 2)
    _hang(plane, large, (2, 385), (1, 329), (8, 316), (2, 309), (8, 300), (8, 281), (8, 115))
    _hang(plane, small, (0.5, 388), (3.5, 388), (4.5, 362), (2.5, 352), (0.5, 353), (2.5, 326), (0.5, 323),
          (7.5, 326), (0.5, 305), (6.5, 302), (8.5, 293), (2.5, 295), (6.5, 279), (5.5, 118), (6.5, 111))
    _hang(plane, depths.undercity(12), (4.5, 260))
    for world, ramp, point in ((domes.coral_sea, "rock", (1.5, 245)), (domes.canyon, "mesa", (1.5, 233)),
                               (domes.glacier, "ice", (7.5, 224)), (domes.volcano, "basalt", (1.5, 206)),
                               (domes.coral_sea, "rock", (7.5, 235)), (domes.glacier, "ice", (1.5, 225))):
        _hang(plane, depths.shard(world(), ramp, len(ramp)), point)
    _hang(plane, depths.furnace(34, "lava"), (4.5, 163))
    _hang(plane, depths.furnace(10, "ice"), (4.5, 85))


def _fixed(v: Fortress) -> None:
    """Spans that stand on the decks and shade them."""
    plane = v.plane("spans", 1)
    for sprite, rows, is_arched in ((STEEL(spans.ring_gate()), (370,), True),
                                    (STEEL(spans.truss()), (342, 282, 175, 159), False),
                                    (Livery(MARBLE)(spans.vault()), (215,), True),
                                    (TRAMS(spans.monorail()), (256,), False)):
        for row in rows:
            _hang(plane, sprite, (4.5, row))
            top = row - (len(sprite) // TILE + 1) // 2
            v.shade(sprite[::-1] if is_arched else sprite, top + 1 + is_arched)


def _high(v: Fortress) -> None:
    """Cranes, gates and pipes that sweep past. They too end before the Warden comes."""
    plane = v.plane("heights", 1.5)
    _hang(plane, STEEL(spans.crane(1)), (3, 354), (3, 332), (3, 297), (3, 117))
    _hang(plane, STEEL(spans.crane(-1)), (6, 347), (6, 289), (6, 126), (6, 110))
    _hang(plane, STEEL(spans.truss()), (4.5, 325), (4.5, 303), (4.5, 103))
    _hang(plane, TRAMS(spans.monorail()), (4.5, 274), (4.5, 266))
    _hang(plane, Livery(MARBLE)(spans.vault()), (4.5, 246), (4.5, 235), (4.5, 225))
    _hang(plane, STEEL(spans.ring_gate()), *((4.5, row) for row in (197, 188, 168, 152, 143, 134)))
    pipes = Livery(SILVER, STEEL.trim, light=TEAL.light)
    _hang(plane, pipes(spans.coolant_main(1)), (4.5, 96))
    _hang(plane, pipes(spans.coolant_main(-1)), (4.5, 86))
    _hang(plane, Livery(KEEP.inlay, KEEP.trim, KEEP.hull, STEEL.light)(spans.ring_gate()), (4.5, 73))
    traffic = v.plane("traffic", 2)
    _hang(traffic, STEEL(spans.liner(-1)), (1, 319), (1, 181))
    _hang(traffic, STEEL(spans.liner(1)), (8, 309), (8, 163))


def add(v: Fortress) -> None:
    """Give a finished level its planes."""
    for lay in (_space, _underside, _fixed, _high):
        lay(v)
