/* Parses XML into a tree with Expat, within limits on size and depth. */
#include "node.h"

#include <errno.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FILE_MEGABYTE_MAX = 128, TAG_MEGABYTE_MAX = 1, DEPTH_MAX = 64, NODE_MAX = 1000000 };
enum { READ_BYTES = 128 * 1024 };

struct reader {
    struct loader *loader;
    const struct node_listener *listener;
    XML_Parser parser;
    const char *path, *root;
    struct error *err;
    bool has_failed;
    int lines_skipped;
    size_t bytes_unparsed; /* Read since the parser last found anything. */
    struct node document, *open, *last_closed;
    int depth, depth_left_out, node_count;
    char *text;
    size_t text_length, text_capacity;
};

static int current_line(const struct reader *reader)
{
    return reader->lines_skipped + (int)XML_GetCurrentLineNumber(reader->parser);
}

static void stop(struct reader *reader)
{
    reader->has_failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void stop_here(struct reader *reader)
{
    error_prefix(reader->err, "%s:%d", reader->path, current_line(reader));
    stop(reader);
}

static const char *append(char **next, const char *text)
{
    const char *const copy = *next;
    *next = stpcpy(*next, text) + 1;
    return copy;
}

/* One allocation holds the node, its list of attributes and all their text. */
static struct node *copy_node(struct reader *reader, const struct node *borrowed)
{
    size_t count = 0, text_bytes = strlen(borrowed->name) + 1;
    while (borrowed->attributes[count])
        text_bytes += strlen(borrowed->attributes[count++]) + 1;
    const size_t bytes = sizeof *borrowed + (count + 1) * sizeof *borrowed->attributes + text_bytes;
    struct node *node = loader_alloc_temp(reader->loader, 1, bytes, reader->err);
    if (!node)
        return NULL;
    *node = *borrowed;
    node->bytes = bytes;
    node->attributes = (const char **)(node + 1);
    char *next = (char *)(node->attributes + count + 1);
    node->name = append(&next, borrowed->name);
    for (size_t i = 0; i < count; i++)
        node->attributes[i] = append(&next, borrowed->attributes[i]);
    return node;
}

static bool open_node(struct reader *reader, const struct node *borrowed)
{
    if (++reader->node_count > NODE_MAX)
        return FAIL_AT(borrowed, reader->err, "the file is past the limit of %d elements",
                       NODE_MAX);
    struct node *node = copy_node(reader, borrowed);
    if (!node)
        return fail_at(borrowed, reader->err);
    *(reader->last_closed ? &reader->last_closed->next : &reader->open->first_child) = node;
    reader->open = node;
    reader->last_closed = NULL;
    return true;
}

static bool start_element(struct reader *reader, const struct node *borrowed)
{
    if (++reader->depth > DEPTH_MAX)
        return FAIL_AT(borrowed, reader->err, "elements nest more than %d deep", DEPTH_MAX);
    if (reader->depth == 1 && !node_is(borrowed, reader->root))
        return FAIL_AT(borrowed, reader->err, "expected a Tiled <%s>, but found <%s>", reader->root,
                       borrowed->name);
    enum node_action action = reader->depth_left_out > 0 ? NODE_CONSUMED : NODE_KEEP;
    if (action == NODE_KEEP && reader->listener)
        action = reader->listener->on_start(reader->listener->user, borrowed, reader->err);
    reader->depth_left_out += action == NODE_CONSUMED;
    return action == NODE_KEEP ? open_node(reader, borrowed) : action != NODE_FAILED;
}

static void on_start(void *user, const char *name, const char **attributes)
{
    struct reader *reader = user;
    reader->bytes_unparsed = reader->text_length = 0;
    const struct node borrowed = { .name = name,
                                   .path = reader->path,
                                   .line = current_line(reader),
                                   .attributes = attributes,
                                   .text = "",
                                   .parent = reader->depth > 0 ? reader->open : NULL };
    if (!reader->has_failed && !start_element(reader, &borrowed))
        stop(reader);
}

static bool make_room_for_text(struct reader *reader, size_t needed)
{
    const size_t capacity = needed + needed / 8 + 256;
    if (!loader_charge(reader->loader, capacity - reader->text_capacity, reader->err))
        return false;
    reader->text_capacity = capacity;
    char *larger = realloc(reader->text, capacity);
    if (!larger)
        return FAIL(reader->err, "out of memory");
    reader->text = larger;
    return true;
}

static void on_text(void *user, const char *text, int length)
{
    struct reader *reader = user;
    reader->bytes_unparsed = 0;
    if (reader->has_failed)
        return;
    const size_t needed = reader->text_length + (size_t)length + 1;
    if (needed > reader->text_capacity && !make_room_for_text(reader, needed)) {
        stop_here(reader);
        return;
    }
    memcpy(reader->text + reader->text_length, text, (size_t)length);
    reader->text_length += (size_t)length;
    reader->text[reader->text_length] = '\0';
}

static bool close_node(struct reader *reader)
{
    struct node *node = reader->last_closed = reader->open;
    reader->open = node->parent;
    node->bytes += reader->text_length;
    if (node->parent)
        node->parent->bytes += node->bytes;
    char nothing[] = "";
    char *const text = reader->text_length > 0 && !node->first_child ? reader->text : nothing;
    const enum node_action action =
        reader->listener ? reader->listener->on_end(reader->listener->user, node, text, reader->err)
                         : NODE_KEEP;
    if (action != NODE_KEEP || !*text)
        return action != NODE_FAILED;
    char *const copy = LOADER_NEW_TEMP(reader->loader, char, reader->text_length + 1, reader->err);
    if (!copy)
        return fail_at(node, reader->err);
    node->text = memcpy(copy, text, reader->text_length + 1);
    return true;
}

static void on_end(void *user, const char *name)
{
    (void)name;
    struct reader *reader = user;
    reader->depth--;
    if (reader->depth_left_out > 0)
        reader->depth_left_out--;
    else if (!reader->has_failed && !close_node(reader))
        stop(reader);
    reader->text_length = 0;
}

static void on_other(void *user, const char *text, int length)
{
    (void)text, (void)length;
    ((struct reader *)user)->bytes_unparsed = 0;
}

static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    struct reader *reader = user;
    if (!has_declarations)
        return;
    error_set(reader->err, "bad XML: a Tiled file declares no XML entities of its own");
    stop_here(reader);
}

/* Skips a byte order mark and blank lines, which XML forbids before its declaration. */
static bool check_start(struct reader *reader, FILE *file)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > (off_t)FILE_MEGABYTE_MAX << 20)
        return FAIL(reader->err, "%s:1: the file is larger than the limit of %d MB", reader->path,
                    FILE_MEGABYTE_MAX);
    int c = 0;
    while ((c = getc_unlocked(file)) > 0 && strchr(SPACES "\xef\xbb\xbf", c))
        reader->lines_skipped += c == '\n';
    ungetc(c, file);
    if (c == '{')
        return FAIL(
            reader->err,
            "%s:%d: JSON files are not supported; in Tiled, use Save As and choose a %s in XML",
            reader->path, current_line(reader), reader->root);
    return true;
}

static bool parse(struct reader *reader, FILE *file)
{
    for (bool is_last = false; !is_last;) {
        /* Expat may buffer twice a tag's length before it tries to parse it again. */
        if (reader->bytes_unparsed > (size_t)TAG_MEGABYTE_MAX << 21)
            return FAIL(reader->err, "%s:%d: a tag or comment is longer than the limit of %d MB",
                        reader->path, current_line(reader), TAG_MEGABYTE_MAX);
        void *buffer = XML_GetBuffer(reader->parser, READ_BYTES);
        const size_t length = buffer ? fread(buffer, 1, READ_BYTES, file) : 0;
        if (!buffer || ferror(file))
            return FAIL(reader->err, "cannot read %s: %s", reader->path, strerror(errno));
        reader->bytes_unparsed += length;
        is_last = length < READ_BYTES;
        if (XML_ParseBuffer(reader->parser, (int)length, is_last) == XML_STATUS_OK)
            continue;
        if (!reader->has_failed)
            error_set(reader->err, "%s:%d: bad XML: %s", reader->path, current_line(reader),
                      XML_ErrorString(XML_GetErrorCode(reader->parser)));
        return false;
    }
    return true;
}

const struct node *tree_load(struct loader *loader, const struct source *source, const char *root,
                             const struct node_listener *listener, struct error *err)
{
    FILE *file = file_open_regular(source->path, err);
    if (!file)
        return NULL;
    struct reader reader = { .loader = loader,
                             .listener = listener,
                             .parser = XML_ParserCreate(NULL),
                             .path = source->path,
                             .root = root,
                             .err = err };
    reader.open = &reader.document;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetDefaultHandlerExpand(reader.parser, on_other);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    const bool parsed = check_start(&reader, file) && parse(&reader, file);
    XML_ParserFree(reader.parser);
    fclose(file);
    free(reader.text);
    loader->spent -= reader.text_capacity;
    return parsed ? reader.document.first_child : NULL;
}

bool node_charge_reread(struct loader *loader, const struct node *node, struct error *err)
{
    enum { FREE_BYTES = 2048 };
    return node->bytes <= FREE_BYTES || loader_charge(loader, node->bytes - FREE_BYTES, err);
}
