/* Private to the service tools. */
#ifndef WARPWAY_SRC_TOOLS_SERVICE_PARTS_H
#define WARPWAY_SRC_TOOLS_SERVICE_PARTS_H

#include "warpway/tools/service.h"

/* The exports folder, in the drop box or else beside the scores. A drop box that is mounted
 * read-only is writable from exports_open to exports_close. */

struct exports {
    struct arena *arena;
    const char *folder, *shown_as; /* The operator does not know where a drop box is mounted. */
    const char *remounted;         /* Or NULL. */
    bool is_whole;
    struct error err; /* The first. */
};

/* Close it even after a failure. */
bool exports_open(struct exports *exports, struct arena *arena, const struct store *store);
/* Such as "export-007", one past the highest number that the stem has there. */
const char *exports_next_name(const struct exports *exports, const char *stem);
/* Returns false if there is nothing to write to. Otherwise end with exports_finish. */
bool exports_begin(struct exports *exports, const char *name, struct output *output);
void exports_finish(struct exports *exports, struct output *output);
bool exports_close(struct exports *exports); /* Returns whether everything is on the disk. */

/* Shows text, wrapped, until it is dismissed. Up and down scroll it. */
void show_text(struct app *app, struct session *session, const char *heading, const char *text,
               const char *footer);
/* Shows the words for long enough to reach the screen, before work that draws nothing. */
void show_briefly(struct app *app, struct session *session, const char *heading, const char *words);

enum { TEXT_COLUMNS = 40, PANEL_ROWS = 16 };
void text_draw_row(const struct page *page, int row, int column, enum font font, const char *text);

struct text_view { /* Wrapped text that fills the panel from top_row down. */
    const char **rows;
    int count, top_row;
    int scrolled; /* Rows out of sight above. */
};

struct text_view text_view_create(struct arena *arena, const char *text, int top_row);
void text_view_show(struct text_view *view, const struct page *page); /* Up and down scroll it. */

void print_status(FILE *out, struct app *app);
void run_status(struct app *app, struct session *session);
void run_export(struct app *app, struct session *session);
void run_benchmark(struct app *app, struct session *session);
void run_benchmark_at_start(struct app *app, struct session *session);

#endif
