/* Loads and saves scores and progress, merging with other instances' saves. */
#include "parts.h"

#include <ctype.h>
#include <string.h>

static void empty_tables(struct records *records)
{
    for (int i = 0; i < records->count; i++)
        memset(records->items[i].tables, 0, sizeof records->items[i].tables);
}

bool scores_are_saved(const struct store *store)
{
    return store->unsaved_records.count == 0 && !store->must_clear_scores;
}

static void adopt(struct store *store, struct records *found)
{
    if (store->must_clear_scores)
        empty_tables(found);
    store->records.count = 0;
    if (!records_merge(&store->records, found) ||
        !records_merge(&store->records, &store->unsaved_records))
        store_warn(&store->warnings, "%s has no room for more than %d names",
                   store->scores_file.path, RECORD_MAX);
}

/* Takes in what other instances have saved. Memory is preferred to a damaged file. */
static void begin_update(struct store *store, struct file_update *update)
{
    file_update_begin(update, &store->scores_file);
    if (update->old.state == FILE_GOOD || update->old.is_from_copy)
        adopt(store, update->old.content);
}

static void end_update(struct store *store, struct file_update *update)
{
    const struct text text = records_format(&update->lock.scratch, &store->records);
    if ((!scores_are_saved(store) || update->old.state == FILE_DAMAGED) &&
        file_update_write(update, text, &text)) {
        store->unsaved_records.count = 0;
        store->must_clear_scores = false;
    }
    file_update_end(update);
}

static void refresh(struct store *store)
{
    struct file_update update;
    begin_update(store, &update);
    end_update(store, &update);
}

void scores_load(struct store *store)
{
    struct arena scratch = { 0 };
    const struct file_reading reading = stored_read(&scratch, &store->scores_file);
    adopt(store, reading.content);
    store->has_unread_file |= reading_has_failed(&reading);
    if (reading.state == FILE_GOOD)
        stored_keep_copy(&store->scores_file, &reading, reading.text);
    else if (reading.state == FILE_DAMAGED && !store->is_read_only)
        refresh(store);
    else
        stored_warn(&store->scores_file, &reading);
    arena_free(&scratch);
}

void scores_flush(struct store *store)
{
    if (!scores_are_saved(store))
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
    struct file_update update;
    begin_update(store, &update);
    int rank = 0;
    struct record *record = records_find_or_add(&store->records, name);
    struct record *unsaved = record ? records_find_or_add(&store->unsaved_records, name) : NULL;
    if (unsaved) {
        rank = record_add_score(record, entry);
        record_add_score(unsaved, entry);
        unsaved->progress = record->progress = max_int(record->progress, progress);
    } else {
        store_warn(&store->warnings, "cannot keep '%s': the name is bad, or there are %d already",
                   name, RECORD_MAX);
    }
    end_update(store, &update);
    return rank;
}

const struct record *store_record(const struct store *store, int index)
{
    return index < store->records.count ? &store->records.items[index] : NULL;
}

struct counts store_counts(const struct store *store)
{
    return records_counts(&store->records);
}

struct score_table store_scores(const struct store *store, const char *name, bool is_assisted)
{
    const struct record *record = records_find(&store->records, name);
    return record ? record->tables[is_assisted] : (struct score_table){ 0 };
}

int store_rank(const struct store *store, const char *name, struct high_score entry)
{
    const struct score_table table = store_scores(store, name, entry.is_assisted);
    return score_table_rank(&table, entry.score);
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
    return store_rank(store, name, entry) > 0 ? add(store, name, entry, 0) : 0;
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
