/* The hangar bay, where ships are chosen and fitted. It is a minimal game that draws the room. */
#include "parts.h"

enum { PAD_PITCH = 88, PAD_Y = -80, HEADING_Y = -160 };

static const struct sheet_spec sheets[] = {
    { "hangar_bay", 1 },
    { "hangar_ships", PLAYER_MAX *RAID_MODEL_COUNT },
    { "hangar_light", 4 },
    { "gear", RAID_WARE_COUNT },
};

static void show(const void *ticks, const struct layout *layout, struct scene *scene)
{
    show_starfield(ticks, layout, scene);
    sprites_add(&scene->sprites, (struct point){ layout->view.w / 2, layout->view.h / 2 },
                SHEET_BAY, 0, DRAW_SOLID);
}

struct session *bay_open(struct app *app)
{
    static struct game bay;
    bay = starfield_game;
    bay.sheet_folder = raid_game.sheet_folder;
    bay.sheets = sheets;
    bay.sheet_count = COUNT_OF(sheets);
    bay.sounds = raid_game.sounds;
    bay.sprite_capacity = 256;
    bay.show = show;
    return backdrop_open(app, &bay);
}

struct point bay_pad(const struct page *page, int pad)
{
    return point_add(page->centre, (struct point){ (pad - 1) * PAD_PITCH, PAD_Y });
}

void bay_draw_ship(const struct page *page, int pad, enum raid_model model, int player)
{
    sprites_add(page->sprites, bay_pad(page, pad), SHEET_PARKED_SHIPS,
                player * RAID_MODEL_COUNT + (int)model, DRAW_SOLID);
}

bool bay_draw_heading(const struct page *page, const char *heading, int seconds)
{
    const int left = seconds - page->ticks / SECONDS(1);
    page_draw_text(page, HEADING_Y, FONT_LARGE, heading);
    if (!app_admission(page->app).is_public)
        return true;
    char text[16];
    snprintf(text, sizeof text, "%d", left);
    sprites_add_text_right(page->sprites,
                           point_add(page->centre, (struct point){ BAY_HALF_WIDTH, HEADING_Y }),
                           left <= 5 ? FONT_BOLD_RED : FONT_BOLD_GOLD, text);
    return left > 0;
}
