"""Snake Canyon: from a frontier town, between red cliffs, over and through the river that cut them."""

from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import chevrons, crash_rail, fence, tyre_wall, wall
from rally_tracks.country import park
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, grandstand, huddles, throng
from rally_tracks.desert import cliffs, ground, land, plants, railway, relics, roadside
from rally_tracks.hazards import Placer
from rally_tracks.materials import SHADE, SLABS
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track
from rally_tracks.trees import tree

COURSE = Course((2560, 1792), (880, 1488), (
    (1408, 1488, 200), (1664, 1328, 150), (1936, 1520, 150), (2256, 1424, 130), (2256, 1088, 110),
    (1728, 1056, 100), (1728, 816, 100), (2256, 752, 110), (2256, 304, 160), (1744, 304, 160, 88),
    (1472, 496, 130, 88), (1408, 1104, 110, 88), (1136, 1104, 110, 88), (1104, 304, 130, 88),
    (784, 304, 130), (752, 896, 100, 72), (304, 736, 110, 72), (304, 1488, 130)),
    "493 815 1172 1447 1598 1749 2284 2444 2990 3338 3524 3814 4109 4779 4963 5777 5987 6514 6961 7571")


def _floor(s: Scene) -> None:
    s.spread(ground.RED_SAND, s.everywhere)
    s.spread(ground.DRIFT, s.noise(1, 30) * 20 - 10)


def _town(s: Scene) -> Array:
    s.spread(ground.RED_YARD, union(s.box(450, 1320, 1330, 1430, 30), s.box(500, 1550, 1260, 1660, 30)),
             keep=True)
    fence(s, land.RAIL_FENCE, [(480, 1428), (1296, 1428)])
    shops = relics.shops()
    for i, x in enumerate((520, 568, 616, 664, 712, 1080, 1128, 1176)):
        s.place(shops[i * 2 % 5], x, 1368)
    s.place(roadside.water_tower(), 770, 1356)
    s.place(grandstand("water"), 880, 1392)
    s.place(relics.CHAPEL, 1000, 1356)
    s.place(relics.WIND_PUMP, 1240, 1360)
    s.place(relics.WAGON, 1280, 1390)
    throng(s, smooth([(500, 1412), (790, 1412)]))
    throng(s, smooth([(970, 1412), (1250, 1412)]))
    paddock.hoardings(s, 560, 1230, 1560, 2)
    for i, ramp in enumerate(("blue", "gold", "lime", "red")):
        s.place(paddock.lorry(90, ramp), 630 + 160 * i, 1600)
        s.place(paddock.marquee(ramp), 692 + 160 * i, 1600)
    s.sprinkle(huddles(), s.box(600, 1620, 1200, 1652), 0.25, "solid")
    return s.box(420, 1320, 1360, 1680, 60) + 12 * s.noise(17, 24)


def _river(s: Scene) -> Array:
    river = s.path([(1280, 470), (1250, 620), (1290, 760), (1340, 850), (1500, 850), (1560, 960),
                    (1570, 1130),
                    (1760, 1210), (1960, 1290), (2100, 1250), (2400, 1250), (2620, 1330)], 23)
    river = union(river, s.oval(1280, 470, 62, 50), s.oval(1960, 1290, 100, 56)) + 2.5 * s.noise(10, 26)
    land.water(s, river)
    s.spread(ground.SHALLOWS, river, "marks", only=common(20 - s.verge, 1600 - s.x))
    s.spread(SHADE, s.box(2256, 1208, 2332, 1300))
    s.spread(SLABS, s.box(2200, 1184, 2312, 1312))
    for side in (-1, 1):
        fence(s, wall("sand", 6), [(2256 + side * gap, y) for gap, y in ((68, 1168), (56, 1192), (56, 1304))])
    cottonwoods = [tree(13, 7, 0.9), tree(11, 8, -0.2, "gold"), tree(15, 8, 0.8), tree(6, 13, 0.6)]
    s.sprinkle(cottonwoods, common(8 - abs(river + 24), s.verge - 56, s.y - 520, s.noise(11, 30) + 0.2), 0.3,
               "solid")
    s.place(park.dinghy("red", False), 1930, 1300)
    s.place(park.dinghy("gold", False), 1990, 1280)
    s.place(paddock.hoarding("WATER", "gold"), 1530, 760)
    for i, x in enumerate((1880, 1920, 1960)):
        s.place(paddock.ridge_tent(1 + i), x, 1390 + i % 2 * 16)
    return union(common(river + 56, s.y - 424), s.oval(1940, 1380, 120, 90))


def _pueblo(s: Scene) -> Array:
    for x, y in ((1950, 656), (2030, 650), (2110, 620)):
        s.place(relics.PUEBLO, x, y)
    gallery(s, COURSE.along(1900, 795), COURSE.along(2100, 770), -1, 22, land.RAIL_FENCE)
    return s.box(1900, 650, 2200, 780, 20)


def _mine(s: Scene) -> Array:
    s.spread(ground.RED_YARD, s.oval(500, 1090, 130, 140))
    s.decal(railway.rails(208), 504, 1120, "dirt", "road")
    s.place(relics.PORTAL, 470, 976)
    s.place(relics.STAMP_MILL, 570, 1040)
    s.place(relics.EXCAVATOR, 470, 1190)
    s.place(relics.SPOIL, 580, 1190)
    for x, wagon in ((480, railway.boxcar("slab")), (544, railway.boxcar("olive"))):
        s.place(wagon, x, 1120, exact=True)
    for x, y in ((420, 1040), (470, 1030)):
        s.place(relics.ORE_CART, x, y)
    s.taken |= s.oval(500, 1090, 130, 140) > 0
    return s.box(340, 990, 650, 1250, 50)


def _lay_bys(s: Scene) -> Array:
    wreck, post = s.oval(1680, 500, 110, 100), s.oval(1660, 1490, 140, 110)
    s.spread(ground.MUD, common(wreck - 10, s.verge - 16), keep=True)
    s.place(relics.STEAMER, 1690, 500)
    s.spread(ground.RED_YARD, common(post - 30, s.verge - 16), keep=True)
    s.place(roadside.filling_station(), 1660, 1470)
    s.place(roadside.adobe(0), 1730, 1520)
    paddock.car_park(s, 1592, 1660, 1528)
    return union(wreck, post)


def _walls(s: Scene, clearings: Array) -> None:
    shape = common(s.verge - 50 + 12 * s.noise(2, 30).clip(-3, 1), -clearings)
    s.spread(ground.SCREE, common(shape + 20, s.verge - 20, 12 - clearings))
    top = land.mesa(s, shape)
    upper = common(top - 30 + 18 * s.noise(3, 30).clip(-3, 1), -s.box(1240, -99, 1320, 440))
    summit = land.mesa(s, upper)
    stream = common(s.path([(1330, -40), (1260, 130), (1300, 260), (1280, 340), (1280, 440)], 17), 400 - s.y)
    s.spread(ground.SCRUB, common(stream + 22, top - 8))
    s.spread(ground.SHALLOWS._replace(surface="solid"), stream)
    s.place(cliffs.waterfall(), 1280, 416, exact=True)
    land.overgrow(s, common(union(summit, common(top, -upper - 16)), -stream - 12))
    rim = common(8 - abs(top - 14), 130 - s.verge, -upper - 16, -stream - 24, s.noise(16, 40) - 0.9)
    s.sprinkle(huddles(), rim, 0.7)


def dress(s: Scene) -> None:
    _floor(s)
    hairpins = union(s.oval(930, 460, 130, 150), s.oval(1880, 930, 190, 130), s.oval(1270, 980, 130, 130))
    for corner in (3, 4, 5, 6, 7, 8, 11, 12, 13, 14, 15, 16, 17):
        chevrons(s, corner, 44 if corner == 11 else 30)
    tyre_wall(s, s.offset(COURSE.bends[11].start, COURSE.bends[12].middle, -1, 30), "red")
    _walls(s, union(_town(s), _river(s), _pueblo(s), _mine(s), _lay_bys(s), hairpins))
    for i, (x, y) in enumerate(((920, 420), (960, 440), (900, 500), (970, 520), (1850, 920), (1890, 940),
                                (1980, 915), (2030, 930), (1260, 980), (1290, 1000))):
        s.place(land.hoodoos()[i % 3], x, y)
    for x, y, colours in ((2080, 430, ("water", "steel")), (590, 480, ("blue", "gold")),
                          (2440, 470, ("blue", "gold"))):
        s.place(park.balloon(*colours), x, y)
    fence(s, crash_rail, s.offset(COURSE.bends[1].start, COURSE.bends[1].end + 60, -1, 24))
    s.place(plants.dead_tree(1), 1240, 900)
    for x, y, word, ramp in ((2080, 1166, "TURBO", "red"), (100, 1100, "APEX", "blue"),
                             (2400, 1020, "APEX", "blue")):
        s.place(roadside.billboard(word, ramp), x, y)
    s.pave(ground.ROADS, road.ASPHALT, (road.DIRT, (1950, 304), (1110, 520)))
    paddock.wear(s, 100, COURSE.along(2256, 500))
    land.wilderness(s, 0.6)


def hazards(p: Placer) -> list[MapObject]:
    """Boulders roll down from the cliffs."""
    return [p.herd("boulder", 2, (2256, 540), 130, -130), p.herd("boulder", 2, (768, 620), -130, 130),
            p.herd("boulder", 2, (304, 1140), 130, -90)]


TRACK = Track(4, "SNAKE CANYON", COURSE, dress, hazards)
