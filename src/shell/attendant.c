/* What a kiosk does on every screen and in every frame: coins, the service button, and idleness. */
#include "kiosk.h"

enum {
    ABANDONED_TICKS = SECONDS(45),
    FORGOTTEN_SERVICE_TICKS = SECONDS(600),
    CREDITS_SHOWN_TICKS = SECONDS(4),
    STICK_TREMOR = STICK_FULL / 4,
};

static void recall(struct host *host)
{
    host->kiosk->is_recalled |= !host->is_leaving;
    host->is_leaving = true;
}

bool kiosk_carries_on(struct host *host)
{
    const bool must_leave = host->has_failed || host->wants_power_off ||
                            host->devices->is_stopping || host->last_shown.pixels;
    host->is_leaving &= !host->kiosk->is_recalled || must_leave;
    host->kiosk->is_recalled = false;
    return !host->is_leaving;
}

static void set_volumes(const struct host *host)
{
    const struct kiosk *kiosk = host->kiosk;
    const bool is_heard =
        host->settings.attract_sound || kiosk->phase >= KIOSK_VISITED || kiosk->credit_ticks > 0;
    audio_set_volumes(host->audio, is_heard * host->settings.music,
                      is_heard * host->settings.effects);
}

static bool has_pad(const struct inputs *inputs)
{
    struct device_state state;
    for (int source = 0; source < KEY_SOURCE_MAX; source++) {
        if (inputs_state(inputs, source, &state) && state.is_pad)
            return true;
    }
    return false;
}

void kiosk_enter(struct host *host, enum kiosk_phase phase)
{
    struct kiosk *kiosk = host->kiosk;
    kiosk->phase = phase;
    kiosk->still_ticks = 0;
    kiosk->names_keys =
        host->settings.layout == SETTING_STANDARD && !has_pad(host->devices->inputs);
    set_volumes(host);
    till_save(&kiosk->till);
}

void kiosk_note_commands(struct host *host, struct commands commands)
{
    struct kiosk *kiosk = host->kiosk;
    const bool is_in_service = kiosk->phase == KIOSK_IN_SERVICE;
    if (commands.coins > 0) {
        if (is_in_service)
            kiosk->test_coins += commands.coins;
        else
            till_add_coins(&kiosk->till, commands.coins);
        kiosk->credit_ticks = CREDITS_SHOWN_TICKS;
        kiosk->still_ticks = 0;
        set_volumes(host);
        audio_play(host->audio, (struct sound_event){ SOUND_COIN, 0 });
    }
    /* With a PIN to guard it, the button is within a visitor's reach, and must not end a game. */
    const bool is_guarded = host->settings.pin > 0 && kiosk->phase == KIOSK_VISITED;
    kiosk->wants_service |= commands.asked & COMMAND_SERVICE && !is_in_service && !is_guarded;
    if (kiosk->wants_service || (commands.coins > 0 && kiosk->phase == KIOSK_ATTRACTING))
        recall(host);
}

static bool has_changed(struct controls before, struct controls now)
{
    const struct point moved = { now.stick.x - before.stick.x, now.stick.y - before.stick.y };
    return now.buttons != before.buttons || vector_length(moved) > STICK_TREMOR;
}

void kiosk_pass_time(struct kiosk *kiosk, int ticks)
{
    if (!kiosk)
        return;
    kiosk->still_ticks += ticks;
    kiosk->credit_ticks = max_int(0, kiosk->credit_ticks - ticks);
}

void kiosk_note_controls(struct host *host, const struct controls players[PLAYER_MAX])
{
    struct kiosk *kiosk = host->kiosk;
    kiosk_pass_time(kiosk, 1);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (has_changed(kiosk->held[i], players[i])) {
            kiosk->held[i] = players[i];
            kiosk->still_ticks = 0;
        }
    }
    set_volumes(host);
    /* The title keeps its own time, but a pad that is set up there is as deaf as in service. */
    const bool is_patient = kiosk->phase == KIOSK_IN_SERVICE || kiosk->phase == KIOSK_AT_TITLE;
    if (kiosk->still_ticks > (is_patient ? FORGOTTEN_SERVICE_TICKS : ABANDONED_TICKS))
        recall(host);
}

/* Only Start pays, so that hammering on fire never spends a credit. */
void kiosk_tick(struct kiosk *kiosk, struct session *session, struct controls players[PLAYER_MAX])
{
    const struct game_status before = session_status(session);
    const bool has_price = kiosk_has_price(kiosk);
    int credits = till_credits(&kiosk->till);
    for (int i = 0; i < PLAYER_MAX && has_price; i++) {
        const bool pays = !before.is_in[i] && players[i].buttons & BUTTON_START && credits-- > 0;
        if (!before.is_in[i] && !pays)
            players[i].buttons &= ~(unsigned)(BUTTON_FIRE | BUTTON_START);
    }
    session_tick(session, players);
    const struct game_status after = session_status(session);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (after.is_in[i] && !before.is_in[i] &&
            players[i].buttons & (BUTTON_FIRE | BUTTON_START)) {
            till_pay_to_join(&kiosk->till);
            kiosk->credit_ticks = has_price ? CREDITS_SHOWN_TICKS : 0;
        }
    }
    session->scene->viewing.invitation = has_price ? kiosk_invitation(kiosk) : NULL;
}

bool kiosk_has_price(const struct kiosk *kiosk)
{
    return kiosk && *kiosk->till.price > 0;
}

bool kiosk_can_pay(const struct kiosk *kiosk, int players)
{
    return !kiosk || till_credits(&kiosk->till) >= players;
}

bool kiosk_hides_keys(const struct kiosk *kiosk)
{
    return kiosk && kiosk->phase != KIOSK_IN_SERVICE && !kiosk->names_keys;
}

const char *kiosk_invitation(const struct kiosk *kiosk)
{
    return !kiosk ? "PRESS FIRE" : kiosk_can_pay(kiosk, 1) ? "PRESS START" : "INSERT COIN";
}

/* In play, only when they have just changed, or would buy a continue. */
static bool are_credits_of_interest(const struct kiosk *kiosk, const struct session *session)
{
    const struct game_status status = session_status(session);
    return session->pilot != PILOT_NONE || kiosk->credit_ticks > 0 ||
           (kiosk_has_price(kiosk) && !status.is_in[0] && !status.is_in[1]);
}

void kiosk_show_credits(const struct kiosk *kiosk, struct session *session)
{
    if (!kiosk || !are_credits_of_interest(kiosk, session))
        return;
    const struct rect view = session->layout.view;
    const struct credit_line line = till_describe(&kiosk->till);
    sprites_add_centred_text(&session->scene->sprites, (struct point){ view.w / 2, view.h - 11 },
                             FONT_BOLD, line.text);
}
