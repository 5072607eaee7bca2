/* Music: one tracker module at a time, through libxmp, faded in and out. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MUSIC_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MUSIC_H

#include "mixer.h"
#include "module_file.h"

#include <limits.h>

enum { FADE_OUT_MS = 150, FADE_IN_MS = 40 }; /* A slower fade-in would blunt the first beat. */

struct music {           /* Start from { 0 }. */
    char path[PATH_MAX]; /* The last one tried, even if it failed. Empty for none. */
    xmp_context context; /* NULL for silence. */
    int rate;            /* The player's sample rate, or 0 if not started. */
    int level;           /* The fade's gain, 0..GAIN_ONE. */
};

/* An empty path frees the module. After a failure there is silence. */
bool music_load(struct music *music, const char *path, struct error *err);
/* Fades in or out. Once faded out, the music is paused and costs nothing. */
void music_render(struct music *music, int rate, bool is_audible, int16_t block[BLOCK_SAMPLES]);

#endif
