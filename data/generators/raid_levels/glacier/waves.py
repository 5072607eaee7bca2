"""The air waves of GLACIER RUN: timetables for before, during and after the boost."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, START,
                                 Path, Timetable, down, finale, flip, pin, post)
from raid_levels.glacier import slalom

# Paths that enter on the left.
FLURRY: Path = ((40, ABOVE), (200, 50), (70, 110), (220, 170), (320, 230))
EDDY: Path = ((30, ABOVE), (50, 150), (144, 200), (220, 130), (150, 70), (100, 120), (320, 190))
SKATE: Path = ((-32, 30), (200, 60), (240, 110), (180, 150), (-32, 170))
SLIPSTREAM: Path = ((90, ABOVE), (120, 70), (90, 130), (-32, 150))


def adrift(x: int) -> Path:
    """The place of a mine, or of the middle of a row of them."""
    return ((x, ABOVE),)


def charge(x: int, y: int) -> Path:
    """Come down to x, y, to ram from there."""
    return (x, ABOVE), (x, y)


APPROACH: Timetable = (
    # The pack ice: darts, then mines on their own.
    (1.5, "dart", FLURRY, {"count": 7}),
    (4, "dart", flip(FLURRY), {"count": 7}),
    (5.5, "courier", DROP_IN, {"drop": "power"}),
    (7.5, "wasp", flip(SKATE), {"count": 4, "gap": 24}),
    (10, "mine", adrift(144), {}),
    (11.5, "mine", adrift(144), {"count": 3, "spread": 96, "gap": 0}),
    (14, "dart", EDDY, {"count": 8}),
    (16, "mine", adrift(110), {"count": 3, "spread": 70, "gap": 0}),
    # The ship: lancers, and the first sniper alone.
    (17, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (19.5, "lancer", charge(144, 70), {"count": 2, "spread": 70, "gap": 30}),
    (21, "courier", flip(FERRY), {"drop": "weapon"}),
    (22, "dart", SKATE, {"count": 7}),
    (25, "sniper", post(144, 60), {"stay": 300}),
    # The forest.
    (30, "dart", PEEL, {"count": 6}),
    (30, "dart", flip(PEEL), {"count": 6}),
    (32, "spinner", down(144), {"count": 3, "spread": 80, "gap": 30}),
    (33.5, "courier", FERRY, {"drop": "power"}),
    (35, "wasp", flip(HOOK), {"count": 5, "gap": 22}),
    (37, "sniper", post(220, 64), {"stay": 300}),
    (38, "dart", SNAKE, {"count": 8}),
    (40.5, "mine", adrift(144), {"count": 3, "spread": 100, "gap": 0}),
    # The fall and the crevasses.
    (43, "gunship", post(144, 80), {"stay": 240}),
    (45, "dart", flip(EDDY), {"count": 8}),
    (47.5, "courier", flip(DROP_IN), {"drop": "bomb"}),
    (49, "lancer", charge(144, 60), {"count": 3, "spread": 84, "gap": 30}),
    (51.5, "wasp", SKATE, {"count": 5, "gap": 22}),
    (53, "mine", adrift(170), {"count": 3, "spread": 84, "gap": 0}),
    (55, "dart", flip(FLURRY), {"count": 8}),
    (57, "sniper", post(70, 60), {"stay": 300}),
    (59.5, "dart", LOOP, {"count": 8}),
    (62, "spinner", down(130), {"count": 3, "spread": 72, "gap": 30}),
    # The station.
    (64, "courier", FERRY, {"drop": "power"}),
    (65.5, "dart", down(144), {"count": 7, "spread": 30, "gap": 10}),
    (67.5, "bomber", down(150), {"drop": "life"}),
    (70, "wasp", flip(CROSS), {"count": 5, "gap": 22}),
    (72.5, "lancer", charge(110, 70), {"count": 2, "spread": 90, "gap": 30}),
    (74.5, "dart", HOOK, {"count": 7}),
    (76, "dart", flip(HOOK), {"count": 7}),
    (78.5, "wasp", down(144), {"count": 5, "spread": 44, "gap": 18}),
    (81, "dart", flip(SKATE), {"count": 8}),
    (83, "courier", DROP_IN, {"drop": "shield"}),
)

# Seconds from the start of the boost. The gates are the danger, so these are mostly there to be shot.
RUN: Timetable = (
    (4, "dart", SLIPSTREAM, {"count": 4}),
    (7, "dart", flip(SLANT), {"count": 5}),
    (8.5, "dart", CROSS, {"count": 5}),
    (12, "dart", flip(SLIPSTREAM), {"count": 4}),
    (15, "wasp", ARCH, {"count": 3, "gap": 24}),
    (19, "dart", SLIPSTREAM, {"count": 4}),
    (23.5, "dart", flip(SKATE), {"count": 6}),
    (24.5, "courier", FERRY, {"drop": "weapon"}),
    (29, "dart", flip(SLIPSTREAM), {"count": 4}),
    (33, "dart", ARCH, {"count": 5}),
)

# Seconds from the end of the boost.
PASS: Timetable = (
    (0.5, "courier", DROP_IN, {"drop": "power"}),
    # Over the leviathan.
    (2, "dart", FLURRY, {"count": 8}),
    (4, "sniper", post(64, 60), {"stay": 300}),
    (5, "sniper", post(224, 60), {"stay": 300}),
    (6.5, "mine", adrift(144), {"count": 3, "spread": 96, "gap": 0}),
    (9, "dart", flip(EDDY), {"count": 8}),
    (11.5, "wasp", SKATE, {"count": 5, "gap": 22}),
    (13.5, "lancer", charge(144, 64), {"count": 3, "spread": 90, "gap": 26}),
    (15, "courier", flip(FERRY), {"drop": "bomb"}),
    # The pass, and the fort behind it.
    (16, "gunship", post(200, 80), {"stay": 220}),
    (18, "dart", SNAKE, {"count": 8}),
    (20.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 26}),
    (23, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (25, "sniper", post(210, 60), {"stay": 300}),
    (26.5, "dart", SKATE, {"count": 8}),
    (29, "lancer", charge(144, 60), {"count": 4, "spread": 52, "gap": 24}),
    (31, "dart", PEEL, {"count": 6}),
    (31, "dart", flip(PEEL), {"count": 6}),
    (33, "dart", down(144), {"count": 7, "spread": 34, "gap": 10}),
)


def build(map_height: int) -> list[MapObject]:
    """Pin each timetable from where its stretch starts, and add the gates' mines, the boost and the boss."""
    stretched = [(seconds * slalom.BOOST_SCROLL, craft, path, more) for seconds, craft, path, more in RUN]
    return [*pin(APPROACH, map_height), *pin(stretched, slalom.BOOST_FROM - START),
            *pin(PASS, slalom.BOOST_TO - START), *slalom.gates()[1],
            MapObject("boost", [(8, slalom.BOOST_FROM), (8, slalom.BOOST_TO)]), *finale("FROST WYRM", "wyrm")]
