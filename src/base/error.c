/* Formats error messages and strips control characters from them. */
#include "warpway/base.h"

#include <stdarg.h>
#include <stdio.h>

static void mask_controls(char *text)
{
    for (unsigned char *c = (unsigned char *)text; *c; c++) {
        const bool is_c1_control = c[0] == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0;
        if (is_c1_control)
            c[0] = c[1] = '?';
        else if (*c < ' ' || *c == 0x7f)
            *c = '?';
    }
}

const char *text_printable(struct arena *arena, const char *text)
{
    char *copy = arena_format(arena, "%s", text);
    mask_controls(copy);
    return copy;
}

void error_vset(struct error *err, const char *format, va_list args)
{
    vsnprintf(err->cause, sizeof err->cause, format, args);
    mask_controls(err->cause);
}

void error_set(struct error *err, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    error_vset(err, format, args);
    va_end(args);
}

void error_prefix(struct error *err, const char *format, ...)
{
    const struct error inner = *err;
    char place[sizeof err->cause];
    va_list args;
    va_start(args, format);
    vsnprintf(place, sizeof place, format, args);
    va_end(args);
    error_set(err, "%s: %s", place, inner.cause);
}
