/* Files that only the program writes: a heading with the version, lines, and a checksum. */
#ifndef WARPWAY_STORE_SEAL_H
#define WARPWAY_STORE_SEAL_H

#include "disk.h"

struct sealed_format {
    const char *kind; /* The heading is "warpway KIND VERSION". */
    int version;
    bool (*parse_line)(char *line, void *into);
};

struct text sealed_begin(struct arena *arena, const struct sealed_format *format);
void sealed_end(struct text *text);
/* Good, damaged or newer. Uses up the text. */
enum file_state sealed_parse(const struct sealed_format *format, struct text text, void *into,
                             struct error *err);
const char *take_word(char **rest); /* Empty when there is none left. */

#endif
