/* Loads and saves scores and progress, merging with other instances' saves. */
#include "parts.h"

#include <ctype.h>
#include <string.h>

static void empty_tables(struct records *records)
{
    for (int i = 0; i < records->count; i++)
        records->items[i].table = (struct score_table){ 0 };
}

static bool has_unsaved(const struct store *store)
{
    return store->unsaved_records.count > 0 || store->must_clear_scores;
}

/* Merges in what other instances have saved. If the file is bad, keeps what is in memory. */
static enum file_state reload(struct store *store, struct error *err)
{
    struct arena scratch = { 0 };
    struct text text = text_create(&scratch);
    struct records *found = ARENA_NEW(&scratch, struct records, 1);
    enum file_state state = disk_read(store->scores_path, &text, err);
    if (state == FILE_GOOD)
        state = records_parse(text, found, err);
    if (state == FILE_DAMAGED || state == FILE_NEWER)
        error_prefix(err, "%s%s", store->scores_path, state == FILE_DAMAGED ? " is damaged" : "");
    if (state == FILE_GOOD) {
        if (store->must_clear_scores)
            empty_tables(found);
        if (!records_merge(found, &store->unsaved_records))
            store_warn(&store->warnings, "%s has no room for more than %d names",
                       store->scores_path, RECORD_MAX);
        store->records = *found;
    }
    arena_free(&scratch);
    return state;
}

struct update {
    struct file_lock lock;
    bool may_write;
};

static void begin_update(struct store *store, struct update *update)
{
    struct error err;
    update->may_write = file_lock_take(&update->lock, store->scores_path, &err);
    if (update->may_write)
        update->may_write =
            prepare_to_replace(&update->lock, reload(store, &err), &err, &store->warnings);
    else
        warn_unsaved(&store->warnings, store->scores_path, &err);
}

static void end_update(struct store *store, struct update *update)
{
    if (update->may_write && has_unsaved(store)) {
        struct error err;
        const struct text text = records_format(&update->lock.scratch, &store->records);
        if (file_lock_replace(&update->lock, text, &err)) {
            store->unsaved_records.count = 0;
            store->must_clear_scores = false;
        } else {
            warn_unsaved(&store->warnings, store->scores_path, &err);
        }
    }
    file_lock_release(&update->lock);
}

static void refresh(struct store *store)
{
    struct update update;
    begin_update(store, &update);
    end_update(store, &update);
}

/* Reading needs no lock, since a save is one rename. Moving a damaged file aside does. */
void scores_load(struct store *store)
{
    struct error err;
    const enum file_state state = reload(store, &err);
    if (state == FILE_DAMAGED)
        refresh(store);
    else
        warn_of_state(&store->warnings, state, &err);
}

void scores_flush(struct store *store)
{
    if (has_unsaved(store))
        refresh(store);
}

void store_clear_scores(struct store *store)
{
    empty_tables(&store->records);
    empty_tables(&store->unsaved_records);
    store->must_clear_scores = true;
    refresh(store);
}

/* Adds a score, progress or both. Returns the score's rank. */
static int add(struct store *store, const char *name, struct high_score entry, int progress)
{
    struct update update;
    begin_update(store, &update);
    int rank = 0;
    struct record *record = records_find_or_add(&store->records, name);
    struct record *unsaved = record ? records_find_or_add(&store->unsaved_records, name) : NULL;
    if (unsaved) {
        rank = table_insert(&record->table, entry);
        table_insert(&unsaved->table, entry);
        unsaved->progress = record->progress = max_int(record->progress, progress);
    } else {
        store_warn(&store->warnings, "cannot keep '%s': the name is bad, or there are %d already",
                   name, RECORD_MAX);
    }
    end_update(store, &update);
    return rank;
}

struct score_table store_scores(const struct store *store, const char *name)
{
    const struct record *record = records_find(&store->records, name);
    return record ? record->table : (struct score_table){ 0 };
}

int store_rank(const struct store *store, const char *name, int score)
{
    const struct score_table table = store_scores(store, name);
    return table_rank(&table, score);
}

static void tidy_initials(char *initials)
{
    const size_t length = strnlen(initials, INITIALS_LENGTH);
    for (size_t i = 0; i < INITIALS_LENGTH; i++) {
        const int c = i < length ? toupper((unsigned char)initials[i]) : ' ';
        initials[i] = (char)(strchr(INITIALS_ALPHABET, c) ? c : '.');
    }
    initials[INITIALS_LENGTH] = '\0';
}

int store_add_score(struct store *store, const char *name, struct high_score entry)
{
    tidy_initials(entry.initials);
    entry.level = max_int(entry.level, 0);
    return store_rank(store, name, entry.score) > 0 ? add(store, name, entry, 0) : 0;
}

int store_progress(const struct store *store, const char *name)
{
    const struct record *record = records_find(&store->records, name);
    return record ? record->progress : 0;
}

void store_raise_progress(struct store *store, const char *name, int value)
{
    if (value > store_progress(store, name))
        add(store, name, (struct high_score){ 0 }, value);
}
