/* The laps that earn a time trial's medals. */
#include "warpway/games/rally/rules/career.h"

const char *const rally_metal_names[RALLY_METAL_COUNT] = { "", "BRONZE", "SILVER", "GOLD" };

/* Bronze, silver and gold, forwards and then reversed. `measure-racing medals` prints the rows. */
/* clang-format off */
static const int targets_ms[RALLY_TRACK_COUNT][2][RALLY_GOLD] = {
    { { 30100, 25900, 23200 }, { 30000, 25900, 23200 } }, /* MEADOW PARK */
    { { 39300, 33300, 29300 }, { 38400, 33000, 29400 } }, /* MILL LANE */
    { { 41800, 35200, 30900 }, { 40300, 34800, 31200 } }, /* DUST BOWL */
    { { 46400, 39000, 34100 }, { 44700, 38500, 34400 } }, /* SNAKE CANYON */
    { { 44900, 33600, 29300 }, { 47600, 33800, 29400 } }, /* PINE PASS */
    { { 48900, 33900, 29500 }, { 50800, 33300, 29000 } }, /* FROZEN LAKE */
    { { 42300, 35700, 31300 }, { 44400, 36100, 31400 } }, /* QUAYSIDE */
    { { 43400, 36200, 31500 }, { 42700, 36200, 31900 } }, /* OLD TOWN */
    { { 40800, 32000, 27900 }, { 39900, 32400, 28200 } }, /* OTTER LEAP */
    { { 41300, 35100, 31000 }, { 41900, 35100, 30600 } }, /* RAILHEAD */
    { { 39900, 33500, 29300 }, { 42000, 33900, 29500 } }, /* THE KNOT */
    { { 37100, 30700, 26700 }, { 36800, 31000, 27200 } }, /* NIGHT SHIFT */
};
/* clang-format on */

struct rally_medals rally_medals_of(int track, bool is_reversed)
{
    struct rally_medals medals = { 0 };
    for (int metal = RALLY_BRONZE; track > 0 && metal <= RALLY_GOLD; metal++)
        medals.laps_ms[metal] = targets_ms[track - 1][is_reversed][metal - RALLY_BRONZE];
    return medals;
}

/* Times are shown in hundredths, so a lap that reads the same as the target earns it. */
enum rally_metal rally_medal_for(const struct rally_medals *medals, int lap_ms)
{
    enum rally_metal metal = RALLY_NO_METAL;
    while (lap_ms > 0 && metal < RALLY_GOLD && lap_ms / 10 * 10 <= medals->laps_ms[metal + 1])
        metal++;
    return metal;
}

enum rally_metal rally_next_medal(const struct rally_medals *medals, int lap_ms)
{
    const enum rally_metal held = rally_medal_for(medals, lap_ms);
    return held < RALLY_GOLD && medals->laps_ms[RALLY_GOLD] > 0 ? held + 1 : RALLY_NO_METAL;
}
