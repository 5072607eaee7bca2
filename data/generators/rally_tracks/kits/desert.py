"""The desert's kit."""

from __future__ import annotations

from functools import partial

from rally_tracks import paddock
from rally_tracks.barriers import enclose
from rally_tracks.country import farm
from rally_tracks.country.park import reeds
from rally_tracks.crowd import huddles, person, throng
from rally_tracks.desert import ground, land, plants, relics, roadside
from rally_tracks.kits.kit import Kit
from rally_tracks.kits.meeting import add_meeting
from rally_tracks.materials import OIL, SLABS
from rally_tracks.scene import Lot, smooth, union


def _mesa(seed: int, width: int, height: int, s: Lot) -> None:
    shape = s.oval(0, 0, width, height) + 11 * s.noise(seed, 24)
    top = land.mesa(s, shape)
    land.overgrow(s, union(land.mesa(s, top - 36), 16 - abs(top - 16)) if height > 120 else top)


def _truck_stop(s: Lot) -> None:
    s.spread(SLABS, s.box(-124, -44, 124, 60))
    s.place(roadside.filling_station(), -60, -4)
    s.place(roadside.diner(), 60, 0)
    paddock.car_park(s, 16, 112, 44)


def _oil_field(s: Lot) -> None:
    s.spread(ground.YARD, s.oval(0, 0, 140, 76) + 6 * s.noise(10, 20))
    s.spread(OIL, s.oval(-50, 36, 36, 18) + 3 * s.noise(11, 12))
    s.place(roadside.derrick(), -56, -16)
    for x, y in ((-104, 8), (16, 44)):
        s.place(relics.PUMPJACK, x, y)
    for x, y, ramp in ((16, -24, "red"), (84, -8, "blue")):
        s.place(roadside.oil_tank(ramp), x, y)
    s.place(paddock.drums("red"), 72, 40)


def _boneyard(s: Lot) -> None:
    s.spread(ground.MUD, s.oval(0, 0, 150, 84) + 8 * s.noise(12, 30))
    s.place(roadside.airliner(50, "red"), -60, -8)
    s.place(roadside.airliner(300, "blue", False), 66, 12)


def _lost_farm(s: Lot) -> None:
    s.spread(ground.MUD, s.oval(0, 0, 124, 84) + 8 * s.noise(12, 30))
    s.place(roadside.homestead(), -24, -32)
    s.place(relics.WIND_PUMP, 56, -44)
    s.place(plants.dead_tree(1), -88, 8)
    enclose(s, land.RAIL_FENCE, -48, 16, 64, 64)
    s.sprinkle(farm.cows()[2:], s.box(-32, 24, 48, 56), 0.4, "solid")


def _dishes(s: Lot) -> None:
    s.spread(ground.SALT, s.oval(0, 0, 150, 60) + 8 * s.noise(14, 30))
    for x in (-96, 0, 96):
        s.place(roadside.dish(), x, -8)


def _crater(s: Lot) -> None:
    s.place(roadside.saucer(), 0, -8)
    throng(s, smooth([(-50, 56), (20, 70), (70, 44)]))


def _pueblo(s: Lot) -> None:
    s.spread(ground.YARD, s.oval(0, 8, 96, 56))
    s.place(roadside.water_tower(), 64, -16)
    for i, (x, y) in enumerate(((-8, -16), (-60, 16), (20, 36))):
        s.place(roadside.adobe(i % 2), x, y)


def _main_street(s: Lot) -> None:
    s.spread(ground.YARD, s.box(-116, 0, 116, 44, 20))
    for i, shop in enumerate(relics.shops()[:3]):
        s.place(shop, 72 * i - 72, -12)
    s.sprinkle(huddles(), s.box(-100, 20, 100, 44), 0.25, "solid")


def _caravan(s: Lot) -> None:
    for i in range(3):
        s.place(roadside.camel(("red", "blue")[i % 2]), 48 * i - 40, i % 2 * 8)
    s.place(person(3), -72, 8)


def make() -> Kit:
    kit, shallows = Kit("desert", ground.ROADS), ground.SHALLOWS._replace(steps=3)
    kit.materials(ground.SAND, ground.PALE_SAND, ground.RED_SAND, ground.DRIFT, ground.STONES, ground.SCREE,
                  ground.RIPPLES, ground.DRY_GRASS, ground.SCRUB, ground.GREEN, shallows, ground.DEEP)
    add_meeting(kit, SLABS, ground.PALE_SAND, shallows, "red")
    kit.props("tree", land.palms())
    kit.props("cacti", land.cacti())
    kit.props("bush", land.brushwood(), "")
    kit.props("rock", [*land.rocks(), *land.hoodoos()])
    kit.props("house", [roadside.adobe(0), roadside.adobe(1)])
    kit.props("reeds", map(reeds, range(4)), "")
    kit.props("dunes", [ground.dune(44, 1), ground.dune(54, 2), ground.dune(34, 3)], "sand")
    kit.sites("mesas", *(partial(_mesa, seed, *size) for seed, size in
                         enumerate(((80, 80), (130, 84), (90, 116), (170, 140), (120, 104)))))
    kit.sites("sites", _truck_stop, _oil_field, _boneyard, _lost_farm, _dishes, _crater, _pueblo,
              _main_street, _caravan, lambda s: s.place(relics.SKELETON.swapaxes(0, 1), 0, 0, "sand"),
              lambda s: s.place(roadside.billboard("OCTANE", "blue"), 0, 0),
              lambda s: s.place(roadside.billboard("NITRO", "red"), 0, 0))
    return kit
