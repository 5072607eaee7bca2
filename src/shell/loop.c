/* The frame loop: wait, tick, compose, present. */
#include "kiosk.h"
#include "reload.h"

enum { SOUND_WAIT_MS = 1000, SOUND_POLL_MS = 5, BLINK_MS = 600, FULL_SPEED = 100 };

struct loop {
    struct session *session;
    struct host *host;
    const struct run_setup *setup;
    struct run_result result;
    struct pacer pacer;
    struct xray *xray;
    const struct picture *shown;
    int frames, speed_credit;
    bool is_done, was_flip_late, must_step_down;
    int64_t frame_end_ns, noted_flip_ns;
    /* Where there is no player to give a menu to, a pause only freezes the picture. */
    bool is_frozen, is_blink_lit;
    int64_t next_blink_ns;
};

static bool is_finished(const struct loop *loop)
{
    return session_status(loop->session).outcome != OUTCOME_PLAYING ||
           (loop->setup->tick_limit > 0 && loop->session->ticks >= loop->setup->tick_limit);
}

static bool has_player(const struct loop *loop)
{
    return loop->session->pilot == PILOT_NONE && loop->session->game->status &&
           loop->host->devices->has_keys;
}

static void finish(struct loop *loop, enum run_end end)
{
    loop->result.end = end;
    loop->is_done = true;
}

/* After any gap, so that the game does not rush to make it up, and no flip counts as missed. */
static void restart_clock(struct loop *loop)
{
    loop->result.missed_flips += loop->pacer.missed_flips;
    loop->pacer = pacer_start(loop->host->devices->display->refresh_ns, clock_now_ns());
    loop->pacer.is_half_rate =
        display_choice(loop->host->devices->display).is_half_rate && !loop->setup->is_measured;
    loop->result.lag.waiting = 0;
    loop->host->devices->keys.press_ns = 0;
    loop->frame_end_ns = loop->noted_flip_ns = loop->pacer.next_tick_ns;
}

static void set_overlay(struct loop *loop, enum overlay overlay)
{
    if (overlay == OVERLAY_XRAY &&
        scaler_factor(XRAY_SIZE, loop->host->devices->display->size) == 0)
        overlay = OVERLAY_TIMES;
    loop->host->overlay = overlay;
    loop->shown = NULL;
    xray_destroy(loop->xray);
    loop->xray = overlay == OVERLAY_XRAY ? xray_create(loop->session->compositor) : NULL;
}

/* Passes over those that cannot do this job. */
static void choose_next_scroller(struct loop *loop)
{
    struct compositor *compositor = loop->session->compositor;
    enum scroller_kind kind = compositor_options(compositor).scroller;
    struct error refusal;
    do
        kind = (kind + 1) % SCROLLER_COUNT;
    while (!compositor_set_scroller(compositor, kind, &refusal));
    loop->shown = NULL;
    restart_clock(loop);
}

static void obey_engine_keys(struct loop *loop, unsigned asked)
{
    struct compositor *compositor = loop->session->compositor;
    if (asked & COMMAND_XRAY)
        set_overlay(loop, loop->host->overlay == OVERLAY_XRAY ? OVERLAY_NONE : OVERLAY_XRAY);
    if (asked & COMMAND_FRAME_TIMES)
        set_overlay(loop, loop->host->overlay == OVERLAY_TIMES ? OVERLAY_NONE : OVERLAY_TIMES);
    if (loop->host->overlay == OVERLAY_NONE) /* Nobody should change the engine unseen. */
        return;
    if (asked & COMMAND_BALANCER)
        compositor_set_balanced(compositor, !compositor_options(compositor).is_balanced);
    if (asked & COMMAND_SCROLLER)
        choose_next_scroller(loop);
}

static void obey_commands(struct loop *loop, unsigned asked)
{
    if (loop->host->is_leaving)
        finish(loop, RUN_LEFT);
    else if (asked & COMMAND_BACK || (asked & COMMAND_PAUSE && loop->setup->is_demo))
        finish(loop, RUN_BACK);
    else if (has_player(loop) && asked & (COMMAND_PAUSE | COMMAND_DEVICE_LOST))
        finish(loop, RUN_PAUSED);
    if (!asked || loop->is_done || loop->setup->is_measured)
        return;
    loop->next_blink_ns = 0;
    obey_engine_keys(loop, asked);
    if (asked & COMMAND_PAUSE) {
        loop->is_frozen = !loop->is_frozen;
        loop->is_blink_lit = false;
        audio_pause_music(loop->host->audio, loop->is_frozen);
        audio_set_loops(loop->host->audio, NULL);
        restart_clock(loop);
    }
}

static const struct picture *add_overlay(struct loop *loop)
{
    if (loop->host->overlay == OVERLAY_TIMES)
        compose_frame_times(loop->session->compositor, loop->setup->log);
    loop->shown = loop->xray ? xray_draw(loop->xray, loop->setup->log)
                             : compositor_picture(loop->session->compositor);
    return loop->shown;
}

static void add_caption(struct session *session, const char *heading, const char *line)
{
    const struct point at = { session->layout.view.w / 2, session->layout.view.h / 2 - 84 };
    sprites_add_centred_text(&session->scene->sprites, at, FONT_LARGE, heading);
    sprites_add_centred_text(&session->scene->sprites, (struct point){ at.x, at.y + 18 }, FONT_BOLD,
                             line);
}

static void draw_frozen(struct loop *loop)
{
    loop->is_blink_lit = !loop->is_blink_lit;
    loop->next_blink_ns = clock_now_ns() + BLINK_MS * NS_PER_MS;
    session_show(loop->session);
    if (loop->is_blink_lit)
        add_caption(loop->session, "PAUSED", "P: RESUME   ESC: QUIT");
    reload_draw_notice(loop->session);
    compose_settled(loop->session->compositor, loop->session->scene);
    host_present(loop->host, add_overlay(loop));
}

static int ticks_due(struct loop *loop, int64_t now_ns)
{
    const int due =
        loop->host->devices->display->refresh_ns > 0 ? pacer_take_ticks(&loop->pacer, now_ns) : 1;
    if (!has_player(loop))
        return loop->setup->is_measured ? 1 : due;
    loop->speed_credit += due * loop->host->settings.speed;
    const int ticks = loop->speed_credit / FULL_SPEED;
    loop->speed_credit %= FULL_SPEED;
    return ticks;
}

static void tick(struct loop *loop)
{
    struct controls players[PLAYER_MAX];
    unsigned pressed[PLAYER_MAX];
    host_take_controls(loop->host, players, pressed);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (loop->setup->is_demo && pressed[i])
            finish(loop, RUN_BACK);
        else if (pressed[i] & BUTTON_START && has_player(loop) &&
                 session_status(loop->session).is_in[i])
            finish(loop, RUN_PAUSED);
    }
    if (loop->host->kiosk && has_player(loop))
        kiosk_tick(loop->host->kiosk, loop->session, players);
    else
        session_tick(loop->session, players);
}

static int32_t span_ns(int64_t from, int64_t to)
{
    return to - from < INT32_MAX / STAGE_COUNT ? (int32_t)(to - from) : INT32_MAX / STAGE_COUNT;
}

static void log_frame(struct loop *loop, struct frame_record *record)
{
    for (int i = 0; i < STAGE_FRAME; i++)
        record->stage_ns[STAGE_FRAME] += record->stage_ns[i];
    if (++loop->frames > loop->setup->warm_up_frames) {
        frame_log_add(loop->setup->log, record);
        return;
    }
    loop->pacer.missed_flips = loop->result.missed_flips = 0;
    loop->result.lag = (struct lag){ 0 };
}

static void play_frame(struct loop *loop)
{
    struct session *session = loop->session;
    struct display *display = loop->host->devices->display;
    const int64_t start_ns = clock_now_ns();
    for (int due = ticks_due(loop, start_ns); due > 0 && !is_finished(loop) && !loop->is_done;
         due--)
        tick(loop);
    session_show(session);
    kiosk_show_credits(loop->host->kiosk, session);
    if (loop->setup->is_demo && session->ticks % SECONDS(1.2) < SECONDS(0.9))
        add_caption(session, "DEMO", kiosk_invitation(loop->host->kiosk));
    reload_draw_notice(session);
    host_play_sounds(loop->host, session);
    audio_set_loops(loop->host->audio, session->scene->loops);

    const int64_t ticked_ns = clock_now_ns();
    const struct frame_cost cost = compose_frame(session->compositor, session->scene);
    const int64_t composed_ns = clock_now_ns();
    const struct picture *picture = add_overlay(loop); /* In no stage: it would measure itself. */
    const int64_t overlaid_ns = loop->host->overlay == OVERLAY_NONE ? composed_ns : clock_now_ns();
    display->flip_after_ns = pacer_flip_after_ns(&loop->pacer);
    host_present(loop->host, picture);
    const int64_t end_ns = clock_now_ns();

    log_frame(loop, &(struct frame_record){
                        .start_ns = start_ns,
                        .stage_ns = { span_ns(start_ns, ticked_ns), span_ns(ticked_ns, composed_ns),
                                      span_ns(overlaid_ns, end_ns - display->blocked_ns) },
                        .wait_ns = span_ns(loop->frame_end_ns, start_ns + display->blocked_ns),
                        .cost = cost,
                        .sprite_count = session->scene->sprites.count,
                    });
    loop->frame_end_ns = end_ns;
    if (display->refresh_ns == 0)
        return;
    pacer_note_frame(&loop->pacer, start_ns, end_ns);
    /* The overlays are work that a player does not ask of the machine. */
    if (display_can_autoscale(display) && !loop->setup->is_measured &&
        loop->host->overlay == OVERLAY_NONE)
        loop->must_step_down = autoscaler_note_frame(&loop->host->autoscaler, display,
                                                     end_ns - start_ns - display->blocked_ns,
                                                     loop->was_flip_late, end_ns);
    loop->was_flip_late = false;
    lag_note_frame(&loop->result.lag,
                   (struct reading){ start_ns, loop->host->devices->keys.press_ns });
    loop->host->devices->keys.press_ns = 0;
}

static void note_flip(struct loop *loop)
{
    const struct display *display = loop->host->devices->display;
    if (display->last_flip.time_ns <= loop->noted_flip_ns)
        return;
    loop->noted_flip_ns = display->last_flip.time_ns;
    if (loop->result.lag.waiting == 0) /* It showed what came before us. */
        return;
    lag_note_flip(&loop->result.lag, loop->noted_flip_ns,
                  display->is_flipping + display->has_queued);
    const int missed = loop->pacer.missed_flips;
    pacer_note_flip(&loop->pacer, display->last_flip);
    loop->was_flip_late |= loop->pacer.missed_flips > missed;
    loop->result.is_on_vblank = display->last_flip.is_on_vblank;
}

static int64_t next_frame_ns(const struct loop *loop)
{
    const struct devices *devices = loop->host->devices;
    if (devices->is_away || (loop->is_frozen && devices->display->is_flipping))
        return INT64_MAX;
    if (loop->is_frozen)
        return devices->display->is_blank ? 0 : loop->next_blink_ns;
    return pacer_next_frame_ns(&loop->pacer, devices->display);
}

static void reload(struct loop *loop)
{
    const enum overlay overlay = loop->host->overlay;
    set_overlay(loop, OVERLAY_NONE); /* The X-ray must not outlive its compositor. */
    reload_now(loop->session);
    set_overlay(loop, overlay);
    restart_clock(loop);
}

static bool can_go_on(const struct loop *loop)
{
    return !loop->host->devices->is_away && !loop->is_done;
}

/* A buffer's first picture costs many frames' work, so each gets one before the clock starts. So do
 * finding a sound card and loading a tune, on a machine with one core. */
static void prime_screen(struct loop *loop)
{
    struct session *session = loop->session;
    struct host *host = loop->host;
    session->is_primed = true;
    if (host->devices->display->refresh_ns == 0)
        return;
    session_show(session);
    host_play_sounds(host, session);
    compose_settled(session->compositor, session->scene);
    const int64_t deadline_ns = clock_now_ns() + SOUND_WAIT_MS * NS_PER_MS;
    while (machine_has_one_core() && !audio_is_settled(host->audio) &&
           clock_now_ns() < deadline_ns && can_go_on(loop))
        obey_commands(loop, host_wait(host, clock_now_ns() + SOUND_POLL_MS * NS_PER_MS));
    for (int i = 0; i < DISPLAY_BUFFER_MAX && can_go_on(loop); i++) {
        host_present(host, add_overlay(loop));
        while (host->devices->display->is_flipping && can_go_on(loop))
            obey_commands(loop, host_wait(host, INT64_MAX));
    }
}

/* Before the first frame, after a change of screen, and when flips keep being missed. */
static void prepare_screen(struct loop *loop)
{
    struct session *session = loop->session;
    if (loop->must_step_down)
        session->scaled_for = 0;
    loop->must_step_down = false;
    if (!loop->setup->is_measured)
        host_follow_screen(loop->host, session);
    if (session->is_primed)
        return;
    prime_screen(loop);
    restart_clock(loop);
}

static void turn(struct loop *loop)
{
    const struct devices *devices = loop->host->devices;
    const bool was_away = devices->is_away;
    note_flip(loop);
    unsigned asked = host_wait(loop->host, next_frame_ns(loop));
    if (devices->is_away != was_away)
        restart_clock(loop);
    if ((devices->is_away || was_away) && has_player(loop))
        asked |= COMMAND_PAUSE;
    note_flip(loop);
    if (reload_is_due(loop->session))
        reload(loop);
    obey_commands(loop, asked);
    if (can_go_on(loop))
        prepare_screen(loop);
    if (loop->is_done || clock_now_ns() < next_frame_ns(loop))
        return;
    if (is_finished(loop))
        finish(loop, RUN_FINISHED);
    else if (loop->is_frozen)
        draw_frozen(loop);
    else
        play_frame(loop);
}

struct run_result run_session(struct session *session, struct host *host,
                              const struct run_setup *setup)
{
    struct loop loop = { .session = session, .host = host, .setup = setup };
    host_ignore_held_buttons(host);
    host->devices->keys.fire_never_slows = !session->game->holding_fire_slows;
    set_overlay(&loop, host->overlay);
    audio_set_playing(host->audio, true);
    prepare_screen(&loop);
    restart_clock(&loop);
    while (!loop.is_done)
        turn(&loop);
    loop.result.missed_flips += loop.pacer.missed_flips;
    loop.result.scaling =
        display_report_scaling(host->devices->display, compositor_picture(session->compositor));
    audio_set_playing(host->audio, false);
    audio_pause_music(host->audio, false);
    audio_set_loops(host->audio, NULL); /* They sound only while frames are being played. */
    if (host->keeps_overlay_shot && loop.shown && loop.result.end != RUN_PAUSED)
        host->last_shown = picture_flatten(host->arena, loop.shown);
    xray_destroy(loop.xray);
    return loop.result;
}
