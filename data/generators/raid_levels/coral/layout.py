"""The ground of CORAL STRAIT, one stretch at a time, from south to north."""

from __future__ import annotations

import numpy as np

from raid_levels import buildings, plants, props, roads, vessels, works
from raid_levels.coral import depth
from raid_levels.coral.coast import Coast
from raid_levels.finishes import awash
from raid_levels.materials import DEEP, GRASS, SAND, SEA, SHALLOWS

ROWS = 310
RIVER = ((6.4, 248), (5.6, 243), (3.4, 239), (3.2, 236.5), (4.5, 233), (4.5, 230.5), (6.4, 226.5), (8.2, 223),
         (7.4, 219), (8, 215), (6, 211), (3.4, 207.5), (3, 204.5), (4.5, 201), (4.5, 193), (5.5, 189),
         (5.5, 184), (3.5, 180), (3.5, 176), (1.5, 173), (-3, 171))

# Scenery that the whole level shares. Two-tile pieces stand on corners, one-tile pieces between them.
PALM, PALMS, GROVE = plants.palms(1, 0), plants.palms(2, 1), plants.palms(3, 2)
TREE, PALE_TREE = plants.tree(11, "leaf", -0.2), plants.tree(10, "grass", 0.8)
GIANT, PALE_GIANT = plants.tree(19, "leaf", -0.1), plants.tree(16, "olive", -0.4)
BUSH, SCRUB = plants.bushes(1), plants.bushes(4)
STONES, SKERRY, STACK = props.rocks(5, 1), awash(props.rocks(6, 3)), awash(props.rocks(13, 5))
ROCK, OIL = awash(props.rocks(4.5, 8)), props.oil_stain()
PIT, PAD, CRATER = props.sandbags(), props.hardstand(), props.crater()
HUT, ROUND_HUT = buildings.hut(11, 8), buildings.round_hut()
BUOY, CRATES, BOXES, MORE_BOXES = vessels.buoy(), works.crates(), works.containers(1), works.containers(2)


def _coasts(v: Coast) -> None:
    """The main island, and the river that cuts it in two."""
    v.land(v.area((-9, 272), (-1, 268), (2, 265), (2.8, 262), (5, 259), (5.2, 256), (3.6, 253), (3.6, 250.5),
                  (5, 247), (4, 243), (6, 243), (7.4, 247), (10, 250), (18, 250), (18, 130), (9, 130),
                  (6, 133.5), (3.6, 132), (2.5, 128), (2, 100), (2.4, 96), (1, 93), (1.6, 89), (-1, 84.5),
                  (0, 81), (2, 77.5), (1, 74), (-9, 70)), 1.1)
    v.water(1.3 - v.line(*RIVER), 2)


def _shoal(v: Coast, x: float, y: float, rx: float, ry: float, lean: float) -> None:
    """A reef in its ring of shallows."""
    v.land(v.oval(x, y, rx + 1, ry + 1, lean), top=SHALLOWS)
    v.reef |= v.oval(x, y, rx, ry, lean) > 0


def _reefs(v: Coast) -> None:
    """Rows 304 to 270: a great sinkhole, an atoll and a wreck."""
    v.put(STACK, (8, 302))
    v.put(SKERRY, (0.5, 293.5))
    v.put(ROCK, (1.5, 302.5))

    v.land(v.oval(4.3, 288, 3.7, 4.7, 0.35), 1.3, SAND)
    v.land(np.maximum(v.oval(1.5, 289.6, 1.5, 2.5, 0.1), v.oval(5.8, 284.2, 2.2, 1.4)), 1.6)
    v.water(v.oval(4.7, 288.2, 2.1, 2.8, 0.5), 1.3, SEA)
    v.water(0.9 - v.line((4.5, 288), (7.4, 291)), bed=SHALLOWS)
    v.reef |= v.oval(7.6, 291.4, 1.3, 1.5, 0.5) > 0
    v.mark(vessels.lost_plane(), (5, 288))
    v.put(GROVE, (5, 284), (1, 289))
    v.put(PALM, (2, 287), (4, 292), (8, 286))
    v.put(BUSH, (1.5, 290.5))
    v.put(STONES, (5.5, 291.5))
    v.target("fuel", (3.2, 286), (3.9, 285.4))
    v.target("turret", (2, 291), (7, 285), pad=PIT)

    v.land(v.oval(5.6, 276.4, 3.2, 2.9, 0.6), top=SHALLOWS)
    _shoal(v, 7.6, 275.4, 1.7, 1.5, 0.9)
    _shoal(v, -0.3, 280.5, 1.2, 1.6, 0)
    v.put(vessels.wreck(), (5.5, 275.5))
    v.put(ROCK, (5.5, 272.5))
    v.patrol("boat", (2, 277), (3, 280), (1.6, 283), (-1.5, 285))
    v.patrol("boat", (3.4, 269.5), (1.6, 273), (1.2, 277))


def _village(v: Coast) -> None:
    """Rows 270 to 242: a lighthouse, beaches and a fishing village."""
    v.land(v.oval(8.2, 266, 2.6, 3.1))
    v.cliffs |= v.oval(8.3, 265.4, 1.8, 1.7) > 0
    v.put(buildings.lighthouse(), (8, 264.5))
    v.put(BUSH, (8.5, 266.5), (2.5, 246.5))
    v.put(SKERRY, (5.5, 269.5))
    v.jungle |= v.area((-3, 260), (0.6, 259.5), (0.4, 250), (1.6, 246), (2.5, 241), (-3, 241)) > 0
    v.road(roads.dirt, ((-0.5, 262.5), (2.5, 259.5), (2.5, 255.5), (1.5, 254.5), (1.5, 249.5), (-0.5, 247.5)))
    v.put(buildings.jetty(3), (6.5, 257.5), (4.5, 251.5))
    v.put(buildings.longhouse(), (3, 254))
    v.put(HUT, (3.5, 258.5), (1.5, 256.5), (2.5, 250.5), (3.5, 247.5), (8.5, 246.5))
    v.put(ROUND_HUT, (3.5, 256.5), (1.5, 258.5), (2.5, 252.5), (2.5, 248.5), (1.5, 261.5))
    v.put(buildings.nets(), (4.5, 257.5), (2.5, 261.5))
    v.put(CRATES, (1.5, 257.5))
    v.put(vessels.canoe(70), (6.5, 258.5), (4.5, 252.5), (3.5, 262.5))
    v.put(vessels.canoe(-25), (7.5, 256.5), (4.5, 250.5))
    v.put(PALMS, (1, 265), (4, 249), (9, 248))
    v.put(GROVE, (0, 253), (3, 243))
    v.put(PALM, (4, 260), (4, 256))
    v.target("turret", (1, 263), (3, 245), (8, 244), pad=PIT)
    v.target("fuel", (8.3, 242.85))
    v.patrol("tank", (1.5, 250), (1.5, 254.5), (2.5, 255.5), (2.5, 259))
    v.patrol("boat", (6.8, 249), (7.4, 252), (10.5, 255))
    v.patrol("boat", (10, 258.5), (7, 260.5), (4.8, 263), (4, 268))
    v.patrol("boat", (4.4, 241), (5.6, 243), (6.1, 247))


def _gorge(v: Coast) -> None:
    """Rows 242 to 190: a river between cliffs, and the falls."""
    bank = v.line(*RIVER)
    v.cliffs |= (v.box(0, 225, 9, 240) | v.box(0, 203, 9, 209)) & (bank > 1.9)
    v.cliffs &= ~(v.box(6, 233, 7, 233) | v.box(0, 206, 1, 207) | v.box(1, 235, 1, 235))
    v.cliffs |= (v.y >= 192) & (v.y < 195.4 + abs(v.x - 4.5) * 0.62) & (bank > 1.4)
    v.jungle |= v.box(0, 201, 9, 241) & (bank > 2.7) | v.box(0, 191, 9, 193) & (bank > 1.4)
    v.jungle |= v.box(0, 194, 9, 196) & (bank > 2.2 + (v.y - 194) * 0.8)
    v.jungle &= v.cliffs | ~(v.box(0, 210, 9, 211) | v.box(0, 241, 9, 241))
    v.water(v.oval(4.4, 198.6, 2.5, 2, 0.2), 2)
    v.put(props.waterfall(), (4.5, 196.5))
    v.put(GIANT, (9, 238), (9, 203), (1, 213), (0, 235))
    v.put(PALE_GIANT, (9, 233), (0, 204))
    v.put(PALMS, (7, 239), (1, 232), (7, 195))
    v.put(GROVE, (8, 208), (0, 206), (8, 230))
    v.put(BUSH, (2.5, 195.5))
    v.put(SCRUB, (6.5, 207.5), (1.5, 233.5))
    v.put(ROCK, (2.5, 237.5), (3.5, 199.5), (8.5, 222.5))
    v.put(SKERRY, (4.5, 192.5))
    v.target("turret", (7, 236), (1, 230), (7, 205), (1, 201), pad=PIT)
    v.target("radar", (8, 201))
    v.put(PALM, (7, 200))
    v.patrol("boat", (4.2, 233.8), (3.3, 236.5), (3.6, 239))
    v.patrol("boat", (7.4, 224.5), (6.4, 226.5), (4.6, 230.3))
    v.patrol("boat", (7.9, 215), (7.4, 219), (8, 222))
    v.patrol("boat", (4.5, 200), (3.1, 204.5), (3.5, 207.5), (6, 211))


def _temple(v: Coast) -> None:
    """Rows 224 to 212: a pyramid and its court, in a clearing."""
    v.jungle &= ~(v.box(1, 215, 6, 221) | v.box(2, 222, 4, 223))
    v.mark(props.flagstones(), (3, 222), (2, 220), (4, 220))
    v.put(buildings.temple(), (3, 216.5))
    v.put(buildings.column(15), (2.5, 219.5), (3.5, 221.5), (2.5, 222.5), (5.5, 216.5))
    v.put(buildings.column(7), (3.5, 219.5), (2.5, 221.5), (4.5, 222.5))
    v.put(PALMS, (5, 213), (6, 223))
    v.put(GROVE, (1, 222))
    v.put(PALM, (5, 219), (1, 218))
    v.put(BUSH, (5.5, 214.5), (3.5, 223.5))
    v.target("turret", (1.6, 220.3), (4.5, 220.4))


def _farms(v: Coast) -> None:
    """Rows 190 to 169: two bridges among rice fields."""
    v.road(roads.tarmac, ((-1, 186.5), (10, 186.5)),
           ((-1, 177.5), (10, 177.5)), ((7.5, 177.5), (7.5, 172.5), (6.5, 171.5), (6.5, 166.4)))
    v.put(works.bridge(), (5.5, 186.5), (3.5, 177.5))
    plots = v.box(0, 182, 9, 185) | v.box(0, 188, 4, 189) | v.box(5, 179, 9, 181) | v.box(2, 169, 5, 171)
    v.rice |= plots & (v.line(*RIVER) > 2.3)
    v.mark(props.crops(), (6, 175), (9, 175), (8, 189))
    v.put(buildings.house("clay", -0.7), (1, 180), (6, 173))
    v.put(HUT, (8.5, 173.5))
    v.put(vessels.crashed_plane(), (3.5, 169.5))
    v.put(ROUND_HUT, (3.5, 185.5))
    v.put(TREE, (0.5, 178.5), (7.5, 185.5), (7.5, 187.5), (0.5, 175.5), (8.5, 171.5))
    v.put(PALE_TREE, (3.5, 190.5), (0.5, 176.5), (5.5, 168.5))
    v.put(PALMS, (4, 173), (1, 169))
    v.put(vessels.canoe(-25), (5.5, 182.5))
    v.patrol("tank", (2, 186.5), (10, 186.5))
    v.patrol("tank", (0, 186.5), (7.5, 186.5))
    v.patrol("tank", (7, 177.5), (-1, 177.5))
    v.patrol("tank", (8.5, 177.5), (1.5, 177.5))
    v.patrol("tank", (6.5, 169), (6.5, 171.5), (7.5, 172.5), (7.5, 176))
    v.target("turret", (8, 170), pad=PIT)
    v.target("depot", (8, 168.4))


def _airfield(v: Coast) -> None:
    """Rows 169 to 134: a runway, hangars and a tower."""
    v.mark(roads.runway(28), (3.5, 153))
    v.apron |= v.box(6, 157, 9, 166) | v.box(7, 152, 9, 157) | v.box(6, 141, 9, 151)
    v.apron |= v.box(4, 164, 5, 165) | v.box(4, 142, 5, 143) | v.box(4, 153, 6, 153)
    v.mark(OIL, (5.5, 164.5), (7.5, 151.5), (6.5, 157.5), (8.5, 141.5))
    v.mark(props.parking(), (7, 159), (7, 146))
    v.mark(props.helipad(), (7, 143))
    v.mark(CRATER, (2.5, 156.5), (4.5, 149.5), (1.5, 154.5))
    v.put(buildings.control_tower(), (7.5, 155.5))
    v.put(buildings.house("olive", -0.4), (1, 164), (1, 151))
    v.put(CRATES, (8.5, 159.5), (8.5, 143.5), (8.5, 165.5), (0.5, 152.5))
    v.put(BOXES, (8.5, 145.5), (8.5, 158.5))
    v.jungle |= v.box(0, 135, 9, 168) & (v.line((-1, 167), (-1.4, 160), (-0.4, 157), (-1.4, 152), (-1.4, 142),
                                                (0, 137), (-1, 134)) < 1.1)
    v.put(TREE, (1.5, 166.5), (0.5, 149.5))
    v.put(BUSH, (1.5, 158.5), (5.5, 155.5), (0.5, 144.5), (1.5, 139.5))
    v.put(SCRUB, (0.5, 162.5), (1.5, 153.5), (1.5, 148.5))
    v.target("hangar", (8, 164), (8, 162), (8, 148), (8, 150), pad=PAD)
    v.target("fuel", *((6.8, y) for y in (162, 163, 164, 148, 149, 150)))
    v.target("radar", (8, 153), pad=PAD)
    v.target("turret", (1, 160), (1, 146), (6, 139), pad=PIT)
    v.target("depot", (1, 143), pad=PAD)
    v.target("fuel", (1, 141.8))
    v.patrol("tank", (3, 156), (3, 163))
    v.patrol("tank", (4, 155), (4, 162))
    v.patrol("tank", (6.5, 142.5), (3.5, 142.5), (3.5, 148))


def _harbour(v: Coast) -> None:
    """Rows 134 to 94: a fuel farm, a ship under the cranes, and a pier."""
    v.quay |= v.area((-1, 131.4), (3.4, 131.4), (5.4, 129.4), (5.4, 123.6), (3.4, 121.6), (3.4, 108.4),
                     (7.4, 108.4), (7.4, 105.6), (3.4, 105.6), (3.4, 102.4), (4.4, 101.4), (4.4, 98.6),
                     (2.4, 96.6), (-1, 96.6)) > 0
    v.ground[v.box(0, 97, 5, 129)] = SEA
    v.ground[v.box(0, 97, 1, 129)] = GRASS
    v.road(roads.tarmac, ((3.5, 139), (3.5, 136.5), (1.5, 134.5), (1.5, 131.25)))
    v.mark(works.bund(), (3.5, 128.5), (3.5, 125.5), (1.5, 99.5))
    for x, y in ((3.5, 128.5), (3.5, 125.5), (1.5, 99.5)):
        v.target("fuel", *((x + dx, y + dy) for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)))
    v.put(works.pipes(8), (0.5, 127))
    v.put(vessels.freighter(), (5, 116))
    v.put(buildings.warehouse(), (1.5, 110.5), (0.5, 103.5))
    v.put(BOXES, (0.5, 113.5), (0.5, 115.5), (0.5, 118.5), (4.5, 106.5), (0.5, 106.5))
    v.put(MORE_BOXES, (0.5, 114.5), (0.5, 117.5), (0.5, 119.5), (0.5, 107.5), (2.5, 104.5))
    v.put(CRATES, (0.5, 116.5), (2.5, 122.5), (5.5, 106.5), (2.5, 102.5), (1.5, 97.5))
    v.put(vessels.barge(), (5.5, 105), (6.5, 104))
    v.mark(works.crane_rails(8), (2, 116))
    v.mark(OIL, (1.5, 124.5), (2.5, 130.5), (2.5, 108.5), (5.5, 107.5), (2.5, 101.5), (1.5, 119.5))
    v.put(BUOY, (8.5, 124.5), (6.5, 121.5), (8.5, 111.5), (6.5, 97.5))
    v.put(PALMS, (4, 134))
    v.target("depot", (1, 121), (2, 107), pad=PAD)
    v.target("turret", (6.7, 107.2), (3.6, 100.2), (3.4, 123.2))
    v.target("fuel", (2.4, 105.85), (1.6, 105.85))
    v.patrol("tank", (1.5, 123), (1.5, 131))
    v.patrol("tank", (1.5, 132), (1.5, 134.5), (3.5, 136.5), (3.5, 139))
    v.patrol("boat", (7.6, 120), (7.4, 126), (10.5, 129))
    v.patrol("boat", (7, 111), (7, 119))
    v.patrol("boat", (5.5, 96), (7, 100), (10.5, 102))


def _gate(v: Coast) -> None:
    """Rows 94 to 60: headlands, the sea gate, and the silos behind it."""
    v.land(v.area((14, 97), (9, 95.5), (6.4, 92), (7.2, 88), (10, 85), (9, 81), (7.6, 77.5),
                  (8.6, 73), (14, 70)), 1.4)
    v.cliffs |= (v.oval(9, 90, 2.3, 2.4) > 0) | (v.oval(0, 89, 2.1, 2.3) > 0)
    v.put(BUSH, (0.5, 87.5), (0.5, 94.5))
    v.put(PALMS, (1, 95), (0, 77), (9, 76))
    v.put(SKERRY, (2.5, 92.5))
    v.put(ROCK, (6.5, 86.5))
    v.put(BUOY, (3.5, 85.5), (5.5, 85.5))
    v.put(works.sea_gate(), (4.5, 82.5))
    v.target("turret", (8, 90), pad=PIT)
    v.target("radar", (1, 89))
    v.target("fuel", (8.1, 88.85), (8.2, 91.15))
    v.target("flak", (2.625, 81.45), (6.375, 81.45))
    v.target("turret", (0.9, 81.5), (8.1, 81.5))
    v.patrol("boat", (4.5, 84.5), (4.5, 87), (3.8, 93))
    v.quay |= v.box(0, 70, 2, 75) | v.box(7, 66, 9, 71)
    v.target("silo", (1, 74), (1, 72), (8, 70), (8, 68), pad=PAD)
    v.target("radar", (1.2, 70.4), (7.8, 66.4))
    v.patrol("boat", (4.5, 72), (4.5, 78))
    v.target("fuel", (2, 72), (2, 73), (2, 74), (7.1, 68), (7.1, 69), (7.1, 70))
    _shoal(v, 0.4, 65.5, 1.4, 1.8, 0.6)


def _lagoon(v: Coast) -> None:
    """Rows 60 to 2: calm water between launch pads, and the boss's dock."""
    v.ground[(v.line((4.5, 17), (4.5, 62)) < 1.6) | (v.oval(4.5, 18, 3.6, 5) > 0)] = DEEP
    v.mark(works.guideway(40), (4.5, 41))
    v.mark(works.sunken_dock(), (4.5, 18))
    for x, y, rx, ry, lean, trees in ((-0.3, 57, 1.9, 3.4, 0.3, GROVE), (9.2, 43, 1.5, 2, -0.4, PALMS),
                                      (-0.4, 34, 1.7, 4.4, -0.2, PALMS), (9.4, 27, 1.8, 2.6, 0.4, GROVE)):
        v.land(v.oval(x, y, rx, ry, lean))
        v.put(trees, (round(x), y))
    v.put(PALM, (1, 55), (0, 32), (0, 36))
    v.put(ROCK, (8.5, 59.5), (0.5, 26.5))
    v.quay |= v.box(7, 51, 9, 54) | v.box(0, 43, 2, 46) | v.box(7, 33, 9, 36)
    v.quay |= v.box(0, 13, 0, 23) | v.box(9, 13, 9, 23)
    v.quay |= (v.box(0, 13, 9, 14) | v.box(0, 22, 9, 23)) & (abs(v.x - 4.5) > 3)
    v.put(works.rocket(), (9, 51.5), (2, 43.5))
    v.mark(props.helipad(), (8, 34))
    v.put(BOXES, (7.5, 35.5), (0.5, 45.5))
    v.put(CRATES, (8.5, 35.5), (7.5, 53.5))
    v.put(works.beacon(), *((x, y) for x in (0.5, 8.5) for y in (13.5, 22.5)), (1.5, 45.5), (8.5, 53.5))
    _shoal(v, 1, 7, 1.6, 1.7, 0.6)
    _shoal(v, 8, 5.5, 1.4, 1.4, -0.5)
    v.put(STACK, (6, 9))
    v.mark(props.whales(), (7, 57.5))


def build() -> Coast:
    """Lay out the whole level."""
    level = Coast(ROWS)
    for stretch in (_coasts, _reefs, _village, _gorge, _temple, _farms, _airfield, _harbour, _gate, _lagoon):
        stretch(level)
    depth.sink(level)
    level.finish()
    depth.layer(level)
    return level
