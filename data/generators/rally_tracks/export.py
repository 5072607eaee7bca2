"""Writing a setting's shared tileset, and a track with the tileset of its own."""

from __future__ import annotations

import base64
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

import numpy as np

from kit.palette import SHADOW, Array
from kit.tiled import MapObject, Properties, add_object_groups, add_properties, element, write_png, write_xml
from rally_tracks.board import TILE, Board, Tile, changes, cut, trimmed
from rally_tracks.hazards import Placer
from rally_tracks.materials import Material, brush
from rally_tracks.road import KERB_BRUSH, start_stamps
from rally_tracks.setting import Setting, Track

COLUMNS = 32
LAPS = 3


class Tileset:
    def __init__(self, name: str, shadow: tuple[int, int, int]) -> None:
        self.name, self.shadow = name, shadow
        self.tiles: dict[int, Tile] = {}
        self._wangsets = ET.Element("wangsets")

    @property
    def count(self) -> int:
        """Places in the sheet, which is whole rows."""
        return (max(self.tiles, default=-1) // COLUMNS + 1) * COLUMNS

    def add_brush(self, material: Material) -> None:
        first, cases = max(self.tiles, default=-1) + 1, brush(material)
        wangset = element(self._wangsets, "wangset", name=material.name, type="corner", tile=-1)
        colour = cases[-1][1].pixels[..., :3].mean((0, 1)).astype(np.uint8).tobytes().hex()
        element(wangset, "wangcolor", name=material.name, color=f"#{colour}", tile=first + len(cases) - 1,
                probability=1)
        for number, ((nw, ne, sw, se), tile) in enumerate(cases, first):
            self.tiles[number] = tile
            element(wangset, "wangtile", tileid=number, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")

    def add_stamps(self, stamps: list[tuple[Array, str]]) -> None:
        """Shelve sprites whole, so that each can be picked as a rectangle."""
        shelf, col = self.count, 0
        for sprite, surface in sorted(stamps, key=lambda stamp: -len(stamp[0])):
            cols = -(-sprite.shape[1] // TILE)
            if col + cols > COLUMNS:
                shelf, col = self.count, 0
            self.tiles |= {shelf + r * COLUMNS + col + c: tile for (r, c), tile in cut(sprite, 0, 0, surface)}
            col += cols

    def save_sheet(self, folder: Path) -> None:
        sheet = np.zeros((self.count // COLUMNS, TILE, COLUMNS, TILE, 4), np.uint8)
        for number, tile in self.tiles.items():
            sheet[number // COLUMNS, :, number % COLUMNS] = tile.pixels
        sheet[sheet[..., 3] == SHADOW, :3] = self.shadow
        write_png(sheet.reshape(-1, COLUMNS * TILE, 4), folder / f"{self.name}.png")

    def save(self, folder: Path) -> None:
        root = element(None, "tileset", version="1.8", name=self.name, tilewidth=TILE, tileheight=TILE,
                       tilecount=self.count, columns=COLUMNS)
        element(root, "image", source=f"{self.name}.png", width=COLUMNS * TILE,
                height=self.count // COLUMNS * TILE)
        for number, tile in sorted(self.tiles.items()):
            if tile.surface:
                surface = element(element(root, "tile", id=number), "properties")
                element(surface, "property", name="surface", value=tile.surface)
        if len(self._wangsets):
            root.append(self._wangsets)
        self.save_sheet(folder)
        write_xml(root, folder / f"{self.name}.tsx")


def shared_tileset(setting: Setting) -> Tileset:
    tileset = Tileset(setting.name, setting.shadow)
    for material in (*setting.brushes, KERB_BRUSH):
        tileset.add_brush(material)
    tileset.add_stamps([(trimmed(sprite), "solid") for sprite in setting.props()]
                       + [(trimmed(sprite), "") for sprite in setting.decals()]
                       + [(sprite, "") for sprite in start_stamps()])
    return tileset


def objects_of(track: Track) -> list[MapObject]:
    return track.course.race_objects() + track.hazards(Placer(track.course))


def properties_of(track: Track, music: str) -> Properties:
    weather = {} if track.weather == "clear" else {"weather": track.weather}
    return {"format": 1, "name": track.name, "music": music, "laps": LAPS, **weather}


def save_track(folder: Path, track: Track, board: Board, reverse: Board, shared: Tileset) -> int:
    """Return the number of different tiles in the map."""
    layers, objects = board.layers(), objects_of(track)
    layers["reversed"] = changes(layers, reverse.layers())
    used = dict.fromkeys(tile for layer in layers.values() for tile in layer.values())
    gids = {tile: 1 + number for number, tile in shared.tiles.items()}
    own, first_own = Tileset(f"level{track.number}", shared.shadow), 1 + shared.count
    own.tiles = dict(enumerate(tile for tile in used if tile not in gids))
    own.save(folder)
    gids |= {tile: first_own + number for number, tile in own.tiles.items()}
    root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                   width=board.cols, height=board.rows, tilewidth=TILE, tileheight=TILE, infinite=0,
                   nextlayerid=len(layers) + 2, nextobjectid=len(objects) + 1)
    add_properties(root, properties_of(track, shared.name))
    element(root, "tileset", firstgid=1, source=f"{shared.name}.tsx")
    element(root, "tileset", firstgid=first_own, source=f"{own.name}.tsx")
    for number, (name, cells) in enumerate(layers.items(), 1):
        grid = np.zeros((board.rows, board.cols), "<u4")
        for cell, tile in cells.items():
            grid[cell] = gids[tile]
        layer = element(root, "layer", id=number, name=name, width=board.cols, height=board.rows)
        if name == "reversed":
            layer.set("visible", "0")
            add_properties(layer, {"reversed": True})
        data = element(layer, "data", encoding="base64", compression="zlib")
        data.text = base64.b64encode(zlib.compress(grid.tobytes(), 9)).decode()
    add_object_groups(root, {"race": objects}, len(layers) + 1)
    write_xml(root, folder / f"{own.name}.tmx")
    return len(used)
