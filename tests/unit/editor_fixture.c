/* Steers the editor's pointer, and works its menus. */
#include "editor_fixture.h"

#include <stdlib.h>
#include <unistd.h>

static void open_rally_menu(void)
{
    switch_on_at_home();
    tap(KEY_RIGHT);
    tap(KEY_Z);
    await("FIVE RIVALS");
}

void open_random_track(void)
{
    open_rally_menu();
    choose("RACE");
    tap(KEY_Z);
    choose("RANDOM TRACK...");
    SEE("SHUFFLE");
}

void open_track_list(void)
{
    open_rally_menu();
    choose("TRACK EDITOR");
    SEE("NEW TRACK");
}

void open_new_track(void)
{
    open_track_list();
    choose("NEW TRACK");
    SEE("BOMB: MENU");
}

const struct canvas *shown_canvas(void)
{
    EXPECT(cabinet.session->setup.is_menu, "the editor is not open");
    return cabinet.session->state;
}

const struct circuit *shown_circuit(void)
{
    return &shown_canvas()->circuit;
}

/* The pointer; or else the brackets, round what it carries or a menu's choice. */
static struct point shown_cursor(void)
{
    const struct sprite_list *list = &cabinet.session->scene->sprites;
    for (int i = list->count - 1; i >= 0; i--) {
        const struct placed_sprite sprite = list->items[i];
        if (sprite.sheet == SHEET_MARKERS && sprite.frame <= MARKER_BRACKETS)
            return (struct point){ sprite.x, sprite.y };
    }
    ck_abort_msg("there is no pointer");
}

static void hold_towards(int *held, int off, int lower_key, int higher_key)
{
    const int key = abs(off) <= 3 ? 0 : off < 0 ? lower_key : higher_key;
    if (key != *held && *held)
        set_key(*held, false);
    if (key != *held && key)
        set_key(key, true);
    *held = key;
}

void move_to(int x, int y)
{
    const struct point goal = canvas_to_view(shown_canvas(), (struct point){ x, y });
    int across = 0, down = 0, ticks = 0;
    do {
        const struct point off = point_sub(goal, shown_cursor());
        EXPECT(ticks++ < SECONDS(20), "the pointer does not reach %d,%d", x, y);
        hold_towards(&across, off.x, KEY_LEFT, KEY_RIGHT);
        hold_towards(&down, off.y, KEY_UP, KEY_DOWN);
        pass(1);
    } while (across || down);
}

void drag(struct point from, struct point to)
{
    move_to(from.x, from.y);
    tap(KEY_Z);
    move_to(to.x, to.y);
    tap(KEY_Z);
}

void choose_in_menu(const char *label)
{
    tap(KEY_X);
    choose(label);
}

void adjust(const char *label, int steps)
{
    point_at(label);
    for (int i = 0; i < abs(steps); i++)
        tap(steps < 0 ? KEY_LEFT : KEY_RIGHT);
}

void take_thing(enum thing_kind kind)
{
    choose_in_menu("PLACE THINGS");
    const char *lit = arena_format(&test_arena, "*|%s|", track_name_of(thing_names[kind]).text);
    for (int i = 0; i < THING_COUNT && !shows(lit); i++)
        tap(KEY_RIGHT);
    tap(KEY_Z);
}

/* The grid's keys are in the order of the alphabet, ten to a row, with OK last. */
static void go_to_key(int key)
{
    enum { COLUMNS = 10, ROWS = 4, PITCH = 25 };
    const struct sprite_list *list = &cabinet.session->scene->sprites;
    struct point first = { 0, 0 };
    for (const struct placed_sprite *at = list->items + 1; at < list->items + list->count; at++) {
        if (at->sheet < FONT_COUNT && at->frame == 'K' - ' ' && at[-1].frame == 'O' - ' ')
            first = (struct point){ at->x - 3 - (COLUMNS - 1) * PITCH, at->y - (ROWS - 1) * PITCH };
    }
    const struct point off = point_sub(shown_cursor(), first);
    const int right = wrap(key % COLUMNS - (off.x + PITCH / 2) / PITCH + COLUMNS / 2, COLUMNS) -
                      COLUMNS / 2,
              down = wrap(key / COLUMNS - off.y / PITCH + 1, ROWS) - 1;
    for (int i = 0; i < abs(right); i++)
        tap(right < 0 ? KEY_LEFT : KEY_RIGHT);
    for (int i = 0; i < abs(down); i++)
        tap(down < 0 ? KEY_UP : KEY_DOWN);
}

void spell(const char *name)
{
    static const char alphabet[] = NAME_ALPHABET;
    for (; *name; name++) {
        go_to_key((int)(strchr(alphabet, *name) - alphabet));
        tap(KEY_Z);
    }
}

void finish_name(void)
{
    go_to_key(sizeof NAME_ALPHABET);
    tap(KEY_Z);
}

void save_as(const char *name)
{
    choose_in_menu("SAVE");
    SEE("NAME THE TRACK");
    spell(name);
    finish_name();
}

void drive_lap(void)
{
    struct session *session = cabinet.session;
    EXPECT(session->game == &rally_game, "no lap has begun");
    for (; session_status(session).outcome == OUTCOME_PLAYING; cabinet.ticks++) {
        session_tick(session,
                     (struct controls[PLAYER_MAX]){ rally_game.pilot(session->state, 0, 0) });
        session->scene->decal_count = 0;
    }
    pass(4);
}

bool state_has(const char *name)
{
    return access(state_path(name), F_OK) == 0;
}

const struct circuit *state_circuit(const char *name)
{
    struct circuit *circuit = ARENA_NEW(&test_arena, struct circuit, 1);
    struct error err;
    EXPECT(track_load(state_path(name), circuit, &err), "%s", err.cause);
    return circuit;
}
