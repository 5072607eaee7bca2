/* Loads SDL controller mappings from gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */
#include "pads.h"

#include <stdlib.h>
#include <unistd.h>

#define VARIABLE "SDL_GAMECONTROLLERCONFIG"
enum { DATABASE_BYTES_MAX = 4 << 20, WARNED_LINES_MAX = 5 };

/* Modifies the text. */
static void add_lines(struct pad_library *library, struct arena *arena, char *rest,
                      const char *source, struct warnings *warnings)
{
    int faults = 0;
    for (int number = 1; *rest; number++) {
        const char *line = text_take_line(&rest);
        struct error err;
        if (!pad_library_add_line(library, arena, line, source, number, &err) &&
            faults++ < WARNED_LINES_MAX)
            store_warn(warnings, "%s:%d: %s; the line is skipped", source, number, err.cause);
    }
    if (faults > WARNED_LINES_MAX)
        store_warn(warnings, "%s: %d more bad lines are skipped", source,
                   faults - WARNED_LINES_MAX);
}

static void add_file(struct pad_library *library, struct arena *arena, const char *path,
                     struct warnings *warnings)
{
    struct arena scratch = { 0 };
    struct text text;
    struct error err;
    const enum file_state state = disk_read(&scratch, path, DATABASE_BYTES_MAX, &text, &err);
    if (state == FILE_GOOD && text_validate(text, DATABASE_BYTES_MAX, &err))
        add_lines(library, arena, text.bytes, path, warnings);
    else if (state == FILE_GOOD)
        store_warn(warnings, "%s: %s; it is not used", path, err.cause);
    else if (state == FILE_UNREADABLE && access(path, F_OK) == 0)
        store_warn(warnings, "%s; it is not used", err.cause);
    arena_free(&scratch);
}

void pad_database_load(struct pad_library *library, struct arena *arena, const char *path,
                       struct warnings *warnings)
{
    struct arena scratch = { 0 };
    if (path)
        add_file(library, arena, path, warnings);
    const char *given = getenv(VARIABLE);
    if (given)
        add_lines(library, arena, arena_format(&scratch, "%s", given), VARIABLE, warnings);
    arena_free(&scratch);
}
