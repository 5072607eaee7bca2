"""Ground targets. Each carries red or gold, inside a black outline that scenery lacks."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, grime, ribs
from kit.palette import SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, hazard, shaded_over

CELL = 64
TILT = 0.4  # buildings show their south wall, as the cliffs do


def octagon(m: Model, r: float) -> Array:
    """Return a regular octagon about the origin."""
    return np.minimum(m.box(0, 0, r, r), r - (abs(m.x) + abs(m.y)) * 0.707)


def mounted(m: Model, height: int) -> Array:
    """Render a turning part, with its shadow on whatever carries it."""
    sprite = m.render(grounded=False, lines=0.6, shade=0.5)
    return over(shadow_of(shift(sprite[..., 3] == SOLID, height, height)), sprite)


def turret_base() -> Model:
    """Model an octagonal bunker."""
    m = Model(CELL, CELL)
    m.add(octagon(m, 13), "slab", 2, 3, 3.5, tone=1.8)
    m.paint(2.2 - abs(abs(m.x) - abs(m.y)) * 0.707, "gold", 0.4)
    m.paint(m.oval(0, 0, 9), "gun", -2, seam=True)
    return m


def turret_gun(heading: float) -> Array:
    """Draw the bunker's twin gun."""
    m = Model(40, 40, heading, mirror=True)
    m.add(m.rod(2.4, -14, 2.4, 0, 1.25), "steel", 1.5, 1.2, 1.2, dome=True, tone=1.8)
    m.paint(m.box(2.4, -14.5, 2, 1.5), "gun", 0.5)
    m.add(m.poly(-4.5, -6.5, 4.5, -6.5, 7, -1, 5.5, 6.5, -5.5, 6.5, -7, -1), "red", 2, 3, 4.5, dome=True,
          tone=0.5, gloss=1)
    m.add(m.oval(0, 1.2, 2.4), "gold", 5, 1.4, 2, dome=True, tone=0.6)
    return mounted(m, 2)


def flak_base() -> Model:
    """Model a round gun pit with four buttresses."""
    m = Model(CELL, CELL, mirror=True)
    m.y = abs(m.y)
    m.add(m.oval(0, 0, 18), "slab", 2, 3, 3, tone=1.8)
    m.paint(0.8 - abs(m.oval(0, 0, 13.6)), "red", -0.3)
    m.paint(m.oval(0, 0, 12), "gun", -1.2, seam=True)
    m.add(m.poly(9.5, 14, 14, 9.5, 19, 14.5, 19, 19, 14.5, 19), "steel", 4, 2, 2, tone=0.4)
    m.lamp(m.oval(15, 15, 1.4), "red", 2)
    return m


def flak_gun(frame: int) -> Array:
    """Draw four barrels in a cross. Eight frames make a quarter turn."""
    m = Model(48, 48, frame * 90 / 8)
    m.x, m.y = np.minimum(abs(m.x), abs(m.y)), np.maximum(abs(m.x), abs(m.y))
    m.add(m.rod(0, 0, 0, 16, 1.6), "steel", 1, 1.5, 1.6, dome=True, tone=1.8)
    m.add(m.box(0, 16, 2.3, 1.8, 0.6), "gun", 2, 1.2, 2, dome=True, tone=1.2)
    m.add(m.box(0, 7, 3.4, 4, 1), "red", 2.4, 2, 3, dome=True, tone=0.3)
    m.add(m.oval(0, 0, 7.4), "gold", 3.4, 4, 6, dome=True, tone=0.4, gloss=1.2)
    m.paint(m.oval(0, 0, 3.6), "gun", -2)
    m.lamp(m.oval(0, 0, 2.4), "red", 2.4)
    return mounted(m, 2)


def tank_hull(heading: float) -> Model:
    """Model a tank without its turret."""
    m = Model(CELL, CELL, heading, mirror=True)
    m.add(m.box(6.8, 0, 2.3, 11, 1.2), "gun", 2, tone=0.6)
    ribs(m, m.box(6.8, 0, 3, 11), m.y, 3.2, 2.4)
    m.add(m.box(0, 0, 5.8, 10.4, 1.2), "olive", 2.6, 1.4, 2.5, tone=1.6)
    m.paint(m.box(0, -8.4, 5.4, 1.2), "gold", 1)
    m.paint(m.box(0, 8, 3.6, 1.4), "gun", -1.5)
    return m


def tank_gun(heading: float) -> Array:
    """Draw the turret that tanks and boats share."""
    m = Model(36, 36, heading, mirror=True)
    m.add(m.rod(0, -12.5, 0, 0, 1.25), "steel", 1.5, 1.2, 1.2, dome=True, tone=2)
    m.add(m.box(0, 0.4, 4.6, 5.2, 3), "red", 2, 2.6, 3.5, dome=True, tone=0.5, gloss=1)
    m.paint(m.oval(0, 1.2, 1.7), "gold", 1.4)
    return mounted(m, 1)


def boat_hull(heading: float) -> Model:
    """Model a patrol boat with a clear deck amidships for its gun."""
    m = Model(CELL, CELL, heading, mirror=True)
    hull = np.minimum(m.oval(0, 6, 8, 29) - (-m.y - 8).clip(0) * 0.05, 21 - m.y)
    m.add(hull, "steel", 1.5, 1, 1.2, tone=1.9)
    m.paint(hull - 1.7, "steel", -0.3)
    m.paint(np.minimum(hull - 1.2, -m.y - 13), "red", 0.4)
    m.paint(np.minimum(hull - 1.7, 0.9 - abs(m.y + 11 - m.x * 0.6)), "gold", 1)
    m.paint(m.oval(0, 0, 5.6), "gun", -1.5)
    m.add(m.box(0, 11.5, 4.6, 4.8, 1.5), "steel", 3.5, 1.5, 2, tone=2)
    m.paint(m.box(0, 8.6, 3.6, 1), "cyan", -1.6)
    m.add(m.oval(0, 13, 2), "red", 5.5, tone=0.3)
    return m


def boat(heading: float) -> Array:
    """Draw the boat with its bow wave and wash."""
    m = Model(CELL, CELL, heading, mirror=True, ss=1)
    vee = 1.8 - abs(m.x - (m.y + 24).clip(0) ** 0.6 * 1.45) - m.y.clip(0) * 0.06
    wash = np.minimum(3 - m.x * 0.4, m.y - 18) - (m.y - 22).clip(0) * 0.3
    foam = np.maximum(vee, wash) + noise(CELL, CELL, 3, 0.6) * 0.6
    wake = snap("water", 5.2 + foam, (foam > 0.3) & (m.y > -24) & (np.hypot(m.x, m.y) < 31))
    return over(wake, boat_hull(heading).render(lines=0.6, shade=0.5))


def hangar() -> Model:
    """Model a barrel-roofed hangar with an aircraft's nose in its open south door."""
    m = Model(CELL, CELL)
    m.y = m.y - 1
    arch = 1 + 17 * np.sqrt((1 - (m.x / 17.6) ** 2).clip(0))
    roof = m.box(0, 0, 17, 17)
    m.add(m.box(0, 2, 18, 20), "slab", 0.3, 0.2, tone=1)
    m.add(roof, "olive", arch, 0.2, tone=0.5, gloss=0.8, wall="slab")
    ribs(m, roof, m.x + 0.5, 3, 0.6)
    for y in (-16, -5, 6):
        m.add(m.box(0, y, 17.4, 1), "olive", arch + 0.8, 0.3, tone=1.2)
    m.add(m.box(0, 15.5, 17.4, 1.6), "red", arch + 0.8, 0.5, tone=0.5, wall="steel")
    m.add(m.box(0, -3, 3, 10, 1), "steel", 19, 1, 2, tone=1)
    ribs(m, m.box(0, -3, 2, 8), m.y, 3, 3)
    hazard(m, m.box(0, 20.5, 12, 1.5))
    grime(m, 0.15)
    return m


def hangar_door() -> Array:
    """Draw the opening in the hangar's south wall."""
    x, y = grid(CELL, CELL)
    door = (np.hypot(x / 12, (y - 18) / 6.4) < 1) & (y < 18)
    nose = (abs(x) < (20.5 - y) * 0.7) & (abs(x) < 3) & (y > 13)
    wings = (abs(x) < 8) & (abs(y - 14.5 - abs(x) * 0.2) < 1)
    return over(snap("gun", (y - 13) * 0.3, door), snap("gold", 0 * x + 2, wings),
                snap("gold", 3.6 + (y - 15) * 0.3 - x * 0.4, nose))


def fuel() -> Model:
    """Model a round storage tank with a filler pipe."""
    m = Model(CELL, CELL)
    m.y = m.y - 2
    m.add(m.oval(0, 0, 10), "red", 11, 0.6, 1, tone=0.8, wall="red")
    m.add(m.oval(0, 0, 8.4), "steel", 11.7, 2.4, 8.4, tone=1.5, gloss=0.5, wall="red")
    m.paint(np.minimum(m.oval(0, 0, 8.4), 0.5 - np.minimum(abs(m.x - m.y), abs(m.x + m.y)) * 0.7), tone=-1)
    m.add(m.rod(0, 0, 9.5, 3, 1), "gun", 14, tone=0.8)
    m.add(m.oval(0, 0, 2.6), "gold", 15, 1.2, 2, dome=True, tone=0.4)
    return m


def radar_post() -> Model:
    """Model a flat-roofed command post with a plinth for its dish."""
    m = Model(CELL, CELL)
    m.y = m.y - 1
    m.add(m.box(0, 0, 19, 12, 1), "slab", 7, 0.2, tone=0.4, wall="slab")
    m.add(1 - abs(m.box(0, 0, 18, 11)), "slab", 8, 0.4, tone=2)
    for y in (-5, 2):
        m.add(m.box(12, y, 4, 2.6), "steel", 9, tone=1)
        ribs(m, m.box(12, y, 3, 1.6), m.x, depth=3)
    hazard(m, m.box(11, 8, 6, 1.5))
    m.paint(m.oval(-6, 0, 8), "gun", -1.5, seam=True)
    grime(m, 0.15)
    return m


def radar_dish(heading: float) -> Array:
    """Draw the dish on its own, in its place on the post."""
    m = Model(CELL, CELL, heading, mirror=True)
    bowl = m.oval(0, 1, 11.5, 6.5)
    m.add(m.box(0, 7, 2.6, 2.6, 1), "gun", 2, tone=1)
    m.add(bowl, "steel", 7 + m.y * 0.35, -3, 6.5, dome=True, tone=2.2)
    m.paint(np.minimum(bowl, m.x - 8), "red", 0.5)
    m.paint(np.minimum(bowl, 0.5 - abs(m.oval(0, 1, 6, 3.4))), tone=-1.2)
    m.add(m.rod(0, 1, 0, -8, 0.9), "gun", 8, tone=0.5)
    m.add(m.oval(0, -8, 1.9), "red", 9, 1, 1.5, dome=True, tone=0.6)
    return shift(mounted(m, 2), -6, -3)


def silo() -> Model:
    """Model a launch pit with the nose of its missile showing."""
    m = Model(CELL, CELL)
    m.add(np.minimum(m.box(0, 0, 14, 14, 4), -m.oval(0, 0, 8.5)), "slab", 3, 1.5, 2, tone=1.6)
    hazard(m, 1.5 - abs(m.oval(0, 0, 10.6)), tone=0.5)
    m.add(m.oval(0, 0, 8.6), "gun", 1, 0, tone=-2.6)
    for x, y in ((7, 0), (0, 7)):
        m.add(m.rod(-x, -y, x, y, 0.9), "steel", 3, tone=1)
    m.add(m.oval(0, 0, 5.4), "steel", 4, 5, 5.4, dome=True, tone=2.2, gloss=1)
    m.add(m.oval(0, 0, 3.3), "red", 8, 3, 3.3, tone=0.4, gloss=1.4)
    return m


def depot() -> Model:
    """Model a warehouse with two gabled bays and crates in its yard."""
    m = Model(CELL, CELL)
    m.y = m.y - 2
    m.add(m.box(0, 1, 21, 11.5), "slab", 0.3, 0.2, tone=1)
    for x in (-13, 3):
        roof = m.box(x, -1, 8, 11)
        m.add(roof, "red", 12 + (8 - abs(m.x - x)) * 0.8, 0.1, tone=0.3, gloss=0, wall="sand")
        m.light[roof > 0] *= 0.55  # keeps the shaded slope red
        ribs(m, roof, m.y, 4, 0.9)
        m.paint(m.box(x, -1, 1, 11), "gold", 0.8)
    for x, y, ramp in ((17, -6, "gold"), (17, 1, "olive"), (16, 8, "gold")):
        m.add(m.box(x, y, 3, 2.8), ramp, 4, 0.3, tone=0.4)
        m.paint(m.box(x, y, 3, 0.5), tone=-1.6)
    grime(m, 0.15)
    return m


def depot_doors() -> Array:
    """Draw the loading doors in the warehouse's south wall."""
    x, y = grid(CELL, CELL)
    return snap("gun", 1 + y // 1 % 2, (abs(abs(x + 5) - 8) < 4) & (abs(y - 9.5) < 3))


def sheets() -> Sheets:
    """Draw every ground target."""
    post = radar_post().render(TILT, shade=0.7)
    return {
        "turret_base": [turret_base().render()],
        "turret_gun": [turret_gun(heading) for heading in HEADINGS],
        "flak_base": [flak_base().render(shade=0.7)],
        "flak_gun": [flak_gun(i) for i in range(8)],
        "tank_hull": [tank_hull(heading).render(lines=0.6, shade=0.5) for heading in HEADINGS],
        "tank_gun": [tank_gun(heading) for heading in HEADINGS],
        "boat": [boat(heading) for heading in HEADINGS],
        "hangar": [over(hangar().render(TILT, shade=0.6), hangar_door())],
        "fuel": [fuel().render(TILT, shade=0.6)],
        "radar": [shaded_over(post, radar_dish(heading)) for heading in HEADINGS[::2]],
        "silo": [silo().render(shade=0.6)],
        "depot": [over(depot().render(TILT, lines=0.6, shade=0.3), depot_doors())],
    }
