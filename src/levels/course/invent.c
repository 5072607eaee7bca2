/* Makes circuits from a seed. The outline of a random group of blocks is a fair circuit already.
 * Then come a designer's touches, each kept only if the bends are still good. */
#include "parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 304, /* For the view, and the scenery in it. */
    SEA_DEPTH = 144,
    WIDTH_MAX = 3072,
    HEIGHT_MAX = 2240,
    COLUMNS = 6,
    ROWS = 4,
    TOUCHES = 26,
    GAP_MIN = 112,
    RADIUS_MIN = 76,
    START_STRAIGHT_MIN = 620,
    INVENTED_LENGTH_MIN = 5800,
    INVENTED_LENGTH_MAX = 8200,
    SWEEPER_RADIUS = 200,
    DEGREE = RADIAN * 355 / 113 / 180,
};

struct sketch {
    struct random random;
    struct circuit *circuit;
    struct course course; /* Only measured. */
};

static int roll(struct sketch *sketch, int low, int high)
{
    return random_between(&sketch->random, low, high);
}

struct blocks {
    bool is_in[ROWS + 2][COLUMNS + 2]; /* With an empty border. */
    int xs[COLUMNS + 2], ys[ROWS + 2]; /* Of each block's left and top. */
};

/* A block may join if the group stays in one piece, with no hole and no pinch. */
static bool may_join(const struct blocks *blocks, struct point at)
{
    static const struct point around[] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                           { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
    int changes = 0, sides = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        const struct point a = point_add(at, around[i]), b = point_add(at, around[(i + 1) % 8]);
        changes += blocks->is_in[a.y][a.x] != blocks->is_in[b.y][b.x];
        sides += i % 2 == 0 && blocks->is_in[a.y][a.x];
    }
    return !blocks->is_in[at.y][at.x] && changes == 2 && sides > 0;
}

/* The top row has the start's straight along it. */
static int grow_blocks(struct sketch *sketch, struct blocks *blocks)
{
    const int columns = roll(sketch, 5, COLUMNS), rows = roll(sketch, 3, ROWS),
              first = roll(sketch, 1, columns - 2);
    *blocks = (struct blocks){ 0 };
    for (int i = 1; i <= COLUMNS; i++)
        blocks->xs[i + 1] =
            blocks->xs[i] + 16 * (roll(sketch, 0, 2) ? roll(sketch, 22, 32) : roll(sketch, 14, 17));
    for (int i = 1; i <= ROWS; i++)
        blocks->ys[i + 1] =
            blocks->ys[i] + 16 * (roll(sketch, 0, 3) ? roll(sketch, 22, 31) : roll(sketch, 14, 17));
    for (int i = 0; i < 3; i++)
        blocks->is_in[1][first + i] = true;
    int wanted = rows * columns * roll(sketch, 38, 55) / 100;
    for (int tries = 0; tries < 400 && wanted > 0; tries++) {
        struct point at = { roll(sketch, 1, columns), 0 };
        at.y = roll(sketch, 1, rows);
        const int neighbours = blocks->is_in[at.y - 1][at.x] + blocks->is_in[at.y + 1][at.x] +
                               blocks->is_in[at.y][at.x - 1] + blocks->is_in[at.y][at.x + 1];
        if (may_join(blocks, at) && (neighbours == 1 || roll(sketch, 0, 2) == 0)) {
            blocks->is_in[at.y][at.x] = true;
            wanted--;
        }
    }
    return first;
}

/* Clockwise, with the group on the right. The start's straight ends at the first corner. */
static void trace_blocks(const struct blocks *blocks, int first, struct circuit *circuit)
{
    struct point at = { first, 1 }, way = { 1, 0 };
    circuit->corner_count = 0;
    do {
        at = point_add(at, way);
        const struct point right = { -way.y, way.x };
        const bool ahead_right =
                       blocks->is_in[at.y - (way.y + right.y < 0)][at.x - (way.x + right.x < 0)],
                   ahead_left =
                       blocks->is_in[at.y - (way.y - right.y < 0)][at.x - (way.x - right.x < 0)];
        if (ahead_right && !ahead_left)
            continue;
        way = ahead_right ? (struct point){ -right.x, -right.y } : right;
        circuit->corners[circuit->corner_count++] =
            (struct corner){ .at = { MARGIN + blocks->xs[at.x], MARGIN + blocks->ys[at.y] },
                             .width = ROAD_WIDTH_DEFAULT };
    } while (at.x != first || at.y != 1);
}

static void insert_corner(struct circuit *circuit, int index, struct point at)
{
    struct corner *corners = circuit->corners;
    memmove(corners + index + 1, corners + index,
            (size_t)(circuit->corner_count++ - index) * sizeof *corners);
    corners[index] = (struct corner){ .at = at, .width = ROAD_WIDTH_DEFAULT };
}

static void remove_corner(struct circuit *circuit, int index)
{
    struct corner *corners = circuit->corners;
    memmove(corners + index, corners + index + 1,
            (size_t)(--circuit->corner_count - index) * sizeof *corners);
}

/* So many percent of the way from one point to another, and so many pixels to the right. */
static struct point beside(struct point from, struct point to, int percent, int right)
{
    const struct point way = point_sub(to, from);
    const int length = max_int(1, vector_length(way));
    return (struct point){ (from.x + way.x * percent / 100 - way.y * right / length) / 8 * 8,
                           (from.y + way.y * percent / 100 + way.x * right / length) / 8 * 8 };
}

enum touch { TOUCH_CUT, TOUCH_LEAN, TOUCH_SLIDE, TOUCH_KINK, TOUCH_ESSES, TOUCH_CHAMFER };

static void apply_touch(struct sketch *sketch)
{
    static const enum touch touches[] = { TOUCH_CUT,  TOUCH_CUT,   TOUCH_LEAN,
                                          TOUCH_LEAN, TOUCH_SLIDE, TOUCH_SLIDE,
                                          TOUCH_KINK, TOUCH_ESSES, TOUCH_CHAMFER };
    struct circuit *circuit = sketch->circuit;
    const int count = circuit->corner_count, index = roll(sketch, 1, count - 2);
    const struct point last = circuit->corners[index - 1].at, here = circuit->corners[index].at,
                       next = circuit->corners[index + 1].at;
    const int side = roll(sketch, 0, 1) ? 1 : -1, amount = roll(sketch, 80, 200),
              span = vector_length(point_sub(next, here));
    switch (touches[roll(sketch, 0, COUNT_OF(touches) - 1)]) {
    case TOUCH_CUT:
        if (count > 10)
            remove_corner(circuit, index);
        break;
    case TOUCH_LEAN:
        circuit->corners[index].at = beside(here, next, 0, side * amount);
        break;
    case TOUCH_SLIDE:
        circuit->corners[index].at = beside(here, last, 0, side * amount);
        break;
    case TOUCH_KINK:
        if (span > 700)
            insert_corner(circuit, index + 1,
                          beside(here, next, roll(sketch, 40, 60), side * (amount + 40)));
        break;
    case TOUCH_ESSES:
        for (int i = 0; span > 850 && i < 2; i++)
            insert_corner(circuit, index + 1 + i,
                          beside(here, next, 38 + 24 * i, side * (i ? -80 : 80)));
        break;
    default:
        if (span > 500 && vector_length(point_sub(last, here)) > 500) {
            circuit->corners[index].at = beside(here, last, amount / 4, 0);
            insert_corner(circuit, index + 1, beside(here, next, 70 - amount / 4, 0));
        }
    }
}

/* Moves the road to its place on a map that just holds it. */
static void frame(struct circuit *circuit)
{
    struct rect box = { 0 };
    for (int i = 0; i < circuit->corner_count; i++)
        box = rect_union(box, rect_at(circuit->corners[i].at, (struct size){ 1, 1 }));
    box = rect_grow(box, MARGIN);
    box.h += circuit->landscape == LANDSCAPE_HARBOUR ? SEA_DEPTH : 0;
    box = rect_pixels(rect_cells(box, (struct size){ CIRCUIT_TILE, CIRCUIT_TILE }),
                      (struct size){ CIRCUIT_TILE, CIRCUIT_TILE });
    for (int i = 0; i < circuit->corner_count; i++)
        circuit->corners[i].at = point_sub(circuit->corners[i].at, rect_corner(box));
    circuit->size = rect_size(box);
}

static int straight_after(const struct course *course, int index)
{
    const struct bend *bend = &course->bends[index],
                      *next = &course->bends[(index + 1) % course->bend_count];
    return wrap(next->start - bend->start - bend->length + STATION_PITCH, course->length);
}

static bool has_good_bends(struct sketch *sketch)
{
    const struct course *course = &sketch->course;
    frame(sketch->circuit);
    course_measure(sketch->circuit, &sketch->course);
    bool is_good = sketch->circuit->size.w <= WIDTH_MAX && sketch->circuit->size.h <= HEIGHT_MAX &&
                   straight_after(course, course->bend_count - 1) >= START_STRAIGHT_MIN;
    for (int i = 0; is_good && i < course->bend_count; i++)
        is_good = course->bends[i].radius >= RADIUS_MIN && abs(course->bends[i].turn) > 18 * DEGREE;
    return is_good;
}

static bool has_room(const struct circuit *circuit)
{
    struct arena arena = { 0 };
    struct course course;
    course_lay(&arena, circuit, &course);
    const bool has_room = course.fault == COURSE_OK && course_closest_gap(&course) >= GAP_MIN;
    arena_free(&arena);
    return has_room;
}

static bool is_hairpin(const struct course *course, int index)
{
    enum { RADIUS = 135, LINK_MAX = 60 };
    const struct bend *bend = &course->bends[index],
                      *next = &course->bends[(index + 1) % course->bend_count];
    const bool is_double = next->radius <= RADIUS && straight_after(course, index) <= LINK_MAX;
    return bend->radius <= RADIUS && abs(bend->turn + is_double * next->turn) >= 140 * DEGREE;
}

static bool is_varied(const struct course *course)
{
    int hairpins = 0, sweepers = 0, lefts = 0;
    for (int i = 0; i < course->bend_count; i++) {
        const struct bend *bend = &course->bends[i];
        hairpins += is_hairpin(course, i);
        sweepers += bend->radius >= SWEEPER_RADIUS && abs(bend->turn) >= 45 * DEGREE;
        lefts += bend->turn < -45 * DEGREE;
    }
    return hairpins > 0 && sweepers > 0 && lefts >= 2 && course->length >= INVENTED_LENGTH_MIN &&
           course->length <= INVENTED_LENGTH_MAX;
}

static bool draw_outline(struct sketch *sketch)
{
    struct circuit *circuit = sketch->circuit;
    struct blocks blocks;
    trace_blocks(&blocks, grow_blocks(sketch, &blocks), circuit);
    if (!has_good_bends(sketch) || sketch->course.length < INVENTED_LENGTH_MIN + 600)
        return false;
    for (int i = 0; i < TOUCHES; i++) {
        struct corner before[2 * (ROWS + 1) * (COLUMNS + 1) + 2 * TOUCHES];
        const int count = circuit->corner_count;
        memcpy(before, circuit->corners, sizeof before);
        apply_touch(sketch);
        if (has_good_bends(sketch))
            continue;
        memcpy(circuit->corners, before, sizeof before);
        circuit->corner_count = count;
    }
    return has_good_bends(sketch) && is_varied(&sketch->course) && has_room(circuit);
}

/* One stretch, away from the start, has another surface and width. */
static void pave(struct sketch *sketch)
{
    static const enum paving pavings[LANDSCAPE_COUNT][3] = {
        /* At the start, and two choices for the stretch. */
        [LANDSCAPE_COUNTRY] = { PAVING_ASPHALT, PAVING_ASPHALT, PAVING_DIRT },
        [LANDSCAPE_DESERT] = { PAVING_ASPHALT, PAVING_DIRT, PAVING_DIRT },
        [LANDSCAPE_SNOW] = { PAVING_PACKED_SNOW, PAVING_ASPHALT, PAVING_ICE },
        [LANDSCAPE_HARBOUR] = { PAVING_ASPHALT, PAVING_ASPHALT, PAVING_COBBLES },
    };
    struct circuit *circuit = sketch->circuit;
    const enum paving *choices = pavings[circuit->landscape], other = choices[roll(sketch, 1, 2)];
    const int count = circuit->corner_count, first = roll(sketch, 1, count / 2);
    const int last = other == PAVING_ICE ? first + 1 : roll(sketch, first + 2, count - 2);
    for (int i = 0; i < count; i++) {
        struct corner *corner = &circuit->corners[i];
        corner->paving = i >= first && i < last ? other : choices[0];
        corner->width = i < first || i > last     ? ROAD_WIDTH_DEFAULT
                        : other == PAVING_COBBLES ? 72
                        : other == PAVING_ASPHALT ? 88
                                                  : 96;
    }
}

static void mirror(struct sketch *sketch)
{
    struct circuit *circuit = sketch->circuit;
    const int flips = roll(sketch, 0, 3);
    for (int i = 0; i < circuit->corner_count; i++) {
        struct point *at = &circuit->corners[i].at;
        *at = (struct point){ flips & 1 ? CIRCUIT_SIDE_MAX - at->x : at->x,
                              flips & 2 ? CIRCUIT_SIDE_MAX - at->y : at->y };
    }
    frame(circuit);
}

void circuit_invent(struct circuit *circuit, enum landscape landscape, uint32_t seed)
{
    *circuit =
        (struct circuit){ .laps = 3, .landscape = landscape, .seed = (int)(seed % INT32_MAX) };
    snprintf(circuit->name, sizeof circuit->name, "%s %u", landscape_names[landscape],
             (unsigned)seed);
    for (char *c = circuit->name; *c; c++)
        *c = (char)toupper(*c);
    struct sketch sketch = { .random = { hash_word(hash_word(HASH_START, seed), landscape) },
                             .circuit = circuit };
    while (!draw_outline(&sketch))
        continue;
    pave(&sketch);
    mirror(&sketch);
    circuit->has_start = true;
    circuit->start =
        beside(circuit->corners[circuit->corner_count - 1].at, circuit->corners[0].at, 56, 0);
}

void circuit_start(struct circuit *circuit, enum landscape landscape)
{
    static const struct point points[] = { { 1920, 480 },  { 2160, 880 }, { 1920, 1280 },
                                           { 1520, 1280 }, { 1280, 960 }, { 960, 1280 },
                                           { 560, 1280 },  { 560, 480 } };
    *circuit = (struct circuit){ .name = "FIRST LAP",
                                 .laps = 3,
                                 .landscape = landscape,
                                 .seed = 1,
                                 .size = { 2816, 1792 },
                                 .corner_count = COUNT_OF(points) };
    for (int i = 0; i < COUNT_OF(points); i++)
        circuit->corners[i] =
            (struct corner){ points[i], 0, ROAD_WIDTH_DEFAULT,
                             landscape == LANDSCAPE_SNOW ? PAVING_PACKED_SNOW : PAVING_ASPHALT };
}
