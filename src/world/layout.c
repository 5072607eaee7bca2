/* Layouts for games with no panels, and the parts of a split view. */
#include "warpway/world/scene.h"

struct layout lay_out_whole_picture(const void *params, struct size room)
{
    enum { WIDTH_STEP = 16 }; /* A cache line of pixels. */
    (void)params;
    const struct size size = { min_int(room.w, PICTURE_WIDEST) / WIDTH_STEP * WIDTH_STEP,
                               PICTURE_HEIGHT };
    return (struct layout){ .picture = size, .view = { 0, 0, size.w, size.h } };
}

struct layout lay_out_upright(struct size room, struct size max)
{
    enum { STEP = 4 }; /* A vector of pixels, whichever way the picture is turned. */
    const struct size size = { min_int(room.w, max.w) / STEP * STEP,
                               min_int(room.h, max.h) / STEP * STEP };
    return (struct layout){ .picture = size, .view = { 0, 0, size.w, size.h } };
}

struct rect layout_viewport(const struct layout *layout, int index)
{
    const struct size view = rect_size(layout->view);
    if (layout->split == SPLIT_SIDE_BY_SIDE)
        return (struct rect){ index * (view.w / 2), 0, view.w / 2, view.h };
    if (layout->split == SPLIT_STACKED)
        return (struct rect){ 0, index * (view.h / 2), view.w, view.h / 2 };
    return (struct rect){ 0, 0, view.w, view.h };
}

enum menu_plate menu_plate_for(const struct layout *layout)
{
    enum { TALL_VIEW = 480 };
    return layout->view.h >= TALL_VIEW ? MENU_PLATE_TALL : MENU_PLATE_SHORT;
}
