/* Scoring, and the checkpoint clock of an arcade run. */
#include "state.h"

enum {
    CHECKPOINTS_A_LAP = 3,
    FIRST_SPARE_TICKS = SECONDS(9),
    WARNING_TICKS = SECONDS(5),
    LAST_STAGE_PERCENT = 28, /* The last track allows this much less than the first. */
    GATE_SCORE = 20,
    SLIDE_SCORE = 1,
    PLACE_SCORE = 400,
    SECOND_SCORE = 100,
};

static bool is_checkpoint(const struct track *track, int gates)
{
    return gates * CHECKPOINTS_A_LAP / track->gate_count >
           (gates - 1) * CHECKPOINTS_A_LAP / track->gate_count;
}

static int node_after(const struct track *track, int gates)
{
    if (gates == 0)
        return 0;
    return (gates - 1) / track->gate_count * track->node_count +
           track->gates[(gates - 1) % track->gate_count].node;
}

/* Par time for a careful driver who never slides, computed from the racing line so that every track
 * has one. */
static int par_ticks(const struct track *track, int first, int last)
{
    const struct model_spec *model = &model_specs[RALLY_SWIFT];
    int64_t ticks = 0;
    for (int i = first; i < last; i++) {
        const struct node *node = node_at(track, i);
        const int top = percent_of(model->top_speed,
                                   surface_factors_for(surface_at(track, node->apex), model).speed);
        ticks += (int64_t)FINE(NODE_SPACING) * FIX_ONE /
                 clamp_int(node->pace[RALLY_SWIFT], FINE(1), top);
    }
    return (int)(ticks / FIX_ONE);
}

/* Adds the time for the stretch to the next checkpoint, and returns it. */
static int extend_clock(struct rally *rally)
{
    static const int allowances[DIFFICULTY_COUNT] = { 150, 130, 118 };
    struct race *now = &rally->now;
    const int first = node_after(&rally->track, now->clock_gates);
    do
        now->clock_gates++;
    while (!is_checkpoint(&rally->track, now->clock_gates));
    const int ticks =
        percent_of(par_ticks(&rally->track, first, node_after(&rally->track, now->clock_gates)),
                   allowances[rally->difficulty] -
                       LAST_STAGE_PERCENT * rally->entry.stage / (RALLY_TRACK_COUNT - 1));
    now->clock_ticks += ticks;
    return ticks;
}

void arcade_start(struct rally *rally)
{
    rally->now.clock_ticks = FIRST_SPARE_TICKS;
    extend_clock(rally);
}

void arcade_tick(struct rally *rally)
{
    struct race *now = &rally->now;
    if (now->tick <= START_TICKS || now->clock_ticks == 0 || has_finished(followed_car(rally)))
        return;
    now->clock_ticks--;
    if (now->clock_ticks <= WARNING_TICKS && now->clock_ticks % TICKS_PER_SECOND == 0)
        tell(rally, &now->cars[0], NEWS_NONE, 0,
             now->clock_ticks > 0 ? SOUND_TICK : SOUND_WRONG_WAY);
}

void score_gate(struct rally *rally, struct car *car)
{
    struct race *now = &rally->now;
    car->score += GATE_SCORE * (now->car_count - car->place);
    if (has_finished(car) && is_player(rally, car)) /* The clock may run on for the other player. */
        car->score += SECOND_SCORE * now->clock_ticks / TICKS_PER_SECOND;
    if (rally->entry.mode == RALLY_ARCADE && is_player(rally, car) && !has_finished(car) &&
        car->progress.gates >= now->clock_gates)
        tell(rally, car, NEWS_MORE_TIME, extend_clock(rally) * 1000 / TICKS_PER_SECOND, SOUND_GATE);
}

void score_slide(struct car *car)
{
    car->score += SLIDE_SCORE;
}

void score_finish(struct rally *rally, struct car *car)
{
    car->score += PLACE_SCORE * (rally->now.car_count - car->place);
}
