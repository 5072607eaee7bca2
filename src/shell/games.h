/* The games on offer, and what the shell has for each. */
#ifndef WARPWAY_SHELL_GAMES_H
#define WARPWAY_SHELL_GAMES_H

#include "screen.h"

enum { GAME_RAID, GAME_RALLY, GAME_COUNT };

struct game_offer {
    const struct game *game;
    const char *blurb;
    int demo_start_ticks; /* A demo leaves out the wait at the start of a level. */
    /* Closes the title's session, since only one level is in memory at a time. */
    void (*run_menu)(struct host *host, struct session *title);
    void (*play)(struct host *host, struct campaign *campaign); /* With a player. */
};

extern const struct game_offer game_offers[GAME_COUNT];

int level_count(const struct game *game);
/* From a menu: with a fresh seed and the difficulty that is set. Closes the last session. */
void play_from_menu(struct host *host, struct campaign campaign);

/* campaign.c: the steps that both games take. */

enum level_end { LEVEL_OVER, LEVEL_LEFT, LEVEL_RESTARTED };

/* Replaces the campaign's session. Level 0 is the campaign's own file. */
bool campaign_open_level(struct host *host, struct campaign *campaign, int level,
                         struct session_setup setup);
/* With its pauses. Sets is_assisted if the game was slowed at any time. */
enum level_end campaign_play_level(struct host *host, struct campaign *campaign, bool may_restart,
                                   bool *is_assisted);

/* attract.c */

void run_attraction(struct host *host, int game, int round); /* A demo, and then its scores. */
void show_scores(struct host *host, struct session *session, const struct game *game,
                 bool is_attracting);

/* own_levels.c */

enum { OWN_LEVEL_MAX = 900 };

struct own_levels { /* Start from { 0 }, and free the arena at the end. */
    struct arena arena;
    struct own_level {
        const char *path, *label;
    } * items;
    int count, cursor;
};

void own_levels_find(struct own_levels *levels, const struct host *host, const struct game *game);
/* Returns a path that lasts until the next search, or NULL if the player went back. */
const char *own_levels_choose(struct own_levels *levels, struct host *host, struct session *session,
                              const char *heading);

/* raid_menu.c, raid_campaign.c */

void run_raid_menu(struct host *host, struct session *title);
void play_raid(struct host *host, struct campaign *campaign);
int raid_levels_reached(const struct host *host);

/* rally_menu.c, garage.c, rally_campaign.c */

struct record_name {
    char text[32];
};

void run_rally_menu(struct host *host, struct session *title);
struct session *open_rally_backdrop(struct host *host,
                                    int track); /* NULL if the host is leaving. */
/* Lets players join and choose cars, over Rally's backdrop. Returns false if they went back. */
bool run_garage(struct host *host, struct session *session, struct rally_entry *entry);
void play_rally(struct host *host, struct campaign *campaign);
struct record_name name_of_track(int number);
struct record_name name_of_cup(enum difficulty difficulty); /* Its progress: 1 bronze to 3 gold. */

#endif
