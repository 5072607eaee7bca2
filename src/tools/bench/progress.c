/* Shows how far the benchmark has got: a line on standard error, and a bar on a console, whose text
 * cannot be seen. */
#include "parts.h"

enum { STEPS = 20, BAR_MS = 150 };

static void show_bar(struct app *app, int filled)
{
    uint32_t pixels[STEPS];
    for (int i = 0; i < STEPS; i++)
        pixels[i] = i < filled ? 0xff46bc34 : 0xff1c2238;
    struct picture bar;
    picture_init(&bar, (struct size){ STEPS, 1 });
    picture_add(&bar, (struct image){ pixels, STEPS, 1, STEPS }, (struct point){ 0, 0 });
    app->devices->display->choice.whole_factor = 0;
    app_present(app, &bar);
    const int64_t until_ns = clock_now_ns() + BAR_MS * NS_PER_MS;
    while (!app_is_exiting(app) && clock_now_ns() < until_ns)
        app_wait(app, until_ns);
}

bool bench_may_go_on(struct app *app)
{
    return !app_has_failed(app) &&
           (!app_is_exiting(app) || FAIL(app->err, "the benchmark was stopped before its end"));
}

bool bench_show_progress(struct bench *bench, double share, const char *doing)
{
    struct app *app = bench->app;
    const int percent = clamp_int((int)(share * 100), max_int(bench->percent_shown, 0), 99);
    if (bench->percent_shown < 0 || percent * STEPS / 100 > bench->percent_shown * STEPS / 100) {
        bench->percent_shown = percent;
        fprintf(stderr, "%3d%%  %s\n", percent, doing);
        if (app->devices->is_console && !app->devices->is_away &&
            !app->devices->display->is_flipping)
            show_bar(app, percent * STEPS / 100);
    }
    return bench_may_go_on(app);
}
