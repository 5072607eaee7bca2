/* Menu graphics for the career and the medals: faces, icons, and the workshop's ratings. */
#include "show.h"
#include "warpway/games/rally/rules/career.h"

enum { PIPS = 16, PIP_PITCH = 5, TUNING_PITCH = 10, MEDAL_PITCH = 84 };
enum pip { PIP_OFF, PIP_ON, PIP_GAINED, PIP_LOST };

void rally_show_icon(struct sprite_list *list, struct point centre, int icon)
{
    sprites_add(list, centre, SHEET_ICON, icon, DRAW_SOLID);
}

void rally_show_face(struct sprite_list *list, struct point centre, int driver, int player_count)
{
    sprites_add(list, centre, SHEET_FACE, colour_of(driver, player_count), DRAW_SOLID);
}

const char *rally_driver_name(int driver, int player_count)
{
    return rally_name_of_colour(colour_of(driver, player_count));
}

void rally_show_car(struct sprite_list *list, struct point centre, enum rally_model model)
{
    sprites_add(list, centre, SHEET_PORTRAIT, (int)model, DRAW_SOLID);
}

void rally_show_rival(struct sprite_list *list, struct point left, int rival)
{
    sprites_add(list, from(left, 16, 0), SHEET_FACE_LARGE, rival, DRAW_SOLID);
    sprites_add_text(list, from(left, 40, -6), FONT_BOLD, rally_rivals[rival].name);
    sprites_add_text(list, from(left, 40, 6), FONT_SMALL_LIME, rally_rivals[rival].habit);
    sprites_add(list, from(left, 178, 0), sheet_of_car(PLAYER_MAX + rival, 0), HEADINGS / 4,
                DRAW_SOLID);
}

static int pips_for(int value, int low, int high)
{
    return clamp_int(1 + (value - low) * (PIPS - 1) / (high - low), 1, PIPS);
}

void rally_show_tuning(struct sprite_list *list, struct point top_left, enum rally_model model,
                       unsigned fitted, unsigned wanted)
{
    const struct model_spec now = upgraded_spec((int)model, fitted),
                            then = upgraded_spec((int)model, wanted);
    const struct {
        const char *label;
        int now, then, low, high;
    } ratings[] = {
        { "SPEED", now.top_speed, then.top_speed, FINE(3.9), FINE(5.45) },
        { "POWER", now.power, then.power, FINE(0.04), FINE(0.118) },
        { "GRIP", now.grip, then.grip, FINE(0.036), FINE(0.072) },
        { "ROUGH", now.rough, then.rough, -36, 77 },
        { "WEIGHT", now.mass, then.mass, 2, 36 },
        { "BOOST", now.boosts, then.boosts, 0, 5 },
    };
    for (int row = 0; row < COUNT_OF(ratings); row++) {
        const struct point left = from(top_left, 0, row * TUNING_PITCH);
        const int has = pips_for(ratings[row].now, ratings[row].low, ratings[row].high),
                  gets = pips_for(ratings[row].then, ratings[row].low, ratings[row].high);
        sprites_add_text(list, left, FONT_SMALL, ratings[row].label);
        for (int i = 0; i < PIPS; i++) {
            const enum pip pip =
                i < has ? (i < gets ? PIP_ON : PIP_LOST) : (i < gets ? PIP_GAINED : PIP_OFF);
            sprites_add(list, from(left, 43 + i * PIP_PITCH, 0), SHEET_PIP, (int)pip, DRAW_SOLID);
        }
    }
}

void rally_show_medals(struct sprite_list *list, struct point centre,
                       const struct rally_medals *medals, int lap_ms, bool is_new, int ticks)
{
    if (medals->laps_ms[RALLY_GOLD] == 0)
        return;
    const enum rally_metal held = rally_medal_for(medals, lap_ms),
                           next = rally_next_medal(medals, lap_ms);
    for (enum rally_metal metal = RALLY_BRONZE; metal <= RALLY_GOLD; metal++) {
        const struct point at = from(centre, ((int)metal - RALLY_SILVER) * MEDAL_PITCH, -2);
        const int bounce = is_new && metal == held ? ticks / 15 % 2 * 2 : 0;
        sprites_add(list, from(at, 0, -bounce), SHEET_MEDAL, metal <= held ? (int)metal : 0,
                    DRAW_SOLID);
        sprites_add_centred_text(list, from(at, 0, 30), metal <= held ? FONT_SMALL : FONT_SMALL_DIM,
                                 rally_time_text(medals->laps_ms[metal]).text);
    }
    char line[48];
    snprintf(line, sizeof line, is_new ? "YOU WIN THE %s MEDAL!" : "YOU HOLD THE %s MEDAL",
             rally_metal_names[held]);
    sprites_add_centred_text(list, from(centre, 0, 49), is_new ? FONT_BOLD_GOLD : FONT_BOLD,
                             held != RALLY_NO_METAL ? line : "NO MEDAL YET");
    snprintf(line, sizeof line, "NEXT: %s, FOR A LAP IN %s", rally_metal_names[next],
             rally_time_text(medals->laps_ms[next]).text);
    if (next != RALLY_NO_METAL)
        sprites_add_centred_text(list, from(centre, 0, 64), FONT_SMALL_LIME, line);
}
