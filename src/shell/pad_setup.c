/* Setting up a controller by pressing each of its buttons. None of it needs a keyboard. */
#include "options.h"

enum {
    PATIENCE_TICKS = SECONDS(15), /* Waiting is the one way out that every controller has. */
    COUNTDOWN_TICKS = SECONDS(5),
    HOLD_TICKS = SECONDS(2),
    NOTICE_TICKS = SECONDS(1.5),
    NO_SOURCE = -1,
};
enum { NAME_Y = -74, LIST_Y = -58, LIST_PITCH = 12, LIST_HALF_WIDTH = 100 };
enum { LINE_LENGTH = 40 };

static const char *const player_headings[PLAYER_MAX] = { "PLAYER 1", "PLAYER 2" };

static const char *const prompts[ROLE_COUNT + 1] = {
    "PUSH UP",    "PUSH DOWN",   "PUSH LEFT",  "PUSH RIGHT", "PRESS FIRE",    "PRESS BOMB",
    "PRESS SLOW", "PRESS START", "PRESS BACK", "PRESS COIN", "PRESS SERVICE", "PRESS FIRE TO SAVE",
};

/* Returns the first pad on which a button has been pressed, and forgets all other presses. */
static int take_pressed_pad(struct inputs *inputs)
{
    int found = NO_SOURCE;
    for (int source = KEY_SOURCE_MAX - 1; inputs && source >= 0; source--) {
        struct pad_input press;
        if (inputs_take_press(inputs, source, &press) && press.travel == TRAVEL_KEY)
            found = source;
    }
    return found;
}

static bool holds_a_button(const struct device_state *state)
{
    return state->active_count > 0 && state->active[0].travel == TRAVEL_KEY;
}

static void say_help(const struct screen *screen, int idle_ticks, const char *help)
{
    char countdown[LINE_LENGTH];
    const int ticks_left = PATIENCE_TICKS - idle_ticks;
    snprintf(countdown, sizeof countdown, "LEAVING IN %d", ceil_div(ticks_left, TICKS_PER_SECOND));
    screen_say(screen, HELP_Y, FONT_SMALL_DIM, ticks_left > COUNTDOWN_TICKS ? help : countdown);
}

static int ask_for_pad(struct host *host, struct session *session, int player)
{
    take_pressed_pad(host->devices->inputs);
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && !screen.goes_back && screen.ticks < PATIENCE_TICKS;) {
        const int source = take_pressed_pad(host->devices->inputs);
        if (source != NO_SOURCE)
            return source;
        screen_plate(&screen, player_headings[player]);
        screen_say(&screen, -14, FONT_BOLD_GOLD, "PRESS ANY BUTTON");
        screen_say(&screen, 2, FONT_BOLD, "ON THE CONTROLLER TO SET UP");
        say_help(&screen, screen.ticks, "ESC, OR WAIT, TO GO BACK");
    }
    return NO_SOURCE;
}

static void draw_lesson(const struct screen *screen, const struct pad_lesson *lesson,
                        const char *device_name)
{
    char name[LINE_LENGTH + 1];
    snprintf(name, sizeof name, "%s", device_name);
    screen_plate(screen, player_headings[lesson->player]);
    screen_say(screen, NAME_Y, FONT_SMALL_DIM, name);
    for (enum pad_role role = 0; role < ROLE_COUNT; role++) {
        const struct point left = { screen->centre.x - LIST_HALF_WIDTH,
                                    screen->centre.y + LIST_Y + (int)role * LIST_PITCH };
        const struct pad_input *answer = pad_lesson_answer(lesson, role);
        char value[PAD_INPUT_NAME_SIZE] = "NONE";
        if (answer)
            pad_input_spell(*answer, value);
        sprites_add_text(screen->sprites, left,
                         role == lesson->role  ? FONT_SMALL_GOLD
                         : role < lesson->role ? FONT_SMALL
                                               : FONT_SMALL_DIM,
                         pad_role_names[role]);
        if (role == lesson->role)
            sprites_add(screen->sprites, (struct point){ left.x - 9, left.y }, SHEET_CURSOR,
                        screen->ticks / 15 % 4, DRAW_SOLID);
        else if (role < lesson->role)
            sprites_add_text_ending(screen->sprites,
                                    (struct point){ screen->centre.x + LIST_HALF_WIDTH, left.y },
                                    FONT_SMALL_LIME, value);
    }
    screen_say(screen, HELP_Y - 17, FONT_BOLD_GOLD, prompts[lesson->role]);
}

static const char *help_for(enum pad_role role)
{
    if (role == ROLE_COUNT)
        return "OR BOMB TO START AGAIN";
    return role > ROLE_BOMB ? "OR FIRE, IF THERE IS NONE" : "ESC, OR WAIT, TO CHANGE NOTHING";
}

static bool is_answer(const struct pad_lesson *lesson, enum pad_role role, struct pad_input press)
{
    const struct pad_input *answer = pad_lesson_answer(lesson, role);
    return answer && answer->travel == press.travel && answer->code == press.code;
}

/* Returns whether it was finished, and is to be saved. */
static bool run_lesson(struct host *host, struct session *session, int source,
                       struct pad_lesson *lesson)
{
    struct inputs *inputs = host->devices->inputs;
    struct device_state state;
    int idle_ticks = 0;
    bool is_refused = false;
    inputs_settle(inputs, source);
    take_pressed_pad(inputs);
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && !screen.goes_back && ++idle_ticks < PATIENCE_TICKS &&
         inputs_state(inputs, source, &state);) {
        struct pad_input press;
        if (inputs_take_press(inputs, source, &press)) {
            const bool is_done = lesson->role == ROLE_COUNT;
            if (is_done && is_answer(lesson, ROLE_FIRE, press))
                return true;
            if (is_done && is_answer(lesson, ROLE_BOMB, press))
                *lesson = (struct pad_lesson){ .player = lesson->player };
            is_refused = !is_done && !pad_lesson_feed(lesson, press);
            screen_sound(&screen, is_refused || is_done ? SOUND_MENU_BACK : SOUND_MENU_MOVE);
            idle_ticks = 0;
        }
        draw_lesson(&screen, lesson, state.name);
        say_help(&screen, idle_ticks,
                 is_refused && idle_ticks < NOTICE_TICKS ? "THAT ONE IS TAKEN"
                                                         : help_for(lesson->role));
    }
    return false;
}

/* It also gives the last button time to come up, before it means something. */
static void show_notice(struct host *host, struct session *session, const char *heading,
                        const char *line)
{
    audio_play(host->audio, (struct sound_event){ SOUND_MENU_SELECT, 0 });
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && screen.ticks < NOTICE_TICKS;) {
        screen_plate(&screen, heading);
        screen_say(&screen, -6, FONT_BOLD_GOLD, line);
    }
}

/* Given NO_SOURCE, it asks which. Meanwhile, pads' old maps must do nothing, least of all quit. */
static void set_up(struct host *host, struct session *session, int source, int player)
{
    struct devices *devices = host->devices;
    struct pad_lesson lesson = { .player = player };
    devices->keys.ignores_pads = true;
    if (source == NO_SOURCE)
        source = ask_for_pad(host, session, player);
    if (source != NO_SOURCE && run_lesson(host, session, source, &lesson)) {
        const struct saved_pad pad = inputs_apply_lesson(devices->inputs, source, &lesson);
        const bool is_kept = store_save_pad(host->store, &pad);
        inputs_use_library(devices->inputs, store_pad_library(host->store));
        show_notice(host, session, player_headings[player],
                    is_kept ? "READY TO PLAY" : "NO ROOM FOR MORE SET-UPS");
    }
    devices->keys.ignores_pads = false;
    for (int i = 0; i < PLAYER_MAX; i++)
        host->held[i] = ~0U; /* So that the next screen ignores whatever is still down. */
}

static void forget_all(struct host *host, struct session *session)
{
    store_forget_pads(host->store);
    if (host->devices->inputs)
        inputs_use_library(host->devices->inputs, store_pad_library(host->store));
    show_notice(host, session, "CONTROLLERS", "ALL SET-UPS FORGOTTEN");
}

static void draw_pads(const struct screen *screen)
{
    enum { TOP = 22, ROW_MAX = 6 };
    int rows = 0;
    for (int source = 0; source < KEY_SOURCE_MAX && rows < ROW_MAX; source++) {
        struct device_state state;
        if (!inputs_state(screen->host->devices->inputs, source, &state) || !state.is_pad)
            continue;
        static const char *const seats[] = { "ANY", "P1", "P2", "BOTH" };
        char line[LINE_LENGTH];
        snprintf(line, sizeof line, "%-30.30s %4s", state.name,
                 seats[state.seats[0] + 2 * state.seats[1]]);
        screen_say(screen, TOP + LIST_PITCH * rows++,
                   state.active_count > 0 ? FONT_SMALL_GOLD : FONT_SMALL_LIME, line);
    }
    if (rows == 0)
        screen_say(screen, TOP, FONT_SMALL_DIM, "NO PAD OR STICK IS PLUGGED IN");
}

void run_controllers(struct host *host, struct session *session)
{
    enum { ROW_FORGET = PLAYER_MAX, ROW_BACK };
    struct menu menu = {
        .rows = { { .label = "SET UP PLAYER 1" },
                  { .label = "SET UP PLAYER 2" },
                  { .label = "FORGET ALL SET-UPS" },
                  { .label = "BACK" } },
        .count = ROW_BACK + 1,
        .top = -62,
        .pitch = 18,
        .half_width = 105,
    };
    bool is_sure = false;
    for (struct screen screen = screen_start(host, session); screen_next(&screen);) {
        const int row = menu_steer(&screen, &menu).row;
        if (screen.goes_back || row == ROW_BACK)
            return;
        if (row != NO_ROW && (row != ROW_FORGET || is_sure)) {
            if (row == ROW_FORGET)
                forget_all(host, session);
            else
                set_up(host, session, NO_SOURCE, row);
            is_sure = false;
            screen = screen_start(host, session);
            continue;
        }
        is_sure = menu.cursor == ROW_FORGET && (is_sure || row == ROW_FORGET);
        screen_plate(&screen, "CONTROLLERS");
        menu_draw(&screen, &menu);
        draw_pads(&screen);
        screen_say(&screen, HELP_Y, is_sure ? FONT_SMALL_GOLD : FONT_SMALL_DIM,
                   is_sure ? "SURE? PRESS FIRE AGAIN" : "MOST GAMEPADS NEED NO SETTING UP");
    }
}

/* Prefers one on which a button is held. */
static int find_unknown_pad(const struct inputs *inputs, struct device_state *found)
{
    int source = NO_SOURCE;
    for (int i = 0; i < KEY_SOURCE_MAX; i++) {
        struct device_state state;
        if (inputs_state(inputs, i, &state) && state.is_unknown &&
            (source == NO_SOURCE || !holds_a_button(found))) {
            source = i;
            *found = state;
        }
    }
    return source;
}

/* Its own player if it has just one, or else the first who has no controller of their own. */
static int player_for(const struct inputs *inputs, const struct device_state *pad)
{
    bool is_first_taken = false;
    for (int source = 0; source < KEY_SOURCE_MAX; source++) {
        struct device_state other;
        is_first_taken |= inputs_state(inputs, source, &other) && other.seats[0];
    }
    return !pad->seats[0] && (pad->seats[1] || is_first_taken);
}

bool pad_offer_is_pending(const struct pad_offer *offer)
{
    return offer->held_ticks > 0 && offer->held_ticks < HOLD_TICKS;
}

bool offer_pad_setup(struct screen *screen, struct pad_offer *offer)
{
    struct device_state pad = { 0 };
    const struct inputs *inputs = screen->host->devices->inputs;
    const int source = find_unknown_pad(inputs, &pad);
    offer->held_ticks = holds_a_button(&pad) ? offer->held_ticks + 1 : 0;
    /* The held button may be fire, so a choice waits until it turns out to be no more than a tap.
     */
    const bool is_undecided = pad_offer_is_pending(offer);
    const bool chooses = screen->chooses || offer->owes_choice;
    offer->owes_choice = chooses && is_undecided;
    screen->chooses = chooses && !is_undecided;
    if (offer->held_ticks == HOLD_TICKS) {
        set_up(screen->host, screen->session, source, player_for(inputs, &pad));
        *screen = screen_start(screen->host, screen->session);
        return true;
    }
    if (source != NO_SOURCE)
        screen_say(screen, 154, is_undecided ? FONT_SMALL_GOLD : FONT_SMALL_LIME,
                   "NEW CONTROLLER? HOLD ONE OF ITS BUTTONS TO SET IT UP");
    return false;
}
