/* The page for naming a track, on a grid of letters or by typing. */
#include "editor.h"

#include <linux/input-event-codes.h>
#include <string.h>

/* The keys are the alphabet and these two, which fill the grid. */
enum { KEY_OF_DELETE = sizeof NAME_ALPHABET - 1, KEY_OF_SAVE, GRID_KEYS };
enum { COLUMNS = 10, ROWS = GRID_KEYS / COLUMNS };
_Static_assert(GRID_KEYS % COLUMNS == 0, "the grid is full");

struct name_entry {
    char *text;
    int key;
    bool is_offered; /* The first letter replaces it. */
    bool may_type, is_typing, has_steered;
    /* Fire may be a letter, such as Z. It is a button until another letter shows that the user is
     * typing, and then it counts as typed. */
    struct track_name doubtful;
};

static void append(char *text, char letter)
{
    const size_t length = strlen(text);
    if (length < CIRCUIT_NAME_MAX && (letter != ' ' || length > 0)) {
        text[length] = letter;
        text[length + 1] = '\0';
    }
}

static void add_letter(struct name_entry *entry, char letter)
{
    if (entry->is_offered)
        entry->text[0] = '\0';
    entry->is_offered = false;
    append(entry->text, letter);
}

static void delete_letter(struct name_entry *entry)
{
    entry->is_offered = false;
    entry->text[max_int(0, (int)strlen(entry->text) - 1)] = '\0';
}

static char letter_of(int code) /* Or 0. */
{
    const char *name = code == KEY_SPACE ? " " : code == KEY_MINUS ? "-" : store_key_name(code);
    return (char)(!name[1] && strchr(NAME_ALPHABET, *name) ? *name : 0);
}

/* Returns whether the key was taken as typing. */
static bool take_key(struct name_entry *entry, const struct key_bindings *bindings, int code)
{
    const char letter = letter_of(code);
    if (!letter && code != KEY_BACKSPACE)
        return false;
    if (!entry->is_typing && bindings_buttons(bindings, 0, code) & (BUTTON_FIRE | BUTTON_BOMB)) {
        append(entry->doubtful.text, letter);
        return false;
    }
    if (!entry->is_typing && !entry->has_steered && entry->doubtful.text[0])
        memcpy(entry->text, entry->doubtful.text, sizeof entry->doubtful.text);
    entry->is_typing = true;
    entry->key = KEY_OF_SAVE;
    if (letter)
        add_letter(entry, letter);
    else
        delete_letter(entry);
    return true;
}

/* Returns whether anything was typed. */
static bool take_typing(struct name_entry *entry, struct app *app)
{
    struct keys *keys = &app->devices->keys;
    bool has_typed = false;
    for (int code; (code = keys_take_typed(keys));) {
        if (!take_key(entry, &keys->bindings, code))
            continue;
        has_typed = true;
        for (int i = 0; i < PLAYER_MAX; i++) /* Or a held W would repeat as up. */
            app_ignore_buttons(app, i, bindings_buttons(&keys->bindings, i, code));
    }
    return has_typed;
}

static bool finish(struct name_entry *entry, struct editor *editor)
{
    while (entry->text[0] && entry->text[strlen(entry->text) - 1] == ' ')
        delete_letter(entry);
    return editor_accepts(editor, entry->text[0] ? NULL : "A TRACK NEEDS A NAME");
}

/* Returns whether the name is complete. */
static bool take_buttons(struct name_entry *entry, struct editor *editor, const struct page *page)
{
    if (page->move.x != 0 || page->move.y != 0) {
        page_sound(page, SOUND_MENU_MOVE);
        entry->key = wrap(entry->key / COLUMNS + page->move.y, ROWS) * COLUMNS +
                     wrap(entry->key + page->move.x, COLUMNS);
        entry->has_steered = true;
        entry->is_typing = false;
    }
    if (!page->chooses)
        return false;
    page_sound(page, SOUND_MENU_SELECT);
    if (entry->key == KEY_OF_SAVE || (page->pressed[0] | page->pressed[1]) & BUTTON_START)
        return finish(entry, editor);
    if (entry->key == KEY_OF_DELETE)
        delete_letter(entry);
    else
        add_letter(entry, NAME_ALPHABET[entry->key]);
    return false;
}

static void draw_name(const struct page *page, const struct name_entry *entry, struct point centre)
{
    enum { LARGE_MAX = 17 };
    char shown[CIRCUIT_NAME_MAX + 2];
    snprintf(shown, sizeof shown, "%s%s", entry->text, entry->is_offered ? "" : "_");
    sprites_add_centred_text(page->sprites, centre,
                             strlen(shown) <= LARGE_MAX ? FONT_LARGE : FONT_BOLD, shown);
}

static void draw_key(const struct page *page, struct point at, int key, bool is_current)
{
    static const char alphabet[] = NAME_ALPHABET;
    const char *word = key == KEY_OF_SAVE     ? "OK"
                       : key == KEY_OF_DELETE ? "DEL"
                       : alphabet[key] == ' ' ? "SPC"
                                              : NULL;
    if (word)
        sprites_add_centred_text(page->sprites, at, is_current ? FONT_SMALL_GOLD : FONT_SMALL_LIME,
                                 word);
    else
        sprites_add_centred_text(page->sprites, at, is_current ? FONT_BOLD_GOLD : FONT_BOLD,
                                 (const char[]){ alphabet[key], '\0' });
    if (is_current)
        draw_marker(page, at, MARKER_BRACKETS);
}

static void draw(struct editor *editor, struct page *page, const struct name_entry *entry)
{
    enum { PITCH = 25, GRID_TOP = 66, WIDTH = 272 };
    const struct rect panel =
        rect_around(page->centre, (struct size){ WIDTH, GRID_TOP + ROWS * PITCH - 2 });
    editor_draw(editor, page, CANVAS_EDITING,
                entry->may_type ? "PICK ITS LETTERS, OR TYPE THEM"
                                : "PICK ITS LETTERS, AND THEN OK",
                entry->is_typing            ? "ENTER: SAVE   BACKSPACE: DELETE   ESC: BACK"
                : entry->key == KEY_OF_SAVE ? "FIRE: SAVE   BOMB: BACK"
                                            : "FIRE: PICK   BOMB: BACK   START: SAVE");
    draw_panel(page, panel);
    sprites_add_centred_text(page->sprites,
                             (struct point){ page->centre.x, panel.y + PANEL_MARGIN },
                             FONT_SMALL_LIME, "NAME THE TRACK");
    draw_name(page, entry, (struct point){ page->centre.x, panel.y + 36 });
    for (int key = 0; key < GRID_KEYS; key++) {
        const struct point at = { page->centre.x + (2 * (key % COLUMNS) + 1 - COLUMNS) * PITCH / 2,
                                  panel.y + GRID_TOP + key / COLUMNS * PITCH };
        draw_key(page, at, key, key == entry->key);
    }
    editor_draw_notice(editor, page);
}

bool ask_for_name(struct editor *editor, struct track_name *name)
{
    struct app *app = editor->app;
    const bool is_own =
        editor->document.is_saved && strcmp(name->text, editor->document.name.text) == 0;
    /* A cabinet's sticks and buttons send letters too. */
    struct name_entry entry = { name->text, is_own ? KEY_OF_SAVE : 0, .is_offered = true,
                                .may_type = app->settings.layout == SETTING_STANDARD };
    keys_forget_typed(&app->devices->keys);
    for (struct page page = page_start(app, editor->canvas->session); page_next(&page);) {
        if (entry.may_type && take_typing(&entry, app)) {
            page_sound(&page, SOUND_MENU_MOVE);
        } else if (page.goes_back) {
            page_sound(&page, SOUND_MENU_BACK);
            return false;
        } else if (take_buttons(&entry, editor, &page)) {
            return true;
        }
        draw(editor, &page, &entry);
    }
    return false;
}
