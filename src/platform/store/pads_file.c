/* Loads and saves the controllers file, merging with other instances' saves. */
#include "pads.h"
#include "parts.h"

#include <string.h>

struct stored_pads {
    struct stored_file file;
    struct pad_library library;
    struct saved_pads all, unsaved;
    bool must_forget; /* Discard the file's pads at the next save. */
};

static const char *beside_settings(struct store *store, const char *name)
{
    const char *settings = store->settings_file.path;
    return settings ? arena_format(&store->arena, "%.*s/%s",
                                   (int)(strrchr(settings, '/') - settings), settings, name)
                    : NULL;
}

static bool put_or_warn(struct store *store, struct saved_pads *pads, const struct saved_pad *pad)
{
    if (saved_pads_put(pads, pad))
        return true;
    store_warn(&store->warnings,
               "cannot keep more than %d controllers' set-ups; remove some from %s", SAVED_PAD_MAX,
               store->pads->file.path ? store->pads->file.path : "the options");
    return false;
}

static void adopt(struct store *store, struct saved_pads *found)
{
    struct stored_pads *pads = store->pads;
    for (int i = 0; i < pads->unsaved.count; i++)
        put_or_warn(store, found, &pads->unsaved.items[i]);
    pads->all = *found;
    pads->library.saved_count = found->count;
}

/* A damaged file is left until a save must replace it: the user may want to fix it. */
const struct pad_library *store_pad_library(struct store *store)
{
    if (store->pads)
        return &store->pads->library;
    struct stored_pads *pads = store->pads = ARENA_NEW(&store->arena, struct stored_pads, 1);
    pads->file = store_file(store, beside_settings(store, "controllers"), &controllers_format);
    pads->library.saved = pads->all.items;
    struct arena scratch = { 0 };
    const struct file_reading reading = stored_read(&scratch, &pads->file);
    adopt(store, reading.content);
    stored_warn(&pads->file, &reading);
    if (reading.state == FILE_GOOD && reading.text.length > 0)
        stored_keep_copy(&pads->file, &reading, reading.text);
    arena_free(&scratch);
    const char *database = beside_settings(store, "gamecontrollerdb.txt");
    pad_database_load(&pads->library, &store->arena, database, &store->warnings);
    return &pads->library;
}

bool pads_are_saved(const struct store *store)
{
    return !store->pads || (store->pads->unsaved.count == 0 && !store->pads->must_forget);
}

void pads_flush(struct store *store)
{
    struct stored_pads *pads = store->pads;
    if (pads_are_saved(store))
        return;
    struct file_update update;
    file_update_begin(&update, &pads->file);
    /* Takes in what other instances have saved. Memory is preferred to a damaged file. */
    if (!pads->must_forget && (update.old.state <= FILE_FLAWED || update.old.is_from_copy))
        adopt(store, update.old.content);
    const struct text text = saved_pads_format(&update.lock.scratch, &pads->all);
    if (file_update_write(&update, text, &text)) {
        pads->unsaved.count = 0;
        pads->must_forget = false;
    }
    file_update_end(&update);
}

bool store_save_pad(struct store *store, const struct saved_pad *pad)
{
    store_pad_library(store);
    struct stored_pads *pads = store->pads;
    if (!put_or_warn(store, &pads->all, pad))
        return false;
    saved_pads_put(&pads->unsaved, pad);
    pads->library.saved_count = pads->all.count;
    pads_flush(store);
    return true;
}

void store_forget_pads(struct store *store)
{
    store_pad_library(store);
    struct stored_pads *pads = store->pads;
    pads->must_forget |= pads->all.count > 0;
    pads->library.saved_count = pads->all.count = pads->unsaved.count = 0;
    pads_flush(store);
}
