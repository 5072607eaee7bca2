/* The scores file, as docs/settings.md describes it. */
#include "checksummed.h"
#include "records.h"

#include <limits.h>
#include <string.h>

static const char *const help_words[] = { "unaided", "assisted" };

static bool parse_initials(const char *text, char *initials)
{
    if (!text || text[0] != '"' || strspn(text + 1, INITIALS_ALPHABET) != INITIALS_LENGTH)
        return false;
    memcpy(initials, text + 1, INITIALS_LENGTH);
    return strcmp(text + 1 + INITIALS_LENGTH, "\"") == 0;
}

static bool parse_score(char *rest, struct score_table *table)
{
    struct high_score entry = { 0 };
    if (!parse_int(take_word(&rest), 1, INT_MAX, &entry.score) ||
        !parse_int(take_word(&rest), 0, INT_MAX, &entry.level))
        return false;
    const char *help = take_word(&rest);
    entry.is_assisted = strcmp(help, help_words[true]) == 0;
    return strcmp(help, help_words[entry.is_assisted]) == 0 &&
           parse_initials(rest, entry.initials) && table->count < SCORE_TABLE_LENGTH &&
           table_insert(table, entry) > 0;
}

static bool parse_line(char *rest, void *records)
{
    const char *kind = take_word(&rest);
    struct record *record = records_need(records, take_word(&rest));
    if (!record || !rest)
        return false;
    if (strcmp(kind, "progress") == 0)
        return parse_int(rest, 1, INT_MAX, &record->progress);
    return strcmp(kind, "score") == 0 && parse_score(rest, &record->table);
}

static const struct checksummed_format format = { "scores", SCORES_VERSION, parse_line };

struct text records_format(struct arena *arena, const struct records *records)
{
    struct text text = checksummed_begin(arena, &format);
    for (int i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        if (record->progress > 0)
            text_add(&text, "progress %s %d\n", record->name, record->progress);
        for (int place = 0; place < record->table.count; place++) {
            const struct high_score *entry = &record->table.entries[place];
            text_add(&text, "score %s %d %d %s \"%s\"\n", record->name, entry->score, entry->level,
                     help_words[entry->is_assisted], entry->initials);
        }
    }
    checksummed_end(&text);
    return text;
}

enum file_state records_parse(struct text text, struct records *records, struct error *err)
{
    return checksummed_parse(&format, text, records, err);
}
