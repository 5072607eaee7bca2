/* Private interfaces between Raid's menu, hangar and campaign. */
#ifndef WARPWAY_SRC_GAMES_RAID_UI_PARTS_H
#define WARPWAY_SRC_GAMES_RAID_UI_PARTS_H

#include "warpway/games/raid/rules.h"
#include "warpway/games/raid/ui.h"

/* bay.c: the backdrop of the next two pages. */
enum { SHEET_BAY = FIRST_GAME_SHEET, SHEET_PARKED_SHIPS, SHEET_PAD_LIGHT, SHEET_GEAR };
enum { BAY_HALF_WIDTH = 126, BAY_FOOTER_Y = 166 }; /* Of its text, from the centre. */
struct session *bay_open(struct app *app);         /* NULL if the app is exiting. */
struct point bay_pad(const struct page *page, int pad);
void bay_draw_ship(const struct page *page, int pad, enum raid_model model, int player);
/* In a kiosk it shows a clock too. Returns false once that has run out. */
bool bay_draw_heading(const struct page *page, const char *heading, int seconds);

/* ship_choice.c. Returns false if the players went back. */
bool choose_ships(struct app *app, struct raid_entry *entry);

/* hangar.c. Returns false if the players ended the game. */
bool run_hangar(struct app *app, const struct campaign *campaign, struct loadout *loadout,
                const char *next_level);

/* missions.c */
extern const struct score_series arcade_series;
const struct score_series *series_of(enum raid_mission mission, int level);
void play_mission(struct app *app, struct campaign *campaign);
void keep_level_best(struct app *app, const struct campaign *campaign);
int refit(struct app *app, struct campaign *campaign, struct loadout *loadout, int next);

#endif
