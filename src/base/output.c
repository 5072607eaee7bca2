/* Output files, which appear whole or not at all. */
#include "warpway/base.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_stream(const char *path)
{
    struct stat status;
    /* These two name an open file, which a rename would take from under its owner. */
    return strcmp(path, "/dev/stdout") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

static FILE *open_temporary(struct output *output)
{
    struct arena *arena = &output->arena;
    struct stat status;
    output->target = path_follow_links(arena, output->path);
    if (!output->target)
        return NULL;
    if (stat(output->target, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    if (access(output->target, W_OK) != 0 && errno != ENOENT) /* rename ignores the file's mode. */
        return NULL;
    const char *temporary =
        arena_format(arena, "%s/.warpway-%d-%llx", path_folder(arena, output->target), getpid(),
                     (unsigned long long)clock_now_ns());
    FILE *file = fopen(temporary, "wbxe");
    if (file) {
        output->temporary = temporary;
        file_inherit(arena, output->target, fileno(file));
    }
    return file;
}

bool output_open(struct output *output, const char *path, struct error *err)
{
    *output = (struct output){ .path = path };
    output->file = path_is_stream(path) ? fopen(path, "wbe") : open_temporary(output);
    if (output->file)
        return true;
    error_set(err, "cannot write %s: %s", path, strerror(errno));
    arena_free(&output->arena);
    return false;
}

void output_discard(struct output *output)
{
    if (output->file)
        fclose(output->file);
    if (output->temporary)
        unlink(output->temporary);
    arena_free(&output->arena);
}

bool output_commit(struct output *output, struct error *err)
{
    FILE *file = output->file;
    bool is_whole = fflush(file) == 0 && !ferror(file);
    if (is_whole && output->temporary)
        is_whole = fsync(fileno(file)) == 0 && rename(output->temporary, output->target) == 0;
    if (is_whole)
        output->temporary = NULL;
    else
        error_set(err, "cannot write %s: %s", output->path, strerror(errno));
    output_discard(output);
    return is_whole;
}
