/* The slipstream, and the boost: earned by slides, slipstreams and laps, and spent at will. */
#include "state.h"

#include <stdlib.h>

enum {
    BOOST_TICKS = SECONDS(0.9),
    SLIDE_EARNINGS = 1, /* In a tick. */
    DRAFT_EARNINGS = 1,
    EARNING_SPEED = FINE(1.8),
    DRAFT_LENGTH = FINE(110),
    DRAFT_HALF_WIDTH = FINE(13),
    DRAFT_SPEED = FINE(2.4),
    DRAFT_RATE = FIX_ONE / 24,
};

void boost_add(struct body *body, int amount)
{
    body->boost_store = min_int(body->boost_store + amount, spec_of(body).boosts * BOOST_COST);
}

static bool is_in_slipstream(const struct race *now, const struct body *body)
{
    const struct point ahead = direction_of_heading(body->heading);
    for (const struct car *other = now->cars; other < now->cars + now->car_count; other++) {
        const struct point apart = point_sub(other->body.at, body->at);
        const int gap = component_along(apart, ahead);
        if (gap > 0 && gap < DRAFT_LENGTH && are_level(body, &other->body) &&
            abs(component_along(apart, right_of(ahead))) < DRAFT_HALF_WIDTH &&
            min_int(body->forward, component_along(other->body.velocity, ahead)) > DRAFT_SPEED)
            return true;
    }
    return false;
}

/* Both throttles at once. */
static bool asks_boost(struct controls controls)
{
    return (controls.buttons & (BUTTON_FIRE | BUTTON_UP)) == (BUTTON_FIRE | BUTTON_UP);
}

void boost_tick(struct rally *rally, struct car *car, struct controls controls)
{
    struct body *body = &car->body;
    const bool drafts = is_in_slipstream(&rally->now, body);
    const bool slides =
        is_sliding(body) && surface_specs[body->surface].is_road && body->forward > EARNING_SPEED;
    body->draft =
        move_towards(body->draft, drafts ? FIX_ONE : 0, drafts ? DRAFT_RATE : DRAFT_RATE / 2);
    if (slides || drafts)
        boost_add(body, slides * SLIDE_EARNINGS + drafts * DRAFT_EARNINGS);
    if (slides && !has_finished(car))
        score_slide(car);

    /* A stick strays up in a bend. */
    const bool is_steering =
        controls.buttons & (BUTTON_LEFT | BUTTON_RIGHT) && !rally->entry.has_auto_throttle;
    body->boost_ticks = body->pedals & PEDAL_BRAKE ? 0 : max_int(0, body->boost_ticks - 1);
    if (asks_boost(controls) && !body->asks_boost && !is_steering && body->boost_ticks == 0 &&
        body->boost_store >= BOOST_COST) {
        body->boost_store -= BOOST_COST;
        body->boost_ticks = BOOST_TICKS;
        sound_at(rally, SOUND_BACKFIRE, body->at);
    }
    body->asks_boost = asks_boost(controls);
}
