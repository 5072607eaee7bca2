/* Jumps: a hump throws a car up, and it flies straight on until it lands. */
#include "state.h"

#include <stdlib.h>

enum {
    TAKE_OFF_SPEED = FINE(1.5),
    CLIMB_PERCENT = 50, /* Of the speed across the hump. */
    GRAVITY = FINE_ONE / 9,
    LANDING_PERCENT = 95, /* Of its speed is kept. */
    FLIGHT_NODES = 11,    /* At full speed. */
};

static bool crosses(const struct segment *jump, struct point from, struct point to)
{
    const int along = segment_along(jump, to);
    return along >= 0 && along <= jump->length &&
           (segment_across(jump, from) < 0) != (segment_across(jump, to) < 0);
}

void jumps_meet(struct rally *rally, struct car *car, struct point was_at)
{
    const struct hazards *hazards = &rally->track.hazards;
    struct body *body = &car->body;
    for (int i = 0; i < hazards->jump_count && !is_flying(body); i++) {
        const struct segment *jump = &hazards->jumps[i];
        if (!crosses(jump, was_at, body->at))
            continue;
        const int speed = abs(component_along(body->velocity, right_of(jump->way)));
        if (speed < TAKE_OFF_SPEED)
            continue;
        body->height = body->climb = percent_of(speed, CLIMB_PERCENT);
        body->yaw = body->wheel = body->sideways = body->oily_ticks = 0;
        body->pedals &= PEDAL_THROTTLE;
        body->surface = SURFACE_ASPHALT; /* Whose tyres are silent. */
        sound_at(rally, SOUND_SCRAPE, body->at);
    }
}

void jump_fly(struct rally *rally, struct body *body)
{
    body->climb -= GRAVITY;
    body->height = max_int(0, body->height + body->climb);
    if (is_flying(body))
        return;
    body->climb = 0;
    body->velocity = point_scale(body->velocity, LANDING_PERCENT, 100);
    sound_at(rally, SOUND_LAND, body->at);
    for (int i = 0; i < 4; i++) {
        const struct point wheel = wheel_at(body, i % 2 * 2 - 1, i / 2 * 2 - 1);
        puff_add(rally, wheel, point_scale(point_sub(wheel, body->at), 1, 5),
                 surface_specs[surface_beneath(body, &rally->track, wheel)].puff_sheet);
    }
}

void jumps_mark_line(struct track *track)
{
    const struct hazards *hazards = &track->hazards;
    for (int jump = 0; jump < hazards->jump_count; jump++) {
        for (int i = 0; i < track->node_count; i++) {
            if (!crosses(&hazards->jumps[jump], node_at(track, i)->middle,
                         node_at(track, i + 1)->middle))
                continue;
            for (int ahead = 0; ahead < FLIGHT_NODES; ahead++)
                track->nodes[(i + ahead) % track->node_count].is_flown = true;
        }
    }
}
