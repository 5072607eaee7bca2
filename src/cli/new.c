/* `warpway new`: makes a level to start from, with its tilesets and the Tiled project. */
#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct copy_job {
    struct arena *arena;
    const char *data_folder;
    const char *folder; /* Empty, or ending in a slash. */
    struct error *err;
};

static void copy_bytes(FILE *from, FILE *to)
{
    char bytes[BUFSIZ];
    while (!feof(from) && !ferror(from) && !ferror(to))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
}

static bool copy_file(const struct copy_job *job, const char *data_name, const char *path)
{
    const char *source = arena_format(job->arena, "%s/%s", job->data_folder, data_name);
    FILE *from = file_open_regular(source, job->err);
    struct output to;
    bool is_copied = from && output_open(&to, path, job->err);
    if (is_copied)
        copy_bytes(from, to.file);
    if (is_copied && ferror(from)) {
        is_copied = FAIL(job->err, "cannot read %s: %s", source, strerror(errno));
        output_discard(&to);
    }
    is_copied = is_copied && output_commit(&to, job->err);
    if (from)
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

/* An existing file is kept: other levels may use it, and the designer may have edited it. */
static bool copy_if_missing(const struct copy_job *job, const char *data_name)
{
    struct arena *arena = job->arena;
    const char *name = strrchr(data_name, '/') + 1,
               *path = arena_format(arena, "%s%s", job->folder, name);
    if (access(path, F_OK) != 0)
        return copy_file(job, data_name, path);
    if (!have_same_bytes(path, arena_format(arena, "%s/%s", job->data_folder, data_name)))
        fprintf(stderr, "warpway: kept the folder's own %s, which differs from the starter's\n",
                name);
    return true;
}

/* Tiled 1.8 opens a project from its command line only if the project has a session. */
static bool copy_tiled_session(const struct copy_job *job)
{
    const char *path = arena_format(job->arena, "%swarpway.tiled-session", job->folder);
    return access(path, F_OK) == 0 || copy_file(job, "tiled/first-session.json", path);
}

static bool copy_support_files(const struct copy_job *job, const struct game_module *module)
{
    const struct game *game = module->game;
    for (const char *const *name = module->starter_tilesets; name && *name; name++) {
        if (!copy_if_missing(job, arena_format(job->arena, "%s/%s.tsx", game->name, *name)) ||
            !copy_if_missing(job, arena_format(job->arena, "%s/%s.png", game->name, *name)))
            return false;
    }
    return copy_if_missing(job, "tiled/warpway.tiled-project") &&
           copy_if_missing(job, "tiled/objecttypes.xml") && copy_tiled_session(job);
}

static const char *shell_quote(struct arena *arena, const char *path)
{
    path = text_printable(arena, path);
    if (!strpbrk(path, " !\"#$&'()*;<>?[\\]`{|}~"))
        return path;
    const char *quoted = "";
    for (; *path; path++)
        quoted = *path == '\'' ? arena_format(arena, "%s'\\''", quoted)
                               : arena_format(arena, "%s%c", quoted, *path);
    return arena_format(arena, "'%s'", quoted);
}

/* The preview is for Tiled alone, which cannot build the road. */
static bool write_circuit(const struct copy_job *job, const struct game *game,
                          const struct options *options, const char *path)
{
    const enum landscape landscape =
        options->landscape >= 0 ? (enum landscape)options->landscape : LANDSCAPE_COUNTRY;
    struct circuit *circuit = ARENA_NEW(job->arena, struct circuit, 1);
    if (options->seed >= 0)
        circuit_invent(circuit, landscape, (uint32_t)options->seed);
    else
        circuit_start(circuit, landscape);
    struct options rendering = *options;
    rendering.output = arena_format(job->arena, "%s.png", path);
    rendering.words[0] = path;
    rendering.word_count = 1;
    struct output output;
    if (!output_open(&output, path, job->err))
        return false;
    struct schema schema;
    game->rules->describe(&schema);
    circuit_write(circuit, schema.map.name, rendering.output + strlen(job->folder), output.file);
    return output_commit(&output, job->err) &&
           (access(rendering.output, F_OK) == 0 ||
            command_render(job->arena, &rendering, job->err) == EXIT_SUCCESS);
}

int command_new(struct arena *arena, const struct options *options, struct error *err)
{
    const struct game_module *module =
        options->word_count == 2 ? games_find(all_games, options->words[0]) : NULL;
    if (!module)
        return WRONG_USAGE(err, "name a game and a file to make, as in 'warpway new %s my.tmx'",
                           all_games[0]->game->name);
    const struct game *game = module->game;
    const char *path = options->words[1], *slash = strrchr(path, '/');
    if (!path_has_extension(path, ".tmx"))
        return WRONG_USAGE(err, "a level's file ends in .tmx, and '%s' does not", path);
    if (!module->has_circuits && (options->seed >= 0 || options->landscape >= 0))
        return WRONG_USAGE(err, "--%s has no effect in %s, which has no circuits",
                           options->seed >= 0 ? "seed" : "setting", game->name);
    if (access(path, F_OK) == 0) {
        error_set(err, "%s is there already; choose another name", path);
        return EXIT_FAILURE;
    }
    const struct copy_job job = {
        arena, data_folder_find(arena, options->data, err),
        arena_format(arena, "%.*s", slash ? (int)(slash - path) + 1 : 0, path), err
    };
    if (!job.data_folder)
        return EXIT_FAILURE;
    if (!folders_make_for(arena, path, ACCESSPERMS)) {
        error_set(err, "cannot make the folder %s: %s", job.folder, strerror(errno));
        return EXIT_FAILURE;
    }
    if (!copy_support_files(&job, module) ||
        !(module->has_circuits
              ? write_circuit(&job, game, options, path)
              : copy_file(&job, arena_format(arena, "%s/starter.tmx", game->name), path)))
        return EXIT_FAILURE;
    const char *level = shell_quote(arena, path),
               *project =
                   shell_quote(arena, arena_format(arena, "%swarpway.tiled-project", job.folder));
    printf("Made %s, with its tilesets and a Tiled project beside it.\n"
           "  edit:  tiled %s %s\n"
           "  play:  warpway play %s --level %s\n"
           "  check: warpway check %s\n",
           text_printable(arena, path), project, level, game->name, level, level);
    return EXIT_SUCCESS;
}
