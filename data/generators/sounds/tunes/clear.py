"""A level won: a fanfare in C major, then silence."""

from ..instruments import BELL, BRASS, FM_BASS
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

FANFARE = Section(
    "C,F Eb,G C",
    lead=Melody(BRASS, "C5:2 G4:1 C5 E5:2 G5 A5:4 F5:2 A5 | Bb5:4 G5:2 Bb5 B5:3 G5:1 B5:2 D6 | C6:12 r:4"),
    counter=Counter(BRASS, "E4:4 G4:2 C5 C5:4 A4:2 C5 | Eb5:4 Bb4:2 Eb5 D5:4 G5 | E5:12 r:4", 0.5),
    arpeggio=Arpeggio(BELL, "r:16 | r | 1:1 2 3 4 5 6 7:10", floor="C5"),
    pad=Pad("x-------x------- x-------x------- x-----------...."),
    bass=Bass(FM_BASS, "1:4 5 1 5 | 1 5 1 5 | 1:12 r:4"),
    drums=Drums("K.ssS.s.K.ssS.s. K.ssS.s.SsTTMMLL K..............."),
    cymbals=Drums("C.......O....... C.......O....... C..............."))

TUNE = Tune("Level clear", 144, (FANFARE,), (Section("C C"),), 0.88)
