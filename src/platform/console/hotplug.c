/* Hotplug events from the kernel's uevent socket, which needs neither udev nor privileges. */
#include "warpway/platform/console.h"

#include <errno.h>
#include <linux/netlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { KERNEL_GROUP = 1, UEVENT_BYTES_MAX = 4096 };

int hotplug_open(void)
{
    const int fd =
        socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_KOBJECT_UEVENT);
    const struct sockaddr_nl address = { .nl_family = AF_NETLINK, .nl_groups = KERNEL_GROUP };
    if (fd < 0 || bind(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    close(fd);
    return -1;
}

static unsigned parse_uevent(const char *fields, size_t length)
{
    for (const char *field = fields; field < fields + length; field += strlen(field) + 1) {
        if (strcmp(field, "SUBSYSTEM=drm") == 0 || strcmp(field, "SUBSYSTEM=graphics") == 0)
            return HOTPLUG_SCREEN;
        if (strcmp(field, "SUBSYSTEM=sound") == 0)
            return HOTPLUG_SOUND;
    }
    return 0;
}

unsigned hotplug_read(int fd)
{
    for (unsigned events = 0;;) {
        char fields[UEVENT_BYTES_MAX + 1];
        const ssize_t length = recv(fd, fields, UEVENT_BYTES_MAX, 0);
        if (length > 0) {
            fields[length] = '\0';
            events |= parse_uevent(fields, (size_t)length);
        } else if (length < 0 && errno == ENOBUFS) { /* Overflow: assume that both changed. */
            events |= HOTPLUG_SCREEN | HOTPLUG_SOUND;
        } else {
            return events;
        }
    }
}
