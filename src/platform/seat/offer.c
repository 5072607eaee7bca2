/* Finds out whether a seat manager is there and needed, without taking the seat. */
#include "warpway/platform/seat.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

/* In libseat's order. logind gives only a login at the machine itself a seat. */
const char *seat_manager(void)
{
    const char *socket = getenv("SEATD_SOCK"), *seat = getenv("XDG_SEAT");
    if (access(socket ? socket : "/run/seatd.sock", W_OK) == 0)
        return "seatd";
    return seat && *seat && access("/run/systemd/seats", F_OK) == 0 ? "logind" : NULL;
}

static bool any_is_denied(const char *pattern, int mode)
{
    glob_t nodes = { 0 };
    bool is_denied = false;
    glob(pattern, GLOB_NOSORT, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        is_denied |= access(nodes.gl_pathv[i], mode) != 0 && errno == EACCES;
    globfree(&nodes);
    return is_denied;
}

/* Whoever can open everything keeps the VT too, and can hand the screen over in good order. */
bool seat_would_be_used(void)
{
    return seat_manager() &&
           (any_is_denied("/dev/input/event*", R_OK) ||
            any_is_denied("/dev/dri/card*", R_OK | W_OK)) &&
           seat_library_is_there();
}
