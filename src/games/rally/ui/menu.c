/* Rally's game module and its menus (mode, track and records), drawn over an endless race. */
#include "parts.h"

enum choice {
    CHOOSE_RACE,
    CHOOSE_CHAMPIONSHIP,
    CHOOSE_TRIAL,
    CHOOSE_ARCADE,
    CHOOSE_RIVALS,
    CHOOSE_THROTTLE,
    CHOOSE_RECORDS,
    CHOOSE_SCORES,
    CHOOSE_BACK
};

static const struct {
    const char *label, *help;
} rows[] = {
    { "RACE", "ONE TRACK, AGAINST FIVE RIVALS" },
    { "CHAMPIONSHIP", "ALL EIGHT TRACKS, FOR POINTS" },
    { "TIME TRIAL", "ALONE WITH YOUR BEST LAP'S GHOST" },
    { "ARCADE RUN", "AS FAR AS THE CLOCK ALLOWS" },
    { "DIFFICULTY", "THE RIVALS' SKILL, AND THE CLOCK" },
    { "AUTO THROTTLE", "THE CAR DRIVES ON UNLESS YOU BRAKE" },
    { "RECORDS", "THE BEST LAP AND RACE ON EACH TRACK" },
    { "HIGH SCORES", "OF ARCADE RUNS" },
    { "BACK", "HOLD A SLIDE TO EARN A BOOST" },
};

/* NULL if the app is exiting. */
static struct session *open_rally_backdrop(struct app *app, int track)
{
    static const struct rally_entry entry = { .is_backdrop = true };
    const struct session_setup setup = { .game = &rally_game,
                                         .params = &entry,
                                         .pilot = &pilot_auto,
                                         .difficulty = DIFFICULTY_HARD,
                                         .is_backdrop = true };
    return app_is_exiting(app) ? NULL : app_open_level(app, track, setup);
}

static enum choice choose(struct app *app, struct session *backdrop, struct menu *menu)
{
    static const char *const trophies[] = { "", "BRONZE", "SILVER", "GOLD" };
    struct settings *settings = &app->settings;
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const struct menu_action action = menu_handle_input(&page, menu);
        if (page.goes_back)
            break;
        if (action.row != NO_ROW && !menu->rows[action.row].is_adjustable)
            return (enum choice)action.row;
        menu_adjust_difficulty(app, menu, CHOOSE_RIVALS, action);
        settings->auto_throttle ^= action.row == CHOOSE_THROTTLE;
        menu_set_value(menu, CHOOSE_THROTTLE, "%s", settings->auto_throttle ? "ON" : "OFF");
        const struct record_name cup =
            name_of_cup((enum difficulty)settings->difficulty, app_edition(app, &rally_module));
        menu_set_value(
            menu, CHOOSE_CHAMPIONSHIP, "%s",
            trophies[min_int(store_progress(app->store, cup.text), COUNT_OF(trophies) - 1)]);
        page_draw_panel(&page, "");
        rally_show_logo(page.sprites, (struct point){ page.centre.x, page.centre.y - 82 });
        menu_draw(&page, menu);
        page_draw_text(&page, 100, FONT_SMALL_DIM, rows[menu->cursor].help);
    }
    return CHOOSE_BACK;
}

enum { OWN_TRACKS = RALLY_TRACK_COUNT + 1 }; /* A row after the last track. */

/* Returns the track that was chosen, or 0. */
static int list_tracks(struct app *app, struct session *backdrop, const char *heading, int track,
                       bool offers_own)
{
    struct menu menu = {
        .count = RALLY_TRACK_COUNT + offers_own, .top = -52, .pitch = 18, .half_width = 112
    };
    menu.cursor = min_int(track, menu.count) - 1;
    menu.rows[OWN_TRACKS - 1].label = "YOUR TRACKS...";
    for (int i = 0; i < RALLY_TRACK_COUNT; i++) {
        struct track_record record;
        store_read_track(app->store, name_of_track(i + 1).text, &record);
        menu.rows[i].label = rally_game.level_names[i];
        menu_set_value(&menu, i, "%s  %s", rally_time_text(record.lap_ms).text,
                       rally_time_text(record.races_ms[RACE_LAPS_DEFAULT]).text);
    }
    for (struct page page = page_start(app, backdrop);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const int row = menu_handle_input(&page, &menu).row;
        if (row != NO_ROW || page.goes_back)
            return row + 1;
        page_draw_panel(&page, heading);
        sprites_add_text_right(page.sprites, point_add(page.centre, (struct point){ 106, -70 }),
                               FONT_SMALL_DIM, "BEST LAP     RACE");
        menu_draw(&page, &menu);
    }
    return 0;
}

static int choose_track(struct app *app, struct session *backdrop, int track,
                        struct user_levels *own)
{
    do {
        user_levels_find(own, app, &rally_game);
        track = list_tracks(app, backdrop, "TRACK", track, own->count > 0);
    } while (track == OWN_TRACKS && !user_levels_choose(own, app, backdrop, "YOUR TRACKS"));
    return track;
}

/* Returns the first track, or 0 if the players went back. */
static int enter(struct app *app, struct session *backdrop, enum choice choice, int track,
                 struct rally_entry *entry, struct user_levels *own)
{
    entry->mode = choice == CHOOSE_TRIAL    ? RALLY_TIME_TRIAL
                  : choice == CHOOSE_ARCADE ? RALLY_ARCADE
                                            : RALLY_RACE;
    while (run_garage(app, backdrop, entry)) {
        if (choice == CHOOSE_CHAMPIONSHIP || choice == CHOOSE_ARCADE)
            return 1;
        const int chosen = choose_track(app, backdrop, track, own);
        if (chosen > 0)
            return chosen;
    }
    return 0;
}

static void run_menu(struct app *app, struct session *title)
{
    struct menu menu = { .count = COUNT_OF(rows), .top = -42, .pitch = 15, .half_width = 84 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i] =
            (struct menu_row){ .label = rows[i].label,
                               .is_adjustable = i == CHOOSE_RIVALS || i == CHOOSE_THROTTLE };
    struct rally_entry entry = { 0 };
    struct user_levels own = { 0 };
    int track = 1;
    session_close(title);
    struct session *backdrop = open_rally_backdrop(app, track);
    for (enum choice choice = CHOOSE_RACE; backdrop && choice != CHOOSE_BACK;) {
        choice = choose(app, backdrop, &menu);
        app_save_settings(app);
        if (choice == CHOOSE_RECORDS)
            list_tracks(app, backdrop, "RECORDS", track, false);
        if (choice == CHOOSE_SCORES)
            show_scores(app, backdrop, &rally_module, NULL, false);
        const int first =
            choice <= CHOOSE_ARCADE ? enter(app, backdrop, choice, track, &entry, &own) : 0;
        if (first == 0)
            continue;
        track = first;
        const char *path = track == OWN_TRACKS ? own.items[own.cursor].path : NULL;
        session_close(backdrop);
        entry.is_championship = choice == CHOOSE_CHAMPIONSHIP;
        play_from_menu(app,
                       (struct campaign){
                           .module = &rally_module,
                           .setup = { .game = &rally_game, .params = &entry, .level_path = path },
                           .first_level = path ? 0 : track });
        backdrop = open_rally_backdrop(app, path ? 1 : track);
    }
    arena_free(&own.arena);
    session_close(backdrop);
}

enum { OPTION_EVENT, OPTION_CAR };

static const void *make_params(struct arena *arena, const int choices[GAME_OPTION_MAX])
{
    struct rally_entry *entry = ARENA_NEW(arena, struct rally_entry, 1);
    entry->mode = (enum rally_mode)max_int(choices[OPTION_EVENT], RALLY_RACE);
    entry->models[0] = (enum rally_model)max_int(choices[OPTION_CAR], RALLY_SWIFT);
    return entry;
}

static int prepare_paid_game(struct app *app, struct arena *arena, struct campaign *campaign)
{
    struct rally_entry *entry = ARENA_NEW(arena, struct rally_entry, 1);
    entry->mode = RALLY_ARCADE;
    campaign->setup.params = entry;
    struct session *backdrop = open_rally_backdrop(app, 1);
    const bool is_ready = backdrop && run_garage(app, backdrop, entry);
    session_close(backdrop);
    return is_ready ? 1 + entry->has_second_player : 0;
}

const struct game_module rally_module = {
    .game = &rally_game,
    .tagline = "A RACER ON EIGHT TRACKS",
    .title_card = "shell/rally_card",
    .demo_start_ticks = SECONDS(4.5),
    .levels_checksum = 0x3b18cd3b,
    .marks = { 90000, 75000, 60000, 45000, 32000, 22000, 14000, 8000, 4000, 2000 },
    .has_circuits = true,
    .starter_tilesets = (const char *const[]){ "country", "desert", "snow", "harbour", NULL },
    .options = { [OPTION_EVENT] = { "event", "in Rally; a race if not given", rally_mode_names,
                                    RALLY_MODE_COUNT },
                 [OPTION_CAR] = { "car", "in Rally", rally_model_names, RALLY_MODEL_COUNT } },
    .make_params = make_params,
    .run_menu = run_menu,
    .play = play_rally,
    .prepare_paid_game = prepare_paid_game,
};
