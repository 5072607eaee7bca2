/* The HUD: place, lap and time, minimap, arcade clock, speedometer and boosts. */
#include "show.h"

#include <stdlib.h>

enum { KMH_A_PIXEL = 48, DIAL_TOP = FINE(5.5), BOTTLE_PITCH = 12, CLOCK_LOW_TICKS = SECONDS(5) };
#define ROUTE_SIZE ((struct size){ 78, 54 })

static struct sprite_list *add_plate(struct scene *scene, struct rect area, int sheet)
{
    struct sprite_list *list = scene_add_field(scene, area);
    sprites_add(list, middle_of(area), sheet, 0, DRAW_SOLID);
    return list;
}

static void show_place(const struct rally *rally, struct rect area, struct scene *scene)
{
    struct sprite_list *list = add_plate(scene, area, SHEET_PLATE_PLACE);
    const struct point middle = middle_of(area);
    if (rally->entry.mode != RALLY_TIME_TRIAL) {
        sprites_add(list, middle, SHEET_PLACE, place_to_show(rally, &rally->now.cars[0]),
                    DRAW_SOLID);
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
    snprintf(text, sizeof text, "%d/%d", lap_to_show(rally, car), rally->laps);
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
    const struct fork *fork = &track->hazards.fork;
    for (int i = 1; fork->route && i <= FORK_DOTS; i++) {
        const int node = fork->first + (fork->end - fork->first) * i / (FORK_DOTS + 1);
        map.dots[map.dot_count++] = on_minimap(&map, fork->route->nodes[node].middle);
    }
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
    sprites_add(list, at, SHEET_DIAL, min_int(speed * DIAL_STEPS / DIAL_TOP, DIAL_STEPS - 1),
                DRAW_SOLID);
    sprites_add_centred_text(list, (struct point){ at.x, at.y + 12 },
                             body->boost_ticks > 0 ? FONT_BOLD_RED : FONT_BOLD_GOLD, text);
}

static void show_bottles(const struct body *body, struct point at, struct sprite_list *list)
{
    const int count = spec_of(body).boosts;
    for (int i = 0; i < count; i++)
        sprites_add(list, (struct point){ at.x + (2 * i + 1 - count) * BOTTLE_PITCH / 2, at.y },
                    SHEET_BOTTLE,
                    clamp_int((body->boost_store - i * BOOST_COST) * BOTTLE_FULL / BOOST_COST, 0,
                              BOTTLE_FULL),
                    DRAW_SOLID);
}

static void show_clock(const struct race *now, struct point at, struct sprite_list *list)
{
    char text[16];
    snprintf(text, sizeof text, "%d", ceil_div(now->clock_ticks, TICKS_PER_SECOND));
    sprites_add(list, at, SHEET_PLATE_CLOCK, 0, DRAW_SOLID);
    if (now->clock_ticks > CLOCK_LOW_TICKS || now->clock_ticks % 30 < 22)
        sprites_add_centred_text(list, at, FONT_DIGITS, text);
}

static void show_panels(const struct rally *rally, const struct layout *layout, struct scene *scene)
{
    const struct panel *panels = layout->panels;
    const struct rect first = panels[PANEL_PLACE].area;
    if (layout->split != SPLIT_NONE) {
        for (int i = 0; i < PLAYER_MAX; i++)
            rally_show_player_plate(rally, i, panels[i].area, scene);
        return;
    }
    if (is_knockout(rally))
        rally_show_lights(rally, middle_of(first), first.h > first.w, scene->presentation.flashes,
                          scene_add_field(scene, first));
    else
        show_place(rally, first, scene);
    show_time(rally, panels[PANEL_TIME].area, scene);
}

/* What changes in every frame is cheaper as a sprite than as a field. */
void rally_show_hud(const struct rally *rally, const struct layout *layout, struct scene *scene)
{
    const struct race *now = &rally->now;
    const struct panel *panels = layout->panels;
    show_panels(rally, layout, scene);
    show_route(&rally->minimap, panels[PANEL_MAP].area, scene);

    scene->sprites_under_panels = scene->sprites.count;
    show_dots(rally, middle_of(panels[PANEL_MAP].area), &scene->sprites);
    for (int i = 0; i < now->player_count; i++) {
        const struct rect dial = rally_dial_area(layout, i, now->player_count);
        show_dial(&now->cars[i].body, middle_of(dial), &scene->sprites);
        const bool is_at_top = dial.y < BOTTLES_HEIGHT;
        show_bottles(&now->cars[i].body,
                     (struct point){ middle_of(dial).x, is_at_top
                                                            ? dial.y + dial.h + BOTTLES_HEIGHT / 2
                                                            : dial.y - BOTTLES_HEIGHT / 2 },
                     &scene->sprites);
        if (now->player_count > camera_count(rally))
            sprites_add(&scene->sprites, (struct point){ dial.x + 7, dial.y + 7 }, SHEET_TAG, i,
                        DRAW_SOLID);
    }
    if (rally->entry.mode == RALLY_ARCADE)
        show_clock(now, middle_of(rally_clock_area(layout)), &scene->sprites);
}
