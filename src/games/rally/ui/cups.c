/* A career's cups: the list of them, the rivals who contest them, and what they earn. */
#include "parts.h"

enum { INPUT_GUARD_TICKS = SECONDS(0.5) };

static enum rally_model car_earned_in(int cup) /* Or RALLY_MODEL_COUNT. */
{
    enum rally_model model = 0;
    while (model < RALLY_MODEL_COUNT && cup_that_earns(model) != cup)
        model++;
    return model;
}

static bool earns_reversed_tracks(int cup)
{
    return cup == FORWARD_CUPS - 1;
}

static void draw_cup_facts(const struct page *page, const struct career *career, int cup)
{
    const enum rally_model model = car_earned_in(cup);
    const bool has_car = model < RALLY_MODEL_COUNT, reverses = earns_reversed_tracks(cup);
    char line[64];
    for (int race = 0; race < CUP_RACES; race++)
        sprites_add_centred_text(page->sprites,
                                 page_at(page, race % 2 ? 52 : -52, 58 + race / 2 * 11), FONT_SMALL,
                                 rally_game.level_names[cup_track(cup, race) - 1]);
    snprintf(line, sizeof line, "EARNS %s%s%s%s", has_car ? "THE " : "",
             has_car ? rally_model_names[model] : "", has_car && reverses ? " AND " : "",
             reverses ? "REVERSED TRACKS" : "");
    if (has_car || reverses)
        page_draw_text(page, 85, FONT_SMALL_LIME, line);
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                   !career_cup_is_open(career, cup) ? "FIRST GET A TROPHY IN THE CUP BEFORE"
                   : cup == career->cup             ? "THIS IS THE CUP THAT YOU ARE IN"
                                                    : "FIRE: ENTER THIS CUP");
}

static void draw_cups(const struct page *page, const struct menu *menu, const struct career *career)
{
    page_draw_panel(page, "CUPS");
    menu_draw(page, menu);
    struct point left;
    for (int cup = 0; menu_find_row(page, menu, cup, &left); cup++) {
        rally_show_icon(page->sprites, (struct point){ left.x - 24, left.y },
                        career_cup_is_open(career, cup) ? RALLY_ICON_CUP + career->trophies[cup]
                                                        : RALLY_ICON_LOCK);
        if (cup_is_reversed(cup))
            rally_show_icon(page->sprites, (struct point){ left.x + 90, left.y },
                            RALLY_ICON_REVERSED);
    }
    draw_cup_facts(page, career, menu->cursor);
}

static void enter_cup(struct app *app, struct session *backdrop, struct career *career, int cup)
{
    if (cup == career->cup ||
        (career->races > 0 &&
         !ask_yes_or_no(app, backdrop, "GIVE UP THIS CUP?", "ITS POINTS ARE LOST")))
        return;
    career_enter_cup(career, cup);
    career_keep(app, career);
}

void run_cups(struct app *app, struct session *backdrop, struct career *career)
{
    struct menu menu = {
        .cursor = career->cup, .top = -66, .pitch = 96 / (CUP_COUNT - 1), .half_width = 88
    };
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        menu_add_row(&menu, cup_name(cup));
        menu_set_value(&menu, cup, "$%d A WIN", race_prize(cup, 0));
    }
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.chooses && !career_cup_is_open(career, menu.cursor)) {
            page_sound(&page, SOUND_MENU_BACK);
        } else if (menu_handle_input(&page, &menu).row != NO_ROW) {
            enter_cup(app, backdrop, career, menu.cursor);
            return;
        } else if (page.goes_back) {
            return;
        }
        draw_cups(&page, &menu, career);
    }
}

bool show_rivals(struct app *app, struct session *backdrop, const struct career *career,
                 const char *footer)
{
    enum { TOP = -63, PITCH = 33 };
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.chooses || page.goes_back) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses;
        }
        char text[64];
        page_draw_panel(&page, "YOUR RIVALS");
        for (int rival = 0; rival < RALLY_FIELD - 1; rival++) {
            const int y = TOP + rival * PITCH;
            rally_show_rival(page.sprites, page_at(&page, career->races > 0 ? -112 : -96, y),
                             rival);
            snprintf(text, sizeof text, "%d", career->points[1 + rival]);
            if (career->races > 0)
                sprites_add_text_right(page.sprites, page_at(&page, 112, y), FONT_BOLD, text);
        }
        snprintf(text, sizeof text, "YOUR POINTS: %d   %s", career->points[0], footer);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, career->races > 0 ? text : footer);
    }
    return false;
}

struct reward {
    const char *heading, *name, *help;
    enum rally_model model; /* RALLY_MODEL_COUNT for a trophy. */
};

static void show_reward(struct app *app, struct session *backdrop, struct reward reward)
{
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if ((page.chooses || page.goes_back) && page.ticks > INPUT_GUARD_TICKS) {
            page_sound(&page, SOUND_MENU_SELECT);
            return;
        }
        if (page.ticks == 0)
            page_sound(&page, SOUND_JOIN);
        backdrop->scene->music = "podium";
        page_draw_panel(&page, reward.heading);
        if (reward.model < RALLY_MODEL_COUNT)
            rally_show_car(page.sprites, page_at(&page, 0, -20), reward.model);
        else
            rally_show_trophy(page.sprites, page_at(&page, 0, -24), 0, page.ticks);
        page_draw_text(&page, 34, FONT_LARGE, reward.name);
        page_draw_text(&page, 58, FONT_SMALL_LIME, reward.help);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, "FIRE: GO ON");
    }
}

void show_rewards(struct app *app, struct session *backdrop, struct career_news news)
{
    const enum rally_model model =
        news.earned_cup != NO_CUP ? car_earned_in(news.earned_cup) : RALLY_MODEL_COUNT;
    if (model < RALLY_MODEL_COUNT)
        show_reward(app, backdrop,
                    (struct reward){ "A NEW CAR", rally_model_names[model],
                                     "IT IS IN THE GARAGE, FOR ANY EVENT", model });
    if (earns_reversed_tracks(news.earned_cup))
        show_reward(app, backdrop,
                    (struct reward){ "NEW TRACKS", "ALL REVERSED",
                                     "IN THE NEXT CUPS, AND THE TRACK LIST", RALLY_MODEL_COUNT });
    if (news.is_completed)
        show_reward(app, backdrop,
                    (struct reward){ "CAREER COMPLETE", "WELL DRIVEN!",
                                     "EVERY CUP STAYS OPEN TO YOU", RALLY_MODEL_COUNT });
}
