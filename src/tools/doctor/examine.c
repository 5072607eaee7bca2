/* Runs each section of the examination, and collects problems with their fixes. */
#include "doctor.h"

#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

void doctor_add_problem(struct exam *exam, const char *area, bool stops_play, const char *cause,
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
void doctor_add_error(struct exam *exam, const char *area, bool stops_play, const char *text,
                      const char *default_fix)
{
    const char *separator = strstr(text, "; ");
    const char *cause =
        separator ? arena_format(exam->arena, "%.*s", (int)(separator - text), text) : text;
    doctor_add_problem(exam, area, stops_play, cause, separator ? separator + 2 : default_fix);
}

static void examine_user(struct exam *exam)
{
    const struct passwd *user = account_find_user(geteuid());
    exam->found.user = user ? arena_format(exam->arena, "%s", user->pw_name)
                            : arena_format(exam->arena, "%u", (unsigned)geteuid());
    const int room = max_int(getgroups(0, NULL), 0);
    gid_t *ids = ARENA_NEW(exam->arena, gid_t, room + 1);
    const int count = getgroups(room, ids);
    const char *names = "";
    for (int i = 0; i < count; i++) {
        const struct group *group = account_find_group(ids[i]);
        if (group)
            names = arena_format(exam->arena, "%s%s%s", names, *names ? " " : "", group->gr_name);
    }
    exam->found.groups = names;
}

static struct diagnosis examine(struct arena *arena, const struct game_module *const *games,
                                const struct device_setup *setup, const struct settings *settings,
                                const char *data_folder, const char *state_folder,
                                const struct devices *own)
{
    struct exam exam = { arena,
                         { .can_play = true },
                         devices_want_console(setup),
                         settings_scaling_options(settings),
                         games,
                         own };
    struct error err;
    const char *found = data_folder_find(arena, data_folder, &err);
    exam.found.data_folder = found ? found : "";
    examine_user(&exam);
    examine_screens(&exam, setup);
    examine_console(&exam, setup->console);
    struct store *store = store_open(state_folder, STORE_READ_ONLY);
    const struct gpio_config gpio = settings_gpio_config(settings);
    examine_inputs(&exam, store, &gpio);
    examine_gpio(&exam, &gpio);
    examine_sound(&exam, settings->sound_device);

    if (!found)
        doctor_add_error(&exam, "data", true, err.cause,
                         "name a copy of the data folder with --data");
    for (const char *warning; (warning = store_take_warning(store));)
        doctor_add_problem(&exam, "settings", false, warning, "correct that file, or delete it");
    store_close(store);
    return exam.found;
}

struct diagnosis doctor_examine(struct arena *arena, const struct game_module *const *games,
                                const struct device_setup *setup, const struct settings *settings,
                                const char *data_folder, const char *state_folder)
{
    return examine(arena, games, setup, settings, data_folder, state_folder, NULL);
}

struct diagnosis doctor_examine_running(struct arena *arena, struct app *app)
{
    struct devices *devices = app->devices;
    audio_suspend(app->audio);
    devices_lend_screen(devices);
    const struct diagnosis found = examine(arena, app->games, &devices->setup, &app->settings,
                                           app->data_folder, app->state_folder, devices);
    if (!devices_reclaim_screen(devices, app->err))
        app_exit(app, REASON_FAILURE);
    if (!devices->is_away)
        audio_resume(app->audio);
    return found;
}
