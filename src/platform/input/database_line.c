/* Reads a line of SDL's controller database: "GUID,name,a:b0,dpup:h0.1,leftx:a0,...". */
#include "maps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 2048, GUID_DIGITS = PAD_MODEL_SIZE - 1, CRC_START = 4, CRC_DIGITS = 4 };
enum { HAT_MAX = 3, HAT_BITS_ALL = 15 };

static const struct {
    const char *name;
    enum pad_role role;
} outputs[] = {
    { "a", ROLE_FIRE },
    { "righttrigger", ROLE_FIRE },
    { "b", ROLE_BOMB },
    { "lefttrigger", ROLE_BOMB },
    { "x", ROLE_SLOW },
    { "y", ROLE_SLOW },
    { "leftshoulder", ROLE_SLOW },
    { "rightshoulder", ROLE_SLOW },
    { "start", ROLE_START },
    { "back", ROLE_BACK },
    { "dpup", ROLE_UP },
    { "dpdown", ROLE_DOWN },
    { "dpleft", ROLE_LEFT },
    { "dpright", ROLE_RIGHT },
    { "-lefty", ROLE_UP },
    { "+lefty", ROLE_DOWN },
    { "-leftx", ROLE_LEFT },
    { "+leftx", ROLE_RIGHT },
};

/* Lowercases, and drops spaces, quotes and non-ASCII bytes such as a byte order mark. None of them
 * matters in the fields that we use. */
static void normalize(char *plain, const char *text)
{
    for (; *text; text++) {
        if (*text > ' ' && *text <= '~' && *text != '"' && *text != '\'')
            *plain++ = (char)tolower((unsigned char)*text);
    }
    *plain = '\0';
}

static bool parse_axis(char *text, struct database_field *field, int *index)
{
    const size_t length = strlen(text);
    const bool is_inverted = text[length - 1] == '~';
    text[length - is_inverted] = '\0';
    field->range = *text == '-'   ? RANGE_LOWER
                   : *text == '+' ? RANGE_UPPER
                   : is_inverted  ? RANGE_FALLING
                                  : RANGE_RISING;
    text += *text == '-' || *text == '+';
    return *text == 'a' && parse_int(text + 1, 0, ABS_MAX, index);
}

static bool parse_hat(char *text, struct database_field *field, int *index)
{
    int bits = 0;
    const bool is_hat = parse_int(strsep(&text, "."), 0, HAT_MAX, index) && text &&
                        parse_int(text, 1, HAT_BITS_ALL, &bits);
    field->hat_bits = (uint8_t)bits;
    return is_hat;
}

static bool parse_input(const char *value, struct database_field *field)
{
    char text[16];
    int index = 0;
    if (snprintf(text, sizeof text, "%s", value) >= (int)sizeof text)
        return false;
    const bool is_read = *text == 'b'   ? parse_int(text + 1, 0, KEY_MAX, &index)
                         : *text == 'h' ? parse_hat(text + 1, field, &index)
                                        : parse_axis(text, field, &index);
    field->index = (uint16_t)index;
    return is_read;
}

static void add_field(struct database_line *line, struct database_field field, enum pad_role role)
{
    field.role = (uint8_t)role;
    if (line->field_count < DATABASE_FIELD_MAX)
        line->fields[line->field_count++] = field;
}

/* A whole stick axis is two roles. A half axis or a button cannot centre, and is skipped. */
static void add_stick(struct database_line *line, struct database_field field, enum pad_role lower)
{
    if (field.range != RANGE_RISING && field.range != RANGE_FALLING)
        return;
    const bool is_inverted = field.range == RANGE_FALLING;
    field.range = is_inverted ? RANGE_UPPER : RANGE_LOWER;
    add_field(line, field, lower);
    field.range = is_inverted ? RANGE_LOWER : RANGE_UPPER;
    add_field(line, field, lower + 1);
}

static enum pad_role role_of(const char *name) /* ROLE_COUNT for none. */
{
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (strcmp(name, outputs[i].name) == 0)
            return outputs[i].role;
    }
    return ROLE_COUNT;
}

static bool parse_field(struct database_line *line, char *value, struct error *err)
{
    const char *name = strsep(&value, ":");
    const bool is_x = strcmp(name, "leftx") == 0, is_stick = is_x || strcmp(name, "lefty") == 0;
    const enum pad_role role = role_of(name);
    if (value && strcmp(name, "crc") == 0)
        line->name_crc = (uint16_t)strtoul(value, NULL, 16);
    if (!value || !*value || (role == ROLE_COUNT && !is_stick))
        return true;
    struct database_field field = { 0 };
    if (!parse_input(value, &field))
        return FAIL(err, "%s is '%s', but must be like b0, a1, -a1, a2~ or h0.4", name, value);
    if (is_stick)
        add_stick(line, field, is_x ? ROLE_LEFT : ROLE_UP);
    else
        add_field(line, field, role);
    return true;
}

static bool parse_guid(struct database_line *line, const char *text, struct error *err)
{
    if (strspn(text, "0123456789abcdef") != GUID_DIGITS || text[GUID_DIGITS] != '\0')
        return FAIL(err, "it must start with a GUID of %d hex digits, and a comma", GUID_DIGITS);
    const char *crc = text + CRC_START;
    line->name_crc = (unsigned)strtoul((char[]){ crc[2], crc[3], crc[0], crc[1], '\0' }, NULL, 16);
    memcpy(line->model, text, GUID_DIGITS);
    memset(line->model + CRC_START, '0', CRC_DIGITS);
    return true;
}

static bool should_parse(const char *plain)
{
    const bool is_for_all = !strstr(plain, ",platform:");
    return *plain && *plain != '#' && strncmp(plain, "xinput,", strlen("xinput,")) != 0 &&
           strncmp(plain, "default,", strlen("default,")) != 0 &&
           (is_for_all || strstr(plain, ",platform:linux"));
}

bool pad_library_add_line(struct pad_library *library, struct arena *arena, const char *text,
                          const char *source, int number, struct error *err)
{
    char plain[LINE_SIZE], *rest = plain;
    if (strlen(text) >= sizeof plain)
        return FAIL(err, "it is longer than %d bytes", LINE_SIZE - 1);
    normalize(plain, text);
    if (!should_parse(plain))
        return true;
    struct database_line line = { library->database, source, number, .field_count = 0 };
    if (!parse_guid(&line, strsep(&rest, ","), err))
        return false;
    strsep(&rest, ","); /* Its name. */
    while (rest) {
        if (!parse_field(&line, strsep(&rest, ","), err))
            return false;
    }
    if (line.field_count == 0)
        return FAIL(err, "it maps nothing: after the GUID and a name come fields such as a:b0");
    library->database = memcpy(ARENA_NEW(arena, struct database_line, 1), &line, sizeof line);
    return true;
}
