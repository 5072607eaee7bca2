"""Rally's sprites and the title screen's cards."""
