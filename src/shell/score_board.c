/* High scores: the table, and entering initials. */
#include "screen.h"

#include <string.h>

const char *const difficulty_names[DIFFICULTY_COUNT] = { "easy", "normal", "hard" };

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

struct score_table board_scores(const struct host *host, const struct score_board *board)
{
    const struct table_name name = name_of(board);
    return store_scores(host->store, name.text);
}

int board_best(const struct host *host, const struct game *game, enum difficulty difficulty)
{
    return board_scores(host, &(struct score_board){ game, difficulty, { 0 } }).entries[0].score;
}

void board_draw(const struct screen *screen, const struct score_board *board, const char *footer)
{
    enum { TOP = -56, PITCH = 15 };
    const struct score_table table = board_scores(screen->host, board);
    screen_plate(screen, "HIGH SCORES");
    char title[32];
    snprintf(title, sizeof title, "%s, %s", board->game->name, difficulty_names[board->difficulty]);
    screen_say(screen, -75, FONT_SMALL_LIME, title);
    for (int i = 0; i < SCORE_TABLE_LENGTH; i++) {
        const struct high_score *entry = &table.entries[i];
        const bool is_new = board->new_ranks[0] == i + 1 || board->new_ranks[1] == i + 1;
        char line[64];
        if (i < table.count)
            snprintf(line, sizeof line, "%2d  %-3s  %7d%c  LEVEL %d", i + 1, entry->initials,
                     entry->score, entry->is_assisted ? '*' : ' ', entry->level);
        else
            snprintf(line, sizeof line, "%2d  ---", i + 1);
        sprites_add_text(
            screen->sprites,
            (struct point){ screen->centre.x - 92, screen->centre.y + TOP + i * PITCH },
            is_new ? FONT_BOLD_GOLD : FONT_BOLD, line);
    }
    screen_say(screen, 100, FONT_SMALL_GOLD, footer);
}

static void draw_entry(const struct screen *screen, const struct high_score *entry, int player,
                       int place)
{
    enum { PITCH = 28, LETTERS_Y = 16 };
    char text[32];
    screen_plate(screen, "HIGH SCORE!");
    snprintf(text, sizeof text, "PLAYER %d", player + 1);
    screen_say(screen, -66, FONT_BOLD, text);
    snprintf(text, sizeof text, "%d", entry->score);
    screen_say(screen, -42, FONT_DIGITS, text);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        const struct point at = { screen->centre.x + (i - 1) * PITCH,
                                  screen->centre.y + LETTERS_Y };
        sprites_add_centred_text(screen->sprites, at, FONT_LARGE,
                                 (const char[]){ entry->initials[i], '\0' });
        sprites_add_centred_text(screen->sprites, (struct point){ at.x, at.y + 16 },
                                 i == place ? FONT_BOLD_GOLD : FONT_SMALL_DIM,
                                 i == place ? "===" : "---");
    }
    screen_say(screen, 84, FONT_SMALL_DIM, "UP AND DOWN CHOOSE A LETTER");
    screen_say(screen, 100, FONT_SMALL_GOLD,
               place < INITIALS_LENGTH - 1 ? "FIRE: NEXT   BOMB: BACK" : "FIRE: DONE   BOMB: BACK");
}

static void ask_for_initials(struct host *host, struct session *session, int player,
                             struct high_score *entry)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    int place = 0;
    for (struct screen screen = screen_start(host, session);
         screen_next(&screen) && screen.idle_ticks < SECONDS(30);) {
        const int letter = (int)(strchr(alphabet, entry->initials[place]) - alphabet);
        entry->initials[place] = alphabet[wrap(letter - screen.move.y, (int)strlen(alphabet))];
        if (screen.chooses || screen.goes_back || screen.move.x || screen.move.y)
            screen_sound(&screen, screen.chooses ? SOUND_MENU_SELECT : SOUND_MENU_MOVE);
        if (screen.chooses && place == INITIALS_LENGTH - 1)
            return;
        place = clamp_int(place + (screen.chooses     ? 1
                                   : screen.goes_back ? -1
                                                      : screen.move.x),
                          0, INITIALS_LENGTH - 1);
        session->scene->music = "title";
        draw_entry(&screen, entry, player, place);
    }
}

/* It is saved even if the program is told to stop before the initials are in. */
static void board_enter(struct host *host, struct session *session, struct score_board *board,
                        int player, struct high_score entry)
{
    const struct table_name name = name_of(board);
    if (store_rank(host->store, name.text, entry.score) == 0)
        return;
    memcpy(entry.initials, "AAA", sizeof entry.initials);
    ask_for_initials(host, session, player, &entry);
    const int rank = store_add_score(host->store, name.text, entry);
    for (int i = 0; i < PLAYER_MAX; i++)
        board->new_ranks[i] += rank > 0 && board->new_ranks[i] >= rank;
    board->new_ranks[player] = rank;
}

bool run_scores(struct host *host, const struct campaign *campaign, int level, bool counts,
                bool is_assisted)
{
    const struct game_status status = session_status(campaign->session);
    struct score_board board = { campaign->setup.game, campaign->setup.difficulty, { 0 } };
    counts &= campaign->first_level == 1 && !campaign->is_practice;
    for (int i = 0; counts && i < PLAYER_MAX; i++)
        board_enter(host, campaign->session, &board, i,
                    (struct high_score){
                        .score = status.scores[i], .level = level, .is_assisted = is_assisted });

    for (struct screen screen = screen_start(host, campaign->session); screen_next(&screen);) {
        if (screen.chooses || screen.goes_back ||
            (campaign->has_title && screen.idle_ticks > SECONDS(20))) {
            screen_sound(&screen, screen.chooses ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
            return screen.chooses && !host->kiosk; /* There, every game starts at the title. */
        }
        campaign->session->scene->music = "title";
        board_draw(&screen, &board,
                   host->kiosk           ? "THANK YOU FOR PLAYING"
                   : campaign->has_title ? "FIRE: PLAY AGAIN   BOMB: TITLE"
                                         : "FIRE: PLAY AGAIN   BOMB: QUIT");
    }
    return false;
}
