#include "cli.h"

#include <stdlib.h>
#include <string.h>

enum option_type { FLAG, TEXT, NUMBER, PERCENT, CHOICE, SIZE, MODE, AREA, POINT, SEED };

enum { AT_MAX = 10000000 };

struct option_spec {
    const char *name, *value_name;
    enum command_bit commands;
    enum option_type type;
    size_t offset;
    const char *help;
    int most; /* For a number; or the count of choices. */
    const char *const *choices;
};

static const char *const display_names[] = { "auto", "drm", "fbdev", "window", "memory" };
static const char *const switch_names[] = { "off", "on" };
static const char *const depth_names[] = { "auto", "16", "24", "32" };
static const char *const plane_scaling_names[] = { "auto", "off", "on" };
static const char *const pilot_names[] = { "auto", "idle", "random" };
static const char *const overlay_names[] = { "none", "times", "xray" };
static const char *const comparison_names[] = { "scrollers", "balancer", "simd" };

#define AT(field) offsetof(struct options, field)
#define FROM(names) COUNT_OF(names), names

/* clang-format off */
static const struct option_spec specs[] = {
    { "level", "N|FILE", FOR_PLAY, TEXT, AT(level), "a level's number, or a Tiled map", 0, NULL },
    { "pilot", NULL, FOR_PLAY | FOR_VIEW, CHOICE, AT(pilot),
      "who holds the buttons, if not you", FROM(pilot_names) },
    { "difficulty", NULL, FOR_PLAY | FOR_CHECK, CHOICE, AT(difficulty),
      "if not the setting's; normal with a pilot", FROM(difficulty_names) },
    { "event", NULL, FOR_PLAY, CHOICE, AT(event), "in Rally; a race if not given",
      FROM(rally_mode_names) },
    { "car", NULL, FOR_PLAY, CHOICE, AT(car), "in Rally", FROM(rally_model_names) },
    { "seed", "N", FOR_PLAY | FOR_CHECK, SEED, AT(seed), "for chance; 1 with a pilot", 0, NULL },
    { "frames", "N", FOR_PLAY | FOR_VIEW | FOR_TITLE, NUMBER, AT(frames),
      "stop after this many, at 60 a second", INT32_MAX, NULL },
    { "shot", "FILE.png", FOR_PLAY | FOR_VIEW | FOR_TITLE, TEXT, AT(shot),
      "save the last frame, unscaled", 0, NULL },
    { "screen-shot", "FILE.png", FOR_PLAY | FOR_VIEW | FOR_TITLE, TEXT, AT(screen_shot),
      "save the memory display's last screen, as scaled", 0, NULL },
    { "overlay", NULL, FOR_PLAY | FOR_VIEW, CHOICE, AT(overlay),
      "start with one on, and keep it in --shot", FROM(overlay_names) },
    { "kiosk", NULL, FOR_TITLE, FLAG, AT(kiosk), "be an arcade cabinet; 9 opens its service menu", 0, NULL },
    { "at", "X,Y", FOR_RENDER, POINT, AT(at), "the map pixel at the top left corner", 0, NULL },
    { "view", "WxH", FOR_RENDER, AREA, AT(view), "if not all the rest of the map", 0, NULL },
    { "output", "FILE.png", FOR_RENDER, TEXT, AT(output), "the picture; -o for short", 0, NULL },
    { "scene", "NAME", FOR_BENCH, TEXT, AT(scene),
      "classic, storm, drive, blast, raid:N or rally:N; else all", 0, NULL },
    { "frames", "N", FOR_BENCH, NUMBER, AT(frames),
      "in each run, after the warm-up", BENCH_FRAME_MAX, NULL },
    { "runs", "N", FOR_BENCH, NUMBER, AT(runs), "repeat the same frames", 10000, NULL },
    { "compare", NULL, FOR_BENCH, CHOICE, AT(comparison),
      "run every choice, interleaved", FROM(comparison_names) },
    { "sweep", NULL, FOR_BENCH, FLAG, AT(sweep), "find how many sprites hold 60 Hz", 0, NULL },
    { "csv", "FILE", FOR_BENCH, TEXT, AT(csv), "save a row for each frame", 0, NULL },
    { "trace", "FILE.json", FOR_BENCH, TEXT, AT(trace), "save a trace for Perfetto", 0, NULL },
    { "plot", "FILE.svg", FOR_BENCH, TEXT, AT(plot), "save a plot of frame times", 0, NULL },
    { "budget", "MICROSECONDS", FOR_BENCH, NUMBER, AT(budget_us),
      "exit 1 if a p99 frame time is above it", INT32_MAX, NULL },
    { "diff", NULL, FOR_BENCH, FLAG, AT(diff), "compare two saved --json results", 0, NULL },
    { "json", NULL, FOR_PLAY | FOR_BENCH | FOR_DOCTOR | FOR_CHECK, FLAG, AT(json), "print the result as JSON", 0, NULL },
    { "display", NULL, FOR_ALL | FOR_CHECK, CHOICE, AT(display), "where to draw", FROM(display_names) },
    { "size", "WxH", FOR_ALL | FOR_CHECK, SIZE, AT(size), "of the mode, window or memory", 0, NULL },
    { "card", "PATH|DRIVER", FOR_SCREENS | FOR_DOCTOR, TEXT, AT(card),
      "the card or framebuffer device, such as vc4", 0, NULL },
    { "connector", "NAME", FOR_SCREENS | FOR_DOCTOR, TEXT, AT(connector),
      "the screen's socket, such as HDMI-A-2", 0, NULL },
    { "mode", "WxH[@HZ]", FOR_SCREENS | FOR_DOCTOR, MODE, AT(mode),
      "such as 1280x720@60; 'warpway doctor' lists them", 0, NULL },
    { "depth", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(depth),
      "bits a pixel, on a DRM screen or in memory", FROM(depth_names) },
    { "plane-scaling", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(plane_scaling),
      "let the card enlarge; auto if sharp, or needed for speed", FROM(plane_scaling_names) },
    { "vt", "N", FOR_SCREENS | FOR_DOCTOR, NUMBER, AT(vt),
      "the console, if not this one or the one in front", CONSOLE_NUMBER_MAX, NULL },
    { "wait", NULL, FOR_PLAY | FOR_VIEW | FOR_TITLE, FLAG, AT(wait),
      "wait for a card that is missing or in use", 0, NULL },
    { "restore", NULL, FOR_DOCTOR, FLAG, AT(restore),
      "give a stuck console its text and keyboard back", 0, NULL },
    { "scaling", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(scaling),
      "auto is the best picture that holds 60 Hz", FROM(scaling_names) },
    { "rotation", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(rotation),
      "turn the picture clockwise", FROM(rotation_names) },
    { "scanlines", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(scanlines), "as on a tube", FROM(switch_names) },
    { "safe-area", "PERCENT", FOR_SCREENS | FOR_DOCTOR, PERCENT, AT(safe_area),
      "leave this much black at each edge", SAFE_AREA_MAX, NULL },
    { "aspect", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(aspect), "the shape of the glass", FROM(aspect_names) },
    { "scroller", NULL, FOR_ALL & ~FOR_DOCTOR, CHOICE, AT(scroller),
      "how the background moves", FROM(scroller_names) },
    { "balancer", NULL, FOR_ALL & ~FOR_DOCTOR, CHOICE, AT(balancer),
      "spread background work over frames", FROM(switch_names) },
    { "simd", NULL, FOR_ALL & ~FOR_DOCTOR, CHOICE, AT(simd), "force an instruction set", FROM(simd_names) },
    { "data", "DIR", FOR_ALL | FOR_CHECK | FOR_NEW, TEXT, AT(data), "the folder of levels and art", 0, NULL },
    { "state", "DIR", FOR_ALL | FOR_CHECK | FOR_NEW, TEXT, AT(state),
      "the folder for settings and scores", 0, NULL },
    { "help", NULL, FOR_ALL | FOR_CHECK | FOR_NEW, FLAG, AT(help), "print this", 0, NULL },
};
/* clang-format on */

static void describe_value(const struct option_spec *spec, char *text, size_t size)
{
    int length = snprintf(text, size, "%s", spec->value_name ? spec->value_name : "");
    for (int i = 0; spec->type == CHOICE && i < spec->most; i++)
        length +=
            snprintf(text + length, size - (size_t)length, "%s%s", i ? "|" : "", spec->choices[i]);
}

void options_describe(FILE *out, enum command_bit command)
{
    enum { HELP_COLUMN = 26 };
    for (int i = 0; i < COUNT_OF(specs); i++) {
        if (!(specs[i].commands & command))
            continue;
        char value[64];
        describe_value(&specs[i], value, sizeof value);
        const int width = fprintf(out, "  --%s %s", specs[i].name, value);
        if (width >= HELP_COLUMN)
            fprintf(out, "\n%*s%s\n", HELP_COLUMN, "", specs[i].help);
        else
            fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", specs[i].help);
    }
}

static bool parse_pair(const char *text, const char *separators, int low, int high, int *first,
                       int *second)
{
    char start[16];
    const size_t length = strcspn(text, separators);
    snprintf(start, sizeof start, "%.*s", (int)length, text);
    return text[length] && length < sizeof start && parse_int(start, low, high, first) &&
           parse_int(text + length + 1, low, high, second);
}

static bool parse_size(const char *text, int side_max, struct size *size)
{
    return parse_pair(text, "xX", 1, side_max, &size->w, &size->h);
}

static bool parse_point(const char *text, struct given_point *at)
{
    at->is_given = true;
    return parse_pair(text, ",", -AT_MAX, AT_MAX, &at->point.x, &at->point.y);
}

static bool parse_seed(const char *text, long long *seed)
{
    char *end = NULL;
    *seed = strtoll(text, &end, 10);
    return end != text && !*end && *seed >= 0 && *seed <= UINT32_MAX;
}

static bool parse_choice(const struct option_spec *spec, const char *text, int *index,
                         struct error *err)
{
    for (*index = 0; *index < spec->most; ++*index) {
        if (name_is(text, spec->choices[*index]))
            return true;
    }
    char choices[64];
    describe_value(spec, choices, sizeof choices);
    return FAIL(err, "--%s takes %s, not '%s'", spec->name, choices, text);
}

static bool store(const struct option_spec *spec, const char *text, struct options *options,
                  struct error *err)
{
    void *field = (char *)options + spec->offset;
    switch (spec->type) {
    case FLAG:
        *(bool *)field = true;
        return !text || FAIL(err, "--%s takes no value", spec->name);
    case TEXT:
        *(const char **)field = text;
        return true;
    case NUMBER:
        return parse_int(text, 1, spec->most, field) ||
               FAIL(err, "--%s takes a whole number from 1 to %d, not '%s'", spec->name, spec->most,
                    text);
    case PERCENT:
        return parse_int(text, 0, spec->most, field) ||
               FAIL(err, "--%s takes a whole number from 0 to %d, not '%s'", spec->name, spec->most,
                    text);
    case SIZE:
        return parse_size(text, SCREEN_SIDE_MAX, field) ||
               FAIL(err, "--%s takes a size such as 1280x720, up to 8192 a side, not '%s'",
                    spec->name, text);
    case AREA:
        return parse_size(text, AT_MAX, field) ||
               FAIL(err, "--%s takes a size such as 640x360, not '%s'", spec->name, text);
    case POINT:
        return parse_point(text, field) ||
               FAIL(err, "--%s takes a pixel such as 320,-16, within %d of zero, not '%s'",
                    spec->name, AT_MAX, text);
    case MODE:
        return mode_wish_parse(text, field) ||
               FAIL(err, "--%s takes a mode such as 1280x720, 1280x720@59.94 or 720x480i, not '%s'",
                    spec->name, text);
    case SEED:
        return parse_seed(text, field) ||
               FAIL(err, "--%s takes a whole number from 0 to %u, not '%s'", spec->name, UINT32_MAX,
                    text);
    default:
        return parse_choice(spec, text, field, err);
    }
}

/* Whole names only, unlike getopt_long: an abbreviation in a script would break with a new option.
 */
static const struct option_spec *find_spec(const char *argument, enum command_bit command)
{
    const size_t length = strcspn(argument, "=");
    for (int i = 0; i < COUNT_OF(specs); i++) {
        if (specs[i].commands & command && length == 2 + strlen(specs[i].name) &&
            strncmp(argument, "--", 2) == 0 &&
            strncmp(argument + 2, specs[i].name, length - 2) == 0)
            return &specs[i];
    }
    return NULL;
}

static const char *long_form(const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        return "--help";
    return strcmp(argument, "-o") == 0 ? "--output" : argument;
}

bool options_parse(int count, char **arguments, enum command_bit command, struct options *options,
                   struct error *err)
{
    *options = (struct options){ .scroller = SCROLLER_DEFAULT,
                                 .balancer = true,
                                 .simd = (int)simd_best(),
                                 .pilot = PILOT_NONE,
                                 .comparison = COMPARE_NOTHING,
                                 .difficulty = DIFFICULTY_COUNT,
                                 .scaling = -1,
                                 .rotation = -1,
                                 .scanlines = -1,
                                 .safe_area = -1,
                                 .aspect = -1,
                                 .event = -1,
                                 .car = -1,
                                 .seed = -1 };
    for (int i = 0; i < count; i++) {
        const char *argument = long_form(arguments[i]);
        if (argument[0] != '-') {
            if (options->word_count == WORD_MAX)
                return FAIL(err, "unexpected '%s'", argument);
            options->words[options->word_count++] = argument;
            continue;
        }
        const struct option_spec *spec = find_spec(argument, command);
        if (!spec)
            return FAIL(err, "unknown option '%s'", argument);
        const char *equals = strchr(argument, '='), *value = equals ? equals + 1 : NULL;
        if (spec->type != FLAG && !value && i + 1 < count)
            value = arguments[++i];
        if (spec->type != FLAG && (!value || !*value))
            return FAIL(err, "--%s needs a value", spec->name);
        if (!store(spec, value, options, err))
            return false;
    }
    return !options->screen_shot || options->display == DISPLAY_MEMORY ||
           FAIL(err, "--screen-shot needs --display memory");
}

struct fitting options_fitting(const struct options *options, bool is_in_memory)
{
    /* The user's own settings are for their own screen, and must not change what a script gets. */
    const struct settings settings =
        is_in_memory && !options->state ? settings_defaults() : settings_peek(options->state);
    struct fitting fitting = settings_fitting(&settings);
    if (options->scaling >= 0)
        fitting.scaling = (enum scaling)options->scaling;
    if (options->rotation >= 0)
        fitting.rotation = (enum rotation)options->rotation;
    if (options->scanlines >= 0)
        fitting.has_scanlines = options->scanlines;
    if (options->safe_area >= 0)
        fitting.safe_area = options->safe_area;
    if (options->aspect >= 0)
        fitting.aspect = (enum aspect)options->aspect;
    return fitting;
}

bool options_engine(const struct options *options, struct engine_options *engine, struct error *err)
{
    *engine = (struct engine_options){ (enum scroller_kind)options->scroller,
                                       (enum simd_level)options->simd, options->balancer };
    return simd_is_usable(engine->simd) ||
           FAIL(err, "this build cannot use %s on this processor; the best it has is %s",
                simd_names[engine->simd], simd_names[simd_best()]);
}

struct device_setup options_devices(const struct options *options,
                                    const struct engine_options *engine)
{
    const struct screen_wish screen = {
        .card = options->card,
        .connector = options->connector,
        .mode = options->mode,
        .depth = (enum screen_depth)options->depth,
        .plane_scaling = (enum plane_scaling)options->plane_scaling,
        .patience = options->wait || options->kiosk ? WAIT_FOR_ANYTHING : WAIT_FOR_NOTHING,
    };
    return (struct device_setup){ .kind = (enum display_kind)options->display,
                                  .size = options->size,
                                  .screen = screen,
                                  .console = options->vt,
                                  .simd = engine->simd,
                                  .is_kiosk = options->kiosk };
}
