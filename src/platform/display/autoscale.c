/* Auto scaling: picks the best-looking choice that holds the frame rate, and steps down if flips
 * are missed in play. docs/screens.md has the rules. */
#include "warpway/platform/display.h"

#include "warpway/world/controls.h"

enum {
    CANDIDATE_MAX = 32,
    SMALLEST_FILL_PERCENT = 45,   /* Of the height or width. Any smaller, and 30 Hz is better. */
    STEP_PERCENT = 10,            /* Of a frame: a step down's saving, a step up's headroom. */
    HALF_RATE_GAME_PERCENT = 125, /* Two ticks, but one picture. */

    LATE_FLIPS_IN_BAD_SECOND = 2,
    WATCHED_SECONDS = 5,
    BAD_SECONDS_TO_STEP_DOWN = 4,
    FIRST_HOLD_SECONDS = 600, /* Until a step down is forgotten. Each one doubles it. */
    HOLD_DOUBLINGS_MAX = 8,
};

struct candidates { /* Best-looking first. */
    struct display *display;
    const struct picture *picture;
    struct scaling_choice choices[CANDIDATE_MAX];
    int64_t costs_ns[CANDIDATE_MAX]; /* 0 until it is timed. */
    int count;
};

static struct scaling_report report_on(const struct candidates *candidates,
                                       struct scaling_choice choice)
{
    candidates->display->choice = choice;
    return display_report_scaling(candidates->display, candidates->picture);
}

static bool looks_the_same(const struct scaling_report *a, const struct scaling_report *b)
{
    return a->uses_plane == b->uses_plane && sizes_match(a->fit.screen, b->fit.screen) &&
           sizes_match(rect_size(a->fit.area), rect_size(b->fit.area)) &&
           (a->fit.filter == b->fit.filter || fit_is_whole(a->fit));
}

static void add_candidate(struct candidates *candidates, struct scaling_choice choice)
{
    const struct scaling_report report = report_on(candidates, choice);
    for (int i = 0; i < candidates->count; i++) {
        const struct scaling_report earlier = report_on(candidates, candidates->choices[i]);
        /* Scanlines are the user's own choice, and a small picture has no room for them. */
        if (looks_the_same(&report, &earlier) ||
            report.fit.has_scanlines != earlier.fit.has_scanlines)
            return;
    }
    if (candidates->count < CANDIDATE_MAX)
        candidates->choices[candidates->count++] = choice;
}

static void add_whole_factors(struct candidates *candidates, bool uses_smaller_mode)
{
    const struct fit best =
        report_on(candidates, (struct scaling_choice){ .uses_smaller_mode = uses_smaller_mode })
            .fit;
    for (int factor = best.area.h / best.rotated.h; factor > 0; factor--) {
        const struct scaling_choice choice = { .is_nearest = true,
                                               .uses_smaller_mode = uses_smaller_mode,
                                               .whole_factor = factor };
        if (rect_fills(report_on(candidates, choice).fit.area, best.screen, SMALLEST_FILL_PERCENT))
            add_candidate(candidates, choice);
    }
}

/* A modeset blanks the screen for a moment. So a smaller mode is kept once set, and menus, which
 * need no steady frame rate, never switch to it. */
static void list_candidates(struct candidates *candidates, bool is_menu)
{
    const bool has_smaller_mode = candidates->display->smaller_mode.w > 0,
               is_smaller = has_smaller_mode && candidates->display->choice.uses_smaller_mode,
               may_get_smaller = has_smaller_mode && !is_menu;
    const bool modes[] = { is_smaller, is_smaller || may_get_smaller };
    for (int i = 0; i < COUNT_OF(modes); i++) {
        add_candidate(candidates, (struct scaling_choice){ .uses_smaller_mode = modes[i] });
        add_candidate(candidates, (struct scaling_choice){ .uses_smaller_mode = modes[i],
                                                           .allows_soft_plane = true });
        add_candidate(candidates,
                      (struct scaling_choice){ .uses_smaller_mode = modes[i], .is_nearest = true });
    }
    for (int i = 0; !is_menu && i < COUNT_OF(modes); i++)
        add_whole_factors(candidates, modes[i]);
}

static int64_t frame_ns(const struct display *display, bool is_half_rate)
{
    const int64_t wanted_ns = (is_half_rate ? 2 : 1) * NS_PER_SECOND / TICKS_PER_SECOND;
    return max_ns(display->refresh_ns, wanted_ns);
}

static int64_t need_ns(struct candidates *candidates, int index, struct frame_load load,
                       bool is_half_rate)
{
    if (candidates->costs_ns[index] == 0) {
        candidates->display->choice = candidates->choices[index];
        candidates->costs_ns[index] =
            1 + display_time_scaling(candidates->display, candidates->picture);
    }
    return candidates->costs_ns[index] +
           (is_half_rate ? load.game_ns * HALF_RATE_GAME_PERCENT / 100 + 2 * load.sound_ns
                         : load.game_ns + load.sound_ns);
}

static int *last_rank_of(struct autoscaler *autoscaler, const void *subject)
{
    int i = 0;
    while (i + 1 < COUNT_OF(autoscaler->subjects) && autoscaler->subjects[i].subject &&
           autoscaler->subjects[i].subject != subject)
        i++;
    if (autoscaler->subjects[i].subject != subject)
        autoscaler->subjects[i].rank = 0;
    autoscaler->subjects[i].subject = subject;
    return &autoscaler->subjects[i].rank;
}

/* Ranks cover the candidates at 60 Hz, then again at 30. Returns -1 if none fits the frame. */
static int best_rank(const struct autoscaler *autoscaler, struct candidates *candidates,
                     struct frame_load load, int last_rank)
{
    for (int rank = 0; rank < (load.is_menu ? 1 : 2) * candidates->count; rank++) {
        const bool is_half_rate = rank >= candidates->count;
        const int percent = 100 - (rank < last_rank ? STEP_PERCENT : 0);
        if (need_ns(candidates, rank % candidates->count, load, is_half_rate) +
                autoscaler->extra_ns <=
            frame_ns(candidates->display, is_half_rate) * percent / 100)
            return rank;
    }
    return -1;
}

static int cheapest_candidate(const struct candidates *candidates)
{
    int cheapest = 0;
    for (int i = 1; i < candidates->count; i++) {
        if (candidates->costs_ns[i] < candidates->costs_ns[cheapest] * (100 - STEP_PERCENT) / 100)
            cheapest = i;
    }
    return cheapest;
}

void autoscaler_choose(struct autoscaler *autoscaler, struct display *display,
                       const struct picture *picture, struct frame_load load, int64_t now_ns)
{
    if (now_ns >= autoscaler->extra_until_ns)
        autoscaler->extra_ns = 0;
    struct candidates candidates = { .display = display, .picture = picture };
    list_candidates(&candidates, load.is_menu);
    int menu_rank = 0, *rank = load.is_menu ? &menu_rank : last_rank_of(autoscaler, load.subject);
    *rank = best_rank(autoscaler, &candidates, load, *rank);
    autoscaler->holds = *rank >= 0;
    if (!autoscaler->holds)
        *rank = cheapest_candidate(&candidates) + (load.is_menu ? 0 : candidates.count);

    const bool is_half_rate = *rank >= candidates.count;
    autoscaler->is_best = *rank == 0;
    autoscaler->best_need_ns = need_ns(&candidates, 0, load, false);
    autoscaler->need_ns = need_ns(&candidates, *rank % candidates.count, load, is_half_rate);
    autoscaler->watch = (struct miss_watch){ 0 };
    display->choice = candidates.choices[*rank % candidates.count];
    display->choice.is_half_rate = is_half_rate;
}

/* Scaling cannot fix flips that are late although frames are short, as on a slow bus. */
static bool is_bad_second(const struct miss_watch *watch, int64_t period_ns)
{
    return watch->late_flips >= LATE_FLIPS_IN_BAD_SECOND &&
           watch->work_ns >= watch->frames * period_ns / 4;
}

bool autoscaler_note_frame(struct autoscaler *autoscaler, const struct display *display,
                           int64_t work_ns, bool was_flip_late, int64_t now_ns)
{
    struct miss_watch *watch = &autoscaler->watch;
    if (watch->frames++ == 0)
        watch->start_ns = now_ns;
    watch->late_flips += was_flip_late;
    watch->work_ns += work_ns;
    if (now_ns - watch->start_ns < NS_PER_SECOND)
        return false;
    const int64_t period_ns = frame_ns(display, display->choice.is_half_rate);
    const unsigned history = watch->bad_seconds << 1 | is_bad_second(watch, period_ns);
    *watch = (struct miss_watch){ .bad_seconds = history % (1U << WATCHED_SECONDS) };
    if (__builtin_popcount(watch->bad_seconds) < BAD_SECONDS_TO_STEP_DOWN || !autoscaler->holds)
        return false;

    /* Assume that unmeasured work takes the rest of the frame, and a little more. */
    autoscaler->extra_ns = period_ns * (100 + STEP_PERCENT) / 100 - autoscaler->need_ns;
    autoscaler->extra_until_ns = now_ns + (FIRST_HOLD_SECONDS * NS_PER_SECOND << min_int(
                                               autoscaler->steps_down++, HOLD_DOUBLINGS_MAX));
    return true;
}

void autoscaler_explain(const struct autoscaler *autoscaler, const struct display *display,
                        char text[SCALING_REASON_SIZE])
{
    const double best_ms = (double)autoscaler->best_need_ns / NS_PER_MS,
                 frame_ms = (double)frame_ns(display, false) / NS_PER_MS;
    if (display->scaling_options.scaling != SCALING_AUTO)
        snprintf(text, SCALING_REASON_SIZE, "set by you");
    else if (!display_can_autoscale(display))
        snprintf(text, SCALING_REASON_SIZE, "this display does not adapt");
    else if (autoscaler->is_best)
        snprintf(text, SCALING_REASON_SIZE, "needs %.1f ms of %.1f", best_ms, frame_ms);
    else if (autoscaler->extra_ns > 0)
        snprintf(text, SCALING_REASON_SIZE, "a better one kept missing flips");
    else
        snprintf(text, SCALING_REASON_SIZE, "the best needs %.1f ms of %.1f", best_ms, frame_ms);
}
