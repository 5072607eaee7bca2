"""The way home: the title's theme, slow and warm, in B flat major."""

from dataclasses import replace

from ..instruments import BELL, HARP, HORN, PIANO, ROUND_BASS, WHISTLE
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune
from . import title

ROLL = Arpeggio(HARP, "1:2 3 4 5 6 5 4 3", 0.42, floor="D3")
BALLAD = Drums("K.....k.S....... K.....k.S..k..s.", "S.t.m.ll", level=0.7)
BRUSH = Drums("H.h.", opening="c.......")

INTRO = Section(
    "Eb F4,F",
    lead=Melody(BELL, "Eb5:6 Bb4:2 Eb5 F5 Bb5:4 | Bb5:8 A5", 0.7),
    arpeggio=ROLL, pad=Pad(level=0.75), bass=Bass(ROUND_BASS, "1:8 1", 0.7))
MEMORY = Section(
    "Bb Ab Eb Bb Gm Eb Cm F",
    lead=Melody(PIANO, title.CALL.replace("~", ""), 1, shift=-4),
    arpeggio=ROLL, pad=Pad(level=0.75),
    bass=Bass(ROUND_BASS, "1:8 1:4 5", 0.7),
    drums=Drums(".", "l...m.m.", level=0.7),
    cymbals=Drums("....h..."))
HOME = Section(
    "Bb Ab Eb Gm Eb F Gb,Ab Bb",
    lead=Melody(HORN, title.ANSWER, 1, shift=-4),
    counter=Counter(PIANO, title.UNDER_ANSWER, 0.5, shift=-4),
    arpeggio=ROLL, pad=Pad(level=0.75),
    bass=Bass(ROUND_BASS, "1:6 5:2 8:4 5:2 3", 0.78),
    drums=BALLAD, cymbals=BRUSH)
THANKS = replace(
    HOME, chords="Eb F Dm Gm Cm Bb Ebm F4,F",
    lead=Melody(WHISTLE, """G5:4 Bb5 Eb6:6 D6:2 | C6:8 A5:4 F5 | F5 A5 D6:6 C6:2 | Bb5:8 G5:4 D5 |
        Eb5 G5 C6:6 Bb5:2 | Bb5:4 F5 D5 F5 | Gb5:6 Ab5:2 Bb5:4 Eb6 | C6:8 ~A5:6 r:2""", 0.85),
    counter=Counter(HORN, """Eb4:8 G4 | A4:4 Bb4 C5:8 | D5 A4 | G4:4 A4 Bb4:8 | C5 G4 | F4 Bb4 |
        Bb4 Gb4 | F4:14 r:2"""))
FAREWELL = replace(
    HOME,
    counter=Counter(BELL, title.ANSWER.replace("~", ""), 0.3, shift=8),
    arpeggio=replace(ROLL, line="1:1 2 3 4 5 6 7 6 2 3 4 5 6 5 4 3", level=0.32))

TUNE = Tune("Homeward", 88, (INTRO,), (MEMORY, HOME, THANKS, FAREWELL))
