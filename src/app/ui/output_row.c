/* The menu row that chooses where sound goes. */
#include "warpway/app/ui.h"

#include <string.h>

enum { LABEL_MAX = 22 }; /* What fits beside the row's name. */

static const char *label_of(const struct audio_status *status, const char *name)
{
    const struct audio_output *output = audio_find_output(&status->outputs, name);
    if (output)
        return output->label;
    return !*name ? "AUTO" : strcmp(name, "default") == 0 ? "SYSTEM DEFAULT" : name;
}

static int index_among(const char *name, const char *const *names, int count) /* Or -1. */
{
    while (--count >= 0 && strcmp(names[count], name) != 0)
        continue;
    return count;
}

static void step_output(struct app *app, int step)
{
    const struct audio_outputs *outputs = &audio_status(app->audio)->outputs;
    const char *names[AUDIO_OUTPUT_MAX + 3] = { "" };
    int count = 1;
    for (int i = 0; i < outputs->count; i++)
        names[count++] = outputs->items[i].name;
    names[count++] = "default";
    /* A device that is unplugged or unlisted stays on offer, so that browsing cannot lose it. */
    const char *saved = store_settings(app->store)->sound_device;
    if (index_among(saved, names, count) < 0)
        names[count++] = saved;

    char *device = app->settings.sound_device;
    const int current = index_among(device, names, count);
    const char *next = current < 0 ? "" : names[wrap(current + step, count)];
    memset(device, 0, SETTING_TEXT_SIZE);
    snprintf(device, SETTING_TEXT_SIZE, "%s", next);
    app_apply_settings(app);
}

void menu_adjust_output(struct app *app, struct menu *menu, int row, struct menu_action action)
{
    if (action.row == row)
        step_output(app, action.step ? action.step : 1);
    menu_set_value(menu, row, "%.*s", LABEL_MAX,
                   label_of(audio_status(app->audio), app->settings.sound_device));
}

void page_draw_output(const struct page *page)
{
    const struct audio_status *status = audio_status(page->app->audio);
    const bool is_as_set = !*page->app->settings.sound_device || status->reason == AUDIO_NAMED;
    char text[64] = "NO OUTPUT WILL OPEN";
    if (build_is_static())
        snprintf(text, sizeof text, "THIS BUILD HAS NO SOUND");
    else if (*status->device)
        snprintf(text, sizeof text, "%s %.*s", is_as_set ? "PLAYING ON" : "UNAVAILABLE, SO",
                 LABEL_MAX, label_of(status, status->device));
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM, text);
}
