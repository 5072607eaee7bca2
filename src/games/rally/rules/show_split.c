/* Draws a split screen: both viewports, the divider, and each player's plate. */
#include "show.h"

enum { DIVIDER_PIECE = 120, PLACE_WIDTH = 60, LAP_HEIGHT = 22, RIM = 9 };

void rally_show_split(const struct rally *rally, const struct layout *layout, struct scene *scene)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        show_track(rally, i, rect_size(layout_viewport(layout, i)), scene);
        scene_end_viewport(scene);
    }
    const struct rect second = layout_viewport(layout, 1);
    const bool is_stacked = layout->split == SPLIT_STACKED;
    for (int done = 0; done < (is_stacked ? second.w : second.h); done += DIVIDER_PIECE) {
        const int along = done + DIVIDER_PIECE / 2;
        sprites_add(&scene->sprites,
                    is_stacked ? (struct point){ along, second.y }
                               : (struct point){ second.x, along },
                    is_stacked ? SHEET_DIVIDER_ACROSS : SHEET_DIVIDER_DOWN, 0, DRAW_SOLID);
    }
}

static struct sprite_list *add_part(struct scene *scene, struct rect plate, int player,
                                    struct rect part)
{
    struct sprite_list *list = scene_add_field(scene, part);
    sprites_add(list, middle_of(plate), SHEET_PLATE_PLAYER, player, DRAW_SOLID);
    return list;
}

/* Three fields, so that the running time redraws only its own corner. */
void rally_show_player_plate(const struct rally *rally, int player, struct rect area,
                             struct scene *scene)
{
    const struct car *car = &rally->now.cars[player];
    const struct rect place = { area.x, area.y, PLACE_WIDTH, area.h },
                      lap = { area.x + place.w, area.y, area.w - place.w, LAP_HEIGHT },
                      time = { lap.x, lap.y + lap.h, lap.w, area.h - lap.h };
    const int right = area.x + area.w - RIM;
    sprites_add(add_part(scene, area, player, place),
                (struct point){ area.x + 32, area.y + area.h / 2 }, SHEET_PLACE,
                place_to_show(rally, car), DRAW_SOLID);

    char text[32];
    struct sprite_list *list = add_part(scene, area, player, lap);
    snprintf(text, sizeof text, "%d/%d", lap_to_show(rally, car), rally->laps);
    sprites_add_text(list, (struct point){ lap.x + 2, lap.y + 15 }, FONT_SMALL_LIME, "LAP");
    sprites_add_text_right(list, (struct point){ right, lap.y + 15 }, FONT_BOLD, text);

    const int ms = has_finished(car) ? car->progress.finish_ms : race_ms(&rally->now);
    if (rally->entry.mode == RALLY_ARCADE)
        snprintf(text, sizeof text, "%d", car->score);
    else
        snprintf(text, sizeof text, "%s", rally_time_text(max_int(1, ms)).text);
    sprites_add_text_right(add_part(scene, area, player, time), (struct point){ right, time.y + 7 },
                           FONT_BOLD_GOLD, text);
}
