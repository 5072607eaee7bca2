"""The track editor's plan: its grounds and scenery, an icon for each thing, its markers and its panel."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import Sheets, grid
from rally_sprites.hud import plate

GROUND_SIDE, SCENERY_SIDE, ICON_SIDE, MARK_SIDE, PANEL_PIECE = 96, 12, 18, 24, 16
GROUNDS = (("lawn", 4), ("ochre", 6), ("powder", 6), ("slab", 6))  # as in enum landscape
SCENERY_VARIANTS = 4


def ground(ramp: str, value: float) -> Array:
    """Draw a tile of plain ground, with a few patches in dither."""
    x, y = grid(GROUND_SIDE, GROUND_SIDE)
    patches = noise(GROUND_SIDE, GROUND_SIDE, 5, 5) + 0.25 * noise(GROUND_SIDE, GROUND_SIDE, 6, 1)
    dither = np.where(abs(patches) > 1.5, (x + y) % 2 == 0, (x % 2 < 1) & (y % 2 < 1))
    return snap(ramp, value + np.sign(patches) * (abs(patches) > 0.7) * dither)


def scenery(setting: int, variant: int) -> Array:
    """Draw a hint of what the builder adds. It keeps to its ground's colours, so that things stand out."""
    x, y = grid(SCENERY_SIDE, SCENERY_SIDE)
    ramp, value = GROUNDS[setting]
    shape = (np.hypot(x, y) < 3.4 + 0.4 * variant,
             np.hypot(x / 1.5, y - 0.12 * x * x) < 1.4 + 0.45 * variant,
             (abs(x) < (y + 4 + variant % 2) * 0.45) & (y < 4),
             (abs(x) < 4 - variant % 2) & (abs(y) < 4 - variant // 2))[setting]
    light = (-0.2 * (x + y) - 1, -0.6 * y - 0.6, -1.2 - 1.0 * (x > 0), -1.0 * (y > 0) - variant % 2)[setting]
    return over(snap(ramp, x * 0 + value - 2 - (setting == 0), shift(shape, 1, 1)),
                snap(ramp, value + light, shape))


def tree(m: Model) -> None:
    """A crown on a trunk."""
    m.add(m.box(0, 4, 1.2, 3), "clay", 1, tone=-1)
    for x, y, z in ((-3, 0, 2), (3, 0, 2), (0, -3, 3)):
        m.add(m.oval(x, y, 3.8), "lime", z, 2, 3.8, dome=True)


def bush(m: Model) -> None:
    """Low clumps in flower."""
    for x, y in ((-2.5, 1.0), (2.5, 1.0), (0.0, -1.0)):
        m.add(m.oval(x, y, 2.8), "lime", 1, 1.5, 2.8, dome=True, tone=-0.6)
    for x, y in ((-2.5, 1.5), (0.5, -1.5), (2.5, 1.5)):
        m.lamp(m.box(x, y, 0.5, 0.5), "gold", 0.4)


def rock(m: Model) -> None:
    """Two boulders."""
    m.add(m.poly(-6, 4, -5, -2, -1, -5, 3, -3, 4, 4), "slab", 1, 3, 3.5, tone=1.4)
    m.add(m.oval(4, 3, 2.6, 2.2), "slab", 3, 1.5, 2, tone=1.4)


def house(m: Model) -> None:
    """A cottage, from the front."""
    m.add(m.box(0, 3, 6, 3), "stone", 1, 0, tone=3)
    m.paint(m.box(-2, 4, 1, 2), "clay", -2)
    m.paint(m.box(3, 3, 1, 1), "blue", 0)
    m.add(m.poly(-7.5, 0, -4, -6, 4, -6, 7.5, 0), "red", 2, 1, 2)


def tent(m: Model) -> None:
    """A striped marquee."""
    m.add(m.poly(-6, 5, -6, 0, 0, -6, 6, 0, 6, 5), "steel", 1, 0, tone=3)
    m.paint((m.x + 1) % 4 < 2, "red", 0)
    m.paint(m.box(0, 3.5, 1, 1.5), "gun", -3)


def lorry(m: Model) -> None:
    """From the side."""
    m.add(m.box(-2.5, -1, 4.5, 3), "steel", 1, 0, tone=3)
    m.paint(m.box(-2.5, -0.5, 4.5, 0.5), "blue", 0)
    m.add(m.box(5, -0.5, 2, 2.5), "blue", 1, 0)
    m.paint(m.box(6, -1, 1, 1), "cyan", 2)
    for x in (-4, 4):
        m.add(m.oval(x, 3, 2), "gun", 2, 0, tone=-1)


def stand(m: Model) -> None:
    """A grandstand's roof, over rows of heads."""
    m.add(m.box(0, 2, 7, 3), "steel", 1, 0, tone=-1)
    for i, ramp in enumerate(("gold", "red", "lime", "stone") * 3):
        m.paint(m.box(i % 6 * 2 - 5.5 + i // 6, 1.5 + i // 6 * 2, 0.5, 0.5), ramp, 1.5)
    m.add(m.box(0, -2.5, 7, 2.5), "steel", 1.2, 0, tone=3)
    m.paint((m.y < 0) & ((m.x + 1) % 4 < 2), "blue", 0)


def crowd(m: Model) -> None:
    """Three people."""
    for x, y, ramp in ((-4, 0, "red"), (4, 0, "blue"), (0, 2, "gold")):
        m.add(m.box(x, y + 1, 2, 2, 0.5), ramp, 1 + y, 0, tone=0.5)
        m.add(m.box(x, y - 2.5, 1, 1.5), "clay", 1 + y, 0, tone=2.6)


def flag(m: Model) -> None:
    """A pennant."""
    m.add(m.box(-2.5, 0, 0.5, 6), "steel", 1, 0, tone=3)
    m.add(m.poly(-2, -6.4, 6, -3, -2, 0.4), "red", 1, 0, tone=0.6)


def tyres(m: Model) -> None:
    """One from above."""
    m.add(1.6 - abs(np.hypot(m.x, m.y) - 3), "gun", 1, 1.5, 1.6, dome=True, tone=0.4, gloss=1.2)


def pond(m: Model) -> None:
    """Water, with a shore."""
    m.add(m.oval(0, 0, 7.6, 5.8), "sand", 1, 0, tone=2)
    m.paint(m.oval(0, 0, 6.4, 4.6), "water", 1)
    m.paint(np.maximum(m.box(-1.5, -1.5, 1.5, 0.5), m.box(2, 1.5, 2, 0.5)), "water", 3)


def slick(ramp: str, tone: float, sheen: str) -> Callable[[Model], None]:
    """A spill."""
    def draw(m: Model) -> None:
        m.add(np.maximum(m.oval(-1.5, -0.5, 4, 3.4), m.oval(2.5, 2, 3.2, 2.2)), ramp, 1, 0, tone=tone)
        m.paint(np.maximum(m.box(-2, -1.5, 2, 0.5), m.box(2, 1.5, 1, 0.5)), sheen, 1.6)
    return draw


def sand(m: Model) -> None:
    """A rippled patch."""
    m.add(m.oval(0, 0, 6.6, 4.8), "sand", 1, 0, tone=2.6)
    m.paint((m.y + 0.8 * np.sin(m.x * 0.8)) % 3 < 1, "sand", 0.6)


def crossing(m: Model) -> None:
    """A road sign."""
    m.add(m.poly(0, -7.6, 7.6, 0, 0, 7.6, -7.6, 0), "gold", 1, 0, tone=1)
    m.paint(np.maximum(m.box(0, 0, 1, 4), m.box(0, 0, 4, 1)), "gun", -3.6)


def bridge(m: Model) -> None:
    """A deck with its parapets, over another road."""
    m.add(m.box(0, 0, 3, 7.5), "tar", 1, 0, tone=-1)
    m.add(m.box(0, 0, 7.5, 4.5), "stone", 3, 0, tone=2)
    m.paint(m.box(0, 0, 8, 2.6), "tar", 1.5)


THINGS = (tree, bush, rock, house, tent, lorry, stand, crowd, flag, tyres, pond,  # as in enum thing_kind
          slick("violet", -2.4, "violet"), slick("blue", 0, "cyan"), sand, crossing, bridge)


def icon(draw: Callable[[Model], None]) -> Array:
    """Draw a thing, outlined."""
    m = Model(ICON_SIDE, ICON_SIDE)
    draw(m)
    return m.render(grounded=False, lines=0.2, shade=0.2)


def outlined(ramp: str, value: Array | float, ink: Array) -> Array:
    """Draw a flat shape that shows on any ground."""
    flat = np.zeros(ink.shape)
    return over(snap("gun", flat, grow(ink)), snap(ramp, flat + value, ink))


def markers() -> list[Array]:
    """Draw them in the order of enum marker."""
    x, y = grid(MARK_SIDE, MARK_SIDE)
    near, far, r = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y)), np.hypot(x, y)
    crosshair = outlined("gold", 6 - (far > 6), (near < 1) & (far > 2) & (far < 8))
    cloth = (x > 0) & (x < 10) & (y > -11) & (y < -3)
    start = outlined("steel", np.where(cloth, 7.0 * ((x // 2 + (y + 1) // 2) % 2), 6),
                     cloth | (abs(x + 0.5) < 1) & (y > -11) & (y < 1))
    sign = (abs(x) < (y + 8.6) * 0.58) & (y < 6)
    bang = (abs(x) < 1) & (y > -4) & (y < 5) & (abs(y - 2.5) > 0.6)
    arrow = outlined("gold", 5, (abs(x) < y + 2.5) & (y < 2))
    return [over(shadow_of(shift(crosshair[..., 3] > 0, 1, 1)), crosshair),
            outlined("gold", 5, (far > 8) & (far < 10) & (near > 4)),
            outlined("cyan", 5.4 - 0.4 * (x + y), r < 3.4),
            outlined("gold", 5.2 - 0.3 * (x + y), r < 4.4),
            start,
            over(outlined("gold", 5, sign), snap("gun", r * 0, bang)),
            outlined("gold", 5, far < 1),
            arrow, arrow[::-1]]


def sheets() -> Sheets:
    """Draw them all."""
    panel = plate(3 * PANEL_PIECE, 3 * PANEL_PIECE)
    return {
        "editor_ground": [ground(*look) for look in GROUNDS],
        "editor_scenery": [scenery(setting, variant) for setting in range(len(GROUNDS))
                           for variant in range(SCENERY_VARIANTS)],
        "editor_things": [icon(draw) for draw in THINGS],
        "editor_markers": markers(),
        "editor_panel": [piece for row in np.vsplit(panel, 3) for piece in np.hsplit(row, 3)],
    }
