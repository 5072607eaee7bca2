/* The levels in the user's own folder and the drop box, and the menu that lists them. */
#include "warpway/app/ui.h"
#include "warpway/levels/tiled.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_ROWS = 9, LABEL_LENGTH = 30 };

/* The fonts have only ASCII, so any other character becomes one '?'. */
static const char *label_of(struct arena *arena, const char *name, const char *extension)
{
    char *label = ARENA_NEW(arena, char, LABEL_LENGTH + 1);
    for (int length = 0; name < extension && length < LABEL_LENGTH; name++) {
        if ((*name & 0xc0) != 0x80)
            label[length++] = (char)toupper((unsigned char)*name);
    }
    return label;
}

static void visit_folder(struct user_levels *levels, const char *folder,
                         void (*visit)(struct user_levels *levels, const char *path))
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && levels->count < USER_LEVEL_MAX)
            visit(levels, arena_format(&levels->arena, "%s/%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
}

static void add_if_level(struct user_levels *levels, const char *path)
{
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (extension && tiled_is_map(path))
        levels->items[levels->count++] =
            (struct user_level){ path, label_of(&levels->arena, name, extension) };
}

/* A level that comes with tilesets of its own may have a folder of its own. */
static void add_level_or_folder(struct user_levels *levels, const char *path)
{
    add_if_level(levels, path);
    visit_folder(levels, path, add_if_level);
}

/* "2" comes before "10". */
static int compare_levels(const void *a, const void *b)
{
    const struct user_level *left = a, *right = b;
    const int order = strverscmp(left->label, right->label);
    return order != 0 ? order : strcmp(left->path, right->path);
}

void user_levels_find(struct user_levels *levels, const struct app *app, const struct game *game)
{
    const char *folder = app_admission(app).is_public ? NULL : store_levels_folder(app->store),
               *box = store_drop_box(app->store);
    arena_free(&levels->arena);
    levels->items = ARENA_NEW(&levels->arena, struct user_level, USER_LEVEL_MAX + 1);
    levels->count = 0;
    if (folder)
        visit_folder(levels, arena_format(&levels->arena, "%s/%s", folder, game->name),
                     add_level_or_folder);
    if (box)
        visit_folder(levels, arena_format(&levels->arena, "%s/levels/%s", box, game->name),
                     add_level_or_folder);
    qsort(levels->items, (size_t)levels->count, sizeof *levels->items, compare_levels);
    levels->cursor = clamp_int(levels->cursor, 0, levels->count - 1);
}

void user_levels_put_first(struct user_levels *levels, struct user_level level)
{
    memmove(levels->items + 1, levels->items, (size_t)levels->count++ * sizeof level);
    levels->items[0] = level;
}

static void draw_page(const struct page *page, const struct user_levels *levels)
{
    const int first = levels->cursor / PAGE_ROWS * PAGE_ROWS;
    struct menu menu = { .count = min_int(PAGE_ROWS, levels->count - first),
                         .cursor = levels->cursor - first,
                         .top = -62,
                         .pitch = 17,
                         .half_width = 106 };
    for (int i = 0; i < menu.count; i++)
        menu.rows[i].label = levels->items[first + i].label;
    menu_draw(page, &menu);
    char footer[48];
    snprintf(footer, sizeof footer, "< PAGE %d OF %d >", first / PAGE_ROWS + 1,
             ceil_div(levels->count, PAGE_ROWS));
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                   levels->count > PAGE_ROWS            ? footer
                   : app_admission(page->app).is_public ? "FIRE: PLAY   BOMB: BACK"
                                                        : "A LEVEL RELOADS WHEN IT IS SAVED");
}

const char *user_levels_choose(struct user_levels *levels, struct app *app, struct session *session,
                               const char *heading)
{
    const int paged_count = ceil_div(levels->count, PAGE_ROWS) * PAGE_ROWS;
    for (struct page page = page_start(app, session);
         levels->count > 0 && page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        if (page.chooses || page.goes_back) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses ? levels->items[levels->cursor].path : NULL;
        }
        const int paged = wrap(levels->cursor + page.move.x * PAGE_ROWS, paged_count);
        const int cursor = wrap(min_int(paged, levels->count - 1) + page.move.y, levels->count);
        if (cursor != levels->cursor)
            page_sound(&page, SOUND_MENU_MOVE);
        levels->cursor = cursor;
        page_draw_panel(&page, heading);
        draw_page(&page, levels);
    }
    return NULL;
}
