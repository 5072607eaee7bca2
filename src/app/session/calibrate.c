/* Measures a session's frame cost on this machine, so that auto scaling knows its time budget. */
#include "warpway/app/session.h"
#include "warpway/platform/audio.h"

enum {
    TRIES = 3,
    TIMED_SPRITES = 32,
    /* Costs in test sprites, the unit of a game's peak_load: */
    FLIP_LOAD = 55,   /* The kernel's work for a frame. */
    SOUND_LOAD = 110, /* The mixer and music. */
};

static int peak_load_of(const struct session *session)
{
    if (session->setup.is_backdrop)
        return 0;
    return session->layout.split == SPLIT_NONE ? session->game->peak_load
                                               : session->game->split_peak_load;
}

/* Takes the minimum of a few tries, in thread CPU time, to exclude scheduling noise. */
static struct frame_load time_frames(struct session *session)
{
    int64_t frame_ns = INT64_MAX, sprites_ns = INT64_MAX;
    for (int i = 0; i < TRIES; i++) {
        const int64_t start_ns = clock_thread_ns();
        compose_test_sprites(session->compositor, TIMED_SPRITES);
        const int64_t drawn_ns = clock_thread_ns();
        session_show(session);
        compose_settled(session->compositor, session->scene);
        sprites_ns = min_ns(sprites_ns, drawn_ns - start_ns);
        frame_ns = min_ns(frame_ns, clock_thread_ns() - drawn_ns);
    }
    const int peak_load = FLIP_LOAD + peak_load_of(session);
    return (struct frame_load){
        .subject = session->game,
        .game_ns = frame_ns + sprites_ns * peak_load / TIMED_SPRITES,
        .sound_ns = machine_has_one_core() && audio_has_card()
                        ? sprites_ns * SOUND_LOAD / TIMED_SPRITES
                        : 0,
        .is_menu = session->setup.is_backdrop || session->setup.is_menu,
    };
}

void session_autoscale(struct session *session, struct display *display,
                       struct autoscaler *autoscaler)
{
    if (!display_can_autoscale(display))
        return;
    if (session->load.game_ns == 0)
        session->load = time_frames(session);
    autoscaler_choose(autoscaler, display, compositor_picture(session->compositor), session->load,
                      clock_now_ns());
}
