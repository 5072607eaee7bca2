/* Runs a session on the frame loop: ticks, debug keys and overlays, and the frame log. */
#include "warpway/app/loop.h"

enum { SOUND_WAIT_MS = 1000, SOUND_POLL_MS = 5, BLINK_MS = 600, FULL_SPEED = 100 };

struct play {
    struct frame_loop loop;
    struct app *app;
    struct session *session;
    const struct run_setup *setup;
    enum run_end end;
    const struct picture *shown;
    int frames, speed_credit;
    bool is_done;
    bool shares_core; /* With the mixer. */
    /* With no human player there is no pause menu: pausing only freezes the picture. */
    bool is_frozen, is_blink_lit;
    int64_t next_blink_ns, earlier_sound_ns;
};

static bool is_finished(const struct play *play)
{
    return session_status(play->session).outcome != OUTCOME_PLAYING ||
           (play->setup->tick_limit > 0 && play->session->ticks >= play->setup->tick_limit) ||
           (play->setup->is_enough && play->setup->is_enough(play->setup->log));
}

static bool has_player(const struct play *play)
{
    return !play->session->setup.pilot && play->session->game->status &&
           play->app->devices->has_keys;
}

static void finish(struct play *play, enum run_end end)
{
    play->end = end;
    play->is_done = true;
}

static void set_overlay(struct play *play, enum overlay overlay)
{
    if (overlay == OVERLAY_XRAY && scaler_factor(XRAY_SIZE, play->app->devices->display->size) == 0)
        overlay = OVERLAY_TIMES;
    play->app->overlay = overlay;
    play->shown = NULL;
    xray_destroy(play->loop.xray);
    play->loop.xray = overlay == OVERLAY_XRAY ? xray_create(play->session->compositor) : NULL;
}

/* Skips scrollers that do not support this level. */
static void choose_next_scroller(struct play *play)
{
    struct compositor *compositor = play->session->compositor;
    enum scroller_kind kind = compositor_options(compositor).scroller;
    struct error ignored;
    do
        kind = (kind + 1) % SCROLLER_COUNT;
    while (!compositor_set_scroller(compositor, kind, &ignored));
    play->shown = NULL;
    frame_loop_restart_clock(&play->loop);
}

static void handle_debug_keys(struct play *play, unsigned commands)
{
    struct compositor *compositor = play->session->compositor;
    if (commands & COMMAND_XRAY)
        set_overlay(play, play->app->overlay == OVERLAY_XRAY ? OVERLAY_NONE : OVERLAY_XRAY);
    if (commands & COMMAND_FRAME_TIMES)
        set_overlay(play, play->app->overlay == OVERLAY_TIMES ? OVERLAY_NONE : OVERLAY_TIMES);
    /* These keys work only while an overlay shows their effect. */
    if (play->app->overlay == OVERLAY_NONE)
        return;
    if (commands & COMMAND_BALANCER)
        compositor_set_balanced(compositor, !compositor_options(compositor).is_balanced);
    if (commands & COMMAND_SCROLLER)
        choose_next_scroller(play);
}

static void handle_commands(struct play *play, unsigned commands)
{
    if (app_is_exiting(play->app))
        finish(play, RUN_LEFT);
    else if (commands & COMMAND_BACK || (commands & COMMAND_PAUSE && play->setup->is_demo))
        finish(play, RUN_BACK);
    else if (has_player(play) && commands & (COMMAND_PAUSE | COMMAND_DEVICE_LOST))
        finish(play, RUN_PAUSED);
    if (!commands || play->is_done || play->setup->is_measured)
        return;
    play->next_blink_ns = 0;
    handle_debug_keys(play, commands);
    if (commands & COMMAND_PAUSE) {
        play->is_frozen = !play->is_frozen;
        play->is_blink_lit = false;
        audio_pause_music(play->app->audio, play->is_frozen);
        audio_set_loops(play->app->audio, NULL);
        frame_loop_restart_clock(&play->loop);
    }
}

static const struct picture *add_overlay(struct play *play)
{
    if (play->app->overlay == OVERLAY_TIMES)
        compose_frame_times(play->session->compositor, play->setup->log);
    play->shown = play->loop.xray ? xray_draw(play->loop.xray, play->setup->log)
                                  : compositor_picture(play->session->compositor);
    return play->shown;
}

static void add_caption(struct session *session, const char *heading, const char *line)
{
    const struct point at = { session->layout.view.w / 2, session->layout.view.h / 2 - 84 };
    sprites_add_centred_text(&session->scene->sprites, at, FONT_LARGE, heading);
    sprites_add_centred_text(&session->scene->sprites, (struct point){ at.x, at.y + 18 }, FONT_BOLD,
                             line);
}

static void draw_frozen(struct play *play)
{
    play->is_blink_lit = !play->is_blink_lit;
    play->next_blink_ns = clock_now_ns() + BLINK_MS * NS_PER_MS;
    session_show(play->session);
    if (play->is_blink_lit)
        add_caption(play->session, "PAUSED", "P: RESUME   ESC: QUIT");
    reload_draw_notice(play->session);
    compose_settled(play->session->compositor, play->session->scene);
    app_present(play->app, add_overlay(play));
}

static int take_ticks(struct play *play)
{
    const int due = frame_loop_take_ticks(&play->loop);
    if (!has_player(play))
        return play->setup->is_measured ? 1 : due;
    play->speed_credit += due * play->app->settings.speed;
    const int ticks = play->speed_credit / FULL_SPEED;
    play->speed_credit %= FULL_SPEED;
    return ticks;
}

static void tick(struct play *play)
{
    struct controls players[PLAYER_MAX];
    unsigned pressed[PLAYER_MAX];
    app_take_controls(play->app, play->session, players, pressed);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (play->setup->is_demo && pressed[i])
            finish(play, RUN_BACK);
        else if (pressed[i] & BUTTON_START && has_player(play) &&
                 session_status(play->session).is_in[i])
            finish(play, RUN_PAUSED);
    }
    if (play->app->hooks.tick_game && has_player(play))
        play->app->hooks.tick_game(play->app, play->session, players);
    else
        session_tick(play->session, players);
}

static int32_t span_ns(int64_t from, int64_t to)
{
    return to - from < INT32_MAX / STAGE_COUNT ? (int32_t)(to - from) : INT32_MAX / STAGE_COUNT;
}

static void log_frame(struct play *play, const struct frame_record *record)
{
    if (++play->frames > play->setup->warm_up_frames) {
        frame_log_add(play->setup->log, record);
        return;
    }
    play->loop.pacer.missed_flips = play->loop.earlier_missed_flips = 0;
    play->loop.lag =
        (struct lag){ .waiting = play->loop.lag.waiting,
                      .in_flight = { play->loop.lag.in_flight[0], play->loop.lag.in_flight[1] } };
    play->earlier_sound_ns = other_threads_ns();
}

/* Tells the autoscaler about the frame, unless an overlay is on: normal play does not pay that
 * cost. */
static void watch_for_misses(struct play *play, int64_t work_ns)
{
    struct app *app = play->app;
    const struct display *display = app->devices->display;
    if (display_can_autoscale(display) && !play->setup->is_measured &&
        app->overlay == OVERLAY_NONE &&
        autoscaler_note_frame(&app->autoscaler, display, work_ns, play->loop.was_flip_late,
                              play->loop.frame_end_ns))
        play->session->scaled_for = 0; /* Makes the next wait rerun auto scaling. */
    play->loop.was_flip_late = false;
}

static void fill_scene(struct play *play)
{
    struct session *session = play->session;
    session_show(session);
    app_draw_status(play->app, session);
    if (play->setup->is_demo && session->ticks % SECONDS(1.2) < SECONDS(0.9))
        add_caption(session, "DEMO", app_admission(play->app).invitation);
    reload_draw_notice(session);
    if (app_has_messages(play->app) && has_player(play))
        app_draw_messages(play->app, session);
    app_play_sounds(play->app, session);
    app_play_loops(play->app, session);
}

static void play_frame(struct play *play)
{
    struct session *session = play->session;
    const struct display *display = play->app->devices->display;
    const int64_t last_end_ns = play->loop.frame_end_ns;
    /* These are system calls, so only a measured run pays for them, outside its timed spans. */
    const struct thread_usage usage = play->setup->is_measured
                                          ? thread_usage_read(play->shares_core)
                                          : (struct thread_usage){ 0 };
    for (int due = take_ticks(play); due > 0 && !is_finished(play) && !play->is_done; due--)
        tick(play);
    fill_scene(play);

    const int64_t start_ns = play->loop.frame_start_ns, ticked_ns = clock_now_ns();
    const struct frame_cost cost = compose_frame(session->compositor, session->scene);
    const int64_t composed_ns = clock_now_ns();
    const struct picture *picture = add_overlay(play); /* Not timed: it would measure itself. */
    const int64_t overlaid_ns = play->app->overlay == OVERLAY_NONE ? composed_ns : clock_now_ns();
    frame_loop_present(&play->loop, picture);
    const int64_t end_ns = play->loop.frame_end_ns - display->blocked_ns;

    struct frame_record record = {
        .start_ns = start_ns,
        .stage_ns = { span_ns(start_ns, ticked_ns), span_ns(ticked_ns, composed_ns),
                      span_ns(overlaid_ns, end_ns) },
        .wait_ns = span_ns(last_end_ns, start_ns + display->blocked_ns),
        .cost = cost,
        .sprite_count = session->scene->sprites.count,
    };
    for (int i = 0; i < STAGE_FRAME; i++)
        record.stage_ns[STAGE_FRAME] += record.stage_ns[i];
    if (play->setup->is_measured)
        frame_record_note_usage(&record, usage, thread_usage_read(play->shares_core));
    log_frame(play, &record);
    watch_for_misses(play, end_ns - start_ns);
}

static bool can_continue(const struct play *play)
{
    return !play->app->devices->is_away && !play->is_done;
}

/* The first draw into each buffer costs many frames' work, so do it before the clock starts. On a
 * single core, also wait for the sound card to open and the music to load. */
static void prime_screen(struct play *play)
{
    struct session *session = play->session;
    struct app *app = play->app;
    session->is_primed = true;
    if (app->devices->display->refresh_ns == 0)
        return;
    session_show(session);
    app_play_sounds(app, session);
    compose_settled(session->compositor, session->scene);
    const int64_t deadline_ns = clock_now_ns() + SOUND_WAIT_MS * NS_PER_MS;
    while (machine_has_one_core() && !audio_is_settled(app->audio) &&
           clock_now_ns() < deadline_ns && can_continue(play))
        handle_commands(play, app_wait(app, clock_now_ns() + SOUND_POLL_MS * NS_PER_MS));
    for (int i = 0; i < DISPLAY_BUFFER_MAX && can_continue(play); i++) {
        app_present(app, add_overlay(play));
        while (app->devices->display->is_flipping && can_continue(play))
            handle_commands(play, app_wait(app, INT64_MAX));
    }
}

static int64_t next_frame_ns(const struct play *play)
{
    const struct devices *devices = play->app->devices;
    if (!play->is_frozen)
        return frame_loop_due_ns(&play->loop);
    if (devices->is_away || devices->display->is_flipping)
        return INT64_MAX;
    return devices->display->is_blank ? 0 : play->next_blink_ns;
}

static void step(struct play *play)
{
    if (!play->session->is_primed && can_continue(play)) {
        prime_screen(play);
        frame_loop_restart_clock(&play->loop);
    }
    if (play->is_done)
        return;
    const unsigned commands = frame_loop_wait(&play->loop, next_frame_ns(play));
    if (play->loop.has_reloaded)
        play->shown = NULL;
    /* Not before the first tick: during boot, the real driver may yet replace the firmware's. */
    const bool was_interrupted =
        play->loop.was_away && has_player(play) && play->session->ticks > 0;
    handle_commands(play, commands | (was_interrupted ? COMMAND_PAUSE : 0));
    if (play->is_done || !play->session->is_primed || clock_now_ns() < next_frame_ns(play))
        return;
    if (is_finished(play))
        finish(play, RUN_FINISHED);
    else if (play->is_frozen)
        draw_frozen(play);
    else
        play_frame(play);
}

static void set_playing(struct app *app, bool is_playing)
{
    app->is_playing = is_playing;
    audio_set_playing(app->audio, is_playing);
}

struct run_result run_session(struct session *session, struct app *app,
                              const struct run_setup *setup)
{
    struct play play = { frame_loop_start(app, session), app, session, setup, .end = RUN_FINISHED };
    play.shares_core = app->audio && machine_has_one_core();
    play.loop.flip_log = setup->is_measured ? setup->log : NULL;
    play.loop.keeps_scaling = setup->is_measured;
    play.loop.may_halve_rate = !setup->is_measured;
    app->devices->keys.fire_never_slows = !session->game->holding_fire_slows;
    set_overlay(&play, app->overlay);
    set_playing(app, true);
    frame_loop_follow_screen(&play.loop);
    frame_loop_restart_clock(&play.loop);
    while (!play.is_done)
        step(&play);
    const int missed_flips = play.loop.earlier_missed_flips + play.loop.pacer.missed_flips;
    app->missed_flips += setup->is_measured ? 0 : missed_flips;
    app->played_frames += setup->is_measured ? 0 : play.frames;
    set_playing(app, false);
    audio_pause_music(app->audio, false);
    audio_set_loops(app->audio, NULL); /* Loops, such as engines, sound only during play. */
    if (app->keeps_overlay_shot && play.shown && play.end != RUN_PAUSED)
        app->last_shown = picture_flatten(app->arena, play.shown);
    xray_destroy(play.loop.xray);
    return (struct run_result){
        .end = play.end,
        .missed_flips = missed_flips,
        .scaling =
            display_report_scaling(app->devices->display, compositor_picture(session->compositor)),
        .is_on_vblank = play.loop.is_on_vblank,
        .lag = play.loop.lag,
        .sound_ns = max_ns(0, other_threads_ns() - play.earlier_sound_ns),
    };
}
