"""The terrain, scenery and enemy placement of Raid's levels."""
