/* The benchmark's results as JSON. */
#include "parts.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>

static json_t *number(double value)
{
    return isfinite(value) ? json_real(round(value * 1000) / 1000) : json_null();
}

static json_t *count_or_null(long long value)
{
    return value >= 0 ? json_integer(value) : json_null();
}

static json_t *text_or_null(const char *text)
{
    return json_text_or_null(text ? text : "");
}

struct field {
    const char *name;
    json_t *value;
};

static json_t *object_of(const struct field *fields, int count)
{
    json_t *object = json_object();
    for (int i = 0; i < count; i++)
        json_object_set_new(object, fields[i].name, fields[i].value);
    return object;
}

static json_t *machine_json(const struct machine *machine)
{
    const struct field fields[] = {
        { "cpu", json_text(machine->cpu) },
        { "cores", json_integer(machine->cores) },
        { "simd", json_string(simd_names[machine->simd]) },
        { "kernel", json_text(machine->kernel) },
        { "governor", text_or_null(machine->governor) },
        { "celsius_before", number(machine->before.celsius) },
        { "celsius_after", number(machine->after.celsius) },
        { "throttling_before", count_or_null(machine->before.throttling) },
        { "throttling_after", count_or_null(machine->after.throttling) },
        { "mhz_min", number(machine->mhz.low) },
        { "mhz_max", number(machine->mhz.high) },
        { "other_load", number(machine->other_load) },
        { "memory_kb", count_or_null(machine->memory_kb) },
        { "display", json_text(machine->display) },
        { "screen", text_or_null(machine->screen) },
        { "fallback", text_or_null(machine->fallback) },
        { "width", json_integer(machine->mode.w) },
        { "height", json_integer(machine->mode.h) },
        { "refresh_hz", number(machine->refresh_hz > 0 ? machine->refresh_hz : NAN) },
        { "depth", json_integer(machine->depth) },
        { "sound", text_or_null(machine->sound) },
        { "build", json_text(machine->build) },
    };
    return object_of(fields, COUNT_OF(fields));
}

static json_t *settings_json(const struct settings *settings)
{
    json_t *object = json_object();
    for (int i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        if (setting->kind == KIND_TEXT ||
            !(name_is(setting->section, "screen") || name_is(setting->section, "sound")))
            continue;
        const int value = setting_get(settings, i);
        json_object_set_new(object, setting->name,
                            setting->words ? json_string(setting->words[value])
                                           : json_integer(value));
    }
    return object;
}

static json_t *summary_json(const struct summary *summary)
{
    if (summary->count == 0)
        return json_null();
    return json_pack("{so so so so so so}", "mean_us", number(summary->mean), "p50_us",
                     number(summary->percentiles[P50]), "p95_us", number(summary->percentiles[P95]),
                     "p99_us", number(summary->percentiles[P99]), "p999_us",
                     number(summary->percentiles[P999]), "max_us", number(summary->max));
}

enum bound { FIGURE, LOW, HIGH };

static const struct summary *bound_of(const struct estimate *estimate, enum bound bound)
{
    return bound == LOW ? &estimate->low : bound == HIGH ? &estimate->high : &estimate->all;
}

/* The figures that have an interval, or one end of each. */
static json_t *figures_json(const struct metrics *metrics, enum bound bound)
{
    if (bound_of(&metrics->periods, bound)->count == 0)
        return json_null();
    json_t *stages = json_object();
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        json_object_set_new(stages, stage_names[stage],
                            summary_json(bound_of(&metrics->stages[stage], bound)));
    const enum bound inverse = bound == LOW ? HIGH : bound == HIGH ? LOW : FIGURE;
    const struct summary *frame = bound_of(&metrics->stages[STAGE_FRAME], inverse);
    return json_pack("{so so so so so}", "stages", stages, "flip_intervals",
                     summary_json(bound_of(&metrics->flip_gaps, bound)), "fps",
                     number(1e6 / bound_of(&metrics->periods, inverse)->mean), "low_1_percent_fps",
                     number(1e6 / frame->slowest_means[0]), "low_01_percent_fps",
                     number(1e6 / frame->slowest_means[1]));
}

/* A long run is shortened by keeping the longest frame of each group, so that no spike is lost. */
static json_t *worst_run_json(const struct bench_case *bench_case, const struct metrics *metrics)
{
    const int group = ceil_div(bench_case->frames, TRACE_POINT_MAX),
              first = metrics->worst_run * bench_case->frames, end = first + bench_case->frames;
    json_t *times = json_array(), *spikes[] = { [SPIKE_SLOW] = json_array(), json_array() };
    for (int at = first; at < end; at += group) {
        const struct frame_record *longest = frame_log_at(&bench_case->log, at);
        for (int i = at + 1; i < min_int(at + group, end); i++) {
            const struct frame_record *record = frame_log_at(&bench_case->log, i);
            if (record->stage_ns[STAGE_FRAME] > longest->stage_ns[STAGE_FRAME])
                longest = record;
        }
        const enum spike spike =
            spike_of(longest, metrics->stages[STAGE_FRAME].all.percentiles[P50]);
        if (spike != NO_SPIKE)
            json_array_append_new(spikes[spike], json_integer((at - first) / group));
        json_array_append_new(times, number(longest->stage_ns[STAGE_FRAME] / 1e3));
    }
    return json_pack("{si si so so so}", "run", metrics->worst_run, "frames_per_point", group,
                     "frame_us", times, "slow", spikes[SPIKE_SLOW], "preempted",
                     spikes[SPIKE_PREEMPTED]);
}

/* null without a screen, so that a script can take true to mean a real screen. */
static json_t *holds_json(enum verdict verdict, const struct machine *machine)
{
    return verdict == VERDICT_NONE || machine->refresh_hz == 0
               ? json_null()
               : json_boolean(verdict == VERDICT_HOLDS);
}

static json_t *case_json(const struct bench_case *bench_case, const struct machine *machine)
{
    const struct metrics metrics = bench_case_metrics(bench_case, machine);
    json_t *too_few = json_array();
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        if (bench_case->log.count < samples_needed(percentile_permille[i]))
            json_array_append_new(too_few, json_string(percentile_names[i]));
    }
    const struct field fields[] = {
        { "scene", json_string(bench_case->scene.name) },
        { "variant", json_string(bench_case->variant) },
        { "scroller", json_string(scroller_names[bench_case->engine.scroller]) },
        { "balancer", json_boolean(bench_case->engine.is_balanced) },
        { "simd", json_string(simd_names[bench_case->engine.simd]) },
        { "first_tick", json_integer(bench_case->scene.skipped_ticks + BENCH_WARM_UP_FRAMES) },
        { "frames", json_integer(bench_case->frames) },
        { "runs", json_integer(bench_case->runs) },
        { "missed_flips", json_integer(metrics.missed_flips) },
        { "pixels_hash", json_sprintf("%016" PRIx64, bench_case->pixels_hash) },
        { "interval_low", figures_json(&metrics, LOW) },
        { "interval_high", figures_json(&metrics, HIGH) },
        { "slow_spikes", json_integer(metrics.slow_spikes) },
        { "preempted_spikes", json_integer(metrics.preempted_spikes) },
        { "unpreempted_p99_us", number(metrics.own_p99_us) },
        { "busy_us", number(metrics.thread.percentiles[P50] + metrics.shared_sound_us) },
        { "reference_us", number(bench_case->reference_us) },
        { "sound_us", number(*machine->sound ? bench_case->sound_us : NAN) },
        { "too_few_frames_for", too_few },
        { "capped_by", json_string(metrics.capped_by) },
        { "flatness", number(metrics.flatness) },
        { "background_share", number(metrics.background_share) },
        { "memory_limit_us", number(bench_case->memory_limit_us) },
        { "memory_gb_per_s",
          number(bench_case->bytes_per_frame / bench_case->memory_limit_us / 1000) },
        { "input_lag_us", number(lag_of_any_press(&bench_case->lag)) },
        { "key_presses", json_integer(bench_case->lag.presses) },
        { "key_to_flip_mean_us", number(lag_of_presses_seen(&bench_case->lag)) },
        { "key_to_flip_max_us",
          number(bench_case->lag.presses > 0 ? (double)bench_case->lag.worst_press_ns / 1000
                                             : NAN) },
        { "verdict", json_string(metrics.verdict_text) },
        { "holds", holds_json(metrics.verdict, machine) },
    };
    json_t *object = object_of(fields, COUNT_OF(fields));
    json_object_update_new(object, figures_json(&metrics, FIGURE));
    scaling_add_json(object, &bench_case->scaling);
    json_object_set_new(object, "worst_run", worst_run_json(bench_case, &metrics));
    return object;
}

static json_t *answer_json(const struct answer *answer, const struct machine *machine)
{
    json_t *trials = json_array();
    for (int i = 0; i < answer->trial_count; i++) {
        const struct trial *trial = &answer->trials[i];
        json_array_append_new(trials, json_pack("{ss sb so}", "settings", trial->settings, "holds",
                                                trial->holds, "p99_us",
                                                number(trial->holds ? trial->p99_us : NAN)));
    }
    return json_pack("{so ss ss? ss? so}", "holds", holds_json(answer->verdict, machine), "text",
                     answer->text, "blame", answer->blame, "cause", answer->cause, "trials",
                     trials);
}

static json_t *soak_json(const struct bench_results *results)
{
    json_t *rows = json_array();
    for (const struct soak_row *row = results->soak; row < results->soak + results->soak_count;
         row++)
        json_array_append_new(rows, json_pack("{so so so si so so so}", "seconds",
                                              number(row->seconds), "p50_us", number(row->p50_us),
                                              "p99_us", number(row->p99_us), "missed_flips",
                                              row->missed_flips, "mhz", number(row->sensors.mhz),
                                              "celsius", number(row->sensors.celsius), "throttling",
                                              count_or_null(row->sensors.throttling)));
    return rows;
}

void report_json(FILE *out, const struct bench_results *results, bool is_one_scene)
{
    json_t *warnings = json_array();
    for (int i = 0; i < results->warning_count; i++)
        json_array_append_new(warnings, json_text(results->warnings[i]));
    json_t *root =
        json_pack("{si so so so so}", "format", FORMAT_VERSION, "label",
                  text_or_null(results->label), "machine", machine_json(&results->machine),
                  "settings", settings_json(&results->settings), "warnings", warnings);
    if (results->answer.text)
        json_object_set_new(root, "answer", answer_json(&results->answer, &results->machine));
    if (results->soak_count > 0)
        json_object_set_new(root, "soak", soak_json(results));
    json_t *list = json_array();
    for (int i = 0; i < results->case_count; i++)
        json_array_append_new(list, case_json(&results->cases[i], &results->machine));
    if (is_one_scene)
        json_object_update(root, json_array_get(list, 0));
    else
        json_object_set(root, "results", list);
    if (results->sprites_at_60_hz >= 0)
        json_object_set_new(root, "sprites_at_60_hz", json_integer(results->sprites_at_60_hz));
    json_decref(list);
    json_print_line(out, root);
}
