#include "xml.h"

#include <errno.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_MEGABYTE_MAX = 128, DEPTH_MAX = 64, NODE_MAX = 1000000, COORDINATE_MAX = 4000000 };

struct reader {
    struct arena *arena;
    XML_Parser parser;
    const char *path;
    const char *refusal; /* Why we stopped the parser. */
    struct xml document, *open[DEPTH_MAX + 1], *last_child[DEPTH_MAX + 1];
    int depth, node_count;
    char *text;
    size_t text_length, text_capacity;
};

static void refuse(struct reader *reader, const char *cause)
{
    reader->refusal = cause;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    struct reader *reader = user;
    if (reader->depth == DEPTH_MAX || ++reader->node_count > NODE_MAX) {
        refuse(reader, reader->depth == DEPTH_MAX ? "elements nest more than 64 deep"
                                                  : "more than 1,000,000 elements");
        return;
    }
    int count = 0;
    while (attributes[count])
        count++;
    struct xml *node = ARENA_NEW(reader->arena, struct xml, 1);
    *node = (struct xml){
        .name = arena_format(reader->arena, "%s", name),
        .path = reader->path,
        .line = (int)XML_GetCurrentLineNumber(reader->parser),
        .attributes = ARENA_NEW(reader->arena, const char *, count + 1),
        .text = "",
    };
    for (int i = 0; i < count; i++)
        node->attributes[i] = arena_format(reader->arena, "%s", attributes[i]);

    struct xml **sibling = &reader->last_child[reader->depth];
    *(*sibling ? &(*sibling)->next : &reader->open[reader->depth]->first_child) = node;
    *sibling = node;
    reader->open[++reader->depth] = node;
    reader->last_child[reader->depth] = NULL;
    reader->text_length = 0;
}

static void on_text(void *user, const char *text, int length)
{
    struct reader *reader = user;
    const size_t needed = reader->text_length + (size_t)length + 1;
    if (needed > reader->text_capacity) {
        char *larger = ARENA_NEW(reader->arena, char, needed * 2);
        if (reader->text_length > 0)
            memcpy(larger, reader->text, reader->text_length);
        reader->text = larger;
        reader->text_capacity = needed * 2;
    }
    memcpy(reader->text + reader->text_length, text, (size_t)length);
    reader->text_length += (size_t)length;
    reader->text[reader->text_length] = '\0';
}

static void on_end(void *user, const char *name)
{
    (void)name;
    struct reader *reader = user;
    if (reader->refusal)
        return;
    struct xml *node = reader->open[reader->depth--];
    if (!node->first_child && reader->text_length > 0)
        node->text = arena_format(reader->arena, "%s", reader->text);
    reader->text_length = 0;
}

static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse(user, "a Tiled file declares no XML entities of its own");
}

static bool parse(struct reader *reader, FILE *file, struct error *err)
{
    char chunk[16384];
    size_t total = 0;
    for (bool is_last = false; !is_last;) {
        const size_t length = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file))
            return FAIL(err, "cannot read %s: %s", reader->path, strerror(errno));
        total += length;
        if (total > (size_t)FILE_MEGABYTE_MAX << 20)
            return FAIL(err, "%s: larger than the limit of %d MB", reader->path, FILE_MEGABYTE_MAX);
        is_last = length < sizeof chunk;
        if (XML_Parse(reader->parser, chunk, (int)length, is_last) != XML_STATUS_OK)
            return FAIL(err, "%s:%lu: bad XML: %s", reader->path,
                        XML_GetCurrentLineNumber(reader->parser),
                        reader->refusal ? reader->refusal
                                        : XML_ErrorString(XML_GetErrorCode(reader->parser)));
    }
    return true;
}

const struct xml *xml_load(struct arena *arena, const char *path, const char *root,
                           struct error *err)
{
    FILE *file = file_open_regular(path, err);
    if (!file)
        return NULL;
    struct reader reader = { .arena = arena, .parser = XML_ParserCreate(NULL), .path = path };
    reader.open[0] = &reader.document;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    bool parsed = parse(&reader, file, err);
    XML_ParserFree(reader.parser);
    fclose(file);

    const struct xml *node = reader.document.first_child;
    if (parsed && node && !xml_is(node, root))
        parsed = FAIL_AT(node, err, "expected a Tiled <%s>, but found <%s>", root, node->name);
    return parsed ? node : NULL;
}

bool xml_is(const struct xml *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

const struct xml *xml_child(const struct xml *node, const char *name)
{
    const struct xml *child = node->first_child;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

const char *xml_text(const struct xml *node, const char *attribute, const char *fallback)
{
    for (const char **pair = node->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], attribute) == 0)
            return pair[1];
    }
    return fallback;
}

bool xml_int(const struct xml *node, const char *attribute, int low, int high, int *value,
             struct error *err)
{
    const char *text = xml_text(node, attribute, NULL);
    if (text && !parse_int(text, low, high, value))
        return FAIL_AT(node, err, "<%s> has %s=\"%s\", but it must be a whole number from %d to %d",
                       node->name, attribute, text, low, high);
    return true;
}

/* The program never leaves the C locale, so strtod's decimal point is always '.'. */
const char *scan_real(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    const bool is_in_range = *value >= -COORDINATE_MAX && *value <= COORDINATE_MAX;
    return end != text && is_in_range ? end + strspn(end, " \t\r\n") : NULL;
}

bool xml_real(const struct xml *node, const char *attribute, double *value, struct error *err)
{
    const char *text = xml_text(node, attribute, NULL);
    const char *rest = text ? scan_real(text, value) : "";
    if (!rest || *rest)
        return FAIL_AT(node, err, "<%s> has %s=\"%s\", but it must be a number within %d of zero",
                       node->name, attribute, text, COORDINATE_MAX);
    return true;
}

bool xml_colour(const struct xml *node, const char *attribute, uint32_t *value, struct error *err)
{
    const char *text = xml_text(node, attribute, NULL);
    if (!text)
        return true;
    const char *digits = text + strspn(text, "# ");
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if ((length != 6 && length != 8) || digits[length + strspn(digits + length, " ")])
        return FAIL_AT(node, err, "<%s> has %s=\"%s\", but it must be a colour such as #1a2b3c",
                       node->name, attribute, text);
    *value = (uint32_t)strtoul(digits, NULL, 16) | (length == 6 ? UINT32_C(0xff000000) : 0);
    return true;
}

const char *xml_path(struct arena *arena, const struct xml *node, const char *attribute)
{
    const char *name = xml_text(node, attribute, "");
    const char *slash = strrchr(node->path, '/');
    if (name[0] == '/' || !slash)
        return name;
    return arena_format(arena, "%.*s/%s", (int)(slash - node->path), node->path, name);
}

void xml_place_error(const struct xml *node, struct error *err)
{
    error_prefix(err, "%s:%d", node->path, node->line);
}
