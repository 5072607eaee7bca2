/* A round test track, made without files, and ways to drive on it with no engine. */
#ifndef WARPWAY_RALLY_FIXTURE_H
#define WARPWAY_RALLY_FIXTURE_H

#include "../../src/games/rally/rules/state.h"
#include "map_fixture.h"
#include "sprite_text.h"

/* A ring of asphalt on grass, driven clockwise from the finish at its top. */
enum { RING_SIDE = 1600, RING_RADIUS = 400, RING_HALF_WIDTH = 48, RING_GATES = 8 };

struct level *ring_level(void);
struct point on_ring(int angle,
                     int radius); /* In pixels. Angle 0 is the top, and it runs clockwise. */
void cover_ground(struct level *level, struct rect area, enum surface surface);
struct level *plain_of(enum surface surface); /* The ring's objects on one surface. */

const char *own_track_path(int index);
const struct level *own_track(int index);

/* With the lights already green. */
struct rally *rally_start(const struct level *level, struct rally_entry entry,
                          enum difficulty difficulty, uint32_t seed);
struct rally *rally_alone(const struct level *level, enum rally_model model);
void rally_tick(struct rally *rally, struct controls first, struct controls second);
void keep_pressing(struct rally *rally, unsigned buttons, int ticks);
void let_pilots_drive(struct rally *rally, int ticks);          /* Or until the race ends. */
void let_one_drive(struct rally *rally, int player, int ticks); /* The other presses nothing. */
/* Puts the first car there, in pixels, moving the way that it points. */
struct car *launch(struct rally *rally, struct point at, int heading, int speed);
/* Slides the first car along a straight line, as no driver could, and applies the rules of laps. */
void drag_to(struct rally *rally, struct point goal);

/* Shows the game in the narrowest picture, with the presentation of rally->events. */
const struct scene *rally_scene(const struct rally *rally);
enum { TEST_ROOM_COUNT = 5 };
extern const struct size test_rooms[TEST_ROOM_COUNT]; /* Each shape of picture. */
const struct scene *rally_scene_in(const struct rally *rally, struct size room);
bool rally_says(const struct rally *rally, const char *words); /* Anywhere over the track. */
int count_sprites(const struct sprite_list *list, int sheet);

#endif
