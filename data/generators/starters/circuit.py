"""Rally's starter: a short circuit round a lake, painted with the country's brushes. Places are in tiles."""

from __future__ import annotations

from pathlib import Path
from typing import Sequence

import numpy as np

from kit.fields import noise
from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks import barriers, crowd, paddock
from rally_tracks.board import TILE, cut, trimmed
from rally_tracks.country import farm, ground, land
from rally_tracks.export import Tileset
from rally_tracks.marshal import GRID
from rally_tracks.materials import Material, brush
from rally_tracks.road import KERB_BRUSH, start_stamps
from starters.draft import Draft, save_for_project

COLUMNS, ROWS = 100, 68
SCENERY = ("scenery 1", "scenery 2", "scenery 3")
LAYERS = ("grass", "patches", "ground", "deep water", "kerbs", "road", "markings", *SCENERY)
# The middle of the road, clockwise. It runs straight or at 45 degrees, as a brush paints best.
LINE = np.array([(22, 14), (76, 14), (86, 24), (86, 46), (78, 54), (68, 54), (56, 42), (46, 42), (34, 54),
                 (22, 54), (14, 46), (14, 22)]) @ (1, 1j)
START = (35, 11)  # of the stamp's corner
FINISH = 35 * TILE + 203 + 14j * TILE
GATE_SIDES, GATE_REACH = (1, 3, 4, 6, 8, 9, 11), 100
Y, X = np.mgrid[:ROWS + 1, :COLUMNS + 1]


def _from_road() -> Array:
    here = X + 1j * Y
    return np.min([abs(here - a - ((here - a) / (b - a)).real.clip(0, 1) * (b - a))
                   for a, b in zip(LINE, np.roll(LINE, -1))], 0)


def _oval(x: float, y: float, rx: float, ry: float) -> Array:
    return (1 - np.hypot((X - x) / rx, (Y - y) / ry)) * min(rx, ry)


def _box(left: int, top: int, right: int, bottom: int) -> Array:
    return (X >= left) & (X <= right) & (Y >= top) & (Y <= bottom)


class Circuit(Draft):
    def __init__(self, tileset: Tileset) -> None:
        super().__init__(TILE, COLUMNS, ROWS, LAYERS)
        self._numbers = {tile: number for number, tile in tileset.tiles.items()}

    def spread(self, layer: str, material: Material, corners: Array) -> None:
        cases: dict[tuple[int, ...], list[int]] = {}
        for case, tile in brush(material):
            cases.setdefault(case, []).append(self._numbers[tile])
        self.paint(layer, cases, corners)

    def put(self, sprites: Sequence[Array], places: Sequence[tuple[int, int]]) -> None:
        """Stand sprites in turn, by their top left tiles, over what is there, if a layer is left."""
        for turn, (col, row) in enumerate(places):
            pieces = cut(trimmed(sprites[turn % len(sprites)]), col * TILE, row * TILE, "solid")
            tiles = {cell: self._numbers[tile] for cell, tile in pieces
                     if 0 <= cell[0] < ROWS and 0 <= cell[1] < COLUMNS}
            grids = [self.layers[name] for name in SCENERY]
            depth = max((i + 1 for i, grid in enumerate(grids) for cell in tiles if grid[cell] >= 0),
                        default=0)
            for cell, number in tiles.items() if depth < len(grids) else ():
                grids[depth][cell] = number

    def mark_start(self) -> None:
        for cell, tile in cut(start_stamps()[0], START[0] * TILE, START[1] * TILE, ""):
            self.layers["markings"][cell] = self._numbers[tile]


def _paint(c: Circuit) -> None:
    road, blobs = _from_road(), noise(ROWS + 1, COLUMNS + 1, 4, 2.6)
    lake = np.maximum(_oval(66, 29, 12, 7), _oval(73, 37, 6.5, 8)) + 0.5 * blobs
    c.spread("grass", ground.GRASS, np.ones(X.shape))
    c.spread("patches", ground.PALE_GRASS, blobs > 0.7)
    edge = np.minimum(np.minimum(X, COLUMNS - X), np.minimum(Y, ROWS - Y)) + 0.5 * blobs
    c.spread("patches", ground.LONG_GRASS, (edge < 6) & (blobs < 0.2))
    c.spread("ground", ground.UNDERGROWTH, edge < 2.6)
    c.spread("ground", ground.SHALLOWS, lake > 0)
    c.spread("deep water", ground.DEEP, lake > 1.6)
    traps = (_oval(85, 15, 8, 6) > 0) & (X - Y > 62) | (_oval(14, 54, 8, 6) > 0) & (Y - X > 32)
    c.spread("ground", ground.SAND, traps)
    c.spread("ground", ground.SLABS, _box(31, 17, 49, 24))
    c.spread("ground", ground.WHEAT, _box(21, 33, 32, 38))
    c.spread("ground", ground.CABBAGES, _box(21, 40, 32, 43))
    c.spread("ground", ground.YARD, _oval(51, 58.5, 9, 3.4) > 0)
    c.spread("markings", ground.FLOWERS, (blobs < -1.1) & (road > 5) & (lake < -2) & (Y > 25) & (X > 34))
    bends = np.min([abs(X + 1j * Y - corner) for corner in LINE], 0) < 6.5
    c.spread("kerbs", KERB_BRUSH, (road < 2.5) & bends)
    c.spread("road", ground.ROAD.brush(), road < 2.5)
    c.mark_start()


def _dress(c: Circuit) -> None:
    c.put([crowd.grandstand("blue")], [(34, 5), (44, 5)])
    c.put([paddock.pits()], [(33, 19)])
    c.put([paddock.hoarding(*sponsor) for sponsor in paddock.SPONSORS], [(x, 9) for x in range(55, 74, 5)])
    c.put([paddock.flag(ramp) for ramp in ("red", "gold", "blue")], [(x, 7) for x in (26, 29, 32)])
    c.put([paddock.marquee(ramp) for ramp in ("red", "gold", "blue")], [(x, 26) for x in (35, 39, 43)])
    c.put(crowd.huddles(), [(x, 7) for x in range(55, 74, 2)] + [(x, 49) for x in range(47, 56, 2)])
    c.put([barriers.tyres("gun"), barriers.tyres("steel")],
          [(x, 8) for x in range(79, 89)] + [(88 + i, 9 + i) for i in range(6)]
          + [(x, 60) for x in range(11, 21)] + [(5 + i, 54 + i) for i in range(6)])
    c.put([farm.barn(), farm.cottage(0)], [(44, 52), (53, 55)])
    c.put([farm.haystack()], [(34, 36), (34, 39), (24, 45)])
    c.put(barriers.fence_stamps(land.WHITE_FENCE), [(22, 24)])
    c.put(farm.cows(), [(23, 25), (24, 26), (28, 24), (29, 27)])
    c.put([paddock.parked_car(paint) for paint in range(6)], [(x, 18) for x in (47, 48)] + [(48, 21)])
    c.put(land.shrubs(), [(20, 20), (28, 20), (51, 25), (53, 35), (79, 30), (80, 42), (63, 44), (19, 31),
                          (27, 47), (42, 56), (60, 52), (8, 30), (91, 36), (72, 59), (28, 59), (22, 8)])
    c.put(land.apple_trees(), [(x, y) for y in (31, 34) for x in (40, 44, 48)])
    rng = np.random.default_rng(2)
    wood = [(x, y) for y in range(-2, ROWS, 2) for x in range(-2 + y % 4 // 2, COLUMNS, 2)
            if min(x - 1, COLUMNS - 5 - x, y + 1, ROWS - 4 - y) + rng.random() * 2 < 2.6]
    c.put(land.forest_trees(), sorted(wood, key=lambda at: (at[1] % 4, at[0] // 2 % 2)))
    c.put(land.forest_trees(), [(10, 8), (14, 6), (77, 22), (52, 20), (62, 56), (88, 54), (37, 56), (75, 46)])


def _object(kind: str, *points: complex) -> MapObject:
    return MapObject(kind, [(round(p.real), round(p.imag)) for p in points])


def _race() -> list[MapObject]:
    line = LINE * TILE
    gates = []
    for side in GATE_SIDES:
        a, b = line[side], line[(side + 1) % len(line)]
        reach = 1j * (b - a) / abs(b - a) * GATE_REACH
        gates.append(_object("gate", (a + b) / 2 - reach, (a + b) / 2 + reach))
    return [_object("line", *line), _object("finish", FINISH - 1j * GATE_REACH, FINISH + 1j * GATE_REACH),
            _object("gantry", FINISH), *gates,
            *(_object("grid", FINISH + complex(along, across)) for along, across in GRID)]


def save(folder: Path, country: Tileset) -> None:
    circuit = Circuit(country)
    _paint(circuit)
    _dress(circuit)
    root = circuit.to_xml({country.name: 1},
                          {"format": 1, "name": "FIRST LAP", "music": "country", "laps": 3},
                          {"race": _race()})
    for polyline in root.iterfind(".//object[@type='line']/polyline"):
        polyline.tag = "polygon"
    save_for_project(root, folder / "starter.tmx")
