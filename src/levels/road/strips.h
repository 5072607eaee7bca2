/* What is built besides the lap: a fork, railways and bridges, and the light of the weather. */
#ifndef WARPWAY_SRC_LEVELS_ROAD_STRIPS_H
#define WARPWAY_SRC_LEVELS_ROAD_STRIPS_H

#include "plot.h"
#include "warpway/levels/road.h"

struct strip_pixel {
    struct point at, centre; /* The second is in FIX units, like along and across. */
    const struct station *station;
    int along, across;
    int sunward; /* As in struct road_pixel. */
};

struct strip { /* The ground beside an open path. */
    const struct course *path;
    int reach; /* To each side, in pixels. */
};

void strip_paint(const struct plot *plot, struct strip strip,
                 void (*paint)(void *user, const struct strip_pixel *pixel), void *user);
void strip_keep_clear(struct plot *plot, struct strip strip);
uint32_t strip_colour(const struct plot *plot, enum ramp ramp, int step);
/* As a road of this half width, with no kerbs; 0 where it is bare. */
uint32_t strip_paving(const struct painter *painter, const struct strip_pixel *pixel,
                      enum paving paving, int half_width);
void plot_add_fork(struct plot *plot, const struct level *level);
void plot_add_railways(struct plot *plot, const struct level *level);

struct bridge {
    struct course deck;
    int under;                 /* The station that it crosses. */
    int half_width, half_span; /* In pixels: between its parapets, and between its piers. */
    struct rect area;          /* Of the picture, which has the part that cars pass under. */
    struct image picture;
};

struct bridges {
    struct bridge items[BRIDGE_MAX];
    int count;
};

bool plot_add_bridges(struct plot *plot, struct arena *keep, struct bridges *bridges,
                      struct error *err);
/* Gives the plan their overhead planes, and the level their decks, on this line of its file. */
bool bridges_join(const struct bridges *bridges, const struct road_site *site, int line,
                  struct error *err);

/* Tints a track's tiles for rain or night, and lights its lamps. Other maps are left alone.
 * own_blocks is how many of the plan's blocks came from the map. corner is the pixel of the plan at
 * which the track's line and surfaces have their 0,0. */
bool road_apply_weather(const struct road_site *site, int own_blocks, struct point corner,
                        struct error *err);

#endif
