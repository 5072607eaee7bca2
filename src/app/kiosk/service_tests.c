/* The service menu's switch, screen and sound tests. */
#include "kiosk.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* The switch test: each player's mapped buttons, and each device's raw inputs. */

enum { LEAVE_TICKS = SECONDS(2), LINE_LENGTH = 38 };
enum { LEFT = -114, PLAYERS_TOP = -70, PITCH = 11, DEVICES_TOP = 22, DEVICE_MAX = 3 };

static void draw_text_at(const struct page *page, int dx, int dy, enum font font, const char *text)
{
    sprites_add_text(page->sprites, (struct point){ page->centre.x + dx, page->centre.y + dy },
                     font, text);
}

static void draw_player(const struct page *page, int player, unsigned buttons)
{
    enum { ROWS = BUTTON_COUNT / 2, COLUMN = 46, SIDE = 140 };
    const int left = LEFT + player * SIDE;
    draw_text_at(page, left, PLAYERS_TOP, FONT_BOLD, player ? "PLAYER 2" : "PLAYER 1");
    for (int i = 0; i < BUTTON_COUNT; i++)
        draw_text_at(page, left + i / ROWS * COLUMN, PLAYERS_TOP + 14 + i % ROWS * PITCH,
                     buttons & 1U << i ? FONT_BOLD_GOLD : FONT_SMALL_DIM, pad_role_names[i]);
}

static void draw_device(const struct page *page, int row, const struct device_state *device)
{
    char line[LINE_LENGTH + 1];
    snprintf(line, sizeof line, "%s", device->name);
    draw_text_at(page, LEFT, DEVICES_TOP + 2 * row * PITCH, FONT_SMALL, line);
    int length = 0;
    for (int i = 0; i < device->active_count && length < LINE_LENGTH; i++) {
        char name[PAD_INPUT_NAME_SIZE];
        pad_input_format(device->active[i], name);
        length += snprintf(line + length, sizeof line - (size_t)length, " %s", name);
    }
    draw_text_at(page, LEFT, DEVICES_TOP + (2 * row + 1) * PITCH, FONT_SMALL_LIME, line);
}

static void draw_active_devices(const struct page *page)
{
    int rows = 0;
    for (int source = 0; source < KEY_SOURCE_MAX && rows < DEVICE_MAX; source++) {
        struct device_state device;
        if (inputs_state(page->app->devices->inputs, source, &device) && device.active_count > 0)
            draw_device(page, rows++, &device);
    }
    if (rows == 0 && !page->app->last_controls[0].buttons && !page->app->last_controls[1].buttons)
        page_draw_text(page, DEVICES_TOP + 2 * PITCH, FONT_SMALL_DIM, "NO SWITCH IS CLOSED");
}

void run_switch_test(struct app *app, struct session *session)
{
    const unsigned both = BUTTON_FIRE | BUTTON_BOMB;
    int leaving_ticks = 0;
    kiosk_of(app)->test_coins = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && !(page.commands & COMMAND_SERVICE) && leaving_ticks < LEAVE_TICKS;) {
        bool asks_to_leave = false;
        page_draw_panel(&page, "SWITCH TEST");
        for (int i = 0; i < PLAYER_MAX; i++) {
            draw_player(&page, i, app->last_controls[i].buttons);
            asks_to_leave |= (app->last_controls[i].buttons & both) == both;
        }
        leaving_ticks = asks_to_leave ? leaving_ticks + 1 : 0;
        char coins[LINE_LENGTH];
        snprintf(coins, sizeof coins, "COINS %d", kiosk_of(app)->test_coins);
        page_draw_text(&page, 0, FONT_BOLD, coins);
        draw_active_devices(&page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                       "SERVICE, OR HOLD FIRE AND BOMB: BACK");
    }
}

/* The screen test: a geometry grid with colour ramps, then solid colours. */

enum { CELL = 30, RAMP_STEPS = 16, RAMP_STEP_WIDTH = 15, RAMP_HEIGHT = CELL };
#define WHITE 0xffffffffU
#define GREY 0xff808080U
#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU

static const uint32_t ramps[] = { RED, GREEN, BLUE, WHITE };
static const uint32_t solid_colours[] = { WHITE, RED, GREEN, BLUE, OPAQUE_BLACK };

/* at is relative to the centre. */
static uint32_t grid_pixel(struct point at, int radius)
{
    const int step = floor_div(at.x, RAMP_STEP_WIDTH) + RAMP_STEPS / 2,
              ramp = floor_div(at.y, RAMP_HEIGHT) + COUNT_OF(ramps) / 2;
    if (step >= 0 && step < RAMP_STEPS && ramp >= 0 && ramp < COUNT_OF(ramps))
        return OPAQUE_BLACK | (ramps[ramp] & 0x111111U * (uint32_t)step);
    const int up_from_tip = at.y + 4 * CELL;
    if (up_from_tip < CELL && abs(at.x) <= up_from_tip) /* An arrowhead points up. */
        return WHITE;
    if (abs(at.x * at.x + at.y * at.y - radius * radius) <= radius)
        return WHITE;
    return at.x % CELL == 0 || at.y % CELL == 0 ? GREY : OPAQUE_BLACK;
}

static void draw_pattern(struct image image, int pattern)
{
    const int radius = min_int(image.w, image.h) / 2 - CELL / 2;
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++) {
            const bool is_edge = x < 2 || y < 2 || x >= image.w - 2 || y >= image.h - 2;
            const struct point at = { x - image.w / 2, y - image.h / 2 };
            *image_at(image, x, y) = pattern > 0 ? solid_colours[pattern - 1]
                                     : is_edge   ? RED
                                                 : grid_pixel(at, radius);
        }
    }
}

/* The whole screen, at the games' scale factor. */
static struct size pattern_size(const struct display *display, const struct session *session)
{
    const struct size room =
        fit_room(session->layout.picture, display->size, display_scaling_options(display));
    return (struct size){ min_int(room.w, PICTURE_SIDE_MAX), min_int(room.h, PICTURE_SIDE_MAX) };
}

void run_screen_test(struct app *app, struct session *session)
{
    struct arena scratch = { 0 };
    const struct size size = pattern_size(app->devices->display, session);
    const struct image image = image_create(&scratch, size);
    bool goes_on = true;
    for (int pattern = 0; goes_on && pattern <= COUNT_OF(solid_colours); pattern++) {
        struct picture picture;
        picture_init(&picture, size);
        picture_add(&picture, image, (struct point){ 0, 0 });
        draw_pattern(image, pattern);
        struct page page = page_start(app, session);
        page.cover = &picture;
        do
            goes_on = page_next(&page) && !page.goes_back && !(page.commands & COMMAND_SERVICE);
        while (goes_on && !page.chooses);
    }
    arena_free(&scratch);
}

/* The sound test. */

enum { ROW_LEFT, ROW_RIGHT, ROW_EFFECT, ROW_TUNE, ROW_OUTPUT, ROW_BACK };
enum { FULL_PAN = 100 };

/* Tune 0 is silence, and has an empty name. */
static void get_tune_name(const glob_t *tunes, int tune, char name[MENU_VALUE_MAX])
{
    const char *file = tune > 0 ? strrchr(tunes->gl_pathv[tune - 1], '/') + 1 : "";
    snprintf(name, MENU_VALUE_MAX, "%.*s", (int)strcspn(file, "."), file);
}

void run_sound_test(struct app *app, struct session *session)
{
    struct menu menu = {
        .rows = { { .label = "LEFT SPEAKER" },
                  { .label = "RIGHT SPEAKER" },
                  { .label = "EFFECT", .is_adjustable = true },
                  { .label = "TUNE", .is_adjustable = true },
                  { .label = "OUTPUT", .is_adjustable = true },
                  { .label = "BACK" } },
        .count = ROW_BACK + 1,
        .top = -50,
        .pitch = 22,
        .half_width = 106,
    };
    struct arena scratch = { 0 };
    glob_t tunes = { 0 };
    glob(arena_format(&scratch, "%s/music/*.xm", app->data_folder), 0, NULL, &tunes);
    int effect = 0, tune = 0;
    char tune_name[MENU_VALUE_MAX];
    for (struct page page = page_start(app, session); page_next(&page);) {
        page.is_quiet = true; /* A click from both speakers would spoil the test. */
        const struct menu_action action = menu_handle_input(&page, &menu);
        if (page.goes_back || action.row == ROW_BACK)
            break;
        if (action.row == ROW_LEFT || action.row == ROW_RIGHT) {
            audio_play(app->audio, (struct sound_event){
                                       SOUND_COIN, action.row == ROW_LEFT ? -FULL_PAN : FULL_PAN });
        } else if (action.row == ROW_EFFECT) {
            effect = wrap(effect + action.step, app->sounds.effect_count);
            audio_play(app->audio, (struct sound_event){ effect, 0 });
        } else if (action.row == ROW_TUNE) {
            tune = wrap(tune + (action.step ? action.step : 1), (int)tunes.gl_pathc + 1);
        }
        menu_adjust_output(app, &menu, ROW_OUTPUT, action);
        if (action.row == ROW_OUTPUT)
            audio_play(app->audio, (struct sound_event){ SOUND_COIN, 0 });
        get_tune_name(&tunes, tune, tune_name);
        session->scene->music = tune_name;
        snprintf(menu.rows[ROW_TUNE].value, MENU_VALUE_MAX, "%s", tune ? tune_name : "NONE");
        snprintf(menu.rows[ROW_EFFECT].value, MENU_VALUE_MAX, "%d", effect + 1);
        page_draw_panel(&page, "SOUND TEST");
        menu_draw(&page, &menu);
        if (menu.cursor == ROW_OUTPUT)
            page_draw_output(&page);
        else
            page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "THE VOLUMES ARE IN THE OPTIONS");
    }
    session->scene->music = NULL;
    globfree(&tunes);
    arena_free(&scratch);
}
