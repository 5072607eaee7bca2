/* Menus, the title, attract mode and campaigns; and struct game_module, by which a game plugs
 * into them. Every run_ function returns when it is done, or when the app is exiting. */
#ifndef WARPWAY_APP_UI_H
#define WARPWAY_APP_UI_H

#include "warpway/app/loop.h"

/* A page is any screen other than play: a loop that reads the buttons and draws over a session.
 *
 *     for (struct page page = page_start(app, session); page_next(&page);)
 *         ...
 *
 * Everything works with a stick and two buttons, from either player. */

enum { PAGE_FOOTER_Y = 100 }; /* The menu panel's last line, from the centre. */

struct page {
    struct app *app;
    struct session *session;
    struct sprite_list *sprites;
    struct point centre; /* Of the view; lower on an upright title, to leave room for the logo. */
    int ticks, idle_ticks;
    struct point move; /* Repeats while held. */
    bool chooses, goes_back;
    unsigned pressed[PLAYER_MAX];
    unsigned commands;
    const struct picture *cover; /* Set by the caller: a still picture to show instead. */
    bool is_quiet;               /* Set by the caller: no menu sounds. */
    /* Set by the caller if only input changes the page. It may then sleep through several ticks. */
    bool is_still;

    struct frame_loop loop;
    int hold_ticks;
    uint64_t shown_hash;
};

struct page page_start(struct app *app, struct session *session);
/* Presents what was drawn and waits for the next tick. Returns false when the app is exiting. */
bool page_next(struct page *page);
void page_sound(const struct page *page, int sound);
/* Draws centred text, dy pixels below the centre. */
void page_draw_text(const struct page *page, int dy, enum font font, const char *text);
/* Draws the menu's background panel and heading. On a tall view the panel is taller, and whatever
 * is then drawn on it is spread to match, so a page needs only one layout. */
void page_draw_panel(const struct page *page, const char *heading);
/* The name of the key bound to the button, or "-". */
const char *page_key(const struct page *page, int player, enum button button);

enum { MENU_ROW_MAX = 16, MENU_VALUE_MAX = 24, NO_ROW = -1 };

struct menu {
    struct menu_row {
        const char *label;
        char value[MENU_VALUE_MAX];
        bool is_adjustable, is_locked;
    } rows[MENU_ROW_MAX];
    int count, cursor;
    int top, pitch, half_width; /* In pixels; top is relative to the centre. */
    int rows_shown;             /* A menu of more rows scrolls. 0 for no limit. */
};

struct menu_action {
    int row;  /* Or NO_ROW. */
    int step; /* -1 or 1 to adjust; 0 to choose. */
};

#define NO_ACTION ((struct menu_action){ NO_ROW, 0 })

void menu_add_row(struct menu *menu, const char *label);
void menu_set_value(struct menu *menu, int row, const char *format, ...) PRINTF_LIKE(3);
/* For a row that sets the difficulty: applies any step, and shows the result. */
void menu_adjust_difficulty(struct app *app, struct menu *menu, int row, struct menu_action action);
/* Applies this tick's input: moves the cursor, plays the sound and returns any action. */
struct menu_action menu_handle_input(const struct page *page, struct menu *menu);
void menu_draw(const struct page *page, const struct menu *menu);
/* Where a row's label starts, for adding a picture to it. False if it is scrolled out of sight. */
bool menu_find_row(const struct page *page, const struct menu *menu, int row, struct point *left);
/* The cursor starts on NO. */
bool ask_yes_or_no(struct app *app, struct session *session, const char *question,
                   const char *help);
bool ask_to_end_game(struct app *app, struct session *session);

/* Menu rows for the settings that setting_table assigns to a page. They must come first in the
 * menu. */

struct setting_rows {
    int indices[MENU_ROW_MAX]; /* In setting_table. */
    int count;
};

struct setting_rows setting_rows_of(enum setting_page page);
/* Applies the action if it is for one of these rows, and refreshes their values. Does not save. */
void setting_rows_update(const struct setting_rows *rows, struct app *app, struct menu *menu,
                         struct menu_action action);
const char *setting_rows_help(const struct setting_rows *rows, int row); /* "" for later rows. */
/* For the row that chooses the sound's output: applies any step, and shows the result. */
void menu_adjust_output(struct app *app, struct menu *menu, int row, struct menu_action action);
void page_draw_output(const struct page *page); /* A footer that says where sound is going. */
/* Prompts for a key. Returns its evdev code, or 0 if cancelled. */
int ask_for_key(struct app *app, struct session *session, const char *action);
void unbind_key(struct settings *settings, int code); /* Removes every binding of the key. */

/* A way of playing that has high scores of its own, with a table for each difficulty. */
struct score_series {
    const char *name;  /* In the tables' names, after the difficulty; or NULL for none. */
    const char *title; /* Or NULL. */
    int first_level;   /* Games that start elsewhere do not count. */
    int mark_percent;  /* Of the game's marks; 0 for none. */
};

/* A campaign is a sequence of levels, with pause menu, results and high scores. Without a human
 * player it is just one level. */

struct campaign {
    const struct game_module *module; /* NULL if there is no scoring, as in the map viewer. */
    /* The game, parameters, seed, pilot and difficulty; and any level file. */
    struct session_setup setup;
    int first_level; /* From 1; or 0 with a level path or a circuit. */
    int tick_limit;
    bool is_practice; /* It saves no score; nor does any game that skips level 1. */
    bool has_title;   /* There is a title to return to; otherwise Escape quits. */
    bool is_one_level;
    const char *cost_of_ending; /* The line under "END GAME?"; NULL for the usual warning. */
    bool skips_levels; /* It plays only a part of each, so it reaches none and earns no ending. */
    const struct score_series *series; /* Its high scores; NULL for the game's main ones. */
    /* Results: */
    struct session *session;   /* The last level played, for the caller to close; or NULL. */
    int level;                 /* Its number, */
    int loops;                 /* the times that the levels had begun again, */
    struct game_status status; /* and how it stood at the end. */
    bool is_assisted;          /* The game was slowed at some time. */
    uint32_t edition;
    int missed_flips;
    struct scaling_report scaling;
};

void play_campaign(struct app *app, struct campaign *campaign);
/* play_campaign with a fresh seed and the difficulty from the settings. Closes the last session. */
void play_from_menu(struct app *app, struct campaign campaign);

/* Building blocks for a game that runs its own campaign. */

enum level_end { LEVEL_OVER, LEVEL_LEFT, LEVEL_RESTARTED };
enum restart_policy { NO_RESTART, RESTART_AT_ONCE, RESTART_AFTER_ASKING };

/* Closes campaign->session and opens the next. Level 0 means setup.level_path. */
bool campaign_open_level(struct app *app, struct campaign *campaign, int level,
                         struct session_setup setup);
/* Plays the level, with its pause menu, and updates the campaign's results. */
enum level_end campaign_play_level(struct app *app, struct campaign *campaign,
                                   enum restart_policy restart);
void campaign_clear_results(struct campaign *campaign); /* For a new game. */

/* Escape quits from a campaign that has no title to go back to. */
void campaign_handle_escape(const struct campaign *campaign, const struct page *page);

/* The default campaign: each level in turn, with continues and a loadout that carries over. */
void play_level_series(struct app *app, struct campaign *campaign);
int levels_reached(struct app *app, const struct game_module *module);

/* A game's interface to the app. Only the first three members of game_module are required. */

enum { GAME_OPTION_MAX = 4, OPTION_NOT_GIVEN = -1 };

struct game_option { /* A flag of `warpway play`. No two games may use the same name. */
    const char *name, *help;
    const char *const *choices;
    int choice_count;
};

struct game_module {
    const struct game *game;
    const char *tagline;
    const char *title_card; /* Title art: a PNG in the data folder, without its extension. */
    int demo_start_ticks;   /* Ticks that a demo skips at the start of a level. */
    /* Of the levels as shipped; see app_edition. If 0, all levels count as those. */
    uint32_t levels_checksum;
    /* The game's own scores to beat, best first. A score under the last is no high score. */
    int marks[SCORE_TABLE_LENGTH];
    /* The main series. Naming it retires the unnamed tables. They, and the track records that
     * is_earlier_track picks, are listed apart under the words in `earlier`, such as "earlier
     * scoring". */
    const struct score_series *series;
    const char *earlier;
    bool (*is_earlier_track)(const char *name);
    bool has_circuits; /* `warpway new` writes one, in place of copying starter.tmx. */
    /* NULL-terminated: the tilesets that `warpway new` copies with starter.tmx. */
    const char *const *starter_tilesets;
    struct game_option options[GAME_OPTION_MAX];
    /* Makes the game's parameters from its options' choices. */
    const void *(*make_params)(struct arena *arena, const int choices[GAME_OPTION_MAX]);
    /* The game's own menu. It must close title, since only one level is in memory at a time. If
     * NULL, choosing the game starts level 1. */
    void (*run_menu)(struct app *app, struct session *title);
    void (*play)(struct app *app, struct campaign *campaign); /* NULL for play_level_series. */
    /* These two are for play_level_series. The first runs before a cleared level's results. The
     * second runs after them, and returns the level to play: next, which is 0 after the last. */
    void (*on_cleared)(struct app *app, const struct campaign *campaign);
    int (*between_levels)(struct app *app, struct campaign *campaign, struct loadout *loadout,
                          int next);
    /* Runs before a paid game is charged for. It may set the campaign's params, allocated from
     * arena. Returns the number of players, or 0 if they backed out. If NULL, there is one
     * player. */
    int (*prepare_paid_game)(struct app *app, struct arena *arena, struct campaign *campaign);
};

/* A list of games ends with NULL. */
int games_count(const struct game_module *const *games);
const struct game_module *games_find(const struct game_module *const *games,
                                     const char *name);            /* Or NULL. */
void games_register_names(const struct game_module *const *games); /* Before opening a store. */
void app_set_games(struct app *app, const struct game_module *const *games); /* Before app_load. */
struct campaign campaign_of(const struct game_module *module);               /* From level 1. */

/* The title and its menus, and attract mode when nobody is there. */
void run_main_menu(struct app *app);
/* A demo, then its scores. */
void run_attract_round(struct app *app, const struct game_module *module, int round);
/* A NULL series is the game's main one. */
void show_scores(struct app *app, struct session *session, const struct game_module *module,
                 const struct score_series *series, bool is_attracting);

enum { MENU_IDLE_TICKS = SECONDS(40) }; /* Then a game's menus go back to the title. */

/* A game that only scrolls the stars, to copy and add to. */
extern const struct game starfield_game;
void show_starfield(const void *state, const struct layout *layout, struct scene *scene);
struct session *backdrop_open(struct app *app, const struct game *game); /* NULL if exiting. */

/* Opens the starfield backdrop for pages that have no level. The caller closes it. Returns NULL if
 * the app is exiting. */
struct session *title_open(struct app *app);
struct point title_centre(const struct layout *layout); /* For its pages. */
void title_show_logo(const struct page *page);
/* The bottom line. If it is too wide, it is broken at a run of three spaces. */
void title_show_hint(const struct page *page, const char *text);
void title_show_cards(const struct page *page, int lit_game); /* From left to right. */
void title_show_card(const struct page *page, const struct game *game, struct point from_centre);
void run_options(struct app *app, struct session *session);
void run_controllers(struct app *app, struct session *session);

struct pad_offer { /* Start from { 0 }. */
    int held_ticks;
    bool owes_choice;
};

/* Offers the mapping wizard to a pad whose mapping is only guessed. Call it first in each iteration
 * of a page's loop. Returns true if the wizard ran, in which case the page has been restarted. */
bool offer_pad_setup(struct page *page, struct pad_offer *offer);
bool pad_offer_is_pending(const struct pad_offer *offer); /* If so, the page must not time out. */

/* Scores and progress belong to the levels that they were set on. A data folder whose levels differ
 * from the shipped ones is another edition, with tables of its own. */

enum { SHIPPED_EDITION = 0 };

struct record_name {
    char text[RECORD_NAME_MAX + 1];
};

uint32_t levels_checksum(const char *data_folder, const struct game *game);
uint32_t app_edition(struct app *app, const struct game_module *module); /* Reads files once. */
struct record_name record_name_of(const struct game *game, const char *subject, uint32_t edition);

struct score_board {
    const struct game_module *module;
    enum difficulty difficulty;
    uint32_t edition;
    const struct score_series *series;
    bool is_assisted;
    int new_ranks[PLAYER_MAX]; /* Ranks to highlight, from 1; or 0. */
};

extern const struct score_series earlier_scoring;
/* A NULL series is the game's main one. */
struct score_board board_of(struct app *app, const struct game_module *module,
                            const struct score_series *series, enum difficulty difficulty);
struct score_board board_of_campaign(struct app *app, const struct campaign *campaign);
/* Whether its scores belong in the table: it began at the series' first level, and is no practice.
 */
bool campaign_counts(const struct campaign *campaign, const struct score_board *board);
/* The game's `earlier`, for a table or a track's record that no game adds to now; or NULL. */
const char *table_set_under(const struct game_module *const *games, const char *table_name);
const char *track_set_under(const struct game_module *const *games, const char *track_name);
struct score_table board_scores(const struct app *app, const struct score_board *board);
int board_best(const struct app *app, struct score_board board);
/* Saves the score, without initials, if it would top the table. */
void board_keep_if_best(struct app *app, const struct score_board *board, int score, int level);
void board_draw(const struct page *page, const struct score_board *board, const char *footer);
/* score->initials holds those to start from. */
void ask_for_initials(struct app *app, struct session *session, int player,
                      struct high_score *score);
/* Saves the game's scores, if it was played for them. Call it however the game ended: while the app
 * is exiting it asks nothing. */
struct score_board enter_scores(struct app *app, const struct campaign *campaign);
/* enter_scores, and then the table. Returns whether to play again. */
bool run_scores(struct app *app, const struct campaign *campaign);

/* The levels in the drop box and, except in a kiosk, in the user's own folder. */

enum { USER_LEVEL_MAX = 900 };

struct user_levels { /* Start from { 0 }, and free the arena at the end. */
    struct arena arena;
    struct user_level {
        const char *path, *label;
    } * items;
    int count, cursor;
};

void user_levels_find(struct user_levels *levels, const struct app *app, const struct game *game);
/* There is room for one such level after each user_levels_find. */
void user_levels_put_first(struct user_levels *levels, struct user_level level);
/* Returns a path valid until the next user_levels_find, or NULL if the player went back. */
const char *user_levels_choose(struct user_levels *levels, struct app *app, struct session *session,
                               const char *heading);

#endif
