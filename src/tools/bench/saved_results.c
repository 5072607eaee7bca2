/* Reads back what report_json wrote. */
#include "parts.h"

#include <jansson.h>
#include <string.h>

enum { FILE_BYTES_MAX = 1 << 22 };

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

/* Replaces control characters, as error_set does, so that a file cannot send terminal escapes. */
static void copy_sanitised(char *text, size_t size, const char *first, const char *second)
{
    struct error plain;
    error_set(&plain, "%s%s%s", first, *second ? " " : "", second);
    snprintf(text, size, "%.*s", (int)size - 1, plain.cause);
}

static bool read_saved_case(json_t *result, struct saved_case *bench_case, json_error_t *json_error)
{
    const char *scene = NULL, *variant = "", *hash = "";
    json_t *stages = NULL;
    if (json_unpack_ex(result, json_error, 0, "{ss s?s s?s s?i so}", "scene", &scene, "variant",
                       &variant, "pixels_hash", &hash, "frames", &bench_case->frames, "stages",
                       &stages) != 0)
        return false;
    copy_sanitised(bench_case->label, sizeof bench_case->label, scene, variant);
    copy_sanitised(bench_case->pixels_hash, sizeof bench_case->pixels_hash, hash, "");
    for (int i = 0; i < STAGE_COUNT; i++) {
        if (json_unpack_ex(stages, json_error, 0, "{s{sF sF}}", stage_names[i], "p50_us",
                           &bench_case->p50_us[i], "p99_us", &bench_case->p99_us[i]) != 0)
            return false;
    }
    return true;
}

static bool read_saved(json_t *root, const char *path, struct saved_results *saved,
                       struct error *err)
{
    const char *cpu = "", *display = "";
    int format = FORMAT_VERSION, width = 0, height = 0;
    json_t *list = NULL;
    json_error_t json_error;
    bool ok = json_unpack_ex(root, &json_error, 0, "{s?i s?o s?{s?s s?s s?i s?i}}", "format",
                             &format, "results", &list, "machine", "cpu", &cpu, "display", &display,
                             "width", &width, "height", &height) == 0;
    if (format > FORMAT_VERSION)
        return FAIL(err, "%s: a newer warpway saved it, in format %d; this one reads %d", path,
                    format, FORMAT_VERSION);
    if (json_array_size(list) > BENCH_CASE_MAX)
        return FAIL(err, "%s: more than the limit of %d results", path, BENCH_CASE_MAX);
    char screen[96];
    snprintf(screen, sizeof screen, "on %.60s %dx%d", display, width, height);
    copy_sanitised(saved->machine, sizeof saved->machine, cpu, screen);
    saved->case_count = list ? (int)json_array_size(list) : 1;
    for (int i = 0; ok && i < saved->case_count; i++)
        ok = read_saved_case(list ? json_array_get(list, (size_t)i) : root, &saved->cases[i],
                             &json_error);
    return ok || FAIL(err, "%s: not a result of 'warpway bench --json': %s", path, json_error.text);
}

bool saved_results_load(const char *path, struct saved_results *saved, struct error *err)
{
    *saved = (struct saved_results){ 0 };
    json_t *root = parse_file(path, err);
    const bool ok = root && read_saved(root, path, saved, err);
    json_decref(root);
    return ok;
}
