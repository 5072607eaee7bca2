/* A JSON file as a tree of values that know their lines. */
#ifndef WARPWAY_SRC_LEVELS_TILED_JSON_H
#define WARPWAY_SRC_LEVELS_TILED_JSON_H

#include "tree.h"
#include "warpway/levels/tiled.h"

enum value_kind { VALUE_SCALAR, VALUE_ARRAY, VALUE_OBJECT };

/* An object's null members are left out. */
struct value {
    enum value_kind kind;
    int line;
    const char *key; /* Empty unless it is a member of an object. */
    /* A scalar's is what XML would have for it. An array called "data" has its items here, as CSV
     * with the file's line breaks. Other arrays have "[...]", and objects "{...}". */
    char *text;
    struct value *first_child, *next;
};

struct document { /* Only loader and path need be set. */
    struct loader *loader;
    const char *path;
    struct value *root;
    struct arena arena;
    size_t bytes; /* Charged to the budget, until document_free. */
};

/* The file has been read up to this line. */
bool document_parse(struct document *document, FILE *file, int line, struct error *err);
/* The error has no file and line. */
void *document_alloc(struct document *document, size_t bytes, struct error *err);
void document_free(struct document *document);

/* What a member of the outermost object shows the file to be. The greatest kind counts. */
enum tiled_kind kind_shown_by(const char *key, size_t length);

#endif
