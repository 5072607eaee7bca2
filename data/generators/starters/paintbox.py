"""A tileset for painting by hand: every case of each brush, and scenery shelved whole."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from itertools import product
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from kit.palette import SOLID, Array
from kit.tiled import element, write_png, write_xml
from kit.tiles import Patch, Terrain
from raid_levels.level import TILE
from raid_levels.roads import Lines

COLUMNS = 18
STEEPEST = 2  # kinds from one corner of a tile to another
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # in Tiled's order: clockwise from the top
RoadPainter = Callable[[Lines, int, int], Array]


def _road_tile(painter: RoadPainter, joins: Sequence[int]) -> Array:
    """The middle one of nine tiles, with a road to each side that joins."""
    middle = (1.5 * TILE, 1.5 * TILE)
    ends = [(middle[0] + dx * middle[0], middle[1] + dy * middle[1])
            for (dx, dy), is_joined in zip(SIDES, joins) if is_joined]
    lines = [[ends[0], middle, ends[1]]] if len(ends) == 2 else [[end, middle] for end in ends]
    return painter(lines, 3 * TILE, 3 * TILE)[TILE:-TILE, TILE:-TILE]


class Paintbox:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tiles: dict[int, Array] = {}
        self.brushes: dict[str, dict[tuple[int, ...], list[int]]] = {}  # the tiles for each case
        self.stamps: dict[str, Array] = {}  # tile numbers, or -1 where it is clear
        self._wangsets = ET.Element("wangsets")

    @property
    def rows(self) -> int:
        return max(self.tiles, default=-1) // COLUMNS + 1

    @property
    def count(self) -> int:
        return self.rows * COLUMNS

    def _add(self, brush: str, case: tuple[int, ...], tile: Array) -> None:
        number = max(self.tiles, default=-1) + 1
        self.tiles[number] = tile
        self.brushes.setdefault(brush, {}).setdefault(case, []).append(number)

    def _describe(self, brush: str, kind: str, icons: dict[str, int],
                  wang_id: Callable[[tuple[int, ...]], Sequence[int]]) -> None:
        wangset = element(self._wangsets, "wangset", name=brush, type=kind, tile=list(icons.values())[-1])
        for name, icon in icons.items():
            tile = self.tiles[icon]
            colour = tile[tile[..., 3] == SOLID, :3].mean(0).astype(np.uint8).tobytes().hex()
            element(wangset, "wangcolor", name=name, color=f"#{colour}", tile=icon, probability=1)
        for case, numbers in self.brushes[brush].items():
            for number in numbers:
                element(wangset, "wangtile", tileid=number, wangid=",".join(map(str, wang_id(case))))

    def add_terrain(self, terrain: Terrain) -> None:
        is_opaque = bool(terrain.kinds[0])
        for case in product(range(len(terrain.kinds)), repeat=4):
            rise = max(case) - min(case)
            if rise <= STEEPEST and (is_opaque or any(case)):
                for variant in range((terrain.fills, min(terrain.edges, 2), 1)[rise]):
                    picture = terrain.painter(Patch(TILE, case, variant))
                    self._add(terrain.name, case, picture[Patch.INSIDE])
        icons = {kind: self.brushes[terrain.name][(value,) * 4][0]
                 for value, kind in enumerate(terrain.kinds) if kind}
        self._describe(terrain.name, "corner", icons,
                       lambda case: [n for i in (1, 3, 2, 0) for n in (0, case[i] + is_opaque)])

    def add_road(self, name: str, painter: RoadPainter) -> None:
        for case in product((0, 1), repeat=4):
            if any(case):
                self._add(name, case, _road_tile(painter, case))
        self._describe(name, "edge", {name: self.brushes[name][1, 0, 1, 0][0]},
                       lambda case: [n for side in case for n in (side, 0)])

    def add_stamps(self, sprites: dict[str, Array]) -> None:
        """Each is centred in a rectangle of tiles, at the first place that has room."""
        first_row = self.rows
        taken = np.zeros((sum(len(sprite) for sprite in sprites.values()), COLUMNS), bool)
        for name, sprite in sorted(sprites.items(), key=lambda item: -item[1].size):
            spare = [-side % TILE for side in sprite.shape[:2]]
            sprite = np.pad(sprite, [(n // 2, n - n // 2) for n in spare] + [(0, 0)])
            h, w = sprite.shape[0] // TILE, sprite.shape[1] // TILE
            top, left = next((r, c) for r, c in np.ndindex(len(taken), COLUMNS - w + 1)
                             if not taken[r:r + h, c:c + w].any())
            taken[top:top + h, left:left + w] = True
            self.stamps[name] = np.full((h, w), -1)
            for r, c in np.ndindex(h, w):
                tile = sprite[r * TILE:(r + 1) * TILE, c * TILE:(c + 1) * TILE]
                if tile[..., 3].any():
                    self.stamps[name][r, c] = number = (first_row + top + r) * COLUMNS + left + c
                    self.tiles[number] = tile

    def save(self, folder: Path) -> None:
        sheet = np.zeros((self.rows, TILE, COLUMNS, TILE, 4), np.uint8)
        for number, tile in self.tiles.items():
            sheet[number // COLUMNS, :, number % COLUMNS] = tile * (tile[..., 3:] > 0)
        write_png(sheet.reshape(-1, COLUMNS * TILE, 4), folder / f"{self.name}.png")
        root = element(None, "tileset", version="1.8", name=self.name, tilewidth=TILE, tileheight=TILE,
                       tilecount=self.count, columns=COLUMNS)
        element(root, "image", source=f"{self.name}.png", width=COLUMNS * TILE, height=self.rows * TILE)
        root.append(self._wangsets)
        write_xml(root, folder / f"{self.name}.tsx")
