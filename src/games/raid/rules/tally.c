/* The results of a cleared level: its bonuses, a line at a time, then its score and rank. */
#include "show.h"

enum {
    MIDDLE = VIEW_W / 2,
    HALF_WIDTH = 108,
    LINE_TICKS = 28,
    COUNT_TICKS = 18,
    TOP = 122,
    PITCH = 16,
    SCORE_Y = 224,
    RANK_TICKS = (BONUS_COUNT + 2) * LINE_TICKS,
};

static void label_bonus(const struct raid *raid, int bonus, char *text, size_t size)
{
    const struct raid_state *now = &raid->now;
    if (bonus == BONUS_RAZED)
        snprintf(text, size, "TARGETS RAZED %d/%d", now->razed, raid->census.ground_targets);
    else if (bonus == BONUS_CHAIN)
        snprintf(text, size, "LONGEST CHAIN %d", now->best_chain);
    else if (bonus == BONUS_SECRETS)
        snprintf(text, size, "SECRETS FOUND %d/%d", now->secrets, raid->census.secrets);
    else
        snprintf(text, size, bonus == BONUS_UNTOUCHED ? "BOSS WITHOUT A LOSS" : "NO SHIP LOST");
}

/* ticks is since the line appeared. */
static void count_up(struct scene *scene, int points, int ticks, char *text, size_t size)
{
    const int counted = min_int(COUNT_TICKS, ticks);
    snprintf(text, size, "%d", points * counted / COUNT_TICKS);
    if (counted < COUNT_TICKS && counted % 3 == 0 && points > 0)
        scene_add_sound(scene, SOUND_TALLY, 0);
}

static void show_score(const struct raid *raid, int ticks, struct scene *scene)
{
    struct sprite_list *sprites = &scene->sprites;
    const int left = MIDDLE - HALF_WIDTH, score = raid->now.level_score,
              best = scene->presentation.best_level_score;
    char text[40];
    sprites_add_text(sprites, (struct point){ left, SCORE_Y - 8 }, FONT_SMALL, "THIS LEVEL");
    count_up(scene, score, ticks - (BONUS_COUNT + 1) * LINE_TICKS, text, sizeof text);
    sprites_add_text(sprites, (struct point){ left, SCORE_Y + 10 }, FONT_LARGE, text);
    if (ticks < RANK_TICKS)
        return;
    snprintf(text, sizeof text, score > best ? "A NEW BEST" : "BEST %d", best);
    if (best != NO_BEST)
        sprites_add_text(sprites, (struct point){ left, SCORE_Y + 29 },
                         score > best ? FONT_SMALL_GOLD : FONT_SMALL_LIME, text);
    sprites_add(sprites, (struct point){ MIDDLE + HALF_WIDTH - 28, SCORE_Y + 10 }, SHEET_RANK,
                level_rank(raid), DRAW_SOLID);
    if (ticks == RANK_TICKS)
        scene_add_sound(scene, SOUND_STAMP, 0);
}

bool show_tally(const struct raid *raid, int ticks, struct scene *scene)
{
    struct sprite_list *sprites = &scene->sprites;
    char label[40], points[16];
    sprites_add(sprites, (struct point){ MIDDLE, VIEW_H / 2 }, SHEET_MENU_PLATE, 0, DRAW_SOLID);
    sprites_add_centred_text(sprites, (struct point){ MIDDLE, 88 }, FONT_LARGE, "SECTOR CLEAR");
    sprites_add_centred_text(sprites, (struct point){ MIDDLE, 107 }, FONT_SMALL_LIME,
                             raid->script.name);
    for (int i = 0; i < BONUS_COUNT && ticks >= (i + 1) * LINE_TICKS; i++) {
        label_bonus(raid, i, label, sizeof label);
        count_up(scene, level_bonus(&raid->now, i), ticks - (i + 1) * LINE_TICKS, points,
                 sizeof points);
        show_tally_line(sprites, TOP + 4 + i * PITCH, HALF_WIDTH, label, points);
    }
    if (ticks >= (BONUS_COUNT + 1) * LINE_TICKS)
        show_score(raid, ticks, scene);
    const bool is_counting = ticks < RANK_TICKS + LINE_TICKS;
    snprintf(label, sizeof label, "%s: FLY ON", prompt_key(&raid->now, scene, BUTTON_FIRE));
    if (!is_counting)
        sprites_add_centred_text(sprites, (struct point){ MIDDLE, 280 }, FONT_SMALL_GOLD, label);
    return is_counting;
}
