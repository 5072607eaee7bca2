/* Finds out whether a seat manager is there and needed, without taking the seat. */
#include "warpway/platform/seat.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In libseat's order. logind gives only a login at the machine itself a seat. */
const char *seat_manager(void)
{
    if (build_is_static()) /* It cannot load libseat. */
        return NULL;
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

/* libseat activates the session, which logind refuses to a user unless polkit allows it. */
const char *seat_missing_packages(void)
{
    const char *manager = seat_manager();
    if (!manager)
        return NULL;
    const bool lacks_polkit =
        strcmp(manager, "logind") == 0 &&
        access("/usr/share/dbus-1/system-services/org.freedesktop.PolicyKit1.service", F_OK) != 0;
    if (!seat_library_is_there())
        return lacks_polkit ? "libseat1 polkitd" : "libseat1";
    return lacks_polkit ? "polkitd" : NULL;
}

bool seat_would_open_cards(void)
{
    return seat_manager() && any_is_denied("/dev/dri/card*", R_OK | W_OK) &&
           !seat_missing_packages();
}

/* A user who can open every device is better off without it: owning the VT, we can release the
 * screen before a switch. */
bool seat_would_be_used(void)
{
    return seat_would_open_cards() ||
           (seat_manager() && any_is_denied("/dev/input/event*", R_OK) && !seat_missing_packages());
}
