"""Raid's starter: an islet, an island with a village and a harbour, and a boss. Places are in tiles."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np

from kit.fields import noise, shift
from kit.palette import Array
from kit.tiled import MapObject, Properties, add_properties
from raid_levels import flights
from raid_levels.level import COLUMNS, TILE, Level, pixels
from raid_levels.materials import DEEP, GRASS, SCRUB, SEA, SHALLOWS, SHORE
from raid_levels.roads import Point
from starters import coast, sky
from starters.draft import Draft, save_for_project
from starters.paintbox import STEEPEST, Paintbox

ROWS = 72
LAYERS = ("far below", "ground", "reefs and fields", "cliffs", "paving", "roads", "markings", "jungle",
          "scenery", "bridges", "clouds")
FAR_PARALLAX, CLOUD_PARALLAX = 0.5, 1.5
CLOUD_TOP = 30  # rows. The layer is no taller than the map, so it is moved down to pass over rows 20 to 68.
SINKHOLE = (3, 60)
MARKINGS = {"pit": [(1, 57), (6, 44), (1, 42)], "crops": [(2, 46)], "helipad": [(0, 29)], "whales": [(4, 14)],
            "pad": [(0, 34), (0, 32)], "lost plane": [(6, 54)], "dock": [(1, 5)]}
SCENERY = {"grove": [(0, 55), (0, 49)], "palm": [(2, 56), (5, 48), (7, 17)], "palms": [(7, 43), (2, 24)],
           "stack": [(0, 63)], "skerry": [(4, 53), (1, 16)], "wreck": [(0, 18)], "longhouse": [(4, 45)],
           "hut": [(2, 49), (0, 46)], "round hut": [(4, 48), (2, 45), (0, 45)], "canoe": [(7, 50)],
           "nets": [(3, 50)], "lighthouse": [(7, 37)], "tree": [(4, 43), (2, 37)], "bush": [(5, 42), (3, 26)],
           "pale tree": [(4, 38)], "containers": [(5, 33), (5, 32)], "crates": [(4, 29), (5, 34)],
           "barge": [(7, 31)], "buoy": [(6, 27), (8, 34)], "beacon": [(5, 29)]}
TARGETS: dict[str, list[Point]] = {
    "turret": [(2, 58), (7, 45), (2, 43)], "hangar": [(1, 35), (1, 33)], "radar": [(3, 30.4)],
    "fuel": [(4.5, 31), (4.5, 32), (4.5, 33)], "flak": [(2.6, 28.6)]}
PATROLS = (("tank", [(3.5, 37.5), (3.5, 40.5), (-1.0, 40.5)]),
           ("boat", [(8.4, 51.0), (6.4, 53.0), (5.0, 57.0)]),
           ("boat", [(6.6, 23.0), (7.6, 26.0), (7.6, 29.5)]))
TIMETABLE: flights.Timetable = (
    (5, "dart", flights.SLANT, {"count": 5}),
    (8, "courier", flights.DROP_IN, {"drop": "power"}),
    (11.5, "dart", flights.flip(flights.HOOK), {"count": 6}),
    (15, "wasp", flights.CROSS, {"count": 3, "gap": 30}),
    (19, "dart", flights.down(144), {"count": 5, "spread": 30, "drop": "power"}),
    (23, "gunship", flights.post(200, 84), {"stay": 180, "drop": "shield"}),
)
COURSE = (MapObject("boost", pixels([(4.5, 19), (4.5, 12)])),
          MapObject("boss", pixels([(4.5, 9)]),
                    {"name": "SEA HAWK", "type": "condor", "mark": 2, "time_limit": 99}),
          MapObject("hold", pixels([(4.5, 2.5)])))


def _paint_ground(draft: Draft, box: Paintbox, v: Level) -> None:
    land = np.max([v.oval(1, 57.2, 2.9, 2.5, 0.4), v.oval(8.6, 18, 2, 2.2, -0.3),
                   v.area((-9, 53), (2, 52), (6, 50.4), (7.4, 47.4), (12, 46), (12, 36.5), (6, 35.4), (4, 34),
                          (4, 28), (4.6, 25), (2, 23), (-9, 22))], 0)
    reefs = np.max([v.oval(8, 57, 1.6, 1.8, 0.5), v.oval(0.4, 62, 1.3, 1.2), v.oval(0, 15.6, 1.6, 1.6)], 0)
    height = np.maximum(SHORE + 1.25 * land, np.minimum(SHALLOWS + reefs + 0.6, SHALLOWS))
    ground = np.rint(height).astype(int).clip(SEA, GRASS)
    ground[v.oval(4.5, 9, 3.6, 4.6) > 0] = DEEP
    ground[v.box(SINKHOLE[0], SINKHOLE[1], SINKHOLE[0] + 6, SINKHOLE[1] + 5)] = SEA
    ground[(land > 2.6) & (noise(*ground.shape, 2, 0.9) > 0.1)] = SCRUB
    for _ in range(2):
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(ground, 1, "edge"), (3, 3))
        ground = np.minimum(ground, windows.min((2, 3)) + STEEPEST)
    cliffs = v.oval(8, 39, 2.4, 2.3) > 0
    jungle = (v.oval(-0.4, 38.4, 1.9, 2.4) > 0) | (v.oval(-0.4, 25.6, 1.4, 1.8) > 0)
    for layer, brush, corners in (
            ("ground", "ground", ground), ("reefs and fields", "reef", reefs > 0),
            ("reefs and fields", "paddy", v.box(0, 47, 0, 48)),
            ("cliffs", "cliff", np.maximum(cliffs * 2, shift(cliffs, 0, 1))),
            ("paving", "quay", v.box(0, 28, 4, 36) | v.box(4, 29, 6, 35) & (v.x + abs(v.y - 32) < 9)),
            ("jungle", "jungle", np.random.default_rng(3).integers(1, 3, ground.shape) * jungle)):
        draft.paint(layer, box.brushes[brush], corners)
    draft.layers["ground"][:2] = box.stamps["north rim"]
    draft.layers["ground"][-6:] = box.stamps["south rim"]


def _paint_depth(draft: Draft, box: Paintbox, first: int, v: Level) -> None:
    """Paint with the sky's tiles, whose numbers start at first."""
    stamps = {name: np.where(numbers < 0, -1, numbers + first) for name, numbers in box.stamps.items()}
    brushes = {name: {case: [n + first for n in numbers] for case, numbers in brush.items()}
               for name, brush in box.brushes.items()}

    def bank(*ovals: tuple[float, float, float, float]) -> Array:
        """The corners that pass the view's middle with some ovals on the ground."""
        return np.any([v.oval(x, y * CLOUD_PARALLAX - CLOUD_TOP, rx, ry) > 0 for x, y, rx, ry in ovals], 0)

    (left, top), hole = SINKHOLE, stamps["sinkhole"]
    draft.layers["ground"][top:top + len(hole), left:left + hole.shape[1]] = hole
    for row in (23, 29):
        draft.stamp("far below", stamps["ocean"], 0, row)
    draft.stamp("far below", stamps["horizon"], 0, 35)
    draft.stamp("far below", stamps["islet"], 6, 38)
    draft.stamp("bridges", stamps["bridge"], 0, 23)
    draft.stamp("markings", stamps["bridge piers"], 0, 25)
    draft.paint("clouds", brushes["cloud"], bank((0, 63, 1.4, 1.7), (9, 52, 1.4, 2.2), (0, 48, 1.2, 1.2),
                                                 (9, 33, 1.3, 1.7), (0, 29, 1.2, 1.2)))
    draft.paint("clouds", brushes["thin cloud"], bank((4.5, 56, 1.9, 0.6), (6.5, 55.3, 1.2, 0.6),
                                                      (4, 40.7, 2.4, 0.6), (3.5, 40, 0.9, 0.6)))
    draft.stamp("clouds", stamps["small cloud"], 4, 3)
    draft.stamp("clouds", stamps["gulls"], 4, 46)


def _set_depths(root: ET.Element) -> None:
    layers = {node.attrib["name"]: node for node in root.iter("layer")}
    layers["far below"].set("parallaxy", str(FAR_PARALLAX))
    layers["clouds"].attrib.update(offsety=str(CLOUD_TOP * TILE), parallaxy=str(CLOUD_PARALLAX))
    add_properties(layers["bridges"], {"overhead": True})
    layers["bridges"][:] = reversed(layers["bridges"])  # Tiled writes properties before data


def _show_targets(root: ET.Element, first_gid: int) -> None:
    """Make each lone target a tile object, which Tiled shows as it will look."""
    for node in root.iter("object"):
        point = node.find("point")
        if point is not None and node.attrib["type"] in coast.TARGETS:
            node.remove(point)
            node.set("gid", str(first_gid + list(coast.TARGETS).index(node.attrib.pop("type"))))
            node.attrib.update(width=str(coast.TARGET_CELL), height=str(coast.TARGET_CELL))


def save(folder: Path) -> None:
    box, draft = coast.paintbox(), Draft(TILE, COLUMNS, ROWS, LAYERS)
    box.save(folder)
    coast.save_targets(folder)
    _paint_ground(draft, box, Level(ROWS, ()))
    draft.lay_road("roads", box.brushes["road"], ((3, 36), (3, 40), (-1, 40)))
    draft.lay_road("paving", box.brushes["track"], ((3, 40), (3, 44), (1, 44), (1, 48), (3, 48)))
    for layer, stamps in (("markings", MARKINGS), ("scenery", SCENERY)):
        for name, places in stamps.items():
            for col, row in places:
                draft.stamp(layer, box.stamps[name], col, row)
    sky_box = sky.paintbox()
    sky_box.save(folder)
    sky_first = box.count + len(coast.TARGETS)
    _paint_depth(draft, sky_box, sky_first, Level(ROWS, ()))
    targets = [MapObject(kind, [at]) for kind, places in TARGETS.items() for at in pixels(places)]
    targets += [MapObject(kind, pixels(line)) for kind, line in PATROLS]
    properties: Properties = {"format": 1, "name": "FIRST FLIGHT", "music": "coral", "tempo": 80, "stars": 0,
                              "start_power": 1}
    root = draft.to_xml({"coast": 1, "targets": 1 + box.count, "sky": 1 + sky_first}, properties,
                        {"targets": targets, "waves": flights.pin(TIMETABLE, ROWS * TILE), "course": COURSE})
    _show_targets(root, 1 + box.count)
    _set_depths(root)
    save_for_project(root, folder / "starter.tmx")
