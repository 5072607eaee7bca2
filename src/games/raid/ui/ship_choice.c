/* The page on which the players choose their ships. */
#include "parts.h"

enum { CLOCK_SECONDS = 10, FACT_COUNT = 4 };

static const char *const fact_names[FACT_COUNT] = { "SPEED", "HITBOX", "GUNS", "BOMB" };
static const struct {
    const char *motto, *facts[FACT_COUNT];
} sheets[RAID_MODEL_COUNT] = {
    { "GOOD AT EVERYTHING", { "MEDIUM", "5 PIXELS", "RAPID", "NOVA: CLEARS THE SKY" } },
    { "GET CLOSE, AND GET OUT",
      { "FAST", "3 PIXELS", "NARROW, BRUTAL UP CLOSE", "SPEAR: BURNS AHEAD" } },
    { "HOLD THE MIDDLE",
      { "SLOW", "7 PIXELS", "WIDE, WITH WING CANNONS", "DOME: 3 SAFE SECONDS" } },
};

static void draw(const struct page *page, const struct raid_entry *entry, bool second_has_chosen)
{
    enum { FACTS_Y = 54, PITCH = 17, INDENT = 64 };
    const enum raid_model chosen = entry->models[0];
    sprites_add(page->sprites, bay_pad(page, (int)chosen), SHEET_PAD_LIGHT, page->ticks / 8 % 4,
                DRAW_GLOW);
    for (enum raid_model model = 0; model < RAID_MODEL_COUNT; model++)
        bay_draw_ship(page, (int)model, model, model != chosen && model == entry->models[1]);
    page_draw_text(page, 8, FONT_LARGE, raid_model_names[chosen]);
    page_draw_text(page, 29, FONT_SMALL_LIME, sheets[chosen].motto);
    for (int i = 0; i < FACT_COUNT; i++) {
        const struct point at =
            point_add(page->centre, (struct point){ 12 - BAY_HALF_WIDTH, FACTS_Y + i * PITCH });
        sprites_add_text(page->sprites, at, FONT_SMALL, fact_names[i]);
        sprites_add_text(page->sprites, (struct point){ at.x + INDENT, at.y }, FONT_BOLD_GOLD,
                         sheets[chosen].facts[i]);
    }
    char line[48];
    snprintf(line, sizeof line, "PLAYER 2 WILL FLY THE %s", raid_model_names[entry->models[1]]);
    page_draw_text(page, 132, second_has_chosen ? FONT_SMALL_LIME : FONT_SMALL_DIM,
                   second_has_chosen ? line : "PLAYER 2 CAN STEER TO ANOTHER");
    page_draw_text(page, 150, FONT_SMALL_GOLD, "< > SHIP   FIRE: LAUNCH   BOMB: BACK");
}

/* The second player flies what the first does, until they steer. */
static void steer(const struct page *page, struct raid_entry *entry, bool *second_has_chosen)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        const int step = buttons_direction(page->pressed[i]).x;
        if (step == 0)
            continue;
        page_sound(page, SOUND_MENU_MOVE);
        entry->models[i] = (enum raid_model)wrap((int)entry->models[i] + step, RAID_MODEL_COUNT);
        *second_has_chosen |= i == 1;
    }
    if (!*second_has_chosen)
        entry->models[1] = entry->models[0];
}

static bool run_page(struct app *app, struct session *bay, struct raid_entry *entry)
{
    bool second_has_chosen = entry->models[1] != entry->models[0];
    for (struct page page = page_start(app, bay);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        steer(&page, entry, &second_has_chosen);
        if (!bay_draw_heading(&page, "YOUR SHIP", CLOCK_SECONDS) || page.chooses ||
            page.goes_back) {
            page_sound(&page, page.goes_back ? SOUND_MENU_BACK : SOUND_MENU_SELECT);
            return !page.goes_back;
        }
        draw(&page, entry, second_has_chosen);
        app_draw_status(app, bay);
    }
    return false;
}

bool choose_ships(struct app *app, struct raid_entry *entry)
{
    struct session *bay = bay_open(app);
    const bool has_chosen = bay && run_page(app, bay, entry);
    session_close(bay);
    return has_chosen;
}
