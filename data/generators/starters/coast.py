"""Raid's two tilesets for people: the coast's brushes and scenery, and pictures of the ground targets."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image

from kit.palette import Array
from kit.sheet import blank, put_centred
from kit.tiled import element, write_png, write_xml
from kit.tiles import TileMap
from raid_levels import buildings, materials, plants, props, rims, roads, vessels, works
from raid_levels.finishes import awash
from raid_levels.level import COLUMNS, TILE
from starters.paintbox import Paintbox

TARGET_CELL, TARGET_COLUMNS = 64, 4
# Each class's sprites, bottom first: the sheet, its count of frames, and the frame to show.
TARGETS = {
    "turret": (("turret_base", 1, 0), ("turret_gun", 32, 16)),
    "flak": (("flak_base", 1, 0), ("flak_gun", 8, 0)),
    "hatch": (("hatch", 4, 3),), "vent": (("vent", 4, 2),), "fuel": (("fuel", 1, 0),),
    "hangar": (("hangar", 1, 0),), "radar": (("radar", 16, 2),), "silo": (("silo", 1, 0),),
    "depot": (("depot", 1, 0),), "mine": (("mine", 4, 0),),
    "tank": (("tank_hull", 32, 16), ("tank_gun", 32, 16)), "boat": (("boat", 32, 16), ("tank_gun", 32, 16)),
}


def _open_sea(rows: int) -> Array:
    sea = TileMap(TILE, COLUMNS, rows, ["sea"])
    sea.fill("sea", materials.GROUND, np.full((rows + 1, COLUMNS + 1), materials.SEA))
    return sea.lift(0, rows)


def paintbox() -> Paintbox:
    box = Paintbox("coast")
    box.add_stamps({
        "south rim": rims.south(_open_sea(6)), "north rim": rims.north(_open_sea(2)),
        "palm": plants.palms(1, 0), "palms": plants.palms(2, 1), "grove": plants.palms(3, 2),
        "tree": plants.tree(11, "leaf", -0.2), "pale tree": plants.tree(10, "grass", 0.8),
        "giant": plants.tree(19, "leaf", -0.1), "bush": plants.bushes(1), "scrub": plants.bushes(4),
        "stones": props.rocks(5, 1), "skerry": awash(props.rocks(6, 3)), "stack": awash(props.rocks(13, 5)),
        "pit": props.sandbags(), "pad": props.hardstand(), "crater": props.crater(), "crops": props.crops(),
        "helipad": props.helipad(), "whales": props.whales(), "flagstones": props.flagstones(),
        "hut": buildings.hut(11, 8), "round hut": buildings.round_hut(), "longhouse": buildings.longhouse(),
        "jetty": buildings.jetty(3), "nets": buildings.nets(), "lighthouse": buildings.lighthouse(),
        "temple": buildings.temple(), "column": buildings.column(15), "house": buildings.house("clay", -0.7),
        "barracks": buildings.house("olive", -0.4), "control tower": buildings.control_tower(),
        "warehouse": buildings.warehouse(), "canoe": vessels.canoe(70), "buoy": vessels.buoy(),
        "wreck": vessels.wreck(), "lost plane": vessels.lost_plane(), "barge": vessels.barge(),
        "freighter": vessels.freighter(), "bridge": works.bridge(), "crates": works.crates(),
        "containers": works.containers(1), "beacon": works.beacon(), "rocket": works.rocket(),
        "dock": works.sunken_dock(), "runway": roads.runway(10),
    })
    box.add_road("road", roads.tarmac)
    box.add_road("track", roads.dirt)
    for terrain in (materials.GROUND, materials.REEF, materials.PADDY, materials.CLIFF, materials.APRON,
                    materials.QUAY, plants.JUNGLE):
        box.add_terrain(terrain)
    return box


def save_targets(folder: Path) -> None:
    """An object made from one of these tiles takes the tile's class."""
    rows = len(TARGETS) // TARGET_COLUMNS
    sheet = blank(TARGET_COLUMNS * TARGET_CELL, rows * TARGET_CELL)
    root = element(None, "tileset", version="1.8", name="targets", tilewidth=TARGET_CELL,
                   tileheight=TARGET_CELL, tilecount=len(TARGETS), columns=TARGET_COLUMNS,
                   objectalignment="center")
    element(root, "image", source="targets.png", width=sheet.shape[1], height=sheet.shape[0])
    for number, (kind, parts) in enumerate(TARGETS.items()):
        element(root, "tile", id=number, type=kind)
        y, x = (n * TARGET_CELL + TARGET_CELL // 2 for n in divmod(number, TARGET_COLUMNS))
        for name, frames, frame in parts:
            strip = np.array(Image.open(folder / "sprites" / f"{name}.png").convert("RGBA"))
            put_centred(sheet, np.hsplit(strip, frames)[frame], x, y)
    write_png(sheet, folder / "targets.png")
    write_xml(root, folder / "targets.tsx")
