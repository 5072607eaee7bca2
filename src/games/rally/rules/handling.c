/* Car physics. Grip cancels sideways speed up to a limit; the rest is the slide. */
#include "state.h"

#include <stdlib.h>

enum {
    WHEEL_IN = STICK_FULL / 6, /* A key turns the wheel over a tenth of a second. */
    WHEEL_OUT = STICK_FULL / 3,
    LOCK_AT_REST = DEGREES(1.2), /* With a pedal down, so that a car can turn away from a wall. */
    LOCK_WIDEST = DEGREES(3.1),
    WIDEST_LOCK_SPEED = FINE(1.5),
    /* Above this the lock narrows, so that a key held at speed only just starts a slide. */
    NARROWING_SPEED = FINE(1.9),
    /* A sliding car swings back to its path, so full lock holds a steady angle. */
    ALIGN_TICKS = 26,
    HANDBRAKE_LOCK_PERCENT = 200,
    HANDBRAKE_GRIP_PERCENT = 70,
    BRAKE_GRIP_PERCENT = 135, /* Its weight is on the front wheels. */
    HANDBRAKE_DRAG = FINE(0.022),
    SLIDE_SPEED = FINE(0.6),
    /* Tyres bite harder in a deeper slide, so a slide can take a tighter bend than grip can. */
    BITE_TICKS = 50,
    /* In a slide the throttle spins the wheels, costing power and grip; so lifting ends it. */
    SPIN_SPEED = FINE(1.1), /* Sideways, at which that is at its worst. */
    SPIN_POWER_PERCENT = 25,
    SPIN_GRIP_PERCENT = 55,
    REVERSE_SPEED = FINE(1.5),
    ROLLING_DRAG = FINE(0.012),
    BOGGING_TICKS = 16,
    OILY_TICKS = SECONDS(0.4),
    BOOST_SPEED_PERCENT = 120,
    BOOST_POWER_PERCENT = 220,
    DRAFT_SPEED_PERCENT = 9,
    HALF_TRACK = FINE(4.5),
    HALF_WHEELBASE = FINE(7),
};

bool is_sliding(const struct body *body)
{
    return abs(body->sideways) > SLIDE_SPEED;
}

struct point wheel_at(const struct body *body, int side, int axle)
{
    const struct point ahead = direction_of_heading(body->heading);
    return step_along(step_along(body->at, ahead, axle * HALF_WHEELBASE), right_of(ahead),
                      side * HALF_TRACK);
}

static struct footing sample_ground(struct body *body, const struct model_spec *model,
                                    const struct track *track)
{
    struct footing sum = { 0 };
    body->oily_ticks = max_int(0, body->oily_ticks - 1);
    for (int wheel = 0; wheel < 4; wheel++) {
        const enum surface surface =
            surface_beneath(body, track, wheel_at(body, wheel % 2 * 2 - 1, 1 - wheel / 2 * 2));
        const struct footing footing = surface_factors_for(surface, model);
        sum = (struct footing){ sum.speed + footing.speed, sum.grip + footing.grip,
                                sum.traction + footing.traction };
        body->surface = (int)surface;
        if (surface == SURFACE_OIL)
            body->oily_ticks = OILY_TICKS;
    }
    sum.grip = grip_in_weather(&track->hazards, sum.grip);
    const int oily_percent = 100 - 75 * body->oily_ticks / OILY_TICKS;
    return (struct footing){ sum.speed / 4, sum.grip * oily_percent / 400, sum.traction / 4 };
}

static void read_controls(struct body *body, struct controls controls)
{
    const unsigned buttons = controls.buttons;
    const bool has_stick = controls.stick.x != 0 || controls.stick.y != 0;
    const int goal = has_stick ? clamp_int(controls.stick.x, -STICK_FULL, STICK_FULL)
                               : buttons_direction(buttons).x * STICK_FULL;
    const bool turns_in = !has_stick && goal * body->wheel >= 0 && goal != 0;
    body->wheel = move_towards(body->wheel, goal, turns_in ? WHEEL_IN : WHEEL_OUT);
    /* A stick strays up and down while steering, so it does not work the pedals. */
    const bool brakes = buttons & BUTTON_BOMB || (buttons & BUTTON_DOWN && !has_stick);
    const bool drives = buttons & BUTTON_FIRE || (buttons & BUTTON_UP && !has_stick);
    /* Both pedals at once are the handbrake, for those with two buttons. */
    body->pedals = (drives   ? PEDAL_THROTTLE
                    : brakes ? PEDAL_BRAKE
                             : 0) |
                   (buttons & BUTTON_SLOW || (drives && brakes) ? PEDAL_HANDBRAKE : 0);
}

static int steering_lock(const struct body *body, int speed)
{
    const int min = body->pedals & (PEDAL_THROTTLE | PEDAL_BRAKE) ? LOCK_AT_REST : 0;
    const int lock = speed < WIDEST_LOCK_SPEED
                         ? max_int(min, mul_div(LOCK_WIDEST, speed, WIDEST_LOCK_SPEED))
                         : mul_div(LOCK_WIDEST, NARROWING_SPEED, max_int(speed, NARROWING_SPEED));
    return percent_of(percent_of(lock, model_specs[body->model].lock),
                      body->pedals & PEDAL_HANDBRAKE ? HANDBRAKE_LOCK_PERCENT : 100);
}

static void steer(struct body *body)
{
    const int speed = speed_of(body);
    const bool reverses =
        body->pedals & PEDAL_BRAKE ? body->forward <= 0 : body->forward < 0 && body->pedals == 0;
    int goal = steering_lock(body, speed) * body->wheel / STICK_FULL * (reverses ? -1 : 1);
    if (is_sliding(body) && !reverses)
        goal -= clamp_int(turn_between(heading_of(body->velocity), body->heading), -DEGREES(70),
                          DEGREES(70)) /
                ALIGN_TICKS;
    body->yaw = goal + (body->yaw - goal) * 2 / 3;
    body->heading = wrap(body->heading + body->yaw, FINE_TURN);
}

/* From 100 with no wheelspin, down to the least. */
static int spin_percent(const struct body *body, int least)
{
    const int slide = body->pedals & PEDAL_THROTTLE ? abs(body->sideways) : 0;
    const int start = SLIDE_SPEED / 2;
    return 100 - mul_div(100 - least, clamp_int(slide - start, 0, SPIN_SPEED - start),
                         SPIN_SPEED - start);
}

static void apply_grip(struct body *body, const struct model_spec *model, struct footing footing)
{
    const int bite = max_int(0, abs(body->sideways) - SLIDE_SPEED) / BITE_TICKS;
    const int grip =
        percent_of(percent_of(model->grip + bite, footing.grip),
                   body->pedals & PEDAL_HANDBRAKE ? HANDBRAKE_GRIP_PERCENT
                   : body->pedals & PEDAL_BRAKE   ? BRAKE_GRIP_PERCENT
                                                  : spin_percent(body, SPIN_GRIP_PERCENT));
    body->sideways = move_towards(body->sideways, 0, grip);
}

static void apply_pedals(struct body *body, const struct model_spec *model, struct footing footing)
{
    const bool boosts = body->boost_ticks > 0;
    const int top = percent_of(percent_of(model->top_speed, footing.speed),
                               boosts ? BOOST_SPEED_PERCENT
                                      : 100 + DRAFT_SPEED_PERCENT * body->draft / FIX_ONE);
    const int power =
        percent_of(percent_of(model->power, footing.traction),
                   boosts ? BOOST_POWER_PERCENT : spin_percent(body, SPIN_POWER_PERCENT));
    const int braking = percent_of(BRAKE_POWER, footing.traction);
    const int speed = vector_length((struct point){ body->forward, body->sideways });
    if (body->pedals & PEDAL_THROTTLE) {
        const int used = body->forward > 0 ? min_int(speed, top) : 0;
        const int lost = mul_div(mul_div(mul_div(power, used, top), used, top), used, top);
        body->forward += body->forward < 0 ? braking : power - lost;
    } else if (body->pedals & PEDAL_BRAKE) {
        body->forward = move_towards(body->forward, -percent_of(REVERSE_SPEED, footing.speed),
                                     body->forward > 0 ? braking : power);
    } else {
        body->forward = move_towards(body->forward, 0, ROLLING_DRAG);
    }
    if (body->pedals & PEDAL_HANDBRAKE)
        body->forward = move_towards(body->forward, 0, HANDBRAKE_DRAG);
    if (speed > top) {
        const int slower = speed - (speed - top) / BOGGING_TICKS;
        body->forward = mul_div(body->forward, slower, speed);
        body->sideways = mul_div(body->sideways, slower, speed);
    }
}

void body_drive(struct body *body, const struct track *track, struct controls controls)
{
    const struct model_spec model = spec_of(body);
    const struct footing footing = sample_ground(body, &model, track);
    read_controls(body, controls);
    steer(body);
    const struct point ahead = direction_of_heading(body->heading);
    /* Speed is kept apart from direction, or the sine's rounding would act as a drag. */
    const int scale = vector_length(ahead);
    body->forward = (int)(dot(body->velocity, ahead) / scale);
    body->sideways = (int)(dot(body->velocity, right_of(ahead)) / scale);
    apply_grip(body, &model, footing);
    apply_pedals(body, &model, footing);
    body->velocity = point_add(point_scale(ahead, body->forward, scale),
                               point_scale(right_of(ahead), body->sideways, scale));
}
