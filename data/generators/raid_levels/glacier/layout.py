"""The ground of GLACIER RUN, one stretch at a time, from south to north."""

from __future__ import annotations

from kit.fields import noise
from kit.palette import Array
from raid_levels.glacier import depths, pines, slalom, station, trench, wilds
from raid_levels.glacier.icefield import Icefield

ROWS = 570
RIVER = ((5.5, 524), (6, 519), (7.4, 515), (7, 510), (4, 506), (2.4, 502), (3, 498), (4.5, 495), (4.5, 484),
         (6, 481), (11, 479))

# Scenery that the whole level shares. Pieces an even number of tiles wide stand on corners.
PACK, FLOES, SHARDS = wilds.floes(128, 13, 1), wilds.floes(96, 5, 2), wilds.floes(64, 4, 5)
FLOE, SERACS, BLOCKS = wilds.floes(32, 1, 3), wilds.seracs(1), wilds.seracs(2)
STONES, PENGUINS, PIT = wilds.boulders(3), wilds.penguins(1), wilds.hollow()
RIFT, SPLIT, CRACK = wilds.crevasse(224, -0.1, 1), wilds.crevasse(160, 0.16, 5), wilds.crevasse(96, -0.2, 9)
PINE, PINES = pines.copse((12, 26, 25)), pines.copse((9, 20, 19), (19, 27, 16))
CABIN, TENTS, DRUMS, MODULE = station.cabin(), station.tents(), station.drums(), station.module()
DOME, RADOME, WINDMILL, BORE = station.dome(42), station.dome(20), station.windmill(), station.borehole()
FISSURE, FORK, LAMP = depths.fissure(0.4, 1), depths.fissure(-0.3, 4), station.lamp_post()
ARROW, GRATING = station.arrow(), station.grating()
BUBBLES, MORE_BUBBLES = depths.bubbles(1), depths.bubbles(4)


def _pack_ice(v: Icefield) -> None:
    """Rows 564 to 540: floes, a berg and whales."""
    v.sea |= v.y > 539 + 0.4 * v.x
    v.sea &= (v.oval(0, 553, 3.2, 2.8, 0.4) < 0) & (v.oval(9, 547, 3.4, 3, -0.3) < 0)
    v.mark(PACK, (2, 561), (4, 543), (9, 552), (0, 546))
    v.mark(FLOES, (7.5, 562.5), (3.5, 555.5), (0.5, 558.5), (7.5, 543.5))
    v.mark(SHARDS, (5, 562), (1, 542), (4, 549), (9, 560), (3, 558), (9, 531), (0, 524))
    v.mark(FLOE, (4.5, 559.5), (3.5, 551.5), (6.5, 552.5), (2.5, 549.5), (0.5, 563.5),
           (3.5, 546.5), (5.5, 560.5))
    v.put(wilds.iceberg(), (7, 557))
    v.mark(wilds.orcas(), (5, 552))
    v.put(PENGUINS, (0.5, 554.5), (8.5, 548.5), (8.5, 545.5))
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
    v.put(PENGUINS, (2.5, 523.5), (3.5, 538.5))
    v.target("turret", (5, 526), (8, 539), pad=PIT)
    v.target("tower", (2, 526.5), (7.6, 522.5))
    v.target("fuel", (3.6, 527.6), (4.3, 527.2))
    v.patrol("boat", (9, 526), (8, 528), (8.4, 532), (10.5, 537))


def _forest(v: Icefield) -> None:
    """Rows 521 to 484: pines along a frozen river, a hamlet, and the fall."""
    bank = v.line(*RIVER)
    v.ice |= (bank < 1.1) | (v.oval(4.5, 493, 2.8, 2.4) > 0)
    v.high |= (v.y < 488.5 + abs(v.x - 4.5) * 0.7) & (v.y > 137.5 + abs(v.x - 4) * 0.5)
    v.forest |= (v.rows_between(496, 520) | v.rows_between(482, 487)) & (bank > 1.9)
    v.forest &= (v.oval(2.6, 513, 2.6, 3.8) < 0) & (v.oval(7, 500.5, 2.2, 2.6) < 0)
    v.forest &= (v.line((-1, 517.5), (3.5, 513), (3.5, 508)) > 1.1) & (v.y < 518.5 + abs(v.x - 5) * 0.5)
    v.road(station.trail, ((-0.5, 518.5), (3.5, 514.5), (3.5, 508.5), (2.5, 507.5), (-0.5, 507.5)))
    v.forest &= ~v.box(0, 507, 3, 508)
    v.put(CABIN, (2, 513), (5, 513), (2, 510))
    v.put(DRUMS, (4.5, 511.5))
    v.put(wilds.reindeer(), (7, 502))
    v.put(wilds.frozen_fall(), (4.5, 490.5))
    v.put(PINE, (0.5, 494.5), (7.5, 495.5), (3.5, 521.5), (8.5, 489.5), (5.5, 499.5))
    v.put(PINES, (0.5, 489.5), (8.5, 494.5), (0.5, 521.5), (4.5, 516.5))
    v.put(STONES, (1.5, 495.5), (5.5, 505.5), (8.5, 516.5))
    v.mark(FORK, (4.5, 494))
    v.put(LAMP, (2.5, 515.5), (4.5, 509.5))
    v.mark(BUBBLES, (6.5, 517.5), (6.5, 509.5), (2.5, 501.5))
    v.target("turret", (7, 499), (1, 505), (7, 486), (2, 486), pad=PIT)
    v.target("radar", (8, 506), pad=PIT)
    v.patrol("tank", (3.5, 509), (3.5, 514.5), (-1, 519), count=2, gap=70)
    v.patrol("tank", (4, 506), (7, 510), (7.4, 515))
    v.patrol("launcher", (4.2, 495.5), (3, 498), (2.4, 502))


def _crevasses(v: Icefield) -> None:
    """Rows 484 to 452: the glacier's broken back, and a hole right through it."""
    v.swept |= v.rows_between(452, 480)
    v.mark(RIFT, (3.5, 477), (6.5, 469), (2.5, 456))
    v.mark(SPLIT, (7.5, 474), (1.5, 471), (8.5, 458), (0.5, 480))
    v.mark(CRACK, (1.5, 474), (8.5, 477), (0.5, 467), (7.5, 466), (5.5, 454))
    v.void |= v.line((-1, 465), (1.6, 463), (3.4, 460.6)) < 1.7
    v.put(SERACS, (4.5, 474.5), (8.5, 471.5), (2.5, 468.5), (7.5, 455.5), (3.5, 480.5))
    v.put(BLOCKS, (6.5, 478.5), (0.5, 469.5), (8.5, 464.5), (0.5, 453.5), (5.5, 466.5))
    v.put(STONES, (8.5, 460.5), (2.5, 453.5))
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
    v.swept |= v.rows_between(436, 452)
    v.put(station.walkway(), *((x, 437.5) for x in (2.5, 3.5, 4.5, 5.5)))
    v.put(DOME, (2, 446), (7, 438))
    v.put(RADOME, (1.5, 437.5), (7.5, 448.5))
    v.put(MODULE, (1.5, 450), (7.5, 441), (1.5, 440))
    v.put(station.telescope(), (1, 425))
    v.put(WINDMILL, (8, 426), (9, 424), (8, 422))
    v.put(LAMP, (3.5, 447.5), (5.5, 440.5), (3.5, 435.5), (5.5, 449.5), (2.5, 423.5), (6.5, 423.5),
          (2.5, 418.5), (6.5, 418.5))
    v.put(MODULE, (7.5, 433))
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
    """Rows 417 to 135: what the trench passes: forest, open sea, crevasses and empty space."""
    away = v.line(*((slalom.middle(row), row) for row in range(slalom.START_ROW, slalom.END_ROW, -2)))
    row = v.y + 1.6 * noise(1, 10, 3, 1)

    def between(top: int, bottom: int) -> Array:
        return (row > top) & (row < bottom)

    v.swept |= away < 3.2
    v.forest |= (between(362, 404) | between(226, 254) | between(143, 160)) & (away > 3.2)
    v.sea |= between(298, 334)
    v.ice |= between(260, 292)
    v.void |= between(184, 218) & (away > 2)
    for sights, rows in (((SPLIT, CRACK, SPLIT, RIFT), (*range(338, 360, 3), *range(164, 182, 3))),
                         ((SHARDS, PACK, SHARDS), range(303, 331, 2)),
                         ((FISSURE, FORK, FORK), range(264, 290, 2))):
        for i, y in enumerate(rows):
            sight, x = sights[i % len(sights)], round(slalom.middle(y)) + 4 * (-1) ** i
            v.mark(sight, (x + sight.shape[1] / 64 % 1, y))


def _run(v: Icefield) -> None:
    """The trench, with an arch over each straight that has no gate or fuel near."""
    slalom.dig(v)
    arch, bridge = trench.arch(), trench.ice_bridge()
    busy = (*(gate[0] for gate in slalom.GATES), *slalom.FUEL_ROWS)
    for length in slalom.COURSE[1:]:
        is_wild = 222 < length.row < 365
        if length.before == 0 and all(abs(length.row - row) > 1 + is_wild for row in busy):
            v.put(bridge if is_wild else arch, (length.x, length.row))


def _leviathan(v: Icefield) -> None:
    """Rows 135 to 102: blue ice, what lies in it, and the camp that is digging for it."""
    v.ice |= (v.oval(4.5, 115, 5.4, 11.5) > 0) | (v.line((4.5, 137), (5.4, 132), (3.6, 128), (5, 124)) < 2.3)
    v.mark(depths.leviathan(), (4.5, 114.5))
    v.mark(BUBBLES, (6.5, 107.5), (2.5, 120.5), (4.5, 128.5))
    v.mark(MORE_BUBBLES, (2.5, 108.5), (7.5, 119.5), (5.5, 125.5), (4.5, 105.5))
    v.mark(FISSURE, (6.5, 122), (3.5, 115), (1.5, 109), (4.5, 132))
    v.mark(FORK, (1.5, 119), (6.5, 114), (7.5, 109), (4.5, 127))
    v.put(LAMP, (1.5, 124.5), (8.5, 105.5))
    v.mark(BORE, (3, 124), (7, 106))
    v.put(TENTS, (0.5, 125.5), (8.5, 104.5), (1.5, 126.5))
    v.put(DRUMS, (0.5, 123.5), (7.5, 103.5))
    v.put(SERACS, (7.5, 130.5), (0.5, 106.5))
    v.put(PINES, (0.5, 131.5), (8.5, 133.5))
    v.target("turret", (1, 104), (8, 102), pad=PIT)


def _fort(v: Icefield) -> None:
    """Rows 102 to 60: a fortified pass between walls of ice."""
    v.high |= (v.oval(-0.6, 91, 3.6, 6.4, 0.15) > 0) | (v.oval(9.6, 93.5, 3.4, 5.6, -0.2) > 0)
    v.forest |= (v.oval(-0.6, 94, 1.6, 1.8) > 0) | (v.oval(9.4, 91, 1.5, 1.6) > 0)
    v.road(station.trail, ((10.5, 100.5), (5.5, 100.5), (4.5, 99.5), (4.5, 83)), ((4.5, 73), (4.5, 66.5)))
    v.deck |= v.box(3, 73, 6, 83) | v.box(3, 65, 5, 66)
    v.put(LAMP, (3.5, 98.5), (5.5, 91.5), (3.5, 85.5), (5.5, 72.5), (3.5, 67.5))
    v.deck |= v.box(0, 76, 2, 81) | v.box(7, 73, 9, 79) | v.box(0, 67, 2, 71)
    v.put(RADOME, (8.5, 82.5), (0.5, 73.5))
    v.put(MODULE, (7.5, 71), (0.5, 76))
    v.mark(ARROW, *((4.5, y + 0.5) for y in (74, 79, 81)))
    v.mark(GRATING, (3.5, 75.5), (5.5, 78.5), (3.5, 80.5), (6.5, 73.5), (4.5, 65.5))
    v.put(WINDMILL, (8, 68), (1, 66))
    v.put(PINE, (0.5, 87.5), (8.5, 96.5), (1.5, 99.5), (2.5, 101.5), (7.5, 86.5))
    v.put(BLOCKS, (7.5, 84.5), (1.5, 83.5), (0.5, 64.5))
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
    for cape in ((-0.5, 50, 2.6, 3), (9.5, 41, 2.7, 3.6), (-0.6, 31, 2.4, 3), (9.8, 8, 2.4, 2.6)):
        lake &= v.oval(*cape) < 0
    v.forest |= v.oval(9.5, 42, 1.6, 2.2) > 0
    v.forest |= (v.oval(-0.6, 31, 1.3, 1.8) > 0) | (v.oval(9.8, 8, 1.3, 1.5) > 0)
    v.ice |= lake
    v.black |= lake
    v.forest |= v.rows_between(58, 63) & (abs(v.x - 4.5) > (64 - v.y) * 0.5 + 2.2)
    v.mark(depths.aurora(3), (5.5, 49.5), (3.5, 13.5))
    v.mark(depths.aurora(0.6), (3.5, 36.5), (5.5, 23.5))
    v.mark(FISSURE, (4.5, 57), (2.5, 43), (6.5, 30), (2.5, 7))
    v.mark(FORK, (5.5, 46), (2.5, 27), (6.5, 4))
    v.put(CABIN, (1, 50))
    v.put(TENTS, (7.5, 40.5))
    v.mark(depths.breach(), (4.5, 18.5))
    v.mark(BUBBLES, (3.5, 56.5), (6.5, 46.5), (4.5, 34.5), (0.5, 22.5), (8.5, 15.5))
    v.mark(MORE_BUBBLES, (3.5, 46.5), (6.5, 35.5), (7.5, 23.5), (0.5, 16.5), (5.5, 7.5))


def build() -> Icefield:
    """Lay out the whole level."""
    level = Icefield(ROWS)
    for stretch in (_pack_ice, _ship, _forest, _crevasses, _station, _banks, _leviathan, _run, _fort,
                    _lake):
        stretch(level)
    level.targets += slalom.gates()[0]
    level.finish()
    return level
