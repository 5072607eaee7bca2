/* Lists, opens and matches DRM and fbdev device nodes. */
#include "device_node.h"
#include "warpway/platform/seat.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

glob_t device_nodes_list(const struct screen_config *config, const char *pattern)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", config->folder ? config->folder : "/dev", pattern);
    glob_t nodes = { 0 };
    glob(path, 0, NULL, &nodes);
    return nodes;
}

int device_node_open(const char *path, struct error *err)
{
    const int fd = seat_open_node(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    struct stat node;
    if (fd >= 0)
        return fd;
    if (errno != EACCES || stat(path, &node) != 0)
        error_set(err, "cannot open %s: %s", path, strerror(errno));
    else if (node.st_gid != 0 && node.st_mode & S_IWGRP)
        error_set(err,
                  "no permission to open %s; run 'sudo usermod -aG video,input,audio $USER' and "
                  "log in again",
                  path);
    else /* As where there is no udev. */
        error_set(err,
                  "only root may open %s; run 'sudo chgrp video %s && sudo chmod g+rw %s', then "
                  "'sudo usermod -aG video,input,audio $USER' and log in again",
                  path, path, path);
    return -1;
}

bool device_node_is_removed(int fd)
{
    struct stat status;
    return fstat(fd, &status) != 0 || status.st_nlink == 0;
}

bool device_node_is_named(const char *wanted, const char *path, const char *driver)
{
    char target[PATH_MAX];
    return !wanted || strcasecmp(wanted, path) == 0 ||
           strcasecmp(wanted, strrchr(path, '/') + 1) == 0 || strcasecmp(wanted, driver) == 0 ||
           (realpath(wanted, target) && strcmp(target, path) == 0);
}
