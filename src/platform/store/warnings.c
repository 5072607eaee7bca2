/* Queues the store's warnings. */
#include "warnings.h"

#include <stdarg.h>
#include <string.h>

struct warning {
    const char *text;
    struct warning *next;
};

const char *store_warn(struct warnings *warnings, const char *format, ...)
{
    struct error raw, safe;
    va_list args;
    va_start(args, format);
    vsnprintf(raw.cause, sizeof raw.cause, format, args);
    va_end(args);
    error_set(&safe, "%s", raw.cause); /* Sanitize: they quote files to a terminal. */

    pthread_mutex_lock(&warnings->mutex);
    struct warning **link = &warnings->first;
    while (*link && strcmp((*link)->text, safe.cause) != 0)
        link = &(*link)->next;
    if (!*link) {
        *link = ARENA_NEW(&warnings->arena, struct warning, 1);
        (*link)->text = arena_format(&warnings->arena, "%s", safe.cause);
        warnings->unread = warnings->unread ? warnings->unread : *link;
    }
    const char *text = (*link)->text;
    pthread_mutex_unlock(&warnings->mutex);
    return text;
}

const char *warnings_take(struct warnings *warnings)
{
    if (pthread_mutex_trylock(&warnings->mutex) != 0) /* A frame asks, and must not wait. */
        return NULL;
    const struct warning *warning = warnings->unread;
    if (warning)
        warnings->unread = warning->next;
    pthread_mutex_unlock(&warnings->mutex);
    return warning ? warning->text : NULL;
}

void store_warn_unsaved(struct warnings *warnings, const char *path, const struct error *cause)
{
    if (!atomic_exchange(&warnings->has_failed_to_save, true))
        store_warn(warnings, "cannot save %s: %s; changes are kept in memory for now",
                   path ? path : "settings or scores", cause->cause);
}
