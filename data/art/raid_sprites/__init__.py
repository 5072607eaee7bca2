"""Every sprite, font and panel of Raid. Run `python3 -m raid_sprites` in data/art to write them."""
