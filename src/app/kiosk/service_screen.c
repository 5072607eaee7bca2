/* The screen test: a grid for size and shape, with colour ramps, and then plain fields. */
#include "kiosk.h"

#include <stdlib.h>

enum { CELL = 30, RAMP_STEPS = 16, RAMP_STEP_WIDTH = 15, RAMP_HEIGHT = CELL };
#define WHITE 0xffffffffU
#define GREY 0xff808080U
#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU

static const uint32_t ramps[] = { RED, GREEN, BLUE, WHITE };
static const uint32_t fields[] = { WHITE, RED, GREEN, BLUE, OPAQUE_BLACK };

/* At is from the centre. */
static uint32_t grid_pixel(struct point at, int radius)
{
    const int step = floor_div(at.x, RAMP_STEP_WIDTH) + RAMP_STEPS / 2,
              ramp = floor_div(at.y, RAMP_HEIGHT) + COUNT_OF(ramps) / 2;
    if (step >= 0 && step < RAMP_STEPS && ramp >= 0 && ramp < COUNT_OF(ramps))
        return OPAQUE_BLACK | (ramps[ramp] & 0x111111U * (uint32_t)step);
    const int up_from_tip = at.y + 4 * CELL;
    if (up_from_tip < CELL && abs(at.x) <= up_from_tip) /* An arrowhead points up. */
        return WHITE;
    if (abs(at.x * at.x + at.y * at.y - radius * radius) <= radius)
        return WHITE;
    return at.x % CELL == 0 || at.y % CELL == 0 ? GREY : OPAQUE_BLACK;
}

static void draw_pattern(struct image image, int pattern)
{
    const int radius = min_int(image.w, image.h) / 2 - CELL / 2;
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++) {
            const bool is_edge = x < 2 || y < 2 || x >= image.w - 2 || y >= image.h - 2;
            const struct point at = { x - image.w / 2, y - image.h / 2 };
            *image_at(image, x, y) = pattern > 0 ? fields[pattern - 1]
                                     : is_edge   ? RED
                                                 : grid_pixel(at, radius);
        }
    }
}

/* As much of the screen as there is, at the games' own scale. */
static struct size pattern_size(const struct display *display, const struct session *session)
{
    const struct size room =
        fit_room(session->layout.picture, display->size, display_scaling_options(display));
    return (struct size){ min_int(room.w, PICTURE_SIDE_MAX), min_int(room.h, PICTURE_SIDE_MAX) };
}

void run_screen_test(struct app *app, struct session *session)
{
    struct arena scratch = { 0 };
    const struct size size = pattern_size(app->devices->display, session);
    const struct image image = image_create(&scratch, size);
    bool goes_on = true;
    for (int pattern = 0; goes_on && pattern <= COUNT_OF(fields); pattern++) {
        struct picture picture;
        picture_init(&picture, size);
        picture_add(&picture, image, (struct point){ 0, 0 });
        draw_pattern(image, pattern);
        struct page page = page_start(app, session);
        page.cover = &picture;
        do
            goes_on = page_next(&page) && !page.goes_back && !(page.commands & COMMAND_SERVICE);
        while (goes_on && !page.chooses);
    }
    arena_free(&scratch);
}
