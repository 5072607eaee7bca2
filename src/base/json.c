/* Makes JSON strings of text from outside, which may be any bytes. */
#include "warpway/base.h"

#include <jansson.h>

json_t *json_text(const char *bytes)
{
    json_t *string = json_string(bytes);
    if (string)
        return string;
    char plain[sizeof(struct error)];
    snprintf(plain, sizeof plain, "%s", bytes);
    for (char *at = plain; *at; at++) {
        if ((unsigned char)*at > 127)
            *at = '?';
    }
    return json_string(plain);
}

json_t *json_text_or_null(const char *bytes)
{
    return *bytes ? json_text(bytes) : json_null();
}

void json_print_line(FILE *out, json_t *value)
{
    json_dumpf(value, out, JSON_REAL_PRECISION(12));
    json_decref(value);
    fputc('\n', out);
}
