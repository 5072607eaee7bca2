/* Runs `warpway bench` inside a kiosk, shows its answer, and exports the result. */
#include "parts.h"
#include "warpway/tools/bench.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* So that the results from a room of machines can be told apart. */
static const char *label_for(struct arena *arena, const char *name)
{
    char model[64];
    if (!file_read_line("/proc/device-tree/model", model, sizeof model))
        file_read_line("/sys/class/dmi/id/product_name", model, sizeof model);
    for (char *c = model; *c; c++)
        *c = (char)(*c >= ' ' && *c <= '~' ? *c : '?');
    return arena_format(arena, "%s%s%s", name, *model ? " " : "", model);
}

/* However it ends, the kiosk gets its own hooks, settings and screen back. Coins still count. */
static bool measure(struct app *app, struct arena *arena, struct bench_results *results,
                    struct error *err)
{
    const struct app before = *app;
    const struct bench_setup setup = { .devices = app->devices->setup,
                                       .comparison = COMPARE_NOTHING };
    app->hooks = (struct app_hooks){ before.hooks.on_commands, .user = before.hooks.user };
    app->arena = arena;
    app->err = err;
    app->frames_left = 0;
    const bool ok = bench_run(app, &setup, results);
    app->hooks = before.hooks;
    app->arena = before.arena;
    app->err = before.err;
    app->frames_left = before.frames_left;
    app->settings = before.settings;
    app->flags = before.flags;
    if (app_has_failed(app) && !app->devices->is_stopping)
        app->exit_reason = REASON_NONE;
    app_clear_attract_exit(app);
    if (app->devices->is_console &&
        !devices_reopen_screen(app->devices, &app->devices->setup, app->err))
        app_exit(app, REASON_FAILURE);
    else
        app_apply_settings(app);
    return ok;
}

/* One page that compares every result there. One that cannot be read is left out. */
static void write_survey(struct exports *exports)
{
    enum { MACHINE_MAX = 100 };
    const struct saved_results *machines[MACHINE_MAX];
    int count = 0;
    glob_t files = { 0 };
    glob(arena_format(exports->arena, "%s/bench-*.json", exports->folder), 0, NULL, &files);
    for (int i = max_int(0, (int)files.gl_pathc - MACHINE_MAX); i < (int)files.gl_pathc; i++) {
        struct error ignored;
        machines[count] = saved_results_load(
            exports->arena, arena_format(exports->arena, "%s", files.gl_pathv[i]), &ignored);
        count += machines[count] != NULL;
    }
    globfree(&files);
    struct output output;
    if (count > 0 && exports_begin(exports, "benchmarks.html", &output)) {
        report_html(output.file, machines, count);
        exports_finish(exports, &output);
    }
}

/* Returns what to tell the operator. */
static const char *save(struct app *app, struct arena *arena, struct bench_results *results)
{
    struct exports exports;
    struct output output;
    const char *name = "";
    if (exports_open(&exports, arena, app->store)) {
        name = exports_next_name(&exports, "bench-");
        results->label = label_for(arena, name);
    }
    if (exports_begin(&exports, arena_format(arena, "%s.txt", name), &output)) {
        report_table(output.file, results);
        exports_finish(&exports, &output);
    }
    if (exports_begin(&exports, arena_format(arena, "%s.json", name), &output)) {
        report_json(output.file, results, false);
        exports_finish(&exports, &output);
        write_survey(&exports);
    }
    return exports_close(&exports)
               ? arena_format(arena, "Saved in %s as %s.", exports.shown_as, name)
               : arena_format(arena, "NOT SAVED: %s", exports.err.cause);
}

static void run(struct app *app, struct session *session, const char *footer)
{
    struct arena arena = { 0 };
    struct error err = { "" };
    struct bench_results *results = ARENA_NEW(&arena, struct bench_results, 1);
    show_briefly(app, session, "BENCHMARK", "THIS TAKES ABOUT A MINUTE");
    const char *text = err.cause;
    if (!app_is_exiting(app) && measure(app, &arena, results, &err)) {
        const char *saved = save(app, &arena, results);
        text = arena_format(&arena, "%s\n\n%s", saved, report_answer(&arena, results));
        for (int i = 0; i < results->warning_count; i++)
            text = arena_format(&arena, "%s\n\nWarning: %s.", text, results->warnings[i]);
        log_message("benchmark: %s %s", saved, results->answer.text ? results->answer.text : "");
    } else if (*err.cause) {
        log_message("%s", err.cause);
    }
    store_save_log(app->store);
    session->scaled_for = 0; /* The benchmark has left its own choice. */
    show_text(app, session, "BENCHMARK", text, footer);
    arena_free(&arena);
}

void run_benchmark(struct app *app, struct session *session)
{
    run(app, session, "FIRE: BACK");
}

void run_benchmark_at_start(struct app *app, struct session *session)
{
    run(app, session, "SWITCH OFF, OR PRESS FIRE FOR THE GAMES");
}
