/* The table of settings. Each row defines an INI key, and optionally a menu row and a flag. */
#include "settings.h"

#include <assert.h>
#include <string.h>

static const char *const switches[] = { "off", "on", "auto" };
static const char *const keymaps[] = { "standard", "cabinet" };
static const char *const scalings[SCALING_COUNT] = { "auto", "whole", "fit", "nearest" };
static const char *const rotations[ROTATION_COUNT] = { "auto", "0", "90", "180", "270" };
static const char *const aspects[ASPECT_COUNT] = {
    "auto", "square", "4:3", "5:4", "16:10", "16:9"
};
static const char *games[1 + SETTING_GAME_MAX] = { "both" };
static int game_count;

/* clang-format off */
#define NAMED(in, key, field) .section = (in), .name = (key), .offset = offsetof(struct settings, field)
#define FIELD(in, field) NAMED(in, #field, field)
#define RANGE(of_kind, initial, low, high) \
    .kind = (of_kind), .default_value = (initial), .min = (low), .max = (high)
#define SWITCH(initial) RANGE(KIND_SWITCH, initial, SETTING_OFF, SETTING_ON), .words = switches
#define WORDS(initial, list) RANGE(KIND_WORD, initial, 0, COUNT_OF(list) - 1), .words = (list)
#define KEY(in, key, field, text) { NAMED(in, key, field), RANGE(KIND_KEY, 0, 0, 255), .help = (text) }
#define KEYS(in, player, text) \
    KEY(in, "up", keys[player][0], text), KEY(in, "down", keys[player][1], NULL), \
    KEY(in, "left", keys[player][2], NULL), KEY(in, "right", keys[player][3], NULL), \
    KEY(in, "fire", keys[player][4], NULL), KEY(in, "bomb", keys[player][5], NULL), \
    KEY(in, "slow", keys[player][6], NULL), KEY(in, "start", keys[player][7], NULL)
#define WIRE(key, index) \
    { NAMED("gpio", key, gpio_pins[index]), RANGE(KIND_HEADER_PIN, GPIO_PIN_DEFAULT, 0, GPIO_PIN_OFF) }
#define WIRES(player, first) \
    WIRE("up" player, first), WIRE("down" player, (first) + 1), WIRE("left" player, (first) + 2), \
    WIRE("right" player, (first) + 3), WIRE("fire" player, (first) + 4), \
    WIRE("bomb" player, (first) + 5), WIRE("slow" player, (first) + 6), WIRE("start" player, (first) + 7)
#define TEXT(test, words) .kind = KIND_TEXT, .text = { (test), (words) }
#define MENU(on, text, hint) .menu.page = (on), .menu.label = (text), .menu.help = (hint)

static const struct setting rows[] = {
    { FIELD("sound", music), RANGE(KIND_NUMBER, 7, 0, SETTING_VOLUME_MAX),
      .help = "Volume of the music", MENU(PAGE_OPTIONS, "MUSIC", "") },
    { FIELD("sound", effects), RANGE(KIND_NUMBER, 8, 0, SETTING_VOLUME_MAX),
      .help = "Volume of the effects", MENU(PAGE_OPTIONS, "EFFECTS", "") },
    { NAMED("sound", "device", sound_device), .flag = "sound-device",
      TEXT(setting_is_device_name,
           "auto, or an ALSA device's name of up to 79 letters, digits and _-.,:="),
      .help = "Where sound goes; 'warpway doctor' lists the outputs",
      MENU(PAGE_OPTIONS, "OUTPUT", "") },

    { FIELD("picture", shake), SWITCH(SETTING_ON), .help = "Whether blasts shake the view",
      MENU(PAGE_OPTIONS, "SHAKE", "BIG BLASTS JOLT THE GROUND") },
    { FIELD("picture", flashes), SWITCH(SETTING_ON), .help = "Whether the picture may flash",
      MENU(PAGE_OPTIONS, "FLASHES", "HITS AND BLASTS LIGHT UP") },

    { FIELD("screen", scaling), WORDS(SCALING_AUTO, scalings), .flag = "scaling",
      .help = "How to scale; auto is the best that holds 60 Hz",
      MENU(PAGE_SCREEN, "SCALING", "AUTO: THE BEST THAT HOLDS 60 HZ") },
    { FIELD("screen", rotation), WORDS(ROTATION_AUTO, rotations), .flag = "rotation",
      .help = "Degrees to rotate the picture clockwise",
      MENU(PAGE_SCREEN, "ROTATION", "DEGREES CLOCKWISE") },
    { FIELD("screen", scanlines), SWITCH(SETTING_OFF), .flag = "scanlines",
      .help = "Whether to draw scanlines, as on a CRT",
      MENU(PAGE_SCREEN, "SCANLINES", "AT TWICE THE SIZE OR MORE") },
    { FIELD("screen", safe_area), RANGE(KIND_PERCENT, 0, 0, SAFE_AREA_MAX), .flag = "safe-area",
      .help = "Percent to leave black at each edge, for overscan",
      MENU(PAGE_SCREEN, "SAFE AREA", "LEFT BLACK AT EACH EDGE") },
    { FIELD("screen", aspect), WORDS(ASPECT_AUTO, aspects), .flag = "aspect",
      .help = "The screen's aspect ratio",
      MENU(PAGE_SCREEN, "ASPECT", "THE SCREEN'S ASPECT RATIO") },
    { FIELD("screen", mode),
      TEXT(setting_is_mode_name, "auto, or one such as 1280x720 or 1920x1080@60"),
      .help = "The video mode" },
    { FIELD("screen", connector),
      TEXT(setting_is_connector_name, "auto, or a name such as HDMI-A-2"),
      .help = "The screen to use" },

    { FIELD("game", speed),
      RANGE(KIND_PERCENT, SETTING_SPEED_MAX, SETTING_SPEED_MIN, SETTING_SPEED_MAX),
      .help = "Speed of the game, in percent",
      MENU(PAGE_OPTIONS, "GAME SPEED", "UNDER 100%, SCORES ARE KEPT APART"), .menu.step = 10 },
    { FIELD("game", difficulty), WORDS(DIFFICULTY_NORMAL, difficulty_names),
      .help = "How hard the game is",
      MENU(PAGE_CABINET, "DIFFICULTY", "EACH HAS ITS OWN HIGH SCORES"), .menu.order = 2 },
    { FIELD("game", hold_fire_to_slow), RANGE(KIND_SWITCH, SETTING_AUTO, SETTING_OFF, SETTING_AUTO),
      .words = switches, .help = "Whether holding fire slows the ship",
      MENU(PAGE_OPTIONS, "HOLD FIRE TO SLOW", "AUTO: WHEN THERE IS NO SLOW BUTTON") },
    { FIELD("game", auto_throttle), SWITCH(SETTING_OFF),
      .help = "Whether a car drives on unless it is braked" },

    { FIELD("controls", layout), WORDS(SETTING_STANDARD, keymaps),
      .help = "The set of keys that 'default' stands for below",
      MENU(PAGE_OPTIONS, "KEY LAYOUT", "CABINET: CTRL, ALT, SPACE AND R F D G") },
    { FIELD("controls", gpio), SWITCH(SETTING_OFF),
      .help = "Whether switches are wired to a Raspberry Pi's header" },
    KEYS("player1", 0, "The first player's keys"),
    KEYS("player2", 1, "The second player's keys"),

    { NAMED("kiosk", "enabled", kiosk), SWITCH(SETTING_OFF),
      .help = "Whether to be a cabinet, as with --kiosk" },
    { FIELD("kiosk", games), .kind = KIND_GAME, .words = games, .help = "The games on offer",
      MENU(PAGE_CABINET, "GAMES", "THOSE ON OFFER"), .menu.order = 1 },
    { FIELD("kiosk", price), RANGE(KIND_NUMBER, 0, 0, SETTING_PRICE_MAX),
      .help = "Coins for a credit, or 0 for free play",
      MENU(PAGE_CABINET, "PRICE", "COINS FOR ONE CREDIT") },
    { FIELD("kiosk", attract_sound), SWITCH(SETTING_ON),
      .help = "Whether there is sound while nobody plays",
      MENU(PAGE_CABINET, "ATTRACT SOUND", "WHILE NOBODY PLAYS"), .menu.order = 3 },
    { FIELD("kiosk", pin), RANGE(KIND_PIN, PIN_NOT_CHOSEN, 0, PIN_OFF),
      .help = "The number that opens the service menu" },
    { FIELD("kiosk", benchmark), SWITCH(SETTING_OFF),
      .help = "Whether each start runs the benchmark, and exports its result" },
    KEY("kiosk", "coin1", coin_keys[0], "The keys of the two coin slots and the service button"),
    KEY("kiosk", "coin2", coin_keys[1], NULL),
    KEY("kiosk", "service", service_key, NULL),

    WIRES("1", 0), WIRES("2", 8), WIRE("coin1", 16), WIRE("coin2", 17), WIRE("service", 18),
};
/* clang-format on */

_Static_assert(SETTING_TEXT_SIZE == 79 + 1, "the sound device's row gives the limit");
_Static_assert(COUNT_OF(rows) == SETTING_COUNT, "a row for each member of struct settings");
const struct setting *const setting_table = rows;

void settings_name_games(const char *const *names, int count)
{
    assert(count <= SETTING_GAME_MAX);
    memcpy(games + 1, names, (size_t)count * sizeof *names);
    game_count = count;
}

const char *settings_game_name(int index)
{
    return index < game_count ? games[1 + index] : NULL;
}

int setting_max(const struct setting *setting)
{
    return setting->kind == KIND_GAME ? game_count : setting->max;
}

const char *setting_section_named(const char *name)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (name_is(name, setting_table[i].section))
            return setting_table[i].section;
    }
    return NULL;
}

int setting_named(const char *section, const char *name)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (name_is(section, setting_table[i].section) && name_is(name, setting_table[i].name))
            return i;
    }
    return NO_SETTING;
}
