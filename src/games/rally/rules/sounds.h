/* Rally's own sounds. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SOUNDS_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SOUNDS_H

#include "warpway/world/sound.h"

enum {
    SOUND_LIGHT = FIRST_GAME_SOUND, /* Of the start lights. */
    SOUND_GO,
    SOUND_KNOCK,  /* Car against car. */
    SOUND_CRASH,  /* Into a wall. */
    SOUND_SCRAPE, /* A light touch. */
    SOUND_SPLASH,
    SOUND_GATE, /* A checkpoint, or more time. */
    SOUND_LAP,
    SOUND_BEST_LAP,
    SOUND_FINAL_LAP,
    SOUND_WRONG_WAY,
    SOUND_RESCUE, /* Put back on the road. */
    SOUND_FINISH,
    SOUND_TICK, /* The clock is running out. */
    SOUND_BACKFIRE,
    SOUND_LAND, /* After a jump; and a soft prop. */
    SOUND_BELL, /* At a level crossing. */
    SOUND_HORN,
    SOUND_BLEAT,
    SOUND_WINGS,
};

enum {
    LOOP_ENGINE_SMALL,
    LOOP_ENGINE_RACING,
    LOOP_ENGINE_BIG,
    LOOP_ENGINE_BUGGY,
    LOOP_SQUEAL,
    LOOP_GRAVEL,
    LOOP_WATER,
};

extern const struct sound_set rally_sounds;

#endif
