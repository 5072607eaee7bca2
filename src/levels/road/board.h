/* A map in the making: a short stack of tiles in every cell, and the surfaces that they give. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_BOARD_H
#define WARPWAY_SRC_LEVELS_ROAD_BOARD_H

#include "kit.h"
#include "warpway/engine/terrain.h"

enum { BOARD_DEPTH = 6 }; /* Each tile of a stack costs time whenever its cell is painted. */

struct board;
/* New tiles' pixels are allocated in keep. */
struct board *board_create(struct arena *arena, struct arena *keep, const struct kit *kit,
                           struct size grid);
/* Puts one of the kit's tiles on top of a cell. Off the board, it is ignored. */
void board_add(struct board *board, struct point cell, int tile);
/* Whether the tile gives some ground a surface. */
bool board_stands_on(struct board *board, int tile);

/* A tile that is painted rather than taken from the kit. */
struct dot {
    struct point at;
    uint32_t colour;
};

struct patch {
    uint32_t pixels[TILE_PIXELS];
    uint8_t surfaces[TILE_PIXELS];
};

void board_add_patch(struct board *board, struct point cell, const struct patch *patch);

/* The canvas takes what does not sit on the grid, until it is added to the stacks. */
void canvas_put(struct board *board, struct point at, uint32_t pixel, int surface);
void canvas_put_dots(struct board *board, const struct dot *dots, int count, int surface);
void canvas_stamp(struct board *board, const struct stamp *stamp, struct point centre);
void board_add_canvas(struct board *board);

/* Puts the board's layers under the plan's, with its top left at this pixel of the plan. */
bool board_join_plan(struct board *board, struct point corner, struct terrain_plan *plan,
                     struct error *err);
/* Gives the level the board's surfaces wherever it has none of its own. */
bool board_join_ground(const struct board *board, struct arena *arena, struct level *level,
                       struct error *err);

#endif
