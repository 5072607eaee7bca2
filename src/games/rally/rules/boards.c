/* Menu graphics: car choice, results, standings and trophies. */
#include "show.h"
#include "warpway/games/rally/rules/career.h"

enum { RATING_CELLS = 6, ROW_TOP = -44, ROW_PITCH = 22 };

const char *rally_name_of_colour(int colour)
{
    static const char *const players[PLAYER_MAX] = { "PLAYER 1", "PLAYER 2" };
    return colour < PLAYER_MAX ? players[colour] : rally_rivals[colour - PLAYER_MAX].name;
}

void rally_show_logo(struct sprite_list *list, struct point centre)
{
    sprites_add(list, centre, SHEET_LOGO, 0, DRAW_SOLID);
}

static void show_rating(struct sprite_list *list, struct point left, const char *label, int value,
                        int low, int high)
{
    sprites_add_text(list, left, FONT_SMALL, label);
    for (int i = 0; i < RATING_CELLS; i++)
        sprites_add(list, from(left, 46 + 11 * i, 0), SHEET_RATING,
                    value >= low + (high - low) * i / (RATING_CELLS - 1), DRAW_SOLID);
}

static void show_lock(struct sprite_list *list, struct point centre, const char *cup)
{
    char line[32];
    snprintf(line, sizeof line, "OF THE %s", cup);
    rally_show_icon(list, from(centre, 0, 44), RALLY_ICON_LOCK);
    sprites_add_centred_text(list, from(centre, 0, 61), FONT_SMALL, "EARN IT IN A CAREER,");
    sprites_add_centred_text(list, from(centre, 0, 71), FONT_SMALL, "IN THE TOP THREE");
    sprites_add_centred_text(list, from(centre, 0, 81), FONT_SMALL, line);
}

void rally_show_choice(struct sprite_list *list, struct point centre, int player,
                       struct rally_choice choice, int ticks)
{
    const struct model_spec *model = &model_specs[choice.model];
    const int frame = player * RALLY_MODEL_COUNT + (int)choice.model;
    sprites_add(list, from(centre, 0, -34), SHEET_PORTRAIT, frame, DRAW_SOLID);
    char name[32];
    snprintf(name, sizeof name, choice.is_ready || ticks % 40 >= 30 ? "%s" : "< %s >",
             rally_model_names[choice.model]);
    sprites_add_centred_text(list, from(centre, 0, 12), FONT_BOLD_GOLD,
                             choice.is_ready ? "READY" : name);
    sprites_add_centred_text(list, from(centre, 0, 25), FONT_SMALL_LIME, model->motto);
    if (choice.earned_in) {
        sprites_add(list, from(centre, 0, -34), SHEET_PORTRAIT, frame, DRAW_SHADOW);
        show_lock(list, centre, choice.earned_in);
        return;
    }
    show_rating(list, from(centre, -54, 41), "SPEED", model->top_speed, FINE(4.1), FINE(4.95));
    show_rating(list, from(centre, -54, 51), "POWER", model->power, FINE(0.052), FINE(0.087));
    show_rating(list, from(centre, -54, 61), "GRIP", model->grip, FINE(0.042), FINE(0.06));
    show_rating(list, from(centre, -54, 71), "ROUGH", model->rough, -20, 40);
    show_rating(list, from(centre, -54, 81), "WEIGHT", model->mass, 4, 20);
}

static void show_plate(struct sprite_list *list, struct point centre, const char *heading,
                       const char *first, const char *second)
{
    char shown[23];
    snprintf(shown, sizeof shown, "%s", heading);
    sprites_add(list, centre, SHEET_PLATE_RESULTS, 0, DRAW_SOLID);
    sprites_add_centred_text(list, from(centre, 0, -80), FONT_LARGE, shown);
    sprites_add_text_right(list, from(centre, 68, -61), FONT_SMALL_LIME, first);
    sprites_add_text_right(list, from(centre, 148, -61), FONT_SMALL_LIME, second);
}

struct row {
    int index;
    const struct rally_finish *finish;
    const char *first, *second;
};

static void show_row(struct sprite_list *list, struct point centre,
                     const struct rally_result *result, struct row row)
{
    const int colour = colour_of(row.finish->driver, result->player_count),
              y = ROW_TOP + row.index * ROW_PITCH;
    const enum font font = colour < PLAYER_MAX ? FONT_BOLD_GOLD : FONT_BOLD;
    sprites_add_text(list, from(centre, -154, y), font,
                     (const char[]){ (char)('1' + row.index), '\0' });
    sprites_add(list, from(centre, -130, y), SHEET_FACE, colour, DRAW_SOLID);
    sprites_add(list, from(centre, -101, y), sheet_of_car(colour, (int)row.finish->model),
                HEADINGS / 4, DRAW_SOLID);
    sprites_add_text(list, from(centre, -80, y), font, rally_name_of_colour(colour));
    sprites_add_text_right(list, from(centre, 68, y), font, row.first);
    sprites_add_text_right(list, from(centre, 148, y), font, row.second);
}

void rally_show_results(struct sprite_list *list, struct point centre,
                        const struct rally_result *result, const char *heading)
{
    show_plate(list, centre, heading, "TIME", "BEST LAP");
    for (int i = 0; i < result->count; i++) {
        const struct rally_finish *finish = &result->places[i];
        const struct time_text time = rally_time_text(finish->time_ms),
                               lap = rally_time_text(finish->best_lap_ms);
        show_row(list, centre, result, (struct row){ i, finish, time.text, lap.text });
    }
}

void rally_show_standings(struct sprite_list *list, struct point centre,
                          const struct rally_result *result, const int points[RALLY_FIELD],
                          const char *heading)
{
    show_plate(list, centre, heading, "THIS RACE", "POINTS");
    for (int i = 0; i < result->count; i++) {
        char gained[16], total[16];
        snprintf(gained, sizeof gained, "+%d", rally_points(result, i));
        snprintf(total, sizeof total, "%d", points[result->places[i].driver]);
        show_row(
            list, centre, result,
            (struct row){ rally_standing(result, points, i), &result->places[i], gained, total });
    }
}

void rally_show_knockout(struct sprite_list *list, struct point centre, const void *state,
                         int ticks)
{
    const struct rally *rally = state;
    const struct knockout *knockout = &rally->now.knockout;
    const struct rally_result result = rally_result_so_far(rally);
    const struct banner verdict = rally_knockout_banner(&rally->now);
    show_plate(list, centre, verdict.headline, "", "POINTS");
    for (const struct rally_finish *car = result.places; car < result.places + result.count;
         car++) {
        char points[16];
        snprintf(points, sizeof points, "%d", knockout->points[car->driver]);
        show_row(list, centre, &result,
                 (struct row){ car->driver != knockout->winner, car, "", points });
    }
    rally_show_lights(rally, from(centre, 0, 18), false, false, list);
    rally_show_flags(list, from(centre, 0, 18), 112, ticks);
    sprites_add_centred_text(list, from(centre, 0, 48), verdict.font, verdict.line);
    sprites_add_centred_text(list, from(centre, 0, 64), FONT_SMALL_LIME, rally->track.name);
}

void rally_show_trophy(struct sprite_list *list, struct point centre, int standing, int ticks)
{
    sprites_add(list, centre, SHEET_TROPHY, standing, DRAW_SOLID);
    rally_show_flags(list, centre, 72, ticks);
}
