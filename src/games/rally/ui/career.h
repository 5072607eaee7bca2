/* The rules of a career: cups, prize money, upgrades, and what the cups earn. */
#ifndef WARPWAY_SRC_GAMES_RALLY_UI_CAREER_H
#define WARPWAY_SRC_GAMES_RALLY_UI_CAREER_H

#include "warpway/games/rally/rules/career.h"
#include "warpway/platform/store.h"

enum {
    CUP_RACES = 4,
    FORWARD_CUPS = RALLY_TRACK_COUNT / CUP_RACES,
    CUP_COUNT = 2 * FORWARD_CUPS, /* The same again, reversed. */
    PODIUM_PLACES = 3,
    MONEY_MAX = 999999,
    NO_CUP = -1,
};

struct career { /* { 0 } is a new one. */
    int money, model, upgrades;
    int trophies[CUP_COUNT]; /* The best enum rally_metal in each. Any opens the next cup. */
    int cups_earned;         /* The most that were ever passed, in this career or one before. */
    /* The cup that is under way, or next: */
    int cup, races;
    int difficulty;          /* Fixed by its first race. */
    int places[CUP_RACES];   /* The player's, from 1; or 0 for a race that was not finished. */
    int points[RALLY_FIELD]; /* By driver. */
};

struct career_news { /* What a race brought. */
    int prize;
    int points[RALLY_FIELD]; /* The cup's, which the career forgets once that is over. */
    enum rally_metal trophy;
    int cup_prize;
    int earned_cup;    /* One that was passed for the first time ever; or NO_CUP. */
    bool is_completed; /* This was the career's last trophy to get. */
};

struct career career_load(struct store *store, const char *name);
void career_save(struct store *store, const char *name, const struct career *career);

const char *cup_name(int cup); /* The same for a reversed one. */
bool cup_is_reversed(int cup);
int cup_track(int cup, int race);           /* Its number, from 1. */
int cup_that_earns(enum rally_model model); /* Or NO_CUP. */
int race_prize(int cup, int place);         /* Places count from 0. */

int career_cups_passed(const struct career *career);
bool career_cup_is_open(const struct career *career, int cup);
bool career_has_car(const struct career *career, enum rally_model model);
bool career_has_reversed_tracks(const struct career *career);
void career_enter_cup(struct career *career, int cup); /* Gives up the one that is under way. */
void career_start_again(struct career *career);        /* Keeps the cars and tracks. */
struct career_news career_add_race(struct career *career, const struct rally_result *result);

bool career_has_upgrade(const struct career *career, enum rally_upgrade upgrade);
enum rally_upgrade other_of_pair(enum rally_upgrade upgrade);
unsigned upgrades_with(const struct career *career, enum rally_upgrade upgrade);
int career_price(const struct career *career, enum rally_upgrade upgrade); /* After any trade-in. */
bool career_can_buy(const struct career *career, enum rally_upgrade upgrade);
bool career_buy(struct career *career, enum rally_upgrade upgrade);

/* Shared with the championship. */
void add_race_points(int points[RALLY_FIELD], const struct rally_result *result);
/* For the better player's standing. */
enum rally_metal trophy_for(const struct rally_result *result, const int points[RALLY_FIELD]);

#endif
