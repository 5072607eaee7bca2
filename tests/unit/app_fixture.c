/* Runs the app on the memory display with scripted input, and reads the text that it draws. */
#include "app_fixture.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

const char *test_data_folder = SOURCE_ROOT "/data";
const char *test_drop_box;
struct size test_screen = { 480, 360 };

static void read_script(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    struct test_app *test = user;
    test->script(session);
    keys_take_controls(&test->devices.keys, players);
}

void test_app_open(struct test_app *test, const char *state, bool is_kiosk,
                   void (*script)(struct session *session))
{
    *test = (struct test_app){ .input = { read_script, test }, .script = script };
    const struct device_setup memory = {
        .kind = DISPLAY_MEMORY, .size = test_screen, .simd = simd_best(), .is_unattended = is_kiosk
    };
    EXPECT(devices_open(&test->devices, &memory, &test->err), "%s", test->err.cause);
    test->devices.has_keys = true;
    test->app = (struct app){ .devices = &test->devices,
                              .err = &test->err,
                              .arena = &test_arena,
                              .data_folder = test_data_folder,
                              .drop_box = test_drop_box,
                              .input = &test->input,
                              .seed = 1,
                              .engine = { SCROLLER_DEFAULT, simd_best(), true },
                              .log = frame_log_create(&test_arena, 1) };
    app_set_games(&test->app, all_games);
    app_load(&test->app, state, settings_no_flags());
}

void test_app_close(struct test_app *test)
{
    EXPECT(!app_has_failed(&test->app), "%s", test->err.cause);
    app_close(&test->app);
    devices_close(&test->devices);
}

void test_app_tap(struct test_app *test, int key)
{
    keys_feed(&test->devices.keys, KEY_SOURCE_WINDOW, key, true);
    keys_feed(&test->devices.keys, KEY_SOURCE_WINDOW, key, false);
}

/* Spaces are not drawn, so they are told from the gaps. Returns -1 if a new run starts. */
static int spaces_between(const struct placed_sprite *last, const struct placed_sprite *glyph)
{
    enum { SPACES_MAX = 3 };
    if (!last || last->sheet != glyph->sheet || last->y != glyph->y)
        return -1;
    const int gap = glyph->x - last->x, advance = font_specs[glyph->sheet].advance;
    return gap > 0 && gap % advance == 0 && gap / advance <= SPACES_MAX + 1 ? gap / advance - 1
                                                                            : -1;
}

static char *add_text(char *end, const struct sprite_list *list)
{
    const struct placed_sprite *last = NULL;
    for (const struct placed_sprite *glyph = list->items; glyph < list->items + list->count;
         glyph++) {
        if (glyph->sheet >= FONT_COUNT)
            continue;
        const int spaces = spaces_between(last, glyph);
        if (spaces < 0)
            end +=
                sprintf(end, "%s%s", last ? "|" : "", glyph->sheet == FONT_BOLD_GOLD ? "*|" : "");
        end += sprintf(end, "%*s%c", max_int(spaces, 0), "",
                       font_specs[glyph->sheet].first + glyph->frame);
        last = glyph;
    }
    return last ? stpcpy(end, "|") : end;
}

void scene_text(const struct scene *scene, char text[SCENE_TEXT_MAX])
{
    *text = '\0';
    char *end = add_text(text, &scene->sprites);
    for (int i = 0; i < scene->field_count; i++)
        end = add_text(end, &scene->fields[i].sprites);
}

void use_data_with(const char *game, const char *name, const char *text)
{
    const char *folder = state_path("data");
    ck_assert(mkdir(folder, 0700) == 0 &&
              mkdir(state_path(arena_format(&test_arena, "data/%s", game)), 0700) == 0);
    state_write(arena_format(&test_arena, "data/%s/%s", game, name), text);
    glob_t found = { 0 };
    glob(SOURCE_ROOT "/data/*", 0, NULL, &found);
    glob(arena_format(&test_arena, SOURCE_ROOT "/data/%s/*", game), GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) /* Those that are there already fail. */
        (void)!symlink(found.gl_pathv[i], state_path(found.gl_pathv[i] + strlen(SOURCE_ROOT "/")));
    globfree(&found);
    test_data_folder = folder;
}
