#include "disk.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_CAPACITY = FILE_BYTES_MAX + 2 }; /* A byte too many, and the terminator. */

struct text text_create(struct arena *arena)
{
    return (struct text){ ARENA_NEW(arena, char, TEXT_CAPACITY), 0 };
}

void text_add(struct text *text, const char *format, ...)
{
    char *end = text->bytes + text->length;
    va_list args;
    va_start(args, format);
    vsnprintf(end, TEXT_CAPACITY - text->length, format, args);
    va_end(args);
    text->length += strlen(end);
}

enum file_state disk_read(const char *path, struct text *text, struct error *err)
{
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return FILE_ABSENT;
    FILE *file = file_open_regular(path, err);
    if (!file)
        return FILE_UNREADABLE;
    text->length = fread(text->bytes, 1, TEXT_CAPACITY - 1, file);
    text->bytes[text->length] = '\0';
    const bool is_read = !ferror(file) || FAIL(err, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    return is_read ? FILE_GOOD : FILE_UNREADABLE;
}

bool text_is_plausible(struct text text, struct error *err)
{
    if (text.length > FILE_BYTES_MAX)
        return FAIL(err, "it is larger than %d KiB", FILE_BYTES_MAX / 1024);
    if (strlen(text.bytes) != text.length)
        return FAIL(err, "it holds zero bytes, as UTF-16 does, and must be text in UTF-8");
    return true;
}
