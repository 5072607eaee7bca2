/* Draws rain and snow, as a few small sprites that follow from the clock and the camera. */
#include "show_hazards.h"

enum {
    DROP_AREA = 4200, /* Of the view, in pixels, for each. */
    FLAKE_AREA = 2800,
    FALL_TICKS = 10,
    SPLASH_TICKS = 6,
    MARGIN = 16,
};

static uint32_t scatter(int index, int round)
{
    return (uint32_t)(hash_word(hash_word(hash_word(HASH_START, (uint32_t)index), (uint32_t)round),
                                0) >>
                      16);
}

/* The weather repeats across the map, a view apart. */
static void put_wrapped(const struct hazard_view *view, struct point at, int sheet, int frame)
{
    const struct rect area = view->area;
    sprites_add(view->sprites,
                (struct point){ wrap(at.x - area.x, area.w + MARGIN) - MARGIN / 2,
                                wrap(at.y - area.y, area.h + MARGIN) - MARGIN / 2 },
                sheet, frame, DRAW_SOLID);
}

static void show_drop(const struct hazard_view *view, int index, int tick)
{
    const int time = tick + index * 7, age = time % (FALL_TICKS + SPLASH_TICKS),
              left = max_int(0, FALL_TICKS - age);
    const uint32_t place = scatter(index, time / (FALL_TICKS + SPLASH_TICKS));
    put_wrapped(view,
                (struct point){ (int)(place & 0xffff) + 3 * left, (int)(place >> 16) - 9 * left },
                SHEET_RAIN, left > 0 ? 0 : 1 + (age - FALL_TICKS) / 2);
}

/* Larger flakes are nearer, so they fall faster and slide past the ground. */
static void show_flake(const struct hazard_view *view, int index, int tick)
{
    const uint32_t place = scatter(index, 0);
    const int size = index % 3, sway = vector_along((tick * 5 + index * 97) % TURN, 7).x;
    put_wrapped(view,
                (struct point){
                    (int)(place & 0xffff) + sway - tick * (1 + size) / 4 - view->area.x * size / 5,
                    (int)(place >> 16) + tick * (2 + size) / 3 - view->area.y * size / 5 },
                SHEET_SNOWFLAKE, size);
}

void show_weather(const struct rally *rally, const struct hazard_view *view)
{
    const enum weather weather = rally->track.hazards.weather;
    const int area = view->area.w * view->area.h;
    for (int i = 0; weather == WEATHER_RAIN && i < area / DROP_AREA; i++)
        show_drop(view, i, rally->now.tick);
    for (int i = 0; weather == WEATHER_SNOW && i < area / FLAKE_AREA; i++)
        show_flake(view, i, rally->now.tick);
}
