/* Words over the view. */
#include "state.h"

enum { TITLE_TICKS = SECONDS(3.5), MIDDLE = VIEW_W / 2, LINE = 13 };

static void say(struct sprite_list *sprites, int y, enum font font, const char *text)
{
    sprites_add_centred_text(sprites, (struct point){ MIDDLE, y }, font, text);
}

static void say_pair(struct sprite_list *sprites, int y, int half_width, const char *label,
                     const char *value)
{
    sprites_add_text(sprites, (struct point){ MIDDLE - half_width, y }, FONT_SMALL, label);
    sprites_add_text(sprites,
                     (struct point){ MIDDLE + half_width - text_width(FONT_BOLD_GOLD, value), y },
                     FONT_BOLD_GOLD, value);
}

static void show_title(const struct raid *raid, struct sprite_list *sprites)
{
    static const char *const keys[][2] = {
        { "FLY", "ARROWS" }, { "FIRE", "Z" },  { "BOMB", "X" },
        { "SLOW", "C" },     { "PAUSE", "P" }, { "QUIT", "ESC" },
    };
    say(sprites, 130, FONT_LARGE, raid->script.name);
    for (int i = 0; i < COUNT_OF(keys); i++)
        say_pair(sprites, 166 + i * LINE, 48, keys[i][0], keys[i][1]);
}

void show_messages(const struct raid *raid, struct sprite_list *sprites)
{
    const struct sortie *now = &raid->now;
    if (now->tick < TITLE_TICKS)
        show_title(raid, sprites);
    if (now->boss.phase == BOSS_ANNOUNCED) {
        if (now->boss.phase_ticks % 45 < 33)
            sprites_add(sprites, (struct point){ MIDDLE, 140 }, SHEET_WARNING, 0, DRAW_SOLID);
        say(sprites, 172, FONT_BOLD_RED, raid->script.boss_name);
    }
}

void show_result(const struct raid *raid, struct sprite_list *sprites)
{
    const struct sortie *now = &raid->now;
    char razed[32], score[16];
    snprintf(razed, sizeof razed, "%d/%d", now->razed, raid->script.ground_target_count);
    snprintf(score, sizeof score, "%d", now->score);
    sprites_add(sprites, (struct point){ MIDDLE, 160 }, SHEET_PLATE, 0, DRAW_SOLID);
    say(sprites, 133, FONT_LARGE, now->outcome == OUTCOME_CLEARED ? "SECTOR CLEAR" : "GAME OVER");
    say_pair(sprites, 157, 84, "TARGETS RAZED", razed);
    say_pair(sprites, 157 + LINE, 84, "SCORE", score);
    say(sprites, 193, FONT_SMALL_LIME, "ENTER: FLY AGAIN   ESC: QUIT");
}
