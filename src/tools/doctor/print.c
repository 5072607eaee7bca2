/* The diagnosis as text for an 80-column console. */
#include "doctor.h"

#include <stdarg.h>
#include <string.h>

enum { WIDTH = 79 };

/* Wraps at spaces, but never inside a quoted command, which is there to be copied. */
void print_wrapped(FILE *out, int indent, const char *format, ...)
{
    char raw[sizeof(struct error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    struct error safe; /* Sanitise: device and process names are untrusted. */
    error_set(&safe, "%s", raw);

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

void doctor_print(FILE *out, const struct diagnosis *diagnosis)
{
    print_wrapped(out, 0, "warpway " WARPWAY_VERSION " for %s%s%s", diagnosis->user,
                  *diagnosis->groups ? ", in the groups " : "", diagnosis->groups);
    if (*diagnosis->data_folder)
        print_wrapped(out, 2, "data in %s", diagnosis->data_folder);
    print_screens(out, diagnosis);
    print_console(out, diagnosis);
    print_inputs(out, &diagnosis->inputs);
    print_sound(out, &diagnosis->sound);
    fputc('\n', out);
    for (const struct problem *problem = diagnosis->problems; problem; problem = problem->next) {
        print_wrapped(out, 0, "%s (%s): %s", problem->stops_play ? "Problem" : "Note",
                      problem->area, problem->cause);
        print_wrapped(out, 2, "Fix: %s", problem->fix);
    }
    print_wrapped(out, 0, diagnosis->can_play ? "Ready to play." : "Not ready to play.");
}
