/* Paints a course's road, with its kerbs and markings. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_PAVING_H
#define WARPWAY_SRC_LEVELS_ROAD_PAVING_H

#include "warpway/levels/course.h"

enum { TILE = CIRCUIT_TILE, TILE_PIXELS = TILE * TILE, RAMP_STEPS = 8 };

enum ramp {
    RAMP_VERGE,
    RAMP_DIRT,
    RAMP_TAR,
    RAMP_SLAB,
    RAMP_STEEL,
    RAMP_RED,
    RAMP_ROCK,
    RAMP_POWDER,
    RAMP_FROST,
    RAMP_STONE,
    RAMP_BASALT,
    RAMP_COUNT
};

/* A tone is a place on a ramp of colours, from 0 to 7, in FIX units. */
struct road_style {
    uint32_t ramps[RAMP_COUNT][RAMP_STEPS];
    int verge_tone, dirt_tone;
    int is_snowbound; /* Asphalt has banks of snow, and no kerbs. */
};

struct road_pixel {      /* Distances are in FIX units. */
    struct point at;     /* The pixel itself. */
    int depth;           /* Inside the road's edge. */
    int along, off_line; /* The second is across from where the cars have worn it. */
    int kerb;            /* Inside a stretch that deserves a kerb; negative elsewhere. */
    int edge_run;        /* Along the nearer edge, for stripes of an even length. */
    int sunward;         /* Up to 1 where the nearer edge lies towards the sun, or -1 away. */
};

/* The sunward value of a station's right edge. The sun is up and to the left. */
static inline int rightward_sun(const struct station *station)
{
    return (station->ahead.y * FIX(0.66) - station->ahead.x * FIX(0.72)) / STATION_UNIT;
}

struct painter;
struct painter *painter_create(struct arena *arena, const struct road_style *style);
uint32_t paint_paving(const struct painter *painter, enum paving paving,
                      const struct road_pixel *pixel); /* 0 if it is bare. */
/* Paint on the road. across is in FIX units. These return 0 where there is none. */
uint32_t paint_start(const struct painter *painter, const struct road_pixel *pixel, int across);
/* From the middle of an arrow that bends to this side. */
uint32_t paint_arrow(const struct painter *painter, const struct road_pixel *pixel,
                     struct point from, int side);
/* How far, in FIX units, a change of paving runs on at this pixel. */
int paving_fray(const struct painter *painter, const struct road_pixel *pixel);

struct road_tile {
    struct point cell;
    uint32_t pixels[TILE_PIXELS];
    uint8_t pavings[TILE_PIXELS]; /* Where there is a pixel. */
};

/* Calls take for each tile of the map that the road touches. */
void road_paint(const struct course *course, const struct road_style *style, struct size map,
                bool is_reversed, void (*take)(void *user, const struct road_tile *tile),
                void *user);

#endif
