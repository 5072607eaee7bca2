/* A Tiled file as a tree of TMX elements, each of which knows its file and line. */
#ifndef WARPWAY_SRC_LEVELS_TILED_NODE_H
#define WARPWAY_SRC_LEVELS_TILED_NODE_H

#include "loader.h"

#define SPACES " \t\r\n"
enum { COORDINATE_MAX = 4000000 };

struct node {
    const char *name, *path;
    int line;
    const char **attributes;    /* Name, value, name, value, NULL. */
    const int *attribute_lines; /* One for each, or NULL if all are on the node's line. */
    const char *text;           /* Empty if it has children. */
    struct node *parent, *first_child, *next;
    size_t bytes; /* Memory used, including descendants. */
    void *result; /* Set by a listener. */
};

/* A listener consumes bulky content during parsing, so that the tree need not hold it. */
enum node_action { NODE_FAILED, NODE_KEEP, NODE_CONSUMED };
struct node_listener {
    /* node is valid only during the call. NODE_CONSUMED leaves it and its children out of the
     * tree. */
    enum node_action (*on_start)(void *user, const struct node *node, struct error *err);
    /* text is valid only during the call, and may be overwritten. NODE_CONSUMED leaves the node
     * without text. */
    enum node_action (*on_end)(void *user, struct node *node, char *text, struct error *err);
    void *user;
};

/* Reads XML or JSON. Fails unless the outermost element is called root. The listener may be NULL.
 */
const struct node *tree_load(struct loader *loader, const struct source *source, const char *root,
                             const struct node_listener *listener, struct error *err);

/* Charges the budget for reading a large element again, so that the memory limit also bounds time.
 * The error has no file and line. */
bool node_charge_reread(struct loader *loader, const struct node *node, struct error *err);

bool node_is(const struct node *node, const char *name);
bool node_is_layer(const struct node *node); /* Of any kind, or a group. */
const struct node *node_child(const struct node *node, const char *name);
/* The first child of its <properties>, or NULL. It need not be a <property>. */
const struct node *node_first_property(const struct node *node);
int node_count_children(const struct node *node, const char *name);
const char *node_text(const struct node *node, const char *attribute, const char *fallback);
int node_line_of(const struct node *node, const char *attribute);
/* Ignores case and surrounding whitespace. An absent attribute equals "". */
bool node_attribute_is(const struct node *node, const char *attribute, const char *word);
bool node_is_hidden(const struct node *node); /* Itself, whatever its parents are. */
/* These leave value alone if the attribute is absent. */
bool node_int(const struct node *node, const char *attribute, int low, int high, int *value,
              struct error *err);
bool node_flag(const struct node *node, const char *attribute, bool *value, struct error *err);
bool node_real(const struct node *node, const char *attribute, double *value, struct error *err);
bool node_colour(const struct node *node, const char *attribute, uint32_t *value,
                 struct error *err);
/* The file that an attribute names, which is relative to the node's own file. */
struct source *node_source(struct loader *loader, const struct node *node, const char *attribute,
                           struct error *err);

/* Puts the node's file and line before the cause, and returns false. */
static inline bool fail_at(const struct node *node, struct error *err)
{
    error_prefix(err, "%s:%d", node->path, node->line);
    return false;
}
#define FAIL_AT(node, err, ...) (error_set((err), __VA_ARGS__), fail_at((node), (err)))
/* Likewise, with the line of one of its attributes. */
#define FAIL_IN(node, attribute, err, ...) \
    (error_set((err), __VA_ARGS__),        \
     error_prefix((err), "%s:%d", (node)->path, node_line_of((node), (attribute))), false)

/* Reads a coordinate, and returns what follows it, or NULL if there is none. */
const char *scan_real(const char *text, double *value);

#endif
