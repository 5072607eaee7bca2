#include "cli.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum { PILOT_SEED = 1 };

static void print_result(const struct campaign *campaign, const struct frame_log *log,
                         struct image snapshot, bool as_json)
{
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "stopped", [OUTCOME_CLEARED] = "cleared", [OUTCOME_LOST] = "lost"
    };
    const struct session *session = campaign->session;
    const struct game_status status = session_status(session);
    const int score = status.scores[0] + status.scores[1];
    if (as_json) {
        json_t *result = json_pack(
            "{ss si si si so so}", "outcome", outcomes[status.outcome], "ticks", session->ticks,
            "score", score, "missed_flips", campaign->missed_flips, "state_hash",
            json_sprintf("%016" PRIx64, session->game->hash(session->state)), "pixels_hash",
            json_sprintf("%016" PRIx64, image_hash(snapshot)));
        scaling_add_json(result, &campaign->scaling);
        json_dumpf(result, stdout, JSON_REAL_PRECISION(12));
        json_decref(result);
        putchar('\n');
        return;
    }
    printf("%s after %d:%02d, score %d, %d missed flips\n", outcomes[status.outcome],
           session->ticks / SECONDS(60), session->ticks / SECONDS(1) % 60, score,
           campaign->missed_flips);
    if (session->pilot != PILOT_NONE && log->count > 0) {
        report_scaling(stdout, &campaign->scaling);
        report_stages(stdout, log);
    }
}

static bool report(const struct campaign *campaign, const struct host *host,
                   const struct options *options)
{
    const struct image snapshot = session_snapshot(campaign->session, host->arena);
    if (campaign->session->game->status)
        print_result(campaign, &host->log, snapshot, options->json);
    return !options->shot || image_save_png(host->last_shown.pixels ? host->last_shown : snapshot,
                                            options->shot, host->err);
}

int play_and_report(struct arena *arena, const struct options *options, struct campaign *campaign,
                    struct error *err)
{
    struct station station;
    const bool is_open = station_open(&station, arena, options, err);
    /* Nothing that a person has set may change what a script gets. */
    const bool is_scripted = options->pilot != PILOT_NONE || !station.devices.has_keys;
    const int usual_difficulty = is_scripted ? DIFFICULTY_NORMAL : station.host.settings.difficulty;
    campaign->setup.difficulty = (enum difficulty)(
        options->difficulty < DIFFICULTY_COUNT ? options->difficulty : usual_difficulty);
    campaign->setup.seed = options->seed >= 0 ? (uint32_t)options->seed
                           : is_scripted      ? PILOT_SEED
                                              : (uint32_t)clock_now_ns();
    campaign->setup.pilot = (enum pilot)options->pilot;
    campaign->tick_limit = options->frames;
    if (is_open && !station.host.is_leaving) /* It is, if a wait for a screen was called off. */
        play_campaign(&station.host, campaign);
    station_close(&station);

    const bool is_sound = is_open && !station.host.has_failed &&
                          (!campaign->session || report(campaign, &station.host, options));
    session_close(campaign->session);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_play(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one game to play: raid or rally");
    struct campaign campaign = { .setup.game = game_named(options->words[0]), .first_level = 1 };
    if (!campaign.setup.game)
        return WRONG_USAGE(err, "there is no game '%s'; there are raid and rally",
                           options->words[0]);
    if (campaign.setup.game != &rally_game && (options->event >= 0 || options->car >= 0))
        return WRONG_USAGE(err, "--event and --car are for rally");
    campaign.entry.mode = (enum rally_mode)max_int(options->event, RALLY_RACE);
    campaign.entry.models[0] = (enum rally_model)max_int(options->car, RALLY_SWIFT);
    if (options->level && !parse_int(options->level, INT32_MIN, INT32_MAX, &campaign.first_level)) {
        campaign.first_level = 0;
        campaign.setup.level_path = options->level;
    } else if (campaign.first_level < 1) {
        return WRONG_USAGE(err, "levels are numbered from 1, so there is no level %d",
                           campaign.first_level);
    }
    return play_and_report(arena, options, &campaign, err);
}
