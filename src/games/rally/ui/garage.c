/* Rally's garage, where each player chooses a car and the second may join. */
#include "parts.h"

enum { BAY_OFFSET = 64, BAY_Y = 2 };

struct garage {
    struct rally_choice choices[PLAYER_MAX];
    int player_count;
    bool has_room;
};

/* Returns false if the first player has gone back. */
static bool handle_player_input(const struct page *page, struct garage *garage, int player)
{
    struct rally_choice *choice = &garage->choices[player];
    const unsigned pressed = page->pressed[player];
    const int step = buttons_direction(pressed).x;
    const bool is_in = player < garage->player_count;
    const bool may_join = garage->has_room && app_admission(page->app).players >= PLAYER_MAX;
    if (pressed & (BUTTON_FIRE | BUTTON_START) && (is_in || may_join)) {
        page_sound(page, is_in ? SOUND_MENU_SELECT : SOUND_JOIN);
        choice->is_ready = is_in;
        garage->player_count += !is_in;
    } else if (is_in && pressed & BUTTON_BOMB) {
        page_sound(page, SOUND_MENU_BACK);
        garage->player_count = choice->is_ready ? garage->player_count : player;
        choice->is_ready = false;
    } else if (is_in && step != 0 && !choice->is_ready) {
        page_sound(page, SOUND_MENU_MOVE);
        choice->model = (enum rally_model)wrap((int)choice->model + step, RALLY_MODEL_COUNT);
    }
    return garage->player_count > 0;
}

static void draw_garage(const struct page *page, const struct garage *garage)
{
    const char *join_key = key_name(&page->session->scene->presentation, 1, BUTTON_FIRE);
    char line[48];
    page_draw_panel(page, "GARAGE");
    for (int i = 0; i < garage->player_count; i++) {
        const int x = (2 * i + 1 - garage->player_count) * BAY_OFFSET;
        rally_show_choice(page->sprites, point_add(page->centre, (struct point){ x, BAY_Y }), i,
                          garage->choices[i], page->ticks);
    }
    snprintf(line, sizeof line, "PLAYER 2: FIRE%s%.9s%s TO JOIN", join_key ? " (" : "",
             join_key ? join_key : "", join_key ? ")" : "");
    if (app_admission(page->app).players < PLAYER_MAX)
        snprintf(line, sizeof line, "PLAYER 2: INSERT COIN TO JOIN");
    app_draw_status(page->app, page->session);
    page_draw_text(page, 100, FONT_SMALL_DIM,
                   garage->has_room && garage->player_count == 1 ? line
                                                                 : "FIRE: READY   BOMB: BACK");
}

bool run_garage(struct app *app, struct session *session, struct rally_entry *entry)
{
    const bool has_room = entry->mode != RALLY_TIME_TRIAL;
    struct garage garage = { { { entry->models[0], false }, { entry->models[1], false } },
                             1 + (has_room && entry->has_second_player),
                             has_room };
    for (struct page page = page_start(app, session);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.commands & COMMAND_BACK || !handle_player_input(&page, &garage, 0) ||
            !handle_player_input(&page, &garage, 1))
            break;
        if (garage.choices[0].is_ready && garage.choices[garage.player_count - 1].is_ready) {
            entry->has_second_player = garage.player_count == PLAYER_MAX;
            for (int i = 0; i < PLAYER_MAX; i++)
                entry->models[i] = garage.choices[i].model;
            return true;
        }
        draw_garage(&page, &garage);
    }
    return false;
}
