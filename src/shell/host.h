/* What the frame loop and the menus ask of the host. */
#ifndef WARPWAY_HOST_H
#define WARPWAY_HOST_H

#include "warpway/shell.h"

void host_fail(struct host *host); /* Its error is set already. */
/* Opens a session with the host's screen, engine and data, and takes the screen the first time.
 * Returns NULL, and fails the host, if it cannot. */
struct session *host_open_session(struct host *host, struct session_setup setup);
struct session *host_open_level(struct host *host, int number, struct session_setup setup);
void host_apply_settings(struct host *host);
/* Tells a session's game about the settings, and which keys to name. */
void host_brief(const struct host *host, struct session *session);

/* Autoscales a new session, or one whose screen or screen settings have changed. */
void host_follow_screen(struct host *host, struct session *session);

/* Sleeps until the time or an event, and returns the commands that came. */
unsigned host_wait(struct host *host, int64_t until_ns);
/* Once a tick. Pressed is what was not held the tick before. */
void host_take_controls(struct host *host, struct controls players[PLAYER_MAX],
                        unsigned pressed[PLAYER_MAX]);
/* What is held now counts for nothing until it is let go: it was meant for another screen. */
void host_ignore_held_buttons(struct host *host);

/* Plays the scene's sounds and music, and takes the sounds. */
void host_play_sounds(struct host *host, struct session *session);
void host_present(struct host *host, const struct picture *picture);

#endif
