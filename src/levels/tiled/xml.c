/* Reads XML into a tree of nodes, with Expat. */
#include "tree.h"

#include <errno.h>
#include <expat.h>
#include <string.h>

enum { TAG_MEGABYTE_MAX = 1 };

struct reader {
    struct tree_builder *tree;
    XML_Parser parser;
    struct error *err;
    bool has_failed;
    int lines_skipped;
    size_t bytes_unparsed; /* Read since the parser last found anything. */
    struct buffer text;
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
    error_prefix(reader->err, "%s:%d", reader->tree->path, current_line(reader));
    stop(reader);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    struct reader *reader = user;
    reader->bytes_unparsed = reader->text.length = 0;
    const struct node node = { .name = name,
                               .line = current_line(reader),
                               .attributes = attributes };
    if (!reader->has_failed && !tree_open(reader->tree, node, reader->err))
        stop(reader);
}

static void on_text(void *user, const char *text, int length)
{
    struct reader *reader = user;
    reader->bytes_unparsed = 0;
    if (!reader->has_failed &&
        !buffer_append(reader->tree->loader, &reader->text, text, (size_t)length, reader->err))
        stop_here(reader);
}

static void on_end(void *user, const char *name)
{
    (void)name;
    struct reader *reader = user;
    if (!reader->has_failed &&
        !tree_close(reader->tree, reader->text.bytes, reader->text.length, reader->err))
        stop(reader);
    reader->text.length = 0;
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

static bool parse(struct reader *reader, FILE *file)
{
    const char *path = reader->tree->path;
    for (bool is_last = false; !is_last;) {
        /* Expat may buffer twice a tag's length before it tries to parse it again. */
        if (reader->bytes_unparsed > (size_t)TAG_MEGABYTE_MAX << 21)
            return FAIL(reader->err, "%s:%d: a tag or comment is longer than the limit of %d MB",
                        path, current_line(reader), TAG_MEGABYTE_MAX);
        void *buffer = XML_GetBuffer(reader->parser, READ_BYTES);
        const size_t length = buffer ? fread(buffer, 1, READ_BYTES, file) : 0;
        if (!buffer || ferror(file))
            return FAIL(reader->err, "cannot read %s: %s", path, strerror(errno));
        reader->bytes_unparsed += length;
        is_last = length < READ_BYTES;
        if (XML_ParseBuffer(reader->parser, (int)length, is_last) == XML_STATUS_OK)
            continue;
        if (!reader->has_failed)
            error_set(reader->err, "%s:%d: bad XML: %s", path, current_line(reader),
                      XML_ErrorString(XML_GetErrorCode(reader->parser)));
        return false;
    }
    return true;
}

bool xml_read(struct tree_builder *tree, FILE *file, int line, struct error *err)
{
    struct reader reader = {
        .tree = tree, .parser = XML_ParserCreate(NULL), .err = err, .lines_skipped = line - 1
    };
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetDefaultHandlerExpand(reader.parser, on_other);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    const bool parsed = parse(&reader, file);
    XML_ParserFree(reader.parser);
    buffer_free(tree->loader, &reader.text);
    return parsed;
}
