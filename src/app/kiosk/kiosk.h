/* Private to the kiosk: credits, state and the service menu. */
#ifndef WARPWAY_SRC_APP_KIOSK_KIOSK_H
#define WARPWAY_SRC_APP_KIOSK_KIOSK_H

#include "warpway/app/kiosk.h"

/* Credits. The counters only increase; credits are derived from the coins not yet spent. */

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
/* Only these two block on the disk. */
void credits_pay_to_start(struct credits *credits, const struct game *game);
void credits_save(const struct credits *credits);

/* The kiosk watches every page and frame through the app's hooks. */

enum kiosk_phase { KIOSK_AT_TITLE, KIOSK_ATTRACT_MODE, KIOSK_IN_GAME, KIOSK_IN_SERVICE };

struct kiosk {
    struct credits credits;
    enum kiosk_phase phase;
    struct controls held[PLAYER_MAX];
    int idle_ticks;       /* Since the controls last changed, so a stuck button counts as idle. */
    int credit_ticks;     /* How much longer the credits show over play. */
    int test_coins;       /* Inserted in the service menu; they buy nothing. */
    bool shows_key_names; /* The only input is a standard keyboard. */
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
void run_switch_test(struct app *app, struct session *session);
void run_screen_test(struct app *app, struct session *session);
void run_sound_test(struct app *app, struct session *session);

#endif
