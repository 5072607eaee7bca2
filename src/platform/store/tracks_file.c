/* Loads and saves a track's best times and ghost, one file per track (see docs/settings.md). */
#include "checksummed.h"
#include "parts.h"

#include <limits.h>
#include <string.h>

enum { TRACK_VERSION = 1 };

struct unsaved_track {
    const char *name;
    struct track_record record;
    bool needs_save;
    struct unsaved_track *next;
};

static bool parse_pose(char *rest, struct ghost *ghost)
{
    int x, y, heading;
    if (ghost->pose_count == GHOST_POSE_MAX || !parse_int(take_word(&rest), 0, INT16_MAX, &x) ||
        !parse_int(take_word(&rest), 0, INT16_MAX, &y) || !rest ||
        !parse_int(rest, 0, TURN - 1, &heading))
        return false;
    ghost->poses[ghost->pose_count++] = (struct pose){ (int16_t)x, (int16_t)y, (int16_t)heading };
    return true;
}

static bool parse_line(char *rest, void *into)
{
    struct track_record *record = into;
    struct ghost *ghost = &record->ghost;
    const char *kind = take_word(&rest);
    if (strcmp(kind, "pose") == 0)
        return parse_pose(rest, ghost);
    int *time = strcmp(kind, "race") == 0    ? &record->race_ms
                : strcmp(kind, "lap") == 0   ? &record->lap_ms
                : strcmp(kind, "ghost") == 0 ? &ghost->lap_ms
                                             : NULL;
    if (strcmp(kind, "split") == 0 && ghost->split_count < GHOST_SPLIT_MAX)
        time = &ghost->splits_ms[ghost->split_count++];
    return time && rest && parse_int(rest, 0, INT_MAX, time);
}

static const struct checksummed_format format = { "track", TRACK_VERSION, parse_line };

static struct text text_of(struct arena *arena, const struct track_record *record)
{
    const struct ghost *ghost = &record->ghost;
    struct text text = checksummed_begin(arena, &format);
    text_add(&text, "race %d\nlap %d\nghost %d\n", record->race_ms, record->lap_ms, ghost->lap_ms);
    for (int i = 0; i < ghost->split_count; i++)
        text_add(&text, "split %d\n", ghost->splits_ms[i]);
    for (const struct pose *pose = ghost->poses; pose < ghost->poses + ghost->pose_count; pose++)
        text_add(&text, "pose %d %d %d\n", pose->x, pose->y, pose->heading);
    checksummed_end(&text);
    return text;
}

/* Returns whether anything was better. */
static bool keep_best(struct track_record *kept, const struct track_record *other)
{
    const bool has_race = beats_time(other->race_ms, kept->race_ms),
               has_lap = beats_time(other->lap_ms, kept->lap_ms),
               has_ghost = beats_time(other->ghost.lap_ms, kept->ghost.lap_ms);
    kept->race_ms = has_race ? other->race_ms : kept->race_ms;
    kept->lap_ms = has_lap ? other->lap_ms : kept->lap_ms;
    if (has_ghost)
        kept->ghost = other->ghost;
    return has_race || has_lap || has_ghost;
}

static const char *path_for(struct arena *arena, const struct store *store, const char *name)
{
    return store->tracks_folder ? arena_format(arena, "%s/%s", store->tracks_folder, name) : NULL;
}

static enum file_state read_file(struct arena *scratch, const char *path,
                                 struct track_record *record, struct error *err)
{
    struct text text = text_create(scratch);
    struct track_record *found = ARENA_NEW(scratch, struct track_record, 1);
    enum file_state state = path ? disk_read(path, &text, err) : FILE_ABSENT;
    if (state == FILE_GOOD)
        state = checksummed_parse(&format, text, found, err);
    if (state == FILE_DAMAGED || state == FILE_NEWER)
        error_prefix(err, "%s%s", path, state == FILE_DAMAGED ? " is damaged" : "");
    memset(record, 0, sizeof *record);
    if (state == FILE_GOOD)
        *record = *found;
    return state;
}

static struct unsaved_track *find_unsaved(const struct store *store, const char *name)
{
    struct unsaved_track *track = store->unsaved_tracks;
    while (track && strcmp(track->name, name) != 0)
        track = track->next;
    return track;
}

void store_read_track(struct store *store, const char *name, struct track_record *record)
{
    struct arena scratch = { 0 };
    struct error err;
    warn_of_state(&store->warnings,
                  read_file(&scratch, path_for(&scratch, store, name), record, &err), &err);
    const struct unsaved_track *unsaved = find_unsaved(store, name);
    if (unsaved)
        keep_best(record, &unsaved->record);
    arena_free(&scratch);
}

static bool save(struct store *store, const char *name, const struct track_record *record)
{
    struct arena scratch = { 0 };
    struct file_lock lock;
    struct error err;
    const char *path = path_for(&scratch, store, name);
    struct track_record *best = ARENA_NEW(&scratch, struct track_record, 1);
    bool is_saved = false, has_failed = !file_lock_take(&lock, path, &err);
    if (!has_failed &&
        prepare_to_replace(&lock, read_file(&scratch, path, best, &err), &err, &store->warnings)) {
        is_saved =
            !keep_best(best, record) || file_lock_replace(&lock, text_of(&scratch, best), &err);
        has_failed = !is_saved;
    }
    if (has_failed)
        warn_unsaved(&store->warnings, path, &err);
    file_lock_release(&lock);
    arena_free(&scratch);
    return is_saved;
}

void store_improve_track(struct store *store, const char *name, const struct track_record *record)
{
    struct unsaved_track *unsaved = find_unsaved(store, name);
    if (unsaved) {
        keep_best(&unsaved->record, record);
        unsaved->needs_save = !save(store, name, &unsaved->record);
    } else if (!save(store, name, record)) {
        unsaved = ARENA_NEW(&store->arena, struct unsaved_track, 1);
        *unsaved = (struct unsaved_track){ arena_format(&store->arena, "%s", name), *record, true,
                                           store->unsaved_tracks };
        store->unsaved_tracks = unsaved;
    }
}

void tracks_flush(struct store *store)
{
    for (struct unsaved_track *track = store->unsaved_tracks; track; track = track->next)
        track->needs_save = track->needs_save && !save(store, track->name, &track->record);
}
