/* The editor's files. In Rally's folder of user levels, a track is STEM.tmx, and changes to it that
 * are not yet saved are in .drafts/STEM.tmx. Its name is its stem in capitals. */
#ifndef WARPWAY_SRC_GAMES_RALLY_EDITOR_FILES_H
#define WARPWAY_SRC_GAMES_RALLY_EDITOR_FILES_H

#include "warpway/app/ui.h"

#include <limits.h>

#define NAME_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- "

struct track_name {
    char text[CIRCUIT_NAME_MAX + 1];
};

/* folder.c. A NULL folder is that of a user who has no home: it is empty, and cannot be written. */

const char *tracks_folder(struct arena *arena, const struct app *app);
const char *track_path(struct arena *arena, const char *folder, const char *stem);
const char *draft_path(struct arena *arena, const char *folder, const char *stem);
struct track_name track_name_of(const char *stem);
/* The stem of the track or draft that has this name; or NULL. */
const char *track_find(struct arena *arena, const char *folder, const char *name);
/* Like the given name, with a number after it if that is needed or asked for. */
struct track_name track_free_name(const char *folder, const char *name, bool is_numbered);

struct track_entry {
    struct track_name name;
    const char *stem;  /* NULL for a map in another folder. */
    const char *path;  /* Of the saved map; or NULL. */
    const char *draft; /* Or NULL. */
};

struct track_list {
    struct track_entry *entries; /* Those with drafts come first. */
    int count;
};

/* Leaves out maps that have no circuit. */
struct track_list tracks_list(struct arena *arena, const struct app *app);

/* document.c */

bool track_load(const char *path, struct circuit *circuit, struct error *err);
/* Whether the file holds nothing but a circuit, as the game writes one. No other is ever replaced
 * or removed. */
bool track_is_plain(const char *path);

struct document { /* The track that is being edited. */
    const char *folder;
    char stem[NAME_MAX + 1];
    struct track_name name;
    bool is_saved;  /* It has a map, which a save under this name replaces without a question. */
    bool has_draft; /* On the disk. */
    bool is_behind; /* The last change could not be written. */
    struct circuit unchanged; /* What needs no draft; or { 0 }. */
};

/* The folder must outlive the document. The name must be free. */
void document_start(struct document *document, const char *folder, const char *name,
                    const struct circuit *circuit);
/* Returns whether it is a copy, under another name, of a map that must be left as it is. */
bool document_open(struct document *document, const char *folder, const struct track_entry *entry,
                   const struct circuit *circuit);
/* Writes the draft; or removes it, if the circuit is as it was. */
bool document_keep(struct document *document, const struct circuit *circuit, struct error *err);

enum name_use { NAME_FREE, NAME_TAKEN, NAME_PROTECTED };
enum name_use document_check_name(const struct document *document, const char *name);
/* Replaces any track and draft of that name, which must not be protected. */
bool document_save(struct document *document, const char *name, const struct circuit *circuit,
                   struct error *err);

#endif
