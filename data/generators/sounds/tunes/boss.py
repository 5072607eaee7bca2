"""The bosses: F sharp minor in seven-eight, counted two, two, three and then three, two, two."""

from dataclasses import replace

from ..instruments import GLASS, GUITAR, ORGAN, SAW_BASS, SAW_LEAD
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

THREAT = "F#5:2 F#5 C#5:4 F#5:2 G5 A5 | G5:4 D5 B4:6 | F#5:2 F#5 C#5:4 F#5:2 A5 B5 | C6:4 G5 E5:6 |"
CHASE = "B5:6 F#5:4 B5 | D6:6 B5:4 G5 | A5:6 F#5:4 A5 | C#6:6 G#5:4 E#5 |"

STAB = Bass(GUITAR, "1:2 r 1 r 1:3 r:1 1:2", 0.46, -0.45, floor="E2")
LIMP = Drums("K.k.S.k.K.kkS. K.k.S.k.K.S.ss", "SsSsTTMMLL")
HATS = Drums("H.h.H.h.O.h.hh", opening="C...")
ALARM = Arpeggio(GLASS, "4:1 3 2 1 4 3 2 1 5 4 3 2 3 4", 0.26, floor="C#4")
DRIVE = Bass(SAW_BASS, "1:2 1:1 1 8:2 1 1 5 8", floor="F#1")

INTRO = Section(
    "F#m F#m G C#",
    counter=replace(STAB, level=0.7, pan=-0.2), arpeggio=replace(ALARM, level=0.4), bass=DRIVE,
    drums=Drums("K...K...K.l.l.", "s.s.s.s.ssSSSS"), cymbals=HATS)
ATTACK = Section(
    "F#m G F#m C F#m G Bm C#",
    lead=Melody(SAW_LEAD, THREAT + """C#6:2 C#6 A5:4 F#5:2 A5 C#6 | D6:4 B5 G5:6 | F#5:2 B5 D6:4 B5:2 A5 F#5 |
        G#5:4 E#5 C#5 r:2"""),
    counter=STAB, arpeggio=ALARM, bass=DRIVE, drums=LIMP, cymbals=HATS)
RIPOSTE = replace(
    ATTACK, chords="F#m G F#m C D Bm C# F#m",
    lead=Melody(SAW_LEAD, THREAT + """A5:2 A5 F#5:4 A5:2 C#6 D6 | D6:4 B5 F#5:6 |
        E#5:2 G#5 C#6:4 B5:2 A5 G#5 | ~F#5:10 r:4"""),
    pad=Pad())
PURSUIT = Section(
    "Bm G D C# Bm G E C#",
    lead=Melody(ORGAN, CHASE + "D6:6 C#6:2 D6 B5:4 | G5:6 B5:4 D6 | E6:6 B5:4 G#5 | C#6:10 r:4"),
    counter=replace(STAB, line="1:6 1:4 1"),
    arpeggio=replace(ALARM, line="1:1 2 3 4 5 6 2 3 4 5 3 4 5 6"),
    pad=Pad(),
    bass=replace(DRIVE, line="1:2 1 8 1 8 5 8"),
    drums=Drums("K.k.k.S.k.S.ks", "SSSTTTMMLL"),
    cymbals=Drums("O.h.h.O.h.O.h.", opening="C....."))
STALK = Section(
    "F#m Gm G#m Am Bm C D C#",
    lead=Melody(ORGAN, """F#4:4 A4 C#5:6 | G4:4 Bb4 D5:6 | G#4:4 B4 D#5:6 | A4:4 C5 E5:6 |
        B4:2 D5 F#5:4 D5:2 F#5 B5 | C5:2 E5 G5:4 E5:2 G5 C6 | D5:2 F#5 A5:4 F#5:2 A5 D6 | C#6:12 r:2"""),
    counter=Counter(GLASS, """r:10 A5:2 F#5 | r:10 Bb5:2 G5 | r:10 B5:2 G#5 | r:10 C6:2 A5 | r:14 | r | r |
        C#5:1 E#5 G#5 C#6 E#5 G#5 C#6 E#6 G#5 C#6 E#6 G#6 E#6 C#6""", 0.45),
    pad=Pad("x-..x-..x-x-x-"),
    bass=replace(DRIVE, line="1:1 1 r:2 1:1 1 r:2 1 1 8"),
    drums=Drums("KK..KK..T.M.L.", "K.s.K.s.s.s.ssSsSsSsSSTTMMLL"),
    cymbals=Drums("..h...h.......", opening="C..."))
RETURN = replace(ATTACK, pad=Pad("x-..x-..x---x-"), cymbals=Drums("HhO.HhO.HhO.hh", opening="C..."))

TUNE = Tune("Boss", 164, (INTRO,),
            (ATTACK, RIPOSTE, PURSUIT, STALK, RETURN, PURSUIT, RIPOSTE), 0.85, bar=14)
