/* Where the viewports and the HUD's parts lie, for each event and shape of screen. */
#include "show.h"

enum { EDGE = 4, PLATE_CORNER_ROWS = 4 };
#define PLACE_SIZE ((struct size){ 64, 48 })
#define TIME_SIZE ((struct size){ 112, 48 })
#define MAP_SIZE ((struct size){ 96, 72 })
#define CLOCK_SIZE ((struct size){ 80, 40 })
#define DIAL_SIZE ((struct size){ 64, 64 })
#define PLAYER_SIZE ((struct size){ 124, 44 })
#define ROW_SIZE ((struct size){ 160, 28 })
#define COLUMN_SIZE ((struct size){ 28, 160 })

enum { LEFT = 0, TOP = 0, MIDDLE = 1, RIGHT = 2, BOTTOM = 2 };

static struct rect anchored(struct size view, struct size size, int across, int down)
{
    return rect_at((struct point){ EDGE + (view.w - 2 * EDGE - size.w) * across / 2,
                                   EDGE + (view.h - 2 * EDGE - size.h) * down / 2 },
                   size);
}

/* A race never has more pixels to draw than on a wide screen. Menus match the title's scale. */
static struct layout lay_out_upright_view(const struct rally_entry *entry, struct size room)
{
    enum { PIXELS_MAX = PICTURE_WIDEST * PICTURE_HEIGHT };
    if (entry->is_backdrop)
        return lay_out_upright((struct size){ room.w * UPRIGHT_MENU_MIN.w / PICTURE_HEIGHT,
                                              room.h * UPRIGHT_MENU_MIN.w / PICTURE_HEIGHT },
                               UPRIGHT_MENU_MAX);
    const int height = min_int(room.h, PICTURE_WIDEST);
    return lay_out_upright(room, (struct size){ PIXELS_MAX / height, height });
}

static void add_panel(struct layout *layout, struct size size, int across, int down)
{
    layout->panels[layout->panel_count++] =
        (struct panel){ anchored(layout->picture, size, across, down), NO_SHEET };
}

/* Each player's own things are in the outer corners, and what they share is on the divider. */
static void split_view(struct layout *layout, bool is_upright)
{
    layout->split = is_upright ? SPLIT_STACKED : SPLIT_SIDE_BY_SIDE;
    layout->panel_corner_rows = PLATE_CORNER_ROWS;
    add_panel(layout, PLAYER_SIZE, LEFT, TOP);
    add_panel(layout, PLAYER_SIZE, is_upright ? LEFT : RIGHT, is_upright ? BOTTOM : TOP);
    add_panel(layout, MAP_SIZE, is_upright ? LEFT : MIDDLE, is_upright ? MIDDLE : BOTTOM);
}

struct layout rally_lay_out(const void *params, struct size room)
{
    const struct rally_entry *entry = params ? params : &(const struct rally_entry){ 0 };
    const bool is_upright = size_is_upright(room);
    struct layout layout =
        is_upright ? lay_out_upright_view(entry, room) : lay_out_whole_picture(params, room);
    if (entry->is_backdrop)
        return layout;
    if (has_split_screen(entry)) {
        split_view(&layout, is_upright);
        return layout;
    }
    add_panel(&layout,
              entry->mode != RALLY_KNOCKOUT ? PLACE_SIZE
              : is_upright                  ? ROW_SIZE
                                            : COLUMN_SIZE,
              LEFT, TOP);
    add_panel(&layout, TIME_SIZE, RIGHT, TOP);
    add_panel(&layout, MAP_SIZE, LEFT, BOTTOM);
    return layout;
}

struct rect rally_dial_area(const struct layout *layout, int player, int player_count)
{
    const struct size view = layout->picture;
    if (layout->split == SPLIT_SIDE_BY_SIDE)
        return anchored(view, DIAL_SIZE, player ? RIGHT : LEFT, BOTTOM);
    if (layout->split == SPLIT_STACKED)
        return anchored(view, DIAL_SIZE, RIGHT, player ? BOTTOM : TOP);
    /* Two in one view line up beside the knockout's frame. */
    const int back = player_count - 1 - player;
    return rect_from(anchored(view, DIAL_SIZE, RIGHT, BOTTOM),
                     size_is_upright(view)
                         ? (struct point){ back * (DIAL_SIZE.w + EDGE), 0 }
                         : (struct point){ 0, back * (DIAL_SIZE.h + BOTTLES_HEIGHT + EDGE) });
}

struct rect rally_clock_area(const struct layout *layout)
{
    const bool is_stacked = layout->split == SPLIT_STACKED;
    return anchored(layout->picture, CLOCK_SIZE, is_stacked ? RIGHT : MIDDLE,
                    is_stacked ? MIDDLE : TOP);
}
