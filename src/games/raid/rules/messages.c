/* Text over the view: level title, boss warning, continue prompt and results. */
#include "show.h"

enum { TITLE_TICKS = SECONDS(3.5), MIDDLE = VIEW_W / 2, LINE = 13 };

static void draw_text(struct sprite_list *sprites, int y, enum font font, const char *text)
{
    sprites_add_centred_text(sprites, (struct point){ MIDDLE, y }, font, text);
}

static void draw_label_and_value(struct sprite_list *sprites, int y, int half_width,
                                 const char *label, const char *value)
{
    sprites_add_text(sprites, (struct point){ MIDDLE - half_width, y }, FONT_SMALL, label);
    sprites_add_text_right(sprites, (struct point){ MIDDLE + half_width, y }, FONT_BOLD_GOLD,
                           value);
}

/* Two players have different keys, so they are given the button's own name. */
static const char *prompt_key(const struct raid_state *now, const struct scene *scene,
                              enum button button)
{
    const bool has_first = now->players[0].kit.has_joined,
               has_second = now->players[1].kit.has_joined;
    const char *key =
        has_first && has_second ? NULL : key_name(&scene->presentation, has_second, button);
    return key ? key : button == BUTTON_FIRE ? "FIRE" : "BOMB";
}

static void show_title(const struct raid *raid, struct scene *scene)
{
    static const struct {
        enum button button;
        const char *action;
    } hints[] = { { BUTTON_FIRE, "FIRE" },
                  { BUTTON_BOMB, "BOMB" },
                  { BUTTON_SLOW, "SLOW" },
                  { BUTTON_START, "PAUSE" } };
    draw_text(&scene->sprites, 130, FONT_LARGE, raid->script.name);
    for (int i = 0; raid->is_first_level && i < COUNT_OF(hints); i++) {
        const char *key = key_name(&scene->presentation, 0, hints[i].button);
        if (key)
            draw_label_and_value(&scene->sprites, 166 + i * LINE, 56, hints[i].action, key);
    }
}

static void show_continue(const struct raid_state *now, struct scene *scene)
{
    struct sprite_list *sprites = &scene->sprites;
    const char *invitation = scene->presentation.invitation;
    char text[48];
    sprites_add(sprites, (struct point){ MIDDLE, 160 }, SHEET_PLATE, 0, DRAW_SOLID);
    snprintf(text, sizeof text, "CONTINUE? %d",
             max_int(0, GAME_OVER_TICKS + CONTINUE_TICKS - 1 - now->ending_ticks) / SECONDS(1));
    draw_text(sprites, 136, FONT_LARGE, text);
    snprintf(text, sizeof text, "%d LEFT. THE SCORE STARTS AGAIN.", now->continues);
    draw_text(sprites, 164, FONT_SMALL, invitation ? "THE SCORE STARTS AGAIN" : text);
    snprintf(text, sizeof text, "%s: YES    %s: NO", prompt_key(now, scene, BUTTON_FIRE),
             prompt_key(now, scene, BUTTON_BOMB));
    draw_text(sprites, 186, FONT_BOLD_GOLD, invitation ? invitation : text);
}

void raid_show_messages(const struct raid *raid, struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    struct sprite_list *sprites = &scene->sprites;
    if (now->outcome != OUTCOME_PLAYING)
        return;
    if (now->tick < TITLE_TICKS)
        show_title(raid, scene);
    if (!has_ships(now) && now->continues > 0 && now->ending_ticks >= GAME_OVER_TICKS) {
        show_continue(now, scene);
    } else if (now->boss.phase == BOSS_WARNING) {
        if (now->boss.phase_ticks % 45 < 33 || !scene->presentation.flashes)
            sprites_add(sprites, (struct point){ MIDDLE, 140 }, SHEET_WARNING, 0, DRAW_SOLID);
        draw_text(sprites, 172, FONT_BOLD_RED, raid->script.boss_name);
    }
}

/* A line at a time, each counting up. */
static bool show_tally(const struct raid *raid, int ticks, struct scene *scene)
{
    enum { LINE_TICKS = 40, COUNT_TICKS = 24, TOP = 132, PITCH = 22, HALF_WIDTH = 108 };
    const struct raid_state *now = &raid->now;
    struct {
        char label[40];
        int points;
    } lines[] = { { "", now->razed * RAZED_BONUS },
                  { "", now->best_chain * CHAIN_BONUS },
                  { "BOSS WITHOUT A LOSS", now->boss.was_untouched * UNTOUCHED_BONUS },
                  { "NO SHIP LOST", (now->ships_lost == 0) * FLAWLESS_BONUS },
                  { "BONUS", 0 } };
    snprintf(lines[0].label, sizeof lines[0].label, "TARGETS RAZED %d/%d", now->razed,
             raid->script.ground_target_count);
    snprintf(lines[1].label, sizeof lines[1].label, "LONGEST CHAIN %d", now->best_chain);
    const int last = COUNT_OF(lines) - 1;
    for (int i = 0; i < last; i++)
        lines[last].points += lines[i].points;

    sprites_add(&scene->sprites, (struct point){ MIDDLE, VIEW_H / 2 }, SHEET_MENU_PLATE, 0,
                DRAW_SOLID);
    draw_text(&scene->sprites, 88, FONT_LARGE, "SECTOR CLEAR");
    draw_text(&scene->sprites, 107, FONT_SMALL_LIME, raid->script.name);
    const bool is_counting = ticks < (last + 2) * LINE_TICKS;
    char prompt[48];
    snprintf(prompt, sizeof prompt, "%s: FLY ON", prompt_key(now, scene, BUTTON_FIRE));
    if (!is_counting)
        draw_text(&scene->sprites, 280, FONT_SMALL_GOLD, prompt);
    for (int i = 0; i <= last && ticks >= (i + 1) * LINE_TICKS; i++) {
        const int counted = min_int(COUNT_TICKS, ticks - (i + 1) * LINE_TICKS);
        char points[16];
        snprintf(points, sizeof points, "%d", lines[i].points * counted / COUNT_TICKS);
        draw_label_and_value(&scene->sprites, TOP + i * PITCH + (i == last) * 12, HALF_WIDTH,
                             lines[i].label, points);
        if (counted < COUNT_TICKS && counted % 3 == 0 && lines[i].points > 0)
            scene_add_sound(scene, SOUND_TALLY, 0);
    }

    return is_counting;
}

bool show_result(const struct raid *raid, int ticks, struct scene *scene)
{
    const bool is_cleared = raid->now.outcome == OUTCOME_CLEARED;
    scene->music = is_cleared ? "clear" : "gameover";
    if (is_cleared)
        return show_tally(raid, ticks, scene);
    sprites_add(&scene->sprites, (struct point){ MIDDLE, 160 }, SHEET_PLATE, 0, DRAW_SOLID);
    draw_text(&scene->sprites, 148, FONT_LARGE, "GAME OVER");
    draw_text(&scene->sprites, 176, FONT_SMALL_LIME, raid->script.name);
    return ticks < SECONDS(1);
}
