"""What every kit has: the furniture of a race meeting, and the things that a designer can place."""

from __future__ import annotations

from functools import partial

from rally_tracks import paddock
from rally_tracks.barriers import chevron_board, crash_rail, tyres
from rally_tracks.crowd import grandstand, huddles
from rally_tracks.harbour.docks import slick
from rally_tracks.kits.kit import Kit
from rally_tracks.materials import Material
from rally_tracks.scene import Lot


def _stands(ground: Material, count: int, s: Lot) -> None:
    half = 80 * count
    s.spread(ground, s.box(-half - 24, -68, half + 24, 36))
    for i in range(count):
        s.place(grandstand(("blue", "red")[i % 2]), 160 * i + 80 - half, 0)
    paddock.car_park(s, -half, half, -48)
    for x in (-half - 8, half + 8):
        s.place(paddock.flag("gold"), x, 8)


def _pits(ground: Material, s: Lot) -> None:
    s.spread(ground, s.box(-268, -52, 268, 68))
    paddock.hoardings(s, -256, 256, -56)
    s.place(paddock.pits(), 64, 0)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), -240 + 32 * i, 10)
        s.place(paddock.marquee(ramp), -136 + 32 * i, -14)
    s.place(paddock.lorry(90, "lime"), 220, -14)
    s.place(paddock.drums("clay"), 196, 26)
    s.sprinkle(huddles(), s.box(-150, 36, 250, 60), 0.3, "solid")


def _tents(ground: Material, s: Lot) -> None:
    s.spread(ground, s.box(-140, -20, 140, 20))
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.marquee(ramp), -112 + 96 * i, 0)
        s.place(huddles()[i], -72 + 96 * i, 8)


def _patch(material: Material, radius: int, s: Lot) -> None:
    s.spread(material, s.oval(0, 0, radius, radius * 0.75) + 2 * s.noise(3, 14))


def add_meeting(kit: Kit, ground: Material, trap: Material, water: Material, tyre_paint: str) -> None:
    # The builder takes the first that fits.
    kit.sites("stands", *(partial(_stands, ground, count) for count in (3, 2, 1)), partial(_tents, ground))
    kit.sites("paddocks", partial(_pits, ground), partial(_tents, ground))
    kit.fence("rail", crash_rail)
    kit.props("tyre wall", [tyres("gun")] * 4 + [tyres(tyre_paint)] * 2)
    kit.props("signs", [chevron_board((eighths - 2) % 8) for eighths in range(8)])  # clockwise from north
    kit.props("crowd", huddles())
    kit.props("stand", [grandstand("blue"), grandstand("red")])
    kit.props("tyres", [tyres("gun"), tyres(tyre_paint)])
    teams = ("red", "blue", "gold")
    kit.props("tent", map(paddock.marquee, teams))
    kit.props("flag", map(paddock.flag, teams))
    kit.props("lorry", map(partial(paddock.lorry, 0), teams))
    kit.props("oil", [slick("oil")], "oil")
    kit.props("puddle", [slick("water")], "water")
    kit.sites("sand", partial(_patch, trap, 36))
    kit.sites("pond", partial(_patch, water, 46))
