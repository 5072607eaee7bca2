/* Writes files into the exports folder. */
#include "parts.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <unistd.h>

static bool fail(struct exports *exports, const char *what, const char *path)
{
    if (exports->is_whole)
        error_set(&exports->err, "cannot %s %s: %s", what, path, strerror(errno));
    return exports->is_whole = false;
}

/* A remount would clear the flags that it does not repeat. */
static bool remount(const char *folder, unsigned long access)
{
    struct statvfs status;
    return statvfs(folder, &status) == 0 &&
           mount(NULL, folder, NULL,
                 MS_REMOUNT | access |
                     (status.f_flag & (ST_NOSUID | ST_NODEV | ST_NOEXEC | ST_NOATIME)),
                 NULL) == 0;
}

bool exports_open(struct exports *exports, struct arena *arena, const struct store *store)
{
    const char *box = store_drop_box(store);
    struct statvfs status = { 0 };
    *exports = (struct exports){ .arena = arena,
                                 .folder = box ? arena_format(arena, "%s/exports", box)
                                               : store_state_path(store, arena, "exports"),
                                 .is_whole = true };
    exports->shown_as = box ? "exports" : exports->folder;
    errno = ENOENT;
    if (!exports->folder || (box && statvfs(box, &status) != 0))
        return fail(exports, "find", box ? box : "a home folder");
    if (status.f_flag & ST_RDONLY) {
        if (!remount(box, 0))
            return fail(exports, "remount", box);
        exports->remounted = box;
    }
    return true;
}

const char *exports_next_name(const struct exports *exports, const char *stem)
{
    enum { NUMBER_MAX = 999999 };
    long highest = 0;
    DIR *folder = opendir(exports->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const long number = strncasecmp(entry->d_name, stem, strlen(stem)) == 0
                                ? strtol(entry->d_name + strlen(stem), NULL, 10)
                                : 0;
        highest = number > highest && number < NUMBER_MAX ? number : highest;
    }
    if (folder)
        closedir(folder);
    return arena_format(exports->arena, "%s%03ld", stem, highest + 1);
}

bool exports_begin(struct exports *exports, const char *name, struct output *output)
{
    const char *path = arena_format(exports->arena, "%s/%s", exports->folder, name);
    if (exports->is_whole && !folders_make_for(exports->arena, path, 0755))
        fail(exports, "make the folder of", path);
    return exports->is_whole = exports->is_whole && output_open(output, path, &exports->err);
}

void exports_finish(struct exports *exports, struct output *output)
{
    exports->is_whole = output_commit(output, &exports->err);
}

/* The operator may pull the stick as soon as the screen says that it is done. */
bool exports_close(struct exports *exports)
{
    DIR *folder = exports->folder ? opendir(exports->folder) : NULL;
    if (folder && syncfs(dirfd(folder)) != 0)
        fail(exports, "write", exports->folder);
    if (folder)
        closedir(folder);
    if (exports->remounted && !remount(exports->remounted, MS_RDONLY))
        fail(exports, "write-protect", exports->remounted);
    return exports->is_whole;
}
