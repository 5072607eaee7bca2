"""Raid's music and sound effects, synthesised from nothing."""
