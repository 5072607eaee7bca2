/* Name lookup, and "did you mean" suggestions. */
#include "warpway/levels/validate.h"

#include <ctype.h>
#include <string.h>

enum { LENGTH_MAX = 32, SHORT_NAME = 4, FAR = 99 };

int name_index(const char *typed, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (name_is(typed, names[i]))
            return i;
    }
    return -1;
}

static bool is_same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Counts insertions, deletions, substitutions and adjacent swaps, ignoring case. */
static int edit_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, LENGTH_MAX), b_length = (int)strnlen(b, LENGTH_MAX);
    if (a_length == LENGTH_MAX || b_length == LENGTH_MAX)
        return FAR;
    int edits[LENGTH_MAX][LENGTH_MAX]; /* Between the first i letters of a and the first j of b. */
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int min = i + j;
            if (i > 0 && j > 0)
                min = min_int(edits[i - 1][j - 1] + !is_same_letter(a[i - 1], b[j - 1]),
                              1 + min_int(edits[i - 1][j], edits[i][j - 1]));
            if (i > 1 && j > 1 && is_same_letter(a[i - 1], b[j - 2]) &&
                is_same_letter(a[i - 2], b[j - 1]))
                min = min_int(min, 1 + edits[i - 2][j - 2]);
            edits[i][j] = min;
        }
    }
    return edits[a_length][b_length];
}

const char *name_nearest(const char *typed, const char *const *names)
{
    const char *nearest = NULL;
    int min = FAR;
    for (; *names; names++) {
        const int edits = edit_distance(typed, *names);
        if (edits < min && edits <= (strlen(*names) <= SHORT_NAME ? 1 : 2)) {
            min = edits;
            nearest = *names;
        }
    }
    return nearest;
}

const char *name_hint(struct arena *arena, const char *typed, const char *const *names)
{
    const char *nearest = name_nearest(typed, names);
    return nearest ? arena_format(arena, "; did you mean '%s'?", nearest) : "";
}

const char *names_join(struct arena *arena, const char *const *names)
{
    const char *words = names[0] ? names[0] : "none";
    for (int i = 1; names[0] && names[i]; i++)
        words = arena_format(arena, "%s%s%s", words, names[i + 1] ? ", " : " or ", names[i]);
    return words;
}
