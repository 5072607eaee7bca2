/* The laps that earn a time trial's medals. */
#include "warpway/games/rally/rules/career.h"

const char *const rally_metal_names[RALLY_METAL_COUNT] = { "", "BRONZE", "SILVER", "GOLD" };

/* Bronze, silver and gold, forwards and then reversed. `measure-racing medals` prints the rows. */
/* clang-format off */
static const int targets_ms[RALLY_TRACK_COUNT][2][RALLY_GOLD] = {
    { { 30100, 26100, 23500 }, { 29600, 25900, 23500 } }, /* MEADOW PARK */
    { { 38700, 33000, 29300 }, { 41900, 34000, 29600 } }, /* MILL LANE */
    { { 41300, 35200, 31200 }, { 40400, 34800, 31200 } }, /* DUST BOWL */
    { { 44600, 38300, 34200 }, { 44900, 38600, 34400 } }, /* SNAKE CANYON */
    { { 47900, 35100, 30600 }, { 48300, 35400, 30800 } }, /* PINE PASS */
    { { 48800, 33600, 29300 }, { 51600, 33300, 29000 } }, /* FROZEN LAKE */
    { { 41600, 35400, 31400 }, { 40200, 34600, 31000 } }, /* QUAYSIDE */
    { { 42200, 35800, 31600 }, { 42200, 36200, 32200 } }, /* OLD TOWN */
    { { 41900, 31900, 27800 }, { 39000, 32500, 28300 } }, /* OTTER LEAP */
    { { 40500, 34300, 30300 }, { 41400, 34200, 29800 } }, /* RAILHEAD */
    { { 38600, 32900, 29100 }, { 39300, 33100, 29100 } }, /* THE KNOT */
    { { 36600, 30900, 27200 }, { 35300, 30300, 27100 } }, /* NIGHT SHIFT */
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
