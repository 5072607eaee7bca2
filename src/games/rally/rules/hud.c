/* The HUD: place, lap and time, minimap, arcade clock and speedometer. */
#include "show.h"

#include <stdlib.h>

enum { EDGE = 4, DIAL_RADIUS = 32, KMH_A_PIXEL = 48, CLOCK_LOW_TICKS = SECONDS(5) };
enum { PANEL_PLACE, PANEL_TIME, PANEL_MAP, PANEL_EXTRA };
#define PLACE_SIZE ((struct size){ 64, 48 })
#define TIME_SIZE ((struct size){ 112, 48 })
#define MAP_SIZE ((struct size){ 96, 72 })
#define CLOCK_SIZE ((struct size){ 80, 40 })
#define ROUTE_SIZE ((struct size){ 78, 54 })

static bool has_two_players(const struct rally_entry *entry)
{
    return entry && entry->has_second_player && entry->mode != RALLY_TIME_TRIAL;
}

/* A race never has more pixels to draw than on a wide screen. One player gets the view on its
 * side; two need the width in which the rules keep them together. Menus match the title's scale. */
static struct layout lay_out_upright_view(const struct rally_entry *entry, struct size room)
{
    enum { PIXELS_MAX = PICTURE_WIDEST * PICTURE_HEIGHT };
    if (entry && entry->is_backdrop)
        return lay_out_upright((struct size){ room.w * UPRIGHT_MENU_MIN.w / PICTURE_HEIGHT,
                                              room.h * UPRIGHT_MENU_MIN.w / PICTURE_HEIGHT },
                               UPRIGHT_MENU_MAX);
    if (has_two_players(entry)) {
        const struct size square = { PICTURE_NARROWEST, PIXELS_MAX / PICTURE_NARROWEST };
        return lay_out_upright(square, square);
    }
    const int height = min_int(room.h, PICTURE_WIDEST);
    return lay_out_upright(room, (struct size){ PIXELS_MAX / height, height });
}

/* The extra panel holds the second player's place. */
struct layout rally_hud_lay_out(const void *params, struct size room)
{
    const struct rally_entry *entry = params;
    struct layout layout = size_is_upright(room) ? lay_out_upright_view(entry, room)
                                                 : lay_out_whole_picture(params, room);
    const struct size view = layout.picture;
    const struct rect areas[] = {
        [PANEL_PLACE] = rect_at((struct point){ EDGE, EDGE }, PLACE_SIZE),
        [PANEL_TIME] = rect_at((struct point){ view.w - EDGE - TIME_SIZE.w, EDGE }, TIME_SIZE),
        [PANEL_MAP] = rect_at((struct point){ EDGE, view.h - EDGE - MAP_SIZE.h }, MAP_SIZE),
        [PANEL_EXTRA] = rect_at((struct point){ 2 * EDGE + PLACE_SIZE.w, EDGE }, PLACE_SIZE),
    };
    layout.panel_count = entry && entry->is_backdrop ? 0 : PANEL_EXTRA + has_two_players(entry);
    for (int i = 0; i < layout.panel_count; i++)
        layout.panels[i] = (struct panel){ areas[i], NO_SHEET };
    return layout;
}

static struct point middle_of(struct rect area)
{
    return (struct point){ area.x + area.w / 2, area.y + area.h / 2 };
}

static struct sprite_list *add_plate(struct scene *scene, struct rect area, int sheet)
{
    struct sprite_list *list = scene_add_field(scene, area);
    sprites_add(list, middle_of(area), sheet, 0, DRAW_SOLID);
    return list;
}

static void show_place(const struct rally *rally, struct rect area, int player, struct scene *scene)
{
    struct sprite_list *list = add_plate(scene, area, SHEET_PLATE_PLACE);
    const struct point middle = middle_of(area);
    if (rally->entry.mode != RALLY_TIME_TRIAL) {
        sprites_add(list, middle, SHEET_PLACE, place_to_show(rally, &rally->now.cars[player]),
                    DRAW_SOLID);
        if (rally->now.player_count > 1)
            sprites_add(list, (struct point){ area.x + area.w - 13, area.y + area.h - 11 },
                        SHEET_TAG, player, DRAW_SOLID);
        return;
    }
    sprites_add_centred_text(list, (struct point){ middle.x, middle.y - 8 }, FONT_SMALL_LIME,
                             "GHOST");
    sprites_add_centred_text(list, (struct point){ middle.x, middle.y + 7 }, FONT_BOLD,
                             rally_time_text(rally->ghost->lap_ms).text);
}

static void show_row(struct sprite_list *list, struct rect area, int y, const char *label,
                     enum font font, const char *value)
{
    sprites_add_text(list, (struct point){ area.x + 9, area.y + y }, FONT_SMALL_LIME, label);
    sprites_add_text_right(list, (struct point){ area.x + area.w - 9, area.y + y }, font, value);
}

/* The plate is two fields, so that the running time redraws only its own strip. */
static void show_time(const struct rally *rally, struct rect area, struct scene *scene)
{
    enum { STRIP_TOP = 28 };
    const struct car *car = followed_car(rally);
    const struct progress *progress = &car->progress;
    char text[32];
    struct sprite_list *list =
        scene_add_field(scene, (struct rect){ area.x, area.y, area.w, STRIP_TOP });
    sprites_add(list, middle_of(area), SHEET_PLATE_TIME, 0, DRAW_SOLID);
    snprintf(text, sizeof text, "%d/%d", min_int(laps_done(rally, car) + 1, rally->laps),
             rally->laps);
    show_row(list, area, 17, "LAP", FONT_LARGE, text);

    list = scene_add_field(scene,
                           (struct rect){ area.x, area.y + STRIP_TOP, area.w, area.h - STRIP_TOP });
    sprites_add(list, middle_of(area), SHEET_PLATE_TIME, 0, DRAW_SOLID);
    if (rally->entry.mode == RALLY_ARCADE) {
        snprintf(text, sizeof text, "%d", car->score);
        show_row(list, area, 35, "SCORE", FONT_BOLD_GOLD, text);
        return;
    }
    const int since_ms = rally->entry.mode == RALLY_TIME_TRIAL ? progress->lap_start_ms : 0;
    const int ms = has_finished(car) ? progress->finish_ms : race_ms(&rally->now) - since_ms;
    show_row(list, area, 35, "TIME", FONT_BOLD_GOLD, rally_time_text(max_int(1, ms)).text);
}

static struct point on_minimap(const struct minimap *map, struct point at)
{
    const struct point offset = point_sub(at, map->middle);
    return (struct point){ clamp_int(floor_div(offset.x + map->scale / 2, map->scale),
                                     -ROUTE_SIZE.w / 2, ROUTE_SIZE.w / 2),
                           clamp_int(floor_div(offset.y + map->scale / 2, map->scale),
                                     -ROUTE_SIZE.h / 2, ROUTE_SIZE.h / 2) };
}

struct minimap minimap_of(const struct track *track)
{
    struct point low = track->nodes[0].middle, high = low;
    for (int i = 0; i < track->node_count; i++) {
        const struct point at = track->nodes[i].middle;
        low = (struct point){ min_int(low.x, at.x), min_int(low.y, at.y) };
        high = (struct point){ max_int(high.x, at.x), max_int(high.y, at.y) };
    }
    struct minimap map = {
        .middle = point_between(low, high, 1, 2),
        .scale = 1 + max_int((high.x - low.x) / ROUTE_SIZE.w, (high.y - low.y) / ROUTE_SIZE.h),
        .dot_count = min_int(MAP_DOT_MAX, track->node_count),
    };
    for (int i = 0; i < map.dot_count; i++)
        map.dots[i] = on_minimap(&map, track->nodes[i * track->node_count / map.dot_count].middle);
    return map;
}

static void show_route(const struct minimap *map, struct rect area, struct scene *scene)
{
    struct sprite_list *list = add_plate(scene, area, SHEET_PLATE_MAP);
    const struct point middle = middle_of(area);
    for (int i = 0; i < map->dot_count; i++)
        sprites_add(list, point_add(middle, map->dots[i]), SHEET_MAP_ROAD, 0, DRAW_SOLID);
    sprites_add(list, point_add(middle, map->dots[0]), SHEET_MAP_FINISH, 0, DRAW_SOLID);
}

static void show_dots(const struct rally *rally, struct point middle, struct sprite_list *list)
{
    const struct race *now = &rally->now;
    struct point ghost_at;
    int ghost_heading;
    if (trial_ghost_pose(rally, &ghost_at, &ghost_heading))
        sprites_add(list, point_add(middle, on_minimap(&rally->minimap, ghost_at)), SHEET_MAP_CAR,
                    SHEET_RIVAL_WHITE - SHEET_RIVAL_GOLD + PLAYER_MAX, DRAW_SOLID);
    for (const struct car *car = now->cars; is_player(rally, car); car++) {
        if (!is_sent_back(car))
            continue;
        const struct point gate = node_at(&rally->track, next_gate(rally, car)->node)->middle;
        sprites_add(list, point_add(middle, on_minimap(&rally->minimap, gate)), SHEET_MAP_GATE, 0,
                    DRAW_SOLID);
    }
    for (int i = now->car_count - 1; i >= 0; i--)
        sprites_add(list, point_add(middle, on_minimap(&rally->minimap, now->cars[i].body.at)),
                    SHEET_MAP_CAR, colour_of(i, now->player_count), DRAW_SOLID);
}

static void show_dial(const struct body *body, struct point at, struct sprite_list *list)
{
    const int speed = speed_of(body);
    char text[16];
    snprintf(text, sizeof text, "%d", speed * KMH_A_PIXEL / FINE_ONE);
    sprites_add(list, at, SHEET_DIAL, min_int(speed * DIAL_STEPS / FINE(4.3), DIAL_STEPS - 1),
                DRAW_SOLID);
    sprites_add_centred_text(list, (struct point){ at.x, at.y + 12 },
                             body->boost_ticks > 0 ? FONT_BOLD_RED : FONT_BOLD_GOLD, text);
}

static void show_clock(const struct race *now, struct point at, struct sprite_list *list)
{
    char text[16];
    snprintf(text, sizeof text, "%d", ceil_div(now->clock_ticks, TICKS_PER_SECOND));
    sprites_add(list, at, SHEET_PLATE_CLOCK, 0, DRAW_SOLID);
    if (now->clock_ticks > CLOCK_LOW_TICKS || now->clock_ticks % 30 < 22)
        sprites_add_centred_text(list, at, FONT_DIGITS, text);
}

/* What changes in every frame is cheaper as a sprite than as a field. */
void rally_show_hud(const struct rally *rally, const struct layout *layout, struct scene *scene)
{
    const struct race *now = &rally->now;
    const struct panel *panels = layout->panels;
    const struct size view = rect_size(layout->view);
    show_place(rally, panels[PANEL_PLACE].area, 0, scene);
    if (now->player_count > 1)
        show_place(rally, panels[PANEL_EXTRA].area, 1, scene);
    show_time(rally, panels[PANEL_TIME].area, scene);
    show_route(&rally->minimap, panels[PANEL_MAP].area, scene);

    scene->sprites_under_panels = scene->sprites.count;
    show_dots(rally, middle_of(panels[PANEL_MAP].area), &scene->sprites);
    if (now->player_count == 1)
        show_dial(&now->cars[0].body,
                  (struct point){ view.w - EDGE - DIAL_RADIUS, view.h - EDGE - DIAL_RADIUS },
                  &scene->sprites);
    if (rally->entry.mode == RALLY_ARCADE)
        show_clock(now, (struct point){ view.w / 2, EDGE + CLOCK_SIZE.h / 2 }, &scene->sprites);
}
