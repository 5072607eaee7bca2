/* Looping sounds: engines and tyres. */
#include "show.h"

#include <stdlib.h>

enum {
    GEARS = 4,
    IDLE_PITCH = PITCH_ONE * 6 / 10,
    GEAR_PITCH = PITCH_ONE * 13 / 10, /* Just after a change up. */
    TOP_PITCH = PITCH_ONE * 21 / 10,
    HEARD_WITHIN = FINE(260),
    VOICE_TYRES = PLAYER_MAX,
    VOICE_RIVALS = 2 * PLAYER_MAX,
};

static int engine_pitch(const struct race *now, const struct body *body)
{
    if (now->tick <= START_TICKS)
        return body->pedals ? GEAR_PITCH + now->tick % 16 * 6 : IDLE_PITCH;
    const int through =
        mul_div(speed_of(body), GEARS * FIX_ONE, model_specs[body->model].top_speed);
    const int gear = min_int(through / FIX_ONE, GEARS - 1),
              low = gear == 0 ? IDLE_PITCH : GEAR_PITCH + 12 * gear;
    return low + (TOP_PITCH - low) * (through - gear * FIX_ONE) / FIX_ONE;
}

static int pan_of(const struct rally *rally, const struct body *body)
{
    return clamp_int((body->at.x - camera_nearest(rally, body->at).x) / FINE(5), -100, 100);
}

static struct loop_voice engine_of(const struct rally *rally, const struct body *body, int volume)
{
    return (struct loop_voice){ model_specs[body->model].engine,
                                body->pedals & PEDAL_THROTTLE ? volume : volume * 2 / 3,
                                engine_pitch(&rally->now, body), pan_of(rally, body) };
}

static struct loop_voice tyres_of(const struct rally *rally, const struct body *body)
{
    const struct surface_spec *ground = &surface_specs[body->surface];
    const int speed = speed_of(body);
    const int slide = is_sliding(body)                 ? abs(body->sideways)
                      : body->pedals & PEDAL_HANDBRAKE ? speed / 3
                                                       : 0;
    const int strain = slide + (ground->is_loose ? speed / 4 : 0);
    return (struct loop_voice){ ground->noise,
                                min_int(strain * LOOP_VOLUME_MAX / FINE(2), LOOP_VOLUME_MAX),
                                PITCH_ONE * 3 / 4 + speed * (PITCH_ONE / 2) / FINE(3.7),
                                pan_of(rally, body) };
}

/* The rivals share two voices, by odd and even, and the nearest takes each. */
static void hear_rival(const struct rally *rally, int driver, struct scene *scene)
{
    const struct body *body = &rally->now.cars[driver].body;
    const struct point camera = camera_nearest(rally, body->at);
    if (!is_within(body->at, camera, HEARD_WITHIN))
        return;
    const int nearness = HEARD_WITHIN - vector_length(point_sub(body->at, camera));
    const struct loop_voice voice =
        engine_of(rally, body, mul_div(LOOP_VOLUME_MAX / 2, nearness, HEARD_WITHIN));
    struct loop_voice *shared =
        &scene->loops[VOICE_RIVALS + driver % (LOOP_VOICE_MAX - VOICE_RIVALS)];
    if (voice.volume > shared->volume)
        *shared = voice;
}

void show_sounds(const struct rally *rally, struct scene *scene)
{
    const struct race *now = &rally->now;
    scene->music = rally->track.music;
    for (int i = 0; i < now->player_count; i++) {
        scene->loops[i] =
            engine_of(rally, &now->cars[i].body, LOOP_VOLUME_MAX * 2 / (1 + now->player_count));
        scene->loops[VOICE_TYRES + i] = tyres_of(rally, &now->cars[i].body);
    }
    for (int i = now->player_count; i < now->car_count; i++)
        hear_rival(rally, i, scene);
}
