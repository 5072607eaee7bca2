/* Coins, credits and audit counts. Each event is one change to the ledger. */
#include "kiosk.h"

static int coins_left(const struct credits *credits)
{
    return max_int(0, credits->counts.coins - credits->counts.spent);
}

static int cost_of(const struct credits *credits, int players)
{
    return clamp_int(players * *credits->price, 0, coins_left(credits));
}

struct credits credits_open(struct store *store, const int *price)
{
    return (struct credits){ ledger_open(store), price, store_counts(store) };
}

void credits_close(struct credits *credits)
{
    ledger_close(credits->ledger);
}

void credits_count(struct credits *credits, struct counts change)
{
    counts_add(&credits->counts, change);
    ledger_add(credits->ledger, change);
}

void credits_add_coins(struct credits *credits, int coins)
{
    credits_count(credits,
                  (struct counts){ .coins = coins, .spent = *credits->price == 0 ? coins : 0 });
}

int credits_available(const struct credits *credits)
{
    if (*credits->price == SETTING_UNKNOWN)
        return 0;
    return *credits->price == 0 ? PLAYER_MAX : coins_left(credits) / *credits->price;
}

void credits_pay_to_join(struct credits *credits)
{
    credits_count(credits, (struct counts){ .spent = cost_of(credits, 1), .joins = 1 });
}

void credits_pay_to_start(struct credits *credits, int game, int players)
{
    struct counts change = { .spent = cost_of(credits, players), .joins = players - 1 };
    change.games[game] = 1;
    credits_count(credits, change);
}

struct credit_line credits_describe(const struct credits *credits)
{
    struct credit_line line = { "FREE PLAY" };
    const int price = *credits->price;
    if (price == SETTING_UNKNOWN)
        snprintf(line.text, sizeof line.text, "COINS KEPT %d", coins_left(credits));
    else if (price == 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d", credits_available(credits));
    else if (price > 1)
        snprintf(line.text, sizeof line.text, "CREDITS %d   COINS %d/%d",
                 credits_available(credits), coins_left(credits) % price, price);
    return line;
}
