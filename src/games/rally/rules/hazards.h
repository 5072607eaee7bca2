/* What a track has in it: jumps, trains, props, herds, bridges, a fork and weather. Positions and
 * speeds are in FINE units. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_HAZARDS_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_HAZARDS_H

#include "tuning.h"
#include "warpway/levels/course.h"

struct body;
struct car;
struct plan;
struct rally;
struct track;

enum { JUMP_MAX = 16, CROSSING_MAX = 8, PROP_GROUP_MAX = 48, PROP_MAX = 192, HERD_MAX = 16 };
enum { CAR_HALF_WIDTH = FINE(7), RAIN_GRIP_PERCENT = 86 };

struct segment {
    struct point from, way;
    int length;
};

static inline int segment_along(const struct segment *segment, struct point at)
{
    return component_along(point_sub(at, segment->from), segment->way);
}

static inline int segment_across(const struct segment *segment, struct point at)
{
    return component_along(point_sub(at, segment->from), right_of(segment->way));
}

static inline struct point segment_point(const struct segment *segment, int along, int across)
{
    return step_along(step_along(segment->from, segment->way, along), right_of(segment->way),
                      across);
}

enum { WAGON_PITCH = FINE(60), STOP_LINE = FINE(32) /* From the middle of the rails. */ };
enum signal { SIGNAL_OFF, SIGNAL_AMBER, SIGNAL_RED };

struct crossing {
    struct point at;
    int along;                /* From the start of the rails. */
    struct point posts[2][2]; /* The ends of the stop line on each side. */
};

struct railway {
    struct segment rails;
    int period, delay; /* In ticks. */
    int wagons;        /* Behind the engine. */
    struct crossing crossings[CROSSING_MAX];
    int crossing_count;
};

/* In the order of their sheets. */
enum prop_kind {
    PROP_CONE,
    PROP_BARREL,
    PROP_BALE,
    PROP_CRATE,
    PROP_SNOWMAN,
    PROP_STALL,
    PROP_SHEEP,
    PROP_REINDEER,
    PROP_FORKLIFT,
    PROP_TUMBLEWEED,
    PROP_BOULDER,
    PROP_GULL,
    PROP_PIGEON,
    PROP_KIND_COUNT
};

enum gait { GAIT_STANDS, GAIT_WALKS, GAIT_ROLLS, GAIT_FLIES };
enum { IMMOVABLE = -1, TUMBLE_TICKS = 36, FLIGHT_TICKS = SECONDS(5) };

struct prop_spec {
    enum gait gait;
    int radius, pace;
    int weight; /* A car weighs twice its mass. */
    int puff_sheet, sound;
};

extern const struct prop_spec prop_specs[PROP_KIND_COUNT];

struct prop_group { /* One object of the map: a row, a herd or a flock. */
    enum prop_kind kind;
    struct segment path;
    int first, count;
    struct rect reach; /* A car outside it touches none of them. */
};

struct prop { /* All zero until it is disturbed. */
    struct point offset, velocity;
    int ticks;
};

struct props {
    struct prop items[PROP_MAX];
    int disturbed[PROP_GROUP_MAX];
};

struct prop_home { /* Where it would be if it were left alone. */
    struct point at;
    int heading, run; /* run is along its path. */
};

struct deck {
    int first, last, under; /* Nodes. last may run past the end of the lap. */
    int half_width, half_span;
    int reach; /* From the node that it crosses. */
    enum surface surface;
};

struct fork {
    struct track *route; /* The lap by way of the fork, or NULL if there is none. */
    int first, last;     /* The nodes at which it leaves and rejoins. */
    int end;             /* The route's number for the second; they agree on the first. */
};

struct hazards {
    enum weather weather;
    struct segment jumps[JUMP_MAX];
    struct railway railways[RAILWAY_MAX];
    struct prop_group groups[PROP_GROUP_MAX];
    struct deck decks[BRIDGE_MAX];
    int jump_count, railway_count, group_count, prop_count, deck_count;
    struct fork fork;
};

static inline int grip_in_weather(const struct hazards *hazards, int grip)
{
    return hazards->weather == WEATHER_RAIN ? percent_of(grip, RAIN_GRIP_PERCENT) : grip;
}

/* hazards_read.c */
void hazards_describe(struct schema *schema);
void hazards_read(struct validation *validation, struct track *track); /* After its gates. */

/* hazards.c */
void hazards_start(struct rally *rally); /* Once the cars are in place. */
void hazards_tick(struct rally *rally);
void hazards_meet(struct rally *rally, struct car *car, struct point was_at); /* It has moved. */
struct plan hazards_plan(const struct rally *rally, const struct car *car, struct plan plan);
/* Leaves the hash as it is if nothing on the track changes a lap's time. */
uint64_t hazards_hash(uint64_t hash, const struct hazards *hazards, struct point origin);

/* jumps.c */
void jumps_meet(struct rally *rally, struct car *car, struct point was_at);
void jump_fly(struct rally *rally, struct body *body); /* In place of body_drive. */
void jumps_mark_line(struct track *track);

/* trains.c */
void railway_find_crossings(struct railway *railway, const struct track *track, int first,
                            int last);
int train_length(const struct railway *railway);
int train_spacing(const struct railway *railway);
/* How far the last engine to pass a place on the rails has gone since. */
int train_gone_by(const struct railway *railway, int along, int tick);
enum signal crossing_signal(const struct railway *railway, const struct crossing *crossing,
                            int tick);
void trains_tick(struct rally *rally);
void trains_meet(struct rally *rally, struct car *car);
int trains_speed_limit(const struct rally *rally, const struct car *car);

/* props.c */
struct prop_home prop_home(const struct prop_group *group, int index, int tick);
struct rect props_reach(const struct prop_group *group);
void props_tick(struct rally *rally);
void props_meet(struct rally *rally, struct car *car);

/* dodging.c */
void props_narrow_line(struct track *track);
void props_dodge(const struct rally *rally, const struct car *car, struct plan *plan);

/* decks.c */
void deck_read(struct validation *validation, const struct level_object *object,
               struct track *track);
void decks_narrow_line(struct track *track);
void decks_place_car(const struct track *track, struct car *car); /* By its node. */
void decks_meet(struct rally *rally, struct car *car);

/* fork.c */
void fork_read(struct validation *validation, const struct level_object *object,
               struct track *track);
void fork_follow(const struct track *track, struct car *car);
/* Where a car that is to be put back at this node goes. */
int fork_leave(const struct track *track, struct car *car, int node);
/* The node so many ahead of a car, on the road that it is on. */
const struct node *node_from(const struct track *track, const struct car *car, int ahead);
/* The same, on the road that its pilot means to take. */
const struct node *node_to_drive(const struct track *track, const struct car *car, int ahead);

#endif
