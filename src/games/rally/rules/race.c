/* Runs a race, from the grid to the finish. */
#include "state.h"

enum {
    ARCADE_LAPS = 2,
    BACKDROP_LAPS = 1000,
    FLAG_TICKS = SECONDS(3), /* The race goes on this long after it is decided. */
    GRACE_MS = 30 * 1000,    /* A player has this long after the last rival to finish. */
};

static const enum rally_model rival_models[RALLY_FIELD - 1] = { RALLY_BULLET, RALLY_SWIFT,
                                                                RALLY_BRUTE, RALLY_HOPPER,
                                                                RALLY_SWIFT };

/* Fewest points start in front. On a tie, slower rivals go first and players last. */
static int grid_place(const struct rally *rally, int driver)
{
    const int *points = rally->entry.points;
    int place = 0;
    for (int other = 0; other < rally->now.car_count; other++)
        place +=
            points[other] < points[driver] || (points[other] == points[driver] && other > driver);
    return place;
}

static void line_up(struct rally *rally, int driver)
{
    const struct track *track = &rally->track;
    struct car *car = &rally->now.cars[driver];
    const int rival = driver - rally->now.player_count;
    const struct point at = track->grid[grid_place(rally, driver)];
    const int node =
        track_nearest_node(track, at, -min_int(GRID_NODES_MAX, track->node_count / 2), 0);
    *car = (struct car){
        .body = { .at = at,
                  .heading = track_heading(track, node),
                  .model = (int)(rival < 0 ? rally->entry.models[driver] : rival_models[rival]),
                  .upgrades = driver == 0 ? (int)rally->entry.upgrades : 0,
                  .boost_store = BOOST_COST },
        .progress = { .node = node, .best_node = node },
        .style = rival < 0 ? ace_style : style_of_rival(&rally->random, rally->difficulty, rival),
        .score = rival < 0 ? rally->entry.scores[driver] : 0,
    };
}

void race_start(struct rally *rally)
{
    struct race *now = &rally->now;
    const enum rally_mode mode = rally->entry.mode;
    now->player_count = mode != RALLY_TIME_TRIAL && rally->entry.has_second_player ? 2 : 1;
    now->car_count = mode == RALLY_TIME_TRIAL ? 1 : mode == RALLY_KNOCKOUT ? 2 : RALLY_FIELD;
    rally->laps =
        mode == RALLY_ARCADE ? min_int(ARCADE_LAPS, rally->track.laps) : rally->track.laps;
    if (rally->entry.is_backdrop) {
        rally->laps = BACKDROP_LAPS;
        now->tick = START_TICKS;
    }
    rally->lap_start_tick = START_TICKS;
    for (int driver = 0; driver < now->car_count; driver++)
        line_up(rally, driver);
    hazards_start(rally);
    if (mode == RALLY_ARCADE)
        arcade_start(rally);
    if (mode == RALLY_KNOCKOUT)
        knockout_start(rally);
    rank_cars(rally);
    camera_start(rally);
}

static struct controls controls_of(const struct rally *rally, const struct car *car,
                                   const struct controls players[PLAYER_MAX])
{
    if (!is_player(rally, car) || has_finished(car))
        return pilot_drive(rally, car);
    struct controls controls = players[car - rally->now.cars];
    /* Then fire alone is the boost. */
    if (rally->entry.has_auto_throttle && !(controls.buttons & (BUTTON_BOMB | BUTTON_DOWN)))
        controls.buttons |= controls.buttons & BUTTON_FIRE ? BUTTON_UP : BUTTON_FIRE;
    if (is_out_of_time(rally)) /* It may still roll through the checkpoint. */
        controls.buttons &= BUTTON_LEFT | BUTTON_RIGHT;
    return controls;
}

static void drive(struct rally *rally, struct car *car, struct controls controls)
{
    struct body *body = &car->body;
    const struct body before = *body;
    boost_tick(rally, car, controls);
    if (is_flying(body))
        jump_fly(rally, body);
    else
        body_drive(body, &rally->track, controls);
    if (body->surface == SURFACE_WATER && before.surface != SURFACE_WATER &&
        body->forward > FINE(2))
        sound_at(rally, SOUND_SPLASH, body->at);
    car_move(rally, car);
    hazards_meet(rally, car, before.at);
    trails_add(rally, car);
}

void race_move_cars(struct rally *rally, const struct controls players[PLAYER_MAX])
{
    struct race *now = &rally->now;
    struct point were_at[RALLY_FIELD];
    struct controls held[RALLY_FIELD];
    bool is_driven[RALLY_FIELD];
    const int count = now->car_count;
    for (int i = 0; i < count; i++) {
        were_at[i] = now->cars[i].body.at;
        is_driven[i] = now->cars[i].held_ticks == 0;
        held[i] = controls_of(rally, &now->cars[i], players);
    }
    for (int i = 0; i < count; i++) {
        if (is_driven[i])
            drive(rally, &now->cars[i], held[i]);
        else
            now->cars[i].held_ticks--;
    }
    cars_collide(rally);
    hazards_tick(rally);
    for (int i = 0; i < count; i++) {
        progress_tick(rally, &now->cars[i], were_at[i]);
        if (i < now->player_count && is_driven[i])
            put_back_tick(rally, &now->cars[i]);
    }
    rank_cars(rally);
}

static void wait_for_green(struct rally *rally, const struct controls players[PLAYER_MAX])
{
    struct race *now = &rally->now;
    const int left = START_TICKS - now->tick;
    if (left % LIGHT_TICKS == 0 && left <= 3 * LIGHT_TICKS)
        tell(rally, &now->cars[0], NEWS_NONE, 0, left > 0 ? SOUND_LIGHT : SOUND_GO);
    for (int i = 0; i < now->player_count; i++)
        now->cars[i].body.pedals =
            players[i].buttons & (BUTTON_FIRE | BUTTON_UP) ? PEDAL_THROTTLE : 0;
}

static bool is_time_up(const struct rally *rally)
{
    const struct race *now = &rally->now;
    if (rally->entry.mode == RALLY_ARCADE)
        return is_out_of_time(rally) && speed_of(&followed_car(rally)->body) < FINE(1.5);
    int last_rival_ms = now->car_count > now->player_count ? 0 : rally->laps * LAP_LIMIT_MS;
    for (const struct car *rival = now->cars + now->player_count;
         rival < now->cars + now->car_count; rival++)
        last_rival_ms = max_int(last_rival_ms, has_finished(rival) ? rival->progress.finish_ms
                                                                   : rally->laps * LAP_LIMIT_MS);
    return race_ms(now) > last_rival_ms + GRACE_MS;
}

static void check_for_end(struct rally *rally)
{
    struct race *now = &rally->now;
    if (now->ending_ticks == 0 && !has_finished(followed_car(rally)) && !is_time_up(rally) &&
        !knockout_is_won(now))
        return;
    if (++now->ending_ticks < FLAG_TICKS)
        return;
    now->outcome = OUTCOME_LOST;
    for (struct car *car = now->cars; is_player(rally, car); car++) {
        if (is_knockout(rally) ? car == &now->cars[now->knockout.winner] : has_finished(car)) {
            now->outcome = OUTCOME_CLEARED;
            score_finish(rally, car);
        }
    }
}

void race_tick(struct rally *rally, const struct controls players[PLAYER_MAX])
{
    static const struct controls no_controls[PLAYER_MAX];
    struct race *now = &rally->now;
    now->tick++;
    for (int i = 0; i < PLAYER_MAX; i++)
        now->cameras[i].shake_ticks = max_int(0, now->cameras[i].shake_ticks - 1);
    for (int i = 0; i < now->player_count; i++)
        now->cars[i].news_ticks = max_int(0, now->cars[i].news_ticks - 1);
    puffs_tick(now);
    if (now->tick <= START_TICKS)
        wait_for_green(rally, players);
    else if (now->knockout.pause_ticks > 0)
        knockout_celebrate(rally);
    else
        race_move_cars(rally, now->ending_ticks > 0 ? no_controls : players);
    if (rally->entry.mode == RALLY_ARCADE)
        arcade_tick(rally);
    if (rally->lap && !has_finished(&now->cars[0]))
        trial_tick(rally);
    camera_tick(rally);
    if (is_knockout(rally))
        knockout_tick(rally);
    check_for_end(rally);
}
