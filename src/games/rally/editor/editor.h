/* The editor's state, which its pages share. */
#ifndef WARPWAY_SRC_GAMES_RALLY_EDITOR_EDITOR_H
#define WARPWAY_SRC_GAMES_RALLY_EDITOR_EDITOR_H

#include "canvas.h"
#include "edits.h"
#include "files.h"
#include "warpway/games/rally/editor.h"

struct target { /* What the pointer is on. */
    enum { TARGET_GROUND, TARGET_ROAD, TARGET_POINT, TARGET_THING, TARGET_START } kind;
    int index; /* Of the point or thing; or else of the nearest side. */
};

enum hand {
    HAND_EMPTY,
    HAND_MOVING,  /* The target follows the pointer. */
    HAND_PLACING, /* Likewise, but it is a new thing, and another follows each that is placed. */
};

struct editor {
    struct app *app;
    enum rally_model car;
    struct canvas *canvas;
    struct circuit *circuit; /* The canvas's. It is ahead of the history while an edit goes on. */
    struct circuit tested;   /* What a test lap is built from. */
    struct history history;
    struct document document;
    struct point pointer; /* On the map, in FIX units. */
    int push_ticks;       /* How long the stick has been held. */
    struct target target;
    enum hand hand;
    enum thing_kind kind; /* The last that was placed. */
    char message[48];
    int message_ticks;
    struct notice notice;
};

/* editor.c */

/* Edits the canvas's circuit, for which the document must be ready. */
void editor_run(struct editor *editor);
/* Ends an edit: it can then be undone, and is in the draft. */
void editor_commit(struct editor *editor);
bool editor_step_history(struct editor *editor, int step);
void editor_start_placing(struct editor *editor);

/* status.c */

void editor_say(struct editor *editor, const char *format, ...) PRINTF_LIKE(2);
/* Says why an edit was refused, if it was. Returns whether it was made. */
bool editor_accepts(struct editor *editor, const char *refusal);
void editor_report(struct editor *editor, const char *heading, const char *text);
/* For what needs a road that can be built. If it cannot, it says so. */
bool editor_has_good_road(struct editor *editor);
/* Shows the canvas and fills its bars. A message or a fault takes the place of the status. */
void editor_draw(struct editor *editor, struct page *page, enum canvas_style style,
                 const char *status, const char *hint);
void editor_draw_notice(struct editor *editor, struct page *page); /* Last in a frame. */

/* pointer.c */

bool pointer_move(struct editor *editor, struct page *page); /* Returns whether it moved. */
void pointer_put(struct editor *editor, struct point at);
struct point pointer_place(const struct editor *editor); /* In map pixels, like the next. */
struct point target_place(const struct editor *editor);
struct target target_find(const struct editor *editor);
void pointer_draw(const struct editor *editor, const struct page *page);
/* Where a panel hides least of what the pointer is on. */
struct rect pointer_place_panel(const struct editor *editor, const struct page *page,
                                struct size size);

/* The other pages */

bool run_edit_menu(struct editor *editor); /* Returns false to leave the editor. */
bool choose_thing(struct editor *editor);  /* Sets editor->kind. */
const char *thing_help(enum thing_kind kind);
void view_scenery(struct editor *editor);
/* The track as a test lap would have it. If it cannot be built, this says why and returns NULL. */
struct session *open_test_lap(struct editor *editor, const struct rally_entry *entry);
void run_test_lap(struct editor *editor);
void run_save(struct editor *editor);
/* name holds the one to offer. Returns false if the user went back. */
bool ask_for_name(struct editor *editor, struct track_name *name);

#endif
