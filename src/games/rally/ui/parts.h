/* Private interfaces between Rally's menus and campaigns. */
#ifndef WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H
#define WARPWAY_SRC_GAMES_RALLY_UI_PARTS_H

#include "warpway/games/rally/rules.h"
#include "warpway/games/rally/ui.h"

struct record_name {
    char text[32];
};

/* Lets players join and choose cars, over Rally's backdrop. Returns false if they went back. */
bool run_garage(struct app *app, struct session *session, struct rally_entry *entry);
void play_rally(struct app *app, struct campaign *campaign);
struct record_name name_of_track(int number);
/* A progress key: 1 is bronze, 3 gold. */
struct record_name name_of_cup(enum difficulty difficulty);

#endif
