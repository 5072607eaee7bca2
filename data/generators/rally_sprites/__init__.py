"""Rally's sprites and the title screen's cards. Run `python3 -m rally_sprites` in data/generators to write them."""
