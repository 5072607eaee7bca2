/* Menus, the title, attract mode and campaigns; and struct game_module, by which a game plugs
 * into them. Every run_ function returns when it is done, or when the app is exiting. */
#ifndef WARPWAY_APP_UI_H
#define WARPWAY_APP_UI_H

#include "warpway/app/loop.h"

/* A page is anything but play: a loop that reads the buttons and draws over a session.
 *
 *     for (struct page page = page_start(app, session); page_next(&page);)
 *         ...
 *
 * Everything works with a stick and two buttons, from either player. */

enum { PAGE_FOOTER_Y = 100 }; /* The plate's last line. */

struct page {
    struct app *app;
    struct session *session;
    struct sprite_list *sprites;
    struct point centre; /* Of the view. */
    int ticks, idle_ticks;
    struct point move; /* Repeats while held. */
    bool chooses, goes_back;
    unsigned pressed[PLAYER_MAX];
    unsigned commands;
    const struct picture *cover; /* Its owner may set this still picture, to show instead. */
    bool is_quiet;               /* And this, for no clicks. */
    bool is_still; /* And this, if only input changes it. Then ticks may go by several at a time. */

    struct frame_loop loop;
    int hold_ticks;
    uint64_t shown_hash;
};

struct page page_start(struct app *app, struct session *session);
/* Shows what was drawn, and waits for the next tick. False when the app is exiting. */
bool page_next(struct page *page);
void page_sound(const struct page *page, int sound);
void page_say(const struct page *page, int dy, enum font font,
              const char *text); /* From the centre. */
void page_plate(const struct page *page, const char *heading);
const char *page_key(const struct page *page, int player, enum button button); /* Its name. */

enum { MENU_ROW_MAX = 16, MENU_VALUE_MAX = 24, NO_ROW = -1 };

struct menu {
    struct menu_row {
        const char *label;
        char value[MENU_VALUE_MAX];
        bool is_adjustable, is_locked;
    } rows[MENU_ROW_MAX];
    int count, cursor;
    int top, pitch, half_width; /* Top is from the centre. */
};

struct menu_action {
    int row;  /* Or NO_ROW. */
    int step; /* -1 or 1 to adjust; 0 to choose. */
};

#define NO_ACTION ((struct menu_action){ NO_ROW, 0 })

void menu_add_row(struct menu *menu, const char *label);
void menu_say_value(struct menu *menu, int row, const char *format, ...) PRINTF_LIKE(3);
/* For a row that sets the difficulty: applies any step, and shows the result. */
void menu_adjust_difficulty(struct app *app, struct menu *menu, int row, struct menu_action action);
struct menu_action menu_steer(const struct page *page, struct menu *menu);
void menu_draw(const struct page *page, const struct menu *menu);

/* Menu rows for the settings that the table puts on a page. They come first in the menu. */

struct setting_rows {
    int indices[MENU_ROW_MAX]; /* In setting_table. */
    int count;
};

struct setting_rows setting_rows_of(enum setting_page page);
/* Applies an action that is for one of these rows at once, and shows their values. Saves nothing.
 */
void setting_rows_update(const struct setting_rows *rows, struct app *app, struct menu *menu,
                         struct menu_action action);
const char *setting_rows_help(const struct setting_rows *rows, int row); /* Empty past the last. */
int ask_for_key(struct app *app, struct session *session, const char *action); /* 0 for none. */
void unbind_key(struct settings *settings, int code); /* From whatever it was chosen for. */

/* A campaign is level after level, with its pauses, results and high scores. Without a player it
 * is one level and nothing else. */

struct campaign {
    const struct game_module *module; /* NULL for something that nobody scores in. */
    struct session_setup
        setup;       /* The game, parameters, seed, pilot and difficulty; and any level file. */
    int first_level; /* From 1; or 0 with a level path. */
    int tick_limit;
    bool is_practice; /* It saves no score; nor does any game that skips level 1. */
    bool has_title;   /* To go back to. Without one, Escape quits. */
    /* Results: */
    struct session *session; /* The last level played, for the caller to close; or NULL. */
    int missed_flips;
    struct scaling_report scaling;
};

void play_campaign(struct app *app, struct campaign *campaign);
/* From a menu: with a fresh seed and the difficulty that is set. Closes the last session. */
void play_from_menu(struct app *app, struct campaign campaign);

/* The steps of a campaign, for a game that has its own. */

enum level_end { LEVEL_OVER, LEVEL_LEFT, LEVEL_RESTARTED };

/* Replaces the campaign's session. Level 0 is the campaign's own file. */
bool campaign_open_level(struct app *app, struct campaign *campaign, int level,
                         struct session_setup setup);
/* With its pauses. Sets is_assisted if the game was slowed at any time. */
enum level_end campaign_play_level(struct app *app, struct campaign *campaign, bool may_restart,
                                   bool *is_assisted);

/* Escape quits from a campaign that has no title to go back to. */
void campaign_obey_escape(const struct campaign *campaign, const struct page *page);

/* The default campaign: each level in turn, with continues and a loadout that carries over. */
void play_level_series(struct app *app, struct campaign *campaign);
int levels_reached(const struct app *app, const struct game *game);

/* A game as the app sees it. Only the first three members must be set. */

enum { GAME_OPTION_MAX = 4, OPTION_NOT_GIVEN = -1 };

struct game_option { /* A flag of `warpway play`. No two games may use the same name. */
    const char *name, *help;
    const char *const *choices;
    int choice_count;
};

struct game_module {
    const struct game *game;
    const char *tagline;
    const char *title_card; /* A PNG in the data folder, without its ending. */
    int demo_start_ticks;   /* A demo leaves out the wait at the start of a level. */
    const char *const
        *starter_tilesets; /* What `warpway new` copies beside starter.tmx; then NULL. */
    struct game_option options[GAME_OPTION_MAX];
    /* Makes the game's parameters from its options' choices. */
    const void *(*make_params)(struct arena *arena, const int choices[GAME_OPTION_MAX]);
    /* It must close the title's session, since only one level is in memory at a time. Without it,
     * choosing the game starts its first level. */
    void (*run_menu)(struct app *app, struct session *title);
    void (*play)(struct app *app, struct campaign *campaign); /* Or else play_level_series. */
    /* Before a kiosk takes payment. It may set the campaign's parameters, from the arena. Returns
     * how many will play, or 0 if they went back. Without it, one does. */
    int (*prepare_paid_game)(struct app *app, struct arena *arena, struct campaign *campaign);
};

/* A list of games ends with NULL. */
int games_count(const struct game_module *const *games);
const struct game_module *games_find(const struct game_module *const *games,
                                     const char *name);              /* Or NULL. */
void games_name_in_settings(const struct game_module *const *games); /* Before opening a store. */
void app_set_games(struct app *app, const struct game_module *const *games); /* Before app_load. */
struct campaign campaign_of(const struct game_module *module);               /* From level 1. */

/* The title and its menus, and attract mode when nobody is there. */
void run_main_menu(struct app *app);
void run_attract_round(struct app *app, const struct game_module *module,
                       int round); /* A demo, then its scores. */
void show_scores(struct app *app, struct session *session, const struct game *game,
                 bool is_attracting);

enum { MENU_IDLE_TICKS = SECONDS(40) }; /* Then a game's menus go back to the title. */

/* Stars and a picture, for pages that have no level. NULL if the app is exiting. */
struct session *title_open(struct app *app);
void title_show_logo(const struct page *page);
void title_show_cards(const struct page *page, int lit_game); /* Side by side. */
void title_show_card(const struct page *page, const struct game *game, struct point from_centre);
void run_options(struct app *app, struct session *session);
void run_controllers(struct app *app, struct session *session);

struct pad_offer { /* Start from { 0 }. */
    int held_ticks;
    bool owes_choice;
};

/* Lets a pad whose buttons are only guessed ask for its set-up. Call it first in each turn of a
 * page's loop. If it returns true, the set-up has run and the page has started afresh. */
bool offer_pad_setup(struct page *page, struct pad_offer *offer);
bool pad_offer_is_pending(const struct pad_offer *offer); /* Then the page should stay. */

struct score_board {
    const struct game *game;
    enum difficulty difficulty;
    int new_ranks[PLAYER_MAX]; /* To light up; or 0. */
};

struct score_table board_scores(const struct app *app, const struct score_board *board);
int board_best(const struct app *app, const struct game *game, enum difficulty difficulty);
void board_draw(const struct page *page, const struct score_board *board, const char *footer);
/* Offers the finished game's scores to the table, and shows it. Returns whether to play again. */
bool run_scores(struct app *app, const struct campaign *campaign, int level, bool counts,
                bool is_assisted);

/* The levels in the user's own folder. */

enum { USER_LEVEL_MAX = 900 };

struct user_levels { /* Start from { 0 }, and free the arena at the end. */
    struct arena arena;
    struct user_level {
        const char *path, *label;
    } * items;
    int count, cursor;
};

void user_levels_find(struct user_levels *levels, const struct app *app, const struct game *game);
/* Returns a path that lasts until the next search, or NULL if the player went back. */
const char *user_levels_choose(struct user_levels *levels, struct app *app, struct session *session,
                               const char *heading);

#endif
