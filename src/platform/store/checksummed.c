/* Writes and parses text files with a version header and a CRC-32 trailer. */
#include "checksummed.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>

#define CHECKSUM_WORD "crc32 "
#define CHECKSUM_FORMAT CHECKSUM_WORD "%08lx"

struct text checksummed_begin(struct arena *arena, const struct checksummed_format *format)
{
    struct text text = text_create(arena);
    text_add(&text, "warpway %s %d\n", format->kind, format->version);
    return text;
}

void checksummed_end(struct text *text)
{
    text_add(text, CHECKSUM_FORMAT "\n", crc32(0, (const Bytef *)text->bytes, (uInt)text->length));
}

/* Gives a line the spacing and case that we write, so that an editor's habits do not matter. */
static char *tidy(char *line)
{
    char *end = line;
    bool is_quoted = false, owes_space = false;
    for (const unsigned char *c = (unsigned char *)line; *c; c++) {
        if (!is_quoted && (*c == ' ' || *c == '\t')) {
            owes_space = end > line;
            continue;
        }
        if (owes_space)
            *end++ = ' ';
        owes_space = false;
        is_quoted ^= *c == '"';
        *end++ = (char)(is_quoted ? toupper(*c) : tolower(*c));
    }
    *end = '\0';
    return line;
}

struct parser {
    const struct checksummed_format *format;
    void *into;
    int version; /* 0 until the heading is read. */
    unsigned long checksum;
    bool has_ended;
};

static bool parse_heading(struct parser *parser, char *rest)
{
    return strcmp(text_take_word(&rest), "warpway") == 0 &&
           strcmp(text_take_word(&rest), parser->format->kind) == 0 && rest &&
           parse_int(rest, 1, INT_MAX, &parser->version);
}

/* Returns the line's fault, or NULL. */
static const char *parse_line(struct parser *parser, char *line, bool is_first, bool is_whole)
{
    if (parser->has_ended)
        return "it goes on after its checksum";
    if (strncmp(line, CHECKSUM_WORD, strlen(CHECKSUM_WORD)) == 0) {
        char wanted[32];
        snprintf(wanted, sizeof wanted, CHECKSUM_FORMAT, parser->checksum);
        parser->has_ended = true;
        return strcmp(line, wanted) == 0 ? NULL : "its checksum is wrong";
    }
    if (!is_whole) /* A number that is cut short would still parse. */
        return "it is cut short";
    parser->checksum = crc32(parser->checksum, (const Bytef *)line, (uInt)strlen(line));
    parser->checksum = crc32(parser->checksum, (const Bytef *)"\n", 1);
    if (is_first)
        return parse_heading(parser, line) ? NULL : "it lacks its heading";
    return parser->format->parse_line(line, parser->into) ? NULL
                                                          : "the line is malformed or past a limit";
}

enum file_state checksummed_parse(const struct checksummed_format *format, const char *path,
                                  struct text text, void *into, struct error *err)
{
    struct parser parser = { format, into, .checksum = crc32(0, NULL, 0) };
    char *bytes = memcpy(ARENA_NEW(text.arena, char, text.length + 1), text.bytes, text.length);
    for (size_t i = 0; i < text.length; i++) /* So that the lines past a zeroed block are read. */
        bytes[i] = (char)(bytes[i] ? bytes[i] : '?');
    char *rest = text_skip_byte_order_mark(bytes);
    bool is_good = true, is_first = true;
    for (int number = 1; *rest && parser.version <= format->version; number++) {
        const bool is_whole = rest[strcspn(rest, "\r\n")] != '\0';
        char *line = tidy(text_take_line(&rest));
        const char *fault = *line ? parse_line(&parser, line, is_first, is_whole) : NULL;
        is_first &= !*line;
        if (fault && is_good)
            is_good = FAIL(err, "%s:%d: %s", path, number, fault);
    }
    if (parser.version > format->version) { /* Check first: all after the heading may differ. */
        error_set(err, "%s: a newer warpway wrote it, in format %d", path, parser.version);
        return FILE_NEWER;
    }
    if (!text_validate(text, format->bytes_max, err) ||
        (is_good && !parser.has_ended && !FAIL(err, "it is cut short"))) {
        error_prefix(err, "%s", path);
        return FILE_DAMAGED;
    }
    return is_good ? FILE_GOOD : FILE_DAMAGED;
}
