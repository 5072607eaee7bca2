"""Write level 1 and its tileset into data/raid."""

from __future__ import annotations

from raid_levels.coral import layout, waves
from raid_levels.flights import finale, pin


def main() -> None:
    """Build the level."""
    level = layout.build()
    level.save(1, "coral", "CORAL STRAIT",
               pin(waves.TIMETABLE, level.height) + finale("IRON CONDOR", "condor"), tempo=90)


if __name__ == "__main__":
    main()
