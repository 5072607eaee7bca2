/* Checks a command's output files before its work, so that none destroys another file. */
#include "cli.h"
#include "warpway/levels/tiled.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct named_output {
    const char *flag, *path;
    const char *kind, *extension, *signature;
};

static bool is_empty_or_starts_with(const char *path, const char *signature)
{
    struct error ignored;
    char start[32] = "";
    FILE *file = file_open_regular(path, &ignored);
    const size_t length = file ? fread(start, 1, strlen(signature), file) : 0;
    if (file)
        fclose(file);
    return file && (length == 0 || strcmp(start, signature) == 0);
}

static bool exists(const char *path)
{
    return paths_are_one_file(path, path);
}

static bool can_write(const char *path, struct error *err)
{
    struct output output;
    if (!output_open(&output, path, err))
        return false;
    output_discard(&output);
    return true;
}

/* A slip such as `-o my.tmx` must not cost a map, a tune or the scores. */
static bool replaces_own_kind(const struct named_output *output, struct error *err)
{
    if (tiled_json_kind(output->path) != TILED_NONE) /* It may have a trace's extension. */
        return FAIL(err, "%s would replace %s, which is a Tiled file; choose another name",
                    output->flag, output->path);
    return !exists(output->path) || path_has_extension(output->path, output->extension) ||
           is_empty_or_starts_with(output->path, output->signature) ||
           FAIL(err, "%s would replace %s, which is not %s; choose another name", output->flag,
                output->path, output->kind);
}

/* Neither need exist yet. */
static bool is_same_place(struct arena *arena, const char *a, const char *b)
{
    a = path_follow_links(arena, a);
    b = path_follow_links(arena, b);
    return a && b && paths_are_one_file(path_folder(arena, a), path_folder(arena, b)) &&
           strcmp(basename(a), basename(b)) == 0;
}

static bool is_inside(const char *path, const char *folder)
{
    char file[PATH_MAX], root[PATH_MAX];
    return realpath(path, file) && realpath(folder, root) &&
           strncmp(file, root, strlen(root)) == 0 && file[strlen(root)] == '/';
}

static bool is_used_by_map(const char *path, const char *map)
{
    struct arena scratch = { 0 };
    struct level level;
    struct terrain_plan plan;
    struct error ignored;
    map_load(&scratch, &scratch, map, &level, &plan, &ignored);
    const struct level_file *file = level.files;
    while (file && !paths_are_one_file(file->path, path))
        file = file->next;
    const bool is_used = file != NULL;
    arena_free(&scratch);
    return is_used;
}

static bool spares_inputs(struct arena *arena, const struct named_output *output,
                          const struct options *options, const char *map, struct error *err)
{
    struct error ignored;
    if (!exists(output->path))
        return true;
    const char *data_folder = data_folder_find(arena, options->data, &ignored);
    if (map && is_used_by_map(output->path, map))
        return FAIL(err, "%s would replace %s, which is part of the map %s; choose another name",
                    output->flag, output->path, map);
    /* Not the folder's own files: it may be a project's, with pictures saved beside the data. */
    return !data_folder || !is_inside(output->path, data_folder) ||
           paths_are_one_file(path_folder(arena, output->path), data_folder) ||
           FAIL(err, "%s would replace %s, which is in the game's data; choose another name",
                output->flag, output->path);
}

bool outputs_check(struct arena *arena, const struct options *options, const char *map,
                   struct error *err)
{
    const struct named_output outputs[] = {
        { "--output", options->output, "a PNG", ".png", "\x89PNG" },
        { "--shot", options->shot, "a PNG", ".png", "\x89PNG" },
        { "--screen-shot", options->screen_shot, "a PNG", ".png", "\x89PNG" },
        { "--csv", options->csv, "a CSV file", ".csv", "run,frame," },
        { "--mangohud", options->mangohud, "a CSV file", ".csv", "os,cpu,gpu," },
        { "--report", options->report, "an HTML file", ".html", "<!doctype html>" },
        { "--trace", options->trace, "a trace", ".json", "{\"displayTimeUnit\"" },
        { "--plot", options->plot, "an SVG file", ".svg", "<svg" },
    };
    for (const struct named_output *output = outputs; output < outputs + COUNT_OF(outputs);
         output++) {
        if (!output->path || path_is_stream(output->path))
            continue;
        if (!can_write(output->path, err) || !replaces_own_kind(output, err) ||
            !spares_inputs(arena, output, options, map, err))
            return false;
        if (paths_are_one_file(output->path, "/dev/stdout"))
            return FAIL(err, "%s and standard output both go to %s", output->flag, output->path);
        for (const struct named_output *other = outputs; other < output; other++) {
            if (other->path && is_same_place(arena, output->path, other->path))
                return FAIL(err, "%s and %s both name %s", other->flag, output->flag, output->path);
        }
    }
    return true;
}
