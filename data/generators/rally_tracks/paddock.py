"""What a race meeting brings with it: boards, flags, lorries, tents and pits."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit import font
from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import put
from rally_tracks.barriers import TILT, chevron_board, crash_rail, fence_stamps, tyres
from rally_tracks.buildings import Building, Finish
from rally_tracks.crowd import grandstand, huddles, person
from rally_tracks.scene import Lot, Scene

SPONSORS = (("WARPWAY", "blue"), ("GRIP", "gold"), ("NITRO", "red"), ("OCTANE", "water"), ("TURBO", "red"),
            ("APEX", "gold"))
FADED = (("clay", -0.6), ("water", 0.6), ("slab", 2.2), ("olive", 0.4), ("steel", -0.6), ("sand", 1.2))


@lru_cache(maxsize=None)
def hoarding(word: str, ramp: str) -> Array:
    """An advertising board, whole tiles wide."""
    ink = font.line(word, font.bold)
    width = -(-(ink.shape[1] + 6) // 16) * 16
    y, x = np.mgrid[:16, :width]
    face, letters = (y > 0) & (y < 12) & (x > 0) & (x < width - 1), np.zeros(x.shape, bool)
    left, dark = (width - ink.shape[1]) // 2, ramp in ("gold", "sand")
    letters[3:10, left:left + ink.shape[1]] = ink
    value = (4.6 if dark else 2.9) - y * 0.08 + 1.5 * (y == 1) - 1.2 * (y == 11)
    return over(shadow_of(shift(face, 2, 4)), snap("gun", y * 0, grow(face)), snap(ramp, value, face),
                snap("gun" if dark else "steel", y * 0 + 1 if dark else 7.3 - y * 0.15, letters))


def hoardings(scene: Lot, left: int, right: int, y: int, first: int = 0) -> None:
    """A run of boards from west to east."""
    while left + (board := hoarding(*SPONSORS[first % len(SPONSORS)])).shape[1] <= right:
        scene.place(board, left + board.shape[1] // 2, y)
        left, first = left + board.shape[1], first + 1


@lru_cache(maxsize=None)
def flag(ramp: str) -> Array:
    y, x = np.mgrid[-22:22, -14:14]
    cloth = (x > 0) & (x < 11) & (abs(y + 16 - np.sin(x * 0.7) * 1.1) < 3.6 - x * 0.08)
    pole = (x == 0) & (y > -21) & (y <= 0)
    return over(shadow_of((x == y) & (x > 0) & (x < 10) | shift(cloth, 3, 23) & (x > 7)),
                snap("gun", x * 0 + 1, shift(cloth | pole, 1, 1)), snap("steel", x * 0 + 6, pole),
                snap(ramp, 4 - np.cos(x * 0.7) * 1.1, cloth))


def flags(scene: Lot, left: int, right: int, y: int) -> None:
    for i, x in enumerate(range(left, right, 32)):
        scene.place(flag(("red", "gold", "blue")[i % 3]), x, y)


@lru_cache(maxsize=None)
def lorry(heading: int, ramp: str) -> Array:
    """A team's transporter."""
    m = Model(76, 76, heading, mirror=True, ss=3)
    for y in (-19, 11, 17):
        m.add(m.box(7, y, 1.8, 2.6, 1), "gun", 3.5, tone=-2)
    m.add(m.box(0, -19, 7, 6, 2), ramp, 5, 1, 2, dome=True, tone=-0.7)
    m.add(m.box(0, -18.5, 6.4, 5, 2), "steel", 6, 3, 2, tone=-2)
    m.add(m.box(0, -17, 5.4, 3.4, 1), ramp, 9, 1, 2, dome=True, tone=-0.7)
    m.add(m.box(0, 5, 7.5, 17, 0.5), "steel", 11, 0.8, 1.5, tone=1.1, wall=ramp)
    for y in (-4, 12):
        m.paint(m.box(0, y, 7.5, 4), tone=-0.3, seam=True)
    m.paint((m.box(0, 5, 6.5, 16) > 0) & (abs(m.y - m.x - 1) < 2.5), ramp, -0.7)
    return m.render(TILT)


@lru_cache(maxsize=None)
def parked_car(paint: int) -> Array:
    """Small, dull and without an outline, so that nobody takes it for a rival."""
    m, (ramp, tone) = Model(32, 32, mirror=True), FADED[paint]
    m.add(m.box(0, 0, 5, 10, 2.4), ramp, 3, 1.2, 2, dome=True, tone=tone)
    m.add(m.box(0, 1.4, 4, 5.6, 2), "steel", 4.2, 1.4, 2, tone=-2.4, gloss=0)
    m.add(m.box(0, 2, 3.4, 3, 1), ramp, 5.8, 0.5, 2, dome=True, tone=tone + 0.5)
    return m.render(TILT, outline=False, lines=0.3, shade=0.3)


@lru_cache(maxsize=None)
def caravan(ramp: str) -> Array:
    m = Model(56, 48)
    m.add(m.rod(-22, 1, -12, 1, 0.8), "gun", 2)
    m.add(m.box(0, 0, 15, 7, 3), "slab", 12, 1.5, 3, dome=True, tone=2.6)
    m.add(m.box(3, 0, 3, 2.5), "slab", 14.5, tone=1)
    sprite, (y, x) = m.render(TILT, lines=0.4, shade=0.4), np.mgrid[-24:24, -28:28]
    return over(sprite, snap(ramp, y * 0 + 3, (y == 4) & (abs(x) < 13)),
                snap("water", 3.0 - y, (abs(y - 1) < 2) & (abs(abs(x) - 7) < 3)),
                snap("gun", y * 0 + 1, np.hypot(x - 2, y - 7) < 2.4))


@lru_cache(maxsize=None)
def marquee(ramp: str) -> Array:
    """A striped tent with a ridge, a scalloped hem and an open front."""
    m = Model(52, 52)
    m.add(m.box(0, 0, 13, 10) - 0.8 * (m.x % 4 < 1) * (m.y > 0), ramp, 8 + (10 - abs(m.y)) ** 2 * 0.07, 0.1,
          tone=-0.4, gloss=0, wall="gun")
    m.paint((m.x + 2) % 8 < 4, "steel", 1.8)
    return m.render(TILT, shade=0.3)


@lru_cache(maxsize=None)
def ridge_tent(paint: int) -> Array:
    b, (ramp, tone) = Building(20, 28), FADED[paint]
    b.gable(0, 0, 16, 1, 13, Finish(ramp, 4.6 + tone), Finish(ramp, 4.4 + tone), 1)
    b.paint("gun", 1, b.area(4, 0, 8, 7) & (abs(b.x - 7.5) < 3 - b.up * 0.4))
    return b.sprite()


@lru_cache(maxsize=None)
def parasol(ramp: str) -> Array:
    m = Model(28, 28)
    m.add(m.oval(0, 0, 6.5), ramp, 1, 3, 6.5, tone=-0.2)
    m.paint(np.sin(np.arctan2(m.x, m.y) * 4) > 0, "steel", 2)
    top = m.render(grounded=False)
    return over(shadow_of(shift(top[..., 3] > 0, 4, 5)), top)


@lru_cache(maxsize=None)
def pits() -> Array:
    """Six garages and a glazed tower."""
    b, concrete = Building(200, 72), Finish("slab", 5.8)
    b.hall(0, 0, 160, 17, 26, concrete, Finish("steel", 3.6, "iron"))
    for i, ramp in enumerate(("red", "blue", "gold", "lime", "violet", "steel")):
        left = 5 + i * 26
        b.paint("gun", 1 + (b.up < 2), b.area(left, 0, 20, 11))
        b.paint("steel", 4 + b.up % 2, b.area(left, (7, 0, 8, 5, 0, 7)[i], 20, 11) & (b.up < 11))
        b.paint(ramp, 3, b.area(left, 11, 20, 2))
        b.paint("water", 5 + ((b.x + b.up) % 7 < 2), b.area(left + 4, 23, 12, 6))
    b.block(160, 0, 36, 36, 26, concrete, Finish("slab", 4))
    b.windows(range(163, 192, 8), 24, 7, 8)
    b.windows((165, 185), 12, 6)
    b.door(175, 0, "blue")
    b.paint("steel", np.where((b.x // 3 + b.up // 3) % 2, 6, 1), b.area(168, 42, 21, 12))
    return b.sprite()


@lru_cache(maxsize=None)
def marshal_post() -> Array:
    b = Building(28, 30)
    b.hall(0, 0, 16, 11, 10, Finish("slab", 6.4, "boards"), Finish("fire", 3.4, "iron"))
    b.paint("gun", 2, b.area(2, 4, 12, 6))
    sprite = b.sprite()
    put(sprite, person(2)[:6], 8, 21)
    return sprite


@lru_cache(maxsize=None)
def drums(ramp: str) -> Array:
    y, x = np.mgrid[:20, :24]
    sprite = shadow_of(np.hypot((x - 13) / 9, (y - 12) / 4) < 1)
    for left, top in ((1, 1), (9, 2), (4, 6)):
        u, v = x - left, y - top
        body = (u >= 0) & (u < 6) & (v >= 0) & (v < 9) & ((u % 5 > 0) | (v % 8 > 0))
        sprite = over(sprite, snap("gun", x * 0 + 1, grow(body)),
                      snap(ramp, 4.2 - u * 0.4 - (v % 3 == 1), body),
                      snap("steel", 5.6 - (u == 3) * (v == 1) * 3, body & (v < 3)))
    return sprite


@lru_cache(maxsize=None)
def cracks(seed: int) -> Array:
    """Sealed cracks in asphalt."""
    y, x = np.mgrid[-16:16, -16:16]
    veins = noise(32, 32, seed, 3.2) + 0.12 * noise(32, 32, seed, 0.9) > 0
    crack = (veins != shift(veins, 1, 1)) & (np.hypot(x, y) + 3 * noise(32, 32, seed + 1, 2) < 11)
    return over(snap("tar", x * 0 + 6, shift(crack, 0, 1)), snap("tar", x * 0 + 2, crack))


def wear(scene: Scene, start: float, end: float) -> None:
    """Crack a stretch of asphalt here and there."""
    for along in np.arange(start, end, 170):
        spot = complex(scene.course.point(along + scene.rng.uniform(0, 90), scene.rng.uniform(-14, 14)))
        scene.decal(cracks(int(scene.rng.integers(4))), round(spot.real / 16) * 16,
                    round(spot.imag / 16) * 16)


def car_park(scene: Lot, left: int, right: int, y: int) -> None:
    for x in range(left, right, 16):
        if scene.rng.random() < 0.85:
            scene.place(parked_car(int(scene.rng.integers(len(FADED)))), x, y)


def meeting_props() -> list[Array]:
    """For any setting's shared tileset."""
    return [grandstand("blue"), pits(), marshal_post(), tyres("gun"), tyres("steel"), *huddles(),
            *fence_stamps(crash_rail), *(chevron_board(way) for way in range(8)),
            *(hoarding(*sponsor) for sponsor in SPONSORS),
            *(parked_car(paint) for paint in range(len(FADED))),
            *(make(ramp) for make in (flag, marquee) for ramp in ("red", "gold", "blue")), lorry(0, "red")]
