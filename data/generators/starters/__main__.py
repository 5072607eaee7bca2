"""Write the Tiled project into data/tiled, and Raid's starter and its tilesets into data/raid."""

from pathlib import Path

from starters import island, project

DATA = Path(__file__).resolve().parents[2]

project.save(DATA / "tiled")
island.save(DATA / "raid")
