/* The switch test: what the games would hear, and what each device itself says. */
#include "kiosk.h"

enum { LEAVE_TICKS = SECONDS(2), LINE_LENGTH = 38 };
enum { LEFT = -114, PLAYERS_TOP = -70, PITCH = 11, DEVICES_TOP = 22, DEVICE_MAX = 3 };

static void say_at(const struct page *page, int dx, int dy, enum font font, const char *text)
{
    sprites_add_text(page->sprites, (struct point){ page->centre.x + dx, page->centre.y + dy },
                     font, text);
}

static void draw_player(const struct page *page, int player, unsigned buttons)
{
    enum { ROWS = BUTTON_COUNT / 2, COLUMN = 46, SIDE = 140 };
    const int left = LEFT + player * SIDE;
    say_at(page, left, PLAYERS_TOP, FONT_BOLD, player ? "PLAYER 2" : "PLAYER 1");
    for (int i = 0; i < BUTTON_COUNT; i++)
        say_at(page, left + i / ROWS * COLUMN, PLAYERS_TOP + 14 + i % ROWS * PITCH,
               buttons & 1U << i ? FONT_BOLD_GOLD : FONT_SMALL_DIM, pad_role_names[i]);
}

static void draw_device(const struct page *page, int row, const struct device_state *device)
{
    char line[LINE_LENGTH + 1];
    snprintf(line, sizeof line, "%s", device->name);
    say_at(page, LEFT, DEVICES_TOP + 2 * row * PITCH, FONT_SMALL, line);
    int length = 0;
    for (int i = 0; i < device->active_count && length < LINE_LENGTH; i++) {
        char name[PAD_INPUT_NAME_SIZE];
        pad_input_format(device->active[i], name);
        length += snprintf(line + length, sizeof line - (size_t)length, " %s", name);
    }
    say_at(page, LEFT, DEVICES_TOP + (2 * row + 1) * PITCH, FONT_SMALL_LIME, line);
}

static void draw_active_devices(const struct page *page)
{
    int rows = 0;
    for (int source = 0; source < KEY_SOURCE_MAX && rows < DEVICE_MAX; source++) {
        struct device_state device;
        if (inputs_state(page->app->devices->inputs, source, &device) && device.active_count > 0)
            draw_device(page, rows++, &device);
    }
    if (rows == 0 && !page->app->held[0] && !page->app->held[1])
        page_say(page, DEVICES_TOP + 2 * PITCH, FONT_SMALL_DIM, "NO SWITCH IS CLOSED");
}

void run_switch_test(struct app *app, struct session *session)
{
    const unsigned both = BUTTON_FIRE | BUTTON_BOMB;
    int leaving_ticks = 0;
    kiosk_of(app)->test_coins = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && !(page.commands & COMMAND_SERVICE) && leaving_ticks < LEAVE_TICKS;) {
        bool asks_to_leave = false;
        page_plate(&page, "SWITCH TEST");
        for (int i = 0; i < PLAYER_MAX; i++) {
            draw_player(&page, i, app->held[i]);
            asks_to_leave |= (app->held[i] & both) == both;
        }
        leaving_ticks = asks_to_leave ? leaving_ticks + 1 : 0;
        char coins[LINE_LENGTH];
        snprintf(coins, sizeof coins, "COINS %d", kiosk_of(app)->test_coins);
        page_say(&page, 0, FONT_BOLD, coins);
        draw_active_devices(&page);
        page_say(&page, PAGE_FOOTER_Y, FONT_SMALL_DIM, "SERVICE, OR HOLD FIRE AND BOMB: BACK");
    }
}
