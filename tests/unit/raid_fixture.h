/* Small Raid levels, and ways to play them with no engine. */
#ifndef WARPWAY_RAID_FIXTURE_H
#define WARPWAY_RAID_FIXTURE_H

#include "../../src/games/raid/rules/state.h"
#include "map_fixture.h"
#include "warpway/games/raid/rules.h"

enum {
    LEVEL_ROWS = 200,
    LEVEL_START = LEVEL_ROWS * 32, /* The map's bottom edge, which the view meets first. */
    MIDDLE_X = VIEW_W / 2,
    TEST_CONTINUES = 2,
    OWN_LEVEL_COUNT = 5,
    STURDY = 1000000,
    PATIENCE = SECONDS(600),
};

#define SHIP_SPEED (ship_models[RAID_KESTREL].speed)
#define SHIP_HIT_RADIUS (ship_models[RAID_KESTREL].hit_radius)
#define BOMB_TICKS (ship_models[RAID_KESTREL].bomb_ticks)

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

/* One line of a level file. Corners is a polyline's points, or NULL for a point. */
const char *object_text(const char *class_name, int x, int y, const char *corners,
                        const char *properties);
const char *joined(const char *first, const char *second);
/* Writes map.tmx, with the map and its properties on line 1, and the objects from line 2 on. */
const char *write_level(struct size grid, const char *properties, const char *objects);
const char *own_level_path(int index);

struct raid *raid_start(struct game_setup setup);
/* A level of LEVEL_ROWS with these objects, played until the first ship has flown in. */
struct raid *raid_at(enum difficulty difficulty, const char *objects);
struct raid *raid_with(const char *objects);

/* Afterwards raid->events holds the decals and sounds of the last tick. */
void raid_step(struct raid *raid, const struct controls players[PLAYER_MAX]);
void hold(struct raid *raid, int ticks, unsigned first, unsigned second);
void idle(struct raid *raid, int ticks);
#define HOLD_UNTIL(raid, first, second, condition)                   \
    for (int waited = 0; !(condition); hold(raid, 1, first, second)) \
    EXPECT(waited++ < PATIENCE, "it never happened that %s", #condition)
#define IDLE_UNTIL(raid, condition) HOLD_UNTIL(raid, 0, 0, condition)

void make_immortal(struct player *player);
void join_second_player(struct raid *raid); /* And waits until it has flown in. */
struct enemy *put_enemy(struct raid *raid, enum kind kind, struct point at);
/* A stationary enemy, placed relative to the ship, with STURDY health. The ship becomes immortal.
 */
const struct enemy *put_target(struct raid *raid, enum kind kind, int x, int y);
void put_bullet(struct raid *raid, struct point at); /* It stands still. */
void shoot_down(struct raid *raid, struct enemy *enemy, int player);
void lose_ship(struct raid *raid, int player); /* To a bullet, as soon as it can be hit. */
bool was_heard(const struct raid *raid, int sound);

/* Shows the game in the layout for this width, and checks that each sprite's frame exists. */
const struct scene *shown_scene(const struct raid *raid, int width);
const struct scene *scene_in_room(const struct raid *raid, struct size room);
int count_shown(const struct raid *raid, int sheet); /* In the view, as it would be shown. */
void expect_state_in_bounds(const struct raid *raid);

#endif
