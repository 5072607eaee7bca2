/* A track: what Rally makes of a level. Nothing in it changes during a race. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_TRACK_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_TRACK_H

#include "hazards.h"

enum {
    NODE_SPACING = 16,
    NODE_MIN = 32,
    NODE_MAX = 4096,
    GATE_MIN = 3,
    GATE_MAX = GHOST_SPLIT_MAX
};
enum { NAME_MAX_SHOWN = 30 };
enum { GRID_NODES_MAX = 48 }; /* How far before the finish the grid may reach. */

struct node {
    struct point middle;         /* Of the road, as the map's line has it. */
    struct point ahead;          /* Its direction there. */
    struct point apex;           /* The quick way through, near the middle. */
    int pace[RALLY_MODEL_COUNT]; /* The highest speed here that needs no slide later. */
    int cut_min, cut_max;        /* The apex's limits, to the right of the middle. */
    int open_nodes;              /* To the next place where the line squeezes past a prop. */
    bool is_flown;               /* After a jump, so a car cannot brake here. */
};

struct gate {
    struct point left, right; /* As a driver sees them. */
    int node;                 /* The last one before it. */
    int line;
    struct point posts[2]; /* In pixels: its markers, at the edges of the road. */
};

struct track { /* Positions are in FINE units. */
    const char *name, *music;
    int laps;
    struct size size; /* In pixels. */
    struct ground ground;
    uint8_t surfaces[GROUND_SURFACE_MAX + 1]; /* For each value of the ground's cells. */
    struct node *nodes;                       /* Node 0 is the last before the finish. */
    int node_count;
    struct gate gates[GATE_MAX]; /* In driving order, and the finish last. */
    int gate_count;
    struct point grid[RALLY_FIELD]; /* Pole first. */
    bool has_gantry;
    struct point gantry;
    struct hazards hazards;
    const struct track *forward; /* If it is reversed, the track as it was drawn. */
};

void track_describe(struct schema *schema);
/* The track is allocated from the validation's arena, and can be raced only if validation passes.
 * Returns whether at least its ground, nodes and gates are all in place. */
bool track_read(struct validation *validation, struct track *track);
void track_reverse(struct validation *validation, struct track *track); /* It has passed. */
bool track_is_by_map(struct validation *validation, const struct level_object *object);
struct point to_tiled_coords(const struct validation *validation, struct point at);
/* Warns of each gate that no car can reach, or that lets one cut a long way off the lap. */
void track_validate_routes(struct validation *validation, const struct track *track);

static inline const struct node *node_at(const struct track *track, int index)
{
    return &track->nodes[wrap(index, track->node_count)];
}

/* Beyond the map's edges all is solid. */
static inline enum surface surface_of_cell(const struct track *track, int column, int row)
{
    const struct size grid = track->ground.grid;
    if ((unsigned)column >= (unsigned)grid.w || (unsigned)row >= (unsigned)grid.h)
        return SURFACE_SOLID;
    return (enum surface)track->surfaces[track->ground.cells[row * grid.w + column]];
}

static inline enum surface surface_at(const struct track *track, struct point at)
{
    return surface_of_cell(track, floor_div(at.x, FINE(GROUND_CELL)),
                           floor_div(at.y, FINE(GROUND_CELL)));
}

int track_heading(const struct track *track, int node);
/* Of the nodes from first to last, which may run past either end of the lap. */
int track_nearest_node(const struct track *track, struct point at, int first, int last);
/* How far along a move it crosses the gate in the driving direction, 1..FIX_ONE; or 0. */
int gate_crossing(const struct gate *gate, struct point from, struct point to);
void track_find_line(struct track *track); /* Fills in each node's apex and pace. */
/* Just off the road; or at the end, if the road is wider than that. */
struct point track_post_towards(const struct track *track, struct point middle, struct point end);
void track_place_posts(struct track *track);

#endif
