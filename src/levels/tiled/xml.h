/* An XML file as a tree whose every node knows its file and line. */
#ifndef WARPWAY_SRC_LEVELS_TILED_XML_H
#define WARPWAY_SRC_LEVELS_TILED_XML_H

#include "loader.h"

#define SPACES " \t\r\n"
enum { COORDINATE_MAX = 4000000 };

struct xml {
    const char *name, *path;
    int line;
    const char **attributes; /* Name, value, name, value, NULL. */
    const char *text;        /* Empty if it has children. */
    struct xml *parent, *first_child, *next;
    size_t bytes; /* Memory used, including descendants. */
    void *result; /* Set by a listener. */
};

/* A listener consumes bulky content during parsing, so that the tree need not hold it. */
enum xml_action { XML_FAILED, XML_KEEP, XML_CONSUMED };
struct xml_listener {
    /* node is valid only during the call. XML_CONSUMED leaves it and its children out of the
     * tree. */
    enum xml_action (*on_start)(void *user, const struct xml *node, struct error *err);
    /* text is valid only during the call, and may be overwritten. XML_CONSUMED leaves the node
     * without text. */
    enum xml_action (*on_end)(void *user, struct xml *node, char *text, struct error *err);
    void *user;
};

/* Fails unless the outermost element is called root. The listener may be NULL. */
const struct xml *xml_load(struct loader *loader, const struct source *source, const char *root,
                           const struct xml_listener *listener, struct error *err);

/* Charges the budget for reading a large element again, so that the memory limit also bounds time.
 * The error has no file and line. */
bool xml_charge_reread(struct loader *loader, const struct xml *node, struct error *err);

bool xml_is(const struct xml *node, const char *name);
const struct xml *xml_child(const struct xml *node, const char *name);
const char *xml_text(const struct xml *node, const char *attribute, const char *fallback);
/* Ignores case and surrounding whitespace. An absent attribute equals "". */
bool xml_attribute_is(const struct xml *node, const char *attribute, const char *word);
/* These leave value alone if the attribute is absent. */
bool xml_int(const struct xml *node, const char *attribute, int low, int high, int *value,
             struct error *err);
bool xml_flag(const struct xml *node, const char *attribute, bool *value, struct error *err);
bool xml_real(const struct xml *node, const char *attribute, double *value, struct error *err);
bool xml_colour(const struct xml *node, const char *attribute, uint32_t *value, struct error *err);
/* The file that an attribute names, which is relative to the node's own file. */
struct source *xml_source(struct loader *loader, const struct xml *node, const char *attribute,
                          struct error *err);

/* Puts the node's file and line before the cause, and returns false. */
static inline bool fail_at(const struct xml *node, struct error *err)
{
    error_prefix(err, "%s:%d", node->path, node->line);
    return false;
}
#define FAIL_AT(node, err, ...) (error_set((err), __VA_ARGS__), fail_at((node), (err)))

/* Reads a coordinate, and returns what follows it, or NULL if there is none. */
const char *scan_real(const char *text, double *value);

#endif
