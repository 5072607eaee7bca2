"""A small notation for tunes, and its translation into patterns.

A line is bars parted by `|`. A word is a note and, after a colon, its length in rows, which holds until
the next is given: `D5:4 E5:2 F#5`. `r` rests, `-` ties, and `~` before a note slides to it.
Chords are one word a bar, or several joined by commas: `D Bm Em,A4`.
Drums are one letter of the kit a row, in lower case when soft: `K.k.S...`.
A line shorter than its section repeats, and one with no bar lines may be a fraction of a bar.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, groupby, islice

from . import xm
from .instruments import KIT, strings
from .synthesis import pitch, pitch_class
from .xm import Cell, Instrument, Track

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "4": (0, 5, 7)}
ECHO_ROWS = 3
VIBRATO_ROWS = 3


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def tones_from(self, floor: int) -> list[int]:
        return [tone for tone in range(floor, floor + 36) if (tone - self.root) % 12 in self.intervals]


@dataclass(frozen=True)
class Note:
    row: int
    length: int
    pitch: int
    instrument: Instrument
    level: float
    pan: float
    slid: bool = False


def chords_by_row(text: str, bar: int) -> list[Chord]:
    rows = []
    for word in text.split():
        names = re.findall(r"([A-G][#b]?)([^,]*)", word)
        for root, quality in names:
            rows += [Chord(pitch_class(root), QUALITIES[quality])] * (bar // len(names))
    return rows


def words(line: str, bar: int) -> Iterator[tuple[str, int]]:
    """Each word of a line with its length."""
    length = 0
    for measure in line.split("|"):
        filled = 0
        for word in measure.split():
            name, _, rows = word.partition(":")
            length = int(rows or length)
            filled += length
            yield name, length
        is_fraction = measure == line and bar % filled == 0
        if filled != bar and not is_fraction:
            raise ValueError(f"{filled} rows in a bar of {bar}: {measure.strip()}")


@dataclass(frozen=True)
class Melody:
    """Notes by name, moved by shift semitones."""

    instrument: Instrument
    line: str
    level: float = 0.9
    pan: float = -0.1
    shift: int = 0

    def pitch_of(self, name: str, chord: Chord) -> int:
        return pitch(name) + self.shift

    def notes(self, chords: list[Chord], bar: int) -> list[Note]:
        notes: list[Note] = []
        row = 0
        for name, length in cycle(words(self.line, bar)):
            if row == len(chords):
                break
            if name == "-":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != "r":
                tone = self.pitch_of(name.lstrip("~"), chords[row])
                notes.append(Note(row, length, tone, self.instrument, self.level, self.pan, name[0] == "~"))
            row += length
        return notes


@dataclass(frozen=True)
class Counter(Melody):
    """A second melody, softer and to one side."""

    level: float = 0.38
    pan: float = -0.5


@dataclass(frozen=True)
class Bass(Melody):
    """Degrees above each chord's root, which lies in the octave from floor. 3 and 5 follow the chord."""

    level: float = 0.6
    pan: float = 0
    floor: str = "A1"

    def pitch_of(self, name: str, chord: Chord) -> int:
        _, third, fifth = chord.intervals
        degrees = {"1": 0, "b2": 1, "3": third, "5": fifth, "6": 9, "b7": 10, "8": 12}
        return pitch(self.floor) + (chord.root - pitch(self.floor)) % 12 + degrees[name]


@dataclass(frozen=True)
class Arpeggio(Melody):
    """Each chord's tones, counted upwards from floor. They swing from side to side."""

    level: float = 0.3
    pan: float = 0.6
    floor: str = "G3"

    def pitch_of(self, name: str, chord: Chord) -> int:
        return chord.tones_from(pitch(self.floor))[int(name) - 1]

    def notes(self, chords: list[Chord], bar: int) -> list[Note]:
        return [replace(note, pan=-note.pan / 2, level=0.8 * note.level) if turn % 2 else note
                for turn, note in enumerate(super().notes(chords, bar))]


@dataclass(frozen=True)
class Pad:
    """Strings on each chord, in the inversion nearest above floor. A rhythm strikes them at each x."""

    rhythm: str = ""
    level: float = 0.6
    floor: str = "G3"

    def notes(self, chords: list[Chord], bar: int) -> list[Note]:
        if self.rhythm:
            spans = list(map(re.Match.span, re.finditer("x-*", "".join(steps(self.rhythm, len(chords))))))
        else:
            ends = [list(rows)[-1] + 1 for _, rows in groupby(range(len(chords)), chords.__getitem__)]
            spans = list(zip([0, *ends], ends))
        notes = []
        for start, end in spans:
            tones = chords[start].tones_from(pitch(self.floor))[:3]
            voicing = strings(tuple(tone - tones[0] for tone in tones))
            notes.append(Note(start, end - start, tones[0], voicing, self.level, 0.25))
        return notes


def steps(text: str, rows: int) -> list[str]:
    """A row of letters, repeated to fill rows."""
    return list(islice(cycle(text.replace(" ", "")), rows))


@dataclass(frozen=True)
class Drums:
    """A groove, overlaid by a fill at the section's end and an opening at its start."""

    groove: str
    fill: str = ""
    opening: str = ""
    level: float = 1

    def notes(self, chords: list[Chord], bar: int) -> list[Note]:
        letters = steps(self.groove, len(chords))
        letters[:len(self.opening)] = self.opening
        letters[len(letters) - len(self.fill):] = self.fill
        notes = []
        for row, letter in enumerate(letters):
            if letter != ".":
                drum = KIT[letter.upper()]
                level = self.level * drum.level * (1 if letter.isupper() else 0.5)
                notes.append(Note(row, 1, drum.pitch, drum.instrument, level, drum.pan))
        return notes


def track(notes: list[Note], rows: int, gain: float, start: int = 0) -> Track:
    """One channel's cells. Whatever the section before left sounding is released at start."""
    cells = [Cell()] * rows
    for row in [start, *(note.row + note.length for note in notes if note.instrument.held)]:
        if row < rows:
            cells[row] = Cell(xm.KEY_OFF)
    for before, note in zip(notes[:1] + notes, notes):
        if note.slid:
            speed = 4 * abs(note.pitch - before.pitch)
            cells[note.row] = Cell(xm.note_of(note.pitch), effect=xm.SLIDE, parameter=speed)
        else:
            cells[note.row] = Cell(xm.note_of(note.pitch), note.instrument, round(64 * gain * note.level),
                                   xm.PAN, round(128 + 127 * note.pan))
        if note.instrument.vibrato and note.length > VIBRATO_ROWS + 1:
            for row in range(note.row + VIBRATO_ROWS, min(note.row + note.length, rows)):
                cells[row] = Cell(effect=xm.VIBRATO, parameter=0x70 | note.instrument.vibrato)
    return tuple(cells)


def echo_of(notes: list[Note], rows: int, level: float) -> list[Note]:
    return [replace(note, row=note.row + ECHO_ROWS, level=note.level * level, pan=0.7)
            for note in notes if note.row + ECHO_ROWS < rows]


@dataclass(frozen=True)
class Section:
    """Up to 256 rows. Each part takes a channel, and the lead's echo takes the eighth."""

    chords: str
    lead: Melody | None = None
    counter: Melody | None = None
    arpeggio: Melody | None = None
    pad: Pad | None = None
    bass: Melody | None = None
    drums: Drums | None = None
    cymbals: Drums | None = None
    echo: float = 0.28

    def pattern(self, bar: int, gain: float) -> xm.Pattern:
        chords = chords_by_row(self.chords, bar)
        rows = len(chords)
        parts = (self.lead, self.counter, self.arpeggio, self.pad, self.bass, self.drums, self.cymbals)
        voices = [part.notes(chords, bar) if part else [] for part in parts]
        return (*(track(notes, rows, gain) for notes in voices),
                track(echo_of(voices[0], rows, self.echo), rows, gain, ECHO_ROWS))


@dataclass(frozen=True)
class Tune:
    """The intro plays once and the loop for ever. A beat of the tempo is four rows. Gain is at most 1."""

    title: str
    tempo: int
    intro: tuple[Section, ...]
    loop: tuple[Section, ...]
    gain: float = 1
    bar: int = 16

    def module(self) -> bytes:
        order = [section.pattern(self.bar, self.gain) for section in self.intro + self.loop]
        return xm.module(self.title, self.tempo, order, len(self.intro))
