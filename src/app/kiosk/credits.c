/* Coins, credits and audit counters. They are saved as progress values, to survive a power cut. */
#include "kiosk.h"

#include <limits.h>

static const char *const count_names[COIN_COUNTS] = { "kiosk-coins", "kiosk-spent", "kiosk-joins" };

struct count_name {
    char text[32];
};

static struct count_name play_count_name(const struct game *game)
{
    struct count_name name;
    snprintf(name.text, sizeof name.text, "kiosk-%s", game->name);
    return name;
}

static int add_capped(int count, int more)
{
    return count + min_int(more, INT_MAX - count);
}

static int coins_left(const struct credits *credits)
{
    return max_int(0, credits->counts[COUNT_COINS] - credits->counts[COUNT_SPENT]);
}

static void spend(struct credits *credits, int coins)
{
    credits->counts[COUNT_SPENT] += min_int(coins, coins_left(credits));
}

struct credits credits_open(struct store *store, const int *price)
{
    struct credits credits = { .store = store, .price = price };
    for (int i = 0; i < COIN_COUNTS; i++)
        credits.counts[i] = store_progress(store, count_names[i]);
    return credits;
}

void credits_add_coins(struct credits *credits, int coins)
{
    credits->counts[COUNT_COINS] = add_capped(credits->counts[COUNT_COINS], coins);
    if (*credits->price == 0)
        spend(credits, coins);
}

int credits_available(const struct credits *credits)
{
    return *credits->price == 0 ? PLAYER_MAX : coins_left(credits) / *credits->price;
}

void credits_pay_to_join(struct credits *credits)
{
    spend(credits, *credits->price);
    credits->counts[COUNT_JOINS] = add_capped(credits->counts[COUNT_JOINS], 1);
}

struct credit_line credits_describe(const struct credits *credits)
{
    struct credit_line line = { "FREE PLAY" };
    const int price = *credits->price;
    if (price == 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d", credits_available(credits));
    else if (price > 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d   COINS %d/%d",
                 credits_available(credits), coins_left(credits) % price, price);
    return line;
}

int credits_games_played(const struct credits *credits, const struct game *game)
{
    const struct count_name name = play_count_name(game);
    return store_progress(credits->store, name.text);
}

void credits_pay_to_start(struct credits *credits, const struct game *game)
{
    const struct count_name name = play_count_name(game);
    spend(credits, *credits->price);
    credits_save(credits);
    store_raise_progress(credits->store, name.text,
                         add_capped(credits_games_played(credits, game), 1));
}

void credits_save(const struct credits *credits)
{
    for (int i = 0; i < COIN_COUNTS; i++)
        store_raise_progress(credits->store, count_names[i], credits->counts[i]);
}
