/* Raid's state, and the rules that change it. Positions and velocities are fixed point, measured
 * from the view's corner, so things on the ground move down as it scrolls. */
#ifndef WARPWAY_RAID_STATE_H
#define WARPWAY_RAID_STATE_H

#include "script.h"

#define VIEW ((struct rect){ 0, 0, VIEW_W, VIEW_H })

enum {
    ENEMY_MAX = 96,
    WAVE_MAX = 32,
    BULLET_MAX = 256,
    SHOT_MAX = 64,
    PICKUP_MAX = 24,
    EFFECT_MAX = 160,

    POWER_MAX = 4,
    BOMB_MAX = 6,
    SHIP_MAX = 6,
    MULTIPLIER_MAX = 6,
    SCORE_MAX = 9999999,
    EXTRA_SHIP_SCORE = 200000,

    SHIP_SPEED = FIX(2.75),
    SHIP_SLOW_SPEED = FIX(1.375),
    SHIP_HIT_RADIUS = FIX(2.5),
    BANK_MAX = 10,
    FLASH_CYCLE_TICKS = 9,
    BOMB_TICKS = 48,
    BOMB_GROWTH = FIX(7),
    BOSS_WARNING_TICKS = SECONDS(3),
    DEPARTURE_TICKS = SECONDS(2),
};

struct player {
    struct point at;
    int ships; /* This one included. */
    int power, bombs;
    int bank; /* From -BANK_MAX to BANK_MAX. */
    int is_slow, was_bombing;
    int reload_ticks, safe_ticks;
    int absent_ticks;  /* After a death. */
    int arrival_ticks; /* While it flies in by itself. */
};

struct enemy {
    int kind;
    int spawn; /* In the script; for a part of the boss, which part. */
    int wave;  /* Or -1. */
    struct point at, velocity;
    int heading, aim, speed;
    int waypoint, sideways; /* Its path is the spawn's, shifted sideways. */
    int health;             /* It is gone at 0. */
    int age, seen_ticks, stay_ticks, flash_ticks, fuse_ticks;
};

struct wave {
    int spawn;
    int unlaunched, flying; /* The slot is free when both are 0. */
    int age, shot_down;
};

enum bullet_kind { BULLET_ROUND, BULLET_NEEDLE, BULLET_ORB };

struct bullet {
    int kind, heading;
    struct point at, velocity;
};

struct shot {
    int barrel;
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
    BOSS_AWAITED,
    BOSS_ANNOUNCED,
    BOSS_ARMOURED,
    BOSS_OPEN,
    BOSS_ENRAGED,
    BOSS_DYING,
    BOSS_GONE
};
enum boss_part {
    PART_LEFT_WING,
    PART_RIGHT_WING,
    PART_LEFT_ENGINE,
    PART_RIGHT_ENGINE,
    PART_CORE,
    PART_COUNT
};

struct boss {
    int phase, phase_ticks;
    int sway, aim;
    int deaths_before; /* The player's, when it came. */
    struct point at;
    int health[PART_COUNT], flash_ticks[PART_COUNT]; /* Copied from its parts each tick. */
};

/* Only ints, so that it has no padding, and hashes the same on every machine. */
struct sortie {
    int tick, outcome;
    int camera_y, scroll, boost_ticks, star_speed, star_travel;
    int ending_ticks; /* Since the last ship was lost, or the map was left behind. */
    int next_spawn;
    int score, chain, chain_ticks, deaths, razed;
    struct player player;
    struct point bomb_at;
    int bomb_ticks; /* Left. */
    struct boss boss;
    struct wave waves[WAVE_MAX];
    int enemy_count, bullet_count, shot_count, pickup_count, effect_count;
    struct enemy enemies[ENEMY_MAX];
    struct bullet bullets[BULLET_MAX];
    struct shot shots[SHOT_MAX];
    struct pickup pickups[PICKUP_MAX];
    struct effect effects[EFFECT_MAX];
};

struct raid {
    struct script script;
    struct random random;
    struct sortie now;
    struct scene *marks; /* During a tick. */
};

static inline bool is_within(struct point a, struct point b, int distance)
{
    const int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy < (int64_t)distance * distance;
}

static inline bool is_in_view(struct point at, int margin)
{
    return rect_holds(rect_grow(VIEW, margin), point_to_pixels(at));
}

static inline struct point offset_by(struct point at, int x, int y)
{
    return point_add(at, point_to_fix((struct point){ x, y }));
}

/* Lit for only the start of each cycle, so that steady fire does not white a thing out. */
static inline enum draw_style style_for_flash(int flash_ticks)
{
    return flash_ticks > FLASH_CYCLE_TICKS - 2 ? DRAW_FLASH : DRAW_SOLID;
}

/* game.c */
bool is_leaving(const struct sortie *now); /* The map is behind, and the ship flies itself. */
int chain_multiplier(const struct sortie *now);
void add_score(struct raid *raid, int points);
void add_bonus(struct raid *raid, int points, struct point at); /* Shown where it was earned. */
void add_kill(struct raid *raid, int points);
void leave_wreck(struct raid *raid, struct point at, int sheet);

/* player.c */
struct player player_start(void);
bool player_is_present(const struct player *player);
bool player_can_be_hit(const struct sortie *now);
struct point player_moved(struct point at, unsigned buttons);
void player_tick(struct raid *raid, unsigned buttons);
void player_destroy(struct raid *raid);

/* weapons.c */
struct barrel {
    int least_power, most_power;
    int x, angle, damage;
    int sheet, frame;
};
extern const struct barrel barrels[];
void weapons_tick(struct raid *raid, unsigned buttons);
int bomb_radius(const struct sortie *now);

/* enemies.c */
struct enemy *enemy_add(struct raid *raid, enum kind kind, struct point at); /* NULL if full. */
struct rect enemy_box(const struct enemy *enemy);                            /* In pixels. */
struct rect enemy_ram_box(const struct enemy *enemy); /* Where it kills; empty on the ground. */
bool enemy_can_be_hit(const struct enemy *enemy);
void enemy_hurt(struct raid *raid, struct enemy *enemy, int damage);
void enemies_tick(struct raid *raid);

/* waves.c */
void waves_tick(struct raid *raid);
void wave_note_loss(struct raid *raid, const struct enemy *enemy, bool was_shot);
struct point path_point(const struct raid *raid, const struct enemy *enemy, int index);

/* bullets.c */
int aim_at_player(const struct raid *raid, struct point from);
int bullet_radius(const struct bullet *bullet);
/* Count bullets, step apart in angle and centred on heading. */
void fire_fan(struct raid *raid, enum bullet_kind kind, struct point from, int heading, int count,
              int step);
void fire_ring(struct raid *raid, enum bullet_kind kind, struct point from, int heading, int count);
void bullets_clear(struct raid *raid, struct point centre, int radius);
void bullets_tick(struct raid *raid);

/* pickups.c */
void pickup_add(struct raid *raid, enum pickup_kind kind, struct point at);
void pickups_tick(struct raid *raid);

/* effects.c: they change nothing that matters, so when there are too many some are left out. */
void effect_add(struct raid *raid, struct effect effect);
void explode(struct raid *raid, struct point at, enum blast size, bool is_on_ground);
void effects_tick(struct raid *raid);
void effects_show(const struct sortie *now, bool on_ground, struct sprite_list *sprites);

/* boss.c */
bool boss_is_fighting(const struct boss *boss);
struct rect boss_part_box(const struct enemy *part);
bool boss_shrugs_off(const struct boss *boss, const struct enemy *part);
int boss_health_permille(const struct boss *boss);
void boss_tick(struct raid *raid);
void boss_show_shadow(const struct sortie *now, struct sprite_list *sprites);
void boss_show(const struct sortie *now, struct sprite_list *sprites);

/* show.c, messages.c, hud.c and pilot.c */
#define AIR_SHADOW_OFFSET ((struct point){ 15, 24 })
void show_world(const struct raid *raid, struct scene *scene);
void show_messages(const struct raid *raid, struct sprite_list *sprites);
void show_result(const struct raid *raid, struct sprite_list *sprites);
struct layout hud_lay_out(const void *recipe, struct size room);
void show_hud(const struct raid *raid, const struct layout *layout, struct scene *scene);
unsigned pilot_buttons(const struct raid *raid);

#endif
