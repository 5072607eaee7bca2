/* The test lap: one lap alone, straight from the editor and back. It sets no record. */
#include "editor.h"

#include <string.h>

/* Not by app_open_session, since a track that cannot be built must not end the program. */
struct session *open_test_lap(struct editor *editor, const struct rally_entry *entry)
{
    if (!editor_has_good_road(editor))
        return NULL;
    const struct app *app = editor->app;
    struct circuit *circuit = &editor->tested;
    *circuit = *editor->circuit;
    circuit->laps = 1;
    memcpy(circuit->name, editor->document.name.text, sizeof circuit->name);
    const struct session_setup setup = {
        .game = &rally_game,
        .params = entry,
        .data_folder = app->data_folder,
        .circuit = circuit,
        .engine = app->engine,
        .screen = app->devices->display->size,
        .scaling_options = display_scaling_options(app->devices->display),
    };
    struct error err;
    struct session *session = session_open(&setup, &err);
    if (!session)
        editor_report(editor, "THIS TRACK CANNOT BE BUILT", err.cause);
    return session;
}

/* What would pause a race ends it. */
void run_test_lap(struct editor *editor)
{
    struct app *app = editor->app;
    const struct rally_entry entry = { .mode = RALLY_TIME_TRIAL,
                                       .models = { editor->car },
                                       .has_auto_throttle = app->settings.auto_throttle };
    struct session *session = open_test_lap(editor, &entry);
    if (!session)
        return;
    app_update_presentation(app, session);
    run_session(session, app, &(struct run_setup){ .log = &app->log });
    const int lap_ms = rally_result_so_far(session->state).places[0].best_lap_ms;
    editor->message_ticks = 0;
    if (lap_ms > 0)
        editor_say(editor, "YOUR LAP TOOK %s", rally_time_text(lap_ms).text);
    session_close(session);
    for (int i = 0; i < PLAYER_MAX; i++) /* The steering must not move the pointer. */
        app_ignore_buttons(app, i, app->last_controls[i].buttons);
}
