/* Marks the start and end of each run in the log, and so counts restarts. */
#include "kiosk.h"

#include <stdlib.h>
#include <string.h>

#define STARTED " started: boot "
#define ENDED " the run ended: "

static const char *find_last(const char *text, const char *part)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, part)); at++)
        last = at;
    return last;
}

int runs_note_start(struct app *app)
{
    struct arena scratch = { 0 };
    char boot[9];
    file_read_line("/proc/sys/kernel/random/boot_id", boot, sizeof boot);
    const char *start = find_last(store_log(app->store, &scratch), STARTED),
               *mark = arena_format(&scratch, STARTED "%s, restart ", boot);
    const bool is_same_boot = start && strncmp(start, mark, strlen(mark)) == 0;
    const int restarts = is_same_boot ? 1 + (int)strtol(start + strlen(mark), NULL, 10) : 0;
    if (start && !strstr(start, ENDED))
        log_quietly(is_same_boot ? "the last run crashed, or was killed"
                                 : "the last run was cut off: by the power, or after a hang");
    log_quietly(arena_format(&scratch, "warpway " WARPWAY_VERSION "%s%d", mark, restarts));
    store_save_log(app->store);
    arena_free(&scratch);
    return restarts;
}

void runs_note_end(struct app *app)
{
    struct error text;
    error_set(&text, ENDED "%s",
              app_has_failed(app)                    ? app->err->cause
              : app->exit_reason == REASON_POWER_OFF ? "shut down"
                                                     : "quit");
    app_take_messages(app);
    log_quietly(text.cause + 1); /* The log puts ENDED's first space after the time. */
    store_save_log(app->store);
}
