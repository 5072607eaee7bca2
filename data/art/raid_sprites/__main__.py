"""Write Raid's sprite sheets and the fonts."""

from __future__ import annotations

from pathlib import Path

from kit.sheet import save_sheets, tighten
from raid_sprites import aircraft, boss, effects, fonts, ground, panels, pickups, player, shots, wrecks

DATA = Path(__file__).resolve().parents[2]


def main() -> None:
    """Draw and save everything. The boss, the panels and the fonts keep their cells; the rest is cropped."""
    sprites = boss.sheets() | panels.sheets()
    for module in (player, shots, aircraft, ground, wrecks, effects, pickups):
        sprites |= {name: tighten(frames) for name, frames in module.sheets().items()}
    save_sheets(DATA / "raid" / "sprites", sprites)
    save_sheets(DATA / "fonts", fonts.sheets())


if __name__ == "__main__":
    main()
