"""The results of a race: a fanfare in B flat, then an easy lap of honour."""

from dataclasses import replace

from ..instruments import BRASS, FM_BASS, GLASS, HORN, PIANO
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

LAUREL = "D5:3 F5 Bb5:6 A5:2 Bb5 | A5:3 F5 D5:6 r:4 | Eb5:3 G5 Bb5:4 C6:2 Bb5 G5 |"

FANFARE = Section(
    "Bb,Gb Ab,F",
    lead=Melody(BRASS, "F5:2 F5:1 F5 Bb5:4 Gb5:2 Gb5:1 Gb5 Bb5:4 | Ab5:2 Ab5:1 Ab5 C6:4 F6:6 r:2"),
    counter=Counter(BRASS, "D5:2 D5:1 D5 F5:4 Db5:2 Db5:1 Db5 Gb5:4 | Eb5:2 Eb5:1 Eb5 Ab5:4 A5:6 r:2", 0.5),
    pad=Pad(), bass=Bass(FM_BASS, "1:4 5"),
    drums=Drums("K.ssS...", "K.TTMMLL"),
    cymbals=Drums("C......."))
HONOUR = Section(
    "Bb Dm Eb F",
    lead=Melody(PIANO, LAUREL + "A5:3 G5 F5:6 r:4"),
    arpeggio=Arpeggio(GLASS, "1:2 3 4 2 5 3 4 2", 0.26, floor="F4"), pad=Pad("x--...x-..x-....", 0.5),
    bass=Bass(FM_BASS, "1:3 1 5:2 r 1 8 5", 0.56),
    drums=Drums("K...P..kK.k.P...", level=0.85),
    cymbals=Drums("h.Rh"))
TOAST = replace(
    HONOUR, chords="Bb Dm Eb,Ebm Bb",
    lead=Melody(PIANO, "D5:3 F5 Bb5:6 C6:2 D6 | F6:3 D6 A5:6 r:4 | G5:3 Bb5 Eb6:2 Eb6:3 Bb5 Gb5:2 | "
                "F5:3 C6 Bb5:6 r:4"),
    counter=Counter(HORN, "F4:16 | -:8 A4 | G4 Gb4 | F4:12 r:4"))
SPRAY = replace(
    HONOUR, chords="Gm Eb Cm F4,F",
    lead=Melody(BRASS, "r:2 D5 G5 A5 Bb5:6 D6:2 | Eb6:3 D6 Bb5:2 G5:8 | r:2 Eb5 G5 Bb5 C6:3 Bb5 G5:2 | "
                "Bb5:8 A5:6 r:2", 0.75),
    counter=Counter(HORN, "Bb4:16 | G4:8 Bb4 | G4 Eb4 | F4:14 r:2"), pad=Pad(level=0.5),
    drums=Drums("K...P..kK.k.P...", "P.TTM.LL", level=0.85))

TUNE = Tune("Podium", 120, (FANFARE,), (HONOUR, TOAST, SPRAY, TOAST), 0.9)
