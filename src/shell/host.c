#include "kiosk.h"

#include <limits.h>
#include <string.h>

_Static_assert((int)SETTING_PLAYERS == PLAYER_MAX && (int)SETTING_KEYS == BUTTON_COUNT,
               "a key for each button");
_Static_assert((int)SETTING_SCALINGS == SCALING_COUNT && (int)SETTING_ROTATIONS == ROTATION_COUNT &&
                   (int)SETTING_ASPECTS == ASPECT_COUNT &&
                   (int)SETTING_SAFE_AREA_MAX == SAFE_AREA_MAX,
               "a setting for each way to fit");

static void pass_on_messages(struct host *host)
{
    for (const char *text; host->store && (text = store_take_warning(host->store));)
        fprintf(stderr, "warpway: %s\n", text);
    for (const char *text; (text = audio_take_message(host->audio));)
        fprintf(stderr, "warpway: %s\n", text);
}

void host_load(struct host *host, const char *state_folder)
{
    host->watchdog = watchdog_open();
    host->store = store_open(state_folder);
    host->settings = *store_settings(host->store);
    if (host->devices->inputs)
        inputs_use_library(host->devices->inputs, store_pad_library(host->store));
    host_apply_settings(host);
    pass_on_messages(host);
}

void host_close(struct host *host)
{
    pass_on_messages(host);
    audio_close(host->audio);
    if (host->devices->inputs) /* The library goes with the store. */
        inputs_use_library(host->devices->inputs, NULL);
    store_close(host->store);
    watchdog_close(&host->watchdog);
    host->audio = NULL;
    host->store = NULL;
}

void host_fail(struct host *host)
{
    host->has_failed = host->is_leaving = true;
}

struct fitting settings_fitting(const struct settings *settings)
{
    return (struct fitting){ .scaling = (enum scaling)settings->scaling,
                             .rotation = (enum rotation)settings->rotation,
                             .aspect = (enum aspect)settings->aspect,
                             .safe_area = settings->safe_area,
                             .has_scanlines = settings->scanlines };
}

/* Only what has changed, so that a flag holds until its own setting is touched. */
static void apply_screen_settings(struct host *host)
{
    const struct fitting old = host->set_fitting, now = settings_fitting(&host->settings);
    struct fitting *live = &host->devices->display->fitting;
#define TAKE_IF_CHANGED(field) live->field = now.field != old.field ? now.field : live->field
    TAKE_IF_CHANGED(scaling);
    TAKE_IF_CHANGED(rotation);
    TAKE_IF_CHANGED(aspect);
    TAKE_IF_CHANGED(safe_area);
    TAKE_IF_CHANGED(has_scanlines);
    host->set_fitting = now;
}

void host_apply_settings(struct host *host)
{
    const struct settings *settings = &host->settings;
    struct key_bindings bindings = { .is_cabinet = settings->layout == SETTING_CABINET,
                                     .hold_fire_to_slow = settings->hold_fire_to_slow };
    memcpy(bindings.custom, settings->keys, sizeof bindings.custom);
    memcpy(bindings.coins, settings->coin_keys, sizeof bindings.coins);
    bindings.service = settings->service_key;
    keys_bind(&host->devices->keys, &bindings);
    apply_screen_settings(host);
    audio_set_volumes(host->audio, settings->music, settings->effects);
}

/* Sound comes after the modeset, because an HDMI port has none until it has a picture. */
static bool take_screen_and_sound(struct host *host)
{
    host->has_screen = true;
    if (!devices_take_screen(host->devices, host->err))
        return false;
    if (host->devices->display->refresh_ns == 0)
        return true;
    host->audio = audio_open(host->data_folder, host->err);
    host_apply_settings(host);
    return host->audio != NULL;
}

struct session *host_open_session(struct host *host, struct session_setup setup)
{
    setup.data_folder = host->data_folder;
    setup.engine = host->engine;
    setup.screen = host->devices->display->size;
    setup.fitting = display_fitting(host->devices->display);
    /* Loaded first, so that a faulty level never costs a flicker. */
    struct session *session = session_open(&setup, host->err);
    if (session && (host->has_screen || take_screen_and_sound(host)))
        return session;
    session_close(session);
    host_fail(host);
    return NULL;
}

struct session *host_open_level(struct host *host, int number, struct session_setup setup)
{
    struct arena scratch = { 0 };
    setup.level_path = data_level_path(&scratch, host->data_folder, setup.game, number, host->err);
    struct session *session = setup.level_path ? host_open_session(host, setup) : NULL;
    arena_free(&scratch);
    if (!session)
        host_fail(host);
    return session;
}

void host_brief(const struct host *host, struct session *session)
{
    struct viewing *viewing = &session->scene->viewing;
    viewing->shakes = host->settings.shake;
    viewing->flashes = host->settings.flashes;
    viewing->invitation = kiosk_has_price(host->kiosk) ? kiosk_invitation(host->kiosk) : NULL;
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            const int code = keys_code_of(&host->devices->keys, player, (enum button)(1 << button));
            viewing->key_names[player][button] =
                code && !kiosk_hides_keys(host->kiosk) ? store_key_name(code) : NULL;
        }
    }
}

unsigned host_wait(struct host *host, int64_t until_ns)
{
    struct devices *devices = host->devices;
    const bool was_away = devices->is_away;
    watchdog_feed(&host->watchdog, clock_now_ns());
    if (!devices_wait(devices, until_ns, host->err))
        host_fail(host);
    if (devices->is_away != was_away)
        (devices->is_away ? audio_suspend : audio_resume)(host->audio);
    else if (devices->sound_may_have_changed && !devices->is_away)
        audio_retry(host->audio);
    devices->sound_may_have_changed = false;
    /* The chord that brought us back is still down, and its Ctrl and Alt can be fire and bomb. */
    for (int i = 0; was_away && i < PLAYER_MAX; i++)
        host->ignored[i] = BUTTON_FIRE | BUTTON_BOMB | BUTTON_START;
    pass_on_messages(host);
    const struct commands commands = keys_take_commands(&devices->keys);
    const unsigned asked = commands.asked;
    host->wants_power_off |= devices->keys.is_locked && asked & COMMAND_POWER;
    host->is_leaving |= asked & COMMAND_QUIT || devices->is_stopping || host->wants_power_off;
    if (host->kiosk)
        kiosk_note_commands(host, commands);
    return asked;
}

void host_await_screen(struct host *host)
{
    while (host->devices->display->is_dark && !host->is_leaving)
        host_wait(host, INT64_MAX);
}

void host_take_controls(struct host *host, struct controls players[PLAYER_MAX],
                        unsigned pressed[PLAYER_MAX])
{
    keys_take_controls(&host->devices->keys, players);
    if (host->kiosk)
        kiosk_note_controls(host, players);
    for (int i = 0; i < PLAYER_MAX; i++) {
        const unsigned held = players[i].buttons;
        host->ignored[i] &= held;
        players[i].buttons &= ~host->ignored[i];
        pressed[i] = players[i].buttons & ~host->held[i];
        host->held[i] = held;
    }
}

void host_ignore_held_buttons(struct host *host)
{
    for (int i = 0; i < PLAYER_MAX; i++)
        host->ignored[i] = host->held[i] & (BUTTON_FIRE | BUTTON_BOMB | BUTTON_START);
}

static void play_music(struct host *host, const struct session *session)
{
    char path[PATH_MAX];
    const bool has_music = music_path(path, sizeof path, session->scene->music, session->level.path,
                                      host->data_folder);
    audio_set_music(host->audio, has_music ? path : NULL);
}

void host_play_sounds(struct host *host, struct session *session)
{
    struct scene *scene = session->scene;
    for (int i = 0; i < scene->sound_count; i++)
        audio_play(host->audio, scene->sounds[i]);
    scene->sound_count = 0;
    if (host->audio)
        play_music(host, session);
}

void host_present(struct host *host, const struct picture *picture)
{
    if (!display_present(host->devices->display, picture, host->err))
        host_fail(host);
    if (host->frames_left > 0 && --host->frames_left == 0) {
        host->last_shown = picture_flatten(host->arena, picture);
        host->is_leaving = true;
    }
}
