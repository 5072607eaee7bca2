/* Wraps text, for an 80-column console or a panel. */
#include "warpway/base.h"

#include <stdarg.h>
#include <string.h>

enum { WIDTH = 79 };

int text_fit_row(const char *text, int columns)
{
    const int length = (int)strcspn(text, "\n");
    const char *space = length > columns ? memrchr(text, ' ', (size_t)columns + 1) : NULL;
    return space && space > text ? (int)(space - text) : min_int(length, columns);
}

void print_wrapped(FILE *out, int indent, const char *format, ...)
{
    struct error safe; /* Device and process names are untrusted. */
    va_list args;
    va_start(args, format);
    error_vset(&safe, format, args);
    va_end(args);

    int column = fprintf(out, "%*s", indent, "");
    for (const char *word = safe.cause; *word;) {
        const char *quote_end = *word == '\'' ? strchr(word + 1, '\'') : NULL;
        const char *from = quote_end ? quote_end : word;
        const int length = (int)(from - word) + (int)strcspn(from, " ");
        if (word > safe.cause && column + 1 + length > WIDTH)
            column = fprintf(out, "\n%*s", indent + 2, "") - 1;
        else if (word > safe.cause)
            column += fprintf(out, " ");
        column += fprintf(out, "%.*s", length, word);
        word += length + (word[length] == ' ');
    }
    fputc('\n', out);
}
