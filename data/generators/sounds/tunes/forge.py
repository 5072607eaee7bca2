"""The foundry: an overdriven riff in C minor, beaten out on anvils."""

from dataclasses import replace

from ..instruments import FM_BASS, GUITAR, HARP, ORGAN, SAW_LEAD
from ..score import Arpeggio, Bass, Drums, Melody, Pad, Section, Tune

HAMMER = "C3:1 C3 r C3 Eb3:2 C3:1 r C3 C3 r F#3 F3:2 Eb3 |"
RIFF = HAMMER + "C3:1 C3 r C3 Bb2:2 C3:1 r C3 C3 r C3 Db3:4 |" + HAMMER + """
    C3:1 C3 r C3 G3:2 F#3:1 r F3 F3 r Eb3 Bb2:2 B2"""
FLAME = """G4:3 C5 Eb5:2 ~G5:6 F5:1 Eb5 | G5:3 Eb5 C5:6 r:4 | Ab4:3 C5 Eb5:2 ~Ab5:6 G5:1 Eb5 |
    F5:3 D5 Bb4:6 r:4 |"""

CHUG = Bass(GUITAR, "1:1 1 r 1 1:2 1:1 r 1 1 r 1 1:2 1", 0.42, -0.45, floor="G2")
PISTON = Bass(FM_BASS, "1:1 1 r 1 8:2 1:1 r 1 1 r 1 5:2 8", floor="G1")
STAMP = Drums("KK.kS..kKK.kS... KK.kS..kKK.kS.ks", "SsTTMMLL")
ANVILS = Drums("H.h.A..hH.a.A.h.", opening="C...")

INTRO = Section(
    "Cm Cm",
    bass=Melody(FM_BASS, "C2:1 C2 r:6 C2:1 C2 r:6 | C2:1 C2 r:6 C2:1 C2 r C2 Bb1:2 B1", 0.7, 0),
    pad=Pad(),
    drums=Drums("KK..L...KK..L...", "ssSSSS"),
    cymbals=Drums("....A..a..a.A..."))
GRIND = Section(
    "Cm Cm Cm Cm",
    lead=Melody(GUITAR, RIFF, 0.9, -0.2),
    bass=Melody(FM_BASS, RIFF, 0.62, 0, -12),
    drums=STAMP, cymbals=ANVILS, echo=0.12)
VERSE = Section(
    "Cm Cm Ab Bb Cm Cm Db G",
    lead=Melody(SAW_LEAD, FLAME + """G4:3 C5 Eb5:2 ~G5:6 Bb5:2 | C6:3 G5 Eb5:6 G5:4 |
        Ab5:3 F5 Db5:2 F5:4 Ab5 | G5:8 D5:2 B4 G4 r"""),
    counter=CHUG, bass=PISTON, drums=STAMP, cymbals=ANVILS)
REPLY = replace(
    VERSE, chords="Cm Cm Ab Bb Fm Cm Db,G Cm",
    lead=Melody(SAW_LEAD, FLAME + """C5:3 F5 Ab5:2 ~C6:6 Bb5:1 Ab5 | G5:3 C6 Eb6:6 C6:4 |
        Db6:3 Ab5 F5:2 D5:3 G5 B5:2 | ~C6:12 r:4"""),
    arpeggio=Arpeggio(HARP, "4:1 1 1 3 1 1 4 1", floor="C4"),
    pad=Pad(level=0.5))
FURNACE = Section(
    "Fm Db Ab Eb Fm Db G4 G",
    lead=Melody(ORGAN, """C5:4 F5 Ab5:6 G5:2 | F5:12 Db5:4 | C5 Eb5 Ab5:6 Bb5:2 | G5:12 Eb5:4 |
        F5 Ab5 C6:6 Bb5:2 | Ab5:8 Db6 | D6 C6 | B5:12 r:4"""),
    counter=replace(CHUG, line="1:6 1 1:2 1"),
    arpeggio=Arpeggio(HARP, "1:1 2 3 4 3 2 5 4", floor="C4"),
    pad=Pad(),
    bass=replace(PISTON, line="1:2 1 8 1 1 8 5 3"),
    drums=Drums("K.k.S.k.K.kkS.k.", "SSssTTMMLLLL"),
    cymbals=Drums("O.h.A.h.", opening="C..."))
SLAG = Section(
    "Cm Db Cm G",
    lead=Melody(ORGAN, "G4:6 Eb4 C4:4 | Ab4:6 F4 Db4:4 | C5:6 G4 Eb4:4 | D4:4 G4 B4 D5", 1),
    counter=replace(CHUG, line="1:1 1 r:14"),
    pad=Pad(),
    bass=replace(PISTON, line="1:1 1 r:4 1:6 b2:2 1"),
    drums=Drums("KK....l.S.....l.", "KKs.KKs.ssssSSSS"),
    cymbals=Drums("..a.A.aa..a.A..a"))

TUNE = Tune("Forge", 116, (INTRO,), (GRIND, VERSE, REPLY, FURNACE, SLAG, GRIND, REPLY), 0.9)
