"""What the bosses share: the reactor, sockets, and the ways they break."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

import numpy as np

from kit.fields import cast_shadow
from kit.model import Model, grime, ribs
from kit.palette import Array
from kit.sheet import Sheets, tighten
from raid_sprites.common import char, cut, embers, rough, shaded_over, silhouette
from raid_sprites.wrecks import burn_out, scatter, scorch

Core = Literal["shut", "open", "bare"]
CORES: tuple[Core, ...] = ("shut", "open", "bare")
Builder = Callable[[Model], None]


def add_core(m: Model, core: Core) -> None:
    """Add the reactor: behind an iris, uncovered, or overheating."""
    r, angle = np.hypot(m.x, m.y), np.arctan2(m.x, m.y)
    m.add(13 - r, "steel", 17, 2.5, 3, dome=True, tone=-1 if core == "bare" else 0.5, gloss=1)
    m.paint((abs(r - 11.5) < 1.6) & (np.cos(angle * 8) > 0.6), "gold", 0.4)
    m.paint(9.6 - r, "gun", -3)
    if core == "shut":
        for leaf in (np.minimum(m.x - 0.7, m.y - 0.7), np.minimum(m.x - 0.7, -m.y - 0.7)):
            m.add(np.minimum(9 - r, leaf), "steel", 20 + 4 * (1 - (r / 9) ** 2).clip(0), 0.8, 1, tone=0.3,
                  gloss=1.2)
        m.lamp(2 - r, "lime", 3)
    elif core == "open":
        m.add(8.4 - r, "lime", 19.5, 6, 8, dome=True, tone=2.4 - r * 0.33, gloss=1.5)
    else:
        m.add(9 - r, "fire", 20)
        m.lamp(9 - r + 0.6 * rough(m, 2, 0.8) * (r < 8), "fire", 7.5)
        m.paint(np.minimum(9 - r, r - 6), "red", 0.8 - (r - 6) * 0.7)


def finish(m: Model, above: Model | None = None) -> Array:
    """Render a layer, with the shadow that the layer above casts on it."""
    grime(m, 0.13)
    m.tone += 0.25
    if above:
        m.tone -= 1.1 * (cast_shadow(np.maximum(m.z, above.z), 1 / m.ss) & ~cast_shadow(m.z, 1 / m.ss))
    return m.render(grounded=False)


def add_socket(m: Model, shape: Array, z: float) -> None:
    """Add the dark, rimmed well that a part sits in."""
    m.add(shape, "gun", z, 1, 1.2, tone=1.2)
    m.paint(shape - 2, "gun", -2, seam=True)
    ribs(m, shape - 3, m.y, 3, 1)


def add_bolts(m: Model, ramp: str, *xy: float) -> None:
    """Stud whatever lies at each x, y."""
    for x, y in zip(xy[::2], xy[1::2]):
        m.add(m.oval(x, y, 1.3), ramp, m.z / m.scale, 1, 1.3, dome=True, tone=1.6, gloss=1)


def strip(m: Model, shape: Array, seed: int) -> None:
    """Blow the armour off inside a shape, down to glowing ribs and pipes."""
    hole = np.where(m.part > 0, shape + 2 * rough(m, seed), -9)
    m.paint(hole + 4.5, tone=-1)
    char(m, hole + 1.5)
    cut(m, hole)
    m.add(hole, "gun", 9, 0, tone=-1.6)
    r, angle = np.hypot(m.x, m.y), np.arctan2(m.x, m.y)
    m.lamp(np.minimum(hole - 1, (26 - r) * 0.06 + 0.3 * rough(m, seed + 1)), "fire", 1.9)
    m.add(np.minimum(hole, 1.3 - abs(r % 9 - 2)), "gun", 10, 1.3, 1.3, dome=True, tone=0.4)
    m.add(np.minimum(hole, 1.4 - abs(np.sin(angle * 5)) * r / 5), "steel", 11, 1.4, 1.4, dome=True)
    embers(m, 2 - abs(hole), seed + 2, 0.7)


def part(build: Builder, w: int, h: int, seed: int) -> list[Array]:
    """Draw a part that can be shot off: intact, then as a burning stump."""
    whole, m = Model(w, h, mirror=True), Model(w, h, mirror=True)
    build(whole)
    build(m)
    cut(m, (np.hypot(m.x / w, (m.y + h * 0.08) / h) - 0.41) * w + 2 * rough(m, seed))
    m.z *= 0.6
    burn_out(m, m.oval(0, -h * 0.08, w * 0.22, h * 0.2), seed)
    m.tone += 0.3
    embers(m, m.oval(0, -h * 0.08, w * 0.25, h * 0.22), seed + 7, 0.5)
    return [finish(whole), finish(m)]


def hulk(add_hull: Builder, scale: float, rx: float, ry: float, seed: int) -> Array:
    """Draw a hull that came down askew and burnt out, in a scorch mark of about rx by ry."""
    m = Model(150, 110, 12 if seed % 2 else -14, scale=scale)
    across = m.x
    m.x = abs(across)
    add_hull(m)
    m.x = across
    cut(m, 2.5 - abs(m.x - rx * 0.5 - m.y * 0.35) + 1.6 * rough(m, seed))
    m.z *= 0.5
    burn_out(m, np.maximum(m.oval(0, 0, 14, 16), m.oval(-rx * 0.55, -8, 8, 10)), seed)
    scatter(m, rx / scale, ry / scale, seed, ("gun", "clay", "steel"))
    return tighten([shaded_over(scorch(150, 110, rx + 4, ry + 4, seed), m.render())])[0]


def hull_sheets(name: str, w: int, h: int, add_body: Builder, add_heart: Callable[[Model, Core], None],
                breach: Callable[[Model], Array]) -> Sheets:
    """Draw NAME_hull in its three states, and NAME_shadow. Breach gives the armour that is blown off."""
    hulls = []
    for core in CORES:
        m = Model(w, h, mirror=True)
        add_body(m)
        if core == "bare":
            strip(m, breach(m), w)
        add_heart(m, core)
        hulls.append(finish(m))
    return {f"{name}_hull": tighten(hulls), f"{name}_shadow": tighten([silhouette(hulls[0])])}
