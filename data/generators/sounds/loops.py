"""Engines, tyres and ground: sounds that loop, and whose pitch the game moves.

Everything here is periodic in SECONDS and filtered in a circle, so there is no seam to hide.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .synthesis import RATE, TAU, Wave, band, clock, decay, driven, noise, normalised, phase_of

SECONDS = 2
TIME = clock(SECONDS)
FREQUENCY = np.fft.rfftfreq(len(TIME), 1 / RATE)
# At the red line this is 10 kHz, so nothing aliases even on a slow card.
HIGHEST = 4500

# The frequency, width and strength of each.
Resonances = tuple[tuple[float, float, float], ...]


def resonated(wave: Wave, resonances: Resonances) -> Wave:
    response = sum(strength * 1j * FREQUENCY * width / (centre**2 - FREQUENCY**2 + 1j * FREQUENCY * width)
                   for centre, width, strength in resonances)
    return normalised(np.fft.irfft(np.fft.rfft(wave) * response, len(wave)))


def rung(strikes: Wave, ring: Wave) -> Wave:
    """Each strike sets off the ring. What runs over the end comes in at the start."""
    return np.fft.irfft(np.fft.rfft(strikes) * np.fft.rfft(ring, len(strikes)), len(strikes))


def strikes_at(times: Wave, strengths: Wave) -> Wave:
    """Impulses, which may fall between samples."""
    spectrum = sum(size * np.exp(-1j * TAU * FREQUENCY * time) for time, size in zip(times, strengths))
    return np.fft.irfft(spectrum, len(TIME))


@dataclass(frozen=True)
class Engine:
    """Puffs of gas down a pipe. Unequal cylinders give the beat below the note, and so the character."""

    cycles: int  # A second. Every cylinder fires once in each.
    cylinders: tuple[tuple[float, float], ...]  # How late each fires, in turns of its own, and how hard.
    puff: float  # Seconds. A short one is bright.
    pipe: Resonances
    roughness: float
    rasp: float
    drive: float

    def wave(self, seed: int) -> Wave:
        chance = np.random.RandomState(seed)
        lateness, strengths = np.tile(self.cylinders, (self.cycles * SECONDS, 1)).T
        turns = np.arange(len(lateness)) + lateness + chance.normal(0, self.roughness / 8, len(lateness))
        strengths = strengths * chance.normal(1, self.roughness, len(turns))
        strikes = strikes_at(turns * SECONDS / len(turns), strengths)
        gas = normalised(rung(strikes, TIME * decay(TIME, self.puff)))
        hiss = noise(TIME, 500, 2200, seed) * rung(strikes, decay(TIME, 0.002))
        return driven(resonated(gas, self.pipe) + self.rasp * normalised(hiss), self.drive)


SMALL = Engine(28, ((0, 1), (0.01, 0.86), (0, 0.97), (-0.01, 0.8)), 0.00022,
               ((130, 110, 0.8), (440, 200, 0.8), (900, 320, 0.9), (1650, 500, 0.6)), 0.06, 0.14, 1.8)
RACING = Engine(42, ((0, 1), (0.02, 0.8), (0, 0.96), (0.02, 0.76), (0, 1), (0.02, 0.84)), 0.0002,
                ((250, 160, 0.6), (520, 180, 1), (770, 220, 0.9), (1280, 380, 0.75)), 0.03, 0.07, 2.4)
# A cross-plane crank fires its banks left, right, left, left, right, left, right, right.
BIG = Engine(11, tuple((0, 1) if bank == "L" else (0.2, 0.5) for bank in "LRLLRLRR"), 0.0005,
             ((85, 50, 0.8), (175, 70, 0.9), (330, 130, 1.1), (640, 300, 1.2)), 0.1, 0.07, 2.2)
# A flat four with a stub for each pair.
BUGGY = Engine(18, ((0, 1), (-0.1, 0.6), (0.06, 0.9), (-0.06, 0.45)), 0.00025,
               ((110, 70, 0.8), (290, 110, 0.9), (680, 240, 0.8), (1350, 600, 0.7)), 0.16, 0.55, 2.6)


def squeal() -> Wave:
    """Rubber sticks and slips: each tyre has a note that wavers and breaks up."""
    wave = 0.5 * resonated(noise(TIME, 300, 3000, 210), ((980, 260, 1), (1950, 400, 0.4)))
    for seed, (note, level) in enumerate(((930, 1), (1040, 0.6), (1235, 0.3))):
        waver = 0.035 * noise(TIME, 2, 9, 211 + seed) + 0.04 * noise(TIME, 40, 130, 214 + seed)
        phase = phase_of(note * (1.0 + waver))
        tone = np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)
        wave += level * tone * (0.6 + 0.4 * noise(TIME, 5, 35, 217 + seed))
    return wave


def scattered(count: int, seed: int) -> Wave:
    """Strikes at random, a few hard and most soft."""
    chance = np.random.RandomState(seed)
    return strikes_at(chance.uniform(0, SECONDS, count), chance.uniform(0.35, 1, count) ** 3)


def gravel() -> Wave:
    rumble = noise(TIME, 60, 240, 220) * (0.7 + 0.3 * noise(TIME, 6, 22, 221))
    crunch = noise(TIME, 500, 2600, 222) * normalised(rung(scattered(420, 223), decay(TIME, 0.004)))
    stones = sum(resonated(scattered(24, 224 + turn), ((note, 170, 1),))
                 for turn, note in enumerate((700, 1150, 1700, 2400)))
    return driven(0.8 * rumble + 1.5 * crunch + 0.3 * stones, 1.6)


def water() -> Wave:
    wash = noise(TIME, 450, 3200, 230) * (0.7 + 0.3 * noise(TIME, 2, 12, 231))
    churn = noise(TIME, 110, 450, 232) * (0.6 + 0.4 * noise(TIME, 3, 14, 233))
    bubbles = sum(rung(scattered(9, 234 + turn),
                       np.sin(TAU * note * TIME * (1 + 9 * TIME)) * decay(TIME, 9 / note))
                  for turn, note in enumerate(np.geomspace(320, 1500, 12)))
    return wash + 0.6 * churn + 0.35 * bubbles


def finished(wave: Wave, level: float) -> bytes:
    """16-bit samples with no offset, whose root mean square is level dBFS."""
    spectrum = np.fft.rfft(band(wave, 45, 3200)) * np.clip((HIGHEST - FREQUENCY) / 1000, 0, 1)
    wave = np.fft.irfft(spectrum, len(wave))
    return np.round(wave / float(wave.std()) * 32767 * 10 ** (level / 20)).astype("<i2").tobytes()


def loops() -> Iterator[tuple[str, bytes]]:
    """Each loop's name and samples. The brighter an engine, the lower it is set."""
    for name, wave, level in (
        ("engine_small", SMALL.wave(201), -29),
        ("engine_racing", RACING.wave(202), -30),
        ("engine_big", BIG.wave(203), -27),
        ("engine_buggy", BUGGY.wave(204), -28.5),
        ("squeal", squeal(), -29.5),
        ("gravel", gravel(), -27),
        ("water", water(), -29),
    ):
        yield name, finished(wave, level)
