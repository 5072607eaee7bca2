"""Dust Bowl: a figure of eight on open sand, past an oil field, dead airliners, an oasis and a crater."""

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import chevrons, crash_rail, enclose, fence, run_off
from rally_tracks.country import farm
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, grandstand, huddles, person, throng
from rally_tracks.desert import ground, land, plants, railway, relics, roadside
from rally_tracks.hazards import Placer
from rally_tracks.materials import OIL, SLABS
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track

COURSE = Course((2816, 1728), (848, 304), (
    (1200, 304, 220), (1744, 1424, 220, 96), (2512, 1424, 200, 96), (2512, 976, 140, 88),
    (2224, 768, 120, 88), (2544, 496, 110, 88), (2320, 256, 130, 88), (1856, 320, 200, 88),
    (1024, 1072, 240, 88), (896, 1424, 130, 88), (272, 1424, 150, 88), (496, 864, 220), (304, 560, 130),
    (304, 304, 130)),
    "337 1553 1762 2020 2264 2456 2623 2969 3371 3615 4076 5160 5365 5604 5885 6094 6613 6985 7190 7375")


def _sands(s: Scene) -> None:
    s.spread(ground.SAND, s.everywhere)
    patches = s.noise(1, 40) * 20
    s.spread(ground.PALE_SAND, patches - 10)
    s.spread(ground.STONES, common(-patches - 24, s.verge - 30))


def _truck_stop(s: Scene) -> None:
    s.spread(SLABS, s.box(440, 140, 1090, 250) + 4, keep=True)
    s.spread(ground.YARD, s.box(480, 376, 1090, 510, 30), keep=True)
    fence(s, crash_rail, [(480, 244), (1072, 244)])
    s.place(roadside.filling_station(), 520, 184)
    s.place(roadside.diner(), 640, 188)
    for x, ramp in ((784, "red"), (944, "water")):
        s.place(grandstand(ramp), x, 200)
    paddock.flags(s, 1032, 1090, 208)
    throng(s, smooth([(590, 228), (700, 228)]))
    paddock.hoardings(s, 512, 1072, 376)
    s.place(roadside.motel(), 600, 424)
    paddock.car_park(s, 536, 680, 472)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), 740 + 112 * i, 436)
        s.place(paddock.marquee(ramp), 780 + 112 * i, 416)
        s.place(paddock.drums("red"), 808 + 112 * i, 424)
    s.sprinkle(huddles(), s.box(720, 464, 1050, 496), 0.3, "solid")
    for x, y in ((1310, 260), (170, 330)):
        s.place(roadside.billboard("OCTANE", "blue"), x, y)


def _crossroads(s: Scene) -> None:
    s.place(roadside.water_tower(), 1420, 560)
    s.spread(ground.YARD, union(s.oval(1170, 680, 90, 60), s.oval(1590, 750, 90, 60)), keep=True)
    gallery(s, COURSE.along(1260, 430), COURSE.along(1330, 620), 1)
    gallery(s, COURSE.along(1430, 820), COURSE.along(1520, 1000), -1)
    for i, (x, y) in enumerate(((1190, 660), (1130, 710), (1570, 730), (1630, 770))):
        s.place(roadside.adobe(i % 2), x, y)
    s.place(roadside.billboard("NITRO", "red"), 1350, 944)
    for i in range(6):
        s.place(roadside.telegraph_pole(), 1424 + 32 * i, 976 + 64 * i)


def _oil_field(s: Scene) -> None:
    lease = union(s.oval(1960, 1260, 250, 100), s.oval(1780, 1110, 130, 120)) + 10 * s.noise(10, 20)
    s.spread(ground.YARD, common(lease, s.verge - 24), keep=True)
    s.spread(OIL, union(s.oval(1840, 1310, 46, 24), s.oval(1740, 1120, 30, 20)) + 3 * s.noise(11, 12))
    for x, y in ((1740, 1190), (1900, 1320), (2150, 1320), (1690, 1040)):
        s.place(relics.PUMPJACK, x, y)
    for x, y in ((1810, 1080), (2060, 1290)):
        s.place(roadside.derrick(), x, y)
    for x, y, ramp in ((1830, 1230, "red"), (1900, 1240, "blue"), (1980, 1290, "red")):
        s.place(roadside.oil_tank(ramp), x, y)
    for x, y in ((1790, 1270), (2020, 1336), (2110, 1270)):
        s.place(paddock.drums("red"), x, y)


def _railway(s: Scene) -> None:
    s.decal(railway.rails(COURSE.size[0]), COURSE.size[0] // 2, 1552, "dirt", "road")
    s.taken |= abs(s.y - 1552) < 24
    train = [railway.locomotive(), railway.locomotive(), *[railway.tank_car()] * 3,
             *(railway.boxcar(ramp) for ramp in ("clay", "water", "clay"))]
    for i, wagon in enumerate(train):
        s.place(wagon, 1792 + 64 * i, 1552, exact=True)
    for x in range(1024, 1760, 96):
        s.place(roadside.telegraph_pole(), x, 1512)


def _boneyard(s: Scene) -> None:
    s.spread(ground.MUD, common(s.oval(2500, 1130, 330, 220) + 16 * s.noise(12, 30), s.verge - 20), keep=True)
    for x, y in ((2380, 1090), (2680, 1170), (2250, 1130)):
        s.place(roadside.airliner(50, "red"), x, y)
    for x, y in ((2350, 1240), (2670, 1030)):
        s.place(roadside.airliner(300, "blue", False), x, y)


def _oasis(s: Scene) -> None:
    pool = union(s.oval(2040, 780, 80, 90), s.oval(1900, 700, 130, 60), s.oval(1770, 620, 60, 50))
    pool += 6 * s.noise(13, 24)
    land.water(s, pool)
    s.sprinkle(land.palms(), common(9 - abs(pool + 26), s.verge - 80), 0.22, "solid")
    for x, y in ((2140, 930), (2070, 940)):
        s.place(relics.TENT, x, y)
    s.sprinkle(huddles(), s.box(2040, 960, 2170, 980), 0.3, "solid")
    s.taken |= pool > -44
    s.place(relics.SKELETON.swapaxes(0, 1), 2130, 440, "sand")
    s.taken |= s.oval(2130, 440, 190, 80) > 0


def _dunes(s: Scene) -> None:
    sea = union(s.oval(2000, 130, 760, 190), s.oval(1600, 330, 230, 200), s.oval(2740, 420, 140, 330))
    s.spread(ground.RIPPLES, common(sea + 30, s.verge - 16))
    for row, y in enumerate(range(32, 720, 64)):
        for x in range(1280 + row % 2 * 64, 2816, 128):
            x += 16 * int(s.rng.integers(-1, 2))
            if s.at(sea, x, y) > 0 and s.at(s.verge, x, y) > 64:
                s.decal(ground.dune(*((44, 1), (54, 2), (34, 3))[s.rng.integers(3)]), x, y, "sand", "ground")
    for i, (x, y) in enumerate(((1980, 208), (2028, 192), (2076, 192), (2124, 176), (2172, 176))):
        s.place(roadside.camel(("red", "blue")[i % 2]), x, y)
    s.place(person(3), 1948, 216)
    s.taken |= sea > 20


def _lost_farm(s: Scene) -> None:
    s.spread(ground.MUD, common(s.oval(1150, 1200, 180, 200) + 16 * s.noise(12, 30), s.verge - 20), keep=True)
    s.place(roadside.homestead(), 1150, 1130)
    s.place(relics.WIND_PUMP, 1220, 1100)
    s.place(relics.RUIN, 1230, 1190)
    s.place(farm.tractor(250), 1120, 1200)
    s.place(relics.WAGON, 1070, 1260)
    enclose(s, land.RAIL_FENCE, 1120, 1248, 1248, 1328)
    s.sprinkle(farm.cows()[2:], s.box(1136, 1264, 1232, 1312), 0.3, "solid")
    for i, (x, y) in enumerate(((1085, 1170), (1220, 1020), (1060, 1340), (1020, 930), (900, 1110))):
        s.place(plants.dead_tree(1 + i % 2), x, y)


def _salt_flat(s: Scene) -> None:
    s.place(roadside.billboard("GRIP", "blue"), 870, 1010)
    s.spread(ground.SALT, common(s.oval(560, 1290, 420, 230) + 16 * s.noise(14, 30), s.verge - 14), keep=True)
    for x, y in ((500, 1300), (620, 1300), (740, 1300), (560, 1190), (680, 1190)):
        s.place(roadside.dish(), x, y)
    gallery(s, COURSE.along(740, 1424), COURSE.along(470, 1424), -1, 22)


def _crater(s: Scene) -> None:
    s.place(roadside.saucer(), 620, 860)
    s.taken |= s.oval(630, 860, 110, 90) > 0
    throng(s, smooth([(570, 930), (640, 945), (700, 915)]))
    for i, (x, y) in enumerate(((580, 770), (660, 760), (740, 880))):
        s.place(paddock.caravan(("clay", "water")[i % 2]), x, y)


def _mesas(s: Scene) -> None:
    shape = union(s.oval(110, 860, 250, 250), s.oval(900, 700, 120, 130), s.oval(2620, 750, 200, 100),
                  s.oval(1430, 1370, 130, 90), s.oval(40, 50, 260, 170), s.oval(60, 1240, 130, 150))
    shape = common(shape + 14 * s.noise(15, 24), s.verge - 56)
    s.spread(ground.STONES, shape + 22)
    top = land.mesa(s, shape)
    land.overgrow(s, union(land.mesa(s, common(top - 40, 1200 - s.x)), 16 - abs(top - 16),
                           common(top, s.x - 1200)))
    for i, (x, y) in enumerate(((500, 580), (540, 610), (170, 520), (2400, 750), (200, 470), (900, 930))):
        s.place(land.hoodoos()[i % 3], x, y)


def dress(s: Scene) -> None:
    for part in (_sands, _dunes, _boneyard, _lost_farm, _salt_flat, _crater, _mesas, _truck_stop, _crossroads,
                 _oil_field, _railway, _oasis):
        part(s)
    for corner in (2, 4, 5, 9, 10):
        run_off(s, corner, None, 36, "red")
    for corner in (0, 1, 6, 13):
        chevrons(s, corner, 44)
    s.pave(ground.ROADS, road.ASPHALT, (road.DIRT, (1640, 1220), (440, 1000)))
    s.spread(OIL, union(s.oval(2080, 1384, 38, 18), s.oval(2070, 1356, 18, 36)), "marks")
    paddock.wear(s, 100, COURSE.along(1330, 600))
    land.wilderness(s)


def hazards(p: Placer) -> list[MapObject]:
    """The dirt road leaps the highway."""
    return [p.jump((1466, 672)), p.jump((1358, 769)), p.herd("tumbleweed", 4, (2000, 1424), -100, 280),
            p.herd("tumbleweed", 3, (600, 1424), -60, 280)]


TRACK = Track(3, "DUST BOWL", COURSE, dress, hazards)
