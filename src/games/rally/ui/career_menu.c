/* The career's own page, from which its races start, and the race that follows. */
#include "parts.h"

#include <string.h>

enum row { ROW_RACE, ROW_WORKSHOP, ROW_CAR, ROW_CUPS, ROW_RIVALS, ROW_START_AGAIN, ROW_COUNT };

static const struct {
    const char *label, *help;
} rows[ROW_COUNT] = {
    { "RACE", "THE CAREER IS SAVED AFTER EACH RACE" },
    { "WORKSHOP", "SPEND YOUR PRIZE MONEY" },
    { "CAR", "YOUR UPGRADES FIT ANY OF THEM" },
    { "CUPS", "THE TOP THREE OF EACH GO ON TO THE NEXT" },
    { "RIVALS", "THEIR HABITS, AND THEIR POINTS" },
    { "START AGAIN", "WITH NO MONEY, UPGRADES OR TROPHIES" },
};

static struct record_name saved_name(struct app *app)
{
    return record_name_of(&rally_game, "career", app_edition(app, &rally_module));
}

struct career career_of(struct app *app)
{
    return app_admission(app).is_public ? (struct career){ 0 }
                                        : career_load(app->store, saved_name(app).text);
}

void career_keep(struct app *app, const struct career *career)
{
    career_save(app->store, saved_name(app).text, career);
}

static enum difficulty difficulty_of(const struct app *app, const struct career *career)
{
    return (enum difficulty)(career->races > 0 ? career->difficulty : app->settings.difficulty);
}

static void draw_calendar(const struct page *page, const struct career *career)
{
    static const char *const places[RALLY_FIELD + 1] = { "OUT", "1ST", "2ND", "3RD",
                                                         "4TH", "5TH", "6TH" };
    for (int race = 0; race < CUP_RACES; race++) {
        const int y = -54 + 13 * race;
        const bool is_next = race == career->races, is_done = race < career->races;
        sprites_add_text(page->sprites, page_at(page, -116, y),
                         is_next   ? FONT_SMALL_GOLD
                         : is_done ? FONT_SMALL
                                   : FONT_SMALL_DIM,
                         rally_game.level_names[cup_track(career->cup, race) - 1]);
        sprites_add_text_right(page->sprites, page_at(page, -2, y),
                               is_next ? FONT_SMALL_GOLD : FONT_SMALL_LIME,
                               is_next   ? "NEXT"
                               : is_done ? places[career->places[race]]
                                         : "");
    }
}

/* The trophies are under the calendar, and the upgrades under the car. */
static void draw_belongings(const struct page *page, const struct career *career)
{
    enum { Y = 2, PITCH = 18 };
    for (int cup = 0; cup < CUP_COUNT; cup++)
        rally_show_icon(page->sprites, page_at(page, -109 + PITCH * cup, Y),
                        RALLY_ICON_CUP + career->trophies[cup]);
    rally_show_car(page->sprites, page_at(page, 64, -34), (enum rally_model)career->model);
    int x = 64 - (__builtin_popcount((unsigned)career->upgrades) - 1) * PITCH / 2;
    for (enum rally_upgrade upgrade = 0; upgrade < RALLY_UPGRADE_COUNT; upgrade++) {
        if (!career_has_upgrade(career, upgrade))
            continue;
        rally_show_icon(page->sprites, page_at(page, x, Y), RALLY_ICON_UPGRADE + (int)upgrade);
        x += PITCH;
    }
}

static void draw_career(const struct page *page, struct menu *menu, const struct career *career)
{
    char line[64];
    snprintf(line, sizeof line, "%s%s, %s", cup_name(career->cup),
             cup_is_reversed(career->cup) ? " REVERSED" : "",
             difficulty_names[difficulty_of(page->app, career)]);
    page_draw_panel(page, "CAREER");
    page_draw_text(page, -75, FONT_SMALL_LIME, line);
    draw_calendar(page, career);
    draw_belongings(page, career);
    menu_set_value(menu, ROW_RACE, "%d OF %d", career->races + 1, CUP_RACES);
    menu_set_value(menu, ROW_WORKSHOP, "$%d", career->money);
    menu_set_value(menu, ROW_CAR, "%s", rally_model_names[career->model]);
    menu_set_value(menu, ROW_CUPS, "%d OF %d", career_cups_passed(career), CUP_COUNT);
    menu_draw(page, menu);
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM, rows[menu->cursor].help);
}

static int choose_row(struct app *app, struct session *backdrop, struct menu *menu,
                      const struct career *career)
{
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const int row = menu_handle_input(&page, menu).row;
        if (row != NO_ROW || page.goes_back)
            return row;
        draw_career(&page, menu, career);
    }
    return NO_ROW;
}

static void change_car(struct app *app, struct session *backdrop, struct career *career)
{
    enum rally_model model = (enum rally_model)career->model;
    if (!run_garage_alone(app, backdrop, &model))
        return;
    career->model = (int)model;
    career_keep(app, career);
}

static void start_again(struct app *app, struct session *backdrop, struct career *career)
{
    if (!ask_yes_or_no(app, backdrop, "START AGAIN?", "YOU KEEP ONLY THE CARS AND TRACKS"))
        return;
    career_start_again(career);
    career_keep(app, career);
}

bool run_career_menu(struct app *app, struct session *backdrop, struct career *career)
{
    struct menu menu = { .top = 22, .pitch = 12, .half_width = 84 };
    for (int row = 0; row < ROW_COUNT; row++)
        menu_add_row(&menu, rows[row].label);
    for (;;) {
        switch (choose_row(app, backdrop, &menu, career)) {
        case ROW_RACE:
            if (career->races > 0 || show_rivals(app, backdrop, career, "FIRE: RACE   BOMB: BACK"))
                return true;
            break;
        case ROW_WORKSHOP:
            run_workshop(app, backdrop, career);
            break;
        case ROW_CAR:
            change_car(app, backdrop, career);
            break;
        case ROW_CUPS:
            run_cups(app, backdrop, career);
            break;
        case ROW_RIVALS:
            show_rivals(app, backdrop, career, "FIRE: BACK");
            break;
        case ROW_START_AGAIN:
            start_again(app, backdrop, career);
            break;
        default:
            return false;
        }
    }
}

static void show_boards(struct event *event, const struct career_news *news, int races)
{
    char *note = event->note;
    memcpy(event->entry.points, news->points, sizeof news->points);
    snprintf(note, EVENT_NOTE_SIZE, "PRIZE MONEY: $%d", news->prize);
    event_show_results(event, "FIRE: STANDINGS");
    if (races < CUP_RACES)
        *note = '\0';
    else if (news->trophy != RALLY_NO_METAL)
        snprintf(note, EVENT_NOTE_SIZE, "THE %s CUP, AND $%d", rally_metal_names[news->trophy],
                 news->cup_prize);
    else
        snprintf(note, EVENT_NOTE_SIZE, "ONLY THE TOP THREE GO ON");
    event_show_standings(event, races, CUP_RACES, "FIRE: GO ON");
}

struct career_news play_career_race(struct app *app, struct career *career)
{
    struct rally_entry entry = { .models = { (enum rally_model)career->model },
                                 .upgrades = (unsigned)career->upgrades,
                                 .is_reversed = cup_is_reversed(career->cup) };
    memcpy(entry.points, career->points, sizeof entry.points);
    const int races = career->races + 1, track = cup_track(career->cup, career->races);
    struct campaign campaign = campaign_from_menu(app, &entry, track, difficulty_of(app, career));
    campaign.cost_of_ending = "ONLY THIS RACE IS LOST";
    struct event event = { app, &campaign, entry, track, .rival_rank = career->cup };
    struct career_news news = { .earned_cup = NO_CUP };
    if (event_race(&event, NO_RESTART)) {
        career->difficulty = (int)campaign.setup.difficulty;
        news = career_add_race(career, &event.result);
        career_keep(app, career);
        show_boards(&event, &news, races);
    }
    session_close(campaign.session);
    return news;
}
