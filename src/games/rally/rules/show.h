/* Turning Rally's state into a scene. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H

#include "state.h"

void show_track(const struct rally *rally, struct size view, struct scene *scene);
void rally_show_messages(const struct rally *rally, struct size view, struct scene *scene);
void show_sounds(const struct rally *rally, struct scene *scene);

/* Words on a plate. Either line may be empty. */
struct banner {
    char headline[32], line[96];
    enum font font; /* Of the line. */
    bool has_tag;   /* Says which player it is for. */
    int player;
};

void show_banner(struct sprite_list *list, struct point centre, const struct banner *banner);
int banner_width(const struct banner *banner);

struct layout rally_hud_lay_out(const void *params, struct size room);
void rally_show_hud(const struct rally *rally, const struct layout *layout, struct scene *scene);
struct minimap minimap_of(const struct track *track);

static inline bool is_sent_back(const struct car *car)
{
    return car->progress.has_missed_gate && !has_finished(car);
}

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
