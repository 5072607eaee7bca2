"""Write level 3 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.glacier import layout, waves


def main() -> None:
    """Build the level."""
    level = layout.build()
    level.save(3, "glacier", "GLACIER RUN", waves.build(level.height), tempo=125, start_power=3, stars=1)


if __name__ == "__main__":
    main()
