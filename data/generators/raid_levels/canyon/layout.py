"""The ground of RUST CANYON, one stretch at a time, from south to north."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from raid_levels import plants, props, works
from raid_levels.canyon import depth, floors, industry, landforms, railway, town, wilds
from raid_levels.canyon.desert import Desert
from raid_levels.canyon.railway import EAST, SOUTH, WEST, Track
from raid_levels.level import COLUMNS
from raid_levels.roads import Point

ROWS = 345

# Scenery that the whole level shares. Even-sized pieces stand on corners, odd-sized ones between them.
MESA, BUTTE, SPIRE = landforms.butte(6, 6, 3), landforms.butte(4, 4, 12), landforms.butte(3, 3, 25)
CRAG, STONES, PEBBLES = wilds.boulders(13, 2), wilds.boulders(6, 1), wilds.boulders(4, 5)
CACTUS, YOUNG_CACTUS, SKULL = wilds.saguaro(0), wilds.saguaro(3), wilds.steer_skull()
SAGE, THIN_SAGE, PALM, GROVE = wilds.sagebrush(1), wilds.sagebrush(4), plants.palms(1, 0), plants.palms(3, 2)
PIT, FOOTING, CRATER, CRATES = industry.gun_pit(), industry.footing(), props.crater(), works.crates()
SHACK, TIN_SHACK, WAGON = town.shack("rock", 2), town.shack("slab", 5), town.wagon()
CART, HULK, PORTAL = railway.ore_cart(), industry.hulk(-35), railway.portal()
WINDMILL, RUIN, TENT = town.windmill(), town.ruin(), town.tent()
DUNES, MUD, HEAP = floors.dunes(), floors.mud(), landforms.spoil_heap()
RANGE = landforms.mesa_range(0)


def _towers(v: Desert, *points: Point) -> None:
    v.target("tower", *points, pad=FOOTING)


def _dune_sea(v: Desert) -> None:
    """Rows 338 to 302: dunes, islands of rock, and the skeleton."""
    v.floor(DUNES, 262, ROWS)
    v.erode(v.area((-2, 350), (-2, 305), (2, 303), (5, 300.5), (8, 302), (11, 304), (11, 350)))
    for island in ((0.6, 333, 2.4, 2.3, 0.4), (8.2, 327, 2.8, 3.6, -0.3), (1.4, 321, 2.6, 1.8, 0.6),
                   (9, 311, 1.8, 2.6, 0.2), (-0.2, 308, 1.7, 2.4, 0)):
        v.hardpan |= v.oval(*island) > 0
    v.rock(BUTTE, (9, 326))
    v.rock(SPIRE, (0.5, 332.5))
    v.put(wilds.skeleton(), (4.5, 312.5))
    v.put(HULK, (6, 334))
    v.put(SKULL, (3.5, 328.5))
    v.put(STONES, (4.5, 324.5), (7.5, 319.5))
    v.target("turret", (7, 329), (2, 321), (8, 311), pad=PIT)
    v.target("fuel", (0.8, 320.9), (6.4, 327.9))
    v.patrol("tank", (-0.5, 325), (3, 326), (5, 331), count=2, gap=80)
    v.patrol("tank", (9.5, 315), (7.4, 318), (6.6, 323), count=2, gap=80)
    v.target("turret", (1, 307), pad=PIT)


def _oasis(v: Desert) -> None:
    """Rows 302 to 286: a pool among palms, and a camp."""
    v.erode(v.oval(4.4, 297, 4.6, 8, 0.3))
    v.mark(wilds.oasis(), (4, 295))
    v.put(GROVE, (2, 294), (5, 292), (6, 296))
    v.put(PALM, (3, 292), (2, 297), (5, 298), (6, 293), (1, 291))
    v.put(TENT, (8, 297), (7, 290), (1, 299))
    v.put(WAGON, (8.5, 291.5))
    v.put(CRATES, (7.5, 298.5), (5.5, 289.5))
    v.patrol("boat", (4.3, 294.2), (3.7, 296))
    v.target("depot", (8, 294.4))
    v.target("fuel", (8.3, 293.2), (7.5, 293.2), (3, 289.6))
    v.target("turret", (2, 289), (7, 300), pad=PIT)


def _monuments(v: Desert) -> None:
    """Rows 286 to 258: buttes on drifted sand, and the first towers."""
    v.erode(2.3 + 0.6 * np.sin(v.y * 0.9) - v.line((10, 285), (5, 281), (3, 275), (6, 269), (-1, 266)))
    v.rock(RANGE, (-0.5, 284))
    v.rock(BUTTE, (1, 263))
    v.rock(MESA, (9, 275))
    v.rock(SPIRE, (7.5, 263.5), (0.5, 272.5))
    v.put(CRAG, (8, 286))
    _towers(v, (5, 283), (2, 277), (6, 272), (3, 268), (7, 268))
    v.target("radar", (8.2, 274))
    v.target("turret", (1, 283), (5, 263))
    v.patrol("tank", (4, 274), (4.4, 279), (9.5, 283), count=3, gap=70)


def _gorge(v: Desert) -> None:
    """Rows 260 to 218: a chasm between walls, two trestles, and the first trains."""
    v.floor(MUD, 214, 262)
    v.erode(1.9 - v.line((-2, 260), (3, 258), (4.6, 254), (4.4, 240), (5, 234), (3.8, 228), (4, 222),
                         (8, 219), (12, 218)))
    v.rock(landforms.mesa_range(3), (-0.5, 239))
    v.rock(landforms.mesa_range(3), (9.5, 242))
    v.rock(BUTTE, (7, 224))
    v.rock(SPIRE, (2.5, 251.5))
    v.put(town.steamer(), (1.5, 222))
    v.put(town.pueblo(), (7.5, 260))
    v.put(STONES, (5.5, 252.5), (6.5, 220.5))
    v.put(SKULL, (4.5, 226.5))
    v.railway(Track(-1, 247.5, EAST).run(11), 4)
    v.railway(Track(10, 230.5, WEST).run(11), 5)
    v.target("turret", (8.3, 252), (0.8, 237), (8.3, 233), (0.7, 227))
    v.target("fuel", (8.2, 240), (8.2, 240.8), (0.7, 250))
    v.target("depot", (8.2, 241.8))
    v.patrol("tank", (4.6, 250.5), (4.6, 254), (3, 258), count=2, gap=80)
    v.patrol("launcher", (6, 220.4), (4.2, 222), (4, 227))


def _ghost_town(v: Desert) -> None:
    """Rows 216 to 192: two streets of empty shops, a chapel and its graves."""
    v.road(town.street, ((4.5, 214.5), (4.5, 196.5)),
           ((-1, 212.5), (10, 212.5)), ((-1, 206.5), (10, 206.5)))
    v.put(town.shop("SALOON", "mesa", "slab", 1), (3, 211))
    v.put(town.shop("BANK", "dune", "rock", 4), (6, 211))
    v.put(town.shop("HOTEL", "slab", "rock", 7), (8, 211))
    v.put(town.shop("TOOLS", "olive", "mesa", 2), (1, 205))
    v.put(town.shop("BATHS", "steel", "slab", 3), (3, 205))
    v.put(town.shop("STABLE", "rock", "mesa", 6), (8, 205))
    v.put(RUIN, (1, 211), (6, 205))
    v.rock(MESA, (0, 193))
    v.put(town.chapel(), (4.5, 195.5))
    v.put(town.graves(), (6.5, 195.5), (7.5, 195.5), (6.5, 196.5), (7.5, 194.5))
    v.put(WINDMILL, (1, 201), (7, 201))
    v.put(SHACK, (5.5, 208.5), (2.5, 201.5), (0.5, 208.5), (5.5, 199.5))
    v.put(TIN_SHACK, (3.5, 202.5), (8.5, 208.5), (3.5, 199.5), (5.5, 202.5))
    v.put(WAGON, (3.5, 207.5))
    v.put(CRATES, (6.5, 208.5), (1.5, 202.5))
    v.target("turret", (2, 209), (8, 199), (2, 197), pad=PIT)
    v.target("fuel", (7.5, 208.6), (1, 198), (1, 198.8))
    v.patrol("launcher", (8.5, 212.5), (1, 212.5))
    v.patrol("launcher", (0.5, 206.5), (8, 206.5))
    v.patrol("tank", (4.5, 198), (4.5, 212), count=3, gap=80)


def _main_line(v: Desert) -> None:
    """Rows 192 to 156: a train that keeps pace with the ship, a mill, and a tunnel."""
    v.floor(DUNES, 156, 194)
    v.erode(v.oval(9, 183, 3.6, 7, 0.1))
    v.erode(v.oval(0, 171, 2.4, 4, -0.2))
    v.railway(Track(-2, 190.5, EAST).run(4).left().run(15).right().run(3), 7)
    v.rock(RANGE, (1.5, 158))
    v.railway(Track(1.5, 161, SOUTH).run(2).left().run(6), 5)
    v.put(PORTAL, (1.5, 160.5))
    v.put(railway.stamp_mill(), (2.5, 182))
    v.rock(BUTTE, (9, 179), (0, 178))
    v.put(CART, (3.5, 185.5), (3.5, 164.5), (5.5, 174.5))
    v.put(TIN_SHACK, (0.5, 184.5), (5.5, 163.5))
    v.put(CRATES, (1.5, 185.5), (6.5, 163.5))
    _towers(v, (7, 186), (3, 176), (7, 174), (2, 169))
    v.target("fuel", (3.5, 179), (3.5, 178.2), (7.4, 161), (8.2, 161))
    v.target("depot", (7.8, 162.2))
    v.target("turret", (1, 187), (7, 168), pad=PIT)
    v.target("radar", (1.4, 157))


def _mine(v: Desert) -> None:
    """Rows 156 to 136: the open pit and its excavator."""
    v.rock(landforms.pit(), (4.5, 147.5))
    v.put(railway.excavator(), (7.5, 151))
    v.put(railway.conveyor(9), (4.5, 140.5))
    v.put(CART, (7.5, 141.5))
    v.put(HULK, (1, 143))
    v.put(HEAP, (0, 147), (9, 145), (1, 152), (4, 162))
    v.target("flak", (8, 143), pad=PIT)
    v.target("turret", (2.2, 147.2), (6.4, 146.6))
    v.patrol("launcher", (2, 142), (6.5, 142))
    _towers(v, (2, 138), (7, 138))


def _oil_field(v: Desert) -> None:
    """Rows 136 to 110: pumps, pipelines and pools of crude."""
    v.floor(MUD, 108, 138)
    v.rock(MESA, (10, 136))
    v.erode(v.oval(1, 130, 3.4, 4.2, 0.3))
    v.erode(v.oval(8, 117, 3.6, 4, -0.4))
    v.mark(industry.oil_pool(96, 3), (1.5, 130.5), (7.5, 116.5), (5.5, 124.5))
    v.mark(industry.oil_pool(32, 6), (6.5, 134.5), (2.5, 121.5), (3.5, 132.5), (5.5, 118.5), (1.5, 113.5))
    v.put(industry.pipeline(20, 0), (4.5, 123))
    v.put(industry.pipeline(5, 90), (7, 127.5), (2, 119.5))
    v.put(industry.valve_house(), (4.5, 133.5), (4.5, 127.5), (4.5, 119.5), (4.5, 112.5))
    v.put(industry.pumpjack(4), (6, 133), (3, 126), (1, 116), (8, 120))
    v.put(industry.pumpjack(-3), (8, 131), (1, 134), (3, 114), (1, 124))
    v.put(industry.burst_tank(), (7.5, 123.5))
    v.target("fuel", *((x, y) for x in (5.8, 6.6, 7.4) for y in (128.6, 129.4)))
    v.target("fuel", *((x, y) for x in (0.8, 1.6, 2.4) for y in (120.6, 121.4)))
    v.target("fuel", (3.3, 117.4), (3.3, 116.6), (5.6, 113), (6.4, 113))
    v.target("turret", (3, 129), (6, 121), (2, 118), (8, 113), pad=PIT)
    v.patrol("launcher", (9, 126.2), (5.4, 126.2))
    _towers(v, (3, 123), (6, 115))
    v.railway(Track(10, 110.5, WEST).run(11), 6)


def _solar_farm(v: Desert) -> None:
    """Rows 108 to 86: banks of panels, and a ring of mirrors round a tower."""
    glass, rng = [industry.panels(seed) for seed in (1, 1, 2, 3)], np.random.default_rng(1)
    for left, top, cols, rows in ((0, 105, 4, 3), (5, 104, 4, 4), (0, 101, 3, 3), (6, 101, 3, 2),
                                  (0, 89, 3, 3), (5, 87, 4, 3)):
        for row, col in np.ndindex(rows, cols):
            v.mark(glass[rng.integers(len(glass))], (left + col + 0.5, top + row + 0.5))
    v.road(town.street, ((4.5, 110.1), (4.5, 99.5)),
           ((4.5, 93.5), (4.5, 87.5), (3.5, 86.5), (-1, 86.5)))
    v.put(industry.heliostats(), (4.5, 96.5))
    v.target("tower", (4.5, 96.5))
    _towers(v, (1, 99), (8, 99), (1, 93), (8, 93))
    v.target("radar", (7, 91.2), (3.5, 102.4))
    v.target("flak", (3, 88), pad=PIT)
    v.patrol("tank", (4.5, 100.5), (4.5, 109), count=3, gap=70)
    v.patrol("launcher", (4.5, 88), (4.5, 93))


def _junction(v: Desert) -> None:
    """Rows 86 to 60: two trains pass each other among towers."""
    v.railway(Track(10, 84.5, WEST).run(5).right().run(11).left().run(1), 7)
    v.railway(Track(10, 72.5, WEST).run(1).left().run(4).left().run(1), 5)
    v.floor(DUNES, 66, 86)
    v.erode(v.oval(2, 77, 4.4, 5, 0.3))
    v.rock(RANGE, (-0.5, 63), (9.5, 62))
    v.put(TIN_SHACK, (0.5, 83.5))
    v.put(CRATES, (1.5, 84.5))
    v.put(CART, (6.5, 83.5))
    _towers(v, (5, 81), (1, 76), (8, 76), (5, 73))
    v.target("silo", (1, 72), (8.2, 78.8), (1, 80))
    v.target("fuel", (4.5, 76), (4.5, 76.8), (4.5, 77.6))
    v.target("flak", (4.5, 64.4))
    v.target("turret", (1, 62.6), (8, 62))


def _salt_pan(v: Desert) -> None:
    """Rows 60 to 2: a highway over the salt, between the crawler's tracks, to its turntable."""
    v.floor(floors.salt(), 0, 64)
    v.erode(v.area((-2, 57), (2, 59.5), (5, 61.4), (8, 58), (11, 56), (11, 9), (7, 7), (4, 8), (1, 5),
                   (-2, 7)))
    for island in ((-0.5, 48, 1.8, 3, 0.2), (9.4, 39, 1.9, 3.4, -0.2), (-0.4, 29, 1.7, 2.4, 0)):
        v.hardpan |= v.oval(*island) > 0
    v.pave(industry.highway(), *((4.5, y) for y in range(21, 64, 2)))
    v.pave(industry.tread_marks(), *((x, y + 0.5) for x in (2.5, 6.5) for y in range(19, 62)))
    v.put(industry.berth(), (4.5, 18))
    v.mark(industry.brine_pool(), (8.5, 47.5), (0.5, 39.5), (8.5, 25.5), (0.5, 11.5))
    v.mark(industry.hulk(110), (8, 32), (1, 22))
    v.mark(HULK, (8, 53), (1, 34))
    v.put(CRATER, (7.5, 43.5), (3.5, 33.5), (5.5, 49.5), (8.5, 14.5))
    v.put(SKULL, (0.5, 15.5), (1.5, 54.5))
    v.put(PEBBLES, (0.5, 47.5), (8.5, 38.5), (0.5, 28.5), (8.5, 21.5))
    v.rock(BUTTE, (7, 4))
    v.mark(wilds.thunderbird(), (3, 4))


def _meadows(v: Desert) -> None:
    """Green on the hardpan: thick round the oasis and the town, and none near the oil or the salt."""
    rain = np.interp(v.y, (60, 66, 108, 114, 138, 160, 290, 338), (-3, 0.3, 0.3, -3, -1, 0.3, 0.6, 0))
    v.bloom |= noise(ROWS + 1, COLUMNS + 1, 7, 1.2) + rain > 0.2


def build() -> Desert:
    """Lay out the whole level."""
    level = Desert(ROWS)
    for stretch in (_dune_sea, _oasis, _monuments, _gorge, _ghost_town, _main_line, _mine, _oil_field,
                    _solar_farm, _junction, _salt_pan):
        stretch(level)
    _meadows(level)
    depth.sink(level)
    level.scatter((CACTUS, YOUNG_CACTUS, SAGE, THIN_SAGE, SAGE, PEBBLES, STONES), 156, 337, 0.45)
    level.scatter((YOUNG_CACTUS, SAGE, THIN_SAGE, PEBBLES, STONES), 2, 156, 0.3)
    level.finish()
    depth.layer(level)
    return level
