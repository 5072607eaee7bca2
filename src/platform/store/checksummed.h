/* Checksummed files, which only the program writes: a version heading, lines, and a CRC-32. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_CHECKSUMMED_H
#define WARPWAY_SRC_PLATFORM_STORE_CHECKSUMMED_H

#include "disk.h"

/* A line is lower-case words with one space between, and then perhaps capitals in quotes. */
struct checksummed_format {
    const char *kind; /* The heading is "warpway KIND VERSION". */
    int version;
    size_t bytes_max;
    bool (*parse_line)(char *line, void *into);
};

struct text checksummed_begin(struct arena *arena, const struct checksummed_format *format);
void checksummed_end(struct text *text);
/* Returns FILE_GOOD, FILE_DAMAGED or FILE_NEWER. Of a damaged file, it parses each line that it
 * can. */
enum file_state checksummed_parse(const struct checksummed_format *format, const char *path,
                                  struct text text, void *into, struct error *err);

#endif
