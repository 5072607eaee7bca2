"""The Iron Condor, in layers that break separately: wings, then engines, then the hull.

It is modelled nose up like every craft and turned to face down, so y here is minus y on the screen.
"""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array, over
from kit.sheet import Sheets, grid
from raid_sprites.armour import CORES, Core, add_core, finish
from raid_sprites.common import char, cut, embers, flame, hazard, rough, shaded_over, silhouette
from raid_sprites.wrecks import burn_out, scorch

WIDTH, HEIGHT = 184, 112


def add_wings(m: Model) -> None:
    """Add red wings with steel feathers, guns and tip blades."""
    slope = 8 - m.x * 0.06
    frame = m.poly(40, -14, 84, 6, 84, 22, 40, 30)
    m.add(frame, "gun", slope - 2, 1.5, 2)
    ribs(m, frame - 1.5, m.x, 3, 1.3)
    for x in (76, 68, 60, 52):  # feathers
        tip = 33 - (x - 44) * 0.26
        m.add(m.poly(x - 4, tip - 12, x + 3.6, tip - 12, x + 3.6, tip + 1, x + 1, tip + 6, x - 4, tip + 2),
              "steel", slope, 1.6, 3, tone=0.6)
        m.paint(np.minimum(m.box(x, tip + 4, 4, 3), m.y - tip - 1), "red", 0.2)
    for gun_x, y in ((55.5, -18), (60.5, -18), (71, -10)):
        m.add(m.rod(gun_x, y, gun_x, 4, 1.5), "steel", 3, 1.5, 1.5, dome=True, tone=1.2)
        m.add(m.box(gun_x, y + 8, 2.4, 4, 1), "gun", 3.6, 2, 2, dome=True, tone=0.8)
    wing = m.poly(44, -14, 82, 3, 82, 17, 44, 21)
    m.add(wing, "red", slope + 0.5, 3, 7, dome=True, tone=-0.2, gloss=1)
    for plate in (m.box(52, 16, 8, 4), m.box(65, 14, 5, 6), m.box(64, -2, 5, 10)):
        m.paint(np.minimum(wing, plate), tone=-0.25, seam=True)
    m.paint(np.minimum(wing, 2 - abs(m.x - 75 + m.y * 0.3)), "steel", 2.2)
    m.paint(np.minimum(wing, 2 - (m.y + 14 - (m.x - 44) * 0.447)), "gold", 0.6)
    m.add(m.poly(84, -18, 89, -2, 89, 22, 85, 36, 81, 22, 80, -2), "steel", 7, 4, 4.5, tone=0.7, gloss=1)
    m.paint(m.box(85, 14, 5, 2.5), "red")
    m.lamp(m.oval(84.5, 1, 1.6, 3.5), "fire")
    m.add(m.oval(58, 5, 7), "gun", 9, 1.2, 1.4)  # turret
    m.add(m.rod(58, 5, 58, -6, 1.3), "steel", 11, 1.3, 1.3, dome=True, tone=1.4)
    m.add(m.oval(58, 5, 4.6), "gold", 10, 4, 4.6, dome=True, gloss=1.3)


def add_engines(m: Model) -> None:
    """Add the nacelles with their cannon, and the spar and pipes that join them to the hull."""
    spar = m.poly(0, -18, 40, -14, 40, 29, 0, 32)
    m.add(spar, "gun", 4, 1.5, 2)
    ribs(m, spar - 1.5, m.x, 3, 1.3)
    for y in (-4, 2, 18, 23):
        m.add(m.rod(12, y, 34, y + 2, 1.7), "gold" if y in (2, 18) else "steel", 8, 1.7, 1.7, dome=True,
              gloss=1)
    m.add(m.box(37, 41, 6.5, 9, 2), "gun", 6, 5, 6.5, dome=True, tone=1, gloss=1)
    ribs(m, m.box(37, 42, 7, 5), m.y, 3)
    m.lamp(m.box(37, 49, 4.5, 1.5, 1), "fire")
    for x in (33.5, 40.5):
        m.add(m.rod(x, -41, x, -18, 1.9), "steel", 7, 2, 1.9, dome=True, tone=0.9, gloss=1)
        m.add(m.box(x, -40, 2.6, 2.5, 1), "gun", 7.6, 2.4, 2.6, dome=True, tone=1.2)
    m.add(m.box(37, 4, 9.5, 32, 6), "steel", 8, 7, 9.5, dome=True, tone=0.2, gloss=1)
    for y in (-2, 12):
        m.paint(m.box(37, y, 9.5, 3.5), tone=-0.3, seam=True)
    hazard(m, m.box(37, 29.5, 9, 2))
    m.add(m.poly(32, -32, 42, -32, 47.5, -20, 46, -6, 28, -6, 26.5, -20), "red", 11, 6, 9, dome=True,
          gloss=1.2)
    m.paint(m.box(37, -11, 10, 1.2), "gold", 0.5)
    m.paint(m.box(37, -22, 3, 4, 1), "gun", -0.5, seam=True)
    ribs(m, m.box(37, -22, 3, 4), m.y)
    m.add(m.box(37, 13, 4, 11, 2), "gun", 15, 1, 1.2, tone=-1)
    for y in (7, 11, 15, 19):
        m.lamp(m.box(37, y, 2.5, 1), "fire", 0.7)


def add_hull(m: Model, core: Core) -> None:
    """Add the body: tail, nose gun, beak, armour and reactor."""
    m.add(m.poly(8, 28, 25, 42, 25, 52, 8, 43), "red", 9, 2, 3, tone=-0.3)
    m.paint(m.box(20.5, 46, 1.5, 9), "steel", 2)
    m.add(m.rod(0, -44, 0, -20, 3), "gun", 7, 3, 3, dome=True, tone=1.4, gloss=1)
    ribs(m, m.box(0, -38, 3, 5), m.y, 3)
    m.paint(m.box(0, -45, 3, 1), "gold")
    m.add(m.poly(7, -54, 16, -40, 19, -18, 6, -18), "steel", 8, 5, 6, tone=0.8, gloss=1)
    m.paint(m.poly(6, -40, 19, -35, 19, -32, 6, -37), "red")
    body = m.poly(-9, -33, 9, -33, 21, -10, 21, 16, 10, 44, -10, 44, -21, 16, -21, -10)
    m.add(body, "gun", 10, 5, 8, dome=True, tone=0.4)
    keep = m.x * 0 + 99
    if core == "bare":
        keep = np.hypot(m.x * 0.95, (m.y - 4) * 0.7) - 21 + 2.2 * rough(m, 4)
        m.paint(body, tone=-1)
        ribs(m, body - 1, m.y, 4, 1.6)
        for x0, y0, x1, y1 in ((10, 8, 10, 30), (16, -10, 17, 14), (6, -12, 12, -20)):
            m.add(m.rod(x0, y0, x1, y1, 1.3), "steel", 15, 1.3, 1.3, dome=True, tone=-0.4, gloss=1)
        embers(m, np.minimum(body - 2, -keep), 6, 1.3)
    for plate in (m.poly(-7, -33, 7, -33, 13, -18, -13, -18), m.poly(9, -16, 16, -19, 22, -8, 22, 7, 14, 7),
                  m.poly(14, 9, 22, 9, 21, 19, 13, 36, 7, 34, 7, 18)):
        m.add(np.minimum(plate, keep), "red", 17.5 - m.x**2 * 0.011, 2.4, 3.5, dome=True,
              tone=(keep * 0.4 - 2).clip(-2, 0), gloss=1.2)
    eye = m.poly(1.5, -29, 8, -24.5, 8, -21.5, 1.5, -25)
    m.paint(eye + 1, "red", -3.4)
    m.lamp(eye, "gold", 1)
    m.add(m.box(0, 30, 5, 16, 3), "steel", 15, 4, 5, dome=True, tone=0.4, gloss=1)
    ribs(m, m.box(0, 30, 3, 9), m.y, 3, 2.5)
    add_core(m, core)


def shoot_off_wings(m: Model) -> None:
    """Leave a torn, burning stub with bare spars."""
    edge = m.x - 57 + 2.6 * rough(m, 11)
    cut(m, edge)
    char(m, edge + 5, -1 + 0.5 * rough(m, 12))
    for y, reach in ((-3, 63), (7, 68), (17, 62)):
        m.add(m.rod(50, y, reach, y + reach - 64, 1.1), "gun", 5, 1, 1, tone=0.8)
    embers(m, 3 - abs(edge + 2), 13, -0.2)


def wreck_engines(m: Model) -> None:
    """Blow the cannon off and the casing open."""
    cut(m, -m.y - 29 + 2.5 * rough(m, 21))
    hole = np.maximum(m.oval(37, 9, 7, 17), m.oval(37, -27, 9, 8)) + 1.8 * rough(m, 22)
    m.tone -= 0.8
    char(m, np.maximum(hole + 4, m.y - 34), -0.6 + 0.5 * rough(m, 23))
    m.paint(hole, "gun", -3.2, seam=True)
    ribs(m, hole - 1, m.y, 4, -2)
    embers(m, hole - 1, 24, 0.5)


def layer() -> Model:
    """Start one of the layers."""
    return Model(WIDTH, HEIGHT, 180, mirror=True)


def hulk() -> Array:
    """Draw the crashed craft, broken and burnt out, in its scorch mark."""
    m = Model(156, 108, 168, scale=0.74)
    across = m.x
    m.x = abs(across)
    add_wings(m)
    add_engines(m)
    add_hull(m, "shut")
    m.x = across
    breaks = np.maximum(3 - abs(m.x - 52 - m.y * 0.3), -m.x - 68 + m.y * 0.5)
    cut(m, breaks + 2 * rough(m, 31))
    m.z *= 0.5
    burn_out(m, np.maximum(m.oval(0, 2, 15, 19), m.oval(-37, 14, 8, 13)), 32)
    return shaded_over(scorch(156, 108, 62, 40, 33), m.render())


def halves(name: str, frames: list[Array]) -> Sheets:
    """Split frames into the sheets for the left and the right of the screen."""
    left = grid(WIDTH, HEIGHT)[0][..., None] < 0
    return {f"{name}_left": [f * left for f in frames], f"{name}_right": [f * ~left for f in frames]}


def sheets() -> Sheets:
    """Draw every part of the boss in every state."""
    wings, stubs, engines, dead_engines = (layer() for _ in range(4))
    hulls = [layer() for _ in CORES]
    for m in (wings, stubs):
        add_wings(m)
    for m in (engines, dead_engines):
        add_engines(m)
    for m, core in zip(hulls, CORES):
        add_hull(m, core)
    shoot_off_wings(stubs)
    wreck_engines(dead_engines)
    parts = (halves("boss_wing", [finish(m, engines) for m in (wings, stubs)])
             | halves("boss_engine", [finish(m, hulls[0]) for m in (engines, dead_engines)])
             | {"boss_hull": [finish(m) for m in hulls]})
    body = over(parts["boss_engine_left"][0], parts["boss_engine_right"][0], parts["boss_hull"][0])
    shadows = [silhouette(over(left, right, body))
               for right in parts["boss_wing_right"] for left in parts["boss_wing_left"]]
    margin_y, margin_x, _ = np.subtract(body.shape, shadows[0].shape) // 2
    x, y = grid(12, 28)
    return parts | {
        "boss_shadow": [np.pad(s, ((margin_y, margin_y), (margin_x, margin_x), (0, 0))) for s in shadows],
        "boss_flame": [flame(x, 13 - y, "fire", 5, 27, i) for i in range(4)],
        "boss_wreck": [hulk()],
    }
