/* Links, folders and owners, for the code that writes files. */
#include "warpway/base.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_DEPTH_MAX = 16 };

/* Without /proc there is still the path that was given to execve, after any search of PATH. It may
 * be relative, but we never change folder. */
const char *path_of_program(struct arena *arena)
{
    char path[PATH_MAX] = "";
    if (readlink("/proc/self/exe", path, sizeof path - 1) > 0)
        return arena_format(arena, "%s", path);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    const char *started = (const char *)getauxval(AT_EXECFN);
    return started && realpath(started, path) ? arena_format(arena, "%s", path) : NULL;
}

const char *path_folder(struct arena *arena, const char *path)
{
    return dirname(arena_format(arena, "%s", path));
}

/* realpath will not do: the target may not exist yet. */
const char *path_follow_links(struct arena *arena, const char *path)
{
    for (int depth = 0; depth < LINK_DEPTH_MAX; depth++) {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return path;
        path = target[0] == '/' ? arena_format(arena, "%s", target)
                                : arena_format(arena, "%s/%s", path_folder(arena, path), target);
    }
    errno = ELOOP;
    return NULL;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && name_is(dot, extension);
}

bool paths_are_one_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Best effort, like all that follows: only root can change an owner, and FAT has none. */
static void give_to_owner_of(const char *folder, int fd)
{
    struct stat status;
    if (geteuid() == 0 && stat(folder, &status) == 0 && status.st_uid != 0)
        (void)!fchown(fd, status.st_uid, status.st_gid);
}

void file_inherit(struct arena *arena, const char *path, int fd)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        give_to_owner_of(path_folder(arena, path), fd);
        return;
    }
    if (fchown(fd, old.st_uid, old.st_gid) != 0 && fchown(fd, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IWGRP; /* It was granted to another group than ours. */
    fchmod(fd, old.st_mode & ACCESSPERMS);
}

static bool make_folder(struct arena *arena, const char *path, unsigned mode)
{
    if (access(path, F_OK) == 0)
        return true;
    if (mkdir(path, mode) != 0)
        return errno == EEXIST;
    const char *parent = path_folder(arena, path);
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0) {
        give_to_owner_of(parent, fd);
        close(fd);
    }
    fd = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) { /* Sync it, or a power cut could lose the new folder and its files. */
        fsync(fd);
        close(fd);
    }
    return true;
}

bool folders_make_for(struct arena *arena, const char *file, unsigned mode)
{
    for (const char *slash = strchr(file + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (!make_folder(arena, arena_format(arena, "%.*s", (int)(slash - file), file), mode))
            return false;
    }
    return true;
}
