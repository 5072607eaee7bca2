/* Loads SDL controller mappings from gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */
#include "pads.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define VARIABLE "SDL_GAMECONTROLLERCONFIG"
enum { DATABASE_MIB_MAX = 4, WARNED_LINES_MAX = 5 };

/* Modifies the text. */
static void add_lines(struct pad_library *library, struct arena *arena, char *rest,
                      const char *source, struct warnings *warnings)
{
    int faults = 0;
    for (int number = 1; *rest; number++) {
        char *line = rest, *end = line + strcspn(line, "\r\n");
        rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        struct error err;
        if (!pad_library_add_line(library, arena, line, source, number, &err) &&
            faults++ < WARNED_LINES_MAX)
            store_warn(warnings, "%s:%d: %s; the line is skipped", source, number, err.cause);
    }
    if (faults > WARNED_LINES_MAX)
        store_warn(warnings, "%s: %d more bad lines are skipped", source,
                   faults - WARNED_LINES_MAX);
}

static char *read_whole(struct arena *scratch, const char *path, off_t size, struct error *err)
{
    if (size > (off_t)DATABASE_MIB_MAX << 20) {
        error_set(err, "%s: it is larger than %d MiB", path, DATABASE_MIB_MAX);
        return NULL;
    }
    FILE *file = file_open_regular(path, err);
    if (!file)
        return NULL;
    char *text = ARENA_NEW(scratch, char, size + 1);
    const size_t length = fread(text, 1, (size_t)size, file);
    const bool is_read = !ferror(file) || FAIL(err, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    const bool is_text = is_read && (strlen(text) == length ||
                                     FAIL(err,
                                          "%s: it is not text, or is in UTF-16, and must be "
                                          "saved as UTF-8",
                                          path));
    return is_text ? text : NULL;
}

void pad_database_load(struct pad_library *library, struct arena *arena, const char *path,
                       struct warnings *warnings)
{
    struct arena scratch = { 0 };
    struct stat status;
    if (path && stat(path, &status) == 0) {
        struct error err;
        char *text = read_whole(&scratch, path, status.st_size, &err);
        if (text)
            add_lines(library, arena, text, path, warnings);
        else
            warn_of_state(warnings, FILE_DAMAGED, &err);
    }
    const char *given = getenv(VARIABLE);
    if (given)
        add_lines(library, arena, arena_format(&scratch, "%s", given), VARIABLE, warnings);
    arena_free(&scratch);
}
