/* Draws a knockout: its frame, its row of lights, and who has scored. */
#include "show.h"
#include "warpway/games/rally/rules/career.h"

#include <stdlib.h>

enum { MARKS_A_SIDE = 12, ALARM_MARGIN = FINE(28), LIGHT_PITCH = 18, LIGHT_WHITE = PLAYER_MAX + 1 };

/* The square that the cars must keep within. Its marks turn red when one is about to leave it. */
void rally_show_frame(const struct rally *rally, struct scene *scene)
{
    const struct race *now = &rally->now;
    if (now->ending_ticks > 0)
        return;
    const struct point middle = point_sub(fine_to_pixels(now->cameras[0].at), scene->camera);
    const int reach = now->knockout.reach / FINE_ONE;
    const bool is_alarmed =
        knockout_is_contested(now) && camera_chaser_margin(rally) < ALARM_MARGIN;
    for (int side = 0; side < 4; side++) {
        const struct point out = vector_along(side * TURN / 4, 1), along = right_of(out);
        for (int i = 0; i < MARKS_A_SIDE; i++) {
            const struct point at =
                point_add(point_scale(out, reach, 1),
                          point_scale(along, reach * (2 * i - MARKS_A_SIDE), MARKS_A_SIDE));
            sprites_add(&scene->sprites, point_add(middle, at),
                        i == 0 ? SHEET_FRAME_CORNER : SHEET_FRAME_MARK, side + 4 * is_alarmed,
                        DRAW_SOLID);
        }
    }
}

void rally_show_lights(const struct rally *rally, struct point centre, bool is_column, bool flashes,
                       struct sprite_list *list)
{
    const struct knockout *knockout = &rally->now.knockout;
    const int first_count = KNOCKOUT_LEAD + knockout->lead,
              newest = first_count - !knockout->scorer;
    sprites_add(list, centre, is_column ? SHEET_PLATE_COLUMN : SHEET_PLATE_ROW, 0, DRAW_SOLID);
    for (int i = 0; i < 2 * KNOCKOUT_LEAD; i++) {
        const int along = (2 * (i - KNOCKOUT_LEAD) + 1) * LIGHT_PITCH / 2;
        const bool is_white = flashes && i == newest && knockout->pause_ticks / 12 % 2 &&
                              rally->now.ending_ticks == 0;
        sprites_add(
            list,
            point_add(centre, is_column ? (struct point){ 0, along } : (struct point){ along, 0 }),
            SHEET_LIGHT,
            is_white ? LIGHT_WHITE : colour_of(i >= first_count, rally->now.player_count),
            DRAW_SOLID);
    }
}

struct banner rally_knockout_banner(const struct race *now)
{
    const struct knockout *knockout = &now->knockout;
    const bool is_over = now->ending_ticks > 0;
    struct banner banner = { .font = FONT_BOLD_GOLD };
    snprintf(banner.headline, sizeof banner.headline, "%s %s",
             rally_driver_name(is_over ? knockout->winner : knockout->scorer, now->player_count),
             is_over ? "WINS" : "SCORES");
    snprintf(banner.line, sizeof banner.line, "%s",
             !is_over ? (abs(knockout->lead) == KNOCKOUT_LEAD - 1 ? "MATCH POINT" : "")
             : knockout_is_won(now) ? "BY A KNOCKOUT"
             : knockout->lead != 0  ? "ON POINTS"
                                    : "LEVEL ON POINTS, AHEAD ON THE ROAD");
    return banner;
}
