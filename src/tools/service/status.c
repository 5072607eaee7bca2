/* The service menu's STATUS: how the machine is doing, and its latest messages. */
#include "parts.h"
#include "warpway/tools/bench.h"

#include <math.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/sysinfo.h>

enum { FACT_COUNT = 7, VALUE_COLUMN = 13, STAMP_LENGTH = sizeof "2001-01-01 00:00:00" };

struct facts {
    struct {
        const char *name, *value;
    } items[FACT_COUNT];
};

static const char *duration(struct arena *arena, long long seconds)
{
    const long long minutes = seconds / 60, hours = minutes / 60;
    return hours >= 48   ? arena_format(arena, "%lld days", hours / 24)
           : hours > 0   ? arena_format(arena, "%lld h %lld min", hours, minutes % 60)
           : minutes > 0 ? arena_format(arena, "%lld min", minutes)
                         : arena_format(arena, "%lld s", seconds);
}

static const char *screen(struct arena *arena, const struct display *display)
{
    const char *rate =
        display->refresh_ns > 0
            ? arena_format(arena, " %.0f Hz", (double)NS_PER_SECOND / (double)display->refresh_ns)
            : "";
    const char *connector = strchr(display->place, ' ');
    const bool is_drm = connector && strncmp(display->name, "drm", 3) == 0;
    const char *name = is_drm ? connector + 1 : display->name;
    return arena_format(arena, "%dx%d%s %.*s", display->size.w, display->size.h, rate,
                        (int)strcspn(name, " "), name);
}

static const char *sound(struct app *app)
{
    const struct audio_status *status = audio_status(app->audio);
    const struct audio_output *output = audio_find_output(&status->outputs, status->device);
    return output ? output->label : *status->device ? status->device : "none";
}

static const char *storage(struct arena *arena, const struct store *store)
{
    const char *folder = store_state_path(store, arena, ".");
    struct statvfs status;
    if (!folder || statvfs(folder, &status) != 0)
        return "missing";
    return arena_format(arena, "%.0f MB free%s",
                        (double)status.f_bavail * (double)status.f_frsize / 1e6,
                        status.f_flag & ST_RDONLY ? ", read-only"
                        : store_is_saved(store)   ? ""
                                                  : ", cannot save");
}

static const char *temperature(struct arena *arena)
{
    const struct sensors sensors = machine_read_sensors("");
    return isnan(sensors.celsius)
               ? "no sensor"
               : arena_format(arena, "%.0f C%s", sensors.celsius,
                              sensors.throttling > 0 ? ", has been throttled" : "");
}

static struct facts gather(struct arena *arena, struct app *app)
{
    struct sysinfo system = { 0 };
    sysinfo(&system);
    return (struct facts){ {
        { "Version", WARPWAY_VERSION },
        { "Screen", screen(arena, app->devices->display) },
        { "Sound", arena_format(arena, "%s", sound(app)) },
        { "Storage", storage(arena, app->store) },
        { "Temperature", temperature(arena) },
        { "Missed flips", arena_format(arena, "%lld in %s of play", app->missed_flips,
                                       duration(arena, app->played_frames / TICKS_PER_SECOND)) },
        { "Restarts", arena_format(arena, "%d since boot, %s ago", kiosk_restarts(app),
                                   duration(arena, system.uptime)) },
    } };
}

void print_status(FILE *out, struct app *app)
{
    struct arena arena = { 0 };
    const struct facts facts = gather(&arena, app);
    for (int i = 0; i < FACT_COUNT; i++)
        fprintf(out, "%-*s %s\n", VALUE_COLUMN, facts.items[i].name, facts.items[i].value);
    arena_free(&arena);
}

/* Newest first, and without the dates, for which there is no room. */
static const char *recent_messages(struct arena *arena, const struct store *store)
{
    enum { SHOWN_MAX = 40 };
    const char *log = store_log(store, arena), *text = "";
    size_t end = strlen(log);
    for (int i = 0; i < SHOWN_MAX && end > 1; i++) {
        const char *before = memrchr(log, '\n', end - 1), *line = before ? before + 1 : log;
        const int length = (int)strcspn(line, "\n"), skipped = min_int(length, STAMP_LENGTH);
        text = arena_format(arena, "%s- %.*s\n", text, length - skipped, line + skipped);
        end = (size_t)(line - log);
    }
    return text;
}

void run_status(struct app *app, struct session *session)
{
    enum { FIRST_ROW = FACT_COUNT + 2, ROOM = PANEL_ROWS - FIRST_ROW };
    struct arena arena = { 0 };
    const struct facts facts = gather(&arena, app);
    struct text_view messages =
        text_view_create(&arena, recent_messages(&arena, app->store), FIRST_ROW);
    for (struct page page = page_start(app, session);
         page_next(&page) && !page.chooses && !page.goes_back;) {
        page_draw_panel(&page, "STATUS");
        for (int i = 0; i < FACT_COUNT; i++) {
            char value[TEXT_COLUMNS - VALUE_COLUMN + 1];
            snprintf(value, sizeof value, "%s", facts.items[i].value);
            text_draw_row(&page, i, 0, FONT_SMALL, facts.items[i].name);
            text_draw_row(&page, i, VALUE_COLUMN, FONT_SMALL_LIME, value);
        }
        text_draw_row(&page, FIRST_ROW - 1, 0, FONT_SMALL_GOLD, "Messages, newest first");
        text_view_show(&messages, &page);
        page_draw_text(&page, PAGE_FOOTER_Y, FONT_SMALL_GOLD,
                       messages.count > ROOM ? "UP, DOWN: SCROLL   FIRE: BACK" : "FIRE: BACK");
    }
    arena_free(&arena);
}
