/* struct store, and the load and flush functions of each of its files. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_PARTS_H
#define WARPWAY_SRC_PLATFORM_STORE_PARTS_H

#include "records.h"
#include "settings.h"

/* Unsaved changes are tracked separately, so that a save merges just those into the file's current
 * contents, and the next save makes up for one that failed. */
struct store {
    struct arena arena;
    struct warnings warnings;
    bool is_read_only, has_unread_file;
    struct stored_file settings_file, scores_file;
    const char *tracks_folder, *levels_folder; /* NULL for a user who has no home. */
    struct resolved_settings resolved;
    const char *drop_box, *settings_fault, *drop_box_fault; /* Each may be NULL. */
    bool is_unsaved[SETTING_COUNT];
    struct records records, unsaved_records;
    bool must_clear_scores; /* Discard the file's scores at the next save. */
    atomic_bool has_unsaved_counts;
    struct unsaved_track *unsaved_tracks;
    struct unsaved_game *unsaved_games;
    struct stored_pads *pads; /* NULL until they are asked for. */
};

static inline struct stored_file store_file(struct store *store, const char *path,
                                            const struct file_format *format)
{
    return (struct stored_file){ path, format, &store->warnings, store->is_read_only };
}

void settings_load(struct store *store);
void scores_load(struct store *store);

/* Returns the first fault, or NULL. */
const char *settings_warn_of_lines(struct store *store, const char *path,
                                   const struct ini_file *file, bool wants_all);
void settings_warn_of_stolen_key(struct store *store, struct arena *arena, const char *path);

bool settings_are_saved(const struct store *store);
bool scores_are_saved(const struct store *store);
bool tracks_are_saved(const struct store *store);
bool games_are_saved(const struct store *store);
bool pads_are_saved(const struct store *store);

/* These touch no file unless something is unsaved. */
void settings_flush(struct store *store);
void scores_flush(struct store *store);
void tracks_flush(struct store *store);
void games_flush(struct store *store);
void pads_flush(struct store *store);

#endif
