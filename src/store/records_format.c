/* The scores file, as docs/settings.md describes it. */
#include "records.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>

#define HEADING "warpway scores "
#define CHECKSUM_FORMAT "crc32 %08lx\n"
enum { HEADING_LENGTH = sizeof HEADING - 1, CHECKSUM_LENGTH = sizeof "crc32 01234567\n" - 1 };

static const char *const help_words[] = { "unaided", "assisted" };

static unsigned long checksum_of(const char *bytes, size_t length)
{
    return crc32(0, (const Bytef *)bytes, (uInt)length);
}

struct text records_format(struct arena *arena, const struct records *records)
{
    struct text text = text_create(arena);
    text_add(&text, HEADING "%d\n", SCORES_VERSION);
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
    text_add(&text, CHECKSUM_FORMAT, checksum_of(text.bytes, text.length));
    return text;
}

static const char *take_word(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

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

static bool parse_line(char *rest, struct records *records)
{
    const char *kind = take_word(&rest);
    struct record *record = records_need(records, take_word(&rest));
    if (!record || !rest)
        return false;
    if (strcmp(kind, "progress") == 0)
        return parse_int(rest, 1, INT_MAX, &record->progress);
    return strcmp(kind, "score") == 0 && parse_score(rest, &record->table);
}

static int version_of(const char *text) /* 0 if it has no heading. */
{
    char number[16];
    int version = 0;
    if (strncmp(text, HEADING, HEADING_LENGTH) == 0) {
        const char *start = text + HEADING_LENGTH;
        snprintf(number, sizeof number, "%.*s", (int)strcspn(start, "\n"), start);
        parse_int(number, 1, INT_MAX, &version);
    }
    return version;
}

static bool cut_checksum(struct text text, struct error *err)
{
    const size_t length = text.length > CHECKSUM_LENGTH ? text.length - CHECKSUM_LENGTH : 0;
    char want[32];
    snprintf(want, sizeof want, CHECKSUM_FORMAT, checksum_of(text.bytes, length));
    if (strcmp(text.bytes + length, want) != 0)
        return FAIL(err, "its checksum is wrong or missing");
    text.bytes[length] = '\0';
    return true;
}

static bool parse_lines(char *rest, struct records *records, struct error *err)
{
    strsep(&rest, "\n"); /* The heading. */
    for (int number = 2; rest && *rest; number++) {
        if (!parse_line(strsep(&rest, "\n"), records))
            return FAIL(err, "line %d is malformed or past a limit", number);
    }
    return true;
}

enum file_state records_parse(struct text text, struct records *records, struct error *err)
{
    const int version = version_of(text.bytes);
    if (version > SCORES_VERSION) { /* First, since all after the heading may have changed. */
        error_set(err, "a newer warpway wrote it, in format %d", version);
        return FILE_NEWER;
    }
    const bool is_whole = (version > 0 || FAIL(err, "it lacks its heading")) &&
                          text_is_plausible(text, err) && cut_checksum(text, err) &&
                          parse_lines(text.bytes, records, err);
    return is_whole ? FILE_GOOD : FILE_DAMAGED;
}
