/* Messages for the user: printed to standard error, and kept for a kiosk's log. */
#include "warpway/base.h"

#include <stdarg.h>
#include <time.h>

static struct log_entry entries[LOG_ENTRY_MAX];
static int entry_count;

static void keep(const char *text)
{
    struct log_entry *entry = &entries[entry_count++ % LOG_ENTRY_MAX];
    entry->seconds = time(NULL);
    snprintf(entry->text, sizeof entry->text, "%.*s", (int)sizeof entry->text - 1, text);
}

void log_message(const char *format, ...)
{
    struct error safe;
    va_list args;
    va_start(args, format);
    error_vset(&safe, format, args);
    va_end(args);
    fprintf(stderr, "warpway: %s\n", safe.cause);
    keep(safe.cause);
}

void log_quietly(const char *text)
{
    struct error safe;
    error_set(&safe, "%s", text);
    keep(safe.cause);
}

int log_count(void)
{
    return entry_count;
}

const struct log_entry *log_entry(int index)
{
    return index >= max_int(0, entry_count - LOG_ENTRY_MAX) && index < entry_count
               ? &entries[index % LOG_ENTRY_MAX]
               : NULL;
}
