"""Rally's tracks: a course, dressed with the materials and props of a setting.

A track's module gives its `course` and dresses a `scene`, which fills a `board` of tiles for `export`.

- Each map has six layers, and a hidden seventh that turns the markings round for a reversed race.
- Each map has two tilesets: its setting's, which users paint with, and one of its own.
- Users' maps hold the shared tiles' numbers, so a released setting's brushes and stamps must not move.
- Keep a tileset to about 5000 tiles, for the sake of loading time and memory. Curved and slanting road is the
  greater part; scenery placed on the grid, and materials, cost little however much there is.
- A tile's `surface` applies to its opaque pixels alone, so shadows and gaps keep the surface below.
- A driver sees about 240 pixels to each side and 180 above and below: landmarks further off are wasted.
"""
