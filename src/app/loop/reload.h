/* The frame loop's private interface to live reload. */
#ifndef WARPWAY_SRC_APP_LOOP_RELOAD_H
#define WARPWAY_SRC_APP_LOOP_RELOAD_H

#include "warpway/app/loop.h"

bool reload_is_due(struct session *session); /* Always false without reload_start. */
/* Slow. May replace the session's state and compositor. */
void reload_now(struct session *session);

#endif
