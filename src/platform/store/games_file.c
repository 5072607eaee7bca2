/* Loads and saves games that are under way, one file for each (see docs/settings.md). */
#include "checksummed.h"
#include "parts.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { GAME_VERSION = 1, GAME_LINE_MAX = 32 };

struct saved_game {
    struct saved_line {
        char name[RECORD_NAME_MAX + 1];
        int values[SAVED_VALUE_MAX];
        int count;
    } lines[GAME_LINE_MAX];
    int count;
};

struct unsaved_game {
    const char *name;
    struct saved_game game;
    bool needs_save;
    struct unsaved_game *next;
};

static int index_of(const struct saved_game *game, const char *name) /* Or its count. */
{
    int index = 0;
    while (index < game->count && strcmp(game->lines[index].name, name) != 0)
        index++;
    return index;
}

static bool put_line(struct saved_game *game, const struct saved_line *line)
{
    const int index = index_of(game, line->name);
    if (index == GAME_LINE_MAX)
        return false;
    game->lines[index] = *line;
    game->count = max_int(game->count, index + 1);
    return true;
}

static bool parse_line(char *rest, void *into)
{
    struct saved_line line = { 0 };
    const char *name = text_take_word(&rest);
    if (!record_name_is_valid(name))
        return false;
    snprintf(line.name, sizeof line.name, "%s", name);
    do {
        if (line.count == SAVED_VALUE_MAX ||
            !parse_int(text_take_word(&rest), 0, INT_MAX, &line.values[line.count++]))
            return false;
    } while (rest);
    return put_line(into, &line);
}

static const struct checksummed_format lines = { "game", GAME_VERSION, FILE_BYTES_MAX, parse_line };

static enum file_state parse(struct arena *arena, const char *path, struct text text, void *content,
                             struct error *err)
{
    (void)arena;
    return checksummed_parse(&lines, path, text, content, err);
}

static const struct file_format format = { sizeof(struct saved_game), FILE_BYTES_MAX, parse };

static struct text text_of(struct arena *arena, const struct saved_game *game)
{
    struct text text = checksummed_begin(arena, &lines);
    for (const struct saved_line *line = game->lines; line < game->lines + game->count; line++) {
        text_add(&text, "%s", line->name);
        for (int i = 0; i < line->count; i++)
            text_add(&text, " %d", line->values[i]);
        text_add(&text, "\n");
    }
    checksummed_end(&text);
    return text;
}

static struct stored_file file_of(struct arena *arena, struct store *store, const char *name)
{
    return store_file(store, store_state_path(store, arena, arena_format(arena, "games/%s", name)),
                      &format);
}

/* Lines that only the file has are kept if there is room: a later version may need them. */
static bool save(struct store *store, const char *name, struct saved_game game)
{
    struct arena scratch = { 0 };
    const struct stored_file file = file_of(&scratch, store, name);
    struct file_update update;
    file_update_begin(&update, &file);
    const struct saved_game *old = update.old.content;
    for (const struct saved_line *line = old->lines; line < old->lines + old->count; line++) {
        if (index_of(&game, line->name) == game.count)
            put_line(&game, line);
    }
    const struct text text = text_of(&scratch, &game);
    const bool is_saved = file_update_write(&update, text, &text);
    file_update_end(&update);
    arena_free(&scratch);
    return is_saved;
}

static struct unsaved_game *find_unsaved(const struct store *store, const char *name)
{
    struct unsaved_game *unsaved = store->unsaved_games;
    while (unsaved && strcmp(unsaved->name, name) != 0)
        unsaved = unsaved->next;
    return unsaved;
}

static struct saved_game load(struct store *store, const char *name)
{
    const struct unsaved_game *unsaved = find_unsaved(store, name);
    if (unsaved && unsaved->needs_save)
        return unsaved->game;
    struct arena scratch = { 0 };
    const struct stored_file file = file_of(&scratch, store, name);
    const struct file_reading reading = stored_read(&scratch, &file);
    const struct saved_game game = *(const struct saved_game *)reading.content;
    if (reading.state == FILE_GOOD)
        stored_keep_copy(&file, &reading, reading.text);
    else if (reading.state == FILE_DAMAGED && !store->is_read_only)
        save(store, name, game);
    else
        stored_warn(&file, &reading);
    arena_free(&scratch);
    return game;
}

void store_read_game(struct store *store, const char *name, const struct saved_field *fields,
                     void *state)
{
    const struct saved_game game = load(store, name);
    for (const struct saved_field *field = fields; field->name; field++) {
        const int index = index_of(&game, field->name);
        int *values = (int *)((char *)state + field->offset);
        assert(field->count <= SAVED_VALUE_MAX);
        for (int i = 0; i < field->count; i++)
            values[i] = index < game.count ? min_int(game.lines[index].values[i], field->max) : 0;
    }
}

void store_save_game(struct store *store, const char *name, const struct saved_field *fields,
                     const void *state)
{
    struct saved_game game = { 0 };
    for (const struct saved_field *field = fields; field->name; field++) {
        struct saved_line line = { .count = field->count };
        assert(field->count <= SAVED_VALUE_MAX);
        snprintf(line.name, sizeof line.name, "%s", field->name);
        memcpy(line.values, (const char *)state + field->offset, (size_t)line.count * sizeof(int));
        put_line(&game, &line);
    }
    const bool is_saved = save(store, name, game);
    struct unsaved_game *unsaved = find_unsaved(store, name);
    if (!unsaved && !is_saved) {
        unsaved = ARENA_NEW(&store->arena, struct unsaved_game, 1);
        unsaved->name = arena_format(&store->arena, "%s", name);
        unsaved->next = store->unsaved_games;
        store->unsaved_games = unsaved;
    }
    if (unsaved) {
        unsaved->game = game;
        unsaved->needs_save = !is_saved;
    }
}

bool games_are_saved(const struct store *store)
{
    const struct unsaved_game *unsaved = store->unsaved_games;
    while (unsaved && !unsaved->needs_save)
        unsaved = unsaved->next;
    return !unsaved;
}

void games_flush(struct store *store)
{
    for (struct unsaved_game *unsaved = store->unsaved_games; unsaved; unsaved = unsaved->next)
        unsaved->needs_save = unsaved->needs_save && !save(store, unsaved->name, unsaved->game);
}
