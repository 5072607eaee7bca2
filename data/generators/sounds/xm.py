"""Writes FastTracker II modules."""

import math
import struct
from dataclasses import dataclass

import numpy as np

from .synthesis import Wave

TICKS_PER_ROW = 6
MIDDLE_C_RATE = 8363
KEY_OFF = 97
SLIDE, VIBRATO, PAN = 3, 4, 8

Envelope = tuple[tuple[float, float], ...]


@dataclass(frozen=True, eq=False)
class Instrument:
    """One sample, which sounds as middle C when played at rate.

    The envelope's points are (seconds, level). If held, it waits at the last but one until key off.
    """

    wave: Wave
    rate: float
    envelope: Envelope
    held: bool = False
    loop_start: int | None = None
    vibrato: int = 0
    bits: int = 16


@dataclass(frozen=True)
class Cell:
    """One row of one channel. Zeros leave things as they are."""

    note: int = 0
    instrument: Instrument | None = None
    volume: int = 0
    effect: int = 0
    parameter: int = 0


Track = tuple[Cell, ...]
Pattern = tuple[Track, ...]


def note_of(pitch: int) -> int:
    """The module's number for a MIDI note."""
    return pitch - 11


def packed_pattern(pattern: Pattern, instruments: list[Instrument]) -> bytes:
    data = bytearray()
    for row in zip(*pattern):
        for cell in row:
            number = instruments.index(cell.instrument) + 1 if cell.instrument else 0
            fields = (cell.note, number, cell.volume and 0x10 + cell.volume, cell.effect, cell.parameter)
            data.append(0x80 | sum(1 << place for place, field in enumerate(fields) if field))
            data.extend(field for field in fields if field)
    return struct.pack("<IBHH", 9, 0, len(pattern[0]), len(data)) + data


def packed_envelope(envelope: Envelope, tempo: int) -> bytes:
    data = b""
    tick = -1
    for seconds, level in envelope:
        tick = max(tick + 1, round(seconds * tempo / 2.5))
        data += struct.pack("<HH", tick, round(64 * level))
    return data


def packed_sample(instrument: Instrument) -> bytes:
    width = instrument.bits // 8
    levels = np.round(instrument.wave * (2 ** (instrument.bits - 1) - 1)).astype(np.int64)
    deltas = np.diff(levels, prepend=0).astype(f"<i{width}").tobytes()
    tuning = 12 * math.log2(instrument.rate / MIDDLE_C_RATE)
    looped = instrument.loop_start is not None
    start = (instrument.loop_start or 0) * width
    return struct.pack(
        "<IIIBbBBb23x", len(deltas), start, (len(deltas) - start) * looped, 64,
        round(128 * (tuning - round(tuning))), looped | (width - 1) << 4, 128, round(tuning)) + deltas


def packed_instrument(instrument: Instrument, tempo: int) -> bytes:
    points = len(instrument.envelope)
    return struct.pack(
        "<I23xHI96x48s48xBxB5xB29x", 263, 1, 40, packed_envelope(instrument.envelope, tempo),
        points, points - 2, 3 if instrument.held else 1) + packed_sample(instrument)


def module(title: str, tempo: int, order: list[Pattern], restart: int) -> bytes:
    """A module that plays the patterns in order, then goes on from the one at restart."""
    patterns = list(dict.fromkeys(order))
    instruments = list(dict.fromkeys(
        cell.instrument for pattern in patterns for track in pattern for cell in track if cell.instrument))
    header = struct.pack(
        "<17s20sB20sHI8H256s", b"Extended Module: ", title.encode().ljust(20), 0x1A, b"warpway".ljust(20),
        0x104, 276, len(order), restart, len(order[0]), len(patterns), len(instruments), 1, TICKS_PER_ROW,
        tempo, bytes(patterns.index(pattern) for pattern in order))
    return b"".join([header, *(packed_pattern(pattern, instruments) for pattern in patterns),
                     *(packed_instrument(instrument, tempo) for instrument in instruments)])
