/* A circuit is a track as its designer gives it: one closed line with widths and surfaces. A course
 * is the smooth road that follows from it. Both are in integers, the same on every machine. */
#ifndef WARPWAY_LEVELS_COURSE_H
#define WARPWAY_LEVELS_COURSE_H

#include "warpway/levels/validate.h"

/* The names' lists end with NULL. To users, a landscape is a setting and a paving a surface. */

enum landscape {
    LANDSCAPE_COUNTRY,
    LANDSCAPE_DESERT,
    LANDSCAPE_SNOW,
    LANDSCAPE_HARBOUR,
    LANDSCAPE_COUNT
};

enum paving {
    PAVING_ASPHALT,
    PAVING_DIRT,
    PAVING_PACKED_SNOW,
    PAVING_ICE,
    PAVING_COBBLES,
    PAVING_COUNT
};

enum thing_kind {
    THING_TREE,
    THING_BUSH,
    THING_ROCK,
    THING_HOUSE,
    THING_TENT,
    THING_LORRY,
    THING_STAND,
    THING_CROWD,
    THING_FLAG,
    THING_TYRES,
    THING_POND,
    THING_OIL,
    THING_PUDDLE,
    THING_SAND,
    THING_CROSSING, /* Lets the road cross itself here. */
    THING_BRIDGE,   /* The same, with the pass that it is nearer to carried over the other. */
    THING_COUNT
};

extern const char *const landscape_names[LANDSCAPE_COUNT + 1];
extern const char *const paving_names[PAVING_COUNT + 1];
extern const char *const thing_names[THING_COUNT + 1];
/* How far a thing reaches from its place, in pixels; 0 for those that may lie on the road. */
extern const int thing_radii[THING_COUNT];

enum {
    CORNER_MIN = 3,
    CORNER_MAX = 200,
    CIRCUIT_THING_MAX = 500,
    CIRCUIT_NAME_MAX = 30,
    CIRCUIT_SIDE_MAX = 8192,
    CIRCUIT_TILE = 16, /* The sides of a circuit that is written are multiples of this. */
    ROAD_WIDTH_MIN = 56,
    ROAD_WIDTH_DEFAULT = 80,
    ROAD_WIDTH_MAX = 160,
    RADIUS_MAX = 2000,
    LAP_LENGTH_MIN = 1000,
    LAP_LENGTH_MAX = 24000,
};

struct corner {
    struct point at;
    int radius;         /* At most; 0 to leave it to the builder. */
    int width;          /* Here. It changes evenly on the way to the next corner. */
    enum paving paving; /* From here to the next corner. */
};

struct thing {
    struct point at;
    enum thing_kind kind;
};

struct circuit { /* A plain value, in map pixels. */
    char name[CIRCUIT_NAME_MAX + 1];
    int laps;
    enum landscape landscape;
    int seed;     /* Of the scenery. */
    bool is_bare; /* It has no scenery but its things. */
    struct size size;
    struct corner corners[CORNER_MAX]; /* In driving order. */
    int corner_count;
    bool has_start; /* If not, the finish is on the longest straight. */
    struct point start;
    struct thing things[CIRCUIT_THING_MAX];
    int thing_count;
};

/* Whether the level is to be built: it has a `setting`, and an object of class `road`. */
bool circuit_is_in(const struct level *level);
const struct level_object *circuit_road_object(const struct level *level); /* Or NULL. */
/* Adds a circuit's classes and map properties. circuit_read takes a bad value as the default, and
 * leaves it to validate_schema to report. */
void circuit_describe(struct schema *schema);
/* Takes those map properties out again, for a map with no road, which may use their names for its
 * own ends. Unlike is_addition, this leaves their values unjudged. They must be the map's last. */
void circuit_drop_properties(struct schema *schema);
/* The level must have a circuit. Returns false if it reported an error. */
bool circuit_read(struct validation *validation, struct circuit *circuit);
/* As a Tiled map. If preview is not NULL, it names a PNG for Tiled to show under the line, and
 * the map gets a layer to paint on, with its setting's tileset. */
void circuit_write(const struct circuit *circuit, const char *map_class, const char *preview,
                   FILE *file);
/* A simple circuit to begin from, with room round it. */
void circuit_start(struct circuit *circuit, enum landscape landscape);
/* A random circuit with straights, sweepers and a hairpin, and no fault. */
void circuit_invent(struct circuit *circuit, enum landscape landscape, uint32_t seed);

/* A station is a place on the middle of the road. Distances along the lap run from the finish, and
 * those across it are positive on the driver's right. */

enum { STATION_PITCH = 4, STATION_UNIT = 1 << 14, RADIAN = 1 << 16 };

enum course_fault {
    COURSE_OK,
    COURSE_TOO_LONG, /* Such a course has no stations. */
    COURSE_TOO_SHORT,
    COURSE_TOO_TIGHT,
    COURSE_OFF_MAP,
    COURSE_OVERLAPS,
    COURSE_BLOCKED, /* By a thing. */
    COURSE_FAULT_COUNT
};

struct station {
    struct point at;    /* In FIX units, like half_width. */
    struct point ahead; /* STATION_UNIT long. */
    int half_width;
    int turned; /* Since the finish, in units of RADIAN; positive to the right. */
    int corner; /* The last whose apex has been passed. */
    enum paving paving;
    enum course_fault fault;
};

struct bend {          /* A corner's arc, in pixels. */
    int start, length; /* It may run on past the end of the lap. */
    int radius, turn;  /* turn is in units of RADIAN. */
};

struct course {
    struct station *stations;
    int count, length; /* The length is in pixels. */
    struct bend bends[CORNER_MAX];
    int bend_count;
    enum course_fault fault; /* The first in the order of the enum. */
    struct point fault_at;   /* A pixel where it is. */
};

/* Any circuit of CORNER_MIN corners or more will do, even a faulty one. */
void course_lay(struct arena *arena, const struct circuit *circuit, struct course *course);
const char *course_fault_text(enum course_fault fault); /* "the road bends too tightly" */

static inline struct station *station_at(const struct course *course, int index)
{
    return &course->stations[wrap(index, course->count)];
}

/* Where a point lies as seen from a station. */
static inline int along_of(const struct station *station, struct point at)
{
    const struct point off = point_sub(at, station->at);
    return (int)(((int64_t)off.x * station->ahead.x + (int64_t)off.y * station->ahead.y) /
                 STATION_UNIT);
}

static inline int across_of(const struct station *station, struct point at)
{
    const struct point off = point_sub(at, station->at);
    return (int)(((int64_t)off.y * station->ahead.x - (int64_t)off.x * station->ahead.y) /
                 STATION_UNIT);
}

static inline int bend_outside(const struct bend *bend) /* The sign of `across` there. */
{
    return bend->turn > 0 ? -1 : 1;
}

/* Points, across and the result are in FIX units here; along is in pixels. */
struct point course_point(const struct course *course, int along, int across);
int course_nearest(const struct course *course, struct point at); /* A station's index. */
/* Walks from the station `first` for as long as that gets nearer, so it keeps to one pass of a road
 * that crosses itself. */
int course_nearest_from(const struct course *course, struct point at, int first);
/* The distance from the road's edge; negative on the road. */
int course_verge(const struct course *course, struct point at);
/* How far inside a stretch of the lap a place is; negative outside it. */
int course_inside(const struct course *course, int along, int start, int length);
/* How close the road comes to itself, edge to edge, in pixels. */
int course_closest_gap(const struct course *course);

/* A track, built or painted, may also have a fork, railways, the decks of bridges, and weather. */

enum weather { WEATHER_CLEAR, WEATHER_RAIN, WEATHER_SNOW, WEATHER_NIGHT };

enum {
    RAILWAY_MAX = 2,
    BRIDGE_MAX = 4,
    PARAPET = 6, /* Its thickness. */
    PATH_POINT_MAX = 32,
    PATH_LENGTH_MIN = 128,
    PATH_LENGTH_MAX = 12800,
    PATH_OVERHANG_MAX = 256,
    FORK_SHARE = 3, /* A fork leaves out at most one part in this many of the lap. */
};

extern const struct property_spec weather_property, fork_width_property, fork_surface_property,
    deck_width_property, deck_span_property;

/* The first of its class after skipping some; or NULL. */
const struct level_object *course_find_object(const struct level *level, const char *class_name,
                                              int skipped);
/* Rounds a polyline, moved by shift, into an open course of no width. Returns false if it is beyond
 * the limits of a path. */
bool course_lay_path(struct arena *arena, const struct level *level,
                     const struct level_object *object, struct point shift, struct course *path);

enum { GRID_PLACES = 6 };

struct grid_place {
    int along, across; /* In pixels. */
};

struct grid_place course_grid_place(int place);
/* Appends the racing line, finish, gates, grid and gantry to the level's objects, on this line of
 * its file. gates, if not NULL, lists where they are to be along the lap, and ends with 0. */
void course_add_race(struct arena *arena, const struct course *course, const int *gates, int line,
                     struct level *level);

#endif
