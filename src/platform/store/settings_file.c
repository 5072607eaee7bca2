/* Loads settings.ini, and saves the settings that have changed. */
#include "parts.h"

#include <string.h>

static enum file_state parse(struct arena *arena, const char *path, struct text text, void *file,
                             struct error *err)
{
    const enum file_state state = ini_file_read(arena, text, file, err);
    if (state != FILE_GOOD) {
        error_prefix(err, "%s", path);
        *(struct ini_file *)file = (struct ini_file){ 0 };
    }
    return state;
}

/* A file with bad lines counts as good here, since a save keeps them for the user to fix. */
const struct file_format settings_format = { sizeof(struct ini_file), FILE_BYTES_MAX, parse };

const char *settings_warn_of_lines(struct store *store, const char *path,
                                   const struct ini_file *file, bool wants_all)
{
    const char *first = NULL;
    for (int i = 0; i < file->line_count && (wants_all || !first); i++) {
        const char *fault = file->lines[i].fault;
        if (fault)
            fault = store_warn(&store->warnings, "%s:%d: %s", path, i + 1, fault);
        first = first ? first : fault;
    }
    return first;
}

void settings_warn_of_stolen_key(struct store *store, struct arena *arena, const char *path)
{
    const char *clash = settings_find_stolen_key(arena, &store->resolved.settings);
    if (clash)
        store_warn(&store->warnings, "%s: %s", path, clash);
}

static bool is_certain(const struct resolved_settings *resolved)
{
    return !resolved->lacks_price && !resolved->lacks_pin;
}

/* A damaged file is left until a save must replace it: the user may want to fix it. */
void settings_load(struct store *store)
{
    const struct stored_file *file = &store->settings_file;
    struct arena scratch = { 0 };
    const struct file_reading reading = stored_read(&scratch, file);
    const bool is_good = reading.state == FILE_GOOD;
    const struct ini_file *copy = stored_read_copy(&scratch, file);
    const bool is_unusable = !is_good && reading.state != FILE_ABSENT;
    store->resolved = settings_resolve(is_unusable && copy ? copy : reading.content, copy);
    if (is_unusable && !copy)
        store->resolved.lacks_price = store->resolved.lacks_pin = true;
    store->settings_fault = is_good
                                ? settings_warn_of_lines(store, file->path, reading.content, true)
                                : stored_warn(file, &reading);
    settings_warn_of_stolen_key(store, &scratch, file->path);
    if (is_good && reading.text.length > 0 && is_certain(&store->resolved))
        stored_keep_copy(file, &reading, ini_file_compose(&scratch, &store->resolved.settings));
    arena_free(&scratch);
}

static void write_file(struct store *store, struct file_update *update)
{
    struct arena *arena = &update->lock.scratch;
    const struct settings *settings = &store->resolved.settings;
    const struct ini_file *old = update->old.content;
    const struct text text = update->old.state == FILE_GOOD && old->line_count > 0
                                 ? ini_file_amend(arena, old, settings, store->is_unsaved)
                                 : ini_file_compose(arena, settings);
    struct ini_file file;
    struct error err;
    if (ini_file_read(arena, text, &file, &err) != FILE_GOOD) { /* It has grown past a limit. */
        store_warn_unsaved(&store->warnings, update->file->path, &err);
        return;
    }
    const struct resolved_settings saved =
        settings_resolve(&file, stored_read_copy(arena, update->file));
    const struct text copy = ini_file_compose(arena, &saved.settings);
    if (!file_update_write(update, text, is_certain(&saved) ? &copy : NULL))
        return;
    memset(store->is_unsaved, 0, sizeof store->is_unsaved);
    if (store->settings_fault)
        store->settings_fault = settings_warn_of_lines(store, update->file->path, &file, false);
}

bool settings_are_saved(const struct store *store)
{
    return !memchr(store->is_unsaved, true, sizeof store->is_unsaved);
}

void settings_flush(struct store *store)
{
    if (settings_are_saved(store))
        return;
    struct file_update update;
    file_update_begin(&update, &store->settings_file);
    write_file(store, &update);
    file_update_end(&update);
}

const struct settings *store_settings(const struct store *store)
{
    return &store->resolved.settings;
}

const char *store_settings_fault(const struct store *store)
{
    return store->drop_box_fault ? store->drop_box_fault : store->settings_fault;
}

void store_fail_closed(struct store *store)
{
    struct resolved_settings *resolved = &store->resolved;
    if (resolved->lacks_price)
        resolved->settings.price = SETTING_UNKNOWN;
    if (resolved->lacks_pin)
        resolved->settings.pin = SETTING_UNKNOWN;
}

static bool is_allowed(const struct settings *settings, int index)
{
    if (setting_table[index].kind != KIND_TEXT)
        return setting_allows(&setting_table[index], setting_get(settings, index));
    const char *text = setting_get_text(settings, index);
    return !*text || setting_table[index].text.allows(text);
}

bool store_save_settings(struct store *store, const struct settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!setting_is_same(settings, store_settings(store), i) && is_allowed(settings, i)) {
            setting_copy(&store->resolved.settings, settings, i);
            store->is_unsaved[i] = true;
        }
    }
    settings_flush(store);
    return settings_are_saved(store);
}
