/* The frame loop that play and menus share: frame timing, flip accounting and live reload. */
#include "reload.h"

struct frame_loop frame_loop_start(struct app *app, struct session *session)
{
    struct frame_loop loop = { .app = app, .session = session };
    for (int i = 0; i < PLAYER_MAX; i++)
        app_ignore_buttons(app, i, app->last_controls[i].buttons & ACTION_BUTTONS);
    frame_loop_restart_clock(&loop);
    return loop;
}

void frame_loop_restart_clock(struct frame_loop *loop)
{
    struct devices *devices = loop->app->devices;
    loop->earlier_missed_flips += loop->pacer.missed_flips;
    loop->pacer = pacer_start(devices->display->refresh_ns, clock_now_ns());
    loop->pacer.blanking_ns = devices->display->blanking_ns;
    loop->pacer.is_half_rate =
        loop->may_halve_rate && display_choice(devices->display).is_half_rate;
    loop->lag.waiting = 0;
    devices->keys.press_ns = 0;
    loop->frame_end_ns = loop->noted_flip_ns = loop->pacer.next_tick_ns;
}

static uint64_t hash_screen(const struct display *display)
{
    const struct scaling_options scaling_options = display_scaling_options(display);
    const int words[] = { display->size.w,
                          display->size.h,
                          display->smaller_mode.w,
                          (int)scaling_options.scaling,
                          (int)scaling_options.rotation,
                          (int)scaling_options.aspect,
                          scaling_options.safe_area,
                          scaling_options.has_scanlines };
    return hash_words(HASH_START, words, sizeof words);
}

void frame_loop_follow_screen(struct frame_loop *loop)
{
    struct app *app = loop->app;
    struct session *session = loop->session;
    const uint64_t screen = hash_screen(app->devices->display);
    if (screen == session->scaled_for || loop->keeps_scaling || app->devices->is_away ||
        app_is_exiting(app))
        return;
    session->scaled_for = screen;
    session->is_primed = false;
    session_autoscale(session, app->devices->display, &app->autoscaler);
    frame_loop_restart_clock(loop);
}

int64_t frame_loop_due_ns(const struct frame_loop *loop)
{
    const struct devices *devices = loop->app->devices;
    return devices->is_away ? INT64_MAX : pacer_next_frame_ns(&loop->pacer, devices->display);
}

static void note_flip(struct frame_loop *loop)
{
    const struct display *display = loop->app->devices->display;
    if (display->last_flip.time_ns <= loop->noted_flip_ns)
        return;
    loop->noted_flip_ns = display->last_flip.time_ns;
    if (loop->lag.waiting == 0) /* It showed a frame from before the clock started. */
        return;
    lag_note_flip(&loop->lag, loop->noted_flip_ns, display->is_flipping + display->has_queued);
    const int missed = loop->pacer.missed_flips;
    const int64_t earlier_ns = loop->pacer.last_flip_ns;
    pacer_note_flip(&loop->pacer, display->last_flip);
    if (loop->flip_log && loop->flip_log->count > loop->lag.waiting && earlier_ns > 0) {
        struct frame_record *shown = frame_log_recent(loop->flip_log, loop->lag.waiting);
        shown->flip_gap_ns = (int32_t)min_ns(loop->noted_flip_ns - earlier_ns, INT32_MAX);
        shown->missed_flips = loop->pacer.missed_flips - missed;
    }
    loop->was_flip_late |= loop->pacer.missed_flips > missed;
    loop->is_on_vblank = display->last_flip.is_on_vblank;
}

static void reload(struct frame_loop *loop)
{
    const bool has_xray = loop->xray != NULL;
    xray_destroy(loop->xray); /* It must not outlive its compositor. */
    reload_now(loop->session);
    loop->xray = has_xray ? xray_create(loop->session->compositor) : NULL;
}

unsigned frame_loop_wait(struct frame_loop *loop, int64_t until_ns)
{
    const struct devices *devices = loop->app->devices;
    const bool was_away = devices->is_away;
    note_flip(loop);
    const unsigned commands = app_wait(loop->app, until_ns);
    loop->was_away = was_away || devices->is_away;
    loop->has_reloaded = reload_is_due(loop->session);
    if (loop->has_reloaded)
        reload(loop);
    if (loop->has_reloaded || devices->is_away != was_away)
        frame_loop_restart_clock(loop);
    note_flip(loop);
    frame_loop_follow_screen(loop);
    return commands;
}

int frame_loop_take_ticks(struct frame_loop *loop)
{
    loop->frame_start_ns = clock_now_ns();
    return loop->app->devices->display->refresh_ns > 0
               ? pacer_take_ticks(&loop->pacer, loop->frame_start_ns)
               : 1;
}

void frame_loop_present(struct frame_loop *loop, const struct picture *picture)
{
    struct devices *devices = loop->app->devices;
    devices->display->flip_after_ns = pacer_flip_after_ns(&loop->pacer);
    app_present(loop->app, picture);
    loop->frame_end_ns = clock_now_ns();
    if (devices->display->refresh_ns == 0)
        return;
    pacer_note_frame(&loop->pacer, loop->frame_start_ns, loop->frame_end_ns);
    lag_note_frame(&loop->lag, (struct reading){ loop->frame_start_ns, devices->keys.press_ns });
    devices->keys.press_ns = 0;
}
