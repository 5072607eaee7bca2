/* The controller page and mapping wizard. Neither needs a keyboard. */
#include "warpway/app/ui.h"

enum {
    TIMEOUT_TICKS = SECONDS(15), /* A timeout is the only cancel that works on every controller. */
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
        if (inputs_take_press(inputs, source, &press) && press.range == RANGE_KEY)
            found = source;
    }
    return found;
}

static bool holds_a_button(const struct device_state *state)
{
    return state->active_count > 0 && state->active[0].range == RANGE_KEY;
}

static void draw_help(const struct page *page, int idle_ticks, const char *help)
{
    char countdown[LINE_LENGTH];
    const int ticks_left = TIMEOUT_TICKS - idle_ticks;
    snprintf(countdown, sizeof countdown, "LEAVING IN %d", ceil_div(ticks_left, TICKS_PER_SECOND));
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_DIM,
                   ticks_left > COUNTDOWN_TICKS ? help : countdown);
}

static int ask_for_pad(struct app *app, struct session *session, int player)
{
    take_pressed_pad(app->devices->inputs);
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.goes_back && page.ticks < TIMEOUT_TICKS;) {
        const int source = take_pressed_pad(app->devices->inputs);
        if (source != NO_SOURCE)
            return source;
        page_draw_panel(&page, player_headings[player]);
        page_draw_text(&page, -14, FONT_BOLD_GOLD, "PRESS ANY BUTTON");
        page_draw_text(&page, 2, FONT_BOLD, "ON THE CONTROLLER TO SET UP");
        draw_help(&page, page.ticks, "ESC, OR WAIT, TO GO BACK");
    }
    return NO_SOURCE;
}

static void draw_wizard(const struct page *page, const struct mapping_wizard *wizard,
                        const char *device_name)
{
    char name[LINE_LENGTH + 1];
    snprintf(name, sizeof name, "%s", device_name);
    page_draw_panel(page, player_headings[wizard->player]);
    page_draw_text(page, NAME_Y, FONT_SMALL_DIM, name);
    for (enum pad_role role = 0; role < ROLE_COUNT; role++) {
        const struct point left = { page->centre.x - LIST_HALF_WIDTH,
                                    page->centre.y + LIST_Y + (int)role * LIST_PITCH };
        const struct pad_input *answer = mapping_wizard_answer(wizard, role);
        char value[PAD_INPUT_NAME_SIZE] = "NONE";
        if (answer)
            pad_input_format(*answer, value);
        sprites_add_text(page->sprites, left,
                         role == wizard->role  ? FONT_SMALL_GOLD
                         : role < wizard->role ? FONT_SMALL
                                               : FONT_SMALL_DIM,
                         pad_role_names[role]);
        if (role == wizard->role)
            sprites_add(page->sprites, (struct point){ left.x - 9, left.y }, SHEET_CURSOR,
                        page->ticks / 15 % 4, DRAW_SOLID);
        else if (role < wizard->role)
            sprites_add_text_right(page->sprites,
                                   (struct point){ page->centre.x + LIST_HALF_WIDTH, left.y },
                                   FONT_SMALL_LIME, value);
    }
    page_draw_text(page, PAGE_FOOTER_Y - 17, FONT_BOLD_GOLD, prompts[wizard->role]);
}

static const char *help_for(enum pad_role role)
{
    if (role == ROLE_COUNT)
        return "OR BOMB TO START AGAIN";
    return role > ROLE_BOMB ? "OR FIRE, IF THERE IS NONE" : "ESC, OR WAIT, TO CHANGE NOTHING";
}

static bool is_answer(const struct mapping_wizard *wizard, enum pad_role role,
                      struct pad_input press)
{
    const struct pad_input *answer = mapping_wizard_answer(wizard, role);
    return answer && answer->range == press.range && answer->code == press.code;
}

/* Returns whether it was finished, and is to be saved. */
static bool run_wizard(struct app *app, struct session *session, int source,
                       struct mapping_wizard *wizard)
{
    struct inputs *inputs = app->devices->inputs;
    struct device_state state;
    int idle_ticks = 0;
    bool is_refused = false;
    inputs_calibrate_rest(inputs, source);
    take_pressed_pad(inputs);
    for (struct page page = page_start(app, session); page_next(&page) && !page.goes_back &&
                                                      ++idle_ticks < TIMEOUT_TICKS &&
                                                      inputs_state(inputs, source, &state);) {
        struct pad_input press;
        if (inputs_take_press(inputs, source, &press)) {
            const bool is_done = wizard->role == ROLE_COUNT;
            if (is_done && is_answer(wizard, ROLE_FIRE, press))
                return true;
            if (is_done && is_answer(wizard, ROLE_BOMB, press))
                *wizard = (struct mapping_wizard){ .player = wizard->player };
            is_refused = !is_done && !mapping_wizard_feed(wizard, press);
            page_sound(&page, is_refused || is_done ? SOUND_MENU_BACK : SOUND_MENU_MOVE);
            idle_ticks = 0;
        }
        draw_wizard(&page, wizard, state.name);
        draw_help(&page, idle_ticks,
                  is_refused && idle_ticks < NOTICE_TICKS ? "THAT ONE IS TAKEN"
                                                          : help_for(wizard->role));
    }
    return false;
}

/* Also gives the last button time to be released before its new mapping applies. */
static void show_notice(struct app *app, struct session *session, const char *heading,
                        const char *line)
{
    audio_play(app->audio, (struct sound_event){ SOUND_MENU_SELECT, 0 });
    for (struct page page = page_start(app, session);
         page_next(&page) && page.ticks < NOTICE_TICKS;) {
        page_draw_panel(&page, heading);
        page_draw_text(&page, -6, FONT_BOLD_GOLD, line);
    }
}

/* With NO_SOURCE, asks which pad. Existing mappings are disabled meanwhile, so that a press cannot
 * quit. */
static void set_up_pad(struct app *app, struct session *session, int source, int player)
{
    struct devices *devices = app->devices;
    struct mapping_wizard wizard = { .player = player };
    devices->keys.ignores_pads = true;
    if (source == NO_SOURCE)
        source = ask_for_pad(app, session, player);
    if (source != NO_SOURCE && run_wizard(app, session, source, &wizard)) {
        const struct saved_pad pad = inputs_apply_wizard(devices->inputs, source, &wizard);
        const bool is_kept = store_save_pad(app->store, &pad);
        inputs_use_library(devices->inputs, store_pad_library(app->store));
        show_notice(app, session, player_headings[player],
                    is_kept ? "READY TO PLAY" : "NO ROOM FOR MORE SET-UPS");
    }
    devices->keys.ignores_pads = false;
    for (int i = 0; i < PLAYER_MAX; i++)
        app_ignore_buttons(app, i, ACTION_BUTTONS); /* They may still be down. */
}

static void forget_all(struct app *app, struct session *session)
{
    store_forget_pads(app->store);
    if (app->devices->inputs)
        inputs_use_library(app->devices->inputs, store_pad_library(app->store));
    show_notice(app, session, "CONTROLLERS", "ALL SET-UPS FORGOTTEN");
}

static void draw_pads(const struct page *page)
{
    enum { TOP = 22, ROW_MAX = 6 };
    int rows = 0;
    for (int source = 0; source < KEY_SOURCE_MAX && rows < ROW_MAX; source++) {
        struct device_state state;
        if (!inputs_state(page->app->devices->inputs, source, &state) || !state.is_pad)
            continue;
        static const char *const seats[] = { "ANY", "P1", "P2", "BOTH" };
        char line[LINE_LENGTH];
        snprintf(line, sizeof line, "%-30.30s %4s", state.name,
                 seats[state.seats[0] + 2 * state.seats[1]]);
        page_draw_text(page, TOP + LIST_PITCH * rows++,
                       state.active_count > 0 ? FONT_SMALL_GOLD : FONT_SMALL_LIME, line);
    }
    if (rows == 0)
        page_draw_text(page, TOP, FONT_SMALL_DIM, "PRESS A PAD'S BUTTON TO SEE IT HERE");
}

void run_controllers(struct app *app, struct session *session)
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
    bool is_confirming = false;
    for (struct page page = page_start(app, session); page_next(&page);) {
        const int row = menu_handle_input(&page, &menu).row;
        if (page.goes_back || row == ROW_BACK)
            return;
        if (row != NO_ROW && (row != ROW_FORGET || is_confirming)) {
            if (row == ROW_FORGET)
                forget_all(app, session);
            else
                set_up_pad(app, session, NO_SOURCE, row);
            is_confirming = false;
            page = page_start(app, session);
            continue;
        }
        is_confirming = menu.cursor == ROW_FORGET && (is_confirming || row == ROW_FORGET);
        page_draw_panel(&page, "CONTROLLERS");
        menu_draw(&page, &menu);
        draw_pads(&page);
        page_draw_text(&page, PAGE_FOOTER_Y, is_confirming ? FONT_SMALL_GOLD : FONT_SMALL_DIM,
                       is_confirming ? "SURE? PRESS FIRE AGAIN"
                                     : "MOST GAMEPADS NEED NO SETTING UP");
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

/* The pad's player if it has exactly one; otherwise the first player without a controller. */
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

bool offer_pad_setup(struct page *page, struct pad_offer *offer)
{
    struct device_state pad = { 0 };
    const struct inputs *inputs = page->app->devices->inputs;
    const int source = find_unknown_pad(inputs, &pad);
    offer->held_ticks = holds_a_button(&pad) ? offer->held_ticks + 1 : 0;
    /* The held button may be fire, so defer the menu choice until it proves to be a tap. */
    const bool is_undecided = pad_offer_is_pending(offer);
    const bool chooses = page->chooses || offer->owes_choice;
    offer->owes_choice = chooses && is_undecided;
    page->chooses = chooses && !is_undecided;
    if (offer->held_ticks == HOLD_TICKS) {
        set_up_pad(page->app, page->session, source, player_for(inputs, &pad));
        *page = page_start(page->app, page->session);
        return true;
    }
    if (source != NO_SOURCE)
        page_draw_text(page, 154, is_undecided ? FONT_SMALL_GOLD : FONT_SMALL_LIME,
                       size_is_upright(page->session->layout.picture)
                           ? "NEW CONTROLLER? HOLD A BUTTON TO SET IT UP"
                           : "NEW CONTROLLER? HOLD ONE OF ITS BUTTONS TO SET IT UP");
    return false;
}
