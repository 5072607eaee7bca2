"""The terrain of a volcanic level while it is being laid out."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.palette import Array
from raid_levels.forge import landforms, materials
from raid_levels.level import MARKINGS, SCENERY, Level
from raid_levels.roads import Point

SOUTH_RIM, NORTH_RIM = 7, 2  # rows
LAYERS = ("ground", "old flows", "sulphur", "columns", "deck", "floor", *MARKINGS, *SCENERY)


class Forge(Level):
    """An ash plain to cut lava into, and to build on."""

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.ground = materials.ASH + 1.0 * (noise(*self.x.shape, 1, 1.2) > 0.15)
        self.columns, self.sulphur = np.zeros(self.x.shape, int), np.zeros(self.x.shape, int)
        self.flows, self.deck, self.floor = (np.zeros(self.x.shape, bool) for _ in range(3))

    def lava(self, shape: Array) -> None:
        """Flood a shape. The heat clears the drifts from its banks."""
        bank = (materials.SHORE - 1.4 * shape).clip(materials.LAVA, materials.ASH)
        self.ground = np.where(shape > -1.9, np.minimum(self.ground, bank), self.ground)

    def old_flow(self, *points: Point) -> None:
        """Let a tongue of cold lava follow a line."""
        self.flows |= self.line(*points) < 1 + 0.25 * noise(*self.x.shape, 2, 0.8)

    def outcrop(self, shape: Array) -> None:
        """Raise columns, higher towards the middle."""
        self.columns = np.maximum(self.columns, np.digitize(shape, (0, 0.9)))

    def spring(self, shape: Array) -> None:
        """Sink a pool in a ring of sulphur."""
        self.sulphur = np.maximum(self.sulphur, np.digitize(shape, (-0.9, 0)))

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, and break off both ends of the map."""
        for layer, terrain, corners in (
                ("ground", materials.GROUND, np.rint(self.ground)),
                ("old flows", materials.OLD_FLOW, self.flows),
                ("sulphur", materials.SULPHUR, self.sulphur), ("columns", materials.COLUMNS, self.columns),
                ("deck", materials.DECK, self.deck), ("floor", materials.FLOOR, self.floor)):
            self.tiles.fill(layer, terrain, corners)
        self.break_off(landforms.north, 0, NORTH_RIM)
        self.break_off(landforms.south, self.rows - SOUTH_RIM, SOUTH_RIM)
