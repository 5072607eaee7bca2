/* Parses and formats the controllers file, which docs/controllers.md describes. */
#include "pads.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#define SPACES " \t"
enum { WORD_MAX = 3 };

static const char *const player_names[PLAYER_MAX] = { "player1", "player2" };

static bool is_same(const struct pad_identity *a, const struct pad_identity *b)
{
    return strcmp(a->model, b->model) == 0 && strcmp(a->port, b->port) == 0 &&
           strcmp(a->serial, b->serial) == 0;
}

bool saved_pads_put(struct saved_pads *pads, const struct saved_pad *pad)
{
    int kept = 0;
    for (int i = 0; i < pads->count; i++) {
        if (!is_same(&pads->items[i].identity, &pad->identity))
            pads->items[kept++] = pads->items[i];
    }
    if (kept == SAVED_PAD_MAX)
        return false;
    pads->items[kept] = *pad;
    pads->count = kept + 1;
    return true;
}

struct text saved_pads_format(struct arena *arena, const struct saved_pads *pads)
{
    struct text text = text_create(arena);
    text_add(&text, "warpway controllers %d\n", CONTROLLERS_VERSION);
    for (const struct saved_pad *pad = pads->items; pad < pads->items + pads->count; pad++) {
        text_add(&text, "\nmodel %s\n", pad->identity.model);
        if (*pad->identity.port)
            text_add(&text, "port %s\n", pad->identity.port);
        if (*pad->identity.serial)
            text_add(&text, "serial %s\n", pad->identity.serial);
        for (int i = 0; i < pad->map.count; i++) {
            const struct pad_binding *binding = &pad->map.bindings[i];
            char input[PAD_INPUT_NAME_SIZE];
            pad_input_format(binding->input, input);
            text_add(&text, "%s %s %s\n", player_names[binding->seat == 1],
                     pad_role_names[binding->role], input);
        }
    }
    return text;
}

struct words {
    const char *at[WORD_MAX + 1]; /* Empty past the last. */
    int count;
};

/* Takes the next line. The count stops at one too many. */
static struct words take_words(char **rest)
{
    char *line = text_take_line(rest), *place = NULL;
    line[strcspn(line, "#")] = '\0';
    struct words words = { { "", "", "", "" }, 0 };
    for (const char *word = strtok_r(line, SPACES, &place); word && words.count <= WORD_MAX;
         word = strtok_r(NULL, SPACES, &place))
        words.at[words.count++] = word;
    return words;
}

static int index_of(const char *word, const char *const names[], int count) /* Or count. */
{
    int index = 0;
    while (index < count && !name_is(word, names[index]))
        index++;
    return index;
}

static bool parse_binding(struct words words, struct pad_map *map, struct error *err)
{
    struct pad_binding binding = {
        .seat = index_of(words.at[0], player_names, PLAYER_MAX),
        .role = (enum pad_role)index_of(words.at[1], pad_role_names, ROLE_COUNT),
    };
    if (binding.seat == PLAYER_MAX || words.count != WORD_MAX)
        return FAIL(err, "expected a model, a port, a serial, or a line like 'player1 up -ABS_Y'");
    if (binding.role == ROLE_COUNT)
        return FAIL(err, "there is no role '%s'", words.at[1]);
    if (!pad_input_parse(words.at[2], &binding.input))
        return FAIL(err, "there is no button or axis '%s'", words.at[2]);
    if (map->count == PAD_BINDING_MAX)
        return FAIL(err, "a controller can have at most %d buttons and axes", PAD_BINDING_MAX);
    map->bindings[map->count++] = binding;
    return true;
}

static bool is_model(const char *word)
{
    return strlen(word) == PAD_MODEL_SIZE - 1 && !word[strspn(word, "0123456789abcdefABCDEF")];
}

static bool parse_model(struct words words, struct saved_pads *pads, struct error *err)
{
    const char *model = words.at[1];
    if (words.count != 2 || !name_is(words.at[0], "model") || !is_model(model))
        return FAIL(err, "expected 'model' and %d hex digits", PAD_MODEL_SIZE - 1);
    if (pads->count == SAVED_PAD_MAX)
        return FAIL(err, "there can be at most %d controllers", SAVED_PAD_MAX);
    for (char *digit = pads->items[pads->count++].identity.model; *model; model++)
        *digit++ = (char)tolower((unsigned char)*model);
    return true;
}

/* The lines under a bad model are skipped, or they would join the controller above. */
static bool parse_line(struct words words, struct saved_pads *pads, bool *is_skipping,
                       struct error *err)
{
    if (name_is(words.at[0], "model") ||
        (is_model(words.at[1]) && !name_is(words.at[0], "serial"))) {
        *is_skipping = !parse_model(words, pads, err);
        return !*is_skipping;
    }
    if (*is_skipping)
        return true;
    if (pads->count == 0)
        return FAIL(err, "a model must come first");
    struct saved_pad *pad = &pads->items[pads->count - 1];
    const bool is_port = name_is(words.at[0], "port");
    if (!is_port && !name_is(words.at[0], "serial"))
        return parse_binding(words, &pad->map, err);
    char *place = is_port ? pad->identity.port : pad->identity.serial;
    return (words.count == 2 &&
            snprintf(place, PAD_PLACE_SIZE, "%s", words.at[1]) < PAD_PLACE_SIZE) ||
           FAIL(err, "a port or serial is one word of at most %d bytes", PAD_PLACE_SIZE - 1);
}

static bool parse_heading(struct words words, int *version, struct error *err)
{
    return (name_is(words.at[0], "warpway") && name_is(words.at[1], "controllers") &&
            parse_int(words.at[2], 1, INT_MAX, version)) ||
           FAIL(err, "it must start with 'warpway controllers %d'", CONTROLLERS_VERSION);
}

static enum file_state parse(struct arena *arena, const char *path, struct text text, void *pads,
                             struct error *err)
{
    char *rest = text_skip_byte_order_mark(arena_format(arena, "%s", text.bytes));
    int version = 0;
    bool is_good = true, is_first = true, is_skipping = false;
    for (int number = 1; *rest && version <= CONTROLLERS_VERSION; number++) {
        const struct words words = take_words(&rest);
        struct error fault, ignored;
        if (words.count == 0)
            continue;
        const bool is_parsed = is_first ? parse_heading(words, &version, &fault)
                                        : parse_line(words, pads, &is_skipping, &fault);
        if (is_first && !is_parsed)
            parse_line(words, pads, &is_skipping, &ignored);
        if (!is_parsed && is_good)
            is_good = FAIL(err, "%s:%d: %s", path, number, fault.cause);
        is_first = false;
    }
    if (version > CONTROLLERS_VERSION) { /* Check first: a later version may have other limits. */
        error_set(err, "%s: a newer warpway wrote it, in format %d", path, version);
        return FILE_NEWER;
    }
    if (!text_validate(text, FILE_BYTES_MAX, err)) {
        error_prefix(err, "%s", path);
        return FILE_DAMAGED;
    }
    return is_good ? FILE_GOOD : version > 0 ? FILE_FLAWED : FILE_DAMAGED;
}

const struct file_format controllers_format = { sizeof(struct saved_pads), FILE_BYTES_MAX, parse };
