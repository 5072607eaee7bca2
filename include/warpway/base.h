/* What every module needs: errors, arenas, geometry, integer maths, random numbers, the clock. */
#ifndef WARPWAY_BASE_H
#define WARPWAY_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define WARPWAY_VERSION "0.2"
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Errors are passed up to main, which prints them once the console is restored. */

struct error {
    char cause[1024];
};

/* Control characters become '?', so that text from a file cannot inject terminal escapes. */
void error_set(struct error *err, const char *format, ...) PRINTF_LIKE(2);
void error_vset(struct error *err, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
/* Prepends "TEXT: " to the cause, to add context such as a file and line. */
void error_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2);
#define FAIL(err, ...) (error_set((err), __VA_ARGS__), false)

/* Opens a regular file for reading, or returns NULL. Rejects directories, and pipes and devices,
 * which could block forever. The caller closes it. */
FILE *file_open_regular(const char *path, struct error *err);

/* Reads a file's first line, without its newline. Returns false if that is empty or unreadable. */
bool file_read_line(const char *path, char *line, size_t size);

/* The log keeps the latest messages in memory. Only the main thread may use it. */

enum { LOG_ENTRY_MAX = 32 };

struct log_entry {
    int64_t seconds; /* By the wall clock. */
    char text[400];
};

void log_message(const char *format, ...) PRINTF_LIKE(1); /* To standard error too. */
void log_quietly(const char *text);
int log_count(void);
const struct log_entry *log_entry(int index); /* NULL once it has been dropped. */

/* A bump allocator, freed all at once. Initialize to { 0 }. Not thread-safe. */

struct arena {
    struct arena_chunk *chunk;
};

/* Zeroed, already paged in, and aligned to a cache line if it is that long. Never NULL: loaders
 * check their limits first, and when the system has no memory left the program exits. */
void *arena_alloc(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
/* Like arena_alloc, but asks for huge pages, which avoids TLB misses on a block that every frame
 * sweeps. */
void *arena_alloc_huge(struct arena *arena, size_t count, size_t size)
    __attribute__((returns_nonnull));
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2)
    __attribute__((returns_nonnull));
void arena_free(struct arena *arena);
/* A copy that is safe to print, as an error's cause is. */
const char *text_printable(struct arena *arena, const char *text);
#define ARENA_NEW(arena, T, count) ((T *)arena_alloc((arena), (size_t)(count), sizeof(T)))

/* Text */

/* Prints a line with its control characters masked, wrapped at spaces but never inside a 'quoted
 * command'. */
void print_wrapped(FILE *out, int indent, const char *format, ...) PRINTF_LIKE(3);
/* How much of the text goes in a row: up to a newline, or else the last space that fits. */
int text_fit_row(const char *text, int columns);
struct json_t;
void json_print_line(FILE *out, struct json_t *value); /* And frees value. */
struct json_t *json_text(const char *bytes);           /* If it is not UTF-8, only ASCII is kept. */
struct json_t *json_text_or_null(const char *bytes);   /* null if it is empty. */

/* Paths */

const char *path_of_program(struct arena *arena); /* Absolute, with no links; or NULL. */
const char *path_folder(struct arena *arena, const char *path);
/* Follows links in the last component, even to nothing. NULL, with errno set, for a loop. */
const char *path_follow_links(struct arena *arena, const char *path);
bool path_has_extension(const char *path, const char *extension); /* With its dot; any case. */
bool paths_are_one_file(const char *a, const char *b);            /* False if either is missing. */
bool path_is_stream(const char *path);                            /* A pipe, a device or stdout. */

/* A static build has no sound, window or seat manager, and knows only the accounts in /etc. */

bool build_is_static(void);
void *library_open(const char *name); /* NULL if it is missing, and always in a static build. */
void *library_find(void *library, const char *symbol);
/* NULL if there is none. Valid until the next call. */
const struct passwd *account_find_user(unsigned id);
const struct group *account_find_group(unsigned id);

/* What root makes in a user's folder goes to that user, or one run under sudo would lock them out
 * of their own files. */

/* Makes the missing folders above a file. Sets errno on failure. */
bool folders_make_for(struct arena *arena, const char *file, unsigned mode);
/* Gives fd, which is to become path, the owner and mode of the file that it replaces. */
void file_inherit(struct arena *arena, const char *path, int fd);

/* An output is written under a temporary name, and replaces its path only once it is whole. A
 * stream is written directly. */

struct output {
    FILE *file;
    const char *path, *target, *temporary;
    struct arena arena;
};

/* After a success, end with one of the next two. */
bool output_open(struct output *output, const char *path, struct error *err);
bool output_commit(struct output *output, struct error *err); /* Fails if any write did. */
void output_discard(struct output *output);

/* Integers */

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* These three need a positive divisor. Unlike / and %, they do not round towards zero. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int ceil_div(int value, int divisor)
{
    return value / divisor + (value % divisor > 0);
}

static inline int wrap(int value, int period)
{
    return value - floor_div(value, period) * period;
}

int square_root(int64_t square); /* Rounded down. */

/* Parses all of text, ignoring surrounding whitespace, as a decimal number in low..high. Leaves
 * value unchanged on failure. */
bool parse_int(const char *text, int low, int high, int *value);

/* Case-insensitive equality. */
bool name_is(const char *typed, const char *name);

/* Geometry: x runs right and y down. */

struct point {
    int x, y;
};

struct size {
    int w, h;
};

struct rect {
    int x, y, w, h;
};

static inline bool sizes_match(struct size a, struct size b)
{
    return a.w == b.w && a.h == b.h;
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){ a.x + b.x, a.y + b.y };
}

static inline struct point point_sub(struct point a, struct point b)
{
    return (struct point){ a.x - b.x, a.y - b.y };
}

static inline struct rect rect_at(struct point corner, struct size size)
{
    return (struct rect){ corner.x, corner.y, size.w, size.h };
}

static inline struct rect rect_around(struct point centre, struct size size)
{
    return (struct rect){ centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h };
}

static inline struct point rect_corner(struct rect r)
{
    return (struct point){ r.x, r.y };
}

static inline struct size rect_size(struct rect r)
{
    return (struct size){ r.w, r.h };
}

/* Translates r into coordinates relative to origin. */
static inline struct rect rect_from(struct rect r, struct point origin)
{
    return (struct rect){ r.x - origin.x, r.y - origin.y, r.w, r.h };
}

static inline struct rect rect_grow(struct rect r, int margin)
{
    return (struct rect){ r.x - margin, r.y - margin, r.w + 2 * margin, r.h + 2 * margin };
}

static inline bool rect_is_empty(struct rect r)
{
    return r.w <= 0 || r.h <= 0;
}

static inline bool rect_contains(struct rect r, struct point p)
{
    return p.x >= r.x && p.x < r.x + r.w && p.y >= r.y && p.y < r.y + r.h;
}

static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    const int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (struct rect){ x, y, min_int(a.x + a.w, b.x + b.w) - x,
                          min_int(a.y + a.h, b.y + b.h) - y };
}

/* The bounding box of both. An empty rectangle is ignored. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(b) ? a : b;
    const int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct rect){ x, y, max_int(a.x + a.w, b.x + b.w) - x,
                          max_int(a.y + a.h, b.y + b.h) - y };
}

static inline bool rect_overlaps(struct rect a, struct rect b)
{
    return !rect_is_empty(rect_intersect(a, b));
}

/* Whether r spans at least this percentage of the width or of the height. */
static inline bool rect_fills(struct rect r, struct size space, int percent)
{
    return r.w * 100 >= space.w * percent || r.h * 100 >= space.h * percent;
}

/* The cells of a grid that a rectangle of pixels touches. */
static inline struct rect rect_cells(struct rect r, struct size cell)
{
    const int x = floor_div(r.x, cell.w), y = floor_div(r.y, cell.h);
    return (struct rect){ x, y, ceil_div(r.x + r.w, cell.w) - x, ceil_div(r.y + r.h, cell.h) - y };
}

static inline struct rect rect_pixels(struct rect cells, struct size cell)
{
    return (struct rect){ cells.x * cell.w, cells.y * cell.h, cells.w * cell.w, cells.h * cell.h };
}

/* Splits whole minus hole into at most four rectangles. Returns how many. */
int rect_subtract(struct rect whole, struct rect hole, struct rect parts[4]);

/* Fixed point, so that a game plays the same on every machine. Angles run clockwise from up, in
 * units of 1/TURN of a circle. */

enum { FIX_ONE = 256, TURN = 1024 };
#define FIX(pixels) ((int)((pixels)*FIX_ONE))

static inline struct point point_to_fix(struct point pixels)
{
    return (struct point){ pixels.x * FIX_ONE, pixels.y * FIX_ONE };
}

static inline struct point point_to_pixels(struct point fixed)
{
    return (struct point){ floor_div(fixed.x, FIX_ONE), floor_div(fixed.y, FIX_ONE) };
}

struct point vector_along(int angle, int length);
int vector_angle(struct point vector); /* In 0..TURN-1. */
int vector_length(struct point vector);
/* Rotates angle towards goal the shorter way round, by at most step. */
int angle_towards(int angle, int goal, int step);

/* Random numbers and hashes, the same on every machine. */

struct random {
    uint64_t state; /* Any seed will do. */
};

uint32_t random_next(struct random *random);
int random_between(struct random *random, int low, int high); /* Both ends included. */

#define HASH_START UINT64_C(0xcbf29ce484222325)
static inline uint64_t hash_word(uint64_t hash, uint32_t word)
{
    hash = (hash ^ word) * UINT64_C(0x100000001b3);
    return hash ^ (hash >> 29);
}

/* Hashes a struct of 32-bit members, the same on every machine. size is in bytes. */
uint64_t hash_words(uint64_t hash, const void *words, size_t size);

/* Time */

#define NS_PER_SECOND INT64_C(1000000000)
#define NS_PER_MS INT64_C(1000000)
int64_t clock_now_ns(void);      /* CLOCK_MONOTONIC, which DRM's timestamps use too. */
int64_t clock_thread_ns(void);   /* This thread's CPU time. */
int64_t clock_process_ns(void);  /* That of all our threads. */
bool machine_has_one_core(void); /* By the CPU affinity mask. */

static inline int64_t min_ns(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_ns(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
