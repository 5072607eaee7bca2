#include "screen.h"
#include "kiosk.h"
#include "reload.h"

enum { REPEAT_DELAY_TICKS = 22, REPEAT_TICKS = 6, DOZE_AFTER_TICKS = SECONDS(2), DOZE_MS = 250 };
#define DIRECTIONS ((unsigned)(BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT))

struct screen screen_start(struct host *host, struct session *session)
{
    host_ignore_held_buttons(host);
    return (struct screen){
        .host = host,
        .session = session,
        .sprites = &session->scene->sprites,
        .centre = { session->layout.view.w / 2, session->layout.view.h / 2 },
        .ticks = -1,
        .pacer = pacer_start(host->devices->display->refresh_ns, clock_now_ns()),
    };
}

static uint64_t hash_scene(const struct session *session)
{
    const struct sprite_list *list = &session->scene->sprites;
    uint64_t hash = hash_word(HASH_START, (uint32_t)session->ticks);
    for (const struct placed_sprite *sprite = list->items; sprite < list->items + list->count;
         sprite++)
        hash = hash_word(hash_word(hash, (uint32_t)(sprite->x * 1024 + sprite->y)),
                         (uint32_t)(sprite->sheet << 8 | sprite->frame));
    return hash;
}

/* Returns false if the host is leaving. */
static bool wait_until(struct screen *screen, int64_t due_ns)
{
    const struct devices *devices = screen->host->devices;
    bool is_held_up = false;
    do {
        screen->commands |= host_wait(screen->host, is_held_up ? INT64_MAX : due_ns);
        is_held_up = devices->is_away || devices->display->is_flipping;
    } while (!screen->host->is_leaving && (is_held_up || clock_now_ns() < due_ns));
    return !screen->host->is_leaving;
}

/* A picture that has not changed is not drawn again, so a still menu costs next to nothing. */
static void show(struct screen *screen)
{
    struct session *session = screen->session;
    reload_draw_notice(session);
    const uint64_t hash = screen->cover ? screen->cover->id : hash_scene(session);
    host_play_sounds(screen->host, session);
    const bool is_shown = hash == screen->shown_hash && !screen->host->devices->display->is_blank;
    if ((is_shown && screen->host->frames_left == 0) || !wait_until(screen, 0))
        return;
    screen->shown_hash = hash;
    compose_settled(session->compositor, session->scene);
    host_present(screen->host,
                 screen->cover ? screen->cover : compositor_picture(session->compositor));
}

static void read_buttons(struct screen *screen)
{
    struct controls players[PLAYER_MAX];
    host_take_controls(screen->host, players, screen->pressed);
    const unsigned pressed = screen->pressed[0] | screen->pressed[1],
                   held = players[0].buttons | players[1].buttons;
    screen->hold_ticks = held & DIRECTIONS && !(pressed & DIRECTIONS) ? screen->hold_ticks + 1 : 0;
    const bool repeats =
        screen->hold_ticks >= REPEAT_DELAY_TICKS && screen->hold_ticks % REPEAT_TICKS == 0;
    screen->move = buttons_direction(repeats ? held : pressed);
    screen->chooses = pressed & (BUTTON_FIRE | BUTTON_START);
    screen->goes_back =
        !screen->chooses && (pressed & BUTTON_BOMB || screen->commands & COMMAND_BACK);
    screen->idle_ticks = held || screen->commands ? 0 : screen->idle_ticks + 1;
}

/* Sleeps through ticks in which nothing would happen. Any input ends it. */
static void doze(struct screen *screen)
{
    const int64_t start_ns = screen->pacer.next_tick_ns;
    screen->commands |= host_wait(screen->host, start_ns + DOZE_MS * NS_PER_MS);
    const int ticks =
        (int)(max_ns(0, clock_now_ns() - start_ns) * TICKS_PER_SECOND / NS_PER_SECOND);
    screen->pacer.next_tick_ns += ticks * NS_PER_SECOND / TICKS_PER_SECOND;
    screen->ticks += ticks;
    screen->idle_ticks += ticks;
    kiosk_pass_time(screen->host->kiosk, ticks);
}

bool screen_next(struct screen *screen)
{
    struct host *host = screen->host;
    const struct display *display = host->devices->display;
    screen->commands = 0;
    if (screen->ticks++ >= 0)
        show(screen);
    if (screen->is_still && display->refresh_ns > 0 && screen->idle_ticks > DOZE_AFTER_TICKS &&
        !host->devices->is_away && host->frames_left == 0)
        doze(screen);
    if (!wait_until(screen, display->refresh_ns > 0 ? screen->pacer.next_tick_ns : 0))
        return false;
    if (display->refresh_ns > 0) {
        pacer_note_flip(&screen->pacer, display->last_flip);
        pacer_take_ticks(&screen->pacer, clock_now_ns());
    }
    if (reload_is_due(screen->session)) {
        reload_now(screen->session);
        screen->shown_hash = 0;
    }
    host_follow_screen(host, screen->session);
    read_buttons(screen);
    if (screen->session->is_backdrop)
        session_tick(screen->session, NULL);
    host_brief(host, screen->session);
    session_show(screen->session);
    return true;
}

void screen_sound(const struct screen *screen, enum sound sound)
{
    if (!screen->is_quiet)
        audio_play(screen->host->audio, (struct sound_event){ sound, 0 });
}

void screen_say(const struct screen *screen, int dy, enum font font, const char *text)
{
    sprites_add_centred_text(screen->sprites,
                             (struct point){ screen->centre.x, screen->centre.y + dy }, font, text);
}

void screen_plate(const struct screen *screen, const char *heading)
{
    sprites_add(screen->sprites, screen->centre, SHEET_MENU_PLATE, 0, DRAW_SOLID);
    screen_say(screen, -94, FONT_LARGE, heading);
}

const char *screen_key(const struct screen *screen, int player, enum button button)
{
    const char *name = key_name(&screen->session->scene->viewing, player, button);
    return name ? name : "-";
}
