"""Write level 5 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.citadel import layout, waves


def main() -> None:
    """Build the level."""
    level = layout.build()
    level.save(5, "citadel", "WARP CITADEL", waves.build(), tempo=140, start_power=4, stars=1)


if __name__ == "__main__":
    main()
