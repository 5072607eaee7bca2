"""The title anthem: brass in D major, with chords borrowed from the minor."""

from dataclasses import replace

from ..instruments import BELL, BRASS, FM_BASS, HARP, HORN, SQUARE_LEAD
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

MOTIF = "D5:6 A4:2 D5 E5 A5:4 | G5:6 E5:2 C5:4 E5 | D5:6 B4:2 D5 E5 G5:4"
CALL_CHORDS = "D C G D Bm G Em A"
CALL = MOTIF + """| F#5:12 r:2 A4 | B4:6 F#4:2 B4 C#5 F#5:4 | G5:6 F#5:2 D5:4 B4 |
    E5:6 F#5:2 G5:4 B5 | ~A5:12 r:4"""
ANSWER_CHORDS = "D C G Bm G A Bb,C D"
ANSWER = MOTIF + """| F#5:6 E5:2 D5:4 F#5 | B5:6 A5:2 G5:4 D5 | E5:6 F#5:2 A5:8 |
    Bb5:3 A5 Bb5:2 C6:3 G5 C6:2 | ~D6:12 r:4"""
UNDER_ANSWER = """F#4:8 A4:4 F#4 | E4:8 G4 | B4:4 G4 B4:8 | D5:4 B4 F#4:8 | G4:4 B4 D5 B4 |
    C#5:8 E5:4 C#5 | D5:8 E5 | F#5:4 D5:2 A4 D5 E5 F#5:4"""

MARCH = Drums("K...S..kK.K.S... K...S..kK.K.S.ss", "S.ssTTMMLL")
HATS = Drums("H.h.H.h.H.h.H.O.", opening="C.......")
STRIDE = Bass(FM_BASS, "1:2 1:1 1 8:2 1 1 1:1 1 5:2 8")

INTRO = Section(
    "Bb C A4 A",
    lead=Melody(BRASS, "Bb4:6 F4:2 Bb4 C5 F5:4 | C5:6 G4:2 C5 D5 G5:4 | A5:16 | -:8 E5:4 C#5"),
    counter=Counter(HORN, "D4:16 | E4 | D5 | C#5:8 A4"),
    pad=Pad(),
    bass=Bass(FM_BASS, "1:12 1:2 1 | 1:12 1:2 1 | 1:4 1 1 1 | 1:2 1 1 1 8 5 3 1"),
    drums=Drums("L.....l.L...m.m.", "s.s.s.ssssSSSSSS"),
    cymbals=Drums("C..............."))
THEME = Section(
    CALL_CHORDS,
    lead=Melody(BRASS, CALL),
    arpeggio=Arpeggio(HARP, "1:2 3 4 3 2 3 4 3"),
    pad=Pad(), bass=STRIDE, drums=MARCH, cymbals=HATS)
REPLY = replace(
    THEME, chords=ANSWER_CHORDS,
    lead=Melody(BRASS, ANSWER),
    counter=Counter(HORN, UNDER_ANSWER))
SONG = Section(
    "G A F#m Bm Em F#m G A4,A",
    lead=Melody(SQUARE_LEAD, """r:2 B4 D5 G5 B5:6 A5:2 | A5:8 E5 | r:2 A4 C#5 F#5 A5:6 G5:2 | F#5:8 D5 |
        r:2 G4 B4 E5 G5:6 F#5:2 | F#5:6 E5:2 F#5:4 A5 | B5:6 A5:2 B5:4 D6 | D6:8 ~C#6:6 r:2""", 0.85),
    counter=Counter(HORN, """G4:16 | r:2 A4 B4 C#5 -:4 A4 | F#4:16 | r:2 F#4 A4 B4 -:4 F#4 |
        E4:16 | A4:8 C#5 | D5 B4 | E5:14 r:2"""),
    arpeggio=Arpeggio(HARP, "1:1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2"),
    pad=Pad(),
    bass=Bass(FM_BASS, "1:6 1:2 5:4 8:2 5"),
    drums=Drums("K.....K.S.....k.", "S.S.TTLL"),
    cymbals=Drums("H.h.", opening="C......."))
BRIDGE = Section(
    "Bb F Gm Dm Bb C A4 A",
    lead=Melody(BELL, """F5:6 D5:2 F5 G5 Bb5:4 | A5:12 F5:4 | G5:6 D5:2 G5 A5 D6:4 | A5:12 F5:4 |
        Bb5:6 F5:2 Bb5 C6 D6:4 | C6:6 G5:2 C6 D6 E6:4 | D6:8 E6 | C#6:4 A5 E5 C#5"""),
    counter=Counter(HORN, "D4:16 | C4:8 F4 | Bb4:8 G4 | F4 A4 | D5:16 | E5 | A4 | A4"),
    arpeggio=Arpeggio(HARP, "1:2 2 3 5 4 3 2 3"),
    pad=Pad(),
    bass=Bass(FM_BASS, "1:10 1:2 5:4", 0.5),
    drums=Drums("K.........k.l...", "K...s...K.s.s.s.K.ssK.ssSSSSTTLL"),
    cymbals=Drums("..h.", opening="C......."))
RETURN = replace(
    THEME,
    counter=Counter(HORN, CALL, shift=-12),
    arpeggio=Arpeggio(HARP, "1:1 2 3 4 6 4 3 2 1 2 3 4 6 4 3 2"),
    cymbals=Drums("HhO.", opening="C......."))
FINALE = replace(REPLY, arpeggio=RETURN.arpeggio, cymbals=RETURN.cymbals)

TUNE = Tune("Raid", 126, (INTRO,), (THEME, REPLY, SONG, BRIDGE, RETURN, FINALE), 0.95)
