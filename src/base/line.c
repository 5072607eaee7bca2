/* Reads a file of one line, such as those in /sys and /proc. */
#include "warpway/base.h"

#include <string.h>

bool file_read_line(const char *path, char *line, size_t size)
{
    struct error ignored;
    FILE *file = file_open_regular(path, &ignored);
    if (!file || !fgets(line, (int)size, file))
        *line = '\0';
    line[strcspn(line, "\n")] = '\0';
    if (file)
        fclose(file);
    return *line != '\0';
}
