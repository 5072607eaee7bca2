"""The ground of MAGMA FORGE, one stretch at a time, from south to north."""

from __future__ import annotations

from raid_levels.forge import assembly, foundry, landforms, ways, wilds
from raid_levels.forge.level import Forge
from raid_levels.forge.materials import ASH, LAVA
from raid_levels.roads import Point

ROWS = 345

# Scenery that the whole level shares. Two-tile pieces stand on corners, one-tile pieces between them.
STONES, RUBBLE, BRIMSTONE = wilds.boulders(1), wilds.boulders(2, count=7), wilds.boulders(3, "olive", 7)
SNAG, STUMP = wilds.snag(1), wilds.snag(4)
CRACK, RIFT, SCORCH = wilds.fissure(1, 64, 64), wilds.fissure(8, 96, 64), wilds.scorch()
COLLAR, GRATE, INGOTS, HEAP = foundry.collar(), foundry.grate(), foundry.ingots(), foundry.ore_heap()
BRIDGE, CRUCIBLE, PIGS = foundry.chain_bridge(), foundry.crucible(), foundry.pig_bed()
GEAR, HOPPER, MAIN = foundry.spare_gear(), foundry.hopper(), foundry.steam_main()
FALLS, FURNACE, GANTRY = landforms.falls(), foundry.furnace(), assembly.gantry()
LANE, CHAIN = foundry.lane(), foundry.slack_chain()


def _train(v: Forge, cars: int, *points: Point) -> None:
    """A railway and the train that runs on it."""
    v.road(ways.railway, points)
    v.patrol("train", *points, count=cars, gap=32)


def _run(x: float, top: int, bottom: int) -> list[Point]:
    """The middle of every row from top to just before bottom."""
    return [(x, row + 0.5) for row in range(top, bottom)]


def _ash_plain(v: Forge) -> None:
    """Rows 338 to 306: a delta, a dead wood and a fallen titan. The first hatches open."""
    v.lava(1.0 - v.line((6.5, 345), (6.5, 337), (5.4, 334), (6, 331), (8, 328), (8.4, 325), (12, 321)))
    v.lava(0.75 - v.line((2, 345), (2, 337), (3, 335), (5.4, 333)))
    v.ground[v.box(0, 338, 9, 345)] = ASH
    v.ground[v.box(2, 338, 2, 345) | v.box(6, 338, 7, 345)] = LAVA
    v.outcrop(v.oval(-0.3, 331.5, 2.2, 2.8, 0.3))
    v.outcrop(v.oval(9.3, 334, 1.6, 2))
    v.outcrop(v.oval(9, 311, 2.4, 3.2, -0.3))
    v.old_flow((-1, 318), (0.6, 316), (0, 313))
    v.old_flow((10, 303), (6.6, 304.5), (5.5, 308), (3, 308))
    v.old_flow((6.4, 324.5), (5, 326), (4.6, 327))
    v.outcrop(v.oval(0, 308, 1.3, 1.4))
    v.put(wilds.fallen_titan(), (4.5, 316))
    v.put(SNAG, (0.5, 326.5), (3.5, 322.5), (5.5, 322.5), (0.5, 319.5), (2.5, 328.5), (7.5, 318.5),
          (1.5, 309.5), (0.5, 321.5))
    v.put(STUMP, (1.5, 325.5), (0.5, 322.5), (4.5, 324.5), (1.5, 319.5), (8.5, 317.5), (0.5, 311.5),
          (6.5, 320.5), (1.5, 327.5), (2.5, 320.5), (0.5, 324.5), (5.5, 319.5))
    v.put(STONES, (4.5, 336.5), (5.5, 326.5), (0.5, 316.5), (5.5, 312.5))
    v.put(RUBBLE, (3.5, 331.5), (8.5, 315.5), (1.5, 318.5), (0.5, 307.5))
    v.mark(CRACK, (4, 329), (4, 311))
    v.target("hatch", (3, 325), (2, 322), (7, 322), (2, 311), (6, 310), pad=COLLAR)
    v.target("turret", (4, 320), (8, 320), pad=COLLAR)


def _causeway(v: Forge) -> None:
    """Rows 306 to 276: the first vents, then a gorge of columns, a chain bridge and the falls."""
    river = v.line((-3, 306), (0.5, 302), (3.4, 298.5), (4.5, 295), (4.5, 291), (5.6, 288), (4.5, 284),
                   (4.5, 279), (3.4, 276.5), (0.5, 274), (-3, 273))
    v.lava(1.1 - river)
    v.lava(v.oval(4.6, 284.4, 2.6, 1.8))
    for x, y, rx, ry, lean in ((0, 297, 2.2, 2.6, 0.4), (9, 297.4, 2.8, 2.6, 0), (0.4, 288.6, 2.9, 2.6, 0.2),
                               (9.6, 289, 2, 2.4, 0), (8.4, 279, 2.4, 2.4, 0), (0, 279.6, 2.2, 2, 0)):
        v.outcrop(v.oval(x, y, rx, ry, lean))
    v.put(FALLS, (4.5, 282))
    v.road(ways.haul_road, ((-1, 293.5), (10, 293.5)))
    v.put(BRIDGE, (4.5, 293.5))
    v.mark(RIFT, (7.5, 307), (4.5, 301))
    v.put(RUBBLE, (8.5, 301.5), (0.5, 285.5))
    v.target("vent", (4, 305), (7, 302), (8, 285), pad=SCORCH)
    v.target("turret", (1, 289), (8, 297), (7, 279), (1, 279), pad=COLLAR)
    v.patrol("tank", (0.5, 293.5), (10, 293.5), count=3, gap=70)


def _sulphur_field(v: Forge) -> None:
    """Rows 276 to 254: acid pools, with vents and hatches between them."""
    for x, y, rx, ry, lean in ((7.4, 271.6, 1.2, 1.6, 0.5), (1.6, 267.4, 1.2, 1.9, -0.5),
                               (6.4, 262.4, 1.9, 1.2, 0.6), (0.6, 259, 1.3, 1.3, 0), (9, 266, 0.5, 0.5, 0)):
        v.spring(v.oval(x, y, rx, ry, lean))
    v.put(BRIMSTONE, (4.5, 273.5), (7.5, 265.5), (3.5, 260.5), (8.5, 259.5), (0.5, 263.5), (3.5, 257.5))
    v.put(STUMP, (2.5, 271.5), (7.5, 258.5))
    v.mark(CRACK, (6, 256))
    v.target("turret", (4, 269), (8, 275), pad=COLLAR)
    v.target("vent", (4, 271), (6, 267), (2, 263), (5, 259), pad=SCORCH)
    v.target("hatch", (6, 275), (1, 271), (4, 265), (8, 257), (2, 256), pad=COLLAR)


def _caldera(v: Forge) -> None:
    """Rows 254 to 238: the crater that the first hive rises over."""
    v.ground[v.oval(4.5, 248, 5.6, 6) > 0] = ASH
    v.put(landforms.caldera(), (4.5, 248))
    v.put(STONES, (0.5, 253.5), (8.5, 242.5), (3.5, 241.5))
    v.old_flow((3, 254), (0, 255))
    v.old_flow((10, 243), (8.4, 240), (9, 237))
    v.old_flow((4, 241.5), (3.4, 239), (5, 237.6))
    v.mark(RIFT, (6.5, 242))
    v.target("vent", (3.7, 247.6), (5.4, 248.6))
    v.target("hatch", (1, 242), (7, 239), pad=COLLAR)


def _mine(v: Forge) -> None:
    """Rows 238 to 200: the ore pit and its railway."""
    v.outcrop(v.oval(-0.4, 238, 2.2, 2.2))
    _train(v, 5, (-1.5, 235.5), (10.5, 235.5))
    v.mark(landforms.ore_pit(), (3, 230))
    v.put(foundry.excavator(), (6.5, 229.5))
    v.road(ways.conveyor, ((8.5, 228.5), (8.5, 223.5)))
    v.put(HOPPER, (8.5, 228.5), (8.5, 223.5))
    v.put(HEAP, (7, 224), (1, 218), (2, 216), (8, 210), (7, 208))
    _train(v, 7, (-3.5, 224.5), (1.5, 224.5), (4.5, 221.5), (4.5, 214.5), (7.5, 211.5), (10.5, 211.5))
    _train(v, 6, (-1.5, 201.5), (1.5, 201.5), (4.5, 204.5), (10.5, 204.5))
    v.lava(v.oval(9.6, 217, 2.2, 2.4, 0.3))
    v.outcrop(v.oval(-0.2, 210, 2.4, 3, 0.2))
    v.road(ways.haul_road, ((-1, 206.5), (10, 206.5)))
    v.old_flow((10, 222), (8, 221))
    v.old_flow((-1, 216), (2, 213), (3, 212))
    v.outcrop(v.oval(9.4, 202, 1.8, 1.4))
    v.put(GEAR, (5, 210))
    v.put(RUBBLE, (6.5, 233.5), (0.5, 226.5), (3.5, 212.5), (6.5, 202.5), (0.5, 204.5))
    v.put(INGOTS, (0.5, 220.5), (5.5, 223.5))
    v.mark(CRACK, (6, 218), (1, 234))
    v.target("tower", (3, 219), (6, 215), (3, 209), pad=COLLAR)
    v.target("hatch", (8, 233), (5, 225), (6, 221), (1, 214), (5, 202), pad=COLLAR)
    v.target("vent", (4, 238), (8, 214), pad=SCORCH)
    v.target("turret", (7, 237), (2, 204), pad=COLLAR)
    v.target("depot", (1, 222))
    v.target("fuel", (2.2, 221.6), (2.9, 221), (6.8, 226.4), (7.5, 226.2))
    v.patrol("launcher", (8.4, 206.5), (-1, 206.5), count=2, gap=130)


def _moat(v: Forge) -> None:
    """Rows 200 to 176: a lava river under a bridge, the upper falls and the foundry's gate."""
    v.lava(1.1 - v.line((12, 200), (7.5, 198.6), (4.5, 196), (4.5, 184.6), (2.5, 183), (-3, 182.6)))
    v.lava(1.1 - v.line((4.5, 184.6), (6.5, 183), (12, 182.6)))
    v.put(FALLS, (4.5, 189))
    v.outcrop(v.oval(0.4, 198, 2.2, 1.8))
    v.outcrop(v.oval(9, 186.6, 1.4, 1.2))
    v.outcrop(v.oval(0, 187, 1.3, 1.6))
    v.road(ways.haul_road, ((-1, 194.5), (10, 194.5)))
    v.put(BRIDGE, (4.5, 194.5))
    v.patrol("tank", (8.5, 194.5), (-1, 194.5), count=3, gap=70)
    v.target("vent", (1, 192), (8, 192), pad=SCORCH)
    v.target("hatch", (2, 186), (7, 186), pad=COLLAR)
    v.deck |= v.box(0, 6, 9, 180) | v.box(3, 180, 6, 181)
    v.put(foundry.gatehouse(), (4.5, 178.5))
    v.target("flak", (3.06, 178.3), (5.94, 178.3))
    v.target("turret", (1, 176), (8, 176), pad=COLLAR)


def _foundry(v: Forge) -> None:
    """Rows 176 to 142: furnaces and crucibles pour into channels and ingot beds."""
    v.floor |= v.box(2, 161, 7, 173) | v.box(0, 143, 9, 155)
    v.put(FURNACE, (4.5, 162.5), (2.5, 145.5))
    v.road(ways.channel, ((4.5, 164), (4.5, 171)), ((4.5, 165.5), (2.5, 167.5), (2.5, 169)),
           ((4.5, 165.5), (6.5, 167.5), (6.5, 169)))
    v.put(PIGS, (2.5, 170), (6.5, 170), (4.5, 172), (2.5, 154), (7.5, 151), (7.5, 153))
    v.road(ways.channel, ((2.5, 147), (2.5, 153)), ((7.5, 147), (7.5, 150)), ((2.5, 148.5), (4.5, 150.5),
                                                                              (4.5, 157.5), (10, 157.5)))
    v.put(CRUCIBLE, (7.5, 146.5))
    v.put(MAIN, *_run(0.5, 159, 174), *_run(8.5, 160, 174))
    v.put(HOPPER, (0.5, 158.5), (0.5, 174.5), (8.5, 159.5), (8.5, 174.5))
    v.put(INGOTS, (1.5, 173.5), (2.5, 172.5), (7.5, 172.5), (0.5, 155.5), (8.5, 155.5), (0.5, 152.5))
    v.mark(LANE, *_run(4.5, 175, 181))
    v.put(CHAIN, (2.5, 159.5))
    v.mark(GRATE, (3.5, 175.5), (5.5, 175.5), (2.5, 158.5), (6.5, 159.5))
    v.target("hatch", (2, 166), (7, 166), (3, 157), (6, 155), (1, 150), (6, 149), pad=COLLAR)
    v.target("vent", (4.5, 162.1), (2.5, 145.1))
    v.target("fuel", (6.6, 156.1), (7.3, 156.1), (5.6, 144), (6.3, 143.6))
    v.target("turret", (5, 159), (6, 147), pad=COLLAR)
    v.target("silo", (8, 143), pad=COLLAR)


def _gear_hall(v: Forge) -> None:
    """Rows 142 to 114: great wheels and conveyors, and a gap in the deck where lava runs."""
    gears = foundry.gear_train()
    v.floor |= v.box(0, 133, 6, 140) | v.box(4, 117, 9, 122)
    v.put(gears, (3, 136.5), (7, 119.5))
    v.road(ways.conveyor, ((10, 139.5), (7.5, 139.5), (7.5, 132.5)),
           ((-1, 123.5), (1.5, 123.5), (1.5, 115.5)))
    v.put(HOPPER, (7.5, 132.5), (1.5, 115.5))
    v.deck &= ~(v.box(0, 127, 9, 129) & (abs(v.y - 128) < abs(v.x - 4.5) - 1))
    v.ground[v.box(0, 124, 9, 132)] = LAVA
    v.put(GEAR, (1, 141))
    v.put(CHAIN, (7.5, 115.5))
    v.mark(LANE, *_run(4.5, 126, 131), *_run(4.5, 112, 114))
    v.mark(GRATE, (8.5, 136.5), (0.5, 119.5), (4.5, 141.5))
    v.target("tower", (6, 132), (3, 124), (3, 117), pad=COLLAR)
    v.target("hatch", (6, 141), (2, 132), (5, 124), (3, 121), (5, 115), pad=COLLAR)
    v.target("turret", (8, 124), (4, 132), pad=COLLAR)
    v.patrol("launcher", (4.5, 125.5), (4.5, 130.5))


def _assembly_line(v: Forge) -> None:
    """Rows 114 to 82: war machines take shape between welding arms."""
    v.mark(assembly.slipway(), *_run(4.5, 84, 111))
    _train(v, 7, (-1.5, 111.5), (10.5, 111.5))
    for stage, y in ((assembly.FRAME, 107.5), (assembly.ENGINED, 100.5), (assembly.PLATED, 93.5),
                     (assembly.ARMED, 87.5)):
        v.put(assembly.walker(stage), (4.5, y))
    v.put(assembly.robot_arm(1), (2, 108), (2, 101), (2, 95), (2, 87))
    v.put(assembly.robot_arm(-1), (7, 106), (7, 99), (7, 93), (7, 88))
    v.put(GANTRY, (4.5, 104), (4.5, 97))
    v.road(ways.conveyor, ((0.5, 85.5), (0.5, 94.5)), ((8.5, 98.5), (8.5, 109.5)))
    v.put(HOPPER, (0.5, 85.5), (0.5, 94.5), (8.5, 98.5), (8.5, 109.5))
    v.put(INGOTS, (0.5, 109.5), (0.5, 102.5), (8.5, 94.5), (8.5, 86.5))
    v.target("hatch", (1, 106), (7, 102), (1, 99), (7, 91), (2, 90), (7, 85), (2, 85), pad=COLLAR)
    v.target("turret", (7, 109), (2, 92), pad=COLLAR)
    v.target("hangar", (8, 113), (1, 113))
    v.target("fuel", (6.8, 113), (2.2, 113), (7, 95.2), (7.8, 95.2))
    v.target("radar", (8.2, 89.6))


def _proving_ground(v: Forge) -> None:
    """Rows 82 to 60: the last stand, on an iron island in a lava field."""
    _train(v, 6, (10.5, 83.5), (-1.5, 83.5))
    v.deck &= ~v.box(0, 63, 9, 81) | (v.area((2.6, 82), (2.6, 79), (0.6, 77), (0.6, 68), (2.6, 66), (2.6, 62),
                                             (6.4, 62), (6.4, 66), (8.4, 68), (8.4, 77), (6.4, 79),
                                             (6.4, 82)) > 0)
    v.ground[v.box(0, 61, 9, 83)] = LAVA
    v.floor |= v.box(3, 69, 6, 76) | v.box(2, 70, 7, 75)
    v.mark(GRATE, *((x, y) for x in (3.5, 5.5) for y in (80.5, 63.5)), (4.5, 70.5), (4.5, 74.5))
    v.mark(LANE, *_run(4.5, 77, 82), *_run(4.5, 59, 68))
    v.put(CHAIN, (1.5, 60.5))
    v.put(INGOTS, (7.5, 60.5), (8.5, 60.5), (8.5, 59.5))
    v.target("hatch", (3, 78), (6, 78), (2, 73), (7, 73), (3, 67), (6, 67), pad=COLLAR)
    v.target("vent", (3, 71), (6, 71), pad=COLLAR)
    v.target("tower", (2, 76), (7, 76), pad=COLLAR)
    v.target("silo", (4.5, 72.6))
    v.patrol("tank", (4.5, 76), (4.5, 82), count=2, gap=70)
    v.patrol("launcher", (4.5, 64), (4.5, 69))


def _casting_floor(v: Forge) -> None:
    """Rows 60 to 2: dark firebrick, the mould that the titan left, and its turntable."""
    v.floor |= v.box(1, 9, 8, 58) | v.box(0, 12, 9, 48)
    v.put(assembly.titan_mould(), (4.5, 42))
    v.put(assembly.casting_ring(), (4.5, 18))
    v.put(CRUCIBLE, (1.5, 52.5), (7.5, 52.5), (1.5, 27.5))
    v.put(FURNACE, (7.5, 31.5))
    v.put(PIGS, (1.5, 33))
    v.put(CHAIN, (6.5, 47.5), (6.5, 25.5))
    v.put(GEAR, (2, 48), (8, 11))
    v.road(ways.channel, ((1.5, 53), (1.5, 55.5), (-1, 55.5)), ((7.5, 53), (7.5, 55.5), (10, 55.5)))
    v.road(ways.channel, ((1.5, 28), (1.5, 32)), ((7.5, 33), (7.5, 35.5), (10, 35.5)))
    v.mark(GRATE, *((x, y) for x in (0.5, 8.5) for y in (13.5, 22.5, 46.5)), (4.5, 50.5), (4.5, 55.5))
    v.put(INGOTS, (0.5, 37.5), (8.5, 37.5), (1.5, 35.5), (1.5, 10.5))
    v.old_flow((-1, 4), (3, 4.6), (6, 3.4), (10, 4))


def build() -> Forge:
    """Lay out the whole level."""
    level = Forge(ROWS)
    for stretch in (_ash_plain, _causeway, _sulphur_field, _caldera, _mine, _moat, _foundry, _gear_hall,
                    _assembly_line, _proving_ground, _casting_floor):
        stretch(level)
    level.finish()
    return level
