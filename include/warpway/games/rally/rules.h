/* Rally, the top-down racer. Each `state` below is the state of a Rally session. */
#ifndef WARPWAY_GAMES_RALLY_RULES_H
#define WARPWAY_GAMES_RALLY_RULES_H

#include "warpway/world/game.h"
#include "warpway/world/ghost.h"

enum { RALLY_TRACK_COUNT = 12, RALLY_FIELD = 6 };
enum rally_mode { RALLY_RACE, RALLY_TIME_TRIAL, RALLY_ARCADE, RALLY_KNOCKOUT, RALLY_MODE_COUNT };
enum rally_model {
    RALLY_SWIFT,
    RALLY_BULLET,
    RALLY_BRUTE,
    RALLY_HOPPER,
    RALLY_MINNOW,
    RALLY_MAMMOTH,
    RALLY_MODEL_COUNT
};
/* In pairs, of which a car can have one. */
enum rally_upgrade {
    RALLY_LONG_GEARS,
    RALLY_SHORT_GEARS,
    RALLY_SLICKS,
    RALLY_STUDS,
    RALLY_BIG_BOTTLE,
    RALLY_BULL_BAR,
    RALLY_UPGRADE_COUNT
};

#define RALLY_MAP_CLASS "rally track"

extern const char *const rally_mode_names[RALLY_MODE_COUNT];
extern const char *const rally_model_names[RALLY_MODEL_COUNT];

/* The game's parameters. NULL or { 0 } is a race for one player in the Swift. Drivers are numbered
 * with the players first, then as many rivals as fill the field. */
struct rally_entry {
    enum rally_mode mode;
    bool has_second_player; /* Not in a time trial. */
    enum rally_model models[PLAYER_MAX];
    unsigned upgrades;    /* The first player's: a bit for each enum rally_upgrade. */
    bool is_championship; /* A race on every track. */
    bool has_auto_throttle;
    bool is_reversed;        /* The track is raced the other way round. */
    bool is_backdrop;        /* For menus: endless, with no HUD, messages or sound effects. */
    int points[RALLY_FIELD]; /* In a championship. Those with the fewest start in front. */
    int stage;               /* Tracks completed so far in an arcade run. */
    int scores[PLAYER_MAX];  /* The scores from those tracks. */
};

extern const struct game rally_game;

struct rally_rival {
    const char *name, *habit;
};

extern const struct rally_rival rally_rivals[RALLY_FIELD - 1];

struct rally_finish {
    int driver;
    enum rally_model model;
    int time_ms;     /* 0 for a car that did not finish. */
    int best_lap_ms; /* Or 0. */
};

struct rally_result {
    struct rally_finish places[RALLY_FIELD]; /* The winner first. */
    int count, player_count;
};

/* Simulates unfinished rivals to the line first, on a copy of the state. Slow early in a race. */
struct rally_result rally_result(const void *state);
struct rally_result rally_result_so_far(const void *state);
/* The championship points for a place, and its driver's overall standing. Both ranks count from
 * 0. */
int rally_points(const struct rally_result *result, int place);
int rally_standing(const struct rally_result *result, const int points[RALLY_FIELD], int place);
const char *rally_track_name(const void *state);
int rally_track_laps(const void *state);
/* Of the gates, grid, surfaces, hazards and direction: lap times are comparable if it matches. */
uint64_t rally_track_fingerprint(const void *state);
uint64_t rally_forward_fingerprint(const void *state); /* The same, as if it were not reversed. */
int rally_shipped_track_number(uint64_t fingerprint);  /* Or 0. */
struct point rally_track_anchor(const void *state);    /* See struct ghost. */
uint32_t rally_gates_hash(const void *state);          /* Of the gates and laps alone. */

/* Before the first tick of a time trial. The ghost is copied. */
void rally_set_ghost(void *state, const struct ghost *ghost);
/* The ghost that was set, or a better lap driven since; NULL if none. The state owns it. */
const struct ghost *rally_ghost(const void *state);

/* Menu graphics, drawn over a Rally session. The logo and car choice need a backdrop session, since
 * only that loads their sheets. */

struct rally_choice {
    enum rally_model model;
    bool is_ready;
    const char *earned_in; /* The cup that unlocks it; NULL if it can be chosen. */
};

/* Centred on a dark plate, 30 pixels high for FONT_LARGE and 24 for smaller fonts. */
void rally_show_text(struct sprite_list *list, struct point centre, enum font font,
                     const char *text);
void rally_show_logo(struct sprite_list *list, struct point centre);
void rally_show_choice(struct sprite_list *list, struct point centre, int player,
                       struct rally_choice choice, int ticks);
void rally_show_results(struct sprite_list *list, struct point centre,
                        const struct rally_result *result, const char *heading);
/* The standings after a race. points holds each driver's total. */
void rally_show_standings(struct sprite_list *list, struct point centre,
                          const struct rally_result *result, const int points[RALLY_FIELD],
                          const char *heading);
/* The result of a knockout that has ended. */
void rally_show_knockout(struct sprite_list *list, struct point centre, const void *state,
                         int ticks);
void rally_show_trophy(struct sprite_list *list, struct point centre, int standing, int ticks);

struct time_text {
    char text[16];
};

struct time_text rally_time_text(int ms); /* Such as 1'07.42; dashes for 0. */

#endif
