/* What every part of one map's loading shares: its memory, its files, its notes and its faults. */
#ifndef WARPWAY_SRC_LEVELS_TILED_LOADING_H
#define WARPWAY_SRC_LEVELS_TILED_LOADING_H

#include "warpway/engine/blit.h"
#include "warpway/world/game.h"

/* With the ground and the program itself, a fault in any map is found within 256 MB. */
enum { LOADING_MEGABYTE_MAX = 208, FILE_BUCKETS = 1024 };

/* Each file is read once, however often it is named. */
struct source {
    const char *path;
    struct source *next;
    struct tileset *tileset;
    struct template *template;
    bool is_there, is_faulty_template;
    struct image image;
    uint32_t colour_key; /* That image was read with. */
};

struct loading {
    struct arena *arena, *scratch; /* For the level, and for the plan. */
    struct arena work;             /* For all else. It goes when the loading ends. */
    struct level *level;
    size_t spent;
    struct source *sources[FILE_BUCKETS];
    struct level_file *last_file;
    struct level_note *last_note, *last_fault;
    int note_count, fault_count, damaged_image_count;
    bool is_spent, has_stopped;
    struct error first_fault;
};

/* Whatever grows with the map is paid for before it is allocated. These errors name no place. */
bool loading_spend(struct loading *loading, uint64_t bytes, struct error *err);
void *loading_alloc(struct loading *loading, size_t count, size_t size, struct error *err);
#define LOADING_NEW(loading, T, count, err) \
    ((T *)loading_alloc((loading), (size_t)(count), sizeof(T), (err)))

/* The same, for what the plan does not point to. */
void *loading_borrow(struct loading *loading, size_t count, size_t size, struct error *err);
#define LOADING_BORROW(loading, T, count, err) \
    ((T *)loading_borrow((loading), (size_t)(count), sizeof(T), (err)))

/* Also adds it to the level's files. */
struct source *loading_source(struct loading *loading, const char *path, struct error *err);
void loading_note(struct loading *loading, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4);

/* Lists a fault. Returns true if the caller should pass over the faulty part and look for more;
 * otherwise the caller fails. */
bool loading_go_on(struct loading *loading, const struct error *fault);
/* Lists the fault that ended a loading that is not complete. Fails with the first of any. */
bool loading_finish(struct loading *loading, bool is_complete, struct error *err);

#endif
