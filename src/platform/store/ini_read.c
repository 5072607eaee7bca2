/* Reads settings.ini with inih.
 * Records each line's error and each value's offsets, so that a save can change only the value. */
#include "settings.h"

#include <ctype.h>
#include <ini.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { BODY_MAX = 160 }; /* Of a line, less its comment. inih's own buffer holds 200. */

struct scan {
    struct arena *arena;
    struct ini_file *file;
    const char *plain; /* The text, with quotes blanked out. */
    size_t next;       /* Offset of the line to read next. */
    int version;
    bool is_in_kiosk;
    int set_on_line[SETTING_COUNT];
};

/* No name or value holds any of these. Spaces in their place keep every offset. */
static char *blank_quotes(struct arena *arena, struct text text)
{
    static const char *const blanks[] = {
        "\"", "'", "\u2018", "\u2019", "\u201c", "\u201d", "\u00a0", "\ufeff",
    };
    char *plain = arena_format(arena, "%s", text.bytes);
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        for (char *at = strstr(plain, blanks[i]); at; at = strstr(at, blanks[i]))
            memset(at, ' ', strlen(blanks[i]));
    }
    return plain;
}

static const char *trimmed(struct arena *arena, const char *text, size_t length)
{
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    for (; length > 0 && isspace((unsigned char)*text); text++)
        length--;
    return arena_format(arena, "%.*s", (int)length, text);
}

static const char *skipped(const struct scan *scan, const char *cause)
{
    return cause ? arena_format(scan->arena, "%s; the line is skipped", cause) : NULL;
}

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* inih's reader callback. It strips indentation, which inih would treat as a continuation line, and
 * comments, which may start anywhere. inih reports only the first bad line, so each line counts as
 * bad until take_pair has seen it. */
static char *read_line(char *buffer, int size, void *user)
{
    struct scan *scan = user;
    const char *start = scan->plain + scan->next;
    if (!*start || scan->file->line_count == SETTINGS_LINE_MAX)
        return NULL;
    const char *end = start + strcspn(start, "\r\n");
    const char *body = trimmed(scan->arena, start, strcspn(start, ";#\r\n"));
    struct ini_line *line = &scan->file->lines[scan->file->line_count++];
    *line = (struct ini_line){ .start = scan->next, .setting = NO_SETTING };
    line->value_end = (size_t)(strstr(start, body) - scan->plain) + strlen(body);
    line->next = scan->next =
        (size_t)(end - scan->plain) + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');

    if (*body == '[')
        scan->is_in_kiosk = strcasestr(body, "kiosk") != NULL;
    line->concerns_kiosk =
        scan->is_in_kiosk || starts_with(body, "price") || starts_with(body, "pin");

    const char *fault = NULL;
    if (strlen(body) > BODY_MAX)
        fault = arena_format(scan->arena, "it is longer than %d characters", BODY_MAX);
    else if (*body == '[' && strchr(body, ']') != body + strlen(body) - 1)
        fault = "a section's heading is a name in brackets, alone on its line";
    /* The keys under a bad heading must not land in the section above it. */
    snprintf(buffer, (size_t)size, "%s", !fault ? body : *body == '[' ? "[]" : "");
    if (!fault && *body && *body != '[')
        fault = "expected 'name = value', '[section]' or a comment";
    line->fault = skipped(scan, fault);
    return buffer;
}

static const char *explain_unknown(struct arena *arena, const char *heading, const char *name)
{
    if (*heading && !setting_section_named(heading))
        return arena_format(arena, "there is no section [%s]", heading);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        if (name_is(name, setting->name))
            return arena_format(arena, "'%s' belongs under [%s]%s", name, setting->section,
                                setting->kind == KIND_KEY ? " or [player2]" : "");
    }
    return arena_format(arena, "there is no setting '%s'", name);
}

/* Returns the pair's fault, or NULL. */
static const char *parse_pair(struct scan *scan, struct ini_line *line, const char *heading,
                              const char *name, const char *value)
{
    if (name_is(name, "version"))
        return parse_int(value, 1, INT_MAX, &scan->version)
                   ? NULL
                   : "version must be a whole number from 1";
    line->section = setting_section_named(heading);
    line->setting = line->section ? setting_named(line->section, name) : NO_SETTING;
    if (line->setting == NO_SETTING)
        return explain_unknown(scan->arena, heading, name);
    const struct setting *setting = &setting_table[line->setting];
    line->value_start = line->value_end - strlen(value);
    line->text = arena_format(scan->arena, "%s", value);
    line->has_value = setting_parse(scan->arena, setting, value, &line->value);
    return line->has_value ? NULL : setting_explain(scan->arena, setting, value);
}

static int take_pair(void *user, const char *section, const char *name, const char *value)
{
    struct scan *scan = user;
    struct ini_line *line = &scan->file->lines[scan->file->line_count - 1];
    const char *heading = trimmed(scan->arena, section, strlen(section));
    line->fault = skipped(scan, parse_pair(scan, line, heading, name, value));
    if (!line->has_value)
        return true;
    int *earlier = &scan->set_on_line[line->setting];
    if (*earlier)
        line->fault = arena_format(scan->arena, "%s is also set on line %d; the later one counts",
                                   setting_table[line->setting].name, *earlier);
    *earlier = scan->file->line_count;
    return true;
}

static const struct ini_line *line_that_counts(const struct scan *scan, int setting)
{
    const int number = scan->set_on_line[setting];
    return number > 0 ? &scan->file->lines[number - 1] : NULL;
}

/* A key with two jobs could make each shot drop a coin. */
static void skip_if_key_is_taken(const struct scan *scan, struct ini_line *line)
{
    for (int i = 0; i < SETTING_COUNT && line->has_value && line->value != 0; i++) {
        const struct ini_line *other = line_that_counts(scan, i);
        if (setting_table[i].kind != KIND_KEY || !other || other >= line || !other->has_value ||
            other->value != line->value)
            continue;
        line->has_value = false;
        line->fault =
            skipped(scan, arena_format(scan->arena, "%s is already the key for %s, on line %d",
                                       store_key_name(line->value), setting_table[i].name,
                                       scan->set_on_line[i]));
    }
}

enum file_state ini_file_read(struct arena *arena, struct text text, struct ini_file *file,
                              struct error *err)
{
    const size_t line_max = text.length < SETTINGS_LINE_MAX ? text.length : SETTINGS_LINE_MAX;
    *file = (struct ini_file){ text, ARENA_NEW(arena, struct ini_line, line_max + 1), 0 };
    struct scan scan = { .arena = arena, .file = file, .plain = blank_quotes(arena, text) };
    ini_parse_stream(read_line, &scan, take_pair, &scan);
    for (struct ini_line *line = file->lines; line < file->lines + file->line_count; line++) {
        if (line->has_value && setting_table[line->setting].kind == KIND_KEY)
            skip_if_key_is_taken(&scan, line);
    }

    if (scan.version > SETTINGS_VERSION) { /* Check first: a later version may have other limits. */
        error_set(err, "a newer warpway wrote it, in format %d", scan.version);
        return FILE_NEWER;
    }
    const bool is_valid =
        text_validate(text, FILE_BYTES_MAX, err) &&
        (scan.next == text.length || FAIL(err, "it has more than %d lines", SETTINGS_LINE_MAX));
    return is_valid ? FILE_GOOD : FILE_DAMAGED;
}
