/* Puts the measurements into words: whether the games hold 60 Hz, what is to blame if not, and why
 * the figures may not be trusted. */
#include "parts.h"

#include <math.h>
#include <string.h>

static const double ROOMY_SHARE = 0.8; /* Work that takes less of a frame is not why it misses. */

static bool is_busy(const struct machine *machine)
{
    return machine->other_load > fmax(0.15, 0.1 * machine->cores);
}

static void blame_stage(struct arena *arena, const struct bench_case *bench_case,
                        const struct metrics *metrics, struct answer *answer)
{
    static const char *const jobs[] = { "game logic", "drawing", "scaling and the flip" };
    double most_us = metrics->shared_sound_us, total_us = most_us;
    const char *job = "mixing, on the same core";
    answer->blame = "sound";
    for (int stage = 0; stage < STAGE_FRAME; stage++) {
        /* Without the share that went to the mixer, or to anything else. */
        const double us = metrics->stages[stage].all.percentiles[P50] *
                          metrics->thread.percentiles[P50] /
                          metrics->stages[STAGE_FRAME].all.percentiles[P50];
        total_us += us;
        if (us > most_us) {
            most_us = us;
            answer->blame = stage_names[stage];
            job = jobs[stage];
        }
    }
    answer->cause = arena_format(
        arena,
        "The costliest stage is %s (%s): %.1f ms of the %.1f that a median frame of %s takes.",
        answer->blame, job, most_us / 1000, total_us / 1000, bench_case->scene.level_game->name);
}

static void find_blame(struct arena *arena, const struct bench_case *bench_case,
                       const struct machine *machine, struct answer *answer)
{
    const struct metrics metrics = bench_case_metrics(bench_case, machine);
    const double own_us = metrics.thread.percentiles[P99] + metrics.shared_sound_us;
    if (machine_refreshes_slowly(machine)) {
        answer->blame = "screen";
        answer->cause =
            arena_format(arena, "The screen refreshes at only %.0f Hz.", machine->refresh_hz);
    } else if (bench_case->choice.is_half_rate || own_us > ROOMY_SHARE * FRAME_BUDGET_US) {
        blame_stage(arena, bench_case, &metrics, answer);
    } else if (is_busy(machine) || metrics.preempted_spikes > 0) {
        answer->blame = "load";
        answer->cause = arena_format(arena,
                                     "Something else takes the processor: the game's own work is "
                                     "only %.1f ms a frame. Stop other programs, and try again.",
                                     own_us / 1000);
    } else {
        answer->blame = "screen";
        answer->cause = arena_format(arena,
                                     "Flips are late although a frame takes only %.1f ms, so the "
                                     "display's driver or bus is the limit.",
                                     own_us / 1000);
    }
}

static const char *conclusion(struct arena *arena, const struct machine *machine,
                              enum verdict verdict)
{
    const char *holds = verdict == VERDICT_HOLDS ? "holds" : "does not hold";
    if (machine->refresh_hz == 0)
        return arena_format(arena,
                            "This is not about a screen: it was measured into memory, without "
                            "sound%s. There, the work %s a 60 Hz frame",
                            machine->fallback ? ", since no display could be used" : "",
                            verdict == VERDICT_HOLDS ? "fits" : "does not fit");
    return arena_format(
        arena, "%s: this machine %s 60 Hz %s %dx%d, %s", verdict == VERDICT_HOLDS ? "Yes" : "No",
        holds, *machine->screen ? "at" : "in a window of", machine->mode.w, machine->mode.h,
        !*machine->sound ? "without sound"
        : strcmp(machine->sound, AUDIO_SILENT_DEVICE) == 0
            ? "mixing sound that this build cannot play"
            : "with sound");
}

struct answer bench_answer(struct arena *arena, const struct bench_results *results)
{
    const struct machine *machine = &results->machine;
    const struct bench_case *worst = results->cases;
    struct metrics worst_metrics = { 0 };
    for (int i = 0; i < results->case_count && results->cases[i].scene.is_costliest; i++) {
        const struct metrics metrics = bench_case_metrics(&results->cases[i], machine);
        if (metrics.verdict == VERDICT_NONE)
            return (struct answer){ .text = arena_format(
                                        arena, "No verdict: that takes %d frames of each game.",
                                        VERDICT_FRAMES_MIN) };
        if (metrics.verdict > worst_metrics.verdict ||
            (metrics.verdict == worst_metrics.verdict &&
             metrics.stages[STAGE_FRAME].all.percentiles[P99] >
                 worst_metrics.stages[STAGE_FRAME].all.percentiles[P99])) {
            worst = &results->cases[i];
            worst_metrics = metrics;
        }
    }
    struct answer answer = { .verdict = worst_metrics.verdict };
    const char *game = worst->scene.level_game->name;
    char scaling[SCALING_TEXT_SIZE];
    scaling_describe(&worst->scaling, scaling);
    const double p99_us = worst_metrics.stages[STAGE_FRAME].all.percentiles[P99];
    const char *detail = arena_format(arena, "p99 is %.1f ms of 16.7%s", p99_us / 1000,
                                      answer.verdict == VERDICT_HOLDS && p99_us > FRAME_BUDGET_US
                                          ? ", which drawing ahead only just absorbs"
                                          : "");
    if (worst->choice.is_half_rate)
        detail = "play would drop to 30";
    else if (answer.verdict == VERDICT_MISSES && worst_metrics.missed_flips > 0)
        detail = arena_format(arena, "%d flips were missed in %d frames",
                              worst_metrics.missed_flips, worst->log.count);
    answer.text = arena_format(arena, "%s. In the costliest stretch of %s, %s (scaling: %s).",
                               conclusion(arena, machine, answer.verdict), game, detail, scaling);
    if (answer.verdict == VERDICT_MISSES)
        find_blame(arena, worst, machine, &answer);
    return answer;
}

static void warn_of(struct bench_results *results, const char *text)
{
    results->warnings[results->warning_count++] = text;
}

static void warn_of_noise(struct arena *arena, struct bench_results *results)
{
    const struct bench_case *noisiest = NULL;
    double most = 10;
    int frames = 0, preempted = 0;
    for (int i = 0; i < results->case_count; i++) {
        const struct metrics metrics = bench_case_metrics(&results->cases[i], &results->machine);
        const struct estimate *frame = &metrics.stages[STAGE_FRAME];
        const double noise = noise_percent(frame->all.percentiles[P50], frame->low.percentiles[P50],
                                           frame->high.percentiles[P50]);
        if (frame->low.count > 0 && noise > most) {
            most = noise;
            noisiest = &results->cases[i];
        }
        frames += frame->all.count;
        preempted += metrics.preempted_spikes;
    }
    if (preempted > 1 && preempted > frames / 100)
        warn_of(results, arena_format(arena,
                                      "%d of %d frames were spikes only because they were "
                                      "preempted, which inflates p99",
                                      preempted, frames));
    if (noisiest)
        warn_of(results, arena_format(arena,
                                      "the runs of %s disagree about p50 by %.0f%%; use more "
                                      "--runs, or a quieter machine",
                                      noisiest->scene.name, most));
}

void bench_add_warnings(struct arena *arena, struct bench_results *results)
{
    const struct machine *machine = &results->machine;
    if (machine->fallback)
        warn_of(results, arena_format(arena, "no screen was measured: %s", machine->fallback));
    if (is_busy(machine))
        warn_of(results, arena_format(arena,
                                      "the machine is busy: other load took %.0f%% of a core "
                                      "meanwhile",
                                      machine->other_load * 100));
    if (machine->was_throttled)
        warn_of(results, machine->after.has_pi_flags
                             ? "the processor was throttled, for heat or a weak power supply"
                             : "the processor was throttled for heat");
    if (machine->mhz.high > machine->mhz.low * 1.1)
        warn_of(results, arena_format(arena, "the clock speed changed, between %.0f and %.0f MHz%s",
                                      machine->mhz.low, machine->mhz.high,
                                      strcmp(machine->governor, "performance") == 0
                                          ? ""
                                          : "; the performance governor keeps it steady"));
    warn_of_noise(arena, results);
}
