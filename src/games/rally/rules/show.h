/* Turning Rally's state into a scene. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_H

#include "state.h"

void show_track(const struct rally *rally, int camera, struct size view, struct scene *scene);
void rally_show_messages(const struct rally *rally, const struct layout *layout,
                         struct scene *scene);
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
/* Two waving flags, each this far to one side. */
void rally_show_flags(struct sprite_list *list, struct point centre, int reach, int ticks);

/* layout.c. A knockout's lights take the first panel; a split screen's players, the first two. */
enum { PANEL_PLACE, PANEL_TIME, PANEL_MAP };
enum { BOTTLES_HEIGHT = 20 }; /* Of the row beside a dial. */
struct layout rally_lay_out(const void *params, struct size room);
struct rect rally_dial_area(const struct layout *layout, int player, int player_count);
struct rect rally_clock_area(const struct layout *layout);

/* show_split.c */
void rally_show_split(const struct rally *rally, const struct layout *layout, struct scene *scene);
void rally_show_player_plate(const struct rally *rally, int player, struct rect area,
                             struct scene *scene);

/* show_knockout.c */
void rally_show_frame(const struct rally *rally, struct scene *scene);
void rally_show_lights(const struct rally *rally, struct point centre, bool is_column, bool flashes,
                       struct sprite_list *list);
struct banner rally_knockout_banner(const struct race *now); /* Who has scored, or won. */

/* boards.c */
const char *rally_name_of_colour(int colour);

/* hud.c */
void rally_show_hud(const struct rally *rally, const struct layout *layout, struct scene *scene);
struct minimap minimap_of(const struct track *track);

static inline struct point middle_of(struct rect area)
{
    return (struct point){ area.x + area.w / 2, area.y + area.h / 2 };
}

static inline struct point from(struct point centre, int dx, int dy)
{
    return (struct point){ centre.x + dx, centre.y + dy };
}

static inline int lap_to_show(const struct rally *rally, const struct car *car)
{
    return min_int(laps_done(rally, car) + 1, rally->laps);
}

enum { NO_PLACE = RALLY_FIELD }; /* For a player who has run out of time. */

static inline int place_to_show(const struct rally *rally, const struct car *car)
{
    return rally->now.ending_ticks > 0 && !has_finished(car) ? NO_PLACE : car->place;
}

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
