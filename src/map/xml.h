/* An XML file as a tree whose every node knows its file and line. */
#ifndef WARPWAY_XML_H
#define WARPWAY_XML_H

#include "warpway/base.h"

struct xml {
    const char *name, *path;
    int line;
    const char **attributes; /* Name, value, name, value, NULL. */
    const char *text;        /* Empty if it has children. */
    struct xml *first_child, *next;
};

/* Fails unless the outermost element is called root. */
const struct xml *xml_load(struct arena *arena, const char *path, const char *root,
                           struct error *err);

bool xml_is(const struct xml *node, const char *name);
const struct xml *xml_child(const struct xml *node, const char *name);
const char *xml_text(const struct xml *node, const char *attribute, const char *fallback);
/* These leave value alone if the attribute is absent. */
bool xml_int(const struct xml *node, const char *attribute, int low, int high, int *value,
             struct error *err);
bool xml_real(const struct xml *node, const char *attribute, double *value, struct error *err);
bool xml_colour(const struct xml *node, const char *attribute, uint32_t *value, struct error *err);
/* The file that an attribute names, which is relative to the node's own file. */
const char *xml_path(struct arena *arena, const struct xml *node, const char *attribute);

void xml_place_error(const struct xml *node, struct error *err);
#define FAIL_AT(node, err, ...) \
    (error_set((err), __VA_ARGS__), xml_place_error((node), (err)), false)

/* Reads a coordinate, and returns what follows it, or NULL if there is none. */
const char *scan_real(const char *text, double *value);

#endif
