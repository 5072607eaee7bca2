/* Writes and parses text files with a version header and a CRC-32 trailer. */
#include "checksummed.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>

#define HEADING_FORMAT "warpway %s "
#define CHECKSUM_FORMAT "crc32 %08lx\n"
enum { CHECKSUM_LENGTH = sizeof "crc32 01234567\n" - 1 };

static unsigned long checksum_of(const char *bytes, size_t length)
{
    return crc32(0, (const Bytef *)bytes, (uInt)length);
}

struct text checksummed_begin(struct arena *arena, const struct checksummed_format *format)
{
    struct text text = text_create(arena);
    text_add(&text, HEADING_FORMAT "%d\n", format->kind, format->version);
    return text;
}

void checksummed_end(struct text *text)
{
    text_add(text, CHECKSUM_FORMAT, checksum_of(text->bytes, text->length));
}

const char *take_word(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

static int version_of(const char *kind, const char *text) /* 0 if it has no heading. */
{
    char heading[32], number[16];
    const int length = snprintf(heading, sizeof heading, HEADING_FORMAT, kind);
    int version = 0;
    if (strncmp(text, heading, (size_t)length) == 0) {
        const char *start = text + length;
        snprintf(number, sizeof number, "%.*s", (int)strcspn(start, "\n"), start);
        parse_int(number, 1, INT_MAX, &version);
    }
    return version;
}

static bool verify_and_strip_checksum(struct text text, struct error *err)
{
    const size_t length = text.length > CHECKSUM_LENGTH ? text.length - CHECKSUM_LENGTH : 0;
    char want[32];
    snprintf(want, sizeof want, CHECKSUM_FORMAT, checksum_of(text.bytes, length));
    if (strcmp(text.bytes + length, want) != 0)
        return FAIL(err, "its checksum is wrong or missing");
    text.bytes[length] = '\0';
    return true;
}

static bool parse_lines(const struct checksummed_format *format, char *rest, void *into,
                        struct error *err)
{
    strsep(&rest, "\n"); /* The heading. */
    for (int number = 2; rest && *rest; number++) {
        if (!format->parse_line(strsep(&rest, "\n"), into))
            return FAIL(err, "line %d is malformed or past a limit", number);
    }
    return true;
}

enum file_state checksummed_parse(const struct checksummed_format *format, struct text text,
                                  void *into, struct error *err)
{
    const int version = version_of(format->kind, text.bytes);
    if (version > format->version) { /* Check first: all after the heading may differ. */
        error_set(err, "a newer warpway wrote it, in format %d", version);
        return FILE_NEWER;
    }
    const bool is_valid = (version > 0 || FAIL(err, "it lacks its heading")) &&
                          text_validate(text, err) && verify_and_strip_checksum(text, err) &&
                          parse_lines(format, text.bytes, into, err);
    return is_valid ? FILE_GOOD : FILE_DAMAGED;
}
