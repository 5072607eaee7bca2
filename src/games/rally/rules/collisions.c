/* Cars against walls and each other. A car is two discs, nose and tail. */
#include "state.h"

#include <stdlib.h>

enum {
    CELL = FINE(GROUND_CELL),
    DISC_RADIUS = FINE(6.5),
    DISC_OFFSET = FINE(5),
    STRIDE = CELL / 2,
    WALL_BOUNCE_PERCENT = 125,
    WALL_SCRAPE_PERCENT = 80, /* Of the speed into a wall, this much is lost along it. */
    GLANCE_TURN = DEGREES(2.5),
    KNOCK_BOUNCE_PERCENT = 135,
    SCRAPE_SPEED = FINE(0.35),
    CRASH_SPEED = FINE(1.6),
    SHAKE_TICKS = 10,
};

static bool is_solid(const struct track *track, struct point at)
{
    return surface_at(track, at) == SURFACE_SOLID;
}

/* The car's centre never enters a solid cell: it moves in steps shorter than a cell, and one axis
 * at a time, so it cannot slip between two corners either. */
static void shift(struct body *body, const struct track *track, struct point by)
{
    for (int left = 1 + max_int(abs(by.x), abs(by.y)) / STRIDE; left > 0; left--) {
        const struct point stride = { by.x / left, by.y / left };
        by = point_sub(by, stride);
        if (!is_solid(track, (struct point){ body->at.x + stride.x, body->at.y }))
            body->at.x += stride.x;
        if (!is_solid(track, (struct point){ body->at.x, body->at.y + stride.y }))
            body->at.y += stride.y;
    }
}

static struct point disc_of(const struct body *body, int end)
{
    return step_along(body->at, direction_of_heading(body->heading), end * DISC_OFFSET);
}

struct contact {
    struct point push; /* Only its direction counts. */
    int depth;
};

/* Averages the normal over all cells in reach, which smooths a wall of steps or tyres. */
static struct contact touch_walls(const struct track *track, struct point disc, struct point middle)
{
    enum { REACH = DISC_RADIUS + CELL / 2 };
    struct contact contact = { 0 };
    const struct rect cells =
        rect_cells(rect_around(disc, (struct size){ 2 * DISC_RADIUS, 2 * DISC_RADIUS }),
                   (struct size){ CELL, CELL });
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            const struct point cell = { column * CELL + CELL / 2, row * CELL + CELL / 2 };
            if (surface_of_cell(track, column, row) != SURFACE_SOLID ||
                !is_within(cell, disc, REACH))
                continue;
            struct point away = point_sub(disc, cell);
            const int depth = REACH - vector_length(away);
            if (dot(away, point_sub(middle, cell)) <= 0) /* The disc has gone past it. */
                away = point_sub(middle, cell);
            contact.push = step_along(contact.push, direction_of(away), depth);
            contact.depth = max_int(contact.depth, depth);
        }
    }
    return contact;
}

static void add_impact_effects(struct rally *rally, const struct car *car, struct point at,
                               int speed, int hard)
{
    if (speed < SCRAPE_SPEED)
        return;
    puff_add(rally, at, point_scale(car->body.velocity, 1, 2), SHEET_SPARKS);
    sound_at(rally, speed > CRASH_SPEED / 2 ? hard : SOUND_SCRAPE, at);
    if (speed > CRASH_SPEED && is_player(rally, car))
        camera_shake(rally, car, SHAKE_TICKS);
}

/* A glancing blow turns the nose along the wall, so that it costs speed and not control. */
static void bounce_off_wall(struct body *body, struct point normal, int speed_in)
{
    const struct point along = right_of(normal);
    const int sliding = component_along(body->velocity, along);
    const int kept = move_towards(sliding, 0, percent_of(speed_in, WALL_SCRAPE_PERCENT));
    body->velocity = step_along(step_along(body->velocity, along, kept - sliding), normal,
                                percent_of(speed_in, WALL_BOUNCE_PERCENT));
    body->boost_ticks = 0;
    const int turn =
        turn_between(body->heading, heading_of(point_scale(along, sliding < 0 ? -1 : 1, 1)));
    if (abs(turn) < DEGREES(65))
        body->heading = wrap(body->heading + clamp_int(turn, -GLANCE_TURN, GLANCE_TURN), FINE_TURN);
}

void car_hit_wall(struct rally *rally, struct car *car, struct point disc, struct point normal,
                  int depth)
{
    struct body *body = &car->body;
    shift(body, &rally->track, point_scale(normal, depth, UNIT_LENGTH));
    const int speed_in = -component_along(body->velocity, normal);
    if (speed_in > 0) {
        bounce_off_wall(body, normal, speed_in);
        add_impact_effects(rally, car, step_along(disc, normal, -DISC_RADIUS), speed_in,
                           SOUND_CRASH);
    }
}

void car_move(struct rally *rally, struct car *car)
{
    struct body *body = &car->body;
    shift(body, &rally->track, body->velocity);
    for (int end = 1; end >= -1; end -= 2) {
        const struct point disc = disc_of(body, end);
        const struct contact contact = touch_walls(&rally->track, disc, body->at);
        if (contact.depth > 0)
            car_hit_wall(rally, car, disc, direction_of(contact.push), contact.depth);
    }
}

static struct point closest_discs(const struct body *a, const struct body *b)
{
    struct point closest = point_sub(disc_of(a, 1), disc_of(b, 1));
    for (int pair = 0; pair < 3; pair++) {
        const struct point apart =
            point_sub(disc_of(a, pair % 2 * 2 - 1), disc_of(b, pair / 2 * 2 - 1));
        if (dot(apart, apart) < dot(closest, closest))
            closest = apart;
    }
    return closest;
}

static void collide_pair(struct rally *rally, struct car *first, struct car *second)
{
    struct body *a = &first->body, *b = &second->body;
    const struct point apart = closest_discs(a, b), normal = direction_of(apart);
    const int depth = 2 * DISC_RADIUS - vector_length(apart);
    if (depth <= 0)
        return;
    const int mass_a = spec_of(a).mass, mass_b = spec_of(b).mass;
    const int closing = max_int(0, component_along(point_sub(b->velocity, a->velocity), normal));
    const int impulse = percent_of(closing, KNOCK_BOUNCE_PERCENT);
    shift(a, &rally->track, point_scale(normal, depth * mass_b / (mass_a + mass_b), UNIT_LENGTH));
    shift(b, &rally->track, point_scale(normal, -depth * mass_a / (mass_a + mass_b), UNIT_LENGTH));
    a->velocity = step_along(a->velocity, normal, impulse * mass_b / (mass_a + mass_b));
    b->velocity = step_along(b->velocity, normal, -impulse * mass_a / (mass_a + mass_b));
    add_impact_effects(rally, first, point_between(a->at, b->at, 1, 2), closing, SOUND_KNOCK);
}

void cars_collide(struct rally *rally)
{
    struct car *const end = rally->now.cars + rally->now.car_count;
    for (struct car *a = rally->now.cars; a < end; a++) {
        for (struct car *b = a + 1; b < end; b++) {
            if (a->held_ticks == 0 && b->held_ticks == 0 && are_level(&a->body, &b->body) &&
                is_within(a->body.at, b->body.at, 2 * (DISC_RADIUS + DISC_OFFSET)))
                collide_pair(rally, a, b);
        }
    }
}
