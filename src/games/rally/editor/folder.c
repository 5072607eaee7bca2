/* The names and paths of the user's tracks and drafts, and the list of them. */
#include "files.h"
#include "warpway/games/rally/rules.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define EXTENSION ".tmx"
#define DRAFTS ".drafts" /* Hidden, so that no list of levels shows them. */

const char *tracks_folder(struct arena *arena, const struct app *app)
{
    const char *levels = store_levels_folder(app->store);
    return levels ? arena_format(arena, "%s/%s", levels, rally_game.name) : NULL;
}

static const char *drafts_folder(struct arena *arena, const char *folder)
{
    return folder ? arena_format(arena, "%s/" DRAFTS, folder) : NULL;
}

const char *track_path(struct arena *arena, const char *folder, const char *stem)
{
    return folder ? arena_format(arena, "%s/%s" EXTENSION, folder, stem) : NULL;
}

const char *draft_path(struct arena *arena, const char *folder, const char *stem)
{
    return track_path(arena, drafts_folder(arena, folder), stem);
}

/* The fonts have only ASCII, so any other character becomes one '?'. */
struct track_name track_name_of(const char *stem)
{
    struct track_name name = { "" };
    for (int length = 0; *stem && length < CIRCUIT_NAME_MAX; stem++) {
        const int byte = (unsigned char)*stem;
        if ((byte & 0xc0) != 0x80)
            name.text[length++] = (char)(byte >= ' ' && byte <= '~' ? toupper(byte) : '?');
    }
    return name;
}

static int is_map(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcmp(dot, EXTENSION) == 0;
}

/* NULL-terminated. */
static const char **list_stems(struct arena *arena, const char *folder)
{
    struct dirent **entries = NULL;
    const int count = folder ? max_int(0, scandir(folder, &entries, is_map, alphasort)) : 0;
    const char **stems = ARENA_NEW(arena, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        stems[i] = arena_format(arena, "%.*s", (int)(strlen(name) - strlen(EXTENSION)), name);
        free(entries[i]);
    }
    free(entries);
    return stems;
}

static const char *find_stem(const char *const *stems, const char *name)
{
    while (*stems && !name_is(*stems, name))
        stems++;
    return *stems;
}

const char *track_find(struct arena *arena, const char *folder, const char *name)
{
    const char *stem = find_stem(list_stems(arena, folder), name);
    return stem ? stem : find_stem(list_stems(arena, drafts_folder(arena, folder)), name);
}

struct track_name track_free_name(const char *folder, const char *name, bool is_numbered)
{
    enum { NUMBER_ROOM = 6 };
    struct arena arena = { 0 };
    const char *const *saved = list_stems(&arena, folder);
    const char *const *drafts = list_stems(&arena, drafts_folder(&arena, folder));
    char *base = arena_format(&arena, "%.*s", CIRCUIT_NAME_MAX - NUMBER_ROOM, name);
    for (char *letter = base; *letter; letter++)
        *letter = (char)(strchr(NAME_ALPHABET, *letter) ? *letter : '-');
    const char *tried = is_numbered ? arena_format(&arena, "%s 1", base) : base;
    for (int number = 2; find_stem(saved, tried) || find_stem(drafts, tried); number++)
        tried = arena_format(&arena, "%s %d", base, number);
    const struct track_name free_name = track_name_of(tried);
    arena_free(&arena);
    return free_name;
}

/* Loading hundreds of maps would be slow, and a map's own properties come first in it. */
static bool seems_to_have_circuit(const char *path)
{
    char head[4096] = "";
    struct error ignored;
    FILE *file = file_open_regular(path, &ignored);
    if (!file)
        return false;
    head[fread(head, 1, sizeof head - 1, file)] = '\0';
    fclose(file);
    return strcasestr(head, "setting") != NULL;
}

static struct track_entry *entry_for(struct track_list *list, const char *stem)
{
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].stem && strcmp(list->entries[i].stem, stem) == 0)
            return &list->entries[i];
    }
    list->entries[list->count] = (struct track_entry){ track_name_of(stem), .stem = stem };
    return &list->entries[list->count++];
}

static void add_saved(struct arena *arena, struct track_list *list, const char *folder,
                      const char *path)
{
    const char *file = strrchr(path, '/') + 1;
    const char *stem = arena_format(arena, "%.*s", (int)(strrchr(file, '.') - file), file);
    if (folder && strcmp(path, track_path(arena, folder, stem)) == 0)
        entry_for(list, stem)->path = path;
    else
        list->entries[list->count++] = (struct track_entry){ track_name_of(stem), .path = path };
}

struct track_list tracks_list(struct arena *arena, const struct app *app)
{
    const char *folder = tracks_folder(arena, app);
    const char *const *drafts = list_stems(arena, drafts_folder(arena, folder));
    struct user_levels levels = { 0 };
    user_levels_find(&levels, app, &rally_game);
    int capacity = levels.count + 1;
    for (const char *const *stem = drafts; *stem; stem++)
        capacity++;
    struct track_list list = { ARENA_NEW(arena, struct track_entry, capacity), 0 };
    for (const char *const *stem = drafts; *stem; stem++)
        entry_for(&list, *stem)->draft = draft_path(arena, folder, *stem);
    for (int i = 0; i < levels.count; i++) {
        if (seems_to_have_circuit(levels.items[i].path))
            add_saved(arena, &list, folder, arena_format(arena, "%s", levels.items[i].path));
    }
    arena_free(&levels.arena);
    return list;
}
