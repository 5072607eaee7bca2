/* The rules of a career, and its saved form. Nothing here draws or reads the controls. */
#include "career.h"

#include <string.h>

enum { POINTS_MAX = 10 * CUP_RACES, RISE_PERCENT = 25 }; /* Prizes rise so from cup to cup. */

static const char *const cup_names[] = { "CLUB CUP", "MASTERS CUP", "WORLD CUP" };
_Static_assert(FORWARD_CUPS >= 2 && FORWARD_CUPS <= COUNT_OF(cup_names), "each cup needs a name");

static const int race_prizes[RALLY_FIELD] = { 600, 440, 320, 240, 160, 120 };
static const int cup_prizes[RALLY_METAL_COUNT] = { 0, 400, 600, 1000 };
static const int pair_prices[RALLY_UPGRADE_COUNT / 2] = { 2400, 1600, 1000 };

static const struct saved_field fields[] = {
    { "money", offsetof(struct career, money), 1, MONEY_MAX },
    { "car", offsetof(struct career, model), 1, RALLY_MODEL_COUNT - 1 },
    { "upgrades", offsetof(struct career, upgrades), 1, (1 << RALLY_UPGRADE_COUNT) - 1 },
    { "trophies", offsetof(struct career, trophies), CUP_COUNT, RALLY_GOLD },
    { "earned", offsetof(struct career, cups_earned), 1, CUP_COUNT },
    { "cup", offsetof(struct career, cup), 1, CUP_COUNT - 1 },
    { "races", offsetof(struct career, races), 1, CUP_RACES - 1 },
    { "difficulty", offsetof(struct career, difficulty), 1, DIFFICULTY_COUNT - 1 },
    { "places", offsetof(struct career, places), CUP_RACES, RALLY_FIELD },
    { "points", offsetof(struct career, points), RALLY_FIELD, POINTS_MAX },
    { 0 },
};

/* What is left of a damaged file may contradict itself. */
struct career career_load(struct store *store, const char *name)
{
    struct career career = { 0 };
    store_read_game(store, name, fields, &career);
    career.cups_earned = max_int(career.cups_earned, career_cups_passed(&career));
    if (!career_cup_is_open(&career, career.cup) || career.races == 0)
        career_enter_cup(&career, min_int(career.cup, career_cups_passed(&career)));
    if (!career_has_car(&career, (enum rally_model)career.model))
        career.model = RALLY_SWIFT;
    for (enum rally_upgrade upgrade = 0; upgrade < RALLY_UPGRADE_COUNT; upgrade++) {
        if (career_has_upgrade(&career, upgrade))
            career.upgrades = (int)upgrades_with(&career, upgrade);
    }
    return career;
}

void career_save(struct store *store, const char *name, const struct career *career)
{
    store_save_game(store, name, fields, career);
}

const char *cup_name(int cup)
{
    return cup_names[cup % FORWARD_CUPS];
}

bool cup_is_reversed(int cup)
{
    return cup >= FORWARD_CUPS;
}

int cup_track(int cup, int race)
{
    return cup % FORWARD_CUPS * CUP_RACES + race + 1;
}

int cup_that_earns(enum rally_model model)
{
    return model == RALLY_MINNOW ? 0 : model == RALLY_MAMMOTH ? 1 : NO_CUP;
}

static int prize_in(int cup, int prize)
{
    return prize * (100 + RISE_PERCENT * cup) / 100;
}

int race_prize(int cup, int place)
{
    return prize_in(cup, race_prizes[place]);
}

int career_cups_passed(const struct career *career)
{
    int count = 0;
    while (count < CUP_COUNT && career->trophies[count] != RALLY_NO_METAL)
        count++;
    return count;
}

bool career_cup_is_open(const struct career *career, int cup)
{
    return cup <= career_cups_passed(career);
}

bool career_has_car(const struct career *career, enum rally_model model)
{
    return cup_that_earns(model) < career->cups_earned;
}

bool career_has_reversed_tracks(const struct career *career)
{
    return career->cups_earned >= FORWARD_CUPS;
}

void career_enter_cup(struct career *career, int cup)
{
    career->cup = cup;
    career->races = 0;
    memset(career->places, 0, sizeof career->places);
    memset(career->points, 0, sizeof career->points);
}

void career_start_again(struct career *career)
{
    *career = (struct career){ .model = career->model, .cups_earned = career->cups_earned };
}

void add_race_points(int points[RALLY_FIELD], const struct rally_result *result)
{
    for (int place = 0; place < result->count; place++)
        points[result->places[place].driver] += rally_points(result, place);
}

enum rally_metal trophy_for(const struct rally_result *result, const int points[RALLY_FIELD])
{
    int best = PODIUM_PLACES;
    for (int place = 0; place < result->count; place++) {
        if (result->places[place].driver < result->player_count)
            best = min_int(best, rally_standing(result, points, place));
    }
    return (enum rally_metal)(RALLY_GOLD - best);
}

/* A trophy leads on to the next cup, and a failure back to the start of this one. */
static void end_cup(struct career *career, const struct rally_result *result,
                    struct career_news *news)
{
    const int cup = career->cup;
    news->trophy = trophy_for(result, career->points);
    news->cup_prize = prize_in(cup, cup_prizes[news->trophy]);
    const bool is_passed = news->trophy != RALLY_NO_METAL;
    news->is_completed =
        is_passed && cup == CUP_COUNT - 1 && career->trophies[cup] == RALLY_NO_METAL;
    career->trophies[cup] = max_int(career->trophies[cup], (int)news->trophy);
    if (is_passed && cup >= career->cups_earned) {
        career->cups_earned = cup + 1;
        news->earned_cup = cup;
    }
    career_enter_cup(career, min_int(cup + is_passed, CUP_COUNT - 1));
}

struct career_news career_add_race(struct career *career, const struct rally_result *result)
{
    struct career_news news = { .earned_cup = NO_CUP };
    for (int place = 0; place < result->count; place++) {
        if (result->places[place].driver == 0 && result->places[place].time_ms > 0) {
            career->places[career->races] = place + 1;
            news.prize = race_prize(career->cup, place);
        }
    }
    add_race_points(career->points, result);
    memcpy(news.points, career->points, sizeof news.points);
    if (++career->races == CUP_RACES)
        end_cup(career, result, &news);
    career->money = min_int(career->money + news.prize + news.cup_prize, MONEY_MAX);
    return news;
}

bool career_has_upgrade(const struct career *career, enum rally_upgrade upgrade)
{
    return career->upgrades >> upgrade & 1;
}

enum rally_upgrade other_of_pair(enum rally_upgrade upgrade)
{
    return upgrade ^ 1;
}

unsigned upgrades_with(const struct career *career, enum rally_upgrade upgrade)
{
    return ((unsigned)career->upgrades & ~(1U << other_of_pair(upgrade))) | 1U << upgrade;
}

int career_price(const struct career *career, enum rally_upgrade upgrade)
{
    const int price = pair_prices[upgrade / 2];
    return career_has_upgrade(career, other_of_pair(upgrade)) ? price / 2 : price;
}

bool career_can_buy(const struct career *career, enum rally_upgrade upgrade)
{
    return !career_has_upgrade(career, upgrade) && career_price(career, upgrade) <= career->money;
}

bool career_buy(struct career *career, enum rally_upgrade upgrade)
{
    if (!career_can_buy(career, upgrade))
        return false;
    career->money -= career_price(career, upgrade);
    career->upgrades = (int)upgrades_with(career, upgrade);
    return true;
}
