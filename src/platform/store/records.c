#include "records.h"

#include <string.h>

const struct record *records_find(const struct records *records, const char *name)
{
    for (int i = 0; i < records->count; i++) {
        if (strcmp(records->items[i].name, name) == 0)
            return &records->items[i];
    }
    return NULL;
}

struct record *records_need(struct records *records, const char *name)
{
    const struct record *found = records_find(records, name);
    if (found)
        return &records->items[found - records->items];
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length > RECORD_NAME_MAX || name[length] || records->count == RECORD_MAX)
        return NULL;
    struct record *record = &records->items[records->count++];
    *record = (struct record){ 0 };
    memcpy(record->name, name, length);
    return record;
}

int table_rank(const struct score_table *table, int score)
{
    int ahead = 0;
    while (ahead < table->count && table->entries[ahead].score >= score)
        ahead++;
    return score > 0 && ahead < SCORE_TABLE_LENGTH ? ahead + 1 : 0;
}

int table_insert(struct score_table *table, struct high_score entry)
{
    const int rank = table_rank(table, entry.score);
    if (rank == 0)
        return 0;
    table->count = min_int(table->count + 1, SCORE_TABLE_LENGTH);
    for (int i = table->count - 1; i >= rank; i--)
        table->entries[i] = table->entries[i - 1];
    table->entries[rank - 1] = entry;
    return rank;
}

bool records_merge(struct records *into, const struct records *from)
{
    bool has_room = true;
    for (int i = 0; i < from->count; i++) {
        const struct record *source = &from->items[i];
        struct record *record = records_need(into, source->name);
        if (!record) {
            has_room = false;
            continue;
        }
        record->progress = max_int(record->progress, source->progress);
        for (int place = 0; place < source->table.count; place++)
            table_insert(&record->table, source->table.entries[place]);
    }
    return has_room;
}
