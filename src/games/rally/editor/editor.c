/* The editor's main page, on which points and things are picked up, moved and put down. */
#include "editor.h"

#include <string.h>

/* A disk that keeps failing is reported once. The top bar goes on saying so. */
static bool keep_draft(struct editor *editor)
{
    const bool was_behind = editor->document.is_behind;
    struct error err;
    if (document_keep(&editor->document, editor->circuit, &err))
        return true;
    if (!was_behind)
        editor_report(editor, "CANNOT WRITE THE DRAFT", err.cause);
    return false;
}

void editor_commit(struct editor *editor)
{
    if (history_record(&editor->history, editor->circuit))
        keep_draft(editor);
}

static void revert(struct editor *editor)
{
    *editor->circuit = *history_current(&editor->history);
    canvas_update(editor->canvas);
    editor->hand = HAND_EMPTY;
    editor->target = target_find(editor);
}

bool editor_step_history(struct editor *editor, int step)
{
    if (!history_step(&editor->history, step))
        return false;
    revert(editor);
    keep_draft(editor);
    return true;
}

void editor_start_placing(struct editor *editor)
{
    const struct thing thing = { pointer_place(editor), editor->kind };
    editor->hand = HAND_EMPTY;
    if (!editor_accepts(editor, edit_add_thing(editor->circuit, thing)))
        return;
    editor->hand = HAND_PLACING;
    editor->target = (struct target){ TARGET_THING, editor->circuit->thing_count - 1 };
    canvas_update(editor->canvas);
}

static void pick_up(struct editor *editor, const struct page *page)
{
    struct target *target = &editor->target;
    if (target->kind == TARGET_GROUND || target->kind == TARGET_ROAD) {
        if (!editor_accepts(editor,
                            edit_add_point(editor->circuit, target->index, pointer_place(editor))))
            return;
        *target = (struct target){ TARGET_POINT, target->index + 1 };
        canvas_update(editor->canvas);
    }
    pointer_put(editor, target_place(editor));
    editor->hand = HAND_MOVING;
    editor->message_ticks = 0;
    page_sound(page, SOUND_MENU_MOVE);
}

static void drag(struct editor *editor)
{
    struct circuit *circuit = editor->circuit;
    const struct point at = pointer_place(editor);
    const int index = editor->target.index;
    if (editor->target.kind == TARGET_POINT) {
        edit_move_point(circuit, index, edit_align(circuit, index, at));
    } else if (editor->target.kind == TARGET_THING) {
        circuit->things[index].at = at;
    } else {
        circuit->has_start = true;
        circuit->start = at;
    }
    canvas_update(editor->canvas);
}

/* Else a second press would hide one thing under another. */
static bool repeats_last_thing(const struct editor *editor)
{
    const struct thing *held = &editor->circuit->things[editor->target.index];
    return editor->target.index > 0 && memcmp(held, held - 1, sizeof *held) == 0;
}

static void put_down(struct editor *editor, const struct page *page)
{
    const bool is_placing = editor->hand == HAND_PLACING;
    if (is_placing && repeats_last_thing(editor))
        return;
    page_sound(page, SOUND_MENU_SELECT);
    editor_commit(editor);
    editor->hand = HAND_EMPTY;
    if (is_placing)
        editor_start_placing(editor);
}

static void carry(struct editor *editor, struct page *page)
{
    if (pointer_move(editor, page))
        drag(editor);
    if (page->chooses) {
        put_down(editor, page);
    } else if (page->goes_back) {
        page_sound(page, SOUND_MENU_BACK);
        revert(editor);
    }
}

static bool may_leave(struct editor *editor)
{
    return !editor->document.is_behind || keep_draft(editor) ||
           ask_yes_or_no(editor->app, editor->canvas->session, "LOSE CHANGES?",
                         "THE DRAFT CANNOT BE WRITTEN");
}

/* Returns false to leave. After another page has run, this one is started afresh. */
static bool point(struct editor *editor, struct page *page)
{
    const unsigned pressed = page->pressed[0] | page->pressed[1];
    pointer_move(editor, page);
    editor->target = target_find(editor);
    if (pressed & BUTTON_FIRE) {
        pick_up(editor, page);
        return true;
    }
    if (!page->chooses && !page->goes_back)
        return true;
    page_sound(page, SOUND_MENU_SELECT);
    if (page->chooses)
        run_test_lap(editor);
    else if ((!(pressed & BUTTON_BOMB) || !run_edit_menu(editor)) && may_leave(editor))
        return false;
    *page = page_start(editor->app, editor->canvas->session);
    return true;
}

static void describe_target(const struct editor *editor, char *text, size_t size)
{
    const struct circuit *circuit = editor->circuit;
    const int index = editor->target.index;
    if (editor->target.kind == TARGET_POINT)
        snprintf(text, size, "POINT %d OF %d, WIDTH %d", index + 1, circuit->corner_count,
                 circuit->corners[index].width);
    else if (editor->target.kind == TARGET_THING)
        snprintf(text, size, "%s: %s", thing_names[circuit->things[index].kind],
                 thing_help(circuit->things[index].kind));
    else if (editor->target.kind == TARGET_START)
        snprintf(text, size, "THE START AND FINISH");
    else
        snprintf(text, size, "MOVE AND ADD POINTS TO SHAPE THE ROAD");
}

static void draw(struct editor *editor, struct page *page)
{
    const bool adds = editor->target.kind == TARGET_GROUND || editor->target.kind == TARGET_ROAD;
    char status[64];
    describe_target(editor, status, sizeof status);
    editor_draw(editor, page, CANVAS_EDITING, status,
                editor->hand == HAND_PLACING  ? "FIRE: PLACE ONE   BOMB: DONE"
                : editor->hand == HAND_MOVING ? "FIRE: PUT DOWN   BOMB: CANCEL"
                : adds                        ? "FIRE: ADD POINT   BOMB: MENU   START: TEST"
                                              : "FIRE: PICK UP   BOMB: MENU   START: TEST");
    pointer_draw(editor, page);
    editor_draw_notice(editor, page);
}

void editor_run(struct editor *editor)
{
    struct session *session = editor->canvas->session;
    struct page page = page_start(editor->app, session);
    history_start(&editor->history, editor->circuit);
    editor->hand = HAND_EMPTY;
    editor->message_ticks = 0;
    pointer_put(editor, editor->circuit->corners[0].at);
    canvas_show(editor->canvas, room_between_bars(&page), CANVAS_EDITING);
    while (page_next(&page)) {
        if (editor->hand != HAND_EMPTY)
            carry(editor, &page);
        else if (!point(editor, &page))
            return;
        if (page.ticks >= 0)
            draw(editor, &page);
    }
    /* The program is ending, perhaps in the middle of a move. */
    if (editor->hand == HAND_PLACING)
        revert(editor);
    if (history_record(&editor->history, editor->circuit) || editor->document.is_behind)
        keep_draft(editor);
}
