/* Reads back what report_json wrote. */
#include "saved_results.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

enum { FILE_BYTES_MAX = 1 << 22, TEXT_MAX = 400 };

static json_t *parse_file(const char *path, struct error *err)
{
    FILE *file = file_open_regular(path, err);
    if (!file)
        return NULL;
    struct arena scratch = { 0 };
    char *text = ARENA_NEW(&scratch, char, FILE_BYTES_MAX + 1);
    const size_t length = fread(text, 1, FILE_BYTES_MAX + 1, file);
    const size_t bom_size = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t json_error;
    json_t *root = length <= FILE_BYTES_MAX
                       ? json_loadb(text + bom_size, length - bom_size, 0, &json_error)
                       : NULL;
    if (length > FILE_BYTES_MAX)
        error_set(err, "%s: larger than the limit of %d MB", path, FILE_BYTES_MAX >> 20);
    else if (!root)
        error_set(err, "%s:%d: bad JSON: %s", path, json_error.line, json_error.text);
    arena_free(&scratch);
    fclose(file);
    return root;
}

/* NULL unless it is a string. */
static const char *text_of(struct arena *arena, const json_t *value)
{
    const char *text = json_string_value(value);
    if (!text)
        return NULL;
    size_t length = strnlen(text, TEXT_MAX);
    while ((text[length] & 0xc0) == 0x80) /* Not in the middle of a character. */
        length--;
    return text_printable(arena, arena_format(arena, "%.*s", (int)length, text));
}

static const char *text_at(struct arena *arena, const json_t *object, const char *key)
{
    return text_of(arena, json_object_get(object, key));
}

static double number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

/* A string, a number or a boolean, in words. */
static const char *word_of(struct arena *arena, const json_t *value)
{
    return json_is_number(value)    ? arena_format(arena, "%g", json_number_value(value))
           : json_is_boolean(value) ? (json_is_true(value) ? "on" : "off")
                                    : text_of(arena, value);
}

static const char *word_at(struct arena *arena, const json_t *object, const char *key)
{
    return word_of(arena, json_object_get(object, key));
}

static const char *range_at(struct arena *arena, const json_t *object, const char *from,
                            const char *to, const char *unit)
{
    const double first = number_at(object, from), second = number_at(object, to);
    return isnan(first + second) ? NULL
                                 : arena_format(arena, "%.4g to %.4g %s", first, second, unit);
}

static void read_figures(const json_t *all, const json_t *low, const json_t *high,
                         struct figure figures[SAVED_FIGURE_COUNT])
{
    static const char *const keys[] = { "p50_us", "p95_us", "p99_us", "p999_us", "max_us" };
    for (int i = 0; i < SAVED_FIGURE_COUNT; i++)
        figures[i] = (struct figure){ number_at(all, keys[i]), number_at(low, keys[i]),
                                      number_at(high, keys[i]) };
}

static const json_t *stage_of(const json_t *object, int stage)
{
    return json_object_get(json_object_get(object, "stages"), stage_names[stage]);
}

static void mark_spikes(struct saved_case *saved, const json_t *indices, enum spike spike)
{
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_int_t index = json_integer_value(json_array_get(indices, i));
        if (index >= 0 && index < saved->trace_count)
            saved->trace[index].spike = spike;
    }
}

static void read_trace(struct arena *arena, const json_t *run, struct saved_case *saved)
{
    const json_t *times = json_object_get(run, "frame_us");
    saved->trace_count = min_int((int)json_array_size(times), TRACE_POINT_MAX);
    saved->trace = ARENA_NEW(arena, struct trace_point, saved->trace_count);
    for (int i = 0; i < saved->trace_count; i++)
        saved->trace[i].us = json_number_value(json_array_get(times, (size_t)i));
    mark_spikes(saved, json_object_get(run, "slow"), SPIKE_SLOW);
    mark_spikes(saved, json_object_get(run, "preempted"), SPIKE_PREEMPTED);
}

static bool read_case(struct arena *arena, json_t *result, struct saved_case *saved,
                      struct error *err)
{
    json_t *stages = NULL;
    const char *scene = NULL;
    json_error_t json_error;
    *saved = (struct saved_case){
        .runs = 1,
        .pixels_hash = text_at(arena, result, "pixels_hash"),
        .scaling = text_at(arena, result, "scaling"),
        .missed_flips = number_at(result, "missed_flips"),
        .slow_spikes = number_at(result, "slow_spikes"),
        .preempted_spikes = number_at(result, "preempted_spikes"),
        .reference_us = number_at(result, "reference_us"),
        .busy_us = number_at(result, "busy_us"),
        .sound_us = number_at(result, "sound_us"),
        .facts = { { "frames a run", word_at(arena, result, "frames"), true },
                   { "first tick", word_at(arena, result, "first_tick"), true },
                   { "scaling", word_at(arena, result, "scaling"), true },
                   { "SIMD", word_at(arena, result, "simd"), true },
                   { "scroller", word_at(arena, result, "scroller"), true },
                   { "balancer", word_at(arena, result, "balancer"), true } },
    };
    if (json_unpack_ex(result, &json_error, 0, "{ss s?i s?i so}", "scene", &scene, "frames",
                       &saved->frames, "runs", &saved->runs, "stages", &stages) != 0)
        return FAIL(err, "%s", json_error.text);
    const char *variant = text_at(arena, result, "variant");
    saved->label = arena_format(arena, "%s%s%s", text_at(arena, result, "scene"),
                                variant && *variant ? " " : "", variant ? variant : "");
    const json_t *low = json_object_get(result, "interval_low"),
                 *high = json_object_get(result, "interval_high");
    for (int i = 0; i < STAGE_COUNT; i++) {
        read_figures(stage_of(result, i), stage_of(low, i), stage_of(high, i), saved->stages[i]);
        if (!(saved->stages[i][P50].us >= 0 && saved->stages[i][P99].us >= 0))
            return FAIL(err, "%s needs times p50_us and p99_us for the stage '%s'", saved->label,
                        stage_names[i]);
    }
    read_figures(json_object_get(result, "flip_intervals"), json_object_get(low, "flip_intervals"),
                 json_object_get(high, "flip_intervals"), saved->flip_gaps);
    read_trace(arena, json_object_get(result, "worst_run"), saved);
    return true;
}

static const char *describe_settings(struct arena *arena, json_t *settings)
{
    const char *text = NULL, *key;
    json_t *value;
    json_object_foreach(settings, key, value)
    {
        const char *word = word_of(arena, value);
        if (word && (!text || strlen(text) < TEXT_MAX))
            text =
                arena_format(arena, "%s%s%.20s %s", text ? text : "", text ? ", " : "", key, word);
    }
    return text ? text_printable(arena, text) : NULL;
}

static void read_machine(struct arena *arena, const json_t *root, struct saved_results *saved)
{
    const json_t *machine = json_object_get(root, "machine");
    const char *cpu = text_at(arena, machine, "cpu"), *display = text_at(arena, machine, "display"),
               *sound = text_at(arena, machine, "sound");
    const double width = number_at(machine, "width"), height = number_at(machine, "height"),
                 hz = number_at(machine, "refresh_hz"), load = number_at(machine, "other_load");
    const char *size = isnan(width + height) ? NULL : arena_format(arena, "%gx%g", width, height);
    const struct fact facts[] = {
        { "processor", cpu, true },
        { "cores", word_at(arena, machine, "cores"), true },
        { "SIMD", text_at(arena, machine, "simd"), false },
        { "display", display, true },
        { "size", size, true },
        { "refresh", isnan(hz) ? NULL : arena_format(arena, "%.3g Hz", hz), true },
        { "bits a pixel", word_at(arena, machine, "depth"), true },
        { "sound", sound ? sound : "none", true },
        { "settings", describe_settings(arena, json_object_get(root, "settings")), true },
        { "governor", text_at(arena, machine, "governor"), true },
        { "clock", range_at(arena, machine, "mhz_min", "mhz_max", "MHz"), false },
        { "heat", range_at(arena, machine, "celsius_before", "celsius_after", "C"), false },
        { "other load",
          isnan(load) ? NULL : arena_format(arena, "%.0f%% of a core", fmin(load, 1e4) * 100),
          false },
        { "kernel", text_at(arena, machine, "kernel"), true },
        { "build", text_at(arena, machine, "build"), false },
    };
    _Static_assert(sizeof facts == sizeof saved->facts, "each has its place");
    memcpy(saved->facts, facts, sizeof facts);
    saved->summary = arena_format(arena, "%s on %s %s", cpu ? cpu : "an unknown processor",
                                  display ? display : "an unknown display", size ? size : "");
    saved->is_from_memory = display && strcmp(display, "memory") == 0;
    saved->has_fallen_back = json_is_string(json_object_get(machine, "fallback"));
}

static void read_answer(struct arena *arena, const json_t *root, struct saved_results *saved)
{
    const json_t *answer = json_object_get(root, "answer"),
                 *holds = json_object_get(answer, "holds"),
                 *trials = json_object_get(answer, "trials"),
                 *warnings = json_object_get(root, "warnings");
    saved->verdict = json_is_true(holds)    ? VERDICT_HOLDS
                     : json_is_false(holds) ? VERDICT_MISSES
                                            : VERDICT_NONE;
    saved->answer = text_at(arena, answer, "text");
    saved->cause = text_at(arena, answer, "cause");
    for (size_t i = 0, count = 0; i < TRIAL_MAX; i++) {
        const json_t *trial = json_array_get(trials, i);
        if (json_is_true(json_object_get(trial, "holds")))
            saved->remedies[count++] = text_at(arena, trial, "settings");
    }
    for (size_t i = 0; i < WARNING_MAX; i++)
        saved->warnings[i] = text_of(arena, json_array_get(warnings, i));
}

static void read_soak(const json_t *rows, struct saved_results *saved)
{
    static const char *const keys[] = { "seconds", "p50_us", "p99_us", "mhz", "celsius" };
    saved->soak_count = min_int((int)json_array_size(rows), SOAK_ROW_MAX);
    for (int row = 0; row < saved->soak_count; row++) {
        for (int i = 0; i < SOAK_COLUMN_COUNT; i++)
            saved->soak[i][row] = number_at(json_array_get(rows, (size_t)row), keys[i]);
    }
}

static bool read_saved(struct arena *arena, json_t *root, struct saved_results *saved,
                       struct error *err)
{
    const json_t *list = json_object_get(root, "results");
    if (number_at(root, "format") > FORMAT_VERSION)
        return FAIL(err, "a newer warpway saved it, in format %g; this one reads %d",
                    number_at(root, "format"), FORMAT_VERSION);
    if (json_array_size(list) > BENCH_CASE_MAX)
        return FAIL(err, "more than the limit of %d results", BENCH_CASE_MAX);
    saved->case_count = max_int((int)json_array_size(list), 1);
    saved->cases = ARENA_NEW(arena, struct saved_case, saved->case_count);
    for (int i = 0; i < saved->case_count; i++) {
        json_t *result = json_array_size(list) > 0 ? json_array_get(list, (size_t)i) : root;
        if (!read_case(arena, result, &saved->cases[i], err)) {
            error_prefix(err, "not a result of 'warpway bench --json'");
            return false;
        }
    }
    const char *label = text_at(arena, root, "label");
    saved->name = label && *label ? label : saved->path;
    read_machine(arena, root, saved);
    read_answer(arena, root, saved);
    read_soak(json_object_get(root, "soak"), saved);
    return true;
}

const struct saved_results *saved_results_load(struct arena *arena, const char *path,
                                               struct error *err)
{
    struct saved_results *saved = ARENA_NEW(arena, struct saved_results, 1);
    saved->path = text_printable(arena, path);
    json_t *root = parse_file(path, err);
    const bool ok = root && read_saved(arena, root, saved, err);
    if (root && !ok)
        error_prefix(err, "%s", path);
    json_decref(root);
    return ok ? saved : NULL;
}

const struct saved_case *saved_case_find(const struct saved_results *results, const char *label)
{
    for (int i = 0; i < results->case_count; i++) {
        if (strcmp(results->cases[i].label, label) == 0)
            return &results->cases[i];
    }
    return NULL;
}
