/* Turning Rally's state into a scene. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H

#include "state.h"

void show_track(const struct rally *rally, struct size view, struct scene *scene);
void rally_show_messages(const struct rally *rally, struct size view, struct scene *scene);
void show_sounds(const struct rally *rally, struct scene *scene);

struct layout rally_hud_lay_out(const void *params, struct size room);
void rally_show_hud(const struct rally *rally, const struct layout *layout, struct scene *scene);
struct minimap minimap_of(const struct track *track);

/* Colours follow the frames of SHEET_MAP_CAR: the two players', and then the rivals'. */
static inline int colour_of(int driver, int player_count)
{
    return driver < player_count ? driver : PLAYER_MAX + driver - player_count;
}

static inline int sheet_of_car(int colour, int model)
{
    return colour < PLAYER_MAX ? SHEET_SWIFT_RED + PLAYER_MAX * model + colour
                               : SHEET_RIVAL_GOLD + colour - PLAYER_MAX;
}

#endif
