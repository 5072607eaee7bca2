/* Reads a flag's value, or says what the flag takes. */
#include "option_table.h"

#include <stdlib.h>
#include <string.h>

enum { AT_MAX = 10000000 };

static bool parse_pair(const char *text, const char *separators, int low, int high, int *first,
                       int *second)
{
    char start[16];
    const size_t length = strcspn(text, separators);
    snprintf(start, sizeof start, "%.*s", (int)length, text);
    return text[length] && length < sizeof start && parse_int(start, low, high, first) &&
           parse_int(text + length + 1, low, high, second);
}

static bool parse_size(const char *text, int side_max, struct size *size)
{
    return parse_pair(text, "xX", 1, side_max, &size->w, &size->h);
}

static bool parse_point(const char *text, struct given_point *at)
{
    at->is_given = true;
    return parse_pair(text, ",", -AT_MAX, AT_MAX, &at->point.x, &at->point.y);
}

/* X,Y is for pasting a position from `check`. */
static bool parse_place(const char *text, struct start_place *place)
{
    int x;
    char number[16];
    const size_t length = strlen(text);
    snprintf(number, sizeof number, "%.*s", (int)length - 1, text);
    place->kind = name_is(text, "boss")                   ? START_AT_BOSS
                  : length > 0 && text[length - 1] == '%' ? START_AT_PERCENT
                                                          : START_AT_ROW;
    if (place->kind == START_AT_PERCENT)
        return length < sizeof number && parse_int(number, 0, 100, &place->value);
    return place->kind == START_AT_BOSS || parse_int(text, -AT_MAX, AT_MAX, &place->value) ||
           parse_pair(text, ",", -AT_MAX, AT_MAX, &x, &place->value);
}

static bool parse_decimal(const char *text, const char *unit, int max, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    end += strspn(end, " ");
    return strpbrk(text, "0123456789") && (!*end || strcmp(end, unit) == 0) && *value >= 0 &&
           *value <= max;
}

static bool parse_seed(const char *text, long long *seed)
{
    char *end = NULL;
    *seed = strtoll(text, &end, 10);
    return end != text && !*end && *seed >= 0 && *seed <= UINT32_MAX;
}

static bool parse_choice(const struct option_spec *spec, const char *text, int *index,
                         struct error *err)
{
    for (*index = 0; *index < spec->max; ++*index) {
        if (name_is(text, spec->choices[*index]))
            return true;
    }
    char choices[64];
    option_describe_value(spec, choices, sizeof choices);
    return FAIL(err, "--%s takes %s, not '%s'", spec->name, choices, text);
}

static int setting_of(const struct option_spec *spec) /* Or -1. */
{
    int index = SETTING_COUNT - 1;
    while (index >= 0 && setting_table[index].flag != spec->name)
        index--;
    return index;
}

bool option_store_value(const struct option_spec *spec, const char *text, struct options *options,
                        struct error *err)
{
    void *field = (char *)options + spec->offset;
    const int setting = setting_of(spec);
    if (setting >= 0)
        options->flags.is_given[setting] = true;
    switch (spec->type) {
    case FLAG:
        *(bool *)field = true;
        return true;
    case TEXT:
    case TEXT_OR_EMPTY:
        *(const char **)field = text;
        return true;
    case NUMBER:
        return parse_int(text, 1, spec->max, field) ||
               FAIL(err, "--%s takes a whole number from 1 to %d, not '%s'", spec->name, spec->max,
                    text);
    case DECIMAL:
        return (parse_decimal(text, "", spec->max, field) && *(double *)field > 0) ||
               FAIL(err, "--%s takes a number above 0 and up to %d, not '%s'", spec->name,
                    spec->max, text);
    case PERCENT:
        return parse_decimal(text, "%", spec->max, field) ||
               FAIL(err, "--%s takes a percentage from 0 to %d, not '%s'", spec->name, spec->max,
                    text);
    case SETTING_NUMBER: {
        const int min = setting_table[setting].min;
        return parse_int(text, min, spec->max, field) ||
               FAIL(err, "--%s takes a whole number from %d to %d, not '%s'", spec->name, min,
                    spec->max, text);
    }
    case SETTING_TEXT: {
        struct error choices;
        return setting_put_text(field, setting, text, &choices) ||
               FAIL(err, "--%s takes %s, not '%s'", spec->name, choices.cause, text);
    }
    case SIZE:
        return parse_size(text, SCREEN_SIDE_MAX, field) ||
               FAIL(err, "--%s takes a size such as 1280x720, up to 8192 a side, not '%s'",
                    spec->name, text);
    case AREA:
        return parse_size(text, AT_MAX, field) ||
               FAIL(err, "--%s takes a size such as 640x360, not '%s'", spec->name, text);
    case POINT:
        return parse_point(text, field) ||
               FAIL(err, "--%s takes a pixel such as 320,-16, within %d of zero, not '%s'",
                    spec->name, AT_MAX, text);
    case PLACE:
        return parse_place(text, field) ||
               FAIL(err,
                    "--%s takes a map pixel such as 1440 or 59,1440, a share such as 50%%, "
                    "or boss, not '%s'",
                    spec->name, text);
    case MODE:
        return mode_request_parse(text, field) ||
               FAIL(err, "--%s takes a mode such as 1280x720, 1280x720@59.94 or 720x480i, not '%s'",
                    spec->name, text);
    case SEED:
        return parse_seed(text, field) ||
               FAIL(err, "--%s takes a whole number from 0 to %u, not '%s'", spec->name, UINT32_MAX,
                    text);
    default:
        return parse_choice(spec, text, field, err);
    }
}
