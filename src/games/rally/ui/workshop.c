/* The workshop, where a career's prize money buys one upgrade of each pair. */
#include "parts.h"

enum { LIST_X = 32 }; /* The list is off centre, to leave room for the pairs' names and icons. */

static const struct {
    const char *name, *help;
} wares[RALLY_UPGRADE_COUNT] = {
    [RALLY_LONG_GEARS] = { "LONG GEARS", "FASTER ON THE STRAIGHTS" },
    [RALLY_SHORT_GEARS] = { "SHORT GEARS", "QUICKER OUT OF THE BENDS" },
    [RALLY_SLICKS] = { "SLICKS", "MORE GRIP, BUT NOT ON LOOSE GROUND" },
    [RALLY_STUDS] = { "STUDS", "THEY BITE INTO DIRT AND SNOW" },
    [RALLY_BIG_BOTTLE] = { "BIG BOTTLE", "HOLDS TWO MORE BOOSTS" },
    [RALLY_BULL_BAR] = { "BULL BAR", "THE OTHER CAR GIVES WAY" },
};

static void draw_wares(const struct page *panel, struct menu *menu, const struct career *career)
{
    static const char *const pairs[RALLY_UPGRADE_COUNT / 2] = { "GEARS", "TYRES", "EXTRA" };
    struct page page = *panel;
    page.centre.x += LIST_X;
    menu_draw(&page, menu);
    struct point left;
    for (enum rally_upgrade i = 0; menu_find_row(&page, menu, (int)i, &left); i++) {
        const bool is_fitted = career_has_upgrade(career, i);
        char price[32];
        snprintf(price, sizeof price, "%s$%d",
                 career_has_upgrade(career, other_of_pair(i)) ? "SWAP " : "",
                 career_price(career, i));
        sprites_add_text_right(page.sprites, (struct point){ left.x - 36, left.y },
                               i % 2 ? FONT_SMALL_DIM : FONT_SMALL_LIME,
                               i % 2 ? "OR" : pairs[i / 2]);
        rally_show_icon(page.sprites, (struct point){ left.x - 23, left.y },
                        RALLY_ICON_UPGRADE + (int)i);
        sprites_add_text_right(page.sprites, (struct point){ panel->centre.x + 120, left.y },
                               is_fitted                   ? FONT_SMALL_LIME
                               : career_can_buy(career, i) ? FONT_SMALL_GOLD
                                                           : FONT_SMALL_DIM,
                               is_fitted ? "FITTED" : price);
    }
}

static void draw_workshop(const struct page *page, struct menu *menu, const struct career *career)
{
    const enum rally_upgrade current = (enum rally_upgrade)menu->cursor;
    const enum rally_model model = (enum rally_model)career->model;
    char line[64];
    page_draw_panel(page, "WORKSHOP");
    rally_show_car(page->sprites, page_at(page, -66, -46), model);
    snprintf(line, sizeof line, "$%d", career->money);
    sprites_add_centred_text(page->sprites, page_at(page, -66, -12), FONT_BOLD_GOLD, line);
    rally_show_tuning(page->sprites, page_at(page, 0, -68), model, (unsigned)career->upgrades,
                      upgrades_with(career, current));
    draw_wares(page, menu, career);
    page_draw_text(page, 90, FONT_SMALL, wares[current].help);
    snprintf(line, sizeof line, "NEXT RACE: %s",
             rally_game.level_names[cup_track(career->cup, career->races) - 1]);
    page_draw_text(page, 102, FONT_SMALL_DIM, line);
}

static bool agrees_to_swap(const struct page *page, const struct career *career,
                           enum rally_upgrade upgrade)
{
    char help[64];
    snprintf(help, sizeof help, "%s FOR %s AND $%d", wares[upgrade].name,
             wares[other_of_pair(upgrade)].name, career_price(career, upgrade));
    return ask_yes_or_no(page->app, page->session, "SWAP?", help);
}

static void buy(const struct page *page, struct career *career, enum rally_upgrade upgrade)
{
    const bool is_swap =
        career_can_buy(career, upgrade) && career_has_upgrade(career, other_of_pair(upgrade));
    if (is_swap && !agrees_to_swap(page, career, upgrade))
        return;
    const bool is_bought = career_buy(career, upgrade);
    page_sound(page, is_bought ? SOUND_COIN : SOUND_MENU_BACK);
    if (is_bought)
        career_keep(page->app, career);
}

void run_workshop(struct app *app, struct session *backdrop, struct career *career)
{
    struct menu menu = { .top = 4, .pitch = 14, .half_width = 86 };
    for (int i = 0; i < RALLY_UPGRADE_COUNT; i++)
        menu_add_row(&menu, wares[i].name);
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.chooses) {
            buy(&page, career, (enum rally_upgrade)menu.cursor);
            page = page_start(app, backdrop);
            continue;
        }
        menu_handle_input(&page, &menu);
        if (page.goes_back)
            return;
        draw_workshop(&page, &menu, career);
    }
}
