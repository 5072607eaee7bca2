"""What ground targets leave behind: their own models, torn and burnt, in a scorch mark."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import RAMP_ID, Array, over, shadow_of, snap
from kit.sheet import Sheets, grid
from raid_sprites import defences, ground
from raid_sprites.common import char, cut, embers, rough, shaded_over
from raid_sprites.ground import CELL


def scorch(w: int, h: int, rx: float, ry: float, seed: int) -> Array:
    """Draw a burn mark with rays and a speckled edge."""
    x, y = grid(w, h)
    rays = noise(1, 128, seed, 0.9)[0, (np.arctan2(y, x) * 64 / np.pi).astype(int)]
    reach = np.hypot(x / rx, y / ry) + 0.1 * rays + 0.08 * noise(h, w, seed, 0.45)
    return shadow_of((reach < 1) & (np.hypot(x / w, y / h) < 0.49))


def burn_out(m: Model, hole: Array, seed: int) -> None:
    """Turn paint to rust and soot, and sink a smouldering crater."""
    painted = np.isin(m.ramp, [RAMP_ID[ramp] for ramp in ("red", "gold", "fire", "cyan", "lime", "violet")])
    m.lit[:] = False
    m.tone[:] = m.tone * 0.4 - 1.1 + 0.3 * rough(m, seed, 1)
    m.paint(painted, "clay", -1.7 + 0.4 * rough(m, seed, 1))
    hole = hole + 1.4 * rough(m, seed + 1)
    char(m, hole + 2.5 + 2 * rough(m, seed + 2, 2.5), -0.6)
    cut(m, hole)
    m.add(hole + 0.1, "rock", 1.5, -1, 4, tone=-2.2 + 0.5 * rough(m, seed + 3, 0.8), gloss=0)
    embers(m, (hole - 1).clip(None, 0.8), seed + 4, 1.1)


def scatter(m: Model, rx: float, ry: float, seed: int, ramps: tuple[str, ...]) -> None:
    """Throw plates and beams round an ellipse."""
    rng = np.random.default_rng(seed)
    for i in range(int(rx + ry) // 4):
        x, y = np.array([rx * np.cos(i * 2.4 + seed), ry * np.sin(i * 2.4 + seed)]) * rng.uniform(0.4, 1.1)
        dx, dy = rng.uniform(1.2, 3.4, 2) * rng.choice((-1, 1), 2)
        plate = m.poly(x - dx, y - dy, x + dx, y - dy * 0.3, x, y + dy)
        beam = m.rod(x - dx, y - dy, x + dx, y + dy, 0.8)
        m.add(plate if i % 2 else beam, ramps[i % len(ramps)], 4, 1, 1.5, tone=-0.6)


def wreck(m: Model, rx: float, ry: float, seed: int) -> Array:
    """Draw the ruin of a model that is about rx by ry pixels from centre to edge."""
    m.x, m.y = grid(CELL * m.ss, CELL * m.ss) / np.array(m.ss)
    bite = seed * 2.4
    cut(m, m.oval(rx * np.cos(bite), ry * np.sin(bite), min(rx, ry) * 0.55) + 1.8 * rough(m, seed))
    cut(m, rough(m, seed + 5, 1.8) - 1.4)
    m.z[:] = np.minimum(m.z * 0.6, 4)
    burn_out(m, m.oval(rx * 0.15 * np.cos(bite), ry * 0.15 * np.sin(bite), rx * 0.55, ry * 0.55), seed)
    scatter(m, rx + 2, ry + 2, seed, ("gun", "clay", "steel"))
    return shaded_over(scorch(CELL, CELL, rx + 7, ry + 7, seed), m.render(shade=0.6))


def stump(radius: int, height: int, seed: int) -> Array:
    """Draw a fallen tower's footing, which lies height pixels below the centre of its cell."""
    return np.pad(wreck(defences.footing(radius), radius, radius, seed), ((2 * height, 0), (0, 0), (0, 0)))


def slick(seed: int) -> Array:
    """Draw a sunken boat's oil and flotsam."""
    x, y = grid(CELL, CELL)
    oil = 1 - np.hypot(x / 19, y / 16) + 0.2 * noise(CELL, CELL, seed, 3.5, 1.6)
    sheen = (abs(oil - 0.3) < 0.05) & (noise(CELL, CELL, seed + 1, 2) > 0.2)
    m = Model(CELL, CELL, seed * 70)
    bow = np.minimum(m.oval(0, 8, 7, 23), 3 - m.y + 1.5 * rough(m, seed))
    m.add(bow, "steel", 1.5, 1.5, 3, tone=-0.3 - (m.y + 4).clip(0) * 0.3)
    m.paint(np.minimum(bow - 1, -m.y - 7), "clay", -1.4)
    m.paint(m.oval(0, 0, 3.6), "gun", -2.5)
    embers(m, bow - 1, seed, 1.1)
    scatter(m, 17, 15, seed, ("rock", "steel", "clay"))
    return over(shadow_of(oil > 0), snap("steel", 0 * x + 2, sheen), m.render(grounded=False))


def sheets() -> Sheets:
    """Draw two wrecks of every ground target."""
    targets: dict[str, tuple[Callable[[], Model], float, float]] = {
        "turret": (ground.turret_base, 13, 13),
        "flak": (ground.flak_base, 18, 18),
        "hangar": (ground.hangar, 17, 20),
        "fuel": (ground.fuel, 10, 10),
        "radar": (ground.radar_post, 19, 12),
        "silo": (ground.silo, 14, 14),
        "depot": (ground.depot, 21, 12),
        "hatch": (lambda: defences.hatch(0), 13, 13),
        "vent": (lambda: defences.vent(0), 15, 15),
    }
    ruins = {f"{name}_wreck": [wreck(build(), rx, ry, 20 * i + seed) for seed in (1, 10)]
             for i, (name, (build, rx, ry)) in enumerate(targets.items())}
    return ruins | {
        "tank_wreck": [wreck(ground.tank_hull(heading), 9, 9, heading) for heading in (65, 160)],
        "launcher_wreck": [wreck(defences.launcher(heading), 10, 10, heading) for heading in (50, 155)],
        "train_wreck": [wreck(defences.wagon(heading), 10, 14, heading) for heading in (12, 165)],
        "tower_wreck": [stump(14, defences.TOWER_HEIGHT, seed) for seed in (3, 8)],
        "pylon_wreck": [stump(10, defences.PYLON_HEIGHT, seed) for seed in (5, 12)],
        "boat_wreck": [slick(seed) for seed in (1, 3)],
    }
