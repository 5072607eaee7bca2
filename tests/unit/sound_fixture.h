/* Sounds whose every sample is known. */
#ifndef WARPWAY_SOUND_FIXTURE_H
#define WARPWAY_SOUND_FIXTURE_H

#include "../../src/games/raid/rules/sounds.h"
#include "../../src/games/rally/rules/sounds.h"
#include "../../src/platform/audio/mixer.h"
#include "support.h"

/* Every sound holds one level for a while, and keeps its real importance. */
struct effect *steady_effects(int level, int milliseconds);
struct effect *steady_loops(int level);
/* A ProTracker module that holds one level, from -128 to 127, and loops in under half a second. */
const char *write_steady_module(const char *name, int level);

/* Both games' sounds. Raid's effects and Rally's loops keep their own numbers in it. */
const struct sound_bank *test_bank(void);
void load_test_bank(struct effect effects[SOUND_MAX], struct effect loops[LOOP_MAX]);

#endif
