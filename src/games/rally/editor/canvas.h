/* The canvas is the session behind all the editor's pages. It holds a circuit, and one picture of
 * the whole view with the circuit's plan in it, which is painted again only after a change. */
#ifndef WARPWAY_SRC_GAMES_RALLY_EDITOR_CANVAS_H
#define WARPWAY_SRC_GAMES_RALLY_EDITOR_CANVAS_H

#include "warpway/app/ui.h"

enum {
    SHEET_GROUND = FIRST_GAME_SHEET,
    SHEET_SCENERY,
    SHEET_THINGS,
    SHEET_MARKERS,
    SHEET_PANEL,
    SHEET_PICTURE
};

enum marker {
    MARKER_POINTER,
    MARKER_BRACKETS,
    MARKER_POINT,
    MARKER_HELD_POINT,
    MARKER_START,
    MARKER_WARNING,
    MARKER_DOT,
    MARKER_UP,
    MARKER_DOWN,
    MARKER_COUNT
};

enum { SCENERY_VARIANTS = 4, TOP_BAR = 17, BOTTOM_BAR = 28 };

enum canvas_style {
    CANVAS_BLANK,
    CANVAS_PLAN,
    CANVAS_EDITING, /* The plan, with its points. */
    CANVAS_AERIAL,  /* The track as it is built, which takes a while. */
};

struct canvas {
    struct session *session;
    struct circuit circuit; /* Call canvas_update after changing it. */
    struct course course;
    struct rect map; /* Where the map is in the view. */
    int scale;       /* Map pixels to one of the view's, in FIX units. */

    struct arena course_arena;
    struct sprite picture;
    uint32_t *nearest; /* For painting the road. */
    struct blitter blitter;
    struct rect room;
    enum canvas_style style;
    bool is_stale;
};

/* canvas.c */

struct canvas *canvas_open(struct app *app); /* NULL if the app is exiting. */
void canvas_close(struct canvas *canvas);    /* Accepts NULL. */
void canvas_update(struct canvas *canvas);
/* Call in every frame. The map is made to fit the room, which is a part of the view. */
void canvas_show(struct canvas *canvas, struct rect room, enum canvas_style style);
/* A place off the map is shown at its edge, so that it can still be reached. */
struct point canvas_to_view(const struct canvas *canvas, struct point at);
struct point canvas_start(const struct canvas *canvas); /* In map pixels. It needs stations. */

/* These paint the map's part of the picture. */
void paint_plan(struct canvas *canvas, struct image map);
void paint_road(struct canvas *canvas, struct image map);
bool paint_aerial(struct canvas *canvas, struct image map); /* False if it cannot be built. */

/* panels.c */

enum { ROW_PITCH = 13, PANEL_MARGIN = 16 }; /* The second is from its edge to a row's middle. */

struct rect room_between_bars(const struct page *page);
/* Puts a panel beside the room, or under it on an upright view. Returns the room that is left. */
struct rect room_beside_panel(const struct page *page, struct size size, struct rect *panel);
void draw_panel(const struct page *page, struct rect panel);
void draw_marker(const struct page *page, struct point at, enum marker marker);
/* top is from the panel's top to the first row's middle. */
void draw_menu_in(const struct page *page, struct menu *menu, struct rect panel, int top);
void draw_top_bar(const struct page *page, const char *heading, enum font font, const char *aside);
void draw_bottom_bar(const struct page *page, enum font font, const char *status, const char *hint);

#endif
