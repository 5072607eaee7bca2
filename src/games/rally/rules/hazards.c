/* Runs all of a track's hazards, and tells a pilot how to deal with them. */
#include "state.h"

enum { PINCH_NODES = 12, PINCH_LANE = FINE(3) };

void hazards_start(struct rally *rally)
{
    rally->now.props = (struct props){ 0 };
    for (int i = 0; i < rally->now.car_count; i++) {
        struct car *car = &rally->now.cars[i];
        car->progress.fork_node = car->progress.is_on_fork = 0;
        decks_place_car(&rally->track, car);
    }
}

void hazards_tick(struct rally *rally)
{
    trains_tick(rally);
    props_tick(rally);
}

void hazards_meet(struct rally *rally, struct car *car, struct point was_at)
{
    decks_meet(rally, car);
    jumps_meet(rally, car, was_at);
    if (car->body.floor > CAR_HEIGHT)
        return;
    trains_meet(rally, car);
    props_meet(rally, car);
}

struct plan hazards_plan(const struct rally *rally, const struct car *car, struct plan plan)
{
    plan.speed_max = trains_speed_limit(rally, car);
    plan.aim_nodes_max = node_to_drive(&rally->track, car, 0)->open_nodes;
    if (plan.aim_nodes_max < PINCH_NODES)
        plan.lane = clamp_int(plan.lane, -PINCH_LANE, PINCH_LANE);
    /* A fork has one lane, and may need all of a car's speed. */
    if (car->progress.is_on_fork) {
        plan.lane = 0;
        plan.speed_percent = 100;
    }
    props_dodge(rally, car, &plan);
    return plan;
}

static uint64_t hash_segment(uint64_t hash, struct segment segment, struct point origin)
{
    segment.from = point_sub(segment.from, origin);
    return hash_words(hash, &segment, sizeof segment);
}

static uint64_t hash_pair(uint64_t hash, int first, int second)
{
    return hash_word(hash_word(hash, (uint32_t)first), (uint32_t)second);
}

uint64_t hazards_hash(uint64_t hash, const struct hazards *hazards, struct point origin)
{
    if (hazards->weather == WEATHER_RAIN)
        hash = hash_word(hash, WEATHER_RAIN);
    for (int i = 0; i < hazards->jump_count; i++)
        hash = hash_segment(hash, hazards->jumps[i], origin);
    for (int i = 0; i < hazards->railway_count; i++) {
        const struct railway *railway = &hazards->railways[i];
        hash =
            hash_pair(hash_segment(hash, railway->rails, origin), railway->period, railway->delay);
        hash = hash_word(hash, (uint32_t)railway->wagons);
    }
    for (int i = 0; i < hazards->group_count; i++) {
        const struct prop_group *group = &hazards->groups[i];
        if (prop_specs[group->kind].weight != 0)
            hash =
                hash_pair(hash_segment(hash, group->path, origin), (int)group->kind, group->count);
    }
    for (int i = 0; i < hazards->deck_count; i++) {
        const struct deck *deck = &hazards->decks[i];
        hash =
            hash_pair(hash_pair(hash, deck->first, deck->last), deck->half_width, deck->half_span);
    }
    return hash; /* A fork already shows in the hash of the surfaces and gates. */
}
