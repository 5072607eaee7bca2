"""The air waves of CORAL STRAIT: a timetable of flight paths drawn on the screen."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Timetable, down,
                                 extras, finale, flip, pin, post)

TIMETABLE: Timetable = (
    # Open sea: darts, then skimmers and wasps.
    (1.5, "dart", SLANT, {"count": 5}),
    (4, "dart", flip(SLANT), {"count": 5}),
    (6.5, "courier", DROP_IN, {"drop": "chip"}),
    (8.5, "skimmer", HOOK, {"count": 5}),
    (11.5, "dart", flip(HOOK), {"count": 6}),
    (14, "skimmer", down(144), {"count": 5, "spread": 30}),
    (17, "wasp", CROSS, {"count": 3, "gap": 30}),
    (20.5, "wasp", flip(CROSS), {"count": 3, "gap": 30}),
    (22.5, "dart", flip(PEEL), {"count": 5}),
    (23.5, "courier", flip(FERRY), {"drop": "swap"}),
    (24.5, "skimmer", LOOP, {"count": 6}),
    # The village: together, and the first moths.
    (27, "dart", flip(SNAKE), {"count": 6}),
    (29.5, "wasp", down(110), {"count": 3, "spread": 38, "gap": 20}),
    (32.5, "skimmer", flip(ARCH), {"count": 5}),
    (34, "courier", FERRY, {"drop": "chip"}),
    (36.5, "wasp", HOOK, {"count": 4, "gap": 26}),
    (38.5, "moth", flip(CROSS), {"count": 3, "gap": 24}),
    # The river: spinners, then a gunship over the temple.
    (40.5, "spinner", down(144), {"count": 2, "spread": 70, "gap": 40}),
    (44, "dart", SNAKE, {"count": 7}),
    (46.5, "skimmer", flip(SNAKE), {"count": 6}),
    (49.5, "gunship", post(190, 84), {"stay": 240}),
    (52, "dart", CROSS, {"count": 5}),
    (56, "moth", PEEL, {"count": 3, "gap": 24}),
    (56, "moth", flip(PEEL), {"count": 3, "gap": 24}),
    (58.5, "spinner", down(144), {"count": 3, "spread": 76, "gap": 40}),
    (61.5, "wasp", flip(SLANT), {"count": 4, "gap": 26}),
    (64, "courier", flip(DROP_IN), {"drop": "chip"}),
    # The farms: the manta, with little else, since tanks hold the bridges.
    (66.5, "manta", post(144, 76), {}),
    (72, "dart", ARCH, {"count": 6}),
    (74.5, "dart", flip(LOOP), {"count": 6}),
    # The airfield scrambles.
    (76.5, "moth", down(112), {"count": 5, "spread": 22, "gap": 10}),
    (82.5, "bomber", down(112), {}),
    (84.5, "dart", flip(CROSS), {"count": 6}),
    (86, "courier", DROP_IN, {"drop": "swap"}),
    (87.5, "wasp", down(144), {"count": 5, "spread": 40, "gap": 20}),
    (90.5, "moth", HOOK, {"count": 4, "gap": 24}),
    (92, "skimmer", flip(HOOK), {"count": 5}),
    (94.5, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (97, "skimmer", flip(ARCH), {"count": 5}),
    # The harbour.
    (99, "courier", FERRY, {"drop": "chip"}),
    (100.5, "wasp", flip(ARCH), {"count": 4, "gap": 26}),
    (103.5, "gunship", post(84, 80), {"stay": 240}),
    (105.5, "moth", flip(SLANT), {"count": 5, "gap": 24}),
    (109, "wasp", PEEL, {"count": 3, "gap": 26}),
    (109, "wasp", flip(PEEL), {"count": 3, "gap": 26}),
    (111, "courier", flip(DROP_IN), {"drop": "shield"}),
    (112.5, "dart", LOOP, {"count": 7}),
    (114.5, "spinner", down(170), {"count": 3, "spread": 64, "gap": 36}),
    (117, "skimmer", flip(SNAKE), {"count": 5}),
    (119, "courier", flip(FERRY), {"drop": "bomb"}),
    # The sea gate: the last stand.
    (121, "gunship", post(72, 76), {"stay": 200}),
    (122, "gunship", post(216, 76), {"stay": 200}),
    (124.5, "courier", DROP_IN, {"drop": "chip"}),
    (127.5, "moth", ARCH, {"count": 4, "gap": 24}),
    (129, "wasp", flip(CROSS), {"count": 4, "gap": 24}),
    (131.5, "dart", PEEL, {"count": 6}),
    (131.5, "dart", flip(PEEL), {"count": 6}),
    (133.5, "skimmer", down(144), {"count": 7, "spread": 32, "gap": 10}),
)

# Only on hard, and in the second loop on normal.
HARD: Timetable = (
    (10, "skimmer", CROSS, {"count": 6}),
    (19, "moth", flip(HOOK), {"count": 4, "gap": 24}),
    (31, "skimmer", ARCH, {"count": 6}),
    (42, "comet", flip(CROSS), {"count": 5}),
    (60, "moth", HOOK, {"count": 4, "gap": 24}),
    (70, "skimmer", flip(SLANT), {"count": 6}),
    (89, "comet", flip(ARCH), {"count": 5}),
    (102, "moth", SLANT, {"count": 4, "gap": 24}),
    (116, "skimmer", CROSS, {"count": 6}),
    (126, "comet", flip(HOOK), {"count": 5}),
)

SECRETS = ((56, 8246), (232, 6496), (48, 3808))


def build(map_height: int) -> list[MapObject]:
    """Every wave, then the boss."""
    return [*pin(TIMETABLE, map_height), *extras(HARD, SECRETS, map_height),
            *finale("IRON CONDOR", "condor", 99)]
