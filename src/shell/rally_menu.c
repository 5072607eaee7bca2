/* Rally's menu, over a race that never ends: the modes, the choice of track, and the records. */
#include "games.h"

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

struct session *open_rally_backdrop(struct host *host, int track)
{
    static const struct rally_entry entry = { .is_backdrop = true };
    const struct session_setup setup = { .game = &rally_game,
                                         .recipe = &entry,
                                         .pilot = PILOT_AUTO,
                                         .difficulty = DIFFICULTY_HARD,
                                         .is_backdrop = true };
    return host->is_leaving ? NULL : host_open_level(host, track, setup);
}

static enum choice choose(struct host *host, struct session *backdrop, struct menu *menu)
{
    static const char *const trophies[] = { "", "BRONZE", "SILVER", "GOLD" };
    struct settings *settings = &host->settings;
    for (struct screen screen = screen_start(host, backdrop);
         screen_next(&screen) && screen.idle_ticks < MENU_IDLE_TICKS;) {
        const struct menu_action action = menu_steer(&screen, menu);
        if (screen.goes_back)
            break;
        if (action.row != NO_ROW && !menu->rows[action.row].is_adjustable)
            return (enum choice)action.row;
        menu_adjust_difficulty(host, menu, CHOOSE_RIVALS, action);
        settings->auto_throttle ^= action.row == CHOOSE_THROTTLE;
        menu_say_value(menu, CHOOSE_THROTTLE, "%s", settings->auto_throttle ? "ON" : "OFF");
        const struct record_name cup = name_of_cup((enum difficulty)settings->difficulty);
        menu_say_value(
            menu, CHOOSE_CHAMPIONSHIP, "%s",
            trophies[min_int(store_progress(host->store, cup.text), COUNT_OF(trophies) - 1)]);
        screen_plate(&screen, "");
        rally_show_logo(screen.sprites, (struct point){ screen.centre.x, screen.centre.y - 82 });
        menu_draw(&screen, menu);
        screen_say(&screen, 100, FONT_SMALL_DIM, rows[menu->cursor].help);
    }
    return CHOOSE_BACK;
}

enum { OWN_TRACKS = RALLY_TRACK_COUNT + 1 }; /* A row after the last track. */

/* Returns the track that was chosen, or 0. */
static int list_tracks(struct host *host, struct session *backdrop, const char *heading, int track,
                       bool offers_own)
{
    struct menu menu = {
        .count = RALLY_TRACK_COUNT + offers_own, .top = -52, .pitch = 18, .half_width = 112
    };
    menu.cursor = min_int(track, menu.count) - 1;
    menu.rows[OWN_TRACKS - 1].label = "YOUR TRACKS...";
    for (int i = 0; i < RALLY_TRACK_COUNT; i++) {
        struct track_record record;
        store_read_track(host->store, name_of_track(i + 1).text, &record);
        menu.rows[i].label = rally_game.level_names[i];
        menu_say_value(&menu, i, "%s  %s", rally_time_text(record.lap_ms).text,
                       rally_time_text(record.race_ms).text);
    }
    for (struct screen screen = screen_start(host, backdrop);
         screen_next(&screen) && screen.idle_ticks < MENU_IDLE_TICKS;) {
        const int row = menu_steer(&screen, &menu).row;
        if (row != NO_ROW || screen.goes_back)
            return row + 1;
        screen_plate(&screen, heading);
        sprites_add_text_ending(screen.sprites,
                                point_add(screen.centre, (struct point){ 106, -70 }),
                                FONT_SMALL_DIM, "BEST LAP     RACE");
        menu_draw(&screen, &menu);
    }
    return 0;
}

static int choose_track(struct host *host, struct session *backdrop, int track,
                        struct own_levels *own)
{
    do {
        own_levels_find(own, host, &rally_game);
        track = list_tracks(host, backdrop, "TRACK", track, own->count > 0);
    } while (track == OWN_TRACKS && !own_levels_choose(own, host, backdrop, "YOUR TRACKS"));
    return track;
}

/* Returns the first track, or 0 if the players went back. */
static int enter(struct host *host, struct session *backdrop, enum choice choice, int track,
                 struct rally_entry *entry, struct own_levels *own)
{
    entry->mode = choice == CHOOSE_TRIAL    ? RALLY_TIME_TRIAL
                  : choice == CHOOSE_ARCADE ? RALLY_ARCADE
                                            : RALLY_RACE;
    while (run_garage(host, backdrop, entry)) {
        if (choice == CHOOSE_CHAMPIONSHIP || choice == CHOOSE_ARCADE)
            return 1;
        const int chosen = choose_track(host, backdrop, track, own);
        if (chosen > 0)
            return chosen;
    }
    return 0;
}

void run_rally_menu(struct host *host, struct session *title)
{
    struct menu menu = { .count = COUNT_OF(rows), .top = -42, .pitch = 15, .half_width = 84 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i] =
            (struct menu_row){ .label = rows[i].label,
                               .is_adjustable = i == CHOOSE_RIVALS || i == CHOOSE_THROTTLE };
    struct rally_entry entry = { 0 };
    struct own_levels own = { 0 };
    int track = 1;
    session_close(title);
    struct session *backdrop = open_rally_backdrop(host, track);
    for (enum choice choice = CHOOSE_RACE; backdrop && choice != CHOOSE_BACK;) {
        choice = choose(host, backdrop, &menu);
        store_save_settings(host->store, &host->settings);
        if (choice == CHOOSE_RECORDS)
            list_tracks(host, backdrop, "RECORDS", track, false);
        if (choice == CHOOSE_SCORES)
            show_scores(host, backdrop, &rally_game, false);
        const int first =
            choice <= CHOOSE_ARCADE ? enter(host, backdrop, choice, track, &entry, &own) : 0;
        if (first == 0)
            continue;
        track = first;
        const char *path = track == OWN_TRACKS ? own.items[own.cursor].path : NULL;
        session_close(backdrop);
        play_from_menu(host,
                       (struct campaign){ .setup = { .game = &rally_game, .level_path = path },
                                          .first_level = path ? 0 : track,
                                          .entry = entry,
                                          .is_championship = choice == CHOOSE_CHAMPIONSHIP });
        backdrop = open_rally_backdrop(host, path ? 1 : track);
    }
    arena_free(&own.arena);
    session_close(backdrop);
}
