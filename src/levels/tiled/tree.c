/* Loads an XML or JSON file as a tree of nodes, within limits on size and depth. */
#include "tree.h"

#include <string.h>
#include <sys/stat.h>

enum { FILE_MEGABYTE_MAX = 128, NODE_MAX = 1000000 };

static const char *append(char **next, const char *text)
{
    const char *const copy = *next;
    *next = stpcpy(*next, text) + 1;
    return copy;
}

/* One allocation holds the node, its list of attributes, their lines and all their text. */
static struct node *copy_node(struct loader *loader, const struct node *borrowed, struct error *err)
{
    size_t count = 0, text_bytes = strlen(borrowed->name) + 1;
    while (borrowed->attributes[count])
        text_bytes += strlen(borrowed->attributes[count++]) + 1;
    const size_t line_bytes = borrowed->attribute_lines ? count / 2 * sizeof(int) : 0;
    const size_t bytes =
        sizeof *borrowed + (count + 1) * sizeof *borrowed->attributes + line_bytes + text_bytes;
    struct node *node = loader_alloc_temp(loader, 1, bytes, err);
    if (!node)
        return NULL;
    *node = *borrowed;
    node->bytes = bytes;
    node->attributes = (const char **)(node + 1);
    char *next = (char *)(node->attributes + count + 1);
    if (borrowed->attribute_lines)
        node->attribute_lines = memcpy(next, borrowed->attribute_lines, line_bytes);
    next += line_bytes;
    node->name = append(&next, borrowed->name);
    for (size_t i = 0; i < count; i++)
        node->attributes[i] = append(&next, borrowed->attributes[i]);
    return node;
}

static bool keep_node(struct tree_builder *tree, const struct node *borrowed, struct error *err)
{
    if (++tree->node_count > NODE_MAX)
        return FAIL_AT(borrowed, err, "the file is past the limit of %d elements", NODE_MAX);
    struct node *node = copy_node(tree->loader, borrowed, err);
    if (!node)
        return fail_at(borrowed, err);
    *(tree->last_closed ? &tree->last_closed->next : &tree->open->first_child) = node;
    tree->open = node;
    tree->last_closed = NULL;
    return true;
}

bool tree_open(struct tree_builder *tree, struct node borrowed, struct error *err)
{
    borrowed.path = tree->path;
    borrowed.text = "";
    borrowed.parent = tree->depth > 0 ? tree->open : NULL;
    if (++tree->depth > TREE_DEPTH_MAX)
        return FAIL_AT(&borrowed, err, "elements nest more than %d deep", TREE_DEPTH_MAX);
    if (tree->depth == 1 && !node_is(&borrowed, tree->root))
        return FAIL_AT(&borrowed, err, "expected a Tiled <%s>, but found <%s>", tree->root,
                       borrowed.name);
    enum node_action action = tree->depth_left_out > 0 ? NODE_CONSUMED : NODE_KEEP;
    if (action == NODE_KEEP && tree->listener)
        action = tree->listener->on_start(tree->listener->user, &borrowed, err);
    tree->depth_left_out += action == NODE_CONSUMED;
    return action == NODE_KEEP ? keep_node(tree, &borrowed, err) : action != NODE_FAILED;
}

bool tree_close(struct tree_builder *tree, char *text, size_t length, struct error *err)
{
    tree->depth--;
    if (tree->depth_left_out > 0) {
        tree->depth_left_out--;
        return true;
    }
    struct node *node = tree->last_closed = tree->open;
    tree->open = node->parent;
    node->bytes += length;
    if (node->parent)
        node->parent->bytes += node->bytes;
    char nothing[] = "";
    text = length > 0 && !node->first_child ? text : nothing;
    const enum node_action action =
        tree->listener ? tree->listener->on_end(tree->listener->user, node, text, err) : NODE_KEEP;
    if (action != NODE_KEEP || !*text)
        return action != NODE_FAILED;
    char *const copy = LOADER_NEW_TEMP(tree->loader, char, length + 1, err);
    if (!copy)
        return fail_at(node, err);
    node->text = memcpy(copy, text, length + 1);
    return true;
}

int skip_preamble(FILE *file, int *line)
{
    int c = 0;
    while ((c = getc_unlocked(file)) > 0 && strchr(SPACES "\xef\xbb\xbf", c))
        *line += c == '\n';
    return ungetc(c, file);
}

/* The name only decides which reader complains of a file that starts as neither kind does. */
static bool is_json(const char *path, int first_byte)
{
    static const char *const extensions[] = { ".tmj", ".tsj", ".tj", ".json" };
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(path, extensions[i]))
            return first_byte != '<';
    }
    return first_byte == '{';
}

static bool read_file(struct tree_builder *tree, FILE *file, struct error *err)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > (off_t)FILE_MEGABYTE_MAX << 20)
        return FAIL(err, "%s:1: the file is larger than the limit of %d MB", tree->path,
                    FILE_MEGABYTE_MAX);
    int line = 1;
    const int first_byte = skip_preamble(file, &line);
    return (is_json(tree->path, first_byte) ? tmj_read : xml_read)(tree, file, line, err);
}

const struct node *tree_load(struct loader *loader, const struct source *source, const char *root,
                             const struct node_listener *listener, struct error *err)
{
    FILE *file = file_open_regular(source->path, err);
    if (!file)
        return NULL;
    struct tree_builder tree = {
        .loader = loader, .listener = listener, .path = source->path, .root = root
    };
    tree.open = &tree.document;
    const bool is_read = read_file(&tree, file, err);
    fclose(file);
    return is_read ? tree.document.first_child : NULL;
}
