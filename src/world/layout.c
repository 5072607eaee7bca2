#include "warpway/world/game.h"

struct layout lay_out_whole_picture(const void *recipe, struct size room)
{
    enum { WIDTH_STEP = 16 }; /* A cache line of pixels. */
    (void)recipe;
    const struct size size = { min_int(room.w, PICTURE_WIDEST) / WIDTH_STEP * WIDTH_STEP,
                               PICTURE_HEIGHT };
    return (struct layout){ .picture = size, .view = { 0, 0, size.w, size.h } };
}
