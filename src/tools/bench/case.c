/* Opens and runs one benchmark case. */
#include "parts.h"

#include <string.h>

enum { TICKS_BETWEEN_WAITS = 1000 };

/* Unlike app_open_session, it uses the case's engine options, leaves the screen alone, and does not
 * end the app on failure: a scene that cannot load may just be left out. */
static struct session *open_session(struct bench *bench, struct bench_case *bench_case, int frames)
{
    const struct app *app = bench->app;
    struct session_setup setup = { .data_folder = app->data_folder,
                                   .engine = bench_case->engine,
                                   .screen = app->devices->display->size,
                                   .scaling_options =
                                       display_scaling_options(app->devices->display) };
    bench_scene_prepare(&bench_case->scene, frames, &setup);
    struct session *session = session_open(&setup, app->err);
    if (!session) {
        error_prefix(app->err, "%s", bench_case->scene.name);
        return NULL;
    }
    bench_case->engine = compositor_options(session->compositor);
    bench_case->view = rect_size(session->layout.view);
    return session;
}

bool bench_case_dry_run(struct bench *bench, struct bench_case *bench_case, int limit, int *ticks)
{
    struct session *session = open_session(bench, bench_case, limit);
    if (session && ticks) {
        session_fast_forward(session, limit);
        *ticks = session->ticks;
    }
    session_close(session);
    return session != NULL;
}

/* A slow board takes seconds to load a level and reach a late stretch, so that is done only once.
 * A rewound level keeps its decals. */
static bool keeps_level(const struct bench *bench, const struct bench_case *bench_case)
{
    return bench_case->scene.skipped_ticks > 0 && bench_case->scene.level_game->state_size > 0 &&
           bench->setup->comparison == COMPARE_NOTHING;
}

static struct session *take_session(struct bench *bench, struct bench_case *bench_case,
                                    struct kept_level *kept)
{
    const struct display *display = bench->app->devices->display;
    if (kept && kept->session &&
        session_suits(kept->session, display->size, display_scaling_options(display)))
        return kept->session;
    if (kept) {
        session_close(kept->session);
        *kept = (struct kept_level){ 0 };
    }
    struct session *session = open_session(bench, bench_case, bench_case->frames);
    if (kept && keeps_level(bench, bench_case))
        kept->session = session;
    return session;
}

static void put_session(struct session *session, const struct kept_level *kept)
{
    if (!kept || kept->session != session)
        session_close(session);
}

static void go_to_start(struct bench *bench, struct session *session, int tick,
                        struct kept_level *kept)
{
    const size_t size = session->game->state_size;
    if (kept && kept->state) {
        memcpy(session->state, kept->state, size);
        session->ticks = tick;
        session->is_primed = false;
        return;
    }
    for (int at = 0; at < tick && !app_is_exiting(bench->app); at += TICKS_BETWEEN_WAITS) {
        session_fast_forward(session, min_int(tick, at + TICKS_BETWEEN_WAITS));
        app_wait(bench->app, 0); /* So that Ctrl+C works. */
    }
    if (kept && kept->session)
        kept->state = memcpy(arena_alloc(&session->arena, 1, size), session->state, size);
}

bool bench_case_autoscale(struct bench *bench, struct bench_case *bench_case,
                          struct kept_level *kept)
{
    struct display *display = bench->app->devices->display;
    bench_case->choice = display->choice = (struct scaling_choice){ 0 };
    if (!display_can_autoscale(display))
        return true;
    struct session *session = take_session(bench, bench_case, kept);
    if (!session)
        return false;
    display->simd = bench_case->engine.simd;
    session_autoscale(session, display, &(struct autoscaler){ 0 });
    bench_case->choice = display->choice;
    put_session(session, kept);
    return true;
}

void bench_case_reset(struct bench *bench, struct bench_case *bench_case, int frames, int runs)
{
    bench_case->frames = frames;
    bench_case->runs = 0;
    bench_case->lag = (struct lag){ 0 };
    bench_case->log = frame_log_create(bench->app->arena, frames * runs);
}

static void add_run(struct bench_case *bench_case, const struct frame_log *log,
                    const struct run_result *result)
{
    if (bench_case->runs == 0) {
        bench_case->log.capacity = bench_case->log.capacity / bench_case->frames * log->count;
        bench_case->frames = log->count;
    }
    for (int i = 0; i < log->count; i++)
        frame_log_add(&bench_case->log, frame_log_at(log, i));
    bench_case->runs = bench_case->log.count / bench_case->frames;
    bench_case->scaling = result->scaling;
    bench_case->is_on_vblank = result->is_on_vblank;
    /* The mixer works by the clock, so a late frame is not charged for more of it. */
    const int64_t ns =
        frame_log_at(log, log->count - 1)->start_ns - log->records->start_ns + TICK_NS;
    bench_case->sound_us +=
        ((double)result->sound_ns / (double)ns * FRAME_BUDGET_US - bench_case->sound_us) /
        bench_case->runs;
    bench_case->reference_us +=
        (machine_reference_us() - bench_case->reference_us) / bench_case->runs;
    lag_add(&bench_case->lag, &result->lag);
}

/* The scaler times plain and streaming stores once, and may choose either. Each run chooses afresh,
 * or the intervals would hide that noise. It comes before the warm-up, since it empties the cache.
 */
static void restart_scaler(struct app *app, struct session *session)
{
    app->devices->display->run++;
    for (int i = 0; i < SCALER_PROBE_FRAMES; i++) {
        session_show(session);
        compose_settled(session->compositor, session->scene);
        app_present(app, compositor_picture(session->compositor));
    }
}

bool bench_case_run(struct bench *bench, struct bench_case *bench_case, struct kept_level *kept,
                    bool (*is_enough)(const struct frame_log *log))
{
    struct app *app = bench->app;
    struct session *session = take_session(bench, bench_case, kept);
    if (!session)
        return false;
    struct arena scratch = { 0 };
    struct frame_log log = frame_log_create(&scratch, bench_case->frames);
    go_to_start(bench, session, bench_case->scene.skipped_ticks, kept);
    const struct run_setup setup = {
        .log = &log,
        .tick_limit = session->ticks + BENCH_WARM_UP_FRAMES + bench_case->frames,
        .is_measured = true,
        .warm_up_frames = BENCH_WARM_UP_FRAMES,
        .is_enough = bench_case->runs == 0 ? is_enough : NULL,
    };
    app->devices->display->simd = bench_case->engine.simd;
    app->devices->display->choice = bench_case->choice;
    if (app->devices->display->refresh_ns == 0)
        restart_scaler(app, session);
    const struct run_result result = run_session(session, app, &setup);
    machine_note_sensors(&bench->results->machine, machine_read_sensors(""));
    if (result.end != RUN_FINISHED) /* The mildest reason, so that a kiosk can carry on. */
        app_exit(app, REASON_ATTRACT_MODE);
    const bool has_run =
        bench_may_go_on(app) &&
        (log.count > 0 || FAIL(app->err, "%s: the pilot's game ends too soon; name another --scene",
                               bench_case->scene.name));
    if (has_run && bench_case->runs == 0)
        bench_case->pixels_hash = image_hash(session_snapshot(session, &scratch));
    if (has_run)
        add_run(bench_case, &log, &result);
    arena_free(&scratch);
    put_session(session, kept);
    return has_run;
}

void bench_release_levels(struct bench *bench)
{
    for (int i = 0; i < BENCH_CASE_MAX; i++) {
        session_close(bench->kept[i].session);
        bench->kept[i] = (struct kept_level){ 0 };
    }
}

void bench_case_label(const struct bench_case *bench_case, char *text, size_t size)
{
    snprintf(text, size, "%s%s%s", bench_case->scene.name, *bench_case->variant ? " " : "",
             bench_case->variant);
}
