"""The dunes: surf rock on D with a flat second and a sharp third, for oud, shawm and goblet drum."""

from dataclasses import replace

from ..instruments import GUITAR, OUD, SAW_BASS, SHAWM, TWANG
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

CARAVAN = """A5:3 Bb5:1 A5:2 G5 F#5 G5 A5:4 | D5:2 Eb5 F#5 G5:1 F#5 Eb5:2 D5:6 |
    G5:3 A5:1 Bb5:2 G5 Eb5 G5 Bb5:4 | A5:1 Bb5 A5 G5 F#5:2 G5 A5:6 r:2 |"""
CALL = CARAVAN + """Bb5:3 C6:1 D6:2 Bb5 G5 Bb5 D6:4 | C6:3 D6:1 Eb6:2 D6 C6 Bb5:1 A5 G5:4 |
    Bb5:2 A5:1 G5 G5:2 F#5 G5 F#5:1 Eb5 Eb5:4 | F#5:1 G5 F#5 Eb5 D5:8 r:4"""
ANSWER = CARAVAN + """C6:3 Bb5:1 C6:2 G5 Eb5 G5 C6:4 | D6:3 C6:1 Bb5:2 A5 G5 A5 Bb5:4 |
    G5:2 Bb5 Eb6:4 C6:2 D6 Eb6 C6 | ~D6:12 r:4"""
HORIZON = """D5:2 ~G5:6 A5:2 Bb5 ~D6:4 | C6:6 A5:2 F5:8 | Eb5:2 ~G5:6 A5:2 Bb5 ~Eb6:4 | D6:6 A5:2 F#5:8 |"""
RIFF = """D3:2 D3:1 D3 r:2 Eb3 D3 r F#3 Eb3 | D3:2 D3:1 D3 r:2 Eb3 D3 C3 D3:4 |"""

DRIVE = Bass(SAW_BASS, "1:2 1:1 1 r:2 1 8 1 5 1", 0.66)
PICKING = Arpeggio(OUD, "1:1 1 3 1 2 1 3 1 4 1 3 1 2 3 2 1", 0.34, floor="D3")
MAQSUM = Drums("K.S..kS.K.k.S..k", "K.SsGgGgTTLL")
GOBLET = Drums("r.GggrG.r.ggG.gg", opening="C...")

INTRO = Section(
    "D D Eb D",
    lead=Melody(OUD, """D5:1 D5 D5 D5 D5 D5 Eb5 Eb5 F#5 F#5 F#5 F#5 G5 G5 F#5 G5 |
        A5 A5 A5 A5 A5 A5 A5 A5 A5:8 |
        Bb5:1 Bb5 Bb5 Bb5 A5 A5 G5 G5 G5 G5 F#5 F#5 Eb5 Eb5 F#5 Eb5 | D5 C5 Bb4 A4 G4 F#4 Eb4:2 D4:8"""),
    pad=Pad(), bass=Bass(SAW_BASS, "1:16 | 1 | 1:6 1 1:4 | 1:2 1 1 1 1 1 b2 1"),
    drums=Drums("L.....l.L.......", "K.s.K.s.ssssSSSS"),
    cymbals=GOBLET)
VERSE = Section(
    "D D Eb D Gm Cm Eb D",
    lead=Melody(TWANG, CALL, 1, shift=-12),
    arpeggio=replace(PICKING, floor="A4", level=0.26), pad=Pad("..x...x-....x...", 0.45),
    bass=DRIVE, drums=MAQSUM, cymbals=GOBLET)
REPLY = replace(
    VERSE, chords="D D Eb D Cm Gm Eb,Cm D",
    lead=Melody(SHAWM, ANSWER, 0.82), counter=Counter(OUD, ANSWER, 0.5, shift=-12), arpeggio=PICKING)
CHORUS = Section(
    "Gm F Eb D Gm Bb Cm D",
    lead=Melody(SHAWM, HORIZON + """D5:2 ~G5:6 A5:2 Bb5 ~D6:4 | F6:6 D6:2 Bb5:4 D6 |
        Eb6:3 D6:1 C6:2 Bb5 C6 Bb5:1 A5 G5:4 | A5:1 Bb5 A5 G5 A5:8 r:4""", 0.85),
    counter=Bass(GUITAR, "1:6 1 1:2 1", 0.4, -0.5, floor="Bb2"),
    arpeggio=replace(PICKING, line="4:1 4 3 3 2 2 3 3", floor="G3"), pad=Pad(level=0.5),
    bass=Bass(SAW_BASS, "1:2 1 8 1 1 8 5 8"),
    drums=Drums("K...S.S.K.k.S...", "SsSsTTMMLLSS"),
    cymbals=Drums("R.rrO.rr", opening="C..."))
SANDSTORM = Section(
    "D D D D Cm Cm Eb Eb",
    lead=Melody(OUD, """r:16 | r | D5:1 Eb5 F#5 G5 A5 A5 G5 F#5 G5 A5 Bb5 A5 G5 F#5 Eb5 F#5 |
        D5:2 A4:1 A4 D5:2 Eb5 D5:8 | C5:1 D5 Eb5 D5 C5 C5 G5 G5 Eb5 F#5 G5 F#5 Eb5 D5 C5 D5 |
        Eb5:2 G4:1 G4 C5:2 D5 C5:8 | Eb5:1 Eb5 G5 Eb5 Bb5 Eb5 G5 Eb5 F#5 Eb5 G5 Eb5 A5 Eb5 Bb5 Eb5 |
        C6 C6 Bb5 Bb5 A5 A5 G5 G5 F#5 F#5 G5 G5 Eb5:4""", 1),
    counter=Counter(GUITAR, 2 * RIFF + """C3:2 C3:1 C3 r:2 D3 C3 r Eb3 D3 | C3:2 C3:1 C3 r:2 D3 C3 Bb2 C3:4 |
        Eb3:6 Eb3 Eb3:4 | Eb3:2 Eb3 Eb3 Eb3 Eb3 Eb3 r:4""", 0.6, -0.3),
    bass=replace(DRIVE, line="1:2 1:1 1 r:4 1:2 r 1 r"),
    drums=Drums("K.kkP.L.K.l.P.ml", "S.ssS.ssSSTTMMLL"),
    cymbals=Drums("GggGggGg", opening="C..."))
OASIS = Section(
    "Gm Cm Gm D",
    lead=Melody(SHAWM, """G4:2 ~D5:10 C5:1 D5 Bb4:2 | C5:2 ~Eb5:10 D5:1 Eb5 C5:2 | D5:4 ~G5:6 F#5:1 G5 Bb5:4 |
        A5:1 G5 F#5 Eb5 F#5:8 r:4""", 0.75),
    arpeggio=replace(PICKING, line="1:2 3 4 5 6 5 4 3", level=0.45), pad=Pad(),
    bass=Bass(SAW_BASS, "1:12 5:4", 0.5),
    drums=Drums("L.....l.L.......", "s.s.ssSS"),
    cymbals=GOBLET, echo=0.4)
RETURN = replace(REPLY, chords=VERSE.chords, lead=Melody(SHAWM, CALL, 0.82), counter=CHORUS.counter,
                 drums=CHORUS.drums)

TUNE = Tune("Desert", 152, (INTRO,), (VERSE, REPLY, CHORUS, SANDSTORM, OASIS, RETURN, REPLY, CHORUS), 0.85)
