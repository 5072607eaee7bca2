/* The editor's first page, which starts a new track, or edits or deletes one of the user's. */
#include "editor.h"

#include <string.h>

enum { ROWS_SHOWN = 8, PANEL_WIDTH = 216, LABEL_MAX = 16 };

struct shelf {
    struct editor *editor;
    const char *folder;
    struct arena arena;
    struct track_list list;
    int cursor; /* 0 is a new track, and the entries follow. */
    bool deletes, is_loaded;
    struct error fault; /* Why it is not loaded. */
};

static const struct track_entry *current_entry(const struct shelf *shelf) /* Or NULL. */
{
    return shelf->cursor > 0 ? &shelf->list.entries[shelf->cursor - 1] : NULL;
}

static void load_current(struct shelf *shelf)
{
    const struct track_entry *entry = current_entry(shelf);
    struct canvas *canvas = shelf->editor->canvas;
    shelf->deletes = false;
    shelf->is_loaded = !entry || track_load(entry->draft ? entry->draft : entry->path,
                                            &canvas->circuit, &shelf->fault);
    if (!entry)
        circuit_start(&canvas->circuit, LANDSCAPE_COUNTRY);
    if (!entry && size_is_upright(canvas->session->layout.picture))
        edit_transpose(&canvas->circuit);
    if (shelf->is_loaded)
        canvas_update(canvas);
}

/* The cursor goes to the track of that stem, if there is one. */
static void refresh(struct shelf *shelf, const char *stem)
{
    arena_free(&shelf->arena);
    shelf->list = tracks_list(&shelf->arena, shelf->editor->app);
    shelf->cursor = min_int(shelf->cursor, shelf->list.count);
    for (int i = 0; i < shelf->list.count; i++) {
        if (shelf->list.entries[i].stem && strcmp(shelf->list.entries[i].stem, stem) == 0)
            shelf->cursor = i + 1;
    }
    load_current(shelf);
}

static void edit_current(struct shelf *shelf)
{
    struct editor *editor = shelf->editor;
    const struct track_entry *entry = current_entry(shelf);
    if (!shelf->is_loaded) {
        editor_report(editor, "THIS TRACK CANNOT BE OPENED", shelf->fault.cause);
        return;
    }
    editor->notice.frames_left = 0;
    if (!entry)
        document_start(&editor->document, shelf->folder,
                       track_free_name(shelf->folder, "TRACK", true).text, editor->circuit);
    else if (document_open(&editor->document, shelf->folder, entry, editor->circuit))
        editor->notice =
            notice_of_text("THIS IS A COPY",
                           "The map was changed in Tiled, or lies in another folder, so it is left "
                           "as it is. The copy has only its road and things.",
                           SECONDS(7));
    editor_run(editor);
    refresh(shelf, editor->document.stem);
}

/* A draft goes first, which leaves the track as it was last saved. */
static void delete_current(struct shelf *shelf)
{
    struct editor *editor = shelf->editor;
    const struct track_entry *entry = current_entry(shelf);
    struct error err;
    if (!entry->draft && (!entry->stem || !track_is_plain(entry->path))) {
        editor_report(editor, "IT IS NOT DELETED",
                      "The editor leaves alone a map that was changed in Tiled, or lies in another "
                      "folder.");
        return;
    }
    if (!ask_yes_or_no(editor->app, editor->canvas->session,
                       entry->draft && entry->path ? "DISCARD CHANGES?" : "DELETE TRACK?",
                       entry->name.text))
        return;
    if (!user_file_remove(entry->draft ? entry->draft : entry->path, &err))
        editor_report(editor, "CANNOT DELETE THE TRACK", err.cause);
    refresh(shelf, "");
}

static const char *action_of(const struct shelf *shelf)
{
    const struct track_entry *entry = current_entry(shelf);
    return !shelf->deletes ? "EDIT" : entry->draft && entry->path ? "DISCARD" : "DELETE";
}

static const char *status_of(const struct shelf *shelf)
{
    const struct track_entry *entry = current_entry(shelf);
    return !entry              ? "BEGIN WITH A SIMPLE LOOP"
           : !shelf->is_loaded ? "IT CANNOT BE READ"
           : !entry->draft     ? "IT IS AMONG YOUR TRACKS"
           : entry->path       ? "IT HAS CHANGES THAT ARE NOT SAVED"
                               : "A DRAFT: SAVE IT TO RACE ON IT";
}

static void draw_rows(const struct page *page, const struct shelf *shelf, struct rect panel)
{
    const int count = shelf->list.count + 1, first = shelf->cursor / ROWS_SHOWN * ROWS_SHOWN;
    char labels[ROWS_SHOWN][LABEL_MAX + 1], footer[32];
    struct menu menu = { .cursor = shelf->cursor - first };
    for (int row = 0; row < min_int(ROWS_SHOWN, count - first); row++) {
        const struct track_entry *entry =
            first + row > 0 ? &shelf->list.entries[first + row - 1] : NULL;
        snprintf(labels[row], sizeof labels[row], "%.*s", LABEL_MAX,
                 entry ? entry->name.text : "NEW TRACK");
        menu_add_row(&menu, labels[row]);
        menu.rows[row].is_adjustable = entry != NULL;
        if (entry)
            menu_set_value(&menu, row, "%s",
                           row == menu.cursor ? action_of(shelf)
                           : entry->draft     ? "DRAFT"
                                              : "");
    }
    draw_panel(page, panel);
    draw_menu_in(page, &menu, panel, PANEL_MARGIN);
    snprintf(footer, sizeof footer, "PAGE %d OF %d", first / ROWS_SHOWN + 1,
             ceil_div(count, ROWS_SHOWN));
    if (count > ROWS_SHOWN)
        sprites_add_centred_text(
            page->sprites,
            (struct point){ panel.x + panel.w / 2, panel.y + panel.h - PANEL_MARGIN },
            FONT_SMALL_DIM, footer);
}

static void draw(struct shelf *shelf, struct page *page)
{
    const struct track_entry *entry = current_entry(shelf);
    const int lines = min_int(shelf->list.count, ROWS_SHOWN);
    struct rect panel;
    const struct rect room = room_beside_panel(
        page, (struct size){ PANEL_WIDTH, 2 * PANEL_MARGIN + lines * ROW_PITCH }, &panel);
    canvas_show(shelf->editor->canvas, room, shelf->is_loaded ? CANVAS_PLAN : CANVAS_BLANK);
    if (shelf->editor->notice.frames_left == 0)
        draw_top_bar(page, "TRACK EDITOR", FONT_SMALL_LIME, entry ? entry->name.text : "");
    draw_bottom_bar(page, FONT_SMALL_LIME, status_of(shelf),
                    entry ? "LEFT, RIGHT: ACTION   FIRE: GO   BOMB: BACK"
                          : "FIRE: BEGIN   BOMB: BACK");
    draw_rows(page, shelf, panel);
    editor_draw_notice(shelf->editor, page);
}

static void run_shelf(struct shelf *shelf)
{
    struct editor *editor = shelf->editor;
    refresh(shelf, "");
    for (struct page page = page_start(editor->app, editor->canvas->session); page_next(&page);) {
        if (page.chooses || page.goes_back)
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
        if (page.goes_back)
            return;
        if (page.chooses) {
            (shelf->deletes ? delete_current : edit_current)(shelf);
            page = page_start(editor->app, editor->canvas->session);
            continue;
        }
        if (page.move.y != 0) {
            page_sound(&page, SOUND_MENU_MOVE);
            shelf->cursor = wrap(shelf->cursor + page.move.y, shelf->list.count + 1);
            load_current(shelf);
        } else if (page.move.x != 0 && current_entry(shelf)) {
            page_sound(&page, SOUND_MENU_MOVE);
            shelf->deletes = !shelf->deletes;
        }
        draw(shelf, &page);
    }
}

void run_track_editor(struct app *app, const struct circuit *circuit, enum rally_model car)
{
    struct canvas *canvas = app_admission(app).is_public ? NULL : canvas_open(app);
    if (!canvas)
        return;
    struct arena arena = { 0 };
    struct editor *editor = ARENA_NEW(&arena, struct editor, 1);
    struct shelf shelf = { .editor = editor, .folder = tracks_folder(&arena, app) };
    editor->app = app;
    editor->car = car;
    editor->canvas = canvas;
    editor->circuit = &canvas->circuit;
    if (circuit) {
        canvas->circuit = *circuit;
        canvas_update(canvas);
        document_start(&editor->document, shelf.folder,
                       track_free_name(shelf.folder, circuit->name, false).text, circuit);
        editor_run(editor);
    } else {
        run_shelf(&shelf);
    }
    arena_free(&shelf.arena);
    arena_free(&arena);
    canvas_close(canvas);
}
