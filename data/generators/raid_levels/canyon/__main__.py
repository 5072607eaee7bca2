"""Write level 2 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.canyon import layout, waves


def main() -> None:
    """Build the level."""
    level = layout.build()
    level.save(2, "canyon", "RUST CANYON", waves.build(level.height), tempo=90, start_power=2)


if __name__ == "__main__":
    main()
