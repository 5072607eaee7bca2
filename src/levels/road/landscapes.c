/* How each landscape is laid out. The seed picks one of two moods for it. */
#include "plot.h"

enum { SITE_SPACING = 420 };

/* The roomiest place in sight of the road. It returns how much room there is. */
static int find_clearing(struct plot *p, struct point *centre)
{
    const struct shape free = COMMON(p, shape_room(p, 0), shape_verge(p, 0)),
                       lumps = shape_noise(p, 80, 14, 0);
    int best = 0, most = -DEEP_INSIDE;
    for (int i = 0; i < corner_count(p); i++) {
        const struct point at = corner_pixel(p, i);
        const int to_edge =
            min_int(min_int(at.x, p->grid.w * TILE - at.x), min_int(at.y, p->grid.h * TILE - at.y));
        const int score =
            min_int(min_int(free.depths[i], to_edge), 460 - p->verges[i]) + lumps.depths[i];
        best = score > most ? i : best;
        most = max_int(most, score);
    }
    *centre = corner_pixel(p, best);
    return free.depths[best];
}

static struct shape lake_shape(struct plot *p, int radius_max)
{
    struct point centre;
    const int radius = min_int(radius_max, find_clearing(p, &centre) - 30);
    if (radius < 70)
        return shape_flat(p, -DEEP_INSIDE);
    struct shape lake = shape_oval(p, centre, (struct size){ radius * 5 / 4, radius });
    for (int i = 0; i < 2; i++) {
        const struct point lobe =
            point_add(centre, vector_along(plot_roll(p, 0, TURN - 1), radius));
        lake = shape_either(p, lake,
                            shape_oval(p, lobe, (struct size){ radius * 4 / 5, radius * 3 / 5 }));
    }
    const struct shape limit = shape_grown(p, COMMON(p, shape_verge(p, 56), shape_room(p, 22)), -8);
    return shape_summed(p, COMMON(p, lake, limit), shape_noise(p, 30, 6, 0));
}

static void fill_lake(struct plot *p, struct shape lake)
{
    plot_spread(p, "shallows", lake);
    plot_spread(p, "deep water", shape_grown(p, lake, -16));
    plot_sprinkle(p, "reeds", COMMON(p, shape_rim(p, lake, 2, 7), shape_noise(p, 30, 10, -2)), 700);
}

/* Returns where the trees are to go. */
static struct shape lay_wood(struct plot *p, const char *floor, int from_road)
{
    const struct shape edge = shape_summed(p, shape_verge(p, from_road), shape_noise(p, 60, 30, 0));
    const struct shape wood = COMMON(p, edge, shape_verge(p, 62), shape_room(p, 20));
    plot_spread(p, floor, shape_grown(p, wood, -6));
    return wood;
}

static void dress_country(struct plot *p, bool is_autumn)
{
    const struct shape patches = shape_noise(p, 34, 20, 0);
    plot_spread(p, "grass", shape_flat(p, DEEP_INSIDE));
    plot_spread(p, "pale grass", shape_grown(p, patches, -12));
    plot_spread(p, "long grass",
                COMMON(p, shape_grown(p, shape_outside(p, patches), -16), shape_verge(p, 30)));
    plot_dress_trackside(p, (struct trackside){ .trap = "sand" });
    if (p->circuit->is_bare)
        return;
    const struct shape lake = lake_shape(p, 210);
    plot_spread(p, "sand", shape_grown(p, lake, 18));
    fill_lake(p, lake);
    plot_spread(p, "deeper water", shape_grown(p, lake, -56));
    plot_sprinkle(p, "lilies", COMMON(p, shape_rim(p, lake, 26, 12), shape_noise(p, 30, 10, -7)),
                  500);
    plot_sprinkle(p, "boats", shape_grown(p, lake, -50), 16);
    plot_keep_clear(p, shape_grown(p, lake, 20));
    plot_settle_round_lap(p, "sites", SITE_SPACING);
    const struct shape wood = lay_wood(p, "undergrowth", 112), firs = shape_noise(p, 70, 30, -16);
    plot_spread(p, is_autumn ? "fallen leaves" : "flowers",
                COMMON(p, shape_noise(p, 22, 16, is_autumn ? 6 : -1), shape_verge(p, 14),
                       shape_room(p, 0), shape_outside(p, wood)));
    plot_plant(p, is_autumn ? "autumn trees" : "trees", COMMON(p, wood, shape_outside(p, firs)));
    plot_plant(p, "firs", COMMON(p, wood, shape_grown(p, firs, 1)));
    plot_keep_clear(p, shape_grown(p, wood, -8));
    plot_sprinkle(p, "bush",
                  COMMON(p, shape_rim(p, wood, -2, 8), shape_verge(p, 40), shape_room(p, -8)), 500);
    plot_scatter(p, is_autumn ? "autumn trees" : "tree", shape_verge(p, 56), 110);
    plot_scatter(p, "bush", shape_verge(p, 50), 110);
}

static void dress_desert(struct plot *p, bool is_red)
{
    const struct shape patches = shape_noise(p, 40, 20, 0);
    plot_spread(p, is_red ? "red sand" : "sand", shape_flat(p, DEEP_INSIDE));
    plot_spread(p, is_red ? "drift" : "pale sand", shape_grown(p, patches, -10));
    plot_spread(p, is_red ? "scree" : "stones",
                COMMON(p, shape_grown(p, shape_outside(p, patches), -22), shape_verge(p, 30)));
    plot_dress_trackside(p, (struct trackside){ 0 });
    if (p->circuit->is_bare)
        return;
    const struct shape pool = lake_shape(p, 90);
    plot_spread(p, "scrub", shape_summed(p, pool, shape_noise(p, 18, 6, 34)));
    plot_spread(p, "grass", shape_summed(p, pool, shape_noise(p, 18, 6, 20)));
    fill_lake(p, pool);
    plot_sprinkle(p, "tree", COMMON(p, shape_rim(p, pool, -26, 9), shape_verge(p, 80)), 220);
    plot_keep_clear(p, shape_grown(p, pool, 40));
    plot_settle_round_lap(p, "mesas", is_red ? 700 : 1500);
    plot_settle_round_lap(p, "sites", SITE_SPACING);
    plot_settle_round_lap(p, "mesas", is_red ? 330 : 800);
    const struct shape dunes = COMMON(
        p, shape_summed(p, shape_verge(p, 190), shape_noise(p, 90, 70, 0)), shape_room(p, 20));
    if (!is_red) {
        plot_spread(p, "ripples", COMMON(p, shape_grown(p, dunes, 20), shape_verge(p, 30)));
        plot_scatter(p, "dunes", shape_grown(p, dunes, -20), 90);
        plot_keep_clear(p, dunes);
    }
    const struct shape thickets = shape_noise(p, 50, 16, 3);
    plot_spread(p, "dry grass", COMMON(p, thickets, shape_verge(p, 14), shape_room(p, 8)));
    plot_scatter(p, "cacti", shape_grown(p, thickets, 4), 60);
    plot_scatter(p, "rock", shape_flat(p, 1), 14);
    plot_sprinkle(p, "bush", COMMON(p, thickets, shape_verge(p, 20), shape_room(p, 0)), 110);
}

static void dress_snow(struct plot *p, bool has_birches)
{
    const struct shape swells = shape_noise(p, 26, 20, 0);
    plot_spread(p, "snow", shape_flat(p, DEEP_INSIDE));
    plot_spread(p, "drift", shape_grown(p, swells, -6));
    plot_spread(p, "old snow", shape_grown(p, shape_outside(p, swells), -22));
    plot_dress_trackside(p, (struct trackside){ .bend_fence = "netting" });
    for (int side = -1; side <= 1; side += 2)
        plot_line_up(p, side < 0 ? "left poles" : "right poles",
                     (struct stretch_of_side){ 32, p->course->length - 64, side, 6 }, 64);
    if (p->circuit->is_bare)
        return;
    const struct shape lake = lake_shape(p, has_birches ? 260 : 130),
                       depths = shape_noise(p, 60, 30, 0);
    plot_spread(p, "ice", lake);
    plot_spread(p, "clear ice", COMMON(p, shape_grown(p, lake, -26), shape_grown(p, depths, 22)));
    plot_spread(p, "black ice", COMMON(p, shape_grown(p, lake, -56), shape_grown(p, depths, -4)));
    plot_sprinkle(p, "reeds", COMMON(p, shape_rim(p, lake, 0, 9), shape_noise(p, 30, 10, 0)), 700);
    plot_sprinkle(p, "ice cracks", shape_grown(p, lake, -40), 40);
    plot_sprinkle(p, "ice folk", shape_grown(p, lake, -36), 34);
    plot_keep_clear(p, shape_grown(p, lake, 8));
    plot_settle_round_lap(p, "sites", SITE_SPACING);
    const struct shape wood = lay_wood(p, "thicket", has_birches ? 150 : 84);
    plot_plant(p, "trees", wood);
    plot_keep_clear(p, shape_grown(p, wood, -8));
    plot_scatter(p, has_birches ? "birches" : "tree", shape_verge(p, 56), 200);
    plot_scatter(p, "rock", shape_verge(p, 50), 50);
    plot_sprinkle(p, "reeds",
                  COMMON(p, shape_noise(p, 30, 10, -8), shape_verge(p, 24), shape_room(p, 0)), 200);
}

/* The sea lies south of the road, in bays with square quays. */
static struct shape lay_shore(struct plot *p)
{
    enum { BAY = 8, QUAY = 44 };
    const int width = p->grid.w + 1;
    const struct shape shore = shape_flat(p, TILE / 2),
                       land = shape_either(p, shape_outside(p, shape_verge(p, QUAY)),
                                           shape_outside(p, shape_room(p, 8)));
    for (int left = 0; left < width; left += BAY) {
        const int right = min_int(width, left + BAY);
        int top = p->grid.h + 1;
        for (bool is_free = true; is_free && top > p->grid.h * 2 / 5; top -= is_free) {
            for (int x = left; x < right; x++)
                is_free &= land.depths[(top - 1) * width + x] < 0;
        }
        top = ceil_div(top, 4) * 4;
        for (int i = 0; top < p->grid.h - 3 && i < (p->grid.h + 1 - top) * (right - left); i++)
            shore.depths[(top + i / (right - left)) * width + left + i % (right - left)] =
                -TILE / 2;
    }
    return shore;
}

static void dress_harbour(struct plot *p, bool is_old_town)
{
    const char *paving = is_old_town ? "flagstones" : "concrete";
    plot_spread(p, paving, shape_flat(p, DEEP_INSIDE));
    plot_dress_trackside(
        p, (struct trackside){ .wall = is_old_town ? "planters" : "barrier",
                               .bend_fence = is_old_town ? "painted wall" : "hazard" });
    if (p->circuit->is_bare)
        return;
    const struct shape shore = lay_shore(p), face = shape_either(p, shore, shape_lowered(p, shore));
    const struct shape coast = shape_grown(p, shape_outside(p, shore), TILE / 2);
    plot_spread_where(p, is_old_town ? "lagoon" : "sea", shape_flat(p, DEEP_INSIDE), coast);
    plot_spread_where(p, is_old_town ? "sea wall" : "dock wall", face, coast);
    plot_spread_where(p, paving, shore, coast);
    const struct shape offshore = shape_inland(p, shape_outside(p, face));
    plot_spread(p, is_old_town ? "sea" : "deep sea",
                shape_summed(p, offshore, shape_noise(p, 40, 18, -100)));
    if (!is_old_town)
        plot_pack(p, "liners",
                  COMMON(p, shape_rim(p, offshore, 110, 106), shape_noise(p, 110, 10, 9)), 3);
    plot_pack(p, is_old_town ? "yachts" : "ships",
              COMMON(p, shape_rim(p, offshore, 70, 62), shape_noise(p, 60, 10, 4)), 2);
    plot_sprinkle(p, "buoys", shape_rim(p, offshore, 110, 8), 40);
    plot_sprinkle(p, "gulls", COMMON(p, shape_grown(p, offshore, -24), shape_noise(p, 30, 10, -8)),
                  50);
    plot_keep_clear(p, coast);
    plot_settle_round_lap(p, "lighthouse", p->course->length / 2 + 1);
    plot_settle_round_lap(p, is_old_town ? "town sites" : "sites", SITE_SPACING * 3 / 4);
    plot_sprinkle(p, is_old_town ? "lanterns" : "floodlights",
                  COMMON(p, shape_rim(p, shape_verge(p, 0), 48, 8), shape_room(p, -10)), 60);
    plot_pack(p, is_old_town ? "houses" : "warehouses", shape_flat(p, 1), !is_old_town);
    plot_pack(p, is_old_town ? "tree" : "containers", shape_noise(p, 40, 10, 7), !is_old_town);
    plot_sprinkle(p, is_old_town ? "townsfolk" : "rock",
                  COMMON(p, shape_outside(p, shape_verge(p, 240)), shape_room(p, -6)), 110);
}

void plot_dress(struct plot *plot)
{
    static void (*const dressers[LANDSCAPE_COUNT])(
        struct plot *, bool) = { dress_country, dress_desert, dress_snow, dress_harbour };
    dressers[plot->circuit->landscape](plot, plot->circuit->seed % 2 == 0);
}
