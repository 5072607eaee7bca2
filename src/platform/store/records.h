/* Score tables and progress, by name. No name is special, so every game's are kept. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_RECORDS_H
#define WARPWAY_SRC_PLATFORM_STORE_RECORDS_H

#include "disk.h"
#include "warpway/platform/store.h"

enum { SCORES_VERSION = 1, RECORD_MAX = 64, RECORD_NAME_MAX = 31 };

struct record {
    char name[RECORD_NAME_MAX + 1];
    struct score_table table;
    int progress;
};

struct records { /* Start from { 0 }. */
    struct record items[RECORD_MAX];
    int count;
};

const struct record *records_find(const struct records *records, const char *name); /* Or NULL. */
/* NULL for a bad name, or when there is no room. */
struct record *records_find_or_add(struct records *records, const char *name);
/* Returns false if some name found no room. */
bool records_merge(struct records *into, const struct records *from);
int table_rank(const struct score_table *table, int score);
int table_insert(struct score_table *table, struct high_score entry);

struct text records_format(struct arena *arena, const struct records *records);
/* Returns FILE_GOOD, FILE_DAMAGED or FILE_NEWER. `records` must be empty. Modifies the text. */
enum file_state records_parse(struct text text, struct records *records, struct error *err);

#endif
