/* The hangar between levels, where each player spends gold with a cursor of their own. */
#include "parts.h"

enum {
    CLOCK_SECONDS = 20,
    INPUT_GUARD_TICKS = SECONDS(0.4), /* Fire may still be hammering through the results. */
    ROW_LAUNCH = RAID_WARE_COUNT,
    ROW_COUNT,
    GOLD_Y = -3,
    TOP = 13,
    PITCH = 14,
    GROUP_GAP = 3,
    COLUMN_WIDTH = 56,
};

static const struct {
    const char *name, *help;
} wares[RAID_WARE_COUNT] = {
    [RAID_FLANK_GUNS] = { "FLANK GUNS", "FOUR GUNS THAT COVER YOUR SIDES" },
    [RAID_MORTAR] = { "MORTAR", "SHELLS THAT SMASH GROUND TARGETS" },
    [RAID_GUN_DRONES] = { "GUN DRONES", "TWO WINGMEN THAT FIRE AHEAD" },
    [RAID_ARMOUR] = { "ARMOUR", "A SHIELD THAT MENDS. YOU FLY SLOWER" },
    [RAID_GUARD_DRONE] = { "GUARD DRONE", "IT CIRCLES YOU, AND EATS SHOTS" },
    [RAID_MAGNET] = { "MAGNET", "PULLS IN MEDALS FROM AFAR" },
    [RAID_SPARE_BOMB] = { "BOMB", "ONE MORE BOMB" },
    [RAID_SPARE_SHIP] = { "SHIP", "ONE MORE LIFE" },
};

struct hangar {
    struct loadout *loadout;
    const char *next_level;
    struct shopper {
        struct raid_customer customer;
        int row;
        bool is_ready;
    } shoppers[PLAYER_MAX];
    int count, last_to_move;
};

static void choose(const struct page *page, struct hangar *hangar, int player)
{
    struct shopper *shopper = &hangar->shoppers[player];
    if (shopper->row == ROW_LAUNCH) {
        shopper->is_ready = true;
        page_sound(page, SOUND_MENU_SELECT);
        return;
    }
    const bool is_bought = raid_buy(hangar->loadout, player, (enum raid_ware)shopper->row);
    scene_add_sound(page->session->scene, is_bought ? RAID_SOUND_BUY : RAID_SOUND_REFUSE, 0);
    shopper->customer = raid_customer(hangar->loadout, player);
}

/* A lone player may use either set of controls, as in every menu. */
static void handle_input(const struct page *page, struct hangar *hangar, int player)
{
    struct shopper *shopper = &hangar->shoppers[player];
    const unsigned pressed =
        hangar->count == 1 ? page->pressed[0] | page->pressed[1] : page->pressed[player];
    const int step = hangar->count == 1 ? page->move.y : buttons_direction(pressed).y;
    if (step != 0 || pressed & BUTTON_BOMB) {
        shopper->row = step != 0 ? wrap(shopper->row + step, ROW_COUNT) : ROW_LAUNCH;
        shopper->is_ready = false;
        hangar->last_to_move = player;
        page_sound(page, SOUND_MENU_MOVE);
    } else if (pressed & (BUTTON_FIRE | BUTTON_START) && page->ticks > INPUT_GUARD_TICKS) {
        choose(page, hangar, player);
    }
}

static struct point row_at(const struct page *page, int x, int row)
{
    const int gaps = row / RAID_WARES_PER_MOUNT + (row == ROW_LAUNCH);
    return point_add(page->centre, (struct point){ x, TOP + row * PITCH + gaps * GROUP_GAP });
}

static void draw_wares(const struct page *page, const struct hangar *hangar)
{
    static const char *const groups[] = { "WINGS", "HULL", "SPARE" };
    for (int row = 0; row < ROW_COUNT; row++) {
        bool is_current = false;
        for (int i = 0; i < PLAYER_MAX; i++)
            is_current |= hangar->shoppers[i].customer.is_flying && hangar->shoppers[i].row == row;
        if (row % RAID_WARES_PER_MOUNT == 0)
            sprites_add_text(page->sprites, row_at(page, -BAY_HALF_WIDTH, row), FONT_SMALL_LIME,
                             groups[row / RAID_WARES_PER_MOUNT]);
        if (row != ROW_LAUNCH)
            sprites_add(page->sprites, row_at(page, -82, row), SHEET_GEAR, row, DRAW_SOLID);
        sprites_add_text(page->sprites, row_at(page, -70, row),
                         is_current ? FONT_BOLD_GOLD : FONT_BOLD,
                         row == ROW_LAUNCH ? "LAUNCH" : wares[row].name);
    }
}

static void draw_offer(const struct page *page, struct point right, struct raid_offer offer,
                       bool is_gear)
{
    char text[32];
    if (is_gear && offer.owned)
        snprintf(text, sizeof text, "FITTED");
    else if (is_gear)
        snprintf(text, sizeof text, offer.price < 0 ? "+%d" : "%d",
                 offer.price < 0 ? -offer.price : offer.price);
    else
        snprintf(text, sizeof text, "(%d) %d", offer.owned, offer.price);
    sprites_add_text_right(page->sprites, right,
                           is_gear && offer.owned ? FONT_SMALL_LIME
                           : offer.can_buy        ? FONT_SMALL_GOLD
                                                  : FONT_SMALL_DIM,
                           text);
}

static void draw_shopper(const struct page *page, const struct hangar *hangar, int player)
{
    const struct shopper *shopper = &hangar->shoppers[player];
    const struct raid_customer *customer = &shopper->customer;
    const bool is_alone = hangar->count == 1;
    const int right = BAY_HALF_WIDTH - (!is_alone && player == 0) * COLUMN_WIDTH;
    const int pad = is_alone ? 1 : 2 * player;
    if (shopper->row == ROW_LAUNCH)
        sprites_add(page->sprites, bay_pad(page, pad), SHEET_PAD_LIGHT, page->ticks / 8 % 4,
                    DRAW_GLOW);
    bay_draw_ship(page, pad, customer->model, player);
    char text[24];
    snprintf(text, sizeof text, "%s %d", is_alone ? "GOLD" : player ? "2P" : "1P", customer->gold);
    sprites_add_text_right(page->sprites, point_add(page->centre, (struct point){ right, GOLD_Y }),
                           FONT_BOLD_GOLD, text);
    for (int row = 0; row < RAID_WARE_COUNT; row++) {
        const int mount = row / RAID_WARES_PER_MOUNT;
        draw_offer(page, row_at(page, right, row), customer->offers[row], mount < RAID_MOUNT_COUNT);
        if (mount < RAID_MOUNT_COUNT && customer->offers[row].owned)
            sprites_add(page->sprites,
                        point_add(bay_pad(page, pad), (struct point){ mount ? 32 : -32, 34 }),
                        SHEET_GEAR, row, DRAW_SOLID);
    }
    if (shopper->is_ready)
        sprites_add_text_right(page->sprites, row_at(page, right, ROW_LAUNCH), FONT_SMALL_LIME,
                               "READY");
    sprites_add(page->sprites, row_at(page, right - COLUMN_WIDTH + 10, shopper->row), SHEET_CURSOR,
                page->ticks / 15 % 4, DRAW_SOLID);
}

static void draw(const struct page *page, const struct hangar *hangar)
{
    const int row = hangar->shoppers[hangar->last_to_move].row;
    char next[48];
    snprintf(next, sizeof next, "NEXT: %s", hangar->next_level);
    sprites_add_text(page->sprites,
                     point_add(page->centre, (struct point){ -BAY_HALF_WIDTH, GOLD_Y }), FONT_SMALL,
                     next);
    draw_wares(page, hangar);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (hangar->shoppers[i].customer.is_flying)
            draw_shopper(page, hangar, i);
    }
    page_draw_text(page, BAY_FOOTER_Y - 13, FONT_SMALL_GOLD,
                   row == ROW_LAUNCH ? "UP, DOWN: BROWSE   FIRE: BUY OR LAUNCH" : wares[row].help);
    page_draw_text(page, BAY_FOOTER_Y - 1, FONT_SMALL_DIM, "ONE TO A MOUNT. SWAPS ARE REFUNDED");
}

static bool run_page(struct app *app, const struct campaign *campaign, struct session *bay,
                     struct hangar *hangar)
{
    for (struct page page = page_start(app, bay); page_next(&page);) {
        campaign_handle_escape(campaign, &page);
        if (page.commands & COMMAND_BACK) {
            if (ask_to_end_game(app, bay))
                return false;
            const int ticks = page.ticks; /* Asking does not wind the clock back. */
            page = page_start(app, bay);
            page.ticks = ticks;
            continue;
        }
        bool all_are_ready = true;
        for (int i = 0; i < PLAYER_MAX; i++) {
            if (!hangar->shoppers[i].customer.is_flying)
                continue;
            handle_input(&page, hangar, i);
            all_are_ready &= hangar->shoppers[i].is_ready;
        }
        if (!bay_draw_heading(&page, "HANGAR", CLOCK_SECONDS) || all_are_ready)
            return true;
        draw(&page, hangar);
    }
    return false;
}

bool run_hangar(struct app *app, const struct campaign *campaign, struct loadout *loadout,
                const char *next_level)
{
    struct hangar hangar = { .loadout = loadout, .next_level = next_level };
    for (int i = PLAYER_MAX - 1; i >= 0; i--) {
        hangar.shoppers[i] = (struct shopper){ raid_customer(loadout, i), ROW_LAUNCH, false };
        hangar.count += hangar.shoppers[i].customer.is_flying;
        hangar.last_to_move = hangar.shoppers[i].customer.is_flying ? i : hangar.last_to_move;
    }
    struct session *bay = bay_open(app);
    const bool goes_on = bay && run_page(app, campaign, bay, &hangar);
    session_close(bay);
    return goes_on;
}
