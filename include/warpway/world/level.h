/* A level: what a map says, apart from its terrain. Positions are map pixels. */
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
    int line;
    const struct point *points; /* A polyline's corners, or else the one centre. */
    int point_count;
    const struct property *properties;
};

/* The ground says what each spot is made of. A tile with a `surface` property gives that surface
 * to its opaque pixels, and the topmost such tile wins. */
enum { GROUND_CELL = 4, GROUND_SURFACE_MAX = 255, GROUND_SIDE_MAX = 16384 };

struct ground_surface {
    const char *name;
    const char *path; /* With the line, where it is first given. */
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
    const struct property *properties;
    const struct level_object *objects;
    int object_count;
    bool has_objects; /* Then all the above are good even if loading failed, less any faulty
                         objects. */
    struct ground ground;

    /* These are good even if loading failed. */
    struct level_file *files;  /* All that were read or tried, the map first. */
    struct level_note *notes;  /* What was ignored. */
    struct level_note *faults; /* Why it failed. */
};

const struct property *property_find(const struct property *list, const char *name);
const char *property_text(const struct property *list, const char *name, const char *fallback);

#endif
