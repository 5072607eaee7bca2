"""Write level 4 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.forge import layout, waves


def main() -> None:
    """Build the level and save it."""
    level = layout.build()
    level.save(4, "forge", "MAGMA FORGE", waves.build(level.height), tempo=138, start_power=3)


if __name__ == "__main__":
    main()
