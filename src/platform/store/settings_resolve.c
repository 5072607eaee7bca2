/* Works out the settings from a file that may have bad lines, and finds keys that clash. */
#include "settings.h"

static int user_of_key(const struct settings *settings, int code)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (setting_table[i].kind == KIND_KEY && setting_get(settings, i) == code)
            return i;
    }
    return NO_SETTING;
}

const char *settings_find_stolen_key(struct arena *arena, const struct settings *settings)
{
    const struct key_bindings bindings = settings_key_bindings(settings),
                              plain = { .is_cabinet = bindings.is_cabinet };
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const enum button button = (enum button)(1 << i);
        /* Both games can be played without slow, and fire starts them. */
        if (button > BUTTON_BOMB || bindings_main_key(&bindings, 0, button) != 0)
            continue;
        const int code = bindings_main_key(&plain, 0, button);
        const struct setting *thief = &setting_table[user_of_key(settings, code)];
        return arena_format(arena, "[%s] %s takes %s, which leaves player 1 no key for %s",
                            thief->section, thief->name, store_key_name(code), pad_role_names[i]);
    }
    if (bindings_service_key(&bindings) != 0)
        return NULL;
    const struct setting *thief =
        &setting_table[user_of_key(settings, bindings_service_key(&plain))];
    return arena_format(arena, "[%s] %s takes %s, which leaves a kiosk no service key",
                        thief->section, thief->name, store_key_name(bindings_service_key(&plain)));
}

struct line_summary {
    struct settings settings;
    bool is_set[SETTING_COUNT], is_bad[SETTING_COUNT];
    bool has_stray_kiosk_line;
};

static struct line_summary summarize(const struct ini_file *file)
{
    struct line_summary summary = { .settings = settings_defaults() };
    for (int i = 0; i < file->line_count; i++) {
        const struct ini_line *line = &file->lines[i];
        struct error unused;
        if (line->has_value && setting_table[line->setting].kind == KIND_TEXT)
            setting_put_text(&summary.settings, line->setting, line->text, &unused);
        else if (line->has_value)
            setting_put(&summary.settings, line->setting, line->value);
        if (line->setting != NO_SETTING)
            (line->has_value ? summary.is_set : summary.is_bad)[line->setting] = true;
        else if (line->fault && line->concerns_kiosk)
            summary.has_stray_kiosk_line = true;
    }
    return summary;
}

/* No line sets it, and a bad one may have been meant to. */
static bool is_in_doubt(const struct line_summary *summary, int index)
{
    return !summary->is_set[index] &&
           (summary->is_bad[index] ||
            (summary->has_stray_kiosk_line && name_is(setting_table[index].section, "kiosk")));
}

struct resolved_settings settings_resolve(const struct ini_file *file,
                                          const struct ini_file *last_good)
{
    const struct line_summary summary = summarize(file);
    const struct settings fallback =
        last_good ? summarize(last_good).settings : settings_defaults();
    struct resolved_settings resolved = { .settings = summary.settings };
    struct settings *settings = &resolved.settings;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (is_in_doubt(&summary, i) &&
            (setting_table[i].kind != KIND_KEY ||
             user_of_key(settings, setting_get(&fallback, i)) == NO_SETTING))
            setting_copy(settings, &fallback, i);
    }
    /* Fail closed: a bad line may have been meant to turn the kiosk on, or set a price or PIN. */
    const int enabled = setting_named("kiosk", "enabled");
    settings->kiosk |= summary.is_bad[enabled] && !summary.is_set[enabled];
    resolved.lacks_price =
        is_in_doubt(&summary, setting_named("kiosk", "price")) && settings->price == 0;
    resolved.lacks_pin = is_in_doubt(&summary, setting_named("kiosk", "pin")) &&
                         (settings->pin == PIN_NOT_CHOSEN || settings->pin == PIN_OFF);
    return resolved;
}
