/* The sound test. */
#include "kiosk.h"

#include <glob.h>
#include <string.h>

enum { ROW_LEFT, ROW_RIGHT, ROW_EFFECT, ROW_TUNE, ROW_BACK };
enum { FAR_SIDE = 100 };

/* Tune 0 is silence, and has an empty name. */
static void name_tune(const glob_t *tunes, int tune, char name[MENU_VALUE_MAX])
{
    const char *file = tune > 0 ? strrchr(tunes->gl_pathv[tune - 1], '/') + 1 : "";
    snprintf(name, MENU_VALUE_MAX, "%.*s", (int)strcspn(file, "."), file);
}

void run_sound_test(struct app *app, struct session *session)
{
    struct menu menu = {
        .rows = { { .label = "LEFT SPEAKER" },
                  { .label = "RIGHT SPEAKER" },
                  { .label = "EFFECT" },
                  { .label = "TUNE" },
                  { .label = "BACK" } },
        .count = ROW_BACK + 1,
        .top = -50,
        .pitch = 22,
        .half_width = 96,
    };
    menu.rows[ROW_EFFECT].is_adjustable = menu.rows[ROW_TUNE].is_adjustable = true;
    struct arena scratch = { 0 };
    glob_t tunes = { 0 };
    glob(arena_format(&scratch, "%s/music/*.xm", app->data_folder), 0, NULL, &tunes);
    int effect = 0, tune = 0;
    char tune_name[MENU_VALUE_MAX];
    for (struct page page = page_start(app, session); page_next(&page);) {
        page.is_quiet = true; /* A click from both speakers would spoil the test. */
        const struct menu_action action = menu_steer(&page, &menu);
        if (page.goes_back || action.row == ROW_BACK)
            break;
        if (action.row == ROW_LEFT || action.row == ROW_RIGHT) {
            audio_play(app->audio, (struct sound_event){
                                       SOUND_COIN, action.row == ROW_LEFT ? -FAR_SIDE : FAR_SIDE });
        } else if (action.row == ROW_EFFECT) {
            effect = wrap(effect + action.step, app->sounds.effect_count);
            audio_play(app->audio, (struct sound_event){ effect, 0 });
        } else if (action.row == ROW_TUNE) {
            tune = wrap(tune + (action.step ? action.step : 1), (int)tunes.gl_pathc + 1);
        }
        name_tune(&tunes, tune, tune_name);
        session->scene->music = tune_name;
        snprintf(menu.rows[ROW_TUNE].value, MENU_VALUE_MAX, "%s", tune ? tune_name : "NONE");
        snprintf(menu.rows[ROW_EFFECT].value, MENU_VALUE_MAX, "%d", effect + 1);
        page_plate(&page, "SOUND TEST");
        menu_draw(&page, &menu);
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "THE VOLUMES ARE IN THE OPTIONS");
    }
    session->scene->music = NULL;
    globfree(&tunes);
    arena_free(&scratch);
}
