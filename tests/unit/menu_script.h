/* Drives the menus by a script, which waits for words to show and then taps a key. */
#ifndef WARPWAY_MENU_SCRIPT_H
#define WARPWAY_MENU_SCRIPT_H

#include "app_fixture.h"

#include <linux/input-event-codes.h>

enum driving { DRIVE_WELL, STAND_STILL, PAUSE_AFTER_A_LAP, PAUSE_AT_ONCE };

enum { WITH_NEXT = 0x10000 }; /* Added to a key: the next step's falls within the same tick. */

struct step {
    const char *words; /* To wait for, with or without spaces. NULL ends the script. */
    int key;
};

extern struct menu_script {
    struct test_app test;
    const struct step *step;
    int ticks, waited;
    enum driving driving;
    int levels_played, players;
    /* These may be set beforehand. */
    int pause_key; /* P if 0. */
    bool may_fail;
    void (*on_level)(const struct session *session);
    void (*on_step)(const struct session *session); /* When its words show, before its key. */
} script;

/* From the title. Levels are played as told, with no frame drawn; but a demo is watched. */
void follow(const char *state, enum driving driving, const struct step *steps);

/* Likewise, as `warpway play` starts. */
void follow_campaign(const char *state, enum driving driving, struct campaign campaign,
                     const struct step *steps);

#define STEPS(...) ((const struct step[]){ __VA_ARGS__, { NULL, 0 } })
#define FOLLOW(state, driving, ...) follow(state, driving, STEPS(__VA_ARGS__))

/* clang-format off */
#define TO_RAID { "< RAID >", KEY_Z }
#define TO_MISSION TO_RAID, { "MISSION", KEY_DOWN }, { "MISSION", KEY_DOWN }
#define START_MISSION { "MISSION", KEY_UP }, { "MISSION", KEY_UP }, { "MISSION", KEY_Z }
#define TAKE_SHIP { "YOUR SHIP", KEY_Z }
#define START_RAID TO_RAID, { "MISSION", KEY_Z }, TAKE_SHIP
#define TO_HANGAR { "SECTOR CLEAR", KEY_Z }, { "FLY ON", KEY_Z }
#define FLY_ON TO_HANGAR, { "HANGAR", KEY_Z }
#define TO_RALLY { "< RAID >", KEY_RIGHT }, { "< RALLY >", KEY_Z }
#define TO_CAREER TO_RALLY, { "FIVE RIVALS", KEY_DOWN }, { "WIN CUPS", KEY_Z }
#define TO_CHAMPIONSHIP TO_RALLY, { "FIVE RIVALS", KEY_DOWN }, { "WIN CUPS", KEY_DOWN }
#define TO_TRIAL TO_CHAMPIONSHIP, { "FOR POINTS", KEY_DOWN }
#define TO_ARCADE TO_TRIAL, { "GHOST", KEY_DOWN }
#define TO_RANDOM_TRACK { "GARAGE", KEY_Z }, { "BEST LAP", KEY_UP }, { "RANDOM TRACK...", KEY_Z }
#define AFTER_RACE(heading) { "FIRE: STANDINGS", KEY_Z }, { heading, KEY_Z }
#define SAY_YES(question) { question, KEY_DOWN }, { question, KEY_Z }
#define END_GAME { "PAUSED", KEY_UP }, { "PAUSED", KEY_Z }, SAY_YES("END GAME?")
/* clang-format on */

#endif
