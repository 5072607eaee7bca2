/* A screen is anything but play: a loop that reads the buttons and adds sprites over a session.
 *
 *     for (struct screen screen = screen_start(host, session); screen_next(&screen);)
 *         ...
 *
 * Everything works with a stick and two buttons, from either player. */
#ifndef WARPWAY_SCREEN_H
#define WARPWAY_SCREEN_H

#include "host.h"

struct screen {
    struct host *host;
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

    struct pacer pacer;
    int hold_ticks;
    uint64_t shown_hash;
};

struct screen screen_start(struct host *host, struct session *session);
/* Shows what was drawn, and waits for the next tick. False when the host is leaving. */
bool screen_next(struct screen *screen);
void screen_sound(const struct screen *screen, enum sound sound);
void screen_say(const struct screen *screen, int dy, enum font font,
                const char *text); /* From the centre. */
void screen_plate(const struct screen *screen, const char *heading);
const char *screen_key(const struct screen *screen, int player, enum button button); /* Its name. */

enum { MENU_ROW_MAX = 12, MENU_VALUE_MAX = 24, NO_ROW = -1 };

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

void menu_say_value(struct menu *menu, int row, const char *format, ...) PRINTF_LIKE(3);
/* For a row that sets the difficulty: applies any step, and shows the result. */
void menu_adjust_difficulty(struct host *host, struct menu *menu, int row,
                            struct menu_action action);
struct menu_action menu_steer(const struct screen *screen, struct menu *menu);
void menu_draw(const struct screen *screen, const struct menu *menu);

/* The screens. Each returns when it is done, or when the host is leaving. */

enum { MENU_IDLE_TICKS = SECONDS(40) }; /* Then a game's menus go back to the title. */

/* Stars and a picture, for screens that have no level. NULL if the host is leaving. */
struct session *title_open(struct host *host);
void title_show_logo(const struct screen *screen);
void title_show_cards(const struct screen *screen, int lit_game); /* Side by side. */
void title_show_card(const struct screen *screen, int game, struct point from_centre, bool is_lit);
void run_options(struct host *host, struct session *session);
void run_controllers(struct host *host, struct session *session);

struct pad_offer { /* Start from { 0 }. */
    int held_ticks;
    bool owes_choice;
};

/* Lets a pad whose buttons are only guessed ask for its set-up. Call it first in each turn of a
 * screen's loop. If it returns true, the set-up has run and the screen has started afresh. */
bool offer_pad_setup(struct screen *screen, struct pad_offer *offer);
bool pad_offer_is_pending(const struct pad_offer *offer); /* Then the screen should stay. */

struct score_board {
    const struct game *game;
    enum difficulty difficulty;
    int new_ranks[PLAYER_MAX]; /* To light up; or 0. */
};

struct score_table board_scores(const struct host *host, const struct score_board *board);
int board_best(const struct host *host, const struct game *game, enum difficulty difficulty);
void board_draw(const struct screen *screen, const struct score_board *board, const char *footer);
/* Offers the finished game's scores to the table, and shows it. Returns whether to play again. */
bool run_scores(struct host *host, const struct campaign *campaign, int level, bool counts,
                bool is_assisted);

#endif
