/* Decodes tile layer data: CSV, or base64 with optional zlib, gzip or zstd compression. */
#include "encodings.h"

#include <endian.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static const char *after_spaces(const char *text)
{
    while (is_space(*text))
        text++;
    return text;
}

/* Returns what follows the number and its spaces, or NULL if there is no gid. */
static inline const char *scan_gid(const char *text, uint32_t *gid)
{
    const char *const start = text;
    uint64_t value = 0;
    while (*text >= '0' && *text <= '9' && value <= UINT32_MAX)
        value = value * 10 + (uint64_t)(*text++ - '0');
    *gid = (uint32_t)value;
    return text > start && value <= UINT32_MAX ? after_spaces(text) : NULL;
}

bool gid_read(const struct node *node, uint32_t *gid, struct error *err)
{
    const char *text = node_text(node, "gid", NULL);
    const char *rest = text ? scan_gid(after_spaces(text), gid) : "";
    if (!rest || *rest)
        return FAIL_IN(node, "gid", err, "<%s> has gid=\"%s\", but it must be a tile number",
                       node->name, text);
    return true;
}

static bool decode_csv(const struct node *node, const char *text, struct gids *gids,
                       struct error *err)
{
    for (const char *next = after_spaces(text); *next && gids->found <= gids->wanted;
         gids->found++) {
        uint32_t gid = 0;
        const char *after = scan_gid(next, &gid);
        if (!after || (*after && *after != ',')) {
            int line = node->line;
            for (const char *c = text; c < next; c++)
                line += *c == '\n';
            return FAIL(err, "%s:%d: expected a tile number and a comma, but found '%.*s'",
                        node->path, line, min_int(24, max_int(1, (int)strcspn(next, ",\n"))), next);
        }
        if (gids->found < gids->wanted)
            gids->items[gids->found] = gid;
        next = after_spaces(after + (*after == ','));
    }
    return true;
}

static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    if (c >= '0' && c <= '9')
        return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

bool base64_decode(const struct node *node, char *text, size_t *length, struct error *err)
{
    uint8_t *const bytes = (uint8_t *)text;
    size_t count = 0;
    uint32_t bits = 0;
    int bit_count = 0, line = node->line;
    for (const char *c = text; *c; c++) {
        const int digit = base64_digit(*c);
        if (digit < 0 && *c != '=' && !is_space(*c))
            return FAIL(err, "%s:%d: the data is not base64", node->path, line);
        line += *c == '\n';
        if (digit < 0)
            continue;
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[count++] = (uint8_t)(bits >> bit_count);
        }
    }
    *length = count;
    return true;
}

/* Each of these writes at most room bytes. It returns the unpacked length, a value above room if
 * that does not fit, or DAMAGED. */
#define DAMAGED SIZE_MAX

static size_t unpack_plain(void *out, size_t room, void *in, size_t length)
{
    memcpy(out, in, length < room ? length : room);
    return length;
}

static size_t unpack_zlib(void *out, size_t room, void *in, size_t length)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = in, .avail_in = (uInt)length, .next_out = out, .avail_out = (uInt)room
    };
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0)
        return room + 1;
    return status == Z_STREAM_END ? stream.total_out : DAMAGED;
}

static size_t unpack_zstd(void *out, size_t room, void *in, size_t length)
{
    const size_t result = ZSTD_decompress(out, room, in, length);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
        return room + 1;
    return ZSTD_isError(result) ? DAMAGED : result;
}

static const struct compression {
    const char *name;
    size_t (*unpack)(void *out, size_t room, void *in, size_t length);
} compressions[] = {
    { "", unpack_plain }, { "zlib", unpack_zlib }, { "gzip", unpack_zlib }, { "zstd", unpack_zstd }
};

static bool decode_binary(const struct compression *compression, const struct node *node,
                          char *text, struct gids *gids, struct error *err)
{
    const size_t room = gids->wanted * sizeof *gids->items;
    size_t length = 0;
    if (!base64_decode(node, text, &length, err))
        return false;
    length = compression->unpack(gids->items, room, text, length);
    if (length == DAMAGED)
        return FAIL_AT(node, err, "the layer's compressed data is damaged");
    gids->found = length > room ? gids->wanted + 1 : length / sizeof *gids->items;
    for (size_t i = 0; i < gids->wanted; i++)
        gids->items[i] = le32toh(gids->items[i]);
    return true;
}

bool gids_decode(const struct node *data, const struct node *node, char *text, struct gids *gids,
                 struct error *err)
{
    /* With no encoding, the tiles are <tile> elements, which have been read already. */
    if (node_attribute_is(data, "encoding", ""))
        return true;
    if (node_attribute_is(data, "encoding", "csv"))
        return decode_csv(node, text, gids, err);
    const bool is_base64 = node_attribute_is(data, "encoding", "base64");
    for (int i = 0; is_base64 && i < COUNT_OF(compressions); i++) {
        if (node_attribute_is(data, "compression", compressions[i].name))
            return decode_binary(&compressions[i], node, text, gids, err);
    }
    const char *culprit = is_base64 ? "compression" : "encoding";
    return FAIL_IN(data, culprit, err,
                   "%s %s is not supported; set the map's Tile Layer Format to CSV or zlib",
                   node_text(data, culprit, ""), culprit);
}
