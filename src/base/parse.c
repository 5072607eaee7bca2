/* Parses integers and compares names. */
#include "warpway/base.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool parse_int(const char *text, int low, int high, int *value)
{
    char *end = NULL;
    const long long number = strtoll(text, &end, 10);
    if (end == text || end[strspn(end, " \t\r\n")] != '\0' || number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

bool name_is(const char *typed, const char *name)
{
    return strcasecmp(typed, name) == 0;
}
