"""The air waves of MAGMA FORGE."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import (ABOVE, ARCH, CROSS, DROP_IN, FERRY, HOOK, LOOP, PEEL, SLANT, SNAKE, Path,
                                 Timetable, down, finale, flip, pin, post)

# Paths that enter on the left; flip() gives the right.
EMBER: Path = ((-32, 210), (50, 170), (84, 60), (140, 40), (180, 110), (196, 280))
TONGS: Path = ((24, ABOVE), (28, 110), (80, 190), (136, 130), (124, 20))
HAMMER: Path = ((-32, 36), (120, 36), (206, 60), (216, 160), (212, 280))
RATCHET: Path = ((40, ABOVE), (230, 50), (60, 110), (230, 170), (320, 200))
WHEEL: Path = ((144, ABOVE), (76, 50), (60, 130), (144, 190), (228, 130), (190, 56), (90, 70), (-32, 130))

TIMETABLE: Timetable = (
    # The ash plain: light, while the hatches are new.
    (1.5, "dart", EMBER, {"count": 6}),
    (3.5, "dart", flip(EMBER), {"count": 6}),
    (5.5, "courier", DROP_IN, {"drop": "power"}),
    (7, "wasp", HAMMER, {"count": 4, "gap": 24}),
    (9, "dart", flip(SLANT), {"count": 7}),
    (15, "dart", TONGS, {"count": 6}),
    (15, "dart", flip(TONGS), {"count": 6}),
    (17.5, "lancer", post(144, 70), {"count": 2, "spread": 110, "gap": 30}),
    (19.5, "wasp", flip(HAMMER), {"count": 5, "gap": 22}),
    (21.5, "courier", FERRY, {"drop": "weapon"}),
    # The first vents erupt alone; then the gorge.
    (27.5, "dart", RATCHET, {"count": 8}),
    (29.5, "spinner", down(144), {"count": 2, "spread": 120, "gap": 30}),
    (31.5, "wasp", flip(ARCH), {"count": 5, "gap": 22}),
    (33, "dart", SNAKE, {"count": 7}),
    (35, "sniper", post(144, 56), {"stay": 300}),
    (36.5, "dart", flip(EMBER), {"count": 7}),
    (38.5, "courier", flip(DROP_IN), {"drop": "power"}),
    # The sulphur field: mines drift among the vents.
    (41, "mine", down(144), {"count": 4, "spread": 62}),
    (42.5, "dart", WHEEL, {"count": 9}),
    (45, "lancer", post(144, 64), {"count": 3, "spread": 80, "gap": 30}),
    (46.5, "mine", down(144), {"count": 3, "spread": 84}),
    (48, "wasp", CROSS, {"count": 5, "gap": 22}),
    (49.5, "dart", flip(HOOK), {"count": 7}),
    (51, "courier", flip(FERRY), {"drop": "bomb"}),
    # The caldera: the first hive, by itself.
    (54.5, "hive", down(144), {}),
    (62, "dart", PEEL, {"count": 6}),
    (62, "dart", flip(PEEL), {"count": 6}),
    # The mine: trains and towers.
    (64.5, "wasp", flip(HAMMER), {"count": 5, "gap": 22}),
    (66, "gunship", post(84, 76), {"stay": 240}),
    (67.5, "dart", flip(RATCHET), {"count": 8}),
    (69.5, "courier", FERRY, {"drop": "power"}),
    (72, "dart", ARCH, {"count": 8}),
    (74.5, "lancer", post(190, 60), {"count": 2, "spread": 70, "gap": 30}),
    (76.5, "dart", flip(LOOP), {"count": 8}),
    (78.5, "spinner", down(144), {"count": 3, "spread": 84, "gap": 30}),
    (80.5, "wasp", EMBER, {"count": 5, "gap": 22}),
    # The moat and the gate.
    (83, "sniper", post(60, 60), {"stay": 300}),
    (84, "sniper", post(228, 60), {"stay": 300}),
    (85, "dart", down(144), {"count": 7, "spread": 24, "gap": 10}),
    (87, "mine", down(144), {"count": 5, "spread": 54}),
    (88.5, "courier", DROP_IN, {"drop": "shield"}),
    (89.5, "dart", TONGS, {"count": 6}),
    (89.5, "dart", flip(TONGS), {"count": 6}),
    (93, "wasp", flip(CROSS), {"count": 5, "gap": 22}),
    (95.5, "dart", HAMMER, {"count": 7}),
    # The foundry.
    (98, "courier", flip(FERRY), {"drop": "weapon"}),
    (99, "bomber", down(196), {}),
    (100.5, "dart", SNAKE, {"count": 8}),
    (102.5, "lancer", post(144, 60), {"count": 4, "spread": 60, "gap": 26}),
    (104.5, "dart", flip(WHEEL), {"count": 9}),
    (107, "hive", down(176), {}),
    (109, "mine", down(64), {"count": 2, "spread": 50}),
    (111, "wasp", SLANT, {"count": 5, "gap": 22}),
    # The gear hall.
    (114.5, "dart", WHEEL, {"count": 9}),
    (116.5, "courier", FERRY, {"drop": "power"}),
    (117.5, "spinner", down(144), {"count": 3, "spread": 90, "gap": 30}),
    (119, "mine", down(144), {"count": 2, "spread": 190}),
    (120, "dart", flip(RATCHET), {"count": 8}),
    (122, "sniper", post(210, 56), {"stay": 300}),
    (123.5, "wasp", HOOK, {"count": 5, "gap": 22}),
    (125.5, "dart", flip(EMBER), {"count": 7}),
    # The assembly line.
    (128.5, "gunship", post(72, 76), {"stay": 220}),
    (129.5, "gunship", post(216, 76), {"stay": 220}),
    (131, "dart", down(144), {"count": 7, "spread": 20, "gap": 10}),
    (133.5, "lancer", post(144, 60), {"count": 3, "spread": 90, "gap": 26}),
    (135, "dart", HAMMER, {"count": 7}),
    (136, "dart", flip(HAMMER), {"count": 7}),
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
    (151.5, "dart", down(144), {"count": 9, "spread": 28, "gap": 8}),
)


def build(map_height: int) -> list[MapObject]:
    """Every wave, then the boss."""
    return pin(TIMETABLE, map_height) + finale("FORGE TITAN", "titan")
