#include "tmx.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define SPACES " \t\r\n"

static bool check_count(const struct xml *data, size_t found, size_t count, struct error *err)
{
    if (found < count)
        return FAIL_AT(data, err, "the layer has %zu tiles, but the map has %zu", found, count);
    if (found > count)
        return FAIL_AT(data, err, "the layer has more tiles than the map's %zu", count);
    return true;
}

static int line_of(const struct xml *data, const char *position)
{
    int line = data->line;
    for (const char *c = data->text; c < position; c++)
        line += *c == '\n';
    return line;
}

static bool decode_csv(const struct xml *data, uint32_t *gids, size_t count, struct error *err)
{
    size_t found = 0;
    for (const char *next = data->text + strspn(data->text, SPACES); *next; found++) {
        char *end = NULL;
        const unsigned long long gid = strtoull(next, &end, 10);
        const char *after = end + strspn(end, SPACES);
        if (*next < '0' || *next > '9' || gid > UINT32_MAX || (*after && *after != ','))
            return FAIL(err, "%s:%d: expected a tile number and a comma, but found '%.*s'",
                        data->path, line_of(data, next),
                        min_int(24, max_int(1, (int)strcspn(next, ",\n"))), next);
        if (found < count)
            gids[found] = (uint32_t)gid;
        next = after + (*after == ',');
        next += strspn(next, SPACES);
    }
    return check_count(data, found, count, err);
}

static bool decode_base64(const struct xml *data, uint8_t *bytes, size_t *length, struct error *err)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *c = data->text; *c; c++) {
        const char *digit = strchr(alphabet, *c);
        if (!digit && strchr("=" SPACES, *c))
            continue;
        if (!digit)
            return FAIL(err, "%s:%d: the layer's data is not base64", data->path, line_of(data, c));
        bits = bits << 6 | (uint32_t)(digit - alphabet);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*length)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

static bool inflate_gids(const struct xml *data, uint8_t *bytes, size_t length, uint32_t *gids,
                         size_t count, struct error *err)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = { .avail_in = (uInt)length, .avail_out = (uInt)(count * sizeof *gids) };
    stream.next_in = bytes;
    stream.next_out = (Bytef *)gids;
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    const bool has_more = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    if (status != Z_STREAM_END && !has_more)
        return FAIL_AT(data, err, "the layer's compressed data is damaged");
    return check_count(data, stream.total_out / sizeof *gids + has_more, count, err);
}

static bool decode_binary(const struct xml *data, uint8_t *bytes, uint32_t *gids, size_t count,
                          struct error *err)
{
    const char *compression = xml_text(data, "compression", "");
    size_t length = 0;
    if (!decode_base64(data, bytes, &length, err))
        return false;
    if (name_is(compression, "zlib") || name_is(compression, "gzip")) {
        if (!inflate_gids(data, bytes, length, gids, count, err))
            return false;
    } else if (*compression) {
        return FAIL_AT(
            data, err,
            "%s compression is not supported; set the map's Tile Layer Format to CSV or zlib",
            compression);
    } else {
        if (!check_count(data, length / sizeof *gids, count, err))
            return false;
        memcpy(gids, bytes, count * sizeof *gids);
    }
    for (size_t i = 0; i < count; i++)
        gids[i] = le32toh(gids[i]);
    return true;
}

bool layer_data_decode(const struct xml *data, uint32_t *gids, size_t count, struct error *err)
{
    const char *encoding = xml_text(data, "encoding", "XML");
    if (name_is(encoding, "csv"))
        return decode_csv(data, gids, count, err);
    if (!name_is(encoding, "base64"))
        return FAIL_AT(
            data, err,
            "%s layers are not supported; set the map's Tile Layer Format to CSV or zlib",
            encoding);
    struct arena scratch = { 0 };
    const bool decoded =
        decode_binary(data, ARENA_NEW(&scratch, uint8_t, strlen(data->text)), gids, count, err);
    arena_free(&scratch);
    return decoded;
}
