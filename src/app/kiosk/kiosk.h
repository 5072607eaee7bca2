/* Private to the kiosk: credits, state and the service menu. */
#ifndef WARPWAY_SRC_APP_KIOSK_KIOSK_H
#define WARPWAY_SRC_APP_KIOSK_KIOSK_H

#include "warpway/app/kiosk.h"

struct credits {
    struct ledger *ledger;
    const int *price; /* Coins for a credit; 0 for free play, or SETTING_UNKNOWN for no play. */
    struct counts counts;
};

struct credit_line {
    char text[64];
};

struct credits credits_open(struct store *store, const int *price);
void credits_close(struct credits *credits);
/* None of these waits for the disk. */
void credits_count(struct credits *credits, struct counts change);
void credits_add_coins(struct credits *credits, int coins);
int credits_available(const struct credits *credits); /* In free play, enough for everyone. */
void credits_pay_to_join(struct credits *credits);
void credits_pay_to_start(struct credits *credits, int game, int players);
struct credit_line credits_describe(const struct credits *credits);

/* The kiosk watches every page and frame through the app's hooks. */

enum kiosk_phase { /* The hooks compare these by their order. */
                   KIOSK_AT_TITLE,
                   KIOSK_ATTRACT_MODE,
                   KIOSK_IN_GAME,
                   KIOSK_IN_SERVICE,
                   KIOSK_IN_BENCHMARK /* The one at start-up. Unlike in the service menu, coins buy
                                         credits. */
};

struct kiosk {
    struct credits credits;
    const struct kiosk_tools *tools;
    const char *start_fault; /* Or NULL. */
    int restarts;
    enum kiosk_phase phase;
    struct controls held[PLAYER_MAX];
    int idle_ticks;       /* Since the controls last changed, so a stuck button counts as idle. */
    int credit_ticks;     /* How much longer the credits show over play. */
    int test_coins;       /* Inserted in the service menu; they buy nothing. */
    bool shows_key_names; /* The only input is a standard keyboard. */
    bool wants_service;
    bool is_first_start; /* The PIN has just been made, and the title has not been left since. */
    int temporary_pin;   /* Made for this run, when there is none on the disk; or 0. */
    int pin_wait_ticks;  /* Until the next guess. */
    struct error fault;  /* What the title says is wrong. */
};

void kiosk_enter(struct app *app, enum kiosk_phase phase);
struct app_hooks kiosk_hooks(struct kiosk *kiosk);

static inline struct kiosk *kiosk_of(const struct app *app)
{
    return app->hooks.user;
}

/* Makes a PIN if there is none, and tells the operator. */
void pin_set_up(struct app *app, struct session *session);
bool pin_admits(struct app *app, struct session *session); /* Asks for it, unless it is off. */
void pin_change(struct app *app, struct session *session);

/* Sets the campaign's level, whose path lives in levels. Returns false if the player went back. */
bool offer_added_levels(struct app *app, struct session *title, struct user_levels *levels,
                        struct campaign *campaign);

int runs_note_start(struct app *app); /* Returns the restarts since the machine booted. */
void runs_note_end(struct app *app);

/* The service menu, and its tests. */

void run_service(struct app *app, struct session *session);
void run_switch_test(struct app *app, struct session *session);
void run_screen_test(struct app *app, struct session *session);
void run_sound_test(struct app *app, struct session *session);

#endif
