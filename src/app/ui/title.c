/* The title's art and backdrop. */
#include "warpway/app/ui.h"

#include <string.h>

enum {
    SHEET_LOGO = FIRST_GAME_SHEET,
    SHEET_BACKDROP,
    SHEET_SHORT_LOGO,
    SHEET_TALL_LOGO,
    SHEET_UPRIGHT_BACKDROP,
    SHEET_FIRST_CARD
};

static const struct sheet_spec art[SHEET_FIRST_CARD - FIRST_GAME_SHEET] = {
    { "shell/logo", 1 },      { "shell/backdrop", 1 },         { "shell/logo_short", 1 },
    { "shell/logo_tall", 1 }, { "shell/backdrop_upright", 1 },
};

enum shape { SHAPE_WIDE, SHAPE_SHORT, SHAPE_TALL }; /* The last two are upright. */

static const struct composition {
    int logo, backdrop;
    int drop;   /* From the view's centre to the pages'. */
    int logo_y; /* From the pages' centre, as are the rest. */
    /* The cards step from the first to the last, with this much between their centres. */
    int cards_y;
    struct size cards_span;
} compositions[] = {
    [SHAPE_WIDE] = { SHEET_LOGO, SHEET_BACKDROP, 0, -122, 4, { 312, 0 } },
    [SHAPE_SHORT] = { SHEET_SHORT_LOGO, SHEET_UPRIGHT_BACKDROP, 12, -159, -26, { 124, 60 } },
    [SHAPE_TALL] = { SHEET_TALL_LOGO, SHEET_UPRIGHT_BACKDROP, 52, -226, -46, { 112, 100 } },
};

static const struct composition *composition_for(const struct layout *layout)
{
    return &compositions[!size_is_upright(layout->picture)           ? SHAPE_WIDE
                         : menu_plate_for(layout) == MENU_PLATE_TALL ? SHAPE_TALL
                                                                     : SHAPE_SHORT];
}

struct point title_centre(const struct layout *layout)
{
    return (struct point){ layout->view.w / 2, layout->view.h / 2 + composition_for(layout)->drop };
}

static bool uses_sheet(const void *state, const struct layout *layout, int sheet)
{
    const struct composition *composition = composition_for(layout);
    (void)state;
    return sheet >= SHEET_FIRST_CARD || sheet == composition->logo ||
           sheet == composition->backdrop;
}

static void show(const void *ticks, const struct layout *layout, struct scene *scene)
{
    show_starfield(ticks, layout, scene);
    sprites_add(&scene->sprites, title_centre(layout), composition_for(layout)->backdrop, 0,
                DRAW_SOLID);
}

void title_show_logo(const struct page *page)
{
    const struct composition *composition = composition_for(&page->session->layout);
    sprites_add(page->sprites,
                (struct point){ page->centre.x, page->centre.y + composition->logo_y },
                composition->logo, 0, DRAW_SOLID);
}

void title_show_hint(const struct page *page, const char *text)
{
    enum { MARGIN = 12, HALF_PITCH = 5 };
    static const char gap[] = "   ";
    const struct rect view = page->session->layout.view;
    const int dy = view.h - MARGIN - page->centre.y;
    const char *cut = strstr(text + strlen(text) / 3, gap);
    if (!cut || text_width(FONT_SMALL, text) <= view.w) {
        page_draw_text(page, dy, FONT_SMALL, text);
        return;
    }
    char first[64];
    snprintf(first, sizeof first, "%.*s", (int)(cut - text), text);
    page_draw_text(page, dy - HALF_PITCH, FONT_SMALL, first);
    page_draw_text(page, dy + HALF_PITCH, FONT_SMALL, cut + strlen(gap));
}

static void show_card(const struct page *page, int game, struct point from_centre, bool is_lit)
{
    const struct point at = point_add(page->centre, from_centre);
    sprites_add(page->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SOLID);
    if (!is_lit)
        sprites_add(page->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SHADOW);
}

void title_show_card(const struct page *page, const struct game *game, struct point from_centre)
{
    for (int i = 0; page->app->games[i]; i++) {
        if (page->app->games[i]->game == game)
            show_card(page, i, from_centre, true);
    }
}

static struct point card_place(const struct composition *composition, int place, int shown)
{
    enum { PITCH_MAX = 156 };
    const int gaps = max_int(1, shown - 1), half_steps = 2 * place + 1 - shown;
    const struct size span = composition->cards_span;
    return (struct point){ half_steps * min_int(span.w / gaps, PITCH_MAX) / 2,
                           composition->cards_y + half_steps * span.h / gaps / 2 };
}

/* The lit card is drawn last, since upright cards overlap. */
void title_show_cards(const struct page *page, int lit_game)
{
    enum { ROOM = 3, LIFT = 6 };
    const struct composition *composition = composition_for(&page->session->layout);
    const int count = games_count(page->app->games), shown = min_int(count, ROOM),
              first = clamp_int(lit_game - ROOM / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++) {
        if (i != lit_game)
            show_card(page, i, card_place(composition, i - first, shown), false);
    }
    const struct point lit = card_place(composition, lit_game - first, shown);
    show_card(page, lit_game, (struct point){ lit.x, lit.y - LIFT }, true);
}

static const struct game *make_title_game(struct arena *arena,
                                          const struct game_module *const *games)
{
    const int first_card = COUNT_OF(art), count = first_card + games_count(games);
    struct sheet_spec *sheets = ARENA_NEW(arena, struct sheet_spec, count);
    memcpy(sheets, art, sizeof art);
    for (int i = first_card; i < count; i++)
        sheets[i] = (struct sheet_spec){ games[i - first_card]->title_card, 1 };
    struct game *game = ARENA_NEW(arena, struct game, 1);
    *game = starfield_game;
    game->sheet_folder = ".";
    game->sheets = sheets;
    game->sheet_count = count;
    game->show = show;
    game->uses_sheet = uses_sheet;
    return game;
}

struct session *title_open(struct app *app)
{
    if (!app->title_game)
        app->title_game = make_title_game(app->arena, app->games);
    return backdrop_open(app, app->title_game);
}
