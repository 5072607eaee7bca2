"""The ground of CORAL STRAIT, one stretch at a time, from south to north."""

from __future__ import annotations

from raid_levels import plants, roads
from raid_levels.level import Level
from raid_levels.materials import SAND, SHALLOWS

ROWS = 310


def _coasts(v: Level) -> None:
    """The main island, and the river that cuts it in two."""
    v.land(v.area((-9, 270), (-1, 267), (1.6, 264), (2.2, 261), (4.4, 258), (4.6, 255), (3, 252), (3, 249),
                  (4.6, 246), (4, 243), (6, 243), (8, 246.5), (10, 249), (18, 250), (18, 130), (9, 131),
                  (6, 134), (3, 132), (2, 125), (2, 100), (1, 96), (-9, 94)))
    v.water(1.25 - v.line((6.4, 248), (5.6, 243), (3.6, 239), (3.2, 235), (4.5, 232), (4.5, 229), (6.6, 225),
                          (7.4, 220), (7.2, 215), (6, 211), (3.4, 207), (2.6, 203), (4.5, 199), (4.5, 190),
                          (5.5, 187), (5.5, 183), (3.5, 179.5), (3.5, 176), (1.5, 173), (-3, 171)))


def _reefs(v: Level) -> None:
    """Rows 304 to 270: open sea, an atoll and a wreck."""
    v.land(v.oval(1, 299.5, 2.6, 2.2, 0.4), top=SHALLOWS)
    v.land(v.oval(8.5, 296.5, 2, 2.6, -0.3), top=SHALLOWS)
    v.reef |= (v.oval(1, 299.5, 1.8, 1.5, 0.4) > 0) | (v.oval(8.5, 296.5, 1.4, 2, -0.3) > 0)
    v.land(v.oval(4, 288, 3.6, 4.2, 0.25), 1.3)
    v.water(v.oval(4.2, 288, 1.9, 2.4, 0.25), 1.5)
    v.water(0.6 - v.line((4.2, 288), (7, 292)), bed=SHALLOWS)
    v.target("turret", (2, 291), (6, 285))
    v.land(v.oval(5.5, 276, 4, 3.4, 0.5), top=SHALLOWS)
    v.patrol("boat", (1, 281), (1.2, 284), (-1.5, 287))
    v.patrol("boat", (1.5, 272), (1, 277), (3, 281))


def _village(v: Level) -> None:
    """Rows 270 to 242: beaches and a fishing village."""
    v.land(v.oval(8, 266, 1.8, 2.2))
    v.cliffs |= v.oval(8.2, 265.6, 1.4, 1.7) > 0
    v.jungle |= (v.area((-3, 264), (1.5, 259), (0.5, 252), (1.5, 246), (2.5, 241), (-3, 241)) > 0)
    v.put(plants.palms(2, 0), (1, 263), (3, 257), (2, 249))
    v.target("turret", (2, 260), (3, 246), (8, 244))
    v.patrol("boat", (6.5, 251), (6.8, 257), (5, 263))
    v.patrol("boat", (5.8, 243), (6.4, 248), (8, 254))


def _river(v: Level) -> None:
    """Rows 242 to 190: a gorge in the jungle, and a temple."""
    inland = v.box(0, 192, 9, 241) & (v.ground > 3.4)
    v.cliffs |= inland & ~v.box(0, 210, 6, 223)
    v.jungle |= inland & (v.ground > 3.9) & ~v.box(1, 213, 6, 221)
    v.target("turret", (2, 220), (4, 220), (6, 205))
    v.patrol("boat", (4.5, 229), (4.5, 232), (3.2, 235), (3.6, 239))
    v.patrol("boat", (7.2, 215), (7.4, 220), (6.6, 225))


def _farms(v: Level) -> None:
    """Rows 190 to 170: two bridges among rice fields."""
    v.road(roads.tarmac, ((-1, 185.5), (10, 185.5)), ((-1, 177.5), (10, 177.5)))
    v.patrol("tank", (0.5, 185.5), (10, 185.5))
    v.patrol("tank", (8.5, 177.5), (-1, 177.5))


def _airfield(v: Level) -> None:
    """Rows 170 to 134: a runway, hangars and a tower."""
    v.mark(roads.runway(28), (3.5, 153))
    v.apron |= v.box(6, 142, 9, 164)
    v.target("hangar", (7.5, 161), (7.5, 158), (7.5, 150))
    v.target("radar", (7.5, 144))
    v.target("fuel", (7, 154), (8, 154))
    v.target("turret", (1, 160), (1, 148))


def _harbour(v: Level) -> None:
    """Rows 134 to 94: quays, cranes and a fuel farm."""
    v.quay |= v.box(0, 100, 3, 128)
    v.target("fuel", (1.5, 120.5), (2.5, 120.5), (1.5, 119.5), (2.5, 119.5))
    v.target("depot", (2, 112))
    v.target("flak", (2, 104))
    v.patrol("boat", (6, 110), (6, 120))


def _gate(v: Level) -> None:
    """Rows 94 to 60: the sea gate, and the silos behind it."""
    v.quay |= v.box(0, 80, 2, 84) | v.box(7, 80, 9, 84)
    v.target("silo", (1, 82), (8, 82))


def _lagoon(v: Level) -> None:
    """Rows 60 to 2: calm water and a launch complex."""
    v.land(v.oval(-1, 40, 2, 8), top=SAND)


def build() -> Level:
    """Lay out the whole level."""
    level = Level(ROWS)
    for stretch in (_coasts, _reefs, _village, _river, _farms, _airfield, _harbour, _gate, _lagoon):
        stretch(level)
    level.finish()
    return level
