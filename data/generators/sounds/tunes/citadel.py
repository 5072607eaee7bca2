"""The fortress: a march in D minor, in which the title's theme returns darkened and then wins."""

from dataclasses import replace

from ..instruments import BRASS, CHOIR, HARP, SAW_BASS
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune
from . import title

SIEGE = """D5:3 D5:1 F5:4 E5:2 D5 A4:4 | Bb4:3 Bb4:1 D5:4 F5:8 | G5:3 G5:1 Bb5:4 A5:2 G5 D5:4 |
    E5:6 C#5:2 A4:8 |"""

ENGINE = Bass(SAW_BASS, "1:2 1:1 1 1:2 1:1 1 8:2 1:1 1 5:2 1:1 1")
BATTERY = Drums("K.ssS..kK.k.S.ss K.ssS..kK.k.S.ll", "SssSssTTMMLL")
CYMBALS = Drums("H.hhH.h.H.hhH.O.", opening="C.......")
WHEEL = Arpeggio(HARP, "4:1 1 2 1 5 1 2 1 4 1 2 1 3 4 5 6", 0.34)

INTRO = Section(
    "Dm Eb Dm A",
    lead=Melody(CHOIR, "D5:6 A4:2 D5 E5 A5:4 | G5:12 Eb5:4 | F5:8 D5 | E5:8 C#5", 0.8),
    pad=Pad(), bass=ENGINE,
    drums=Drums("L..lL...L..lL.m.", "s.sss.ssSsSsSSSS"),
    cymbals=Drums(".", opening="C"))
MARCH = Section(
    "Dm Bb Gm A Dm F Eb A",
    lead=Melody(BRASS, SIEGE + """D5:3 D5:1 F5:4 G5:2 F5 A5:4 | C6:6 A5:2 F5:8 |
        G5:3 G5:1 Bb5:4 G5:2 F5 Eb5:4 | E5:12 r:4"""),
    arpeggio=WHEEL, pad=Pad("x-xxx-..", 0.55), bass=ENGINE, drums=BATTERY, cymbals=CYMBALS)
ASSAULT = replace(
    MARCH, chords="Dm Bb Gm A Bb Gm A Dm",
    lead=Melody(BRASS, SIEGE + """F5:3 F5:1 Bb5:4 C6:2 Bb5 D6:4 | D6:6 Bb5:2 G5:8 |
        A5:3 A5:1 C#6:4 E6 C#6 | ~D6:12 r:4"""),
    counter=Counter(CHOIR, """A4:8 F4 | F4 Bb4:4 A4 | G4:8 Bb4 | A4 C#5:4 E5 | D5:16 | Bb4:8 D5 | C#5 E5 |
        F5:4 E5 D5 A4""", 0.42))
HYMN = Section(
    "Bb F Gm Dm Eb Bb Gm A",
    lead=Melody(CHOIR, """F5:8 Bb5 | A5:12 F5:4 | G5:8 Bb5:4 D6 | A5:16 | G5:8 Bb5:4 Eb6 | D6:12 Bb5:4 |
        G5 A5 Bb5 D6 | C#6:14 r:2"""),
    counter=Counter(BRASS, """r:8 Bb4:3 Bb4:1 D5:4 | C5:8 A4:3 A4:1 C5:4 | Bb4:16 | r:4 D4:3 D4:1 F4:4 A4 |
        Bb4:16 | r:4 F4:3 F4:1 Bb4:4 D5 | D5:8 Bb4 | A4:3 A4:1 C#5:4 E5:8""", 0.42),
    arpeggio=Arpeggio(HARP, "1:1 2 3 4 5 6 5 4 2 3 4 5 6 7 6 5"),
    pad=Pad(),
    bass=Bass(SAW_BASS, "1:6 1:2 5:4 8:2 5"),
    drums=Drums("K.....k.S...l.l.", "S.ssTTLL"),
    cymbals=Drums("H.h.", opening="C......."))
SHADOW = Section(
    "Dm C Gm Dm Bb Gm A4 A",
    lead=Melody(BRASS, """D4:6 A3:2 D4 E4 A4:4 | G4:6 E4:2 C4:4 E4 | D4:6 Bb3:2 D4 E4 G4:4 | F4:12 r:2 A4 |
        Bb4:6 F4:2 Bb4 C5 F5:4 | G5:6 D5:2 G5 A5 Bb5:4 | A5:16 | -:4 G5 E5 C#5"""),
    counter=Counter(CHOIR, "F5:16 | E5 | D5 | A4 | D5 | Bb4 | D5:8 E5 | C#5 A4"),
    arpeggio=replace(WHEEL, floor="D4", level=0.26), pad=Pad(),
    bass=Bass(SAW_BASS, "1:3 1:1 1:4 r:2 1 5 8"),
    drums=Drums("L..lL...K...m.m.", "s.sss.sss.sss.ssSsSsSsSsSSTTMMLL"),
    cymbals=Drums(".", opening="C"))
DAWN = Section(
    title.CALL_CHORDS,
    lead=Melody(BRASS, title.CALL),
    counter=Counter(CHOIR, title.CALL, 0.42, shift=-12),
    arpeggio=HYMN.arpeggio, pad=Pad(), bass=ENGINE, drums=BATTERY,
    cymbals=Drums("HhO.", opening="C......."))
VICTORY = replace(
    DAWN, chords=title.ANSWER_CHORDS,
    lead=Melody(BRASS, title.ANSWER),
    counter=Counter(CHOIR, title.UNDER_ANSWER, 0.42))
REGROUP = replace(INTRO, arpeggio=WHEEL)

TUNE = Tune("Citadel", 138, (INTRO,), (MARCH, ASSAULT, HYMN, ASSAULT, SHADOW, DAWN, VICTORY, REGROUP), 0.95)
