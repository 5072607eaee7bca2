"""Mill Lane, in autumn: through a village, over the river, then by a ford and a dirt lane to a farm."""

import numpy as np

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import chevrons, fence, hedge, run_off
from rally_tracks.country import farm, ground, land, park
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, grandstand, huddles, throng
from rally_tracks.hazards import Placer
from rally_tracks.materials import SHADE, SLABS
from rally_tracks.scene import Scene, common, smooth, spaced, union
from rally_tracks.setting import Track
from rally_tracks.trees import boulders, tree

COURSE = Course((2560, 1792), (1040, 1488), (
    (1808, 1488, 240), (2256, 1296, 140), (2256, 912, 120), (1840, 912, 110), (1840, 320, 150),
    (1264, 320, 130), (1216, 1072, 110, 88), (944, 1072, 110, 88), (880, 400, 140, 88), (304, 288, 150, 88),
    (304, 736, 150), (528, 1040, 150), (304, 1264, 100), (304, 1488, 110)),
    "767 1093 1243 1534 1958 2494 2672 2855 3014 3673 3819 4004 4413 4651 5040 5199 5487 5869 6185 6360")


def _start(s: Scene) -> None:
    s.spread(ground.MOWN, s.box(560, 1300, 1340, 1660, 60), keep=True)
    s.spread(ground.GRAVEL, s.box(720, 1570, 1240, 1660))
    fence(s, land.WHITE_FENCE, [(560, 1424), (1360, 1424)])
    for x, ramp in ((880, "leaf"), (1040, "clay")):
        s.place(grandstand(ramp), x, 1384)
    throng(s, smooth([(600, 1408), (790, 1408)]))
    throng(s, smooth([(1130, 1408), (1330, 1408)]))
    paddock.flags(s, 1144, 1330, 1376)
    paddock.car_park(s, 616, 790, 1360)
    paddock.hoardings(s, 688, 1280, 1560, 1)
    for i, ramp in enumerate(("red", "blue", "gold", "lime")):
        s.place(paddock.lorry(90, ramp), 770 + 128 * i, 1600)
        s.place(paddock.marquee(ramp), 828 + 128 * i, 1600)
    s.sprinkle(huddles(), s.box(740, 1620, 1220, 1652), 0.25, "solid")


def _bridge(s: Scene, x: int, y: int) -> None:
    s.spread(SHADE, s.box(x - 56, y, x + 64, y + 76))
    s.spread(SLABS, s.box(x - 80, y - 56, x + 80, y + 56))
    for side in (-1, 1):
        fence(s, land.STONE_WALL, [(x - 104, y + side * 72), (x - 72, y + side * 58 + 2),
                                   (x + 72, y + side * 58 + 2), (x + 104, y + side * 72)])


def _river(s: Scene) -> None:
    river = s.path([(1480, -40), (1560, 160), (1550, 440), (1640, 600), (1650, 820), (1500, 1000),
                    (1440, 1200),
                    (1540, 1360), (1530, 1620), (1620, 1840)], 40)
    river = union(river, s.oval(1590, 540, 110, 70)) + 4 * s.noise(10, 26)
    brook = s.path([(1076, 620), (1090, 760), (1180, 800), (1300, 790), (1420, 900), (1540, 940)], 17)
    pond = s.oval(1076, 590, 62, 78) + 5 * s.noise(11, 20)
    s.spread(ground.SAND, union(river + 6 + 8 * s.noise(12, 40), s.oval(1230, 796, 100, 44)), keep=True)
    land.water(s, union(river, pond, brook))
    s.spread(ground.SHALLOWS, brook, "marks", only=20 - s.verge)
    _bridge(s, 1552, 320)
    _bridge(s, 1536, 1488)
    s.place(farm.watermill(), 1488, 448)
    s.spread(ground.YARD, s.oval(1440, 490, 50, 24), keep=True)
    s.taken |= s.box(1340, 380, 1520, 520) > 0
    s.place(park.dinghy("clay", False), 1620, 520)
    s.place(farm.tractor(70), 1410, 470)
    for x, y, sprite in ((1380, 430, land.autumn_trees()[1]), (1690, 440, land.autumn_trees()[2])):
        s.place(sprite, x, y)
    s.sprinkle(farm.swans(), union(pond - 22, common(river - 24, s.verge - 50, s.noise(13, 50) - 0.7)), 0.2)
    for x, y in ((1160, 764), (1302, 826), (1158, 826), (1306, 760)):
        s.place(boulders(6, x, "slab", 1), x, y, exact=True)
    s.place(paddock.hoarding("WATER", "gold"), 1330, 664)
    gallery(s, COURSE.along(1230, 850), COURSE.along(1230, 950), -1, 38, land.WHITE_FENCE)


def _village(s: Scene) -> None:
    s.spread(ground.MOWN, s.box(1900, 980, 2190, 1260, 50), keep=True)
    s.spread(ground.GRAVEL, union(s.box(1990, 1100, 2150, 1130), s.box(1920, 810, 2200, 850)), keep=True)
    s.place(farm.church(), 2080, 1056)
    fence(s, land.STONE_WALL, s.offset(COURSE.along(2256, 1200), COURSE.along(1960, 912), -1, 26))
    fence(s, land.STONE_WALL, s.offset(COURSE.along(2130, 912), COURSE.along(1840, 700), 1, 22))
    for i, (x, y) in enumerate(((1960, 790), (2044, 790), (2128, 790), (1970, 720), (2390, 1090),
                                (2390, 1160),
                                (2400, 1230), (1990, 1190), (2080, 1200), (1950, 1300), (1740, 640),
                                (2470, 1120))):
        s.place(farm.cottage(i * 3 % 4), x, y)
        s.taken |= s.oval(x, y + 8, 50, 40) > 0
    throng(s, smooth([(1950, 834), (2130, 834)]))
    paddock.flags(s, 1990, 2040, 1010)
    for x, y in ((1950, 1040), (2160, 1010), (2150, 1170)):
        s.place(tree(14, 8, 1.1, "lava"), x, y)
    for i, x in enumerate((1930, 1962)):
        s.place(paddock.marquee(("gold", "water")[i]), x, 1100)
    s.sprinkle(huddles(), s.box(1920, 1120, 2140, 1152), 0.35, "solid")
    fence(s, hedge, s.offset(COURSE.along(1900, 1450), COURSE.along(2150, 1340), -1, 30))
    land.field(s, ground.LAVENDER, (1968, 1520, 2208, 1664))
    orchard = s.box(1940, 420, 2200, 660)
    s.spread(ground.MOWN, orchard + 16, keep=True)
    s.plant(land.apple_trees(), orchard, (64, 32))
    fence(s, land.WHITE_FENCE, [(1920, 672), (1920, 432)])
    land.pasture(s, farm.cows(), (1616, 1104, 1872, 1392), land.WHITE_FENCE)


def _farm(s: Scene) -> None:
    s.spread(ground.YARD, common(s.oval(610, 340, 220, 170) + 12 * s.noise(14, 20), s.verge - 20), keep=True)
    s.place(farm.barn(), 640, 228)
    s.place(farm.silo(), 716, 246)
    s.place(farm.silo(), 746, 254)
    s.place(farm.cottage(3), 540, 196)
    s.place(farm.cottage(1), 560, 446)
    s.place(farm.tractor(70), 660, 452)
    for x, y in ((704, 470), (720, 486), (490, 420)):
        s.place(farm.haystack(), x, y)
    land.field(s, ground.WHEAT, (432, 528, 624, 720))
    land.field(s, ground.CABBAGES, (656, 560, 816, 720))
    land.field(s, ground.FURROWS, (624, 752, 832, 896))
    s.place(farm.tractor(0), 760, 820)
    land.field(s, ground.WHEAT, (32, 480, 208, 784))
    land.pasture(s, farm.sheep(), (160, 928, 368, 1088), land.STONE_WALL)
    land.pasture(s, farm.sheep(), (1008, 272, 1136, 464), land.STONE_WALL)
    s.spread(ground.WHEAT, s.box(620, 1120, 830, 1230), keep=True)
    s.spread(ground.YARD, s.oval(690, 1084, 44, 26))
    s.taken |= s.oval(690, 1050, 80) > 0
    s.place(farm.windmill(), 690, 1050)
    s.sprinkle([farm.round_bale()], s.box(640, 1140, 810, 1210), 0.14, "solid")
    land.field(s, ground.PUMPKINS, (1024, 880, 1136, 976), None)
    s.place(farm.scarecrow(), 1080, 920)


def _bales(s: Scene, *corners: int) -> None:
    first, last = COURSE.bends[corners[0]], COURSE.bends[corners[-1]]
    spots = spaced(s.offset(first.start - 10, last.end + 30, first.outside, 38), 11)
    for spot, after in zip(spots, spots[1:]):
        heading = round(np.angle(after - spot, deg=True) / 15) * 15 % 180
        s.place(farm.bale(heading), spot.real, spot.imag, exact=True)
    for corner in corners:
        chevrons(s, corner, 53)


def dress(s: Scene) -> None:
    land.grassland(s)
    for part in (_start, _village, _farm, _river):
        part(s)
    chevrons(s, 2, 30)
    for corner in (1, 3, 4, 5, 13):
        run_off(s, corner, ground.SAND, 40)
    for corners in ((6, 7), (8,), (9,), (11,), (12,)):
        _bales(s, *corners)
    throng(s, s.offset(COURSE.bends[6].middle, COURSE.bends[7].middle, -1, 74))
    s.pave(ground.ROADS, road.ASPHALT, (road.DIRT, (1250, 560), (304, 600)))
    paddock.wear(s, 100, COURSE.along(1400, 320))
    young = [tree(13, 7, -1.2, "gold"), tree(14, 8, -0.7, "clay"), tree(13, 9, 1.1, "lava")]
    land.avenue(s, young, (1640, 1488), (1900, 1450), 1)
    land.avenue(s, young, (930, 860), (900, 560), 1, 44)
    land.avenue(s, young, (310, 700), (420, 880), -1)
    land.avenue(s, young, (400, 1170), (304, 1330), -1)
    wood = s.verge - 104 + 34 * s.noise(2, 60)
    s.spread(ground.LEAVES, common(wood + 50 + 16 * s.noise(15, 24), s.room() + 8))
    land.woods(s, wood, [*land.autumn_trees(), *land.forest_trees()[3:]], young)


def hazards(p: Placer) -> list[MapObject]:
    """Sheep have the run of the lanes."""
    return [p.herd("sheep", 7, (910, 740), -80, 80), p.herd("sheep", 5, (304, 600), -70, 70),
            p.flock("pigeon", 8, (620, 350))]


TRACK = Track(2, "MILL LANE", COURSE, dress, hazards)
