/* The frame loop: wait, tick, compose, present. */
#include "warpway/shell.h"

enum { BLINK_MS = 600 };

struct loop {
    struct session *session;
    struct devices *devices;
    const struct run_setup *setup;
    struct run_result *result;
    struct pacer pacer;
    enum overlay overlay;
    struct xray *xray;
    const struct picture *shown;
    int frames;
    bool is_done, is_paused;
    bool awaits_flip;
    int64_t frame_end_ns;
    /* A still picture, paused or after the end, is drawn again only at this time. */
    int64_t next_still_ns;
    bool is_blink_lit;
};

static bool is_over(const struct loop *loop)
{
    return session_status(loop->session).outcome != OUTCOME_PLAYING;
}

static bool has_player(const struct loop *loop)
{
    return loop->session->pilot == PILOT_NONE && loop->devices->has_keys &&
           !loop->setup->is_measured;
}

static bool has_reached_limit(const struct loop *loop)
{
    return loop->setup->tick_limit > 0 && loop->session->ticks >= loop->setup->tick_limit;
}

/* After any gap, so that the game does not rush to make it up, and no flip counts as missed. */
static void restart_clock(struct loop *loop)
{
    loop->result->missed_flips += loop->pacer.missed_flips;
    loop->pacer = pacer_start(loop->devices->display->refresh_ns, clock_now_ns());
    loop->awaits_flip = false;
    loop->frame_end_ns = loop->pacer.next_tick_ns;
}

static void set_paused(struct loop *loop, bool is_paused)
{
    loop->is_paused = is_paused;
    loop->is_blink_lit = false;
    loop->next_still_ns = 0;
    restart_clock(loop);
}

static void set_overlay(struct loop *loop, enum overlay overlay)
{
    if (overlay == OVERLAY_XRAY && scaler_factor(XRAY_SIZE, loop->devices->display->size) == 0)
        overlay = OVERLAY_TIMES;
    loop->overlay = overlay;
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
    restart_clock(loop);
}

static void obey_engine_keys(struct loop *loop, unsigned asked)
{
    struct compositor *compositor = loop->session->compositor;
    if (asked & COMMAND_XRAY)
        set_overlay(loop, loop->overlay == OVERLAY_XRAY ? OVERLAY_NONE : OVERLAY_XRAY);
    if (asked & COMMAND_FRAME_TIMES)
        set_overlay(loop, loop->overlay == OVERLAY_TIMES ? OVERLAY_NONE : OVERLAY_TIMES);
    if (loop->overlay == OVERLAY_NONE) /* Nobody should change the engine unseen. */
        return;
    if (asked & COMMAND_BALANCER)
        compositor_set_balanced(compositor, !compositor_options(compositor).is_balanced);
    if (asked & COMMAND_SCROLLER)
        choose_next_scroller(loop);
}

static void finish(struct loop *loop, enum run_end end)
{
    loop->result->end = end;
    loop->is_done = true;
}

static unsigned take_buttons(struct loop *loop)
{
    struct controls players[PLAYER_MAX];
    keys_take_controls(&loop->devices->keys, players);
    return players[0].buttons;
}

static void obey_commands(struct loop *loop)
{
    const unsigned asked = keys_take_commands(&loop->devices->keys).asked;
    const bool starts = (loop->is_paused || is_over(loop)) && take_buttons(loop) & BUTTON_START;
    if (asked & (COMMAND_QUIT | COMMAND_BACK) || loop->devices->is_stopping)
        finish(loop, RUN_QUIT);
    if ((!asked && !starts) || loop->is_done || loop->setup->is_measured)
        return;
    loop->next_still_ns = 0;
    obey_engine_keys(loop, asked);
    if (is_over(loop) && starts)
        finish(loop, RUN_AGAIN);
    else if (!is_over(loop) && (asked & COMMAND_PAUSE || starts))
        set_paused(loop, !loop->is_paused);
}

static const struct picture *add_overlay(struct loop *loop)
{
    if (loop->overlay == OVERLAY_TIMES)
        compose_frame_times(loop->session->compositor, loop->setup->log);
    loop->shown = loop->xray ? xray_draw(loop->xray, loop->setup->log)
                             : compositor_picture(loop->session->compositor);
    return loop->shown;
}

static bool draw_still(struct loop *loop, struct error *err)
{
    struct session *session = loop->session;
    const struct point middle = { session->layout.view.w / 2, session->layout.view.h / 2 };
    take_buttons(loop);
    loop->is_blink_lit = !loop->is_blink_lit;
    loop->next_still_ns = clock_now_ns() + BLINK_MS * NS_PER_MS;
    session_show(session);
    if (is_over(loop)) {
        session->game->show_result(session->state, session->scene);
    } else if (loop->is_blink_lit) {
        sprites_add_centred_text(&session->scene->sprites,
                                 (struct point){ middle.x, middle.y - 84 }, FONT_LARGE, "PAUSED");
        sprites_add_centred_text(&session->scene->sprites,
                                 (struct point){ middle.x, middle.y - 66 }, FONT_BOLD,
                                 "P: RESUME   ESC: QUIT");
    }
    compose_settled(session->compositor, session->scene);
    return display_present(loop->devices->display, add_overlay(loop), err);
}

static int32_t span_ns(int64_t from, int64_t to)
{
    return to - from < INT32_MAX / STAGE_COUNT ? (int32_t)(to - from) : INT32_MAX / STAGE_COUNT;
}

static bool play_frame(struct loop *loop, struct error *err)
{
    struct session *session = loop->session;
    struct display *display = loop->devices->display;
    const int64_t start_ns = clock_now_ns();
    const int due = display->refresh_ns > 0 ? pacer_take_ticks(&loop->pacer, start_ns) : 1;
    for (int i = 0;
         i < (loop->setup->is_measured ? 1 : due) && !is_over(loop) && !has_reached_limit(loop);
         i++)
        session_tick(session, take_buttons(loop));
    session_show(session);

    const int64_t ticked_ns = clock_now_ns();
    const struct frame_cost cost = compose_frame(session->compositor, session->scene);
    const int64_t composed_ns = clock_now_ns();
    const struct picture *picture = add_overlay(loop); /* In no stage: it would measure itself. */
    const int64_t overlaid_ns = loop->overlay == OVERLAY_NONE ? composed_ns : clock_now_ns();
    if (!display_present(display, picture, err))
        return false;
    const int64_t end_ns = clock_now_ns();

    struct frame_record record = {
        .start_ns = start_ns,
        .stage_ns = { span_ns(start_ns, ticked_ns), span_ns(ticked_ns, composed_ns),
                      span_ns(overlaid_ns, end_ns - display->blocked_ns) },
        .wait_ns = span_ns(loop->frame_end_ns, start_ns + display->blocked_ns),
        .cost = cost,
        .sprite_count = session->scene->sprites.count,
    };
    record.stage_ns[STAGE_FRAME] = record.stage_ns[STAGE_TICK] + record.stage_ns[STAGE_COMPOSE] +
                                   record.stage_ns[STAGE_PRESENT];
    if (++loop->frames > loop->setup->warm_up_frames)
        frame_log_add(loop->setup->log, &record);
    else
        loop->pacer.missed_flips = loop->result->missed_flips = 0;
    loop->frame_end_ns = end_ns;
    loop->awaits_flip = display->refresh_ns > 0;
    return true;
}

static void note_flip(struct loop *loop)
{
    const struct display *display = loop->devices->display;
    if (!loop->awaits_flip || display->is_flipping)
        return;
    loop->awaits_flip = false;
    pacer_note_flip(&loop->pacer, display->last_flip);
    loop->result->is_on_vblank = display->last_flip.is_on_vblank;
}

static bool is_still(const struct loop *loop)
{
    return loop->is_paused || is_over(loop);
}

static int64_t next_frame_ns(const struct loop *loop)
{
    if (loop->devices->is_away || loop->devices->display->is_flipping)
        return INT64_MAX;
    return is_still(loop) ? loop->next_still_ns : loop->pacer.next_tick_ns;
}

static bool turn(struct loop *loop, struct error *err)
{
    note_flip(loop);
    const bool was_away = loop->devices->is_away;
    if (!devices_wait(loop->devices, next_frame_ns(loop), err))
        return false;
    if (loop->devices->is_away != was_away) /* A pilot needs no moment to find the keys again. */
        set_paused(loop, loop->is_paused || (has_player(loop) && loop->frames > 0));
    note_flip(loop);
    obey_commands(loop);
    if (loop->is_done || clock_now_ns() < next_frame_ns(loop))
        return true;
    if (has_reached_limit(loop) || (is_over(loop) && !has_player(loop))) {
        finish(loop, RUN_FINISHED);
        return true;
    }
    return is_still(loop) ? draw_still(loop, err) : play_frame(loop, err);
}

bool run_session(struct session *session, struct devices *devices, const struct run_setup *setup,
                 struct run_result *result, struct error *err)
{
    struct loop loop = { .session = session, .devices = devices, .setup = setup, .result = result };
    *result = (struct run_result){ 0 };
    set_overlay(&loop, setup->overlay);
    restart_clock(&loop);
    bool is_sound = true;
    while (is_sound && !loop.is_done)
        is_sound = turn(&loop, err);
    result->missed_flips += loop.pacer.missed_flips;
    if (setup->overlay != OVERLAY_NONE && loop.shown)
        result->overlay_shot = picture_flatten(&session->arena, loop.shown);
    xray_destroy(loop.xray);
    return is_sound;
}
