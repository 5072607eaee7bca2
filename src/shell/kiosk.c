/* A kiosk's title, from which a visitor starts a game, or the attract loop goes round. */
#include "kiosk.h"
#include "games.h"

enum { TITLE_TICKS = SECONDS(15), BLINK_TICKS = SECONDS(1.2), LIT_TICKS = SECONDS(0.9) };

_Static_assert(SETTING_KIOSK_GAMES == 1 + GAME_COUNT, "a setting for both games, and for each");

static bool offers_all(const struct host *host)
{
    return host->settings.games == 0;
}

static int game_on_offer(const struct host *host, int wanted)
{
    return offers_all(host) ? wrap(wanted, GAME_COUNT) : host->settings.games - 1;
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

static void draw_title(const struct screen *screen, int game)
{
    const struct host *host = screen->host;
    const struct kiosk *kiosk = host->kiosk;
    title_show_logo(screen);
    if (offers_all(host))
        title_show_cards(screen, game);
    else
        title_show_card(screen, game, (struct point){ 0, 0 }, true);
    screen_say(screen, 64, FONT_SMALL_LIME, game_offers[game].blurb);
    if (screen->ticks % BLINK_TICKS < LIT_TICKS || !host->settings.flashes)
        screen_say(screen, 100, FONT_LARGE, kiosk_invitation(kiosk));
    char key[32] = "", line[64];
    if (kiosk->names_keys)
        snprintf(key, sizeof key, "%.9s: START", screen_key(screen, 0, BUTTON_START));
    snprintf(line, sizeof line, "%s%s%s", offers_all(host) ? "LEFT, RIGHT: GAME" : "",
             offers_all(host) && *key ? "   " : "", key);
    screen_say(screen, 124, FONT_SMALL, line);
    kiosk_show_credits(kiosk, screen->session);
}

/* Returns whether a visitor who has a credit starts the game. */
static bool run_title(struct host *host, struct session *title, int *game)
{
    struct kiosk *kiosk = host->kiosk;
    struct pad_offer offer = { 0 };
    kiosk_enter(host, KIOSK_AT_TITLE);
    keys_forget_players(&host->devices->keys);
    for (struct screen screen = screen_start(host, title);
         screen_next(&screen) &&
         (kiosk->still_ticks < TITLE_TICKS || pad_offer_is_pending(&offer));) {
        if (may_offer_setup(host) && offer_pad_setup(&screen, &offer)) {
            kiosk_enter(host, KIOSK_AT_TITLE);
            continue;
        }
        till_save(&kiosk->till);
        const int chosen =
            game_on_offer(host, *game + buttons_direction(screen.pressed[0] | screen.pressed[1]).x);
        if (chosen != *game && offers_all(host))
            screen_sound(&screen, SOUND_MENU_MOVE);
        *game = chosen;
        if (screen.chooses && till_credits(&kiosk->till) > 0) {
            screen_sound(&screen, SOUND_MENU_SELECT);
            return true;
        }
        draw_title(&screen, *game);
    }
    return false;
}

static bool choose_cars(struct host *host, struct rally_entry *entry)
{
    struct session *backdrop = open_rally_backdrop(host, 1);
    const bool is_ready = backdrop && run_garage(host, backdrop, entry);
    session_close(backdrop);
    return is_ready;
}

/* Whoever turns back in the garage keeps their credit. */
static void play(struct host *host, int game)
{
    struct till *till = &host->kiosk->till;
    struct campaign campaign = { .setup.game = game_offers[game].game,
                                 .first_level = 1,
                                 .entry.mode = RALLY_ARCADE };
    kiosk_enter(host, KIOSK_VISITED);
    if (game == GAME_RALLY && !choose_cars(host, &campaign.entry))
        return;
    if (campaign.entry.has_second_player)
        till_pay_to_join(till);
    till_pay_to_start(till, campaign.setup.game);
    play_from_menu(host, campaign);
}

void run_kiosk(struct host *host)
{
    struct kiosk kiosk = { .till = till_open(host->store, &host->settings.price) };
    int game = GAME_RAID, rounds = 0;
    host->kiosk = &kiosk;
    for (struct session *title; kiosk_carries_on(host) && (title = title_open(host));) {
        const bool is_serviced = kiosk.wants_service;
        kiosk.wants_service = false;
        if (is_serviced)
            run_service(host, title);
        const bool plays = !is_serviced && run_title(host, title, &game);
        session_close(title);
        if (plays) {
            play(host, game);
        } else if (!is_serviced && !host->is_leaving) {
            /* The title then offers the game that caught the eye. */
            game = game_on_offer(host, rounds);
            kiosk_enter(host, KIOSK_ATTRACTING);
            run_attraction(host, game, offers_all(host) ? rounds / GAME_COUNT : rounds);
            rounds++;
        }
    }
    till_save(&kiosk.till);
    host->kiosk = NULL;
}
