/* Sounds whose every sample is known. */
#ifndef WARPWAY_SOUND_FIXTURE_H
#define WARPWAY_SOUND_FIXTURE_H

#include "../../src/platform/audio/mixer.h"
#include "support.h"

/* Every sound holds one level for a while, and keeps its real importance. */
struct effect *steady_effects(int level, int milliseconds);
struct effect *steady_loops(int level);
/* A ProTracker module that holds one level, from -128 to 127, and loops in under half a second. */
const char *write_steady_module(const char *name, int level);

#endif
