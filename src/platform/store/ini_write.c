/* Writes settings.ini: a new file, or an edit that keeps the user's layout and comments. */
#include "settings.h"

#include <string.h>

static bool starts_section(int index)
{
    return index == 0 ||
           strcmp(setting_table[index].section, setting_table[index - 1].section) != 0;
}

static const char *value_text(struct arena *arena, const struct settings *settings, int index)
{
    if (setting_table[index].kind == KIND_TEXT)
        return *setting_get_text(settings, index) ? setting_get_text(settings, index) : "auto";
    return setting_format(arena, &setting_table[index], setting_get(settings, index));
}

static bool moves_a_pin(const struct settings *settings)
{
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        if (settings->gpio_pins[i] != GPIO_PIN_DEFAULT)
            return true;
    }
    return false;
}

struct text ini_file_compose(struct arena *arena, const struct settings *settings)
{
    struct text text = text_create(arena);
    text_add(&text,
             "# warpway's settings. The game rewrites only the values that you change in it.\n"
             "# Delete a line to get its default back.\n"
             "version = %d\n",
             SETTINGS_VERSION);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        /* Few machines have a header, and fewer need its pins moved. */
        if (setting->kind == KIND_HEADER_PIN && !moves_a_pin(settings))
            continue;
        if (starts_section(i))
            text_add(&text, "\n[%s]\n", setting->section);
        if (setting->help)
            text_add(&text, "# %s: %s.\n", setting->help, setting_choices(arena, setting));
        text_add(&text, "%s = %s\n", setting->name, value_text(arena, settings, i));
    }
    return text;
}

struct ini_edit {
    struct arena *arena;
    const struct ini_file *file;
    const struct settings *settings;
    bool is_missing[SETTING_COUNT]; /* Changed, but not yet in the file. */
    const char *newline;
    struct text text;
};

static void copy_span(struct ini_edit *edit, size_t from, size_t to)
{
    text_add(&edit->text, "%.*s", (int)(to - from), edit->file->text.bytes + from);
}

/* The file's last line may lack its ending. */
static void add_line(struct ini_edit *edit, const char *line)
{
    const bool lacks_newline =
        edit->text.length > 0 && !strchr("\r\n", edit->text.bytes[edit->text.length - 1]);
    text_add(&edit->text, "%s%s%s", lacks_newline ? edit->newline : "", line, edit->newline);
}

static void add_missing_keys(struct ini_edit *edit, const char *section)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (edit->is_missing[i] && strcmp(setting_table[i].section, section) == 0) {
            add_line(edit, arena_format(edit->arena, "%s = %s", setting_table[i].name,
                                        value_text(edit->arena, edit->settings, i)));
            edit->is_missing[i] = false;
        }
    }
}

static void add_missing_sections(struct ini_edit *edit)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (edit->is_missing[i]) {
            add_line(edit,
                     arena_format(edit->arena, "%s[%s]", edit->newline, setting_table[i].section));
            add_missing_keys(edit, setting_table[i].section);
        }
    }
}

static bool ends_section(const struct ini_file *file, int index)
{
    const char *section = file->lines[index].section;
    for (int later = index + 1; section && later < file->line_count; later++) {
        if (file->lines[later].section == section)
            return false;
    }
    return section != NULL;
}

static const char *detect_newline(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    if (end[0] != '\r')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

struct text ini_file_amend(struct arena *arena, const struct ini_file *file,
                           const struct settings *settings, const bool is_changed[SETTING_COUNT])
{
    struct ini_edit edit = { .arena = arena,
                             .file = file,
                             .settings = settings,
                             .newline = detect_newline(file->text.bytes),
                             .text = text_create(arena) };
    memcpy(edit.is_missing, is_changed, sizeof edit.is_missing);
    for (int i = 0; i < file->line_count; i++) {
        if (file->lines[i].setting != NO_SETTING)
            edit.is_missing[file->lines[i].setting] = false;
    }

    for (int i = 0; i < file->line_count; i++) {
        const struct ini_line *line = &file->lines[i];
        if (line->setting != NO_SETTING && is_changed[line->setting]) {
            copy_span(&edit, line->start, line->value_start);
            text_add(&edit.text, "%s", value_text(arena, settings, line->setting));
            copy_span(&edit, line->value_end, line->next);
        } else {
            copy_span(&edit, line->start, line->next);
        }
        if (ends_section(file, i))
            add_missing_keys(&edit, line->section);
    }
    add_missing_sections(&edit);
    return edit.text;
}
