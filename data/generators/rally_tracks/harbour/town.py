"""Old Town: along the promenade, then up cobbled streets, over the canal and round the market."""

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import enclose, hedge
from rally_tracks.country.farm import windmill
from rally_tracks.country.ground import LAVENDER, crop
from rally_tracks.country.park import dinghy, fountain
from rally_tracks.course import Course
from rally_tracks.crowd import grandstand, huddles, person, throng
from rally_tracks.harbour import docks, ground, houses, land, ships
from rally_tracks.hazards import Placer
from rally_tracks.materials import shallows
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track
from rally_tracks.trees import boulders, palm, tree

COURSE = Course((2560, 1920), (1104, 1616), (
    (1760, 1616, 90), (1760, 1328, 80), (2256, 1328, 90), (2256, 784, 80), (1904, 784, 76, 72),
    (1904, 304, 80, 72), (1456, 304, 80, 72), (1456, 1040, 80), (1008, 1040, 80), (1008, 640, 110),
    (752, 384, 110), (304, 384, 80, 72), (304, 880, 76, 72), (624, 880, 72, 72), (624, 1248, 72, 72),
    (304, 1248, 76), (304, 1616, 90)),
    "594 888 1212 1390 1818 2174 2658 3034 3773 4112 4556 4887 5188 5353 5742 6066 6369 6692 6852 7024")
MOAT, VINES = shallows("lawn")._replace(steps=2), crop("vines", "lawn", 5)
BOATS = ("red", "blue", "gold", "circuit")


def _waterfront(s: Scene) -> None:
    coast = union(s.box(-99, -99, 1848, 1704), s.box(-99, -99, 2344, 1416), s.box(-99, -99, 2999, 680))
    canals = union(s.box(1640, -99, 1704, 1192), s.box(760, 1128, 1704, 1192), s.box(760, 1128, 824, 1999),
                   s.box(1640, 1016, 2999, 1080))
    shore = common(coast, union(-canals, 34 - s.verge))
    beach = s.oval(330, 1690, 420, 84) + 4 * s.noise(2, 30)
    s.spread(ground.LAGOON, s.everywhere)
    s.spread(ground.SEA, -union(coast, beach) - 110 + 22 * s.noise(1, 40))
    s.spread(ground.SHOAL, union(beach + 36, s.oval(2440, 1400, 90, 70)))
    s.spread(ground.BEACH, beach)
    land.quays(s, shore, ground.SEA_WALL, ground.FLAGS)
    s.taken |= canals > -20
    for x, y in ((1672, 384), (792, 1712)):
        s.place(houses.bridge_arch(), x, y, exact=True)
    s.sprinkle([paddock.parasol("red"), paddock.parasol("blue"), *(houses.towel(ramp) for ramp in BOATS)],
               common(beach - 14, s.y - 1726), 0.4, "solid")
    for i, x in enumerate(range(880, 1840, 32)):
        if i % 7 != 5:
            s.place(ships.yacht(i * 3 % 4 if i % 3 else i % 4), x, 1746)
    for i, y in enumerate((200, 470, 580, 700, 860, 950, 1300, 1420, 1490)):
        s.place(ships.skiff(BOATS[i % 4], True), (1672 if y < 1200 else 792) + i % 2 * 20 - 10, y)
    for i, x in enumerate((900, 1040, 1130, 1300, 1480, 1800, 1950, 2100)):
        s.place(ships.skiff(BOATS[i % 4]), x, 1168 if x < 1700 else 1056)
    s.place(ships.tall_ship(), 2010, 1476)
    for i, y in enumerate((770, 860, 950, 1140, 1230)):
        s.place(ships.trawler(BOATS[i % 3], -1), 2400 + i % 2 * 16, y)
    for x, y in ((2410, 1410), (2466, 1416), (2440, 1430)):
        s.place(boulders(16, x % 3, "stone"), x, y, behind=True)
    s.place(docks.lighthouse(), 2436, 1360)
    for i, (x, y) in enumerate(((1930, 1620), (2050, 1680), (2240, 1500), (1900, 1760), (2520, 1040))):
        s.place(dinghy(BOATS[i % 3]), x, y)
    s.sprinkle(ships.gulls(), common(-coast - 60, 170 + coast, s.noise(3, 30) - 0.7), 0.06, "solid")


def _promenade(s: Scene) -> None:
    s.spread(ground.PIAZZA, s.box(840, 1496, 1672, 1544), keep=True)
    for x, ramp in ((1008, "red"), (1168, "blue")):
        s.place(grandstand(ramp), x, 1512)
    paddock.hoardings(s, 912, 1312, 1696)
    for x in (*range(1296, 1680, 64), *range(400, 740, 64), 880):
        s.place(palm(1 + x // 64 % 2), x, 1516)
        s.place(paddock.parasol(("red", "gold")[x // 64 % 2]), x + 32, 1520)
        s.place(huddles()[x // 64 % 10], x + 32, 1536)
    s.taken |= s.box(380, 1490, 750, 1560) > 0
    throng(s, smooth([(1340, 1696), (1700, 1696)]))
    for x in range(1856, 2180, 64):
        s.place(palm(1 + x // 64 % 2), x, 1230)
    s.taken |= s.box(1830, 1210, 2190, 1270) > 0


def _market(s: Scene) -> None:
    square = s.box(1080, 728, 1384, 968)
    s.spread(ground.PIAZZA, square, keep=True)
    s.place(houses.cathedral(), 1226, 700)
    s.place(fountain(), 1232, 880, exact=True)
    for i, (x, y) in enumerate((x, y) for x in (1120, 1168, 1296, 1344) for y in (832, 880, 928)):
        s.place(houses.stall(i * 3 % 4), x, y)
    s.sprinkle(huddles(), common(square - 8, s.y - 790, abs(s.y % 48 - 16) - 16), 0.45, "solid")


def _monuments(s: Scene) -> None:
    hill = common(s.box(370, 450, 900, 810, 40), s.verge - 34)
    s.spread(ground.GRASS, hill)
    s.place(houses.castle(), 570, 630)
    moat = s.box(408, 520, 736, 784, 56)
    s.spread(MOAT, common(moat, -s.box(444, 560, 700, 748, 24)))
    s.place(houses.drawbridge(), 576, 766)
    s.plant(land.greenery()[:2] + [tree(15, 8, 0.8)], common(hill - 14, -moat - 22), (32, 32))
    s.taken |= hill > 0
    ruins = s.box(180, 952, 552, 1176)
    s.spread(ground.GRASS, ruins)
    s.spread(ground.GRIT, s.oval(440, 1076, 110, 86))
    s.place(houses.arena(), 440, 1064)
    for x, y in ((330, 990), (310, 1130), (540, 980), (280, 1050), (220, 1000), (230, 1130)):
        s.place(houses.cypress(36), x, y, optional=True)
    s.scatter([houses.column(8), houses.column(20), boulders(5, 1, "stone", 1.6),
               tree(6, 14, 0.6, fruit="gold")],
              ruins - 8, 160)
    s.taken |= ruins > 0
    for x, y, sprite in ((1792, 460, houses.clock_tower()), (1552, 1240, houses.clock_tower()),
                         (2030, 640, houses.obelisk()), (770, 990, houses.obelisk())):
        s.spread(ground.PIAZZA, s.box(x - 56, y - 48, x + 56, y + 64), keep=True)
        s.place(sprite, x, y)
        for i, dx in enumerate((-36, 36)):
            s.place(paddock.parasol(BOATS[i]), x + dx, y + 24)
            s.place(huddles()[i + x % 7], x + dx, y + 44)


def _gardens(s: Scene) -> None:
    for left, top in ((1968, 880), (1104, 400), (64, 560)):
        s.spread(ground.GRASS, s.box(left - 8, top - 8, left + 168, top + 104), keep=True)
        s.place(fountain(), left + 80, top + 48)
        for x in (left, left + 112):
            s.spread(LAVENDER, s.box(x, top + 16, x + 48, top + 80) - 4)
            enclose(s, hedge, x, top + 16, x + 48, top + 80)
        for x in (left + 64, left + 96):
            s.place(houses.cypress(28), x, top)
    groves = common(union(s.box(700, -99, 1330, 330, 60), s.box(860, 200, 1080, 460, 40)), s.verge - 40)
    s.spread(ground.WEEDS, groves)
    fields = union(s.box(728, 216, 904, 296), s.box(936, 296, 1064, 392))
    s.spread(VINES, fields)
    s.place(windmill(), 970, 240)
    s.plant([tree(12, seed, 1.2, "grass") for seed in (1, 2)] + land.greenery()[1:2],
            common(groves - 16, -fields - 14, -s.oval(970, 240, 60)), (48, 32))
    s.taken |= groves > 0


def dress(s: Scene) -> None:
    _waterfront(s)
    land.wall_in(s, land.planters, land.PAINTED_WALL)
    for part in (_promenade, _market, _monuments, _gardens):
        part(s)
    land.onlookers(s, (0, 2, 3, 5, 6, 7, 8, 11, 13, 16))
    s.pave(ground.AVENUES, road.ASPHALT, (road.COBBLES, (2080, 784), (304, 1420)))
    s.sprinkle([houses.lantern()], common(8 - abs(s.verge - 40), s.room() + 4), 0.07, "solid")
    land.pack(s, land.town_houses(), s.everywhere)
    land.pack(s, land.greenery(), s.noise(6, 40) + 0.6)
    s.solid[:] = False  # no car comes behind the walls, so things may stand close together there
    s.scatter([*huddles()[:4], person(1), person(2), tree(6, 14, 0.6, fruit="red")], 200 - s.verge, 700)


def hazards(p: Placer) -> list[MapObject]:
    """It is market day, and the stalls spill into the street."""
    return [*(p.prop("stall", near, across) for near, across in (
        ((1456, 620), 32), ((1456, 650), 32), ((1456, 860), -32), ((1456, 890), -32), ((1250, 1040), 34),
        ((1220, 1040), 34))),
            *(p.row("crate", near, across, across, 16)
              for near, across in (((1456, 585), 36), ((1456, 825), -36), ((1285, 1040), 38))),
            p.flock("pigeon", 12, (1008, 820)), p.flock("pigeon", 8, (2256, 1000))]


TRACK = Track(8, "OLD TOWN", COURSE, dress, hazards)
