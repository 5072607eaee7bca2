/* A level of the user's own follows its files: each good save takes its place in play. */
#ifndef WARPWAY_RELOAD_H
#define WARPWAY_RELOAD_H

#include "host.h"

/* Like host_open_session. But a player who has the screen already is shown any error there, and may
 * mend it or go back. Going back returns NULL, and fails the host only if it has no title. */
struct session *reload_open(struct host *host, struct session_setup setup, bool has_title);

bool reload_is_due(struct session *session); /* Never, for any other session. */
/* Takes a while, and may give the session another state and compositor. */
void reload_now(struct session *session);
void reload_draw_notice(struct session *session); /* Last, over all else. */
void reload_close(struct session *session);

#endif
