"""The ground of WARP CITADEL, one stretch at a time, from south to north."""

from __future__ import annotations

from raid_levels import plants
from raid_levels.citadel import districts, domes, engines, fittings, layers, lines, parks, rims, ships
from raid_levels.citadel.fortress import Fortress
from raid_levels.citadel.liveries import (BRASS, IVORY, KEEP, LIT, PLAIN, SILVER, STEEL, TEAL, TOWERS,
                                          YARD, Livery)
from raid_levels.level import TILE
from raid_levels.roads import Point

ROWS = 380
BOOST_START, BOOST_END = 192, 132  # rows

# Scenery that the whole level shares. Two-tile pieces stand on corners, one-tile pieces between them.
SOCKET, JUNCTION, CREST = LIT(fittings.socket()), fittings.junction(), KEEP(fittings.crest())
PAD, CHEVRONS, SCORCH = fittings.landing_pad(), fittings.chevrons(), fittings.scorch()
PODS, FEW_PODS = fittings.pods("lava", "blue", "leaf"), fittings.pods("blue", "gold")
TANKS, DISH, SPIRE = STEEL(fittings.tanks()), STEEL(fittings.dish()), fittings.spire(1)
EAST_CLAMP, WEST_CLAMP = (Livery(BRASS)(ships.clamp(side, 30)) for side in (1, -1))
ICE_HAULER, ORE_HAULER = ships.freighter("blue", 1), ships.freighter("lava", 2)
ACCUMULATOR, MAST, SHORT_MAST = engines.accumulator(), STEEL(rims.mast(3)), STEEL(rims.mast(2))
REACTOR = Livery(SILVER, BRASS, "water", TEAL.light)
ACCELERATOR = Livery(light="blue")


def _guns(v: Fortress, kind: str, *points: Point) -> None:
    """Targets in sockets."""
    v.target(kind, *points, pad=SOCKET)


def _fence(v: Fortress, x: int, y: int, end: float) -> None:
    """A pylon whose sparks reach along its row."""
    v.patrol("pylon", (x, y), (end, y))
    v.mark(SOCKET, (x, y))


def _conduit(v: Fortress, *points: Point, livery: Livery = PLAIN) -> None:
    """A channel of light, with a box at each end that lies in the middle of a tile."""
    v.road(lambda *survey: livery(lines.conduit(*survey)), points)
    v.put(livery(JUNCTION), *((x, y) for x, y in (points[0], points[-1]) if x % 1 == y % 1 == 0.5))


def _railway(v: Fortress, cars: int, *points: Point) -> None:
    """A maglev line with a train on it."""
    v.road(lines.maglev, points)
    v.patrol("train", *points, count=cars, gap=32)


def _bastion(v: Fortress) -> None:
    """Rows 379 to 352: the face of the fortress, and the armour over its gate."""
    v.moor(rims.south(), (4.5, 375.5))
    v.deck |= v.both(v.shape((-1, 371), (2, 371), (3, 372), (5, 372), (5, 351), (3, 351), (3, 353), (0, 356),
                             (-1, 356)))
    v.works |= v.octagon(-2, 351, 11, 357)
    v.deck &= ~v.octagon(3, 360, 6, 365)
    v.armour |= v.both(v.octagon(-2, 365, 2, 369)) | v.octagon(-2, 358, 1, 362) | v.octagon(8, 357, 12, 361)
    v.put(IVORY(ACCUMULATOR), (4.5, 356.5))
    _conduit(v, (4.5, 371.5), (4.5, 366.5))
    _conduit(v, (4.5, 356), (4.5, 326.5))
    v.moor(lines.pipeline(8), (4.5, 362))
    v.mark(CHEVRONS, (3.5, 370.5), (5.5, 370.5))
    _guns(v, "turret", (1, 367), (8, 367))
    _guns(v, "hatch", (2, 356), (8, 363))
    v.target("radar", (0.7, 360), (8.4, 359))


def _docks(v: Fortress) -> None:
    """Rows 352 to 326: piers off a spine, and haulers in their clamps."""
    v.deck |= v.box(4, 325, 5, 352) | v.octagon(3, 336, 6, 340)
    v.works |= v.box(3, 326, 6, 353)
    v.girders |= v.box(6, 335, 9, 336) | v.box(0, 342, 3, 343)
    v.deck |= v.box(0, 349, 4, 350) | v.box(5, 344, 9, 345) | v.octagon(6, 342, 10, 346)
    v.deck |= v.box(1, 333, 4, 334) | v.octagon(-1, 331, 2, 335) | v.box(5, 327, 8, 329)
    v.moor(ICE_HAULER, (1, 346), (8, 339))
    v.moor(ORE_HAULER, (8, 350), (8, 332), (1, 339))
    v.put(WEST_CLAMP, (2.5, 346), (2.5, 339))
    v.put(EAST_CLAMP, (6.5, 350), (6.5, 332), (6.5, 339))
    v.put(PODS, (7.5, 345.5), (2.5, 333.5))
    v.put(FEW_PODS, (5.5, 328.5))
    v.moor(MAST, (0.5, 329.5))
    _guns(v, "turret", (8, 344), (1, 333), (7, 328))
    v.target("fuel", (6.9, 343.6), (6.5, 344.5), (3.5, 333.5))
    v.target("depot", (4.5, 338))
    v.patrol("tank", (4.5, 330), (4.5, 336), count=2, gap=80)
    v.patrol("tank", (-1, 349.5), (4.5, 349.5))


def _solar_farm(v: Fortress) -> None:
    """Rows 326 to 302: wings of cells on a lattice, with three hubs."""
    v.girders |= v.box(4, 300, 5, 326)
    v.moor(lines.pipeline(26), (4.5, 313))
    for row, west, east in ((323.5, 4, 2), (319.5, 4, 4), (315.5, 3, 4), (311.5, 4, 4), (307.5, 4, 3),
                            (303.5, 2, 4)):
        v.moor(lines.solar_wing(west), (4 - west / 2, row))
        v.moor(lines.solar_wing(east), (5 + east / 2, row))
    v.deck |= v.octagon(3, 320, 6, 323) | v.octagon(2, 311, 7, 316) | v.octagon(3, 304, 6, 307)
    v.put(DISH, (5, 314))
    _guns(v, "hatch", (4.5, 321.5))
    _guns(v, "flak", (4.5, 305.5))
    v.target("fuel", (2.3, 313.5), (2.6, 314.5))
    _guns(v, "turret", (3, 312))


def _anchorage(v: Fortress) -> None:
    """Rows 302 to 276: the dreadnought at her quay."""
    v.deck |= v.shape((-1, 301), (5, 301), (5, 299), (3, 299), (1, 297), (1, 291), (2, 290), (2, 286),
                      (1, 285), (1, 281), (5, 277), (9, 277), (9, 274), (-1, 274))
    v.works |= v.box(0, 277, 2, 299)
    v.girders |= v.box(2, 284, 9, 285) | v.box(2, 291, 9, 292)
    v.moor(ships.dreadnought(), (5.5, 289))
    v.put(EAST_CLAMP, (2.5, 293), (2.5, 287))
    _conduit(v, (4.5, 300.5), (2.5, 300.5), (0.5, 298.5), (0.5, 291.5))
    _conduit(v, (0.5, 285.5), (0.5, 277.5))
    v.put(PODS, (0.5, 286.5), (3.5, 299.5))
    for kind, offset in zip(("turret", "turret", "flak"), ships.GUN_RINGS):
        v.target(kind, (5.5, 289 + offset / TILE))
    v.target("hatch", (4.3, 287.7), (6.7, 287.7), (3.9, 294), (7.1, 294))
    _guns(v, "silo", (1, 289))
    v.target("radar", (0.9, 300))
    v.target("fuel", (1.5, 279.5), (2.3, 278.7), (3.1, 277.9))


def _city(v: Fortress) -> None:
    """Rows 276 to 248: the first fences, and maglev lines across a chasm."""
    v.deck |= v.box(0, 246, 9, 276)
    v.works |= v.box(0, 246, 9, 253) | v.box(0, 264, 9, 268)
    v.deck &= ~v.shape((-1, 266), (2, 266), (4, 264), (6, 264), (7, 263), (7, 258), (10, 255), (10, 252),
                       (7, 252), (5, 254), (3, 254), (2, 255), (2, 260), (-1, 263))
    v.armour |= v.octagon(7, 268, 12, 274) | v.octagon(-3, 247, 2, 251)
    v.put(parks.fountain(), (4.5, 270.5))
    _fence(v, 1, 272, 5.5)
    _fence(v, 6, 268, 2)
    _railway(v, 5, (-1, 258.5), (3.5, 258.5), (7.5, 262.5), (10, 262.5))
    _railway(v, 6, (10, 250.5), (6.5, 250.5), (4.5, 252.5), (-1, 252.5))
    _guns(v, "turret", (8, 271), (1, 249), (8, 265), (5, 266))
    _guns(v, "hatch", (1, 269), (5, 248), (8, 273))
    v.target("fuel", (3.9, 248.4), (6.1, 247.6))
    v.patrol("tank", (-1, 246), (4.5, 246), count=2, gap=70)
    v.put(TOWERS(SPIRE), (8.5, 247.5), (2.5, 275.5), (9.5, 259.5), (0.5, 255.5))


def _gardens(v: Fortress) -> None:
    """Rows 248 to 204: a dome for each world that the citadel has robbed."""
    v.girders |= v.box(3, 203, 6, 247)
    v.deck |= v.box(4, 203, 5, 247)
    for row, world, x in ((240, domes.coral_sea, 3), (230, domes.canyon, 6), (220, domes.glacier, 3),
                          (210, domes.volcano, 6)):
        terrace = v.octagon(0, row - 3, 6, row + 3, 2) | v.box(6, row - 1, 9, row + 1)
        v.deck |= terrace if x == 3 else terrace[:, ::-1]
        v.put(domes.dome(world), (x, row))
        v.road(lines.conduit, ((4.5, row - 2), (4.5, row - 8)))
    v.put(JUNCTION, (4.5, 202.5))
    v.deck |= v.octagon(5, 241, 12, 247) | v.octagon(-3, 211, 4, 215) | v.octagon(5, 220, 11, 223)
    v.put(parks.glasshouse(), (8, 243), (1, 213), (3, 213))
    v.put(plants.tree(11, "leaf", 0.6), (0.5, 237.5), (5.5, 237.5), (8.5, 227.5), (8.5, 232.5), (3.5, 232.5),
          (0.5, 222.5), (0.5, 217.5), (5.5, 217.5), (8.5, 212.5), (8.5, 207.5), (3.5, 207.5), (0.5, 242.5))
    v.moor(lines.solar_wing(4), (7, 215.5))
    v.moor(MAST, (0.5, 207.5))
    _guns(v, "turret", (8, 240), (1, 210))
    _guns(v, "flak", (1, 230))
    _guns(v, "hatch", (4.5, 235.5), (4.5, 215.5), (4.5, 244.5))
    _guns(v, "tower", (4.5, 225.5), (4.5, 205.5))
    _fence(v, 8, 220, 4)
    v.target("fuel", *((x, row + step) for x, row in ((6.9, 240), (2.1, 230), (6.9, 220), (2.1, 210))
                       for step in (-0.4, 0.4)))


def _trench(v: Fortress) -> None:
    """Rows 204 to 132: the accelerator, at the bottom of a cut through the thickest armour."""
    v.deck |= v.octagon(-2, 128, 11, 203, 3)
    v.works |= v.box(0, 128, 9, 200)
    cut = v.octagon(2, 131, 7, 198)
    for top, bottom, left, right in ((176, 184, -3, 7), (160, 168, 2, 12), (143, 153, -3, 12)):
        cut |= v.octagon(left, top, right, bottom, 3 if left < 0 < right - 9 else 2)
    v.deck &= ~cut
    v.works &= ~(v.box(0, 177, 2, 183) | v.box(7, 161, 9, 167) | v.both(v.box(0, 145, 2, 151)))
    for top, bottom in ((187, 196), (156, 173), (133, 140)):
        v.armour |= v.box(0, top, 0, bottom)
    for top, bottom in ((171, 194), (134, 140)):
        v.armour |= v.box(9, top, 9, bottom)
    v.moor(ACCELERATOR(lines.race(64)), (4.5, 165))
    v.moor(STEEL(lines.coil()),
           *((4.5, row) for row in (197, 194, 190, 185, 179, 171, 163, 155, 147, 140, 136, 133)))
    v.mark(CHEVRONS, (3.5, 200.5), (4.5, 200.5), (5.5, 200.5))
    _guns(v, "turret", (2, 201), (7, 201))
    _guns(v, "hatch", (1, 199), (8, 199))
    v.target("fuel", *((x, row + step) for x, row in ((4, 181), (5, 166), (4, 150), (5, 142))
                       for step in (0, 1, 2)))


def _shipyard(v: Fortress) -> None:
    """Rows 132 to 106: a hole in the hull, and a frigate on the slip."""
    v.deck |= v.box(0, 104, 9, 130)
    v.deck &= ~v.octagon(5, 110, 11, 119)
    v.girders |= v.box(4, 109, 9, 120)
    v.mark(YARD(fittings.breach()), (3, 127))
    v.mark(SCORCH, (5.5, 128.5), (0.5, 124.5), (4.5, 124.5), (6.5, 125.5))
    _railway(v, 7, (-1, 122.5), (10, 122.5))
    v.moor(ships.keel(), (7.5, 114.5))
    v.put(TANKS, (8, 130))
    v.put(EAST_CLAMP, (5.5, 113), (5.5, 116))
    v.mark(PAD, (1.5, 118.5))
    v.armour |= v.octagon(-2, 107, 2, 113)
    _conduit(v, (3.5, 120.5), (3.5, 107.5), (4.5, 106.5), (4.5, 102))
    v.target("hangar", (1.5, 118.5))
    v.target("depot", (6.2, 130))
    _guns(v, "hatch", (7, 127), (1, 111), (6, 107))
    _guns(v, "turret", (8, 125), (1, 109), (1, 130))
    _guns(v, "tower", (2, 115))
    v.target("fuel", (7.5, 107.5), (8.5, 107.5))
    v.patrol("launcher", (10, 120.8), (4.5, 120.8), count=2, gap=110)
    v.patrol("tank", (-1, 105.5), (3.5, 105.5), count=2, gap=70)


def _reactors(v: Fortress) -> None:
    """Rows 106 to 76: a reactor and a collider, in fields of circuitry behind fences."""
    v.deck |= v.box(0, 74, 9, 104)
    v.put(REACTOR(engines.reactor()), (4, 99))
    v.deck &= ~v.octagon(2, 80, 8, 86, 2)
    v.put(REACTOR(engines.collider()), (5, 83))
    v.circuit |= v.box(9, 95, 9, 102) | v.box(0, 79, 0, 86) | v.octagon(3, 89, 6, 93)
    v.road(lines.conduit, ((1.5, 96), (1.5, 93.5), (-1, 93.5)), ((6.5, 86.5), (6.5, 88.5), (10, 88.5)))
    _fence(v, 8, 104, 4.5)
    _fence(v, 1, 92, 5)
    _fence(v, 8, 90, 4)
    v.target("vent", (4, 99), (5, 83))
    _guns(v, "hatch", (1, 104), (8, 94), (1, 88), (8, 79))
    _guns(v, "flak", (2, 78))
    _guns(v, "turret", (1, 90), (7, 77))
    _guns(v, "silo", (3, 88))
    v.patrol("launcher", (10, 92), (7, 92))
    v.target("fuel", (2.5, 104.4), (7, 94.6), (3.2, 77.6))


def _last_wall(v: Fortress) -> None:
    """Rows 76 to 60: a moat with a railway in it, and two forts."""
    v.works |= v.box(0, 70, 9, 76)
    v.deck &= ~v.box(0, 73, 9, 75)
    v.deck |= v.octagon(-2, 60, 11, 71, 3) | v.box(4, 71, 5, 76)
    v.armour |= v.both(v.octagon(-1, 63, 2, 69))
    _railway(v, 7, (10, 74.5), (-1, 74.5))
    v.mark(CHEVRONS, (4.5, 72.5), (4.5, 76.5))
    _guns(v, "turret", (1, 67), (8, 67))
    _guns(v, "silo", (1, 65), (8, 65))
    _guns(v, "tower", (2, 70), (7, 70))
    v.target("fuel", (3.6, 67), (5.4, 67))
    v.mark(CREST, (4.5, 62.5))
    _guns(v, "hatch", (4.5, 67.5), (4.5, 65.5))


def _causeway(v: Fortress) -> None:
    """Rows 60 to 0: the crimson avenue to the gate, the gate, and the masts beyond it."""
    v.deck |= v.box(2, 27, 7, 61) | v.octagon(-1, 46, 10, 51, 2) | v.octagon(-1, 33, 10, 38, 2)
    v.works |= v.box(0, 54, 9, 62)
    v.girders |= v.both(v.box(1, 26, 2, 54))
    v.armour |= v.box(4, 27, 5, 32) | v.box(4, 39, 5, 45) | v.box(4, 52, 5, 59)
    _conduit(v, (4.5, 59.5), (4.5, 22), livery=Livery(KEEP.hull, light="lava"))
    v.put(KEEP(ACCUMULATOR), (4.5, 48.5))
    v.mark(CREST, (4.5, 35.5))
    v.put(KEEP(SPIRE), *((x, row) for x in (1.5, 7.5) for row in (48.5, 35.5, 10.5)))
    v.put(KEEP(fittings.pyramid()), *((x, row) for x in (3, 7) for row in (58, 55, 44, 41, 31, 29)))

    v.deck |= v.both(v.shape((-1, 19), (0, 19), (0, 21), (3, 24), (5, 24), (5, 27), (2, 27), (-1, 24)))
    v.deck |= v.both(v.shape((-1, 17), (0, 17), (0, 15), (3, 12), (5, 12), (5, 5), (4, 5), (3, 6), (3, 7),
                             (2, 8), (1, 7), (-1, 7)))
    v.girders |= v.both(v.box(0, 6, 0, 24) | v.box(0, 5, 3, 9)) | v.box(4, 3, 5, 6)
    v.mark(CREST, (4.5, 8.5))
    v.put(engines.warp_gate(), (4.5, 18))
    v.moor(MAST, (4.5, 1.5), (0.5, 3.5), (7.5, 3.5))
    v.moor(SHORT_MAST, (2.5, 4), (6.5, 4), (8.5, 4))


def build() -> Fortress:
    """Lay out the whole level."""
    v = Fortress(ROWS)
    for stretch in (_bastion, _docks, _solar_farm, _anchorage, _city, _gardens, _trench, _shipyard, _reactors,
                    _last_wall, _causeway):
        stretch(v)
    v.finish(districts.survey())
    layers.add(v)
    return v
