"""Meadow Park: a wide, fast circuit round a lake, in the grounds of a country house."""

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import crash_rail, enclose, fence, hedge, run_off
from rally_tracks.country import farm, ground, land, park
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, grandstand, huddles, person, throng
from rally_tracks.hazards import Placer
from rally_tracks.materials import SLABS
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track
from rally_tracks.trees import tree

COURSE = Course((2560, 1664), (944, 304), (
    (1472, 304, 200), (1712, 624, 150), (2256, 448, 170, 88), (2256, 1360, 260, 88), (1600, 1360, 170),
    (1376, 944, 150), (944, 976, 150), (784, 1376, 140), (304, 1344, 190), (304, 304, 170)),
    "214 465 899 1287 1480 1627 1878 2166 2429 2701 3260 3415 3620 3821 4080 4374 4545 5156 5428 5656")


def _start(s: Scene) -> None:
    s.spread(ground.MOWN, s.box(440, 150, 1380, 420, 60), keep=True)
    s.spread(SLABS, union(s.box(540, 380, 1190, 500), s.box(600, 120, 1160, 230)) + 4, keep=True)
    fence(s, crash_rail, [(496, 240), (1328, 240)])
    for x, ramp in ((704, "blue"), (864, "red"), (1024, "blue")):
        s.place(grandstand(ramp), x, 200)
    paddock.flags(s, 1128, 1300, 208)
    paddock.flags(s, 520, 620, 208)
    throng(s, smooth([(1120, 228), (1310, 228)]))
    paddock.car_park(s, 616, 1150, 144)
    paddock.hoardings(s, 528, 880, 376)
    paddock.hoardings(s, 992, 1232, 376, 2)
    fence(s, crash_rail, [(832, 376), (992, 376)])
    s.place(paddock.pits(), 900, 430)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), 568 + 32 * i, 440)
        s.place(paddock.marquee(ramp), 688 + 32 * i, 416)
    s.place(paddock.lorry(90, "lime"), 1060, 416)
    s.place(paddock.lorry(90, "violet"), 1130, 464)
    s.place(paddock.marquee("water"), 1136, 416)
    for x, y in ((1032, 456), (776, 440), (672, 472)):
        s.place(paddock.drums("clay"), x, y)
    s.sprinkle(huddles(), union(s.box(670, 440, 770, 480), s.box(800, 468, 1080, 496)), 0.3, "solid")


def _lake(s: Scene) -> None:
    lake = union(s.oval(1950, 860, 210, 220), s.oval(1880, 1090, 270, 150), s.oval(1660, 880, 170, 150))
    island = s.oval(1880, 900, 62, 46)
    lake = common(lake + 9 * s.noise(10, 36), s.verge - 56)
    s.spread(ground.SAND, common(lake + 20 + 9 * s.noise(11, 50), s.verge - 26, 14 - island), keep=True)
    land.water(s, common(lake, -island))
    s.place(tree(15, 8, 0.8), 1866, 886)
    s.place(tree(12, 9, 0.6, fruit="steel"), 1900, 896)
    s.place(park.jetty(), 2130, 880, "asphalt")
    s.place(park.jetty(), 1510, 900, "asphalt")
    for x, y, ramp in ((2050, 760, "red"), (2030, 1010, "gold"), (1900, 1170, "blue"), (1660, 790, "red"),
                       (1730, 1130, "gold")):
        s.place(park.dinghy(ramp), x, y)
    for x, y in ((2110, 904), (1540, 924), (1536, 876)):
        s.place(park.dinghy("clay", False), x, y)
    s.sprinkle(farm.swans(), common(12 - abs(lake - 44), s.noise(12, 40) - 0.3), 0.14)
    beach = common(7 - abs(lake + 12), s.verge - 50, s.noise(13, 60))
    s.sprinkle([paddock.parasol("red"), paddock.parasol("blue"), person(1), person(3)], beach, 0.4, "solid")


def _manor(s: Scene) -> None:
    s.spread(ground.MOWN, s.box(960, 700, 1360, 900, 40), keep=True)
    s.spread(ground.GRAVEL, union(s.box(1030, 780, 1290, 820), s.box(1124, 800, 1196, 884)))
    s.place(farm.manor(), 1160, 756)
    s.place(park.fountain(), 1160, 846, exact=True)
    for left in (1024, 1216):
        land.field(s, ground.LAVENDER, (left, 832, left + 80, 880))
    for x in (1000, 1320):
        s.place(tree(12, 9, 0.6, fruit="steel"), x, 790)


def _fair(s: Scene) -> None:
    s.spread(ground.MOWN, s.oval(1170, 1170, 200, 160), keep=True)
    s.spread(ground.YARD, s.oval(1160, 1160, 110, 50) + 8 * s.noise(14, 16))
    gallery(s, COURSE.bends[5].middle, COURSE.bends[6].middle, -1)
    s.place(park.big_top(), 1160, 1120)
    for i, (x, y) in enumerate(((1072, 1104), (1040, 1136), (1248, 1104), (1280, 1136))):
        s.place(paddock.marquee(("gold", "water", "blue", "red")[i]), x, y)
    s.sprinkle(huddles(), s.box(1050, 1160, 1280, 1200), 0.35, "solid")
    s.place(park.balloon("red", "gold"), 1010, 1270)
    s.place(park.balloon("water", "steel"), 1340, 1260)
    s.place(park.balloon("clay", "steel"), 1790, 420)


def _camp(s: Scene) -> None:
    site = s.box(410, 600, 640, 1080, 60)
    s.spread(ground.YARD, s.path([(520, 560), (490, 720), (540, 900), (500, 1100)], 14))
    gallery(s, COURSE.along(304, 1000), COURSE.along(304, 680), 1, kind=land.WHITE_FENCE)
    for i, y in enumerate(range(620, 1080, 64)):
        s.place(paddock.ridge_tent(i % 6), 440 + i % 2 * 16, y)
        s.place(paddock.caravan(("clay", "water")[i % 2]), 570 + i % 3 * 16, y + 16)
        s.place(paddock.parked_car(i * 5 % 6), 610 + i % 3 * 16, y + 16)
        s.place(huddles()[i], 464 + i % 2 * 16, y + 16)
    s.spread(ground.FLOWERS, common(site, s.noise(6, 22) * 16 - 6))
    for i, y in enumerate(range(650, 1060, 128)):
        s.place(land.lone_trees()[i % 2], 610 - i % 3 * 16 + 48, y + 16)
        s.place(paddock.parasol(("gold", "red")[i % 2]), 540 + i % 2 * 16, y + 16)
    s.taken |= site > 0


def _farmland(s: Scene) -> None:
    land.pasture(s, farm.sheep(), (32, 592, 208, 1056), land.STONE_WALL)
    land.field(s, ground.WHEAT, (1680, 1472, 1968, 1632))
    land.pasture(s, farm.cows(), (496, 1472, 720, 1616), land.WHITE_FENCE)
    land.field(s, ground.CABBAGES, (2368, 736, 2528, 864))
    land.field(s, ground.WHEAT, (2368, 864, 2528, 1056), None)
    fence(s, hedge, [(2368, 864), (2368, 1056), (2528, 1056), (2528, 864)])
    s.place(farm.cottage(0), 2420, 690)
    s.place(farm.cottage(1), 560, 1220)
    enclose(s, land.WHITE_FENCE, 496, 1184, 624, 1264)
    s.taken |= s.box(496, 1184, 624, 1264) > 0


def dress(s: Scene) -> None:
    land.grassland(s)
    for part in (_start, _manor, _fair, _lake, _camp, _farmland):
        part(s)
    for corner in (0, 2, 3, 4, 7, 8, 9):
        run_off(s, corner, ground.SAND)
    gallery(s, COURSE.bends[1].start - 40, COURSE.bends[1].end + 120, -1)
    gallery(s, COURSE.bends[9].start, COURSE.bends[9].end, 1, 50)
    paddock.hoardings(s, 1760, 1950, 1432, 3)
    for x, y in ((1390, 420), (2140, 620), (1680, 1270), (700, 1270)):
        s.place(paddock.marshal_post(), x, y)
    blossom = [tree(13, 7, 1.5, "violet"), tree(12, 9, 0.6, fruit="steel")]
    land.avenue(s, blossom, (900, 1090), (830, 1260), -1)
    land.avenue(s, blossom, (1510, 1190), (1440, 1050), -1, 56)
    land.avenue(s, blossom, (1500, 370), (1620, 500), 1)
    s.pave(ground.ROADS, road.ASPHALT)
    paddock.wear(s, 100, COURSE.length - 400)
    land.woods(s, s.verge - 112 + 34 * s.noise(2, 60), land.forest_trees(), land.lone_trees())


def hazards(p: Placer) -> list[MapObject]:
    """A chicane of bales, on the straight beside the camp."""
    return [p.row("bale", (304, 900), -46, 4), p.row("bale", (304, 750), -4, 46),
            p.row("bale", (304, 600), -46, 4),
            p.row("cone", (304, 960), -42, -22, 50), p.flock("gull", 8, (2256, 900), 30)]


TRACK = Track(1, "MEADOW PARK", COURSE, dress, hazards)
