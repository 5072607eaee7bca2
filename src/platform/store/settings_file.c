/* Loads settings.ini, and saves the settings that have changed. */
#include "parts.h"

#include <string.h>

static enum file_state read_file(struct arena *arena, const char *path, struct ini_file *file,
                                 struct error *err)
{
    struct text text = text_create(arena);
    *file = (struct ini_file){ 0 };
    enum file_state state = disk_read(path, &text, err);
    if (state != FILE_GOOD)
        return state;
    state = ini_file_read(arena, text, file, err);
    if (state != FILE_GOOD)
        error_prefix(err, "%s", path);
    return state;
}

/* A damaged file is left until a save must replace it: the user may want to fix it. */
void settings_load(struct store *store)
{
    struct arena scratch = { 0 };
    struct ini_file file;
    struct error err;
    const enum file_state state = read_file(&scratch, store->settings_path, &file, &err);
    warn_of_state(&store->warnings, state, &err);
    for (int i = 0; state == FILE_GOOD && i < file.line_count; i++) {
        const struct ini_line *line = &file.lines[i];
        if (line->has_value)
            setting_put(&store->settings, line->setting, line->value);
        if (line->fault)
            store_warn(&store->warnings, "%s:%d: %s", store->settings_path, i + 1, line->fault);
    }
    arena_free(&scratch);
}

static void write_file(struct store *store, struct file_lock *lock)
{
    struct arena *arena = &lock->scratch;
    struct ini_file file;
    struct error err;
    const enum file_state state = read_file(arena, store->settings_path, &file, &err);
    if (!prepare_to_replace(lock, state, &err, &store->warnings))
        return;
    const struct text text = state == FILE_GOOD && file.line_count > 0
                                 ? ini_file_amend(arena, &file, &store->settings, store->is_unsaved)
                                 : ini_file_compose(arena, &store->settings);
    /* The new lines could take it past a limit. */
    if (ini_file_read(arena, text, &file, &err) == FILE_GOOD && file_lock_replace(lock, text, &err))
        memset(store->is_unsaved, 0, sizeof store->is_unsaved);
    else
        warn_unsaved(&store->warnings, store->settings_path, &err);
}

void settings_flush(struct store *store)
{
    if (!memchr(store->is_unsaved, true, sizeof store->is_unsaved))
        return;
    struct file_lock lock;
    struct error err;
    if (file_lock_take(&lock, store->settings_path, &err))
        write_file(store, &lock);
    else
        warn_unsaved(&store->warnings, store->settings_path, &err);
    file_lock_release(&lock);
}

const struct settings *store_settings(const struct store *store)
{
    return &store->settings;
}

void store_save_settings(struct store *store, const struct settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const int value = setting_get(settings, i);
        if (value != setting_get(&store->settings, i) && setting_allows(&setting_table[i], value)) {
            setting_put(&store->settings, i, value);
            store->is_unsaved[i] = true;
        }
    }
    settings_flush(store);
}
