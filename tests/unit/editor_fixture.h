/* Works Rally's track editor as a player does: by the arrows, fire and bomb, and by what shows. */
#ifndef WARPWAY_EDITOR_FIXTURE_H
#define WARPWAY_EDITOR_FIXTURE_H

#include "../../src/games/rally/editor/editor.h"
#include "kiosk_fixture.h"

/* These start the program, in the folder of state_begin. End with switch_off. */
void open_random_track(void);
void open_track_list(void);
void open_new_track(void);

const struct canvas *shown_canvas(void);
const struct circuit *shown_circuit(void);
void move_to(int x, int y); /* On the map, to within three of the view's pixels. */
void drag(struct point from, struct point to);
void choose_in_menu(const char *label); /* Opens the menu first. */
void adjust(const char *label, int steps);
void take_thing(enum thing_kind kind);
void spell(const char *name); /* On the grid. */
void finish_name(void);
void save_as(const char *name);
void drive_lap(void); /* By the pilot, with no frame drawn. */

bool state_has(const char *name);
const struct circuit *state_circuit(const char *name);

#endif
