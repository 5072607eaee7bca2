"""The air waves of CORAL STRAIT: a timetable of flight paths drawn on the screen."""

from __future__ import annotations

from raid_levels.flights import (ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Timetable, down,
                                 flip, post)

TIMETABLE: Timetable = (
    # Open sea: darts, then wasps.
    (1.5, "dart", SLANT, {"count": 5}),
    (4, "dart", flip(SLANT), {"count": 5}),
    (6.5, "courier", DROP_IN, {"drop": "power"}),
    (8.5, "dart", HOOK, {"count": 6}),
    (11.5, "dart", flip(HOOK), {"count": 6}),
    (14, "dart", down(144), {"count": 5, "spread": 30}),
    (17, "wasp", CROSS, {"count": 3, "gap": 30}),
    (20.5, "wasp", flip(CROSS), {"count": 3, "gap": 30}),
    (22.5, "dart", flip(PEEL), {"count": 5}),
    (23.5, "courier", flip(FERRY), {"drop": "weapon"}),
    (24.5, "dart", LOOP, {"count": 7}),
    # The village: both together.
    (27, "dart", flip(SNAKE), {"count": 6}),
    (29.5, "wasp", down(110), {"count": 3, "spread": 38, "gap": 20}),
    (32.5, "dart", flip(ARCH), {"count": 6}),
    (34, "courier", FERRY, {"drop": "power"}),
    (36.5, "wasp", HOOK, {"count": 4, "gap": 26}),
    (38.5, "dart", flip(CROSS), {"count": 5}),
    # The river: spinners, then a gunship over the temple.
    (40.5, "spinner", down(144), {"count": 2, "spread": 70, "gap": 40}),
    (44, "dart", SNAKE, {"count": 7}),
    (46.5, "dart", flip(SNAKE), {"count": 7}),
    (49.5, "gunship", post(190, 84), {"stay": 240}),
    (52, "dart", CROSS, {"count": 5}),
    (54, "courier", flip(FERRY), {"drop": "bomb"}),
    (56, "dart", PEEL, {"count": 5}),
    (56, "dart", flip(PEEL), {"count": 5}),
    (58.5, "spinner", down(144), {"count": 3, "spread": 76, "gap": 40}),
    (61.5, "wasp", flip(SLANT), {"count": 4, "gap": 26}),
    (64, "courier", flip(DROP_IN), {"drop": "power"}),
    # The farms: light, since tanks hold the bridges.
    (66.5, "dart", ARCH, {"count": 8}),
    (69.5, "wasp", flip(HOOK), {"count": 4, "gap": 26}),
    (72.5, "dart", flip(LOOP), {"count": 8}),
    (74.5, "spinner", down(120), {"count": 2, "spread": 70, "gap": 30}),
    # The airfield scrambles.
    (76.5, "dart", down(112), {"count": 7, "spread": 22, "gap": 10}),
    (79, "bomber", down(112), {}),
    (82, "dart", flip(PEEL), {"count": 5}),
    (84.5, "dart", flip(CROSS), {"count": 6}),
    (86, "courier", DROP_IN, {"drop": "weapon"}),
    (87.5, "wasp", down(144), {"count": 5, "spread": 40, "gap": 20}),
    (90.5, "dart", HOOK, {"count": 6}),
    (92, "dart", flip(HOOK), {"count": 6}),
    (94.5, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (97, "dart", flip(ARCH), {"count": 6}),
    # The harbour.
    (99, "courier", FERRY, {"drop": "power"}),
    (100.5, "wasp", flip(ARCH), {"count": 4, "gap": 26}),
    (103.5, "gunship", post(84, 80), {"stay": 240}),
    (105.5, "dart", flip(SLANT), {"count": 7}),
    (109, "wasp", PEEL, {"count": 3, "gap": 26}),
    (109, "wasp", flip(PEEL), {"count": 3, "gap": 26}),
    (111, "courier", flip(DROP_IN), {"drop": "shield"}),
    (112.5, "dart", LOOP, {"count": 8}),
    (114.5, "spinner", down(170), {"count": 3, "spread": 64, "gap": 36}),
    (117, "dart", flip(SNAKE), {"count": 6}),
    (119, "courier", flip(FERRY), {"drop": "bomb"}),
    # The sea gate: the last stand.
    (121, "gunship", post(72, 76), {"stay": 200}),
    (122, "gunship", post(216, 76), {"stay": 200}),
    (124.5, "courier", DROP_IN, {"drop": "power"}),
    (127.5, "dart", ARCH, {"count": 6}),
    (129, "wasp", flip(CROSS), {"count": 4, "gap": 24}),
    (131.5, "dart", PEEL, {"count": 6}),
    (131.5, "dart", flip(PEEL), {"count": 6}),
    (133.5, "dart", down(144), {"count": 7, "spread": 32, "gap": 10}),
)
