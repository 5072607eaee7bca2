#ifndef WARPWAY_SRC_PLATFORM_STORE_PARTS_H
#define WARPWAY_SRC_PLATFORM_STORE_PARTS_H

#include "records.h"
#include "settings.h"
#include "warnings.h"

/* What is not yet on the disk is known apart, so that a save adds just that to whatever the file
 * holds by then, and a save that failed is made good by the next. */
struct store {
    struct arena arena;
    struct warnings warnings;
    const char *settings_path, *scores_path, *tracks_folder,
        *levels_folder; /* NULL for a user who has no home. */
    struct settings settings;
    bool is_unsaved[SETTING_COUNT];
    struct records records, unsaved_records;
    bool must_clear_scores; /* Whatever the file holds. */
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
