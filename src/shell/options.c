/* The options, and the choosing of keys. */
#include "options.h"

#include <string.h>

static const char *const layout_names[] = { "STANDARD", "CABINET" };

static const struct option options[] = {
    { "MUSIC", "", SETTING_AT(music), 0, SETTING_VOLUME_MAX, 1, NULL },
    { "EFFECTS", "", SETTING_AT(effects), 0, SETTING_VOLUME_MAX, 1, NULL },
    { "SHAKE", "BIG BLASTS JOLT THE GROUND", SETTING_AT(shake), SETTING_OFF, SETTING_ON, 1,
      option_switch_names },
    { "FLASHES", "HITS AND BLASTS LIGHT UP", SETTING_AT(flashes), SETTING_OFF, SETTING_ON, 1,
      option_switch_names },
    { "GAME SPEED", "SCORES UNDER 100% ARE MARKED *", SETTING_AT(speed), SETTING_SPEED_MIN,
      SETTING_SPEED_MAX, 10, NULL },
    { "HOLD FIRE TO SLOW", "AUTO: WHEN THERE IS NO SLOW BUTTON", SETTING_AT(hold_fire_to_slow),
      SETTING_OFF, SETTING_AUTO, 1, option_switch_names },
    { "KEY LAYOUT", "CABINET: CTRL, ALT, SPACE AND R F D G", SETTING_AT(layout), SETTING_STANDARD,
      SETTING_CABINET, 1, layout_names },
};

static const struct option screen_options[] = {
    { "SCALING", "AUTO: THE BEST THAT HOLDS 60 HZ", SETTING_AT(scaling), 0, SETTING_SCALINGS - 1, 1,
      scaling_names },
    { "ROTATION", "DEGREES CLOCKWISE", SETTING_AT(rotation), 0, SETTING_ROTATIONS - 1, 1,
      rotation_names },
    { "SCANLINES", "AT TWICE THE SIZE OR MORE", SETTING_AT(scanlines), SETTING_OFF, SETTING_ON, 1,
      option_switch_names },
    { "SAFE AREA", "PERCENT LEFT BLACK AT EACH EDGE", SETTING_AT(safe_area), 0,
      SETTING_SAFE_AREA_MAX, 1, NULL },
    { "ASPECT", "THE SHAPE OF THE GLASS", SETTING_AT(aspect), 0, SETTING_ASPECTS - 1, 1,
      aspect_names },
};

enum {
    OPTION_COUNT = COUNT_OF(options),
    ROW_SCREEN = OPTION_COUNT,
    ROW_PADS,
    ROW_KEYS,
    ROW_BACK = ROW_KEYS + PLAYER_MAX,
};

int ask_for_key(struct host *host, struct session *session, const char *action)
{
    keys_take_last_code(&host->devices->keys);
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && screen.ticks < SECONDS(5);) {
        if (screen.commands & (COMMAND_BACK | COMMAND_XRAY | COMMAND_FRAME_TIMES |
                               COMMAND_BALANCER | COMMAND_SCROLLER))
            break;
        const int code = keys_take_last_code(&host->devices->keys);
        if (code)
            return code;
        screen_plate(&screen, action);
        screen_say(&screen, -6, FONT_BOLD_GOLD, "PRESS A KEY");
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM, "ESC, OR WAIT, TO KEEP THE OLD ONE");
    }
    return 0;
}

static void unbind_among(int keys[], int count, int code)
{
    for (int i = 0; i < count; i++)
        keys[i] = keys[i] == code ? 0 : keys[i];
}

void unbind_key(struct settings *settings, int code)
{
    for (int player = 0; player < PLAYER_MAX; player++)
        unbind_among(settings->keys[player], BUTTON_COUNT, code);
    unbind_among(settings->coin_keys, COIN_KEY_COUNT, code);
    unbind_among(&settings->service_key, 1, code);
}

static void bind_key(struct host *host, int player, int button, int code)
{
    unbind_key(&host->settings, code);
    host->settings.keys[player][button] = code;
    host_apply_settings(host);
    /* The key is still down, and must not act in its new role until it is let go. */
    host->held[player] |= 1U << button;
}

static void run_keys(struct host *host, struct session *session, int player)
{
    enum { ROW_DEFAULTS = BUTTON_COUNT, ROW_DONE };
    static const char *const labels[] = { "UP",   "DOWN", "LEFT",  "RIGHT",    "FIRE",
                                          "BOMB", "SLOW", "START", "DEFAULTS", "BACK" };
    struct menu menu = { .count = COUNT_OF(labels), .top = -66, .pitch = 17, .half_width = 96 };
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (screen.goes_back || row == ROW_DONE)
            return;
        if (row == ROW_DEFAULTS) {
            memset(host->settings.keys[player], 0, sizeof host->settings.keys[player]);
            host_apply_settings(host);
        } else if (row != NO_ROW) {
            const int code = ask_for_key(host, session, labels[row]);
            if (code)
                bind_key(host, player, row, code);
            screen = screen_start(host, session);
            continue;
        }
        for (int i = 0; i < menu.count; i++) {
            const char *key = i < BUTTON_COUNT ? session->scene->viewing.key_names[player][i] : "";
            menu.rows[i].label = labels[i];
            snprintf(menu.rows[i].value, MENU_VALUE_MAX, "%s", key ? key : "NONE");
        }
        screen_plate(&screen, player ? "PLAYER 2 KEYS" : "PLAYER 1 KEYS");
        menu_draw(&screen, &menu);
    }
}

static void show_scaling(const struct screen *screen)
{
    struct display *display = screen->host->devices->display;
    const struct scaling_report report =
        display_report_scaling(display, compositor_picture(screen->session->compositor));
    char scaling[SCALING_TEXT_SIZE], reason[SCALING_REASON_SIZE];
    scaling_describe(&report, scaling);
    autoscaler_explain(&screen->host->autoscaler, display, reason);
    screen_say(screen, HELP_Y - 30, FONT_SMALL_LIME, scaling);
    screen_say(screen, HELP_Y - 19, FONT_SMALL, reason);
}

static void run_screen_options(struct host *host, struct session *session)
{
    run_option_page(host, session, "SCREEN", screen_options, COUNT_OF(screen_options),
                    show_scaling);
}

void run_options(struct host *host, struct session *session)
{
    struct menu menu = {
        .rows = { [ROW_SCREEN] = { .label = "SCREEN" },
                  [ROW_PADS] = { .label = "CONTROLLERS" },
                  [ROW_KEYS] = { .label = "PLAYER 1 KEYS" },
                  { .label = "PLAYER 2 KEYS" },
                  { .label = "BACK" } },
        .count = ROW_BACK + 1,
        .top = -70,
        .pitch = 14,
        .half_width = 106,
    };
    option_fill_rows(host, &menu, options, OPTION_COUNT);
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const struct menu_action action = menu_steer(&screen, &menu);
        if (screen.goes_back || action.row == ROW_BACK)
            break;
        if (action.row == ROW_SCREEN || action.row == ROW_PADS) {
            (action.row == ROW_PADS ? run_controllers : run_screen_options)(host, session);
            screen = screen_start(host, session);
            continue;
        }
        if (action.row >= ROW_KEYS) {
            run_keys(host, session, action.row - ROW_KEYS);
            screen = screen_start(host, session);
            continue;
        }
        if (action.row != NO_ROW)
            option_adjust(host, &options[action.row], action.step);
        option_fill_rows(host, &menu, options, OPTION_COUNT);
        screen_plate(&screen, "OPTIONS");
        menu_draw(&screen, &menu);
        screen_say(&screen, HELP_Y, FONT_SMALL_DIM,
                   menu.cursor < OPTION_COUNT ? options[menu.cursor].help : "");
    }
    store_save_settings(host->store, &host->settings);
}
