/* Starts a level: a game's starter, with its tilesets and the Tiled project beside it. */
#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct delivery {
    struct arena *arena;
    const char *data_folder;
    const char *folder; /* Empty, or ending in a slash. */
    struct error *err;
};

static bool make_folders(const struct delivery *delivery)
{
    char *path = arena_format(delivery->arena, "%s", delivery->folder);
    for (char *slash = *path ? strchr(path + 1, '/') : NULL; slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return FAIL(delivery->err, "cannot make the folder %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

static bool copy_bytes(FILE *from, FILE *to)
{
    char bytes[BUFSIZ];
    while (!feof(from) && !ferror(from) && !ferror(to))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
    return !ferror(from) && !ferror(to);
}

/* Never writes over a file, and leaves no half of one. */
static bool copy_file(const struct delivery *delivery, const char *data_name, const char *path)
{
    FILE *from = file_open_regular(
        arena_format(delivery->arena, "%s/%s", delivery->data_folder, data_name), delivery->err);
    if (!from)
        return false;
    FILE *to = fopen(path, "wbx");
    bool is_copied = to && copy_bytes(from, to);
    is_copied = to && fclose(to) == 0 && is_copied;
    if (!is_copied)
        error_set(delivery->err, "cannot write %s: %s", path, strerror(errno));
    if (!is_copied && to)
        unlink(path);
    fclose(from);
    return is_copied;
}

static bool have_same_bytes(const char *a_path, const char *b_path)
{
    struct error ignored;
    FILE *a = file_open_regular(a_path, &ignored), *b = file_open_regular(b_path, &ignored);
    bool is_same = a && b;
    for (int byte = 0; is_same && byte != EOF;)
        is_same = (byte = getc(a)) == getc(b);
    if (a)
        fclose(a);
    if (b)
        fclose(b);
    return is_same;
}

/* One that is there already may serve other levels, and have the designer's own changes. */
static bool supply(const struct delivery *delivery, const char *data_name)
{
    struct arena *arena = delivery->arena;
    const char *name = strrchr(data_name, '/') + 1,
               *path = arena_format(arena, "%s%s", delivery->folder, name);
    if (access(path, F_OK) != 0)
        return copy_file(delivery, data_name, path);
    if (!have_same_bytes(path, arena_format(arena, "%s/%s", delivery->data_folder, data_name)))
        fprintf(stderr, "warpway: kept the folder's own %s, which differs from the starter's\n",
                name);
    return true;
}

/* Tiled 1.8 opens a project from its command line only if the project has a session. */
static bool supply_session(const struct delivery *delivery)
{
    const char *path = arena_format(delivery->arena, "%swarpway.tiled-session", delivery->folder);
    return access(path, F_OK) == 0 || copy_file(delivery, "tiled/first-session.json", path);
}

static bool supply_all(const struct delivery *delivery, const struct game_module *module)
{
    const struct game *game = module->game;
    for (const char *const *name = module->starter_tilesets; name && *name; name++) {
        if (!supply(delivery, arena_format(delivery->arena, "%s/%s.tsx", game->name, *name)) ||
            !supply(delivery, arena_format(delivery->arena, "%s/%s.png", game->name, *name)))
            return false;
    }
    return supply(delivery, "tiled/warpway.tiled-project") &&
           supply(delivery, "tiled/objecttypes.xml") && supply_session(delivery);
}

static const char *for_shell(struct arena *arena, const char *path)
{
    const char *quote = strchr(path, '\'') ? "\"" : "'";
    return strpbrk(path, " '\"()&;*?$") ? arena_format(arena, "%s%s%s", quote, path, quote) : path;
}

int command_new(struct arena *arena, const struct options *options, struct error *err)
{
    const struct game_module *module =
        options->word_count == 2 ? games_find(all_games, options->words[0]) : NULL;
    if (!module)
        return WRONG_USAGE(err, "name a game and a file to make, as in 'warpway new %s my.tmx'",
                           all_games[0]->game->name);
    const struct game *game = module->game;
    const char *path = options->words[1], *slash = strrchr(path, '/'), *ending = strrchr(path, '.');
    if (!ending || !name_is(ending, ".tmx"))
        return WRONG_USAGE(err, "a level's file ends in .tmx, and '%s' does not", path);
    if (access(path, F_OK) == 0) {
        error_set(err, "%s is there already; choose another name", path);
        return EXIT_FAILURE;
    }
    const struct delivery delivery = {
        arena, data_folder_find(arena, options->data, err),
        arena_format(arena, "%.*s", slash ? (int)(slash - path) + 1 : 0, path), err
    };
    if (!delivery.data_folder || !make_folders(&delivery) || !supply_all(&delivery, module) ||
        !copy_file(&delivery, arena_format(arena, "%s/starter.tmx", game->name), path))
        return EXIT_FAILURE;
    const char *level = for_shell(arena, path),
               *project = for_shell(
                   arena, arena_format(arena, "%swarpway.tiled-project", delivery.folder));
    printf("Made %s, with its tilesets and a Tiled project beside it.\n"
           "  edit:  tiled %s %s\n"
           "  play:  warpway play %s --level %s\n"
           "  check: warpway check %s\n",
           path, project, level, game->name, level, level);
    return EXIT_SUCCESS;
}
