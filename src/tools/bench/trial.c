#include "parts.h"

static struct session *open_session(const struct bench *bench, struct trial *trial, int frames,
                                    struct error *err)
{
    const struct display *display = bench->devices->display;
    struct session_setup setup = { .data_folder = bench->data_folder,
                                   .engine = trial->engine,
                                   .screen = display->size,
                                   .fitting = display_fitting(display) };
    bench_scene_prepare(&trial->scene, frames, &setup);
    struct session *session = session_open(&setup, err);
    if (!session)
        error_prefix(err, "%s", trial->scene.name);
    return session;
}

static int skip_ticks(struct session *session, int limit)
{
    while (session->ticks < limit && session_status(session).outcome == OUTCOME_PLAYING) {
        session_tick(session, NULL);
        session->scene->mark_count = 0;
    }
    return session->ticks;
}

bool trial_rehearse(const struct bench *bench, struct trial *trial, int limit, int *ticks,
                    struct error *err)
{
    struct session *session = open_session(bench, trial, limit, err);
    if (!session)
        return false;
    trial->engine = compositor_options(session->compositor);
    trial->view = rect_size(session->layout.view);
    if (ticks)
        *ticks = skip_ticks(session, limit);
    session_close(session);
    return true;
}

bool trial_autoscale(const struct bench *bench, struct trial *trial, struct error *err)
{
    struct display *display = bench->devices->display;
    if (!display_can_autoscale(display))
        return true;
    struct session *session = open_session(bench, trial, trial->frames, err);
    if (!session)
        return false;
    display->simd = trial->engine.simd;
    display->choice = (struct scaling_choice){ 0 };
    session_autoscale(session, display, &(struct autoscaler){ 0 });
    trial->choice = display->choice;
    session_close(session);
    return true;
}

bool trial_run(const struct bench *bench, struct trial *trial, struct error *err)
{
    struct session *session = open_session(bench, trial, trial->frames, err);
    if (!session)
        return false;
    const struct run_setup setup = {
        .log = &trial->log,
        .tick_limit =
            skip_ticks(session, trial->scene.skipped_ticks) + BENCH_WARM_UP_FRAMES + trial->frames,
        .is_measured = true,
        .warm_up_frames = BENCH_WARM_UP_FRAMES,
    };
    bench->devices->display->simd = trial->engine.simd;
    bench->devices->display->choice = trial->choice;
    struct host host = { .devices = bench->devices, .err = err };
    const struct run_result result = run_session(session, &host, &setup);
    const bool has_run =
        !host.has_failed &&
        (result.end == RUN_FINISHED || FAIL(err, "the benchmark was stopped before its end"));
    if (has_run) {
        trial->runs++;
        trial->missed_flips += result.missed_flips;
        trial->scaling = result.scaling;
        trial->is_on_vblank = result.is_on_vblank;
        lag_add(&trial->lag, &result.lag);
        trial->pixels_hash = image_hash(session_snapshot(session, &session->arena));
    }
    session_close(session);
    return has_run;
}

void trial_label(const struct trial *trial, char *text, size_t size)
{
    snprintf(text, size, "%s%s%s", trial->scene.name, *trial->variant ? " " : "", trial->variant);
}
