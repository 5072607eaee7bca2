"""The ground of GLACIER RUN, one stretch at a time, from south to north."""

from __future__ import annotations

from kit.fields import noise
from kit.palette import Array
from raid_levels import roads
from raid_levels.glacier import depths, pines, sky, slalom, spans, springs, station, wilds
from raid_levels.glacier.icefield import Icefield

ROWS = 570
RIVER = ((5.5, 520), (6, 519), (7.4, 515), (7, 510), (4, 506), (2.4, 502), (3, 498), (4.5, 495), (4.5, 485))

# Scenery that the whole level shares. Pieces an even number of tiles wide stand on corners.
PACK, FLOES, SHARDS = wilds.floes(128, 13, 1), wilds.floes(96, 5, 2), wilds.floes(64, 4, 5)
FLOE, SERACS, BLOCKS = wilds.floes(32, 1, 3), wilds.seracs(1), wilds.seracs(2)
STONES, PENGUINS, PIT = wilds.boulders(3), wilds.penguins(1), wilds.hollow()
CRACK, SEALS, BERG = wilds.crevasse(96, -0.2, 9), wilds.seals(), wilds.iceberg()
SPRING, POOL = springs.spring(128, 96, 1), springs.spring(64, 64, 4)
ARCH, GANTRY, CABLEWAY = spans.ice_arch(), spans.gantry(), spans.cableway()
PINE, PINES = pines.copse((12, 26, 25)), pines.copse((9, 20, 19), (19, 27, 16))
CABIN, LODGE, TENTS, DRUMS = station.cabin("red"), station.cabin("gold"), station.tents(), station.drums()
MODULE, STORE = station.module("red"), station.module("fire")
DOME, RADOME, WINDMILL, BORE = station.dome(42), station.dome(20), station.windmill(), station.borehole()
FISSURE, FORK, FLAG = depths.fissure(0.4, 1), depths.fissure(-0.3, 4), station.flag()
ARROW, GRATING = station.arrow(), station.grating()
BUBBLES, MORE_BUBBLES = depths.bubbles(1), depths.bubbles(4)


def _pack_ice(v: Icefield) -> None:
    """Rows 564 to 540: an icebreaker among floes, a berg and whales."""
    v.sea |= v.y > 539 + 0.4 * v.x
    v.sea &= (v.oval(0, 553, 3.2, 2.8, 0.4) < 0) & (v.oval(9, 547, 3.4, 3, -0.3) < 0)
    v.mark(PACK, (0, 561), (4, 543), (9, 552), (1, 546))
    v.mark(FLOES, (7.5, 562.5), (0.5, 557.5), (7.5, 543.5))
    v.mark(SHARDS, (6, 561), (1, 542), (4, 549), (9, 560), (4, 555), (9, 531), (0, 524))
    v.mark(FLOE, (5.5, 558.5), (3.5, 551.5), (6.5, 552.5), (2.5, 549.5), (0.5, 563.5),
           (3.5, 547.5))
    v.put(station.icebreaker(), (3.5, 559))
    v.put(SEALS, (0.5, 560.5), (7.5, 562.5), (3.5, 542.5), (0.5, 550.5))
    v.put(BERG, (7, 557))
    v.span(ARCH, 4.5, 544)
    v.mark(wilds.orcas(), (5, 552))
    v.put(PENGUINS, (0.5, 554.5), (8.5, 548.5))
    v.target("turret", (1, 552), (7, 547), pad=PIT)
    v.target("fuel", (1.9, 553.1), (8.2, 546.8))
    v.patrol("boat", (4.6, 546), (5.4, 549), (6.6, 551.5), (6.8, 554))


def _ship(v: Icefield) -> None:
    """Rows 540 to 521: a ship in the fast ice, her crew's camp, and a last lead of water."""
    v.sea |= (v.line((10, 537), (8.4, 532), (8, 528), (10, 524)) < 1.2) | (v.oval(0, 524, 2.4, 1.6, 0.5) > 0)
    v.ice |= v.oval(3.8, 533, 3.2, 4.4, 0.3) > 0
    v.mark(FISSURE, (5.5, 534))
    v.mark(FORK, (2.5, 536), (5.5, 530))
    v.put(station.frozen_ship(), (4, 532.5))
    v.put(TENTS, (0.5, 529.5), (1.5, 528.5), (5.5, 538.5))
    v.put(DRUMS, (2.5, 528.5), (6.5, 537.5))
    v.put(SERACS, (0.5, 537.5), (6.5, 527.5), (5.5, 540.5))
    v.put(BLOCKS, (6.5, 535.5), (3.5, 525.5))
    v.put(PENGUINS, (1.5, 521.5), (3.5, 538.5), (2.5, 539.5), (1.5, 538.5))
    v.put(SEALS, (6.5, 530.5), (7.5, 534.5))
    v.mark(SPRING, (5, 522.5))
    v.heath |= v.oval(5, 522.4, 2.6, 2) > 0
    v.target("turret", (5, 526), (8, 539), pad=PIT)
    v.target("tower", (2, 526.5), (7.6, 522.5))
    v.target("fuel", (3.6, 527.6), (4.3, 527.2))
    v.patrol("boat", (9, 526), (8, 528), (8.4, 532), (10.5, 537))


def _forest(v: Icefield) -> None:
    """Rows 521 to 484: larches along a frozen river, a hamlet, a cableway and the fall."""
    bank = v.line(*RIVER)
    v.ice |= (bank < 1.1) | (v.oval(4.5, 493, 2.8, 2.4) > 0)
    v.high |= (v.y < 488.5 + abs(v.x - 4.5) * 0.7) & (v.y > 137.5 + abs(v.x - 4) * 0.5)
    v.autumn |= v.rows_between(494, 522)
    v.heath |= (v.y > 495 + abs(v.x - 4) * 0.3) & (v.y < 520) & (bank > 1.6)
    v.forest |= (v.rows_between(496, 520) | v.rows_between(484, 487)) & (bank > 1.9)
    v.forest &= (v.oval(2.6, 513, 2.6, 3.8) < 0) & (v.oval(7, 500.5, 2.2, 2.6) < 0)
    v.forest &= (v.line((-1, 517.5), (3.5, 513), (3.5, 508)) > 1.1) & (v.y < 518.5 + abs(v.x - 5) * 0.5)
    v.road(roads.dirt, ((-0.5, 518.5), (3.5, 514.5), (3.5, 508.5), (2.5, 507.5), (-0.5, 507.5)))
    v.forest &= ~v.box(0, 507, 3, 508)
    v.put(CABIN, (2, 513), (5, 512))
    v.put(LODGE, (2, 510))
    v.span(CABLEWAY, 4.5, 502)
    v.put(DRUMS, (4.5, 513.5))
    v.put(wilds.reindeer(), (7, 501))
    v.put(wilds.frozen_fall(), (4.5, 490.5))
    v.put(PINE, (0.5, 494.5), (7.5, 495.5), (8.5, 489.5), (5.5, 499.5))
    v.put(PINES, (0.5, 489.5), (8.5, 494.5), (0.5, 521.5), (4.5, 516.5))
    v.put(STONES, (1.5, 495.5), (5.5, 505.5), (8.5, 516.5))
    v.mark(FORK, (4.5, 494))
    v.put(FLAG, (2.5, 515.5), (4.5, 509.5))
    v.mark(BUBBLES, (6.5, 517.5), (6.5, 509.5), (2.5, 501.5))
    v.target("turret", (7, 499), (1, 505), (7, 486), (2, 486), pad=PIT)
    v.target("radar", (8, 506), pad=PIT)
    v.patrol("tank", (3.5, 509), (3.5, 514.5), (-1, 519), count=2, gap=70)
    v.patrol("tank", (4, 506), (7, 510), (7.4, 515))
    v.patrol("launcher", (4.2, 495.5), (3, 498), (2.4, 502))


def _crevasses(v: Icefield) -> None:
    """Rows 484 to 452: the glacier's broken back, open to its glowing depths, and hot springs."""
    v.void |= (v.y >= 477 + (v.x < 4) * (v.x > 1)) & (v.y < 482.6 - abs(v.x - 3) * 0.3)
    v.void |= v.box(7, 474, 9, 478)
    v.void |= (v.line((-1, 467), (1, 465), (2.6, 462.4)) < 2) | (v.oval(9.4, 466.6, 2, 2.2) > 0)
    v.void |= v.line((9, 467), (6.6, 468.6), (4, 469.5)) < 1
    v.span(ARCH, 4.5, 469)
    v.mark(CRACK, (1.5, 474), (8.5, 457))
    v.mark(SPRING, (3, 454.5))
    v.mark(POOL, (6, 455))
    v.heath |= v.oval(3.6, 454.6, 4, 2.3) > 0
    v.put(SERACS, (4.5, 474.5), (8.5, 471.5), (3.5, 458.5))
    v.put(BLOCKS, (0.5, 475.5), (5.5, 466.5))
    v.put(STONES, (8.5, 460.5), (0.5, 453.5))
    v.target("turret", (5, 472), (1, 458), pad=PIT)
    v.target("flak", (8, 462), pad=PIT)
    v.target("tower", (3, 475.4), (7, 471.6), (4.2, 467.2))
    v.target("fuel", (8.2, 463.2), (3.7, 472.6))
    v.patrol("launcher", (5, 457.6), (6.6, 460), (6.6, 464.5))


def _station(v: Icefield) -> None:
    """Rows 452 to 417: domes, huts and a dish, then the apron at the head of the trench."""
    v.road(station.trail, ((10.5, 451.5), (5.5, 451.5), (4.5, 450.5), (4.5, 434)),
           ((-1, 441.5), (4.5, 441.5)))
    v.deck |= v.box(0, 428, 9, 434) & (v.y - v.x < 433) | v.box(3, 418, 6, 428) | v.box(6, 443, 9, 446)
    v.swept |= v.rows_between(436, 452) & (abs(v.x - 4.5) < 2)
    v.heath |= (v.oval(1, 447, 2.8, 3.4) > 0) | (v.oval(8, 438.5, 2.6, 3.2) > 0)
    v.heath |= (v.oval(0, 418, 2.4, 5) > 0) | (v.oval(9.4, 422, 2.4, 5.4) > 0)
    v.put(station.walkway(), *((x, 437.5) for x in (2.5, 3.5, 4.5, 5.5)))
    v.put(DOME, (2, 446), (7, 438))
    v.put(RADOME, (1.5, 437.5), (7.5, 448.5))
    v.put(MODULE, (1.5, 450), (7.5, 441))
    v.put(STORE, (1.5, 440))
    v.span(GANTRY, 4.5, 434)
    v.put(station.telescope(), (1, 425))
    v.put(WINDMILL, (8, 426), (9, 424), (8, 422))
    v.put(FLAG, (3.5, 447.5), (5.5, 440.5), (3.5, 435.5), (5.5, 449.5), (2.5, 423.5), (6.5, 423.5),
          (2.5, 418.5), (6.5, 418.5))
    v.put(STORE, (7.5, 433))
    v.mark(ARROW, *((4.5, y + 0.5) for y in range(418, 434, 2)))
    v.mark(GRATING, (3.5, 426.5), (5.5, 421.5), (0.5, 428.5), (8.5, 430.5), (3.5, 433.5), (6.5, 445.5))
    v.put(DRUMS, (3.5, 449.5), (8.5, 442.5), (0.5, 431.5), (5.5, 432.5), (0.5, 442.5))
    v.put(PINES, (0.5, 418.5), (8.5, 435.5), (0.5, 435.5))
    v.target("depot", (7, 444.5))
    v.target("fuel", (8.1, 444), (8.1, 445), (3.3, 429), (3.3, 430), (5.7, 429), (5.7, 430))
    v.target("hangar", (2, 429.5), (7, 429.3))
    v.target("radar", (2, 432))
    v.target("turret", (3, 443), (8, 453), (1, 421), (8, 419), pad=PIT)
    v.patrol("tank", (4.5, 439), (4.5, 450.5), (5.5, 451.5), (10.5, 451.5), count=2, gap=70)
    v.patrol("launcher", (4.5, 423), (4.5, 433))


def _banks(v: Icefield) -> None:
    """Rows 417 to 135: what the trench passes: larches, hot springs, open sea, pines and empty air."""
    away = v.line(*((slalom.middle(row), row) for row in range(slalom.START_ROW, slalom.END_ROW, -2)))
    row = v.y + 1.6 * noise(1, 10, 3, 1)

    def between(top: int, bottom: int) -> Array:
        return (row > top) & (row < bottom)

    v.swept |= away < 3.2
    v.autumn |= between(360, 416) | between(140, 180)
    v.heath |= between(343, 412) | between(143, 178)
    v.forest |= (between(364, 410) | between(226, 264) | between(145, 168)) & (away > 3.2)
    v.sea |= between(290, 317)
    v.void |= between(184, 218) & (away > 2)
    for sights, rows in (((SPRING, POOL, POOL), (*range(345, 363, 2), *range(170, 178, 2))),
                         ((CRACK, SERACS, STONES), (*range(322, 340, 2), *range(268, 286, 2))),
                         ((SHARDS, PACK, SHARDS), range(294, 315, 2))):
        for i, y in enumerate(rows):
            sight, x = sights[i % len(sights)], round(slalom.middle(y) + 4.4 * (-1) ** i)
            v.mark(sight, (x + sight.shape[1] / 64 % 1, y + len(sight) / 64 % 1))


def _run(v: Icefield) -> None:
    """The trench, with an arch over each straight that has no gate or fuel near."""
    slalom.dig(v)
    busy = (*(gate[0] for gate in slalom.GATES), *slalom.FUEL_ROWS)
    for length in slalom.COURSE[1:]:
        is_near = any(abs(length.row - row) < 3 for row in busy)
        if length.before == 0 and not (is_near or slalom.is_open(length.row) or length.row in slalom.GAPS[1]):
            v.span(ARCH if 222 < length.row < 365 else GANTRY, length.x, length.row - 1)


def _leviathan(v: Icefield) -> None:
    """Rows 135 to 102: blue ice, what lies in it, and the camp that is digging for it."""
    v.ice |= (v.oval(4.5, 115, 5.4, 11.5) > 0) | (v.line((4.5, 137), (5.4, 132), (3.6, 128), (5, 124)) < 2.3)
    v.mark(depths.leviathan(), (4.5, 114.5))
    v.mark(BUBBLES, (6.5, 107.5), (2.5, 120.5), (4.5, 128.5))
    v.mark(MORE_BUBBLES, (2.5, 108.5), (7.5, 119.5), (5.5, 125.5), (4.5, 105.5))
    v.mark(FISSURE, (6.5, 122), (3.5, 115), (1.5, 109), (4.5, 132))
    v.mark(FORK, (1.5, 119), (6.5, 114), (7.5, 109), (4.5, 127))
    v.put(FLAG, (1.5, 124.5), (8.5, 105.5))
    v.mark(BORE, (3, 124), (7, 106))
    v.put(TENTS, (0.5, 125.5), (8.5, 104.5), (1.5, 126.5))
    v.put(DRUMS, (0.5, 123.5), (7.5, 103.5))
    v.void |= (v.oval(-0.5, 131, 2.6, 3.8) > 0) | (v.oval(9.5, 128, 2.8, 4.4) > 0)
    v.span(spans.derrick(), 3, 122)
    v.span(spans.derrick(), 3, 107)
    v.put(SERACS, (0.5, 106.5))
    v.target("turret", (1, 104), (8, 102), pad=PIT)


def _fort(v: Icefield) -> None:
    """Rows 102 to 60: a fortified pass between red cliffs, and a causeway over a town far below."""
    v.high |= (v.oval(-0.6, 95, 3.6, 3.4, 0.15) > 0) | (v.oval(9.6, 94, 3.4, 3.9, -0.2) > 0)
    v.forest |= (v.oval(-0.6, 95, 2.2, 1.8) > 0) | (v.oval(9.4, 92, 1.5, 1.2) > 0)
    v.void |= v.rows_between(85, 88) & (abs(v.x - 4.5) > 1) | v.box(8, 85, 9, 89)
    v.span(CABLEWAY, 4.5, 96)
    v.heath |= (v.oval(1, 101, 3, 2.2) > 0) | (v.oval(8, 69, 2.6, 3.2) > 0) | (v.oval(0, 63, 3, 3.4) > 0)
    v.heath |= v.oval(9, 61, 2.6, 3.4) > 0
    v.autumn |= v.rows_between(56, 66) | v.rows_between(99, 103)
    v.forest |= v.oval(0, 101, 2.4, 1.6) > 0
    v.mark(POOL, (7, 99))
    v.road(station.trail, ((10.5, 100.5), (5.5, 100.5), (4.5, 99.5), (4.5, 83)), ((4.5, 73), (4.5, 66.5)))
    v.deck |= v.box(3, 73, 6, 83) | v.box(3, 65, 5, 66)
    v.put(FLAG, (3.5, 98.5), (5.5, 91.5), (5.5, 72.5), (3.5, 67.5))
    v.deck |= v.box(0, 76, 2, 81) | v.box(7, 73, 9, 79) | v.box(0, 67, 2, 71)
    v.put(RADOME, (8.5, 82.5), (0.5, 73.5))
    v.put(MODULE, (7.5, 71))
    v.put(STORE, (0.5, 76))
    v.mark(ARROW, *((4.5, y + 0.5) for y in (74, 79, 81)))
    v.mark(GRATING, (3.5, 75.5), (5.5, 78.5), (3.5, 80.5), (6.5, 73.5), (4.5, 65.5))
    v.put(WINDMILL, (8, 68), (1, 66))
    v.put(PINE, (8.5, 96.5), (2.5, 102.5))
    v.put(BLOCKS, (7.5, 83.5), (1.5, 83.5))
    v.put(DRUMS, (0.5, 81.5), (8.5, 79.5))
    v.target("turret", (8, 94), (1, 90), (7, 64), (6, 68), pad=PIT)
    v.target("flak", (1, 78))
    v.target("silo", (8, 74), (8, 76), (1, 68), (1, 70))
    v.target("radar", (8, 78))
    v.target("depot", (1, 80))
    v.target("fuel", (7, 74.5), (7, 75.5), (2, 68.5), (2, 69.5), (2, 79.4))
    v.target("tower", (2.8, 82), (6.2, 82), (4.5, 77))
    v.patrol("launcher", (4.5, 84), (4.5, 92))
    v.patrol("tank", (4.5, 95), (4.5, 99.5), (5.5, 100.5), (10.5, 100.5), count=2, gap=70)
    v.patrol("tank", (4.5, 65), (4.5, 74), count=3, gap=70)


def _lake(v: Icefield) -> None:
    """Rows 62 to 2: black ice under the aurora, and the hole that the wyrm came out of."""
    shore = noise(ROWS + 1, 10, 5, 1.5) * 0.6
    lake = (v.y < 64) & (abs(v.x - 4.5) < ((64 - v.y) * 0.5).clip(0, 4.8) + shore) | (v.y < 26)
    for cape in ((-0.5, 50, 2.6, 3), (9.5, 41, 2.7, 3.6), (-0.6, 31, 2.4, 3), (9.8, 8, 2.4, 2.6),
                 (-0.6, 21, 1.9, 3.2), (9.6, 15, 1.9, 3.4)):
        lake &= v.oval(*cape) < 0
    v.void |= (v.oval(9.5, 41, 1.9, 3.2) > 0) | (v.oval(-0.6, 31, 1.9, 2.8) > 0)
    v.forest |= (v.oval(9.8, 8, 1.3, 1.5) > 0) | (v.oval(-0.6, 21, 1.3, 2.2) > 0)
    v.forest |= v.oval(9.6, 15, 1.3, 2.2) > 0
    v.ice |= lake
    v.black |= lake
    v.forest |= v.rows_between(58, 63) & (abs(v.x - 4.5) > (64 - v.y) * 0.5 + 2.2)
    v.mark(depths.aurora(3), (5.5, 49.5), (3.5, 36.5), (5.5, 24.5), (3.5, 13.5))
    v.mark(FISSURE, (4.5, 57), (2.5, 43), (6.5, 30), (2.5, 7))
    v.mark(FORK, (5.5, 46), (2.5, 27), (6.5, 4))
    v.put(BERG, (9, 54), (0, 40), (9, 31), (0, 13))
    v.mark(SHARDS, (1, 26), (8, 22), (7, 9), (2, 34))
    v.put(PENGUINS, (0.5, 52.5), (7.5, 44.5))
    v.put(SEALS, (0.5, 23.5))
    v.put(CABIN, (1, 50))
    v.put(TENTS, (0.5, 48.5))
    v.mark(depths.breach(), (4.5, 18.5))
    v.mark(BUBBLES, (3.5, 56.5), (6.5, 46.5), (4.5, 34.5), (2.5, 22.5), (8.5, 20.5))
    v.mark(MORE_BUBBLES, (3.5, 46.5), (6.5, 35.5), (7.5, 23.5), (0.5, 16.5), (5.5, 7.5))


def build() -> Icefield:
    """Lay out the whole level."""
    level = Icefield(ROWS)
    for stretch in (_pack_ice, _ship, _forest, _crevasses, _station, _banks, _leviathan, _run, _fort,
                    _lake):
        stretch(level)
    sky.build(level)
    level.targets += slalom.gates()[0]
    level.finish()
    return level
