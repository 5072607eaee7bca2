"""The harbour town: disco in C minor, where a quayside accordion trades bars with the brass."""

from dataclasses import replace

from ..instruments import ACCORDION, BRASS, ORGAN, PIANO, SLAP_BASS
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

QUAY = """r:2 G5 C6 G5:1 Eb5 r G5:3 F5:2 Eb5 | F5:3 Ab5 C6:6 r:4 |
    r:2 F5 Bb5 F5:1 D5 r F5:3 Eb5:2 D5 | Eb5:3 G5 Bb5:6 r:4 |"""
CALL = QUAY + """r:2 Eb5 Ab5 Bb5:1 C6 r C6:3 Bb5:2 Ab5 | Ab5:3 G5 F5:4 C5:2 F5 Ab5 |
    A5:3 F#5 D5:2 F#5 A5 C6:4 | B5:3 Ab5:1 G5:8 r:4"""
ANSWER = QUAY + """r:2 Ab5 C6 D6:1 Eb6 r Eb6:3 D6:2 C6 | C6:3 Ab5 F5:4 G5:2 Ab5 C6 |
    D6:3 C6 G5:2 B5:3 G5 D5:2 | Eb5:1 D5 C5:8 r:6"""
LIGHTS = """C6:3 C6 Bb5:2 C6:4 Eb6 | D6:3 Bb5 F5:6 r:4 | Bb5:3 Bb5 A5:2 Bb5:4 D6 | C6:3 G5 Eb5:6 r:4 |"""
UNDER_LIGHTS = """Eb5:8 Ab5 | F5:8 D5:1 Eb5 F5 G5 F5:2 D5 | D5:8 G5 | Eb5:8 C5:1 D5 Eb5 F5 G5:2 Eb5 |"""

STRUT = Bass(SLAP_BASS, "1:2 8:1 r 1 1 8:2 r:1 1 8:2 5 8:1 5", 0.66)
OCTAVES = Bass(SLAP_BASS, "1:2 8:1 8", 0.6)
KEYS = Arpeggio(PIANO, "r:2 3:1 4 r 2:2 4:1 r:2 3:1 5 r 4 3:2", 0.36)
FLOOR = Drums("K...S...K...S..s K...S...K..kS.s.", "K.SsT.TTM.LL")
HATS = Drums("hhO.", opening="C...")

INTRO = Section(
    "Cm Cm Ab G",
    lead=Melody(BRASS,
                "C4:6 ~G3:8 r:2 | r:10 G5:1 Bb5 r C6:3 | r:10 Eb5:1 Ab5 r C6:3 | B5:2 r:1 B5:2 r:1 D6:4 r:6"),
    arpeggio=replace(KEYS, level=0.5), pad=Pad("..x...x-", 0.5), bass=STRUT,
    drums=Drums("K...P...", "K.SsSsSS"),
    cymbals=Drums("hhO."))
VERSE = Section(
    "Cm Fm Bb Eb Ab Fm D G",
    lead=Melody(ACCORDION, CALL, 0.88),
    arpeggio=KEYS, pad=Pad("x-.x..x-...x..x.", 0.45), bass=STRUT, drums=FLOOR, cymbals=HATS)
REPLY = replace(
    VERSE, chords="Cm Fm Bb Eb Ab Fm G4,G Cm",
    lead=Melody(ACCORDION, ANSWER, 0.88),
    counter=Counter(BRASS, """Eb4:2 r:14 | r:10 C5:1 Eb5 r F5:3 | D5:2 r:14 | r:10 Bb4:1 Eb5 r G5:3 |
        Eb5:2 r:14 |
        Ab4:8 C5 | C5 B4 | r:8 G4:2 Bb4 C5 Eb5""", 0.6))
CHORUS = Section(
    "Ab Bb Gm Cm Fm Bb Eb G",
    lead=Melody(BRASS, LIGHTS + """Ab5:3 Ab5 G5:2 Ab5:4 C6 | D6:3 C6 Bb5:2 D6:4 F6 | Eb6:6 D6:2 Eb6 Bb5 G5:4 |
        B5:3 C6 D6:6 r:4"""),
    counter=Counter(ACCORDION, UNDER_LIGHTS + "C5:8 F5 | F5 Bb5 | G5 Eb5 | D5:8 G5:1 F5 Eb5 D5 B4:4", 0.42),
    arpeggio=Arpeggio(PIANO, "1:1 3 4 6 5 3 4 2", 0.28), pad=Pad(), bass=OCTAVES,
    drums=Drums("K...P...K...P.p.", "S.SsS.TTMMLL"),
    cymbals=Drums("rrO.", opening="C..."))
CRANES = Section(
    "Cm F Cm F",
    lead=Melody(BRASS, "C5:2 r:14 | r:8 A4:1 C5 r Eb5 r F5:3 | G5:2 r:14 | r:8 F5:1 F5 r A5 r C6:3", 0.8),
    pad=Pad("x.....x.........", 0.5),
    bass=Bass(SLAP_BASS, "1:2 r:1 1 8 r b7 8 r 5 b7:2 1:1 3 5 b7 | 1:2 8:1 1 r 1 b7:2 6 5 3:1 5 r 8", 0.85),
    drums=Drums("K..bP.b.K.kbP.bm", "K.SsTTLL"),
    cymbals=Drums("h.A.hha.h.hA.hO.", opening="C..."))
SOLO = replace(
    VERSE, chords="Cm F Cm F Ab Bb G4 G",
    lead=Melody(ORGAN, """G5:1 Bb5 C6:4 Bb5:1 G5 F#5 F5 Eb5 C5 Eb5:2 F5 | A5:3 F5 Eb5:2 F5:1 Eb5 C5:4 r:2 |
        C5:1 Eb5 F5 F#5 G5:2 Bb5 C6 Eb6:3 C6:1 Bb5 G5 | C6:1 Eb6 C6 Eb6 C6 Eb6 C6:2 A5 G5 F5:4 |
        Eb5:1 Ab5 C6 Eb5 Ab5 C6 Eb5 Ab5 C6:2 Bb5 Ab5:4 | F5:1 Bb5 D6 F5 Bb5 D6 F5 Bb5 D6:2 C6 Bb5:4 |
        C6:3 D6 G6:6 F6:2 D6 | B5:1 D6 B5 G5 F5 G5 F5 D5 B4:4 r""", 0.8),
    cymbals=Drums("HhOh", opening="C..."))
RETURN = replace(REPLY, lead=Melody(BRASS, ANSWER), counter=Counter(ACCORDION, ANSWER, 0.5, shift=-12),
                 bass=OCTAVES)

TUNE = Tune("Harbour", 132, (INTRO,), (VERSE, REPLY, CHORUS, CRANES, SOLO, RETURN, CHORUS), 0.87)
