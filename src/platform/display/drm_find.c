/* Chooses the DRM device, connector and CRTC. */
#include "device_node.h"
#include "drm_master.h"
#include "drm_mode.h"
#include "drm_output.h"
#include "sysfs.h"
#include "warpway/world/controls.h"

#include <string.h>
#include <xf86drm.h>

void drm_output_close(struct drm_output *output)
{
    drmModeFreeConnector(output->connector);
    drm_card_close(&output->card);
    *output = (struct drm_output){ .card.fd = -1 };
}

/* Any CRTC that an encoder allows will do. Prefer the current one, which avoids flicker, then an
 * idle one, which leaves other screens on. */
static void choose_crtc(struct drm_output *output)
{
    const int fd = output->card.fd;
    const drmModeRes *resources = output->card.resources;
    uint32_t allowed = 0;
    for (int i = 0; i < output->connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, output->connector->encoders[i]);
        allowed |= encoder ? encoder->possible_crtcs : 0;
        drmModeFreeEncoder(encoder);
    }
    const uint32_t in_use = drm_connector_crtc(fd, output->connector);
    output->crtc = 0;
    for (int i = 0, best = 0; i < resources->count_crtcs; i++) {
        drmModeCrtc *crtc = allowed >> i & 1 ? drmModeGetCrtc(fd, resources->crtcs[i]) : NULL;
        const int score = !crtc ? 0 : crtc->crtc_id == in_use ? 3 : crtc->mode_valid ? 1 : 2;
        if (score > best) {
            best = score;
            output->crtc = resources->crtcs[i];
            output->crtc_index = i;
        }
        drmModeFreeCrtc(crtc);
    }
}

static bool is_connected(const struct drm_output *output)
{
    return output->connector->connection == DRM_MODE_CONNECTED;
}

/* A panel is connected even under a shut lid. It loses only to a monitor that is surely there,
 * because some lids always claim to be shut. */
static bool beats_shut_lid(const struct drm_output *output)
{
    return output->is_lid_shut && is_connected(output) &&
           !drm_connector_is_panel(output->connector);
}

/* Composite and VGA outputs may never say "connected", so "unknown" is the second choice. */
static int output_score(const struct drm_output *output, struct mode_request mode)
{
    const drmModeConnector *connector = output->connector;
    if (!connector || !output->crtc || connector->count_modes == 0 ||
        connector->connection == DRM_MODE_DISCONNECTED)
        return 0;
    return 16 * beats_shut_lid(output) + 8 * drm_mode_satisfies(&connector->modes[0], mode) +
           4 * is_connected(output) + 2 * (connector->encoder_id != 0) + 1;
}

/* Returns whether the card has a connector of the requested name, connected or not. */
static bool choose_connector(struct drm_output *output, const struct screen_config *config)
{
    bool is_any_named = false;
    for (int i = 0; i < output->card.resources->count_connectors; i++) {
        struct drm_output other = *output;
        other.connector = drmModeGetConnector(other.card.fd, other.card.resources->connectors[i]);
        char name[CONNECTOR_NAME_SIZE] = "";
        if (other.connector)
            drm_connector_name(other.connector, name);
        const bool is_named = *name && (!config->connector || name_is(config->connector, name));
        if (is_named) {
            drm_connector_sort_modes(other.card.fd, other.connector, config->mode);
            choose_crtc(&other);
        }
        is_any_named |= is_named;
        if (is_named && is_connected(&other) && drm_connector_is_panel(other.connector))
            other.has_panel = output->has_panel = true;
        const bool is_better =
            is_named && output_score(&other, config->mode) > output_score(output, config->mode);
        drmModeFreeConnector(is_better ? output->connector : other.connector);
        if (is_better)
            *output = other;
    }
    return is_any_named;
}

static bool count_modes(struct drm_output *output, struct screen_search *request)
{
    const drmModeConnector *connector = output->connector;
    while (output->mode_count < connector->count_modes &&
           (!request->insists_on_mode ||
            drm_mode_satisfies(&connector->modes[output->mode_count], request->config.mode)))
        output->mode_count++;
    if (output->mode_count > 0)
        return true;
    char name[CONNECTOR_NAME_SIZE], requested[MODE_TEXT_SIZE], best[MODE_TEXT_SIZE];
    drm_connector_name(connector, name);
    mode_request_format(request->config.mode, requested);
    mode_request_format(drm_mode_describe(&connector->modes[0]), best);
    return SCREEN_FAIL(request, FAULT_UNFIT,
                       "the screen on %s has no %s mode; its best is %s, and 'warpway doctor' "
                       "lists the rest",
                       name, requested, best);
}

static bool examine_card(struct drm_output *output, struct screen_search *request)
{
    const struct screen_config *config = &request->config;
    const struct drm_card *card = &output->card;
    if (!card->resources)
        return SCREEN_FAIL(request, FAULT_NO_DEVICE,
                           "%s (%s) cannot drive a screen; load the display's own kernel driver",
                           card->path, card->driver);
    if (!choose_connector(output, config) && config->connector)
        return SCREEN_FAIL(request, FAULT_NO_CONNECTOR,
                           "no connector is called '%s'; 'warpway doctor' lists them",
                           config->connector);
    if (!output->connector)
        return SCREEN_FAIL(request, FAULT_UNPLUGGED,
                           "no screen is connected to %s; plug one in and switch it on",
                           config->connector ? config->connector : card->path);
    if (!drmIsMaster(card->fd)) {
        drm_master_explain(card->path, request->err);
        request->fault = FAULT_HELD;
        return false;
    }
    return count_modes(output, request);
}

/* Keeps the better of this card and the best so far, and the fault most worth reporting. */
static void try_card(const char *path, struct screen_search *request, struct drm_output *best)
{
    struct error failure;
    struct screen_search attempt = *request;
    attempt.err = &failure;
    attempt.fault = FAULT_FORBIDDEN;
    struct drm_output output = { .is_lid_shut = best->is_lid_shut };
    const bool is_open = drm_card_open(path, &output.card, &failure);
    /* A card that we cannot open could have any driver. */
    const bool is_named =
        device_node_is_named(request->config.card, path, output.card.driver) ||
        (!is_open && request->config.card && !strpbrk(request->config.card, "/0123456789"));
    const bool is_usable = is_named && is_open && examine_card(&output, &attempt);
    if (is_named && !is_usable && attempt.fault >= request->fault)
        (void)SCREEN_FAIL(request, attempt.fault, "%s", failure.cause);
    const bool is_better = is_usable && output_score(&output, request->config.mode) >
                                            output_score(best, request->config.mode);
    best->has_panel = output.has_panel |= best->has_panel;
    best->hinted_turns = output.hinted_turns =
        best->hinted_turns | drm_hinted_turns(&output.card, &request->config);
    drm_output_close(is_better ? best : &output); /* Now, since we may be its DRM master. */
    if (is_better)
        *best = output;
}

bool drm_output_find(struct screen_search *request, struct drm_output *output)
{
    (void)SCREEN_FAIL(request, FAULT_NO_DEVICE, NO_CARD);
    if (request->config.card)
        error_set(request->err, "no card is called '%s'; 'warpway doctor' lists them",
                  request->config.card);
    *output =
        (struct drm_output){ .card.fd = -1, .is_lid_shut = sysfs_lid_is_shut(&request->config) };
    glob_t cards = device_nodes_list(&request->config, CARD_NODES);
    for (size_t i = 0; i < cards.gl_pathc; i++)
        try_card(cards.gl_pathv[i], request, output);
    globfree(&cards);
    /* Playing on a second card would take the console and the keyboard from under a desktop. */
    if (request->fault == FAULT_HELD)
        drm_output_close(output);
    return output->connector != NULL;
}

static bool has_better_screen(const struct drm_card *card, const struct drm_output *ours,
                              const struct screen_config *config)
{
    struct drm_output best = { .card = *card, .is_lid_shut = ours->is_lid_shut };
    choose_connector(&best, config);
    const bool is_better = best.connector &&
                           output_score(&best, config->mode) > output_score(ours, config->mode) &&
                           (beats_shut_lid(&best) || (is_connected(&best) && !is_connected(ours)));
    drmModeFreeConnector(best.connector);
    return is_better;
}

bool drm_output_is_outranked(const struct drm_output *output, const struct screen_config *config)
{
    struct drm_output ours = *output;
    ours.is_lid_shut = drm_connector_is_panel(ours.connector) && sysfs_lid_is_shut(config);
    if (is_connected(&ours) && !ours.is_lid_shut)
        return false;
    bool is_outranked = has_better_screen(&ours.card, &ours, config);
    glob_t cards = device_nodes_list(config, CARD_NODES);
    for (size_t i = 0; i < cards.gl_pathc && !is_outranked; i++) {
        const char *path = cards.gl_pathv[i];
        struct drm_card card;
        if (strcmp(path, ours.card.path) == 0 || !drm_card_open(path, &card, &(struct error){ "" }))
            continue;
        is_outranked = card.resources && device_node_is_named(config->card, path, card.driver) &&
                       has_better_screen(&card, &ours, config);
        drm_card_close(&card);
    }
    globfree(&cards);
    return is_outranked;
}

bool drm_has_nothing_connected(const struct screen_config *config)
{
    struct screen_search request = { .config = *config, .err = &(struct error){ "" } };
    struct drm_output output;
    const bool is_found = drm_output_find(&request, &output);
    drm_output_close(&output);
    return !is_found && request.fault <= FAULT_UNPLUGGED;
}
