/* Race feedback: skid decals, particles, sounds and messages. */
#include "state.h"

#include <stdlib.h>

enum {
    EFFECT_RANGE = FINE(400), /* From the nearest camera. */
    LOCKED_WHEEL_SPEED = FINE(3.4),
    DUST_SPEED = FINE(1.2),
    WHEELSPIN_SPEED = FINE(0.9),
    NEWS_TICKS = SECONDS(2),
};

static bool is_near_camera(const struct rally *rally, struct point at)
{
    return rally->events && is_within(at, camera_nearest(rally, at), EFFECT_RANGE);
}

void sound_at(struct rally *rally, int sound, struct point at)
{
    if (is_near_camera(rally, at))
        scene_add_sound(rally->events, sound, (at.x - camera_nearest(rally, at).x) / FINE(5));
}

void tell(struct rally *rally, struct car *car, enum news news, int ms, int sound)
{
    if (!is_player(rally, car) || !rally->events)
        return;
    scene_add_sound(rally->events, sound, 0);
    if (news == NEWS_NONE)
        return;
    car->news = (int)news;
    car->news_ms = ms;
    car->news_ticks = NEWS_TICKS;
}

void puff_add(struct rally *rally, struct point at, struct point drift, int sheet)
{
    struct race *now = &rally->now;
    if (sheet == NO_SHEET || !is_near_camera(rally, at))
        return;
    now->puffs[now->next_puff] = (struct puff){ at, drift, sheet, PUFF_TICKS };
    now->next_puff = (now->next_puff + 1) % PUFF_MAX;
}

void puffs_tick(struct race *now)
{
    for (struct puff *puff = now->puffs; puff < now->puffs + PUFF_MAX; puff++) {
        if (puff->ticks_left == 0)
            continue;
        puff->ticks_left--;
        puff->at = point_add(puff->at, puff->drift);
        puff->drift = (struct point){ puff->drift.x * 7 / 8, puff->drift.y * 7 / 8 };
    }
}

static bool is_skidding(const struct body *body)
{
    const bool locks_wheels =
        body->pedals & PEDAL_HANDBRAKE
            ? abs(body->forward) > DUST_SPEED
            : body->pedals & PEDAL_BRAKE && body->forward > LOCKED_WHEEL_SPEED;
    const bool spins_wheels = body->pedals & PEDAL_THROTTLE && body->forward > FINE(0.3) &&
                              body->forward < WHEELSPIN_SPEED;
    return is_sliding(body) || locks_wheels || spins_wheels || body->oily_ticks > 0;
}

static struct point scatter(struct rally *rally, struct point drift)
{
    const int x = random_between(&rally->random, -FINE(0.4), FINE(0.4));
    return point_add(drift,
                     (struct point){ x, random_between(&rally->random, -FINE(0.4), FINE(0.4)) });
}

void trails_add(struct rally *rally, const struct car *car)
{
    const struct body *body = &car->body;
    const bool skids = is_skidding(body);
    const bool is_puff_due = rally->now.tick % (skids ? 2 : 4) == 0;
    if (!rally->events || is_flying(body) ||
        !(skids || (is_puff_due && abs(body->forward) > DUST_SPEED)))
        return;
    for (int side = -1; side <= 1; side += 2) {
        const struct point wheel = wheel_at(body, side, -1);
        const struct surface_spec *ground = &surface_specs[surface_at(&rally->track, wheel)];
        if (skids && ground->decal_sheet != NO_SHEET)
            scene_add_decal(rally->events, fine_to_pixels(wheel), ground->decal_sheet,
                            frame_of_heading(heading_of(body->velocity), DECAL_HEADINGS));
        const bool is_its_turn = rally->now.tick / (skids ? 2 : 4) % 2 == (side > 0);
        if (is_puff_due && (skids || ground->is_loose) &&
            (is_its_turn || ground->noise == LOOP_WATER))
            puff_add(rally, wheel, scatter(rally, point_scale(body->velocity, 1, 4)),
                     ground->puff_sheet);
    }
}
