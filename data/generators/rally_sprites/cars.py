"""The cars as they race. At 24 pixels, a few broad shapes read better and shimmer less than detail."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.fields import grow, shift
from kit.model import Model
from kit.palette import SHADOW, SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets
from rally_sprites.liveries import LIVERIES, Livery

CELL = 32
TILT = 0.35
HEADINGS = [i * 360 / 64 for i in range(64)]
Builder = Callable[[Model, Livery], None]


def tyre(m: Model, x: float, y: float, rx: float, ry: float) -> None:
    """Add a pair of wheels."""
    m.add(m.box(x, y, rx, ry, 0.9), "gun", 2.2, 0.7, 1.2, dome=True, tone=-2.2, gloss=0)


def cabin(m: Model, shape: Array, z: float, screen_y: float) -> None:
    """Add dark glass. Only the windscreen, ahead of screen_y, mirrors the sky: that marks the front."""
    m.add(shape, "steel", z, 1.2, 2, tone=-3, gloss=0)
    m.paint(np.minimum(np.minimum(shape - 0.8, screen_y - m.y), 3.3 - m.x), "cyan", -0.6)
    m.paint(np.minimum(shape, m.y - screen_y + 0.9), "steel", -3)


def headlamps(m: Model, shape: Array) -> None:
    """Paint lamps of an even pale yellow."""
    m.paint(shape, "gold", 2.3)
    m.lit |= shape > 0


def swift(m: Model, paint: Livery) -> None:
    """A hatchback: short bonnet, long roof with a roundel, spotlamps and a wing."""
    for y in (-6.2, 6):
        tyre(m, 5.3, y, 1.6, 2.4)
    arches = np.maximum(m.box(0, -6, 6, 4.9, 3), m.box(0, 6, 6, 4.4, 2))
    shell = np.maximum(m.box(0, 0, 5.5, 10, 3), arches)
    m.add(shell, paint.body, 3, 1.3, 2.4, dome=True, tone=paint.coat, gloss=1)
    if paint.body == "gun":  # a black car needs a bright edge to be seen on asphalt
        m.paint(np.minimum(1.3 - shell, m.y + 7.5), paint.trim, paint.stripe + 0.4)
    m.paint(m.box(0, -6.6, 1, 2.6), paint.trim, paint.stripe)
    headlamps(m, m.oval(3.3, -9.9, 1.5))
    cabin(m, m.box(0, 1.6, 4.8, 6.9, 2.6), 4.3, -1.4)
    m.add(m.box(0, 2.5, 3.9, 4.3, 1.2), paint.body, 5.6, 0.5, 2, dome=True, tone=paint.coat + 0.5)
    m.paint(m.oval(0, 2.4, 2.4), paint.trim, paint.stripe + 0.4)
    m.add(m.box(0, 9.9, 6, 1.3, 0.5), paint.trim, 5.4, 0.1, tone=paint.stripe, wall=paint.body)
    m.paint(m.box(5.5, 9.9, 1.1, 1.3), paint.body, paint.coat)


def bullet(m: Model, paint: Livery) -> None:
    """A wedge: pointed nose, bubble canopy, wide hips and a broad wing."""
    tyre(m, 4.1, -6.2, 1.5, 2.2)
    tyre(m, 5.4, 6, 1.6, 2.6)
    nose = m.poly(-2.6, -13, 2.6, -13, 4.6, -8, 6.5, 4, 6.2, 10.4, -6.2, 10.4, -6.5, 4, -4.6, -8)
    m.add(nose, paint.body, 3 + m.y.clip(None, 0) * 0.08, 1.2, 2.2, dome=True, tone=paint.coat, gloss=1)
    m.paint(m.box(0, -9, 1, 4), paint.trim, paint.stripe)
    headlamps(m, m.box(3.3, -9, 1, 1.2))
    cabin(m, m.oval(0, -0.9, 4.1, 5.8), 4, -0.4)
    m.add(m.box(0, 3, 2.7, 2.6, 1), paint.body, 5.3, 0.4, 2, dome=True, tone=paint.coat + 0.4)
    m.paint(m.box(0, 4, 1, 4.4), paint.trim, paint.stripe)
    m.add(m.box(0, 9.4, 5.6, 1), "gun", 4.3, 0, tone=-3)
    m.add(m.box(0, 11, 6.6, 1.2, 0.4), paint.trim, 4.6, 0.1, tone=paint.stripe, wall=paint.body)
    m.paint(m.box(5, 11, 2, 1.2), paint.body, paint.coat)


def brute(m: Model, paint: Livery) -> None:
    """A muscle car: square and wide, with a long bonnet, a scoop and twin stripes."""
    tyre(m, 6, -7, 1.5, 2.3)
    tyre(m, 6.2, 6.4, 1.7, 2.8)
    shell = np.maximum(m.box(0, -0.1, 6.5, 12, 2), m.box(0, 6.4, 7, 4.6, 2))
    m.add(shell, paint.body, 3, 1.2, 2, dome=True, tone=paint.coat, gloss=1)
    m.paint(m.box(2, 6, 1, 6), paint.trim, paint.stripe)
    headlamps(m, m.box(4.2, -11.2, 1.7, 1))
    m.add(m.box(0, -7, 2, 2.4), "steel", 4.8, 0.3, tone=1.8, wall="gun")
    m.paint(m.box(0, -8.7, 2, 0.9), "gun", -3)
    cabin(m, m.box(0, 3.2, 5.2, 5.6, 2), 4.2, 1.2)
    m.add(m.box(0, 3.6, 4.3, 2.8, 1), paint.body, 5.5, 0.4, 2, dome=True, tone=paint.coat + 0.5)
    m.paint(m.box(2, 3.6, 1, 2.8), paint.trim, paint.stripe + 0.4)


def hopper(m: Model, paint: Livery) -> None:
    """A buggy: a narrow tub between bare wheels, and a helmet under a roll cage."""
    for y in (-7, 6.6):
        m.add(m.box(0, y, 5, 0.9), "steel", 2, 0.2, tone=0.5)
    for x, y, rx, ry in ((6, -7, 1.6, 2.9), (5.9, 6.6, 2, 3.5)):
        tyre(m, x, y, rx, ry)
        m.paint(m.box(x, y, rx - 0.8, ry - 1), tone=2.4)
    m.add(m.box(0, 9.2, 2.5, 2, 0.8), "steel", 3.2, 0.6, tone=-0.3)
    tub = np.maximum(m.poly(-2.6, -12, 2.6, -12, 4.2, -3, 3.6, 8, -3.6, 8, -4.2, -3),
                     m.box(0, -0.6, 5.8, 3.4, 2))
    m.add(tub, paint.body, 3, 1.2, 2, dome=True, tone=paint.coat + 0.2, gloss=1)
    m.paint(m.oval(0, -7, 1.5), paint.trim, paint.stripe)
    headlamps(m, m.oval(1.9, -11.3, 1.3))
    m.paint(m.box(0, 0.2, 3.4, 3.8, 1), "gun", -3.4)
    m.add(m.oval(0, 0, 1.7), "gold", 4.3, 1, 1.8, dome=True, tone=1)
    cage = 0.55 - abs(m.box(0, 0.6, 3.5, 3.9, 1.2))
    m.add(cage, paint.trim, 5.4, 0.1, tone=paint.stripe, wall="gun")
    m.add(m.box(0, 5.4, 4, 2.5, 0.6), paint.body, 5.7, 0.3, tone=paint.coat + 0.2)


def minnow(m: Model, paint: Livery) -> None:
    """A bubble car: short and round, with a wheel at each corner and a pale roof."""
    for y in (-5.6, 5.4):
        tyre(m, 5, y, 1.5, 2)
    m.add(m.box(0, 0, 5.4, 8.8, 4.4), paint.body, 3, 1.5, 2.8, dome=True, tone=paint.coat + 0.2, gloss=1)
    m.paint(m.box(1.5, -6.4, 0.6, 2.4), paint.trim, paint.stripe)
    headlamps(m, m.oval(3.1, -7.8, 1.5))
    cabin(m, m.box(0, 1.4, 4.5, 5.8, 3.2), 4.3, -1.2)
    m.add(m.box(0, 2.2, 3.5, 3.5, 2), paint.trim, 5.6, 0.7, 2, dome=True, tone=paint.stripe + 0.3)


def mammoth(m: Model, paint: Livery) -> None:
    """A racing pickup: fat tyres, a bull bar, lamps on its cab and a spare wheel in its bed."""
    for y in (-7, 7):
        tyre(m, 6.1, y, 1.9, 3.1)
    m.add(m.box(0, -12, 5, 0.9, 0.6), "steel", 3.4, 0.2, tone=1.4)
    m.add(m.box(0, 0.4, 6, 11.8, 1.4), paint.body, 3.6, 1, 1.6, dome=True, tone=paint.coat, gloss=1)
    m.paint(m.box(0, -8, 2, 3.2), paint.trim, paint.stripe)
    headlamps(m, m.box(4.3, -10.6, 1.3, 0.9))
    m.paint(m.box(0, 7.6, 4.6, 3.8), "gun", -2.4)
    m.add(1.1 - abs(m.oval(0, 7.6, 2)), "gun", 5, 0.3, tone=0.4, gloss=0)
    cabin(m, m.box(0, -1, 5.4, 4.2, 1.4), 4.9, -2.4)
    m.add(m.box(0, 0.2, 4.6, 2.6, 0.8), paint.body, 6.2, 0.3, 2, dome=True, tone=paint.coat + 0.5)
    headlamps(m, m.box(2, -1.6, 1.1, 0.7))


def car(build: Builder, livery: str, heading: float) -> Array:
    """Draw a car over its shadow, which is kept short so that it fits the cell."""
    m = Model(CELL, CELL, heading, mirror=True, ss=5)
    build(m, LIVERIES[livery])
    footprint = (m.part > 0).reshape(CELL, m.ss, CELL, m.ss).mean((1, 3)) > 0.3
    shadow = shadow_of(shift(footprint, 1, 1) | shift(footprint, 2, 2))
    return over(shadow, m.render(TILT, grounded=False, lines=0.15, shade=0.25))


def ghost(heading: float) -> Array:
    """Draw a car of pale light: a solid rim round a half-clear body."""
    m = Model(CELL, CELL, heading, mirror=True)
    m.add(m.box(0, 0, 6, 11.5, 3), "cyan", 3, 1, 2.4, dome=True, tone=0.9)
    m.add(m.box(0, 1.2, 4.6, 6.4, 2.4), "cyan", 4.2, 0.2, tone=-2)
    m.add(m.box(0, 2.6, 3.6, 3.6, 1), "cyan", 5, 0.2, tone=1.2)
    m.add(m.box(0, 10.6, 6.6, 1.2), "cyan", 5, 0.1, tone=1.4)
    m.lamp(m.oval(3.2, -10, 1.6), "cyan", 0.3)
    body = m.render(TILT, outline=False, grounded=False, lines=0, shade=0)
    solid = body[..., 3] == SOLID
    body[solid, 3] = SHADOW
    flat = np.zeros(solid.shape)
    rim = snap("cyan", flat + 2, grow(solid))
    rim[..., 3] = np.minimum(rim[..., 3], SHADOW)
    return over(rim, body, snap("cyan", flat + 5.6, solid & grow(~solid)))


def sheets() -> Sheets:
    """Draw each car in both players' colours and in its rivals'."""
    rivals = {swift: ("lime", "black"), bullet: ("gold",), brute: ("violet",), hopper: ("white",),
              minnow: (), mammoth: ()}
    cars = {f"{build.__name__}_{livery}": [car(build, livery, heading) for heading in HEADINGS]
            for build, liveries in rivals.items() for livery in ("red", "blue", *liveries)}
    return cars | {"ghost": [ghost(heading) for heading in HEADINGS]}
