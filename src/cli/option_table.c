/* The table of every flag, and its text for --help. */
#include "option_table.h"

#include <ctype.h>
#include <string.h>

static const char *const switch_names[] = { "off", "on" };
static const char *const depth_names[] = { "auto", "16", "24", "32" };
static const char *const plane_scaling_names[] = { "auto", "off", "on" };
static const char *const pilot_names[] = { "auto", "idle", "random" };
static const char *const overlay_names[] = { "none", "times", "xray" };
static const char *const comparison_names[] = { "scrollers", "balancer", "simd" };

#define AT(field) offsetof(struct options, field)
#define FROM(names) COUNT_OF(names), names

/* clang-format off */
/* The GAME_OPTIONS and SETTING_FLAGS rows expand to the games' options and the settings' flags. */
static const struct option_spec fixed_specs[] = {
    { "level", "N|FILE", FOR_PLAY, TEXT, AT(level), "a level's number, or a Tiled map", 0, NULL },
    { "at", "Y|X,Y|N%|boss", FOR_PLAY, PLACE, AT(place),
      "start at this map pixel, this far in, or at the boss", 0, NULL },
    { "pilot", NULL, FOR_PLAY | FOR_VIEW, CHOICE, AT(pilot),
      "let a bot play", FROM(pilot_names) },
    { "difficulty", NULL, FOR_PLAY | FOR_CHECK, CHOICE, AT(difficulty),
      "overrides the saved one; normal with a pilot", FROM(difficulty_names) },
    { .type = GAME_OPTIONS },
    { "seed", "N", FOR_NEW, SEED, AT(seed), "for a track: invent circuit number N", 0, NULL },
    { "setting", NULL, FOR_NEW, CHOICE, AT(landscape), "for a track; country if not given",
      LANDSCAPE_COUNT, landscape_names },
    { "seed", "N", FOR_PLAY | FOR_CHECK, SEED, AT(seed), "random seed; 1 with a pilot", 0, NULL },
    { "frames", "N", FOR_PLAY | FOR_VIEW | FOR_TITLE, NUMBER, AT(frames),
      "stop after this many, at 60 a second", INT32_MAX, NULL },
    { "shot", "FILE.png", FOR_PLAY | FOR_VIEW | FOR_TITLE, TEXT, AT(shot),
      "save the last frame, unscaled", 0, NULL },
    { "screen-shot", "FILE.png", FOR_PLAY | FOR_VIEW | FOR_TITLE, TEXT, AT(screen_shot),
      "save the memory display's last screen, as scaled", 0, NULL },
    { "overlay", NULL, FOR_PLAY | FOR_VIEW, CHOICE, AT(overlay),
      "start with one on, and keep it in --shot", FROM(overlay_names) },
    { "kiosk", NULL, FOR_TITLE, FLAG, AT(kiosk), "run as an arcade cabinet; 9 and a PIN open its menu", 0, NULL },
    { "drop-box", "DIR", FOR_TITLE, TEXT, AT(drop_box),
      "take settings.txt and levels from here, and export to it", 0, NULL },
    { "boot-options", "TEXT", FOR_TITLE, TEXT_OR_EMPTY, AT(boot_options),
      "more options; if they are bad, say so and run a kiosk without them", 0, NULL },
    { "notice", "TEXT", FOR_TITLE, TEXT_OR_EMPTY, AT(notice), "show this at the start, and log it", 0, NULL },
    { "at", "X,Y", FOR_RENDER, POINT, AT(at), "the map pixel at the top left corner", 0, NULL },
    { "view", "WxH", FOR_RENDER, AREA, AT(view), "size to render; by default, to the map's edge", 0, NULL },
    { "output", "FILE.png", FOR_RENDER, TEXT, AT(output), "the picture; -o for short", 0, NULL },
    { "scene", "NAME", FOR_BENCH, TEXT, AT(scene),
      "classic, storm, drive, blast, depth, split, GAME:LEVEL or GAME:costliest", 0, NULL },
    { "frames", "N", FOR_BENCH, NUMBER, AT(frames),
      "in each run, after the warm-up", BENCH_FRAME_MAX, NULL },
    { "runs", "N", FOR_BENCH, NUMBER, AT(runs), "repeat the same frames", 10000, NULL },
    { "minutes", "N", FOR_BENCH, DECIMAL, AT(minutes),
      "soak: show the drift as the machine warms up", 1440, NULL },
    { "label", "TEXT", FOR_BENCH, TEXT, AT(label), "name this result, for --diff and --report", 0, NULL },
    { "compare", NULL, FOR_BENCH, CHOICE, AT(comparison),
      "run every choice, interleaved", FROM(comparison_names) },
    { "sweep", NULL, FOR_BENCH, FLAG, AT(sweep), "find how many sprites hold 60 Hz", 0, NULL },
    { "csv", "FILE", FOR_BENCH, TEXT, AT(csv), "save a row for each frame", 0, NULL },
    { "mangohud", "FILE.csv", FOR_BENCH, TEXT, AT(mangohud), "the same, in MangoHud's layout", 0, NULL },
    { "trace", "FILE.json", FOR_BENCH, TEXT, AT(trace), "save a trace for Perfetto", 0, NULL },
    { "plot", "FILE.svg", FOR_BENCH, TEXT, AT(plot), "save a plot of frame times", 0, NULL },
    { "budget", "MICROSECONDS", FOR_BENCH, NUMBER, AT(budget_us),
      "exit 1 if a p99 frame time is above it", INT32_MAX, NULL },
    { "diff", NULL, FOR_BENCH, FLAG, AT(diff), "compare two saved --json results", 0, NULL },
    { "max-regression", "PERCENT", FOR_BENCH, PERCENT, AT(max_regression),
      "with --diff, exit 1 if slower by more than this and the noise", 10000, NULL },
    { "report", "FILE.html", FOR_BENCH, TEXT, AT(report), "make one page of saved --json results", 0, NULL },
    { "json", NULL, FOR_PLAY | FOR_BENCH | FOR_DOCTOR | FOR_CHECK | FOR_SCORES, FLAG, AT(json),
      "print the result as JSON", 0, NULL },
    { "display", NULL, FOR_ALL, CHOICE, AT(display), "where to draw", FROM(display_kind_names) },
    { "size", "WxH", FOR_ALL, SIZE, AT(size), "of the mode, window or memory", 0, NULL },
    { "card", "PATH|DRIVER", FOR_SCREENS | FOR_DOCTOR, TEXT, AT(card),
      "the card or framebuffer device, such as vc4", 0, NULL },
    { "connector", "NAME", FOR_SCREENS | FOR_DOCTOR, TEXT, AT(connector),
      "the screen's connector, such as HDMI-A-2", 0, NULL },
    { "mode", "WxH[@HZ]", FOR_SCREENS | FOR_DOCTOR, MODE, AT(mode),
      "such as 1280x720@60; 'warpway doctor' lists them", 0, NULL },
    { "depth", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(depth),
      "bits a pixel, on a DRM screen or in memory", FROM(depth_names) },
    { "plane-scaling", NULL, FOR_SCREENS | FOR_DOCTOR, CHOICE, AT(plane_scaling),
      "scale with a hardware plane; auto if sharp, or needed for speed", FROM(plane_scaling_names) },
    { "vt", "N", FOR_SCREENS | FOR_DOCTOR, NUMBER, AT(vt),
      "the VT; by default this one, or the active one", CONSOLE_NUMBER_MAX, NULL },
    { "wait", NULL, FOR_PLAY | FOR_VIEW | FOR_TITLE, FLAG, AT(wait),
      "wait for a card that is missing or in use", 0, NULL },
    { "restore", NULL, FOR_DOCTOR, FLAG, AT(restore),
      "give a stuck console its text and keyboard back", 0, NULL },
    { .type = SETTING_FLAGS },
    { "scroller", NULL, FOR_SCREENS, CHOICE, AT(scroller),
      "how the background moves", FROM(scroller_names) },
    { "balancer", NULL, FOR_SCREENS, CHOICE, AT(balancer),
      "spread background work over frames", FROM(switch_names) },
    { "simd", NULL, FOR_SCREENS | FOR_RENDER, CHOICE, AT(simd), "force an instruction set", FROM(simd_names) },
    { "data", "DIR", FOR_ALL, TEXT, AT(data), "the folder of levels and art", 0, NULL },
    { "state", "DIR", FOR_ALL, TEXT, AT(state),
      "the folder for settings and scores", 0, NULL },
    { "help", NULL, FOR_ALL, FLAG, AT(help), "print this", 0, NULL },
};
/* clang-format on */

static struct option_spec
    specs[COUNT_OF(fixed_specs) + SETTING_COUNT + SETTING_GAME_MAX * GAME_OPTION_MAX];
static int spec_count;
_Static_assert(COUNT_OF(specs) <= GIVEN_MAX, "every flag may be given");

static void add_game_specs(void)
{
    for (size_t game = 0; all_games[game]; game++) {
        for (size_t i = 0; i < GAME_OPTION_MAX && all_games[game]->options[i].name; i++) {
            const struct game_option *option = &all_games[game]->options[i];
            specs[spec_count++] =
                (struct option_spec){ option->name,
                                      NULL,
                                      FOR_PLAY,
                                      CHOICE,
                                      AT(game_choices) + (game * GAME_OPTION_MAX + i) * sizeof(int),
                                      option->help,
                                      option->choice_count,
                                      option->choices };
        }
    }
}

static void add_setting_specs(void)
{
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const struct setting *setting = &setting_table[i];
        if (setting->flag && setting->kind == KIND_TEXT)
            specs[spec_count++] = (struct option_spec){ setting->flag,
                                                        "NAME",
                                                        FOR_SCREENS | FOR_DOCTOR,
                                                        SETTING_TEXT,
                                                        AT(flags.values),
                                                        setting->help,
                                                        0,
                                                        NULL };
        else if (setting->flag)
            specs[spec_count++] =
                (struct option_spec){ setting->flag,
                                      setting->words                  ? NULL
                                      : setting->kind == KIND_PERCENT ? "PERCENT"
                                                                      : "N",
                                      FOR_SCREENS | FOR_DOCTOR,
                                      setting->words ? CHOICE : SETTING_NUMBER,
                                      AT(flags.values) + setting->offset,
                                      setting->help,
                                      setting_max(setting) + (setting->words != NULL),
                                      setting->words };
    }
}

void option_table_build(void)
{
    spec_count = 0;
    for (int i = 0; i < COUNT_OF(fixed_specs); i++) {
        if (fixed_specs[i].type == GAME_OPTIONS)
            add_game_specs();
        else if (fixed_specs[i].type == SETTING_FLAGS)
            add_setting_specs();
        else
            specs[spec_count++] = fixed_specs[i];
    }
}

/* No abbreviations, unlike getopt_long: a new option could break a script that used one. */
const struct option_spec *option_table_find(const char *argument, enum command_bit command)
{
    const size_t length = strcspn(argument, "=");
    for (int i = 0; i < spec_count; i++) {
        if (specs[i].commands & command && length == 2 + strlen(specs[i].name) &&
            strncmp(argument, "--", 2) == 0 &&
            strncmp(argument + 2, specs[i].name, length - 2) == 0)
            return &specs[i];
    }
    return NULL;
}

void option_describe_value(const struct option_spec *spec, char *text, size_t size)
{
    int length = snprintf(text, size, "%s", spec->value_name ? spec->value_name : "");
    for (int i = 0; spec->type == CHOICE && i < spec->max; i++)
        length +=
            snprintf(text + length, size - (size_t)length, "%s%s", i ? "|" : "", spec->choices[i]);
}

/* The manual page is made from this layout, by data/packaging/manual.sh. */
static void describe(FILE *out, const struct option_spec *spec)
{
    enum { HELP_COLUMN = 26, LINE_LENGTH = 79 };
    char value[64];
    option_describe_value(spec, value, sizeof value);
    int column = fprintf(out, "  --%s %s", spec->name, value);
    if (column >= HELP_COLUMN) {
        fputc('\n', out);
        column = 0;
    }
    for (const char *rest = spec->help; *rest; column = 0) {
        const int length = text_fit_row(rest, LINE_LENGTH - HELP_COLUMN);
        /* A setting's help starts with a capital. */
        const int first = rest == spec->help ? tolower((unsigned char)*rest) : *rest;
        fprintf(out, "%*s%c%.*s\n", HELP_COLUMN - column, "", first, length - 1, rest + 1);
        rest += (size_t)length + strspn(rest + length, " \n");
    }
}

void options_describe(FILE *out, enum command_bit command)
{
    for (int i = 0; i < spec_count; i++) {
        if (specs[i].commands & command)
            describe(out, &specs[i]);
    }
}
