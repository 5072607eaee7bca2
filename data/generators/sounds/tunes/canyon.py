"""The desert: a gallop in twelve-eight and E Phrygian, for twanging guitar, whistle and trumpet."""

from dataclasses import replace

from ..instruments import BRASS, HARP, ROUND_BASS, TWANG, WHISTLE
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

RIDER = "E4:2 B4:1 B4:6 A4:2 G4:1 | B4:2 G4:1 E4:6 r:3 | F4:2 C5:1 C5:6 B4:2 A4:1 | B4:9 r:3 |"
CALL = RIDER + """D5:2 E5:1 F5:3 D5 A4 | C5:2 D5:1 E5:3 C5 G4 | A4:2 B4:1 C5:3 A4:2 G4:1 F4:3 | E4:9 r:3"""
ANSWER = RIDER + """A4:2 E5:1 E5:6 D5:2 C5:1 | D5:2 B4:1 G4:6 B4:3 | C5:2 A4:1 F4:3 A4:2 C5:1 F5:3 |
    ~E5:9 r:3"""
DUEL = """A5:6 E5:3 A5:1 B5 C6 | B5:6 G5:3 D5 | A5:6 F5:3 A5:1 G5 F5 | G#5:3 F5:1 G#5 F5 E5:6 |
    C6:6 A5:3 C6:1 D6 E6 | D6:6 B5:3 G5 | C6:2 B5:1 A5:3 A5:2 G5:1 F5:3 | E5:9 r:3"""

GALLOP = Bass(ROUND_BASS, "1:2 1:1 5:2 1:1 8:2 1:1 5:2 3:1", floor="C2")
CANTER = Drums("K.kS.kK.kS.s", "SssTTMMLL")
HOOVES = Drums("WvvHvv", opening="C.....")
STRUM = Arpeggio(HARP, "1:1 2 3 4 3 2", 0.34, floor="E3")

INTRO = Section(
    "Em F Em F,Dm",
    lead=Melody(WHISTLE, "E5:2 ~B5:10 | ~C6:6 A5 | B5:2 ~E6:10 | C6:3 A5 F5:6", 0.7),
    pad=Pad(), bass=GALLOP,
    drums=Drums("L.l..lL.l..l", "sssSSS"),
    cymbals=Drums("Wvv"))
VERSE = Section(
    "Em Em F Em Dm C F Em",
    lead=Melody(TWANG, CALL, 1),
    arpeggio=STRUM, pad=Pad("...x-.", 0.45), bass=GALLOP, drums=CANTER, cymbals=HOOVES)
REPLY = replace(
    VERSE, chords="Em Em F Em Am G F E",
    lead=Melody(WHISTLE, ANSWER, 0.8, shift=12),
    counter=Counter(TWANG, """E3:6 G3:3 B3 | E4:6 B3:2 D4:1 E4:3 | F4:6 C4:3 A3 |
        G3:3 B3:2 D4:1 E4:2 D4:1 B3:3 | A3:6 C4:3 E4 | G4:6 D4 | F4 C4 | B3:3 G#3:2 F3:1 E3:6""", 0.42),
    pad=Pad(level=0.5))
CHORUS = Section(
    "Am G F E Am G F E",
    lead=Melody(BRASS, DUEL),
    counter=Counter(BRASS, """C5:9 E5:3 | D5:9 B4:3 | C5:9 A4:3 | B4:6 G#4 | E5:9 C5:3 | B4:9 D5:3 |
        A4:6 C5 | B4:3 G#4:1 A4 B4 G#4:6"""),
    arpeggio=replace(STRUM, line="4:1 2 3 5 3 4"),
    pad=Pad("x-xx-.", 0.55), bass=GALLOP, drums=CANTER,
    cymbals=Drums("H.hO..", opening="C....."))
MIRAGE = Section(
    "Dm Am Dm Am Bb F Dm E",
    lead=Melody(WHISTLE, """D5:2 ~A5:10 | C6:3 B5:2 A5:1 E5:6 | F5:2 ~D6:10 | E6:3 D6:2 C6:1 A5:6 |
        Bb5:6 D6:3 F6 | C6:9 A5:3 | D6:3 A5 F5 A5 | G#5:6 ~B5""", 0.75),
    counter=Counter(TWANG, """r:6 D4:2 E4:1 F4:3 | E4:12 | r:6 A4:2 G4:1 F4:3 | E4:12 | F4:6 D4 | F4 A3 |
        D4:3 F4 A4 F4 | E4:1 E4 E4 F4 F4 F4 G#4 G#4 G#4 B4 B4 B4""", 0.42),
    arpeggio=STRUM, pad=Pad(),
    bass=Bass(ROUND_BASS, "1:8 1:1 5:3", floor="C2"),
    drums=Drums("K....lL.....", "s.ss.sSssSSS"),
    cymbals=Drums("Wvv", opening="C....."))
RETURN = replace(
    VERSE, lead=Melody(BRASS, CALL, shift=12), counter=Counter(TWANG, CALL, 0.42), pad=CHORUS.pad)

TUNE = Tune("Canyon", 108, (INTRO,), (VERSE, REPLY, CHORUS, MIRAGE, RETURN, CHORUS, REPLY), 0.88, bar=12)
