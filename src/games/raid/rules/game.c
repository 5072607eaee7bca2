/* Raid's struct game: starts a level, runs each tick, scrolls and detects the end. */
#include "warpway/games/raid/rules.h"

#include "pilot.h"
#include "show.h"

const char *const raid_mission_names[RAID_MISSION_COUNT] = { "arcade", "attack", "rush", "loop" };

enum {
    SECOND_LOOP_TEMPO = 130, /* In percent. */
    BOOST_SCROLL = 4,
    BOOST_TICKS_PER_STEP = 16,
    WARP_STAR_SPEED = 12,
    DEPARTURE_TICKS = SECONDS(2),
};

bool has_ships(const struct raid_state *now)
{
    return now->players[0].kit.ships + now->players[1].kit.ships > 0;
}

bool is_leaving(const struct raid_state *now)
{
    return now->camera_y <= -VIEW_H && has_ships(now);
}

void play_sound(struct raid *raid, int sound, struct point at)
{
    enum { WIDEST_PAN = 70 };
    scene_add_sound(
        raid->events, sound,
        clamp_int((2 * at.x / FIX_ONE - VIEW_W) * WIDEST_PAN / VIEW_W, -WIDEST_PAN, WIDEST_PAN));
}

void add_wreck_decal(struct raid *raid, struct point at, int sheet)
{
    const struct point on_map =
        point_add(point_to_pixels(at), (struct point){ 0, raid->now.camera_y });
    scene_add_decal(raid->events, on_map, sheet,
                    random_between(&raid->random, 0, frames_in(sheet) - 1));
}

static bool is_boosting(const struct raid *raid)
{
    bool boosts = raid->now.boss.phase == BOSS_GONE;
    for (int i = 0; i < raid->script.boost_count; i++)
        boosts |= raid->now.camera_y > raid->script.boosts[i].top &&
                  raid->now.camera_y <= raid->script.boosts[i].bottom;
    return boosts;
}

static void scroll(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    const bool boosts = is_boosting(raid);
    if (boosts && now->boost_ticks == 0)
        scene_add_sound(raid->events, SOUND_BOOST, 0);
    now->boost_ticks =
        clamp_int(now->boost_ticks + (boosts ? 1 : -1), 0, BOOST_SCROLL * BOOST_TICKS_PER_STEP - 1);
    now->scroll = 1 + now->boost_ticks / BOOST_TICKS_PER_STEP;

    const bool is_boss_ahead = raid->script.boss && now->boss.phase != BOSS_GONE;
    if (!has_ships(now) ||
        (is_boss_ahead && now->camera_y <= min_int(raid->script.hold_y, raid->script.boss_y)))
        now->scroll = 0;
    now->camera_y -= now->scroll;

    const int arrival_warp = WARP_STAR_SPEED - now->tick / 8,
              departure_warp = is_leaving(now) ? now->ending_ticks / 6 : 0;
    now->star_speed =
        clamp_int(max_int(arrival_warp, now->scroll + departure_warp), 1, WARP_STAR_SPEED);
    now->star_travel += now->star_speed;
}

static void count_beats(struct raid *raid)
{
    static const int tempos[DIFFICULTY_COUNT] = { 70, 100, 140 };
    struct raid_state *now = &raid->now;
    now->beat_credit += tempos[now->difficulty] * raid->script.tempo / 100 *
                        (now->is_second_loop ? SECOND_LOOP_TEMPO : 100) / 100;
    now->beats = now->beat_credit / 100;
    now->beat_credit %= 100;
}

static void check_for_end(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    now->ending_ticks = is_leaving(now) || !has_ships(now) ? now->ending_ticks + 1 : 0;
    if (!has_ships(now) &&
        now->ending_ticks >= GAME_OVER_TICKS + (now->continues > 0 ? CONTINUE_TICKS : 0))
        now->outcome = OUTCOME_LOST;
    if (is_leaving(now) && now->ending_ticks >= DEPARTURE_TICKS) {
        add_level_bonus(raid);
        now->outcome = OUTCOME_CLEARED;
    }
}

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *events)
{
    struct raid *raid = state;
    struct raid_state *now = &raid->now;
    if (now->outcome != OUTCOME_PLAYING)
        return;
    raid->events = events;
    if (now->freeze_ticks > 0) {
        freeze_tick(raid);
        return;
    }
    now->tick++;
    now->shake_ticks = max_int(0, now->shake_ticks - 1);
    chain_tick(now);
    count_beats(raid);
    scroll(raid);
    effects_tick(raid);
    for (int i = 0; i < PLAYER_MAX; i++)
        player_tick(raid, i, players[i]);
    enemies_tick(raid);
    waves_tick(raid);
    boss_tick(raid);
    weapons_tick(raid);
    bombs_tick(raid);
    bullets_tick(raid);
    beams_tick(raid);
    pickups_tick(raid);
    check_for_end(raid);
}

static void save_loadout(const void *state, struct loadout *loadout)
{
    const struct raid_state *now = &((const struct raid *)state)->now;
    loadout_pack(loadout, &(struct carried){ { now->players[0].kit, now->players[1].kit },
                                             now->continues,
                                             now->medal_step,
                                             now->is_second_loop });
}

static struct carried begin_game(const struct raid_entry *entry, int continues)
{
    struct carried carried = { .continues = continues,
                               .is_second_loop = entry->mission == RAID_LOOP };
    for (int i = 0; i < PLAYER_MAX; i++)
        carried.kits[i].model = (int)entry->models[i];
    return carried;
}

static struct census take_census(const struct raid *raid)
{
    /* These two are launched by others. */
    struct census census = { .has_kind = { [KIND_DART] = true, [KIND_MISSILE] = true } };
    for (int i = 0; i < raid->script.spawn_count; i++) {
        const struct spawn *spawn = &raid->script.spawns[i];
        const int count = spawn_is_on(raid, spawn) ? spawn->count : 0;
        census.ground_targets += is_ground_target((int)spawn->kind) ? count : 0;
        census.has_kind[spawn->kind] |= count > 0;
        census.secrets += spawn->kind == KIND_SECRET ? count : 0;
        census.points = min_int(SCORE_MAX, census.points + count * enemy_kinds[spawn->kind].score);
    }
    return census;
}

/* A rush has no pickups, so each boss is met with the power that its level starts with. */
static bool begin_rush(struct raid *raid, const struct level *level, struct error *err)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        struct kit *kit = &raid->now.players[i].kit;
        kit->power = max_int(kit->power, kit->has_joined * starting_power(raid));
    }
    return raid->script.boss ? raid_skip_to(raid, (struct start_place){ START_AT_BOSS, 0 }, err)
                             : FAIL(err, "%s: a boss rush needs a level with a boss", level->path);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    static const struct raid_entry default_entry;
    const struct raid_entry *entry = setup->params ? setup->params : &default_entry;
    struct raid *raid = ARENA_NEW(arena, struct raid, 1);
    struct raid_state *now = &raid->now;
    struct validation validation = { .arena = arena, .level = setup->level };
    script_read(&validation, &raid->script);
    if (!validation_passes(&validation, err))
        return NULL;
    raid->random.state = setup->seed;
    raid->is_first_level = !setup->loadout;
    raid->is_rush = entry->mission == RAID_RUSH;
    now->difficulty = (int)setup->difficulty;
    now->camera_y = raid->script.length + LAUNCH_DISTANCE;

    struct carried carried =
        setup->loadout ? loadout_unpack(setup->loadout) : begin_game(entry, setup->continues);
    now->continues = carried.continues;
    now->medal_step = carried.medal_step;
    now->is_second_loop = carried.is_second_loop;
    if (raid->is_first_level)
        carried.kits[0] = starting_kit(raid, carried.kits[0]);
    for (int i = 0; i < PLAYER_MAX; i++) {
        now->players[i].kit = carried.kits[i];
        now->players[i].kit.has_shield |= has_gear(&carried.kits[i], RAID_ARMOUR);
    }
    for (int i = 0; i < PLAYER_MAX; i++)
        player_launch(now, i);
    raid->census = take_census(raid);
    return !raid->is_rush || begin_rush(raid, setup->level, err) ? raid : NULL;
}

int raid_level_score(const void *state)
{
    return ((const struct raid *)state)->now.level_score;
}

bool raid_is_second_loop(const void *state)
{
    return ((const struct raid *)state)->now.is_second_loop;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct raid *raid = state;
    const int phase = raid->now.boss.phase;
    scene->music = phase == BOSS_PENDING               ? raid->script.music
                   : boss_is_fighting(&raid->now.boss) ? "boss"
                                                       : NULL;
    show_world(raid, scene);
    raid_show_messages(raid, scene);
    show_enemy_fire(&raid->now, scene); /* Last, so that nothing hides it. */
    raid_show_hud(raid, layout, scene);
}

static bool show_end(const void *state, int ticks, struct scene *scene)
{
    return show_result(state, ticks, scene);
}

static struct game_status status(const void *state)
{
    const struct raid_state *now = &((const struct raid *)state)->now;
    return (struct game_status){ (enum outcome)now->outcome,
                                 { now->players[0].kit.best_score, now->players[1].kit.best_score },
                                 { now->players[0].kit.ships > 0, now->players[1].kit.ships > 0 },
                                 now->ships_lost };
}

static uint64_t hash(const void *state)
{
    const struct raid *raid = state;
    return hash_words(HASH_START ^ raid->random.state, &raid->now, sizeof raid->now);
}

static struct controls pilot(const void *state, int player, int reaction_ticks)
{
    return pilot_controls(state, player, (struct pilot_style){ .reaction_ticks = reaction_ticks });
}

static const char *const level_names[] = { "CORAL STRAIT", "RUST CANYON",  "GLACIER RUN",
                                           "MAGMA FORGE",  "WARP CITADEL", NULL };

static const char *const ending[] = {
    "THE WARDEN'S WATCH IS OVER.",
    "",
    "ONE BY ONE THE STOLEN SHARDS",
    "SLIP THEIR MOORINGS AND FALL",
    "HOME THROUGH THE OPEN GATE:",
    "THE REEF, THE RED DESERT,",
    "THE ICE AND THE FIRE.",
    "",
    "THE WARPWAY IS FREE.",
    "WELL FLOWN, PILOT.",
    NULL,
};

const struct game raid_game = {
    .name = "raid",
    .sheet_folder = "raid/sprites",
    .sheets = raid_sheets,
    .sheet_count = RAID_SHEET_COUNT,
    .sounds = &raid_sounds,
    .sprite_capacity =
        4 * ENEMY_MAX + BULLET_MAX + SHOT_MAX + PICKUP_MAX + 5 * EFFECT_MAX + 80 * BEAM_MAX + 480,
    .peak_load = 160,
    .heaviest_frame_cost = 444939,
    .costliest = { 5, 7301 },
    .state_size = sizeof(struct raid),
    .decal_tile_capacity = 192, /* More than are in view. */
    .smallest_picture = { 480, VIEW_H },
    .smallest_portrait_picture = { VIEW_W, VIEW_H + 2 * HUD_STRIP_HEIGHT },
    .holding_fire_slows = true,
    .lay_out = raid_hud_lay_out,
    .start = start,
    .tick = tick,
    .show = show,
    .pilot = pilot,
    .status = status,
    .hash = hash,
    .save_loadout = save_loadout,
    .show_result = show_end,
    .rules = &raid_level_rules,
    .resume = raid_resume,
    .skip_to = raid_skip_to,
    .uses_sheet = raid_uses_sheet,
    .level_names = level_names,
    .ending = ending,
};
