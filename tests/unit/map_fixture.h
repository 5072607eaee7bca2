/* Small Tiled files, written into the temporary folder beside a tileset image. */
#ifndef WARPWAY_MAP_FIXTURE_H
#define WARPWAY_MAP_FIXTURE_H

#include "support.h"
#include "warpway/levels/tiled.h"

/* A map is 3x2 tiles of 4x4 pixels. Each macro is one line of the file. */
#define MAP_WITH(attributes) \
    "<map width='3' height='2' tilewidth='4' tileheight='4' " attributes ">\n"
#define TILESET "<tileset firstgid='1'><image source='tiles.png'/></tileset>\n"
#define LAYER_WITH(attributes, csv) \
    "<layer name='ground' " attributes "><data encoding='csv'>" csv "</data></layer>\n"
#define LAYER(csv) LAYER_WITH("", csv)
#define MAP(contents) MAP_WITH("") TILESET contents "</map>\n"

struct loaded_map {
    struct level level;
    struct terrain_plan plan;
    struct error err;
};

/* Writes tiles.png: six different opaque tiles, laid out as the map is. */
struct image write_tiles(void);
/* Writes tiles.png, and the text as map.tmx. */
const char *write_map(const char *text);
bool try_loading(const char *path, struct loaded_map *map);
const struct loaded_map *load_level(const char *path); /* Fails the test if it does not load. */

enum packing { PACKING_NONE, PACKING_ZLIB, PACKING_GZIP };
/* A map, with a layer of tiles 1 to count on line 3, less some bytes at the end of its data. */
const char *base64_map(enum packing packing, int count, int bytes_lost);

#endif
