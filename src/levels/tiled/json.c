/* Parses JSON into values with YAJL, which streams, and so can give each value's line. */
#include "json.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <yajl/yajl_parse.h>

/* An element is usually an object in an array. */
enum { VALUE_DEPTH_MAX = 2 * TREE_DEPTH_MAX + 2, ALIGNMENT_BYTES = 48, NUMBER_BYTES = 32 };

struct parser {
    struct document *document;
    yajl_handle yajl;
    struct error *err;
    struct buffer chunk, key, cells;
    size_t bytes_counted; /* Of the chunk, for line. */
    int line;
    size_t bytes_unparsed; /* Read since the parser last found anything. */
    size_t bytes_in_yajl;  /* Charged for its copies of a long string. */
    struct value *open[VALUE_DEPTH_MAX], **next_link;
    int depth;
    struct value *cell_array; /* The open array whose items go into cells, or NULL. */
    int cell_line;
};

void *document_alloc(struct document *document, size_t bytes, struct error *err)
{
    if (!loader_charge(document->loader, bytes + ALIGNMENT_BYTES, err))
        return NULL;
    document->bytes += bytes + ALIGNMENT_BYTES;
    return arena_alloc(&document->arena, 1, bytes);
}

void document_free(struct document *document)
{
    arena_free(&document->arena);
    document->loader->spent -= document->bytes;
}

static void count_lines(struct parser *parser, size_t end)
{
    for (; parser->bytes_counted < end && parser->bytes_counted < parser->chunk.length;
         parser->bytes_counted++)
        parser->line += parser->chunk.bytes[parser->bytes_counted] == '\n';
}

static struct parser *after_token(void *user)
{
    struct parser *parser = user;
    parser->bytes_unparsed = 0;
    count_lines(parser, yajl_get_bytes_consumed(parser->yajl));
    return parser;
}

static bool append(struct parser *parser, struct buffer *buffer, const char *text, size_t length)
{
    return buffer_append(parser->document->loader, buffer, text, length, parser->err);
}

static const struct value *innermost(const struct parser *parser)
{
    return parser->depth > 0 ? parser->open[parser->depth - 1] : NULL;
}

static bool is_in_cells(const struct parser *parser)
{
    return parser->cell_array && parser->cell_array == innermost(parser);
}

static bool add_cell(struct parser *parser, const char *text, size_t length)
{
    for (; parser->cell_line < parser->line; parser->cell_line++) {
        if (!append(parser, &parser->cells, "\n", 1))
            return false;
    }
    return append(parser, &parser->cells, text, length) && append(parser, &parser->cells, ",", 1);
}

static struct value *add_value(struct parser *parser, enum value_kind kind, const char *text,
                               size_t length)
{
    const size_t key_length = parser->key.length;
    struct value *value =
        document_alloc(parser->document, sizeof *value + key_length + length + 2, parser->err);
    if (!value)
        return NULL;
    char *const key = (char *)(value + 1);
    if (key_length > 0)
        memcpy(key, parser->key.bytes, key_length);
    *value = (struct value){ .kind = kind,
                             .line = parser->line,
                             .key = key,
                             .text = memcpy(key + key_length + 1, text, length) };
    parser->key.length = 0;
    *parser->next_link = value;
    parser->next_link = &value->next;
    return value;
}

static bool add_scalar(struct parser *parser, const char *text, size_t length)
{
    return is_in_cells(parser) ? add_cell(parser, text, length)
                               : add_value(parser, VALUE_SCALAR, text, length) != NULL;
}

static int on_null(void *user)
{
    struct parser *parser = after_token(user);
    parser->key.length = 0;
    return (innermost(parser) && innermost(parser)->kind == VALUE_OBJECT) ||
           add_scalar(parser, "null", strlen("null"));
}

static int on_boolean(void *user, int value)
{
    const char *text = value ? "true" : "false";
    return add_scalar(after_token(user), text, strlen(text));
}

/* JSON has one type of number, so 32.0 is the whole number 32. */
static int on_number(void *user, const char *text, size_t length)
{
    size_t digits = text[0] == '-';
    while (digits < length && text[digits] >= '0' && text[digits] <= '9')
        digits++;
    if (digits == length || length >= NUMBER_BYTES)
        return add_scalar(after_token(user), text, length);
    char number[NUMBER_BYTES] = "";
    const double value = strtod(memcpy(number, text, length), NULL);
    if (value == floor(value) && fabs(value) <= UINT32_MAX)
        snprintf(number, sizeof number, "%lld", (long long)value);
    return add_scalar(after_token(user), number, strlen(number));
}

static int on_string(void *user, const unsigned char *text, size_t length)
{
    return add_scalar(after_token(user), (const char *)text, length);
}

static int on_key(void *user, const unsigned char *text, size_t length)
{
    struct parser *parser = after_token(user);
    return append(parser, &parser->key, (const char *)text, length);
}

static bool open_value(struct parser *parser, enum value_kind kind, const char *text)
{
    if (parser->depth == VALUE_DEPTH_MAX)
        return FAIL(parser->err, "elements nest more than %d deep", TREE_DEPTH_MAX);
    if (is_in_cells(parser) && !add_cell(parser, text, strlen(text)))
        return false;
    struct value *value = add_value(parser, kind, text, strlen(text));
    if (!value)
        return false;
    parser->open[parser->depth++] = value;
    parser->next_link = &value->first_child;
    /* A value for each cell would take fifty times the memory. */
    if (kind == VALUE_ARRAY && !parser->cell_array && strcmp(value->key, "data") == 0) {
        parser->cell_array = value;
        parser->cell_line = parser->line;
        parser->cells.length = 0;
    }
    return true;
}

static int on_object(void *user)
{
    return open_value(after_token(user), VALUE_OBJECT, "{...}");
}

static int on_array(void *user)
{
    return open_value(after_token(user), VALUE_ARRAY, "[...]");
}

static int on_close(void *user)
{
    struct parser *parser = after_token(user);
    struct value *value = parser->open[--parser->depth];
    parser->next_link = &value->next;
    if (value != parser->cell_array)
        return true;
    parser->cell_array = NULL;
    value->text = document_alloc(parser->document, parser->cells.length + 1, parser->err);
    if (value->text && parser->cells.length > 0)
        memcpy(value->text, parser->cells.bytes, parser->cells.length);
    return value->text != NULL;
}

/* YAJL's messages are like "parse error: premature EOF\n". */
static bool explain(struct parser *parser, yajl_status status)
{
    if (status != yajl_status_error)
        return status == yajl_status_ok;
    count_lines(parser, yajl_get_bytes_consumed(parser->yajl));
    unsigned char *message = yajl_get_error(parser->yajl, 0, NULL, 0);
    const char *cause = message ? strstr((const char *)message, ": ") : NULL;
    cause = cause ? cause + strlen(": ") : "";
    error_set(parser->err, "bad JSON: %.*s", (int)strcspn(cause, ".\n"), cause);
    yajl_free_error(parser->yajl, message);
    return false;
}

/* YAJL scans an unfinished string again with each chunk, so the chunks grow with the string. It
 * keeps up to two copies of that. */
static size_t next_chunk_size(struct parser *parser)
{
    struct loader *loader = parser->document->loader;
    const size_t size = READ_BYTES + parser->bytes_unparsed / 2;
    const size_t copies = 2 * (parser->bytes_unparsed + size);
    if (copies > parser->bytes_in_yajl) {
        if (!loader_charge(loader, copies - parser->bytes_in_yajl, parser->err))
            return 0;
        parser->bytes_in_yajl = copies;
    }
    return buffer_reserve(loader, &parser->chunk, size, parser->err) ? size : 0;
}

static bool parse(struct parser *parser, FILE *file)
{
    struct buffer *chunk = &parser->chunk;
    while (!feof(file)) {
        const size_t size = next_chunk_size(parser);
        if (size == 0)
            return false;
        chunk->length = fread(chunk->bytes, 1, size, file);
        if (ferror(file))
            return FAIL(parser->err, "cannot read the file: %s", strerror(errno));
        parser->bytes_counted = 0;
        parser->bytes_unparsed += chunk->length;
        if (!explain(parser,
                     yajl_parse(parser->yajl, (unsigned char *)chunk->bytes, chunk->length)))
            return false;
        count_lines(parser, chunk->length);
    }
    return explain(parser, yajl_complete_parse(parser->yajl));
}

bool document_parse(struct document *document, FILE *file, int line, struct error *err)
{
    static const yajl_callbacks callbacks = { .yajl_null = on_null,
                                              .yajl_boolean = on_boolean,
                                              .yajl_number = on_number,
                                              .yajl_string = on_string,
                                              .yajl_start_map = on_object,
                                              .yajl_map_key = on_key,
                                              .yajl_end_map = on_close,
                                              .yajl_start_array = on_array,
                                              .yajl_end_array = on_close };
    struct parser parser = {
        .document = document, .err = err, .line = line, .next_link = &document->root
    };
    parser.yajl = yajl_alloc(&callbacks, NULL, &parser);
    const bool parsed = parse(&parser, file);
    if (!parsed)
        error_prefix(err, "%s:%d", document->path, parser.line);
    yajl_free(parser.yajl);
    document->loader->spent -= parser.bytes_in_yajl;
    buffer_free(document->loader, &parser.chunk);
    buffer_free(document->loader, &parser.key);
    buffer_free(document->loader, &parser.cells);
    return parsed;
}
