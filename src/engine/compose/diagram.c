#include "diagram.h"

#include <stdarg.h>
#include <string.h>

struct pen pen_for(const struct compositor *compositor, struct image paper)
{
    return (struct pen){ blitter_for(compositor->blitter.level), compositor->setup.sheets, paper };
}

void pen_fill(struct pen *pen, struct rect area, uint32_t ink)
{
    blit_fill(&pen->blitter, pen->paper, area, ink);
}

void pen_outline(struct pen *pen, struct rect area, uint32_t ink)
{
    struct rect sides[4];
    const int count = rect_subtract(rect_grow(area, 1), area, sides);
    for (int i = 0; i < count; i++)
        pen_fill(pen, sides[i], ink);
}

struct point pen_write(struct pen *pen, struct point corner, enum font font, const char *format,
                       ...)
{
    enum { TEXT_MAX = 256 };
    char text[TEXT_MAX], *rest = text;
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);

    struct placed_sprite glyphs[TEXT_MAX];
    struct sprite_list list = { glyphs, 0, TEXT_MAX };
    for (; rest; corner.y += LINE_HEIGHT)
        sprites_add_text(&list, (struct point){ corner.x, corner.y + LINE_HEIGHT / 2 }, font,
                         strsep(&rest, "\n"));
    draw_sprites(&pen->blitter, pen->sheets, &list, pen->paper, (struct point){ 0, 0 });
    return corner;
}
