/* Names a game's scores and progress after the levels that they were set on. */
#include "warpway/app/ui.h"

#include <string.h>
#include <zlib.h>

/* Without carriage returns, which a copy made on Windows may gain. */
static uint32_t add_file(uint32_t checksum, FILE *file)
{
    char bytes[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        const char *end = bytes + fread(bytes, 1, sizeof bytes, file);
        for (const char *start = bytes, *stop; start < end; start = stop + 1) {
            stop = memchr(start, '\r', (size_t)(end - start));
            stop = stop ? stop : end;
            checksum = (uint32_t)crc32(checksum, (const Bytef *)start, (uInt)(stop - start));
        }
    }
    return checksum;
}

uint32_t levels_checksum(const char *data_folder, const struct game *game)
{
    struct arena scratch = { 0 };
    uint32_t checksum = 0;
    for (int number = 1; number <= game_level_count(game); number++) {
        struct error ignored; /* Playing the level reports it. */
        const char *path = data_level_path(&scratch, data_folder, game, number, &ignored);
        FILE *file = path ? file_open_regular(path, &ignored) : NULL;
        if (file) {
            checksum = add_file(checksum, file);
            fclose(file);
        }
    }
    arena_free(&scratch);
    return checksum;
}

uint32_t app_edition(struct app *app, const struct game_module *module)
{
    int index = 0;
    while (app->games[index] != module)
        index++;
    struct edition *edition = &app->editions[index];
    if (!edition->is_known && module->levels_checksum != 0) {
        const uint32_t checksum = levels_checksum(app->data_folder, module->game);
        edition->number = checksum == module->levels_checksum ? SHIPPED_EDITION : checksum;
    }
    edition->is_known = true;
    return edition->number;
}

struct record_name record_name_of(const struct game *game, const char *subject, uint32_t edition)
{
    struct record_name name;
    if (edition == SHIPPED_EDITION)
        snprintf(name.text, sizeof name.text, "%s-%s", game->name, subject);
    else
        snprintf(name.text, sizeof name.text, "%s-%s-%08x", game->name, subject, edition);
    return name;
}
