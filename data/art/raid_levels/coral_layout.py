"""The ground of CORAL STRAIT, one stretch at a time, from south to north."""

from __future__ import annotations

import numpy as np

from raid_levels import buildings, plants, props, roads, vessels, works
from raid_levels.finishes import awash
from raid_levels.level import Level
from raid_levels.materials import DEEP, GRASS, SAND, SEA, SHALLOWS

ROWS = 310
RIVER = ((6.4, 248), (5.6, 243), (3.4, 239), (3.2, 236), (4.5, 233), (4.5, 230.5), (6.8, 226), (7.8, 221),
         (7.6, 215), (6, 211), (3.2, 207.5), (2.8, 204.5), (4.5, 201), (4.5, 193), (5.5, 189), (5.5, 184),
         (3.5, 180), (3.5, 176), (1.5, 173), (-3, 171))

# Scenery that the whole level shares. Two-tile pieces stand on corners, one-tile pieces between them.
PALM, PALMS, GROVE = plants.palms(1, 0), plants.palms(2, 1), plants.palms(3, 2)
TREE, PALE_TREE = plants.tree(11, "leaf", -0.2), plants.tree(10, "grass", 0.8)
GIANT, PALE_GIANT = plants.tree(19, "leaf", -0.1), plants.tree(16, "olive", -0.4)
BUSH, SCRUB = plants.bushes(1), plants.bushes(4)
STONES, SKERRY, STACK = props.rocks(5, 1), awash(props.rocks(6, 3)), awash(props.rocks(13, 5))
PIT, PAD, CRATER = props.sandbags(), props.hardstand(25, 25), props.crater()
HUT, SMALL_HUT = buildings.hut(11, 8), buildings.hut(8, 8)
BUOY, CRATES, BOXES, MORE_BOXES = vessels.buoy(), works.crates(), works.containers(1), works.containers(2)


def _coasts(v: Level) -> None:
    """The main island, and the river that cuts it in two."""
    v.land(v.area((-9, 272), (-1, 268), (2, 265), (2.8, 262), (5, 259), (5.2, 256), (3.6, 253), (3.6, 250.5),
                  (5, 247), (4, 243), (6, 243), (7.4, 247), (10, 250), (18, 250), (18, 130), (9, 130),
                  (6, 133.5), (3.6, 132), (2.5, 128), (2, 100), (2.4, 96), (1, 93), (1.6, 88), (0.4, 84),
                  (1.6, 79), (1, 74), (-9, 70)), 1.1)
    v.water(1.3 - v.line(*RIVER), 2)


def _shoal(v: Level, x: float, y: float, rx: float, ry: float, lean: float) -> None:
    """A reef in its ring of shallows."""
    v.land(v.oval(x, y, rx + 1, ry + 1, lean), top=SHALLOWS)
    v.reef |= v.oval(x, y, rx, ry, lean) > 0


def _reefs(v: Level) -> None:
    """Rows 304 to 270: open sea, an atoll and a wreck."""
    _shoal(v, 0.8, 300, 1.7, 1.7, 0.5)
    _shoal(v, 8.2, 297, 1.5, 2.2, -0.4)
    v.mark(props.whales(), (4, 297.5))
    v.put(STACK, (8, 301))
    v.put(SKERRY, (6.5, 302.5), (1.5, 295.5))

    v.land(v.oval(4.3, 288, 3.8, 4.6, 0.3), 1.1, SAND)
    v.water(v.oval(4.5, 288, 2.2, 2.7, 0.3), 1.1, SHALLOWS)
    v.water(0.7 - v.line((4.5, 288), (7, 292)), bed=SHALLOWS)
    v.land(np.maximum(v.oval(1.6, 289.5, 1.3, 2.4, 0.1), v.oval(5.6, 284.4, 2, 1.2)), 1.4)
    v.mark(vessels.lost_plane(), (4, 288))
    v.put(GROVE, (5, 284))
    v.put(PALMS, (1, 289))
    v.put(PALM, (2, 287), (8, 287))
    v.put(STONES, (4.5, 291.5))
    v.target("turret", (3, 291), (7, 285), pad=PIT)

    v.land(v.oval(5.6, 276.4, 3.6, 3.2, 0.6), top=SHALLOWS)
    _shoal(v, 8.2, 276.5, 1.2, 2.6, 0.5)
    _shoal(v, 0, 279, 1.2, 1.6, 0)
    v.put(vessels.wreck(), (5.5, 275.5))
    v.put(STACK, (8, 273))
    v.put(SKERRY, (5.5, 272.5), (7.5, 280.5))
    v.patrol("boat", (2.2, 277), (2.4, 280), (1, 283), (-1.5, 285))
    v.patrol("boat", (3, 269.5), (1.6, 273), (1.4, 277))


def _village(v: Level) -> None:
    """Rows 270 to 242: a lighthouse, beaches and a fishing village."""
    v.land(v.oval(8.2, 266.4, 2.1, 2.6))
    v.cliffs |= v.oval(8.3, 265.6, 1.8, 1.7) > 0
    v.put(buildings.lighthouse(), (8, 264.5))
    v.put(BUSH, (8.5, 266.5))
    v.put(SKERRY, (5.5, 267.5), (8.5, 261.5))
    v.jungle |= v.area((-3, 264), (0.6, 262), (0.4, 250), (1.6, 246), (2.5, 241), (-3, 241)) > 0
    v.road(roads.dirt, ((1.5, 260.5), (2.5, 259.5), (2.5, 255.5), (1.5, 254.5), (1.5, 249.5), (2.5, 248.5)))
    v.put(buildings.jetty(3), (6.5, 257.5), (4.5, 251.5))
    v.put(buildings.longhouse(), (3, 254))
    v.put(HUT, (3.5, 258.5), (1.5, 256.5), (2.5, 250.5), (6.5, 256.5), (3.5, 247.5))
    v.put(SMALL_HUT, (3.5, 256.5), (1.5, 258.5), (2.5, 252.5), (4.5, 250.5))
    v.put(buildings.nets(), (4.5, 256.5), (2.5, 261.5))
    v.put(vessels.canoe(70), (6.5, 258.5), (4.5, 252.5), (3.5, 262.5))
    v.put(vessels.canoe(-25), (8.5, 256.5), (5.5, 249.5), (5.5, 254.5))
    v.put(PALMS, (1, 265), (3, 249), (8, 247))
    v.put(GROVE, (1, 253), (3, 243))
    v.put(PALM, (4, 260), (4, 256))
    v.target("turret", (1, 263), (3, 245), (8, 244), pad=PIT)
    v.patrol("tank", (1.5, 250), (1.5, 254.5), (2.5, 255.5), (2.5, 259))
    v.patrol("boat", (7, 249), (7.4, 252), (10.5, 255))
    v.patrol("boat", (10, 258.5), (7, 260.5), (5, 263), (4, 268))


def _gorge(v: Level) -> None:
    """Rows 242 to 190: a river between cliffs, a temple, and the falls."""
    bank = v.line(*RIVER)
    court = v.oval(3, 218, 4, 6.4) > 0
    v.cliffs |= (v.box(0, 225, 9, 240) | v.box(0, 199, 9, 210)) & (bank > 1.9)
    v.cliffs |= v.box(0, 193, 9, 196) & (bank > 1.4)
    v.jungle |= v.box(0, 191, 9, 241) & (bank > 2.8) & ~court | v.box(0, 191, 9, 194) & (bank > 1.4)
    v.put(buildings.rope_bridge(), (4.5, 232))
    v.put(props.waterfall(), (4.5, 196.5))
    v.put(GIANT, (8, 237), (1, 228), (8, 204), (1, 192), (0, 212))
    v.put(PALE_GIANT, (3, 226), (9, 233), (2, 211), (8, 193), (0, 199))
    v.put(PALMS, (7, 239), (1, 232), (7, 202), (5, 213))
    v.put(GROVE, (0, 223), (8, 208))
    v.put(SKERRY, (2.5, 237.5), (5.5, 229.5), (7.5, 213.5), (3.5, 199.5), (4.5, 193.5))
    v.target("turret", (6, 236), (2, 230), (6, 205), (2, 208 + 2), pad=PIT)
    v.patrol("boat", (5.4, 228.6), (4.5, 230.5), (4.5, 233), (3.4, 236), (3.6, 239))
    v.patrol("boat", (7.6, 215), (7.8, 221), (6.8, 226))
    v.patrol("boat", (4.5, 200), (2.9, 204.5), (3.3, 207.5), (6, 211))

    v.mark(props.flagstones(), (3, 220), (3, 222), (1, 220), (5, 220), (5, 218), (1, 218))
    v.put(buildings.temple(), (3, 216.5))
    v.put(buildings.column(15), (2.5, 219.5), (3.5, 221.5), (2.5, 222.5), (5.5, 216.5))
    v.put(buildings.column(7), (3.5, 219.5), (2.5, 221.5), (4.5, 222.5), (0.5, 217.5))
    v.put(BUSH, (5.5, 222.5), (0.5, 215.5), (1.5, 222.5))
    v.target("turret", (1.2, 220.3), (4.9, 220.3))


def _farms(v: Level) -> None:
    """Rows 190 to 169: two bridges among rice fields."""
    v.road(roads.tarmac, ((-1, 186.5), (8.5, 186.5), (10.5, 184.5)),
           ((-1, 177.5), (10, 177.5)), ((7.5, 177.5), (7.5, 172.5), (6.5, 171.5), (6.5, 166.5)))
    v.put(works.bridge(), (5.5, 186.5), (3.5, 177.5))
    v.mark(props.paddies(), (1.5, 183.5), (7.5, 180.5), (1.5, 189.5 - 1), (4.5, 170.5))
    v.mark(props.crops(), (9, 183), (6, 175), (9, 175), (8, 189))
    v.put(buildings.house("clay", -0.7), (1, 180), (6, 173))
    v.put(HUT, (3.5, 184.5), (8.5, 173.5))
    v.put(TREE, (0.5, 178.5), (7.5, 184.5), (8.5, 178.5), (0.5, 175.5), (8.5, 171.5))
    v.put(PALE_TREE, (3.5, 188.5), (5.5, 178.5), (0.5, 176.5), (2.5, 170.5))
    v.put(PALMS, (4, 173), (1, 169))
    v.put(vessels.canoe(-25), (5.5, 182.5))
    v.patrol("tank", (1.5, 186.5), (8.5, 186.5), (10.5, 184.5))
    v.patrol("tank", (0, 186.5), (7.5, 186.5))
    v.patrol("tank", (7, 177.5), (-1, 177.5))
    v.patrol("tank", (8.5, 177.5), (1.5, 177.5))
    v.patrol("tank", (6.5, 169), (6.5, 171.5), (7.5, 172.5), (7.5, 176))
    v.target("turret", (8, 170), pad=PIT)


def _airfield(v: Level) -> None:
    """Rows 169 to 134: a runway, hangars and a tower."""
    v.mark(roads.runway(28), (3.5, 153))
    v.apron |= v.box(6, 157, 9, 166) | v.box(7, 152, 9, 157) | v.box(6, 141, 9, 151)
    v.road(roads.tarmac, ((4.9, 164.5), (5.6, 164.5)), ((4.9, 142.5), (5.6, 142.5)))
    v.mark(props.parking(), (7, 159), (7, 146))
    v.mark(props.helipad(), (7, 143))
    v.mark(CRATER, (2.5, 156.5), (4.5, 149.5), (1.5, 155.5), (5.5, 154.5))
    v.put(buildings.control_tower(), (7.5, 155.5))
    v.put(buildings.house("olive", -0.4), (1, 164), (1, 151), (1, 143))
    v.put(CRATES, (8.5, 159.5), (8.5, 143.5), (8.5, 166.5), (0.5, 152.5))
    v.put(BOXES, (8.5, 145.5), (8.5, 158.5))
    v.jungle |= v.box(0, 135, 9, 168) & (v.line((-1, 167), (-1.4, 160), (-0.4, 157), (-1.4, 152), (-1.4, 142),
                                                (0, 137), (-1, 134)) < 1.1)
    v.put(TREE, (1.5, 166.5), (0.5, 149.5), (5.5, 138.5))
    v.put(BUSH, (1.5, 158.5), (5.5, 152.5), (0.5, 144.5), (2.5, 168.5), (1.5, 140.5))
    v.put(SCRUB, (0.5, 162.5), (1.5, 153.5), (5.5, 167.5), (1.5, 148.5), (4.5, 137.5))
    v.put(GROVE, (8, 138), (7, 135))
    v.target("hangar", (8, 164), (8, 162), (8, 148), (8, 150), pad=PAD)
    v.target("fuel", (6.3, 161.4), (6.3, 162.4), (6.3, 148.6), (6.3, 149.6))
    v.target("radar", (8, 153), pad=PAD)
    v.target("turret", (1, 160), (1, 146), (6, 140), pad=PIT)
    v.patrol("tank", (3, 156), (3, 163))
    v.patrol("tank", (4, 155), (4, 162))
    v.patrol("tank", (6.5, 142.5), (3.5, 142.5), (3.5, 148))


def _harbour(v: Level) -> None:
    """Rows 134 to 94: a fuel farm, a ship under the cranes, and a submarine pier."""
    v.quay |= v.area((-1, 131.4), (3.4, 131.4), (5.4, 129.4), (5.4, 123.6), (3.4, 121.6), (3.4, 108.4),
                     (7.4, 108.4), (7.4, 105.6), (3.4, 105.6), (3.4, 102.4), (4.4, 101.4), (4.4, 98.6),
                     (2.4, 96.6), (-1, 96.6)) > 0
    v.ground[v.box(0, 97, 5, 129)] = SEA
    v.ground[v.box(0, 97, 1, 129)] = GRASS
    v.road(roads.tarmac, ((3.5, 139), (3.5, 136.5), (1.5, 134.5), (1.5, 131.5)))
    v.mark(works.bund(), (3.5, 128.5), (3.5, 125.5), (1.5, 99.5))
    for x, y in ((3.5, 128.5), (3.5, 125.5), (1.5, 99.5)):
        v.target("fuel", *((x + dx, y + dy) for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)))
    v.put(works.pipes(8), (0.5, 127))
    v.put(vessels.freighter(), (5, 116))
    v.put(works.crane(), (3.5, 114.5), (3.5, 117.5))
    v.put(buildings.warehouse(), (1.5, 110.5), (0.5, 103.5))
    v.put(BOXES, (0.5, 113.5), (0.5, 115.5), (0.5, 118.5), (2.5, 120.5), (4.5, 106.5))
    v.put(MORE_BOXES, (0.5, 114.5), (0.5, 117.5), (0.5, 119.5), (2.5, 112.5), (2.5, 104.5))
    v.put(CRATES, (0.5, 116.5), (2.5, 122.5), (5.5, 106.5), (2.5, 102.5), (3.5, 98.5))
    v.put(vessels.submarine(), (6.5, 104.5))
    v.put(BUOY, (8.5, 124.5), (6.5, 121.5), (8.5, 111.5), (6.5, 97.5))
    v.put(PALMS, (5, 134), (8, 132))
    v.target("depot", (1, 121), (2, 107), pad=PAD)
    v.target("turret", (6.7, 107.2), (3.6, 100.2), (3.6, 123.2))
    v.patrol("tank", (1.5, 123), (1.5, 131))
    v.patrol("tank", (1.5, 131.5), (1.5, 134.5), (3.5, 136.5), (3.5, 139))
    v.patrol("boat", (7.6, 120), (7.4, 126), (10.5, 129))
    v.patrol("boat", (7, 111), (7, 119))
    v.patrol("boat", (5.5, 96), (7, 100), (10.5, 102))


def _gate(v: Level) -> None:
    """Rows 94 to 60: headlands, the sea gate, and the silos behind it."""
    v.land(v.area((14, 97), (9, 95), (7, 91.5), (7.6, 88), (9.5, 85), (8, 79), (8.4, 74), (14, 70)), 1.4)
    v.cliffs |= (v.oval(9.2, 90.5, 2.2, 2.4) > 0) | (v.oval(-0.4, 89, 1.8, 2.2) > 0)
    v.put(BUSH, (0.5, 88.5), (8.5, 91.5), (0.5, 95.5))
    v.put(PALMS, (1, 95), (0, 77), (9, 76))
    v.put(SKERRY, (2.5, 91.5), (6.5, 87.5))
    v.put(BUOY, (3.5, 86.5), (5.5, 86.5))
    v.put(works.sea_gate(), (4.5, 82.5))
    v.target("turret", (8, 90), pad=PIT)
    v.target("flak", (2.625, 81.45), (6.375, 81.45))
    v.target("turret", (0.9, 81.5), (8.1, 81.5))
    v.patrol("boat", (4.5, 84), (4.5, 93))
    v.quay |= v.box(0, 70, 2, 75) | v.box(7, 66, 9, 71)
    v.target("silo", (1, 74), (1, 72), (8, 70), (8, 68), pad=PAD)
    v.target("radar", (1.2, 70.3), (7.8, 66.3))
    v.patrol("boat", (4.5, 71), (4.5, 78))


def _lagoon(v: Level) -> None:
    """Rows 60 to 2: calm water between launch pads, and the boss's dock."""
    v.ground[v.box(3, 10, 6, 64)] = DEEP
    v.mark(works.guideway(40), (4.5, 41))
    v.mark(works.sunken_dock(), (4.5, 18.1))
    for x, y in ((0, 57), (9, 44), (0, 36), (9, 26), (0, 7), (9, 6)):
        v.land(v.oval(x + (x - 4.5) * 0.1, y, 1.7, 3), 1.1)
        v.put(GROVE, (x, y))
        v.put(PALM, (x, y - 2))
    v.quay |= v.box(7, 51, 9, 54) | v.box(0, 43, 2, 46) | v.box(7, 33, 9, 36)
    v.quay |= v.box(0, 14, 0, 22) | v.box(9, 14, 9, 22)
    v.put(works.rocket(), (9, 51.5), (2, 43.5))
    v.mark(props.helipad(), (8, 34))
    v.put(BOXES, (7.5, 35.5), (0.5, 45.5))
    v.put(CRATES, (8.5, 35.5), (7.5, 53.5))
    v.put(BUOY, *((x, y + 0.5) for x in (2.5, 6.5) for y in (24, 30, 39, 48, 60)))


def build() -> Level:
    """Lay out the whole level."""
    level = Level(ROWS)
    for stretch in (_coasts, _reefs, _village, _gorge, _farms, _airfield, _harbour, _gate, _lagoon):
        stretch(level)
    level.finish()
    return level
