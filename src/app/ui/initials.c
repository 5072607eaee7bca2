/* The page for entering initials, with a stick or by typing. */
#include "warpway/app/ui.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum { LAST_PLACE = INITIALS_LENGTH - 1, PATIENCE_TICKS = SECONDS(30) };

struct initials_entry {
    char *letters;
    int player, place;
    bool may_type, is_typing, has_steered;
    /* Fire and bomb may be letters, such as Z and X. They are buttons until another letter shows
     * that the player is typing, and then they count as typed. */
    char doubtful[INITIALS_LENGTH];
    int doubtful_count;
};

/* Or 0. In a cabinet, digits are the coin slots and start buttons. */
static char letter_of(int code, bool takes_digits)
{
    const char *name = code == KEY_DOT ? "." : store_key_name(code);
    const bool is_digit = *name >= '0' && *name <= '9';
    return (char)(!name[1] && strchr(INITIALS_ALPHABET, *name) && (takes_digits || !is_digit)
                      ? *name
                      : 0);
}

static void type_letter(struct initials_entry *entry, char letter)
{
    if (entry->place < INITIALS_LENGTH)
        entry->letters[entry->place++] = letter;
}

static void start_typing(struct initials_entry *entry)
{
    entry->is_typing = true;
    if (entry->has_steered)
        return;
    entry->place = 0;
    memset(entry->letters, ' ', INITIALS_LENGTH);
    for (int i = 0; i < entry->doubtful_count; i++)
        type_letter(entry, entry->doubtful[i]);
}

/* Returns whether the key was taken as typing. */
static bool take_key(struct initials_entry *entry, const struct app *app, int code)
{
    const bool is_button = bindings_buttons(&app->devices->keys.bindings, entry->player, code) &
                           (BUTTON_FIRE | BUTTON_BOMB);
    const char letter = letter_of(code, !app_admission(app).is_public);
    if (!entry->is_typing && is_button) {
        if (letter && entry->doubtful_count < INITIALS_LENGTH)
            entry->doubtful[entry->doubtful_count++] = letter;
        return false;
    }
    if (entry->is_typing && is_button && entry->place == INITIALS_LENGTH)
        return false;
    if (!letter && code != KEY_BACKSPACE && code != KEY_SPACE)
        return false;
    if (!entry->is_typing)
        start_typing(entry);
    if (code != KEY_BACKSPACE)
        type_letter(entry, (char)(letter ? letter : ' '));
    else if (entry->place > 0)
        entry->letters[--entry->place] = ' ';
    return true;
}

/* On a slow machine, several letters can fall within one frame. Returns whether there were any. */
static bool take_typing(struct initials_entry *entry, struct app *app)
{
    struct keys *keys = &app->devices->keys;
    bool has_typed = false;
    for (int code; (code = keys_take_typed(keys));) {
        if (!take_key(entry, app, code))
            continue;
        has_typed = true;
        for (int i = 0; i < PLAYER_MAX; i++) /* Or a held W would repeat as up. */
            app_ignore_buttons(app, i, bindings_buttons(&keys->bindings, i, code));
    }
    return has_typed;
}

/* Returns whether the initials are complete. */
static bool take_buttons(struct initials_entry *entry, const struct page *page)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    if (page->chooses && (entry->is_typing || entry->place >= LAST_PLACE))
        return true;
    const int step = page->chooses ? 1 : page->goes_back ? -1 : page->move.x;
    if (step == 0 && page->move.y == 0)
        return false;
    page_sound(page, page->chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
    entry->has_steered |= page->move.x != 0 || page->move.y != 0;
    entry->is_typing = false;
    entry->place = clamp_int(entry->place + step, 0, LAST_PLACE);
    char *letter = &entry->letters[entry->place];
    const int index = (int)(strchr(alphabet, *letter) - alphabet);
    *letter = alphabet[wrap(index - page->move.y, (int)strlen(alphabet))];
    return false;
}

static void draw_entry(const struct page *page, const struct initials_entry *entry, int score)
{
    enum { PITCH = 28, LETTERS_Y = 16 };
    char text[32];
    page_draw_panel(page, "HIGH SCORE!");
    snprintf(text, sizeof text, "PLAYER %d", entry->player + 1);
    page_draw_text(page, -66, FONT_BOLD, text);
    snprintf(text, sizeof text, "%d", score);
    page_draw_text(page, -42, FONT_DIGITS, text);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const struct point at = { page->centre.x + (i - 1) * PITCH, page->centre.y + LETTERS_Y };
        sprites_add_centred_text(page->sprites, at, FONT_LARGE,
                                 (const char[]){ entry->letters[i], '\0' });
        sprites_add_centred_text(page->sprites, (struct point){ at.x, at.y + 16 },
                                 i == entry->place ? FONT_BOLD_GOLD : FONT_SMALL_DIM,
                                 i == entry->place ? "===" : "---");
    }
    page_draw_text(page, 84, FONT_SMALL_DIM,
                   entry->is_typing  ? "BACKSPACE DELETES A LETTER"
                   : entry->may_type ? "TYPE, OR CHOOSE WITH UP AND DOWN"
                                     : "UP AND DOWN CHOOSE A LETTER");
    snprintf(text, sizeof text, "%.9s: DONE", page_key(page, 0, BUTTON_START));
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_GOLD,
                   entry->is_typing            ? text
                   : entry->place < LAST_PLACE ? "FIRE: NEXT   BOMB: BACK"
                                               : "FIRE: DONE   BOMB: BACK");
}

void ask_for_initials(struct app *app, struct session *session, int player,
                      struct high_score *score)
{
    /* A cabinet's sticks and buttons send letters too. */
    struct initials_entry entry = { score->initials, player,
                                    .may_type = app->settings.layout == SETTING_STANDARD &&
                                                !app_admission(app).hides_keys };
    keys_forget_typed(&app->devices->keys);
    for (struct page page = page_start(app, session);
         page_next(&page) && page.idle_ticks < PATIENCE_TICKS;) {
        if (entry.may_type && take_typing(&entry, app)) {
            page_sound(&page, SOUND_MENU_MOVE);
            page.idle_ticks = 0;
        } else if (take_buttons(&entry, &page)) {
            page_sound(&page, SOUND_MENU_SELECT);
            return;
        }
        session->scene->music = "title";
        draw_entry(&page, &entry, score->score);
    }
}
