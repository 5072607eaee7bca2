/* Raid's game module: its menu, and level select. */
#include "parts.h"

enum choice {
    CHOOSE_START,
    CHOOSE_DIFFICULTY,
    CHOOSE_MISSION,
    CHOOSE_OWN,
    CHOOSE_SCORES,
    CHOOSE_BACK
};

static const char *const labels[] = { "START",       "DIFFICULTY",  "MISSION",
                                      "YOUR LEVELS", "HIGH SCORES", "BACK" };

static const struct mission_row {
    const char *name, *help;
    enum raid_mission mission;
    bool chooses_level;
} missions[] = {
    { "ARCADE", "ALL FIVE LEVELS, WITH THREE CONTINUES", RAID_ARCADE, false },
    { "PRACTICE", "FROM ANY LEVEL THAT YOU HAVE REACHED", RAID_ARCADE, true },
    { "SCORE ATTACK", "ONE LEVEL, FOR ITS BEST SCORE", RAID_ATTACK, true },
    { "BOSS RUSH", "THE FIVE BOSSES, AND NOTHING ELSE", RAID_RUSH, false },
    { "SECOND LOOP", "MORE OF THEM, AND THEY FIRE AS THEY FALL", RAID_LOOP, false },
};

static void draw_keys(const struct page *page)
{
    char steering[64], line[160];
    snprintf(steering, sizeof steering, "%.5s %.5s %.5s %.5s", page_key(page, 0, BUTTON_UP),
             page_key(page, 0, BUTTON_LEFT), page_key(page, 0, BUTTON_DOWN),
             page_key(page, 0, BUTTON_RIGHT));
    snprintf(line, sizeof line, "%s: FLY   %.9s: FIRE   %.9s: BOMB   %.9s: SLOW",
             name_is(steering, "UP LEFT DOWN RIGHT") ? "ARROWS" : steering,
             page_key(page, 0, BUTTON_FIRE), page_key(page, 0, BUTTON_BOMB),
             page_key(page, 0, BUTTON_SLOW));
    title_show_hint(page, line);
}

/* The row for the user's own levels is there only when they have some. */
static enum choice choice_at(int row, bool has_own)
{
    return (enum choice)(row + (!has_own && row >= CHOOSE_OWN));
}

static enum choice choose(struct app *app, struct session *title, struct menu *menu, bool has_own,
                          int *mission)
{
    menu->count = COUNT_OF(labels) - !has_own;
    menu->pitch = has_own ? 16 : 18;
    menu->cursor = min_int(menu->cursor, menu->count - 1);
    for (int row = 0; row < menu->count; row++)
        menu->rows[row] =
            (struct menu_row){ .label = labels[choice_at(row, has_own)],
                               .is_adjustable = row == CHOOSE_DIFFICULTY || row == CHOOSE_MISSION };
    for (struct page page = page_start(app, title);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const struct menu_action action = menu_handle_input(&page, menu);
        if (page.goes_back)
            break;
        if (action.row != NO_ROW && !menu->rows[action.row].is_adjustable)
            return choice_at(action.row, has_own);
        menu_adjust_difficulty(app, menu, CHOOSE_DIFFICULTY, action);
        if (action.row == CHOOSE_MISSION)
            *mission = wrap(*mission + (action.step ? action.step : 1), COUNT_OF(missions));
        menu_set_value(menu, CHOOSE_MISSION, "%s", missions[*mission].name);
        title_show_logo(&page);
        title_show_card(&page, &raid_game, (struct point){ 0, -6 });
        menu_draw(&page, menu);
        if (menu->cursor == CHOOSE_MISSION)
            title_show_hint(&page, missions[*mission].help);
        else
            draw_keys(&page);
    }
    return CHOOSE_BACK;
}

/* Returns the level, or 0 for none. */
static int choose_level(struct app *app, struct session *title, const struct mission_row *row)
{
    const int reached = levels_reached(app, &raid_module);
    const bool is_attack = row->mission == RAID_ATTACK;
    struct menu menu = { .top = -52, .pitch = 22, .half_width = 96 };
    for (const char *const *name = raid_game.level_names; *name; name++, menu.count++) {
        const int level = menu.count + 1;
        const int best = board_best(app, board_of(app, &raid_module, series_of(RAID_ATTACK, level),
                                                  (enum difficulty)app->settings.difficulty));
        menu.rows[menu.count] =
            (struct menu_row){ .label = level <= reached ? *name : "NOT YET REACHED",
                               .is_locked = level > reached };
        if (is_attack && best > 0)
            menu_set_value(&menu, menu.count, "BEST %d", best);
        else
            menu_set_value(&menu, menu.count, "LEVEL %d", level);
    }
    for (struct page page = page_start(app, title);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        const int chosen = menu_handle_input(&page, &menu).row;
        if (chosen != NO_ROW || page.goes_back)
            return chosen + 1;
        page_draw_panel(&page, row->name);
        menu_draw(&page, &menu);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                       is_attack ? "ONE LEVEL, WITH NO CONTINUES" : "PRACTICE SAVES NO SCORE");
    }
    return 0;
}

static void show_mission_scores(struct app *app, struct session *title,
                                const struct mission_row *row)
{
    const int level = row->mission == RAID_ATTACK ? choose_level(app, title, row) : 1;
    if (level > 0)
        show_scores(app, title, &raid_module, series_of(row->mission, level), false);
}

/* Returns false if the player goes back. A level of the user's own is always played as it is. */
static bool plan_campaign(struct app *app, struct session *title, const struct mission_row *row,
                          struct user_levels *own, struct campaign *campaign)
{
    campaign->is_practice = row->chooses_level && row->mission == RAID_ARCADE;
    campaign->first_level = own ? 0 : row->chooses_level ? choose_level(app, title, row) : 1;
    campaign->setup.level_path = own ? user_levels_choose(own, app, title, "YOUR LEVELS") : NULL;
    return campaign->first_level > 0 || campaign->setup.level_path;
}

static void run_menu(struct app *app, struct session *title)
{
    struct menu menu = { .top = 62, .half_width = 80 };
    struct user_levels own = { 0 };
    struct raid_entry entry = { 0 };
    int mission = 0;
    for (enum choice choice = CHOOSE_START; title && choice != CHOOSE_BACK;) {
        user_levels_find(&own, app, &raid_game);
        choice = choose(app, title, &menu, own.count > 0, &mission);
        app_save_settings(app);
        const struct mission_row *row = &missions[choice == CHOOSE_OWN ? 0 : mission];
        if (choice == CHOOSE_SCORES)
            show_mission_scores(app, title, row);
        struct campaign campaign = campaign_of(&raid_module);
        if ((choice != CHOOSE_START && choice != CHOOSE_OWN) ||
            !plan_campaign(app, title, row, choice == CHOOSE_OWN ? &own : NULL, &campaign))
            continue;
        session_close(title);
        entry.mission = row->mission;
        campaign.setup.params = &entry;
        if (choose_ships(app, &entry)) {
            play_from_menu(app, campaign);
            keys_forget_players(&app->devices->keys);
        }
        title = title_open(app);
    }
    arena_free(&own.arena);
    session_close(title);
}

enum { OPTION_MISSION, OPTION_SHIP };

static const void *make_params(struct arena *arena, const int choices[GAME_OPTION_MAX])
{
    struct raid_entry *entry = ARENA_NEW(arena, struct raid_entry, 1);
    entry->mission = (enum raid_mission)max_int(choices[OPTION_MISSION], RAID_ARCADE);
    entry->models[0] = entry->models[1] =
        (enum raid_model)max_int(choices[OPTION_SHIP], RAID_KESTREL);
    return entry;
}

static int prepare_paid_game(struct app *app, struct arena *arena, struct campaign *campaign)
{
    struct raid_entry *entry = ARENA_NEW(arena, struct raid_entry, 1);
    campaign->setup.params = entry;
    return choose_ships(app, entry);
}

const struct game_module raid_module = {
    .game = &raid_game,
    .tagline = "A SHOOTER OVER FIVE WORLDS",
    .title_card = "shell/raid_card",
    .demo_start_ticks = SECONDS(9),
    .levels_checksum = 0xed4fd27e,
    .marks = { 4000000, 2800000, 1700000, 1000000, 550000, 250000, 120000, 60000, 25000, 10000 },
    .series = &arcade_series,
    .earlier = "earlier scoring",
    .starter_tilesets = (const char *const[]){ "coast", "targets", "sky", "coral", "canyon",
                                               "glacier", "forge", "citadel", NULL },
    .options = { [OPTION_MISSION] = { "mission", "in Raid; arcade if not given", raid_mission_names,
                                      RAID_MISSION_COUNT },
                 [OPTION_SHIP] = { "ship", "in Raid", raid_model_names, RAID_MODEL_COUNT } },
    .make_params = make_params,
    .run_menu = run_menu,
    .play = play_mission,
    .on_cleared = keep_level_best,
    .between_levels = refit,
    .prepare_paid_game = prepare_paid_game,
};
