"""The country's kit."""

from __future__ import annotations

from rally_tracks import paddock
from rally_tracks.barriers import enclose, fence
from rally_tracks.country import farm, ground, land, park
from rally_tracks.crowd import huddles
from rally_tracks.kits.kit import Kit
from rally_tracks.kits.meeting import add_meeting
from rally_tracks.materials import SLABS
from rally_tracks.scene import Lot, union
from rally_tracks.trees import boulders, tree


def _manor(s: Lot) -> None:
    s.spread(ground.MOWN, s.box(-170, -80, 170, 110, 40))
    s.spread(ground.GRAVEL, union(s.box(-130, 0, 130, 36), s.box(-36, 16, 36, 104)))
    s.place(farm.manor(), 0, -28)
    s.place(park.fountain(), 0, 62, exact=True)
    for left in (-128, 48):
        land.field(s, ground.LAVENDER, (left, 48, left + 80, 96))


def _fair(s: Lot) -> None:
    s.spread(ground.MOWN, s.oval(0, 10, 150, 90))
    s.spread(ground.YARD, s.oval(0, 30, 100, 44) + 6 * s.noise(14, 16))
    s.place(park.big_top(), 0, -12)
    for i, (x, y) in enumerate(((-80, -24), (-112, 8), (80, -24), (112, 8))):
        s.place(paddock.marquee(("gold", "water", "blue", "red")[i]), x, y)
    s.sprinkle(huddles(), s.box(-100, 28, 100, 68), 0.35, "solid")


def _camp(s: Lot) -> None:
    s.spread(ground.PALE_GRASS, s.oval(0, 0, 120, 76))
    s.spread(ground.YARD, s.path([(-104, 6), (-30, -6), (40, 8), (104, -4)], 11))
    for i, x in enumerate(range(-80, 96, 48)):
        s.place(paddock.ridge_tent(i), x, -40 + i % 2 * 8)
        s.place(paddock.caravan(("clay", "water")[i % 2]) if i % 3 != 1 else paddock.parasol("gold"), x, 40)
        s.place(huddles()[i], x + 16, -20)


def _hamlet(s: Lot) -> None:
    s.spread(ground.MOWN, s.box(-128, -80, 128, 72, 40))
    s.spread(ground.GRAVEL, s.box(-104, 0, 104, 24))
    s.place(farm.church(), 36, -40)
    for i, (x, y) in enumerate(((-80, -24), (-72, 48), (16, 52), (92, 48))):
        s.place(farm.cottage(i), x, y)


def _farm(s: Lot) -> None:
    s.spread(ground.YARD, s.oval(0, 8, 124, 68) + 6 * s.noise(14, 20))
    s.place(farm.barn(), 10, -24)
    s.place(farm.silo(), 82, -10)
    s.place(farm.cottage(3), -76, -8)
    s.place(farm.tractor(70), 0, 36)
    for x, y in ((56, 40), (72, 48), (-48, 44)):
        s.place(farm.haystack(), x, y)


def _mill(s: Lot) -> None:
    s.spread(ground.WHEAT, s.box(-88, 40, 88, 104))
    s.spread(ground.YARD, s.oval(0, 16, 44, 26))
    s.place(farm.windmill(), 0, -16)
    s.sprinkle([farm.round_bale()], s.box(-72, 56, 72, 92), 0.2, "solid")


def _orchard(s: Lot) -> None:
    s.spread(ground.MOWN, s.box(-96, -64, 96, 56))
    s.plant(land.apple_trees(), s.box(-80, -48, 80, 40), (64, 32))
    fence(s, land.WHITE_FENCE, [(-96, 56), (96, 56)])


def _cottage(s: Lot) -> None:
    s.spread(ground.FLOWERS, s.box(-56, -24, 56, 32))
    s.place(farm.cottage(1), 0, -4)
    enclose(s, land.WHITE_FENCE, -64, -32, 64, 40)


def _balloons(s: Lot) -> None:
    s.spread(ground.PALE_GRASS, s.oval(0, 10, 84, 56))
    s.place(park.balloon("red", "gold"), -36, -12)
    s.place(park.balloon("water", "steel"), 36, 4)
    s.sprinkle(huddles(), s.box(-60, 36, 10, 60), 0.4, "solid")


def make() -> Kit:
    kit = Kit("country", ground.ROADS)
    kit.materials(ground.GRASS, ground.PALE_GRASS, ground.LONG_GRASS, ground.FLOWERS, ground.LEAVES,
                  ground.UNDERGROWTH, ground.SAND, ground.SHALLOWS._replace(steps=3), ground.DEEP,
                  ground.DEEPER)
    add_meeting(kit, SLABS, ground.SAND, ground.SHALLOWS._replace(steps=3), "steel")
    kit.props("trees", land.forest_trees())
    kit.props("autumn trees", [*land.autumn_trees(), *land.forest_trees()[3:5]])
    kit.props("firs", land.firs())
    kit.props("tree", [*land.lone_trees(), tree(13, 7, 1.5, "violet")])
    kit.props("bush", land.shrubs()[:4])
    kit.props("rock", [boulders(radius, radius, "slab", 1) for radius in (6, 9)])
    kit.props("house", map(farm.cottage, range(4)))
    kit.props("boats", [*map(park.dinghy, ("red", "gold", "blue")), *farm.swans()])
    kit.props("reeds", map(park.reeds, range(4)), "")
    kit.props("lilies", map(park.lilies, range(4)), "")
    kit.sites("sites", _manor, _fair, _camp, _hamlet, _farm, _mill, _orchard, _cottage, _balloons,
              lambda s: land.field(s, ground.WHEAT, (-96, -64, 96, 64)),
              lambda s: land.field(s, ground.CABBAGES, (-64, -48, 64, 48)),
              lambda s: land.field(s, ground.PUMPKINS, (-48, -32, 48, 32), land.STONE_WALL),
              lambda s: land.pasture(s, farm.sheep(), (-96, -64, 96, 64), land.STONE_WALL),
              lambda s: land.pasture(s, farm.cows(), (-64, -80, 64, 80), land.WHITE_FENCE))
    return kit
