/* Passes warnings to standard error, and those about saved data to the screen too: a player at a
 * console never sees standard error. */
#include "warpway/app/loop.h"

#include <string.h>

enum { MESSAGE_FRAMES = SECONDS(8) };

static void add_message(struct messages *messages, const char *heading, const char *text)
{
    log_message("%s", text);
    if (messages->count < MESSAGE_QUEUE_MAX)
        messages->queue[messages->count++] = (struct message){ heading, text };
}

void app_tell_operator(struct app *app, const char *text)
{
    add_message(&app->messages, "FOR THE OPERATOR", text);
}

void app_take_messages(struct app *app)
{
    for (const char *text; (text = inputs_take_message(app->devices->inputs));)
        log_message("%s", text);
    for (const char *text; app->store && (text = store_take_warning(app->store));)
        add_message(&app->messages, "TROUBLE WITH A FILE", text);
    for (const char *text; (text = audio_take_message(app->audio));)
        log_message("%s", text);
}

bool app_has_messages(const struct app *app)
{
    return app->messages.count > 0 || app->messages.shown.frames_left > 0 ||
           devices_lack_input(app->devices);
}

static struct notice standing_notice(const struct app *app)
{
    if (devices_lack_input(app->devices))
        return notice_of_text("THE KEYBOARD CANNOT BE READ",
                              "Play with a pad, or quit with Ctrl+C and " INPUT_PERMISSION_FIX, 1);
    if (app->messages.standing)
        return notice_of_text("FOR THE OPERATOR", app->messages.standing, 1);
    return notice_create("CANNOT SAVE: NEW SCORES WILL BE LOST", FONT_BOLD_RED,
                         app->store && !store_is_saved(app->store));
}

void app_draw_messages(struct app *app, struct session *session)
{
    struct messages *messages = &app->messages;
    if (messages->shown.frames_left == 0 && messages->count > 0) {
        messages->shown =
            notice_of_text(messages->queue->heading, messages->queue->text, MESSAGE_FRAMES);
        memmove(messages->queue, messages->queue + 1,
                (size_t)--messages->count * sizeof *messages->queue);
    }
    if (messages->shown.frames_left > 0) {
        notice_draw(&messages->shown, &session->scene->sprites, session->layout.view.w);
    } else if (!app->is_playing || devices_lack_input(app->devices)) {
        struct notice notice = standing_notice(app);
        notice_draw(&notice, &session->scene->sprites, session->layout.view.w);
    }
}
