"""Write Rally's sprite sheets and the title screen's cards."""

from __future__ import annotations

from pathlib import Path

from kit.sheet import save_sheets
from rally_sprites import (
    cards, cars, course, editor, effects, faces, hazards, hud, icons, logo, portraits, prizes, props, versus,
)

DATA = Path(__file__).resolve().parents[2]


def main() -> None:
    """Draw and save everything."""
    for module in (cars, portraits, effects, course, props, hazards, hud, prizes, logo, editor, versus,
                   faces, icons):
        save_sheets(DATA / "rally" / "sprites", module.sheets())
    save_sheets(DATA / "kits", {"street_lamp": [hazards.street_lamp()]})
    save_sheets(DATA / "shell", cards.sheets())


if __name__ == "__main__":
    main()
