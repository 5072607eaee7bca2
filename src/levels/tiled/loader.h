/* State shared while one map loads: its memory budget, files, notes and errors (faults). */
#ifndef WARPWAY_SRC_LEVELS_TILED_LOADER_H
#define WARPWAY_SRC_LEVELS_TILED_LOADER_H

#include "warpway/engine/blit.h"
#include "warpway/world/level.h"

/* Leaves room for the surface map and the program, so that any bad map is rejected within 256
 * MB. */
enum { LOADER_MEGABYTE_MAX = 208, FILE_BUCKETS = 1024 };

/* Each file is read once, however often it is named. */
struct source {
    const char *path;
    struct source *next;
    struct tileset *tileset;
    struct template *template;
    bool is_faulty_template, is_measured;
    struct size image_size;
    const char *image_fault; /* Why it could not be measured, or NULL. */
    struct image image;
    uint32_t colour_key; /* The key that image was loaded with. */
};

struct loader {
    struct arena *arena, *scratch; /* For the level, and for the plan. */
    struct arena work;             /* For temporary data. Freed by loader_finish. */
    struct level *level;
    size_t spent;
    struct source *sources[FILE_BUCKETS];
    struct level_file *last_file;
    struct level_note *last_note, *last_fault;
    int note_count, fault_count, damaged_image_count;
    bool is_over_limit, has_stopped;
    const char *unused_because; /* While it is set, loader_recover does as loader_ignore does. */
    struct error first_fault;
};

size_t loader_bytes_left(const struct loader *loader);
/* Anything that grows with the map is charged to the budget before it is allocated. loader_alloc
 * charges, then allocates in the plan's arena. These errors have no file and line. */
bool loader_charge(struct loader *loader, uint64_t bytes, struct error *err);
void *loader_alloc(struct loader *loader, size_t count, size_t size, struct error *err);
#define LOADER_NEW(loader, T, count, err) \
    ((T *)loader_alloc((loader), (size_t)(count), sizeof(T), (err)))

/* Like loader_alloc, but freed by loader_finish, so the plan must not point to it. */
void *loader_alloc_temp(struct loader *loader, size_t count, size_t size, struct error *err);
#define LOADER_NEW_TEMP(loader, T, count, err) \
    ((T *)loader_alloc_temp((loader), (size_t)(count), sizeof(T), (err)))

struct buffer { /* Grows, and is charged to the budget until it is freed. Start from { 0 }. */
    char *bytes;
    size_t length, capacity;
};

bool buffer_reserve(struct loader *loader, struct buffer *buffer, size_t needed, struct error *err);
/* Keeps a NUL after the end. */
bool buffer_append(struct loader *loader, struct buffer *buffer, const void *bytes, size_t length,
                   struct error *err);
void buffer_free(struct loader *loader, struct buffer *buffer);

/* Finds or creates the cache entry for a path. A new one is added to the level's files. */
struct source *loader_source(struct loader *loader, const char *path, struct error *err);
/* A note that repeats an earlier one about the same file is left out. */
void loader_note(struct loader *loader, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4);

/* Makes a note of an error in something that the map does not use, for this reason. */
void loader_ignore(struct loader *loader, const struct error *fault, const char *reason);
/* Records an error. Returns true if the caller should skip the bad part and look for more errors;
 * otherwise the caller must fail. */
bool loader_recover(struct loader *loader, const struct error *fault);
/* Frees temporary data, and records err if the load is incomplete. Fails with the first error, if
 * there was any. */
bool loader_finish(struct loader *loader, bool is_complete, struct error *err);

#endif
