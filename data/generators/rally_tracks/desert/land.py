"""Ways to lay out the desert."""

from __future__ import annotations

from kit.palette import Array
from rally_tracks.barriers import fence_stamps, paling
from rally_tracks.country.park import reeds
from rally_tracks.desert import ground, plants, relics, roadside
from rally_tracks.desert.cliffs import hoodoo, tableland
from rally_tracks.paddock import cracks, drums, meeting_props
from rally_tracks.scene import Lot, Scene, common
from rally_tracks.trees import boulders, palm, tree

RAIL_FENCE = paling("rock", 4.4)


def cacti() -> list[Array]:
    return [plants.saguaro(26, 1), plants.saguaro(21, 2), plants.saguaro(16, 3), plants.prickly_pear(0),
            plants.prickly_pear(1)]


def rocks() -> list[Array]:
    return [boulders(radius, radius, "clay", 0.4) for radius in (5, 6, 8, 11)]


def hoodoos() -> list[Array]:
    return [hoodoo(9, 34, 1), hoodoo(13, 44, 2), hoodoo(8, 22, 3)]


def palms() -> list[Array]:
    return [palm(seed) for seed in range(3)]


def brushwood() -> list[Array]:
    return [*(plants.sagebrush(seed) for seed in range(5)), plants.agave(0)]


def props() -> list[Array]:
    return [*meeting_props(), *cacti(), *rocks(), *hoodoos(), *palms(), *fence_stamps(RAIL_FENCE),
            plants.dead_tree(1), roadside.diner(), roadside.filling_station(), roadside.adobe(0),
            roadside.adobe(1),
            roadside.water_tower(), roadside.oil_tank("red"), relics.PUMPJACK, *relics.shops()[:3],
            drums("red")]


def decals() -> list[Array]:
    return [*brushwood(), ground.dune(44, 1), relics.SKULL, *(cracks(seed) for seed in range(4))]


def water(s: Scene, shape: Array) -> None:
    """With green banks."""
    s.spread(ground.SCRUB, shape + 36 + 7 * s.noise(20, 18))
    s.spread(ground.GREEN, shape + 20 + 7 * s.noise(21, 18))
    s.spread(ground.SHALLOWS, shape)
    s.spread(ground.DEEP, common(shape - 18, s.verge - 40))
    s.sprinkle([reeds(seed) for seed in range(4)], common(7 - abs(shape), s.noise(4, 24), s.verge - 24), 0.7)


def mesa(s: Lot, shape: Array) -> Array:
    """One tier of cliff. Return the top, for the next tier to stand on."""
    top = tableland(s, shape)
    s.spread(ground.SLICKROCK, common(top - 14, s.noise(22, 20) * 16 - 14))
    s.spread(ground.RUBBLE, common(top - 14, -s.noise(22, 20) * 16 - 12))
    return top


def overgrow(s: Lot, top: Array) -> None:
    """Junipers and brush on the level top of a mesa."""
    s.spread(ground.DRY_GRASS, common(top - 8, s.noise(23, 30) * 16))
    s.sprinkle(brushwood(), common(top - 4, s.noise(23, 30) + 0.3), 0.14)
    junipers = [tree(6, 13, 0.2), tree(8, 15, 0.3), tree(9, 16, 0.6, "grass"), *cacti()[1:4], *rocks()[:2]]
    s.sprinkle(junipers, common(top - 12, s.noise(23, 30) - 0.2), 0.1, "solid")


def wilderness(s: Scene, density: float = 1) -> None:
    """Strew whatever ground is still free."""
    thickets = s.noise(7, 50)
    s.spread(ground.DRY_GRASS, common(thickets * 16 + 2, s.verge - 14, s.room() - 8))
    s.scatter(cacti(), thickets + 0.4, int(420 * density))
    s.scatter(rocks(), s.everywhere, int(130 * density))
    s.scatter(brushwood(), thickets + 0.3, int(900 * density), "")
    s.scatter([relics.SKULL], 110 - s.verge, 10, "")
