/* Tells Tiled's files from others without loading them. */
#include "json.h"

#include <string.h>
#include <yajl/yajl_parse.h>

enum { SCAN_CHUNK_MAX = 16 };

struct scan {
    int depth;
    enum tiled_kind kind;
};

/* Not "type", which old files lack, and which Tiled writes after all of a map's layers. */
enum tiled_kind kind_shown_by(const char *key, size_t length)
{
    static const char *const keys[] = {
        [TILED_TILESET] = "tilewidth", [TILED_TEMPLATE] = "object", [TILED_MAP] = "layers"
    };
    for (enum tiled_kind kind = TILED_TILESET; kind <= TILED_MAP; kind++) {
        if (strlen(keys[kind]) == length && memcmp(key, keys[kind], length) == 0)
            return kind;
    }
    return TILED_NONE;
}

static int on_open(void *user)
{
    ((struct scan *)user)->depth++;
    return true;
}

static int on_close(void *user)
{
    ((struct scan *)user)->depth--;
    return true;
}

static int on_key(void *user, const unsigned char *key, size_t length)
{
    struct scan *scan = user;
    const enum tiled_kind kind = kind_shown_by((const char *)key, length);
    if (scan->depth == 1 && kind > scan->kind)
        scan->kind = kind;
    return scan->kind != TILED_MAP;
}

static enum tiled_kind scan_start(FILE *file)
{
    static const yajl_callbacks callbacks = { .yajl_start_map = on_open,
                                              .yajl_map_key = on_key,
                                              .yajl_end_map = on_close };
    struct scan scan = { 0 };
    struct arena scratch = { 0 };
    unsigned char *chunk = ARENA_NEW(&scratch, unsigned char, READ_BYTES);
    yajl_handle yajl = yajl_alloc(&callbacks, NULL, &scan);
    for (int i = 0; i < SCAN_CHUNK_MAX; i++) {
        const size_t length = fread(chunk, 1, READ_BYTES, file);
        if (length == 0 || yajl_parse(yajl, chunk, length) != yajl_status_ok)
            break;
    }
    yajl_free(yajl);
    arena_free(&scratch);
    return scan.kind;
}

enum tiled_kind tiled_json_kind(const char *path)
{
    struct error ignored;
    FILE *file = file_open_regular(path, &ignored);
    if (!file)
        return TILED_NONE;
    int line = 0;
    const enum tiled_kind kind = skip_preamble(file, &line) == '{' ? scan_start(file) : TILED_NONE;
    fclose(file);
    return kind;
}

bool tiled_is_map(const char *path)
{
    return path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
           (path_has_extension(path, ".json") && tiled_json_kind(path) == TILED_MAP);
}
