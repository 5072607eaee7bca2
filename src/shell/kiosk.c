/* A kiosk's title, and its attract loop of title, demo and scores. */
#include "kiosk.h"

enum { TITLE_TICKS = SECONDS(15), SCORES_TICKS = SECONDS(8) };
enum { DEMO_SKIPPED_TICKS = SECONDS(9), DEMO_TICKS = SECONDS(30) };

struct lobby {
    struct host *host;
    struct session *title;
    int demos;
};

static void close_title(struct lobby *lobby)
{
    session_close(lobby->title);
    lobby->title = NULL;
}

static bool open_title(struct lobby *lobby)
{
    if (!lobby->title && !lobby->host->is_leaving) {
        keys_forget_players(&lobby->host->devices->keys);
        lobby->title = host_open_session(
            lobby->host, (struct session_setup){ .game = &title_game, .pilot = PILOT_IDLE });
    }
    return lobby->title && !lobby->host->is_leaving;
}

/* A set-up can make any button the service button, so visitors get none once the operator has. */
static bool may_offer_setup(const struct host *host)
{
    const struct pad_library *library = store_pad_library(host->store);
    for (int i = 0; i < library->saved_count; i++) {
        const struct pad_map *map = &library->saved[i].map;
        for (int j = 0; j < map->count; j++) {
            if (map->bindings[j].role == ROLE_SERVICE)
                return false;
        }
    }
    return host->settings.pin == 0;
}

/* Returns whether a visitor starts a game. */
static bool run_title(struct lobby *lobby)
{
    struct host *host = lobby->host;
    const struct kiosk *kiosk = host->kiosk;
    struct pad_offer offer = { 0 };
    kiosk_enter(host, KIOSK_AT_TITLE);
    for (struct screen screen = screen_start(host, lobby->title);
         screen_next(&screen) && kiosk->still_ticks < TITLE_TICKS;) {
        if (may_offer_setup(host) && offer_pad_setup(&screen, &offer))
            continue;
        till_save(&kiosk->till);
        if (screen.chooses && till_credits(&kiosk->till) > 0)
            return true;
        title_show_logo(&screen);
        screen_say(&screen, 108, FONT_LARGE, kiosk_invitation(kiosk));
        kiosk_show_credits(kiosk, screen.session);
    }
    return false;
}

static void attract(struct lobby *lobby, const struct game *game)
{
    struct host *host = lobby->host;
    kiosk_enter(host, KIOSK_ATTRACTING);
    close_title(lobby);
    struct session *demo =
        host_open_level(host, 1 + lobby->demos++ % level_count(game),
                        (struct session_setup){ .game = game, .pilot = PILOT_AUTO });
    if (!demo)
        return;
    const struct run_setup setup = { .log = &host->log, .tick_limit = DEMO_TICKS, .is_demo = true };
    run_session(demo, host, &setup);
    session_close(demo);
}

static void play(struct lobby *lobby, const struct game *game)
{
    struct host *host = lobby->host;
    struct campaign campaign = {
        .setup = { .game = game,
                   .seed = (uint32_t)clock_now_ns(),
                   .pilot = PILOT_NONE,
                   .difficulty = (enum difficulty)host->settings.difficulty },
        .first_level = 1,
        .has_title = true,
    };
    till_pay_to_start(&host->kiosk->till, game);
    kiosk_enter(host, KIOSK_VISITED);
    close_title(lobby);
    play_campaign(host, &campaign);
    session_close(campaign.session);
}

void run_kiosk(struct host *host)
{
    struct kiosk kiosk = { .till = till_open(host->store, &host->settings.price) };
    struct lobby lobby = { .host = host };
    host->kiosk = &kiosk;
    while (kiosk_carries_on(host) && open_title(&lobby)) {
        if (kiosk.wants_service) {
            kiosk.wants_service = false;
            run_service(host, lobby.title);
            close_title(&lobby); /* The screen may have been turned. */
        } else if (run_title(&lobby)) {
            play(&lobby, game_named("raid"));
        } else if (!host->is_leaving) {
            attract(&lobby, game_named("raid"));
        }
    }
    close_title(&lobby);
    till_save(&kiosk.till);
    host->kiosk = NULL;
}
