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

static json_t *machine_json(const struct machine *machine)
{
    return json_pack("{ss si ss ss ss? so so so so ss si si so ss}", "cpu", machine->cpu, "cores",
                     machine->cores, "simd", simd_names[machine->simd], "kernel", machine->kernel,
                     "governor", *machine->governor ? machine->governor : NULL, "celsius_before",
                     number(machine->celsius[0]), "celsius_after", number(machine->celsius[1]),
                     "throttling_before", count_or_null(machine->throttling[0]), "throttling_after",
                     count_or_null(machine->throttling[1]), "display", machine->display, "width",
                     machine->mode.w, "height", machine->mode.h, "refresh_hz",
                     number(machine->refresh_hz > 0 ? machine->refresh_hz : NAN), "build",
                     machine->build);
}

static json_t *stages_json(const struct metrics *metrics)
{
    json_t *stages = json_object();
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const struct summary *summary = &metrics->stages[stage];
        json_object_set_new(stages, stage_names[stage],
                            json_pack("{so so so so so so}", "mean_us", number(summary->mean),
                                      "p50_us", number(summary->percentiles[P50]), "p95_us",
                                      number(summary->percentiles[P95]), "p99_us",
                                      number(summary->percentiles[P99]), "p999_us",
                                      number(summary->percentiles[P999]), "max_us",
                                      number(summary->max)));
    }
    return stages;
}

static json_t *case_json(const struct bench_case *bench_case, const struct machine *machine)
{
    const struct metrics metrics = bench_case_metrics(bench_case, machine);
    json_t *too_few = json_array();
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        if (bench_case->log.count < samples_needed(percentile_permille[i]))
            json_array_append_new(too_few, json_string(percentile_names[i]));
    }
    const struct {
        const char *name;
        json_t *value;
    } fields[] = {
        { "scene", json_string(bench_case->scene.name) },
        { "variant", json_string(bench_case->variant) },
        { "scroller", json_string(scroller_names[bench_case->engine.scroller]) },
        { "balancer", json_boolean(bench_case->engine.is_balanced) },
        { "simd", json_string(simd_names[bench_case->engine.simd]) },
        { "frames", json_integer(bench_case->frames) },
        { "runs", json_integer(bench_case->runs) },
        { "missed_flips", json_integer(bench_case->missed_flips) },
        { "pixels_hash", json_sprintf("%016" PRIx64, bench_case->pixels_hash) },
        { "stages", stages_json(&metrics) },
        { "too_few_frames_for", too_few },
        { "fps", number(metrics.achieved_fps) },
        { "capped_by", json_string(metrics.capped_by) },
        { "low_1_percent_fps", number(metrics.low_fps[0]) },
        { "low_01_percent_fps", number(metrics.low_fps[1]) },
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
        { "verdict", json_string(metrics.verdict) },
    };
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(fields); i++)
        json_object_set_new(object, fields[i].name, fields[i].value);
    scaling_add_json(object, &bench_case->scaling);
    return object;
}

void report_json(FILE *out, const struct bench_results *results, bool is_one_scene)
{
    json_t *root =
        json_pack("{si so}", "format", FORMAT_VERSION, "machine", machine_json(&results->machine));
    json_t *list = json_array();
    for (int i = 0; i < results->case_count; i++)
        json_array_append_new(list, case_json(&results->cases[i], &results->machine));
    if (is_one_scene)
        json_object_update(root, json_array_get(list, 0));
    else
        json_object_set(root, "results", list);
    if (results->sprites_at_60_hz >= 0)
        json_object_set_new(root, "sprites_at_60_hz", json_integer(results->sprites_at_60_hz));
    json_dumpf(root, out, JSON_REAL_PRECISION(12));
    fputc('\n', out);
    json_decref(list);
    json_decref(root);
}
