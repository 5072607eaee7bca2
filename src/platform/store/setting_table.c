#include "settings.h"
#include "warpway/world/game.h"

#include <string.h>

static const char *const switches[] = { "off", "on", "auto" };
static const char *const difficulties[] = { "easy", "normal", "hard" };
static const char *const layouts[] = { "standard", "cabinet" };
const char *const scaling_names[] = { "auto", "whole", "fit", "nearest" };
const char *const rotation_names[] = { "auto", "0", "90", "180", "270" };
const char *const aspect_names[] = { "auto", "square", "4:3", "5:4", "16:10", "16:9" };
const char *const kiosk_game_names[] = { "both", "raid", "rally" };

#define FIELD(section, name) section, #name, offsetof(struct settings, name)
#define KIOSK(name, field) "kiosk", name, offsetof(struct settings, field)
#define KEY(section, player, index, name, help)                                                   \
    {                                                                                             \
        section, name, offsetof(struct settings, keys[player][index]), KIND_KEY, 0, 0, 255, NULL, \
            help                                                                                  \
    }
#define KEYS(section, player, help)                                                    \
    KEY(section, player, 0, "up", help), KEY(section, player, 1, "down", NULL),        \
        KEY(section, player, 2, "left", NULL), KEY(section, player, 3, "right", NULL), \
        KEY(section, player, 4, "fire", NULL), KEY(section, player, 5, "bomb", NULL),  \
        KEY(section, player, 6, "slow", NULL), KEY(section, player, 7, "start", NULL)

const struct setting setting_table[SETTING_COUNT] = {
    { FIELD("sound", music), KIND_NUMBER, 7, 0, SETTING_VOLUME_MAX, NULL, "Volume of the music" },
    { FIELD("sound", effects), KIND_NUMBER, 8, 0, SETTING_VOLUME_MAX, NULL,
      "Volume of the effects" },
    { FIELD("picture", shake), KIND_SWITCH, SETTING_ON, SETTING_OFF, SETTING_ON, switches,
      "Whether blasts shake the view" },
    { FIELD("picture", flashes), KIND_SWITCH, SETTING_ON, SETTING_OFF, SETTING_ON, switches,
      "Whether the picture may flash" },
    { FIELD("screen", scaling), KIND_WORD, 0, 0, SETTING_SCALINGS - 1, scaling_names,
      "How to enlarge the picture; auto is the best way that holds 60 Hz" },
    { FIELD("screen", rotation), KIND_WORD, 0, 0, SETTING_ROTATIONS - 1, rotation_names,
      "Degrees to turn the picture clockwise" },
    { FIELD("screen", scanlines), KIND_SWITCH, SETTING_OFF, SETTING_OFF, SETTING_ON, switches,
      "Whether dark lines part the rows, as on a tube" },
    { FIELD("screen", safe_area), KIND_PERCENT, 0, 0, SETTING_SAFE_AREA_MAX, NULL,
      "Percent to leave black at each edge, for a TV that cuts them off" },
    { FIELD("screen", aspect), KIND_WORD, 0, 0, SETTING_ASPECTS - 1, aspect_names,
      "The shape of the glass, if its pixels are not square" },
    { FIELD("game", speed), KIND_PERCENT, SETTING_SPEED_MAX, SETTING_SPEED_MIN, SETTING_SPEED_MAX,
      NULL, "Speed of the game, in percent" },
    { FIELD("game", difficulty), KIND_WORD, SETTING_NORMAL, SETTING_EASY, SETTING_HARD,
      difficulties, "How hard the game is" },
    { FIELD("game", hold_fire_to_slow), KIND_SWITCH, SETTING_AUTO, SETTING_OFF, SETTING_AUTO,
      switches, "Whether holding fire slows the ship" },
    { FIELD("game", auto_throttle), KIND_SWITCH, SETTING_OFF, SETTING_OFF, SETTING_ON, switches,
      "Whether a car drives on unless it is braked" },
    { FIELD("controls", layout), KIND_WORD, SETTING_STANDARD, SETTING_STANDARD, SETTING_CABINET,
      layouts, "The set of keys that 'default' stands for below" },
    KEYS("player1", 0, "The first player's keys"),
    KEYS("player2", 1, "The second player's keys"),
    { KIOSK("enabled", kiosk), KIND_SWITCH, SETTING_OFF, SETTING_OFF, SETTING_ON, switches,
      "Whether to be a cabinet, as with --kiosk" },
    { FIELD("kiosk", games), KIND_WORD, 0, 0, SETTING_KIOSK_GAMES - 1, kiosk_game_names,
      "The games on offer" },
    { FIELD("kiosk", price), KIND_NUMBER, 0, 0, SETTING_PRICE_MAX, NULL,
      "Coins for a credit, or 0 for free play" },
    { FIELD("kiosk", attract_sound), KIND_SWITCH, SETTING_ON, SETTING_OFF, SETTING_ON, switches,
      "Whether there is sound while nobody plays" },
    { FIELD("kiosk", pin), KIND_NUMBER, 0, 0, SETTING_PIN_MAX, NULL,
      "The number that opens the service menu, or 0 for none" },
    { KIOSK("coin1", coin_keys[0]), KIND_KEY, 0, 0, 255, NULL,
      "The keys of the two coin slots and the service button" },
    { KIOSK("coin2", coin_keys[1]), KIND_KEY, 0, 0, 255, NULL, NULL },
    { KIOSK("service", service_key), KIND_KEY, 0, 0, 255, NULL, NULL },
};

const char *section_named(const char *name)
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

int setting_get(const struct settings *settings, int index)
{
    int value;
    memcpy(&value, (const char *)settings + setting_table[index].offset, sizeof value);
    return value;
}

void setting_put(struct settings *settings, int index, int value)
{
    memcpy((char *)settings + setting_table[index].offset, &value, sizeof value);
}

struct settings settings_defaults(void)
{
    struct settings settings = { 0 };
    for (int i = 0; i < SETTING_COUNT; i++)
        setting_put(&settings, i, setting_table[i].initial);
    return settings;
}
