/* What Rally's career and medals need of its rules: targets, tougher rivals and pictures. */
#ifndef WARPWAY_GAMES_RALLY_RULES_CAREER_H
#define WARPWAY_GAMES_RALLY_RULES_CAREER_H

#include "warpway/games/rally/rules.h"

enum rally_metal { RALLY_NO_METAL, RALLY_BRONZE, RALLY_SILVER, RALLY_GOLD, RALLY_METAL_COUNT };

extern const char *const rally_metal_names[RALLY_METAL_COUNT];

struct rally_medals {
    int laps_ms[RALLY_METAL_COUNT]; /* The slowest lap that earns each; all 0 if there are none. */
};

struct rally_medals rally_medals_of(int track, bool is_reversed); /* Track 0 is a user's. */
enum rally_metal rally_medal_for(const struct rally_medals *medals, int lap_ms);
/* The medal to try for after that lap, if there is one. */
enum rally_metal rally_next_medal(const struct rally_medals *medals, int lap_ms);

const struct rally_entry *rally_entry_of(const void *state);
/* Before the first tick. At rank 0 the rivals are as in any race, and each rank is quicker. */
void rally_promote_rivals(void *state, int rank);

enum rally_icon {
    RALLY_ICON_MEDAL, /* To this and the next, add an enum rally_metal. */
    RALLY_ICON_CUP = RALLY_ICON_MEDAL + RALLY_METAL_COUNT,
    RALLY_ICON_UPGRADE = RALLY_ICON_CUP + RALLY_METAL_COUNT, /* Add an enum rally_upgrade. */
    RALLY_ICON_LOCK = RALLY_ICON_UPGRADE + RALLY_UPGRADE_COUNT,
    RALLY_ICON_REVERSED
};

void rally_show_icon(struct sprite_list *list, struct point centre, int icon);
void rally_show_face(struct sprite_list *list, struct point centre, int driver, int player_count);
const char *rally_driver_name(int driver, int player_count);
/* On the lower part of a time trial's results. is_new is for a medal that has just been won. */
void rally_show_medals(struct sprite_list *list, struct point centre,
                       const struct rally_medals *medals, int lap_ms, bool is_new, int ticks);

/* These need a backdrop session. */
void rally_show_car(struct sprite_list *list, struct point centre, enum rally_model model);
void rally_show_rival(struct sprite_list *list, struct point left, int rival);
/* The car's ratings with the upgrades that it has, and what the wanted ones would change. */
void rally_show_tuning(struct sprite_list *list, struct point top_left, enum rally_model model,
                       unsigned fitted, unsigned wanted);

#endif
