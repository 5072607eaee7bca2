/* High scores: the table, and entering a finished game in it. */
#include "warpway/app/ui.h"

#include <stdlib.h>
#include <string.h>

const struct score_series earlier_scoring = { NULL, NULL, 0, 0 };
static const struct score_series only_series = { NULL, NULL, 1, 100 };

static struct record_name name_of(const struct score_board *board)
{
    const char *series = board->series->name;
    char subject[RECORD_NAME_MAX];
    snprintf(subject, sizeof subject, "%s%s%s", difficulty_names[board->difficulty],
             series ? "-" : "", series ? series : "");
    return record_name_of(board->module->game, subject, board->edition);
}

/* Another edition's name ends in its number. */
const char *table_set_under(const struct game_module *const *games, const char *table_name)
{
    const char *last = strrchr(table_name, '-');
    const uint32_t edition = last ? (uint32_t)strtoul(last + 1, NULL, 16) : SHIPPED_EDITION;
    for (; *games; games++) {
        for (int i = 0; (*games)->series && i < 2 * DIFFICULTY_COUNT; i++) {
            const struct record_name old = record_name_of((*games)->game, difficulty_names[i / 2],
                                                          i % 2 ? edition : SHIPPED_EDITION);
            if (strcmp(table_name, old.text) == 0)
                return (*games)->earlier;
        }
    }
    return NULL;
}

const char *track_set_under(const struct game_module *const *games, const char *track_name)
{
    for (; *games; games++) {
        if ((*games)->is_earlier_track && (*games)->is_earlier_track(track_name))
            return (*games)->earlier;
    }
    return NULL;
}

struct score_board board_of(struct app *app, const struct game_module *module,
                            const struct score_series *series, enum difficulty difficulty)
{
    series = series ? series : module->series ? module->series : &only_series;
    return (struct score_board){ module, difficulty, app_edition(app, module), .series = series };
}

struct score_board board_of_campaign(struct app *app, const struct campaign *campaign)
{
    struct score_board board =
        board_of(app, campaign->module, campaign->series, campaign->setup.difficulty);
    board.edition = campaign->edition;
    board.is_assisted = campaign->is_assisted;
    return board;
}

bool campaign_counts(const struct campaign *campaign, const struct score_board *board)
{
    return campaign->first_level == board->series->first_level && !campaign->is_practice;
}

static int mark_of(const struct score_board *board, int rank)
{
    return board->module->marks[rank] / 100 * board->series->mark_percent;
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
static int draw_marks(const struct page *page, const struct score_board *board,
                      const struct score_table *table)
{
    static const char *const titles[SCORE_TABLE_LENGTH] = {
        "LEGEND",  "MASTER",  "ACE",   "EXPERT", "VETERAN",
        "REGULAR", "HOPEFUL", "CADET", "NOVICE", "ROOKIE",
    };
    int above = 0;
    while (above < SCORE_TABLE_LENGTH && mark_of(board, above) > table->entries[0].score)
        above++;
    const int count = min_int(above, SCORE_TABLE_LENGTH - table->count);
    for (int row = 0, mark = above - count; row < count; row++, mark++) {
        const struct point start = row_start(page, row);
        char line[48];
        snprintf(line, sizeof line, "%-9s%8d", titles[mark], mark_of(board, mark));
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
    snprintf(line, sizeof line, "%s, %s%s%s",
             board->series == &earlier_scoring ? board->module->earlier
             : board->series->title            ? board->series->title
                                               : board->module->game->name,
             difficulty_names[board->difficulty], board->is_assisted ? ", SLOWED" : "",
             board->edition != SHIPPED_EDITION ? ", CHANGED LEVELS" : "");
    page_draw_text(page, -75, FONT_SMALL_LIME, line);
    const int first_row = draw_marks(page, board, &table);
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

void board_keep_if_best(struct app *app, const struct score_board *board, int score, int level)
{
    const struct high_score entry = { "...", score, level, board->is_assisted };
    if (store_rank(app->store, name_of(board).text, entry) == 1)
        store_add_score(app->store, name_of(board).text, entry);
}

/* A score under the lowest mark is no high score. It is kept, unannounced, only while it leads. */
static void board_enter(struct app *app, struct session *session, struct score_board *board,
                        int player, struct high_score entry)
{
    const struct record_name name = name_of(board);
    const bool is_high = entry.score >= mark_of(board, SCORE_TABLE_LENGTH - 1);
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
    struct score_board board = board_of_campaign(app, campaign);
    const int level = campaign->level + campaign->loops * game_level_count(board.module->game);
    for (int i = 0; campaign_counts(campaign, &board) && i < PLAYER_MAX; i++)
        board_enter(app, campaign->session, &board, i,
                    (struct high_score){ .score = campaign->status.scores[i],
                                         .level = level,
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
