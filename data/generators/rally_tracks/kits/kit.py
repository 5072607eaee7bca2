"""Collecting a kit's tiles, and writing it."""

from __future__ import annotations

import json
from itertools import product
from pathlib import Path
from typing import Callable, Iterable, Sequence

import numpy as np

from kit.fields import noise
from kit.palette import SOLID, Array, shadow_of
from rally_tracks.barriers import Fence, Plan
from rally_tracks.board import TILE, Cell, Tile, cut, trimmed
from rally_tracks.builder import FIX
from rally_tracks.export import Tileset
from rally_tracks.materials import Material, variants_of
from rally_tracks.road import Style
from rally_tracks.scene import Lot

SURFACES = ("", "asphalt", "dirt", "packed_snow", "ice", "oil", "grass", "sand", "snow", "water", "solid")
Site = Callable[[Lot], None]  # It dresses a lot round its origin.


class Kit:
    def __init__(self, name: str, style: Style, shadow: tuple[int, int, int] = (0, 0, 0)) -> None:
        self.name, self.style, self.shadow = name, style, shadow
        self._numbers: dict[Tile, int] = {}
        self._materials: dict[str, object] = {}
        self._groups: dict[str, list[object]] = {}

    def _number(self, tile: Tile) -> int:
        return self._numbers.setdefault(tile, len(self._numbers))

    def materials(self, *materials: Material) -> None:
        for material in materials:
            cases = [[self._number(tile) for tile in variants_of(material, case)]
                     for case in product(range(material.steps + 1), repeat=4)]
            self._materials[material.name] = {"steps": material.steps, "reach": material.reach,
                                              "cases": cases}

    def _stamp(self, group: str, cells: Iterable[tuple[Cell, Tile]], centre: Sequence[float],
               foot: int) -> None:
        rows = [(col, row, self._number(tile)) for (row, col), tile in cells]
        size = [max(row[axis] for row in rows) + 1 for axis in (0, 1)]
        self._groups.setdefault(group, []).append(
            [*size, round(centre[0]), round(centre[1]), foot, [value for row in rows for value in row]])

    def props(self, group: str, sprites: Iterable[Array], surface: str = "solid",
              by_foot: bool = False) -> None:
        for sprite in map(trimmed, sprites):
            rows, cols = np.nonzero(sprite[..., 3] == SOLID)
            centre = (cols.min() + cols.max()) / 2, rows.max() if by_foot else (rows.min() + rows.max()) / 2
            foot = int(rows.max()) if surface == "solid" else 0
            self._stamp(group, cut(sprite, 0, 0, surface), centre, foot)

    def sites(self, group: str, *sites: Site) -> None:
        for site in sites:
            lot = Lot(len(self._numbers))
            site(lot)
            cells = [pair for layer in lot.finished().layers().values() for pair in layer.items()]
            top, left = (min(cell[axis] for cell, _ in cells) for axis in (0, 1))
            bottom, right = (max(cell[axis] for cell, _ in cells) + 1 for axis in (0, 1))
            self._stamp(group, [((row - top, col - left), tile) for (row, col), tile in cells],
                        ((right - left) * TILE / 2, (bottom - top) * TILE / 2), 0)

    def fence(self, group: str, kind: Fence) -> None:
        """Its shadow's colour, then its slices, as src/levels/road/trackside.c takes them."""
        off, run = np.mgrid[:TILE, :2 * TILE] + 0.5
        slices = kind(Plan(off / 2, run, *(noise(TILE, 2 * TILE, 4, size) for size in (0.5, 1.2))))
        sheet = np.concatenate([shadow_of(off > 0), *slices])
        self._stamp(group, [((row, col), Tile(sheet[row * TILE:, col * TILE:][:TILE, :TILE].tobytes(), ""))
                            for row in range(len(sheet) // TILE) for col in (0, 1)], (0, 0), 0)

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        tileset = Tileset(self.name, self.shadow)
        tileset.tiles = dict(enumerate(self._numbers))
        tileset.save_sheet(folder)
        style = self.style
        (folder / f"{self.name}.json").write_text(json.dumps({
            "surfaces": "".join(chr(ord("a") + SURFACES.index(tile.surface)) for tile in self._numbers),
            "road": {"ramps": style.colours(), "verge_tone": round(style.verge_tone * FIX),
                     "dirt_tone": round(style.dirt_tone * FIX), "is_snowbound": style.is_snowbound},
            "materials": self._materials, "groups": self._groups}, separators=(",", ":")) + "\n")
        print(f"kits/{self.name}: {len(self._numbers)} tiles")
