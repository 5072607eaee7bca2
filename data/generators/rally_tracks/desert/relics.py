"""Raid's canyon scenery, brought out of its dusk into full daylight."""

from __future__ import annotations

from kit.fields import grow
from kit.palette import PALETTE, RAMP_ID, Array, over, snap
from raid_levels.canyon import industry, landforms, railway, town, wilds
from raid_levels.finishes import solid


def _sunlit(sprite: Array, pale: str = "sand") -> Array:
    out, body = sprite.copy(), solid(sprite)
    for dull, bright in (("dune", pale), ("mesa", "clay")):
        for old, new in zip(PALETTE[RAMP_ID[dull]], PALETTE[RAMP_ID[bright]]):
            out[body & (sprite[..., :3] == old).all(-1), :3] = new
    return over(out, snap("rock", body * 0.0 + 2, grow(body) & ~body))


def shops() -> list[Array]:
    fronts = (("SALOON", "clay", "rock"), ("BANK", "slab", "mesa"), ("HOTEL", "water", "rock"),
              ("BATHS", "olive", "mesa"), ("HATS", "sand", "slab"))
    return [_sunlit(town.shop(*front, seed)) for seed, front in enumerate(fronts)]


SKELETON, SKULL = _sunlit(wilds.skeleton()), _sunlit(wilds.steer_skull())
CHAPEL, PUEBLO = _sunlit(town.chapel()), _sunlit(town.pueblo())
WAGON, TENT, RUIN = _sunlit(town.wagon()), _sunlit(town.tent()), _sunlit(town.ruin())
WIND_PUMP, STEAMER = _sunlit(town.windmill()), _sunlit(town.steamer())
PUMPJACK = _sunlit(industry.pumpjack(2), "red")
PORTAL, ORE_CART = _sunlit(railway.portal()), _sunlit(railway.ore_cart())
STAMP_MILL, EXCAVATOR = _sunlit(railway.stamp_mill()), _sunlit(railway.excavator(), "gold")
SPOIL = _sunlit(landforms.spoil_heap())
