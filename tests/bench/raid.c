/* How Raid plays, measured by its pilots: the figures in docs/performance.md.
 * Usage: measure-raid [SEEDS [ships|weapons|pacing|scores|games]] */
#include "../../src/games/raid/rules/pilot.h"
#include "warpway/app/session.h"

#include <stdlib.h>
#include <string.h>

enum { LEVEL_COUNT = 5, CONTINUES = 3, ANY_WEAPON = NONE };

static struct level levels[LEVEL_COUNT];
static struct scene *events;

struct sortie {
    int level, seed;
    enum difficulty difficulty;
    struct raid_entry entry;
    struct pilot_style style;
    int weapon; /* If it is not ANY_WEAPON, the level's capsules become chips. */
    int continues;
    const struct loadout *loadout;
};

struct log {
    struct raid raid;
    int boss_ticks, full_power_tick;
    int ticks_before_boss, quiet_ticks, longest_empty_ticks;
};

static struct sortie plain_sortie(int level, int seed)
{
    return (struct sortie){ level, seed, DIFFICULTY_NORMAL, .weapon = ANY_WEAPON };
}

static bool has_enemy_in_view(const struct raid_state *now)
{
    for (int i = 0; i < now->enemy_count; i++) {
        if (now->enemies[i].kind != KIND_SECRET && is_in_view(now->enemies[i].at, 0))
            return true;
    }
    return false;
}

static void note_tick(struct log *log, int *empty_ticks)
{
    const struct raid_state *now = &log->raid.now;
    log->boss_ticks += boss_is_fighting(&now->boss);
    if (log->full_power_tick == NONE && now->players[0].kit.power == POWER_MAX)
        log->full_power_tick = now->tick;
    if (now->boss.phase != BOSS_PENDING)
        return;
    log->ticks_before_boss++;
    log->quiet_ticks += now->bullet_count + now->beam_count == 0;
    *empty_ticks = has_enemy_in_view(now) ? 0 : *empty_ticks + 1;
    log->longest_empty_ticks = max_int(log->longest_empty_ticks, *empty_ticks);
}

/* The log is valid until the next flight. */
static const struct log *fly_level(struct sortie sortie)
{
    static struct log log;
    static struct arena arena;
    struct error err;
    arena_free(&arena);
    const struct game_setup setup = { &sortie.entry,         &levels[sortie.level],
                                      (uint32_t)sortie.seed, { VIEW_W, VIEW_H },
                                      sortie.difficulty,     sortie.continues,
                                      sortie.loadout };
    const struct raid *start = raid_game.start(&arena, &setup, &err);
    if (!start) {
        fprintf(stderr, "measure-raid: %s\n", err.cause);
        exit(EXIT_FAILURE);
    }
    log = (struct log){ .raid = *start, .full_power_tick = NONE };
    struct raid *raid = &log.raid;
    for (int i = 0; sortie.weapon != ANY_WEAPON && i < raid->script.spawn_count; i++) {
        enum pickup_kind *drop = &raid->script.spawns[i].drop;
        *drop = *drop == PICKUP_SWAP ? PICKUP_CHIP : *drop;
        raid->now.players[0].kit.weapon = sortie.weapon;
    }
    for (int empty_ticks = 0; raid->now.outcome == OUTCOME_PLAYING; note_tick(&log, &empty_ticks)) {
        events->decal_count = events->sound_count = 0;
        raid_game.tick(raid, (struct controls[PLAYER_MAX]){ pilot_controls(raid, 0, sortie.style) },
                       events);
    }
    return &log;
}

struct means {
    int cleared, escapes;
    double score, boss_seconds, ships_lost, rank;
};

static struct means fly_seeds(struct sortie sortie, int seeds)
{
    struct means means = { 0 };
    for (sortie.seed = 1; sortie.seed <= seeds; sortie.seed++) {
        const struct log *log = fly_level(sortie);
        const struct raid_state *now = &log->raid.now;
        means.cleared += now->outcome == OUTCOME_CLEARED;
        means.escapes += now->boss.has_fled;
        means.score += (double)now->level_score / seeds;
        means.boss_seconds += (double)log->boss_ticks / TICKS_PER_SECOND / seeds;
        means.ships_lost += (double)now->ships_lost / seeds;
        means.rank += (double)level_rank(&log->raid) / seeds;
    }
    return means;
}

static void print_cell(struct means means, int seeds)
{
    printf(" | %4.0f, %3.0f s, %4.2f, %d/%d, %d", means.score / 1000, means.boss_seconds,
           means.ships_lost, means.cleared, seeds, means.escapes);
}

#define CELL_KEY \
    "thousands of points, the boss's time, ships lost, levels cleared, bosses that escaped"

static void compare_ships(int seeds)
{
    printf("Kestrel, Shrike, Bastion: " CELL_KEY);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        printf("\n%d", level + 1);
        for (enum raid_model model = 0; model < RAID_MODEL_COUNT; model++) {
            struct sortie sortie = plain_sortie(level, 0);
            sortie.entry.models[0] = model;
            print_cell(fly_seeds(sortie, seeds), seeds);
        }
    }
}

static void compare_weapons(int seeds)
{
    printf("Pulse, Lance, Seeker, in the Kestrel: " CELL_KEY);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        struct sortie sortie = plain_sortie(level, 0);
        printf("\n%d", level + 1);
        for (sortie.weapon = 0; sortie.weapon < WEAPON_COUNT; sortie.weapon++)
            print_cell(fly_seeds(sortie, seeds), seeds);
    }
}

static void compare_scores(int seeds)
{
    printf("Playing to survive, and for score: " CELL_KEY "; the mean rank, from 0 for D");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        struct sortie sortie = plain_sortie(level, 0);
        printf("\n%d", level + 1);
        for (int i = 0; i < 2; i++, sortie.style.plays_for_score = true) {
            const struct means means = fly_seeds(sortie, seeds);
            print_cell(means, seeds);
            printf("; %.1f", means.rank);
        }
    }
}

/* It fills each mount with the dearest gear that it can afford, and then buys ships. */
static void shop(struct loadout *loadout)
{
    static const enum raid_ware wishes[][RAID_WARES_PER_MOUNT] = {
        { RAID_GUN_DRONES, RAID_MORTAR, RAID_FLANK_GUNS },
        { RAID_ARMOUR, RAID_GUARD_DRONE, RAID_MAGNET },
    };
    for (int mount = 0; mount < RAID_MOUNT_COUNT; mount++) {
        for (int i = 0; i < RAID_WARES_PER_MOUNT; i++) {
            const enum raid_ware ware = wishes[mount][i];
            if (raid_customer(loadout, 0).offers[ware].owned || raid_buy(loadout, 0, ware))
                break;
        }
    }
    raid_buy(loadout, 0, RAID_SPARE_SHIP);
}

struct whole_game {
    bool is_finished;
    int continues_used, ships_lost, ticks, full_power_tick, score;
};

static struct whole_game fly_game(struct sortie sortie, bool prints)
{
    struct whole_game game = { .is_finished = true, .full_power_tick = NONE };
    struct loadout loadout;
    sortie.continues = CONTINUES;
    for (sortie.level = 0; sortie.level < LEVEL_COUNT && game.is_finished; sortie.level++) {
        const struct log *log = fly_level(sortie);
        const struct raid_state *now = &log->raid.now;
        const struct kit *kit = &now->players[0].kit;
        if (game.full_power_tick == NONE && log->full_power_tick != NONE)
            game.full_power_tick = game.ticks + log->full_power_tick;
        game.is_finished = now->outcome == OUTCOME_CLEARED;
        game.continues_used = CONTINUES - now->continues;
        game.ships_lost += now->ships_lost;
        game.ticks += now->tick;
        game.score = kit->best_score;
        if (prints)
            printf("%d | %2d%% | %3.1f s | %d | %d | %d | %3d | %d\n", sortie.level + 1,
                   100 * log->quiet_ticks / max_int(1, log->ticks_before_boss),
                   (double)log->longest_empty_ticks / TICKS_PER_SECOND, kit->power, kit->ships,
                   kit->bombs, kit->gold, kit->score);
        raid_game.save_loadout(&log->raid, &loadout);
        shop(&loadout);
        sortie.loadout = &loadout;
    }
    return game;
}

static void print_census(void)
{
    int counts[KIND_COUNT] = { 0 }, total = 0;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct raid *raid = &fly_level(plain_sortie(level, 1))->raid;
        for (int i = 0; i < raid->script.spawn_count; i++) {
            const struct spawn *spawn = &raid->script.spawns[i];
            const int count = spawn_is_on(raid, spawn) ? spawn->count : 0;
            counts[spawn->kind] += count;
            total += count;
        }
    }
    printf("Of %d enemies:", total);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (counts[kind] * 20 > total)
            printf(" %s %.1f%%", enemy_kinds[kind].class_name, 100.0 * counts[kind] / total);
    }
}

static void describe_pacing(int seeds)
{
    printf("A game on normal. Before the boss: frames with no enemy shot, the longest time with no "
           "enemy.\nAt each level's end: power, ships, bombs, gold, score\n");
    int first = 100, last = 0, ticks = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const struct whole_game game = fly_game(plain_sortie(0, seed), seed == 1);
        const int percent =
            game.full_power_tick == NONE ? 100 : 100 * game.full_power_tick / game.ticks;
        first = min_int(first, percent);
        last = max_int(last, percent);
        ticks += game.ticks / seeds;
    }
    printf("Full power comes %d to %d%% of the way through a game of %.1f minutes\n", first, last,
           (double)ticks / SECONDS(60));
    print_census();
}

static void compare_difficulties(int seeds)
{
    static const int reaction_ticks[] = { 12, 24, 30 };
    printf("Pilots of 200, 400 and 500 ms: games finished with no continue, and with up to three; "
           "ships lost");
    for (int row = 0; row <= DIFFICULTY_COUNT; row++) {
        const bool is_loop = row == DIFFICULTY_COUNT;
        struct sortie sortie = plain_sortie(0, 0);
        sortie.difficulty = is_loop ? DIFFICULTY_NORMAL : (enum difficulty)row;
        sortie.entry.mission = is_loop ? RAID_LOOP : RAID_ARCADE;
        printf("\n%-12s", is_loop ? "second loop" : difficulty_names[row]);
        for (int i = 0; i < COUNT_OF(reaction_ticks); i++) {
            int clean = 0, finished = 0, lost = 0;
            sortie.style.reaction_ticks = reaction_ticks[i];
            for (sortie.seed = 1; sortie.seed <= seeds; sortie.seed++) {
                const struct whole_game game = fly_game(sortie, false);
                finished += game.is_finished;
                clean += game.is_finished && game.continues_used == 0;
                lost += game.ships_lost;
            }
            printf(" | %2d, %2d of %d; %4.1f", clean, finished, seeds, (double)lost / seeds);
        }
    }
}

static bool load_levels(struct arena *arena, struct error *err)
{
    const char *folder = data_folder_find(arena, NULL, err);
    for (int i = 0; folder && i < LEVEL_COUNT; i++) {
        const char *path = data_level_path(arena, folder, &raid_game, i + 1, err);
        struct terrain_plan plan;
        if (!path || !map_load(arena, arena, path, &levels[i], &plan, err))
            return false;
    }
    return folder;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(int seeds);
    } parts[] = { { "ships", compare_ships },
                  { "weapons", compare_weapons },
                  { "pacing", describe_pacing },
                  { "scores", compare_scores },
                  { "games", compare_difficulties } };
    static struct arena arena;
    struct error err = { "the number of seeds must be from 1 to 10000" };
    int seeds = 20;
    if ((argc > 1 && !parse_int(argv[1], 1, 10000, &seeds)) || !load_levels(&arena, &err)) {
        fprintf(stderr, "measure-raid: %s\n", err.cause);
        return EXIT_FAILURE;
    }
    events = scene_create(&arena, 0);
    bool has_printed = false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc > 2 && strcmp(argv[2], parts[i].name) != 0)
            continue;
        parts[i].print(seeds);
        printf("\n\n");
        has_printed = true;
    }
    if (!has_printed)
        fprintf(stderr, "measure-raid: there is no part '%s'\n", argv[2]);
    return has_printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
