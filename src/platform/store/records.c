/* Score tables and progress in memory, and the scores file's format (see docs/settings.md). */
#include "records.h"

#include "checksummed.h"

#include <limits.h>
#include <string.h>

enum { SCORES_BYTES_MAX = 2 << 20 }; /* Room for RECORD_MAX full records. */

const struct record *records_find(const struct records *records, const char *name)
{
    for (int i = 0; i < records->count; i++) {
        if (strcmp(records->items[i].name, name) == 0)
            return &records->items[i];
    }
    return NULL;
}

bool record_name_is_valid(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length <= RECORD_NAME_MAX && !name[length];
}

struct record *records_find_or_add(struct records *records, const char *name)
{
    const struct record *found = records_find(records, name);
    if (found)
        return &records->items[found - records->items];
    if (!record_name_is_valid(name) || records->count == RECORD_MAX)
        return NULL;
    if (records->count == records->capacity) {
        const struct record *old = records->items;
        records->capacity = 2 * records->capacity + 16;
        records->items = ARENA_NEW(records->arena, struct record, records->capacity);
        for (int i = 0; i < records->count; i++)
            records->items[i] = old[i];
    }
    struct record *record = &records->items[records->count++];
    *record = (struct record){ 0 };
    snprintf(record->name, sizeof record->name, "%s", name);
    return record;
}

int score_table_rank(const struct score_table *table, int score)
{
    int ahead = 0;
    while (ahead < table->count && table->entries[ahead].score >= score)
        ahead++;
    return score > 0 && ahead < SCORE_TABLE_LENGTH ? ahead + 1 : 0;
}

int record_add_score(struct record *record, struct high_score entry)
{
    struct score_table *table = &record->tables[entry.is_assisted];
    const int rank = score_table_rank(table, entry.score);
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
        struct record *record = records_find_or_add(into, source->name);
        if (!record) {
            has_room = false;
            continue;
        }
        record->progress = max_int(record->progress, source->progress);
        for (int place = 0; place < record_score_count(source); place++)
            record_add_score(record, *record_score(source, place));
    }
    return has_room;
}

static const char *const assist_words[] = { "unaided", "assisted" };

static bool parse_initials(const char *text, char *initials)
{
    if (!text || text[0] != '"' || strspn(text + 1, INITIALS_ALPHABET) != INITIALS_LENGTH)
        return false;
    memcpy(initials, text + 1, INITIALS_LENGTH);
    return strcmp(text + 1 + INITIALS_LENGTH, "\"") == 0;
}

static bool parse_score(char *rest, struct high_score *entry)
{
    if (!parse_int(text_take_word(&rest), 1, INT_MAX, &entry->score) ||
        !parse_int(text_take_word(&rest), 0, INT_MAX, &entry->level))
        return false;
    const char *assist = text_take_word(&rest);
    entry->is_assisted = strcmp(assist, assist_words[true]) == 0;
    return strcmp(assist, assist_words[entry->is_assisted]) == 0 &&
           parse_initials(rest, entry->initials);
}

static bool parse_line(char *rest, void *records)
{
    const char *kind = text_take_word(&rest), *name = text_take_word(&rest);
    struct high_score entry = { 0 };
    int progress = 0;
    const bool is_progress = strcmp(kind, "progress") == 0;
    const bool is_valid =
        rest && (is_progress ? parse_int(rest, 1, INT_MAX, &progress)
                             : strcmp(kind, "score") == 0 && parse_score(rest, &entry));
    struct record *record = is_valid ? records_find_or_add(records, name) : NULL;
    if (record && is_progress)
        record->progress = progress;
    return record &&
           (is_progress || (record->tables[entry.is_assisted].count < SCORE_TABLE_LENGTH &&
                            record_add_score(record, entry) > 0));
}

static const struct checksummed_format format = { "scores", SCORES_VERSION, SCORES_BYTES_MAX,
                                                  parse_line };

struct text records_format(struct arena *arena, const struct records *records)
{
    struct text text = checksummed_begin(arena, &format);
    for (int i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        if (record->progress > 0)
            text_add(&text, "progress %s %d\n", record->name, record->progress);
        for (int place = 0; place < record_score_count(record); place++) {
            const struct high_score *entry = record_score(record, place);
            text_add(&text, "score %s %d %d %s \"%s\"\n", record->name, entry->score, entry->level,
                     assist_words[entry->is_assisted], entry->initials);
        }
    }
    checksummed_end(&text);
    return text;
}

static enum file_state parse(struct arena *arena, const char *path, struct text text, void *content,
                             struct error *err)
{
    struct records *records = content;
    records->arena = arena;
    const enum file_state state = checksummed_parse(&format, path, text, records, err);
    if (state == FILE_DAMAGED)
        records_distrust_credit(records);
    return state;
}

const struct file_format scores_format = { sizeof(struct records), SCORES_BYTES_MAX, parse };
