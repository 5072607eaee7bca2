/* Coins, credits and counts. They are kept as progress, so they outlast a power cut. */
#include "kiosk.h"

#include <limits.h>

static const char *const count_names[TILL_COUNT] = { "kiosk-coins", "kiosk-spent", "kiosk-joins" };

struct count_name {
    char text[32];
};

static struct count_name games_name(const struct game *game)
{
    struct count_name name;
    snprintf(name.text, sizeof name.text, "kiosk-%s", game->name);
    return name;
}

static int add_capped(int count, int more)
{
    return count + min_int(more, INT_MAX - count);
}

static int coins_left(const struct till *till)
{
    return max_int(0, till->counts[TILL_COINS] - till->counts[TILL_SPENT]);
}

static void spend(struct till *till, int coins)
{
    till->counts[TILL_SPENT] += min_int(coins, coins_left(till));
}

struct till till_open(struct store *store, const int *price)
{
    struct till till = { .store = store, .price = price };
    for (int i = 0; i < TILL_COUNT; i++)
        till.counts[i] = store_progress(store, count_names[i]);
    return till;
}

void till_add_coins(struct till *till, int coins)
{
    till->counts[TILL_COINS] = add_capped(till->counts[TILL_COINS], coins);
    if (*till->price == 0)
        spend(till, coins);
}

int till_credits(const struct till *till)
{
    return *till->price == 0 ? PLAYER_MAX : coins_left(till) / *till->price;
}

void till_pay_to_join(struct till *till)
{
    spend(till, *till->price);
    till->counts[TILL_JOINS] = add_capped(till->counts[TILL_JOINS], 1);
}

struct credit_line till_describe(const struct till *till)
{
    struct credit_line line = { "FREE PLAY" };
    const int price = *till->price;
    if (price == 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d", till_credits(till));
    else if (price > 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d   COINS %d/%d", till_credits(till),
                 coins_left(till) % price, price);
    return line;
}

int till_games_played(const struct till *till, const struct game *game)
{
    const struct count_name name = games_name(game);
    return store_progress(till->store, name.text);
}

void till_pay_to_start(struct till *till, const struct game *game)
{
    const struct count_name name = games_name(game);
    spend(till, *till->price);
    till_save(till);
    store_raise_progress(till->store, name.text, add_capped(till_games_played(till, game), 1));
}

void till_save(const struct till *till)
{
    for (int i = 0; i < TILL_COUNT; i++)
        store_raise_progress(till->store, count_names[i], till->counts[i]);
}
