/* Reads a file or its last good copy, and saves both. */
#include "stored_file.h"

static const char *copy_path(struct arena *arena, const char *path)
{
    const char *target = path_follow_links(arena, path);
    return arena_format(arena, "%s.last-good", target ? target : path);
}

static struct file_reading read_one(struct arena *arena, const char *path,
                                    const struct file_format *format)
{
    struct file_reading reading = { .state = FILE_ABSENT,
                                    .content = arena_alloc(arena, 1, format->content_size) };
    if (path)
        reading.state = disk_read(arena, path, format->bytes_max, &reading.text, &reading.cause);
    if (reading.state == FILE_GOOD)
        reading.state = format->parse(arena, path, reading.text, reading.content, &reading.cause);
    if (reading.state == FILE_NEWER)
        reading.content = arena_alloc(arena, 1, format->content_size);
    return reading;
}

void *stored_read_copy(struct arena *arena, const struct stored_file *file)
{
    const struct file_reading copy =
        read_one(arena, file->path ? copy_path(arena, file->path) : NULL, file->format);
    return copy.state == FILE_GOOD ? copy.content : NULL;
}

/* A file that is absent has been reset, so its copy is not used. */
struct file_reading stored_read(struct arena *arena, const struct stored_file *file)
{
    struct file_reading reading = read_one(arena, file->path, file->format);
    const bool is_emptied = reading.state == FILE_GOOD && reading.text.length == 0;
    void *copy = is_emptied || reading.state == FILE_DAMAGED || reading.state == FILE_UNREADABLE
                     ? stored_read_copy(arena, file)
                     : NULL;
    if (copy && is_emptied) { /* A power cut does that to a file that an editor was saving. */
        reading.state = FILE_DAMAGED;
        error_set(&reading.cause, "%s is empty", file->path);
    }
    reading.is_from_copy = copy != NULL;
    reading.content = copy ? copy : reading.content;
    return reading;
}

static const char *what_is_used(const struct file_reading *reading)
{
    if (reading->is_from_copy)
        return "its last good copy is used";
    return reading->state <= FILE_DAMAGED ? "only what is good in it is used" : "it is not used";
}

const char *stored_warn(const struct stored_file *file, const struct file_reading *reading)
{
    if (reading->state == FILE_GOOD || reading->state == FILE_ABSENT)
        return NULL;
    return store_warn(file->warnings, "%s; %s%s", reading->cause.cause, what_is_used(reading),
                      reading->state > FILE_DAMAGED ? ", and changes are kept in memory" : "");
}

/* A failure is not reported: nothing is lost until there is something to save. */
void stored_keep_copy(const struct stored_file *file, const struct file_reading *reading,
                      struct text copy)
{
    struct arena scratch = { 0 };
    const char *path = copy_path(&scratch, file->path);
    if (!file->is_read_only && !disk_holds(&scratch, path, copy)) {
        struct file_lock lock;
        struct error ignored;
        if (file_lock_take(&lock, file->path, &ignored) &&
            disk_holds(&scratch, file->path, reading->text))
            file_lock_write_beside(&lock, path, copy, &ignored);
        file_lock_release(&lock);
    }
    arena_free(&scratch);
}

void file_update_begin(struct file_update *update, const struct stored_file *file)
{
    struct error err;
    update->file = file;
    const bool is_locked = file_lock_take(&update->lock, file->path, &err);
    update->old = stored_read(&update->lock.scratch, file);
    update->may_write = is_locked && update->old.state <= FILE_ABSENT;
    if (!update->may_write)
        stored_warn(file, &update->old);
    if (!is_locked)
        store_warn_unsaved(file->warnings, file->path, &err);
}

bool file_update_write(struct file_update *update, struct text text, const struct text *copy)
{
    const struct stored_file *file = update->file;
    const struct file_reading *old = &update->old;
    const bool is_bad = old->state == FILE_FLAWED || old->state == FILE_DAMAGED;
    const char *set_aside = NULL;
    struct error err;
    if (!update->may_write)
        return false;
    if (!text_validate(text, file->format->bytes_max, &err) ||
        !file_lock_replace(&update->lock, text, is_bad ? &set_aside : NULL, &err)) {
        stored_warn(file, old);
        store_warn_unsaved(file->warnings, file->path, &err);
        return false;
    }
    if (is_bad)
        store_warn(file->warnings, "%s; %s, and it is renamed to %s", old->cause.cause,
                   what_is_used(old), set_aside);
    const char *path = copy_path(&update->lock.scratch, file->path);
    if (copy && !file_lock_write_beside(&update->lock, path, *copy, &err))
        store_warn(file->warnings, "cannot save %s: %s", path, err.cause);
    return true;
}

void file_update_end(struct file_update *update)
{
    file_lock_release(&update->lock);
}
