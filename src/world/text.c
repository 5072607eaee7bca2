/* The bitmap fonts, and text layout as sprites. */
#include "warpway/world/scene.h"

#include <string.h>

enum { GLYPH_COUNT = 64 };

const struct font_spec font_specs[FONT_COUNT] = {
    [FONT_SMALL_DIM] = { { "small_dim", GLYPH_COUNT }, ' ', 6 },
    [FONT_SMALL] = { { "small", GLYPH_COUNT }, ' ', 6 },
    [FONT_SMALL_LIME] = { { "small_lime", GLYPH_COUNT }, ' ', 6 },
    [FONT_SMALL_GOLD] = { { "small_gold", GLYPH_COUNT }, ' ', 6 },
    [FONT_BOLD] = { { "bold", GLYPH_COUNT }, ' ', 7 },
    [FONT_BOLD_RED] = { { "bold_red", GLYPH_COUNT }, ' ', 7 },
    [FONT_BOLD_GOLD] = { { "bold_gold", GLYPH_COUNT }, ' ', 7 },
    [FONT_LARGE] = { { "large", GLYPH_COUNT }, ' ', 14 },
    [FONT_DIGITS] = { { "digits", 10 }, '0', 14 },
};

static int frame_of(const struct font_spec *spec, int character)
{
    if (character >= 'a' && character <= 'z')
        character += 'A' - 'a';
    const int frame = character - spec->first;
    if (frame >= 0 && frame < spec->sheet.frames)
        return frame;
    return min_int('?' - spec->first, spec->sheet.frames - 1);
}

int text_width(enum font font, const char *text)
{
    return (int)strlen(text) * font_specs[font].advance;
}

void sprites_add_text(struct sprite_list *list, struct point left, enum font font, const char *text)
{
    const struct font_spec *spec = &font_specs[font];
    struct point at = { left.x + spec->advance / 2, left.y };
    for (; *text; text++, at.x += spec->advance) {
        if (*text != ' ')
            sprites_add(list, at, font, frame_of(spec, (unsigned char)*text), DRAW_SOLID);
    }
}

void sprites_add_centred_text(struct sprite_list *list, struct point centre, enum font font,
                              const char *text)
{
    sprites_add_text(list, (struct point){ centre.x - text_width(font, text) / 2, centre.y }, font,
                     text);
}

void sprites_add_text_right(struct sprite_list *list, struct point right, enum font font,
                            const char *text)
{
    sprites_add_text(list, (struct point){ right.x - text_width(font, text), right.y }, font, text);
}
