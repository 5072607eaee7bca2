"""Rally's effects, balanced against each other and against Raid's."""

from collections.abc import Iterator

import numpy as np

from .effects import SAW, SQUARE, chime, chimes, finished, horn
from .synthesis import (
    TAU, Wave, band, buzz, clock, decay, driven, echoed, faded, glide, hertz, layered, low_pass, noise,
    normalised, sine, sweep,
)


def beep(name: str, seconds: float) -> Wave:
    frequency = np.full(len(clock(seconds)), hertz(name))
    return faded(sine(frequency) + 0.35 * buzz(frequency, SQUARE), 0.003, seconds / 3)


def struck(seconds: float, low: float, high: float, seed: int) -> Wave:
    """A metal panel: modes in no harmonic order, of which the high ones die first."""
    time = clock(seconds)
    modes = np.exp(np.random.RandomState(seed).uniform(np.log(low), np.log(high), 14))
    rings = [np.sin(TAU * mode * time) * decay(time, seconds / 4 * (low / mode) ** 0.5) for mode in modes]
    return faded(normalised(np.sum(rings, axis=0)), 0.0005, seconds / 3)


def thump(seconds: float, depth: float) -> Wave:
    time = clock(seconds)
    return faded(sine(glide(time, 2.6 * depth, depth, 0.018)) * decay(time, seconds / 4), 0.001, seconds / 3)


def bubble(frequency: float, seconds: float) -> Wave:
    """It rings higher as it nears the surface."""
    time = clock(seconds)
    return faded(sine(sweep(time, frequency, 1.7 * frequency)) * decay(time, seconds / 3), 0.001, seconds / 3)


def knock() -> Wave:
    time = clock(0.2)
    slap = noise(time, 400, 3500, 101) * decay(time, 0.014)
    return driven(0.6 * thump(0.2, 95) + 0.9 * struck(0.2, 210, 1500, 102) + 0.8 * slap, 1.8)


def crash() -> Wave:
    time = clock(0.7)
    crumple = noise(time, 180, 4500, 103) * (0.3 + np.abs(noise(time, 20, 110, 104))) * decay(time, 0.11)
    body = layered(0.7, (0, 0.7 * thump(0.35, 62)), (0, 1.8 * crumple),
                   (0, 0.8 * struck(0.5, 160, 2400, 105)), (0.07, 0.5 * struck(0.3, 300, 3000, 106)))
    glass = [(start, 0.2 * (1 - start) * struck(0.14, 2800, 7000, 107 + turn))
             for turn, start in enumerate((0.12, 0.19, 0.29, 0.34, 0.46, 0.55))]
    return layered(0.7, (0, driven(body, 2.4)), *glass)


def scrape() -> Wave:
    time = clock(0.22)
    grind = normalised(low_pass(noise(time, 600, 6000, 114), sweep(time, 3000, 1700), 5))
    judder = 0.35 + np.abs(noise(time, 40, 160, 115))
    return faded(grind * judder + 0.3 * struck(0.22, 500, 2600, 116), 0.004, 0.16)


def splash() -> Wave:
    time = clock(0.7)
    spray = normalised(low_pass(noise(time, 350, 8000, 117), glide(time, 7500, 2200, 0.2)))
    wash = faded(spray * (0.6 + 0.6 * np.abs(noise(time, 15, 60, 118))) * decay(time, 0.22), 0.02, 0.3)
    chance = np.random.RandomState(119)
    drops = [(start, 0.25 * (0.8 - start) * bubble(chance.uniform(450, 1700), 0.05))
             for start in chance.uniform(0.08, 0.6, 18)]
    return layered(0.7, (0, 0.5 * bubble(130, 0.13)), (0, wash), *drops)


def lap() -> Wave:
    return echoed(layered(0.55, (0, horn("G4 D5", 0.1)), (0.11, horn("D5 G5 B5", 0.28))), 0.1, 0.25)


def best_lap() -> Wave:
    run = [(0.07 * turn, horn(name, 0.1)) for turn, name in enumerate("C5 E5 G5 C6".split())]
    sparkle = 0.45 * chimes("C7 G6 E7 C7 G7", 0.06, 0.07, 0.6)
    return echoed(layered(0.95, *run, (0.3, horn("G5 C6 E6", 0.4)), (0.3, sparkle)), 0.1, 0.25)


def final_lap() -> Wave:
    """The trackside bell."""
    time = clock(0.8)
    partials = ((0.5, 0.3, 0.3), (1, 1, 0.26), (1.004, 0.5, 0.3), (1.19, 0.45, 0.2), (1.5, 0.3, 0.15),
                (2, 0.6, 0.13), (2.66, 0.35, 0.07), (4.1, 0.25, 0.03))
    rings = [level * np.sin(TAU * 1175 * ratio * time) * decay(time, life) for ratio, level, life in partials]
    stroke = faded(np.sum(rings, axis=0), 0.001, 0.3)
    return layered(1.3, *((0.16 * turn, (1 - 0.2 * (turn % 2)) * stroke) for turn in range(4)))


def wrong_way() -> Wave:
    def honk(frequency: float, seconds: float) -> Wave:
        steady = np.full(len(clock(seconds)), frequency)
        return faded(band(buzz(steady, SAW) + buzz(steady * 1.06, SQUARE), 150, 1800), 0.008, 0.04)

    return layered(0.48, (0, honk(277, 0.16)), (0.2, honk(208, 0.28)))


def rescue() -> Wave:
    """Whisked up, and set down on the springs."""
    time = clock(0.36)
    lift = sine(sweep(time, 300, 1400) * (1 + 0.05 * np.sin(TAU * 22 * time)))
    air = normalised(low_pass(noise(time, 300, 7000, 120), sweep(time, 700, 5000), 2))
    return layered(0.62, (0, faded(0.5 * lift + 0.5 * air, 0.08, 0.14)), (0.38, thump(0.16, 110)),
                   (0.38, 0.4 * chime("E6", 0.04)))


def cheer(seconds: float, seed: int) -> Wave:
    """Sixty throats, open on an "ah", with clapping and a few whistles."""
    chance = np.random.RandomState(seed)

    def shout() -> Wave:
        time = clock(chance.uniform(0.6, 1.5))
        arch = 0.8 + 0.3 * np.sin(np.pi * (time / time[-1]) ** 0.6)
        quaver = 1 + 0.04 * noise(time, 3, 30, chance.randint(1 << 30))
        return faded(buzz(chance.uniform(170, 480) * arch * quaver, range(1, 12)), 0.12, 0.4)

    def clap() -> Wave:
        time = clock(0.04)
        centre = chance.uniform(900, 2400)
        return noise(time, centre, 1.6 * centre, chance.randint(1 << 30)) * decay(time, 0.006)

    def whistle(top: float) -> Wave:
        time = clock(0.45)
        return faded(sine(glide(time, 0.6 * top, top, 0.06) - 2500 * time**2), 0.04, 0.15)

    throats = layered(seconds, *(((seconds - 1) * chance.rand() ** 1.5, shout()) for _ in range(60)))
    roar = normalised(throats) + 0.3 * noise(clock(seconds), 300, 3000, seed)
    vowel = normalised(band(roar, 650, 1250) + 0.25 * band(roar, 2400, 3000))
    claps = layered(seconds, *((chance.uniform(0.3, seconds), clap()) for _ in range(260)))
    crowd = layered(seconds, (0, vowel), (0, 0.55 * normalised(claps)), (0.7, 0.13 * whistle(2700)),
                    (1.5, 0.1 * whistle(3100)))
    return faded(echoed(crowd, 0.083, 0.35), 0.25, 1.4)


def finish() -> Wave:
    call = layered(1.3, (0, horn("G4 C5 E5", 0.11)), (0.13, horn("G4 C5 E5", 0.11)),
                   (0.26, horn("A4 D5 F5", 0.11)), (0.39, horn("C4 C5 E5 G5", 0.7)))
    return layered(3.4, (0, 0.8 * echoed(call, 0.12, 0.25)), (0.1, normalised(cheer(3.3, 121))))


def tick() -> Wave:
    time = clock(0.09)
    block = np.sin(TAU * 1320 * time) * decay(time, 0.022)
    block += 0.5 * np.sin(TAU * 2110 * time) * decay(time, 0.01)
    return block + 0.5 * noise(time, 1500, 6000, 122) * decay(time, 0.003)


def backfire() -> Wave:
    def pop(seconds: float, seed: int) -> Wave:
        time = clock(seconds)
        burst = noise(time, 150, 2600, seed) * decay(time, seconds / 7)
        return faded(driven(burst + 0.5 * thump(seconds, 105), 3), 0.0005, seconds / 2)

    return layered(0.26, (0, pop(0.13, 123)), (0.085, 0.5 * pop(0.07, 124)), (0.16, 0.3 * pop(0.08, 125)))


def coin() -> Wave:
    """It rattles down the chute, and a bell answers."""
    rattle = [(start, 0.5 * struck(0.1, 2600, 7500, 126)) for start in (0, 0.055, 0.09)]
    return layered(0.6, *rattle, (0.11, chimes("G5 D6 G6", 0.055, 0.07, 0.49)))


def land() -> Wave:
    time = clock(0.25)
    return driven(thump(0.25, 70) + 0.5 * noise(time, 200, 1800, 127) * decay(time, 0.04), 1.6)


def crossing_bell() -> Wave:
    time = clock(0.3)
    partials = ((1, 1, 0.11), (2.02, 0.5, 0.07), (2.76, 0.4, 0.04))
    rings = [level * np.sin(TAU * 1480 * ratio * time) * decay(time, life) for ratio, level, life in partials]
    return faded(np.sum(rings, axis=0), 0.001, 0.1)


def train_horn() -> Wave:
    time = clock(0.9)
    chord = [buzz(glide(time, 0.94 * hertz(name), hertz(name), 0.04), SAW) for name in ("D#4", "F#4", "A#4")]
    return faded(band(np.sum(chord, axis=0), 250, 2400), 0.03, 0.25)


def bleat() -> Wave:
    time = clock(0.45)
    quaver = np.sin(TAU * 13 * time)
    voice = buzz(sweep(time, 400, 330) * (1 + 0.04 * quaver), SAW) * (1 + 0.45 * quaver)
    return faded(band(voice, 650, 1100) + 0.6 * band(voice, 1700, 2300), 0.02, 0.15)


def wings() -> Wave:
    time = clock(0.4)
    beats = np.maximum(np.sin(TAU * 17 * time), 0) ** 3
    return faded(noise(time, 500, 3200, 128) * beats * decay(time, 0.2), 0.005, 0.1)


def racing_effects() -> Iterator[tuple[str, bytes]]:
    """Each effect's name and samples."""
    for name, wave, peak in (
        ("light", beep("A4", 0.24), -13),
        ("go", beep("A5", 0.7) + 0.4 * beep("A4", 0.7), -11),
        ("knock", knock(), -7),
        ("crash", crash(), -5),
        ("scrape", scrape(), -11),
        ("splash", splash(), -8),
        ("gate", chimes("A5 C#6 E6 A6", 0.045, 0.06, 0.45), -10),
        ("lap", lap(), -8),
        ("best_lap", best_lap(), -6),
        ("final_lap", final_lap(), -7),
        ("wrong_way", wrong_way(), -10),
        ("rescue", rescue(), -10),
        ("finish", finish(), -4),
        ("tick", tick(), -7),
        ("backfire", backfire(), -12),
        ("land", land(), -8),
        ("crossing_bell", crossing_bell(), -12),
        ("train_horn", train_horn(), -7),
        ("bleat", bleat(), -9),
        ("wings", wings(), -15),
        ("coin", coin(), -9),
    ):
        yield name, finished(wave, peak)
