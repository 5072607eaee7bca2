"""Corner (Wang) sets, stamps, and the Tiled files that hold them."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections import Counter
from copy import copy
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Callable, Mapping, Sequence

import numpy as np

from kit.fields import noise
from kit.palette import SHADOW, SOLID, Array
from kit.tiled import (MapObject, Properties, add_csv, add_object_groups, add_properties, element, write_png,
                       write_xml)

Corners = tuple[int, ...]  # north-west, north-east, south-west, south-east
SHEET_COLUMNS = 32
USES_PER_VARIANT = 7  # a case that the map shows this often earns another picture


class Patch:
    """What a painter sees of one corner tile, with a margin for lighting."""

    PAD = 8
    INSIDE = np.s_[PAD:-PAD, PAD:-PAD]  # the tile itself, in a picture of the patch

    def __init__(self, size: int, corners: Corners, variant: int) -> None:
        self.size, self.corners = size, corners
        self.y, self.x = np.mgrid[-self.PAD:size + self.PAD, -self.PAD:size + self.PAD]
        self.seed = 1 + variant * 4096 + sum(c << 3 * i for i, c in enumerate(corners))
        self.edge = np.minimum(np.minimum(self.x, size - 1 - self.x), np.minimum(self.y, size - 1 - self.y))

    def _unit(self, dx: float, dy: float) -> tuple[Array, Array]:
        u, v = (((a + 0.5) / self.size).clip(0, 1) for a in (self.x, self.y))
        return u - dx / self.size * np.sin(np.pi * u), v - dy / self.size * np.sin(np.pi * v)

    def blend(self, dx: float = 0, dy: float = 0) -> Array:
        """Blend the corners, pushed by dx, dy. The push fades at the border, so neighbours match."""
        u, v = self._unit(dx, dy)
        nw, ne, sw, se = self.corners
        return (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v

    def chamfer(self) -> Array:
        """Blend corners of 0 and 1 so that borders run straight, or at 45 degrees."""
        u, v = self._unit(0, 0)
        near = [(1 - d).clip(0) for d in (u + v, 1 - u + v, 1 + u - v, 2 - u - v)]
        if sum(self.corners) == 3:
            return 1 - near[self.corners.index(0)]
        if sum(self.corners) == 1 or self.corners in ((1, 0, 0, 1), (0, 1, 1, 0)):
            return np.max([n * c for n, c in zip(near, self.corners)], 0)
        return self.blend()

    def own(self, seed: int, sx: float, sy: float | None = None) -> Array:
        """Noise private to this tile. Only fine grain can reach the border without a seam."""
        return np.pad(noise(self.size, self.size, seed + 1000 * self.seed, sx, sy), self.PAD, "wrap")

    def inner(self) -> Array:
        """A window that is 1 in the middle and 0 at the border."""
        u, v = self._unit(0, 0)
        return np.sin(np.pi * u) * np.sin(np.pi * v)

    def noise(self, seed: int, sx: float, sy: float | None = None) -> Array:
        """Noise shared by all tiles at the border but private inside: any variant fits anywhere."""
        shared = np.pad(noise(self.size, self.size, seed, sx, sy), self.PAD, "wrap")
        mix = ((self.edge + 0.5) / (1.6 * sx)).clip(0, 1) * np.pi / 2
        return shared * np.cos(mix) + self.own(seed, sx, sy) * np.sin(mix)

    def specks(self, seed: int, density: float) -> Array:
        """Scatter single pixels."""
        hits = np.random.default_rng([seed, self.seed]).random((self.size, self.size)) < density
        return np.pad(hits, self.PAD, "wrap")


@dataclass(frozen=True)
class Terrain:
    """A corner set. Corner value n means kinds[n]; a first kind of "" is empty space."""

    name: str
    kinds: tuple[str, ...]
    painter: Callable[[Patch], Array]
    edges: int = 2  # most variants of a mixed tile
    fills: int = 6  # most variants of a tile of one kind


def paste(canvas: Array, sprite: Array, x: int, y: int) -> None:
    """Draw a sprite by its top left corner. Shadow darkens what is solid and stays shadow elsewhere."""
    view = canvas[max(y, 0):max(y + sprite.shape[0], 0), max(x, 0):max(x + sprite.shape[1], 0)]
    part = sprite[max(-y, 0):, max(-x, 0):][:view.shape[0], :view.shape[1]]
    shaded = (part[..., 3] == SHADOW) & (view[..., 3] == SOLID)
    view[shaded, :3] //= 2
    copied = (part[..., 3] > 0) & ~shaded
    view[copied] = part[copied]


@dataclass(frozen=True)
class Depth:
    """How a group of layers scrolls. Under 1, it lies below the ground."""

    parallax: float = 1
    top: int = 0  # of its first row, in pixels
    is_overhead: bool = False


class TileMap:
    """A tileset and named layers of tile numbers, bottom first. Tile 0 is empty."""

    def __init__(self, size: int, cols: int, rows: int, layers: Sequence[str]) -> None:
        self.size, self.cols, self.rows = size, cols, rows
        self.layers = {name: np.zeros((rows, cols), int) for name in layers}
        self.tiles: list[Array] = [np.zeros((size, size, 4), np.uint8)]
        self._numbers = {self.tiles[0].tobytes(): 0}
        self._cases: dict[Terrain, dict[tuple[Corners, int], int]] = {}
        self._brushes: set[int] = set()
        self.depth = Depth()
        self._planes: list[TileMap] = [self]

    def add_plane(self, rows: int, layers: Sequence[str], depth: Depth) -> TileMap:
        """Add layers that share this map's tileset, and scroll at a speed of their own."""
        plane = copy(self)
        plane.rows, plane.depth = rows, depth
        plane.layers = {name: np.zeros((rows, self.cols), int) for name in layers}
        self._planes.append(plane)
        return plane

    def _number(self, tile: Array) -> int:
        tile = tile * (tile[..., 3:] > 0)
        if self._numbers.setdefault(tile.tobytes(), len(self.tiles)) == len(self.tiles):
            self.tiles.append(tile)
        return self._numbers[tile.tobytes()]

    def _case(self, terrain: Terrain, corners: Corners, variant: int) -> int:
        cases = self._cases.setdefault(terrain, {})
        if (corners, variant) not in cases and (terrain.kinds[0] or any(corners)):
            picture = terrain.painter(Patch(self.size, corners, variant))
            cases[corners, variant] = self._number(picture[Patch.INSIDE])
        return cases.get((corners, variant), 0)

    def fill(self, layer: str, terrain: Terrain, corners: Array) -> None:
        """Lay a terrain from a value at every corner. Its brush gets every step between two kinds."""
        for low in range(len(terrain.kinds) - 1):
            self._brushes |= {self._case(terrain, case, 0) for case in product((low, low + 1), repeat=4)}
        cells = {(r, c): tuple(int(v) for v in corners[r:r + 2, c:c + 2].flat)
                 for r, c in np.ndindex(self.rows, self.cols)}
        uses, rng, grid = Counter(cells.values()), np.random.default_rng(1), self.layers[layer]
        for (r, c), case in cells.items():
            earned = 1 + uses[case] // USES_PER_VARIANT
            count = min(terrain.fills, 2 * earned) if len(set(case)) == 1 else min(terrain.edges, earned)
            choices = [self._case(terrain, case, v) for v in range(count)]
            fresh = [n for n in choices if n not in (grid[r - 1, c], grid[r, c - 1])]
            grid[r, c] = rng.choice(fresh or choices) or grid[r, c]

    def stamp(self, layers: Sequence[str], sprite: Array, x: int, y: int) -> None:
        """Cut a sprite, its top left at pixel x, y, into tiles. Each takes the first free layer."""
        s = self.size
        (row, top), (col, left) = divmod(y, s), divmod(x, s)
        sprite = np.pad(sprite, ((top, -(top + sprite.shape[0]) % s),
                                 (left, -(left + sprite.shape[1]) % s), (0, 0)))
        for r, c in np.ndindex(sprite.shape[0] // s, sprite.shape[1] // s):
            tile, cell = sprite[r * s:r * s + s, c * s:c * s + s], (row + r, col + c)
            if not (tile[..., 3].any() and 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols):
                continue
            grid = next((self.layers[n] for n in layers if not self.layers[n][cell]), self.layers[layers[-1]])
            merged = self.tiles[grid[cell]].copy()
            paste(merged, tile, 0, 0)
            grid[cell] = self._number(merged)

    def _picture(self, numbers: Array) -> Array:
        return np.vstack([np.hstack([self.tiles[n] for n in row]) for row in numbers])

    def lift(self, first: int, rows: int) -> Array:
        """Empty some rows of every layer, and return the picture that they made."""
        canvas = np.zeros((rows * self.size, self.cols * self.size, 4), np.uint8)
        for grid in self.layers.values():
            paste(canvas, self._picture(grid[first:first + rows]), 0, 0)
            grid[first:first + rows] = 0
        return canvas

    def save(self, tmx: Path, tileset: str, properties: Properties,
             objects: Mapping[str, Sequence[MapObject]]) -> int:
        """Write the map, with its tileset and sheet beside it. Return the number of tiles."""
        used: set[int] = set()
        for plane in self._planes:
            plane._drop_hidden()
            used |= set(np.unique(list(plane.layers.values())))
        kept = sorted((self._brushes | used) - {0})
        gids = np.zeros(len(self.tiles), int)
        gids[kept] = np.arange(1, len(kept) + 1)
        sheet = self._picture(np.pad(kept, (0, -len(kept) % SHEET_COLUMNS)).reshape(-1, SHEET_COLUMNS))
        write_png(sheet, tmx.with_name(f"{tileset}.png"))
        write_xml(self._tileset(tileset, sheet, gids), tmx.with_name(f"{tileset}.tsx"))
        write_xml(self._map(tileset, gids, properties, objects), tmx)
        return len(kept)

    def _drop_hidden(self) -> None:
        opaque = np.array([(tile[..., 3] == SOLID).all() for tile in self.tiles])
        covered = np.zeros((self.rows, self.cols), bool)
        for grid in reversed(self.layers.values()):
            grid[covered] = 0
            covered |= opaque[grid]

    def _tileset(self, name: str, sheet: Array, gids: Array) -> ET.Element:
        height, width = sheet.shape[:2]
        root = element(None, "tileset", version="1.8", name=name, tilewidth=self.size, tileheight=self.size,
                       tilecount=height // self.size * SHEET_COLUMNS, columns=SHEET_COLUMNS)
        element(root, "image", source=f"{name}.png", width=width, height=height)
        sets = element(root, "wangsets")
        for terrain, cases in self._cases.items():
            wangset = element(sets, "wangset", name=terrain.name, type="corner", tile=-1)
            for value, kind in enumerate(terrain.kinds):
                if kind:
                    tile = cases[(value,) * 4, 0]
                    colour = self.tiles[tile][..., :3].mean((0, 1)).astype(np.uint8).tobytes().hex()
                    element(wangset, "wangcolor", name=kind, color=f"#{colour}", tile=gids[tile] - 1,
                            probability=1)
            by_gid = {gids[number]: corners for (corners, _), number in cases.items() if gids[number]}
            for gid, corners in sorted(by_gid.items()):
                nw, ne, sw, se = (c + bool(terrain.kinds[0]) for c in corners)
                element(wangset, "wangtile", tileid=gid - 1, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")
        return root

    def _slices(self) -> list[tuple[str, Array, Depth]]:
        """Every layer, far ones first. In Tiled each is the map's size, so a longer one is cut up."""
        slices = []
        for plane in sorted(self._planes, key=lambda plane: plane.depth.parallax):
            for (name, grid), first in product(plane.layers.items(), range(0, plane.rows, self.rows)):
                part = grid[first:first + self.rows]
                if plane is self or part.any():
                    slices.append((f"{name}, part {first // self.rows + 1}" if first else name,
                                   np.pad(part, ((0, self.rows - len(part)), (0, 0))),
                                   replace(plane.depth, top=plane.depth.top + first * self.size)))
        return slices

    def _map(self, tileset: str, gids: Array, properties: Properties,
             objects: Mapping[str, Sequence[MapObject]]) -> ET.Element:
        slices = self._slices()
        root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                       width=self.cols, height=self.rows, tilewidth=self.size, tileheight=self.size,
                       infinite=0, backgroundcolor="#000000",
                       nextlayerid=len(slices) + len(objects) + 1,
                       nextobjectid=sum(map(len, objects.values())) + 1)
        add_properties(root, properties)
        element(root, "tileset", firstgid=1, source=f"{tileset}.tsx")
        for layer_id, (name, grid, depth) in enumerate(slices, 1):
            layer = element(root, "layer", id=layer_id, name=name, width=self.cols, height=self.rows)
            if depth.top:
                layer.set("offsety", str(depth.top))
            if depth.parallax != 1:
                layer.set("parallaxy", str(depth.parallax))
            if depth.is_overhead:
                add_properties(layer, {"overhead": True})
            add_csv(layer, gids[grid])
        add_object_groups(root, objects, len(slices) + 1)
        return root
