/* Queues the store's warnings, and moves damaged files aside. */
#include "warnings.h"

#include <stdarg.h>
#include <string.h>

struct warning {
    const char *text;
    bool is_taken;
    struct warning *next;
};

void store_warn(struct warnings *warnings, const char *format, ...)
{
    struct error raw, safe;
    va_list args;
    va_start(args, format);
    vsnprintf(raw.cause, sizeof raw.cause, format, args);
    va_end(args);
    error_set(&safe, "%s", raw.cause); /* Sanitize: they quote files to a terminal. */

    struct warning **link = &warnings->first;
    for (; *link; link = &(*link)->next) {
        if (strcmp((*link)->text, safe.cause) == 0)
            return;
    }
    *link = ARENA_NEW(&warnings->arena, struct warning, 1);
    (*link)->text = arena_format(&warnings->arena, "%s", safe.cause);
}

const char *warnings_take(struct warnings *warnings)
{
    for (struct warning *warning = warnings->first; warning; warning = warning->next) {
        if (!warning->is_taken) {
            warning->is_taken = true;
            return warning->text;
        }
    }
    return NULL;
}

void warn_unsaved(struct warnings *warnings, const char *path, const struct error *cause)
{
    if (!warnings->has_failed_to_save)
        store_warn(warnings, "cannot save %s: %s; changes are kept in memory for now",
                   path ? path : "settings or scores", cause->cause);
    warnings->has_failed_to_save = true;
}

void warn_of_state(struct warnings *warnings, enum file_state state, const struct error *cause)
{
    if (state == FILE_DAMAGED)
        store_warn(warnings, "%s; it is not used", cause->cause);
    else if (state == FILE_NEWER || state == FILE_UNREADABLE)
        store_warn(warnings, "%s; it is left alone, and changes are kept in memory", cause->cause);
}

bool prepare_to_replace(struct file_lock *lock, enum file_state state, const struct error *cause,
                        struct warnings *warnings)
{
    if (state == FILE_DAMAGED) {
        struct error err;
        const char *new_path = file_lock_set_aside(lock, &err);
        if (new_path) {
            store_warn(warnings, "%s; it is renamed to %s", cause->cause, new_path);
            return true;
        }
        warn_unsaved(warnings, lock->path, &err);
    }
    warn_of_state(warnings, state, cause);
    return state == FILE_GOOD || state == FILE_ABSENT;
}
