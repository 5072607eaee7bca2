/* The land round a course, and the ways to dress it.
 *
 * A shape has a value at each corner of the tiles: the distance inside its border, in pixels. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_PLOT_H
#define WARPWAY_SRC_LEVELS_ROAD_PLOT_H

#include "board.h"

struct plot {
    struct arena *arena;
    const struct circuit *circuit;
    const struct course *course;
    struct kit *kit;
    struct board *board;
    struct random random;
    bool is_reversed; /* For the signs. */
    struct size grid;
    const int16_t *verges;    /* A shape: all that is not road. */
    const uint16_t *stations; /* For each corner, the nearest. */
    uint8_t *uses;            /* For each tile, an enum use. */
    struct standing *standing;
    int standing_count;
};

enum use { USE_FREE, USE_TAKEN, USE_SOLID, USE_DESIGNER };

void plot_start(struct plot *plot); /* The members up to grid must be set. */
int plot_roll(struct plot *plot, int low, int high);
enum use plot_use_at(const struct plot *plot, struct point pixel);
void plot_take(struct plot *plot, struct rect pixels, enum use use);

/* Shapes */

struct shape {
    int16_t *depths;
};

enum { DEEP_INSIDE = 4000 };

static inline int corner_count(const struct plot *plot)
{
    return (plot->grid.w + 1) * (plot->grid.h + 1);
}

static inline struct point corner_pixel(const struct plot *plot, int corner)
{
    return (struct point){ corner % (plot->grid.w + 1) * TILE, corner / (plot->grid.w + 1) * TILE };
}

struct shape shape_flat(struct plot *plot, int depth);
struct shape shape_verge(struct plot *plot, int from); /* What is this far or more from the road. */
struct shape shape_room(struct plot *plot, int from);  /* The same, from all that is taken. */
/* Blobs of about a size. It takes nothing from `random`, since the order in which a call's
 * arguments are worked out differs between machines. */
struct shape shape_noise(struct plot *plot, int size, int deviation, int mean);
struct shape shape_oval(struct plot *plot, struct point centre, struct size radii);
/* The intersection of a list of shapes that ends with { NULL }. */
struct shape shape_common(struct plot *plot, const struct shape *shapes);
#define COMMON(plot, ...) shape_common((plot), (const struct shape[]){ __VA_ARGS__, { NULL } })
struct shape shape_either(struct plot *plot, struct shape a, struct shape b);
struct shape shape_summed(struct plot *plot, struct shape a, struct shape b);
struct shape shape_grown(struct plot *plot, struct shape shape, int by);
struct shape shape_outside(struct plot *plot, struct shape shape);
/* The band of half_width to each side of where a shape has this depth. */
struct shape shape_rim(struct plot *plot, struct shape shape, int depth, int half_width);
struct shape shape_inland(struct plot *plot, struct shape shape);  /* With its true depths. */
struct shape shape_lowered(struct plot *plot, struct shape shape); /* By a tile. */
int shape_in_cell(const struct plot *plot, struct shape shape, struct point cell);

/* Dressing. A name is that of one of the kit's materials or groups. */

void plot_spread(struct plot *plot, const char *name, struct shape shape);
/* Only in the tiles of a second shape. */
void plot_spread_where(struct plot *plot, const char *name, struct shape shape, struct shape where);
void plot_keep_clear(struct plot *plot, struct shape shape); /* Nothing more is scattered there. */
/* These stand stamps on the grid, where they share tiles, and clear of the road. */
bool plot_stand(struct plot *plot, const struct stamp *stamp, struct point pixel);
const struct stamp *plot_pick(struct plot *plot, struct group group);
void plot_sprinkle(struct plot *plot, const char *name, struct shape shape, int per_thousand);
void plot_scatter(struct plot *plot, const char *name, struct shape shape, int per_thousand);
void plot_plant(struct plot *plot, const char *name, struct shape shape);
void plot_pack(struct plot *plot, const char *name, struct shape shape, int alley);
/* A site is a set piece with its own ground. It goes in the free room nearest a pixel. */
bool plot_settle(struct plot *plot, const struct stamp *site, struct point near, int reach);
void plot_settle_round_lap(struct plot *plot, const char *name, int spacing);
void plot_stand_all(struct plot *plot); /* Adds what stands to the board, back to front. */

/* Beside the road */

struct stretch_of_side {
    int start, length; /* Along the lap. */
    int side, gap;     /* From the road's edge. */
};

/* The pixel that lies this gap from the road's edge. side is -1 for the left, or 1. */
struct point plot_roadside(const struct plot *plot, int along, int side, int gap);
/* Whether a pixel keeps this gap from every part of the road, and is off the designer's things. */
bool plot_is_clear(const struct plot *plot, struct point at, int gap);
void plot_take_around(struct plot *plot, struct point at, int side); /* A square, as solid. */
void plot_fence(struct plot *plot, const char *kind, struct stretch_of_side line);
void plot_line_up(struct plot *plot, const char *name, struct stretch_of_side line, int pitch);

struct trackside {
    const char *trap;       /* A material, or NULL. */
    const char *bend_fence; /* NULL for tyres. */
    const char *wall;       /* All round the lap, or NULL. */
};

void plot_dress_trackside(struct plot *plot, struct trackside trackside);
void plot_dress(struct plot *plot);

#endif
