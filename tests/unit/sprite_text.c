/* Matches words against the glyphs in a list of sprites. */
#include "sprite_text.h"

static bool says_from(const struct sprite_list *list, int index, const char *words)
{
    for (; *words; words++) {
        if (*words == ' ')
            continue;
        if (index == list->count)
            return false;
        const struct placed_sprite *glyph = &list->items[index++];
        if (glyph->sheet >= FONT_COUNT || font_specs[glyph->sheet].first + glyph->frame != *words)
            return false;
    }
    return true;
}

bool list_says(const struct sprite_list *list, const char *words)
{
    for (int i = 0; i < list->count; i++) {
        if (says_from(list, i, words))
            return true;
    }
    return false;
}
