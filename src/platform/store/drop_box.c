/* Applies a drop box's settings.txt. Its lines count once, at the first start after it was saved,
 * so that it never undoes a later change in the service menu. The file itself is never written. */
#include "parts.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

/* The time counts too, so that saving the same text again applies it again. */
static struct text stamp_of(struct arena *arena, const char *path, struct text text)
{
    struct stat status = { 0 };
    struct text stamp = text_create(arena);
    stat(path, &status);
    text_add(&stamp, "%08lx %lld\n", crc32(0, (const Bytef *)text.bytes, (uInt)text.length),
             (long long)status.st_mtime);
    return stamp;
}

static void skip_blank_values(struct ini_file *file)
{
    for (struct ini_line *line = file->lines; line < file->lines + file->line_count; line++) {
        if (line->setting != NO_SETTING && !*line->text) {
            line->setting = NO_SETTING;
            line->fault = NULL;
        }
    }
}

static void apply(struct store *store, const struct ini_file *file)
{
    const struct settings wanted = settings_resolve(file, NULL).settings;
    struct resolved_settings *resolved = &store->resolved;
    const int price = setting_named("kiosk", "price"), pin = setting_named("kiosk", "pin");
    for (const struct ini_line *line = file->lines; line < file->lines + file->line_count; line++) {
        if (!line->has_value)
            continue;
        setting_copy(&resolved->settings, &wanted, line->setting);
        store->is_unsaved[line->setting] = !store->is_read_only;
        resolved->lacks_price &= line->setting != price;
        resolved->lacks_pin &= line->setting != pin;
    }
}

static void apply_if_new(struct store *store, struct arena *arena, const char *path,
                         const struct ini_file *file)
{
    const struct text stamp = stamp_of(arena, path, file->text);
    const char *stamp_path = store_state_path(store, arena, "drop-box-applied");
    if (stamp_path && disk_holds(arena, stamp_path, stamp))
        return;
    apply(store, file);
    settings_warn_of_stolen_key(store, arena, path);
    if (store->is_read_only)
        return;
    /* Creates settings.ini now. Created after store_fail_closed, it would record an unknown price
     * or PIN, when only the drop box is at fault. */
    store->is_unsaved[setting_named("kiosk", "price")] |= !store->resolved.lacks_price;
    settings_flush(store);
    if (settings_are_saved(store))
        disk_replace(stamp_path, stamp, &(struct error){ "" });
}

/* As with settings.ini, a bad line may have been meant to set the first price or PIN. */
static void add_doubts(struct resolved_settings *resolved, bool lacks_price, bool lacks_pin)
{
    const struct settings *settings = &resolved->settings;
    resolved->lacks_price |= lacks_price && settings->price == 0;
    resolved->lacks_pin |=
        lacks_pin && (settings->pin == PIN_NOT_CHOSEN || settings->pin == PIN_OFF);
}

static void read_settings(struct store *store, struct arena *arena, const char *path)
{
    struct text text;
    struct ini_file file;
    struct error err;
    enum file_state state = disk_read(arena, path, FILE_BYTES_MAX, &text, &err);
    if (state == FILE_GOOD)
        state = settings_format.parse(arena, path, text, &file, &err);
    if (state == FILE_GOOD) {
        skip_blank_values(&file);
        store->drop_box_fault = settings_warn_of_lines(store, path, &file, true);
        apply_if_new(store, arena, path, &file);
        const struct resolved_settings alone = settings_resolve(&file, NULL);
        add_doubts(&store->resolved, alone.lacks_price, alone.lacks_pin);
    } else if (state != FILE_ABSENT) {
        store->drop_box_fault = store_warn(&store->warnings, "%s; it is not used", err.cause);
        add_doubts(&store->resolved, true, true);
    }
}

void store_use_drop_box(struct store *store, const char *folder)
{
    struct arena scratch = { 0 };
    struct stat status;
    store->drop_box = arena_format(&store->arena, "%s", folder);
    if (stat(arena_format(&scratch, "%s/.", folder), &status) == 0) {
        read_settings(store, &scratch, arena_format(&scratch, "%s/settings.txt", folder));
    } else {
        store->drop_box_fault = store_warn(&store->warnings, "cannot read the drop box, %s: %s",
                                           folder, strerror(errno));
        add_doubts(&store->resolved, true, true);
    }
    arena_free(&scratch);
}

const char *store_drop_box(const struct store *store)
{
    return store->drop_box;
}
