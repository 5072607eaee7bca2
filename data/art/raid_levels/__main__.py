"""Write every level's map and tileset into data/raid."""

from __future__ import annotations

from pathlib import Path

from raid_levels import coral_layout, coral_waves

OUT = Path(__file__).resolve().parents[2] / "raid"


def main() -> None:
    """Build the levels and report their tile counts."""
    level = coral_layout.build()
    count = level.tiles.save(OUT / "level1.tmx", "coral", {"name": "CORAL STRAIT"},
                             {"targets": level.targets, "waves": coral_waves.build(level.height)})
    print(f"level1.tmx: {count} tiles, {len(level.targets)} ground targets")


if __name__ == "__main__":
    main()
