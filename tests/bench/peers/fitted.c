/* Races the scaler against libyuv's, on Rally's frames fitted to a netbook's screen. */
#include "peers.h"
#include "warpway/games/rally/rules.h"

enum { FRAMES = 300, RUNS = 7 };
enum scaler_kind { OUR_SMOOTH, OUR_NEAREST, THEIR_BILINEAR, THEIR_NEAREST, KIND_COUNT };
#define SCREEN ((struct size){ 1024, 600 })

static void run_lap(struct session *session, enum scaler_kind kind, int32_t ns[FRAMES])
{
    struct arena arena = { 0 };
    const struct picture *picture = compositor_picture(session->compositor);
    const struct fit fit = fit_picture(
        picture->size, SCREEN,
        (struct scaling_options){ .scaling = kind == OUR_NEAREST ? SCALING_NEAREST : SCALING_FIT });
    const struct image screens[2] = { image_create(&arena, SCREEN), image_create(&arena, SCREEN) };
    struct screen_buffer buffers[2] = { screen_buffer_of(screens[0]),
                                        screen_buffer_of(screens[1]) };
    struct scaler *scaler = scaler_create(&arena, session->setup.engine.simd);
    for (int frame = -BENCH_WARM_UP_FRAMES; frame < FRAMES; frame++) {
        session_tick(session, NULL);
        session_show(session);
        compose_frame(session->compositor, session->scene);
        const int64_t start = clock_now_ns();
        if (kind < THEIR_BILINEAR)
            scaler_present(scaler, picture, fit, &buffers[frame & 1]);
        else
            libyuv_scale(image_part(screens[frame & 1], fit.area), picture->patches[0].image,
                         kind == THEIR_BILINEAR);
        ns[max_int(frame, 0)] = (int32_t)(clock_now_ns() - start);
    }
    arena_free(&arena);
}

bool race_fitted(struct session_setup setup, struct arena *arena, struct error *err)
{
    static const char *const names[KIND_COUNT] = { "warpway, smooth", "warpway, nearest",
                                                   "libyuv, bilinear", "libyuv, nearest" };
    static int32_t ns[KIND_COUNT][RUNS * FRAMES];
    setup.game = &rally_game;
    setup.pilot = &pilot_auto;
    setup.screen = SCREEN;
    setup.level_path = data_level_path(arena, setup.data_folder, setup.game, 1, err);
    for (int lap = 0; lap < RUNS * KIND_COUNT; lap++) {
        struct session *session = setup.level_path ? session_open(&setup, err) : NULL;
        if (!session)
            return false;
        run_lap(session, (enum scaler_kind)(lap % KIND_COUNT),
                ns[lap % KIND_COUNT] + lap / KIND_COUNT * FRAMES);
        session_close(session);
    }
    printf("Scaling rally:1 to fit %dx%d\n", SCREEN.w, SCREEN.h);
    const double smooth_us = summarize(ns[OUR_SMOOTH], RUNS * FRAMES).percentiles[P50];
    for (int i = 0; i < KIND_COUNT; i++) {
        const double us = summarize(ns[i], RUNS * FRAMES).percentiles[P50];
        printf("  %-18s %8.1f %6.2f\n", names[i], us, us / smooth_us);
    }
    return true;
}
