"""Write level 1 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.coral import layout, waves


def main() -> None:
    """Build the level."""
    level = layout.build()
    level.save(1, "coral", "CORAL STRAIT", waves.build(level.height), tempo=90)


if __name__ == "__main__":
    main()
