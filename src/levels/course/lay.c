/* Rounds a circuit's corners into arcs, and sets stations along the result. */
#include "parts.h"

#include <stdlib.h>

/* Directions, angles and tangents have ONE as their unit, and lengths PIXEL. */
enum { ONE = 1 << 24, PIXEL = 1 << 15, HALF_TURN = 52707179 };
enum {
    USUAL_REACH = 170, /* From a corner to where its arc begins. */
    USUAL_RADIUS_MIN = 110,
    FINISH_PAST_MIDDLE = 100, /* Of its straight, so that the grid is on it too. */
    INNER_RADIUS_MIN = 12,
};

struct vector {
    int64_t x, y;
};

struct side {              /* A corner's arc, and the straight that follows it. */
    struct vector way;     /* To the next corner, */
    int64_t span;          /* and how far that is. */
    int64_t turn, tangent; /* The tangent is of half the turn. */
    int64_t reach, arc, straight, start;
};

/* 1 - x^2/2! + ... for a cosine if first is 1, or for sin(x)/x if it is 2. */
static int64_t taylor(int64_t x, int first)
{
    int64_t sum = 0, term = ONE;
    for (int64_t n = first; term != 0; n += 2) {
        sum += term;
        term = -(term * x / ONE * x / ONE) / (n * (n + 1));
    }
    return sum;
}

static struct vector rotated(struct vector v, int64_t angle)
{
    const int64_t cosine = taylor(angle, 1), sine = taylor(angle, 2) * angle / ONE;
    return (struct vector){ (v.x * cosine - v.y * sine) / ONE, (v.x * sine + v.y * cosine) / ONE };
}

static struct vector stepped(struct vector from, struct vector way, int64_t length)
{
    return (struct vector){ from.x + way.x * length / ONE, from.y + way.y * length / ONE };
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static void measure_turn(struct side *side, struct vector before)
{
    const struct vector way = side->way;
    const int64_t sine = (before.x * way.y - before.y * way.x) / ONE,
                  cosine = (before.x * way.x + before.y * way.y) / ONE;
    side->turn = 0;
    for (int64_t step = HALF_TURN / 2; sine != 0 && step > 0; step /= 2) {
        const struct vector tried = rotated((struct vector){ ONE, 0 }, side->turn + step);
        side->turn += tried.x * llabs(sine) >= tried.y * cosine ? step : 0;
    }
    side->turn = sine == 0 && cosine < 0 ? HALF_TURN : sine < 0 ? -side->turn : side->turn;
    side->tangent =
        cosine < ONE / 1024 - ONE ? 45 * (int64_t)ONE : llabs(sine) * ONE / (ONE + cosine);
}

static void measure_sides(const struct circuit *circuit, struct side *sides)
{
    const int count = circuit->corner_count;
    for (int i = 0; i < count; i++) {
        const struct point way =
            point_sub(circuit->corners[(i + 1) % count].at, circuit->corners[i].at);
        const int64_t span =
            square_root(((int64_t)way.x * way.x + (int64_t)way.y * way.y) * PIXEL * PIXEL);
        sides[i] = (struct side){ .way = { ONE, 0 }, .span = span };
        if (span > 0)
            sides[i].way = (struct vector){ (int64_t)way.x * PIXEL * ONE / span,
                                            (int64_t)way.y * PIXEL * ONE / span };
    }
    for (int i = 0; i < count; i++)
        measure_turn(&sides[i], sides[wrap(i - 1, count)].way);
}

static int64_t wanted_reach(const struct corner *corner, const struct side *side)
{
    const int radius = corner->radius > 0 ? corner->radius : USUAL_RADIUS_MIN;
    const int64_t reach = side->tangent * radius / (ONE / PIXEL);
    return corner->radius > 0 ? reach : larger(reach, (int64_t)USUAL_REACH * PIXEL);
}

/* Two corners that want more than lies between them get equal radii. */
static int64_t share_of(int64_t span, const struct side *own, const struct side *other,
                        int64_t others_wish)
{
    const int64_t fair = span * (own->tangent + 1) / (own->tangent + other->tangent + 2);
    return larger(fair, span - others_wish);
}

/* Returns the lap's length. */
static int64_t fit_arcs(const struct circuit *circuit, struct side *sides)
{
    const int count = circuit->corner_count;
    const struct corner *corners = circuit->corners;
    for (int i = 0; i < count; i++) {
        const int last = wrap(i - 1, count), next = (i + 1) % count;
        struct side *side = &sides[i];
        side->reach = smaller(wanted_reach(&corners[i], side),
                              smaller(share_of(sides[last].span, side, &sides[last],
                                               wanted_reach(&corners[last], &sides[last])),
                                      share_of(side->span, side, &sides[next],
                                               wanted_reach(&corners[next], &sides[next]))));
        side->arc = side->tangent > ONE / 256 ? side->reach * llabs(side->turn) / side->tangent
                                              : 2 * side->reach;
    }
    int64_t length = 0;
    for (int i = 0; i < count; i++) {
        sides[i].start = length;
        sides[i].straight =
            larger(0, sides[i].span - sides[i].reach - sides[(i + 1) % count].reach);
        length += sides[i].arc + sides[i].straight;
    }
    return length;
}

struct outline {
    const struct circuit *circuit;
    struct side sides[CORNER_MAX];
    int64_t length;
};

static int64_t apex_of(const struct outline *outline, int corner)
{
    const int count = outline->circuit->corner_count;
    const struct side *side = &outline->sides[wrap(corner, count)];
    return side->start + side->arc / 2 + floor_div(corner, count) * outline->length;
}

/* run is from the start of the first corner's arc. */
static struct station station_of(const struct outline *outline, int64_t run)
{
    const struct circuit *circuit = outline->circuit;
    const int count = circuit->corner_count;
    int index = 0;
    int64_t turned = 0;
    for (run %= outline->length; index + 1 < count && outline->sides[index + 1].start <= run;)
        turned += outline->sides[index++].turn;
    const struct side *side = &outline->sides[index];
    const struct vector before = outline->sides[wrap(index - 1, count)].way;
    const struct point apex = circuit->corners[index].at;
    const int64_t gone = run - side->start;
    const int64_t turn = gone < side->arc ? side->turn * gone / side->arc : side->turn;
    struct vector at = { (int64_t)apex.x * PIXEL, (int64_t)apex.y * PIXEL }, ahead = side->way;
    if (gone < side->arc) {
        at = stepped(stepped(at, before, -side->reach), rotated(before, turn / 2),
                     gone * taylor(turn / 2, 2) / ONE);
        ahead = rotated(before, turn);
    } else {
        at = stepped(at, ahead, side->reach + gone - side->arc);
    }
    const int passed = index - (gone < side->arc / 2);
    const struct corner *from = &circuit->corners[wrap(passed, count)],
                        *to = &circuit->corners[(passed + 1) % count];
    const int64_t since = run - apex_of(outline, passed),
                  between = larger(1, apex_of(outline, passed + 1) - apex_of(outline, passed));
    return (struct station){
        .at = { (int)((at.x + PIXEL / FIX_ONE / 2) / (PIXEL / FIX_ONE)),
                (int)((at.y + PIXEL / FIX_ONE / 2) / (PIXEL / FIX_ONE)) },
        .ahead = { (int)(ahead.x / (ONE / STATION_UNIT)), (int)(ahead.y / (ONE / STATION_UNIT)) },
        .half_width =
            FIX(from->width) / 2 + (int)(FIX(to->width - from->width) / 2 * since / between),
        .turned = (int)((turned + turn) / (ONE / RADIAN)),
        .corner = wrap(passed, count),
        .paving = from->paving,
    };
}

static int64_t nearest_run(const struct outline *outline, struct point goal)
{
    int64_t best = 0, least = INT64_MAX;
    for (int64_t run = 0; run < outline->length; run += (int64_t)STATION_PITCH * PIXEL) {
        const struct station station = station_of(outline, run);
        const int64_t distance = squared_distance(station.at, goal);
        if (distance >= least)
            continue;
        least = distance;
        const int further =
            clamp_int(along_of(&station, goal), -FIX(STATION_PITCH), FIX(STATION_PITCH));
        best = run + (int64_t)further * (PIXEL / FIX_ONE);
    }
    return (best + outline->length) % outline->length;
}

static int64_t finish_of(const struct outline *outline)
{
    const struct circuit *circuit = outline->circuit;
    if (circuit->has_start)
        return nearest_run(outline, point_to_fix(circuit->start));
    const struct side *longest = outline->sides;
    for (int i = 1; i < circuit->corner_count; i++)
        longest = outline->sides[i].straight > longest->straight ? &outline->sides[i] : longest;
    const int64_t way = smaller(longest->straight / PIXEL / 2 + FINISH_PAST_MIDDLE,
                                longest->straight / PIXEL * 7 / 8);
    return (longest->start + longest->arc + way * PIXEL) % outline->length;
}

static void set_bends(const struct outline *outline, int64_t finish, struct course *course)
{
    course->bend_count = outline->circuit->corner_count;
    for (int i = 0; i < course->bend_count; i++) {
        const struct side *side = &outline->sides[i];
        const int64_t radius = side->reach * (ONE / PIXEL) / larger(1, side->tangent);
        course->bends[i] = (struct bend){
            .start = (int)((side->start - finish + outline->length) % outline->length / PIXEL),
            .length = (int)(side->arc / PIXEL),
            .radius = side->tangent > ONE / 256 ? (int)radius : INT16_MAX,
            .turn = (int)(side->turn / (ONE / RADIAN)),
        };
    }
}

static void mark_tight_bends(const struct circuit *circuit, struct course *course)
{
    for (int i = 0; i < course->bend_count; i++) {
        const struct bend *bend = &course->bends[i];
        if (bend->radius >= circuit->corners[i].width / 2 + INNER_RADIUS_MIN)
            continue;
        const int apex = (bend->start + bend->length / 2) / STATION_PITCH,
                  reach = max_int(bend->length / 2, circuit->corners[i].width / 2) / STATION_PITCH;
        course_mark(course, COURSE_TOO_TIGHT, apex);
        for (int station = apex - reach; station <= apex + reach; station++)
            course_mark(course, COURSE_TOO_TIGHT, station);
    }
}

static void measure(struct outline *outline)
{
    measure_sides(outline->circuit, outline->sides);
    outline->length = larger(PIXEL, fit_arcs(outline->circuit, outline->sides));
}

void course_measure(const struct circuit *circuit, struct course *course)
{
    struct outline outline = { .circuit = circuit };
    measure(&outline);
    course->length = (int)(outline.length / PIXEL);
    set_bends(&outline, 0, course);
}

void course_lay(struct arena *arena, const struct circuit *circuit, struct course *course)
{
    struct outline outline = { .circuit = circuit };
    measure(&outline);
    *course = (struct course){ .fault_at = circuit->corners[0].at };
    if (outline.length / PIXEL > LAP_LENGTH_MAX) {
        course->fault = COURSE_TOO_LONG;
        return;
    }
    course->count = max_int(1, (int)((outline.length / PIXEL + STATION_PITCH / 2) / STATION_PITCH));
    course->length = course->count * STATION_PITCH;
    course->fault = course->length < LAP_LENGTH_MIN ? COURSE_TOO_SHORT : COURSE_OK;
    course->stations = ARENA_NEW(arena, struct station, course->count);
    int64_t whole_turn = 0;
    for (int i = 0; i < circuit->corner_count; i++)
        whole_turn += outline.sides[i].turn;
    const int64_t finish = finish_of(&outline);
    const int first_turn = station_of(&outline, finish).turned;
    for (int i = 0; i < course->count; i++) {
        const int64_t run = finish + (int64_t)i * STATION_PITCH * PIXEL;
        course->stations[i] = station_of(&outline, run);
        course->stations[i].turned +=
            (int)(run / outline.length * whole_turn / (ONE / RADIAN)) - first_turn;
    }
    set_bends(&outline, finish, course);
    mark_tight_bends(circuit, course);
    course_find_faults(circuit, course);
}
