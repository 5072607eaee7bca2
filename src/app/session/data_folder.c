/* Finds the data folder, and the levels and tunes in it. */
#include "warpway/app/session.h"

#include <string.h>
#include <unistd.h>

static bool is_data_folder(struct arena *arena, const char *folder)
{
    return access(arena_format(arena, "%s/fonts", folder), F_OK) == 0;
}

/* Any other copy may be of another version, and would change the benchmark's work. */
static const char *find_portable(struct arena *arena, const char *program_folder, struct error *err)
{
    const char *folder = arena_format(arena, "%s/data", program_folder);
    if (is_data_folder(arena, folder))
        return folder;
    error_set(err, "cannot find the game's data in %s; name its folder with --data", folder);
    return NULL;
}

static const char *find_installed(struct arena *arena, const char *program_folder,
                                  struct error *err)
{
    const char *const places[] = {
        arena_format(arena, "%s/../share/warpway", program_folder),
        arena_format(arena, "%s/../data", program_folder),
        DATA_FOLDER,
        "/usr/local/share/warpway",
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (is_data_folder(arena, places[i]))
            return places[i];
    }
    error_set(err, "cannot find the game's data in %s or %s; name its folder with --data",
              places[0], places[1]);
    return NULL;
}

const char *data_folder_find(struct arena *arena, const char *given, struct error *err)
{
    if (given) {
        if (is_data_folder(arena, given))
            return given;
        error_set(err, "%s is not warpway's data folder: it has no fonts/", given);
        return NULL;
    }
    const char *program = path_of_program(arena);
    const char *folder = program ? path_folder(arena, program) : ".";
    return build_is_static() ? find_portable(arena, folder, err)
                             : find_installed(arena, folder, err);
}

const char *data_level_path(struct arena *arena, const char *folder, const struct game *game,
                            int number, struct error *err)
{
    const char *path = arena_format(arena, "%s/%s/level%d.tmx", folder, game->name, number);
    if (access(path, F_OK) == 0)
        return path;
    error_set(err, "%s has no level %d: there is no %s", game->name, number, path);
    return NULL;
}

bool music_path(char *path, size_t size, const char *name, const char *level_path,
                const char *data_folder)
{
    if (!name || !*name)
        return false;
    const char *slash = level_path && *name != '/' ? strrchr(level_path, '/') : NULL;
    if (strchr(name, '.'))
        snprintf(path, size, "%.*s%s", slash ? (int)(slash - level_path) + 1 : 0,
                 slash ? level_path : "", name);
    else
        snprintf(path, size, "%s/music/%s.xm", data_folder, name);
    return true;
}
