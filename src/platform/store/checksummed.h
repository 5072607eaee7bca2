/* Checksummed files, which only the program writes: a version heading, lines, and a CRC-32. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_CHECKSUMMED_H
#define WARPWAY_SRC_PLATFORM_STORE_CHECKSUMMED_H

#include "disk.h"

struct checksummed_format {
    const char *kind; /* The heading is "warpway KIND VERSION". */
    int version;
    bool (*parse_line)(char *line, void *into);
};

struct text checksummed_begin(struct arena *arena, const struct checksummed_format *format);
void checksummed_end(struct text *text);
/* Returns FILE_GOOD, FILE_DAMAGED or FILE_NEWER. Modifies the text. */
enum file_state checksummed_parse(const struct checksummed_format *format, struct text text,
                                  void *into, struct error *err);
const char *take_word(char **rest); /* Empty when there is none left. */

#endif
