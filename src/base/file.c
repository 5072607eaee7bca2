/* Opens regular files without blocking. Kept separate so that the fuzzer can replace it. */
#include "warpway/base.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *file_open_regular(const char *path, struct error *err)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (fd < 0) {
        error_set(err, "cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    struct stat status;
    FILE *file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? fdopen(fd, "rb") : NULL;
    if (!file) {
        close(fd);
        error_set(err, "cannot read %s: it is not a regular file", path);
    }
    return file;
}
