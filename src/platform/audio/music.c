/* Renders a tracker module with libxmp, and fades it. */
#include "music.h"

#include <string.h>

static void unload(struct music *music)
{
    if (music->context)
        xmp_free_context(music->context); /* It releases the module, which ends the player. */
    music->context = NULL;
    music->rate = music->level = 0;
}

bool music_load(struct music *music, const char *path, struct error *err)
{
    unload(music);
    snprintf(music->path, sizeof music->path, "%s", path);
    if (!*path)
        return true;
    music->context = module_file_load(path, err);
    return music->context != NULL;
}

/* libxmp's top rate is under 50 kHz, so for a faster card each frame is repeated 2, 4 or 8
 * times. */
static int repeats_for(int rate)
{
    int repeats = 1;
    while (rate / repeats > XMP_MAX_SRATE)
        repeats *= 2;
    return repeats;
}

static void start_player(struct music *music, int rate)
{
    if (music->rate)
        xmp_end_player(music->context);
    music->rate = rate;
    if (xmp_start_player(music->context, rate / repeats_for(rate), 0) != 0)
        unload(music);
}

void music_render(struct music *music, int rate, bool is_audible, int16_t block[BLOCK_SAMPLES])
{
    memset(block, 0, BLOCK_SAMPLES * sizeof *block);
    if (music->context && music->rate != rate)
        start_player(music, rate);
    if (!music->context || (!is_audible && music->level == 0))
        return;

    enum { LOOP_FOR_EVER = 0 };
    const int repeats = repeats_for(rate);
    int16_t tune[BLOCK_SAMPLES] = { 0 };
    if (xmp_play_buffer(music->context, tune, (int)sizeof tune / repeats, LOOP_FOR_EVER) != 0)
        xmp_restart_module(music->context); /* Some modules end with a stop command. */

    const int fade_frames = rate * (is_audible ? FADE_IN_MS : FADE_OUT_MS) / 1000;
    const int step = ceil_div(GAIN_ONE * BLOCK_FRAMES, fade_frames);
    music->level = clamp_int(music->level + (is_audible ? step : -step), 0, GAIN_ONE);
    if (repeats == 1 && music->level == GAIN_ONE) {
        memcpy(block, tune, sizeof tune);
        return;
    }
    for (int frame = 0, from = 0, used = 0; frame < BLOCK_FRAMES; frame++) {
        block[2 * frame] = (int16_t)(tune[from] * music->level >> GAIN_BITS);
        block[2 * frame + 1] = (int16_t)(tune[from + 1] * music->level >> GAIN_BITS);
        if (++used == repeats) {
            used = 0;
            from += 2;
        }
    }
}
