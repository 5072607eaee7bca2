"""Quayside: between the walls of a working port, round its basin and out along the pier."""

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.course import Course
from rally_tracks.crowd import grandstand, huddles, throng
from rally_tracks.harbour import docks, ground, land, ships
from rally_tracks.hazards import Placer
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track

COURSE = Course((2816, 1920), (1040, 304), (
    (1680, 304, 140), (1904, 560, 140), (2512, 560, 110), (2512, 1104, 100), (2096, 1104, 80),
    (2096, 1616, 110), (1824, 1616, 110), (1824, 1104, 80), (1360, 1104, 90), (1360, 720, 90),
    (912, 720, 90), (912, 1296, 100), (304, 1296, 120), (304, 976, 110), (496, 768, 110), (304, 560, 100),
    (304, 304, 110)),
    "600 968 1549 1702 2001 2425 2746 2948 3121 3555 4020 4408 4775 5357 5699 5927 6138 6425 6709 6917")


def _port(s: Scene) -> None:
    shore = union(s.box(-99, -99, 2600, 1192), s.box(-99, -99, 1064, 1384), s.box(1736, 0, 2184, 1704),
                  s.box(0, -99, 2999, 488))
    shore = common(shore, -s.box(1064, 808, 1272, 1999), -s.box(-99, 696, 312, 840))
    s.spread(ground.SEA, s.everywhere)
    s.spread(ground.DEEP_SEA, -shore - 84 + 22 * s.noise(1, 40))
    land.quays(s, shore, ground.DOCK_WALL, ground.CONCRETE)
    s.sprinkle([docks.bollard()], common(8 - abs(shore - 12), s.verge - 36, 8 - (s.x + s.y) % 64), 1)
    for ship, x, y in ((ships.container_ship(), 1132, 1050), (ships.liner(), 1676, 1490),
                       (ships.tanker(), 2246, 1480),
                       (ships.bulk_carrier(), 2662, 800), (ships.tug(), 1228, 980),
                       (ships.tug(), 1560, 1460), (ships.tug(), 2370, 1400), (ships.submarine(), 170, 756)):
        s.place(ship, x, y, behind=True)
    for i, (x, y) in enumerate(((380, 1416), (480, 1420), (600, 1416), (720, 1424), (850, 1416), (970, 1430),
                                (1380, 1224), (1490, 1230), (1590, 1224), (2400, 1224), (2510, 1230),
                                (1900, 1740), (2030, 1750), (220, 812))):
        s.place(ships.trawler(("red", "blue", "gold")[i % 3], 1 - i % 2 * 2), x, y)
    for i, (x, y) in enumerate(((1230, 1200), (1100, 1400), (1780, 1770), (2150, 1770), (2680, 1130),
                                (1540, 1640))):
        s.place(ships.buoy(("red", "lime")[i % 2]), x, y)
    s.sprinkle(ships.gulls(), common(-shore - 24, 150 + shore, s.noise(2, 30) - 0.7), 0.05, "solid")
    for y in (976, 1152):
        s.place(docks.quay_crane(), 1032, y, exact=True)
    s.place(docks.jib_crane(-1), 280, 690, exact=True)


def _start(s: Scene) -> None:
    for x, ramp in ((880, "blue"), (1040, "red"), (1200, "blue")):
        s.place(grandstand(ramp), x, 200)
    s.taken |= s.box(780, 150, 1300, 240) > 0
    for left, right in ((0, 784), (1312, 1840)):
        for x in range(left, right, 16):
            s.decal(docks.rails(), x + 8, 216)
        s.taken |= s.box(left, 196, right, 240) > 0
    for i, x in enumerate((*range(384, 768, 64), *range(1376, 1760, 64))):
        s.place(docks.wagon(-1 if i % 6 == 5 else i % 8), x, 210)
    s.spread(ground.TARMAC, s.box(712, 392, 1352, 488), keep=True)
    paddock.hoardings(s, 720, 1360, 384)
    s.place(paddock.pits(), 1040, 432)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), 744 + 32 * i, 440)
        s.place(paddock.marquee(ramp), 848 + 32 * i, 424)
    for x, ramp in ((1200, "lime"), (1290, "violet")):
        s.place(paddock.lorry(90, ramp), x, 424)
    s.sprinkle(huddles(), union(s.box(830, 448, 930, 480), s.box(1160, 448, 1330, 480)), 0.4, "solid")
    s.spread(ground.TARMAC, s.box(1400, 392, 1640, 600), keep=True)
    for y in (416, 448, 496, 528, 576):
        paddock.car_park(s, 1424, 1630, y)


def _containers(s: Scene) -> None:
    s.spread(ground.TARMAC, union(s.box(1448, 648, 2424, 1016), s.box(408, 392, 680, 520)), keep=True)
    for row, y in enumerate((688, 784, 880, 976)):
        for x in range(1472, 2400, 128):
            for dx in (16, 64):
                if s.rng.random() < 0.9:
                    s.place(land.stacks()[s.rng.integers(8)], x + dx, y - 8, optional=True)
            if (x // 128 + row) % 3 == 0 and row in (0, 3):
                s.place(docks.yard_crane(), x + 40, y - 2, optional=True)
            elif (x // 128 + row) % 2:
                s.place(docks.forklift(), x + 104, y + 16, optional=True)
    for i, x in enumerate((464, 512, 592, 640)):
        s.place(land.stacks()[i], x, 448)


def _tank_farm(s: Scene) -> None:
    farm = s.box(1864, 264, 2760, 476, 20)
    s.spread(ground.WEEDS, common(farm + 12 + 8 * s.noise(3, 20), s.verge - 34, 470 - s.y))
    s.spread(ground.GRIT, common(farm - 12, s.verge - 44))
    s.taken |= farm > 0
    for x in range(1984, 2720, 32):
        s.place(docks.pipes(), x, 472, behind=True)
    for i, x in enumerate(range(1968, 2720, 96)):
        s.place(docks.oil_tank(("red", "blue")[i // 2 % 2]), x, 416)
        s.place(docks.oil_tank("red"), x - 48, 320)


def _bulk_yard(s: Scene) -> None:
    rough = 8 * s.noise(4, 18)
    s.spread(ground.GRIT, common(s.box(420, 800, 840, 1220, 40) + rough, s.verge - 40))
    s.spread(ground.COAL_DUST, s.oval(720, 1130, 110, 70) + rough)
    for ramp, tone, x, y in (("gun", 2.2, 770, 1150), ("gun", 2.2, 680, 1176), ("sand", 4.8, 500, 1150),
                             ("steel", 5.6, 770, 990), ("clay", 3, 550, 1030)):
        s.place(docks.heap(ramp, tone), x, y)
    s.place(docks.conveyor(), 700, 986)
    s.place(docks.conveyor(), 610, 1160)
    s.place(docks.silos(), 720, 820)
    s.place(docks.jib_crane(1), 660, 1080)
    s.place(paddock.lorry(90, "olive"), 480, 1090)
    for i, (x, y) in enumerate(((620, 920), (650, 940), (560, 940), (440, 1040), (800, 1060), (820, 900))):
        s.place(land.clutter()[1 + i % 2], x, y, optional=True)
    s.taken |= union(s.box(450, 900, 840, 1230), s.box(600, 790, 840, 900)) > 0


def _pier(s: Scene) -> None:
    s.spread(ground.GRASS, s.box(1896, 1416, 2024, 1544, 56))
    s.place(docks.lighthouse(), 1960, 1470)
    throng(s, smooth([(1912, 1500), (1930, 1536), (1990, 1536), (2008, 1500)]))
    for style, y in ((2, 1180), (4, 1330)):
        s.place(docks.warehouse(style), 1960, y)
    s.taken |= s.box(1896, 1400, 2024, 1560) > 0


def dress(s: Scene) -> None:
    _port(s)
    land.wall_in(s, land.BARRIER, land.HAZARD)
    for part in (_start, _containers, _tank_farm, _bulk_yard, _pier):
        part(s)
    land.onlookers(s, (2, 3, 8, 11, 12, 16))
    s.pave(ground.STREETS, road.ASPHALT)
    paddock.wear(s, 100, COURSE.length - 400)
    for surface, x, y in (("oil", 2224, 540), ("oil", 896, 1040), ("water", 2112, 1376),
                          ("water", 608, 1316)):
        s.decal(docks.slick(surface), x, y, surface)
    s.sprinkle([docks.manhole()], 4 - abs(s.verge - 12), 0.05)
    s.sprinkle([docks.floodlight()], common(8 - abs(s.verge - 56), s.room() - 8), 0.05, "solid")
    land.pack(s, land.warehouses(), s.everywhere, 1)
    land.pack(s, land.stacks(), s.room() - 4, 1)
    s.spread(ground.WEEDS, common(s.noise(5, 20) * 14 - 16, s.verge - 40, s.room() - 4))
    s.solid[:] = False  # no car comes behind the walls, so things may stand close together there
    s.scatter([*land.clutter(), docks.forklift()], 260 - s.verge, 900)


def hazards(p: Placer) -> list[MapObject]:
    """Forklifts work across the road, between stacks of drums."""
    return [*(p.herd("forklift", 1, near, -side * 44, side * 44)
              for near, side in (((2512, 830), 1), ((1600, 1104), -1), ((912, 960), 1))),
            *(p.row("barrel", near, across, across, 30)
              for near, across in (((2512, 780), -50), ((1650, 1104), 50), ((912, 910), 50))),
            p.flock("gull", 9, (1960, 1616)), p.flock("gull", 7, (620, 1296))]


TRACK = Track(7, "QUAYSIDE", COURSE, dress, hazards)
