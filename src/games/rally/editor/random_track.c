/* The page of random tracks. A setting and a number name one, the same on every machine. */
#include "canvas.h"
#include "warpway/games/rally/editor.h"

enum { ROW_DRIVE, ROW_SHUFFLE, ROW_NUMBER, ROW_SETTING, ROW_EDIT, ROW_COUNT };
enum { DIGITS = 4, NO_DIGIT = -1 };

static const struct {
    const char *label, *help;
} rows[ROW_COUNT] = {
    { "DRIVE", "SHARE ITS SETTING AND NUMBER WITH A FRIEND" },
    { "SHUFFLE", "ANOTHER TRACK, IN ANY SETTING" },
    { "NUMBER", "ENTER A NUMBER THAT YOU WERE GIVEN" },
    { "SETTING", "EACH HAS TRACKS OF ITS OWN" },
    { "EDIT", "OPEN IT IN THE TRACK EDITOR" },
};

struct chooser {
    struct canvas *canvas;
    struct menu menu;
    struct random random;
    int digit; /* The one that is being changed, from the left; or NO_DIGIT. */
};

static void invent(struct canvas *canvas, int landscape, int number)
{
    circuit_invent(&canvas->circuit, (enum landscape)wrap(landscape, LANDSCAPE_COUNT),
                   (uint32_t)number);
    canvas_update(canvas);
}

static void shuffle(struct chooser *chooser)
{
    const int landscape = random_between(&chooser->random, 0, LANDSCAPE_COUNT - 1);
    invent(chooser->canvas, landscape, random_between(&chooser->random, 1, RANDOM_TRACK_MAX));
}

/* There is no track 0, so the digit steps over it. */
static int with_digit_stepped(int number, int digit, int step)
{
    static const int units[DIGITS] = { 1000, 100, 10, 1 };
    do {
        const int old = number / units[digit] % 10;
        number += (wrap(old + step, 10) - old) * units[digit];
    } while (number == 0);
    return number;
}

static void change_number(struct chooser *chooser, const struct page *page)
{
    const struct circuit *circuit = &chooser->canvas->circuit;
    if (page->chooses || page->goes_back) {
        page_sound(page, SOUND_MENU_SELECT);
        chooser->digit = NO_DIGIT;
        chooser->menu.cursor = page->chooses ? ROW_DRIVE : ROW_NUMBER;
    } else if (page->move.y != 0) {
        page_sound(page, SOUND_MENU_MOVE);
        invent(chooser->canvas, (int)circuit->landscape,
               with_digit_stepped(circuit->seed, chooser->digit, -page->move.y));
    } else if (page->move.x != 0) {
        page_sound(page, SOUND_MENU_MOVE);
        chooser->digit = wrap(chooser->digit + page->move.x, DIGITS);
    }
}

static void draw_number(const struct page *page, const struct chooser *chooser, struct point centre)
{
    enum { PITCH = 18, ARROW_LIFT = 15 };
    char digits[16];
    snprintf(digits, sizeof digits, "%0*d", DIGITS, chooser->canvas->circuit.seed);
    for (int i = 0; i < DIGITS; i++) {
        const struct point at = { centre.x + (2 * i + 1 - DIGITS) * PITCH / 2, centre.y };
        sprites_add_centred_text(page->sprites, at, FONT_DIGITS, (const char[]){ digits[i], '\0' });
        if (i != chooser->digit)
            continue;
        draw_marker(page, (struct point){ at.x, at.y - ARROW_LIFT }, MARKER_UP);
        draw_marker(page, (struct point){ at.x, at.y + ARROW_LIFT }, MARKER_DOWN);
    }
}

static void draw(const struct page *page, struct chooser *chooser)
{
    enum { WIDTH = 160, NUMBER_Y = 40, ROWS_Y = 68 };
    struct canvas *canvas = chooser->canvas;
    const char *setting = landscape_names[canvas->circuit.landscape];
    const struct size size = { WIDTH, ROWS_Y + (ROW_COUNT - 1) * ROW_PITCH + PANEL_MARGIN };
    struct rect panel;
    char length[24];
    canvas_show(canvas, room_beside_panel(page, size, &panel), CANVAS_PLAN);
    snprintf(length, sizeof length, "LENGTH %d", canvas->course.length);
    draw_top_bar(page, "RANDOM TRACK", FONT_SMALL_LIME, length);
    draw_bottom_bar(page, FONT_SMALL_LIME, rows[chooser->menu.cursor].help,
                    chooser->digit != NO_DIGIT ? "STICK: CHANGE THE DIGITS   FIRE: DONE"
                                               : "FIRE: CHOOSE   BOMB: BACK");
    draw_panel(page, panel);
    const int middle = panel.x + panel.w / 2;
    sprites_add_centred_text(page->sprites, (struct point){ middle, panel.y + PANEL_MARGIN },
                             FONT_BOLD, setting);
    draw_number(page, chooser, (struct point){ middle, panel.y + NUMBER_Y });
    menu_set_value(&chooser->menu, ROW_NUMBER, "%d", canvas->circuit.seed);
    menu_set_value(&chooser->menu, ROW_SETTING, "%s", setting);
    draw_menu_in(page, &chooser->menu, panel, ROWS_Y);
}

static enum random_choice run_page(struct app *app, struct chooser *chooser)
{
    struct canvas *canvas = chooser->canvas;
    for (struct page page = page_start(app, canvas->session);
         page_next(&page) && page.idle_ticks < MENU_IDLE_TICKS;) {
        struct menu_action action = NO_ACTION;
        page.is_still = true;
        if (chooser->digit != NO_DIGIT)
            change_number(chooser, &page);
        else if ((action = menu_handle_input(&page, &chooser->menu)).row == NO_ROW &&
                 page.goes_back)
            break;
        if (action.row == ROW_DRIVE || action.row == ROW_EDIT)
            return action.row == ROW_DRIVE ? RANDOM_DRIVE : RANDOM_EDIT;
        if (action.row == ROW_SHUFFLE)
            shuffle(chooser);
        else if (action.row == ROW_NUMBER)
            chooser->digit = 0;
        else if (action.row == ROW_SETTING)
            invent(canvas, (int)canvas->circuit.landscape + (action.step ? action.step : 1),
                   canvas->circuit.seed);
        draw(&page, chooser);
    }
    return RANDOM_BACK;
}

enum random_choice choose_random_track(struct app *app, struct circuit *circuit)
{
    struct chooser chooser = { .canvas = canvas_open(app),
                               .random = { app->seed ? app->seed : (uint64_t)clock_now_ns() },
                               .digit = NO_DIGIT };
    if (!chooser.canvas)
        return RANDOM_BACK;
    for (int i = 0; i < ROW_COUNT; i++)
        menu_add_row(&chooser.menu, rows[i].label);
    chooser.menu.rows[ROW_SETTING].is_adjustable = true;
    if (circuit->seed > 0)
        invent(chooser.canvas, (int)circuit->landscape, circuit->seed);
    else
        shuffle(&chooser);
    const enum random_choice choice = run_page(app, &chooser);
    *circuit = chooser.canvas->circuit;
    canvas_close(chooser.canvas);
    return choice;
}
