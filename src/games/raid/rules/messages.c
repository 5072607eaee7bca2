/* Text over the view: level title, boss warning, the cause of a death, and the continue prompt. */
#include "show.h"

#include <string.h>

enum { TITLE_TICKS = SECONDS(3.5), MIDDLE = VIEW_W / 2, LINE = 13 };

static void draw_text(struct sprite_list *sprites, int y, enum font font, const char *text)
{
    sprites_add_centred_text(sprites, (struct point){ MIDDLE, y }, font, text);
}

static void draw_ribbon(struct sprite_list *sprites, int y, enum font font, const char *text)
{
    sprites_add(sprites, (struct point){ MIDDLE, y }, SHEET_RIBBON, 0, DRAW_SOLID);
    draw_text(sprites, y, font, text);
}

void show_tally_line(struct sprite_list *sprites, int y, int half_width, const char *label,
                     const char *value)
{
    sprites_add_text(sprites, (struct point){ MIDDLE - half_width, y }, FONT_SMALL, label);
    sprites_add_text_right(sprites, (struct point){ MIDDLE + half_width, y }, FONT_BOLD_GOLD,
                           value);
}

const char *prompt_key(const struct raid_state *now, const struct scene *scene, enum button button)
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
    const struct raid_state *now = &raid->now;
    if (now->camera_y + now->tick < raid->script.length) { /* It did not start in space. */
        draw_ribbon(&scene->sprites, 130, FONT_BOLD, raid->script.name);
        return;
    }
    draw_text(&scene->sprites, 130, FONT_LARGE, raid->script.name);
    if (now->is_second_loop)
        draw_text(&scene->sprites, 108, FONT_BOLD_RED, "SECOND LOOP");
    for (int i = 0; raid->is_first_level && i < COUNT_OF(hints); i++) {
        const char *key = key_name(&scene->presentation, 0, hints[i].button);
        if (key)
            show_tally_line(&scene->sprites, 166 + i * LINE, 56, hints[i].action, key);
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

static void show_cause(const struct culprit *culprit, struct sprite_list *sprites)
{
    enum { CLEAR_OF_IT = 56 };
    const int kind = culprit->enemy.kind, y = culprit->at.y / FIX_ONE;
    const char *name = culprit->cause == CAUSE_SHOT   ? "shot"
                       : culprit->cause == CAUSE_BEAM ? "beam"
                       : kind == KIND_BOSS_PART       ? "boss"
                       : kind == KIND_MISSILE         ? "missile"
                                                      : enemy_kinds[kind].class_name;
    char text[32];
    snprintf(text, sizeof text, "HIT BY %s %s", strchr("aeiou", *name) ? "AN" : "A", name);
    draw_ribbon(sprites, y > VIEW_H / 3 ? y - CLEAR_OF_IT : y + CLEAR_OF_IT, FONT_BOLD_RED, text);
}

void raid_show_messages(const struct raid *raid, struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    struct sprite_list *sprites = &scene->sprites;
    if (now->outcome != OUTCOME_PLAYING)
        return;
    if (now->tick < TITLE_TICKS)
        show_title(raid, scene);
    if (now->freeze_ticks > 0) {
        show_cause(&now->culprit, sprites);
    } else if (now->boss.phase == BOSS_FLEEING) {
        draw_ribbon(sprites, 172, FONT_BOLD_RED, "OUT OF TIME: NO BONUS");
    } else if (!has_ships(now) && now->continues > 0 && now->ending_ticks >= GAME_OVER_TICKS) {
        show_continue(now, scene);
    } else if (now->boss.phase == BOSS_WARNING) {
        if (now->boss.phase_ticks % 45 < 33 || !scene->presentation.flashes)
            sprites_add(sprites, (struct point){ MIDDLE, 140 }, SHEET_WARNING, 0, DRAW_SOLID);
        draw_ribbon(sprites, 176, FONT_BOLD_RED, raid->script.boss_name);
    }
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
