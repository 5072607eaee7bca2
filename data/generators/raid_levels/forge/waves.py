"""The air waves of MAGMA FORGE."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Path,
                                 Timetable, down, extras, finale, flip, pin, post)

# Paths that enter on the left; flip() gives the right.
EMBER: Path = ((-32, 210), (50, 170), (84, 60), (140, 40), (180, 110), (196, 280))
TONGS: Path = ((24, ABOVE), (28, 110), (80, 190), (136, 130), (124, 20))
HAMMER: Path = ((-32, 36), (120, 36), (206, 60), (216, 160), (212, 280))
RATCHET: Path = ((40, ABOVE), (230, 50), (60, 110), (230, 170), (320, 200))
WHEEL: Path = ((144, ABOVE), (76, 50), (60, 130), (144, 190), (228, 130), (190, 56), (90, 70), (-32, 130))

TIMETABLE: Timetable = (
    # The ash plain: light, while the hatches are new.
    (1.5, "dart", EMBER, {"count": 6}),
    (3.5, "skimmer", flip(EMBER), {"count": 5}),
    (5.5, "courier", DROP_IN, {"drop": "chip"}),
    (7, "wasp", HAMMER, {"count": 4, "gap": 24}),
    (9, "comet", flip(SLANT), {"count": 6}),
    (15, "moth", TONGS, {"count": 4, "gap": 24}),
    (15, "moth", flip(TONGS), {"count": 4, "gap": 24}),
    (17.5, "lancer", post(144, 70), {"count": 2, "spread": 110, "gap": 30}),
    (19.5, "wasp", flip(HAMMER), {"count": 5, "gap": 22}),
    (21.5, "courier", FERRY, {"drop": "swap"}),
    # The first vents erupt alone; then the gorge.
    (27.5, "seeder", RATCHET, {"count": 3, "gap": 56}),
    (29.5, "spinner", down(144), {"count": 2, "spread": 120, "gap": 30}),
    (31.5, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (33, "dart", SNAKE, {"count": 7}),
    (35, "sniper", post(144, 56), {"stay": 300}),
    (36.5, "comet", flip(EMBER), {"count": 6}),
    (38.5, "courier", flip(DROP_IN), {"drop": "chip"}),
    # The sulphur field: mines drift among the vents.
    (41, "mine", down(144), {"count": 4, "spread": 62}),
    (42.5, "skimmer", WHEEL, {"count": 6}),
    (45, "lancer", post(144, 64), {"count": 3, "spread": 80, "gap": 30}),
    (46.5, "mine", down(144), {"count": 3, "spread": 84}),
    (48, "wasp", CROSS, {"count": 5, "gap": 22}),
    (49.5, "moth", flip(HOOK), {"count": 5, "gap": 24}),
    (51, "courier", flip(FERRY), {"drop": "chip"}),
    # The caldera: the first hive, by itself.
    (54.5, "hive", down(144), {}),
    (62, "comet", PEEL, {"count": 5}),
    (62, "comet", flip(PEEL), {"count": 5}),
    # The mine: trains and towers.
    (64.5, "wasp", flip(HAMMER), {"count": 5, "gap": 22}),
    (66, "gunship", post(84, 76), {"stay": 240}),
    (67.5, "dart", flip(RATCHET), {"count": 7}),
    (69.5, "courier", FERRY, {"drop": "chip"}),
    (72, "seeder", ARCH, {"count": 3, "gap": 56}),
    (74.5, "lancer", post(190, 60), {"count": 2, "spread": 70, "gap": 30}),
    (76.5, "skimmer", flip(LOOP), {"count": 6}),
    (78.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 30}),
    (80.5, "wasp", EMBER, {"count": 5, "gap": 22}),
    # The moat and the gate.
    (83, "sniper", post(60, 60), {"stay": 300}),
    (84, "sniper", post(228, 60), {"stay": 300}),
    (85, "moth", down(144), {"count": 5, "spread": 24, "gap": 10}),
    (87, "mine", down(144), {"count": 5, "spread": 54}),
    (88.5, "courier", DROP_IN, {"drop": "shield"}),
    (89.5, "dart", TONGS, {"count": 6}),
    (89.5, "dart", flip(TONGS), {"count": 6}),
    (93, "wasp", flip(CROSS), {"count": 5, "gap": 22}),
    (95.5, "skimmer", HAMMER, {"count": 6}),
    # The foundry: the crucible, and the first beam.
    (98, "courier", flip(FERRY), {"drop": "swap"}),
    (99, "crucible", post(144, 68), {"drop": "life"}),
    (104, "dart", SNAKE, {"count": 7}),
    (106.5, "dart", flip(WHEEL), {"count": 7}),
    (109, "mine", down(64), {"count": 2, "spread": 50}),
    (111, "wasp", SLANT, {"count": 5, "gap": 22}),
    # The gear hall.
    (114.5, "seeder", WHEEL, {"count": 3, "gap": 56}),
    (116.5, "courier", FERRY, {"drop": "chip"}),
    (117.5, "spinner", down(144), {"count": 3, "spread": 90, "gap": 30}),
    (119, "mine", down(144), {"count": 2, "spread": 190}),
    (120, "dart", flip(RATCHET), {"count": 7}),
    (122, "sniper", post(210, 56), {"stay": 300}),
    (123.5, "wasp", HOOK, {"count": 5, "gap": 22}),
    (125.5, "comet", flip(EMBER), {"count": 6}),
    # The assembly line.
    (128.5, "gunship", post(72, 76), {"stay": 220}),
    (129.5, "gunship", post(216, 76), {"stay": 220}),
    (131, "skimmer", down(144), {"count": 7, "spread": 20, "gap": 10}),
    (133.5, "lancer", post(144, 60), {"count": 3, "spread": 90, "gap": 26}),
    (135, "moth", HAMMER, {"count": 5, "gap": 24}),
    (136, "comet", flip(HAMMER), {"count": 6}),
    (137.5, "mine", down(144), {"count": 5, "spread": 56}),
    (138.5, "courier", flip(DROP_IN), {"drop": "bomb"}),
    (140, "wasp", flip(ARCH), {"count": 6, "gap": 20}),
    # The last stand.
    (141.5, "hive", down(144), {}),
    (143.5, "sniper", post(48, 64), {"stay": 300}),
    (145.5, "dart", flip(CROSS), {"count": 7}),
    (147.5, "lancer", post(144, 56), {"count": 2, "spread": 170, "gap": 30}),
    (149.5, "wasp", TONGS, {"count": 4, "gap": 22}),
    (149.5, "wasp", flip(TONGS), {"count": 4, "gap": 22}),
    (151.5, "skimmer", down(144), {"count": 7, "spread": 28, "gap": 8}),
)

# Only on hard, and in the second loop on normal.
HARD: Timetable = (
    (12, "comet", CROSS, {"count": 5}),
    (24, "moth", flip(HOOK), {"count": 4, "gap": 24}),
    (34, "seeder", ARCH, {"count": 3, "gap": 50}),
    (44, "comet", flip(CROSS), {"count": 5}),
    (58, "skimmer", HOOK, {"count": 6}),
    (71, "sniper", post(228, 60), {"stay": 240}),
    (92, "moth", flip(ARCH), {"count": 4, "gap": 24}),
    (103, "comet", SLANT, {"count": 5}),
    (113, "seeder", CROSS, {"count": 3, "gap": 50}),
    (127, "comet", flip(HOOK), {"count": 5}),
    (146, "moth", ARCH, {"count": 4, "gap": 24}),
)

SECRETS = ((224, 9864), (48, 7296), (232, 4296))


def build(map_height: int) -> list[MapObject]:
    """Every wave, then the boss."""
    return [*pin(TIMETABLE, map_height), *extras(HARD, SECRETS, map_height),
            *finale("FORGE TITAN", "titan", 120)]
