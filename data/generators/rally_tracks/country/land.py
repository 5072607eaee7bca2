"""Ways to lay out the countryside."""

from __future__ import annotations

from kit.palette import Array
from rally_tracks.barriers import Fence, enclose, fence_stamps, hedge, paling, wall
from rally_tracks.country import farm, ground, park
from rally_tracks.materials import Material
from rally_tracks.paddock import cracks, meeting_props
from rally_tracks.scene import Lot, Point, Scene, common, spaced
from rally_tracks.trees import boulders, fir, tree

WHITE_FENCE, STONE_WALL = paling("slab", 6.4), wall("slab", 5.6)


def forest_trees() -> list[Array]:
    return [tree(19, 1, -0.4), tree(17, 2, 0.2), tree(21, 3, -0.1), tree(18, 4, 0.7), tree(20, 5, -0.8),
            tree(16, 6, 0.9, "grass")]


def firs() -> list[Array]:
    return [fir(46, 1), fir(40, 2, 0.6), fir(50, 3, -0.4)]


def autumn_trees() -> list[Array]:
    return [tree(19, 1, -1.0, "clay"), tree(17, 2, -1.4, "gold"), tree(20, 5, 0.9, "lava"),
            tree(18, 4, 0.9, "grass"),
            tree(16, 6, -1.9, "gold")]


def lone_trees() -> list[Array]:
    return [tree(13, 7, 0.4), tree(15, 8, 0.8), *forest_trees()[1:4], tree(12, 9, 0.6, fruit="steel")]


def apple_trees() -> list[Array]:
    return [tree(11, seed, 0.5, fruit="red") for seed in (10, 11)]


def shrubs() -> list[Array]:
    return [tree(5, 12, 0.6), tree(6, 13, 0.2), tree(6, 14, 0.6, fruit="gold"), tree(8, 15, 0.5),
            boulders(5, 1, "slab", 1)]


def props() -> list[Array]:
    return [*meeting_props(), *forest_trees(), *firs(), *autumn_trees(), *lone_trees()[:2], *apple_trees(),
            *shrubs(), farm.barn(),
            *(farm.cottage(style) for style in range(4)), *farm.cows(), *farm.sheep(), farm.haystack(),
            farm.bale(0), *fence_stamps(hedge), *fence_stamps(WHITE_FENCE), *fence_stamps(STONE_WALL)]


def decals() -> list[Array]:
    return [make(seed) for make in (cracks, park.reeds, park.lilies) for seed in range(4)]


def grassland(s: Scene) -> None:
    s.spread(ground.GRASS, s.everywhere)
    patches = s.noise(1, 34) * 20
    s.spread(ground.PALE_GRASS, patches - 12)
    s.spread(ground.LONG_GRASS, common(-patches - 20, s.verge - 30))


def water(s: Scene, shape: Array) -> None:
    s.spread(ground.SHALLOWS, shape)
    s.spread(ground.DEEP, shape - 16)
    s.spread(ground.DEEPER, shape - 52 + 8 * s.noise(3, 30))
    banks = s.noise(4, 30)
    s.sprinkle([park.reeds(seed) for seed in range(4)], common(7 - abs(shape - 2), banks - 0.3, s.verge - 24),
               0.7)
    s.sprinkle([park.lilies(seed) for seed in range(4)],
               common(12 - abs(shape - 26), banks - 0.7, s.verge - 40), 0.5)


def field(s: Lot, crop: Material, box: tuple[int, int, int, int], border: Fence | None = hedge) -> None:
    s.spread(crop, s.box(*box) - 4)
    if crop is ground.WHEAT:
        s.place(farm.scarecrow(), (box[0] + box[2]) / 2, box[1] + 48)
        s.sprinkle([farm.round_bale()], s.box(box[0] + 20, box[1] + 72, box[2] - 20, box[3] - 20), 0.08)
    s.taken |= s.box(*box) > 0
    if border:
        enclose(s, border, *box)


def pasture(s: Lot, animals: list[Array], box: tuple[int, int, int, int], border: Fence) -> None:
    s.spread(ground.PALE_GRASS, s.box(*box) - 12 + 8 * s.noise(5, 16))
    s.spread(ground.FLOWERS, common(s.box(*box) - 12, s.noise(6, 22) * 16))
    oak = box[0] * 0.6 + box[2] * 0.4, box[1] * 0.7 + box[3] * 0.3
    s.place(lone_trees()[1], *oak)
    s.place(farm.haystack(), box[2] - 28, box[3] - 28)
    s.sprinkle(animals, common(s.box(*box) - 16, -s.oval(*oak, 28), s.noise(7, 24) + 0.5), 0.22, "solid")
    s.taken |= s.box(*box) > 0
    enclose(s, border, *box)


def avenue(s: Scene, trees: list[Array], start: Point, end: Point, side: int, gap: int = 50) -> None:
    """Trees beside the road, far enough apart to drive between."""
    line = s.offset(s.course.along(*start), s.course.along(*end), side, gap)
    for i, spot in enumerate(spaced(line, 72)):
        s.place(trees[i % len(trees)], spot.real, spot.imag, optional=True)


def woods(s: Scene, shape: Array, broadleaves: list[Array], loners: list[Array]) -> None:
    """Grow a wood wherever there is room in a shape, then strew what is left with trees and flowers."""
    shape = common(shape, s.verge - 62, s.room() - 22)
    s.spread(ground.LONG_GRASS, common(shape + 30, s.room()))
    s.spread(ground.UNDERGROWTH, shape - 6)
    stands = s.noise(8, 70) + 0.35 * s.noise(9, 10) - 0.55
    s.plant(broadleaves, common(shape, -stands), (32, 32))
    s.plant(firs(), common(shape, stands), (32, 32))
    s.sprinkle(shrubs()[:4], common(8 - abs(shape + 2), s.room() + 2, s.verge - 40), 0.6, "solid")
    s.scatter(loners, s.verge - 56, 400)
    s.scatter(shrubs(), s.verge - 50, 420)
    s.spread(ground.FLOWERS, common(s.noise(6, 22) * 16 - 1, s.verge - 14, s.room()))
