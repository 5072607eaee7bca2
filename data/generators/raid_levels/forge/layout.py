"""The ground of MAGMA FORGE, one stretch at a time, from south to north."""

from __future__ import annotations

from functools import partial

from raid_levels.forge import assembly, depths, foundry, landforms, overhead, vapours, ways, wilds
from raid_levels.forge.level import Forge
from raid_levels.forge.materials import ASH, LAVA
from raid_levels.roads import Point

ROWS = 345

# Scenery that the whole level shares. Two-tile pieces stand on corners, one-tile pieces between them.
STONES, RUBBLE, BRIMSTONE = wilds.boulders(1), wilds.boulders(2, count=7), wilds.boulders(3, "sand", 7)
SNAG, STUMP = wilds.snag(1), wilds.snag(4)
SPAR, BERYL, GREAT_BERYL = (wilds.crystals(size, size, "water") for size in (32, 64, 96))
JADE, EMERALD, GREAT_EMERALD = (wilds.crystals(size, size + 1, "circuit") for size in (32, 64, 96))
CRACK, FISSURE = wilds.fissure(1, 64, 64), wilds.fissure(8, 96, 64)
SCORCH, FUMAROLE = wilds.scorch("alloy", 2.2, "lava"), wilds.scorch("olive", 2.4, "lawn")
COLLAR, INGOTS, HEAP = foundry.collar(), foundry.ingots(), foundry.ore_heap()
BRIDGE, CRUCIBLE, PIGS = foundry.chain_bridge(), foundry.crucible(), foundry.pig_bed()
GEAR, HOPPER, MAIN = foundry.spare_gear(), foundry.hopper(), foundry.steam_main()
FALLS, FURNACE, CHIMNEY = landforms.falls(), foundry.furnace(), foundry.chimney()
LANE, CHAIN = foundry.lane(), foundry.slack_chain()

# What the other planes share.
STACK, SKERRY, ISLET = depths.stack(96, 1), depths.stack(64, 2), depths.islet(64, 1)
FAR_GEARS, FAR_MAIN = depths.far_gears(), depths.far_main()
PIPES, GANTRY, BELT = overhead.pipe_bridge(), overhead.gantry(), overhead.ore_belt()
FALLING_CHAIN, RISING_CHAIN = overhead.mooring_chain(1), overhead.mooring_chain(-1)
WEST_LADLE, EAST_LADLE = overhead.ladle_crane(0), overhead.ladle_crane(224)
STEAM, SMOKE, PLUME = vapours.cloud(1, "powder", 5.4), vapours.cloud(2, "dune", 4.4), vapours.plume()


def _train(v: Forge, cars: int, *points: Point) -> None:
    """A railway and the train that runs on it."""
    v.road(ways.railway, points)
    v.patrol("train", *points, count=cars, gap=32)


def _run(x: float, top: int, bottom: int) -> list[Point]:
    """The middle of every row from top to just before bottom."""
    return [(x, row + 0.5) for row in range(top, bottom)]


def _chimneys(v: Forge, *points: Point) -> None:
    """Smoking stacks, each with its foot a row south of a point."""
    for x, y in points:
        v.put(CHIMNEY, (x + 0.5, y - 0.5))
        v.spans.put(PLUME, (x + 0.5, y - 3))


def _approach(v: Forge) -> None:
    """Splinters adrift off both ends of the shard, and the chains that moor it."""
    great = depths.islet(96, 2)
    v.below.put(ISLET, (2, 353), (7, 357), (5, 348), (2, -5), (7, -9))
    v.below.put(great, (7.5, 351), (1.5, 359), (6.5, -3))
    v.cranes.put(RISING_CHAIN, (4.5, 349), (4.5, 327))
    v.cranes.put(FALLING_CHAIN, (4.5, 339))


def _ash_plain(v: Forge) -> None:
    """Rows 338 to 306: a delta, the first rift, and a fallen titan among crystals."""
    v.lava(1.0 - v.line((6.5, 345), (6.5, 337), (5.4, 334), (6, 331), (8, 328), (8.4, 325), (12, 321)))
    v.lava(0.75 - v.line((2, 345), (2, 337), (3, 335), (5.4, 333)))
    v.ground[v.box(0, 338, 9, 345)] = ASH
    v.ground[v.box(2, 338, 2, 345) | v.box(6, 338, 7, 345)] = LAVA
    v.rift(v.oval(0, 328, 3.3, 2.2, 0.5))
    v.rift(v.oval(9.4, 310, 2.2, 3.4))
    v.below.put(SKERRY, (1, 328), (9, 310))
    v.outcrop(v.oval(9.3, 334, 1.6, 2))
    v.old_flow((-1, 318), (0.6, 316), (0, 313))
    v.old_flow((10, 303), (6.6, 304.5), (5.5, 308), (3, 308))
    v.old_flow((6.4, 324.5), (5, 326), (4.6, 327))
    v.outcrop(v.oval(0, 308, 1.3, 1.4))
    v.put(wilds.fallen_titan(), (4.5, 316))
    v.put(SNAG, (3.5, 322.5), (5.5, 322.5), (7.5, 318.5), (1.5, 309.5))
    v.put(STUMP, (4.5, 324.5), (0.5, 311.5), (6.5, 320.5), (2.5, 320.5))
    v.put(GREAT_BERYL, (0.5, 319.5), (1.5, 305.5), (8.5, 331.5))
    v.put(BERYL, (1, 333), (1, 324), (8, 317), (4, 312))
    v.put(SPAR, (2.5, 332.5), (4.5, 337.5), (8.5, 336.5), (5.5, 319.5), (2.5, 318.5), (5.5, 323.5),
          (2.5, 306.5), (0.5, 313.5))
    v.sky.put(SMOKE, (8.5, 335), (0.5, 331), (8.5, 323), (0.5, 312))
    v.put(STONES, (4.5, 336.5), (5.5, 326.5), (0.5, 316.5), (5.5, 312.5))
    v.put(RUBBLE, (3.5, 332.5), (8.5, 315.5), (1.5, 318.5), (0.5, 307.5))
    v.mark(CRACK, (5, 328), (4, 310))
    v.target("hatch", (3, 325), (2, 322), (7, 322), (2, 311), (6, 310), pad=COLLAR)
    v.target("turret", (4, 320), (8, 320), pad=COLLAR)


def _causeway(v: Forge) -> None:
    """Rows 306 to 276: the first vents, then a gorge over the lava sea, a chain bridge and the falls."""
    v.lava(1.1 - v.line((4.5, 284), (4.5, 279), (3.4, 276.5), (0.5, 274), (-3, 273)))
    v.rift(v.area((-1, 303.5), (3, 302.5), (5.5, 299.5), (6.5, 295), (6.5, 291), (8.5, 289.5), (8, 287.5),
                  (6.5, 286.5), (6.5, 282.5), (2.5, 282.5), (1.5, 285.5), (3, 288), (2.5, 291), (2.5, 295),
                  (1, 297.5), (-1, 298)))
    v.below.put(STACK, (1.5, 301), (6.5, 289))
    v.below.put(SKERRY, (5, 297), (3, 291), (3, 285))
    v.cranes.put(FALLING_CHAIN, (4.5, 304), (4.5, 287))
    v.put(BERYL, (8, 300), (1, 292), (9, 277))
    for x, y, rx, ry, lean in ((0, 297, 2.2, 2.6, 0.4), (9, 297.4, 2.8, 2.6, 0), (0.4, 288.6, 2.9, 2.6, 0.2),
                               (9.6, 289, 2, 2.4, 0), (8.4, 279, 2.4, 2.4, 0), (0, 279.6, 2.2, 2, 0)):
        v.outcrop(v.oval(x, y, rx, ry, lean))
    v.put(FALLS, (4.5, 282))
    v.road(ways.haul_road, ((-1, 293.5), (10, 293.5)))
    v.put(BRIDGE, (4.5, 293.5))
    v.mark(FISSURE, (7.5, 306))
    v.put(RUBBLE, (8.5, 303.5), (0.5, 287.5))
    v.target("vent", (4, 305), (7, 302), (8, 285), pad=SCORCH)
    v.target("turret", (1, 289), (8, 297), (7, 279), (1, 279), pad=COLLAR)
    v.patrol("tank", (0.5, 293.5), (10, 293.5), count=3, gap=70)


def _sulphur_field(v: Forge) -> None:
    """Rows 276 to 254: steaming acid pools in yellow rimstone."""
    v.sulphur[v.area((10, 277), (5, 276), (2.5, 272), (-1, 271), (-1, 254.5), (4, 255.5), (10, 254)) > 0] = 1
    v.sky.put(STEAM, (8.5, 275), (8.5, 271), (0.5, 269), (8.5, 265), (0.5, 260), (8.5, 257))
    for x, y, rx, ry, lean in ((7.6, 271.2, 1.7, 2.2, 0.5), (1, 267.2, 1.8, 2.4, -0.3),
                               (7, 262.4, 2.8, 2, 0.4), (1, 259.4, 2, 1.7, 0), (9, 266, 1.1, 1.1, 0)):
        v.spring(v.oval(x, y, rx, ry, lean))
    v.put(BRIMSTONE, (4.5, 273.5), (7.5, 265.5), (3.5, 260.5), (8.5, 259.5), (0.5, 263.5), (3.5, 257.5))
    v.put(STUMP, (2.5, 271.5), (7.5, 258.5))
    v.put(landforms.geyser(), (7, 262))
    v.put(EMERALD, (6, 257), (3, 274))
    v.target("turret", (4, 269), (8, 275), pad=COLLAR)
    v.target("vent", (4, 271), (6, 267), (2, 263), (5, 259), pad=FUMAROLE)
    v.target("hatch", (6, 275), (1, 271), (4, 265), (8, 257), (2, 256), pad=COLLAR)


def _caldera(v: Forge) -> None:
    """Rows 254 to 238: the crater that the first hive rises over."""
    v.ground[v.oval(4.5, 248, 5.6, 6) > 0] = ASH
    v.put(landforms.caldera(), (4.5, 248))
    v.put(STONES, (0.5, 253.5), (8.5, 242.5), (3.5, 241.5))
    v.old_flow((3, 254), (0, 255))
    v.old_flow((10, 243), (8.4, 240), (9, 237))
    v.old_flow((4, 241.5), (3.4, 239), (5, 237.6))
    v.mark(FISSURE, (6.5, 242))
    v.put(BERYL, (2, 240))
    v.sky.put(SMOKE, (0.5, 251), (8.5, 248), (0.5, 245), (8.5, 242))
    v.target("vent", (3.7, 247.6), (5.4, 248.6))
    v.target("hatch", (1, 242), (7, 239), pad=COLLAR)


def _mine(v: Forge) -> None:
    """Rows 238 to 200: an emerald mine in red rock, under belts and ropeways."""
    v.ironstone |= v.area((-1, 236), (5, 237.5), (10, 235), (10, 203), (5, 202.5), (-1, 201)) > 0
    v.span(BELT, 224, 213)
    v.cranes.put(overhead.ropeway(), (4.5, 237), (4.5, 217), (4.5, 205))
    v.outcrop(v.oval(-0.4, 238, 2.2, 2.2))
    _train(v, 5, (-1.5, 235.5), (10.5, 235.5))
    v.well(landforms.ore_pit(), 3, 230, 60)
    v.put(foundry.excavator(), (6.5, 229.5))
    v.road(ways.conveyor, ((8.5, 228.5), (8.5, 223.5)))
    v.put(HOPPER, (8.5, 228.5), (8.5, 223.5))
    v.put(HEAP, (7, 223), (6, 233))
    v.spring(v.oval(8, 208.8, 2.1, 1.3))
    v.outcrop(v.oval(0, 217.5, 2.4, 2.4))
    v.outcrop(v.oval(0, 210, 2.3, 2.6))
    v.put(GREAT_EMERALD, (1.5, 216.5), (0.5, 209.5))
    v.put(EMERALD, (1, 226), (8, 202), (2, 211), (9, 232))
    v.put(JADE, (0.5, 218.5), (2.5, 217.5), (5.5, 212.5), (4.5, 207.5), (5.5, 226.5), (0.5, 233.5))
    _train(v, 7, (-3.5, 224.5), (1.5, 224.5), (4.5, 221.5), (4.5, 214.5), (7.5, 211.5), (10.5, 211.5))
    _train(v, 6, (-1.5, 201.5), (1.5, 201.5), (4.5, 204.5), (10.5, 204.5))
    v.rift(v.oval(9.4, 218.4, 2.7, 2.6))
    v.below.put(SKERRY, (8, 219))
    v.road(partial(ways.haul_road, ramp="mesa"), ((-1, 206.5), (10, 206.5)))
    v.put(GEAR, (4, 211))
    v.put(RUBBLE, (6.5, 202.5), (0.5, 204.5))
    v.put(INGOTS, (0.5, 220.5), (5.5, 223.5))
    v.target("tower", (3, 219), (6, 215), (3, 209), pad=COLLAR)
    v.target("hatch", (8, 233), (5, 225), (6, 221), (1, 214), (5, 202), pad=COLLAR)
    v.target("vent", (4, 238), (8, 214), pad=SCORCH)
    v.target("turret", (7, 237), (2, 204), pad=COLLAR)
    v.target("depot", (1, 222))
    v.target("fuel", (2.2, 221.6), (2.9, 221), (6.8, 226.4), (7.5, 226.2))
    v.patrol("launcher", (8.4, 206.5), (-1, 206.5), count=2, gap=130)


def _moat(v: Forge) -> None:
    """Rows 200 to 176: a second gorge, the upper falls and the foundry's gate."""
    v.lava(1.1 - v.line((4.5, 191), (4.5, 184.6), (2.5, 183), (-3, 182.6)))
    v.rift(v.area((2.5, 189.5), (6.5, 189.5), (6.5, 196.5), (10, 196.5), (10, 200.5), (6, 199.5),
                  (2.5, 198.5)))
    v.below.put(STACK, (6.5, 198))
    v.below.put(SKERRY, (4, 193))
    v.cranes.put(RISING_CHAIN, (4.5, 191))
    v.put(BERYL, (1, 198), (9, 186))
    v.span(PIPES, 184)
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
    v.pit(2, 174, 7, 177, barred=True)
    v.pit(0, 160, 2, 165)
    v.pit(7, 160, 9, 165)
    v.pit(0, 155, 2, 158, barred=True)
    v.below.put(FAR_MAIN, (4.5, 176), (4.5, 164), (4.5, 160), (4.5, 156))
    v.below.put(FAR_GEARS, (5.5, 173))
    v.span(PIPES, 169, 153)
    v.cranes.put(WEST_LADLE, (4.5, 172), (4.5, 144))
    v.cranes.put(EAST_LADLE, (4.5, 160))
    _chimneys(v, (8.5, 175), (8.5, 137), (0.5, 121))
    v.put(FURNACE, (4.5, 162.5), (2.5, 145.5))
    v.road(ways.channel, ((4.5, 164), (4.5, 171)), ((4.5, 165.5), (2.5, 167.5), (2.5, 169)),
           ((4.5, 165.5), (6.5, 167.5), (6.5, 169)))
    v.put(PIGS, (2.5, 170), (6.5, 170), (4.5, 172), (2.5, 154), (7.5, 151), (7.5, 153))
    v.road(ways.channel, ((2.5, 147), (2.5, 153)), ((7.5, 147), (7.5, 150)), ((2.5, 148.5), (4.5, 150.5),
                                                                              (4.5, 157.5), (10, 157.5)))
    v.put(CRUCIBLE, (7.5, 146.5))
    v.put(MAIN, *_run(0.5, 159, 174), *_run(8.5, 160, 171))
    v.put(HOPPER, (0.5, 158.5), (0.5, 174.5), (8.5, 159.5), (8.5, 171.5))
    v.put(INGOTS, (1.5, 173.5), (2.5, 172.5), (7.5, 172.5), (8.5, 155.5))
    v.mark(LANE, *_run(4.5, 177, 181))
    v.put(CHAIN, (2.5, 159.5))
    v.target("hatch", (2, 166), (7, 166), (3, 157), (6, 155), (1, 150), (6, 149), pad=COLLAR)
    v.target("vent", (4.5, 162.1), (2.5, 145.1))
    v.target("fuel", (6.6, 156.1), (7.3, 156.1), (5.6, 144), (6.3, 143.6))
    v.target("turret", (5, 159), (6, 147), pad=COLLAR)
    v.target("silo", (8, 143), pad=COLLAR)


def _gear_hall(v: Forge) -> None:
    """Rows 142 to 114: a teal hall, where great wheels turn over the sea."""
    gears = foundry.gear_train()
    v.tread |= v.box(0, 115, 9, 141)
    v.pit(0, 133, 6, 140)
    v.pit(4, 116, 9, 123)
    v.pit(0, 126, 3, 130)
    v.pit(6, 126, 9, 130)
    v.below.put(FAR_GEARS, (1.5, 128), (7.5, 129), (4.5, 139), (5.5, 117))
    v.below.put(FAR_MAIN, (4.5, 135), (4.5, 126), (4.5, 122))
    v.cranes.put(FALLING_CHAIN, (4.5, 137))
    v.cranes.put(WEST_LADLE, (4.5, 127))
    v.put(gears, (3, 136.5), (7, 119.5))
    v.road(ways.conveyor, ((10, 139.5), (7.5, 139.5), (7.5, 132.5)),
           ((-1, 123.5), (1.5, 123.5), (1.5, 115.5)))
    v.put(HOPPER, (7.5, 132.5), (1.5, 115.5))
    v.put(GEAR, (1, 141))
    v.put(CHAIN, (7.5, 115.5))
    v.mark(LANE, *_run(4.5, 126, 131), *_run(4.5, 112, 114))
    v.target("tower", (6, 132), (3, 124), (3, 117), pad=COLLAR)
    v.target("hatch", (6, 141), (2, 132), (5, 124), (3, 121), (5, 115), pad=COLLAR)
    v.target("turret", (8, 124), (4, 132), pad=COLLAR)
    v.patrol("launcher", (4.5, 125.5), (4.5, 130.5))


def _assembly_line(v: Forge) -> None:
    """Rows 114 to 82: war machines take shape between welding arms."""
    v.tiling |= v.box(0, 83, 9, 112)
    v.pit(3, 84, 6, 111)
    v.below.put(FAR_MAIN, *((4.5, y) for y in range(86, 112, 7)))
    v.cranes.put(overhead.head_crane(224), (4.5, 115))
    v.cranes.put(overhead.head_crane(0), (4.5, 88))
    v.mark(assembly.slipway(), *_run(4.5, 84, 111))
    _train(v, 7, (-1.5, 111.5), (10.5, 111.5))
    for stage, y in ((assembly.FRAME, 107.5), (assembly.ENGINED, 100.5), (assembly.PLATED, 93.5),
                     (assembly.ARMED, 87.5)):
        v.put(assembly.walker(stage), (4.5, y))
    v.put(assembly.robot_arm(1), (2, 108), (2, 101), (2, 95), (2, 87))
    v.put(assembly.robot_arm(-1), (7, 106), (7, 99), (7, 93), (7, 88))
    v.span(GANTRY, 105, 98)
    v.road(ways.conveyor, ((0.5, 85.5), (0.5, 94.5)), ((8.5, 98.5), (8.5, 109.5)))
    v.put(HOPPER, (0.5, 85.5), (0.5, 94.5), (8.5, 98.5), (8.5, 109.5))
    v.put(INGOTS, (0.5, 109.5), (0.5, 102.5), (8.5, 94.5), (8.5, 86.5))
    v.target("hatch", (1, 106), (7, 102), (1, 99), (7, 91), (2, 90), (7, 85), (2, 85), pad=COLLAR)
    v.target("turret", (7, 109), (2, 92), pad=COLLAR)
    v.target("hangar", (8, 113), (1, 113))
    v.target("fuel", (6.8, 113), (2.2, 113), (7, 95.2), (7.8, 95.2))
    v.target("radar", (8.2, 89.6))


def _proving_ground(v: Forge) -> None:
    """Rows 82 to 60: the last stand, on an iron island high over the sea."""
    _train(v, 6, (10.5, 83.5), (-1.5, 83.5))
    for width, top, bottom in ((1, 64, 82), (2, 64, 69), (2, 77, 82), (3, 79, 82)):
        v.pit(0, top, width, bottom)
        v.pit(9 - width, top, 9, bottom)
    v.below.put(STACK, (0.5, 80), (8.5, 67))
    v.below.put(SKERRY, (8, 79), (1, 69), (0, 73))
    v.below.put(FAR_GEARS, (0.5, 65))
    v.cranes.put(RISING_CHAIN, (4.5, 81))
    v.cranes.put(WEST_LADLE, (4.5, 74))
    v.sky.put(SMOKE, (8.5, 75), (0.5, 64))
    v.floor |= v.box(3, 69, 6, 76) | v.box(2, 70, 7, 75)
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
    """Rows 60 to 2: blue firebrick, the titan's mould, and its turntable."""
    v.floor |= v.box(2, 11, 7, 58) | v.box(1, 25, 8, 46) | v.box(0, 12, 9, 24)
    v.put(assembly.titan_mould(), (4.5, 42))
    v.well(assembly.casting_ring(), 4.5, 18, 90)
    v.pit(3, 50, 6, 55, barred=True)
    v.pit(3, 25, 6, 28, barred=True)
    v.pit(3, 35, 6, 38, barred=True)
    v.below.put(FAR_GEARS, (4.5, 52), (4.5, 36))
    v.below.put(FAR_MAIN, (4.5, 27))
    _chimneys(v, (0.5, 49), (8.5, 49), (0.5, 40), (8.5, 40), (0.5, 8), (8.5, 8))
    for left, top in ((0, 13), (7, 13), (0, 21), (7, 21)):
        v.pit(left, top, left + 2, top + 2, barred=True)
    v.put(CRUCIBLE, (1.5, 52.5), (7.5, 52.5), (1.5, 27.5))
    v.put(FURNACE, (7.5, 31.5))
    v.put(PIGS, (1.5, 33))
    v.put(CHAIN, (5.5, 47.5))
    v.put(GEAR, (2, 48), (7, 9))
    v.road(ways.channel, ((1.5, 53), (1.5, 55.5), (-1, 55.5)), ((7.5, 53), (7.5, 55.5), (10, 55.5)))
    v.road(ways.channel, ((1.5, 28), (1.5, 32)), ((7.5, 33), (7.5, 35.5), (10, 35.5)))
    v.mark(LANE, *_run(4.5, 29, 34), *_run(4.5, 56, 58))
    v.put(INGOTS, (7.5, 37.5), (1.5, 35.5), (1.5, 10.5), (3.5, 7.5), (4.5, 7.5))
    v.old_flow((-1, 4), (3, 4.6), (6, 3.4), (10, 4))


def build() -> Forge:
    """Lay out the whole level."""
    level = Forge(ROWS)
    for stretch in (_approach, _ash_plain, _causeway, _sulphur_field, _caldera, _mine, _moat, _foundry,
                    _gear_hall, _assembly_line, _proving_ground, _casting_floor):
        stretch(level)
    level.finish()
    return level
