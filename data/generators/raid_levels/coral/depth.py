"""What lies below the ground of CORAL STRAIT and what passes over it, from south to north."""

from __future__ import annotations

from kit.palette import Array
from raid_levels import buildings, sky
from raid_levels.coral import below, sinkholes, spans
from raid_levels.coral.coast import Coast
from raid_levels.finishes import solid
from raid_levels.level import TILE, Plane
from raid_levels.overhead import Span, erect, settle
from raid_levels.roads import Point

HORIZON = 299.5  # the ground's row at which the ocean world's edge is three rows under the view's middle


def sink(v: Coast) -> None:
    """Choose the holes, before the terrain is finished."""
    v.drain(sinkholes.sea_hole(9, 9, 50, 3, (-32, 11), (8, 6), (42, 13), (-88, 12), (104, 9), (-150, 10),
                               (168, 14)), (0, 293))
    v.drain(sinkholes.sea_hole(5, 5, 32, 8, (-24, 15), (38, 11), (-100, 14), (150, 18)),
            (5, 278), (2, 61), (-2, 47), (6, 37))
    v.cave_in(sinkholes.land_hole(6, 6, 34, 14, 0.25), (-1, 223))
    v.cave_in(sinkholes.land_hole(6, 6, 34, 21, -0.1), (-2, 189), (5, 189))
    v.cave_in(sinkholes.land_hole(6, 5, 30, 33, 0.2), (4, 133))


def _far_below(v: Coast) -> None:
    world, halfway = v.plane("ocean world", 0.35), v.plane("cloud decks", 0.62)
    ocean, edge = below.ocean(), round(world.row(HORIZON)) + 3
    for bottom in range(edge * TILE, round(world.row(26)) * TILE, -len(ocean)):
        world.tiles.stamp((world.name,), ocean, 0, bottom - len(ocean))
    world.tiles.stamp((world.name,), below.horizon(), 0, edge * TILE)
    halfway.put(below.deck(128, 64, 1, (-8, 4, 44, 12), (8, -6, 22, 14)),
                (2, 300.5), (8, 296), (8, 283), (1, 229), (8, 194.5), (0, 191), (6, 138), (3, 66), (0, 52),
                (9, 42))
    halfway.put(below.islet(22, 3), (6, 299), (3, 226), (2, 194), (8, 135), (5, 63), (1, 314))
    halfway.put(below.islet(13, 6), (3, 297), (7, 280), (7, 191), (1, 49), (8, 39), (8, 317))


def _structures(v: Coast) -> None:
    plane, bridge, crane = v.plane("bridges and cranes", 1), spans.suspension_bridge(), spans.crane()
    for top in (269, 92):
        erect(v, plane, bridge, 0, top)
    for top in (112, 116):
        erect(v, plane, crane, 0, top)
    ropes = buildings.rope_bridge()
    planks = solid(ropes)[..., None]
    erect(v, plane, Span(ropes * planks, ropes * ~planks), 2, 231)


def _drift(v: Coast, plane: Plane, sprite: Array, *points: Point) -> None:
    """Place things that are low overhead, each with a shadow south of where it passes the view's middle."""
    plane.put(sprite, *points)
    for x, y in points:
        settle(v, sky.shade_of(sprite), round(x - sprite.shape[1] / TILE / 2),
               round(y - len(sprite) / TILE / 2) + 1)


def _clouds(v: Coast) -> None:
    low, high = v.plane("low clouds", 1.35), v.plane("high clouds", 1.9)
    _drift(v, low, sky.cumulus(128, 128, ((0, 4, 42, 26), (-8, -18, 24, 24), (10, 26, 26, 16)), 11, 1),
           (9, 302), (0, 295), (0, 283), (9, 262), (9, 253), (0, 173), (9, 182), (0, 155), (0, 136), (9, 122),
           (9, 111), (0, 78), (0, 65), (9, 59))
    _drift(v, low, sky.cumulus(128, 64, ((-6, 3, 44, 7), (6, -2, 20, 9)), 7.5, 2),
           (3, 304), (7, 291), (3, 275), (6, 255), (6, 213), (3, 168), (4, 151), (7, 128), (4, 76))
    _drift(v, low, spans.palm_crown(1), (0, 247), (9, 239), (0, 235), (9, 229), (9, 217), (0, 214), (0, 207),
           (9, 210), (0, 197), (0, 167))
    low.put(sky.flock(17, "powder", 2.2, (14, 14, -30), (44, 22, -24), (22, 46, -38)),
            (6, 295), (7, 277), (6, 265), (5, 250), (5, 198), (6, 108), (5, 88), (1, 40))
    high.put(sky.cumulus(192, 192, ((0, 8, 68, 40), (-14, -32, 44, 36), (16, 46, 50, 24)), 17, 4),
             (-1, 301), (10, 293), (10, 280), (-1, 266), (10, 248), (-1, 224), (10, 196), (-1, 180),
             (10, 158), (-1, 149), (10, 139), (-1, 115), (10, 100), (10, 86), (-1, 56), (10, 47))
    high.put(sky.veil(192, 128, ((-14, 10, 60, 18), (22, -14, 50, 18)), 13, 5),
             (6, 306), (3, 287), (5, 259), (4, 242), (6, 221), (3, 204), (5, 184), (3, 162), (5, 145),
             (6, 124), (3, 104), (5, 79))


def layer(v: Coast) -> None:
    """Add every plane to the finished ground."""
    _far_below(v)
    _structures(v)
    _clouds(v)
