"""The boost stretch: the trench's course, and the gates of towers and mines along it."""

from __future__ import annotations

from kit.tiled import MapObject
from raid_levels.flights import VIEW_WIDTH
from raid_levels.glacier import trench
from raid_levels.glacier.icefield import Icefield
from raid_levels.level import TILE

START_ROW = 417
BOOST_FROM, BOOST_TO = 412 * TILE, 124 * TILE  # where the view's top edge is
BOOST_SCROLL = 4

# The lean at each joint, from the south: < is left and > is right. A line lasts four seconds.
LEANS = ("|||||<||>>"
         "||<||>||<<"
         "|||>||>>||"
         "<<<<||>>||"
         "||||||>>||"
         "<<<|>>>|<<"
         "<<||>>>>|<"
         "<|||||||<<"
         "|>>>>|<<<|"
         ">||||")
COURSE = tuple(trench.survey(START_ROW, 4.5, ["<|>".index(lean) - 1 for lean in LEANS]))
END_ROW = COURSE[-1].row - trench.LENGTH_ROWS

# A gate is its row, the x of its gap in pixels, and what it is made of. So that the ship can reach
# each in time, it is at least 8 rows on from the last and at most 110 pixels to one side.
GATES = ((396, 112, "tower"), (386, 186, "tower"), (376, 124, "tower"), (366, 196, "tower"),
         (356, 100, "tower"), (336, 204, "mine"), (327, 172, "mine"), (318, 84, "both"), (309, 110, "both"),
         (300, 166, "both"), (282, 120, "mine"), (274, 212, "mine"), (266, 194, "both"), (258, 90, "both"),
         (250, 192, "both"), (242, 200, "both"), (234, 96, "both"), (214, 202, "both"), (206, 196, "mine"),
         (198, 92, "mine"), (190, 196, "mine"), (182, 96, "both"), (174, 80, "both"), (166, 184, "both"),
         (158, 202, "both"), (150, 98, "both"), (142, 166, "both"))
WIDEST_GAP, NARROWEST_GAP = 116, 94
TOWER_RADIUS, MINE_PITCH = 15, 34
FUEL_ROWS = (391, 371, 349, 345, 341, 313, 293, 289, 262, 246, 227, 223, 219, 178, 162)
GAPS = ((321, 339), (270, 285))  # the rows between which there is no floor, and so no tower or fuel


def middle(row: float) -> float:
    """The x of the trench's middle line at a row, in tiles."""
    index, share = divmod((START_ROW - row) / trench.LENGTH_ROWS, 1)
    return COURSE[int(index)].middle(share)


def is_open(row: float) -> bool:
    """Whether the floor has fallen away just north of a row."""
    return any(north < row <= south for north, south in GAPS)


def dig(v: Icefield) -> None:
    """Lay the trench, and strings of fuel down its middle."""
    for length in COURSE:
        mouth = (length is COURSE[0]) - (length is COURSE[-1])
        v.mark(trench.picture(length.before, length.after, mouth, not is_open(length.row)),
               (length.x, length.row - trench.LENGTH_ROWS / 2))
        if is_open(length.row):
            v.undermine(trench.hollow(length.before, length.after), length.x, length.row - trench.LENGTH_ROWS)
    for north, south in GAPS:
        v.put(trench.brink(True), (middle(north), north))
        v.put(trench.brink(False), (middle(south), south))
    for row in FUEL_ROWS:
        v.target("fuel", *((middle(row + step), row + step) for step in (-1, 0, 1)))


def gates() -> tuple[list[MapObject], list[MapObject]]:
    """The towers and the mines. Gaps narrow along the course, and mines close the way round the outside."""
    towers, mines = [], []
    for i, (row, centre, kind) in enumerate(GATES):
        gap = WIDEST_GAP + (NARROWEST_GAP - WIDEST_GAP) * i / (len(GATES) - 1)
        for side in (-1, 1):
            posts = [round(centre + side * (gap / 2 + TOWER_RADIUS + k * MINE_PITCH)) for k in range(5)]
            if kind != "mine":
                towers.append(MapObject("tower", [(posts.pop(0), row * TILE)]))
            if kind != "tower":
                mines += [MapObject("mine", [(x, row * TILE)]) for x in posts if 4 < x < VIEW_WIDTH - 4]
    return towers, mines
