/* The service menu's EXPORT: all that an operator would want a shell for, as files. */
#include "parts.h"
#include "warpway/tools/doctor.h"
#include "warpway/tools/scores.h"

#include <sys/klog.h>

/* Or NULL, since it may take root to read it. */
static const char *kernel_log(struct arena *arena)
{
    enum { READ_ALL = 3, BYTES_MAX = 256 * 1024 };
    char *text = ARENA_NEW(arena, char, BYTES_MAX + 1);
    return klogctl(READ_ALL, text, BYTES_MAX) > 0 ? text : NULL;
}

enum part { COUNTS, SCORES, SCORES_JSON, STATUS, LOG, DOCTOR, KERNEL_LOG, PART_COUNT };

static const char *const file_names[PART_COUNT] = { "counts.txt", "scores.txt", "scores.json",
                                                    "status.txt", "log.txt",    "doctor.txt",
                                                    "kernel.txt" };

struct contents {
    struct app *app;
    struct score_list scores;
    struct diagnosis diagnosis;
    const char *log, *kernel_log;
};

static void print_part(FILE *out, enum part part, const struct contents *contents)
{
    switch (part) {
    case COUNTS:
        scores_print_counts(out, &contents->scores);
        break;
    case SCORES:
        scores_print(out, &contents->scores);
        break;
    case SCORES_JSON:
        scores_print_json(out, &contents->scores);
        break;
    case STATUS:
        print_status(out, contents->app);
        break;
    case DOCTOR:
        doctor_print(out, &contents->diagnosis);
        break;
    default:
        fputs(part == LOG ? contents->log : contents->kernel_log, out);
    }
}

/* Returns what to tell the operator, or NULL after a failure. */
static const char *write_all(struct exports *exports, const struct contents *contents)
{
    const char *name = exports_next_name(exports, "export-"), *list = "";
    for (enum part part = 0; part < (contents->kernel_log ? PART_COUNT : KERNEL_LOG); part++) {
        struct output output;
        if (!exports_begin(exports, arena_format(exports->arena, "%s/%s", name, file_names[part]),
                           &output))
            return NULL;
        print_part(output.file, part, contents);
        exports_finish(exports, &output);
        list = arena_format(exports->arena, "%s\n  %s", list, file_names[part]);
    }
    return arena_format(exports->arena, "Saved in %s/%s:\n%s", exports->shown_as, name, list);
}

void run_export(struct app *app, struct session *session)
{
    struct arena arena = { 0 };
    struct exports exports;
    show_briefly(app, session, "EXPORT", "DO NOT SWITCH OFF");
    const struct contents contents = { app,
                                       { &arena, app->games, app->store, kiosk_counts(app) },
                                       doctor_examine_running(&arena, app),
                                       store_log(app->store, &arena),
                                       kernel_log(&arena) };
    app_wait(app, 0); /* Feeds the watchdog between two slow jobs. */
    const char *report =
        exports_open(&exports, &arena, app->store) ? write_all(&exports, &contents) : NULL;
    const bool is_saved = exports_close(&exports);
    if (!is_saved)
        log_message("%s", exports.err.cause);
    show_text(app, session, is_saved ? "EXPORTED" : "NOT EXPORTED",
              is_saved ? report : exports.err.cause, "FIRE: BACK");
    arena_free(&arena);
}
