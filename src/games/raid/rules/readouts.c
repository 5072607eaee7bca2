/* The tags along the top of the view: the chain and its timer, a boss's clock, and the medals'
 * value. They are not in the HUD's panels, which are redrawn late and lie far from the eye. */
#include "show.h"

enum { TAG_Y = 10, TAG_HALF_WIDTH = 32, TAG_X = TAG_HALF_WIDTH + 2, INSET = 4 };

static void show_chain(const struct raid_state *now, struct sprite_list *sprites)
{
    enum { CELLS = 18, CELL = 2 };
    const int lit = ceil_div(now->chain_ticks * CELLS, CHAIN_TICKS_MAX);
    char text[16];
    snprintf(text, sizeof text, "X%d", chain_multiplier(now));
    sprites_add(sprites, (struct point){ TAG_X, TAG_Y }, SHEET_TAG, 0, DRAW_SOLID);
    sprites_add_text(sprites, (struct point){ TAG_X - TAG_HALF_WIDTH + INSET, TAG_Y },
                     chain_multiplier(now) == MULTIPLIER_MAX ? FONT_BOLD_GOLD : FONT_BOLD, text);
    for (int i = 0; i < lit; i++)
        sprites_add(sprites, (struct point){ TAG_X - 8 + i * CELL, TAG_Y }, SHEET_TIMER_CELL, 1,
                    DRAW_SOLID);
}

static void show_medal_value(const struct raid_state *now, struct sprite_list *sprites)
{
    const struct point at = { VIEW_W - TAG_X, TAG_Y };
    char text[16];
    snprintf(text, sizeof text, "%d", medal_value(now));
    sprites_add(sprites, at, SHEET_TAG, 0, DRAW_SOLID);
    sprites_add(sprites, (struct point){ at.x - TAG_HALF_WIDTH + 11, at.y }, SHEET_MEDAL, 0,
                DRAW_SOLID);
    sprites_add_text_right(sprites, (struct point){ at.x + TAG_HALF_WIDTH - INSET, at.y },
                           FONT_BOLD_GOLD, text);
}

static void show_clock(int ticks, struct sprite_list *sprites)
{
    const struct point at = { VIEW_W / 2, TAG_Y };
    const int seconds = ceil_div(ticks, SECONDS(1));
    char text[24];
    snprintf(text, sizeof text, "TIME %d", seconds);
    sprites_add(sprites, at, SHEET_TAG, 0, DRAW_SOLID);
    sprites_add_centred_text(sprites, at, seconds <= 10 ? FONT_BOLD_RED : FONT_BOLD, text);
}

void show_readouts(const struct raid *raid, struct sprite_list *sprites)
{
    const struct raid_state *now = &raid->now;
    const struct enemy *midboss = midboss_in_view(now);
    if (now->chain > 0)
        show_chain(now, sprites);
    if (now->medal_step > 0)
        show_medal_value(now, sprites);
    if (boss_is_fighting(&now->boss) && boss_ticks_left(raid) != NONE)
        show_clock(boss_ticks_left(raid), sprites);
    else if (midboss)
        show_clock(midboss->stay_ticks, sprites);
}
