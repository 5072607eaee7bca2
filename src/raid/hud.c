/* The side panels. Their frames are in their sheets; this fills in their screens. */
#include "show.h"

enum {
    WIDE_PANEL = 176,
    NARROW_PANEL = 96,
    LINE = 10,
    CELL_PITCH = 5,
    SCORE_DIGITS = 7,
    FAST_DIGITS = 4
};

struct hud_plan {
    bool is_wide; /* If not, a meter goes under its label. */
    int panel_width, left_sheet, right_sheet, portrait;
    enum font score_font;
    struct rect players[PLAYER_MAX], target, status; /* Each in its own panel. */
    struct point radar;
    int radar_radius, name_y;
};

static const struct hud_plan wide = {
    .is_wide = true,
    .panel_width = WIDE_PANEL,
    .left_sheet = SHEET_HUD_WIDE_LEFT,
    .right_sheet = SHEET_HUD_WIDE_RIGHT,
    .portrait = SHEET_PORTRAIT,
    .score_font = FONT_DIGITS,
    .players = { { 28, 91, 122, 112 }, { 28, 234, 122, 112 } },
    .target = { 26, 25, 122, 30 },
    .status = { 26, 92, 122, 80 },
    .radar = { 87, 266 },
    .radar_radius = 54,
    .name_y = 335,
};

static const struct hud_plan narrow = {
    .panel_width = NARROW_PANEL,
    .left_sheet = SHEET_HUD_NARROW_LEFT,
    .right_sheet = SHEET_HUD_NARROW_RIGHT,
    .portrait = SHEET_PORTRAIT_SMALL,
    .score_font = FONT_BOLD_GOLD,
    .players = { { 10, 73, 76, 122 }, { 10, 224, 76, 122 } },
    .target = { 9, 21, 78, 28 },
    .status = { 11, 80, 74, 104 },
    .radar = { 48, 255 },
    .radar_radius = 32,
    .name_y = 318,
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
    int value, most;
};

static void add_cells(struct sprite_list *sprites, struct rect area, struct meter meter)
{
    const int cells = meter.cells > 0 ? meter.cells : area.w / meter.pitch;
    const int lit = ceil_div(meter.value * cells, max_int(1, meter.most));
    for (int i = 0; i < cells; i++)
        sprites_add(sprites,
                    (struct point){ area.x + meter.pitch / 2 + i * meter.pitch, centre_of(area).y },
                    meter.sheet, i < lit, DRAW_SOLID);
}

static void add_labelled_meter(struct sprite_list *sprites, const struct hud_plan *plan,
                               struct rect row, const char *label, struct meter meter)
{
    enum { LABEL_WIDTH = 48 };
    const struct point middle = centre_of(row);
    sprites_add_text(sprites,
                     (struct point){ row.x + 2, plan->is_wide ? middle.y : middle.y - LINE / 2 },
                     FONT_SMALL, label);
    add_cells(sprites,
              plan->is_wide
                  ? (struct rect){ row.x + LABEL_WIDTH, row.y, row.w - LABEL_WIDTH, row.h }
                  : (struct rect){ row.x + 2, middle.y + 1, row.w - 2, LINE },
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

/* They tile the screen. The score is cut in two, since only its last digits change often. */
static struct hud_field *add_player_fields(struct scene *scene, const struct hud_plan *plan,
                                           struct rect area)
{
    struct hud_field *fields = &scene->fields[scene->field_count];
    const struct rect score = row_of(area, 0, 4);
    const int advance = font_specs[plan->score_font].advance;
    const int cut =
        centre_of(score).x - SCORE_DIGITS * advance / 2 + (SCORE_DIGITS - FAST_DIGITS) * advance;
    scene_add_field(scene, (struct rect){ score.x, score.y, cut - score.x, score.h });
    scene_add_field(scene, (struct rect){ cut, score.y, score.x + score.w - cut, score.h });
    for (int row = 1; row < 4; row++)
        scene_add_field(scene, row_of(area, row, 4));
    return fields;
}

static void show_score(struct hud_field *fields, const struct hud_plan *plan, int score)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%0*d", SCORE_DIGITS, score);
    const struct point cut = { fields[FIELD_LOW_DIGITS].area.x,
                               centre_of(fields[FIELD_LOW_DIGITS].area).y };
    sprites_add_text(&fields[FIELD_LOW_DIGITS].sprites, cut, plan->score_font,
                     digits + SCORE_DIGITS - FAST_DIGITS);
    digits[SCORE_DIGITS - FAST_DIGITS] = '\0';
    sprites_add_text_ending(&fields[FIELD_HIGH_DIGITS].sprites, cut, plan->score_font, digits);
}

static void show_kit(struct hud_field *fields, const struct hud_plan *plan,
                     const struct player *player, int index)
{
    static const char *const weapon_names[WEAPON_COUNT] = { "PULSE", "LANCE", "SEEKER" };
    const struct kit *kit = &player->kit;
    add_labelled_meter(&fields[FIELD_WEAPON].sprites, plan, fields[FIELD_WEAPON].area,
                       weapon_names[kit->weapon],
                       (struct meter){ SHEET_BAR_LIME, 12, POWER_MAX, kit->power, POWER_MAX });
    add_labelled_meter(&fields[FIELD_BOMBS].sprites, plan, fields[FIELD_BOMBS].area, "BOMBS",
                       (struct meter){ SHEET_BAR_GOLD, 12, BOMB_MAX, kit->bombs, BOMB_MAX });
    const int icons[2][PLAYER_MAX] = { { SHEET_LIFE_SMALL, SHEET_LIFE2_SMALL },
                                       { SHEET_LIFE, SHEET_LIFE2 } };
    add_cells(&fields[FIELD_SHIPS].sprites, fields[FIELD_SHIPS].area,
              (struct meter){ icons[plan->is_wide][index], plan->is_wide ? 24 : 15, SHIP_MAX - 1,
                              kit->ships - player_is_present(player), SHIP_MAX - 1 });
}

static void show_invitation(struct hud_field *fields, const struct scene *scene, int index)
{
    const char *key = key_name(&scene->viewing, index, BUTTON_FIRE);
    char text[32];
    snprintf(text, sizeof text, "PRESS %.6s", key ? key : "FIRE");
    const struct rect area = fields[FIELD_SHIPS].area;
    sprites_add_centred_text(&fields[FIELD_SHIPS].sprites,
                             (struct point){ centre_of(area).x, area.y + area.h - 6 },
                             FONT_SMALL_GOLD, text);
}

static void show_player(const struct sortie *now, int index, const struct hud_plan *plan,
                        struct scene *scene)
{
    const struct player *player = &now->players[index];
    const struct rect area = plan->players[index];
    struct hud_field *fields = add_player_fields(scene, plan, area);
    if (player->kit.has_joined)
        show_score(fields, plan, player->kit.score);
    for (int i = 0; !player->kit.has_joined && i < PLAYER_FIELD_COUNT; i++)
        sprites_add(&fields[i].sprites, (struct point){ centre_of(area).x, centre_of(area).y - 7 },
                    plan->portrait, 0, DRAW_SOLID);

    if (player->kit.ships > 0)
        show_kit(fields, plan, player, index);
    else if (player->kit.has_joined)
        sprites_add_centred_text(&fields[FIELD_BOMBS].sprites, centre_of(fields[FIELD_BOMBS].area),
                                 FONT_BOLD_RED, "GAME OVER");
    if (player_may_join(now, player))
        show_invitation(fields, scene, index);
}

static void show_target(const struct raid *raid, struct rect area, struct scene *scene)
{
    const struct boss *boss = &raid->now.boss;
    const struct rect name = { area.x, area.y, area.w, LINE },
                      bar = { area.x + 1, area.y + area.h - LINE, area.w - 1, LINE };
    if (boss->phase == BOSS_AWAITED)
        add_text_field(scene, name, FONT_SMALL_LIME, "SCANNING");
    else
        add_text_field(scene, name, FONT_BOLD_RED,
                       boss->phase >= BOSS_DYING ? "DESTROYED" : raid->script.boss_name);
    const int permille = boss->phase == BOSS_ANNOUNCED
                             ? boss->phase_ticks * 1000 / BOSS_WARNING_TICKS
                             : boss_health_permille(raid);
    add_cells(scene_add_field(scene, bar), bar,
              (struct meter){ SHEET_CELL_RED, CELL_PITCH, 0, permille, 1000 });
}

static void show_status(const struct raid *raid, const struct hud_plan *plan, struct rect area,
                        struct scene *scene)
{
    const struct sortie *now = &raid->now;
    const struct script *script = &raid->script;
    const int start_y = script->length + LAUNCH_DISTANCE;
    char chain[24], best[24];
    snprintf(chain, sizeof chain, "CHAIN %d", chain_multiplier(now));
    const struct {
        const char *label;
        struct meter meter;
    } rows[] = {
        { chain,
          { SHEET_BAR_CYAN, 12, MULTIPLIER_MAX, now->chain > 0 ? chain_multiplier(now) : 0,
            MULTIPLIER_MAX } },
        { "ROUTE",
          { SHEET_CELL_GOLD, CELL_PITCH, 0, start_y - now->camera_y, start_y - script->boss_y } },
        { "RAZED", { SHEET_CELL_LIME, CELL_PITCH, 0, now->razed, script->ground_target_count } },
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const struct rect row = row_of(area, i, 4);
        add_labelled_meter(scene_add_field(scene, row), plan, row, rows[i].label, rows[i].meter);
    }
    const int scores = max_int(now->players[0].kit.best_score, now->players[1].kit.best_score);
    /* In steps, so that a new record is not a second score to redraw at every kill. */
    snprintf(best, sizeof best, "BEST %07d",
             max_int(scene->viewing.best_score, scores / 10000 * 10000));
    add_text_field(scene, row_of(area, 3, 4), FONT_SMALL_GOLD, best);
}

void show_hud(const struct raid *raid, const struct layout *layout, struct scene *scene)
{
    const struct hud_plan *plan = layout->view.x == WIDE_PANEL ? &wide : &narrow;
    const struct point to_right = { -layout->panels[1].area.x, 0 };
    for (int i = 0; i < PLAYER_MAX; i++)
        show_player(&raid->now, i, plan, scene);
    show_target(raid, rect_from(plan->target, to_right), scene);
    show_status(raid, plan, rect_from(plan->status, to_right), scene);
    show_radar(raid, scene, point_sub(plan->radar, to_right), plan->radar_radius);
    add_text_field(
        scene,
        rect_from((struct rect){ plan->target.x, plan->name_y, plan->target.w, LINE }, to_right),
        FONT_SMALL_LIME, raid->script.name);
}
