/* Feeds a watchdog device or systemd's. sd_notify(3) is one datagram, so it needs no library. */
#include "warpway/platform/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static int connect_to_service_manager(const char *name)
{
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    const size_t length = strlen(name);
    if (length >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address.sun_path, name, length);
    if (name[0] == '@') /* An abstract name. */
        address.sun_path[0] = '\0';
    const int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const size_t size = offsetof(struct sockaddr_un, sun_path) + length;
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, (socklen_t)size) == 0)
        return fd;
    close(fd);
    return -1;
}

struct watchdog watchdog_open(void)
{
    const char *device = getenv("WARPWAY_WATCHDOG");
    const bool is_device = device && *device;
    const char *name = is_device ? device : getenv("NOTIFY_SOCKET");
    if (!name)
        return (struct watchdog){ 0 };
    const int fd = is_device ? open(name, O_WRONLY | O_CLOEXEC | O_NONBLOCK)
                             : connect_to_service_manager(name);
    if (fd < 0)
        log_message("cannot reach the watchdog at %s: %s", name, strerror(errno));
    return (struct watchdog){ .is_open = fd >= 0, .is_device = is_device, .fd = fd };
}

static bool write_text(const struct watchdog *watchdog, const char *text)
{
    return write(watchdog->fd, text, strlen(text)) > 0;
}

void watchdog_feed(struct watchdog *watchdog, int64_t now_ns)
{
    if (watchdog->is_open && now_ns >= watchdog->next_ns &&
        write_text(watchdog, watchdog->is_device ? "." : "READY=1\nWATCHDOG=1"))
        watchdog->next_ns = now_ns + NS_PER_SECOND;
}

void watchdog_close(struct watchdog *watchdog)
{
    if (watchdog->is_open && watchdog->is_device)
        write_text(watchdog, "V"); /* The magic close, which disarms it. */
    if (watchdog->is_open)
        close(watchdog->fd);
    *watchdog = (struct watchdog){ 0 };
}
