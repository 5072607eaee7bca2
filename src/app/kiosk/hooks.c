/* The kiosk's app hooks, run on every page and frame: coins, the service button and idle
 * timeouts. */
#include "kiosk.h"

enum {
    IDLE_TIMEOUT_TICKS = SECONDS(45),
    SERVICE_TIMEOUT_TICKS = SECONDS(600),
    CREDITS_SHOWN_TICKS = SECONDS(4),
    STICK_JITTER = STICK_FULL / 4,
};

static void set_volumes(const struct app *app)
{
    const struct kiosk *kiosk = kiosk_of(app);
    const bool is_audible =
        app->settings.attract_sound || kiosk->phase >= KIOSK_IN_GAME || kiosk->credit_ticks > 0;
    audio_set_volumes(app->audio, is_audible * app->settings.music,
                      is_audible * app->settings.effects);
}

/* A pad that nobody has touched may be no pad at all. */
static bool plays_by_keyboard(const struct devices *devices)
{
    bool has_keyboard = !devices->is_console;
    struct device_state state;
    for (int source = 0; source < KEY_SOURCE_MAX; source++) {
        if (!inputs_state(devices->inputs, source, &state))
            continue;
        if (state.is_pad)
            return false;
        has_keyboard |= state.is_keyboard;
    }
    return has_keyboard;
}

static void update_key_names(const struct app *app)
{
    kiosk_of(app)->shows_key_names =
        app->settings.layout == SETTING_STANDARD && plays_by_keyboard(app->devices);
}

static bool has_temporary_pin(const struct app *app)
{
    return app->settings.pin == SETTING_UNKNOWN ||
           (app->settings.pin == kiosk_of(app)->temporary_pin && !store_is_saved(app->store));
}

/* The most serious one, or NULL. */
static const char *describe_fault(struct app *app)
{
    struct kiosk *kiosk = kiosk_of(app);
    const char *settings_fault = store_settings_fault(app->store);
    const char *fault = settings_fault ? settings_fault : kiosk->start_fault;
    if (has_temporary_pin(app)) {
        error_set(&kiosk->fault, "%s. The service menu is locked; %s.",
                  fault ? fault : "settings.ini cannot be saved",
                  store_drop_box(app->store) ? "put a PIN in settings.txt"
                                             : "this run's PIN is in the log");
        return kiosk->fault.cause;
    }
    const char *fallback = app->devices->display->fallback;
    if (fault || !fallback)
        return fault;
    error_set(&kiosk->fault, "This is not the screen or mode that was asked for: %s", fallback);
    return kiosk->fault.cause;
}

void kiosk_enter(struct app *app, enum kiosk_phase phase)
{
    struct kiosk *kiosk = kiosk_of(app);
    kiosk->phase = phase;
    kiosk->idle_ticks = 0;
    update_key_names(app);
    set_volumes(app);
    kiosk->is_first_start &= phase == KIOSK_AT_TITLE;
    app->messages.standing = phase <= KIOSK_ATTRACT_MODE ? describe_fault(app) : NULL;
}

static void on_commands(struct app *app, struct commands commands)
{
    struct kiosk *kiosk = kiosk_of(app);
    const bool is_in_service = kiosk->phase == KIOSK_IN_SERVICE;
    if (commands.coins > 0) {
        if (is_in_service)
            kiosk->test_coins += commands.coins;
        else
            credits_add_coins(&kiosk->credits, commands.coins);
        kiosk->credit_ticks = CREDITS_SHOWN_TICKS;
        kiosk->idle_ticks = 0;
        set_volumes(app);
        audio_play(app->audio, (struct sound_event){ SOUND_COIN, 0 });
    }
    kiosk->wants_service |= commands.asked & COMMAND_SERVICE && kiosk->phase < KIOSK_IN_GAME;
    if (kiosk->wants_service || (commands.coins > 0 && kiosk->phase == KIOSK_ATTRACT_MODE))
        app_exit(app, REASON_ATTRACT_MODE);
}

static bool has_changed(struct controls before, struct controls now)
{
    const struct point moved = { now.stick.x - before.stick.x, now.stick.y - before.stick.y };
    return now.buttons != before.buttons || vector_length(moved) > STICK_JITTER;
}

static void on_ticks(struct app *app, int ticks, const struct controls players[PLAYER_MAX])
{
    struct kiosk *kiosk = kiosk_of(app);
    kiosk->idle_ticks += ticks;
    kiosk->pin_wait_ticks = max_int(0, kiosk->pin_wait_ticks - ticks);
    kiosk->credit_ticks = max_int(0, kiosk->credit_ticks - ticks);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (has_changed(kiosk->held[i], players[i])) {
            kiosk->held[i] = players[i];
            kiosk->idle_ticks = 0;
        }
    }
    set_volumes(app);
    if (kiosk->phase == KIOSK_AT_TITLE) /* After a boot, a USB keyboard can come later than it. */
        update_key_names(app);
    /* The title has its own timeout. It gets the long one here because, like the service menu, it
     * can run pad setup, during which the pad's presses do not count as activity. */
    const bool has_long_timeout =
        kiosk->phase >= KIOSK_IN_SERVICE || kiosk->phase == KIOSK_AT_TITLE;
    if (kiosk->idle_ticks > (has_long_timeout ? SERVICE_TIMEOUT_TICKS : IDLE_TIMEOUT_TICKS))
        app_exit(app, REASON_ATTRACT_MODE);
}

static struct admission admission(const struct app *app)
{
    const struct kiosk *kiosk = kiosk_of(app);
    const int available = credits_available(&kiosk->credits);
    return (struct admission){ .invitation = available > 0 ? "PRESS START"
                                             : app->settings.price == SETTING_UNKNOWN
                                                 ? "OUT OF ORDER"
                                                 : "INSERT COIN",
                               .players = available,
                               .has_price = app->settings.price != 0,
                               .hides_keys =
                                   kiosk->phase != KIOSK_IN_SERVICE && !kiosk->shows_key_names,
                               .is_public = true };
}

/* Only Start pays, so that hammering on fire never spends a credit. */
static void tick_game(struct app *app, struct session *session, struct controls players[PLAYER_MAX])
{
    struct kiosk *kiosk = kiosk_of(app);
    const struct game_status before = session_status(session);
    const bool has_price = app->settings.price > 0;
    int available = credits_available(&kiosk->credits);
    for (int i = 0; i < PLAYER_MAX && has_price; i++) {
        const bool pays = !before.is_in[i] && players[i].buttons & BUTTON_START && available-- > 0;
        if (!before.is_in[i] && !pays)
            players[i].buttons &= ~(unsigned)(BUTTON_FIRE | BUTTON_START);
    }
    session_tick(session, players);
    const struct game_status after = session_status(session);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (after.is_in[i] && !before.is_in[i] &&
            players[i].buttons & (BUTTON_FIRE | BUTTON_START)) {
            credits_pay_to_join(&kiosk->credits);
            kiosk->credit_ticks = has_price ? CREDITS_SHOWN_TICKS : 0;
        }
    }
    session->scene->presentation.invitation = has_price ? admission(app).invitation : NULL;
}

/* During play, credits show only when they have just changed or could buy a continue. */
static bool should_show_credits(const struct kiosk *kiosk, const struct session *session)
{
    const struct game_status status = session_status(session);
    return session->setup.pilot || kiosk->credit_ticks > 0 ||
           (*kiosk->credits.price > 0 && !status.is_in[0] && !status.is_in[1]);
}

static void draw_credits(struct app *app, struct session *session)
{
    const struct kiosk *kiosk = kiosk_of(app);
    if (!should_show_credits(kiosk, session))
        return;
    const struct rect view = session->layout.view;
    const struct credit_line line = credits_describe(&kiosk->credits);
    sprites_add_centred_text(&session->scene->sprites, (struct point){ view.w / 2, view.h - 11 },
                             FONT_BOLD, line.text);
}

struct app_hooks kiosk_hooks(struct kiosk *kiosk)
{
    return (struct app_hooks){ on_commands, on_ticks, tick_game, draw_credits, admission, kiosk };
}
