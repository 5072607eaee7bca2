"""The cars in the round, for the garage and the title screen."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from kit.palette import Array
from kit.sheet import Sheets
from rally_sprites.liveries import LIVERIES, Livery
from rally_sprites.solid import Solid, View, meet, render

GARAGE = View(112, 72, 3.85, 52, 21)


def wheels(s: Solid, x: float, y: float, r: float, half: float, rim: tuple[str, float],
           knobs: float = 0) -> None:
    """Add a pair of tyres on dished five-spoke rims."""
    out, angle = np.hypot(s.y - y, s.z - r), np.arctan2(s.y - y, s.z - r)
    tread = knobs * np.tanh(3 * np.sin(angle * 13)) * ((out / r - 0.75) * 4).clip(0, 1)
    tyre = meet(0.6, r - out + tread, half - abs(s.x - x))
    s.add(np.minimum(tyre, np.maximum(out - r * 0.56, x + half - 0.25 - s.x)), "gun", -1.3, 0.5)
    s.paint(out < r * 0.63, *rim)
    s.paint((out < r * 0.5) & (out > r * 0.2) & (np.cos(angle * 5) < -0.15), "gun", -3, 0)


def arches(s: Solid, *axles: tuple[float, float]) -> Array:
    """Return the distance from the nearest tyre's circle, for axles given as y and radius."""
    return np.min([np.hypot(s.y - y, s.z - r) - r for y, r in axles], 0)


def add_shell(s: Solid, shell: Array, wells: Array, paint: Livery) -> None:
    """Add bodywork with dark wheel wells cut into it."""
    cut = np.maximum(wells - 0.35, 3 - s.x)
    s.add(np.minimum(shell, cut), paint.body, paint.coat)
    s.paint(cut < shell - 0.05, "gun", -4, 0)


def glaze(s: Solid, where: Array) -> None:
    """Paint glass that mirrors the sky towards its top, with a slanting gleam."""
    gleam = abs((s.x * 0.8 + s.y * 0.55 + s.z * 0.8) % 4.5 - 2) < 0.45
    s.paint(where, "cyan", (s.z - 5) * 0.45 - 3 + 1.3 * gleam, lit=True)


def roundel(s: Solid, side: Array, y: float, z: float, r: float) -> None:
    """Paint a white disc with a racing number 1."""
    s.paint(side & (np.hypot(s.y - y, s.z - z) < r), "steel", 3.4)
    s.paint(side & (abs(s.y - y) < 0.24) & (abs(s.z - z) < r * 0.6), "gun", -3)


def spotlamp(s: Solid, x: float, y: float, z: float, r: float) -> None:
    """Add a pair of round lamps that face forwards."""
    out = np.hypot(s.x - x, s.z - z)
    s.add(meet(0.2, r - out, 0.5 - abs(s.y - y)), "gun", -1.5)
    s.paint((out < r * 0.86) & (s.y < y - 0.2), "gold", 3.4 - 2.2 * (out / r) ** 2, lit=True)


def wing(s: Solid, y: float, z: float, half: float, paint: Livery) -> None:
    """Add an aerofoil on two struts, between end plates."""
    s.add(s.box((2.8, y - 0.2, z - 1.7), (0.2, 0.6, 1.7)), "gun", -1.5)
    s.add(meet(0.15, half - s.x, 1.3 - abs(s.y - y), 0.22 - abs(s.z - z - (s.y - y) * 0.18)),
          paint.trim, paint.stripe - 0.4)
    s.add(s.box((half, y, z - 0.1), (0.2, 1.5, 0.8)), paint.body, paint.coat + 0.4)


def swift(s: Solid, paint: Livery) -> None:
    """The hatchback."""
    wells = arches(s, (-6.2, 2.1), (6.2, 2.1))
    flank = 5.2 + 0.55 * (2.4 - wells * 1.5).clip(0, 1) - 0.07 * (s.z - 3) ** 2
    profile = s.under(-10.6, 0, -10.4, 4.3, -8.5, 5.2, -4, 5.6, 10, 5.6, 10.4, 0)
    add_shell(s, meet(0.9, profile - 0.01 * s.x**2, flank - s.x, s.z - 0.9), wells, paint)
    s.paint((s.x < 1.1) & (s.z > 4), paint.trim, paint.stripe)
    s.paint((s.z < 1.6) & (wells > 0.45), paint.trim, paint.stripe)
    s.paint((abs(s.x - 2.6) < 0.5) & (abs(s.y + 6.6) < 0.9) & (s.z > 4.4), "gun", -2)
    s.paint((s.y < -9.3) & (s.x < 3.2) & (abs(s.z - 2.5) < 0.8), "gun", -3, 0)
    s.paint((s.y < -9.3) & (s.x > 3.3) & (abs(s.z - 3.4) < 0.5), "gold", 2.4, lit=True)
    s.paint((s.y > 9.3) & (s.x > 3.3) & (abs(s.z - 4.2) < 0.5), "fire", 0.6, lit=True)
    roundel(s, s.x > 4.5, -0.2, 3.3, 1.35)
    side, ends = 4.8 - (s.z - 5) * 0.27 - s.x, s.under(-5.2, 5, -1.8, 8.4, 3, 13, 7.4, 8.4, 9.6, 5)
    s.add(meet(0.6, side, ends - 0.02 * s.x**2, 8.5 - 0.02 * s.x**2 - s.z, s.z - 4), paint.body, paint.coat)
    s.paint((np.hypot(s.x, s.y - 2.6) < 2.3), paint.trim, paint.stripe)
    glaze(s, (abs(s.z - 6.75) < 1.05) & ((side > 0.6) | (ends > 0.85) & (abs(s.y - 2.8) > 0.3) & (s.y < 6.4)))
    s.add(s.box((5.4, -3, 5.8), (0.6, 0.3, 0.4), 0.25), paint.trim, paint.stripe)
    s.add(s.box((4.8, 9, 1.4), (0.9, 0.15, 1)), "gun", -2)
    spotlamp(s, 1.2, -10.7, 3.7, 1.1)
    wing(s, 9.4, 8.7, 4.7, paint)
    for y in (-6.2, 6.2):
        wheels(s, 4.9, y, 2.1, 1, ("gold", 1.7))


def bullet(s: Solid, paint: Livery) -> None:
    """The wedge."""
    wells = arches(s, (-6.2, 1.8), (6.8, 2.1))
    flank = np.minimum(6.1 + s.y * 0.1, 8.2 + s.y * 0.36).clip(None, 6.3) - 0.08 * (s.z - 2.4) ** 2
    deck = s.under(-13.1, 0, -12.9, 1.6, -6.6, 3.7, 7, 4.6, 11.4, 4.5, 11.5, 0)
    wings = 0.55 * ((s.x - 2.4) / 1.6).clip(0, 1) * (1.5 - wells * 0.55).clip(0, 1)
    add_shell(s, meet(0.6, deck + wings, flank - s.x, s.z - 0.6), wells, paint)
    s.paint((s.x < (2.9 + s.y * 0.18).clip(None, 2.2)) & (s.z > 1.2), paint.trim, paint.stripe)
    s.paint((s.z < 1.45) & (wells > 0.45) & (s.y > -6), paint.trim, paint.stripe)
    s.paint((s.x > 5) & (abs(s.z - 2.9) < (s.y + 1.5) * 0.19) & (s.y < 3.7), "gun", -3, 0)
    lamp = np.maximum(abs(s.x - 3.1 - (s.y + 11) * 0.2), abs(s.y + 10.6) * 0.75)
    s.paint((lamp < 1) & (s.z > 1.8), "gun", -2.5)
    s.paint((lamp < 0.72) & (s.z > 1.8), "gold", 2.6, lit=True)
    bubble = (1 - np.sqrt((s.x / 3.7) ** 2 + ((s.y - 0.6) / 7.4) ** 2 + ((s.z - 3.4) / 3.4) ** 2)) * 3.4
    s.add(np.minimum(bubble, s.z - 3), paint.body, paint.coat)
    s.paint(s.x < 0.9, paint.trim, paint.stripe)
    glaze(s, (s.y < -1.2) | (s.y < 2.6) & (s.y > -0.7) & (s.z < 5.9))
    s.add(s.box((0, 4.2, 6.5), (0.9, 2, 0.6), 0.4), paint.trim, paint.stripe)
    s.paint(s.y < 2.35, "gun", -3, 0)
    s.add(meet(0.15, 8.7 + s.y * 0.36 - s.x, 2.2 - abs(s.y + 11), 0.2 - abs(s.z - 0.7)), "gun", -1.4)
    wing(s, 10.4, 7.2, 5.8, paint)
    wheels(s, 4.7, -6.2, 1.8, 0.9, ("steel", 2.6))
    wheels(s, 5.2, 6.8, 2.1, 1.2, ("steel", 2.6))


def brute(s: Solid, paint: Livery) -> None:
    """The muscle car."""
    wells, stripes = arches(s, (-7.4, 2.1), (6.6, 2.35)), abs(s.x - 1.5) < 0.95
    hips = (1 - ((s.y - 6.8) / 6) ** 2).clip(0)
    profile = s.under(-11.2, 0, -12.1, 4.9, -7, 5.3, 11.9, 5.4, 11.4, 0) + 0.5 * hips - 0.008 * s.x**2
    flank = 5.9 + 0.45 * hips - 0.1 * (s.z - 3.5) ** 2
    add_shell(s, meet(0.6, profile, flank - s.x, s.z - 1.1), wells, paint)
    s.paint(stripes & (s.z > 4), paint.trim, paint.stripe)
    s.paint((s.x > 5) & (abs(s.z - 3.9) < 0.25) & (wells > 0.5), paint.trim, paint.stripe)
    s.paint((s.y < -11) & (s.x < 5.3) & (abs(s.z - 3.25) < 0.8), "gun", -3, 0)
    for x in (3, 4.5):
        spotlamp(s, x, -11.5, 3.3, 0.75)
    s.add(s.box((0, 0, 2), (5.7, 12.2, 0.4), 0.35) - (10.4 - abs(s.y)).clip(0), "steel", 2.2, 1.6)
    s.add(s.tube(0.42, (5.9, -4, 1.3), (6.1, 3.2, 1.3)), "steel", 1.8, 1.6)
    side, ends = 5.1 - (s.z - 5) * 0.33 - s.x, s.under(-2.6, 5, 0.2, 7.9, 2, 10, 5, 7.9, 11, 5.2)
    s.add(meet(0.5, side, ends - 0.012 * s.x**2, 8 - 0.015 * s.x**2 - s.z, s.z - 4), paint.body, paint.coat)
    s.paint(stripes, paint.trim, paint.stripe)
    glaze(s, (abs(s.z - 6.4) < 0.95) & ((side > 0.55) | (ends > 0.7) & (s.y + s.z < 11.8)))
    s.add(s.box((0, -6.2, 5.2), (1.5, 1.7, 0.8)), "gun", -1)
    s.add(s.box((0, -6.6, 6.4), (1.9, 1.7, 0.65), 0.45), "steel", 1.2, 1.6)
    s.paint((s.y < -8.1) & (s.x < 1.5), "gun", -3.4, 0)
    s.add(s.box((0, 11.3, 6), (5.6, 0.5, 0.55)), "gun", -1.5)
    wheels(s, 5, -7.4, 2.1, 1, ("steel", 2.6))
    wheels(s, 5.3, 6.6, 2.35, 1.4, ("steel", 2.6))


def hopper(s: Solid, paint: Livery) -> None:
    """The buggy."""
    flank = np.minimum(4.3, 5 + s.y * 0.27) - 0.12 * (s.z - 3.8) ** 2
    tub = meet(0.6, s.under(-10, 1, -11.2, 3.9, -3.6, 5.9, 7, 5.6, 7.2, 1), flank - s.x, s.z - 2.1)
    cockpit = s.box((0, 0.8, 6), (3.1, 3.6, 2), 0.6)
    s.add(np.minimum(tub, -cockpit), paint.body, paint.coat)
    s.paint((s.x < 0.9) & (s.y < 0), paint.trim, paint.stripe)
    s.paint(cockpit > -0.15, "gun", -2.6, 0)
    roundel(s, s.x > 3.7, 0.2, 3.9, 1.2)
    s.add(s.box((0, 3.3, 5.8), (1.7, 0.5, 2), 0.45), "gun", -1.8)
    s.add(s.box((0, 1.7, 5), (1.9, 1, 1.1), 0.8), "steel", 2)
    s.add(s.tube(1.4, (0, 1.2, 7.1), (0, 1.3, 7.1)), "gold", 1.2)
    s.paint((s.y < 0.9) & (abs(s.z - 7.1) < 0.45), "gun", -3)
    s.add(s.box((0, 8.6, 5), (2.2, 1.8, 1.6), 0.4), "steel", 0.3)
    s.add(s.tube(0.45, (1.6, 9, 6), (1.8, 10.8, 8.2)), "steel", 2, 1.6)
    for path in (((3.5, -3.6, 5.4), (3, -1, 9.6), (3, 4.4, 9.6), (3, 9.6, 5)),
                 ((0, -1, 9.6), (3, -1, 9.6)), ((3, 4.4, 9.6), (3.7, 4.4, 5.4))):
        s.add(s.tube(0.36, *path), paint.trim, paint.stripe + 0.2)
    s.add(s.box((0, 3, 9.9), (3.1, 2, 0.22)), paint.body, paint.coat + 0.2)
    s.add(s.tube(0.35, (0, -11.6, 2.8), (2.5, -11.6, 2.8), (2.6, -9, 2.6)), "steel", 1.4)
    s.add(s.tube(0.3, (2, -9, 2.8), (5, -7.4, 2.6), (2, -5.5, 2.8)), "steel", 0.5)
    s.add(s.tube(0.45, (2.4, -7.4, 5.3), (4.6, -7.4, 3)), "gold", 1)
    spotlamp(s, 1.6, -10.7, 4.9, 1)
    for x in (0.85, 2.5):
        spotlamp(s, x, -1.2, 10.5, 0.78)
    wheels(s, 5.7, -7.4, 2.6, 1.05, ("steel", 2.8), 0.09)
    wheels(s, 5.7, 6.8, 3.2, 1.5, ("steel", 2.8), 0.11)


def minnow(s: Solid, paint: Livery) -> None:
    """The bubble car."""
    wells = arches(s, (-5.2, 1.9), (5.2, 1.9))
    flank = 5 + 0.5 * (2.2 - wells * 1.5).clip(0, 1) - 0.09 * (s.z - 3) ** 2
    profile = s.under(-8.8, 0, -8.6, 4.4, -4, 5.7, 7.4, 5.7, 8.6, 0)
    add_shell(s, meet(1.9, profile, flank - s.x, s.z - 0.7), wells, paint)
    s.paint((abs(s.x - 1.4) < 0.55) & (s.z > 3.6) & (s.y < 0), paint.trim, paint.stripe)
    s.paint((s.y < -8) & (s.x < 2.2) & (abs(s.z - 2.7) < 0.55), "gun", -3, 0)
    roundel(s, s.x > 4.2, 0, 3.3, 1.3)
    side, ends = 4.5 - (s.z - 5) * 0.18 - s.x, s.under(-4.4, 5, -2.4, 9, 2, 14, 6.2, 9, 7.4, 5)
    s.add(meet(1.4, side, ends, 9.5 - 0.03 * s.x**2 - s.z, s.z - 3), paint.body, paint.coat)
    s.paint(s.z > 8.3, paint.trim, paint.stripe)
    glaze(s, (abs(s.z - 7.1) < 1.1) & ((side > 0.8) | (ends > 1.1) & (abs(s.y - 2.4) > 0.3)))
    s.add(s.tube(0.4, (0, -9, 1.6), (3, -8.9, 1.6), (4.4, -7.9, 1.6)), "steel", 2.2, 1.6)
    spotlamp(s, 3.3, -8.1, 4.3, 1.25)
    for y in (-5.2, 5.2):
        wheels(s, 4.7, y, 1.9, 0.95, ("steel", 2.8))


def mammoth(s: Solid, paint: Livery) -> None:
    """The pickup."""
    wells = arches(s, (-6.8, 2.9), (6.8, 2.9))
    profile = s.under(-11, 2, -11.2, 6.7, -4, 7.3, 11.4, 7.1, 11.4, 2)
    shell = meet(0.6, profile, 5.7 + 0.5 * (2 - wells * 1.5).clip(0, 1) - s.x, s.z - 2.5)
    bed = s.box((0, 7.4, 8), (4.6, 3.3, 1.9))
    add_shell(s, np.minimum(shell, -bed), wells, paint)
    s.paint(bed > -0.15, "gun", -2.4, 0)
    s.paint((s.x < 1.9) & (s.y < -4) & (s.z > 6.2), paint.trim, paint.stripe)
    s.paint((s.y < -10.6) & (s.x < 3.4) & (abs(s.z - 5) < 1.1), "gun", -3, 0)
    s.paint((s.y < -10.5) & (abs(s.x - 4.5) < 0.8) & (abs(s.z - 5.5) < 0.6), "gold", 2.4, lit=True)
    roundel(s, s.x > 5.3, 0, 5, 1.45)
    side, ends = 5.3 - (s.z - 7) * 0.2 - s.x, s.under(-4.8, 7, -2.8, 10.4, 0, 14, 3.2, 10.4, 3.6, 7)
    s.add(meet(0.5, side, ends, 10.5 - s.z, s.z - 6), paint.body, paint.coat)
    glaze(s, (abs(s.z - 8.7) < 1) & ((side > 0.6) | (ends > 0.7)))
    s.add(s.tube(0.4, (0, 4.4, 10.3), (4, 4.4, 10.3), (4.6, 9.6, 7)), "steel", 1.8, 1.6)
    s.add(s.tube(0.42, (0, -12.1, 6.3), (2.8, -12.1, 6.3), (2.8, -12.1, 2.8)), "steel", 2, 1.6)
    s.add(s.tube(0.55, (0, -11.9, 3), (4.6, -11.9, 3), (5.6, -10.8, 3)), "steel", 1.6, 1.6)
    for x in (1, 3):
        spotlamp(s, x, -2.2, 11, 0.8)
    for y in (-6.8, 6.8):
        wheels(s, 5.4, y, 2.9, 1.4, ("steel", 2.6), 0.1)


def portrait(build: Callable[[Solid, Livery], None], livery: str, view: View = GARAGE) -> Array:
    """Draw one car."""
    return render(lambda solid: build(solid, LIVERIES[livery]), view)


def sheets() -> Sheets:
    """Draw the cars in red, then in blue."""
    return {"portrait": [portrait(build, livery) for livery in ("red", "blue")
                         for build in (swift, bullet, brute, hopper, minnow, mammoth)]}
