/* Rally's track editor, and its page of random tracks. Each opens a session of its own. */
#ifndef WARPWAY_GAMES_RALLY_EDITOR_H
#define WARPWAY_GAMES_RALLY_EDITOR_H

#include "warpway/app/ui.h"
#include "warpway/games/rally/rules.h"

/* Edits a copy of the circuit; or if that is NULL, offers the user's tracks and a new one. Test
 * laps are driven in this car. In a kiosk it does nothing. */
void run_track_editor(struct app *app, const struct circuit *circuit, enum rally_model car);

enum { RANDOM_TRACK_MAX = 9999 };
enum random_choice { RANDOM_BACK, RANDOM_DRIVE, RANDOM_EDIT };

/* Offers the circuit again if it is one from this page, and a fresh one if it is { 0 }. */
enum random_choice choose_random_track(struct app *app, struct circuit *circuit);

#endif
