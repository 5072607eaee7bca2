#include "loading.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { NOTE_MAX = 100, FAULT_MAX = 100, ALLOCATION_OVERHEAD = 32 };

static size_t bytes_left(const struct loading *loading)
{
    return ((size_t)LOADING_MEGABYTE_MAX << 20) - loading->spent;
}

bool loading_spend(struct loading *loading, uint64_t bytes, struct error *err)
{
    loading->is_spent |= bytes > bytes_left(loading);
    if (loading->is_spent)
        return FAIL(err, "the map's layers, images and objects are past the limit of %d MB in all",
                    LOADING_MEGABYTE_MAX);
    loading->spent += (size_t)bytes;
    return true;
}

static void *buy(struct loading *loading, struct arena *arena, size_t count, size_t size,
                 struct error *err)
{
    if (!loading_spend(loading, (uint64_t)count * size + ALLOCATION_OVERHEAD, err))
        return NULL;
    return arena_alloc(arena, count, size);
}

void *loading_alloc(struct loading *loading, size_t count, size_t size, struct error *err)
{
    return buy(loading, loading->scratch, count, size, err);
}

void *loading_borrow(struct loading *loading, size_t count, size_t size, struct error *err)
{
    return buy(loading, &loading->work, count, size, err);
}

static const char *list_file(struct loading *loading, const char *path)
{
    struct level_file *file = ARENA_NEW(loading->arena, struct level_file, 1);
    file->path = arena_format(loading->arena, "%s", path);
    *(loading->last_file ? &loading->last_file->next : &loading->level->files) = file;
    loading->last_file = file;
    return file->path;
}

struct source *loading_source(struct loading *loading, const char *path, struct error *err)
{
    uint64_t hash = HASH_START;
    for (const char *c = path; *c; c++)
        hash = hash_word(hash, (unsigned char)*c);
    struct source **bucket = &loading->sources[hash % FILE_BUCKETS];
    for (struct source *known = *bucket; known; known = known->next) {
        if (strcmp(known->path, path) == 0)
            return known;
    }
    /* At this price, the memory limit is also a limit on how many files are opened. */
    if (!loading_spend(loading, PATH_MAX + strlen(path), err))
        return NULL;
    struct source *source = ARENA_NEW(&loading->work, struct source, 1);
    *source = (struct source){ .path = list_file(loading, path), .next = *bucket };
    *bucket = source;
    return source;
}

void loading_note(struct loading *loading, const char *path, int line, const char *format, ...)
{
    if (loading->note_count++ >= NOTE_MAX)
        return;
    struct error raw, printable;
    va_list args;
    va_start(args, format);
    vsnprintf(raw.cause, sizeof raw.cause, format, args);
    va_end(args);
    error_set(&printable, "%s", raw.cause);

    struct level_note *note = ARENA_NEW(loading->arena, struct level_note, 1);
    *note = (struct level_note){ .path = path,
                                 .line = line,
                                 .text = arena_format(loading->arena, "%s", printable.cause) };
    *(loading->last_note ? &loading->last_note->next : &loading->level->notes) = note;
    loading->last_note = note;
}

/* A cause starts with the place in one of the level's files, unless the map cannot be opened. */
static struct level_note placed(const struct level *level, const char *cause)
{
    for (const struct level_file *file = level->files; file; file = file->next) {
        const size_t length = strlen(file->path);
        if (strncmp(cause, file->path, length) != 0 || cause[length] != ':')
            continue;
        char *rest = NULL;
        const int line = (int)strtol(cause + length + 1, &rest, 10);
        if (strncmp(rest, ": ", 2) == 0)
            return (struct level_note){ .path = file->path, .line = line, .text = rest + 2 };
    }
    return (struct level_note){ .path = level->path, .text = cause };
}

bool loading_go_on(struct loading *loading, const struct error *fault)
{
    if (loading->has_stopped)
        return false;
    if (loading->fault_count++ == 0)
        loading->first_fault = *fault;
    struct level_note *note = ARENA_NEW(loading->arena, struct level_note, 1);
    *note = placed(loading->level, arena_format(loading->arena, "%s", fault->cause));
    *(loading->last_fault ? &loading->last_fault->next : &loading->level->faults) = note;
    loading->last_fault = note;
    loading->has_stopped = loading->is_spent || loading->fault_count == FAULT_MAX;
    return !loading->has_stopped;
}

bool loading_finish(struct loading *loading, bool is_complete, struct error *err)
{
    arena_free(&loading->work);
    if (!is_complete)
        loading_go_on(loading, err);
    if (loading->fault_count > 0)
        *err = loading->first_fault;
    return loading->fault_count == 0;
}
