/* What the SVG and HTML reports share. */
#include "parts.h"

#include <math.h>
#include <string.h>

void print_escaped(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>'\"", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}

double round_step(double range)
{
    const double power = pow(10, floor(log10(fmax(range, 5e-3) / 5))), share = range / 5 / power;
    return power * (share > 5 ? 10 : share > 2 ? 5 : share > 1 ? 2 : 1);
}
