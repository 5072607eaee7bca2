/* High scores: the table, and entering a finished game in it. */
#include "warpway/app/ui.h"

#include <string.h>

static struct record_name name_of(const struct score_board *board)
{
    return record_name_of(board->module->game, difficulty_names[board->difficulty], board->edition);
}

struct score_board board_of(struct app *app, const struct game_module *module,
                            enum difficulty difficulty)
{
    return (struct score_board){ module, difficulty, .edition = app_edition(app, module) };
}

struct score_table board_scores(const struct app *app, const struct score_board *board)
{
    return store_scores(app->store, name_of(board).text, board->is_assisted);
}

int board_best(const struct app *app, struct score_board board)
{
    return board_scores(app, &board).entries[0].score;
}

static struct point row_start(const struct page *page, int row)
{
    enum { TOP = -56, PITCH = 15, LEFT = -92 };
    return point_add(page->centre, (struct point){ LEFT, TOP + row * PITCH });
}

/* The game's own marks fill the empty rows: those that are next above the best score. Returns how
 * many it drew. */
static int draw_marks(const struct page *page, const int *marks, const struct score_table *table)
{
    static const char *const titles[SCORE_TABLE_LENGTH] = {
        "LEGEND",  "MASTER",  "ACE",   "EXPERT", "VETERAN",
        "REGULAR", "HOPEFUL", "CADET", "NOVICE", "ROOKIE",
    };
    int above = 0;
    while (above < SCORE_TABLE_LENGTH && marks[above] > table->entries[0].score)
        above++;
    const int count = min_int(above, SCORE_TABLE_LENGTH - table->count);
    for (int row = 0, mark = above - count; row < count; row++, mark++) {
        const struct point start = row_start(page, row);
        char line[48];
        snprintf(line, sizeof line, "%-9s%8d", titles[mark], marks[mark]);
        /* The points line up with the players', whose font is wider. */
        sprites_add_text_right(page->sprites, (struct point){ start.x + 112, start.y },
                               FONT_SMALL_DIM, line);
        sprites_add_text(page->sprites, (struct point){ start.x + 133, start.y }, FONT_SMALL_DIM,
                         "TO BEAT");
    }
    return count;
}

void board_draw(const struct page *page, const struct score_board *board, const char *footer)
{
    const struct score_table table = board_scores(page->app, board);
    char line[64];
    page_draw_panel(page, "HIGH SCORES");
    snprintf(line, sizeof line, "%s, %s%s%s", board->module->game->name,
             difficulty_names[board->difficulty], board->is_assisted ? ", SLOWED" : "",
             board->edition != SHIPPED_EDITION ? ", CHANGED LEVELS" : "");
    page_draw_text(page, -75, FONT_SMALL_LIME, line);
    const int first_row = draw_marks(page, board->module->marks, &table);
    for (int i = 0; first_row + i < SCORE_TABLE_LENGTH; i++) {
        const struct high_score *entry = &table.entries[i];
        const bool is_new = board->new_ranks[0] == i + 1 || board->new_ranks[1] == i + 1;
        if (i < table.count)
            snprintf(line, sizeof line, "%2d  %-3s  %7d%c  LEVEL %d", i + 1, entry->initials,
                     entry->score, entry->is_assisted ? '*' : ' ', entry->level);
        else
            snprintf(line, sizeof line, "%2d  ---", i + 1);
        sprites_add_text(page->sprites, row_start(page, first_row + i),
                         is_new ? FONT_BOLD_GOLD : FONT_BOLD, line);
    }
    page_draw_text(page, PAGE_FOOTER_Y, FONT_SMALL_GOLD, footer);
}

/* A score under the lowest mark is no high score. It is kept, unannounced, only while it leads. */
static void board_enter(struct app *app, struct session *session, struct score_board *board,
                        int player, struct high_score entry)
{
    const struct record_name name = name_of(board);
    const bool is_high = entry.score >= board->module->marks[SCORE_TABLE_LENGTH - 1];
    int rank = store_rank(app->store, name.text, entry);
    if (rank == 0 || (rank > 1 && !is_high))
        return;
    memcpy(entry.initials, is_high ? "AAA" : "...", sizeof entry.initials);
    if (is_high && !app_is_exiting(app))
        ask_for_initials(app, session, player, &entry);
    rank = store_add_score(app->store, name.text, entry);
    for (int i = 0; i < PLAYER_MAX; i++)
        board->new_ranks[i] += rank > 0 && board->new_ranks[i] >= rank;
    board->new_ranks[player] = rank;
}

struct score_board enter_scores(struct app *app, const struct campaign *campaign)
{
    struct score_board board = { campaign->module, campaign->setup.difficulty, campaign->edition,
                                 .is_assisted = campaign->is_assisted };
    for (int i = 0; campaign->first_level == 1 && !campaign->is_practice && i < PLAYER_MAX; i++)
        board_enter(app, campaign->session, &board, i,
                    (struct high_score){ .score = campaign->status.scores[i],
                                         .level = campaign->level,
                                         .is_assisted = campaign->is_assisted });
    return board;
}

bool run_scores(struct app *app, const struct campaign *campaign)
{
    const struct score_board board = enter_scores(app, campaign);
    const bool is_public = app_admission(app).is_public;
    if (!campaign->session)
        return false;
    for (struct page page = page_start(app, campaign->session); page_next(&page);) {
        if (page.chooses || page.goes_back ||
            (campaign->has_title && page.idle_ticks > SECONDS(20))) {
            page_sound(&page, page.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return page.chooses && !is_public;
        }
        campaign->session->scene->music = "title";
        board_draw(&page, &board,
                   is_public             ? "THANK YOU FOR PLAYING"
                   : campaign->has_title ? "FIRE: PLAY AGAIN   BOMB: MENU"
                                         : "FIRE: PLAY AGAIN   BOMB: QUIT");
    }
    return false;
}
