/* struct settings: its members by index, the flags over it, and the part that each device takes. */
#include "settings.h"

#include <string.h>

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

const char *setting_get_text(const struct settings *settings, int index)
{
    return (const char *)settings + setting_table[index].offset;
}

bool setting_put_text(struct settings *settings, int index, const char *text, struct error *err)
{
    if (*text && !setting_table[index].text.allows(text))
        return FAIL(err, "%s", setting_table[index].text.choices);
    char padded[SETTING_TEXT_SIZE] = ""; /* So that equal settings are equal bytes. */
    snprintf(padded, sizeof padded, "%s", name_is(text, "auto") ? "" : text);
    memcpy((char *)settings + setting_table[index].offset, padded, sizeof padded);
    return true;
}

void setting_copy(struct settings *to, const struct settings *from, int index)
{
    const struct setting *setting = &setting_table[index];
    memmove((char *)to + setting->offset, (const char *)from + setting->offset,
            setting->kind == KIND_TEXT ? SETTING_TEXT_SIZE : sizeof(int));
}

bool setting_is_same(const struct settings *a, const struct settings *b, int index)
{
    return setting_table[index].kind == KIND_TEXT
               ? strcmp(setting_get_text(a, index), setting_get_text(b, index)) == 0
               : setting_get(a, index) == setting_get(b, index);
}

struct settings settings_defaults(void)
{
    struct settings settings = { 0 };
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (setting_table[i].kind != KIND_TEXT)
            setting_put(&settings, i, setting_table[i].default_value);
    }
    return settings;
}

struct setting_flags settings_no_flags(void)
{
    return (struct setting_flags){ .values = settings_defaults() };
}

struct settings settings_with_flags(struct settings settings, const struct setting_flags *flags)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (flags->is_given[i])
            setting_copy(&settings, &flags->values, i);
    }
    return settings;
}

struct scaling_options settings_scaling_options(const struct settings *settings)
{
    return (struct scaling_options){ .scaling = (enum scaling)settings->scaling,
                                     .rotation = (enum rotation)settings->rotation,
                                     .aspect = (enum aspect)settings->aspect,
                                     .safe_area = settings->safe_area,
                                     .has_scanlines = settings->scanlines };
}

_Static_assert((int)SETTING_OFF == HOLD_TO_SLOW_OFF && (int)SETTING_ON == HOLD_TO_SLOW_ON &&
                   (int)SETTING_AUTO == HOLD_TO_SLOW_AUTO,
               "hold_fire_to_slow is passed as it is");

struct key_bindings settings_key_bindings(const struct settings *settings)
{
    struct key_bindings bindings = { .is_cabinet = settings->layout == SETTING_CABINET,
                                     .hold_fire_to_slow = settings->hold_fire_to_slow,
                                     .service = settings->service_key };
    memcpy(bindings.custom, settings->keys, sizeof bindings.custom);
    memcpy(bindings.coins, settings->coin_keys, sizeof bindings.coins);
    return bindings;
}

struct gpio_config settings_gpio_config(const struct settings *settings)
{
    struct gpio_config config = { .is_on = settings->gpio };
    memcpy(config.pins, settings->gpio_pins, sizeof config.pins);
    return config;
}
