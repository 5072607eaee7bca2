/* Parses and formats video modes, such as "1280x720@59.94". */
#include "warpway/platform/display.h"

#include <ctype.h>

enum { SIDE_MAX = 8192, HERTZ_MAX = 1000 };

static bool take_word(const char **text, const char *word)
{
    const char *at = *text;
    while (isspace((unsigned char)*at))
        at++;
    for (; *word; word++, at++) {
        if (tolower((unsigned char)*at) != (unsigned char)*word)
            return false;
    }
    *text = at;
    return true;
}

static bool take_number(const char **text, int max, int *number)
{
    take_word(text, "");
    for (*number = 0; isdigit((unsigned char)**text) && *number <= max; ++*text)
        *number = *number * 10 + **text - '0';
    return *number > 0 && *number <= max;
}

static bool take_rate(const char **text, int *millihertz)
{
    if (!take_number(text, HERTZ_MAX, millihertz))
        return false;
    *millihertz *= 1000;
    if (take_word(text, ".") || take_word(text, ",")) {
        for (int digit_value = 100; isdigit((unsigned char)**text); ++*text, digit_value /= 10)
            *millihertz += (**text - '0') * digit_value;
    }
    take_word(text, "hz");
    return true;
}

bool mode_request_parse(const char *text, struct mode_request *request)
{
    *request = (struct mode_request){ 0 };
    if (!take_word(&text, "auto")) {
        if (!take_number(&text, SIDE_MAX, &request->size.w) ||
            !(take_word(&text, "x") || take_word(&text, "\u00d7")) ||
            !take_number(&text, SIDE_MAX, &request->size.h))
            return false;
        request->is_interlaced = !take_word(&text, "p") && take_word(&text, "i");
        if (take_word(&text, "@") && !take_rate(&text, &request->millihertz))
            return false;
        request->is_interlaced |= take_word(&text, "i"); /* Where the kernel's video= has it. */
    }
    return take_word(&text, "") && !*text;
}

void mode_request_format(struct mode_request request, char text[MODE_TEXT_SIZE])
{
    const int length = snprintf(text, MODE_TEXT_SIZE, "%dx%d%s", request.size.w, request.size.h,
                                request.is_interlaced ? "i" : "");
    const int hundredths = (request.millihertz + 5) / 10;
    if (request.millihertz > 0)
        snprintf(text + length, (size_t)(MODE_TEXT_SIZE - length), "@%.6g", hundredths / 100.0);
}
