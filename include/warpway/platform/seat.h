/* The seat manager, logind or seatd, through libseat. It opens cards and input devices for a user
 * who is logged in at a console, and takes them back on a VT switch. While it is open it owns the
 * VT's modes, and restores them however we end. A process has at most one seat. */
#ifndef WARPWAY_PLATFORM_SEAT_H
#define WARPWAY_PLATFORM_SEAT_H

#include "warpway/base.h"

/* "logind" or "seatd", if one runs and seems to serve this user; or NULL. Takes nothing. */
const char *seat_manager(void);
bool seat_library_is_there(void);
/* Debian's names for what must be installed before that manager can serve us; or NULL. */
const char *seat_missing_packages(void);
/* Whether a run would open the seat: it is offered, and some device is closed to this user. */
bool seat_would_be_used(void);
bool seat_would_open_cards(void); /* The same, for DRM cards alone. */

bool seat_open(void); /* Call it after any fork. False if the manager refuses. */
void seat_close(void);
bool seat_is_open(void);
int seat_fd(void); /* To poll; or -1. */
/* Handles the manager's events, given what polling seat_fd said. Fails if the manager is gone. */
bool seat_dispatch(bool is_readable, struct error *err);
bool seat_is_active(void);
/* True once after the devices were taken back. Let go of them, and then call seat_acknowledge. */
bool seat_take_release(void);
void seat_acknowledge(void);
void seat_switch_to(int console);

/* Like open and close, but through the seat if it is open and serves that node. */
int seat_open_node(const char *path, int flags);
void seat_close_node(int fd);

#endif
