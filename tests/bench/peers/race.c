/* Races the engine against its rivals into a 1080p screen, and checks that the pixels agree.
 * Usage: peers [scalar|sse2|ssse3|avx2]. PEER_SCENE, in the environment, picks one scene. */
#include "peers.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 300, TRYOUT_FRAMES = 60, RUNS = 7, CHECK_EVERY = 25, RIVAL_COUNT = 3 };
#define SCREEN ((struct size){ 1920, 1080 })

struct racer {
    const struct peer *peer; /* NULL for the engine. */
    struct frame_log log;
    uint64_t pixels_hash;
    int setting;
    bool streams; /* The engine used streaming stores in its last lap. */
};

struct track {
    struct bench_scene scene;
    struct session_setup setup;
};

struct image peer_view_image(const struct peer_setup *setup)
{
    const struct size padding = { setup->view.w, 2 * setup->view.h };
    return staging_create(setup->arena, (struct size[REGION_COUNT]){ setup->view, padding })
        .regions[REGION_A];
}

static struct session *open_session(const struct track *track)
{
    struct error err;
    struct session *session = session_open(&track->setup, &err);
    if (!session) {
        fprintf(stderr, "peers: %s\n", err.cause);
        exit(EXIT_FAILURE);
    }
    return session;
}

static void *start_peer(const struct racer *racer, const struct track *track, struct arena *arena,
                        const struct image screens[2], struct peer_layers *layers)
{
    const struct game *game = track->setup.game;
    struct content *content = ARENA_NEW(arena, struct content, 1);
    content->sheets = ARENA_NEW(arena, struct sheet, game->sheet_count);
    track->setup.make_content(game->params, arena, arena, content);
    const struct peer_setup setup = { arena,
                                      content,
                                      game->sheet_count,
                                      track->scene.params.view,
                                      { screens[0], screens[1] },
                                      racer->setting,
                                      layers };
    *layers = peer_layers_create(&setup);
    return racer->peer->start(&setup);
}

static void compose_peer(const struct peer *peer, void *state, const struct peer_layers *layers,
                         const struct scene *scene)
{
    const struct peer_brush brush = { peer->put_image, state };
    const int low = scene->sprites_under_overhead;
    peer_layers_draw(layers, scene->camera, false, brush);
    peer->put_sprites(state, scene->sprites.items, low);
    peer_layers_draw(layers, scene->camera, true, brush);
    peer->put_sprites(state, scene->sprites.items + low, scene->sprites.count - low);
}

/* Hashing is slow and disturbs the caches, so a checked lap is not also a timed one. */
static void run_lap(struct racer *racer, const struct track *track, int frames, bool is_checked)
{
    struct arena arena = { 0 };
    struct session *session = open_session(track);
    const struct image screens[2] = { image_create(&arena, SCREEN), image_create(&arena, SCREEN) };
    struct screen_buffer buffers[2] = { screen_buffer_of(screens[0]),
                                        screen_buffer_of(screens[1]) };
    struct scaler *scaler = scaler_create(&arena, track->setup.engine.simd);
    const struct fit fit = fit_picture(track->scene.params.view, SCREEN,
                                       (struct scaling_options){ .scaling = SCALING_WHOLE });
    struct peer_layers layers = { 0 };
    void *peer = racer->peer ? start_peer(racer, track, &arena, screens, &layers) : NULL;

    for (int frame = -BENCH_WARM_UP_FRAMES; frame < frames; frame++) {
        const int back = frame & 1;
        const int64_t start = clock_now_ns();
        session_tick(session, NULL);
        session_show(session);
        const int64_t ticked = clock_now_ns();
        if (racer->peer)
            compose_peer(racer->peer, peer, &layers, session->scene);
        else
            compose_frame(session->compositor, session->scene);
        const int64_t composed = clock_now_ns();
        if (racer->peer)
            racer->peer->present(peer, back, fit.area);
        else
            scaler_present(scaler, compositor_picture(session->compositor), fit, &buffers[back]);
        const int64_t end = clock_now_ns();

        if (is_checked && frame % CHECK_EVERY == 0)
            racer->pixels_hash = racer->pixels_hash * 31 + image_hash(screens[back]);
        if (!is_checked && frame >= 0)
            frame_log_add(&racer->log,
                          &(struct frame_record){
                              .stage_ns = { (int32_t)(ticked - start), (int32_t)(composed - ticked),
                                            (int32_t)(end - composed), (int32_t)(end - start) } });
    }
    racer->streams = scaler_streams(scaler);
    if (racer->peer)
        racer->peer->stop(peer);
    session_close(session);
    arena_free(&arena);
}

/* What memory alone allows: a memcpy of the view, and a memset as large as the scaled picture. */
static void run_floor_lap(struct frame_log *log, struct size view)
{
    struct arena arena = { 0 };
    const struct image staging = peer_view_image(&(struct peer_setup){ &arena, .view = view }),
                       screens[2] = { image_create(&arena, SCREEN), image_create(&arena, SCREEN) };
    const size_t bytes = (size_t)view.w * (size_t)view.h * sizeof(uint32_t),
                 factor = (size_t)scaler_factor(view, SCREEN);
    for (int frame = -BENCH_WARM_UP_FRAMES; frame < FRAMES; frame++) {
        const int64_t start = clock_now_ns();
        memcpy(staging.pixels, image_at(staging, 0, view.h), bytes);
        const int64_t copied = clock_now_ns();
        memset(screens[frame & 1].pixels, frame, bytes * factor * factor);
        const int64_t end = clock_now_ns();
        if (frame >= 0)
            frame_log_add(log, &(struct frame_record){ .stage_ns = { 0, (int32_t)(copied - start),
                                                                     (int32_t)(end - copied),
                                                                     (int32_t)(end - start) } });
    }
    arena_free(&arena);
}

static double median_us(const struct racer *racer, enum stage stage)
{
    return summarize_stage(&racer->log, stage).percentiles[P50];
}

static void choose_best_setting(struct racer *racer, const struct track *track, struct arena *arena)
{
    double best_us = 0;
    for (int i = 0; i < 2 * racer->peer->setting_count; i++) { /* Twice, in case of a hiccup. */
        struct racer tryout = { .peer = racer->peer,
                                .setting = i % racer->peer->setting_count,
                                .log = frame_log_create(arena, TRYOUT_FRAMES) };
        run_lap(&tryout, track, TRYOUT_FRAMES, false);
        if (i == 0 || median_us(&tryout, STAGE_FRAME) < best_us) {
            best_us = median_us(&tryout, STAGE_FRAME);
            racer->setting = tryout.setting;
        }
    }
}

static void print_row(const char *name, const struct racer *racer, const struct racer *engine,
                      const char *setting)
{
    printf("  %-8s %8.1f %8.1f %8.1f %6.2f  %s\n", name, median_us(racer, STAGE_COMPOSE),
           median_us(racer, STAGE_PRESENT), median_us(racer, STAGE_FRAME),
           median_us(racer, STAGE_FRAME) / median_us(engine, STAGE_FRAME), setting);
}

static void print_racer(const struct racer *racer, const struct racer *engine, enum simd_level simd)
{
    char setting[96];
    snprintf(setting, sizeof setting, "%s, %s stores", simd_names[simd],
             racer->streams ? "streaming" : "plain");
    if (racer->peer)
        racer->peer->describe(racer->setting, setting, sizeof setting);
    print_row(racer->peer ? racer->peer->name : "warpway", racer, engine, setting);
}

static const struct racer *fastest_at(const struct racer rivals[RIVAL_COUNT], enum stage stage)
{
    const struct racer *fastest = rivals;
    for (int i = 1; i < RIVAL_COUNT; i++)
        fastest = median_us(&rivals[i], stage) < median_us(fastest, stage) ? &rivals[i] : fastest;
    return fastest;
}

static bool race(const struct scene_params *params, struct session_setup setup, struct arena *arena)
{
    struct track track = { .setup = setup };
    bench_scene_from_params(params, &track.scene);
    bench_scene_prepare(&track.scene, FRAMES, &track.setup);
    struct racer racers[1 + RIVAL_COUNT] = {
        { .peer = NULL }, { .peer = &sdl_peer }, { .peer = &pixman_peer }, { .peer = &libyuv_peer }
    };
    for (int i = 0; i < COUNT_OF(racers); i++) {
        racers[i].log = frame_log_create(arena, FRAMES * RUNS);
        if (racers[i].peer)
            choose_best_setting(&racers[i], &track, arena);
        run_lap(&racers[i], &track, FRAMES, true);
    }
    struct racer memory = { .log = frame_log_create(arena, FRAMES * RUNS) };
    for (int run = 0; run < RUNS; run++) {
        run_floor_lap(&memory.log, params->view);
        for (int i = 0; i < COUNT_OF(racers); i++)
            run_lap(&racers[i], &track, FRAMES, false);
    }

    printf("%-10s %8s %8s %8s %6s  %s\n", params->name, "compose", "present", "frame", "ratio",
           "setting");
    bool agree = true;
    for (int i = 0; i < COUNT_OF(racers); i++) {
        print_racer(&racers[i], &racers[0], setup.engine.simd);
        agree = agree && racers[i].pixels_hash == racers[0].pixels_hash;
    }
    print_row("memory", &memory, &racers[0], "memcpy of the view, memset of the picture");
    const struct racer *composer = fastest_at(racers + 1, STAGE_COMPOSE),
                       *presenter = fastest_at(racers + 1, STAGE_PRESENT);
    const double rivals_us = median_us(composer, STAGE_TICK) + median_us(composer, STAGE_COMPOSE) +
                             median_us(presenter, STAGE_PRESENT);
    printf("  %s; %.2f times as fast as %s's compositor with %s's scaler\n",
           agree ? "pixels agree" : "PIXELS DIFFER", rivals_us / median_us(&racers[0], STAGE_FRAME),
           composer->peer->name, presenter->peer->name);
    printf("  %.2f times as long as memory alone\n\n",
           median_us(&racers[0], STAGE_FRAME) / median_us(&memory, STAGE_FRAME));
    return agree;
}

int main(int argc, char **argv)
{
    struct arena arena = { 0 };
    struct error err = { "usage: peers [scalar|sse2|ssse3|avx2], of those that this machine has" };
    struct session_setup setup = { .data_folder = data_folder_find(&arena, NULL, &err),
                                   .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                   .screen = SCREEN };
    while (argc > 1 && setup.engine.simd > SIMD_SCALAR &&
           !name_is(argv[1], simd_names[setup.engine.simd]))
        setup.engine.simd--;
    if (!setup.data_folder || (argc > 1 && !name_is(argv[1], simd_names[setup.engine.simd])) ||
        !simd_is_usable(setup.engine.simd)) {
        fprintf(stderr, "peers: %s\n", err.cause);
        return EXIT_FAILURE;
    }
    printf("Median microseconds a frame into %dx%d, over %d interleaved runs of %d frames.\n\n",
           SCREEN.w, SCREEN.h, RUNS, FRAMES);
    const char *only = getenv("PEER_SCENE");
    bool agree = true, has_raced = false;
    for (int i = 0; i < SYNTHETIC_SCENE_COUNT; i++) {
        if (only && !name_is(only, synthetic_scenes[i].name))
            continue;
        /* The rivals have no decals, HUD or split view. */
        if (synthetic_scenes[i].wrecks > 0 || synthetic_scenes[i].split != SPLIT_NONE)
            continue;
        agree = race(&synthetic_scenes[i], setup, &arena) && agree;
        has_raced = true;
    }
    const bool has_run = only ? has_raced : race_fitted(setup, &arena, &err);
    if (!has_run)
        fprintf(stderr, "peers: %s\n",
                only ? "PEER_SCENE names no scene that the rivals can draw" : err.cause);
    arena_free(&arena);
    return agree && has_run ? EXIT_SUCCESS : EXIT_FAILURE;
}
