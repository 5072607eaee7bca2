/* Draws sprite lists, for the view, the HUD and the debug views. */
#include "compositor.h"

#include <assert.h>

void draw_sprites(struct blitter *blitter, const struct sheet *sheets,
                  const struct sprite_list *list, struct image dst, struct point origin)
{
    static const enum blit_op effects[] = {
        [DRAW_SHADOW] = BLIT_SHADOW,
        [DRAW_GLOW] = BLIT_GLOW,
        [DRAW_FLASH] = BLIT_FLASH,
    };
    for (int i = 0; i < list->count; i++) {
        const struct placed_sprite placed = list->items[i];
        assert(placed.frame < sheets[placed.sheet].frame_count);
        const struct sprite *sprite = &sheets[placed.sheet].frames[placed.frame];
        const struct point centre = { placed.x - origin.x, placed.y - origin.y };
        blit(blitter, placed.style == DRAW_SOLID ? sprite->op : effects[placed.style], dst,
             point_add(centre, sprite->offset), sprite->image);
    }
}
