/* The app: settings, sound, controls and the reason to exit. */
#include "warpway/app/loop.h"

#include <limits.h>
#include <string.h>

void app_load(struct app *app, const char *state_folder, struct setting_flags flags)
{
    app->watchdog = watchdog_open();
    app->store = store_open(state_folder, app->store_access);
    if (app->drop_box)
        store_use_drop_box(app->store, app->drop_box);
    app->state_folder = state_folder;
    app->flags = flags;
    app->settings = settings_with_flags(*store_settings(app->store), &flags);
    if (app->devices->inputs)
        inputs_use_library(app->devices->inputs, store_pad_library(app->store));
    app_apply_settings(app);
    app_take_messages(app);
}

void app_close(struct app *app)
{
    app_take_messages(app);
    audio_close(app->audio);
    if (app->devices->inputs) /* The store owns the pad library. */
        inputs_use_library(app->devices->inputs, NULL);
    store_close(app->store);
    watchdog_close(&app->watchdog);
    app->audio = NULL;
    app->store = NULL;
    app->messages = (struct messages){ 0 }; /* The store owned their text. */
}

void app_exit(struct app *app, enum exit_reason reason)
{
    if (reason > app->exit_reason)
        app->exit_reason = reason;
}

bool app_clear_attract_exit(struct app *app)
{
    if (app->exit_reason == REASON_ATTRACT_MODE)
        app->exit_reason = REASON_NONE;
    return !app_is_exiting(app);
}

struct admission app_admission(const struct app *app)
{
    return app->hooks.admission
               ? app->hooks.admission(app)
               : (struct admission){ .invitation = "PRESS FIRE", .players = PLAYER_MAX };
}

void app_draw_status(struct app *app, struct session *session)
{
    if (app->hooks.draw_status)
        app->hooks.draw_status(app, session);
}

bool app_save_settings(struct app *app)
{
    struct settings settings = app->settings;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (app->flags.is_given[i])
            setting_copy(&settings, store_settings(app->store), i);
    }
    return store_save_settings(app->store, &settings);
}

_Static_assert((int)SETTING_TEXT_SIZE == AUDIO_NAME_SIZE, "any output can be saved");

static struct audio_request sound_request(const struct app *app)
{
    struct audio_request request = { .is_on_desktop = !app->devices->is_console };
    memcpy(request.device, app->settings.sound_device, sizeof request.device);
    /* Without the mode: a new request starts a search, which costs a slow machine some frames. */
    const char *place = app->devices->display->place, *end = place + strcspn(place, " ");
    end += *end ? 1 + strcspn(end + 1, " ") : 0;
    memcpy(request.screen, place, (size_t)min_int((int)(end - place), sizeof request.screen - 1));
    return request;
}

static void update_sound_request(struct app *app)
{
    const struct audio_request request = sound_request(app);
    audio_set_request(app->audio, &request);
}

void app_apply_settings(struct app *app)
{
    const struct settings *settings = &app->settings;
    const struct key_bindings bindings = settings_key_bindings(settings);
    keys_bind(&app->devices->keys, &bindings);
    app->devices->display->scaling_options = settings_scaling_options(settings);
    for (int i = 0; i < SETTING_COUNT; i++)
        app->flags.is_given[i] &= setting_is_same(&app->flags.values, settings, i);
    update_sound_request(app);
    audio_set_volumes(app->audio, settings->music, settings->effects);
}

/* Sound comes after the modeset, because an HDMI port has none until it has a picture. */
bool app_take_screen(struct app *app)
{
    app->has_screen = true;
    if (!devices_take_screen(app->devices, app->err))
        return false;
    if (app->devices->display->refresh_ns == 0)
        return true;
    const struct audio_request request = sound_request(app);
    app->audio = audio_open(app->data_folder, &app->sounds, &request, app->err);
    app_apply_settings(app);
    return app->audio != NULL;
}

struct session *app_open_session(struct app *app, struct session_setup setup)
{
    setup.data_folder = app->data_folder;
    setup.engine = app->engine;
    setup.screen = app->devices->display->size;
    setup.scaling_options = display_scaling_options(app->devices->display);
    /* Load before taking the screen, so that a bad level fails without a flicker. */
    struct session *session = session_open(&setup, app->err);
    if (session && (app->has_screen || app_take_screen(app)))
        return session;
    session_close(session);
    app_exit(app, REASON_FAILURE);
    return NULL;
}

struct session *app_open_level(struct app *app, int number, struct session_setup setup)
{
    struct arena scratch = { 0 };
    setup.level_path = data_level_path(&scratch, app->data_folder, setup.game, number, app->err);
    struct session *session = setup.level_path ? app_open_session(app, setup) : NULL;
    arena_free(&scratch);
    if (!session)
        app_exit(app, REASON_FAILURE);
    return session;
}

void app_update_presentation(const struct app *app, struct session *session)
{
    struct presentation *presentation = &session->scene->presentation;
    presentation->shakes = app->settings.shake;
    presentation->flashes = app->settings.flashes;
    const struct admission admission = app_admission(app);
    presentation->invitation = admission.has_price ? admission.invitation : NULL;
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            const int code =
                bindings_main_key(&app->devices->keys.bindings, player, (enum button)(1 << button));
            presentation->key_names[player][button] =
                code && !admission.hides_keys ? store_key_name(code) : NULL;
        }
    }
}

unsigned app_wait(struct app *app, int64_t until_ns)
{
    struct devices *devices = app->devices;
    const bool was_away = devices->is_away;
    watchdog_feed(&app->watchdog, clock_now_ns());
    if (!devices_wait(devices, until_ns, app->err))
        app_exit(app, REASON_FAILURE);
    update_sound_request(app); /* The picture may have moved to another screen. */
    if (devices->is_away != was_away)
        (devices->is_away ? audio_suspend : audio_resume)(app->audio);
    else if (devices->sound_may_have_changed && !devices->is_away)
        audio_retry(app->audio);
    devices->sound_may_have_changed = false;
    /* The VT switch keys are still down, and Ctrl and Alt may be bound to fire and bomb. */
    for (int i = 0; was_away && i < PLAYER_MAX; i++)
        app_ignore_buttons(app, i, ACTION_BUTTONS);
    app_take_messages(app);
    const struct commands commands = keys_take_commands(&devices->keys);
    const unsigned asked = commands.asked;
    if (asked & COMMAND_QUIT || devices->is_stopping)
        app_exit(app, REASON_QUIT);
    if (asked & COMMAND_POWER && devices->setup.is_unattended)
        app_exit(app, REASON_POWER_OFF);
    if (app->hooks.on_commands)
        app->hooks.on_commands(app, commands);
    return asked;
}

void app_await_screen(struct app *app)
{
    while (app->devices->display->is_dark && !app_is_exiting(app))
        app_wait(app, INT64_MAX);
}

void app_take_controls(struct app *app, struct session *session,
                       struct controls players[PLAYER_MAX], unsigned pressed[PLAYER_MAX])
{
    if (app->input)
        app->input->read(app->input->user, session, players);
    else
        keys_take_controls(&app->devices->keys, players);
    if (app->hooks.on_ticks)
        app->hooks.on_ticks(app, 1, players);
    for (int i = 0; i < PLAYER_MAX; i++) {
        const struct controls raw = players[i];
        app->ignored[i] &= raw.buttons;
        players[i].buttons &= ~app->ignored[i];
        pressed[i] = players[i].buttons & ~app->last_controls[i].buttons;
        app->last_controls[i] = raw;
    }
}

void app_ignore_buttons(struct app *app, int player, unsigned buttons)
{
    app->ignored[player] |= buttons;
}

static void play_music(struct app *app, const struct session *session)
{
    char path[PATH_MAX];
    const bool has_music =
        music_path(path, sizeof path, session->scene->music, session->level.path, app->data_folder);
    audio_set_music(app->audio, has_music ? path : NULL);
}

void app_play_sounds(struct app *app, struct session *session)
{
    struct scene *scene = session->scene;
    const int shift = sound_bank_offsets(&app->sounds, session->game->sounds).effects;
    for (int i = 0; i < scene->sound_count; i++) {
        struct sound_event event = scene->sounds[i];
        event.sound += event.sound >= FIRST_GAME_SOUND ? shift : 0;
        audio_play(app->audio, event);
    }
    scene->sound_count = 0;
    if (app->audio)
        play_music(app, session);
}

void app_play_loops(struct app *app, const struct session *session)
{
    const int shift = sound_bank_offsets(&app->sounds, session->game->sounds).loops;
    struct loop_voice voices[LOOP_VOICE_MAX];
    for (int i = 0; i < LOOP_VOICE_MAX; i++) {
        voices[i] = session->scene->loops[i];
        voices[i].sound += shift;
    }
    audio_set_loops(app->audio, voices);
}

void app_present(struct app *app, const struct picture *picture)
{
    if (!display_present(app->devices->display, picture, app->err))
        app_exit(app, REASON_FAILURE);
    app->has_presented |= !app_has_failed(app);
    if (app->frames_left > 0 && --app->frames_left == 0) {
        app->last_shown = picture_flatten(app->arena, picture);
        app_exit(app, REASON_QUIT);
    }
}
