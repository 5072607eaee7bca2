/* Music: one tracker module at a time, through libxmp, faded in and out. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MUSIC_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MUSIC_H

#include "mixer.h"

#include <limits.h>
#include <xmp.h>

enum { MODULE_BYTES_MAX = 8 << 20 };
enum { FADE_OUT_MS = 150, FADE_IN_MS = 40 }; /* Any slower in would blunt the first beat. */

struct music {           /* Start from { 0 }. */
    char path[PATH_MAX]; /* The last one tried, even if it failed. Empty for none. */
    xmp_context context; /* NULL for silence. */
    int rate;            /* What the player was started for, or 0. */
    int level;           /* Of the fade, in GAIN_ONE. */
};

/* An empty path frees the module. After a failure there is silence. */
bool music_load(struct music *music, const char *path, struct error *err);
/* Fades towards being heard or not. Once it is not, the tune stands still and costs nothing. */
void music_render(struct music *music, int rate, bool is_heard, int16_t block[BLOCK_SAMPLES]);

#endif
