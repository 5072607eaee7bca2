/* Writes small Tiled maps and tilesets for tests. */
#include "map_fixture.h"

#include <zlib.h>

enum { BYTE_MAX = 256 };

struct bytes {
    uint8_t data[BYTE_MAX];
    int length;
};

struct image write_tiles(void)
{
    const struct image tiles =
        random_image(&(struct random){ 1 }, (struct size){ 12, 8 }, ALPHA_OPAQUE);
    write_png("tiles.png", tiles);
    return tiles;
}

const char *write_map(const char *text)
{
    write_tiles();
    return write_text("map.tmx", text);
}

bool try_loading(const char *path, struct loaded_map *map)
{
    return map_load(&test_arena, &test_arena, path, &map->level, &map->plan, &map->err);
}

static struct bytes deflated(struct bytes plain, enum packing packing)
{
    enum { GZIP_HEADER = 16, MEMORY_LEVEL = 8 };
    struct bytes packed = { 0 };
    z_stream stream = { .next_in = plain.data,
                        .avail_in = (uInt)plain.length,
                        .next_out = packed.data,
                        .avail_out = BYTE_MAX };
    const int window = MAX_WBITS + (packing == PACKING_GZIP ? GZIP_HEADER : 0);
    const int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window,
                                    MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    ck_assert_int_eq(status, Z_OK);
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    packed.length = (int)stream.total_out;
    deflateEnd(&stream);
    return packed;
}

static const char *base64_of(const struct bytes *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "abcdefghijklmnopqrstuvwxyz"
                                 "0123456789+/";
    const int length = ceil_div(bytes->length, 3) * 4;
    char *text = ARENA_NEW(&test_arena, char, length + 1);
    memset(text, '=', (size_t)length);
    for (int bit = 0; bit < bytes->length * 8; bit += 6) {
        const int next = bit / 8 + 1 < bytes->length ? bytes->data[bit / 8 + 1] : 0;
        text[bit / 6] = digits[(bytes->data[bit / 8] << 8 | next) >> (10 - bit % 8) & 63];
    }
    return text;
}

const char *base64_map(enum packing packing, int count, int bytes_lost)
{
    static const char *const attributes[] = { "", "compression='zlib'", "compression='gzip'" };
    struct bytes bytes = { .length = count * 4 };
    for (int i = 0; i < count; i++)
        bytes.data[i * 4] = (uint8_t)(i + 1);
    if (packing != PACKING_NONE)
        bytes = deflated(bytes, packing);
    bytes.length -= bytes_lost;
    return arena_format(&test_arena,
                        MAP("<layer><data encoding='base64' %s>\n   %s\n  </data></layer>\n"),
                        attributes[packing], base64_of(&bytes));
}

const struct loaded_map *load_level(const char *path)
{
    struct loaded_map *map = ARENA_NEW(&test_arena, struct loaded_map, 1);
    EXPECT(try_loading(path, map), "%s", map->err.cause);
    return map;
}
