/* Rally's state, and the rules that change it. Positions and speeds are in FINE units
 * (motion.h). */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_STATE_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_STATE_H

#include "track.h"

enum {
    LIGHT_TICKS = SECONDS(0.8),
    START_TICKS = SECONDS(1) + 3 * LIGHT_TICKS, /* From the first tick to the green light. */
    RESCUE_TICKS = SECONDS(5),
    PUT_BACK_TICKS = SECONDS(0.5),
    LAP_LIMIT_MS = 600 * 1000, /* So that a race that nobody finishes ends too. */
    BOOST_COST = SECONDS(6),
    CAR_HEIGHT = FINE(8),
    PUFF_MAX = 96,
    PUFF_TICKS = 3 * PUFF_FRAMES,
    MAP_DOT_MAX = 150,
    FORK_DOTS = 7,
};

enum pedal { PEDAL_THROTTLE = 1, PEDAL_BRAKE = 2, PEDAL_HANDBRAKE = 4 };

enum habit { HABIT_NONE, HABIT_DIVES, HABIT_BLOCKS, HABIT_LEANS, HABIT_ERRS, HABIT_TAILS };

struct style {                /* AI driving style. The physics ignores it. */
    int corner_speed_percent; /* Speed in bends, in percent of what plain grip can take. */
    int top_speed_percent;    /* Speed on straights, in percent of the car's. */
    int max_slip;             /* How far it will point the car off its path. */
    int lane;                 /* To the right of the line. */
    int aim_ticks;            /* It aims at where it should be this soon. */
    int lift_speed;           /* It lifts in a slide that is faster than this. */
    int habit;
    int station; /* A rival eases off once it is this many nodes ahead of every player. */
};

struct body {
    struct point at, velocity;
    int heading, yaw;
    int model, upgrades;
    int wheel; /* From -STICK_FULL, left, to STICK_FULL. */
    int pedals;
    int forward, sideways; /* Its speed, along and across itself. */
    int surface;           /* Under the rear wheels. */
    int oily_ticks;
    int boost_store, boost_ticks; /* The store is in units of BOOST_COST. */
    int asks_boost;
    int draft;         /* How deep in a slipstream it is, up to FIX_ONE. */
    int height, climb; /* In a jump. */
    int floor, deck;   /* How high a bridge has it, and which. */
    int is_under_deck;
};

struct progress {
    int node; /* The nearest node. It keeps counting across laps, and is negative on the grid. */
    int best_node; /* The furthest node reached on the road, short of the next gate. */
    int gates;     /* Passed in the whole race. */
    int stalled_ticks, backward_ticks;
    int has_missed_gate;
    int is_on_fork, fork_node; /* The second is of the fork's route, or 0 if that is not near. */
    int lap_start_ms, best_lap_ms, finish_ms;
    int was_teleported; /* Moved by a reload in this lap, which then sets no record. */
};

/* A timed HUD message for one player. */
enum news { NEWS_NONE, NEWS_LAP, NEWS_BEST_LAP, NEWS_SPLIT, NEWS_MORE_TIME };

struct car {
    struct body body;
    struct progress progress;
    struct style style;
    int place;      /* On the road, from 0; among those who have finished, by time. */
    int held_ticks; /* It waits this long after being put back on the road. */
    int crawl_ticks, put_back_ticks; /* How long it has barely moved, and asked to be put back. */
    int score;
    int news, news_ms, news_ticks;
};

/* A particle of smoke, dust, spray or sparks. */
struct puff {
    struct point at, drift;
    int sheet, ticks_left;
};

struct camera {
    struct point at, lead; /* The middle of the view, and how far that is ahead of the car. */
    int shake_ticks;
};

enum {
    KNOCKOUT_LEAD = 4,                             /* The lead that wins. */
    KNOCKOUT_REACH = FINE(PICTURE_HEIGHT / 2 - 4), /* Every screen shows a square this large. */
};

struct knockout {
    int points[2], lead;         /* The lead is the first car's. */
    int scorer, winner;          /* Of the last point; of the event, if it ended now. */
    int reach;                   /* From the camera to each side of the frame. */
    int bout_ticks, pause_ticks; /* Since the last restart; until the next, after a point. */
};

struct race { /* Whole numbers only, so that it hashes the same everywhere. */
    int tick, outcome, ending_ticks;
    int car_count, player_count;
    struct car cars[RALLY_FIELD];
    struct camera cameras[PLAYER_MAX];
    struct knockout knockout;
    /* Arcade: time left, and the gate count that it was granted for. */
    int clock_ticks, clock_gates;
    struct puff puffs[PUFF_MAX];
    int next_puff;
    struct props props;
};

struct minimap {
    struct point middle;
    int scale; /* Fine units to one of its pixels. */
    struct point dots[MAP_DOT_MAX + FORK_DOTS];
    int dot_count;
};

struct rally {
    struct race now;
    struct random random;
    struct track track;
    struct minimap minimap;
    struct rally_entry entry;
    enum difficulty difficulty;
    int laps;
    struct ghost *ghost, *lap; /* In a time trial: the best lap, and the one under way. */
    int lap_start_tick;
    struct scene *events; /* NULL while simulating unseen. */
};

static inline int speed_of(const struct body *body)
{
    return vector_length(body->velocity);
}

static inline struct model_spec spec_of(const struct body *body)
{
    return upgraded_spec(body->model, (unsigned)body->upgrades);
}

static inline bool is_flying(const struct body *body)
{
    return body->height > 0;
}

/* Neither is over the other, in a jump or on a bridge. */
static inline bool are_level(const struct body *a, const struct body *b)
{
    const int apart = a->floor + a->height - b->floor - b->height;
    return apart >= -CAR_HEIGHT && apart <= CAR_HEIGHT;
}

static inline enum surface surface_beneath(const struct body *body, const struct track *track,
                                           struct point at)
{
    return body->floor > CAR_HEIGHT ? track->hazards.decks[body->deck].surface
                                    : surface_at(track, at);
}

static inline bool is_player(const struct rally *rally, const struct car *car)
{
    return car < rally->now.cars + rally->now.player_count;
}

static inline bool has_finished(const struct car *car)
{
    return car->progress.finish_ms > 0;
}

static inline bool is_out_of_time(const struct rally *rally)
{
    return rally->entry.mode == RALLY_ARCADE && rally->now.clock_ticks == 0;
}

static inline bool is_knockout(const struct rally *rally)
{
    return rally->entry.mode == RALLY_KNOCKOUT;
}

static inline bool has_split_screen(const struct rally_entry *entry)
{
    return entry->has_second_player && entry->mode != RALLY_TIME_TRIAL &&
           entry->mode != RALLY_KNOCKOUT;
}

static inline int camera_count(const struct rally *rally)
{
    return has_split_screen(&rally->entry) ? PLAYER_MAX : 1;
}

static inline bool knockout_is_contested(const struct race *now)
{
    return now->knockout.pause_ticks == 0 && now->ending_ticks == 0;
}

/* handling.c */
void body_drive(struct body *body, const struct track *track, struct controls controls);
bool is_sliding(const struct body *body);
struct point wheel_at(const struct body *body, int side, int axle); /* Each is -1 or 1. */

/* boost.c */
/* Before the car is driven. */
void boost_tick(struct rally *rally, struct car *car, struct controls controls);
void boost_add(struct body *body, int amount);

/* collisions.c */
void car_move(struct rally *rally, struct car *car);
/* One of its discs, centred there, is this deep in something that does not give. */
void car_hit_wall(struct rally *rally, struct car *car, struct point disc, struct point normal,
                  int depth);
void cars_collide(struct rally *rally);

/* laps.c */
int race_ms(const struct race *now);
int laps_done(const struct rally *rally, const struct car *car);
const struct gate *next_gate(const struct rally *rally, const struct car *car);
void progress_tick(struct rally *rally, struct car *car, struct point was_at);
void rank_cars(struct rally *rally);
void car_place(struct car *car, struct point at, int heading);
void car_rescue(struct rally *rally, struct car *car, int node);
bool is_going_wrong_way(const struct car *car);
int64_t distance_raced(const struct rally *rally, const struct car *car);

/* put_back.c */
bool is_lost(const struct rally *rally, const struct car *car);
bool is_stuck(const struct car *car);
/* After a player's car has been driven. */
void put_back_tick(struct rally *rally, struct car *car);

/* rivals.c */
struct plan { /* What a driver means to do just now. */
    int lane, corner_speed_percent, speed_percent;
    bool saves_boost;
    int speed_max, aim_nodes_max; /* From hazards_plan. */
};

struct style style_of_rival(struct random *random, enum difficulty skill, int rival);
struct plan plan_of(const struct rally *rally, const struct car *car);

/* pilot.c */
extern const struct style ace_style;
struct controls pilot_drive(const struct rally *rally, const struct car *car);

/* camera.c */
void camera_start(struct rally *rally);
void camera_tick(struct rally *rally);
void camera_shake(struct rally *rally, const struct car *car, int ticks); /* A player's car. */
struct point camera_nearest(const struct rally *rally, struct point at);  /* Its position. */
/* In map pixels. */
struct point camera_middle(const struct rally *rally, const struct camera *camera,
                           struct size view);
int camera_chaser_margin(const struct rally *rally); /* Inside a knockout's frame; or negative. */
/* The leading player who is still racing; in a knockout, the leading car. */
const struct car *followed_car(const struct rally *rally);

/* knockout.c */
void knockout_start(struct rally *rally);
void knockout_tick(struct rally *rally);
void knockout_celebrate(struct rally *rally); /* In place of moving the cars. */
bool knockout_is_won(const struct race *now); /* Outright. */

/* trails.c */
void trails_add(struct rally *rally, const struct car *car);
void puff_add(struct rally *rally, struct point at, struct point drift, int sheet);
void puffs_tick(struct race *now);
void sound_at(struct rally *rally, int sound, struct point at);
/* For a player's car only: plays the sound, and shows the message unless it is NEWS_NONE. */
void tell(struct rally *rally, struct car *car, enum news news, int ms, int sound);

/* trial.c */
void trial_tick(struct rally *rally);
void trial_pass_gate(struct rally *rally, int gate, int lap_ms);
bool trial_ghost_pose(const struct rally *rally, struct point *at, int *heading);

/* arcade.c */
void arcade_start(struct rally *rally);
void arcade_tick(struct rally *rally);
void score_gate(struct rally *rally, struct car *car);
void score_slide(struct car *car); /* For a tick of it. */
void score_finish(struct rally *rally, struct car *car);

/* editing.c */
extern const struct level_rules rally_level_rules;
void rally_resume(void *state, const void *earlier);

/* race.c */
void race_start(struct rally *rally);
void race_tick(struct rally *rally, const struct controls players[PLAYER_MAX]);
void race_move_cars(struct rally *rally, const struct controls players[PLAYER_MAX]);

#endif
