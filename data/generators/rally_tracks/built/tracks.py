"""Tracks 9 to 12, one in each setting."""

from __future__ import annotations

from kit.tiled import MapObject
from rally_tracks.built.circuit import Circuit, Turn, thing
from rally_tracks.hazards import Placer


def _otter_leap(p: Placer) -> list[MapObject]:
    """In the rain, a farm track goes straight on where the road goes round, and jumps a pond."""
    return [MapObject("fork", [(1790, 1490), (1660, 1500), (1540, 1580), (1420, 1580), (1060, 1580),
                               (940, 1580), (820, 1500), (690, 1500)], {"width": 44}),
            *(MapObject("jump", [(x, 1555), (x, 1605)]) for x in (1176, 1304)),
            thing("pond", 1240, 1580),
            *(thing("flag", x, y) for x in (1176, 1304) for y in (1536, 1622)),
            *(thing("crowd", x, y) for x in (1130, 1150, 1330, 1350) for y in (1524, 1640)),
            MapObject("flock", [(1240, 1530)], {"kind": "gull", "count": 6}),
            p.row("cone", (1610, 1440), -50, -50, 40), p.row("cone", (870, 1440), -50, -50, 40),
            thing("puddle", 2290, 720), thing("puddle", 440, 1480)]


def _railhead(p: Placer) -> list[MapObject]:
    """The road crosses one railway four times, and runs beside it on the way to the first."""
    return [MapObject("railway", [(-200, 880), (2760, 880)], {"period": 13, "delay": 10, "wagons": 5}),
            thing("house", 1760, 960), thing("lorry", 1850, 970), thing("crowd", 1700, 930),
            p.row("barrel", (2240, 1380), -52, -52, 44), p.row("barrel", (800, 600), -50, -50, 60),
            p.herd("tumbleweed", 3, (1180, 1400), -300, 300)]


def _the_knot(p: Placer) -> list[MapObject]:
    """The road goes over a bridge, round a loop, and back under itself."""
    return [thing("bridge", 1440, 760), p.jump((1060, 1174)),
            *(p.prop("snowman", (1400, 1160), -58, further) for further in (-30, 0, 30)),
            p.row("cone", (1840, 1500), 52, 52, 60)]


def _night_shift(p: Placer) -> list[MapObject]:
    """Short dashes between square corners, by lamplight."""
    return [p.row("barrel", (1360, 600), 46, 46, 44), p.row("barrel", (1450, 1240), -46, -46, 44),
            p.row("crate", (770, 1240), -46, -46, 44), p.row("cone", (1960, 600), -44, -20, 60),
            p.flock("gull", 7, (1110, 900)), p.flock("gull", 6, (1740, 290))]


CIRCUITS = (
    Circuit(9, {"name": "OTTER LEAP", "setting": "country", "seed": 9, "weather": "rain"}, (2560, 1856),
            (940, 288),
            (Turn(1460, 288, 120, 104), Turn(1600, 640, 100), Turn(1940, 320, 104), Turn(2280, 420, 104),
             Turn(2270, 1000, 110, 72), Turn(1900, 1080, 90, 72), Turn(2160, 1480, 90), Turn(1640, 1500, 130),
             Turn(1450, 1220, 130), Turn(1030, 1220, 130), Turn(840, 1500, 130), Turn(290, 1500, 100, 96),
             Turn(290, 1080, 90, 64), Turn(600, 860, 90, 64), Turn(290, 620, 90), Turn(290, 288, 110, 96)),
            _otter_leap),
    Circuit(10, {"name": "RAILHEAD", "setting": "desert", "seed": 11}, (2560, 1696), (880, 288),
            (Turn(1400, 288, 100, 96), Turn(1400, 720, 90), Turn(2240, 720, 80), Turn(2240, 1380, 100, 112),
             Turn(1860, 1380, 90, 72, "dirt"), Turn(1760, 1120, 90, 64), Turn(1480, 1130, 90, 64),
             Turn(1400, 1400, 90, 88), Turn(940, 1400, 100, 120, "asphalt"), Turn(940, 600, 90),
             Turn(660, 600, 90), Turn(660, 1200, 90), Turn(290, 1200, 100), Turn(290, 288, 120, 96)),
            _railhead),
    Circuit(11, {"name": "THE KNOT", "setting": "snow", "seed": 12}, (2112, 1792), (1040, 1500),
            (Turn(1840, 1500, 64, 72), Turn(1840, 760, 130, 80), Turn(1000, 760, 140, 80, "packed_snow"),
             Turn(1000, 300, 150, 112), Turn(1400, 300, 150, 96), Turn(1400, 1160, 64, 72),
             Turn(780, 1190, 100, 72), Turn(640, 800, 90, 72), Turn(290, 820, 100, 88),
             Turn(290, 1500, 70, 80, "asphalt")),
            _the_knot),
    Circuit(12, {"name": "NIGHT SHIFT", "setting": "harbour", "seed": 13, "weather": "night"}, (2256, 1696),
            (880, 290),
            (Turn(1200, 290, 60, 88), Turn(1200, 600, 56, 72), Turn(1520, 600, 56, 72),
             Turn(1520, 290, 56, 72), Turn(1960, 290, 60), Turn(1960, 900, 60),
             Turn(1620, 900, 56, 72), Turn(1620, 1240, 56, 72),
             Turn(1280, 1240, 56, 72), Turn(1280, 900, 52, 64), Turn(940, 900, 52, 64),
             Turn(940, 1240, 56, 72), Turn(600, 1240, 56, 72), Turn(600, 800, 56, 72), Turn(300, 800, 60),
             Turn(300, 290, 64, 88)),
            _night_shift),
)
