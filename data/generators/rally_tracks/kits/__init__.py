"""The art that the game's road builder dresses a circuit with: a kit for each setting.

A kit is a sheet of tiles, and a JSON file that src/levels/road/kit.c reads:

- `surfaces`: a letter for each tile, from `a` for none.
- `road`: the colours that the road is painted in.
- `materials`: for each, the tiles of every mix of depths at a cell's four corners.
- `groups`: lists of stamps. A stamp is its size in tiles, its centre and foot in pixels, and a column, row
  and tile for each of its cells.
"""
