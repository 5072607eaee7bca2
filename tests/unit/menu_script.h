/* Drives the menus by a script, which waits for words to show and then taps a key. */
#ifndef WARPWAY_MENU_SCRIPT_H
#define WARPWAY_MENU_SCRIPT_H

#include "app_fixture.h"

#include <linux/input-event-codes.h>

enum driving { DRIVE_WELL, STAND_STILL, PAUSE_AFTER_A_LAP };

struct step {
    const char *words; /* To wait for, with or without spaces. NULL ends the script. */
    int key;
};

extern struct script {
    struct test_app test;
    const struct step *step;
    int ticks, waited;
    enum driving driving;
    int levels_played, players;
    void (*on_level)(const struct session *session); /* May be set beforehand. */
} script;

/* From the title. Levels are played as told, with no frame drawn; but a demo is watched. */
void follow(const char *state, enum driving driving, const struct step *steps);

#define FOLLOW(state, driving, ...) \
    follow(state, driving, (const struct step[]){ __VA_ARGS__, { NULL, 0 } })

#endif
