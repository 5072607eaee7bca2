"""The tracks that the game's road builder makes as they load. Each map holds only objects."""
