/* The loader's memory budget, file cache, and lists of notes and errors. */
#include "loader.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { NOTE_MAX = 100, FAULT_MAX = 100, ALLOCATION_OVERHEAD = 32 };

size_t loader_bytes_left(const struct loader *loader)
{
    return ((size_t)LOADER_MEGABYTE_MAX << 20) - loader->spent;
}

bool loader_charge(struct loader *loader, uint64_t bytes, struct error *err)
{
    loader->is_over_limit |= bytes > loader_bytes_left(loader);
    if (loader->is_over_limit)
        return FAIL(err, "the map's layers, images and objects are past the limit of %d MB in all",
                    LOADER_MEGABYTE_MAX);
    loader->spent += (size_t)bytes;
    return true;
}

static void *charge_and_alloc(struct loader *loader, struct arena *arena, size_t count, size_t size,
                              struct error *err)
{
    if (!loader_charge(loader, (uint64_t)count * size + ALLOCATION_OVERHEAD, err))
        return NULL;
    return arena_alloc(arena, count, size);
}

void *loader_alloc(struct loader *loader, size_t count, size_t size, struct error *err)
{
    return charge_and_alloc(loader, loader->scratch, count, size, err);
}

void *loader_alloc_temp(struct loader *loader, size_t count, size_t size, struct error *err)
{
    return charge_and_alloc(loader, &loader->work, count, size, err);
}

bool buffer_reserve(struct loader *loader, struct buffer *buffer, size_t needed, struct error *err)
{
    if (needed <= buffer->capacity)
        return true;
    const size_t capacity = needed + needed / 8 + 256;
    if (!loader_charge(loader, capacity - buffer->capacity, err))
        return false;
    char *larger = realloc(buffer->bytes, capacity);
    if (!larger)
        return FAIL(err, "out of memory");
    buffer->bytes = larger;
    buffer->capacity = capacity;
    return true;
}

bool buffer_append(struct loader *loader, struct buffer *buffer, const void *bytes, size_t length,
                   struct error *err)
{
    if (!buffer_reserve(loader, buffer, buffer->length + length + 1, err))
        return false;
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

void buffer_free(struct loader *loader, struct buffer *buffer)
{
    free(buffer->bytes);
    loader->spent -= buffer->capacity;
}

static const char *list_file(struct loader *loader, const char *path)
{
    struct level_file *file = ARENA_NEW(loader->arena, struct level_file, 1);
    file->path = arena_format(loader->arena, "%s", path);
    *(loader->last_file ? &loader->last_file->next : &loader->level->files) = file;
    loader->last_file = file;
    return file->path;
}

struct source *loader_source(struct loader *loader, const char *path, struct error *err)
{
    uint64_t hash = HASH_START;
    for (const char *c = path; *c; c++)
        hash = hash_word(hash, (unsigned char)*c);
    struct source **bucket = &loader->sources[hash % FILE_BUCKETS];
    for (struct source *known = *bucket; known; known = known->next) {
        if (strcmp(known->path, path) == 0)
            return known;
    }
    /* Charging this much makes the memory limit also bound the number of files opened. */
    if (!loader_charge(loader, PATH_MAX + strlen(path), err))
        return NULL;
    struct source *source = ARENA_NEW(&loader->work, struct source, 1);
    *source = (struct source){ .path = list_file(loader, path), .next = *bucket };
    *bucket = source;
    return source;
}

static bool is_noted(const struct level *level, const char *path, const char *text)
{
    const struct level_note *note = level->notes;
    while (note && (note->path != path || strcmp(note->text, text) != 0))
        note = note->next;
    return note;
}

void loader_note(struct loader *loader, const char *path, int line, const char *format, ...)
{
    if (loader->note_count > NOTE_MAX)
        return;
    struct error printable;
    va_list args;
    va_start(args, format);
    error_vset(&printable, format, args);
    va_end(args);
    if (is_noted(loader->level, path, printable.cause))
        return;
    if (loader->note_count++ == NOTE_MAX)
        error_set(&printable, "more is ignored, but only %d notes are kept", NOTE_MAX);

    struct level_note *note = ARENA_NEW(loader->arena, struct level_note, 1);
    *note = (struct level_note){ .path = path,
                                 .line = line,
                                 .text = arena_format(loader->arena, "%s", printable.cause) };
    *(loader->last_note ? &loader->last_note->next : &loader->level->notes) = note;
    loader->last_note = note;
}

/* Splits "PATH:LINE: TEXT". Every cause has that form, unless the map cannot be opened. */
static struct level_note split_location(const struct level *level, const char *cause)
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

void loader_ignore(struct loader *loader, const struct error *fault, const char *reason)
{
    if (loader->note_count > NOTE_MAX)
        return;
    const struct level_note place = split_location(loader->level, fault->cause);
    loader_note(loader, place.path, place.line, "ignored, since %s: %s", reason, place.text);
}

bool loader_recover(struct loader *loader, const struct error *fault)
{
    if (loader->unused_because) {
        loader_ignore(loader, fault, loader->unused_because);
        return !loader->is_over_limit;
    }
    if (loader->has_stopped)
        return false;
    if (loader->fault_count++ == 0)
        loader->first_fault = *fault;
    struct level_note *note = ARENA_NEW(loader->arena, struct level_note, 1);
    *note = split_location(loader->level, arena_format(loader->arena, "%s", fault->cause));
    *(loader->last_fault ? &loader->last_fault->next : &loader->level->faults) = note;
    loader->last_fault = note;
    loader->has_stopped = loader->is_over_limit || loader->fault_count == FAULT_MAX;
    return !loader->has_stopped;
}

bool loader_finish(struct loader *loader, bool is_complete, struct error *err)
{
    arena_free(&loader->work);
    if (!is_complete)
        loader_recover(loader, err);
    if (loader->fault_count > 0)
        *err = loader->first_fault;
    return loader->fault_count == 0;
}
