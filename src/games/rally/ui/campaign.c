/* Plays the event that a campaign asks for. Single races and arcade runs are here. */
#include "parts.h"

static void play_single(struct event *event)
{
    const char *footer = event->campaign->has_title ? "FIRE: RACE AGAIN   BOMB: MENU"
                                                    : "FIRE: RACE AGAIN   BOMB: QUIT";
    while (event_race(event, RESTART_AT_ONCE) && event_show_results(event, footer))
        continue;
}

/* Returns false if the player ends the run instead. */
static bool goes_on_to_next_track(const struct event *event)
{
    while (!event_show_results(event, "FIRE: NEXT TRACK")) {
        if (app_is_exiting(event->app) || ask_to_end_game(event->app, event->campaign->session))
            return false;
    }
    return true;
}

/* Returns whether to play again. */
static bool play_arcade(struct event *event)
{
    struct app *app = event->app;
    struct campaign *campaign = event->campaign;
    campaign_clear_results(campaign);
    while (event_race(event, NO_RESTART) && campaign->status.outcome == OUTCOME_CLEARED) {
        if (event->track == 0 || event->track == RALLY_TRACK_COUNT) {
            event_show_results(event, "THE RUN IS COMPLETE");
            break;
        }
        if (!goes_on_to_next_track(event))
            break;
        for (int i = 0; i < PLAYER_MAX; i++)
            event->entry.scores[i] = campaign->status.scores[i];
        event->entry.stage++;
        event->track++;
    }
    return run_scores(app, campaign);
}

void play_rally(struct app *app, struct campaign *campaign)
{
    const struct rally_entry *entry = campaign->setup.params;
    const struct event first = { app, campaign, *entry, .track = campaign->first_level };
    struct event event = first;
    if (entry->is_championship) {
        play_championship(&event);
    } else if (entry->mode != RALLY_ARCADE) {
        play_single(&event);
    } else {
        while (play_arcade(&event))
            event = first;
    }
}
