/* Probes the screens, console, input, sound and data, and collects problems with their fixes. */
#include "doctor.h"

#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct exam {
    struct arena *arena;
    struct diagnosis found;
    bool uses_console;
    struct scaling_options scaling_options;
    const struct game_module *const *games;
};

static void add_problem(struct exam *exam, const char *area, bool stops_play, const char *cause,
                        const char *fix)
{
    exam->found.can_play &= !stops_play;
    struct problem **end = &exam->found.problems;
    for (; *end; end = &(*end)->next) {
        if (strcmp((*end)->cause, cause) == 0)
            return;
    }
    *end = ARENA_NEW(exam->arena, struct problem, 1);
    **end = (struct problem){ area, arena_format(exam->arena, "%s", cause),
                              arena_format(exam->arena, "%s", fix), stops_play, NULL };
}

/* The program's errors read "cause; fix". */
static void add_error(struct exam *exam, const char *area, bool stops_play, const char *text,
                      const char *default_fix)
{
    const char *separator = strstr(text, "; ");
    const char *cause =
        separator ? arena_format(exam->arena, "%.*s", (int)(separator - text), text) : text;
    add_problem(exam, area, stops_play, cause, separator ? separator + 2 : default_fix);
}

static void examine_user(struct exam *exam)
{
    const struct passwd *user = getpwuid(geteuid());
    exam->found.user = user ? arena_format(exam->arena, "%s", user->pw_name)
                            : arena_format(exam->arena, "%u", (unsigned)geteuid());
    const int room = max_int(getgroups(0, NULL), 0);
    gid_t *ids = ARENA_NEW(exam->arena, gid_t, room + 1);
    const int count = getgroups(room, ids);
    const char *names = "";
    for (int i = 0; i < count; i++) {
        const struct group *group = getgrgid(ids[i]);
        if (group)
            names = arena_format(exam->arena, "%s%s%s", names, *names ? " " : "", group->gr_name);
    }
    exam->found.groups = names;
}

static void examine_mode(struct exam *exam, const struct display *display)
{
    if (display->refresh_ns > NS_PER_SECOND / 49)
        add_problem(exam, "screen", false, "the screen refreshes too slowly to show every frame",
                    "choose a smaller, faster --mode, or try another cable or port");
    else if (refreshes_per_tick(display->refresh_ns) == 0 && strncmp(display->name, "drm", 3) == 0)
        add_problem(exam, "screen", false,
                    "the refresh rate is no multiple of 60 Hz, so scrolling will judder",
                    "choose a --mode at 60 Hz, if the screen has one");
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
        add_error(exam, "data", true, err.cause, "name a copy of the data folder with --data");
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

static void examine_screens(struct exam *exam, const struct device_setup *setup)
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
        examine_scaling(exam, display);
    } else {
        add_error(exam, "screen", true, err.cause, "see what 'sudo dmesg' says of the card");
    }
    display_close(display);
}

static void examine_console(struct exam *exam, int number)
{
    struct console console;
    struct error err;
    if (!console_open(&console, number, &err)) {
        add_error(exam, "console", exam->uses_console, err.cause, "use sudo");
    } else if (console.fd >= 0) {
        exam->found.console.number = console.number;
        exam->found.console.is_own = console.is_own;
        exam->found.console.modes = console_modes(&console);
        if (console_looks_stuck(exam->found.console.modes) && console_is_in_front(&console) &&
            !find_card_with_master(&exam->found.screens))
            add_problem(exam, "console", false,
                        arena_format(exam->arena,
                                     "console %d was left without its text or keyboard",
                                     console.number),
                        "run 'sudo warpway doctor --restore'");
    } else if (exam->uses_console && *exam->found.display) {
        add_problem(exam, "console", false,
                    "no virtual terminal is open to this user, so Ctrl+Alt+Fn will not switch",
                    "log in on a text console and run warpway there, or use sudo");
    }
    console_close(&console);
}

static void examine_inputs(struct exam *exam, struct store *store)
{
    const struct input_probe inputs = inputs_probe(exam->arena, store_pad_library(store));
    exam->found.inputs = inputs;
    struct error err;
    struct inputs *opened = exam->uses_console ? inputs_open(&err) : NULL;
    inputs_close(opened);
    if (exam->uses_console && !opened) {
        add_error(exam, "input", true, err.cause, "plug in a keyboard or a gamepad");
        return;
    }
    /* A window gets its keys from the desktop, which rightly denies us the evdev keyboards. */
    for (const struct input_report *input = inputs.reports;
         input && input < inputs.reports + inputs.count; input++) {
        if (*input->fix && (exam->uses_console || input->is_used))
            add_problem(
                exam, "input", false,
                arena_format(exam->arena, "%s (%s): %s", input->path, input->name, input->problem),
                input->fix);
    }
}

static void examine_sound(struct exam *exam)
{
    struct error err;
    if (audio_probe(&exam->found.sound, &err))
        return;
    const bool has_card = access("/dev/snd/controlC0", F_OK) == 0;
    add_error(exam, "sound", false, err.cause,
              exam->found.sound.card_count > 0
                  ? "stop the program that has the card, or choose another with ALSA_CARD=N"
              : has_card ? "run 'sudo usermod -aG audio $USER' and log in again"
                         : "plug in a sound card, or load its kernel driver");
}

struct diagnosis doctor_examine(struct arena *arena, const struct game_module *const *games,
                                const struct device_setup *setup,
                                struct scaling_options scaling_options, const char *data_folder,
                                const char *state_folder)
{
    struct exam exam = {
        arena, { .can_play = true }, devices_want_console(setup), scaling_options, games
    };
    struct error err;
    const char *found = data_folder_find(arena, data_folder, &err);
    exam.found.data_folder = found ? found : "";
    examine_user(&exam);
    examine_screens(&exam, setup);
    examine_console(&exam, setup->console);
    struct store *store = store_open(state_folder, STORE_READ_ONLY);
    examine_inputs(&exam, store);
    examine_sound(&exam);

    if (!found)
        add_error(&exam, "data", true, err.cause, "name a copy of the data folder with --data");
    for (const char *warning; (warning = store_take_warning(store));)
        add_problem(&exam, "settings", false, warning, "correct that file, or delete it");
    store_close(store);
    return exam.found;
}
