"""The snow's kit."""

from __future__ import annotations

from functools import partial

from rally_tracks import paddock
from rally_tracks.barriers import enclose, fence
from rally_tracks.crowd import huddles, throng
from rally_tracks.kits.kit import Kit
from rally_tracks.kits.meeting import add_meeting
from rally_tracks.scene import Lot, common, smooth
from rally_tracks.snow import ground, land, sports, village, wilds


def _trodden(s: Lot, width: int, height: int) -> None:
    s.spread(ground.TRODDEN, s.oval(0, 8, width, height) + 5 * s.noise(3, 24))


def _village(s: Lot) -> None:
    _trodden(s, 140, 92)
    s.place(village.chapel(), 0, -36)
    for style, (x, y) in enumerate(((-92, -16), (92, -16), (-56, 56), (56, 56))):
        s.place(village.chalet(style), x, y)


def _market(s: Lot) -> None:
    _trodden(s, 116, 92)
    s.place(village.hotel(), 0, -44)
    s.place(village.festive_tree(), 0, 44)
    for i, x in enumerate((-80, -48, 48, 80)):
        s.place(village.stall(("red", "blue", "circuit")[i % 3]), x, 24 + i % 3 * 8)
    s.sprinkle(huddles(), s.box(-80, 60, 80, 84), 0.4, "solid")


def _sawmill(s: Lot) -> None:
    _trodden(s, 130, 52)
    s.place(village.sawmill(), 0, -8)
    for x, y in ((-100, 0), (96, 8), (-56, 44)):
        s.place(wilds.logs(), x, y)


def _herders(s: Lot) -> None:
    _trodden(s, 110, 70)
    for i, x in enumerate((-64, 0, 64)):
        s.place(village.lavvu(("red", "blue")[i % 2]), x, -32 - i % 2 * 8)
    enclose(s, land.RAILS, -80, 8, 80, 72)
    s.sprinkle(wilds.reindeer(), s.box(-68, 20, 68, 60), 0.3, "solid")


def _igloos(s: Lot) -> None:
    _trodden(s, 84, 56)
    for x, y in ((-44, -12), (44, -4)):
        s.place(village.igloo(), x, y)
    s.place(sports.snowman(), 0, 0)
    s.place(sports.dog_team(), 0, 40)


def _piste(s: Lot) -> None:
    s.spread(ground.PISTE, s.box(-150, -56, 150, 56, 40))
    s.place(sports.chair_lift(), -44, -36, "")
    s.place(village.chalet(2), 92, -32)
    for i, x in enumerate(range(-112, 128, 64)):
        s.place(sports.slalom_gate(("red", "blue")[i % 2]), x, 8 + i % 2 * 24, "")
    s.sprinkle(sports.skiers(), s.box(-130, 0, 130, 44), 0.14, "solid")
    fence(s, sports.netting, [(-128, 56), (128, 56)])


def _rink(s: Lot) -> None:
    s.place(sports.rink(), 0, 0, behind=True)
    s.sprinkle(sports.skaters()[:2], s.box(-70, -30, 70, 30), 0.3, "solid")
    throng(s, smooth([(-70, -56), (80, -56)]))


def _crag(seed: int, width: int, height: int, s: Lot) -> None:
    top = s.oval(0, -24, width, height) + 7 * s.noise(seed, 22)
    land.cliffs(s, top, 48)
    if width > 100:
        s.place(village.watchtower(), 0, -36)
    land.crown(s, common(top, -s.oval(0, -30, width - 40, 60)) if width > 100 else top, 0.3)


def _cabins(s: Lot) -> None:
    _trodden(s, 88, 40)
    for style, x in ((0, -40), (1, 40)):
        s.place(village.cottage(style), x, 0)


def _campers(s: Lot) -> None:
    land.campfire(s, 0, 0)
    s.place(paddock.caravan("clay"), 64, -8)


def make() -> Kit:
    kit = Kit("snow", ground.ROADS, land.SHADOW)
    kit.materials(ground.SNOW, ground.DRIFT, ground.OLD_SNOW, ground.THICKET, ground.ICE, ground.CLEAR_ICE,
                  ground.BLACK_ICE)
    add_meeting(kit, ground.TRODDEN, ground.OLD_SNOW, ground.ICE, "red")
    kit.fence("netting", sports.netting)
    kit.props("left poles", [land.pole("blue")], "", by_foot=True)
    kit.props("right poles", [land.pole("red")], "", by_foot=True)
    kit.props("trees", land.stands())
    kit.props("tree", land.pines())
    kit.props("birches", [*land.birches(), *land.pines()[1:3]])
    kit.props("bush", [wilds.pine(16, 0.6), sports.snowman()])
    kit.props("rock", land.stones()[:3])
    kit.props("house", map(village.chalet, range(4)))
    kit.props("reeds", map(wilds.sedge, range(4)), "")
    kit.props("ice cracks", [wilds.fracture(0), *map(wilds.bubbles, range(4))], "")
    kit.props("ice folk", [*sports.skaters(), *sports.anglers(), *map(village.hut, range(3)),
                           sports.ice_yacht("red")])
    kit.sites("sites", _village, _market, _sawmill, _herders, _igloos, _piste, _rink, _cabins, _campers,
              partial(_crag, 4, 130, 70), partial(_crag, 5, 80, 48),
              lambda s: s.place(village.ice_palace(), 0, 0), lambda s: s.place(village.stave_church(), 0, 0))
    return kit
