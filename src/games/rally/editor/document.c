/* Loads a track, keeps its draft up to date, and saves it. */
#include "edits.h"
#include "files.h"
#include "warpway/games/rally/rules.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The circuit lives in the arena. NULL on failure. */
static struct circuit *read_circuit(struct arena *arena, const char *path, struct error *err)
{
    struct level level;
    struct terrain_plan plan;
    if (!map_load(arena, arena, path, &level, &plan, err))
        return NULL;
    if (!circuit_is_in(&level)) {
        error_set(err, "%s has no 'road' to edit", path);
        return NULL;
    }
    struct validation validation = { .arena = arena, .level = &level };
    struct circuit *circuit = ARENA_NEW(arena, struct circuit, 1);
    circuit_read(&validation, circuit);
    return validation_passes(&validation, err) ? circuit : NULL;
}

bool track_load(const char *path, struct circuit *circuit, struct error *err)
{
    struct arena arena = { 0 };
    const struct circuit *read = read_circuit(&arena, path, err);
    if (read) {
        *circuit = *read;
        edit_tidy(circuit);
    }
    arena_free(&arena);
    return read != NULL;
}

/* NULL if there is no memory for it. */
static const char *format_map(struct arena *arena, const struct circuit *circuit,
                              const char *preview)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&bytes, &length);
    if (!file)
        return NULL;
    circuit_write(circuit, RALLY_MAP_CLASS, preview, file);
    const bool is_whole = !ferror(file);
    const char *text = fclose(file) == 0 && is_whole ? arena_format(arena, "%s", bytes) : NULL;
    free(bytes);
    return text;
}

static bool holds_map(struct arena *arena, const char *path, const struct circuit *circuit,
                      const char *preview)
{
    const char *text = format_map(arena, circuit, preview);
    return text && user_file_holds(path, text);
}

bool track_is_plain(const char *path)
{
    struct arena arena = { 0 };
    struct error ignored;
    const struct circuit *circuit = read_circuit(&arena, path, &ignored);
    const char *preview = arena_format(&arena, "%s.png", strrchr(path, '/') + 1);
    const bool is_plain = circuit && (holds_map(&arena, path, circuit, NULL) ||
                                      holds_map(&arena, path, circuit, preview));
    arena_free(&arena);
    return is_plain;
}

static bool write_map(struct arena *arena, const char *path, const char *stem,
                      const struct circuit *circuit, struct error *err)
{
    struct circuit *named = ARENA_NEW(arena, struct circuit, 1);
    *named = *circuit;
    memcpy(named->name, track_name_of(stem).text, sizeof named->name);
    const char *text = format_map(arena, named, NULL);
    return text ? user_file_replace(path, text, err) : FAIL(err, "out of memory");
}

static const char *lower_case(struct arena *arena, const char *name)
{
    char *stem = arena_format(arena, "%s", name);
    for (char *letter = stem; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return stem;
}

static void set_stem(struct document *document, const char *stem)
{
    snprintf(document->stem, sizeof document->stem, "%s", stem);
    document->name = track_name_of(stem);
}

void document_start(struct document *document, const char *folder, const char *name,
                    const struct circuit *circuit)
{
    struct arena arena = { 0 };
    *document = (struct document){ .folder = folder, .unchanged = *circuit };
    set_stem(document, lower_case(&arena, name));
    arena_free(&arena);
}

bool document_open(struct document *document, const char *folder, const struct track_entry *entry,
                   const struct circuit *circuit)
{
    if (!entry->draft && (!entry->stem || !track_is_plain(entry->path))) {
        document_start(document, folder, track_free_name(folder, entry->name.text, false).text,
                       circuit);
        return true;
    }
    *document = (struct document){ .folder = folder,
                                   .is_saved = entry->path != NULL,
                                   .has_draft = entry->draft != NULL };
    set_stem(document, entry->stem);
    if (!entry->draft)
        document->unchanged = *circuit;
    return false;
}

bool document_keep(struct document *document, const struct circuit *circuit, struct error *err)
{
    struct arena arena = { 0 };
    const char *path = draft_path(&arena, document->folder, document->stem);
    const bool needs_draft = !circuits_match(circuit, &document->unchanged);
    const bool is_kept = needs_draft ? write_map(&arena, path, document->stem, circuit, err)
                                     : !document->has_draft || user_file_remove(path, err);
    arena_free(&arena);
    document->has_draft = is_kept ? needs_draft : document->has_draft;
    document->is_behind = !is_kept;
    return is_kept;
}

/* A file that is there already keeps the letter case of its name. */
static const char *stem_for(struct arena *arena, const struct document *document, const char *name)
{
    if (strcmp(name, document->name.text) == 0)
        return arena_format(arena, "%s", document->stem);
    const char *found = track_find(arena, document->folder, name);
    return found ? found : lower_case(arena, name);
}

static bool is_there(const char *path)
{
    struct stat status;
    return path && lstat(path, &status) == 0;
}

enum name_use document_check_name(const struct document *document, const char *name)
{
    struct arena arena = { 0 };
    const char *stem = stem_for(&arena, document, name),
               *path = track_path(&arena, document->folder, stem);
    const bool is_taken =
        strcmp(stem, document->stem) == 0
            ? is_there(path) && !document->is_saved
            : is_there(path) || is_there(draft_path(&arena, document->folder, stem));
    const bool is_protected = is_there(path) && !track_is_plain(path);
    arena_free(&arena);
    return is_protected ? NAME_PROTECTED : is_taken ? NAME_TAKEN : NAME_FREE;
}

/* The drafts go only once the map is on the disk. One that stayed would hide the map from the
 * editor, so that too is a failure. */
bool document_save(struct document *document, const char *name, const struct circuit *circuit,
                   struct error *err)
{
    struct arena arena = { 0 };
    const char *folder = document->folder, *stem = stem_for(&arena, document, name);
    const bool is_saved = write_map(&arena, track_path(&arena, folder, stem), stem, circuit, err) &&
                          user_file_remove(draft_path(&arena, folder, stem), err) &&
                          user_file_remove(draft_path(&arena, folder, document->stem), err);
    if (is_saved) {
        *document = (struct document){ .folder = folder, .is_saved = true, .unchanged = *circuit };
        set_stem(document, stem);
    }
    arena_free(&arena);
    return is_saved;
}
