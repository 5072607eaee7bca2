"""The synthesised music and sound effects of both games and the menus."""
