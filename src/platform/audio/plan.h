/* Decides which sound devices to try, and in what order. It touches no device. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_PLAN_H
#define WARPWAY_SRC_PLATFORM_AUDIO_PLAN_H

#include "warpway/platform/audio.h"

struct plan_facts {
    const struct audio_outputs *outputs;
    const char *named; /* Empty for auto. */
    /* Why `default` is the user's own choice; or AUDIO_NO_TELEVISION if it is not. */
    enum audio_reason default_reason;
    struct monitor picture; /* The screen that the game is on, */
    const char *connector;  /* and its connector; or empty. */
};

struct plan {
    struct plan_step {
        char name[AUDIO_NAME_SIZE]; /* Empty in the last: `default`, or else any card. */
        enum audio_reason reason;
    } steps[AUDIO_OUTPUT_MAX + 3];
    int count;
};

void plan_make(struct plan *plan, const struct plan_facts *facts);
int plan_find(const struct plan *plan, const char *name); /* -1 if no step has it. */

#endif
