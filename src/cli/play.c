/* `warpway play`: plays one game and prints the result. */
#include "cli.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum { PILOT_SEED = 1 };

const char *const outcome_names[] = {
    [OUTCOME_PLAYING] = "stopped", [OUTCOME_CLEARED] = "cleared", [OUTCOME_LOST] = "lost"
};

static void print_result(const struct campaign *campaign, const struct frame_log *log,
                         struct image snapshot, bool as_json)
{
    const struct session *session = campaign->session;
    const struct game_status status = session_status(session);
    const int score = status.scores[0] + status.scores[1];
    if (as_json) {
        json_t *result = json_pack(
            "{ss si si si so so}", "outcome", outcome_names[status.outcome], "ticks",
            session->ticks, "score", score, "missed_flips", campaign->missed_flips, "state_hash",
            json_sprintf("%016" PRIx64, session->game->hash(session->state)), "pixels_hash",
            json_sprintf("%016" PRIx64, image_hash(snapshot)));
        scaling_add_json(result, &campaign->scaling);
        json_print_line(stdout, result);
        return;
    }
    printf("%s after %d:%02d, score %d, %d missed flips\n", outcome_names[status.outcome],
           session->ticks / SECONDS(60), session->ticks / SECONDS(1) % 60, score,
           campaign->missed_flips);
    if (session->setup.pilot && log->count > 0) {
        report_scaling(stdout, &campaign->scaling);
        report_stages(stdout, log);
    }
}

static bool report(const struct campaign *campaign, const struct app *app,
                   const struct options *options)
{
    const struct image snapshot = session_snapshot(campaign->session, app->arena);
    if (campaign->session->game->status)
        print_result(campaign, &app->log, snapshot, options->json);
    return !options->shot || image_save_png(app->last_shown.pixels ? app->last_shown : snapshot,
                                            options->shot, app->err);
}

int play_and_report(struct arena *arena, const struct options *options, struct campaign *campaign,
                    struct error *err)
{
    if (!outputs_check(arena, options, campaign->setup.level_path, err))
        return EXIT_FAILURE;
    const struct settings settings = options_settings(options);
    struct launch launch;
    const bool is_open = launch_open(&launch, arena, options, &settings, err);
    /* Saved settings must not affect a scripted run. */
    const bool is_scripted = options_pilot(options) || !launch.devices.has_keys;
    const int default_difficulty = is_scripted ? DIFFICULTY_NORMAL : launch.app.settings.difficulty;
    campaign->setup.difficulty = (enum difficulty)(
        options->difficulty < DIFFICULTY_COUNT ? options->difficulty : default_difficulty);
    campaign->setup.seed = options->seed >= 0 ? (uint32_t)options->seed
                           : is_scripted      ? PILOT_SEED
                                              : (uint32_t)clock_now_ns();
    campaign->setup.pilot = options_pilot(options);
    campaign->tick_limit = options->frames;
    /* It is exiting if the wait for a screen was cancelled. */
    if (is_open && !app_is_exiting(&launch.app))
        play_campaign(&launch.app, campaign);
    launch_close(&launch);

    const bool ok = is_open && !app_has_failed(&launch.app) &&
                    (!campaign->session || report(campaign, &launch.app, options));
    session_close(campaign->session);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Fails if an option of another game is given. */
static bool take_game_options(struct arena *arena, const struct options *options,
                              struct campaign *campaign, struct error *err)
{
    const struct game_module *module = campaign->module;
    int choices[GAME_OPTION_MAX];
    for (int i = 0; i < GAME_OPTION_MAX; i++)
        choices[i] = OPTION_NOT_GIVEN;
    for (int game = 0; all_games[game]; game++) {
        for (int i = 0; i < GAME_OPTION_MAX; i++) {
            if (all_games[game] == module)
                choices[i] = options->game_choices[game][i];
            else if (options->game_choices[game][i] != OPTION_NOT_GIVEN)
                return FAIL(err, "--%s is for %s", all_games[game]->options[i].name,
                            all_games[game]->game->name);
        }
    }
    campaign->setup.params = module->make_params ? module->make_params(arena, choices) : NULL;
    return true;
}

int command_play(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one game to play: %s", game_names(arena, "", ", ", " or "));
    const struct game_module *module = games_find(all_games, options->words[0]);
    if (!module)
        return WRONG_USAGE(err, "there is no game '%s'; there are %s", options->words[0],
                           game_names(arena, "", ", ", " and "));
    struct campaign campaign = campaign_of(module);
    if (!take_game_options(arena, options, &campaign, err))
        return EXIT_USAGE;
    if (options->place.kind != START_AT_START && !module->game->skip_to)
        return WRONG_USAGE(err, "--at has no effect in %s, which starts only at the start",
                           module->game->name);
    campaign.setup.place = options->place;
    campaign.is_practice = options->place.kind != START_AT_START;
    if (options->level && !parse_int(options->level, INT32_MIN, INT32_MAX, &campaign.first_level)) {
        campaign.first_level = 0;
        campaign.setup.level_path = options->level;
    } else if (campaign.first_level < 1) {
        return WRONG_USAGE(err, "levels are numbered from 1, so there is no level %d",
                           campaign.first_level);
    }
    return play_and_report(arena, options, &campaign, err);
}
