/* The lines of SDL's controller database that were built in, from the distribution's SDL2. */
#include "maps.h"

#include <string.h>

enum { PRODUCT_START = 8, PRODUCT_DIGITS = 16 };

const char *const packaged_pad_lines[] = {
#include "packaged_pads.inc"
    NULL,
};

/* Only the lines for this vendor and product are parsed. */
bool packaged_map(const struct device_description *device, struct pad_map *map)
{
    const struct pad_identity identity = device_identity(device);
    struct arena scratch = { 0 };
    struct pad_library library = { 0 };
    struct error ignored;
    for (const char *const *text = packaged_pad_lines; *text; text++) {
        if (memcmp(*text + PRODUCT_START, identity.model + PRODUCT_START, PRODUCT_DIGITS) == 0)
            pad_library_add_line(&library, &scratch, *text, "", 0, &ignored);
    }
    const struct database_line *line = database_find(library.database, device);
    if (line)
        *map = database_map(line, device);
    arena_free(&scratch);
    return line != NULL;
}
