"""The air waves of WARP CITADEL. Each stretch has its own clock, since the boost bends time."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.citadel.layout import BOOST_END, BOOST_START, ROWS
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, START,
                                 VIEW_WIDTH, Path, Timetable, down, finale, flip, pin, post)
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


def _row(x: int) -> Path:
    """Where a row of mines has its middle."""
    return ((x, ABOVE),)


APPROACH: Timetable = (
    # The bastion.
    (1.5, "dart", SCISSOR, {"count": 6}),
    (2.5, "dart", flip(SCISSOR), {"count": 6}),
    (4.5, "courier", DROP_IN, {"drop": "power"}),
    (6, "dart", ORBIT, {"count": 8}),
    (8.5, "wasp", flip(CROSS), {"count": 4, "gap": 24}),
    (11, "dart", flip(CIRCUIT), {"count": 8}),
    (13, "lancer", post(80, 70), {}),
    (13.5, "lancer", post(208, 70), {}),
    (15, "wasp", HOOK, {"count": 5, "gap": 22}),
    (16.5, "dart", flip(SLANT), {"count": 7}),
    # The docks: a phantom alone, then with an escort.
    (19, "phantom", TRIANGLE, {}),
    (23.5, "courier", flip(FERRY), {"drop": "weapon"}),
    (24, "dart", SLINGSHOT, {"count": 8}),
    (26, "phantom", flip(ZIGZAG), {}),
    (27.5, "dart", flip(ARCH), {"count": 7}),
    (29.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 30}),
    (31, "dart", PEEL, {"count": 5}),
    (31, "dart", flip(PEEL), {"count": 5}),
    # The solar farm: an aegis alone, then mines between the wings.
    (33.5, "aegis", post(144, 80), {"stay": 360}),
    (38.5, "courier", FERRY, {"drop": "power"}),
    (39.5, "mine", _row(144), {"count": 5, "spread": 56, "gap": 0}),
    (40.5, "dart", flip(ORBIT), {"count": 8}),
    (42, "sniper", post(60, 56), {"stay": 300}),
    (42.5, "mine", _row(172), {"count": 3, "spread": 60, "gap": 20}),
    (44, "wasp", flip(SLANT), {"count": 5, "gap": 22}),
    (45.5, "dart", flip(PEEL), {"count": 6}),
    # The dreadnought's guard.
    (47, "dart", CIRCUIT, {"count": 8}),
    (49, "phantom", FLANK, {}),
    (50.5, "lancer", post(200, 60), {"count": 3, "spread": 44, "gap": 30}),
    (52.5, "dart", flip(SLINGSHOT), {"count": 8}),
    (54, "gunship", post(70, 76), {"stay": 220}),
    (55.5, "wasp", flip(ARCH), {"count": 4, "gap": 24}),
    (57, "courier", flip(DROP_IN), {"drop": "bomb"}),
    # The city: the first fences come in alone.
    (64, "dart", flip(SNAKE), {"count": 7}),
    (66, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (68.5, "aegis", post(76, 72), {"stay": 360}),
    (70, "dart", flip(CROSS), {"count": 7}),
    (72, "courier", flip(FERRY), {"drop": "power"}),
    (73, "dart", LOOP, {"count": 8}),
    (74.5, "lancer", post(216, 64), {}),
    # The domes: the enemies of the earlier worlds return.
    (76, "bomber", down(200), {}),
    (77, "dart", HOOK, {"count": 7}),
    (79, "spinner", down(120), {"count": 3, "spread": 70, "gap": 30}),
    (81.5, "lancer", post(144, 64), {"count": 3, "spread": 80, "gap": 26}),
    (83, "dart", flip(CIRCUIT), {"count": 8}),
    (84.5, "phantom", ZIGZAG, {}),
    (86.5, "mine", _row(110), {"count": 3, "spread": 64, "gap": 24}),
    (87, "sniper", post(56, 52), {"stay": 300}),
    (88, "sniper", post(232, 52), {"stay": 300}),
    (89.5, "dart", ARCH, {"count": 8}),
    (91.5, "hive", down(84), {"drop": "life"}),
    (93.5, "wasp", flip(HOOK), {"count": 5, "gap": 22}),
    (95, "dart", SLINGSHOT, {"count": 8}),
    (96, "phantom", flip(FLANK), {}),
    (98, "dart", flip(SCISSOR), {"count": 7}),
    (100.5, "courier", DROP_IN, {"drop": "shield"}),
    (101.5, "dart", down(144), {"count": 7, "spread": 30, "gap": 10}),
)

TRENCH: Timetable = (
    (0.8, "dart", SNAKE, {"count": 8}),
    (2.2, "dart", flip(SNAKE), {"count": 8}),
    (3.6, "dart", down(144), {"count": 5, "spread": 26, "gap": 10}),
    (4.8, "dart", SCISSOR, {"count": 6}),
    (4.8, "dart", flip(SCISSOR), {"count": 6}),
    (6.5, "courier", FERRY, {"drop": "weapon"}),
)

CORE: Timetable = (
    # The shipyard.
    (1.5, "phantom", FLANK, {}),
    (2.5, "phantom", flip(FLANK), {}),
    (4.5, "wasp", CIRCUIT, {"count": 5, "gap": 22}),
    (6.5, "hive", down(210), {}),
    (8, "dart", SLINGSHOT, {"count": 8}),
    (9.5, "sniper", post(56, 56), {"stay": 300}),
    (11, "lancer", post(130, 60), {"count": 3, "spread": 60, "gap": 30}),
    (12.5, "courier", flip(FERRY), {"drop": "power"}),
    (13, "dart", HOOK, {"count": 7}),
    # The reactors.
    (15, "dart", flip(ORBIT), {"count": 8}),
    (16.5, "aegis", post(216, 70), {"stay": 360}),
    (18.5, "wasp", CROSS, {"count": 5, "gap": 22}),
    (20, "lancer", post(70, 60), {}),
    (21, "phantom", TRIANGLE, {}),
    (23, "dart", ORBIT, {"count": 8}),
    (24, "mine", _row(144), {"count": 5, "spread": 58, "gap": 16}),
    (25.5, "spinner", down(160), {"count": 3, "spread": 80, "gap": 30}),
    (26.5, "courier", FERRY, {"drop": "bomb"}),
    # The last wall.
    (28.5, "aegis", post(70, 70), {"stay": 360}),
    (29.5, "aegis", post(218, 70), {"stay": 360}),
    (31, "dart", flip(ARCH), {"count": 8}),
    (32.5, "phantom", flip(TRIANGLE), {}),
    (33.5, "lancer", post(144, 56), {"count": 3, "spread": 90, "gap": 24}),
    (35, "dart", PEEL, {"count": 6}),
    (35, "dart", flip(PEEL), {"count": 6}),
)


def build() -> list[MapObject]:
    """Pin the three timetables to the map, and add the boost and the boss."""
    start, end = BOOST_START * TILE, BOOST_END * TILE
    trench = [(seconds * BOOST_SPEED, craft, path, properties) for seconds, craft, path, properties in TRENCH]
    return [*pin(APPROACH, ROWS * TILE), *pin(trench, start - START), *pin(CORE, end - START),
            MapObject("boost", [(VIEW_WIDTH // 2, start), (VIEW_WIDTH // 2, end)]),
            *finale("THE WARDEN", "warden")]
