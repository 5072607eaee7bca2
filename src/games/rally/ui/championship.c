/* The championship, which is saved after each race so that it can be left and resumed. */
#include "parts.h"

#include <string.h>

static const struct saved_field fields[] = {
    { "races", offsetof(struct championship, races), 1, RALLY_TRACK_COUNT - 1 },
    { "difficulty", offsetof(struct championship, difficulty), 1, DIFFICULTY_COUNT - 1 },
    { "assisted", offsetof(struct championship, is_assisted), 1, true },
    { "second-player", offsetof(struct championship, has_second_player), 1, true },
    { "cars", offsetof(struct championship, models), PLAYER_MAX, RALLY_MODEL_COUNT - 1 },
    { "points", offsetof(struct championship, points), RALLY_FIELD, 10 * RALLY_TRACK_COUNT },
    { 0 },
};

static struct record_name saved_name(struct app *app)
{
    return record_name_of(&rally_game, "championship", app_edition(app, &rally_module));
}

struct championship championship_load(struct app *app)
{
    struct championship saved = { 0 };
    store_read_game(app->store, saved_name(app).text, fields, &saved);
    return saved;
}

/* The trophy comes first, so that a power cut between the two saves costs only the last race. */
static void save_after_race(const struct event *event)
{
    const struct campaign *campaign = event->campaign;
    const struct rally_entry *entry = &event->entry;
    struct store *store = event->app->store;
    struct championship saved = { 0 };
    if (event->track < RALLY_TRACK_COUNT) {
        saved = (struct championship){ event->track, (int)campaign->setup.difficulty,
                                       campaign->is_assisted, entry->has_second_player,
                                       .models = { (int)entry->models[0], (int)entry->models[1] } };
        memcpy(saved.points, entry->points, sizeof saved.points);
    } else if (!campaign->is_assisted) {
        store_raise_progress(store,
                             name_of_trophy(campaign->setup.difficulty, campaign->edition).text,
                             (int)trophy_for(&event->result, entry->points));
    }
    store_save_game(store, saved_name(event->app).text, fields, &saved);
}

void play_championship(struct event *event)
{
    event->campaign->cost_of_ending = "ONLY THIS RACE IS LOST";
    for (; event->track <= RALLY_TRACK_COUNT && event_race(event, NO_RESTART); event->track++) {
        add_race_points(event->entry.points, &event->result);
        save_after_race(event);
        event_show_results(event, "FIRE: STANDINGS");
        *event->note = '\0';
        if (!event_show_standings(event, event->track, RALLY_TRACK_COUNT,
                                  event->track == RALLY_TRACK_COUNT
                                      ? "FIRE: MENU"
                                      : "FIRE: NEXT RACE   BOMB: RESUME LATER"))
            break;
    }
}

void resume_championship(struct app *app)
{
    const struct championship saved = championship_load(app);
    struct rally_entry entry = { .is_championship = true,
                                 .has_second_player = saved.has_second_player };
    for (int i = 0; i < PLAYER_MAX; i++)
        entry.models[i] = (enum rally_model)saved.models[i];
    memcpy(entry.points, saved.points, sizeof entry.points);
    struct campaign campaign =
        campaign_from_menu(app, &entry, saved.races + 1, (enum difficulty)saved.difficulty);
    campaign.is_assisted = saved.is_assisted;
    play_campaign(app, &campaign);
    session_close(campaign.session);
}

static void draw_points(const struct page *page, const struct championship *saved)
{
    enum { TOP = -56, PITCH = 21 };
    const int players = 1 + saved->has_second_player;
    for (int driver = 0; driver < RALLY_FIELD; driver++) {
        int rank = 0;
        for (int other = 0; other < RALLY_FIELD; other++)
            rank += saved->points[other] + (other < driver) > saved->points[driver];
        const int y = TOP + rank * PITCH;
        const enum font font = driver < players ? FONT_BOLD_GOLD : FONT_BOLD;
        char points[16];
        snprintf(points, sizeof points, "%d", saved->points[driver]);
        rally_show_face(page->sprites, page_at(page, -62, y), driver, players);
        sprites_add_text(page->sprites, page_at(page, -44, y), font,
                         rally_driver_name(driver, players));
        sprites_add_text_right(page->sprites, page_at(page, 72, y), font, points);
    }
}

enum championship_choice choose_championship(struct app *app, struct session *backdrop)
{
    enum { ROW_RESUME, ROW_NEW };
    const struct championship saved = championship_load(app);
    if (saved.races == 0)
        return CHAMPIONSHIP_NEW;
    struct menu menu = { .top = 76, .pitch = 16, .half_width = 84 };
    char line[64];
    menu_add_row(&menu, "RESUME");
    menu_add_row(&menu, "START AGAIN");
    menu_set_value(&menu, ROW_RESUME, "%s", rally_game.level_names[saved.races]);
    snprintf(line, sizeof line, "AFTER RACE %d OF %d, %s", saved.races, RALLY_TRACK_COUNT,
             difficulty_names[saved.difficulty]);
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const int row = menu_handle_input(&page, &menu).row;
        if (page.goes_back)
            break;
        if (row == ROW_RESUME)
            return CHAMPIONSHIP_RESUME;
        if (row == ROW_NEW) {
            if (ask_yes_or_no(app, backdrop, "START AGAIN?", "THE NEW ONE TAKES THIS ONE'S PLACE"))
                return CHAMPIONSHIP_NEW;
            page = page_start(app, backdrop);
            continue;
        }
        page_draw_panel(&page, "CHAMPIONSHIP");
        page_draw_text(&page, -76, FONT_SMALL_LIME, line);
        draw_points(&page, &saved);
        menu_draw(&page, &menu);
    }
    return CHAMPIONSHIP_BACK;
}
