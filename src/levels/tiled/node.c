/* Reads a node's attributes as numbers, flags, colours and file names. */
#include "node.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

bool node_is(const struct node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

bool node_is_layer(const struct node *node)
{
    return node_is(node, "layer") || node_is(node, "imagelayer") || node_is(node, "objectgroup") ||
           node_is(node, "group");
}

const struct node *node_child(const struct node *node, const char *name)
{
    const struct node *child = node->first_child;
    while (child && !node_is(child, name))
        child = child->next;
    return child;
}

const struct node *node_first_property(const struct node *node)
{
    const struct node *list = node_child(node, "properties");
    return list ? list->first_child : NULL;
}

int node_count_children(const struct node *node, const char *name)
{
    int count = 0;
    for (const struct node *child = node->first_child; child; child = child->next)
        count += node_is(child, name);
    return count;
}

const char *node_text(const struct node *node, const char *attribute, const char *fallback)
{
    for (const char **pair = node->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], attribute) == 0)
            return pair[1];
    }
    return fallback;
}

int node_line_of(const struct node *node, const char *attribute)
{
    for (size_t i = 0; node->attribute_lines && node->attributes[2 * i]; i++) {
        if (strcmp(node->attributes[2 * i], attribute) == 0)
            return node->attribute_lines[i];
    }
    return node->line;
}

bool node_attribute_is(const struct node *node, const char *attribute, const char *word)
{
    const char *text = node_text(node, attribute, "");
    text += strspn(text, SPACES);
    const size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && !text[length + strspn(text + length, SPACES)];
}

bool node_int(const struct node *node, const char *attribute, int low, int high, int *value,
              struct error *err)
{
    const char *text = node_text(node, attribute, NULL);
    if (text && !parse_int(text, low, high, value))
        return FAIL_IN(node, attribute, err,
                       "<%s> has %s=\"%s\", but it must be a whole number from %d to %d",
                       node->name, attribute, text, low, high);
    return true;
}

bool node_flag(const struct node *node, const char *attribute, bool *value, struct error *err)
{
    int number = *value;
    if (node_attribute_is(node, attribute, "true") || node_attribute_is(node, attribute, "false"))
        number = node_attribute_is(node, attribute, "true");
    else if (!node_int(node, attribute, 0, 1, &number, err))
        return false;
    *value = number;
    return true;
}

bool node_is_hidden(const struct node *node)
{
    bool is_visible = true;
    struct error ignored;
    return node_flag(node, "visible", &is_visible, &ignored) && !is_visible;
}

/* The program never leaves the C locale, so strtod's decimal point is always '.'. */
const char *scan_real(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    const bool is_in_range = *value >= -COORDINATE_MAX && *value <= COORDINATE_MAX;
    return end != text && is_in_range ? end + strspn(end, SPACES) : NULL;
}

bool node_real(const struct node *node, const char *attribute, double *value, struct error *err)
{
    const char *text = node_text(node, attribute, NULL);
    const char *rest = text ? scan_real(text, value) : "";
    if (!rest || *rest)
        return FAIL_IN(node, attribute, err,
                       "<%s> has %s=\"%s\", but it must be a number within %d of zero", node->name,
                       attribute, text, COORDINATE_MAX);
    return true;
}

bool node_colour(const struct node *node, const char *attribute, uint32_t *value, struct error *err)
{
    const char *text = node_text(node, attribute, "");
    if (!*text)
        return true;
    const char *digits = text + strspn(text, "# ");
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if ((length != 3 && length != 6 && length != 8) ||
        digits[length + strspn(digits + length, " ")])
        return FAIL_IN(node, attribute, err,
                       "<%s> has %s=\"%s\", but it must be a colour such as #1a2b3c", node->name,
                       attribute, text);
    *value = (uint32_t)strtoul(digits, NULL, 16);
    if (length == 3)
        *value = ((*value & 0xf00) << 8 | (*value & 0xf0) << 4 | (*value & 0xf)) * 0x11;
    if (length < 8)
        *value |= OPAQUE_BLACK;
    return true;
}

struct source *node_source(struct loader *loader, const struct node *node, const char *attribute,
                           struct error *err)
{
    const char *name = node_text(node, attribute, ""), *slash = strrchr(node->path, '/');
    const int folder_length = name[0] == '/' || !slash ? 0 : (int)(slash + 1 - node->path);
    char path[PATH_MAX];
    struct source *source = NULL;
    if (snprintf(path, sizeof path, "%.*s%s", folder_length, node->path, name) >= PATH_MAX)
        error_set(err, "the file name in %s is too long", attribute);
    else if (strchr(name, '\\') && access(path, F_OK) != 0)
        error_set(err, "cannot open %s: write / between folders, and not \\", path);
    else
        source = loader_source(loader, path, err);
    if (!source)
        fail_at(node, err);
    return source;
}

bool node_charge_reread(struct loader *loader, const struct node *node, struct error *err)
{
    enum { FREE_BYTES = 2048 };
    return node->bytes <= FREE_BYTES || loader_charge(loader, node->bytes - FREE_BYTES, err);
}
