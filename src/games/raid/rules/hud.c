/* The HUD panels: beside the view, or above and below it (as "decks") on a portrait screen. The
 * sheets hold the panel art; this draws the readouts. */
#include "show.h"

enum {
    WIDE_PANEL = 176,
    NARROW_PANEL = 96,
    DECK_MIN = 48, /* A portrait screen shows the middle of a deck's sheet, or all of it. */
    DECK_MAX = 76,
    LINE = 10,
    CELL_PITCH = 5,
    SCORE_DIGITS = 7,
    FAST_DIGITS = 4
};

static const char *const weapon_names[WEAPON_COUNT] = { "PULSE", "LANCE", "SEEKER" };

struct hud_plan {
    bool stacks_meters; /* Each goes under its label. */
    int portrait;       /* Shown for a player who has not joined; or NO_SHEET. */
    int life_sheets[PLAYER_MAX], life_pitch;
    enum font score_font;
    struct rect players[PLAYER_MAX];  /* In the first panel. */
    struct rect target, status, name; /* In the second, like the radar. */
    struct point radar;
    int radar_radius;
};

static const struct hud_plan wide = {
    .portrait = SHEET_PORTRAIT,
    .life_sheets = { SHEET_LIFE, SHEET_LIFE2 },
    .life_pitch = 24,
    .score_font = FONT_DIGITS,
    .players = { { 28, 91, 122, 112 }, { 28, 234, 122, 112 } },
    .target = { 26, 25, 122, 30 },
    .status = { 26, 92, 122, 80 },
    .name = { 26, 335, 122, LINE },
    .radar = { 87, 266 },
    .radar_radius = 54,
};

static const struct hud_plan narrow = {
    .stacks_meters = true,
    .portrait = SHEET_PORTRAIT_SMALL,
    .life_sheets = { SHEET_LIFE_SMALL, SHEET_LIFE2_SMALL },
    .life_pitch = 15,
    .score_font = FONT_BOLD_GOLD,
    .players = { { 10, 73, 76, 122 }, { 10, 224, 76, 122 } },
    .target = { 9, 21, 78, 28 },
    .status = { 11, 80, 74, 104 },
    .name = { 9, 318, 78, LINE },
    .radar = { 48, 255 },
    .radar_radius = 32,
};

/* Measured in the middle DECK_MIN rows. */
static const struct hud_plan decks = {
    .portrait = NO_SHEET,
    .life_sheets = { SHEET_LIFE_SMALL, SHEET_LIFE2_SMALL },
    .life_pitch = 12,
    .score_font = FONT_BOLD_GOLD,
    .players = { { 7, 4, 130, 40 }, { 151, 4, 130, 40 } },
    .target = { 11, 18, 122, 23 },
    .status = { 155, 4, 122, 40 },
    .name = { 11, 6, 122, LINE },
};

static struct layout lay_out_sides(int width, int left_sheet, int right_sheet)
{
    return (struct layout){
        .picture = { VIEW_W + 2 * width, VIEW_H },
        .view = { width, 0, VIEW_W, VIEW_H },
        .panels = { { { 0, 0, width, VIEW_H }, left_sheet },
                    { { width + VIEW_W, 0, width, VIEW_H }, right_sheet } },
        .panel_count = 2,
    };
}

static struct layout lay_out_ends(int height, int top_sheet, int bottom_sheet)
{
    return (struct layout){
        .picture = { VIEW_W, VIEW_H + 2 * height },
        .view = { 0, height, VIEW_W, VIEW_H },
        .panels = { { { 0, 0, VIEW_W, height }, top_sheet },
                    { { 0, height + VIEW_H, VIEW_W, height }, bottom_sheet } },
        .panel_count = 2,
    };
}

struct layout raid_hud_lay_out(const void *params, struct size room)
{
    (void)params;
    if (room.w >= VIEW_W + 2 * WIDE_PANEL)
        return lay_out_sides(WIDE_PANEL, SHEET_HUD_WIDE_LEFT, SHEET_HUD_WIDE_RIGHT);
    if (room.w >= VIEW_W + 2 * NARROW_PANEL)
        return lay_out_sides(NARROW_PANEL, SHEET_HUD_NARROW_LEFT, SHEET_HUD_NARROW_RIGHT);
    const int spare = (room.h - VIEW_H) / 2;
    if (spare >= DECK_MIN)
        return lay_out_ends(min_int(spare, DECK_MAX), SHEET_HUD_TOP, SHEET_HUD_BOTTOM);
    return lay_out_ends(HUD_STRIP_HEIGHT, SHEET_HUD_STRIP, SHEET_HUD_STRIP);
}

static struct point centre_of(struct rect area)
{
    return (struct point){ area.x + area.w / 2, area.y + area.h / 2 };
}

static struct rect row_of(struct rect area, int row, int rows)
{
    const int top = area.h * row / rows;
    return (struct rect){ area.x, area.y + top, area.w, area.h * (row + 1) / rows - top };
}

static void add_text_field(struct scene *scene, struct rect area, enum font font, const char *text)
{
    sprites_add_centred_text(scene_add_field(scene, area), centre_of(area),
                             text_width(font, text) > area.w ? FONT_SMALL : font, text);
}

struct meter {
    int sheet, pitch;
    int cells; /* Or 0 to fill the row. */
    int value, max;
};

static void add_cells(struct sprite_list *sprites, struct rect area, struct meter meter)
{
    const int cells = meter.cells > 0 ? meter.cells : area.w / meter.pitch;
    const int lit = ceil_div(meter.value * cells, max_int(1, meter.max));
    for (int i = 0; i < cells; i++)
        sprites_add(sprites,
                    (struct point){ area.x + meter.pitch / 2 + i * meter.pitch, centre_of(area).y },
                    meter.sheet, i < lit, DRAW_SOLID);
}

static void add_labelled_meter(struct sprite_list *sprites, const struct hud_plan *plan,
                               struct rect row, const char *label, struct meter meter)
{
    enum { LABEL_WIDTH = 48, LONG_LABEL_WIDTH = 54 };
    const int left = meter.cells > 0 ? LABEL_WIDTH : LONG_LABEL_WIDTH;
    const struct point middle = centre_of(row);
    sprites_add_text(
        sprites, (struct point){ row.x + 2, plan->stacks_meters ? middle.y - LINE / 2 : middle.y },
        FONT_SMALL, label);
    add_cells(sprites,
              plan->stacks_meters ? (struct rect){ row.x + 2, middle.y + 1, row.w - 2, LINE }
                                  : (struct rect){ row.x + left, row.y, row.w - left, row.h },
              meter);
}

enum {
    FIELD_HIGH_DIGITS,
    FIELD_LOW_DIGITS,
    FIELD_WEAPON,
    FIELD_BOMBS,
    FIELD_SHIPS,
    PLAYER_FIELD_COUNT
};

/* The score is cut in two, since only its last digits change often. */
static void add_score_fields(struct scene *scene, enum font font, struct rect area)
{
    const int advance = font_specs[font].advance;
    const int cut =
        centre_of(area).x - SCORE_DIGITS * advance / 2 + (SCORE_DIGITS - FAST_DIGITS) * advance;
    scene_add_field(scene, (struct rect){ area.x, area.y, cut - area.x, area.h });
    scene_add_field(scene, (struct rect){ cut, area.y, area.x + area.w - cut, area.h });
}

/* In a side panel the fields tile the area, so that a portrait can span them. */
static struct hud_field *add_player_fields(struct scene *scene, const struct hud_plan *plan,
                                           struct rect area)
{
    enum { TAG_WIDTH = 16, SCORE_WIDTH = 54, HEAD = 16 };
    struct hud_field *fields = &scene->fields[scene->field_count];
    if (plan != &decks) {
        add_score_fields(scene, plan->score_font, row_of(area, 0, 4));
        for (int row = 1; row < 4; row++)
            scene_add_field(scene, row_of(area, row, 4));
        return fields;
    }
    const struct rect meters = { area.x, area.y + HEAD, area.w, area.h - HEAD };
    const int ships_x = TAG_WIDTH + SCORE_WIDTH;
    add_score_fields(scene, plan->score_font,
                     (struct rect){ area.x + TAG_WIDTH, area.y, SCORE_WIDTH, HEAD });
    scene_add_field(scene, row_of(meters, 0, 2));
    scene_add_field(scene, row_of(meters, 1, 2));
    scene_add_field(scene, (struct rect){ area.x + ships_x, area.y, area.w - ships_x, HEAD });
    return fields;
}

static void show_score(struct hud_field *fields, enum font font, int score)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%0*d", SCORE_DIGITS, score);
    const struct point cut = { fields[FIELD_LOW_DIGITS].area.x,
                               centre_of(fields[FIELD_LOW_DIGITS].area).y };
    sprites_add_text(&fields[FIELD_LOW_DIGITS].sprites, cut, font,
                     digits + SCORE_DIGITS - FAST_DIGITS);
    digits[SCORE_DIGITS - FAST_DIGITS] = '\0';
    sprites_add_text_right(&fields[FIELD_HIGH_DIGITS].sprites, cut, font, digits);
}

static void show_kit(struct hud_field *fields, const struct hud_plan *plan,
                     const struct player *player, int index)
{
    const struct kit *kit = &player->kit;
    char weapon[16];
    const int needed = chips_needed(kit), chips = min_int(kit->chips, needed - 1);
    snprintf(weapon, sizeof weapon, "%s %d", weapon_names[kit->weapon], kit->power);
    /* The meter is of the chips towards the next level. */
    add_labelled_meter(&fields[FIELD_WEAPON].sprites, plan, fields[FIELD_WEAPON].area, weapon,
                       (struct meter){ SHEET_CELL_LIME, CELL_PITCH, 0,
                                       kit->power == POWER_MAX ? needed : chips, needed });
    add_labelled_meter(&fields[FIELD_BOMBS].sprites, plan, fields[FIELD_BOMBS].area, "BOMBS",
                       (struct meter){ SHEET_BAR_GOLD, 12, BOMB_MAX, kit->bombs, BOMB_MAX });
    add_cells(&fields[FIELD_SHIPS].sprites, fields[FIELD_SHIPS].area,
              (struct meter){ plan->life_sheets[index], plan->life_pitch, SHIP_MAX - 1,
                              kit->ships - player_is_present(player), SHIP_MAX - 1 });
}

static void show_invitation(struct hud_field *field, const struct scene *scene, int index)
{
    const char *key = key_name(&scene->presentation, index, BUTTON_FIRE);
    char text[32];
    const struct rect area = field->area;
    /* Part of a name would be no key at all. */
    const bool fits =
        key && text_width(FONT_SMALL_GOLD, "PRESS ") + text_width(FONT_SMALL_GOLD, key) <= area.w;
    snprintf(text, sizeof text, "PRESS %s", fits ? key : "FIRE");
    sprites_add_centred_text(
        &field->sprites, (struct point){ centre_of(area).x, area.y + area.h - 6 }, FONT_SMALL_GOLD,
        scene->presentation.invitation ? scene->presentation.invitation : text);
}

static void show_game_over(struct hud_field *field)
{
    sprites_add_centred_text(&field->sprites, centre_of(field->area), FONT_BOLD_RED, "GAME OVER");
}

static void show_player(const struct raid_state *now, int index, const struct hud_plan *plan,
                        struct rect area, struct scene *scene)
{
    const struct player *player = &now->players[index];
    struct hud_field *fields = add_player_fields(scene, plan, area);
    if (player->kit.has_joined)
        show_score(fields, plan->score_font, player->kit.score);
    else if (plan->portrait != NO_SHEET)
        for (int i = 0; i < PLAYER_FIELD_COUNT; i++)
            sprites_add(&fields[i].sprites,
                        (struct point){ centre_of(area).x, centre_of(area).y - 7 }, plan->portrait,
                        0, DRAW_SOLID);

    const int last_row = plan == &decks ? FIELD_BOMBS : FIELD_SHIPS;
    if (player->kit.ships > 0)
        show_kit(fields, plan, player, index);
    else if (player->kit.has_joined)
        show_game_over(&fields[last_row - 1]);
    if (player_may_join(now, player))
        show_invitation(&fields[last_row], scene, index);
}

static struct meter boss_meter(const struct raid *raid)
{
    const struct boss *boss = &raid->now.boss;
    const struct enemy *midboss = midboss_in_view(&raid->now);
    if (boss->phase == BOSS_PENDING && midboss)
        return (struct meter){ SHEET_CELL_RED, CELL_PITCH, 0, midboss->health,
                               enemy_kinds[midboss->kind].health };
    const int permille = boss->phase == BOSS_WARNING ? boss->phase_ticks * 1000 / BOSS_WARNING_TICKS
                                                     : boss_health_permille(raid);
    return (struct meter){ SHEET_CELL_RED, CELL_PITCH, 0, permille, 1000 };
}

static void show_target(const struct raid *raid, struct rect area, struct scene *scene)
{
    const struct boss *boss = &raid->now.boss;
    const struct rect name = { area.x, area.y, area.w, LINE },
                      bar = { area.x + 1, area.y + area.h - LINE, area.w - 1, LINE };
    const struct enemy *midboss = midboss_in_view(&raid->now);
    if (boss->phase == BOSS_PENDING && !midboss)
        add_text_field(scene, name, FONT_SMALL_LIME, "SCANNING");
    else
        add_text_field(scene, name, FONT_BOLD_RED,
                       boss->phase == BOSS_PENDING ? enemy_kinds[midboss->kind].class_name
                       : boss->phase < BOSS_DYING  ? raid->script.boss_name
                       : boss->has_fled            ? "ESCAPED"
                                                   : "DESTROYED");
    add_cells(scene_add_field(scene, bar), bar, boss_meter(raid));
}

static void show_status(const struct raid *raid, const struct hud_plan *plan, struct rect area,
                        struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    const struct script *script = &raid->script;
    const int start_y = script->length + LAUNCH_DISTANCE;
    enum { GOLD_METER_MAX = 100 };
    const int gold = max_int(now->players[0].kit.gold, now->players[1].kit.gold);
    char purse[24], best[24];
    snprintf(purse, sizeof purse, "GOLD %d", gold);
    const struct {
        const char *label;
        struct meter meter;
    } rows[] = {
        { purse, { SHEET_CELL_GOLD, CELL_PITCH, 0, gold, GOLD_METER_MAX } },
        { "ROUTE",
          { SHEET_CELL_GOLD, CELL_PITCH, 0, start_y - now->camera_y, start_y - script->boss_y } },
        { "RAZED", { SHEET_CELL_LIME, CELL_PITCH, 0, now->razed, raid->census.ground_targets } },
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const struct rect row = row_of(area, i, 4);
        add_labelled_meter(scene_add_field(scene, row), plan, row, rows[i].label, rows[i].meter);
    }
    const int scores = max_int(now->players[0].kit.best_score, now->players[1].kit.best_score);
    snprintf(best, sizeof best, "BEST %07d", max_int(scene->presentation.best_score, scores));
    add_text_field(scene, row_of(area, 3, 4), FONT_SMALL_GOLD, best);
}

/* One line has no room for meters. */
static void show_kit_in_figures(const struct player *player, struct hud_field *field)
{
    const struct kit *kit = &player->kit;
    const struct point left = { field->area.x + 3, centre_of(field->area).y };
    char text[32];
    snprintf(text, sizeof text, "%s %d", weapon_names[kit->weapon], kit->power);
    sprites_add_text(&field->sprites, left, FONT_SMALL_LIME, text);
    snprintf(text, sizeof text, "BOMB %d", kit->bombs);
    sprites_add_text(&field->sprites, (struct point){ left.x + 56, left.y }, FONT_SMALL_GOLD, text);
    snprintf(text, sizeof text, "SHIP %d", kit->ships - player_is_present(player));
    sprites_add_text(&field->sprites, (struct point){ left.x + 100, left.y }, FONT_SMALL, text);
}

static void show_strips(const struct raid *raid, const struct layout *layout, struct scene *scene)
{
    enum { SCORE_WIDTH = 56, MIDDLE_WIDTH = 160, HEIGHT = HUD_STRIP_HEIGHT };
    const struct raid_state *now = &raid->now;
    for (int i = 0; i < PLAYER_MAX; i++) {
        const struct player *player = &now->players[i];
        struct hud_field *fields = &scene->fields[scene->field_count];
        add_score_fields(scene, FONT_BOLD_GOLD,
                         (struct rect){ i * (VIEW_W - SCORE_WIDTH), 0, SCORE_WIDTH, HEIGHT });
        scene_add_field(
            scene, (struct rect){ i * VIEW_W / 2, layout->panels[1].area.y, VIEW_W / 2, HEIGHT });
        if (player->kit.has_joined)
            show_score(fields, FONT_BOLD_GOLD, player->kit.score);
        if (player->kit.ships > 0)
            show_kit_in_figures(player, &fields[FIELD_WEAPON]);
        else if (player_may_join(now, player))
            show_invitation(&fields[FIELD_WEAPON], scene, i);
        else if (player->kit.has_joined)
            show_game_over(&fields[FIELD_WEAPON]);
    }
    const struct rect middle = { (VIEW_W - MIDDLE_WIDTH) / 2, 0, MIDDLE_WIDTH, HEIGHT };
    char purse[24];
    snprintf(purse, sizeof purse, "GOLD %d",
             max_int(now->players[0].kit.gold, now->players[1].kit.gold));
    if (now->boss.phase == BOSS_PENDING && !midboss_in_view(now))
        add_text_field(scene, middle, FONT_SMALL, purse);
    else
        add_cells(scene_add_field(scene, middle), middle, boss_meter(raid));
}

static struct rect moved(struct rect area, struct point by)
{
    return rect_at(point_add(rect_corner(area), by), rect_size(area));
}

void raid_show_hud(const struct raid *raid, const struct layout *layout, struct scene *scene)
{
    if (layout->view.y == HUD_STRIP_HEIGHT) {
        show_strips(raid, layout, scene);
        return;
    }
    const struct hud_plan *plan = layout->view.x == WIDE_PANEL     ? &wide
                                  : layout->view.x == NARROW_PANEL ? &narrow
                                                                   : &decks;
    const struct point first = { 0, plan == &decks ? (layout->view.y - DECK_MIN) / 2 : 0 },
                       second = point_add(rect_corner(layout->panels[1].area), first);
    for (int i = 0; i < PLAYER_MAX; i++)
        show_player(&raid->now, i, plan, moved(plan->players[i], first), scene);
    show_target(raid, moved(plan->target, second), scene);
    show_status(raid, plan, moved(plan->status, second), scene);
    if (plan->radar_radius > 0)
        show_radar(raid, scene, point_add(plan->radar, second), plan->radar_radius);
    add_text_field(scene, moved(plan->name, second), FONT_SMALL_LIME, raid->script.name);
}
