/* The side panels. Their frames and labels are in their sheets; this adds what changes. */
#include "state.h"

enum { WIDE_PANEL = 176, NARROW_PANEL = 96, RADAR_BANDS = 6, RADAR_RANGE = 330 /* Pixels. */ };

struct meter {
    struct point first; /* The centre of its first cell, in its panel. */
    int cells, pitch;
};

struct hud_plan {
    int panel_width, left_sheet, right_sheet;
    /* On the left. */
    struct rect score, next_ship, ships;
    enum font score_font;
    int ships_per_row;
    struct meter route, razed;
    /* On the right. */
    struct rect boss_name, chain_count, level_name;
    struct meter boss, power, bombs, chain;
    struct point radar;
    int radar_radius;
};

static const struct hud_plan wide = {
    WIDE_PANEL,
    SHEET_PANEL_WIDE_LEFT,
    SHEET_PANEL_WIDE_RIGHT,
    .score = { 38, 92, 102, 20 },
    .next_ship = { 28, 115, 122, 10 },
    .ships = { 27, 322, 125, 26 },
    .score_font = FONT_DIGITS,
    .ships_per_row = 5,
    .route = { { 70, 264 }, 16, 5 },
    .razed = { { 70, 280 }, 16, 5 },
    .boss_name = { 26, 25, 122, 10 },
    .chain_count = { 106, 145, 42, 10 },
    .level_name = { 26, 335, 122, 10 },
    .boss = { { 30, 49 }, 24, 5 },
    .power = { { 65, 110 }, POWER_MAX, 14 },
    .bombs = { { 65, 136 }, BOMB_MAX, 14 },
    .chain = { { 65, 162 }, MULTIPLIER_MAX, 14 },
    .radar = { 87, 266 },
    .radar_radius = 54,
};

static const struct hud_plan narrow = {
    NARROW_PANEL,
    SHEET_PANEL_NARROW_LEFT,
    SHEET_PANEL_NARROW_RIGHT,
    .score = { 12, 74, 72, 10 },
    .next_ship = { 9, 86, 78, 10 },
    .ships = { 11, 296, 75, 52 },
    .score_font = FONT_BOLD_GOLD,
    .ships_per_row = 3,
    .route = { { 15, 233 }, 14, 5 },
    .razed = { { 15, 259 }, 14, 5 },
    .boss_name = { 9, 22, 78, 10 },
    .chain_count = { 58, 149, 28, 10 },
    .level_name = { 9, 318, 78, 10 },
    .boss = { { 15, 42 }, 14, 5 },
    .power = { { 18, 100 }, POWER_MAX, 12 },
    .bombs = { { 18, 134 }, BOMB_MAX, 12 },
    .chain = { { 18, 168 }, MULTIPLIER_MAX, 12 },
    .radar = { 48, 255 },
    .radar_radius = 32,
};

struct layout hud_lay_out(const void *recipe, struct size room)
{
    (void)recipe;
    const struct hud_plan *plan = room.w >= VIEW_W + 2 * WIDE_PANEL ? &wide : &narrow;
    const int width = plan->panel_width;
    return (struct layout){
        .picture = { VIEW_W + 2 * width, VIEW_H },
        .view = { width, 0, VIEW_W, VIEW_H },
        .panels = { { { 0, 0, width, VIEW_H }, plan->left_sheet },
                    { { width + VIEW_W, 0, width, VIEW_H }, plan->right_sheet } },
        .panel_count = 2,
    };
}

struct side { /* One panel being filled in. */
    struct scene *scene;
    const struct hud_plan *plan;
    int x;
};

static void add_text(struct side side, struct rect area, enum font font, const char *text)
{
    area.x += side.x;
    if (text_width(font, text) > area.w)
        font = FONT_SMALL;
    sprites_add_centred_text(scene_add_field(side.scene, area),
                             (struct point){ area.x + area.w / 2, area.y + area.h / 2 }, font,
                             text);
}

static void add_meter(struct side side, struct meter meter, int sheet, int lit)
{
    const struct point first = { side.x + meter.first.x, meter.first.y };
    struct sprite_list *cells =
        scene_add_field(side.scene, (struct rect){ first.x - meter.pitch / 2, first.y - 4,
                                                   meter.cells * meter.pitch, 8 });
    for (int i = 0; i < meter.cells; i++)
        sprites_add(cells, (struct point){ first.x + i * meter.pitch, first.y }, sheet, i < lit,
                    DRAW_SOLID);
}

static void add_spare_ships(struct side side, int spare)
{
    const struct rect area = side.plan->ships;
    const int per_row = side.plan->ships_per_row;
    struct sprite_list *icons = scene_add_field(side.scene, area);
    for (int i = 0; i < SHIP_MAX - 1; i++)
        sprites_add(
            icons, (struct point){ area.x + 12 + i % per_row * 25, area.y + 13 + i / per_row * 26 },
            SHEET_LIFE, i < spare, DRAW_SOLID);
}

static void show_left(const struct raid *raid, struct side side)
{
    const struct sortie *now = &raid->now;
    const struct script *script = &raid->script;
    const struct hud_plan *plan = side.plan;
    char text[32];
    snprintf(text, sizeof text, "%07d", now->score);
    add_text(side, plan->score, plan->score_font, text);
    snprintf(text, sizeof text, "1UP %07d", (now->score / EXTRA_SHIP_SCORE + 1) * EXTRA_SHIP_SCORE);
    add_text(side, plan->next_ship, FONT_SMALL, text);

    const int flown = script->length + LAUNCH_DISTANCE - now->camera_y;
    const int route = script->length + LAUNCH_DISTANCE - script->boss_y;
    add_meter(side, plan->route, SHEET_CELL_CYAN, flown * plan->route.cells / max_int(1, route));
    add_meter(side, plan->razed, SHEET_CELL_LIME,
              now->razed * plan->razed.cells / max_int(1, script->ground_target_count));
    add_spare_ships(side, now->player.ships - player_is_present(&now->player));
}

/* The scope is cut into bands, so that no one redraw is large. */
struct radar {
    struct point centre;
    int radius;
    struct hud_field *bands;
};

enum blip { BLIP_AIR, BLIP_GROUND, BLIP_BOSS, BLIP_PLAYER };

static void add_blip(const struct radar *radar, struct point in_view, enum blip blip)
{
    const struct point from_centre = { in_view.x - VIEW_W / 2, in_view.y - VIEW_H / 4 };
    if (!is_within(from_centre, (struct point){ 0, 0 }, RADAR_RANGE))
        return;
    const struct point at = { radar->centre.x + from_centre.x * radar->radius / RADAR_RANGE,
                              radar->centre.y +
                                  floor_div(from_centre.y * radar->radius, RADAR_RANGE) };
    for (int i = 0; i < RADAR_BANDS; i++) {
        if (rect_holds(rect_grow(radar->bands[i].area, 5), at))
            sprites_add(&radar->bands[i].sprites, at, SHEET_BLIP, (int)blip, DRAW_SOLID);
    }
}

static void show_radar(const struct raid *raid, struct side side)
{
    const struct sortie *now = &raid->now;
    const struct radar radar = { { side.x + side.plan->radar.x, side.plan->radar.y },
                                 side.plan->radar_radius,
                                 &side.scene->fields[side.scene->field_count] };
    const int half_width = radar.radius * 2 / 3,
              band_height = ceil_div(2 * radar.radius + 8, RADAR_BANDS);
    for (int i = 0; i < RADAR_BANDS; i++)
        scene_add_field(side.scene,
                        (struct rect){ radar.centre.x - half_width,
                                       radar.centre.y - radar.radius - 4 + i * band_height,
                                       2 * half_width, band_height });

    for (int i = now->next_spawn; i < raid->script.spawn_count; i++) {
        const struct spawn *spawn = &raid->script.spawns[i];
        if (spawn->camera_y < now->camera_y - RADAR_RANGE)
            break;
        if (enemy_kinds[spawn->kind].is_on_ground)
            add_blip(&radar,
                     point_sub(spawn->object->points[0], (struct point){ 0, now->camera_y }),
                     BLIP_GROUND);
    }
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        if (enemy->kind != KIND_BOSS_PART && enemy->health > 0)
            add_blip(&radar, point_to_pixels(enemy->at),
                     enemy_kinds[enemy->kind].is_on_ground ? BLIP_GROUND : BLIP_AIR);
    }
    if (boss_is_fighting(&now->boss))
        add_blip(&radar, point_to_pixels(now->boss.at), BLIP_BOSS);
    if (player_is_present(&now->player))
        add_blip(&radar, point_to_pixels(now->player.at), BLIP_PLAYER);
}

static void show_right(const struct raid *raid, struct side side)
{
    const struct sortie *now = &raid->now;
    const struct hud_plan *plan = side.plan;
    const bool is_boss_known = now->boss.phase >= BOSS_ANNOUNCED;
    if (is_boss_known)
        add_text(side, plan->boss_name, FONT_BOLD_RED,
                 now->boss.phase >= BOSS_DYING ? "DESTROYED" : raid->script.boss_name);
    else
        add_text(side, plan->boss_name, FONT_SMALL_LIME, "SCANNING");
    const int permille = now->boss.phase == BOSS_ANNOUNCED
                             ? now->boss.phase_ticks * 1000 / BOSS_WARNING_TICKS
                             : boss_health_permille(&now->boss);
    add_meter(side, plan->boss, SHEET_CELL_RED, ceil_div(permille * plan->boss.cells, 1000));

    add_meter(side, plan->power, SHEET_BAR_LIME, now->player.power);
    add_meter(side, plan->bombs, SHEET_BAR_GOLD, now->player.bombs);
    add_meter(side, plan->chain, SHEET_BAR_CYAN, now->chain > 0 ? chain_multiplier(now) : 0);
    char text[16];
    snprintf(text, sizeof text, "X%d", chain_multiplier(now));
    add_text(side, plan->chain_count, FONT_BOLD, text);
    show_radar(raid, side);
    add_text(side, plan->level_name, FONT_SMALL_LIME, raid->script.name);
}

void show_hud(const struct raid *raid, const struct layout *layout, struct scene *scene)
{
    const struct hud_plan *plan = layout->view.x == WIDE_PANEL ? &wide : &narrow;
    show_left(raid, (struct side){ scene, plan, 0 });
    show_right(raid, (struct side){ scene, plan, layout->panels[1].area.x });
}
