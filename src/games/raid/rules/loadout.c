/* What players carry between levels, and what the hangar sells them. */
#include "state.h"

#include <string.h>

_Static_assert(sizeof(struct carried) <= sizeof(struct loadout), "it must fit a loadout");

enum { GEAR_COUNT = RAID_MOUNT_COUNT * RAID_WARES_PER_MOUNT };

static const int prices[RAID_WARE_COUNT] = {
    [RAID_FLANK_GUNS] = 20,  [RAID_MORTAR] = 30, [RAID_GUN_DRONES] = 60, [RAID_ARMOUR] = 80,
    [RAID_GUARD_DRONE] = 45, [RAID_MAGNET] = 15, [RAID_SPARE_BOMB] = 15, [RAID_SPARE_SHIP] = 90,
};

struct carried loadout_unpack(const struct loadout *loadout)
{
    struct carried carried;
    memcpy(&carried, loadout->words, sizeof carried);
    return carried;
}

void loadout_pack(struct loadout *loadout, const struct carried *carried)
{
    memcpy(loadout->words, carried, sizeof *carried);
}

void raid_begin_second_loop(struct loadout *loadout)
{
    struct carried carried = loadout_unpack(loadout);
    carried.is_second_loop = true;
    loadout_pack(loadout, &carried);
}

/* The bits of all the gear that shares this ware's mount. */
static unsigned mount_of(int ware)
{
    const unsigned first_mount = (1U << RAID_WARES_PER_MOUNT) - 1;
    return ware < GEAR_COUNT ? first_mount << (ware - ware % RAID_WARES_PER_MOUNT) : 0;
}

/* Gear is traded in at its full price, so that no choice is a loss. */
static struct raid_offer offer_of(const struct kit *kit, int ware)
{
    const unsigned fitted = kit->gear & mount_of(ware);
    struct raid_offer offer = { .price =
                                    prices[ware] - (fitted ? prices[__builtin_ctz(fitted)] : 0) };
    offer.owned = ware == RAID_SPARE_BOMB   ? kit->bombs
                  : ware == RAID_SPARE_SHIP ? kit->ships
                                            : has_gear(kit, (enum raid_ware)ware);
    const int max = ware == RAID_SPARE_BOMB ? BOMB_MAX : ware == RAID_SPARE_SHIP ? SHIP_MAX : 1;
    offer.can_buy = kit->ships > 0 && offer.owned < max && offer.price <= kit->gold;
    return offer;
}

struct raid_customer raid_customer(const struct loadout *loadout, int player)
{
    const struct kit kit = loadout_unpack(loadout).kits[player];
    struct raid_customer customer = { .is_flying = kit.ships > 0,
                                      .model = (enum raid_model)kit.model,
                                      .gold = kit.gold };
    for (int ware = 0; ware < RAID_WARE_COUNT; ware++)
        customer.offers[ware] = offer_of(&kit, ware);
    return customer;
}

bool raid_buy(struct loadout *loadout, int player, enum raid_ware ware)
{
    struct carried carried = loadout_unpack(loadout);
    struct kit *kit = &carried.kits[player];
    const struct raid_offer offer = offer_of(kit, (int)ware);
    if (!offer.can_buy)
        return false;
    kit->gold -= offer.price;
    kit->bombs += ware == RAID_SPARE_BOMB;
    kit->ships += ware == RAID_SPARE_SHIP;
    if (mount_of((int)ware))
        kit->gear = (kit->gear & ~mount_of((int)ware)) | 1U << ware;
    loadout_pack(loadout, &carried);
    return true;
}
