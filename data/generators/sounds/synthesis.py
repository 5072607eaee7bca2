"""Oscillators, noise, filters and envelopes. A wave is an array of samples at RATE."""

import numpy as np
import numpy.typing as npt

Wave = npt.NDArray[np.float64]

RATE = 24000
TAU = 2 * np.pi
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    """Semitones above C of a name such as F# or Bb."""
    return SEMITONES[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch(name: str) -> int:
    """The MIDI number of a name such as F#4."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(name: str) -> float:
    return float(440 * 2 ** ((pitch(name) - 69) / 12))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def decay(time: Wave, lifetime: float) -> Wave:
    return np.exp(-time / lifetime)


def glide(time: Wave, start: float, end: float, lifetime: float) -> Wave:
    """A value that leaves start quickly and settles at end."""
    return end + (start - end) * decay(time, lifetime)


def sweep(time: Wave, start: float, end: float) -> Wave:
    """A frequency that moves evenly in pitch."""
    return np.geomspace(start, end, len(time))


def phase_of(frequency: Wave) -> Wave:
    return TAU * np.cumsum(frequency) / RATE


def sine(frequency: Wave) -> Wave:
    return np.sin(phase_of(frequency))


def buzz(frequency: Wave, harmonics: range) -> Wave:
    """A sawtooth, or with odd harmonics a square, with nothing high enough to alias."""
    phase = phase_of(frequency)
    wave = np.zeros(len(phase))
    for harmonic in harmonics:
        wave += np.sin(harmonic * phase) / harmonic * np.clip((11000 - harmonic * frequency) / 2000, 0, 1)
    return wave


def modulated(frequency: Wave, ratio: float, index: Wave) -> Wave:
    """Two-operator FM."""
    phase = phase_of(frequency)
    return np.sin(phase + index * np.sin(ratio * phase))


def normalised(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps the frequencies between low and high. The result loops without a seam."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = frequency**2 / np.sqrt((frequency**4 + low**4) * (1 + (frequency / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(time: Wave, low: float, high: float, seed: int) -> Wave:
    return normalised(band(np.random.RandomState(seed).standard_normal(len(time)), low, high))


def low_pass(wave: Wave, cutoff: Wave, resonance: float = 0.7) -> Wave:
    """A state-variable filter whose cutoff moves."""
    result = []
    first = second = 0.0
    for sample, gain in zip(wave.tolist(), np.tan(np.pi * cutoff / RATE).tolist()):
        middle = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / resonance))
        low = second + gain * middle
        first, second = 2 * middle - first, 2 * low - second
        result.append(low)
    return np.array(result)


def driven(wave: Wave, amount: float) -> Wave:
    return np.tanh(amount * normalised(wave))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends at zero."""
    time = np.arange(len(wave)) / RATE
    shape = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return wave * np.sin(shape * np.pi / 2) ** 2


def layered(seconds: float, *layers: tuple[float, Wave]) -> Wave:
    """Sums waves, each from its own starting time."""
    total = np.zeros(round(seconds * RATE))
    for start, wave in layers:
        room = total[round(start * RATE):][:len(wave)]
        room += wave[:len(room)]
    return total


def echoed(wave: Wave, delay: float, feedback: float) -> Wave:
    return layered(len(wave) / RATE, *((delay * turn, wave * feedback**turn) for turn in range(4)))
