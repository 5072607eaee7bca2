"""Pine Pass: out of an alpine village, up under the cliffs and the railway, and down beside the piste."""

from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import crash_rail, fence
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, huddles, throng
from rally_tracks.hazards import Placer
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track
from rally_tracks.snow import ground, land, sports, village, wilds

COURSE = Course((2304, 1728), (304, 816), (
    (304, 304, 170), (848, 304, 150, 88), (1088, 528, 150, 88), (1392, 288, 150, 88), (2000, 304, 120, 88),
    (2000, 592, 120, 88), (1488, 752, 95, 88), (1488, 992, 95, 88), (2000, 1104, 110, 88),
    (2000, 1424, 140, 88), (1232, 1424, 150, 88), (960, 1056, 110, 88), (688, 1424, 130, 88),
    (304, 1424, 150)),
    "274 476 672 946 1283 1677 2048 2228 2434 2994 3174 3710 3920 4207 4677 5125 5568 5727 5878 6088")


def _village(s: Scene) -> None:
    s.spread(ground.TRODDEN, s.box(110, 520, 560, 1200, 50) + 8 * s.noise(3, 24))
    s.taken |= s.box(40, 480, 600, 1230, 60) > 0
    for x in (240, 368):
        fence(s, crash_rail, [(x, 496), (x, 1216)])
        throng(s, smooth([(x + (x - 304) // 5, 700), (x + (x - 304) // 5, 1000)]))
    for y in range(528, 1216, 96):
        for x in (216, 392):
            s.place(sports.lamp_post(), x, y)
    for style, x, y in ((0, 170, 540), (3, 80, 590), (1, 150, 650), (2, 70, 730), (3, 170, 750), (0, 70, 930),
                        (2, 170, 950), (1, 140, 1050), (3, 60, 1120), (0, 170, 1150), (2, 440, 540),
                        (1, 540, 590), (3, 440, 630), (0, 570, 1170)):
        s.place(village.chalet(style), x, y)
    s.place(village.chapel(), 150, 836)
    s.place(village.hotel(), 490, 730)
    s.place(village.festive_tree(), 490, 850)
    for i, (x, y) in enumerate(((432, 816), (544, 816), (432, 880), (560, 864), (464, 928), (528, 928))):
        s.place(village.stall(("red", "blue", "circuit")[i % 3]), x, y)
    s.sprinkle(huddles(), union(s.box(456, 880, 540, 912), s.box(416, 840, 464, 864),
                                s.box(416, 776, 580, 792)),
               0.55, "solid")
    paddock.hoardings(s, 400, 580, 984)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), 432 + 48 * i, 1040)
        s.place(paddock.marquee(ramp), 432 + 48 * i, 1104)
    paddock.car_park(s, 416, 520, 1168)
    for i, (x, y) in enumerate(((100, 520), (50, 660), (60, 830), (60, 1020), (590, 680), (590, 1060),
                                (110, 1190))):
        s.place(land.pines()[i % 3], x, y)


def _sawmill(s: Scene) -> None:
    s.spread(ground.TRODDEN, s.oval(690, 430, 170, 62) + 6 * s.noise(3, 24), keep=True)
    s.place(village.sawmill(), 680, 410)
    for x, y in ((570, 410), (790, 420), (832, 452), (610, 468)):
        s.place(wilds.logs(), x, y)
    s.place(paddock.lorry(90, "olive"), 720, 476)


def _heights(s: Scene) -> None:
    rough = 9 * s.noise(4, 22)
    north = union(s.box(620, -99, 1490, 160, 60), s.oval(1100, 170, 190, 110),
                  s.box(1900, -99, 2400, 150, 40),
                  s.box(2130, 0, 2400, 700, 60), s.oval(2150, 830, 260, 90), s.box(2140, 800, 2400, 1300, 50))
    middle = union(s.oval(1240, 760, 150, 110), s.oval(1030, 890, 230, 84), s.oval(1660, 450, 170, 50))
    top = common(union(north, middle) + rough, s.verge - 80, s.moved(s.verge, 0, -48) - 72)
    s.spread(ground.ICE, s.oval(1096, 370, 84, 44) + rough / 3, keep=True)
    land.cliffs(s, top, 48)
    s.spread(ground.OLD_SNOW._replace(surface="solid"), common(top - 24, s.x - 2000))
    built = union(s.box(1550, 380, 1760, 490), s.box(1170, 700, 1350, 850), s.box(900, 920, 1020, 1000),
                  s.box(1040, 220, 1150, 330))
    upper = common(s.moved(top, 0, -32) - 64 + rough, top - 56, -s.moved(built, 0, -32) - 40, 1400 - s.x)
    land.cliffs(s, upper)
    s.place(wilds.icefall(), 1096, 326)
    s.place(village.chalet(3), 1690, 420)
    s.place(sports.helicopter(), 1600, 446)
    s.place(paddock.flag("red"), 1736, 440)
    s.place(village.watchtower(), 1260, 770)
    s.place(wilds.icefall(), 960, 984)
    s.plant(land.stands(), common(top - 30 + rough, s.moved(top, 0, -16) - 30, s.x - 2000), (32, 32))
    land.crown(s, common(top, -built, 2000 - s.x, -s.box(1400, 0, 1980, 260),
                         union(upper, -s.moved(upper, 0, 32) - 24)),
               0.24)
    for i, (x, y) in enumerate(((1060, 392), (1110, 392), (1150, 376))):
        s.place(sports.skaters()[i], x, y)


def _railway(s: Scene) -> None:
    s.taken |= s.box(1470, 130, 1920, 260) > 0
    for x in range(1464, 1940, 48):
        s.place(village.viaduct(), x, 184, behind=True)
    for i in range(5):
        s.place(village.carriage(i == 0), 1568 + 64 * i, 156, exact=True)
    for x, way in ((1440, -1), (1936, 1)):
        s.place(village.tunnel(way), x, 182, exact=True)
        for seed, (dx, y) in enumerate(((10, 112), (26, 140), (30, 176), (34, 200))):
            s.place(wilds.crag(20 - seed * 2, 4 + seed % 2), x + way * dx, y)


def _hairpin(s: Scene) -> None:
    gallery(s, COURSE.bends[6].start - 60, COURSE.bends[7].end + 60, -1, 22, land.RAILS)
    land.campfire(s, 1664, 864)
    for i, (x, y) in enumerate(((1740, 810), (1760, 900))):
        s.place(paddock.caravan(("clay", "water")[i]), x, y)
    s.place(paddock.marquee("red"), 1744, 856)


def _piste(s: Scene) -> None:
    slope = s.path([(1900, 1250), (1650, 1240), (1400, 1290), (1280, 1200)], 74)
    s.spread(ground.PISTE, common(slope, s.verge - 28))
    s.taken |= slope > -10
    fence(s, sports.netting, [(1376, 1352), (1888, 1352)])
    for x in range(1400, 1800, 128):
        s.place(sports.chair_lift(), x + 20, 1226, "")
    s.place(village.chalet(2), 1330, 1200)
    s.place(village.chalet(3), 1870, 1204)
    gates = [(x, 1290 + x // 64 % 2 * 32) for x in range(1440, 1880, 64)]
    land.trail(s, [(x, y * 3 - 2612) for x, y in gates])
    for i, (x, y) in enumerate(gates):
        s.place(sports.slalom_gate(("red", "blue")[i % 2]), x, y - 4, "")
    s.sprinkle(sports.skiers(), common(slope - 10, s.x - 1380, s.y - 1248, 1340 - s.y), 0.08, "solid")
    s.sprinkle(land.pines(), s.path([(1500, 1120), (1700, 1160), (1860, 1160)], 14), 0.5, "solid")
    s.place(sports.piste_basher(), 1340, 1290)
    throng(s, smooth([(1270, 1250), (1330, 1250)]))
    s.spread(ground.TRODDEN, s.box(1380, 1490, 1860, 1600, 30), keep=True)
    paddock.hoardings(s, 1408, 1840, 1496, 1)
    for style, x in ((1, 1450), (0, 1690), (2, 1790)):
        s.place(village.chalet(style), x, 1556)
    paddock.car_park(s, 1520, 1640, 1536)


def _clearings(s: Scene) -> None:
    s.spread(ground.TRODDEN, s.oval(960, 1370, 100, 90), keep=True)
    land.campfire(s, 960, 1280)
    for x, y in ((910, 1360), (1010, 1370), (956, 1420)):
        s.place(village.igloo(), x, y)
    s.place(sports.dog_team(), 960, 1470)
    for style, x, y in ((0, 900, 1300), (2, 1020, 1306)):
        s.place(village.hut(style), x, y, optional=True)
    for x, y in ((960, 1340), (880, 1410), (1040, 1420), (420, 440), (1400, 400)):
        s.place(sports.snowman(), x, y)
    glade = s.oval(600, 1280, 130, 56)
    s.sprinkle(wilds.reindeer(), glade - 8, 0.16, "solid")
    s.taken |= glade > 0
    for x, y in ((1090, 620), (560, 1540), (1890, 440), (760, 1130)):
        land.campfire(s, x // 16 * 16, y // 16 * 16)


def dress(s: Scene) -> None:
    land.snowfield(s)
    for part in (_village, _sawmill, _heights, _railway, _hairpin, _piste, _clearings):
        part(s)
    for corner in (0, 4, 5, 6, 7, 8, 9, 11, 13):
        land.bend_fence(s, corner)
    s.pave(ground.ROADS, road.PACKED_SNOW, (road.ASPHALT, (304, 1240), (620, 304)))
    land.stake_road(s)
    land.forest(s, s.verge - 74 + 20 * s.noise(2, 50), land.pines(), s.everywhere)


def hazards(p: Placer) -> list[MapObject]:
    """The children have built snowmen on the way out of the bends, where a car runs wide."""
    bends = (COURSE.bends[corner] for corner in (2, 5, 7, 9, 11, 13))
    exits = [(complex(COURSE.point(bend.end)), bend.outside) for bend in bends]
    return [p.prop("snowman", (round(at.real), round(at.imag)), 34 * side, further)
            for at, side in exits for further in (0, 30, 60)]


TRACK = Track(5, "PINE PASS", COURSE, dress, hazards, "snow")
