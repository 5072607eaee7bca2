/* Rectangles and text for the debug views. */
#include "diagram.h"

#include <stdarg.h>
#include <string.h>

struct canvas canvas_for(const struct compositor *compositor, struct image target)
{
    return (struct canvas){ blitter_for(compositor->blitter.level), compositor->setup.sheets,
                            target };
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t colour)
{
    blit_fill(&canvas->blitter, canvas->target, area, colour);
}

void canvas_outline(struct canvas *canvas, struct rect area, uint32_t colour)
{
    struct rect sides[4];
    const int count = rect_subtract(rect_grow(area, 1), area, sides);
    for (int i = 0; i < count; i++)
        canvas_fill(canvas, sides[i], colour);
}

struct point canvas_printf(struct canvas *canvas, struct point corner, enum font font,
                           const char *format, ...)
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
    draw_sprites(&canvas->blitter, canvas->sheets, &list, canvas->target, (struct point){ 0, 0 });
    return corner;
}
