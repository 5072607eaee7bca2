/* The arena allocator. */
#include "warpway/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CACHE_LINE = 64, SMALL_ALIGN = 16, HUGE_PAGE = 2 << 20, POPULATE_BYTES_MIN = 32 * 1024 };
#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING)
enum { CHUNK_BYTES = 0 }; /* A chunk for each block, so that overruns are caught. */
#else
enum { CHUNK_BYTES = 64 * 1024 };
#endif

struct arena_chunk {
    struct arena_chunk *older;
    size_t used, capacity;
    _Alignas(CACHE_LINE) unsigned char bytes[];
};

static _Noreturn void run_out_of_memory(void)
{
    fputs("warpway: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* Every byte will be cleared, and one call costs far less than a fault for each page. It is only
 * advice, which kernels before 5.14 refuse. */
static void map_pages(void *memory, size_t bytes)
{
#ifdef MADV_POPULATE_WRITE
    const size_t offset = (uintptr_t)memory % (size_t)getpagesize();
    if (bytes >= POPULATE_BYTES_MIN)
        madvise((char *)memory - offset, offset + bytes, MADV_POPULATE_WRITE);
#else
    (void)memory, (void)bytes;
#endif
}

static struct arena_chunk *new_chunk(size_t capacity, size_t align, struct arena_chunk *older)
{
    void *memory = NULL;
    if (posix_memalign(&memory, align, sizeof(struct arena_chunk) + capacity) != 0)
        run_out_of_memory();
    if (align == HUGE_PAGE)
        madvise(memory, sizeof(struct arena_chunk) + capacity, MADV_HUGEPAGE);
    else
        map_pages(memory, capacity);
    struct arena_chunk *chunk = memory;
    *chunk = (struct arena_chunk){ .older = older, .capacity = capacity };
    return chunk;
}

static size_t bytes_in(size_t count, size_t size)
{
    if (size > 0 && count > PTRDIFF_MAX / 2 / size)
        run_out_of_memory();
    return count * size;
}

void *arena_alloc_huge(struct arena *arena, size_t count, size_t size)
{
    const size_t bytes = bytes_in(count, size), one_page = HUGE_PAGE - sizeof(struct arena_chunk);
    if (bytes < HUGE_PAGE / 4)
        return arena_alloc(arena, count, size);
    arena->chunk = new_chunk(bytes > one_page ? bytes : one_page, HUGE_PAGE, arena->chunk);
    arena->chunk->used = bytes;
    return memset(arena->chunk->bytes, 0, bytes);
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    const size_t bytes = bytes_in(count, size);
    const size_t align = bytes >= CACHE_LINE ? CACHE_LINE : SMALL_ALIGN;

    struct arena_chunk *chunk = arena->chunk;
    size_t start = chunk ? (chunk->used + align - 1) / align * align : 0;
    if (!chunk || start + bytes > chunk->capacity) {
        start = 0;
        if (chunk && bytes > CHUNK_BYTES / 4) /* Keep filling the current chunk afterwards. */
            chunk = chunk->older = new_chunk(bytes, CACHE_LINE, chunk->older);
        else
            chunk = arena->chunk =
                new_chunk(bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES, CACHE_LINE, chunk);
    }
    chunk->used = start + bytes;
    return memset(chunk->bytes + start, 0, bytes);
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);

    char *text = ARENA_NEW(arena, char, size);
    va_start(args, format);
    vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

void arena_free(struct arena *arena)
{
    struct arena_chunk *chunk = arena->chunk;
    arena->chunk = NULL; /* First, because an arena may live in its own memory. */
    while (chunk) {
        struct arena_chunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}
