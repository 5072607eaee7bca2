"""The countryside: a hoedown in G major, for fiddle and banjo over a train beat."""

from dataclasses import replace

from ..instruments import BANJO, FIDDLE, ROUND_BASS, TWANG
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

LANE = """D5:2 G5 G5:1 A5 B5:2 ~D6:4 B5:2 G5 | A5:1 B5 A5:2 G5 E5 D5:6 r:2 |
    E5:2 G5 G5:1 A5 C6:2 ~E6:4 D6:2 C6 | B5:1 C6 B5:2 A5 G5 D5:6 r:2 |"""
CALL = LANE + """E5:2 G5 B5:3 A5:1 G5:2 E5 G5:4 | E5:2 G5 C6:3 B5:1 A5:2 G5 E5 G5 |
    A5:4 C#6:2 A5 E5:1 F#5 G5:2 F#5 E5 | F#5:2 ~A5:6 D5:4 r"""
ANSWER = LANE + """C6:2 E6 C6:1 B5 A5:2 G5 E5 G5 A5 | B5:2 D6 B5:1 A5 G5:2 E5 G5 B5:4 |
    A5:2 C6 B5:1 A5 G5:2 F#5 D5 E5 F#5 | G5:4 D5:2 B4 G4:4 r"""
HILLTOP = """G5:4 ~C6:8 D6:2 E6 | D6:6 B5:2 G5:8 | A5:4 A5:2 B5 C6:4 A5 | B5:2 ~D6:10 r:4 |"""
BELOW_HILLTOP = "E5:4 ~G5:8 E5:4 | B4:6 D5:2 B4:8 | F5:8 A5:4 F5 | G5:2 ~B5:10 r:4 |"

ROLL = Arpeggio(BANJO, "1:1 3 4 1 3 4 2 4 1 3 5 1 3 5 4 3", 0.4, floor="B3")
TWO_STEP = Bass(ROUND_BASS, "1:3 r:1 5:3 r:1 1:3 r:1 5:3 r:1 | 1:3 r:1 5:3 r:1 8:2 5 3 5", 0.68, floor="B1")
WALK = Bass(ROUND_BASS, "1:2 1 3 5 8 5 3 5", 0.62, floor="B1")
CHOP = Pad("..x.", 0.5)
TRAIN = Drums("K.SsK.S.K.SsKsS.", "K.SsSsTTMMLL", level=0.85)
HATS = Drums("h.Hh", opening="C...")

INTRO = Section(
    "G G C D",
    lead=Melody(FIDDLE, """r:16 | r:8 G4:2 G4:1 G4 B4:2 B4:1 B4 |
        C5:2 C5:1 C5 E5:2 E5:1 E5 G5:2 G5:1 G5 E5:4 |
        F#5:2 ~A5:6 r:2 A4 B4 C5""", 0.8),
    arpeggio=replace(ROLL, level=0.7), pad=CHOP, bass=TWO_STEP,
    drums=Drums("K.P.", "K.SsSsSS"),
    cymbals=Drums("h.Hh"))
VERSE = Section(
    "G G C G Em C A D",
    lead=Melody(FIDDLE, CALL, 0.82), arpeggio=ROLL, pad=CHOP, bass=TWO_STEP, drums=TRAIN, cymbals=HATS,
    echo=0.2)
REPLY = replace(
    VERSE, chords="G G C G C G,Em Am,D G",
    lead=Melody(FIDDLE, ANSWER, 0.82),
    counter=Counter(TWANG, """B3:8 D4 | B3:8 G3:2 A3:1 Bb3 B3:2 D4 | E4:8 G4 | D4:8 B3:2 D4 E4 D4 | E4:8 C4 |
        D4 E4 | C4 A3 | B3:8 G3:2 A3 B3 D4""", 0.5))
CHORUS = Section(
    "C G F G C Em A D",
    lead=Melody(FIDDLE, HILLTOP + """G5:4 ~C6:8 D6:2 E6 | E6:6 D6:2 B5:4 G5 | A5:2 B5 C#6:4 E6 C#6 |
        D6:8 C6:2 A5 F#5 D5"""),
    counter=Counter(FIDDLE, BELOW_HILLTOP + "E5:4 ~G5:12 | G5:8 E5 | E5:4 A5 G5 E5 | F#5:8 D5:4 A4", 0.34),
    arpeggio=replace(ROLL, line="4:1 2 1 4 2 1 3 5"), pad=Pad(level=0.5), bass=WALK,
    drums=Drums("K...S..kK.k.S...", "S.SsS.TTMMLL"),
    cymbals=Drums("r.Rr", opening="C..."))
# The banjo throws out a lick, and the fiddle throws one back.
BREAKDOWN = Section(
    "Em Em G G Em C D D",
    lead=Melody(BANJO, """E4:1 G4 B4 E5 B4 G4 A4 B4 D5 B4 A4 G4 E4:4 | r:16 |
        G4:1 A4 Bb4 B4 D5 E5 D5 B4 G5 E5 D5 B4 G4:4 | r:16 |
        E5:1 B4 G5 E5 B4 G5 E5 B4 G5 A5 G5 E5 D5 B4 G4 B4 | E5 C5 G5 E5 C5 G5 E5 C5 G5 A5 G5 E5 D5 C5 A4 C5 |
        D5 A4 F#5 D5 A4 F#5 D5 A4 E5 A4 F#5 A4 G5 A4 G#5 A4 | A5:2 r A5 r A5 r:6""", 1),
    counter=Counter(FIDDLE, """r:16 | E5:2 G5:1 A5 B5:2 A5:1 G5 E5:2 D5 ~E5:4 | r:16 |
        G5:2 B5:1 C6 D6:2 B5:1 A5 G5:2 F#5 ~G5:4 | B5:16 | ~C6 | ~D6 | D6:2 r D6 r D6 A4 B4 C5""", 0.7),
    pad=Pad("x-....x-....x...", 0.5), bass=TWO_STEP,
    drums=Drums("K.P.K.P.K.P.KpP.", "S...S...S.SsTTLL"),
    cymbals=Drums("W.vv", opening="C..."), echo=0.15)
PORCH = replace(
    VERSE, lead=Melody(TWANG, CALL, 1, shift=-12),
    counter=Counter(FIDDLE, "B5:16 | -:8 G5 | G5:16 | -:8 B5 | B5:16 | C6 | C#6 | D6:12 r:4", 0.3))
LAST_CHORUS = replace(
    CHORUS, chords="C G F G C D G G",
    lead=Melody(FIDDLE, HILLTOP + """E6:4 C6:2 E6 G6:4 E6 | F#6:4 D6:2 A5 C6:4 A5 | G5:2 ~B5 A5 F#5 G5:8 |
        -:6 r:4 A4:2 B4 C5"""),
    counter=Counter(FIDDLE, BELOW_HILLTOP + "G5:8 C6 | A5 F#5 | D5:4 C5 B4:8 | -:6 r:10", 0.34))

TUNE = Tune("Country", 138, (INTRO,), (VERSE, REPLY, CHORUS, BREAKDOWN, PORCH, REPLY, CHORUS, LAST_CHORUS),
            0.85)
