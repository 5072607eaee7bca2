/* Parses, checks and formats the values of settings. */
#include "settings.h"
#include "warpway/platform/display.h"
#include "warpway/platform/input.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <strings.h>

#define KEY_PREFIX "KEY_"
enum { KEY_PREFIX_LENGTH = sizeof KEY_PREFIX - 1 };

const char *store_key_name(int code)
{
    if (code == 0)
        return "default";
    const char *name = code > 0 ? libevdev_event_code_get_name(EV_KEY, (unsigned)code) : NULL;
    const bool is_key = name && strncmp(name, KEY_PREFIX, KEY_PREFIX_LENGTH) == 0;
    return is_key ? name + KEY_PREFIX_LENGTH : "?";
}

/* Quotes, ';' and '#' would not survive the file. With '|' or '/', ALSA's file plugin would run a
 * command, or write anywhere. */
bool setting_is_device_name(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("_-.,:=", text[length])))
        length++;
    return length > 0 && length < SETTING_TEXT_SIZE && !text[length];
}

bool setting_is_mode_name(const char *text)
{
    return strlen(text) < SETTING_TEXT_SIZE &&
           mode_request_parse(text, &(struct mode_request){ 0 });
}

bool setting_is_connector_name(const char *text)
{
    return strlen(text) < CONNECTOR_NAME_SIZE && setting_is_device_name(text);
}

bool setting_allows(const struct setting *setting, int value)
{
    if (setting->kind == KIND_HEADER_PIN)
        return value == GPIO_PIN_DEFAULT || value == GPIO_PIN_OFF || gpio_pin_takes_a_switch(value);
    return value >= setting->min && value <= setting_max(setting) &&
           (setting->kind != KIND_KEY || value == 0 ||
            (key_can_be_bound(value) && strcmp(store_key_name(value), "?") != 0));
}

/* These return -1, which no setting allows, for text that they cannot read. */

static int read_key(struct arena *arena, const char *text)
{
    if (name_is(text, store_key_name(0)))
        return 0;
    const bool has_prefix = strncasecmp(text, KEY_PREFIX, KEY_PREFIX_LENGTH) == 0;
    char *name = arena_format(arena, "%s%s", has_prefix ? "" : KEY_PREFIX, text);
    for (char *c = name; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    const int code = libevdev_event_code_from_name(EV_KEY, name);
    return code > 0 ? code : -1;
}

static int read_word(const struct setting *setting, const char *text)
{
    static const char *const off_and_on[] = { "no", "yes", "false", "true", "0", "1" };
    for (int i = 0; setting->kind == KIND_SWITCH && i < COUNT_OF(off_and_on); i++) {
        if (name_is(text, off_and_on[i]))
            return i % 2;
    }
    for (int value = setting->min; value <= setting_max(setting); value++) {
        if (name_is(text, setting->words[value]))
            return value;
    }
    return -1;
}

/* A volume takes no percent sign: whoever writes 10% does not mean the loudest. */
static int read_number(struct arena *arena, const struct setting *setting, const char *text)
{
    int length = (int)strlen(text), value = -1;
    if (setting->kind == KIND_PERCENT && length > 0 && text[length - 1] == '%')
        length--;
    parse_int(arena_format(arena, "%.*s", length, text), setting->min, setting_max(setting),
              &value);
    return value;
}

static int read_header_pin(const char *text)
{
    int value = name_is(text, "default") ? GPIO_PIN_DEFAULT
                : name_is(text, "off")   ? GPIO_PIN_OFF
                                         : -1;
    parse_int(text, 1, GPIO_PIN_MAX, &value);
    return value;
}

/* "0000" could mean a PIN, or none. */
static int read_pin(const char *text)
{
    int value = -1;
    if (name_is(text, "off") || name_is(text, "no") || name_is(text, "false"))
        return PIN_OFF;
    if (!text[strspn(text, "0123456789")])
        parse_int(text, strcmp(text, "0") != 0, PIN_MAX, &value);
    return value;
}

bool setting_parse(struct arena *arena, const struct setting *setting, const char *text, int *value)
{
    if (setting->kind == KIND_TEXT)
        return setting->text.allows(text);
    if (setting->kind == KIND_KEY)
        *value = read_key(arena, text);
    else if (setting->kind == KIND_HEADER_PIN)
        *value = read_header_pin(text);
    else if (setting->kind == KIND_PIN)
        *value = read_pin(text);
    else
        *value = setting->words ? read_word(setting, text) : read_number(arena, setting, text);
    return setting_allows(setting, *value);
}

const char *setting_format(struct arena *arena, const struct setting *setting, int value)
{
    if (value == SETTING_UNKNOWN) /* It reads back as a bad line, so the cabinet stays closed. */
        return "unknown";
    if (setting->kind == KIND_KEY)
        return store_key_name(value);
    if (setting->kind == KIND_HEADER_PIN && !gpio_pin_takes_a_switch(value))
        return value == GPIO_PIN_OFF ? "off" : "default";
    if (setting->kind == KIND_PIN && value != PIN_NOT_CHOSEN)
        return value == PIN_OFF ? "off" : arena_format(arena, "%04d", value);
    return setting->words ? setting->words[value] : arena_format(arena, "%d", value);
}

const char *setting_choices(struct arena *arena, const struct setting *setting)
{
    if (setting->kind == KIND_KEY)
        return "default, or a keyboard key's evdev name, such as Z, SPACE or LEFTCTRL";
    if (setting->kind == KIND_HEADER_PIN)
        return "default, off, or a GPIO pin's place on the header, from 3 to 40";
    if (setting->kind == KIND_TEXT)
        return setting->text.choices;
    if (setting->kind == KIND_PIN)
        return "0001 to 9999, off for none, or 0 to have one made";
    if (!setting->words)
        return arena_format(arena, "a whole number from %d to %d", setting->min,
                            setting_max(setting));
    const char *list = setting->words[setting->min];
    for (int value = setting->min + 1; value <= setting_max(setting); value++)
        list = arena_format(arena, "%s%s%s", list, value < setting_max(setting) ? ", " : " or ",
                            setting->words[value]);
    return list;
}

const char *setting_explain(struct arena *arena, const struct setting *setting, const char *text)
{
    if (setting->kind == KIND_PIN) /* Visitors see this, and a typo is close to the real one. */
        return arena_format(arena, "%s must be %s", setting->name, setting_choices(arena, setting));
    const int code = setting->kind == KIND_KEY ? read_key(arena, text) : -1;
    if (code > 0 && code <= setting->max)
        return arena_format(arena, "%s is '%s', a key that warpway keeps for itself", setting->name,
                            text);
    return arena_format(arena, "%s is '%s', but must be %s", setting->name, text,
                        setting_choices(arena, setting));
}
