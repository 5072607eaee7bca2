/* Lays out and draws a notice. */
#include "warpway/app/loop/notice.h"

#include <string.h>

enum { WARNING_FRAMES = SECONDS(10), UNTIL_FIXED = INT32_MAX };
enum {
    PANEL_HEIGHT = 232,
    HEADING_Y = 10,
    LARGE_HEADING_Y = 16,
    ROW_PITCH = 10,
    BOTTOM_MARGIN = 14
};

struct notice notice_create(const char *heading, enum font font, int frames)
{
    struct notice notice = { .font = font, .frames_left = frames };
    snprintf(notice.heading, sizeof notice.heading, "%s", heading);
    return notice;
}

/* Of a path that is longer than a row, only the end is shown. */
static const char *skip_long_path(const char *word)
{
    const char *end = word + strcspn(word, " ");
    const char *slash =
        end - word > NOTICE_COLUMNS ? memchr(end - NOTICE_COLUMNS, '/', NOTICE_COLUMNS) : NULL;
    return slash ? slash + 1 : word;
}

/* Returns whether it all fits. */
static bool add_rows(struct notice *notice, const char *text)
{
    while (*text && notice->row_count < NOTICE_ROWS) {
        text = skip_long_path(text);
        const int length = text_fit_row(text, NOTICE_COLUMNS);
        snprintf(notice->rows[notice->row_count++], sizeof notice->rows[0], "%.*s", length, text);
        text += (size_t)length + strspn(text + length, " \n");
    }
    return !*text;
}

static void end_with(struct notice *notice, const char *last_row)
{
    snprintf(notice->rows[NOTICE_ROWS - 1], sizeof notice->rows[0], "%s", last_row);
}

struct notice notice_of_text(const char *heading, const char *text, int frames)
{
    struct notice notice = notice_create(heading, FONT_BOLD_RED, frames);
    if (!add_rows(&notice, text))
        end_with(&notice, "... 'warpway doctor' has the rest");
    return notice;
}

static void notice_add_text(struct notice *notice, const char *text)
{
    if (!add_rows(notice, text))
        end_with(notice, "... 'warpway check' has the rest");
}

static void notice_add_finding(struct notice *notice, const struct validation *validation,
                               enum severity severity)
{
    const struct finding *first = validation->findings;
    while (first->severity != severity)
        first = first->next;
    const char *slash = strrchr(first->path, '/'), *name = slash ? slash + 1 : first->path;
    notice_add_text(notice, first->line > 0
                                ? arena_format(validation->arena, "%s, line %d:", name, first->line)
                                : name);
    notice_add_text(notice, first->text);
    if (first->has_object)
        notice_add_text(
            notice, arena_format(validation->arena, "(object at %d,%d)", first->at.x, first->at.y));
    if (validation->counts[severity] > 1)
        notice_add_text(notice, arena_format(validation->arena, "and %d more: see 'warpway check'",
                                             validation->counts[severity] - 1));
}

void notice_draw(struct notice *notice, struct sprite_list *list, int view_width)
{
    if (notice->frames_left == 0)
        return;
    notice->frames_left--;
    const int middle = view_width / 2,
              left = middle - NOTICE_COLUMNS * text_width(FONT_SMALL, " ") / 2;
    const int heading_y = notice->font == FONT_LARGE ? LARGE_HEADING_Y : HEADING_Y;
    const int last_y = heading_y + (notice->row_count > 0 ? 3 + notice->row_count * ROW_PITCH : 0);
    sprites_add(list, (struct point){ middle, last_y + BOTTOM_MARGIN - PANEL_HEIGHT / 2 },
                SHEET_MENU_PLATE, 0, DRAW_SOLID);
    sprites_add_centred_text(list, (struct point){ middle, heading_y }, notice->font,
                             notice->heading);
    for (int i = 0; i < notice->row_count; i++)
        sprites_add_text(list,
                         (struct point){ left, last_y - (notice->row_count - 1 - i) * ROW_PITCH },
                         FONT_SMALL, notice->rows[i]);
}

struct notice notice_of(const char *heading, const struct validation *validation,
                        enum severity severity)
{
    struct notice notice = severity == SEVERITY_ERROR
                               ? notice_create(heading, FONT_BOLD_RED, UNTIL_FIXED)
                               : notice_create(heading, FONT_BOLD_GOLD, WARNING_FRAMES);
    notice_add_finding(&notice, validation, severity);
    return notice;
}
