/* Offers a visitor the levels in the drop box, beside the game's own. */
#include "kiosk.h"

/* Opening the level validates it too, but by then the credit has been taken. */
static bool is_playable(struct app *app, struct session *title, struct session_setup setup)
{
    struct arena scratch = { 0 };
    setup.data_folder = app->data_folder;
    const struct validation validation = reload_validate(&scratch, &setup);
    const bool has_error = validation.counts[SEVERITY_ERROR] > 0;
    reload_print_findings(&validation);
    if (has_error) {
        struct notice notice = notice_of("THIS LEVEL HAS AN ERROR", &validation, SEVERITY_ERROR);
        for (struct page page = page_start(app, title);
             page_next(&page) && !page.chooses && !page.goes_back;) {
            notice_draw(&notice, page.sprites, title->layout.view.w);
            page_draw_text(&page, 0, FONT_BOLD, "NO CREDIT WAS USED");
            page_draw_text(&page, 20, FONT_SMALL, "FIRE: CHOOSE ANOTHER");
        }
    }
    arena_free(&scratch);
    return !has_error;
}

bool offer_added_levels(struct app *app, struct session *title, struct user_levels *levels,
                        struct campaign *campaign)
{
    user_levels_find(levels, app, campaign->setup.game);
    if (levels->count == 0)
        return true;
    user_levels_put_first(levels, (struct user_level){ "", "THE FULL GAME" });
    for (const char *path; (path = user_levels_choose(levels, app, title, "CHOOSE"));) {
        campaign->first_level = !*path;
        campaign->setup.level_path = *path ? path : NULL;
        if (!*path || is_playable(app, title, campaign->setup))
            return true;
    }
    return false;
}
