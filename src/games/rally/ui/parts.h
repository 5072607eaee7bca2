/* Private interfaces between Rally's menus and campaigns. */
#ifndef WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H
#define WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H

#include "career.h"
#include "warpway/games/rally/ui.h"

static inline struct point page_at(const struct page *page, int dx, int dy)
{
    return point_add(page->centre, (struct point){ dx, dy });
}

/* records.c */

struct record_name name_of_track(int number, bool is_reversed); /* Of a shipped track's records. */
/* A championship's progress key, which holds an enum rally_metal. */
struct record_name name_of_trophy(enum difficulty difficulty, uint32_t edition);
enum rally_metal stored_trophy(const struct store *store, struct record_name name);

struct race_records { /* Those of the track that is loaded. */
    struct record_name name;
    int shipped_number; /* 0 if it is none of the shipped tracks. */
    struct track_record best;
};

void race_records_read(struct store *store, const void *state, struct race_records *records);
/* Saves the players' times and ghost where they are better. Returns a headline, or NULL. */
const char *race_records_save(struct store *store, const void *state,
                              const struct race_records *records, enum rally_mode mode,
                              const struct rally_result *result);

/* earlier.c: what was set before the handling changed. It is only ever read. */

bool is_earlier_track(const char *name);
int earlier_lap_ms(struct store *store, const void *state, int shipped_number); /* Or 0. */
bool has_earlier_records(struct app *app);
void show_earlier_records(struct app *app, struct session *backdrop);

/* event.c */

enum { EVENT_NOTE_SIZE = 48 };

struct event {
    struct app *app;
    struct campaign *campaign;
    struct rally_entry entry;
    int track;
    int rival_rank; /* See rally_promote_rivals. */
    /* Of the last race: */
    struct rally_result result;
    const char *record_message; /* Or NULL. */
    char note[EVENT_NOTE_SIZE]; /* Shown under the boards, unless it is empty. */
    struct rally_medals medals; /* In a time trial, with the best lap of any trial there. */
    int trial_lap_ms;
    bool has_new_medal;
};

/* As play_from_menu would start it, for a caller that has more to set. */
struct campaign campaign_from_menu(struct app *app, const struct rally_entry *entry, int track,
                                   enum difficulty difficulty);
/* Returns whether the race ran to its end. Lap records count even if it is abandoned. */
bool event_race(struct event *event, enum restart_policy restart);
/* These two return false if the player went back. The standings are those of entry.points. */
bool event_show_results(const struct event *event, const char *footer);
bool event_show_standings(const struct event *event, int races, int race_count, const char *footer);

/* campaign.c and championship.c */

struct championship { /* Saved after each race. */
    int races;        /* That are done; 0 if none is under way. */
    int difficulty, is_assisted, has_second_player;
    int models[PLAYER_MAX];
    int points[RALLY_FIELD];
};

enum championship_choice { CHAMPIONSHIP_BACK, CHAMPIONSHIP_RESUME, CHAMPIONSHIP_NEW };

void play_rally(struct app *app, struct campaign *campaign);
void play_championship(struct event *event);
struct championship championship_load(struct app *app);
/* Asks only if one is under way. That one stays saved until a new one's first race is done. */
enum championship_choice choose_championship(struct app *app, struct session *backdrop);
void resume_championship(struct app *app);

/* Pages over Rally's backdrop */

/* Lets players join and choose cars. Returns false if they went back. */
bool run_garage(struct app *app, struct session *session, struct rally_entry *entry);
bool run_garage_alone(struct app *app, struct session *session, enum rally_model *model);

enum { RANDOM_TRACK = RALLY_TRACK_COUNT + 1, OWN_TRACKS }; /* Rows after the last track. */

/* Lists the rows up to last. Returns the one that was chosen, or 0. */
int choose_track_row(struct app *app, struct session *backdrop, int track, int last,
                     bool *is_reversed);
void show_records(struct app *app, struct session *backdrop, int track);

struct career career_of(struct app *app); /* As saved. A kiosk's visitors have a new one. */
void career_keep(struct app *app, const struct career *career);
/* Returns whether the player chose to race. The career is saved as it changes. */
bool run_career_menu(struct app *app, struct session *backdrop, struct career *career);
/* Plays the next race, with its boards, and saves the career. */
struct career_news play_career_race(struct app *app, struct career *career);
void show_rewards(struct app *app, struct session *backdrop, struct career_news news);
bool show_rivals(struct app *app, struct session *backdrop, const struct career *career,
                 const char *footer); /* Returns false if the player went back. */
void run_cups(struct app *app, struct session *backdrop, struct career *career);
void run_workshop(struct app *app, struct session *backdrop, struct career *career);

#endif
