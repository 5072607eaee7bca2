/* The order of preference: a named device, the user's default, televisions, and then any card. */
#include "plan.h"

#include <string.h>

enum { LIKENESS_MAX = 7 };

const char *const audio_reason_names[AUDIO_REASON_COUNT] = {
    [AUDIO_NAMED] = "named",
    [AUDIO_ENVIRONMENT] = "environment",
    [AUDIO_CONFIGURED] = "configured",
    [AUDIO_DESKTOP] = "desktop",
    [AUDIO_PICTURE] = "picture",
    [AUDIO_TELEVISION] = "television",
    [AUDIO_NO_TELEVISION] = "no-television",
    [AUDIO_FALLBACK] = "fallback",
};

const struct audio_output *audio_find_output(const struct audio_outputs *outputs, const char *name)
{
    for (int i = 0; i < outputs->count; i++) {
        if (strcmp(outputs->items[i].name, name) == 0)
            return &outputs->items[i];
    }
    return NULL;
}

int plan_find(const struct plan *plan, const char *name)
{
    for (int i = 0; i < plan->count; i++) {
        if (strcmp(plan->steps[i].name, name) == 0)
            return i;
    }
    return -1;
}

static void add_step(struct plan *plan, const char *name, enum audio_reason reason)
{
    if (plan_find(plan, name) >= 0)
        return;
    struct plan_step *step = &plan->steps[plan->count++];
    snprintf(step->name, sizeof step->name, "%s", name);
    step->reason = reason;
}

/* How surely the picture is on this output. A port tells two televisions of one model apart, and
 * the name serves for a driver that makes up the ids. */
static int likeness(const struct audio_output *output, const struct plan_facts *facts)
{
    char connector[32];
    snprintf(connector, sizeof connector, "HDMI-A-%d", output->connector_number);
    const struct monitor *picture = &facts->picture;
    return 4 * (picture->is_known && picture->ids == output->monitor.ids) +
           2 * (*picture->name && strcmp(picture->name, output->monitor.name) == 0) +
           (strcmp(connector, facts->connector) == 0);
}

void plan_make(struct plan *plan, const struct plan_facts *facts)
{
    plan->count = 0;
    if (*facts->named)
        add_step(plan, facts->named, AUDIO_NAMED);
    if (facts->default_reason != AUDIO_NO_TELEVISION)
        add_step(plan, "default", facts->default_reason);
    bool has_television = false;
    for (int wanted = LIKENESS_MAX; wanted >= 0; wanted--) {
        for (int i = 0; i < facts->outputs->count; i++) {
            const struct audio_output *output = &facts->outputs->items[i];
            if (!output->monitor.has_speakers || likeness(output, facts) != wanted)
                continue;
            add_step(plan, output->name,
                     wanted > 0 && !has_television ? AUDIO_PICTURE : AUDIO_TELEVISION);
            has_television = true;
        }
    }
    add_step(plan, "", has_television ? AUDIO_FALLBACK : AUDIO_NO_TELEVISION);
}
