/* High scores: the table, and entering initials. */
#include "warpway/app/ui.h"

#include <string.h>

struct table_name {
    char text[32];
};

static struct table_name name_of(const struct score_board *board)
{
    struct table_name name;
    snprintf(name.text, sizeof name.text, "%s-%s", board->game->name,
             difficulty_names[board->difficulty]);
    return name;
}

struct score_table board_scores(const struct app *app, const struct score_board *board)
{
    const struct table_name name = name_of(board);
    return store_scores(app->store, name.text);
}

int board_best(const struct app *app, const struct game *game, enum difficulty difficulty)
{
    return board_scores(app, &(struct score_board){ game, difficulty, { 0 } }).entries[0].score;
}

void board_draw(const struct page *page, const struct score_board *board, const char *footer)
{
    enum { TOP = -56, PITCH = 15 };
    const struct score_table table = board_scores(page->app, board);
    page_draw_panel(page, "HIGH SCORES");
    char title[32];
    snprintf(title, sizeof title, "%s, %s", board->game->name, difficulty_names[board->difficulty]);
    page_draw_text(page, -75, FONT_SMALL_LIME, title);
    for (int i = 0; i < SCORE_TABLE_LENGTH; i++) {
        const struct high_score *entry = &table.entries[i];
        const bool is_new = board->new_ranks[0] == i + 1 || board->new_ranks[1] == i + 1;
        char line[64];
        if (i < table.count)
            snprintf(line, sizeof line, "%2d  %-3s  %7d%c  LEVEL %d", i + 1, entry->initials,
                     entry->score, entry->is_assisted ? '*' : ' ', entry->level);
        else
            snprintf(line, sizeof line, "%2d  ---", i + 1);
        sprites_add_text(page->sprites,
                         (struct point){ page->centre.x - 92, page->centre.y + TOP + i * PITCH },
                         is_new ? FONT_BOLD_GOLD : FONT_BOLD, line);
    }
    page_draw_text(page, 100, FONT_SMALL_GOLD, footer);
}

static void draw_entry(const struct page *page, const struct high_score *entry, int player,
                       int place)
{
    enum { PITCH = 28, LETTERS_Y = 16 };
    char text[32];
    page_draw_panel(page, "HIGH SCORE!");
    snprintf(text, sizeof text, "PLAYER %d", player + 1);
    page_draw_text(page, -66, FONT_BOLD, text);
    snprintf(text, sizeof text, "%d", entry->score);
    page_draw_text(page, -42, FONT_DIGITS, text);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const struct point at = { page->centre.x + (i - 1) * PITCH, page->centre.y + LETTERS_Y };
        sprites_add_centred_text(page->sprites, at, FONT_LARGE,
                                 (const char[]){ entry->initials[i], '\0' });
        sprites_add_centred_text(page->sprites, (struct point){ at.x, at.y + 16 },
                                 i == place ? FONT_BOLD_GOLD : FONT_SMALL_DIM,
                                 i == place ? "===" : "---");
    }
    page_draw_text(page, 84, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A LETTER");
    page_draw_text(page, 100, FONT_SMALL_GOLD,
                   place < INITIALS_LENGTH - 1 ? "FIRE: NEXT   BOMB: BACK"
                                               : "FIRE: DONE   BOMB: BACK");
}

static void ask_for_initials(struct app *app, struct session *session, int player,
                             struct high_score *entry)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    int place = 0;
    for (struct page page = page_start(app, session);
         page_next(&page) && page.idle_ticks < SECONDS(30);) {
        const int letter = (int)(strchr(alphabet, entry->initials[place]) - alphabet);
        entry->initials[place] = alphabet[wrap(letter - page.move.y, (int)strlen(alphabet))];
        if (page.chooses || page.goes_back || page.move.x || page.move.y)
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (page.chooses && place == INITIALS_LENGTH - 1)
            return;
        place = clamp_int(place + (page.chooses     ? 1
                                   : page.goes_back ? -1
                                                    : page.move.x),
                          0, INITIALS_LENGTH - 1);
        session->scene->music = "title";
        draw_entry(&page, entry, player, place);
    }
}

/* It is saved even if the program is told to stop before the initials are in. */
static void board_enter(struct app *app, struct session *session, struct score_board *board,
                        int player, struct high_score entry)
{
    const struct table_name name = name_of(board);
    if (store_rank(app->store, name.text, entry.score) == 0)
        return;
    memcpy(entry.initials, "AAA", sizeof entry.initials);
    ask_for_initials(app, session, player, &entry);
    const int rank = store_add_score(app->store, name.text, entry);
    for (int i = 0; i < PLAYER_MAX; i++)
        board->new_ranks[i] += rank > 0 && board->new_ranks[i] >= rank;
    board->new_ranks[player] = rank;
}

bool run_scores(struct app *app, const struct campaign *campaign, int level, bool counts,
                bool is_assisted)
{
    const struct game_status status = session_status(campaign->session);
    struct score_board board = { campaign->setup.game, campaign->setup.difficulty, { 0 } };
    const bool is_public = app_admission(app).is_public;
    counts &= campaign->first_level == 1 && !campaign->is_practice;
    for (int i = 0; counts && i < PLAYER_MAX; i++)
        board_enter(app, campaign->session, &board, i,
                    (struct high_score){
                        .score = status.scores[i], .level = level, .is_assisted = is_assisted });

    for (struct page page = page_start(app, campaign->session); page_next(&page);) {
        if (page.chooses || page.goes_back ||
            (campaign->has_title && page.idle_ticks > SECONDS(20))) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses && !is_public;
        }
        campaign->session->scene->music = "title";
        board_draw(&page, &board,
                   is_public             ? "THANK YOU FOR PLAYING"
                   : campaign->has_title ? "FIRE: PLAY AGAIN   BOMB: TITLE"
                                         : "FIRE: PLAY AGAIN   BOMB: QUIT");
    }
    return false;
}
