"""Frozen Lake: from a shore of red cottages, through the herders' birches and out across the ice."""

from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks import paddock, road
from rally_tracks.barriers import enclose, fence
from rally_tracks.course import Course
from rally_tracks.crowd import gallery, grandstand, throng
from rally_tracks.hazards import Placer
from rally_tracks.scene import Scene, common, smooth, union
from rally_tracks.setting import Track
from rally_tracks.snow import ground, land, sports, village, wilds

COURSE = Course((2432, 1664), (1392, 304), (
    (768, 304, 200), (304, 416, 130, 88), (304, 800, 110, 88), (752, 864, 100, 88), (528, 1360, 120, 88),
    (1120, 1360, 200, 96), (1392, 848, 170, 96), (1712, 1392, 170, 96), (2160, 1264, 150, 96),
    (1904, 784, 140, 88), (2128, 544, 100), (2128, 304, 110)),
    "718 929 1085 1265 1437 1832 2038 2198 2342 2719 2923 3228 3783 3947 4110 4589 4925 5117 5328 5516")


def _lake(s: Scene) -> Array:
    water = union(s.box(840, 396, 2030, 1500, 130), s.oval(1500, 1300, 1050, 480),
                  s.oval(2200, 960, 330, 330))
    islands = union(s.oval(1400, 1270, 96, 84), s.oval(2150, 850, 84, 66), s.oval(1040, 1060, 70, 50))
    lake = common(water, -islands) + 9 * s.noise(10, 34) * (s.y / 300 - 1).clip(0, 1)
    swept = common(lake, s.verge - 22 + 4 * s.noise(11, 30))
    s.spread(ground.ICE, swept)
    depths = s.noise(12, 60) * 30
    s.spread(ground.CLEAR_ICE, common(swept - 26, depths + 22))
    s.spread(ground.BLACK_ICE, common(swept - 56, depths - 4))
    s.spread(ground.RIME, common(swept - 70, -depths - 34 + 10 * s.noise(13, 18)))
    s.sprinkle([wilds.sedge(seed) for seed in range(4)], common(9 - abs(lake), s.verge - 30, s.noise(14, 30)),
               0.8)
    for x, y in ((1340, 1250), (1460, 1280), (1370, 1310), (2120, 830), (2190, 850), (1020, 1040),
                 (1066, 1056)):
        s.place(land.pines()[x // 10 % 3], x, y)
    s.place(village.stave_church(), 1400, 1220)
    s.place(village.cottage(0), 2150, 866)
    return lake


def _shore(s: Scene) -> None:
    s.spread(ground.TRODDEN, s.box(800, 120, 1990, 250, 30) + 6 * s.noise(3, 24), keep=True)
    fence(s, land.RAILS, [(816, 240), (1968, 240)])
    for x, ramp in ((1344, "red"), (1504, "blue")):
        s.place(grandstand(ramp), x, 200)
    for i, x in enumerate((850, 930, 1010, 1100, 1190, 1760, 1850, 1930)):
        s.place(village.cottage(i % 6), x, 190 - i % 2 * 16)
        s.place(land.birches()[i % 4], x + 40, 130)
    for i, ramp in enumerate(("red", "blue", "gold")):
        s.place(paddock.lorry(0, ramp), 1608 + 32 * i, 192)
    throng(s, smooth([(1100, 228), (1260, 228)]))
    paddock.hoardings(s, 1216, 1680, 368)
    for x in range(848, 1980, 96):
        s.place(sports.lamp_post(), x + 16, 222)
    for i, x in enumerate((896, 928, 960, 1840, 1872, 1904)):
        s.place(village.hut(i % 3), x, 392)
    s.spread(ground.TRODDEN, s.oval(2300, 500, 70, 110), keep=True)
    for style, x, y in ((5, 2290, 450), (2, 2300, 550)):
        s.place(village.cottage(style), x, y)
    s.place(sports.steamer(), 1100, 440)


def _games(s: Scene) -> None:
    s.place(sports.rink(), 1400, 450, behind=True)
    s.sprinkle(sports.skaters()[:2], s.box(1330, 420, 1470, 480), 0.36, "solid")
    throng(s, smooth([(1330, 392), (1480, 392)]))
    s.place(sports.curling_sheet(), 1600, 432, "")
    s.sprinkle(sports.skaters(), union(s.box(1520, 450, 1820, 520), s.box(1680, 410, 1800, 460)), 0.1,
               "solid")
    fair = s.oval(1400, 850, 190, 84)
    s.spread(ground.RIME, fair + 6 * s.noise(13, 18), keep=True)
    s.place(village.ice_palace(), 1400, 850)
    for x, y in ((1270, 880), (1530, 880)):
        s.place(village.igloo(), x, y)
    for x, ramp in ((1264, "red"), (1536, "blue")):
        s.place(village.stall(ramp), x, 832)
    gallery(s, COURSE.bends[6].start, COURSE.bends[6].end, -1, 44, sports.netting)


def _fishing(s: Scene) -> None:
    for i, (x, y) in enumerate(((800, 1200), (880, 1240), (960, 1200), (860, 1130), (770, 1260), (1040, 1220),
                                (800, 1480), (900, 1500), (1010, 1476), (1730, 1170), (1790, 1210),
                                (1880, 1140),
                                (1790, 1090), (2250, 1130), (2270, 1250), (2090, 1480))):
        s.place(village.hut(i % 6), x, y)
        s.place(sports.anglers()[i % 4], x + 30, y + 18)
    s.place(paddock.parked_car(0), 926, 1270)
    s.place(sports.ski_plane(), 1920, 1220)
    s.place(sports.ski_plane(), 650, 1500)
    for x, y in ((2272, 1184), (1840, 1072), (1168, 1440)):
        s.place(sports.bonfire(), x, y - 8, optional=True)
        throng(s, smooth([(x - 24, y + 12), (x + 24, y + 12)]))
    s.place(sports.ice_yacht("blue"), 2300, 1350)
    s.place(sports.dog_team(), 1900, 1470)
    land.trail(s, [(1926, 1472), (2040, 1476), (2160, 1420), (2220, 1330)], "frost", 7)
    for i, (x, y) in enumerate(((1760, 640), (1690, 760), (1790, 860), (1660, 930), (1880, 540),
                                (1160, 960))):
        s.place(sports.ice_yacht(("red", "gold", "blue")[i % 3]), x, y)


def _thaw(s: Scene) -> None:
    pools = union(s.path([(1180, 1520), (1400, 1450), (1600, 1500), (1720, 1560)], 46),
                  s.oval(2240, 1000, 110, 50))
    pools += 8 * s.noise(15, 18)
    s.spread(ground.OPEN_WATER, pools)
    s.sprinkle([wilds.floe(seed) for seed in range(4)], pools - 12, 0.16, "solid")


def _herders(s: Scene) -> None:
    s.spread(ground.TRODDEN, s.oval(530, 600, 140, 130) + 8 * s.noise(3, 24), keep=True)
    for i, (x, y) in enumerate(((450, 530), (530, 490), (600, 530), (430, 620))):
        s.place(village.lavvu(("red", "blue")[i % 2]), x, y)
    land.campfire(s, 512, 576)
    s.place(sports.dog_team(), 610, 610)
    for pen in ((480, 640, 640, 720), (64, 512, 208, 720)):
        enclose(s, land.RAILS, *pen)
        s.sprinkle(wilds.reindeer(), s.box(*pen) - 12, 0.26, "solid")
        s.taken |= s.box(*pen) > 0
    s.spread(ground.TRODDEN, s.oval(500, 980, 100, 60), keep=True)
    s.place(village.cottage(1), 480, 950)
    s.place(wilds.logs(), 550, 970)
    s.place(sports.snowman(), 490, 1000)
    for x, y in ((640, 224), (2016, 432), (448, 1200)):
        land.campfire(s, x, y)


def dress(s: Scene) -> None:
    land.snowfield(s)
    lake = _lake(s)
    for part in (_shore, _games, _fishing, _thaw, _herders):
        part(s)
    for corner in (1, 2, 3, 4, 7, 8, 9, 11):
        land.bend_fence(s, corner)
    s.pave(ground.ROADS, road.PACKED_SNOW, (road.ICE, (1200, 1210), (1640, 1270)))
    land.stake_road(s)
    s.scatter([wilds.fracture(seed) for seed in range(4)], common(lake - 60, s.verge - 80), 150, "")
    s.scatter([wilds.bubbles(seed) for seed in range(4)], common(lake - 40, s.verge - 50), 220, "")
    s.taken |= lake > -8
    groves = common(s.noise(16, 44) * 40 + 14, s.verge - 64, s.room() - 14, -lake - 24)
    s.spread(ground.SCRUB, common(s.moved(groves, 0, 8), 190 - s.verge) + 2)
    s.plant(land.birches(), common(groves, 190 - s.verge), (32, 32))
    land.forest(s, s.verge - 150 + 40 * s.noise(2, 60), land.birches() * 2 + land.pines(), -lake)


def hazards(p: Placer) -> list[MapObject]:
    """The herders' reindeer cross the road."""
    return [p.herd("reindeer", 6, (304, 610), -90, 90), p.herd("reindeer", 5, (850, 1360), -110, 110)]


TRACK = Track(6, "FROZEN LAKE", COURSE, dress, hazards)
