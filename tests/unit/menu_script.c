/* Drives the menus from a script of expected text and key presses. */
#include "menu_script.h"

enum { READING_TICKS = 36, PATIENCE_TICKS = SECONDS(60) };

struct menu_script script;

static void squeeze(char *text)
{
    char *end = text;
    for (; *text; text++) {
        *end = *text;
        end += *text != ' ' && *text != '|' && strncmp(text, "*|", 2) != 0;
    }
    *end = '\0';
}

static void play_level(struct session *session)
{
    if (session_status(session).outcome != OUTCOME_PLAYING || session->ticks > 0)
        return;
    if (script.on_level)
        script.on_level(session);
    script.players = 1 + session_status(session).is_in[1];
    script.levels_played++;
    script.ticks = 0;
    const int last_tick = script.driving == PAUSE_AFTER_A_LAP ? SECONDS(40)
                          : script.driving == PAUSE_AT_ONCE   ? SECONDS(12)
                                                              : INT32_MAX;
    while (session_status(session).outcome == OUTCOME_PLAYING && session->ticks < last_tick) {
        struct controls held[PLAYER_MAX] = { 0 };
        for (int i = 0; i < script.players && script.driving != STAND_STILL; i++)
            held[i] = session->game->pilot(session->state, i, 0);
        session_tick(session, held);
        session->scene->decal_count = 0;
    }
    if (session->ticks == last_tick)
        test_app_tap(&script.test, script.pause_key ? script.pause_key : KEY_P);
}

static void read_and_tap(struct session *session)
{
    static char seen[SCENE_TEXT_MAX];
    char wanted[128];
    if (script.test.app.is_playing && !session->setup.pilot) {
        play_level(session);
    } else if (!script.step->words) {
        app_exit(&script.test.app, REASON_QUIT);
    } else if (++script.ticks >= READING_TICKS) {
        scene_text(session->scene, seen);
        snprintf(wanted, sizeof wanted, "%s", script.step->words);
        squeeze(seen);
        squeeze(wanted);
        EXPECT(script.waited++ < PATIENCE_TICKS, "\"%s\" is not among \"%s\"", wanted, seen);
        if (strstr(seen, wanted)) {
            if (script.on_step)
                script.on_step(session);
            do
                test_app_tap(&script.test, script.step->key & ~WITH_NEXT);
            while (script.step++->key & WITH_NEXT);
            script.ticks = script.waited = 0;
        }
    }
}

static void begin(const char *state, enum driving driving, const struct step *steps)
{
    script = (struct menu_script){ .step = steps,
                                   .driving = driving,
                                   .on_level = script.on_level,
                                   .on_step = script.on_step,
                                   .pause_key = script.pause_key,
                                   .may_fail = script.may_fail };
    test_app_open(&script.test, state, false, read_and_tap);
}

static void end(void)
{
    if (script.may_fail)
        script.test.app.exit_reason = REASON_QUIT;
    test_app_close(&script.test);
    EXPECT(!script.step->words, "it left before \"%s\"", script.step->words);
}

void follow(const char *state, enum driving driving, const struct step *steps)
{
    begin(state, driving, steps);
    run_main_menu(&script.test.app);
    end();
}

void follow_campaign(const char *state, enum driving driving, struct campaign campaign,
                     const struct step *steps)
{
    begin(state, driving, steps);
    campaign.setup.difficulty = (enum difficulty)script.test.app.settings.difficulty;
    play_campaign(&script.test.app, &campaign);
    session_close(campaign.session);
    end();
}
