/* The text of a small file, in memory. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_TEXT_H
#define WARPWAY_SRC_PLATFORM_STORE_TEXT_H

#include "warpway/base.h"

struct text { /* Always NUL-terminated. It grows within its arena. */
    char *bytes;
    size_t length, capacity;
    struct arena *arena;
};

struct text text_create(struct arena *arena);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2);
bool texts_match(struct text a, struct text b);
/* Fails for text that is too large or holds NUL bytes, which no file of ours does. */
bool text_validate(struct text text, size_t bytes_max, struct error *err);
/* Cuts the next line off rest, whatever its ending. */
char *text_take_line(char **rest);
const char *text_take_word(char **rest); /* Empty when there is none left. */
char *text_skip_byte_order_mark(char *text);

#endif
