/* struct store, and the load and flush functions of each of its files. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_PARTS_H
#define WARPWAY_SRC_PLATFORM_STORE_PARTS_H

#include "records.h"
#include "settings.h"
#include "warnings.h"

/* Unsaved changes are tracked separately, so that a save merges just those into the file's current
 * contents, and the next save makes up for one that failed. */
struct store {
    struct arena arena;
    struct warnings warnings;
    const char *settings_path, *scores_path, *tracks_folder,
        *levels_folder; /* NULL for a user who has no home. */
    struct settings settings;
    bool is_unsaved[SETTING_COUNT];
    struct records records, unsaved_records;
    bool must_clear_scores; /* Discard the file's scores at the next save. */
    struct unsaved_track *unsaved_tracks;
    struct stored_pads *pads; /* NULL until they are asked for. */
};

void settings_load(struct store *store);
void settings_flush(struct store *store); /* Touches no file unless something is unsaved. */
void tracks_flush(struct store *store);   /* Likewise. */
void scores_load(struct store *store);
void scores_flush(struct store *store); /* Likewise. */
void pads_flush(struct store *store);   /* Likewise. */

#endif
