/* Tells the user how things stand: messages, faults in the road, and whether the work is safe. */
#include "editor.h"

#include <stdarg.h>

enum { MESSAGE_TICKS = SECONDS(4), NOTICE_TICKS = SECONDS(7), BLINK_TICKS = SECONDS(0.6) };

void editor_say(struct editor *editor, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(editor->message, sizeof editor->message, format, args);
    va_end(args);
    editor->message_ticks = MESSAGE_TICKS;
}

bool editor_accepts(struct editor *editor, const char *refusal)
{
    if (refusal) {
        editor_say(editor, "%s", refusal);
        audio_play(editor->app->audio, (struct sound_event){ SOUND_MENU_BACK, 0 });
    }
    return !refusal;
}

void editor_report(struct editor *editor, const char *heading, const char *text)
{
    log_message("%s: %s", heading, text);
    editor->notice = notice_of_text(heading, text, NOTICE_TICKS);
}

bool editor_has_good_road(struct editor *editor)
{
    return editor_accepts(editor, editor->canvas->course.fault == COURSE_OK
                                      ? NULL
                                      : "FIRST FIX THE ROAD THAT IS RED");
}

static void draw_state(const struct editor *editor, const struct page *page)
{
    const struct document *document = &editor->document;
    const int length = editor->canvas->course.length;
    char text[32];
    snprintf(text, sizeof text, "LENGTH %s%d  %s", length > 0 ? "" : ">",
             length > 0 ? length : LAP_LENGTH_MAX,
             document->has_draft  ? "DRAFT"
             : document->is_saved ? "SAVED"
                                  : "NEW");
    draw_top_bar(page, document->name.text, document->is_behind ? FONT_BOLD_RED : FONT_SMALL_LIME,
                 document->is_behind ? "NOT ON THE DISK" : text);
}

/* It stops blinking when the page goes to sleep. */
static void draw_warning(const struct editor *editor, const struct page *page)
{
    enum { LIFT = 20 };
    const struct canvas *canvas = editor->canvas;
    const bool blinks = editor->app->settings.flashes && page->idle_ticks < SECONDS(2);
    struct point at = canvas_to_view(canvas, canvas->course.fault_at);
    at.y += at.y < canvas->map.y + 2 * LIFT ? LIFT : -LIFT;
    if (!blinks || page->ticks % BLINK_TICKS < BLINK_TICKS * 2 / 3)
        draw_marker(page, at, MARKER_WARNING);
}

void editor_draw(struct editor *editor, struct page *page, enum canvas_style style,
                 const char *status, const char *hint)
{
    const enum course_fault fault = editor->canvas->course.fault;
    canvas_show(editor->canvas, room_between_bars(page), style);
    if (editor->notice.frames_left == 0)
        draw_state(editor, page);
    if (fault != COURSE_OK)
        draw_warning(editor, page);
    if (editor->message_ticks > 0)
        draw_bottom_bar(page, FONT_BOLD_GOLD, editor->message, hint);
    else if (fault != COURSE_OK)
        draw_bottom_bar(page, FONT_BOLD_RED, course_fault_text(fault), hint);
    else
        draw_bottom_bar(page, FONT_SMALL_LIME, status, hint);
    editor->message_ticks -= editor->message_ticks > 0;
}

void editor_draw_notice(struct editor *editor, struct page *page)
{
    notice_draw(&editor->notice, page->sprites, page->session->layout.view.w);
    page->is_still = editor->notice.frames_left == 0 && editor->message_ticks == 0;
}
