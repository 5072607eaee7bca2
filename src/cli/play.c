#include "cli.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PILOT_SEED = 1, LOGGED_FRAMES = SECONDS(240) };

struct flight {
    struct session_setup setup;
    struct session *session;
    struct frame_log log;
    struct run_result result;
};

static bool fly(struct flight *flight, struct devices *devices, const struct options *options,
                struct error *err)
{
    const struct run_setup running = { .log = &flight->log,
                                       .tick_limit = options->frames,
                                       .overlay = (enum overlay)options->overlay };
    flight->setup.screen = devices->display->size;
    /* Loaded first, so that a faulty level never costs a flicker. */
    flight->session = session_open(&flight->setup, err);
    if (!flight->session || !devices_take_screen(devices, err))
        return false;
    while (run_session(flight->session, devices, &running, &flight->result, err)) {
        if (flight->result.end != RUN_AGAIN)
            return true;
        session_close(flight->session);
        flight->setup.seed += options->seed < 0;
        flight->session = session_open(&flight->setup, err);
        if (!flight->session)
            break;
    }
    return false;
}

static void print_result(const struct flight *flight, struct image snapshot, bool as_json)
{
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "stopped", [OUTCOME_CLEARED] = "cleared", [OUTCOME_LOST] = "lost"
    };
    const struct session *session = flight->session;
    const struct game_status status = session_status(session);
    if (as_json) {
        printf("{\"outcome\": \"%s\", \"ticks\": %d, \"score\": %d, \"missed_flips\": %d, "
               "\"state_hash\": \"%016" PRIx64 "\", \"pixels_hash\": \"%016" PRIx64 "\"}\n",
               outcomes[status.outcome], session->ticks, status.score, flight->result.missed_flips,
               session->game->hash(session->state), image_hash(snapshot));
        return;
    }
    printf("%s after %d:%02d, score %d, %d missed flips\n", outcomes[status.outcome],
           session->ticks / SECONDS(60), session->ticks / SECONDS(1) % 60, status.score,
           flight->result.missed_flips);
    if (session->pilot != PILOT_NONE && flight->log.count > 0)
        report_stages(stdout, &flight->log);
}

static bool report(const struct flight *flight, struct arena *arena, const struct options *options,
                   struct error *err)
{
    const struct image snapshot = session_snapshot(flight->session, arena);
    if (flight->session->game->status)
        print_result(flight, snapshot, options->json);
    const struct image overlaid = flight->result.overlay_shot;
    return !options->shot ||
           image_save_png(overlaid.pixels ? overlaid : snapshot, options->shot, err);
}

int play_map(struct arena *arena, const struct options *options, const struct game *game,
             const char *data_folder, const char *map_path, struct error *err)
{
    const bool has_pilot = options->pilot != PILOT_NONE;
    const uint32_t default_seed =
        has_pilot || options->display == DISPLAY_MEMORY ? PILOT_SEED : (uint32_t)clock_now_ns();
    struct flight flight = {
        .setup = { .game = game,
                   .data_folder = data_folder,
                   .level_path = map_path,
                   .seed = options->seed >= 0 ? (uint32_t)options->seed : default_seed,
                   .pilot = (enum pilot)options->pilot },
        .log = frame_log_create(arena, LOGGED_FRAMES),
    };
    if (!options_engine(options, &flight.setup.engine, err))
        return EXIT_FAILURE;
    struct device_setup wanted = options_devices(options, &flight.setup.engine);
    wanted.needs_keyboard = !has_pilot;

    struct devices devices;
    bool is_sound = devices_open(&devices, &wanted, err) && fly(&flight, &devices, options, err);
    devices_close(&devices);
    is_sound = is_sound && report(&flight, arena, options, err);
    session_close(flight.session);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_play(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one game to play: raid");
    const struct game *game = game_named(options->words[0]);
    if (!game)
        return WRONG_USAGE(err, "there is no game '%s'; this version has raid", options->words[0]);
    const char *data_folder = data_folder_find(arena, options->data, err);
    if (!data_folder)
        return EXIT_FAILURE;

    const char *path = options->level;
    int number = 1;
    if (!path || parse_int(path, INT32_MIN, INT32_MAX, &number))
        path = data_level_path(arena, data_folder, game, number, err);
    return path ? play_map(arena, options, game, data_folder, path, err) : EXIT_FAILURE;
}
