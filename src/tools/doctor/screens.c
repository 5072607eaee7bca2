/* The doctor's section on cards, screens and scaling. */
#include "doctor.h"
#include "warpway/platform/seat.h"

#include <string.h>

static void add_note(struct exam *exam, const char *cause, const char *fix)
{
    doctor_add_problem(exam, "screen", false, cause, fix);
}

static void examine_mode(struct exam *exam, const struct display *display)
{
    if (display->refresh_ns > NS_PER_SECOND / 49)
        add_note(exam, "the screen refreshes too slowly to show every frame",
                 "choose a smaller, faster --mode, or try another cable or port");
    else if (refreshes_per_tick(display->refresh_ns) == 0 && strncmp(display->name, "drm", 3) == 0)
        add_note(exam, "the refresh rate is no multiple of 60 Hz, so scrolling will judder",
                 "choose a --mode at 60 Hz, if the screen has one");
}

static void explain_rotation(struct exam *exam, const struct display *display)
{
    static const char *const sources[] = {
        [ROTATED_BY_PANEL] = "the panel's orientation",
        [ROTATED_BY_VIDEO_OPTION] = "rotate= in the kernel's video= option",
        [ROTATED_BY_FBCON] = "the text console (fbcon)",
    };
    if (display->rotation <= ROTATION_0 || exam->scaling_options.rotation != ROTATION_AUTO)
        return;
    add_note(exam,
             arena_format(exam->arena, "the picture is rotated %d degrees clockwise, to follow %s",
                          90 * (int)(display->rotation - ROTATION_0),
                          sources[display->notes.rotation_source]),
             "if that is wrong, set the rotation in Options, Screen, or with --rotation");
}

static void explain_choices(struct exam *exam, const struct screen_notes *notes)
{
    if (notes->avoids_idle_card)
        add_note(exam,
                 "no screen is connected to the card, so a separate framebuffer device is used, "
                 "such as an SPI panel",
                 "plug a screen in and the game moves to it; --display drm waits for one");
    if (notes->avoids_shut_lid)
        add_note(exam, "the lid is shut, so a monitor is used and not the built-in panel",
                 "open the lid, or name the panel with --connector");
    if (notes->is_under_shut_lid)
        add_note(exam, "the built-in panel is used, but the lid says that it is shut",
                 "open the lid, or plug in a monitor; some lids always say so, which does no harm");
    if (*notes->inherited_colour)
        add_note(exam,
                 arena_format(exam->arena,
                              "another program left colour or refresh settings on the screen (%s)",
                              notes->inherited_colour),
                 "none is needed: they are off during play, if the driver allows, and put back "
                 "afterwards");
    if (notes->sends_damage)
        add_note(exam, "the driver takes damage clips, so it need copy only what has changed",
                 "none is needed, but if parts of the picture go stale, set "
                 "WARPWAY_DRM_NO_DAMAGE=1");
}

static struct scaling_forecast *forecast_scaling(struct exam *exam, struct display *display,
                                                 const struct game *game)
{
    struct error err;
    const char *data_folder = exam->found.data_folder,
               *path = data_level_path(exam->arena, data_folder, game, 1, &err);
    const struct session_setup setup = { .game = game,
                                         .data_folder = data_folder,
                                         .level_path = path,
                                         .engine = { SCROLLER_DEFAULT, display->simd, true },
                                         .screen = display->size,
                                         .scaling_options = display_scaling_options(display) };
    struct session *session = path ? session_open(&setup, &err) : NULL;
    if (!session) {
        doctor_add_error(exam, "data", true, err.cause,
                         "name a copy of the data folder with --data");
        return NULL;
    }
    struct autoscaler autoscaler = { 0 };
    struct scaling_forecast *forecast = ARENA_NEW(exam->arena, struct scaling_forecast, 1);
    display->choice = (struct scaling_choice){ 0 };
    session_autoscale(session, display, &autoscaler);
    forecast->game = game->name;
    forecast->scaling = display_report_scaling(display, compositor_picture(session->compositor));
    autoscaler_explain(&autoscaler, display, forecast->reason);
    session_close(session);
    return forecast;
}

static void examine_scaling(struct exam *exam, struct display *display)
{
    display->scaling_options = exam->scaling_options;
    struct scaling_forecast **end = &exam->found.forecasts;
    for (int i = 0; *exam->found.data_folder && exam->games[i]; i++) {
        *end = forecast_scaling(exam, display, exam->games[i]->game);
        end = *end ? &(*end)->next : end;
    }
}

void examine_screens(struct exam *exam, const struct device_setup *setup)
{
    struct screen_config config = devices_screen_config(setup);
    config.wait_policy = WAIT_FOR_NOTHING;
    exam->found.screens = screens_probe(exam->arena, &config);
    exam->found.place = "";
    exam->found.display =
        exam->uses_console
            ? ""
            : display_kind_names[setup->kind == DISPLAY_AUTO ? DISPLAY_WINDOW : setup->kind];
    if (!exam->uses_console)
        return;
    struct error err;
    struct display *display = display_open_screen(&config, setup->simd, &err);
    if (display) {
        exam->found.display = arena_format(exam->arena, "%s", display->name);
        exam->found.place = arena_format(exam->arena, "%s", display->place);
        examine_mode(exam, display);
        explain_rotation(exam, display);
        explain_choices(exam, &display->notes);
        examine_scaling(exam, display);
    } else if (seat_would_open_cards()) { /* Taking the seat to find out would blank the console. */
        exam->found.display = "drm";
    } else {
        doctor_add_error(exam, "screen", true, err.cause, "see what 'sudo dmesg' says of the card");
    }
    display_close(display);
}

static void print_connector(FILE *out, const struct connector_report *connector)
{
    char modes[sizeof(struct error) - 128] = "", last[MODE_TEXT_SIZE] = "", turn[48] = "";
    size_t length = 0;
    for (int i = 0; i < connector->mode_count && length + MODE_TEXT_SIZE + 8 < sizeof modes; i++) {
        char mode[MODE_TEXT_SIZE];
        mode_request_format(connector->modes[i], mode);
        if (strcmp(mode, last) != 0)
            length += (size_t)snprintf(modes + length, sizeof modes - length, " %s", mode);
        memcpy(last, mode, sizeof last);
    }
    if (connector->degrees)
        snprintf(turn, sizeof turn, ", needs rotating by %d degrees", connector->degrees);
    if (*connector->name)
        print_wrapped(out, 4, "%s, %s%s%s%s", connector->name, connector->status, turn,
                      *modes ? ":" : "", modes);
    else
        print_wrapped(out, 4, "%s", modes + (*modes == ' '));
}

void print_screens(FILE *out, const struct diagnosis *found)
{
    print_wrapped(out, 0, "Screens");
    for (int i = 0; i < found->screens.count; i++) {
        const struct card_report *card = &found->screens.cards[i];
        if (*card->driver)
            print_wrapped(out, 2, "%s: %s, %s%s", card->path, card->driver, card->kind,
                          card->is_held ? ", in use" : "");
        else
            print_wrapped(out, 2, "%s: %s", card->path,
                          seat_would_open_cards() && strstr(card->path, "/dri/")
                              ? "closed to you, but the seat manager opens it for the game"
                              : "cannot be opened");
        for (int j = 0; j < card->connector_count; j++)
            print_connector(out, &card->connectors[j]);
    }
    if (found->screens.count == 0)
        print_wrapped(out, 2, "no card, and no framebuffer device");
    if (*found->place)
        print_wrapped(out, 2, "would use %s (%s)", found->place, found->display);
    else if (*found->display)
        print_wrapped(out, 2, "would use the %s display", found->display);
    for (const struct scaling_forecast *forecast = found->forecasts; forecast;
         forecast = forecast->next) {
        char scaling[SCALING_TEXT_SIZE];
        scaling_describe(&forecast->scaling, scaling);
        print_wrapped(out, 2, "scaling for %s: %s (%s)", forecast->game, scaling, forecast->reason);
    }
}

static json_t *connector_json(const struct connector_report *connector)
{
    json_t *modes = json_array();
    for (int i = 0; i < connector->mode_count; i++) {
        char mode[MODE_TEXT_SIZE];
        mode_request_format(connector->modes[i], mode);
        json_array_append_new(modes, json_string(mode));
    }
    return json_pack("{so ss si so}", "name", json_text_or_null(connector->name), "status",
                     connector->status, "rotation", connector->degrees, "modes", modes);
}

json_t *cards_json(const struct screen_probe *screens)
{
    json_t *cards = json_array();
    for (int i = 0; i < screens->count; i++) {
        const struct card_report *card = &screens->cards[i];
        json_t *connectors = json_array();
        for (int j = 0; j < card->connector_count; j++)
            json_array_append_new(connectors, connector_json(&card->connectors[j]));
        json_array_append_new(cards, json_pack("{so so ss sb so so}", "path", json_text(card->path),
                                               "driver", json_text_or_null(card->driver), "kind",
                                               card->kind, "in_use", card->is_held, "problem",
                                               json_text_or_null(card->problem), "connectors",
                                               connectors));
    }
    return cards;
}

json_t *forecasts_json(const struct scaling_forecast *forecast)
{
    json_t *list = json_array();
    for (; forecast; forecast = forecast->next) {
        json_t *object = json_pack("{ss ss}", "game", forecast->game, "reason", forecast->reason);
        scaling_add_json(object, &forecast->scaling);
        json_array_append_new(list, object);
    }
    return list;
}
