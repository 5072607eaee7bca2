/* The PIN that locks the service menu: making one, asking for it, and slowing wrong guesses. */
#include "kiosk.h"

#include <unistd.h>

enum { PIN_DIGITS = 4, PAGE_TICKS = SECONDS(30), CANCELLED = -1 };
enum { LONGEST_WAIT_SECONDS = 300, DOUBLINGS_MAX = 9 };

static int random_pin(void)
{
    struct random random = { (uint64_t)clock_now_ns() };
    (void)!getentropy(&random.state, sizeof random.state);
    return random_between(&random, 1, PIN_MAX);
}

static int wait_after(int wrong_pins)
{
    return wrong_pins == 0 ? 0
                           : TICKS_PER_SECOND * min_int(1 << min_int(wrong_pins, DOUBLINGS_MAX),
                                                        LONGEST_WAIT_SECONDS);
}

static void draw_digits(const struct page *page, const char digits[PIN_DIGITS])
{
    enum { PITCH = 28 };
    for (int i = 0; i < PIN_DIGITS; i++) {
        const struct point at = { page->centre.x + (2 * i + 1 - PIN_DIGITS) * PITCH / 2,
                                  page->centre.y };
        sprites_add_centred_text(page->sprites, at, FONT_LARGE, (const char[]){ digits[i], '\0' });
    }
}

static void show_new_pin(struct app *app, struct session *session)
{
    char digits[16], line[48];
    snprintf(digits, sizeof digits, "%04d", app->settings.pin);
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && page.ticks < PAGE_TICKS;) {
        page_draw_panel(&page, "SERVICE PIN");
        page_draw_text(&page, -66, FONT_BOLD, "OPERATOR: WRITE THIS DOWN");
        page_draw_text(&page, -50, FONT_SMALL_DIM, "IT IS SHOWN ONLY THIS ONCE");
        draw_digits(&page, digits);
        snprintf(line, sizeof line, "PRESS %.9s AND ENTER IT TO SET",
                 app->settings.gpio && !kiosk_of(app)->shows_key_names
                     ? "SERVICE"
                     : store_key_name(bindings_service_key(&app->devices->keys.bindings)));
        page_draw_text(&page, 40, FONT_SMALL, line);
        page_draw_text(&page, 52, FONT_SMALL, "A PRICE, CHANGE THE PIN OR QUIT");
        snprintf(line, sizeof line, "FIRE: GO ON   (%d)",
                 ceil_div(PAGE_TICKS - page.ticks, TICKS_PER_SECOND));
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, line);
    }
}

/* A PIN that cannot be saved is not shown, or a visitor could pull the plug to see the next. The
 * images keep it off the screen by dropping lines of standard error that say "PIN". */
void pin_set_up(struct app *app, struct session *session)
{
    struct kiosk *kiosk = kiosk_of(app);
    const int saved = app->settings.pin;
    kiosk->pin_wait_ticks = wait_after(kiosk->credits.counts.wrong_pins);
    if (saved != PIN_NOT_CHOSEN && saved != SETTING_UNKNOWN)
        return;
    const int fresh = random_pin(); /* Only now: soon after a boot it may wait for entropy. */
    if (saved == PIN_NOT_CHOSEN)
        app->settings.pin = fresh;
    kiosk->is_first_start = saved == PIN_NOT_CHOSEN && app_save_settings(app);
    app_take_messages(app);
    if (kiosk->is_first_start) {
        fprintf(stderr, "warpway: the service PIN is %04d; it is saved in settings.ini\n", fresh);
        show_new_pin(app, session);
    } else {
        kiosk->temporary_pin = fresh;
        fprintf(stderr, "warpway: the service PIN for this run is %04d\n", fresh);
    }
}

static int ask_for_pin(struct app *app, struct session *session, const char *help)
{
    char digits[] = "0---";
    int digit = 0, place = 0, pin = 0, last_digit_ticks = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.goes_back && page.ticks < last_digit_ticks + PAGE_TICKS;) {
        digit = wrap(digit - page.move.y, 10);
        if (page.chooses || page.move.y)
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (page.chooses) {
            pin = 10 * pin + digit;
            digit = 0;
            digits[place++] = '*';
            last_digit_ticks = page.ticks;
        }
        if (place == PIN_DIGITS)
            return pin;
        digits[place] = (char)('0' + digit);
        page_draw_panel(&page, "PIN");
        page_draw_text(&page, -66, FONT_BOLD, help);
        draw_digits(&page, digits);
        page_draw_text(&page, PAGE_FOOTER_Y - 16, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A DIGIT");
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, "FIRE: NEXT   BOMB: BACK");
    }
    return CANCELLED;
}

/* Returns whether the wait is over. It runs on when the page is left. */
static bool sit_out_wait(struct app *app, struct session *session)
{
    const struct kiosk *kiosk = kiosk_of(app);
    for (struct page page = page_start(app, session); kiosk->pin_wait_ticks > 0 &&
                                                      page_next(&page) && !page.goes_back &&
                                                      page.ticks < PAGE_TICKS;) {
        char line[48];
        snprintf(line, sizeof line, "TRY AGAIN IN %d",
                 ceil_div(kiosk->pin_wait_ticks, TICKS_PER_SECOND));
        page_draw_panel(&page, "WRONG PIN");
        page_draw_text(&page, -6, FONT_BOLD_GOLD, line);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, "BOMB: BACK");
    }
    return kiosk->pin_wait_ticks == 0;
}

bool pin_admits(struct app *app, struct session *session)
{
    struct kiosk *kiosk = kiosk_of(app);
    struct credits *credits = &kiosk->credits;
    const int pin = app->settings.pin == SETTING_UNKNOWN ? kiosk->temporary_pin : app->settings.pin;
    if (pin == PIN_OFF)
        return true;
    while (sit_out_wait(app, session)) {
        const int guess = ask_for_pin(app, session, "FOR THE OPERATOR");
        if (guess == CANCELLED)
            break;
        credits_count(credits, (struct counts){
                                   .wrong_pins = guess == pin ? -credits->counts.wrong_pins : 1 });
        if (guess == pin)
            return true;
        kiosk->pin_wait_ticks = wait_after(credits->counts.wrong_pins);
    }
    return false;
}

/* Asks twice, since a typo would lock the operator out. */
void pin_change(struct app *app, struct session *session)
{
    const int pin = ask_for_pin(app, session, "THE NEW ONE, OR 0000 FOR NONE");
    if (pin == 0 &&
        ask_yes_or_no(app, session, "NO PIN?", "ONLY IF THE SERVICE KEY IS LOCKED AWAY"))
        app->settings.pin = PIN_OFF;
    else if (pin > 0 && ask_for_pin(app, session, "THE SAME AGAIN") == pin)
        app->settings.pin = pin;
}
