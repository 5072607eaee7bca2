"""The ice: bells and glassy arpeggios in B minor, breaking into a sprint."""

from dataclasses import replace

from ..instruments import BELL, CHOIR, GLASS, SAW_BASS, SAW_LEAD
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

FROST = "F#5:8 B5:4 C#6 | D6:6 C#6:2 B5:8 | A5:8 F#5:4 A5 | E5:12 r:4 |"
CALL = FROST + "F#5:8 B5:4 C#6 | D6:6 E6:2 D6:4 B5 | G5:6 B5 E6:4 | C#6:8 A#5"
ANSWER = FROST + "G5:8 B5:4 E6 | F#6:6 E6:2 D6:4 B5 | D6:4 B5 C#6 A#5 | B5:12 r:4"
DASH = """E5:2 G5 B5:4 B5:2 A5 G5 A5 | B5:6 F#5 D5:4 | E5:2 G5 C6:4 C6:2 B5 A5 C6 | B5:6 G5 D5:4 |"""

SPARKLE = Arpeggio(GLASS, "1:1 2 3 4 5 6 2 3 4 5 6 7 6 5 4 3", 0.28, floor="F#4")
SPRAY = Arpeggio(GLASS, "6:1 4 2 5 3 1 6 4 2 5 3 1 4 5 6 7", 0.28, floor="F#4")
BREAK = Drums("K...S.....K.S..s K.k.S..s.sK.S...", "S.ssS.ssTTLL")

INTRO = Section(
    "Bm G Em F#4,F#",
    arpeggio=replace(SPARKLE, level=0.55), pad=Pad(),
    bass=Bass(SAW_BASS, "1:16 | 1 | 1:4 1 1 1 | 1:2 1 1 1 1 1 5 8"),
    drums=Drums(".", "K...K...K...K...s.s.s.s.ssssSSSS"),
    cymbals=Drums("..h.", opening="C......."))
VERSE = Section(
    "Bm G D A Bm G Em F#",
    lead=Melody(BELL, CALL, 1),
    arpeggio=SPARKLE, pad=Pad(),
    bass=Bass(SAW_BASS, "1:2 1 8 1 1 8 1 5"),
    drums=BREAK,
    cymbals=Drums("H.h.H.hh", opening="C......."))
REPLY = replace(
    VERSE, chords="Bm G D A Em Bm G,F# Bm",
    lead=Melody(BELL, ANSWER, 1),
    counter=Counter(CHOIR, """D5:16 | B4:8 D5 | D5:12 A4:4 | C#5:4 B4 A4 C#5 | B4:16 | D5:8 F#5 | G5 F#5 |
        D5:4 C#5 B4:8"""))
SPRINT = Section(
    "Em Bm C G Em Bm G F#",
    lead=Melody(SAW_LEAD, DASH + """E5:2 G5 B5:4 B5:2 C#6 D6 E6 | D6:6 B5 F#5:4 | G5:2 A5 B5:4 D6 B5 |
        ~C#6:12 r:4"""),
    arpeggio=SPRAY,
    pad=Pad("x-.x-.x-"),
    bass=Bass(SAW_BASS, "1:1 1 8 1 1 8 1 5", 0.56),
    drums=Drums("K.k.S..kK.k.S.ks", "SsSsTTMMLLSS"),
    cymbals=Drums("HhO.", opening="C..."))
OVERTAKE = replace(
    SPRINT, chords="Em Bm C G Am Em G,A F#",
    lead=Melody(SAW_LEAD, DASH + """A5:2 C6 E6:4 E6:2 D6 C6 D6 | E6:6 B5 G5:4 | B5:2 C#6 D6:4 C#6:2 D6 E6:4 |
        ~F#6:8 C#6:2 A#5 F#5 r"""),
    counter=Counter(CHOIR, "G4:16 | F#4:8 B4 | C5:16 | D5:8 B4 | C5:16 | B4:8 E5 | D5 E5 | C#5 A#4"))
CAVERN = Section(
    "G A F#m Bm G A F#4 F#",
    lead=Melody(CHOIR, """B4:8 D5:4 G5 | E5:12 C#5:4 | A4:8 C#5:4 F#5 | D5:12 B4:4 | D5:8 G5:4 B5 |
        A5:8 E5 | F#5:16 | -:12 r:4""", 0.95),
    counter=Counter(BELL, """r:16 | r:4 A5:2 C#6 E6:8 | r:16 | r:4 B5:2 D6 F#6:8 | r:16 |
        r:4 C#6:2 E6 A6:8 | F#6:4 C#6 B5:8 | A#5:4 C#6 F#6:8"""),
    arpeggio=replace(SPARKLE, line="1:1 3 5 7 6 4 2 4"), pad=Pad(),
    bass=Bass(SAW_BASS, "1:12 5:2 8", 0.5),
    drums=Drums("K.......s.....k.", "K...S...K...S...K.S.K.S.ssssSSSS"),
    cymbals=Drums("..h.", opening="C......."))
RETURN = replace(SPRINT, chords=VERSE.chords, lead=Melody(SAW_LEAD, CALL), arpeggio=SPARKLE, pad=Pad())
FINALE = replace(RETURN, chords=REPLY.chords, lead=Melody(SAW_LEAD, ANSWER), counter=REPLY.counter)

TUNE = Tune("Glacier", 172, (INTRO,),
            (VERSE, REPLY, SPRINT, OVERTAKE, CAVERN, RETURN, FINALE, OVERTAKE), 0.88)
