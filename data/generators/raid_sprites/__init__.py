"""Raid's sprites, the menus and the fonts. Run `python3 -m raid_sprites` in data/generators to write them."""
