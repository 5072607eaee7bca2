/* Props, herds and flocks. Each has a home, which follows from the clock, and has state only from
 * when a car disturbs it until it is back there. */
#include "state.h"

/* clang-format off */
const struct prop_spec prop_specs[PROP_KIND_COUNT] = {
    /*                                 radius    pace        weight */
    [PROP_CONE]       = { GAIT_STANDS, FINE(5),  0,          1,         NO_SHEET,      SOUND_SCRAPE },
    [PROP_BARREL]     = { GAIT_STANDS, FINE(6),  0,          5,         SHEET_SPARKS,  SOUND_KNOCK },
    [PROP_BALE]       = { GAIT_STANDS, FINE(7),  0,          9,         SHEET_DUST,    SOUND_LAND },
    [PROP_CRATE]      = { GAIT_STANDS, FINE(6),  0,          3,         SHEET_DUST,    SOUND_KNOCK },
    [PROP_SNOWMAN]    = { GAIT_STANDS, FINE(7),  0,          5,         SHEET_POWDER,  SOUND_LAND },
    [PROP_STALL]      = { GAIT_STANDS, FINE(13), 0,          9,         SHEET_DUST,    SOUND_CRASH },
    [PROP_SHEEP]      = { GAIT_WALKS,  FINE(6),  FINE(0.35), 6,         SHEET_SMOKE,   SOUND_BLEAT },
    [PROP_REINDEER]   = { GAIT_WALKS,  FINE(7),  FINE(0.6),  8,         SHEET_POWDER,  SOUND_BLEAT },
    [PROP_FORKLIFT]   = { GAIT_WALKS,  FINE(10), FINE(0.45), IMMOVABLE, NO_SHEET,      SOUND_CRASH },
    [PROP_TUMBLEWEED] = { GAIT_ROLLS,  FINE(6),  FINE(1.1),  1,         SHEET_DUST,    SOUND_SCRAPE },
    [PROP_BOULDER]    = { GAIT_ROLLS,  FINE(9),  FINE(0.9),  IMMOVABLE, NO_SHEET,      SOUND_CRASH },
    [PROP_GULL]       = { GAIT_FLIES,  FINE(70), 0,          0,         NO_SHEET,      SOUND_WINGS },
    [PROP_PIGEON]     = { GAIT_FLIES,  FINE(56), 0,          0,         NO_SHEET,      SOUND_WINGS },
};
/* clang-format on */

enum {
    CAR_HALF_LENGTH = FINE(12),
    STRAY = FINE(7), /* Members of a herd keep up to twice this from its path. */
    FLOCK_RADIUS = FINE(40),
    GOLDEN_ANGLE = TURN * 382 / 1000,
    WING_SPEED = FINE(2.6),
    RETURN_SPEED = FINE(0.8),
    /* Marshals stand a prop up again when no player can see it, or at last anyway. */
    TIDY_TICKS = SECONDS(6),
    TIDY_TICKS_MAX = SECONDS(30),
    SIGHT = FINE(460),
    ELBOW_ROOM = FINE(80),
};

struct prop_home prop_home(const struct prop_group *group, int index, int tick)
{
    const struct prop_spec *spec = &prop_specs[group->kind];
    const struct segment *path = &group->path;
    const int64_t gone = (int64_t)tick * spec->pace;
    const int stray = group->count > 1 ? (index * 2 % 5 - 2) * STRAY : 0;
    if (spec->gait == GAIT_STANDS)
        return (struct prop_home){
            .at = segment_point(path, mul_div(path->length, index, max_int(1, group->count - 1)), 0)
        };
    if (spec->gait == GAIT_FLIES) {
        const int radius = square_root((int64_t)FLOCK_RADIUS * FLOCK_RADIUS * index / HERD_MAX);
        return (struct prop_home){
            .at = point_add(path->from, vector_along(index * GOLDEN_ANGLE % TURN, radius)),
            .heading = (index * 3 + (tick + index * 17) / 50) % 8 * (FINE_TURN / 8)
        };
    }
    if (spec->gait == GAIT_ROLLS) {
        const int run = (int)((gone + mul_div(path->length, index, group->count)) % path->length);
        return (struct prop_home){ segment_point(path, run, stray), 0, run };
    }
    const int run =
        (int)((gone + (int64_t)index * spec->radius * 3 / 2) % (2 * (int64_t)path->length));
    const bool is_returning = run > path->length;
    return (
        struct prop_home){ segment_point(path, is_returning ? 2 * path->length - run : run, stray),
                           heading_of(path->way) + is_returning * FINE_TURN / 2, run };
}

struct rect props_reach(const struct prop_group *group)
{
    const struct prop_spec *spec = &prop_specs[group->kind];
    const struct size dot = { 1, 1 };
    const int spread = spec->gait == GAIT_FLIES ? FLOCK_RADIUS : 2 * STRAY;
    return rect_grow(rect_union(rect_at(group->path.from, dot),
                                rect_at(segment_point(&group->path, group->path.length, 0), dot)),
                     spec->radius + spread + CAR_HALF_LENGTH);
}

static bool can_be_tidied(const struct rally *rally, const struct prop *prop, struct point home)
{
    const struct race *now = &rally->now;
    bool is_clear = prop->ticks >= TIDY_TICKS;
    for (const struct car *car = now->cars; is_clear && car < now->cars + now->car_count; car++) {
        const bool sees = is_player(rally, car) && prop->ticks < TIDY_TICKS_MAX;
        is_clear = !is_within(car->body.at, home, sees ? SIGHT : ELBOW_ROOM);
    }
    return is_clear;
}

static void tumble(const struct track *track, struct prop *prop, struct point home)
{
    const struct point next = point_add(point_add(home, prop->offset), prop->velocity);
    if (surface_at(track, next) == SURFACE_SOLID)
        prop->velocity = point_scale(prop->velocity, -1, 2);
    prop->offset = point_add(prop->offset, prop->velocity);
    prop->velocity = point_scale(prop->velocity, 15, 16);
}

/* Returns whether it is home again. */
static bool move_prop(const struct rally *rally, const struct prop_group *group, int index,
                      struct prop *prop)
{
    enum { TIDY_PERIOD = 16 };
    const enum gait gait = prop_specs[group->kind].gait;
    prop->ticks++;
    if (gait == GAIT_FLIES && prop->ticks < FLIGHT_TICKS) {
        prop->offset = point_add(prop->offset, prop->velocity);
    } else if (gait != GAIT_FLIES && prop->ticks < TUMBLE_TICKS) {
        tumble(&rally->track, prop, prop_home(group, index, rally->now.tick).at);
    } else if (gait == GAIT_WALKS || gait == GAIT_ROLLS) {
        prop->offset = (struct point){ move_towards(prop->offset.x, 0, RETURN_SPEED),
                                       move_towards(prop->offset.y, 0, RETURN_SPEED) };
        return prop->offset.x == 0 && prop->offset.y == 0;
    }
    return prop->ticks % TIDY_PERIOD == 0 &&
           can_be_tidied(rally, prop, prop_home(group, index, rally->now.tick).at);
}

void props_tick(struct rally *rally)
{
    const struct hazards *hazards = &rally->track.hazards;
    struct props *props = &rally->now.props;
    for (int i = 0; i < hazards->group_count; i++) {
        const struct prop_group *group = &hazards->groups[i];
        for (int index = 0; props->disturbed[i] > 0 && index < group->count; index++) {
            struct prop *prop = &props->items[group->first + index];
            if (prop->ticks > 0 && move_prop(rally, group, index, prop)) {
                *prop = (struct prop){ 0 };
                props->disturbed[i]--;
            }
        }
    }
}

/* A heavy car loses less speed. */
static void disturb(struct rally *rally, struct body *body, const struct prop_spec *spec,
                    struct point at, struct prop *prop)
{
    const struct point away = direction_of(point_sub(at, body->at));
    const int weight = 2 * spec_of(body).mass;
    prop->ticks = 1;
    prop->velocity =
        spec->gait == GAIT_FLIES
            ? step_along(point_scale(body->velocity, 1, 6), away, WING_SPEED)
            : step_along(point_scale(body->velocity, 3, 4), away, FINE(0.6) + speed_of(body) / 3);
    body->velocity = point_scale(body->velocity, weight, weight + spec->weight);
    for (int i = 1; i <= 2; i++)
        puff_add(rally, at, point_scale(prop->velocity, i, 3), spec->puff_sheet);
    sound_at(rally, spec->sound, at);
}

/* The point on a car's spine that is nearest to a place. */
static struct point spine_near(const struct body *body, struct point at)
{
    enum { HALF_SPINE = CAR_HALF_LENGTH - CAR_HALF_WIDTH };
    const struct point ahead = direction_of_heading(body->heading);
    return step_along(
        body->at, ahead,
        clamp_int(component_along(point_sub(at, body->at), ahead), -HALF_SPINE, HALF_SPINE));
}

static void meet_group(struct rally *rally, struct car *car, int number)
{
    const struct prop_group *group = &rally->track.hazards.groups[number];
    const struct prop_spec *spec = &prop_specs[group->kind];
    struct body *body = &car->body;
    for (int i = 0; i < group->count; i++) {
        struct prop *prop = &rally->now.props.items[group->first + i];
        if (prop->ticks > 0)
            continue;
        const struct point at = prop_home(group, i, rally->now.tick).at;
        if (!is_within(body->at, at, spec->radius + CAR_HALF_LENGTH))
            continue;
        const struct point spine = spine_near(body, at), away = point_sub(spine, at);
        const int depth = spec->radius + CAR_HALF_WIDTH - vector_length(away);
        if (depth > 0 && spec->weight == IMMOVABLE) {
            car_hit_wall(rally, car, spine, direction_of(away), depth);
        } else if (depth > 0) {
            disturb(rally, body, spec, at, prop);
            rally->now.props.disturbed[number]++;
        }
    }
}

void props_meet(struct rally *rally, struct car *car)
{
    const struct hazards *hazards = &rally->track.hazards;
    for (int i = 0; i < hazards->group_count && car->body.height <= CAR_HEIGHT; i++) {
        if (rect_contains(hazards->groups[i].reach, car->body.at))
            meet_group(rally, car, i);
    }
}
