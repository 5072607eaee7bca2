/* A level: a map's objects, properties and surfaces, without its graphics. Positions are in map
 * pixels. */
#ifndef WARPWAY_WORLD_LEVEL_H
#define WARPWAY_WORLD_LEVEL_H

#include "warpway/base.h"

struct property {
    const char *name, *value;
    int line;
    const struct property *next;
};

struct level_object {
    const char *class_name; /* Empty if it has none. */
    const char *name;       /* Only for messages. Empty or NULL if it has none. */
    int line;
    const struct point *points; /* A polyline's vertices, or else just the object's centre. */
    int point_count;
    const struct property *properties;
};

/* The surface map. A tile with a `surface` property gives that surface to its opaque pixels, and
 * the topmost such tile wins. */
enum { GROUND_CELL = 4, GROUND_SURFACE_MAX = 255, GROUND_SIDE_MAX = 16384 };

struct ground_surface {
    const char *name;
    const char *path; /* The file and line where it is first named. */
    int line;
};

struct ground {
    struct size grid;     /* In cells of GROUND_CELL pixels a side; 0x0 if no tile has a surface. */
    const uint8_t *cells; /* Row by row: 1 + the index of a surface, or 0 for none. */
    const struct ground_surface *surfaces;
    int surface_count;
};

struct level_file {
    const char *path;
    struct level_file *next;
};

struct level_note {
    const char *path;
    int line;         /* 0 if the map could not be opened. */
    const char *text; /* Safe to print. */
    struct level_note *next;
};

struct level {
    const char *path;
    int line;
    struct size size;
    struct point origin; /* Where Tiled shows the level's 0,0. Only an infinite map moves it. */
    bool is_infinite;
    bool has_undrawn_tiles; /* A hidden or reversed layer, which only map_load_reversed keeps. */
    const struct property *properties;
    const struct level_object *objects;
    int object_count;
    /* If set, the members above are valid even after a failed load, except that invalid objects are
     * left out. */
    bool has_objects;
    struct ground ground;

    /* These are valid even after a failed load. */
    struct level_file *files;  /* All that were read or tried, the map first. */
    struct level_note *notes;  /* Features that were ignored. */
    struct level_note *faults; /* Load errors. */
};

/* Names are case-insensitive. Returns the first match, or NULL. */
const struct property *property_find(const struct property *list, const char *name);
const char *property_text(const struct property *list, const char *name, const char *fallback);

#endif
