"""The air waves of RUST CANYON: a timetable of flight paths drawn on the screen."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Path,
                                 Timetable, down, extras, finale, flip, pin, post)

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
    (3.5, "skimmer", flip(SWOOP), {"count": 5}),
    (5, "courier", DROP_IN, {"drop": "chip"}),
    (7.5, "moth", SIDEWINDER, {"count": 5, "gap": 24}),
    (10.5, "wasp", flip(CROSS), {"count": 4, "gap": 26}),
    (13, "dart", flip(DUST_DEVIL), {"count": 7}),
    (17.5, "lancer", post(144, 70), {}),
    (20.5, "lancer", post(70, 80), {}),
    (21.5, "lancer", post(218, 80), {}),
    # The oasis.
    (24, "courier", flip(FERRY), {"drop": "swap"}),
    (25.5, "skimmer", LASSO, {"count": 6}),
    (28, "wasp", flip(HOOK), {"count": 4, "gap": 26}),
    (30, "spinner", down(144), {"count": 2, "spread": 90, "gap": 30}),
    (32, "seeder", flip(SLANT), {"count": 2, "gap": 56}),
    # The buttes: the first towers come with little else.
    (37.5, "courier", FERRY, {"drop": "chip"}),
    (39.5, "dart", flip(ARCH), {"count": 6}),
    (42, "skimmer", SIDEWINDER, {"count": 6}),
    (44.5, "wasp", flip(SWOOP), {"count": 4, "gap": 24}),
    (47, "lancer", post(144, 60), {"count": 2, "spread": 120, "gap": 40}),
    # The gorge: the first train has the screen to itself.
    (49, "moth", CHUTE, {"count": 5, "gap": 24}),
    (51, "dart", flip(CHUTE), {"count": 7}),
    (59, "wasp", CHUTE, {"count": 5, "gap": 22}),
    (61, "seeder", PEEL, {"count": 2, "gap": 56}),
    (61, "seeder", flip(PEEL), {"count": 2, "gap": 56}),
    (63, "spinner", down(144), {"count": 2, "spread": 60, "gap": 40}),
    (66, "skimmer", flip(LASSO), {"count": 5}),
    # The ghost town: launchers, then a showdown in the street.
    (72.5, "moth", DUST_DEVIL, {"count": 5, "gap": 24}),
    (74, "courier", flip(FERRY), {"drop": "chip"}),
    (76, "wasp", ARCH, {"count": 4, "gap": 26}),
    (78.5, "gunship", post(150, 80), {"stay": 240}),
    (80, "skimmer", flip(CROSS), {"count": 5}),
    (82, "lancer", post(144, 64), {"count": 3, "spread": 84, "gap": 36}),
    # The main line: a race with a train.
    (85, "courier", DROP_IN, {"drop": "shield"}),
    (87.5, "dart", flip(SNAKE), {"count": 7}),
    (90, "seeder", SWOOP, {"count": 3, "gap": 56}),
    (92.5, "wasp", flip(SIDEWINDER), {"count": 5, "gap": 24}),
    (95, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (97.5, "skimmer", LOOP, {"count": 6}),
    (100, "courier", FERRY, {"drop": "swap"}),
    # The pit: the scorpion.
    (103, "scorpion", post(144, 72), {}),
    (108, "dart", DUST_DEVIL, {"count": 7}),
    (110.5, "dart", flip(DUST_DEVIL), {"count": 7}),
    (113, "courier", flip(DROP_IN), {"drop": "chip"}),
    # The oil field.
    (115.5, "skimmer", down(144), {"count": 7, "spread": 34, "gap": 10}),
    (117.5, "wasp", PEEL, {"count": 3, "gap": 26}),
    (117.5, "wasp", flip(PEEL), {"count": 3, "gap": 26}),
    (120, "lancer", post(144, 60), {"count": 3, "spread": 90, "gap": 30}),
    (122, "dart", flip(SIDEWINDER), {"count": 7}),
    (124, "gunship", post(80, 76), {"stay": 220}),
    (125.5, "skimmer", flip(HOOK), {"count": 5}),
    (127.5, "courier", FERRY, {"drop": "chip"}),
    # The solar farm.
    (130, "spinner", down(144), {"count": 3, "spread": 90, "gap": 24}),
    (132, "moth", LASSO, {"count": 5, "gap": 24}),
    (133.5, "dart", flip(LASSO), {"count": 7}),
    (135.5, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (138, "lancer", post(144, 70), {"count": 2, "spread": 150, "gap": 30}),
    (139.5, "skimmer", flip(SWOOP), {"count": 6}),
    # The junction: the last stand.
    (142, "seeder", SWOOP, {"count": 3, "gap": 56}),
    (144.5, "wasp", flip(ARCH), {"count": 4, "gap": 24}),
    (146.5, "gunship", post(200, 72), {"stay": 180}),
    (148, "dart", CROSS, {"count": 6}),
    (149.5, "lancer", post(144, 60), {"count": 4, "spread": 64, "gap": 24}),
    (151.5, "skimmer", PEEL, {"count": 5}),
    (151.5, "skimmer", flip(PEEL), {"count": 5}),
)

# Only on hard, and in the second loop on normal.
HARD: Timetable = (
    (9, "comet", CROSS, {"count": 5}),
    (19, "moth", flip(HOOK), {"count": 4, "gap": 24}),
    (29, "seeder", ARCH, {"count": 3, "gap": 50}),
    (41, "skimmer", flip(CROSS), {"count": 6}),
    (55, "comet", HOOK, {"count": 5}),
    (69, "moth", flip(SLANT), {"count": 4, "gap": 24}),
    (89, "sniper", post(60, 60), {"stay": 240}),
    (106, "comet", SLANT, {"count": 5}),
    (119, "seeder", CROSS, {"count": 3, "gap": 50}),
    (134, "sniper", post(228, 60), {"stay": 240}),
    (143, "comet", ARCH, {"count": 5}),
)

SECRETS = ((240, 9096), (48, 6240), (232, 3496))


def build(map_height: int) -> list[MapObject]:
    """Every wave, then the boss."""
    return [*pin(TIMETABLE, map_height), *extras(HARD, SECRETS, map_height),
            *finale("DUNE BREAKER", "crawler", 99)]
