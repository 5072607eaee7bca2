/* A kiosk's log, which keeps the latest messages from one run to the next. */
#include "parts.h"

#include <string.h>
#include <time.h>

#define FILE_NAME "kiosk-log"
enum { KEPT_BYTES = 48 * 1024 };
_Static_assert(KEPT_BYTES + LOG_ENTRY_MAX * (sizeof(struct log_entry) + 32) <= FILE_BYTES_MAX,
               "the file can be read back");

static int saved_count; /* Of this process's entries. */

static void add_entry(struct text *text, const struct log_entry *entry)
{
    const time_t seconds = (time_t)entry->seconds;
    struct tm parts = { 0 };
    char stamp[32] = "";
    gmtime_r(&seconds, &parts);
    strftime(stamp, sizeof stamp, "%F %T", &parts);
    text_add(text, "%s %s\n", stamp, entry->text);
}

static struct text compose(const struct store *store, struct arena *arena)
{
    const char *path = store_state_path(store, arena, FILE_NAME);
    struct text saved, text = text_create(arena);
    if (path &&
        disk_read(arena, path, FILE_BYTES_MAX, &saved, &(struct error){ "" }) == FILE_GOOD) {
        const char *cut = saved.length > KEPT_BYTES
                              ? strchr(saved.bytes + saved.length - KEPT_BYTES, '\n')
                              : NULL;
        text_add(&text, "%.*s", KEPT_BYTES, cut ? cut + 1 : saved.bytes);
    }
    for (int i = max_int(saved_count, log_count() - LOG_ENTRY_MAX); i < log_count(); i++)
        add_entry(&text, log_entry(i));
    return text;
}

const char *store_log(const struct store *store, struct arena *arena)
{
    return compose(store, arena).bytes;
}

/* A failure is not reported: the messages stay in memory, and the other files say what is wrong. */
void store_save_log(struct store *store)
{
    struct arena scratch = { 0 };
    if (saved_count < log_count() && disk_replace(store_state_path(store, &scratch, FILE_NAME),
                                                  compose(store, &scratch), &(struct error){ "" }))
        saved_count = log_count();
    arena_free(&scratch);
}
