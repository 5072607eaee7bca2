/* What the editor can do to a circuit, and its undo history. Nothing here draws or touches a file.
 * After any edit, circuit_read gets back just what circuit_write was given. */
#ifndef WARPWAY_SRC_GAMES_RALLY_EDITOR_EDITS_H
#define WARPWAY_SRC_GAMES_RALLY_EDITOR_EDITS_H

#include "warpway/levels/course.h"

enum { POINT_GAP_MIN = 24, WIDTH_STEP = 8 };

/* Side i runs from point i to the next. */
int edit_nearest_side(const struct circuit *circuit, struct point at);
/* Puts a point's new place on a grid, and in line with a neighbour that it is nearly in line
 * with. */
struct point edit_align(const struct circuit *circuit, int index, struct point at);

/* These return why they refused, or NULL. */
const char *edit_add_point(struct circuit *circuit, int side, struct point at); /* As side + 1. */
const char *edit_move_point(struct circuit *circuit, int index, struct point at);
const char *edit_remove_point(struct circuit *circuit, int index);
const char *edit_add_thing(struct circuit *circuit, struct thing thing); /* As the last. */

void edit_remove_thing(struct circuit *circuit, int index);
void edit_reverse(struct circuit *circuit);
/* A road that is all of its setting's usual surface gets the new setting's. */
void edit_set_landscape(struct circuit *circuit, enum landscape landscape);
void edit_transpose(struct circuit *circuit); /* Makes a wide map a tall one. */
/* Makes a circuit from any map fit to edit. */
void edit_tidy(struct circuit *circuit);

struct point_range { /* Points in a row, which may run on past the last. */
    int first, count;
};

/* A step is -1 or 1. A range's points all get the paving that follows its first one's. */
void edit_step_width(struct circuit *circuit, struct point_range range, int step);
void edit_step_paving(struct circuit *circuit, struct point_range range, int step);
void edit_step_radius(struct corner *corner, int step);

bool circuits_match(const struct circuit *a, const struct circuit *b); /* Whatever their names. */

enum { UNDO_MAX = 200 };

struct history {
    struct circuit states[UNDO_MAX + 1]; /* A ring. */
    int current, undo_count, redo_count;
};

void history_start(struct history *history, const struct circuit *circuit);
const struct circuit *history_current(const struct history *history);
/* Returns false, and keeps what can be redone, if the circuit has not changed. */
bool history_record(struct history *history, const struct circuit *circuit);
bool history_step(struct history *history, int step); /* -1 undoes. False if there is none. */

#endif
