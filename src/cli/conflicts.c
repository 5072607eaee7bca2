/* Refuses flags that would have no effect beside the others. */
#include "cli.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

static bool is_given(const struct options *options, const char *name)
{
    return name_index(name, options->given) >= 0;
}

static bool refuse(const struct options *options, const char *const *names, const char *reason,
                   struct error *err)
{
    for (; *names; names++) {
        if (is_given(options, *names))
            return FAIL(err, "--%s has no effect %s", *names, reason);
    }
    return true;
}

/* These keep a run off the machine's screen and the user's files, so that a wrapper script can add
 * them to any command. */
static bool is_sandbox_flag(const struct options *options, const char *name)
{
    return name_index(name, NAMES("data", "state")) >= 0 ||
           (options->display == DISPLAY_MEMORY && name_index(name, NAMES("display", "size")) >= 0);
}

static bool allow_only(const struct options *options, const char *const *names, const char *reason,
                       struct error *err)
{
    for (const char *const *name = options->given; *name; name++) {
        if (name_index(*name, names) < 0 && !is_sandbox_flag(options, *name))
            return FAIL(err, "--%s has no effect %s", *name, reason);
    }
    return true;
}

static bool suits_display(const struct options *options, struct error *err)
{
    char reason[32];
    snprintf(reason, sizeof reason, "with --display %s", display_kind_names[options->display]);
    if (options->screen_shot && options->display != DISPLAY_MEMORY)
        return FAIL(err, "--screen-shot needs --display memory");
    if (options->display == DISPLAY_AUTO || options->display == DISPLAY_DRM)
        return true;
    if (options->plane_scaling == PLANE_SCALING_ON)
        return FAIL(err, "--plane-scaling on has no effect %s", reason);
    return refuse(options,
                  options->display == DISPLAY_FBDEV    ? NAMES("connector", "mode", "depth")
                  : options->display == DISPLAY_WINDOW ? NAMES("connector", "card", "vt", "depth")
                                                       : NAMES("connector", "card", "vt"),
                  reason, err);
}

static bool suits_comparison(const struct options *options, struct error *err)
{
    static const char *const varied[] = {
        [COMPARE_SCROLLERS] = "scroller", [COMPARE_BALANCER] = "balancer", [COMPARE_SIMD] = "simd"
    };
    return options->comparison == COMPARE_NOTHING || options->sweep ||
           refuse(options, NAMES(varied[options->comparison]),
                  "with a --compare that tries each choice", err);
}

bool options_all_apply(const struct options *options, enum command_bit command, struct error *err)
{
    if (options->diff)
        return allow_only(options, NAMES("diff", "budget", "max-regression"), "with --diff", err);
    if (options->report)
        return allow_only(options, NAMES("report"), "with --report", err);
    if (!refuse(options, NAMES("max-regression"), "without --diff", err) ||
        (options->minutes > 0 && !refuse(options, NAMES("runs", "compare"), "with --minutes", err)))
        return false;
    if (options->restore)
        return allow_only(options, NAMES("restore", "vt", "json"), "with --restore", err);
    if (command & FOR_FILES && options->display != DISPLAY_AUTO &&
        options->display != DISPLAY_MEMORY)
        return FAIL(err, "this command uses no screen, so --display can only be memory");
    if (command & FOR_FILES && command != FOR_CHECK && !is_sandbox_flag(options, "size"))
        return refuse(options, NAMES("size"),
                      command == FOR_RENDER ? "here; --view sets the picture's size" : "here", err);
    if (options->mode.size.w > 0 && options->size.w > 0 &&
        !sizes_match(options->mode.size, options->size))
        return FAIL(err, "--mode and --size ask for different sizes");
    if (command != FOR_DOCTOR && options->display == DISPLAY_MEMORY &&
        !refuse(options, NAMES("sound-device"), "with --display memory, which is silent", err))
        return false;
    return suits_display(options, err) && suits_comparison(options, err);
}
