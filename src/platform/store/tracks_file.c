/* Loads and saves a track's best times and ghost, one file per track (see docs/settings.md). */
#include "checksummed.h"
#include "parts.h"

#include <ctype.h>
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { TRACK_VERSION = 2, POSE_SLACK = 2 };

struct unsaved_track {
    const char *name;
    struct track_record record;
    bool needs_save;
    struct unsaved_track *next;
};

static bool parse_pose(char *rest, struct ghost *ghost)
{
    int x, y, heading;
    if (ghost->pose_count == GHOST_POSE_MAX ||
        !parse_int(text_take_word(&rest), 0, INT16_MAX, &x) ||
        !parse_int(text_take_word(&rest), 0, INT16_MAX, &y) || !rest ||
        !parse_int(rest, 0, TURN - 1, &heading))
        return false;
    ghost->poses[ghost->pose_count++] = (struct pose){ (int16_t)x, (int16_t)y, (int16_t)heading };
    return true;
}

static bool parse_title(const char *rest, char title[TRACK_TITLE_MAX + 1])
{
    const int length = (int)strlen(rest) - 2;
    if (length < 0 || length > TRACK_TITLE_MAX || *rest != '"' || rest[length + 1] != '"')
        return false;
    for (int i = 0; i < length; i++)
        title[i] = (char)(rest[i + 1] >= ' ' && rest[i + 1] <= '~' ? rest[i + 1] : '?');
    title[length] = '\0';
    return true;
}

static bool parse_race(char *rest, struct track_record *record)
{
    const char *time = text_take_word(&rest);
    int laps = RACE_LAPS_DEFAULT;
    return (!rest || parse_int(rest, 1, RACE_LAPS_MAX, &laps)) &&
           parse_int(time, 0, INT_MAX, &record->races_ms[laps]);
}

static bool parse_anchor(char *rest, struct point *anchor)
{
    return parse_int(text_take_word(&rest), INT16_MIN, INT16_MAX, &anchor->x) && rest &&
           parse_int(rest, INT16_MIN, INT16_MAX, &anchor->y);
}

static bool parse_line(char *rest, void *into)
{
    struct track_record *record = into;
    struct ghost *ghost = &record->ghost;
    const char *kind = text_take_word(&rest);
    if (!rest)
        return false;
    if (strcmp(kind, "pose") == 0)
        return parse_pose(rest, ghost);
    if (strcmp(kind, "race") == 0)
        return parse_race(rest, record);
    if (strcmp(kind, "title") == 0)
        return parse_title(rest, record->title);
    if (strcmp(kind, "anchor") == 0)
        return parse_anchor(rest, &ghost->anchor);
    int *time = strcmp(kind, "lap") == 0     ? &record->lap_ms
                : strcmp(kind, "ghost") == 0 ? &ghost->lap_ms
                                             : NULL;
    if (strcmp(kind, "split") == 0 && ghost->split_count < GHOST_SPLIT_MAX)
        time = &ghost->splits_ms[ghost->split_count++];
    return time && parse_int(rest, 0, INT_MAX, time);
}

static const struct checksummed_format lines = { "track", TRACK_VERSION, FILE_BYTES_MAX,
                                                 parse_line };

static bool is_whole_lap(const struct ghost *ghost)
{
    const int64_t poses = (int64_t)ghost->lap_ms * TICKS_PER_SECOND / 1000 / GHOST_TICKS_PER_POSE;
    return llabs(poses - ghost->pose_count) <= POSE_SLACK;
}

static enum file_state parse(struct arena *arena, const char *path, struct text text, void *content,
                             struct error *err)
{
    (void)arena;
    struct track_record *record = content;
    const enum file_state state = checksummed_parse(&lines, path, text, record, err);
    if (state == FILE_DAMAGED && !is_whole_lap(&record->ghost))
        memset(&record->ghost, 0, sizeof record->ghost);
    return state;
}

static const struct file_format format = { sizeof(struct track_record), FILE_BYTES_MAX, parse };

static void add_title(struct text *text, const char *title)
{
    text_add(text, "title \"");
    for (; *title; title++)
        text_add(text, "%c",
                 *title >= ' ' && *title <= '~' && *title != '"' ? toupper(*title) : '?');
    text_add(text, "\"\n");
}

static struct text text_of(struct arena *arena, const struct track_record *record)
{
    const struct ghost *ghost = &record->ghost;
    struct text text = checksummed_begin(arena, &lines);
    add_title(&text, record->title);
    text_add(&text, "race %d\n", record->races_ms[RACE_LAPS_DEFAULT]);
    for (int laps = 1; laps <= RACE_LAPS_MAX; laps++) {
        if (laps != RACE_LAPS_DEFAULT && record->races_ms[laps] > 0)
            text_add(&text, "race %d %d\n", record->races_ms[laps], laps);
    }
    text_add(&text, "lap %d\nghost %d\nanchor %d %d\n", record->lap_ms, ghost->lap_ms,
             ghost->anchor.x, ghost->anchor.y);
    for (int i = 0; i < ghost->split_count; i++)
        text_add(&text, "split %d\n", ghost->splits_ms[i]);
    for (const struct pose *pose = ghost->poses; pose < ghost->poses + ghost->pose_count; pose++)
        text_add(&text, "pose %d %d %d\n", pose->x, pose->y, pose->heading);
    checksummed_end(&text);
    return text;
}

static bool keep_better_time(int *kept_ms, int other_ms)
{
    const bool is_better = beats_time(other_ms, *kept_ms);
    *kept_ms = is_better ? other_ms : *kept_ms;
    return is_better;
}

/* Returns whether anything was better. */
static bool keep_best(struct track_record *kept, const struct track_record *other)
{
    bool is_better = beats_time(other->ghost.lap_ms, kept->ghost.lap_ms);
    if (is_better)
        kept->ghost = other->ghost;
    is_better |= keep_better_time(&kept->lap_ms, other->lap_ms);
    for (int laps = 1; laps <= RACE_LAPS_MAX; laps++)
        is_better |= keep_better_time(&kept->races_ms[laps], other->races_ms[laps]);
    if (*other->title)
        memcpy(kept->title, other->title, sizeof kept->title);
    return is_better;
}

static struct stored_file file_of(struct arena *arena, struct store *store, const char *name)
{
    const char *folder = store->tracks_folder;
    return store_file(store, folder ? arena_format(arena, "%s/%s", folder, name) : NULL, &format);
}

static struct unsaved_track *find_unsaved(const struct store *store, const char *name)
{
    struct unsaved_track *track = store->unsaved_tracks;
    while (track && strcmp(track->name, name) != 0)
        track = track->next;
    return track;
}

static bool save(struct store *store, const char *name, const struct track_record *record)
{
    struct arena scratch = { 0 };
    const struct stored_file file = file_of(&scratch, store, name);
    struct file_update update;
    file_update_begin(&update, &file);
    bool is_saved = !keep_best(update.old.content, record) && update.old.state != FILE_DAMAGED;
    if (!is_saved) {
        const struct text text = text_of(&scratch, update.old.content);
        is_saved = file_update_write(&update, text, &text);
    }
    file_update_end(&update);
    arena_free(&scratch);
    return is_saved;
}

void store_read_track(struct store *store, const char *name, struct track_record *record)
{
    struct arena scratch = { 0 };
    const struct stored_file file = file_of(&scratch, store, name);
    const struct file_reading reading = stored_read(&scratch, &file);
    *record = *(const struct track_record *)reading.content;
    store->has_unread_file |= reading_has_failed(&reading);
    if (reading.state == FILE_GOOD)
        stored_keep_copy(&file, &reading, reading.text);
    else if (reading.state == FILE_DAMAGED && !store->is_read_only)
        save(store, name, record);
    else
        stored_warn(&file, &reading);
    const struct unsaved_track *unsaved = find_unsaved(store, name);
    if (unsaved)
        keep_best(record, &unsaved->record);
    arena_free(&scratch);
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

const char **store_track_names(const struct store *store, struct arena *arena)
{
    struct dirent **entries = NULL;
    const int count =
        store->tracks_folder ? scandir(store->tracks_folder, &entries, NULL, versionsort) : 0;
    const char **names = ARENA_NEW(arena, const char *, max_int(count, 0) + 1);
    for (int i = 0, kept = 0; i < count; i++) {
        if (record_name_is_valid(entries[i]->d_name))
            names[kept++] = arena_format(arena, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

bool tracks_are_saved(const struct store *store)
{
    const struct unsaved_track *track = store->unsaved_tracks;
    while (track && !track->needs_save)
        track = track->next;
    return !track;
}

void tracks_flush(struct store *store)
{
    for (struct unsaved_track *track = store->unsaved_tracks; track; track = track->next)
        track->needs_save = track->needs_save && !save(store, track->name, &track->record);
}
