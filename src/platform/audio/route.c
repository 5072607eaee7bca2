/* Gathers the facts for a plan, and opens its devices in turn. */
#include "route.h"

void route_plan(struct route *route)
{
    const struct audio_request *request = &route->request;
    alsa_capture_errors();
    survey_take(&route->survey);
    char card[sizeof request->screen];
    snprintf(card, sizeof card, "%s", request->screen);
    char *connector = strchrnul(card, ' ');
    if (*connector)
        *connector++ = '\0';
    *strchrnul(connector, ' ') = '\0';
    const struct plan_facts facts = {
        .outputs = &route->survey.outputs,
        .named = request->device,
        .default_reason = alsa_environment_names_card() ? AUDIO_ENVIRONMENT
                          : alsa_default_is_redefined() ? AUDIO_CONFIGURED
                          : request->is_on_desktop      ? AUDIO_DESKTOP
                                                        : AUDIO_NO_TELEVISION,
        .picture = monitor_on_connector("/sys", card, connector),
        .connector = connector,
    };
    plan_make(&route->plan, &facts);
}

static bool is_users_default(const struct plan_step *step)
{
    return step->reason == AUDIO_ENVIRONMENT || step->reason == AUDIO_CONFIGURED ||
           step->reason == AUDIO_DESKTOP;
}

/* Tries the first steps of the plan. Returns 0, or the last error. */
static int open_first_of(struct route *route, int count, struct alsa_card *card)
{
    int code = -ENOENT;
    route->trouble.cause[0] = '\0';
    for (const struct plan_step *step = route->plan.steps; step < route->plan.steps + count;
         step++) {
        const struct audio_output *output = audio_find_output(&route->survey.outputs, step->name);
        struct error cause;
        code = alsa_open_named(card, step->name, &cause);
        if (code == 0) {
            if (output)
                survey_unmute(output);
            route->step = *step;
            return 0;
        }
        if (!*route->trouble.cause)
            error_set(&route->trouble, "cannot use %s%s%s%s: %s", step->name, output ? " (" : "",
                      output ? output->label : "", output ? ")" : "", cause.cause);
        if (code == -EBUSY && is_users_default(step)) /* It works, so it is worth waiting for. */
            break;
    }
    return code;
}

bool route_open(struct route *route, struct alsa_card *card, struct error *err)
{
    alsa_forget_configuration(); /* alsa-lib loads it only for the cards present then. */
    route_plan(route);
    const int last = route->plan.count - 1;
    if (open_first_of(route, last, card) == 0)
        return true;
    route->step = route->plan.steps[last];
    if (!alsa_open_any(card, err))
        return false;
    if (strcmp(card->name, "default") != 0)
        route->step.reason = AUDIO_FALLBACK;
    return true;
}

int route_rank(const struct route *route)
{
    return plan_find(&route->plan, route->step.name);
}

bool route_improve(struct route *route, struct alsa_card *card)
{
    struct alsa_card better = { 0 };
    alsa_forget_configuration();
    if (open_first_of(route, route_rank(route), &better) != 0)
        return false;
    alsa_close(card);
    *card = better;
    return true;
}

void route_describe(const struct route *route, const struct alsa_card *card,
                    struct audio_status *status)
{
    status->outputs = route->survey.outputs;
    memcpy(status->device, card->name, sizeof status->device);
    status->reason = route->step.reason;
}
