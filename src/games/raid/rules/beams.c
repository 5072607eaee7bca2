/* The enemies' beams. One stays where it was fired from, so its gunner must hold still. */
#include "state.h"

void fire_beam(struct raid *raid, struct beam beam)
{
    if (raid->now.beam_count < BEAM_MAX && is_in_view(beam.from, 0))
        raid->now.beams[raid->now.beam_count++] = beam;
}

bool beam_burns(const struct beam *beam)
{
    return beam->age >= BEAM_WARNING_TICKS;
}

int beam_angle_in(const struct beam *beam, int ticks)
{
    const int burnt = clamp_int(beam->age + ticks - BEAM_WARNING_TICKS, 0, beam->burn_ticks);
    return beam->angle + beam->sweep * burnt / beam->burn_ticks;
}

struct point beam_point_near(const struct beam *beam, int angle, struct point other)
{
    const struct point way = vector_along(angle, FIX_ONE), apart = point_sub(other, beam->from);
    const int along = (apart.x * way.x + apart.y * way.y) / FIX_ONE;
    return point_add(beam->from, vector_along(angle, max_int(0, along)));
}

bool has_beam_from(const struct raid_state *now, struct rect source)
{
    for (int i = 0; i < now->beam_count; i++) {
        if (rect_contains(source, point_to_pixels(now->beams[i].from)))
            return true;
    }
    return false;
}

void beams_stop(struct raid_state *now, struct rect source)
{
    int kept = 0;
    for (int i = 0; i < now->beam_count; i++) {
        if (!rect_contains(source, point_to_pixels(now->beams[i].from)))
            now->beams[kept++] = now->beams[i];
    }
    now->beam_count = kept;
}

static void burn_ships(struct raid *raid, const struct beam *beam)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        struct player *player = &raid->now.players[i];
        const struct point near = beam_point_near(beam, beam_angle_in(beam, 0), player->at);
        if (player_can_be_hit(&raid->now, player) &&
            is_within(near, player->at, BEAM_RADIUS + model_of(player)->hit_radius))
            player_hit(raid, player, (struct culprit){ .cause = CAUSE_BEAM, .at = near });
    }
}

void beams_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->beam_count; i++) {
        struct beam beam = now->beams[i];
        if (++beam.age >= BEAM_WARNING_TICKS + beam.burn_ticks)
            continue;
        if (beam.age == BEAM_WARNING_TICKS)
            play_sound(raid, SOUND_BEAM, beam.from);
        if (beam_burns(&beam))
            burn_ships(raid, &beam);
        now->beams[kept++] = beam;
    }
    now->beam_count = kept;
}
