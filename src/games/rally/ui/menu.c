/* Rally's game module and its main menu, drawn over an endless race. */
#include "parts.h"
#include "warpway/games/rally/editor.h"

enum choice {
    CHOOSE_RACE,
    CHOOSE_CAREER,
    CHOOSE_CHAMPIONSHIP,
    CHOOSE_TRIAL,
    CHOOSE_ARCADE,
    CHOOSE_KNOCKOUT,
    CHOOSE_EDITOR,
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
    { "CAREER", "WIN CUPS, MONEY, UPGRADES AND CARS" },
    { "CHAMPIONSHIP", "EVERY TRACK, FOR POINTS" },
    { "TIME TRIAL", "ALONE WITH YOUR BEST LAP'S GHOST" },
    { "ARCADE RUN", "AS FAR AS THE CLOCK ALLOWS" },
    { "KNOCKOUT", "LEAVE THE OTHER CAR BEHIND TO SCORE" },
    { "TRACK EDITOR", "BUILD A TRACK OF YOUR OWN" },
    { "DIFFICULTY", "THE RIVALS' SKILL, AND THE CLOCK" },
    { "AUTO THROTTLE", "THE CAR DRIVES ON UNLESS YOU BRAKE" },
    { "RECORDS", "BEST LAPS, RACES AND MEDALS" },
    { "HIGH SCORES", "OF ARCADE RUNS" },
    { "BACK", "SLIDES AND SLIPSTREAMS EARN BOOSTS" },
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
    struct settings *settings = &app->settings;
    const struct career career = career_of(app);
    const int races = championship_load(app).races;
    const bool has_career = career.races > 0 || career.money > 0 || career_cups_passed(&career) > 0;
    menu_set_value(menu, CHOOSE_CAREER, "%s", has_career ? cup_name(career.cup) : "");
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
        const enum rally_metal trophy =
            stored_trophy(app->store, name_of_trophy((enum difficulty)settings->difficulty,
                                                     app_edition(app, &rally_module)));
        if (races > 0)
            menu_set_value(menu, CHOOSE_CHAMPIONSHIP, "RACE %d", races + 1);
        else
            menu_set_value(menu, CHOOSE_CHAMPIONSHIP, "%s", rally_metal_names[trophy]);
        page_draw_panel(&page, "");
        rally_show_logo(page.sprites, (struct point){ page.centre.x, page.centre.y - 82 });
        menu_draw(&page, menu);
        page_draw_text(&page, 102, FONT_SMALL_DIM, rows[menu->cursor].help);
    }
    return CHOOSE_BACK;
}

struct selection { /* It lasts from one race to the next. */
    struct rally_entry entry;
    int track; /* A row of the list. */
    struct user_levels own;
    struct circuit random;
};

enum next { NEXT_MENU, NEXT_RACE, NEXT_RESUMED_RACE, NEXT_EDITOR };

static enum next choose_track(struct app *app, struct session *backdrop,
                              struct selection *selection)
{
    for (;;) {
        user_levels_find(&selection->own, app, &rally_game);
        const int track = choose_track_row(app, backdrop, selection->track,
                                           selection->own.count > 0 ? OWN_TRACKS : RANDOM_TRACK,
                                           &selection->entry.is_reversed);
        if (track == 0)
            return NEXT_MENU;
        selection->track = track;
        if (track == RANDOM_TRACK) {
            const enum random_choice choice = choose_random_track(app, &selection->random);
            if (choice != RANDOM_BACK)
                return choice == RANDOM_EDIT ? NEXT_EDITOR : NEXT_RACE;
        } else if (track != OWN_TRACKS ||
                   user_levels_choose(&selection->own, app, backdrop, "YOUR TRACKS")) {
            return NEXT_RACE;
        }
    }
}

static enum next enter(struct app *app, struct session *backdrop, enum choice choice,
                       struct selection *selection)
{
    struct rally_entry *entry = &selection->entry;
    entry->is_championship = choice == CHOOSE_CHAMPIONSHIP;
    const enum championship_choice saved =
        entry->is_championship ? choose_championship(app, backdrop) : CHAMPIONSHIP_NEW;
    if (saved != CHAMPIONSHIP_NEW)
        return saved == CHAMPIONSHIP_RESUME ? NEXT_RESUMED_RACE : NEXT_MENU;
    entry->mode = choice == CHOOSE_TRIAL      ? RALLY_TIME_TRIAL
                  : choice == CHOOSE_ARCADE   ? RALLY_ARCADE
                  : choice == CHOOSE_KNOCKOUT ? RALLY_KNOCKOUT
                                              : RALLY_RACE;
    while (run_garage(app, backdrop, entry)) {
        if (choice == CHOOSE_CHAMPIONSHIP || choice == CHOOSE_ARCADE) {
            selection->track = 1;
            entry->is_reversed = false;
            return NEXT_RACE;
        }
        const enum next next = choose_track(app, backdrop, selection);
        if (next != NEXT_MENU)
            return next;
    }
    return NEXT_MENU;
}

static void race(struct app *app, const struct selection *selection)
{
    const struct user_levels *own = &selection->own;
    const int track = selection->track;
    const struct session_setup setup = {
        .game = &rally_game,
        .params = &selection->entry,
        .level_path = track == OWN_TRACKS ? own->items[own->cursor].path : NULL,
        .circuit = track == RANDOM_TRACK ? &selection->random : NULL,
    };
    play_from_menu(app, (struct campaign){ .module = &rally_module,
                                           .setup = setup,
                                           .first_level = track < RANDOM_TRACK ? track : 0 });
}

/* Each race takes the backdrop's place. Returns the one that is open at the end. */
static struct session *run_career(struct app *app, struct session *backdrop)
{
    struct career career = career_of(app);
    while (backdrop && run_career_menu(app, backdrop, &career)) {
        session_close(backdrop);
        const struct career_news news = play_career_race(app, &career);
        backdrop = open_rally_backdrop(app, cup_track(career.cup, career.races));
        if (backdrop)
            show_rewards(app, backdrop, news);
    }
    return backdrop;
}

static void run_menu(struct app *app, struct session *title)
{
    enum { ROWS_SPAN = 132 };
    struct menu menu = { .count = COUNT_OF(rows),
                         .top = -44,
                         .pitch = ROWS_SPAN / (COUNT_OF(rows) - 1),
                         .half_width = 84 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i] =
            (struct menu_row){ .label = rows[i].label,
                               .is_adjustable = i == CHOOSE_RIVALS || i == CHOOSE_THROTTLE };
    struct selection selection = { .track = 1 };
    session_close(title);
    struct session *backdrop = open_rally_backdrop(app, 1);
    for (enum choice choice = CHOOSE_RACE; backdrop && choice != CHOOSE_BACK;) {
        choice = choose(app, backdrop, &menu);
        app_save_settings(app);
        if (choice == CHOOSE_CAREER) {
            backdrop = run_career(app, backdrop);
            continue;
        }
        if (choice == CHOOSE_RECORDS)
            show_records(app, backdrop, selection.track);
        if (choice == CHOOSE_SCORES)
            show_scores(app, backdrop, &rally_module, NULL, false);
        const enum next next = choice <= CHOOSE_KNOCKOUT ? enter(app, backdrop, choice, &selection)
                               : choice == CHOOSE_EDITOR ? NEXT_EDITOR
                                                         : NEXT_MENU;
        if (next == NEXT_MENU)
            continue;
        session_close(backdrop);
        if (next == NEXT_RACE)
            race(app, &selection);
        else if (next == NEXT_RESUMED_RACE)
            resume_championship(app);
        else
            run_track_editor(app, choice == CHOOSE_EDITOR ? NULL : &selection.random,
                             selection.entry.models[0]);
        backdrop = open_rally_backdrop(app, selection.track < RANDOM_TRACK ? selection.track : 1);
    }
    arena_free(&selection.own.arena);
    session_close(backdrop);
}

enum { OPTION_EVENT, OPTION_CAR, OPTION_PLAYERS, OPTION_DIRECTION };
static const char *const player_counts[PLAYER_MAX] = { "1", "2" };

static const void *make_params(struct arena *arena, const int choices[GAME_OPTION_MAX])
{
    struct rally_entry *entry = ARENA_NEW(arena, struct rally_entry, 1);
    entry->mode = (enum rally_mode)max_int(choices[OPTION_EVENT], RALLY_RACE);
    entry->models[0] = (enum rally_model)max_int(choices[OPTION_CAR], RALLY_SWIFT);
    entry->has_second_player = choices[OPTION_PLAYERS] > 0;
    entry->is_reversed = choices[OPTION_DIRECTION] > 0;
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

static const struct score_series arcade_series = { "arcade", NULL, 1, 100 };

const struct game_module rally_module = {
    .game = &rally_game,
    .tagline = "A RACER WITH CUPS TO WIN",
    .title_card = "shell/rally_card",
    .demo_start_ticks = SECONDS(4.5),
    .levels_checksum = 0xe9d44e30,
    .marks = { 115000, 95000, 76000, 57000, 40000, 28000, 16000, 8000, 4000, 2000 },
    .series = &arcade_series,
    .earlier = "earlier rules",
    .is_earlier_track = is_earlier_track,
    .has_circuits = true,
    .starter_tilesets = (const char *const[]){ "country", "desert", "snow", "harbour", NULL },
    .options = { [OPTION_EVENT] = { "event", "in Rally; a race if not given", rally_mode_names,
                                    RALLY_MODE_COUNT },
                 [OPTION_CAR] = { "car", "in Rally", rally_model_names, RALLY_MODEL_COUNT },
                 [OPTION_PLAYERS] = { "players", "in Rally; a pilot drives both", player_counts,
                                      PLAYER_MAX },
                 [OPTION_DIRECTION] = { "direction", "in Rally",
                                        (const char *const[]){ "forward", "reverse" }, 2 } },
    .make_params = make_params,
    .run_menu = run_menu,
    .play = play_rally,
    .prepare_paid_game = prepare_paid_game,
};
