/* Raid's state, and the rules that change it. Positions and velocities are fixed point, measured
 * from the view's corner, so things on the ground move down as it scrolls. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_STATE_H
#define WARPWAY_SRC_GAMES_RAID_RULES_STATE_H

#include "boss_plan.h"
#include "script.h"
#include "sounds.h"

#define VIEW ((struct rect){ 0, 0, VIEW_W, VIEW_H })

enum {
    ENEMY_MAX = 96,
    WAVE_MAX = 96,
    BULLET_MAX = 320,
    SHOT_MAX = 112,
    PICKUP_MAX = 24,
    EFFECT_MAX = 160,

    BOMB_MAX = 6,
    SHIP_MAX = 6,
    MULTIPLIER_MAX = 6,
    SCORE_MAX = 9999999,
    EXTRA_SHIP_SCORE = 300000,
    RAZED_BONUS = 200,
    CHAIN_BONUS = 100,
    FLAWLESS_BONUS = 20000,
    UNTOUCHED_BONUS = 30000,

    SHIP_SPEED = FIX(2.75),
    SHIP_SLOW_SPEED = FIX(1.375),
    SHIP_HIT_RADIUS = FIX(2.5),
    BANK_MAX = 10,
    FLASH_CYCLE_TICKS = 9,
    BOMB_TICKS = 48,
    WARNING_TICKS = 24, /* Before a big attack. */
    BOSS_WARNING_TICKS = SECONDS(3),
    CONTINUE_TICKS = SECONDS(10),
    GAME_OVER_TICKS = SECONDS(1.5),
};

enum weapon { WEAPON_PULSE, WEAPON_LANCE, WEAPON_SEEKER, WEAPON_COUNT };

struct kit { /* A player's loadout, kept between levels. */
    int has_joined;
    int score, best_score;
    int ships; /* This one included. */
    int weapon, power, bombs, has_shield;
};

struct player {
    struct kit kit;
    struct point at, bomb_at;
    int bank; /* From -BANK_MAX to BANK_MAX. */
    int held; /* The buttons of the tick before. */
    int reload_ticks, volleys, safe_ticks, bomb_ticks;
    int absent_ticks;  /* After a death. */
    int arrival_ticks; /* While it flies in by itself. */
};

enum { NONE = -1 };

struct enemy {
    int kind;
    int spawn, wave; /* NONE for one that another launched. */
    int rank;        /* In its wave; for a part of the boss, which part. */
    struct point at, velocity;
    int heading, aim, speed;
    int waypoint, sideways; /* It follows the spawn's path, offset in x by sideways. */
    int health;             /* It is gone at 0. */
    int attacker;           /* The player who hurt it last. */
    int guard, pose;
    int age, beat, stagger, stay_ticks, flash_ticks, fuse_ticks;
};

struct wave {
    int spawn;
    int unlaunched, flying; /* The slot is free when both are 0. */
    int age, shot_down;
};

struct bullet {
    int kind, heading;
    int age, lifetime;
    struct point at, velocity;
};

struct shot {
    int owner, barrel, heading;
    int pierce_ticks; /* While a lance passes through what it has just hit. */
    struct point at;
};

struct pickup {
    int kind, age;
    struct point at;
};

enum effect_kind {
    EFFECT_BLAST_SMALL, /* These three match enum blast. */
    EFFECT_BLAST_MEDIUM,
    EFFECT_BLAST_LARGE,
    EFFECT_GLOW,
    EFFECT_SPARK,
    EFFECT_SHARD,
    EFFECT_SMOKE,
    EFFECT_CHARGE,
    EFFECT_WARP,
    EFFECT_POINTS,
    EFFECT_KIND_COUNT,
};

struct effect {
    int kind;
    int age; /* Below 0 it has not begun. */
    int is_on_ground, points;
    struct point at, velocity;
};

enum boss_phase {
    BOSS_PENDING,
    BOSS_WARNING,
    BOSS_ARMOURED,
    BOSS_OPEN,
    BOSS_ENRAGED,
    BOSS_DYING,
    BOSS_GONE
};

struct boss_part {
    struct point at;
    int health, flash_ticks; /* Copied from its enemy each tick. */
    int aim, lunge_ticks;
};

struct boss {
    int phase, phase_ticks, beat;
    int sway, descent;
    int attacker; /* The player who hurt the core last. */
    int ships_lost_before, was_untouched;
    struct boss_part parts[PART_MAX];
};

/* All the state that changes during a level. Only ints, so that it has no padding and hashes the
 * same on every machine. */
struct raid_state {
    int tick, outcome, difficulty, continues;
    int beats, beat_credit; /* Attack steps to run this tick, and the remainder in percent. */
    int camera_y, scroll, boost_ticks, star_speed, star_travel, shake_ticks;
    int ending_ticks; /* Since the last ship was lost, or the map was left behind. */
    int next_spawn;
    int chain, chain_ticks, best_chain, ships_lost, razed;
    struct player players[PLAYER_MAX];
    struct boss boss;
    struct wave waves[WAVE_MAX];
    int enemy_count, bullet_count, shot_count, pickup_count, effect_count;
    struct enemy enemies[ENEMY_MAX];
    struct bullet bullets[BULLET_MAX];
    struct shot shots[SHOT_MAX];
    struct pickup pickups[PICKUP_MAX];
    struct effect effects[EFFECT_MAX];
};

enum loss { LOSS_OF_WAVE, LOSS_OF_ENEMY, LOSS_TO_END, LOSS_OF_DROP, LOSS_OF_MEDAL, LOSS_COUNT };

struct tally { /* What became of one spawn in a rehearsal. */
    int lost[LOSS_COUNT];
    uint32_t seen; /* A bit for each member that came into view. */
};

struct raid {
    struct script script;
    struct random random;
    struct raid_state now;
    bool is_first_level;
    struct scene *events;  /* During a tick. */
    struct tally *tallies; /* One for each spawn in a rehearsal; NULL in play. */
};

static inline void tally_loss(const struct raid *raid, int spawn, enum loss loss, int count)
{
    if (raid->tallies && spawn != NONE)
        raid->tallies[spawn].lost[loss] += count;
}

static inline bool is_within(struct point a, struct point b, int distance)
{
    const int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy < (int64_t)distance * distance;
}

static inline bool is_in_view(struct point at, int margin)
{
    return rect_contains(rect_grow(VIEW, margin), point_to_pixels(at));
}

static inline struct point offset_by(struct point at, int x, int y)
{
    return point_add(at, point_to_fix((struct point){ x, y }));
}

/* editing.c */
extern const struct level_rules raid_level_rules;
void raid_resume(void *state, const void *earlier);

/* rehearsal.c */
void raid_rehearse(const void *state, struct validation *validation);

/* game.c */
bool has_ships(const struct raid_state *now);
bool is_leaving(
    const struct raid_state *now); /* The map is behind, and the ships fly themselves. */
void play_sound(struct raid *raid, int sound, struct point at);
void add_wreck_decal(struct raid *raid, struct point at, int sheet);

/* score.c */
int chain_multiplier(const struct raid_state *now);
void add_score(struct raid *raid, int player, int points);
/* Also shows the points at that position. */
void add_bonus(struct raid *raid, int player, int points, struct point at);
void add_kill(struct raid *raid, int player, int points);
void chain_tick(struct raid_state *now);
void add_level_bonus(struct raid *raid);

/* player.c */
struct kit starting_kit(const struct raid *raid);
void player_launch(struct raid_state *now, int index);
bool player_is_present(const struct player *player);
bool player_can_be_hit(const struct raid_state *now, const struct player *player);
bool player_may_join(const struct raid_state *now, const struct player *player);
struct point nearest_player(const struct raid_state *now, struct point from);
struct point player_moved(struct point at, struct controls controls);
void player_tick(struct raid *raid, int index, struct controls controls);
void player_hit(struct raid *raid, struct player *player);

/* weapons.c */
struct barrel {
    enum weapon weapon;
    int min_power, max_power;
    int x, angle, damage;
    int sheet, frame;
};
extern const struct barrel barrels[];
void weapons_use(struct raid *raid, int index, unsigned buttons);
void weapons_tick(struct raid *raid);
int bomb_radius(const struct player *player);

/* enemies.c */
struct enemy *enemy_add(struct raid *raid, enum kind kind, struct point at); /* NULL if full. */
void enemy_launch(struct raid *raid, enum kind kind, struct point from, int heading);
struct rect enemy_box(const struct raid *raid, const struct enemy *enemy);     /* In pixels. */
struct rect enemy_ram_box(const struct raid *raid, const struct enemy *enemy); /* Where it kills. */
bool enemy_can_be_hit(const struct enemy *enemy);
void enemy_hurt(struct raid *raid, struct enemy *enemy, int damage, int player);
void enemy_withdraw(struct raid *raid, struct enemy *enemy); /* Removes it without a kill. */
void enemies_tick(struct raid *raid);

/* waves.c */
void waves_tick(struct raid *raid);
void wave_remove_enemy(struct raid *raid, const struct enemy *enemy, bool was_shot);
int path_length(const struct raid *raid, const struct enemy *enemy);
struct point path_point(const struct raid *raid, const struct enemy *enemy, int index);

/* bullets.c */
int aim_at_player(const struct raid *raid, struct point from);
int bullet_radius(const struct bullet *bullet);
void warn_of_attack(struct raid *raid, struct point at, struct point velocity);
/* Count bullets, step apart in angle and centred on heading. Difficulty changes the count. */
void fire_fan(struct raid *raid, enum projectile kind, struct point from, int heading, int count,
              int step);
void fire_ring(struct raid *raid, enum projectile kind, struct point from, int heading, int count);
void fire_fence_spark(struct raid *raid, struct point from, struct point span);
void bullets_clear(struct raid *raid, struct point centre, int radius);
void bullets_tick(struct raid *raid);

/* pickups.c */
int pickup_limit(enum pickup_kind kind); /* With this many in play, it is not added. */
bool pickup_add(struct raid *raid, enum pickup_kind kind, struct point at); /* False if full. */
enum weapon pickup_weapon(const struct pickup *pickup);
void pickups_tick(struct raid *raid);

/* effects.c: effects are cosmetic, so some are dropped when there are too many. */
void effect_add(struct raid *raid, struct effect effect);
void explode(struct raid *raid, struct point at, enum blast size, bool is_on_ground);
void effects_tick(struct raid *raid);
void effects_show(const struct raid_state *now, bool on_ground, struct scene *scene);

/* boss.c and boss_attacks.c */
enum { LUNGE_TICKS = 100 };
bool boss_is_fighting(const struct boss *boss);
int boss_health_permille(const struct raid *raid);
void boss_tick(struct raid *raid);
void boss_attack(struct raid *raid); /* Runs one beat. */

/* pilot.c */
struct controls pilot_controls(const struct raid *raid, int player, int reaction_ticks);

#endif
