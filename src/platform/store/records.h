/* Score tables and progress, by name. No name is special, so every game's are kept. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_RECORDS_H
#define WARPWAY_SRC_PLATFORM_STORE_RECORDS_H

#include "stored_file.h"
#include "warpway/platform/store.h"

enum { SCORES_VERSION = 2, RECORD_MAX = 1000 };

struct records { /* Start from { .arena = ... }. */
    struct arena *arena;
    struct record *items;
    int count, capacity;
};

bool record_name_is_valid(const char *name);
const struct record *records_find(const struct records *records, const char *name); /* Or NULL. */
/* NULL for a bad name, or when there is no room. Valid until the next is added. */
struct record *records_find_or_add(struct records *records, const char *name);
/* Adds the scores, and keeps the greater progress. Returns false if some name found no room. */
bool records_merge(struct records *into, const struct records *from);
int score_table_rank(const struct score_table *table, int score);
int record_add_score(struct record *record, struct high_score entry); /* Returns its rank. */

struct text records_format(struct arena *arena, const struct records *records);
extern const struct file_format scores_format; /* Its content is a struct records. */

/* The kiosk's counts, which are stored as progress. */
struct counts records_counts(const struct records *records);
bool records_add_counts(struct records *records, const struct counts *change); /* False if full. */
/* For what is left of a damaged file: a lost or garbled line must not become free credit. */
void records_distrust_credit(struct records *records);

#endif
