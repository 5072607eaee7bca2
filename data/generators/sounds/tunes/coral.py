"""The tropical sea: steel drums in F major over a calypso's three, three and two."""

from dataclasses import replace

from ..instruments import MARIMBA, SLAP_BASS, SQUARE_LEAD, STEEL_DRUM
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

HOOK = """C5:3 F5 A5:2 r G5 F5 G5 | A5:3 E5 C5:6 r:2 C5 | D5:3 F5 Bb5:2 r A5 G5 F5 | G5:3 E5 C5:6 r:4 |"""
CALL = HOOK + """C5:3 F5 A5:2 r G5 F5 A5 | C6:3 A5 E5:6 A5:4 | Bb5:3 A5 G5:2 D5:4 F5 | E5:3 F5 G5:6 r:4"""
ANSWER = HOOK + """D5:3 F5 A5:2 D6:4 C6:2 A5 | Bb5:3 A5 F5:2 D5:4 F5 | G5:3 Bb5 G5:2 E5:3 G5 E5:2 |
    F5:12 r:4"""
SOAR = "D5:6 F5 Bb5:4 | C6:6 G5 E5:4 | A5:6 G5:2 A5:4 C6 | ~D6:6 A5 F5:4 |"
RIPPLE = """r:8 Bb4:2 D5 F5 D5 | E5:8 C5:2 E5 G5 C5 | C5:8 E5:2 C5 A4 E5 | F5:3 E5 D5:2 F5 D5 A4 D5 |"""

BOUNCE = Bass(SLAP_BASS, "1:3 1 5:2 8 r:1 1 5:2 3")
SOCA = Drums("K..sK.S.K..sK.S.", "K.SsT.TM.MLL")
SHAKER = Drums("hhO.hhOh", opening="C...")

INTRO = Section(
    "F Bb F C",
    arpeggio=Arpeggio(MARIMBA, "1:1 3 4 2 4 5 3 5 6 5 4 3 4 3 2 3", 0.55, floor="C4"),
    pad=Pad("..x-..x-"), bass=BOUNCE,
    drums=Drums("K..bK.B.K.bbK.B.", "S.SsTTLL"),
    cymbals=SHAKER)
VERSE = Section(
    "F Am Bb C F Am Gm C",
    lead=Melody(STEEL_DRUM, CALL, 1),
    arpeggio=Arpeggio(MARIMBA, "1:2 3:1 2:2 4:1 3:2 1 3:1 2:2 4:1 3:2", 0.36),
    pad=Pad("..x-..x-", 0.42), bass=BOUNCE, drums=SOCA, cymbals=SHAKER)
REPLY = replace(
    VERSE, chords="F Am Bb C Dm Bb Gm,C F",
    lead=Melody(STEEL_DRUM, ANSWER, 1),
    counter=Counter(SQUARE_LEAD, """A4:16 | C5:8 A4:2 G4 E4 G4 | F4:16 | E4:8 G4:2 A4 Bb4 G4 | A4:16 |
        F4:8 Bb4 | Bb4 G4 | A4:3 F4 A4:2 C5:8""", 0.32))
CHORUS = Section(
    "Bb C Am Dm Gm Am Bb C",
    lead=Melody(SQUARE_LEAD, SOAR + """G5:6 A5:2 Bb5:4 D6 | C6:6 A5 E5:4 | F5:3 G5 A5:2 Bb5:3 C6 D6:2 |
        C6:12 r:4"""),
    counter=Counter(STEEL_DRUM, RIPPLE + """Bb4:8 D5:2 Bb4 G4 Bb4 | A4:8 C5:2 A4 E4 A4 | D5:8 F5 |
        E5:3 C5 G4:2 C5 D5 E5 G5""", 0.45),
    arpeggio=Arpeggio(MARIMBA, "1:1 2 3 4 2 3 4 5", 0.32),
    pad=Pad(),
    bass=Bass(SLAP_BASS, "1:2 8 1 8:1 1 1:2 8 5 8"),
    drums=Drums("K...S..kK.k.S...", "S.SsS.TTMMLL"),
    cymbals=SHAKER)
BRIDGE = Section(
    "Dm G Dm G Bb A Dm,G C",
    lead=Melody(STEEL_DRUM, """r:2 A4 D5 F5 A5:3 G5 F5:2 | G5:3 D5 B4:6 r:4 | r:2 A4 D5 F5 A5:3 C6 A5:2 |
        B5:3 G5 D5:6 r:4 | r:2 Bb4 D5 F5 Bb5:3 A5 G5:2 | A5:3 E5 C#5:6 E5:4 | F5:3 E5 D5:2 B5:3 A5 G5:2 |
        C6:4 Bb5:2 A5 G5 E5 D5 r""", 1),
    counter=Counter(MARIMBA, """r:16 | r:8 G4:1 A4 B4 D5 G5:2 D5 | r:16 | r:8 B5:1 A5 G5 D5 B4:2 G4 |
        r:16 | r:8 A4:1 C#5 E5 G5 A5:4 | r:16 | r""", 0.6),
    pad=Pad("x-.x-.x-........"),
    bass=Bass(SLAP_BASS, "1:3 1 8:2 r 5 8:1 5 3:2"),
    drums=Drums("K..bB.m.K.bbB.l.", "S.s.S.ssSSTTMMLL"),
    cymbals=Drums("W.hW.hW.h.V.V.h.", opening="C....."))
LAST_CHORUS = replace(
    CHORUS, chords="Bb C Am Dm Gm C F F,C",
    lead=Melody(SQUARE_LEAD, SOAR + "Bb5:6 A5:2 G5:4 D6 | E6:6 C6 G5:4 | A5:3 G5 F5:10 | -:8 r"),
    counter=Counter(STEEL_DRUM, RIPPLE + """D5:8 Bb4:2 D5 G5 D5 | G5:8 E5 | C5:8 F4:2 A4 C5 F5 |
        A5:3 F5 C5:2 G5:3 E5 C5:2""", 0.45))
RETURN = replace(REPLY, lead=Melody(SQUARE_LEAD, ANSWER), counter=Counter(STEEL_DRUM, ANSWER, 0.5, shift=-12))

TUNE = Tune("Coral", 148, (INTRO,), (VERSE, REPLY, CHORUS, BRIDGE, RETURN, CHORUS, LAST_CHORUS), 0.9)
