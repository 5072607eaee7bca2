/* inih is given one line at a time. Given a file, it would name only the first faulty line, and
 * take an indented line for more of the value above. */
#include "settings.h"
#include "warpway/world/game.h"

#include <ctype.h>
#include <ini.h>
#include <limits.h>
#include <string.h>

enum { BODY_MAX = 160 }; /* Of a line, less its comment. inih's own buffer holds 200. */

struct scan {
    struct arena *arena;
    const char *section; /* NULL before any heading, and after a bad one. */
    int version;
    int set_on_line[SETTING_COUNT];
    const char *name, *value; /* What inih last found. */
};

/* No name or value holds any of these, so they may as well be spaces, which keeps every offset. */
static char *without_decoration(struct arena *arena, struct text text)
{
    static const char *const marks[] = {
        "\"", "'", "\u2018", "\u2019", "\u201c", "\u201d", "\u00a0", "\ufeff",
    };
    char *plain = arena_format(arena, "%s", text.bytes);
    for (int i = 0; i < COUNT_OF(marks); i++) {
        for (char *at = strstr(plain, marks[i]); at; at = strstr(at, marks[i]))
            memset(at, ' ', strlen(marks[i]));
    }
    return plain;
}

static const char *trim(const char *text, size_t *length)
{
    while (*length > 0 && isspace((unsigned char)text[*length - 1]))
        --*length;
    for (; *length > 0 && isspace((unsigned char)*text); text++)
        --*length;
    return text;
}

/* inih is silent about a heading that has no keys, and about anything after its bracket. */
static const char *scan_heading(struct scan *scan, const char *body, struct ini_line *line)
{
    scan->section = NULL;
    const char *bracket = strchr(body, ']');
    if (!bracket || bracket[1] != '\0')
        return "a section's heading is a name in brackets, alone on its line";
    size_t length = (size_t)(bracket - body - 1);
    const char *start = trim(body + 1, &length);
    const char *name = arena_format(scan->arena, "%.*s", (int)length, start);
    line->section = scan->section = section_named(name);
    return scan->section ? NULL : arena_format(scan->arena, "there is no section [%s]", name);
}

static const char *explain_unknown_key(const struct scan *scan)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        if (name_is(scan->name, setting->name))
            return arena_format(scan->arena, "'%s' belongs under [%s]%s", scan->name,
                                setting->section, setting->kind == KIND_KEY ? " or [player2]" : "");
    }
    return arena_format(scan->arena, "there is no setting '%s'", scan->name);
}

static int keep_pair(void *user, const char *section, const char *name, const char *value)
{
    (void)section;
    struct scan *scan = user;
    scan->name = arena_format(scan->arena, "%s", name);
    scan->value = value ? arena_format(scan->arena, "%s", value) : NULL;
    return true;
}

static const char *scan_pair(struct scan *scan, const char *body, struct ini_line *line)
{
    scan->value = NULL;
    if (ini_parse_string(body, keep_pair, scan) != 0 || !scan->value)
        return "expected 'name = value', '[section]' or a comment";
    if (name_is(scan->name, "version"))
        return parse_int(scan->value, 1, INT_MAX, &scan->version)
                   ? NULL
                   : "version must be a whole number from 1";

    line->section = scan->section;
    line->setting = scan->section ? setting_named(scan->section, scan->name) : NO_SETTING;
    if (line->setting == NO_SETTING)
        return explain_unknown_key(scan);
    const struct setting *setting = &setting_table[line->setting];
    line->value_start = line->value_end - strlen(scan->value);
    line->has_value = setting_parse(scan->arena, setting, scan->value, &line->value);
    return line->has_value ? NULL
                           : arena_format(scan->arena, "%s is '%s', but must be %s", setting->name,
                                          scan->value, setting_choices(scan->arena, setting));
}

/* Returns the line's fault, if it has one. */
static const char *scan_line(struct scan *scan, const char *plain, struct ini_line *line)
{
    size_t length = strcspn(plain + line->start, ";#\r\n");
    const char *start = trim(plain + line->start, &length);
    if (length == 0)
        return NULL;
    if (length > BODY_MAX) {
        scan->section = *start == '[' ? NULL : scan->section;
        return arena_format(scan->arena, "it is longer than %d characters", BODY_MAX);
    }
    line->value_end = (size_t)(start - plain) + length;
    const char *body = arena_format(scan->arena, "%.*s", (int)length, start);
    return *body == '[' ? scan_heading(scan, body, line) : scan_pair(scan, body, line);
}

static void note_repeat(struct scan *scan, struct ini_line *line, int number)
{
    int *earlier = &scan->set_on_line[line->setting];
    if (*earlier)
        line->fault = arena_format(scan->arena, "%s is also set on line %d; the later one counts",
                                   setting_table[line->setting].name, *earlier);
    *earlier = number;
}

static struct ini_line line_at(const char *text, size_t start)
{
    const size_t end = start + strcspn(text + start, "\r\n");
    const size_t ending = strncmp(text + end, "\r\n", 2) == 0 ? 2 : text[end] != '\0';
    return (struct ini_line){ .start = start, .next = end + ending, .setting = NO_SETTING };
}

enum file_state ini_file_scan(struct arena *arena, struct text text, struct ini_file *file,
                              struct error *err)
{
    *file = (struct ini_file){ text, ARENA_NEW(arena, struct ini_line, SETTINGS_LINE_MAX), 0 };
    struct scan scan = { .arena = arena };
    const char *plain = without_decoration(arena, text);
    size_t at = 0;
    while (plain[at] && file->line_count < SETTINGS_LINE_MAX) {
        struct ini_line *line = &file->lines[file->line_count++];
        *line = line_at(plain, at);
        const char *fault = scan_line(&scan, plain, line);
        if (fault)
            line->fault = arena_format(arena, "%s; the line is skipped", fault);
        else if (line->has_value)
            note_repeat(&scan, line, file->line_count);
        at = line->next;
    }

    if (scan.version > SETTINGS_VERSION) { /* First, since a later version may have other limits. */
        error_set(err, "a newer warpway wrote it, in format %d", scan.version);
        return FILE_NEWER;
    }
    const bool is_whole =
        text_is_plausible(text, err) &&
        (at == text.length || FAIL(err, "it has more than %d lines", SETTINGS_LINE_MAX));
    return is_whole ? FILE_GOOD : FILE_DAMAGED;
}
