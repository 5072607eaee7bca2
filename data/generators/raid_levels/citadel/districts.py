"""The districts: their rows, their colours and what is strewn on their decks."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from kit.palette import Array
from raid_levels import plants
from raid_levels.citadel import fittings, parks
from raid_levels.citadel.liveries import (CITY, COPPER, IVORY, KEEP, LIT, PLAIN, ROOFS, SAPPHIRE, TEAL,
                                          TOWERS, YARD, Livery)


class District(NamedTuple):
    """Some rows of tiles. A deck with no livery is a lawn."""

    rows: slice
    deck: Livery | None
    armour: Livery
    walls: Livery
    works: Livery
    clutter: Sequence[Array]
    crowding: float = 0.3


def survey() -> list[District]:
    """Every district, from south to north."""
    plant = [fittings.plant(cols, rows, seed) for seed, (cols, rows) in enumerate(((1, 1), (2, 1), (1, 2)))]
    cargo = [fittings.pods("lava", "blue", "leaf"), fittings.pods("blue", "gold")]
    skylight, radiator, barracks = fittings.skylight(), fittings.radiator(), fittings.barracks()
    trees = [plants.tree(11, "leaf", 0.6), plants.tree(10, "ochre", -1), plants.bushes(1)]
    return [
        District(slice(325, 380), IVORY, SAPPHIRE, IVORY, LIT, [*cargo, *map(SAPPHIRE, plant)]),
        District(slice(302, 325), COPPER, COPPER, LIT, LIT, plant),
        District(slice(276, 302), YARD, YARD, LIT, LIT, [*cargo, *plant]),
        District(slice(245, 276), CITY, COPPER, LIT, LIT,
                 [TOWERS(barracks), LIT(skylight), trees[0], plant[0]], 0.9),
        District(slice(204, 245), None, PLAIN, IVORY, LIT, [*trees, parks.glasshouse()], 1),
        District(slice(131, 204), COPPER, COPPER, LIT, COPPER, plant),
        District(slice(105, 131), YARD, ROOFS, LIT, LIT, [*cargo, *map(SAPPHIRE, plant)], 0.6),
        District(slice(76, 105), TEAL, TEAL, LIT, LIT, [radiator, *plant], 0.5),
        District(slice(0, 76), KEEP, ROOFS, KEEP, KEEP, [KEEP(radiator)], 0.1)]
