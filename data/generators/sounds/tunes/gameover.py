"""The last ship lost: the title's opening sinks into A minor, then silence."""

from ..instruments import HARP, HORN, ROUND_BASS
from ..score import Arpeggio, Bass, Counter, Drums, Melody, Pad, Section, Tune

LAMENT = Section(
    "Am,Dm,Bb,E Am",
    lead=Melody(HORN, "A5:3 E5:1 F5:3 D5:1 D5:3 Bb4:1 B4:2 G#4 | A4:12 r:4", 1),
    counter=Counter(HORN, "C5:4 A4 F4 E4 | C4:12 r:4", 0.45),
    arpeggio=Arpeggio(HARP, "r:16 | 6:1 5 4 3 2 1:11", 0.4, floor="A3"),
    pad=Pad("x---x---x---x--- x----------....."),
    bass=Bass(ROUND_BASS, "1:4 1 1 1 | 1:12 r:4", 0.75),
    drums=Drums("L...........l.ll L..............."),
    cymbals=Drums("c..............."))

TUNE = Tune("Game over", 92, (LAMENT,), (Section("Am Am"),))
