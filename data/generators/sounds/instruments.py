"""The pitched instruments and the drum kit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from .synthesis import (
    RATE, TAU, Wave, band, clock, decay, driven, faded, glide, hertz, modulated, noise, normalised, sine,
)
from .xm import Envelope, Instrument

# A harmonic's strength, from its number and from an attack that falls from 1 to 0 before the loop.
Spectrum = Callable[[int, Wave], Wave]

SUNG: Envelope = ((0, 0.8), (0.02, 1), (0.3, 0.85), (0.38, 0.25), (0.55, 0))
BOWED: Envelope = ((0, 0.3), (0.08, 1), (0.3, 0.9), (0.38, 0.25), (0.55, 0))
SWELLING: Envelope = ((0, 0.55), (0.1, 0.9), (0.3, 1), (0.45, 0.3), (0.8, 0))
TIGHT: Envelope = ((0, 1), (0.06, 0.95), (0.25, 0.65), (0.27, 0.2), (0.3, 0))
WHOLE: Envelope = ((0, 1), (1, 1))


def ringing(seconds: float) -> Envelope:
    """Dies away by itself."""
    return ((0, 1), (0.1 * seconds, 0.7), (0.25 * seconds, 0.38), (0.55 * seconds, 0.13), (seconds, 0))


def cycles(period: int, attack: int, loop: int) -> tuple[Wave, Wave]:
    """The phase and the falling attack of a sample, given in cycles of period samples."""
    turns = np.arange((attack + loop) * period) / period
    return TAU * turns, np.square(np.maximum(1 - turns / attack, 0))


def pitched(wave: Wave, period: int, attack: int, envelope: Envelope) -> Instrument:
    """Loops the wave after its attack, about as strong as every other instrument."""
    wave = wave - wave[attack * period:].mean()
    wave *= min(0.42 / float(wave.std()), 1 / float(np.abs(wave).max()))
    wave[:period // 8] *= np.linspace(0, 1, period // 8)
    return Instrument(wave, period * hertz("C4"), envelope, envelope in (SUNG, BOWED, SWELLING, TIGHT),
                      attack * period)


def additive(spectrum: Spectrum, phase: Wave, attack: Wave, harmonics: int) -> Wave:
    """Harmonics with spread phases, so that the wave is loud for its peak."""
    wave = np.zeros(len(phase))
    for number in range(1, harmonics + 1):
        wave += spectrum(number, attack) * np.sin(number * phase + 0.35 * number**2)
    return wave


def chorused(spectrum: Spectrum, depth: float, envelope: Envelope, vibrato: int = 2) -> Instrument:
    """Three oscillators, the outer two a whole cycle a loop sharp and flat."""
    phase, attack = cycles(48, 40, 176)
    wave = additive(spectrum, phase, attack, 14)
    for detune, offset in ((177 / 176, 1.0), (175 / 176, 2.3)):
        wave += depth * additive(spectrum, phase * detune + offset, attack, 14)
    return replace(pitched(wave, 48, 40, envelope), vibrato=vibrato)


def plucked(spectrum: Spectrum, period: int, length: int, envelope: Envelope) -> Instrument:
    """One oscillator whose tone settles over length cycles."""
    phase, attack = cycles(period, length, 2)
    return pitched(additive(spectrum, phase, attack, period // 4), period, length, envelope)


def struck(ratio: int, bite: float, rest: float, period: int, length: int, envelope: Envelope) -> Instrument:
    """FM over a plain fundamental. The index falls by bite to rest over length cycles."""
    phase, attack = cycles(period, length, 2)
    wave = np.sin(phase + (rest + bite * attack) * np.sin(ratio * phase)) + 0.6 * np.sin(phase)
    return pitched(wave, period, length, envelope)


def saw(cutoff: float, opening: float, even: float = 1) -> Spectrum:
    """A filtered sawtooth, or with weak even harmonics a square. The attack moves the cutoff by opening."""
    def strength(number: int, attack: Wave) -> Wave:
        return (1 if number % 2 else even) / number / np.sqrt(1 + (number / (cutoff + opening * attack)) ** 4)
    return strength


def brassy(number: int, attack: Wave) -> Wave:
    """Starts dull and flares open."""
    return number**-0.75 / np.sqrt(1 + (number / (5.5 - 4 * attack + 6 * np.sin(np.pi * attack))) ** 4)


def vowel(number: int, attack: Wave) -> Wave:
    """An open "ah", for notes around the middle of the treble staff."""
    return (1 + attack / 4) * (0.8 / number**2 + 0.6 * decay(abs(number - 2.3) + attack, 0.8)
                               + 0.12 * decay(abs(number - 7) + attack, 1))


def drawbars(number: int, attack: Wave) -> Wave:
    return {1: 1, 2: 0.8, 3: 0.45, 4: 0.55, 6: 0.25, 8: 0.3, 12: 0.1}.get(number, 0) * (1 + attack / 3)


def nasal(number: int, attack: Wave) -> Wave:
    """A double reed, which has a hollow fundamental and a strong third and fourth harmonic."""
    return 0.7 / number**1.2 + 0.55 * decay(abs(number - 3.5 + 1.5 * attack), 1.1)


def bowed(number: int, attack: Wave) -> Wave:
    """A string over a body that rings around its fifth harmonic."""
    return saw(5.5, 5)(number, attack) * (1 + decay(abs(number - 5 - attack), 1.5))


def tuned_metal(partials: dict[float, float], seconds: float) -> Instrument:
    """A struck pan or bar: overtones of the given ratios and strengths fade into a plain tone."""
    phase, attack = cycles(48, 130, 2)
    wave = np.sin(phase) + 0.25 * np.sin(2 * phase)
    for ratio, strength in partials.items():
        wave += strength * np.sin(ratio * (phase + 1)) * attack ** (ratio / 3)
    return pitched(driven(wave, 1.3), 48, 130, ringing(seconds))


def power_chord() -> Instrument:
    """A root and its fifth through one overdriven amplifier."""
    phase, attack = cycles(160, 8, 64)
    wave = additive(saw(3, 8), phase, attack, 12) + 0.8 * additive(saw(3, 8), 1.5 * phase, attack, 8)
    wave = driven(wave + 0.4 * additive(saw(3, 4), phase * 129 / 64, attack, 6), 7)
    cabinet = np.pad(np.hanning(7) / 3, 17) - 0.75 * np.hanning(41) / 20
    return pitched(driven(np.convolve(wave, cabinet)[:len(wave)], 1.5), 160, 8, TIGHT)


@cache
def strings(intervals: tuple[int, ...]) -> Instrument:
    """A whole chord in one sample, so that it takes one channel."""
    phase, attack = cycles(48, 1, 160)
    wave = np.zeros(len(phase))
    for interval in intervals:
        turns = round(160 * 2 ** (interval / 12))
        for detune, level in ((-1, 0.55), (0, 1), (1, 0.55)):
            voice = phase * (turns + detune) / 160 + interval + 2 * detune**2 + detune
            wave += level * additive(saw(6, 0), voice, attack, 9)
    return replace(pitched(wave, 48, 1, SWELLING), bits=8)


BRASS = chorused(brassy, 0.35, SUNG)
HORN = chorused(saw(3.5, -2), 0.3, BOWED, 1)
SQUARE_LEAD = chorused(saw(7, 6, 0.2), 0.25, SUNG)
SAW_LEAD = chorused(saw(8, 8), 0.45, SUNG)
WHISTLE = chorused(saw(1.1, 0.8), 0.08, SUNG, 3)
CHOIR = chorused(vowel, 0.45, BOWED)
ORGAN = chorused(drawbars, 0.25, SUNG, 0)
FIDDLE = chorused(bowed, 0.12, SUNG, 3)
SHAWM = chorused(nasal, 0.1, SUNG, 3)
ACCORDION = chorused(saw(6, -2, 0.6), 0.7, SUNG, 0)
GUITAR = power_chord()
TWANG = replace(plucked(saw(5, 16, 0.55), 80, 110, ringing(1.8)), vibrato=2)
BANJO = plucked(saw(5, 14), 64, 40, ringing(0.45))
OUD = plucked(saw(3, 13, 0.85), 80, 45, ringing(0.9))
STEEL_DRUM = tuned_metal({2.005: 0.8, 3: 0.55, 4.02: 0.4, 6.1: 0.3}, 1.5)
MARIMBA = tuned_metal({4: 0.6, 9.9: 0.3}, 0.4)
GLASS = tuned_metal({3: 0.45, 5.04: 0.4, 7: 0.25}, 0.7)
PIANO = struck(1, 1.6, 0.6, 48, 150, ringing(2.4))
HARP = plucked(saw(2, 10, 0.7), 64, 70, ringing(0.6))
BELL = struck(4, 1.3, 0.3, 64, 160, ringing(1.8))
FM_BASS = struck(1, 3, 1.3, 256, 14, TIGHT)
SLAP_BASS = struck(3, 2, 0.45, 256, 10, TIGHT)
SAW_BASS = plucked(saw(5, 22), 256, 10, TIGHT)
ROUND_BASS = plucked(saw(2.6, 6), 192, 16, TIGHT)


@dataclass(frozen=True)
class Drum:
    instrument: Instrument
    level: float
    pan: float = 0
    pitch: int = 60


def one_shot(wave: Wave) -> Instrument:
    return Instrument(normalised(faded(wave, 0.0005, len(wave) / RATE / 4)), RATE, WHOLE)


def kick() -> Instrument:
    time = clock(0.19)
    body = sine(glide(time, 220, 52, 0.02)) * decay(time, 0.075)
    return one_shot(driven(body + 0.4 * noise(time, 1200, 6000, 1) * decay(time, 0.005), 1.8))


def snare() -> Instrument:
    time = clock(0.21)
    body = sine(glide(time, 320, 175, 0.012)) * decay(time, 0.035)
    return one_shot(driven(0.7 * body + 1.2 * noise(time, 700, 8000, 2) * decay(time, 0.065), 2.2))


def tom() -> Instrument:
    time = clock(0.24)
    skin = modulated(glide(time, 200, 112, 0.05), 1.6, 0.9 * decay(time, 0.04)) * decay(time, 0.09)
    return one_shot(driven(skin + 0.4 * noise(time, 500, 4000, 3) * decay(time, 0.015), 1.5))


def cymbal() -> Instrument:
    """A loop of noise and clashing partials, to be shaped by an envelope."""
    time = clock(0.4)
    metal = np.zeros(len(time))
    for frequency in (415, 610, 745, 1045, 1325, 1605):
        metal += np.sign(np.sin(TAU * frequency * time + 0.1))
    wave = 0.6 * normalised(band(metal, 5500, 11000)) + noise(time, 4500, 11000, 4)
    return Instrument(driven(wave, 1.6), RATE, ringing(1.5), loop_start=0, bits=8)


def hat() -> Instrument:
    time = clock(0.06)
    return one_shot(driven(noise(time, 6500, 12000, 5), 1.5) * decay(time, 0.018))


def anvil() -> Instrument:
    time = clock(0.26)
    wave = noise(time, 1500, 9000, 6) * decay(time, 0.012)
    for frequency, lifetime in ((1047, 0.1), (1570, 0.07), (2790, 0.08), (3960, 0.05), (5430, 0.03)):
        wave += 0.4 * np.sin(TAU * frequency * time) * decay(time, lifetime)
    return one_shot(driven(wave, 1.8))


def wood_block() -> Instrument:
    time = clock(0.06)
    return one_shot(modulated(glide(time, 950, 820, 0.005), 2.4, 2 * decay(time, 0.004)) * decay(time, 0.014))


def clap() -> Instrument:
    """Several hands, not quite together."""
    time = clock(0.16)
    hands = sum((time >= start) * decay(abs(time - start), lifetime)
                for start, lifetime in ((0, 0.004), (0.011, 0.004), (0.023, 0.04)))
    return one_shot(driven(noise(time, 900, 3200, 7) * hands, 2.2))


def jingles() -> Instrument:
    """A shake of sleigh bells, or pitched down a tambourine."""
    time = clock(0.17)
    wave = 0.8 * noise(time, 5000, 10000, 8)
    for turn, frequency in enumerate((3150, 4420, 5230, 6110, 6870, 7940)):
        wave += np.sin(TAU * frequency * time) * noise(time, 20, 90, 9 + turn)
    return one_shot(driven(faded(wave, 0.008, 0.01) * decay(time, 0.055), 1.6))


def goblet_rim() -> Instrument:
    """A finger on the edge of a goblet drum."""
    time = clock(0.1)
    ring = modulated(glide(time, 700, 590, 0.01), 1.59, 2.2 * decay(time, 0.02)) * decay(time, 0.022)
    return one_shot(driven(ring + noise(time, 1800, 8000, 15) * decay(time, 0.012), 2))


JINGLES = jingles()
WOOD_BLOCK = wood_block()
TOM = tom()
CYMBAL = cymbal()
# Kick, snare, top, middle and low toms, bongo, two wood blocks, anvil, closed and open hats, crash,
# clap, sleigh bells, tambourine, goblet drum.
KIT = {
    "K": Drum(kick(), 0.75),
    "S": Drum(snare(), 0.72),
    "T": Drum(TOM, 0.7, -0.4, 65),
    "M": Drum(TOM, 0.7, 0, 60),
    "L": Drum(TOM, 0.75, 0.4, 55),
    "B": Drum(TOM, 0.4, -0.5, 72),
    "W": Drum(WOOD_BLOCK, 0.36, -0.45),
    "V": Drum(WOOD_BLOCK, 0.36, 0.45, 55),
    "A": Drum(anvil(), 0.4, -0.35),
    "H": Drum(hat(), 0.45, 0.3),
    "O": Drum(replace(CYMBAL, envelope=ringing(0.3)), 0.3, 0.3, 62),
    "C": Drum(CYMBAL, 0.38, -0.25, 57),
    "P": Drum(clap(), 0.75, -0.1),
    "J": Drum(JINGLES, 0.36, 0.35),
    "R": Drum(JINGLES, 0.36, 0.35, 57),
    "G": Drum(goblet_rim(), 0.55, -0.25),
}
