"""Write Raid's sprite sheets, the menus' pictures and the fonts."""

from __future__ import annotations

from pathlib import Path

from kit.sheet import save_sheets, tighten
from raid_sprites import (aircraft, backdrop, badges, boss, crawler, crucible, defences, effects, fleet,
                          fonts, gear, ground, hangar, manta, markers, menus, owl, panels, pickups, player,
                          raiders, readouts, scorpion, sentinel, shots, skirmishers, titan, treasures,
                          trick_shots, warden, weapons, wrecks, wyrm)

DATA = Path(__file__).resolve().parents[2]


def main() -> None:
    """Draw and save everything. Bosses, panels, menus and fonts keep their cells; the rest is cropped."""
    sprites = panels.sheets()
    for module in (boss, crawler, wyrm, titan, warden, readouts, badges, hangar, gear):
        sprites |= module.sheets()
    for module in (player, shots, aircraft, raiders, ground, defences, wrecks, effects, pickups,
                   fleet, weapons, trick_shots, markers, skirmishers, treasures,
                   manta, scorpion, owl, crucible, sentinel):
        sprites |= {name: tighten(frames) for name, frames in module.sheets().items()}
    save_sheets(DATA / "raid" / "sprites", sprites)
    save_sheets(DATA / "shell", menus.sheets() | backdrop.sheets())
    save_sheets(DATA / "fonts", fonts.sheets())


if __name__ == "__main__":
    main()
