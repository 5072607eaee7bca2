/* Private interfaces between Rally's menus and campaigns. */
#ifndef WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H
#define WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H

#include "warpway/games/rally/rules.h"
#include "warpway/games/rally/ui.h"

/* Lets players join and choose cars, over Rally's backdrop. Returns false if they went back. */
bool run_garage(struct app *app, struct session *session, struct rally_entry *entry);
void play_rally(struct app *app, struct campaign *campaign);
struct record_name name_of_track(int number); /* Of a shipped track's records. */
/* A progress key: 1 is bronze, 3 gold. */
struct record_name name_of_cup(enum difficulty difficulty, uint32_t edition);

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

#endif
