"""The air waves of GLACIER RUN: timetables for before, during and after the boost."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, START,
                                 Path, Timetable, adrift, down, extras, finale, flip, pin, post)
from raid_levels.glacier import slalom

# Paths that enter on the left.
FLURRY: Path = ((40, ABOVE), (200, 50), (70, 110), (220, 170), (320, 230))
EDDY: Path = ((30, ABOVE), (50, 150), (144, 200), (220, 130), (150, 70), (100, 120), (320, 190))
SKATE: Path = ((-32, 30), (200, 60), (240, 110), (180, 150), (-32, 170))
SLIPSTREAM: Path = ((90, ABOVE), (120, 70), (90, 130), (-32, 150))


def charge(x: int, y: int) -> Path:
    """Come down to x, y, to ram from there."""
    return (x, ABOVE), (x, y)


APPROACH: Timetable = (
    # The pack ice: darts and comets, then mines on their own.
    (1.5, "dart", FLURRY, {"count": 7}),
    (4, "comet", flip(FLURRY), {"count": 6}),
    (5.5, "courier", DROP_IN, {"drop": "chip"}),
    (7.5, "wasp", flip(SKATE), {"count": 4, "gap": 24}),
    (10, "mine", adrift(144), {}),
    (11.5, "mine", adrift(144), {"count": 3, "spread": 96, "gap": 0}),
    (14, "dart", EDDY, {"count": 7}),
    (16, "mine", adrift(110), {"count": 3, "spread": 70, "gap": 0}),
    # The ship: lancers, and the first sniper alone.
    (17, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (19.5, "lancer", charge(144, 70), {"count": 2, "spread": 70, "gap": 30}),
    (21, "courier", flip(FERRY), {"drop": "swap"}),
    (22, "comet", SKATE, {"count": 6}),
    (25, "sniper", post(144, 60), {"stay": 300}),
    # The forest.
    (30, "skimmer", PEEL, {"count": 5}),
    (30, "skimmer", flip(PEEL), {"count": 5}),
    (32, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (33.5, "courier", FERRY, {"drop": "chip"}),
    (35, "wasp", flip(HOOK), {"count": 5, "gap": 22}),
    (37, "sniper", post(220, 64), {"stay": 300}),
    (38, "comet", SNAKE, {"count": 6}),
    (40.5, "mine", adrift(144), {"count": 3, "spread": 100, "gap": 0}),
    # The fall and the crevasses.
    (43, "gunship", post(144, 80), {"stay": 240}),
    (45, "dart", flip(EDDY), {"count": 7}),
    (47.5, "courier", flip(DROP_IN), {"drop": "chip"}),
    (49, "lancer", charge(144, 60), {"count": 3, "spread": 84, "gap": 30}),
    (51.5, "wasp", SKATE, {"count": 5, "gap": 22}),
    (53, "mine", adrift(170), {"count": 3, "spread": 84, "gap": 0}),
    (55, "moth", flip(FLURRY), {"count": 5, "gap": 24}),
    (57, "sniper", post(70, 60), {"stay": 300}),
    (59.5, "comet", LOOP, {"count": 6}),
    (62, "spinner", down(130), {"count": 3, "spread": 72, "gap": 30}),
    # The station, and the owl.
    (64, "courier", FERRY, {"drop": "chip"}),
    (65.5, "owl", post(144, 68), {"drop": "shield"}),
    (68.5, "dart", SLANT, {"count": 5}),
    (71, "dart", flip(CROSS), {"count": 6}),
    (73.5, "dart", HOOK, {"count": 7}),
    (76, "comet", flip(HOOK), {"count": 6}),
    (78.5, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (81, "moth", flip(SKATE), {"count": 5, "gap": 24}),
    (83, "courier", DROP_IN, {"drop": "bomb"}),
)

# Seconds from the start of the boost. The gates are the danger, so these are mostly there to be shot.
RUN: Timetable = (
    (4, "comet", SLIPSTREAM, {"count": 3}),
    (7, "dart", flip(SLANT), {"count": 5}),
    (8.5, "skimmer", CROSS, {"count": 4}),
    (12, "dart", flip(SLIPSTREAM), {"count": 4}),
    (15, "wasp", ARCH, {"count": 3, "gap": 24}),
    (19, "comet", SLIPSTREAM, {"count": 3}),
    (23.5, "dart", flip(SKATE), {"count": 6}),
    (24.5, "courier", FERRY, {"drop": "swap"}),
    (29, "comet", flip(SLIPSTREAM), {"count": 3}),
    (33, "skimmer", ARCH, {"count": 4}),
)

# Seconds from the end of the boost.
PASS: Timetable = (
    (0.5, "courier", DROP_IN, {"drop": "chip"}),
    # Over the leviathan.
    (2, "comet", FLURRY, {"count": 6}),
    (4, "sniper", post(64, 60), {"stay": 300}),
    (5, "sniper", post(224, 60), {"stay": 300}),
    (6.5, "mine", adrift(144), {"count": 3, "spread": 96, "gap": 0}),
    (9, "dart", flip(EDDY), {"count": 7}),
    (11.5, "wasp", SKATE, {"count": 5, "gap": 22}),
    (13.5, "lancer", charge(144, 64), {"count": 3, "spread": 90, "gap": 26}),
    (15, "courier", flip(FERRY), {"drop": "medal"}),
    # The pass, and the fort behind it.
    (16, "gunship", post(200, 80), {"stay": 220}),
    (18, "moth", SNAKE, {"count": 5, "gap": 24}),
    (20.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 26}),
    (23, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (25, "sniper", post(210, 60), {"stay": 300}),
    (26.5, "comet", SKATE, {"count": 6}),
    (29, "lancer", charge(144, 60), {"count": 4, "spread": 52, "gap": 24}),
    (31, "skimmer", PEEL, {"count": 5}),
    (31, "skimmer", flip(PEEL), {"count": 5}),
    (33, "dart", down(144), {"count": 7, "spread": 34, "gap": 10}),
)

# Only on hard, and in the second loop on normal.
HARD: Timetable = (
    (6, "skimmer", CROSS, {"count": 6}),
    (13, "seeder", flip(HOOK), {"count": 3, "gap": 50}),
    (27, "moth", ARCH, {"count": 4, "gap": 24}),
    (34, "comet", flip(CROSS), {"count": 5}),
    (46, "seeder", HOOK, {"count": 3, "gap": 50}),
    (56, "skimmer", flip(SLANT), {"count": 6}),
    (69, "moth", flip(ARCH), {"count": 4, "gap": 24}),
    (79, "comet", SLANT, {"count": 5}),
)

SECRETS = ((48, 16746), (240, 14396), (56, 3272))


def build(map_height: int) -> list[MapObject]:
    """Pin each timetable from where its stretch starts, and add the gates' mines, the boost and the boss."""
    stretched = [(seconds * slalom.BOOST_SCROLL, craft, path, more) for seconds, craft, path, more in RUN]
    return [*pin(APPROACH, map_height), *pin(stretched, slalom.BOOST_FROM - START),
            *pin(PASS, slalom.BOOST_TO - START), *slalom.gates()[1],
            MapObject("boost", [(8, slalom.BOOST_FROM), (8, slalom.BOOST_TO)]),
            *extras(HARD, SECRETS, map_height), *finale("FROST WYRM", "wyrm", 120)]
