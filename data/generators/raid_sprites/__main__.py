"""Write Raid's sprite sheets, the menus' pictures and the fonts."""

from __future__ import annotations

from pathlib import Path

from kit.sheet import save_sheets, tighten
from raid_sprites import (aircraft, backdrop, boss, crawler, defences, effects, fonts, ground, menus, panels,
                          pickups, player, raiders, shots, titan, warden, wrecks, wyrm)

DATA = Path(__file__).resolve().parents[2]


def main() -> None:
    """Draw and save everything. Bosses, panels, menus and fonts keep their cells; the rest is cropped."""
    sprites = panels.sheets()
    for module in (boss, crawler, wyrm, titan, warden):
        sprites |= module.sheets()
    for module in (player, shots, aircraft, raiders, ground, defences, wrecks, effects, pickups):
        sprites |= {name: tighten(frames) for name, frames in module.sheets().items()}
    save_sheets(DATA / "raid" / "sprites", sprites)
    save_sheets(DATA / "shell", menus.sheets() | backdrop.sheets())
    save_sheets(DATA / "fonts", fonts.sheets())


if __name__ == "__main__":
    main()
