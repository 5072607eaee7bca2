/* The kiosk's main loop: title, paid games and attract mode. */
#include "kiosk.h"

enum { TITLE_TICKS = SECONDS(15), BLINK_TICKS = SECONDS(1.2), LIT_TICKS = SECONDS(0.9) };

static bool offers_all(const struct app *app)
{
    return app->settings.games == 0;
}

static int game_on_offer(const struct app *app, int wanted)
{
    return offers_all(app) ? wrap(wanted, games_count(app->games)) : app->settings.games - 1;
}

/* Pad setup can make any button a coin slot or the service key, so the title offers it only to
 * whoever is setting up a new cabinet. */
static bool may_offer_setup(const struct app *app)
{
    return kiosk_of(app)->is_first_start && app->settings.price == 0;
}

static void draw_title(const struct page *page, int game)
{
    struct app *app = page->app;
    const struct kiosk *kiosk = kiosk_of(app);
    title_show_logo(page);
    if (offers_all(app))
        title_show_cards(page, game);
    else
        title_show_card(page, app->games[game]->game, (struct point){ 0, 0 });
    page_draw_text(page, 64, FONT_SMALL_LIME, app->games[game]->tagline);
    if (page->ticks % BLINK_TICKS < LIT_TICKS || !app->settings.flashes)
        page_draw_text(page, 100, FONT_LARGE, app_admission(app).invitation);
    char key[32] = "", line[64];
    if (kiosk->shows_key_names && app->settings.price != SETTING_UNKNOWN)
        snprintf(key, sizeof key, "%.9s: START", page_key(page, 0, BUTTON_START));
    snprintf(line, sizeof line, "%s%s%s", offers_all(app) ? "LEFT, RIGHT: GAME" : "",
             offers_all(app) && *key ? "   " : "", key);
    page_draw_text(page, 124, FONT_SMALL, line);
    app_draw_status(app, page->session);
}

/* Returns whether a player with a credit started a game. */
static bool run_title(struct app *app, struct session *title, int *game)
{
    struct kiosk *kiosk = kiosk_of(app);
    struct pad_offer offer = { 0 };
    store_retry(app->store);
    store_save_log(app->store);
    kiosk_enter(app, KIOSK_AT_TITLE);
    keys_forget_players(&app->devices->keys);
    for (struct page page = page_start(app, title);
         page_next(&page) && (kiosk->idle_ticks < TITLE_TICKS || pad_offer_is_pending(&offer));) {
        if (may_offer_setup(app) && offer_pad_setup(&page, &offer)) {
            kiosk_enter(app, KIOSK_AT_TITLE);
            continue;
        }
        const int chosen =
            game_on_offer(app, *game + buttons_direction(page.pressed[0] | page.pressed[1]).x);
        if (chosen != *game && offers_all(app))
            page_sound(&page, SOUND_MENU_MOVE);
        *game = chosen;
        if (page.chooses && credits_available(&kiosk->credits) > 0) {
            page_sound(&page, SOUND_MENU_SELECT);
            return true;
        }
        draw_title(&page, *game);
    }
    return false;
}

/* A player who backs out before the game starts keeps the credit. It closes the title. */
static void play(struct app *app, struct session *title, int game)
{
    const struct game_module *module = app->games[game];
    struct credits *credits = &kiosk_of(app)->credits;
    struct campaign campaign = campaign_of(module);
    struct arena arena = { 0 };
    struct user_levels added = { 0 };
    kiosk_enter(app, KIOSK_IN_GAME);
    const bool has_chosen = offer_added_levels(app, title, &added, &campaign);
    session_close(title);
    int players = has_chosen ? 1 : 0;
    if (has_chosen && module->prepare_paid_game)
        players = module->prepare_paid_game(app, &arena, &campaign);
    if (players > 0) {
        credits_pay_to_start(credits, game, players);
        play_from_menu(app, campaign);
    }
    arena_free(&added.arena);
    arena_free(&arena);
}

struct counts kiosk_counts(const struct app *app)
{
    return kiosk_of(app)->credits.counts;
}

int kiosk_restarts(const struct app *app)
{
    return kiosk_of(app)->restarts;
}

static void start_up(struct app *app, struct session *title)
{
    if (app->settings.benchmark) {
        kiosk_enter(app, KIOSK_IN_BENCHMARK);
        kiosk_of(app)->tools->run_benchmark(app, title);
    }
    kiosk_enter(app, KIOSK_AT_TITLE);
    /* A PIN is shown only once, so it must not be made on the way out. */
    if (app_clear_attract_exit(app))
        pin_set_up(app, title);
}

/* Returns the game, for the title to preselect. */
static int attract(struct app *app, int round)
{
    const int game = game_on_offer(app, round);
    kiosk_enter(app, KIOSK_ATTRACT_MODE);
    run_attract_round(app, app->games[game],
                      offers_all(app) ? round / games_count(app->games) : round);
    return game;
}

void run_kiosk(struct app *app, const struct kiosk_tools *tools, const char *start_fault)
{
    struct kiosk kiosk = { .tools = tools, .start_fault = start_fault };
    kiosk.restarts = runs_note_start(app);
    kiosk.credits = credits_open(app->store, &app->settings.price);
    int game = 0, rounds = 0;
    app->hooks = kiosk_hooks(&kiosk);
    store_fail_closed(app->store);
    app->settings = settings_with_flags(*store_settings(app->store), &app->flags);
    struct session *title = title_open(app);
    if (title)
        start_up(app, title);
    while (app_clear_attract_exit(app) && (title || (title = title_open(app)))) {
        if (kiosk.wants_service) {
            kiosk.wants_service = false;
            run_service(app, title);
            session_close(title);
        } else if (run_title(app, title, &game)) {
            play(app, title, game);
        } else {
            session_close(title);
            if (!app_is_exiting(app) && app->settings.price != SETTING_UNKNOWN)
                game = attract(app, rounds++);
        }
        title = NULL;
    }
    session_close(title);
    credits_close(&kiosk.credits);
    runs_note_end(app);
    app->messages.standing = NULL;
    app->hooks = (struct app_hooks){ 0 };
}
