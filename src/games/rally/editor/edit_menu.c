/* The menu that bomb opens: first for what the pointer is on, and then for the track. */
#include "editor.h"

#include <string.h>

enum item {
    /* Adjusted with left and right: */
    ITEM_WIDTH,
    ITEM_SURFACE,
    ITEM_BEND,
    ITEM_KIND,
    ITEM_SETTING,
    ITEM_SCENERY,
    ITEM_LAPS,
    /* Chosen: */
    ITEM_REMOVE,
    ITEM_START,
    ITEM_CROSSING,
    ITEM_PLACE,
    ITEM_UNDO,
    ITEM_REDO,
    ITEM_TRACK,
    ITEM_REVERSE,
    ITEM_VIEW,
    ITEM_TEST,
    ITEM_SAVE,
    ITEM_LEAVE,
    ITEM_COUNT
};

static const struct {
    const char *label, *help;
} items[ITEM_COUNT] = {
    [ITEM_WIDTH] = { "WIDTH", "IT CHANGES EVENLY FROM POINT TO POINT" },
    [ITEM_SURFACE] = { "SURFACE", "IT RUNS FROM ONE POINT TO THE NEXT" },
    [ITEM_BEND] = { "BEND", "ITS RADIUS, AS FAR AS THERE IS ROOM" },
    [ITEM_KIND] = { "KIND", "CHANGE IT FOR ANOTHER THING" },
    [ITEM_SETTING] = { "SETTING", "THE LAND, THE SCENERY AND THE MUSIC" },
    [ITEM_SCENERY] = { "SCENERY", "OFF LEAVES THE LAND TO YOUR OWN THINGS" },
    [ITEM_LAPS] = { "LAPS", "IN A RACE" },
    [ITEM_REMOVE] = { "REMOVE", "UNDO BRINGS IT BACK" },
    [ITEM_START] = { "START HERE", "THE GRID IS BEST ON A STRAIGHT" },
    [ITEM_CROSSING] = { "ALLOW CROSSING", "THE ROADS MUST CROSS SQUARELY" },
    [ITEM_PLACE] = { "PLACE THINGS", "TREES, STANDS, TYRES, OIL AND MORE" },
    [ITEM_UNDO] = { "UNDO", "TAKE BACK THE LAST CHANGE" },
    [ITEM_REDO] = { "REDO", "BRING BACK WHAT WAS UNDONE" },
    [ITEM_TRACK] = { "WHOLE TRACK", "SETTING, SCENERY, LAPS AND DIRECTION" },
    [ITEM_REVERSE] = { "REVERSE", "DRIVE THE OTHER WAY ROUND" },
    [ITEM_VIEW] = { "VIEW SCENERY", "SEE IT FROM THE AIR, OR TRY ANOTHER" },
    [ITEM_TEST] = { "TEST LAP", "START OR ESC COMES BACK SOONER" },
    [ITEM_SAVE] = { "SAVE", "NAME IT, AND ADD IT TO YOUR TRACKS" },
    [ITEM_LEAVE] = { "LEAVE", "CHANGES ARE KEPT AS A DRAFT" },
};

struct edit_menu {
    const char *heading;
    struct menu menu;
    enum item items[MENU_ROW_MAX];
    struct point_range widths, pavings; /* The points that those two rows change. */
};

enum next { NEXT_STAY, NEXT_CLOSE, NEXT_LEAVE };

static void add_item(struct edit_menu *menu, enum item item)
{
    menu->items[menu->menu.count] = item;
    menu_add_row(&menu->menu, items[item].label);
    menu->menu.rows[menu->menu.count - 1].is_adjustable = item < ITEM_REMOVE;
}

/* The list ends with ITEM_COUNT. */
static void add_items(struct edit_menu *menu, const enum item *list)
{
    while (*list != ITEM_COUNT)
        add_item(menu, *list++);
}

#define ADD_ITEMS(menu, ...) add_items(menu, (const enum item[]){ __VA_ARGS__, ITEM_COUNT })

static bool is_on_overlap(const struct editor *editor)
{
    const struct course *course = &editor->canvas->course;
    return course->count > 0 && course_verge(course, editor->pointer) < FIX(ROAD_WIDTH_MAX) / 2 &&
           course->stations[course_nearest(course, editor->pointer)].fault == COURSE_OVERLAPS;
}

static void open_for_target(struct edit_menu *menu, const struct editor *editor)
{
    const struct target target = editor->target;
    *menu = (struct edit_menu){ "THE TRACK", .widths = { target.index, 1 },
                                .pavings = { target.index, 1 } };
    if (is_on_overlap(editor))
        add_item(menu, ITEM_CROSSING);
    if (target.kind == TARGET_POINT) {
        menu->heading = "THIS POINT";
        ADD_ITEMS(menu, ITEM_WIDTH, ITEM_SURFACE, ITEM_BEND, ITEM_REMOVE);
    } else if (target.kind == TARGET_THING) {
        menu->heading = "THIS THING";
        ADD_ITEMS(menu, ITEM_REMOVE, ITEM_KIND);
    } else if (target.kind != TARGET_GROUND) {
        menu->heading = "THIS STRETCH";
        menu->widths.count = 2;
        ADD_ITEMS(menu, ITEM_WIDTH, ITEM_SURFACE,
                  target.kind == TARGET_START ? ITEM_REVERSE : ITEM_START);
    }
    ADD_ITEMS(menu, ITEM_PLACE, ITEM_UNDO, ITEM_REDO, ITEM_TRACK, ITEM_TEST, ITEM_SAVE, ITEM_LEAVE);
}

static void open_for_track(struct edit_menu *menu, const struct editor *editor)
{
    const struct point_range all = { 0, editor->circuit->corner_count };
    *menu = (struct edit_menu){ "WHOLE TRACK", .widths = all, .pavings = all };
    ADD_ITEMS(menu, ITEM_SETTING, ITEM_SCENERY, ITEM_VIEW, ITEM_WIDTH, ITEM_SURFACE, ITEM_LAPS,
              ITEM_REVERSE);
}

/* What the other rows were for may be gone, and a small menu shows more of what is undone. */
static void open_for_history(struct edit_menu *menu, enum item item)
{
    *menu = (struct edit_menu){ "CHANGES", .menu.cursor = item == ITEM_REDO };
    ADD_ITEMS(menu, ITEM_UNDO, ITEM_REDO);
}

static void show_widths(struct edit_menu *menu, int row, const struct circuit *circuit)
{
    int low = ROAD_WIDTH_MAX, high = 0;
    for (int i = 0; i < menu->widths.count; i++) {
        const int width = circuit->corners[(menu->widths.first + i) % circuit->corner_count].width;
        low = min_int(low, width);
        high = max_int(high, width);
    }
    if (low == high)
        menu_set_value(&menu->menu, row, "%d", low);
    else
        menu_set_value(&menu->menu, row, "%d-%d", low, high);
}

static void show_pavings(struct edit_menu *menu, int row, const struct circuit *circuit)
{
    const struct corner *first = &circuit->corners[menu->pavings.first];
    bool is_mixed = false;
    for (int i = 1; i < menu->pavings.count; i++)
        is_mixed |= first[i].paving != first->paving;
    menu_set_value(&menu->menu, row, "%s", is_mixed ? "MIXED" : paving_names[first->paving]);
    char *gap = strchr(menu->menu.rows[row].value, '_');
    if (gap)
        *gap = ' ';
}

static void show_value(struct edit_menu *menu, int row, const struct editor *editor)
{
    const struct circuit *circuit = editor->circuit;
    const enum item item = menu->items[row];
    const int index = editor->target.index;
    if (item == ITEM_WIDTH)
        show_widths(menu, row, circuit);
    else if (item == ITEM_SURFACE)
        show_pavings(menu, row, circuit);
    else if (item == ITEM_BEND && circuit->corners[index].radius == 0)
        menu_set_value(&menu->menu, row, "AUTO");
    else if (item == ITEM_BEND)
        menu_set_value(&menu->menu, row, "%d", circuit->corners[index].radius);
    else if (item == ITEM_KIND)
        menu_set_value(&menu->menu, row, "%s", thing_names[circuit->things[index].kind]);
    else if (item == ITEM_SETTING)
        menu_set_value(&menu->menu, row, "%s", landscape_names[circuit->landscape]);
    else if (item == ITEM_SCENERY)
        menu_set_value(&menu->menu, row, "%s", circuit->is_bare ? "OFF" : "ON");
    else if (item == ITEM_LAPS)
        menu_set_value(&menu->menu, row, "%d", circuit->laps);
    else if (item == ITEM_UNDO || item == ITEM_REDO)
        menu_set_value(&menu->menu, row, "%d",
                       item == ITEM_UNDO ? editor->history.undo_count : editor->history.redo_count);
}

static void adjust(struct editor *editor, const struct edit_menu *menu, enum item item, int step)
{
    struct circuit *circuit = editor->circuit;
    const int index = editor->target.index;
    if (item == ITEM_WIDTH)
        edit_step_width(circuit, menu->widths, step);
    else if (item == ITEM_SURFACE)
        edit_step_paving(circuit, menu->pavings, step);
    else if (item == ITEM_BEND)
        edit_step_radius(&circuit->corners[index], step);
    else if (item == ITEM_KIND)
        circuit->things[index].kind =
            (enum thing_kind)wrap((int)circuit->things[index].kind + step, THING_COUNT);
    else if (item == ITEM_SETTING)
        edit_set_landscape(circuit,
                           (enum landscape)wrap((int)circuit->landscape + step, LANDSCAPE_COUNT));
    else if (item == ITEM_SCENERY)
        circuit->is_bare = !circuit->is_bare;
    else
        circuit->laps = 1 + wrap(circuit->laps - 1 + step, RACE_LAPS_MAX);
    canvas_update(editor->canvas);
}

static void change(struct editor *editor, enum item item)
{
    struct circuit *circuit = editor->circuit;
    const struct point at = pointer_place(editor);
    if (item == ITEM_REMOVE && editor->target.kind == TARGET_POINT) {
        editor_accepts(editor, edit_remove_point(circuit, editor->target.index));
    } else if (item == ITEM_REMOVE) {
        edit_remove_thing(circuit, editor->target.index);
    } else if (item == ITEM_CROSSING) {
        editor_accepts(editor, edit_add_thing(circuit, (struct thing){ at, THING_CROSSING }));
    } else if (item == ITEM_START) {
        circuit->has_start = true;
        circuit->start = at;
    } else {
        edit_reverse(circuit);
    }
    canvas_update(editor->canvas);
    editor_commit(editor);
}

static enum next choose(struct editor *editor, struct edit_menu *menu, enum item item)
{
    switch (item) {
    case ITEM_UNDO:
    case ITEM_REDO:
        if (editor_step_history(editor, item == ITEM_UNDO ? -1 : 1))
            open_for_history(menu, item);
        else
            editor_say(editor, "THERE IS NOTHING TO %s", items[item].label);
        return NEXT_STAY;
    case ITEM_TRACK:
        open_for_track(menu, editor);
        return NEXT_STAY;
    case ITEM_PLACE:
        if (choose_thing(editor))
            editor_start_placing(editor);
        return NEXT_CLOSE;
    case ITEM_VIEW:
        view_scenery(editor);
        return NEXT_CLOSE;
    case ITEM_TEST:
        run_test_lap(editor);
        return NEXT_CLOSE;
    case ITEM_SAVE:
        run_save(editor);
        return NEXT_CLOSE;
    case ITEM_LEAVE:
        return NEXT_LEAVE;
    default:
        change(editor, item);
        return NEXT_CLOSE;
    }
}

static void draw(struct editor *editor, struct page *page, struct edit_menu *menu)
{
    enum { WIDTH = 184 };
    const enum item item = menu->items[menu->menu.cursor];
    const struct rect panel = pointer_place_panel(
        editor, page, (struct size){ WIDTH, 2 * PANEL_MARGIN + menu->menu.count * ROW_PITCH });
    for (int row = 0; row < menu->menu.count; row++)
        show_value(menu, row, editor);
    editor_draw(editor, page, CANVAS_EDITING, items[item].help,
                item < ITEM_REMOVE ? "LEFT, RIGHT: CHANGE   BOMB: CLOSE"
                                   : "FIRE: CHOOSE   BOMB: CLOSE");
    draw_marker(page, canvas_to_view(editor->canvas, target_place(editor)), MARKER_BRACKETS);
    draw_panel(page, panel);
    sprites_add_centred_text(page->sprites,
                             (struct point){ panel.x + panel.w / 2, panel.y + PANEL_MARGIN - 2 },
                             FONT_SMALL_LIME, menu->heading);
    draw_menu_in(page, &menu->menu, panel, PANEL_MARGIN + ROW_PITCH);
    editor_draw_notice(editor, page);
}

/* A value that runs while the stick is held is one edit. */
bool run_edit_menu(struct editor *editor)
{
    struct edit_menu menu;
    enum next next = NEXT_STAY;
    editor->message_ticks = 0;
    open_for_target(&menu, editor);
    for (struct page page = page_start(editor->app, editor->canvas->session);
         next == NEXT_STAY && page_next(&page);) {
        const struct menu_action action = menu_handle_input(&page, &menu.menu);
        if (page.hold_ticks == 0 || page.chooses)
            editor_commit(editor);
        if (page.goes_back)
            next = NEXT_CLOSE;
        else if (action.row != NO_ROW && menu.menu.rows[action.row].is_adjustable)
            adjust(editor, &menu, menu.items[action.row], action.step ? action.step : 1);
        else if (action.row != NO_ROW)
            next = choose(editor, &menu, menu.items[action.row]);
        if (next == NEXT_STAY)
            draw(editor, &page, &menu);
    }
    if (editor->hand == HAND_EMPTY)
        editor_commit(editor);
    return next != NEXT_LEAVE;
}
