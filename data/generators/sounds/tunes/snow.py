"""The snow: a sleigh ride in twelve-eight and A major, with bells, horns and a slope in the minor."""

from dataclasses import replace

from ..instruments import BELL, CHOIR, FM_BASS, GLASS, HARP, HORN, SQUARE_LEAD
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

SLEIGH = """E5:2 A5:1 C#6:2 A5:1 E6:3 C#6 | B5:2 C#6:1 B5:2 G#5:1 E5:6 | F#5:2 A5:1 C#6:2 A5:1 F#6:3 C#6 |
    D6:2 C#6:1 B5:2 A5:1 F#5:6 |"""
CALL = SLEIGH + """D6:2 D6:1 B5:2 F#5:1 B5:3 D6 | C#6:2 C#6:1 A5:2 E5:1 A5:3 C#6 |
    B5:2 A5:1 F#5:2 D#5:1 F#5:2 A5:1 B5:3 | G#5:3 F#5:1 G#5 F#5 E5:3 r"""
ANSWER = SLEIGH + """F5:2 A5:1 D6:2 E6:1 F6:3 D6 | E6:2 C#6:1 A5:3 C#6:2 A5:1 F#5:3 |
    B5:2 C#6:1 D6:3 B5:2 A5:1 G#5:3 | A5:9 r:3"""
SUMMIT = "A5:6 F#5:3 A5 | B5:6 ~E6 | C#6:5 B5:1 G#5:3 E5 | A5:2 B5:1 C#6:9 |"
UNDER_SUMMIT = "D4:6 F#4 | G#4 B4 | G#4 E4 | F#4 A4 |"

TROT = Bass(FM_BASS, "1:2 1:1 8:2 r:1 5:2 5:1 8:2 5:1")
FLURRY = Arpeggio(HARP, "1:1 2 3 4 3 2 3 4 5 4 3 2", 0.36, floor="A3")
SHUFFLE = Drums("K..S.kK.kS..", "S.sTTMMLL")
HARNESS = Drums("J.jJjj", opening="C..")

INTRO = Section(
    "A F#m D E4,E",
    lead=Melody(GLASS, "E6:3 C#6 A5 E5 | F#6 C#6 A5 F#5 | F#6:2 E6:1 D6:2 A5:1 F#5:3 A5 | "
                "B5:6 E5:1 F#5 G#5 B5 G#5 r"),
    arpeggio=FLURRY, pad=Pad(), bass=Bass(FM_BASS, "1:5 r:1 5:5 r:1"),
    drums=Drums("K.....", "s.ss.sSSS"),
    cymbals=Drums("J.jJjj", level=1.3))
VERSE = Section(
    "A E F#m D Bm A B E",
    lead=Melody(BELL, CALL, 1),
    counter=Counter(HORN, "C#4:12 | B3:6 G#3 | A3 C#4 | D4 F#4 | F#4:12 | E4 | D#4 | E4:9 r:3"),
    arpeggio=FLURRY, pad=Pad("...x-.", 0.45), bass=TROT, drums=SHUFFLE, cymbals=HARNESS)
REPLY = replace(
    VERSE, chords="A E F#m D Dm A,F#m Bm,E A",
    lead=Melody(SQUARE_LEAD, ANSWER, 0.75), counter=Counter(GLASS, ANSWER, 0.45))
CHORUS = Section(
    "D E C#m F#m Bm C# F#m,B E",
    lead=Melody(SQUARE_LEAD, SUMMIT + """D6:6 B5:3 D6 | C#6:5 B5:1 G#5:3 F5 |
        F#5:2 G#5:1 A5:3 B5:2 C#6:1 D#6:3 |
        E6:9 r:3""", 0.85),
    counter=Counter(HORN, UNDER_SUMMIT + "B4:6 F#4 | F4 G#4 | A4 F#4 | G#4:3 A4 B4:6", 0.45),
    arpeggio=Arpeggio(GLASS, "6:1 5 4 5 4 3 4 3 2 3 4 5", 0.3, floor="E4"), pad=Pad(),
    bass=Bass(FM_BASS, "1:2 8:1"),
    drums=Drums("K..S..K..S.k K..S.kK.kS.s", "SssSssTTMMLL"),
    cymbals=Drums("JjjO.j", opening="C.."))
SLALOM = Section(
    "F#m D F#m C# F#m D Bm C#",
    lead=Melody(SQUARE_LEAD, """C#6:1 A5 F#5 A5 F#5 C#5 F#5:2 G#5:1 A5:3 |
        D6:1 A5 F#5 A5 F#5 D5 F#5:2 G#5:1 A5:3 |
        C#6:1 D6 C#6 B5 C#6 B5 A5 B5 A5 G#5 A5 F#5 | G#5:3 F5 C#5 r |
        C#6:1 A5 F#5 A5 F#5 C#5 F#5:2 A5:1 C#6:3 | D6:1 A5 F#5 A5 F#5 D5 A5:2 D6:1 F#6:3 |
        F#6:1 E6 D6 E6 D6 C#6 D6 C#6 B5 C#6 B5 A5 | G#5:3 ~C#6:6 r:3""", 0.8),
    counter=Counter(HORN, "F#4:9 C#4:3 | D4:9 F#4:3 | A4:6 F#4 | F4 G#4 | A4:9 F#4:3 | F#4:9 A4:3 | "
                    "B4:6 D5 | C#5 G#4"),
    pad=Pad("x-.x-.x-x-x-", 0.5), bass=Bass(FM_BASS, "1:1 1 1 8:2 1:1"),
    drums=Drums("K.kS.lK.kSml", "TTTMMMLLLSSS"),
    cymbals=Drums("Hhh", opening="C.."), echo=0.2)
STARLIGHT = Section(
    "F C Dm Am F G E4 E",
    lead=Melody(CHOIR, "A4:6 C5:3 F5 | E5:9 G4:3 | F4:6 A4:3 D5 | C5:9 E5:3 | F5:6 A5 | G5:6 D5:3 G5 | "
                "A5:12 | G#5:9 r:3"),
    counter=Counter(BELL, """r:12 | r:3 G5:2 C6:1 E6:6 | r:12 | r:3 E5:2 A5:1 C6:6 | r:12 |
        r:3 G5:2 B5:1 D6:6 |
        E6:3 B5 A5 B5 | E6:1 D6 C#6 B5 A5 G#5 E5:6""", 0.5),
    arpeggio=FLURRY, pad=Pad(), bass=Bass(FM_BASS, "1:8 1:1 5:3", 0.5),
    drums=Drums("K.....p....k", "K..S..K..S.ss.ss.sSssSSS"),
    cymbals=HARNESS)
RETURN = replace(VERSE, lead=Melody(HORN, CALL, shift=-12), counter=Counter(BELL, CALL, 0.6),
                 drums=CHORUS.drums)
LAST_CHORUS = replace(
    CHORUS, chords="D E C#m F#m Bm E A A,E",
    lead=Melody(SQUARE_LEAD, SUMMIT + "D6:5 E6:1 F#6:3 D6 | E6:5 D6:1 B5:3 G#5 | A5:12 | -:3 r:9", 0.85),
    counter=Counter(HORN, UNDER_SUMMIT + "B4:6 D5 | B4 D5 | C#5:3 A4 E4 A4 | C#5:6 B4", 0.45))

TUNE = Tune("Snow", 120, (INTRO,), (VERSE, REPLY, CHORUS, SLALOM, STARLIGHT, RETURN, REPLY, LAST_CHORUS),
            0.85, bar=12)
