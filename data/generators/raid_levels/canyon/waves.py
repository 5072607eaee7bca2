"""The air waves of RUST CANYON: a timetable of flight paths drawn on the screen."""

from __future__ import annotations

from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Path,
                                 Timetable, down, flip, post)

# Paths that enter on the left; flip() gives the right.
SIDEWINDER: Path = ((-32, 30), (200, 50), (236, 90), (70, 120), (50, 165), (320, 210))
DUST_DEVIL: Path = ((40, ABOVE), (50, 130), (144, 200), (230, 130), (160, 56), (104, 110), (170, 140),
                    (320, 60))
SWOOP: Path = ((24, ABOVE), (70, 130), (144, 195), (218, 130), (264, -32))
LASSO: Path = ((-32, 140), (130, 150), (200, 90), (144, 40), (90, 90), (160, 170), (320, 200))
CHUTE: Path = ((124, ABOVE), (160, 60), (120, 130), (164, 200), (140, 280))

TIMETABLE: Timetable = (
    # The dune sea: old foes on new paths, then a lancer alone over the bones.
    (1.5, "dart", SWOOP, {"count": 6}),
    (3.5, "dart", flip(SWOOP), {"count": 6}),
    (5, "courier", DROP_IN, {"drop": "power"}),
    (7.5, "dart", SIDEWINDER, {"count": 8}),
    (10.5, "wasp", flip(CROSS), {"count": 4, "gap": 26}),
    (13, "dart", flip(DUST_DEVIL), {"count": 7}),
    (17.5, "lancer", post(144, 70), {}),
    (20.5, "lancer", post(70, 80), {}),
    (21.5, "lancer", post(218, 80), {}),
    # The oasis.
    (24, "courier", flip(FERRY), {"drop": "weapon"}),
    (25.5, "dart", LASSO, {"count": 7}),
    (28, "wasp", flip(HOOK), {"count": 4, "gap": 26}),
    (30, "spinner", down(144), {"count": 2, "spread": 90, "gap": 30}),
    (32, "dart", flip(SLANT), {"count": 6}),
    # The buttes: the first towers come with little else.
    (37.5, "courier", FERRY, {"drop": "power"}),
    (39.5, "dart", flip(ARCH), {"count": 6}),
    (42, "dart", SIDEWINDER, {"count": 7}),
    (44.5, "wasp", flip(SWOOP), {"count": 4, "gap": 24}),
    (47, "lancer", post(144, 60), {"count": 2, "spread": 120, "gap": 40}),
    # The gorge: the first train has the screen to itself.
    (49, "dart", CHUTE, {"count": 8}),
    (51, "dart", flip(CHUTE), {"count": 8}),
    (58, "courier", flip(DROP_IN), {"drop": "bomb"}),
    (59, "wasp", CHUTE, {"count": 5, "gap": 22}),
    (61, "dart", PEEL, {"count": 5}),
    (61, "dart", flip(PEEL), {"count": 5}),
    (63, "spinner", down(144), {"count": 2, "spread": 60, "gap": 40}),
    (66, "dart", flip(LASSO), {"count": 6}),
    # The ghost town: launchers, then a showdown in the street.
    (72.5, "dart", DUST_DEVIL, {"count": 8}),
    (74, "courier", flip(FERRY), {"drop": "power"}),
    (76, "wasp", ARCH, {"count": 4, "gap": 26}),
    (78.5, "gunship", post(150, 80), {"stay": 240}),
    (80, "dart", flip(CROSS), {"count": 6}),
    (82, "lancer", post(144, 64), {"count": 3, "spread": 84, "gap": 36}),
    # The main line: a race with a train.
    (85, "courier", DROP_IN, {"drop": "shield"}),
    (87.5, "dart", flip(SNAKE), {"count": 7}),
    (90, "dart", SWOOP, {"count": 7}),
    (92.5, "wasp", flip(SIDEWINDER), {"count": 5, "gap": 24}),
    (95, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (97.5, "dart", LOOP, {"count": 8}),
    (100, "courier", FERRY, {"drop": "weapon"}),
    (102, "lancer", post(210, 70), {"count": 2, "gap": 60}),
    # The pit.
    (104, "dart", DUST_DEVIL, {"count": 8}),
    (105.5, "dart", flip(DUST_DEVIL), {"count": 8}),
    (107.5, "bomber", down(120), {}),
    (110.5, "wasp", flip(LASSO), {"count": 4, "gap": 26}),
    (113, "courier", flip(DROP_IN), {"drop": "power"}),
    # The oil field.
    (115.5, "dart", down(144), {"count": 7, "spread": 34, "gap": 10}),
    (117.5, "wasp", PEEL, {"count": 3, "gap": 26}),
    (117.5, "wasp", flip(PEEL), {"count": 3, "gap": 26}),
    (120, "lancer", post(144, 60), {"count": 3, "spread": 90, "gap": 30}),
    (122, "dart", flip(SIDEWINDER), {"count": 8}),
    (124, "gunship", post(80, 76), {"stay": 220}),
    (125.5, "dart", flip(HOOK), {"count": 6}),
    (127.5, "courier", FERRY, {"drop": "bomb"}),
    # The solar farm.
    (130, "spinner", down(144), {"count": 3, "spread": 90, "gap": 24}),
    (132, "dart", LASSO, {"count": 7}),
    (133.5, "dart", flip(LASSO), {"count": 7}),
    (135.5, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (138, "lancer", post(144, 70), {"count": 2, "spread": 150, "gap": 30}),
    (139.5, "dart", flip(SWOOP), {"count": 7}),
    # The junction: the last stand.
    (142, "dart", SWOOP, {"count": 7}),
    (144.5, "wasp", flip(ARCH), {"count": 4, "gap": 24}),
    (146.5, "gunship", post(200, 72), {"stay": 180}),
    (148, "dart", CROSS, {"count": 6}),
    (149.5, "lancer", post(144, 60), {"count": 4, "spread": 64, "gap": 24}),
    (151.5, "dart", PEEL, {"count": 6}),
    (151.5, "dart", flip(PEEL), {"count": 6}),
)
