/* The kiosk's counts among the records. */
#include "records.h"

#include <limits.h>

enum { FIXED_COUNTS = 4, COUNT_MAX = FIXED_COUNTS + SETTING_GAME_MAX };
enum { PLAUSIBLE_CREDIT_MAX = 2 * SETTING_PRICE_MAX };

struct count_list {
    char names[COUNT_MAX][RECORD_NAME_MAX + 1];
    int *values[COUNT_MAX];
    int count;
};

static struct count_list list_of(struct counts *counts)
{
    struct count_list list = {
        { "kiosk-coins", "kiosk-spent", "kiosk-joins", "kiosk-wrong-pins" },
        { &counts->coins, &counts->spent, &counts->joins, &counts->wrong_pins },
        FIXED_COUNTS,
    };
    for (int i = 0; settings_game_name(i); i++, list.count++) {
        snprintf(list.names[list.count], sizeof *list.names, "kiosk-%s", settings_game_name(i));
        list.values[list.count] = &counts->games[i];
    }
    return list;
}

static int add_within(int value, int change, int low)
{
    const int64_t sum = (int64_t)value + change;
    return sum < low ? low : sum > INT_MAX ? INT_MAX : (int)sum;
}

void counts_add(struct counts *counts, struct counts change)
{
    const struct count_list sums = list_of(counts), changes = list_of(&change);
    for (int i = 0; i < sums.count; i++)
        *sums.values[i] = add_within(*sums.values[i], *changes.values[i], INT_MIN);
}

struct counts records_counts(const struct records *records)
{
    struct counts counts = { 0 };
    const struct count_list list = list_of(&counts);
    for (int i = 0; i < list.count; i++) {
        const struct record *record = records_find(records, list.names[i]);
        *list.values[i] = record ? record->progress : 0;
    }
    return counts;
}

bool records_add_counts(struct records *records, const struct counts *change)
{
    struct counts own = *change;
    const struct count_list list = list_of(&own);
    for (int i = 0; i < list.count; i++) {
        if (*list.values[i] == 0)
            continue;
        struct record *record = records_find_or_add(records, list.names[i]);
        if (!record)
            return false;
        record->progress = add_within(record->progress, *list.values[i], 0);
    }
    return true;
}

void records_distrust_credit(struct records *records)
{
    const struct counts counts = records_counts(records);
    const int unspent = counts.coins - counts.spent;
    if (unspent < 0)
        records_add_counts(records, &(struct counts){ .coins = -unspent });
    else if (unspent > PLAUSIBLE_CREDIT_MAX)
        records_add_counts(records, &(struct counts){ .spent = unspent });
}
