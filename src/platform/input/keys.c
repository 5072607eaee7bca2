/* Merges key and pad state into each player's controls, and assigns devices to players. */
#include "keymap.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum { NO_PLAYER = -1, NO_SOURCE = -1, BOUNCE_MS = 10 };

static uint64_t bit_of(int source)
{
    return UINT64_C(1) << source;
}

void keys_bind(struct keys *keys, const struct key_bindings *bindings)
{
    keys->bindings = *bindings;
}

static int function_key_number(int code)
{
    if (code >= KEY_F1 && code <= KEY_F10)
        return code - KEY_F1 + 1;
    return code == KEY_F11 || code == KEY_F12 ? code - KEY_F11 + 11 : 0;
}

static void request_commands(struct keys *keys, unsigned commands)
{
    const unsigned barred =
        COMMAND_QUIT | COMMAND_XRAY | COMMAND_FRAME_TIMES | COMMAND_BALANCER | COMMAND_SCROLLER;
    keys->commands.asked |= keys->is_locked ? commands & ~barred : commands;
    keys->commands.coins += (commands & COMMAND_COIN) != 0;
}

static void press_plain_key(struct keys *keys, int source, int code)
{
    if (code != KEY_POWER && keys->typed_count < TYPED_KEY_MAX)
        keys->typed[keys->typed_count++] = code;
    request_commands(keys, keymap_command(&keys->bindings, code));
    for (int player = 0; player < PLAYER_MAX; player++) {
        const unsigned buttons = bindings_buttons(&keys->bindings, player, code);
        keys->players[player].tapped |= buttons;
        if (buttons & (BUTTON_FIRE | BUTTON_START))
            keys->players[player].sources |= bit_of(source);
    }
}

static bool is_held(const struct keys *keys, int code, bool counts_buttons)
{
    return keys->key_sources[code] && (counts_buttons || !keymap_is_bound(&keys->bindings, code));
}

static bool holds_ctrl(const struct keys *keys, bool counts_buttons)
{
    return is_held(keys, KEY_LEFTCTRL, counts_buttons) ||
           is_held(keys, KEY_RIGHTCTRL, counts_buttons);
}

/* K_OFF also disables the console's Ctrl+C and Ctrl+Alt+Fn, so we handle them here. Keys that are
 * the game's buttons never make one by themselves: a player holds those in any combination. */
static void press(struct keys *keys, int source, int code)
{
    const bool quits = code == KEY_C && holds_ctrl(keys, false);
    const bool switches = function_key_number(code) > 0 &&
                          holds_ctrl(keys, !keymap_is_bound(&keys->bindings, code)) &&
                          (is_held(keys, KEY_LEFTALT, true) || is_held(keys, KEY_RIGHTALT, true));
    const bool is_closed = source == KEY_SOURCE_WINDOW && code == KEY_CLOSE; /* Even in a kiosk. */
    if (is_closed || (!keys->is_locked && quits))
        keys->commands.asked |= COMMAND_QUIT;
    else if (!keys->is_locked && switches)
        keys->commands.console = function_key_number(code);
    else
        press_plain_key(keys, source, code);
}

/* Of two sticks, the one pushed further steers. */
static void merge_pad(struct pad_state *merged, const struct pad_state *pad)
{
    merged->controls.buttons |= pad->controls.buttons;
    merged->lacks_slow |= pad->lacks_slow && pad->controls.buttons & BUTTON_FIRE;
    if (vector_length(pad->controls.stick) > vector_length(merged->controls.stick))
        merged->controls.stick = pad->controls.stick;
}

static struct pad_state merge_pads(const struct keys *keys, int player)
{
    struct pad_state merged = { 0 };
    uint64_t sources = keys->ignores_pads ? 0 : keys->players[player].sources;
    for (; sources; sources &= sources - 1) {
        const int source = __builtin_ctzll(sources);
        merge_pad(&merged, &keys->pads[source][player]);
        merge_pad(&merged, &keys->pads[source][ANY_PLAYER]);
    }
    return merged;
}

static unsigned held_buttons(const struct keys *keys, int player)
{
    return merge_pads(keys, player).controls.buttons |
           keymap_held_buttons(&keys->bindings, player, keys->key_sources);
}

/* A window's keys come with no true times, and the desktop has debounced them. */
static void update_held(struct keys *keys, int source)
{
    const bool may_bounce = source != KEY_SOURCE_WINDOW;
    for (int number = 0; number < PLAYER_MAX; number++) {
        struct player_keys *player = &keys->players[number];
        const unsigned held = held_buttons(keys, number);
        for (unsigned changed = held ^ player->held; changed; changed &= changed - 1) {
            const int index = __builtin_ctz(changed);
            if (!(held & 1U << index))
                player->released_ns[index] = keys->event_ns;
            else if (!may_bounce ||
                     keys->event_ns - player->released_ns[index] >= BOUNCE_MS * NS_PER_MS)
                player->settled |= 1U << index;
        }
        player->held = held;
    }
}

void keys_stamp(struct keys *keys, int64_t time_ns, bool is_press)
{
    keys->event_ns = time_ns;
    if (is_press && keys->press_ns == 0)
        keys->press_ns = time_ns;
}

void keys_feed(struct keys *keys, int source, int code, bool is_down)
{
    if (code <= KEY_RESERVED || code >= KEY_CODE_LIMIT)
        return;
    const uint64_t bit = bit_of(source), before = keys->key_sources[code];
    keys->key_sources[code] = is_down ? before | bit : before & ~bit;
    if (keys->key_sources[code] != before)
        update_held(keys, source);
    if (is_down && !keys->ignores_all)
        press(keys, source, code);
}

static int player_of(const struct keys *keys, int source)
{
    for (int player = 0; player < PLAYER_MAX; player++) {
        if (keys->players[player].sources & bit_of(source))
            return player;
    }
    return NO_PLAYER;
}

static void unassign(struct keys *keys, uint64_t sources)
{
    for (int player = 0; player < PLAYER_MAX; player++)
        keys->players[player].sources &= ~sources;
    keys->unassigned_pads &= ~sources;
}

static int take_any_player(struct keys *keys, int source)
{
    int player = player_of(keys, source);
    if (player != NO_PLAYER)
        return player;
    player = 0;
    while (player < PLAYER_MAX - 1 && keys->players[player].sources)
        player++;
    keys->players[player].sources |= bit_of(source);
    keys->unassigned_pads |= bit_of(source);
    return player;
}

static int take_own_player(struct keys *keys, int source, int player)
{
    const uint64_t bit = bit_of(source), assigned = keys->players[player].sources;
    if (!(assigned & ~keys->unassigned_pads & bit))
        unassign(keys, keys->unassigned_pads & (assigned | bit));
    keys->players[player].sources |= bit;
    return player;
}

void keys_feed_pad(struct keys *keys, int source, int seat, struct pad_state pad)
{
    const struct pad_state before = keys->pads[source][seat];
    const unsigned pressed = pad.controls.buttons & ~before.controls.buttons;
    const unsigned asked = pad.commands & ~before.commands;
    keys->pads[source][seat] = pad;
    if (pad.controls.buttons != before.controls.buttons)
        update_held(keys, source);
    if (keys->ignores_all || keys->ignores_pads)
        return;
    /* Coin and service assign no player. */
    request_commands(keys, asked & ~(unsigned)COMMAND_BACK);
    if (!pressed && !(asked & COMMAND_BACK))
        return;
    const int player =
        seat == ANY_PLAYER ? take_any_player(keys, source) : take_own_player(keys, source, seat);
    keys->players[player].tapped |= pressed;
    const bool quits = pad.commands & COMMAND_BACK && pad.controls.buttons & BUTTON_START;
    request_commands(keys, quits ? COMMAND_QUIT : asked & COMMAND_BACK);
}

void keys_lift_source(struct keys *keys, int source)
{
    for (int code = 0; code < KEY_CODE_LIMIT; code++)
        keys_feed(keys, source, code, false);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        keys->pads[source][seat] = (struct pad_state){ 0 };
}

void keys_release_source(struct keys *keys, int source)
{
    keys_lift_source(keys, source);
    if (player_of(keys, source) != NO_PLAYER)
        request_commands(keys, COMMAND_DEVICE_LOST);
    unassign(keys, bit_of(source));
}

void keys_forget_players(struct keys *keys)
{
    unassign(keys, UINT64_MAX);
}

bool keys_are_all_up(const struct keys *keys)
{
    uint64_t key_sources = 0;
    for (int code = 0; code < KEY_CODE_LIMIT; code++)
        key_sources |= keys->key_sources[code];
    return key_sources == 0;
}

/* Each press restarts the count, so that tapping fire never slows. */
static bool has_held_fire_long(struct player_keys *player)
{
    if (player->tapped & BUTTON_FIRE || !(player->held & BUTTON_FIRE))
        player->fire_ticks = 0;
    else
        player->fire_ticks = min_int(player->fire_ticks + 1, HOLD_TO_SLOW_TICKS);
    return player->fire_ticks == HOLD_TO_SLOW_TICKS;
}

void keys_take_controls(struct keys *keys, struct controls players[PLAYER_MAX])
{
    const int hold = keys->fire_never_slows ? HOLD_TO_SLOW_OFF : keys->bindings.hold_fire_to_slow;
    update_held(keys, NO_SOURCE); /* Bindings and players may have changed. */
    for (int i = 0; i < PLAYER_MAX; i++) {
        struct player_keys *player = &keys->players[i];
        const struct pad_state pads = merge_pads(keys, i);
        /* On a slow machine two presses can fall in successive ticks, and would look like one. */
        const unsigned deferred = player->tapped & player->settled & player->last_taken;
        player->last_taken = (player->held | player->tapped) & ~deferred;
        players[i] = (struct controls){ player->last_taken, pads.controls.stick };
        if (has_held_fire_long(player) &&
            (hold == HOLD_TO_SLOW_ON || (hold == HOLD_TO_SLOW_AUTO && pads.lacks_slow)))
            players[i].buttons |= BUTTON_SLOW;
        if (keys->ignores_all)
            players[i] = (struct controls){ 0 };
        player->tapped = deferred;
        player->settled = 0;
    }
}

struct commands keys_take_commands(struct keys *keys)
{
    const struct commands commands = keys->commands;
    keys->commands = (struct commands){ 0 };
    return commands;
}

int keys_take_typed(struct keys *keys)
{
    if (keys->typed_count == 0)
        return 0;
    const int code = keys->typed[0];
    memmove(keys->typed, keys->typed + 1, (size_t)--keys->typed_count * sizeof *keys->typed);
    return code;
}

void keys_forget_typed(struct keys *keys)
{
    keys->typed_count = 0;
}
