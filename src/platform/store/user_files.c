/* Writes and removes the levels that a user makes in the game. */
#include "disk.h"
#include "warpway/platform/store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct text text_of(struct arena *arena, const char *bytes)
{
    struct text text = text_create(arena);
    text_add(&text, "%s", bytes);
    return text;
}

bool user_file_replace(const char *path, const char *text, struct error *err)
{
    struct arena arena = { 0 };
    const bool is_saved = disk_replace(path, text_of(&arena, text), err);
    arena_free(&arena);
    return is_saved;
}

/* A read-only disk refuses even to remove what is not there. */
bool user_file_remove(const char *path, struct error *err)
{
    struct stat status;
    if (lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return true;
    if (unlink(path) != 0)
        return FAIL(err, "%s", strerror(errno));
    struct arena arena = { 0 };
    const int folder = open(path_folder(&arena, path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) { /* Or a power cut could bring the file back. */
        fsync(folder);
        close(folder);
    }
    arena_free(&arena);
    return true;
}

bool user_file_holds(const char *path, const char *text)
{
    struct arena arena = { 0 };
    const bool holds = disk_holds(&arena, path, text_of(&arena, text));
    arena_free(&arena);
    return holds;
}
