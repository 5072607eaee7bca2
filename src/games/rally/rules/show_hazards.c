/* Draws jumps, trains and their signals, and what goes with a car that flies or is hidden. */
#include "show_hazards.h"

enum {
    SEEN_MARGIN = 44,
    HUMP_PITCH = FINE(12),
    STUD_PITCH = FINE(12),
    BLINK_TICKS = 10,
    BEAM_AHEAD = FINE(36),
};

void hazard_put(const struct hazard_view *view, struct point at, int sheet, int frame,
                enum draw_style style)
{
    const struct point pixel = fine_to_pixels(at);
    if (rect_contains(rect_grow(view->area, SEEN_MARGIN), pixel))
        sprites_add(view->sprites, point_sub(pixel, rect_corner(view->area)), sheet, frame, style);
}

static bool is_near(const struct hazard_view *view, struct point at, int reach)
{
    return rect_contains(rect_grow(view->area, SEEN_MARGIN + reach / FINE_ONE), fine_to_pixels(at));
}

/* For what looks the same from both ends, and so has frames for half a turn. */
static int frame_of_axis(struct point way, int frames)
{
    return frame_of_heading(heading_of(way), 2 * frames) % frames;
}

static void show_jump(const struct hazard_view *view, const struct segment *jump)
{
    if (!is_near(view, jump->from, jump->length))
        return;
    const int count = jump->length / HUMP_PITCH, frame = frame_of_axis(right_of(jump->way), AXES);
    const int first = (jump->length - (count - 1) * HUMP_PITCH) / 2;
    for (int i = 0; i < count; i++) {
        const int place = jump->way.y < 0 ? count - 1 - i : i; /* From the top down. */
        hazard_put(view, segment_point(jump, first + place * HUMP_PITCH, 0), SHEET_HUMP, frame,
                   DRAW_SOLID);
    }
}

/* Of the signal and the studs: dark, amber, and two of red that take turns. */
static int signal_frame(const struct hazard_view *view, enum signal signal, int tick)
{
    return (int)signal + (signal == SIGNAL_RED && view->flashes ? tick / BLINK_TICKS % 2 : 0);
}

static void show_crossing(const struct hazard_view *view, const struct railway *railway,
                          const struct crossing *crossing, int tick, bool shows_posts)
{
    const enum signal signal = crossing_signal(railway, crossing, tick);
    for (int side = 0; side < 2; side++) {
        const struct point *ends = crossing->posts[side];
        const int gaps = max_int(1, vector_length(point_sub(ends[1], ends[0])) / STUD_PITCH);
        for (int i = 0; i <= gaps; i++) {
            if ((i == 0 || i == gaps) == shows_posts)
                hazard_put(view, point_between(ends[0], ends[1], i, gaps),
                           shows_posts ? SHEET_SIGNAL : SHEET_STUD,
                           signal_frame(view, signal, tick + (shows_posts ? 0 : i * BLINK_TICKS)),
                           DRAW_SOLID);
        }
    }
}

static void show_crossings(const struct rally *rally, const struct hazard_view *view,
                           bool shows_posts)
{
    const struct hazards *hazards = &rally->track.hazards;
    for (const struct railway *railway = hazards->railways;
         railway < hazards->railways + hazards->railway_count; railway++) {
        for (int i = 0; i < railway->crossing_count; i++) {
            if (is_near(view, railway->crossings[i].at, FINE(128)))
                show_crossing(view, railway, &railway->crossings[i], rally->now.tick, shows_posts);
        }
    }
}

static void show_trains(const struct hazard_view *view, const struct railway *railway, int tick)
{
    const struct segment *rails = &railway->rails;
    const int axis = frame_of_axis(rails->way, WAGON_AXES);
    for (int front = train_gone_by(railway, 0, tick); front < rails->length + train_length(railway);
         front += train_spacing(railway)) {
        for (int i = 0; i <= railway->wagons; i++) {
            const int wagon = rails->way.y > 0 ? railway->wagons - i : i,
                      along = front - wagon * WAGON_PITCH - WAGON_PITCH / 2;
            if (along < 0 || along > rails->length)
                continue;
            hazard_put(view, segment_point(rails, along, 0),
                       wagon == 0 ? SHEET_ENGINE : SHEET_WAGON,
                       wagon == 0 ? frame_of_heading(heading_of(rails->way), 2 * WAGON_AXES)
                                  : wagon % 2 * WAGON_AXES + axis,
                       DRAW_SOLID);
        }
    }
}

void show_hazards_below_cars(const struct rally *rally, const struct hazard_view *view)
{
    const struct hazards *hazards = &rally->track.hazards;
    for (int i = 0; i < hazards->jump_count; i++)
        show_jump(view, &hazards->jumps[i]);
    show_crossings(rally, view, false);
    show_props(rally, view, false);
}

void show_hazards_above_cars(const struct rally *rally, const struct hazard_view *view)
{
    const struct hazards *hazards = &rally->track.hazards;
    for (int i = 0; i < hazards->railway_count; i++)
        show_trains(view, &hazards->railways[i], rally->now.tick);
    show_crossings(rally, view, true);
    show_props(rally, view, true);
}

static void put_shadow(const struct race *now, const struct hazard_view *view, int driver,
                       struct point at)
{
    const struct body *body = &now->cars[driver].body;
    hazard_put(view, at, sheet_of_car(colour_of(driver, now->player_count), body->model),
               frame_of_heading(body->heading, HEADINGS), DRAW_SHADOW);
}

void show_hidden_cars(const struct rally *rally, const struct hazard_view *view)
{
    const struct race *now = &rally->now;
    for (int driver = now->car_count - 1; driver >= 0; driver--) {
        const struct body *body = &now->cars[driver].body;
        if (body->is_under_deck && driver < now->player_count)
            hazard_put(view, body->at, SHEET_GHOST, frame_of_heading(body->heading, HEADINGS),
                       DRAW_SOLID);
        else if (body->is_under_deck)
            put_shadow(now, view, driver, body->at);
    }
}

void show_under_cars(const struct rally *rally, const struct hazard_view *view, enum tier tier)
{
    const struct race *now = &rally->now;
    for (int driver = 0; driver < now->car_count; driver++) {
        const struct body *body = &now->cars[driver].body;
        if (tier_of(body) != tier)
            continue;
        if (is_flying(body))
            put_shadow(now, view, driver,
                       point_add(body->at, (struct point){ body->height / 4, body->height / 4 }));
        if (rally->track.hazards.weather == WEATHER_NIGHT)
            hazard_put(view,
                       step_along(lifted(body->at, body->height),
                                  direction_of_heading(body->heading), BEAM_AHEAD),
                       SHEET_BEAM, frame_of_heading(body->heading, HEADINGS), DRAW_GLOW);
    }
}

bool hazards_use_sheet(const struct hazards *hazards, int sheet)
{
    switch (sheet) {
    case SHEET_HUMP:
        return hazards->jump_count > 0;
    case SHEET_ENGINE:
    case SHEET_WAGON:
    case SHEET_SIGNAL:
    case SHEET_STUD:
        return hazards->railway_count > 0;
    case SHEET_RAIN:
        return hazards->weather == WEATHER_RAIN;
    case SHEET_SNOWFLAKE:
        return hazards->weather == WEATHER_SNOW;
    case SHEET_BEAM:
        return hazards->weather == WEATHER_NIGHT;
    default:
        break;
    }
    for (int i = 0; i < hazards->group_count; i++) {
        if (sheet == SHEET_CONE + (int)hazards->groups[i].kind)
            return true;
    }
    return false;
}
