"""Write level 5 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.citadel import layout, waves
from raid_levels.level import OUT


def main() -> None:
    """Build the level."""
    level = layout.build()
    targets = sorted(level.targets, key=lambda thing: -thing.points[0][1])
    count = level.tiles.save(OUT / "level5.tmx", "citadel",
                             {"name": "WARP CITADEL", "music": "citadel", "stars": 1},
                             {"targets": targets, "waves": waves.build()})
    print(f"level5.tmx: {count} tiles, {len(targets)} ground targets")


if __name__ == "__main__":
    main()
