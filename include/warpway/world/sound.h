/* Sounds. Each is a file NAME.pcm in the data's sounds folder. The common effects are numbered
 * first, and then a game's own. */
#ifndef WARPWAY_WORLD_SOUND_H
#define WARPWAY_WORLD_SOUND_H

#include "warpway/base.h"

enum {
    SOUND_JOIN,
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_MENU_BACK,
    SOUND_PAUSE,
    SOUND_COIN,
    FIRST_GAME_SOUND
};

/* When voices run out, an effect never steals one from an effect of higher priority. */
enum sound_priority { PRIORITY_LOW, PRIORITY_NORMAL, PRIORITY_HIGH };

struct sound_spec {
    const char *name;
    enum sound_priority priority;
};

/* A game's own sounds. */
struct sound_set {
    const struct sound_spec *effects; /* Numbered from FIRST_GAME_SOUND. */
    int effect_count;
    const char *const *loops; /* Numbered from 0. */
    int loop_count;
};

struct sound_event {
    int sound;
    int pan; /* From -100, left, to 100, right. */
};

/* A loop plays for as long as every scene requests it. */

enum { LOOP_VOICE_MAX = 6, PITCH_ONE = 256, LOOP_VOLUME_MAX = 256 };

struct loop_voice {
    int sound;
    int volume; /* 0 is silent. */
    int pitch;  /* PITCH_ONE as recorded; from a quarter of that to four times it. */
    int pan;
};

#endif
