/* Rally's garage, where each player chooses a car and the second may join. */
#include "parts.h"

enum { BAY_OFFSET = 64, BAY_Y = 2 };

struct garage {
    struct rally_choice choices[PLAYER_MAX];
    int player_count;
    bool has_room;
    struct career career; /* For the cars that it has earned. */
};

/* A kiosk's visitors cannot earn a car, so they are not shown one. */
static void turn_to_next_car(const struct page *page, const struct garage *garage,
                             struct rally_choice *choice, int step)
{
    bool is_earned;
    do {
        choice->model = (enum rally_model)wrap((int)choice->model + step, RALLY_MODEL_COUNT);
        is_earned = career_has_car(&garage->career, choice->model);
    } while (!is_earned && app_admission(page->app).is_public);
    choice->earned_in = is_earned ? NULL : cup_name(cup_that_earns(choice->model));
}

/* Returns false if the first player has gone back. */
static bool handle_player_input(const struct page *page, struct garage *garage, int player)
{
    struct rally_choice *choice = &garage->choices[player];
    const unsigned pressed = page->pressed[player];
    const int step = buttons_direction(pressed).x;
    const bool is_in = player < garage->player_count;
    const bool may_join = garage->has_room && app_admission(page->app).players >= PLAYER_MAX;
    const bool chooses = pressed & (BUTTON_FIRE | BUTTON_START);
    if (chooses && is_in && choice->earned_in) {
        page_sound(page, SOUND_MENU_BACK);
    } else if (chooses && (is_in || may_join)) {
        page_sound(page, is_in ? SOUND_MENU_SELECT : SOUND_JOIN);
        choice->is_ready = is_in;
        garage->player_count += !is_in;
    } else if (is_in && pressed & BUTTON_BOMB) {
        page_sound(page, SOUND_MENU_BACK);
        garage->player_count = choice->is_ready ? garage->player_count : player;
        choice->is_ready = false;
    } else if (is_in && step != 0 && !choice->is_ready) {
        page_sound(page, SOUND_MENU_MOVE);
        turn_to_next_car(page, garage, choice, step);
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

static bool choose_cars(struct app *app, struct session *session, struct rally_entry *entry,
                        bool has_room)
{
    struct garage garage = { { { .model = entry->models[0] }, { .model = entry->models[1] } },
                             1 + (has_room && entry->has_second_player),
                             has_room,
                             career_of(app) };
    for (struct page page = page_start(app, session);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.commands & COMMAND_BACK || !handle_player_input(&page, &garage, 0) ||
            !handle_player_input(&page, &garage, 1))
            break;
        if (garage.choices[0].is_ready && garage.choices[garage.player_count - 1].is_ready) {
            entry->has_second_player = garage.player_count == PLAYER_MAX;
            for (int i = 0; i < garage.player_count; i++)
                entry->models[i] = garage.choices[i].model;
            return true;
        }
        draw_garage(&page, &garage);
    }
    return false;
}

bool run_garage(struct app *app, struct session *session, struct rally_entry *entry)
{
    return choose_cars(app, session, entry, entry->mode != RALLY_TIME_TRIAL);
}

bool run_garage_alone(struct app *app, struct session *session, enum rally_model *model)
{
    struct rally_entry entry = { .models = { *model } };
    const bool has_chosen = choose_cars(app, session, &entry, false);
    *model = entry.models[0];
    return has_chosen;
}
