/* Kiosk mode: a cabinet that takes coins, looks after itself, and has a service menu. */
#ifndef WARPWAY_KIOSK_H
#define WARPWAY_KIOSK_H

#include "screen.h"

/* The till. Its counts only grow, and the coins not yet spent are the credits. */

enum till_count { TILL_COINS, TILL_SPENT, TILL_JOINS, TILL_COUNT };

struct till {
    struct store *store;
    const int *price; /* Coins for a credit, or 0 for free play. */
    int counts[TILL_COUNT];
};

struct credit_line {
    char text[64];
};

struct till till_open(struct store *store, const int *price);
void till_add_coins(struct till *till, int coins);
int till_credits(const struct till *till); /* In free play, enough for everyone. */
void till_pay_to_join(struct till *till);
struct credit_line till_describe(const struct till *till);
int till_games_played(const struct till *till, const struct game *game);
/* Only these two wait for the disk. */
void till_pay_to_start(struct till *till, const struct game *game);
void till_save(const struct till *till);

/* The attendant watches every screen and frame. It recalls the kiosk to its title by making the
 * host leave, which every loop obeys. */

enum kiosk_phase { KIOSK_AT_TITLE, KIOSK_ATTRACTING, KIOSK_VISITED, KIOSK_IN_SERVICE };

struct kiosk {
    struct till till;
    enum kiosk_phase phase;
    struct controls held[PLAYER_MAX];
    int still_ticks;  /* Since the controls last changed. A jammed button is no visitor. */
    int credit_ticks; /* For which the credits still show over play. */
    int test_coins;   /* Those dropped in service, which buy nothing. */
    bool names_keys;  /* There is only a keyboard to play with, so its keys are worth naming. */
    bool is_recalled, wants_service;
};

void kiosk_enter(struct host *host, enum kiosk_phase phase);
void kiosk_note_commands(struct host *host, struct commands commands);
void kiosk_pass_time(struct kiosk *kiosk, int ticks); /* Ticks whose controls are not noted. */
void kiosk_note_controls(struct host *host, const struct controls players[PLAYER_MAX]);
/* Takes back a recall. False if the host has another reason to leave. */
bool kiosk_carries_on(struct host *host);
/* A tick of a visitor's game, in which joining or continuing takes a credit. */
void kiosk_tick(struct kiosk *kiosk, struct session *session, struct controls players[PLAYER_MAX]);

/* These accept NULL, for a host that is no kiosk. */
bool kiosk_has_price(const struct kiosk *kiosk);
bool kiosk_can_pay(const struct kiosk *kiosk, int players);
bool kiosk_hides_keys(const struct kiosk *kiosk); /* Their names mean nothing on a cabinet. */
const char *kiosk_invitation(const struct kiosk *kiosk); /* To put in a coin, or to start. */
void kiosk_show_credits(const struct kiosk *kiosk, struct session *session);

/* The service menu, and its tests. */

void run_service(struct host *host, struct session *session);
void run_cabinet_settings(struct host *host, struct session *session);
int ask_for_pin(struct host *host, struct session *session, const char *help); /* Or -1. */
void run_switch_test(struct host *host, struct session *session);
void run_screen_test(struct host *host, struct session *session);
void run_sound_test(struct host *host, struct session *session);

#endif
