/* Opens and runs one benchmark case. */
#include "parts.h"

static struct session *open_session(const struct bench *bench, struct bench_case *bench_case,
                                    int frames, struct error *err)
{
    const struct display *display = bench->devices->display;
    struct session_setup setup = { .data_folder = bench->data_folder,
                                   .engine = bench_case->engine,
                                   .screen = display->size,
                                   .scaling_options = display_scaling_options(display) };
    bench_scene_prepare(&bench_case->scene, frames, &setup);
    struct session *session = session_open(&setup, err);
    if (!session)
        error_prefix(err, "%s", bench_case->scene.name);
    return session;
}

bool bench_case_dry_run(const struct bench *bench, struct bench_case *bench_case, int limit,
                        int *ticks, struct error *err)
{
    struct session *session = open_session(bench, bench_case, limit, err);
    if (!session)
        return false;
    bench_case->engine = compositor_options(session->compositor);
    bench_case->view = rect_size(session->layout.view);
    if (ticks) {
        session_fast_forward(session, limit);
        *ticks = session->ticks;
    }
    session_close(session);
    return true;
}

bool bench_case_autoscale(const struct bench *bench, struct bench_case *bench_case,
                          struct error *err)
{
    struct display *display = bench->devices->display;
    if (!display_can_autoscale(display))
        return true;
    struct session *session = open_session(bench, bench_case, bench_case->frames, err);
    if (!session)
        return false;
    display->simd = bench_case->engine.simd;
    display->choice = (struct scaling_choice){ 0 };
    session_autoscale(session, display, &(struct autoscaler){ 0 });
    bench_case->choice = display->choice;
    session_close(session);
    return true;
}

bool bench_case_run(const struct bench *bench, struct bench_case *bench_case, struct error *err)
{
    struct session *session = open_session(bench, bench_case, bench_case->frames, err);
    if (!session)
        return false;
    session_fast_forward(session, bench_case->scene.skipped_ticks);
    const struct run_setup setup = {
        .log = &bench_case->log,
        .tick_limit = session->ticks + BENCH_WARM_UP_FRAMES + bench_case->frames,
        .is_measured = true,
        .warm_up_frames = BENCH_WARM_UP_FRAMES,
    };
    bench->devices->display->simd = bench_case->engine.simd;
    bench->devices->display->choice = bench_case->choice;
    struct app app = { .devices = bench->devices, .err = err };
    const struct run_result result = run_session(session, &app, &setup);
    const bool has_run =
        !app_has_failed(&app) &&
        (result.end == RUN_FINISHED || FAIL(err, "the benchmark was stopped before its end"));
    if (has_run) {
        bench_case->runs++;
        bench_case->missed_flips += result.missed_flips;
        bench_case->scaling = result.scaling;
        bench_case->is_on_vblank = result.is_on_vblank;
        lag_add(&bench_case->lag, &result.lag);
        bench_case->pixels_hash = image_hash(session_snapshot(session, &session->arena));
    }
    session_close(session);
    return has_run;
}

void bench_case_label(const struct bench_case *bench_case, char *text, size_t size)
{
    snprintf(text, size, "%s%s%s", bench_case->scene.name, *bench_case->variant ? " " : "",
             bench_case->variant);
}
