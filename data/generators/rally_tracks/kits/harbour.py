"""The harbour's kit, for a working port or an old town."""

from __future__ import annotations

from functools import partial

from kit.palette import Array
from rally_tracks import paddock
from rally_tracks.barriers import enclose, hedge
from rally_tracks.country.ground import LAVENDER
from rally_tracks.country.park import fountain
from rally_tracks.crowd import huddles, person
from rally_tracks.harbour import docks, ground, houses, land, ships
from rally_tracks.kits.kit import Kit
from rally_tracks.kits.meeting import add_meeting
from rally_tracks.materials import shallows
from rally_tracks.scene import Lot, common
from rally_tracks.trees import palm, tree


def _containers(s: Lot) -> None:
    s.spread(ground.TARMAC, s.box(-136, -88, 136, 88))
    for i, (x, y) in enumerate((x, y) for y in (-48, 40) for x in (-104, -56, 24, 72)):
        s.place(land.stacks()[i], x, y)
    s.place(docks.yard_crane(), 48, 46)
    s.place(docks.forklift(), -16, -24)


def _tank_farm(s: Lot) -> None:
    s.spread(ground.WEEDS, s.box(-140, -60, 140, 64, 20))
    s.spread(ground.GRIT, s.box(-128, -44, 128, 52, 20))
    for i, x in enumerate((-88, 0, 88)):
        s.place(docks.oil_tank(("red", "blue")[i % 2]), x, -8)
    for x in range(-96, 112, 32):
        s.place(docks.pipes(), x, 48, behind=True)


def _bulk_yard(s: Lot) -> None:
    s.spread(ground.GRIT, s.box(-120, -80, 120, 76, 40) + 6 * s.noise(4, 18))
    s.place(docks.silos(), -48, -36)
    for ramp, tone, x, y in (("gun", 2.2, 70, 32), ("sand", 4.8, -60, 44), ("clay", 3, 70, -36)):
        s.place(docks.heap(ramp, tone), x, y)
    s.place(docks.conveyor(), 4, 30)


def _car_park(s: Lot) -> None:
    s.spread(ground.TARMAC, s.box(-88, -56, 88, 56))
    for y in (-32, 0, 40):
        paddock.car_park(s, -72, 80, y)


def _light(s: Lot) -> None:
    s.spread(ground.GRASS, s.box(-56, -40, 56, 64, 48))
    s.place(docks.lighthouse(), 0, 0)


def _market(s: Lot) -> None:
    square = s.box(-120, -24, 120, 120)
    s.spread(ground.PIAZZA, square)
    s.place(houses.cathedral(), 0, -56)
    s.place(fountain(), 0, 72, exact=True)
    for i, (x, y) in enumerate((x, y) for x in (-96, -56, 56, 96) for y in (48, 96)):
        s.place(houses.stall(i * 3 % 4), x, y)
    s.sprinkle(huddles(), common(square - 8, s.y - 20, 8 - abs(s.y - 72)), 0.5, "solid")


def _arena(s: Lot) -> None:
    s.spread(ground.GRASS, s.box(-136, -88, 136, 88))
    s.spread(ground.GRIT, s.oval(0, 8, 110, 76))
    s.place(houses.arena(), 0, 0)
    for x, y in ((-116, -56), (116, -56), (-116, 56)):
        s.place(houses.cypress(36), x, y)


def _square(monument: Array, s: Lot) -> None:
    s.spread(ground.PIAZZA, s.box(-56, -48, 56, 64))
    s.place(monument, 0, 0)
    for i, x in enumerate((-36, 36)):
        s.place(paddock.parasol(("red", "blue")[i]), x, 24)
        s.place(huddles()[i], x, 44)


def _garden(s: Lot) -> None:
    s.spread(ground.GRASS, s.box(-88, -56, 88, 56))
    s.place(fountain(), 0, 0)
    for x in (-80, 32):
        s.spread(LAVENDER, s.box(x, -32, x + 48, 32) - 4)
        enclose(s, hedge, x, -32, x + 48, 32)


def _park(s: Lot) -> None:
    s.spread(ground.GRASS, s.box(-104, -72, 104, 72, 30))
    s.plant(land.greenery()[:2] + [tree(15, 8, 0.8)], s.box(-84, -56, 84, 56), (48, 32))


def make() -> Kit:
    kit = Kit("harbour", ground.STREETS, land.SHADOW)
    kit.materials(ground.CONCRETE, ground.FLAGS, ground.SEA, ground.DEEP_SEA, ground.LAGOON, ground.DOCK_WALL,
                  ground.SEA_WALL)
    add_meeting(kit, ground.TARMAC, ground.GRIT._replace(surface="sand"), shallows("slab"), "steel")
    for name, kind in (("barrier", land.BARRIER), ("hazard", land.HAZARD), ("planters", land.planters),
                       ("painted wall", land.PAINTED_WALL)):
        kit.fence(name, kind)
    kit.props("tree", [*land.greenery(), palm(1)])
    kit.props("bush", [tree(6, 14, 0.6, fruit="red"), tree(8, 15, 0.5)])
    kit.props("rock", [*land.clutter(), docks.forklift()])
    kit.props("house", land.town_houses()[1:4])
    kit.props("houses", land.town_houses()[:14])
    kit.props("warehouses", land.warehouses())
    kit.props("containers", land.stacks())
    kit.props("townsfolk", [*huddles()[:4], person(1), tree(6, 14, 0.6, fruit="red")])
    kit.props("lanterns", [houses.lantern()])
    kit.props("floodlights", [docks.floodlight()])
    kit.props("gulls", ships.gulls())
    kit.props("ships", [ships.trawler("red", 1), ships.trawler("blue", -1), ships.trawler("gold", 1),
                        ships.tug(), ships.submarine()])
    kit.props("liners", [ships.container_ship(), ships.liner(), ships.tanker()])
    kit.props("buoys", map(ships.buoy, ("red", "lime")))
    kit.sites("lighthouse", _light)
    kit.props("yachts", [*map(ships.yacht, range(4)), ships.skiff("red"), ships.tall_ship()])
    kit.sites("sites", _containers, _tank_farm, _bulk_yard, _car_park)
    kit.sites("town sites", _market, _arena, _garden, _park, partial(_square, houses.clock_tower()),
              partial(_square, houses.obelisk()))
    return kit
