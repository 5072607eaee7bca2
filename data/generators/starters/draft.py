"""A map made only with what Tiled's own tools can do, so that anyone can paint on over it."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np

from kit.palette import Array
from kit.tiled import MapObject, Properties, add_csv, add_object_groups, add_properties, element, write_xml

Brush = Mapping[tuple[int, ...], Sequence[int]]  # the tiles for each case of corners or sides
ENUM_OF = {"music": "tune", "drop": "pickup", "type": "boss type"}


class Draft:
    """Tile numbers are those of the first tileset, and -1 is empty."""

    def __init__(self, tile: int, cols: int, rows: int, layers: Sequence[str]) -> None:
        self.tile, self.cols, self.rows = tile, cols, rows
        self.layers = {name: np.full((rows, cols), -1) for name in layers}
        self._rng = np.random.default_rng(1)

    def paint(self, layer: str, brush: Brush, corners: Array) -> None:
        for r, c in np.ndindex(self.rows, self.cols):
            case = tuple(int(value) for value in corners[r:r + 2, c:c + 2].flat)
            if any(case) or case in brush:
                self.layers[layer][r, c] = self._rng.choice(brush[case])

    def lay_road(self, layer: str, brush: Brush, *lines: Sequence[tuple[int, int]]) -> None:
        """Each line joins cells, as column and row, straight across or along the map."""
        joins = np.zeros((self.rows + 2, self.cols + 2, 4), int)
        for line in lines:
            for (x0, y0), (x1, y1) in zip(line, line[1:]):
                (left, right), (top, bottom) = sorted((x0 + 1, x1 + 1)), sorted((y0 + 1, y1 + 1))
                joins[top + 1:bottom + 1, left, 0] = joins[top:bottom, left, 2] = 1
                joins[top, left:right, 1] = joins[top, left + 1:right + 1, 3] = 1
        for r, c in np.argwhere(joins[1:-1, 1:-1].any(-1)):
            self.layers[layer][r, c] = brush[tuple(joins[r + 1, c + 1])][0]

    def stamp(self, layer: str, numbers: Array, col: int, row: int) -> None:
        """By its top left tile."""
        for r, c in np.argwhere(numbers >= 0):
            if 0 <= row + r < self.rows and 0 <= col + c < self.cols:
                self.layers[layer][row + r, col + c] = numbers[r, c]

    def to_xml(self, tilesets: Mapping[str, int], properties: Properties,
               objects: Mapping[str, Sequence[MapObject]]) -> ET.Element:
        """Tilesets come with their first tile numbers."""
        root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                       width=self.cols, height=self.rows, tilewidth=self.tile, tileheight=self.tile,
                       infinite=0, backgroundcolor="#000000", nextlayerid=len(self.layers) + len(objects) + 1,
                       nextobjectid=sum(map(len, objects.values())) + 1)
        add_properties(root, properties)
        for name, first in tilesets.items():
            element(root, "tileset", firstgid=first, source=f"{name}.tsx")
        for layer_id, (name, grid) in enumerate(self.layers.items(), 1):
            layer = element(root, "layer", id=layer_id, name=name, width=self.cols, height=self.rows)
            add_csv(layer, grid + 1)
        add_object_groups(root, objects, len(self.layers) + 1)
        return root


def save_for_project(root: ET.Element, path: Path) -> None:
    """Name each choice's enum, so that Tiled offers a list for it."""
    for node in root.iter("property"):
        if node.attrib["name"] in ENUM_OF:
            node.set("propertytype", ENUM_OF[node.attrib["name"]])
    write_xml(root, path)
