"""The air waves of WARP CITADEL. Each stretch has its own clock, since the boost bends time."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.citadel.layout import BOOST_END, BOOST_START, ROWS
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, START,
                                 VIEW_WIDTH, Path, Timetable, adrift, down, extras, finale, flip, pin, post)
from raid_levels.level import TILE

BOOST_SPEED = 4

# Paths that enter on the left.
ORBIT: Path = ((40, ABOVE), (40, 110), (100, 190), (190, 190), (240, 120), (190, 50), (100, 60), (-32, 130))
CIRCUIT: Path = ((48, ABOVE), (48, 60), (130, 70), (140, 140), (230, 150), (240, 220), (320, 230))
SLINGSHOT: Path = ((-32, 30), (120, 110), (230, 200), (256, 130), (170, 60), (-32, 90))
SCISSOR: Path = ((24, ABOVE), (144, 130), (264, 290))
# Where phantoms appear.
TRIANGLE: Path = ((144, 70), (70, 130), (218, 130))
ZIGZAG: Path = ((60, 60), (200, 90), (80, 140), (220, 170))
FLANK: Path = ((50, 60), (100, 110), (46, 170))

APPROACH: Timetable = (
    # The bastion.
    (1.5, "dart", SCISSOR, {"count": 6}),
    (2.5, "comet", flip(SCISSOR), {"count": 5}),
    (4.5, "courier", DROP_IN, {"drop": "chip"}),
    (6, "skimmer", ORBIT, {"count": 6}),
    (8.5, "wasp", flip(CROSS), {"count": 4, "gap": 24}),
    (11, "moth", flip(CIRCUIT), {"count": 5, "gap": 24}),
    (13, "lancer", post(80, 70), {}),
    (13.5, "lancer", post(208, 70), {}),
    (15, "wasp", HOOK, {"count": 5, "gap": 22}),
    (16.5, "dart", flip(SLANT), {"count": 7}),
    # The docks: a phantom alone, then with an escort.
    (19, "phantom", TRIANGLE, {}),
    (23.5, "courier", flip(FERRY), {"drop": "swap"}),
    (24, "comet", SLINGSHOT, {"count": 6}),
    (26, "phantom", flip(ZIGZAG), {}),
    (27.5, "seeder", flip(ARCH), {"count": 3, "gap": 56}),
    (29.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 30}),
    (31, "skimmer", PEEL, {"count": 4}),
    (31, "skimmer", flip(PEEL), {"count": 4}),
    # The solar farm: an aegis alone, then mines between the wings.
    (33.5, "aegis", post(144, 80), {"stay": 360}),
    (38.5, "courier", FERRY, {"drop": "chip"}),
    (39.5, "mine", adrift(144), {"count": 5, "spread": 56, "gap": 0}),
    (40.5, "moth", flip(ORBIT), {"count": 5, "gap": 24}),
    (42, "sniper", post(60, 56), {"stay": 300}),
    (42.5, "mine", adrift(172), {"count": 3, "spread": 60, "gap": 20}),
    (44, "wasp", flip(SLANT), {"count": 5, "gap": 22}),
    (45.5, "comet", flip(PEEL), {"count": 5}),
    # The dreadnought's guard.
    (47, "dart", CIRCUIT, {"count": 7}),
    (49, "phantom", FLANK, {}),
    (50.5, "lancer", post(200, 60), {"count": 3, "spread": 44, "gap": 30}),
    (52.5, "skimmer", flip(SLINGSHOT), {"count": 6}),
    (54, "gunship", post(70, 76), {"stay": 220}),
    (55.5, "wasp", flip(ARCH), {"count": 4, "gap": 24}),
    (57, "courier", flip(DROP_IN), {"drop": "chip"}),
    # The city: the first fences come in alone.
    (64, "dart", flip(SNAKE), {"count": 7}),
    (66, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (68.5, "aegis", post(76, 72), {"stay": 360}),
    (70, "comet", flip(CROSS), {"count": 6}),
    (72, "courier", flip(FERRY), {"drop": "chip"}),
    (73, "skimmer", LOOP, {"count": 6}),
    (74.5, "lancer", post(216, 64), {}),
    # The domes: the sentinel, and then the enemies of the earlier worlds return.
    (76, "sentinel", post(144, 80), {}),
    (80.5, "dart", HOOK, {"count": 7}),
    (83, "dart", flip(CIRCUIT), {"count": 7}),
    (86.5, "mine", adrift(110), {"count": 3, "spread": 64, "gap": 24}),
    (87, "sniper", post(56, 52), {"stay": 300}),
    (88, "sniper", post(232, 52), {"stay": 300}),
    (89.5, "comet", ARCH, {"count": 6}),
    (91.5, "hive", down(84), {}),
    (93.5, "wasp", flip(HOOK), {"count": 5, "gap": 22}),
    (95, "seeder", SLINGSHOT, {"count": 3, "gap": 56}),
    (96, "phantom", flip(FLANK), {}),
    (98, "skimmer", flip(SCISSOR), {"count": 6}),
    (100.5, "courier", DROP_IN, {"drop": "shield"}),
    (101.5, "moth", down(144), {"count": 5, "spread": 30, "gap": 10}),
)

TRENCH: Timetable = (
    (0.8, "comet", SNAKE, {"count": 6}),
    (2.2, "dart", flip(SNAKE), {"count": 7}),
    (3.6, "skimmer", down(144), {"count": 5, "spread": 26, "gap": 10}),
    (4.8, "dart", SCISSOR, {"count": 6}),
    (4.8, "dart", flip(SCISSOR), {"count": 6}),
    (6.5, "courier", FERRY, {"drop": "swap"}),
)

CORE: Timetable = (
    # The shipyard.
    (1.5, "phantom", FLANK, {}),
    (2.5, "phantom", flip(FLANK), {}),
    (4.5, "wasp", CIRCUIT, {"count": 5, "gap": 22}),
    (6.5, "hive", down(210), {}),
    (8, "comet", SLINGSHOT, {"count": 6}),
    (9.5, "sniper", post(56, 56), {"stay": 300}),
    (11, "lancer", post(130, 60), {"count": 3, "spread": 60, "gap": 30}),
    (12.5, "courier", flip(FERRY), {"drop": "chip"}),
    (13, "skimmer", HOOK, {"count": 6}),
    # The reactors.
    (15, "moth", flip(ORBIT), {"count": 5, "gap": 24}),
    (16.5, "aegis", post(216, 70), {"stay": 360}),
    (18.5, "wasp", CROSS, {"count": 5, "gap": 22}),
    (20, "lancer", post(70, 60), {}),
    (21, "phantom", TRIANGLE, {}),
    (23, "dart", ORBIT, {"count": 7}),
    (24, "mine", adrift(144), {"count": 5, "spread": 58, "gap": 16}),
    (25.5, "spinner", down(160), {"count": 3, "spread": 80, "gap": 30}),
    (26.5, "courier", FERRY, {"drop": "bomb"}),
    # The last wall.
    (28.5, "aegis", post(70, 70), {"stay": 360}),
    (29.5, "aegis", post(218, 70), {"stay": 360}),
    (31, "comet", flip(ARCH), {"count": 6}),
    (32.5, "phantom", flip(TRIANGLE), {}),
    (33.5, "lancer", post(144, 56), {"count": 3, "spread": 90, "gap": 24}),
    (35, "seeder", PEEL, {"count": 2, "gap": 56}),
    (35, "seeder", flip(PEEL), {"count": 2, "gap": 56}),
)

# Only on hard, and in the second loop on normal.
HARD: Timetable = (
    (10, "moth", CROSS, {"count": 4, "gap": 24}),
    (21, "comet", flip(HOOK), {"count": 5}),
    (36, "seeder", ARCH, {"count": 3, "gap": 50}),
    (48, "skimmer", flip(CROSS), {"count": 6}),
    (60, "sniper", post(60, 60), {"stay": 240}),
    (67, "comet", flip(SLANT), {"count": 5}),
    (79, "moth", flip(ARCH), {"count": 4, "gap": 24}),
    (94, "seeder", SLANT, {"count": 3, "gap": 50}),
)

SECRETS = ((104, 10736), (216, 7296), (64, 3604))


def build() -> list[MapObject]:
    """Pin the three timetables to the map, and add the boost and the boss."""
    start, end = BOOST_START * TILE, BOOST_END * TILE
    trench = [(seconds * BOOST_SPEED, craft, path, properties) for seconds, craft, path, properties in TRENCH]
    return [*pin(APPROACH, ROWS * TILE), *pin(trench, start - START), *pin(CORE, end - START),
            MapObject("boost", [(VIEW_WIDTH // 2, start), (VIEW_WIDTH // 2, end)]),
            *extras(HARD, SECRETS, ROWS * TILE), *finale("THE WARDEN", "warden", 150)]
