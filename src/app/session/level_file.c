/* Validates a level's files without playing it. */
#include "warpway/app/session.h"
#include "warpway/platform/audio.h"

#include <glob.h>
#include <limits.h>
#include <string.h>

static const char **list_tunes(struct arena *arena, const char *data_folder)
{
    glob_t found = { 0 };
    glob(arena_format(arena, "%s/music/*.xm", data_folder), 0, NULL, &found);
    const char **names = ARENA_NEW(arena, const char *, found.gl_pathc + 1);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        names[i] = arena_format(arena, "%.*s", (int)(strlen(name) - strlen(".xm")), name);
    }
    globfree(&found);
    return names;
}

static void validate_music(struct validation *validation, const char *data_folder)
{
    struct arena *arena = validation->arena;
    const struct property *music = property_find(validation->level->properties, "music");
    char path[PATH_MAX];
    if (!music ||
        !music_path(path, sizeof path, music->value, validation->level->path, data_folder))
        return;
    struct error err;
    if (audio_check_music(path, &err))
        return;
    const char **tunes = list_tunes(arena, data_folder);
    if (strchr(music->value, '.') || name_index(music->value, tunes) >= 0) {
        WARN(validation, music->line, "there will be no music: %s", err.cause);
    } else {
        const char *hint = name_hint(arena, music->value, tunes);
        WARN(validation, music->line, "there is no tune '%.60s'%s%s", music->value,
             *hint ? hint : "; use ", *hint ? "" : names_join(arena, tunes));
    }
}

static void add_notes(struct validation *validation, enum severity severity,
                      const struct level_note *note)
{
    for (; note; note = note->next)
        validation_add(validation, severity, note->path, note->line, "%s", note->text);
}

struct validation level_file_read(struct arena *arena, const char *path, const char *data_folder)
{
    struct level *level = ARENA_NEW(arena, struct level, 1);
    struct arena scratch = { 0 };
    struct terrain_plan plan;
    struct error err;
    if (map_load(arena, &scratch, path, level, &plan, &err))
        road_build_map(&(struct road_site){ arena, &scratch, data_folder, level, .plan = &plan },
                       &err);
    arena_free(&scratch);
    struct validation validation = { .arena = arena, .level = level };
    add_notes(&validation, SEVERITY_ERROR, level->faults);
    add_notes(&validation, SEVERITY_NOTE, level->notes);
    return validation;
}

void level_file_validate(struct validation *validation, const struct game *game,
                         const char *data_folder)
{
    if (validation->level->has_objects && game && game->rules) {
        game->rules->validate(validation);
        validate_music(validation, data_folder);
    }
}
