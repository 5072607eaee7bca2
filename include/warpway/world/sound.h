/* Sounds that a game asks for. Each is a file in the data folder. */
#ifndef WARPWAY_WORLD_SOUND_H
#define WARPWAY_WORLD_SOUND_H

#include "warpway/base.h"

/* Sounds: each is a file in the data, under its name in small letters. */

enum sound {
    SOUND_SHOT_PULSE,
    SOUND_SHOT_LANCE,
    SOUND_SHOT_ROCKET,
    SOUND_HIT,
    SOUND_DEFLECT,
    SOUND_BLAST_SMALL,
    SOUND_BLAST_MEDIUM,
    SOUND_BLAST_LARGE,
    SOUND_BLAST_BOSS,
    SOUND_ENEMY_SHOT,
    SOUND_ENEMY_HEAVY_SHOT,
    SOUND_CHARGE,
    SOUND_MISSILE,
    SOUND_WARP,
    SOUND_BOMB,
    SOUND_SHIP_LOST,
    SOUND_SHIELD_LOST,
    SOUND_POWER_UP,
    SOUND_PICKUP,
    SOUND_MEDAL,
    SOUND_EXTRA_SHIP,
    SOUND_FORMATION,
    SOUND_WARNING,
    SOUND_BOOST,
    SOUND_JOIN,
    SOUND_TALLY,
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_MENU_BACK,
    SOUND_PAUSE,
    SOUND_LIGHT, /* Of the start lights. */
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
    SOUND_COIN,
    SOUND_COUNT,
};

struct sound_event {
    enum sound sound;
    int pan; /* From -100, left, to 100, right. */
};

/* Loops sound for as long as every scene asks for them, and are files in the data too. */

enum loop_sound {
    LOOP_ENGINE_SMALL,
    LOOP_ENGINE_RACING,
    LOOP_ENGINE_BIG,
    LOOP_ENGINE_BUGGY,
    LOOP_SQUEAL,
    LOOP_GRAVEL,
    LOOP_WATER,
    LOOP_COUNT,
};

enum { LOOP_VOICE_MAX = 6, PITCH_ONE = 256, LOOP_VOLUME_MAX = 256 };

struct loop_voice {
    enum loop_sound sound;
    int volume; /* 0 is silent. */
    int pitch;  /* PITCH_ONE as recorded; from a quarter of that to four times it. */
    int pan;
};

#endif
