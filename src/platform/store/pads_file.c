/* Loads and saves the controllers file, merging with other instances' saves. */
#include "pads.h"
#include "parts.h"

#include <string.h>

struct stored_pads {
    const char *path; /* NULL for a user who has no home. */
    struct pad_library library;
    struct saved_pads all, unsaved;
    bool must_forget; /* Discard the file's pads at the next save. */
};

static const char *beside_settings(struct store *store, const char *name)
{
    const char *settings = store->settings_path;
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
               store->pads->path ? store->pads->path : "the options");
    return false;
}

/* Merges in what other instances have saved. If the file is bad, keeps what is in memory. */
static enum file_state reload(struct store *store, struct error *err)
{
    struct stored_pads *pads = store->pads;
    struct arena scratch = { 0 };
    struct text text = text_create(&scratch);
    struct saved_pads *found = ARENA_NEW(&scratch, struct saved_pads, 1);
    enum file_state state = disk_read(pads->path, &text, err);
    if (state == FILE_GOOD)
        state = saved_pads_parse(pads->path, text, found, err);
    if (state == FILE_GOOD && !pads->must_forget) {
        for (int i = 0; i < pads->unsaved.count; i++)
            put_or_warn(store, found, &pads->unsaved.items[i]);
        pads->all = *found;
        pads->library.saved_count = found->count;
    }
    arena_free(&scratch);
    return state;
}

/* A damaged file is left until a save must replace it: the user may want to fix it. */
const struct pad_library *store_pad_library(struct store *store)
{
    if (store->pads)
        return &store->pads->library;
    struct stored_pads *pads = store->pads = ARENA_NEW(&store->arena, struct stored_pads, 1);
    pads->path = beside_settings(store, "controllers");
    pads->library.saved = pads->all.items;
    struct error err;
    if (pads->path)
        warn_of_state(&store->warnings, reload(store, &err), &err);
    const char *database = beside_settings(store, "gamecontrollerdb.txt");
    pad_database_load(&pads->library, &store->arena, database, &store->warnings);
    return &pads->library;
}

static void write_file(struct store *store, struct file_lock *lock)
{
    struct stored_pads *pads = store->pads;
    struct error err;
    if (!prepare_to_replace(lock, reload(store, &err), &err, &store->warnings))
        return;
    const struct text text = saved_pads_format(&lock->scratch, &pads->all);
    if (text_validate(text, &err) && file_lock_replace(lock, text, &err)) {
        pads->unsaved.count = 0;
        pads->must_forget = false;
    } else {
        warn_unsaved(&store->warnings, pads->path, &err);
    }
}

void pads_flush(struct store *store)
{
    const struct stored_pads *pads = store->pads;
    if (!pads || (pads->unsaved.count == 0 && !pads->must_forget))
        return;
    struct file_lock lock;
    struct error err;
    if (file_lock_take(&lock, pads->path, &err))
        write_file(store, &lock);
    else
        warn_unsaved(&store->warnings, pads->path, &err);
    file_lock_release(&lock);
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
