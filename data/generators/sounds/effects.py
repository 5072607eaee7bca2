"""Raid's and the menus' effects, balanced against each other."""

from collections.abc import Iterator

import numpy as np

from .synthesis import (
    RATE, TAU, Wave, band, buzz, clock, decay, driven, echoed, faded, glide, hertz, layered, low_pass,
    modulated, noise, normalised, sine, sweep,
)

SAW = range(1, 24)
SQUARE = range(1, 12, 2)


def chime(name: str, lifetime: float) -> Wave:
    time = clock(6 * lifetime)
    tone = modulated(np.full(len(time), hertz(name)), 2, 1.3 * decay(time, lifetime / 2))
    return faded(tone * decay(time, lifetime), 0.002, lifetime)


def chimes(names: str, step: float, lifetime: float, seconds: float) -> Wave:
    """Bell notes, one after another."""
    notes = [(turn * step, chime(name, lifetime)) for turn, name in enumerate(names.split())]
    return layered(seconds, *notes)


def horn(names: str, seconds: float) -> Wave:
    """A brassy chord."""
    time = clock(seconds)
    tone = np.zeros(len(time))
    for name in names.split():
        tone += buzz(hertz(name) * (1 + 0.004 * np.sin(TAU * 6 * time)), SAW)
    return faded(normalised(low_pass(tone, glide(time, 5000, 1500, 0.15))), 0.006, seconds / 2)


def blast(seconds: float, depth: float, seed: int) -> Wave:
    """A crack, a falling thump, a darkening roar and crackling debris."""
    time = clock(seconds)
    crack = noise(time, 900, 7000, seed) * decay(time, 0.015)
    thump = sine(glide(time, 3.5 * depth, depth, 0.035)) * decay(time, seconds / 7)
    roar = low_pass(noise(time, 70, 5000, seed + 1), glide(time, 4500, 6 * depth, seconds / 7))
    debris = noise(time, 500, 3000, seed + 2) * noise(time, 10, 70, seed + 3) ** 2
    body = (1.6 * normalised(roar) + 0.7 * debris) * decay(time, seconds / 3.6)
    return faded(driven(0.6 * crack + 0.6 * thump + body, 2.2), 0.001, seconds / 2.5)


def shot_pulse() -> Wave:
    time = clock(0.075)
    return modulated(glide(time, 1500, 380, 0.018), 1, 1.1 * decay(time, 0.02)) * decay(time, 0.025)


def shot_lance() -> Wave:
    time = clock(0.08)
    beam = modulated(glide(time, 1900, 850, 0.03), 0.5, 1.6 * decay(time, 0.04))
    return (beam + 0.3 * noise(time, 2500, 6000, 1)) * decay(time, 0.026)


def shot_rocket() -> Wave:
    time = clock(0.12)
    rush = normalised(low_pass(noise(time, 250, 5000, 2), sweep(time, 900, 2800), 1.5))
    return rush * decay(time, 0.05) + 0.6 * sine(glide(time, 380, 130, 0.02)) * decay(time, 0.025)


def hit() -> Wave:
    time = clock(0.055)
    return (noise(time, 600, 3500, 3) + 0.6 * sine(glide(time, 650, 230, 0.012))) * decay(time, 0.014)


def deflect() -> Wave:
    time = clock(0.09)
    ring = modulated(sweep(time, 2150, 2000), 1.41, 1.2 * decay(time, 0.015))
    return ring * decay(time, 0.02) + 0.4 * noise(time, 3000, 8000, 4) * decay(time, 0.004)


def blast_boss() -> Wave:
    stutter = [(start, 0.55 * blast(0.55, 75 - 5 * turn, 40 + 4 * turn))
               for turn, start in enumerate((0, 0.16, 0.37, 0.5))]
    return layered(2.4, *stutter, (0.7, blast(1.7, 36, 60)))


def enemy_shot() -> Wave:
    time = clock(0.11)
    return buzz(glide(time, 760, 270, 0.04), range(1, 6, 2)) * decay(time, 0.04)


def enemy_heavy_shot() -> Wave:
    time = clock(0.26)
    growl = modulated(glide(time, 430, 95, 0.06), 1.5, 3.5 * decay(time, 0.12))
    return driven(growl + noise(time, 200, 2500, 5) * decay(time, 0.04), 1.8) * decay(time, 0.09)


def charge() -> Wave:
    time = clock(0.4)
    flutter = 0.7 + 0.3 * sine(sweep(time, 16, 48))
    return modulated(sweep(time, 260, 1500), 2, 0.4 + 2 * time) * flutter * (0.25 + 2 * time)


def missile() -> Wave:
    time = clock(0.42)
    rush = normalised(low_pass(noise(time, 200, 7000, 6), sweep(time, 600, 4200), 3))
    return faded(rush + 0.25 * buzz(sweep(time, 120, 260), SAW) * decay(time, 0.12), 0.02, 0.3)


def warp() -> Wave:
    time = clock(0.55)
    rise = sweep(time, 170, 2100) * (1 + 0.1 * np.sin(TAU * 27 * time))
    return echoed(faded(modulated(rise, 0.5, 2.5 * decay(time, 0.4)), 0.08, 0.35), 0.045, 0.45)


def bomb() -> Wave:
    time = clock(1.4)
    dive = buzz(glide(time, 1300, 45, 0.14), SAW) * decay(time, 0.3)
    wind = normalised(low_pass(noise(time, 150, 8000, 7), sweep(time, 7000, 250), 4)) * decay(time, 0.6)
    return faded(layered(1.4, (0, 0.25 * dive + 0.5 * wind), (0.06, blast(1.34, 38, 70))), 0.002, 0.4)


def ship_lost() -> Wave:
    time = clock(1.1)
    wail = buzz(sweep(time, 980, 70) * (1 + 0.07 * np.sin(TAU * 13 * time)), SQUARE)
    return blast(1.1, 50, 80) + 0.4 * faded(wail, 0.05, 0.7)


def shield_lost() -> Wave:
    time = clock(0.42)
    fall = modulated(sweep(time, 1300, 190), 1.41, 2.5 * decay(time, 0.2))
    shards = noise(time, 2500, 8000, 8) * decay(time, 0.06)
    return (fall * (0.65 + 0.35 * np.sin(TAU * 32 * time)) + shards) * decay(time, 0.2)


def power_up() -> Wave:
    run = [(0.05 * turn, horn(name, 0.09)) for turn, name in enumerate("G4 C5 D5 G5 C6".split())]
    return echoed(layered(0.6, *run, (0.25, horn("G5 D6", 0.22))), 0.09, 0.3)


def extra_ship() -> Wave:
    call = layered(0.95, (0, horn("A4 E5", 0.1)), (0.11, horn("C#5 A5", 0.1)), (0.22, horn("B4 G#5", 0.1)),
                   (0.33, horn("E5 B5", 0.1)), (0.44, horn("E5 A5 C#6", 0.42)),
                   (0.44, 0.35 * chimes("A6 E6 A6 C#7", 0.06, 0.08, 0.5)))
    return echoed(call, 0.11, 0.22)


def warning() -> Wave:
    """Three whoops of a siren."""
    time = clock(0.8)
    rise = glide(time, 240, 530, 0.17)
    siren = buzz(rise, SAW) + 0.7 * buzz(rise * 1.19, SAW) + 0.6 * buzz(rise / 4, SAW)
    whoop = faded(band(driven(siren, 1.6), 90, 2600), 0.03, 0.22)
    return echoed(layered(2.5, (0, whoop), (0.8, whoop), (1.6, whoop)), 0.12, 0.25)


def boost() -> Wave:
    time = clock(0.8)
    jet = normalised(low_pass(noise(time, 90, 6000, 9), sweep(time, 400, 6000), 2))
    return faded(jet + 0.22 * buzz(sweep(time, 70, 420), SAW), 0.1, 0.45)


def tally() -> Wave:
    return chime("A6", 0.006)


def graze() -> Wave:
    time = clock(0.035)
    return (sine(sweep(time, 3100, 3900)) + 0.25 * noise(time, 4000, 9000, 90)) * decay(time, 0.008)


def beam() -> Wave:
    """A zap that settles into a beating roar."""
    time = clock(0.8)
    pitch = glide(time, 520, 104, 0.035)
    drone = buzz(pitch, SAW) + buzz(pitch * 1.51, SAW) + 0.7 * buzz(pitch * 2.03, SQUARE)
    sizzle = noise(time, 1200, 7000, 91) * (1 + 0.5 * np.sin(TAU * 38 * time))
    whine = modulated(glide(time, 2600, 1250, 0.06), 0.5, 1.5 * decay(time, 0.5))
    roar = low_pass(driven(drone + 1.4 * sizzle + 0.5 * whine, 2.5), sweep(time, 6000, 1800), 1.6)
    return faded(roar, 0.006, 0.28)


def split() -> Wave:
    time = clock(0.1)
    pop = sine(glide(time, 240, 760, 0.025)) * decay(time, 0.022)
    return pop + 0.35 * noise(time, 700, 3500, 92) * decay(time, 0.008)


def struck() -> Wave:
    """A crack and a clashing ring that hangs in the air."""
    time = clock(0.3)
    ring = sum(modulated(np.full(len(time), hertz(name)), 1.41, 2 * decay(time, 0.05))
               for name in ("E6", "F6", "B6"))
    crack = noise(time, 1000, 9000, 93) * decay(time, 0.014)
    thump = sine(glide(time, 480, 90, 0.015)) * decay(time, 0.04)
    return driven(2 * crack + 1.2 * thump + 0.4 * ring * decay(time, 0.11), 2)


def secret() -> Wave:
    return echoed(chimes("D5 F#5 G#5 A5 C#6 F#6", 0.07, 0.09, 0.9), 0.14, 0.3)


def relic() -> Wave:
    """Bells that climb two octaves into a held chord."""
    climb = chimes("D5 A5 D6 E6 F#6 A6 C#7 D7", 0.055, 0.11, 1.1)
    return echoed(layered(1.4, (0, climb), (0, 0.6 * horn("D4 A4", 0.3)),
                          (0.33, 1.1 * horn("D4 A4 F#5 C#6", 0.7)),
                          (0.55, 0.4 * chimes("A6 D7 F#7 D7 A7", 0.07, 0.07, 0.8))), 0.13, 0.3)


def pip() -> Wave:
    time = clock(0.08)
    return faded(buzz(np.full(len(time), hertz("E6")), range(1, 4, 2)) * decay(time, 0.06), 0.002, 0.02)


def stamp() -> Wave:
    """A thud with the clank of a heavy plate."""
    time = clock(0.42)
    thud = sine(glide(time, 230, 54, 0.025)) * decay(time, 0.1)
    clank = modulated(glide(time, 330, 270, 0.02), 2.76, 3 * decay(time, 0.04)) * decay(time, 0.055)
    dust = noise(time, 150, 4000, 94) * (decay(time, 0.012) + 0.25 * decay(time, 0.09))
    return driven(thud + 0.45 * clank + dust, 2.2)


def buy() -> Wave:
    """A till: the rattle of its drawer, then its bell."""
    time = clock(0.05)
    rattle = noise(time, 1200, 6000, 95) * decay(time, 0.012)
    return layered(0.55, (0, rattle), (0.04, 0.7 * rattle), (0.03, 0.6 * chime("B5", 0.03)),
                   (0.1, chime("E6", 0.09)), (0.1, 0.6 * chime("G#6", 0.08)), (0.16, 0.4 * chime("E7", 0.06)))


def refuse() -> Wave:
    time = clock(0.11)
    pitch = sweep(time, 148, 136)
    rasp = faded(band(buzz(pitch, SQUARE) + buzz(pitch * 1.06, SAW), 100, 1800), 0.004, 0.025)
    return layered(0.32, (0, rasp), (0.15, rasp))


def finished(wave: Wave, peak: float) -> bytes:
    """16-bit samples with no offset and silent ends, the largest at peak dBFS."""
    wave = faded(wave, 0.001, min(0.08, len(wave) / RATE / 6))
    window = np.hanning(len(wave))
    wave = wave - window * wave.sum() / window.sum()
    return np.round(normalised(wave) * 32767 * 10 ** (peak / 20)).astype("<i2").tobytes()


def effects() -> Iterator[tuple[str, bytes]]:
    """Each effect's name and samples."""
    for name, wave, peak in (
        ("shot_pulse", shot_pulse(), -18),
        ("shot_lance", shot_lance(), -18),
        ("shot_rocket", shot_rocket(), -16),
        ("hit", hit(), -13),
        ("deflect", deflect(), -18),
        ("blast_small", blast(0.34, 90, 10), -11),
        ("blast_medium", blast(0.6, 66, 20), -8),
        ("blast_large", blast(1.05, 48, 30), -5),
        ("blast_boss", blast_boss(), -3),
        ("enemy_shot", enemy_shot(), -19),
        ("enemy_heavy_shot", enemy_heavy_shot(), -12),
        ("charge", charge(), -14),
        ("missile", missile(), -12),
        ("warp", warp(), -13),
        ("bomb", bomb(), -3),
        ("ship_lost", ship_lost(), -3.5),
        ("shield_lost", shield_lost(), -7),
        ("power_up", power_up(), -9),
        ("pickup", chimes("E5 B5 E6", 0.04, 0.04, 0.24), -12),
        ("medal", chimes("D6 A6", 0.045, 0.055, 0.3), -14),
        ("extra_ship", extra_ship(), -6),
        ("formation", chimes("G5 D6 B5 G6 B6", 0.06, 0.09, 0.6), -10),
        ("warning", warning(), -8),
        ("boost", boost(), -8),
        ("join", layered(0.42, (0, horn("D4 A4", 0.1)), (0.1, horn("A4 D5 F#5", 0.32))), -9),
        ("tally", tally(), -17),
        ("menu_move", chime("A5", 0.012), -17),
        ("menu_select", chimes("A5 E6", 0.055, 0.04, 0.24), -13),
        ("menu_back", chimes("E5 A4", 0.055, 0.035, 0.22), -14),
        ("pause", chimes("D6 A5 D5", 0.07, 0.045, 0.34), -14),
        ("graze", graze(), -21),
        ("beam", beam(), -13),
        ("split", split(), -16),
        ("struck", struck(), -6),
        ("secret", secret(), -10),
        ("relic", relic(), -7),
        ("clock", pip(), -15),
        ("stamp", stamp(), -7),
        ("buy", buy(), -11),
        ("refuse", refuse(), -14),
    ):
        yield name, finished(wave, peak)
