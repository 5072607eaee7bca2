"""What lies below the ground of RUST CANYON and what passes over it, from south to north."""

from __future__ import annotations

from raid_levels import sky
from raid_levels.canyon import below, railway, spans
from raid_levels.canyon.chasms import chasm
from raid_levels.canyon.desert import Desert
from raid_levels.overhead import erect, settle

TRESTLES = (247, 230)  # rows


def sink(v: Desert) -> None:
    """Choose the chasms, before the ground is strewn and finished."""
    v.split(chasm(9, 7, 1, (-1, 2.2, 1.5), (3, 3.2, 2.3), (5.6, 4.2, 2.3), (10, 4.4, 1.7)), 0, 300)
    v.split(chasm(7, 23, 5, (3.6, 2.6, 2), (3.3, 5, 2.8), (3.8, 10, 2.9), (3.3, 14, 2.9), (3.7, 18, 2.8),
                  (3.5, 20.4, 2.1)), 1, 227)
    v.split(chasm(9, 7, 9, (-1, 2.6, 1.8), (3.6, 3.2, 2.7), (6.4, 3.4, 2.7), (10, 3.8, 2)), 0, 213)
    v.collapse(chasm(6, 6, 17, (2.2, 3, 2.1), (3.6, 3, 2.7), (7, 2.6, 2.2)), (4, 153), (3, 66))


def _far_below(v: Desert) -> None:
    floor, halfway = v.plane("river", 0.45), v.plane("ledges", 0.72)
    floor.repeat(below.river(), 64, 308)
    halfway.repeat(below.ledges(), 233, 246)
    halfway.put(below.pinnacle(15, 1), (2, 305), (7, 218), (8, 158), (8, 71))
    halfway.put(below.pinnacle(10, 4), (8, 306.5), (1, 217))
    halfway.put(below.mist(), (5, 306), (4, 219))


def _structures(v: Desert) -> None:
    for row in TRESTLES:
        settle(v, railway.trestle(), 0, row)
    plane = v.plane("arches and bridges", 1)
    for span, tops in ((spans.arch(), (333, 263, 243, 191)), (spans.viaduct(), (279, 171, 105)),
                       (spans.pipe_bridge(), (131, 124, 85)), (spans.ropeway(), (181, 144))):
        for top in tops:
            erect(v, plane, span, 0, top)


def _dust(v: Desert) -> None:
    low, high = v.plane("low dust", 1.4), v.plane("high dust", 1.9)
    low.put(spans.dust(192, 64, 1), (3, 329), (6, 317), (3, 297), (6, 286), (3, 272), (5, 254), (5, 226),
            (3, 208), (6, 198), (3, 177), (4, 164), (6, 137), (5, 114), (3, 108), (6, 92), (3, 78), (-1, 52),
            (10, 41), (-1, 31))
    low.put(sky.flock(26, "slab", -1.4, (17, 16, 60), (46, 46, 150)), (6, 310), (4, 241), (6, 234), (3, 216),
            (5, 155), (7, 67))
    high.put(spans.dust(256, 128, 4), *((4 + y % 2, y) for y in (
        339, 323, 312, 291, 275, 260, 222, 203, 186, 167, 150, 119, 96, 81, 74)))


def layer(v: Desert) -> None:
    """Add every plane to the finished ground."""
    _far_below(v)
    _structures(v)
    _dust(v)
