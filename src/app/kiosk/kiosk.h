/* The kiosk's parts. */
#ifndef WARPWAY_SRC_APP_KIOSK_KIOSK_H
#define WARPWAY_SRC_APP_KIOSK_KIOSK_H

#include "warpway/app/kiosk.h"

/* Credits. The counts only grow, and the coins not yet spent are the credits. */

enum coin_count { COUNT_COINS, COUNT_SPENT, COUNT_JOINS, COIN_COUNTS };

struct credits {
    struct store *store;
    const int *price; /* Coins for a credit, or 0 for free play. */
    int counts[COIN_COUNTS];
};

struct credit_line {
    char text[64];
};

struct credits credits_open(struct store *store, const int *price);
void credits_add_coins(struct credits *credits, int coins);
int credits_available(const struct credits *credits); /* In free play, enough for everyone. */
void credits_pay_to_join(struct credits *credits);
struct credit_line credits_describe(const struct credits *credits);
int credits_games_played(const struct credits *credits, const struct game *game);
/* Only these two wait for the disk. */
void credits_pay_to_start(struct credits *credits, const struct game *game);
void credits_save(const struct credits *credits);

/* The kiosk watches every page and frame through the app's hooks. */

enum kiosk_phase { KIOSK_AT_TITLE, KIOSK_ATTRACTING, KIOSK_VISITED, KIOSK_IN_SERVICE };

struct kiosk {
    struct credits credits;
    enum kiosk_phase phase;
    struct controls held[PLAYER_MAX];
    int still_ticks;  /* Since the controls last changed. A jammed button is no visitor. */
    int credit_ticks; /* For which the credits still show over play. */
    int test_coins;   /* Those dropped in service, which buy nothing. */
    bool names_keys;  /* There is only a keyboard to play with, so its keys are worth naming. */
    bool wants_service;
};

void kiosk_enter(struct app *app, enum kiosk_phase phase);
struct app_hooks kiosk_hooks(struct kiosk *kiosk);

static inline struct kiosk *kiosk_of(const struct app *app)
{
    return app->hooks.user;
}

/* The service menu, and its tests. */

void run_service(struct app *app, struct session *session);
void run_cabinet_settings(struct app *app, struct session *session);
int ask_for_pin(struct app *app, struct session *session, const char *help); /* Or -1. */
void run_switch_test(struct app *app, struct session *session);
void run_screen_test(struct app *app, struct session *session);
void run_sound_test(struct app *app, struct session *session);

#endif
