/* Raid's state, and the rules that change it. Positions and velocities are fixed point, measured
 * from the view's corner, so things on the ground move down as it scrolls. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_STATE_H
#define WARPWAY_SRC_GAMES_RAID_RULES_STATE_H

#include "boss_plan.h"
#include "script.h"
#include "ships.h"
#include "sounds.h"

#define VIEW ((struct rect){ 0, 0, VIEW_W, VIEW_H })

enum {
    ENEMY_MAX = 96,
    WAVE_MAX = 96,
    BULLET_MAX = 320,
    SHOT_MAX = 176,
    BEAM_MAX = 8,
    PICKUP_MAX = 24,
    EFFECT_MAX = 160,

    BOMB_MAX = 6,
    SHIP_MAX = 6,
    MULTIPLIER_MAX = 6,
    SCORE_MAX = 9999999,

    BANK_MAX = 10,
    FLASH_CYCLE_TICKS = 9,
    FREEZE_TICKS = SECONDS(0.7), /* On a death, to show its cause. */
    WARNING_TICKS = 24,          /* Before a big attack. */
    BOSS_WARNING_TICKS = SECONDS(3),
    CONTINUE_TICKS = SECONDS(10),
    GAME_OVER_TICKS = SECONDS(1.5),
};

struct kit { /* A player's loadout, kept between levels. */
    int has_joined;
    int score, best_score;
    int ships; /* This one included. */
    int model, weapon, power, bombs, has_shield;
    int chips; /* Towards the next power level. */
    int gold;
    unsigned gear; /* A bit for each enum raid_ware that is fitted. */
};

struct carried { /* What a struct loadout holds. */
    struct kit kits[PLAYER_MAX];
    int continues, medal_step, is_second_loop;
};

struct player {
    struct kit kit;
    struct point at, bomb_at;
    int bank; /* From -BANK_MAX to BANK_MAX. */
    int held; /* The buttons of the tick before. */
    int reload_ticks, volleys, safe_ticks, bomb_ticks;
    int unshielded_ticks;
    int is_struck;     /* It is lost when the freeze ends. */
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
    int speed;  /* At its start. */
    int grazed; /* A bit for each player. */
};

struct beam { /* It warns for BEAM_WARNING_TICKS, and then burns as it turns through its sweep. */
    struct point from;
    int angle, sweep;
    int age, burn_ticks;
};

enum cause { CAUSE_SHOT, CAUSE_BEAM, CAUSE_CRASH };

struct culprit {
    int cause;
    struct point at;
    struct enemy enemy; /* Of a crash: a copy, since that may have destroyed it. */
};

struct shot {
    int owner, barrel, heading, age;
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
    EFFECT_GRAZE,
    EFFECT_RIPPLE,
    EFFECT_POINTS,
    EFFECT_KIND_COUNT,
};

struct effect {
    int kind;
    int age; /* Below 0 it has not begun. */
    int is_on_ground, points, font;
    struct point at, velocity;
};

enum boss_phase {
    BOSS_PENDING,
    BOSS_WARNING,
    BOSS_ARMOURED,
    BOSS_OPEN,
    BOSS_ENRAGED,
    BOSS_DYING,
    BOSS_FLEEING,
    BOSS_GONE
};

struct boss_part {
    struct point at;
    int health, flash_ticks; /* Copied from its enemy each tick. */
    int guard;
    int aim, lunge_ticks;
};

struct boss {
    int phase, phase_ticks, fight_ticks, beat;
    int descent;
    int damage; /* To all of its parts, in the last tick. */
    /* These are its tactic's. */
    int stance, stance_ticks, rounds, travel, heat, holds_fire;
    struct point at, goal;
    struct rect dive_lane; /* In pixels; or empty. */
    int attacker;          /* The player who hurt the core last. */
    int ships_lost_before, was_untouched, has_fled;
    struct boss_part parts[PART_MAX];
};

/* All the state that changes during a level. Only ints, so that it has no padding and hashes the
 * same on every machine. */
struct raid_state {
    int tick, outcome, difficulty, continues, is_second_loop;
    int freeze_ticks;
    struct culprit culprit;
    int beats, beat_credit; /* Attack steps to run this tick, and the remainder in percent. */
    int camera_y, scroll, boost_ticks, star_speed, star_travel, shake_ticks;
    int ending_ticks; /* Since the last ship was lost, or the map was left behind. */
    int next_spawn;
    int chain, chain_ticks, best_chain, medal_step;
    int level_score, ships_lost, razed, grazes, secrets;
    struct player players[PLAYER_MAX];
    struct boss boss;
    struct wave waves[WAVE_MAX];
    int enemy_count, bullet_count, beam_count, shot_count, pickup_count, effect_count;
    struct enemy enemies[ENEMY_MAX];
    struct bullet bullets[BULLET_MAX];
    struct beam beams[BEAM_MAX];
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
    bool is_rush;
    struct census { /* Of the waves in this game. */
        int ground_targets, secrets, points;
        bool has_kind[KIND_COUNT];
    } census;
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

/* The second loop has the waves and attacks of the next difficulty. */
static inline bool is_at_difficulty(const struct raid_state *now, enum difficulty min)
{
    return now->difficulty + now->is_second_loop >= (int)min;
}

static inline struct point player_moved(struct point at, struct point step)
{
    enum { EDGE = FIX(12) };
    return (struct point){ clamp_int(at.x + step.x, EDGE, FIX(VIEW_W) - EDGE),
                           clamp_int(at.y + step.y, 2 * EDGE, FIX(VIEW_H) - EDGE) };
}

static inline const struct model *model_of(const struct player *player)
{
    return &ship_models[player->kit.model];
}

static inline bool has_gear(const struct kit *kit, enum raid_ware ware)
{
    return kit->gear >> ware & 1;
}

/* editing.c */
extern const struct level_rules raid_level_rules;
void raid_resume(void *state, const void *earlier);
bool raid_skip_to(void *state, struct start_place place, struct error *err);

/* rehearsal.c */
void raid_rehearse(const void *state, struct validation *validation);

/* game.c */
bool has_ships(const struct raid_state *now);
/* The map is behind, and the ships fly themselves. */
bool is_leaving(const struct raid_state *now);
void play_sound(struct raid *raid, int sound, struct point at);
void add_wreck_decal(struct raid *raid, struct point at, int sheet);

/* loadout.c */
struct carried loadout_unpack(const struct loadout *loadout);
void loadout_pack(struct loadout *loadout, const struct carried *carried);

/* score.c */
extern const int extra_ship_scores[DIFFICULTY_COUNT]; /* One comes with each multiple. */
int chain_multiplier(const struct raid_state *now);
enum { CHAIN_TICKS_MAX = SECONDS(3) };
int medal_value(const struct raid_state *now);
int closeness(const struct raid *raid, const struct enemy *enemy); /* 0, 1 or 2. */
void add_score(struct raid *raid, int player, int points);
/* Also shows the points at that position. */
void add_bonus(struct raid *raid, int player, int points, struct point at);
void add_kill(struct raid *raid, const struct enemy *enemy);
void add_graze(struct raid *raid, int player, struct point at);
void add_medal(struct raid *raid, int player, struct point at);
void miss_medal(struct raid_state *now);
void add_gold(struct raid_state *now, int gold);
void chain_tick(struct raid_state *now);
enum { BONUS_RAZED, BONUS_CHAIN, BONUS_SECRETS, BONUS_UNTOUCHED, BONUS_FLAWLESS, BONUS_COUNT };
int level_bonus(const struct raid_state *now, int bonus);
void add_level_bonus(struct raid *raid);
enum { RANK_D, RANK_C, RANK_B, RANK_A, RANK_S };
int level_rank(const struct raid *raid);

/* player.c */
int starting_power(const struct raid *raid);
struct kit starting_kit(const struct raid *raid, struct kit old);
void player_launch(struct raid_state *now, int index);
bool player_is_present(const struct player *player);
bool player_can_be_hit(const struct raid_state *now, const struct player *player);
bool player_may_join(const struct raid_state *now, const struct player *player);
struct point nearest_player(const struct raid_state *now, struct point from);
int player_near(const struct raid_state *now, struct point at, int reach); /* Or NONE. */
int player_speed(const struct player *player);
struct point player_step(int speed, struct controls controls);
void player_tick(struct raid *raid, int index, struct controls controls);
void player_hit(struct raid *raid, struct player *player, struct culprit culprit);
void freeze_tick(struct raid *raid);

/* weapons.c */
void weapons_use(struct raid *raid, int index, unsigned buttons);
void weapons_tick(struct raid *raid);

/* bombs.c */
enum { SPEAR_HALF_WIDTH = FIX(30) };
void bomb_use(struct raid *raid, int index, unsigned buttons);
void bombs_tick(struct raid *raid);
int nova_radius(const struct player *player);

/* gear.c */
enum { ARMOUR_MEND_TICKS = SECONDS(90) };
struct point guard_drone_at(const struct raid_state *now, const struct player *player);
void gear_tick(struct raid *raid, struct player *player);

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
bool spawn_is_on(const struct raid *raid, const struct spawn *spawn);
void waves_skip(struct raid *raid); /* To where the view now is. */
void waves_tick(struct raid *raid);
void wave_remove_enemy(struct raid *raid, const struct enemy *enemy, bool was_shot);
int path_length(const struct raid *raid, const struct enemy *enemy);
struct point path_point(const struct raid *raid, const struct enemy *enemy, int index);

/* bullets.c */
int aim_at_player(const struct raid *raid, struct point from);
int bullet_radius(const struct bullet *bullet);
enum { SEED_FUSE_TICKS = 76, HOOK_ANGLE = TURN * 52 / 360 };
struct point bullet_velocity_in(const struct bullet *bullet, int ticks);
void warn_of_attack(struct raid *raid, struct point at, struct point velocity);
/* Count bullets, step apart in angle and centred on heading. Difficulty changes the count. */
void fire_fan(struct raid *raid, enum projectile kind, struct point from, int heading, int count,
              int step);
void fire_ring(struct raid *raid, enum projectile kind, struct point from, int heading, int count);
void fire_fence_spark(struct raid *raid, struct point from, struct point span);
int bullets_clear(struct raid *raid, struct point centre, int radius); /* Returns how many. */
void bullets_tick(struct raid *raid);

/* beams.c */
enum { BEAM_WARNING_TICKS = SECONDS(1.1), BEAM_RADIUS = FIX(3.5) };
void fire_beam(struct raid *raid, struct beam beam);
bool beam_burns(const struct beam *beam);
int beam_angle_in(const struct beam *beam, int ticks);
/* The point of a ray from the beam's source that is nearest to another. */
struct point beam_point_near(const struct beam *beam, int angle, struct point other);
bool has_beam_from(const struct raid_state *now, struct rect source);
void beams_stop(struct raid_state *now, struct rect source);
void beams_tick(struct raid *raid);

/* volleys.c */
struct gunner {
    struct point at, muzzle;
    int side;  /* 1, or -1 to mirror the attack. */
    int round; /* Of the schedule. */
    int *aim;
    int *lunge_ticks; /* NULL if it cannot. */
};
void play_attack(struct raid *raid, const struct attack *attack, struct gunner gunner,
                 int since_due);

/* pickups.c */
int pickup_limit(enum pickup_kind kind); /* With this many in play, it is not added. */
bool pickup_add(struct raid *raid, enum pickup_kind kind, struct point at); /* False if full. */
bool pickup_is_capsule(const struct pickup *pickup);
enum weapon pickup_weapon(const struct pickup *pickup);
int chips_needed(const struct kit *kit);
void pickups_tick(struct raid *raid);

/* effects.c: effects are cosmetic, so some are dropped when there are too many. */
void effect_add(struct raid *raid, struct effect effect);
void explode(struct raid *raid, struct point at, enum blast size, bool is_on_ground);
void effects_tick(struct raid *raid);
void effects_show(const struct raid_state *now, bool on_ground, struct scene *scene);
void points_show(const struct raid_state *now, struct sprite_list *sprites);

/* midbosses.c */
const struct enemy *midboss_in_view(const struct raid_state *now); /* Or NULL. */

/* boss.c */
enum { LUNGE_TICKS = 100 };
bool boss_is_fighting(const struct boss *boss);
bool boss_is_entering(const struct boss *boss);
int boss_health_permille(const struct raid *raid);
int boss_ticks_left(const struct raid *raid); /* NONE if it has no limit. */
void boss_glide(struct boss *boss, struct point goal, int speed);
void boss_take_stance(struct raid *raid, int stance); /* Its attacks start afresh. */
/* Whether shooting it now advances the fight. A mark 1 has none, and leaves that to be found. */
bool boss_part_is_weak_spot(const struct raid *raid, int index);
int boss_parts_lost(const struct raid *raid);
void boss_restore_part(struct raid *raid, int index);
void boss_attack(struct raid *raid); /* Runs one beat. */
void boss_tick(struct raid *raid);

#endif
