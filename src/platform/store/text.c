/* Builds, checks and splits the text of a small file. */
#include "text.h"

#include <stdarg.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

struct text text_create(struct arena *arena)
{
    return (struct text){ ARENA_NEW(arena, char, FIRST_CAPACITY), 0, FIRST_CAPACITY, arena };
}

void text_add(struct text *text, const char *format, ...)
{
    for (;;) {
        const size_t room = text->capacity - text->length;
        va_list args;
        va_start(args, format);
        const size_t length = (size_t)vsnprintf(text->bytes + text->length, room, format, args);
        va_end(args);
        if (length < room) {
            text->length += length;
            return;
        }
        text->capacity = 2 * text->capacity + length;
        text->bytes =
            memcpy(ARENA_NEW(text->arena, char, text->capacity), text->bytes, text->length);
    }
}

bool texts_match(struct text a, struct text b)
{
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

bool text_validate(struct text text, size_t bytes_max, struct error *err)
{
    if (text.length > bytes_max)
        return FAIL(err, "it is larger than %zu KiB", bytes_max / 1024);
    if (strlen(text.bytes) != text.length)
        return FAIL(err, "it contains NUL bytes, as UTF-16 does, and must be text in UTF-8");
    return true;
}

char *text_take_line(char **rest)
{
    char *line = *rest, *end = line + strcspn(line, "\r\n");
    *rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    *end = '\0';
    return line;
}

const char *text_take_word(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

char *text_skip_byte_order_mark(char *text)
{
    static const char mark[] = "\ufeff";
    return text + (strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0);
}
