/* What the frame loop asks of a level that follows its files. */
#ifndef WARPWAY_SRC_APP_LOOP_RELOAD_H
#define WARPWAY_SRC_APP_LOOP_RELOAD_H

#include "warpway/app/loop.h"

bool reload_is_due(struct session *session); /* Never, for any other session. */
/* Takes a while, and may give the session another state and compositor. */
void reload_now(struct session *session);

#endif
