/* Describes every DRM and fbdev device, without changing them. */
#include "device_node.h"
#include "drm_card.h"
#include "drm_master.h"
#include "drm_mode.h"
#include "screen.h"

#include <xf86drm.h>

static struct connector_report describe_connector(struct arena *arena, int fd, uint32_t id,
                                                  struct mode_request mode)
{
    struct connector_report report = { .status = "unknown" };
    drmModeConnector *connector = drmModeGetConnector(fd, id);
    if (!connector)
        return report;
    drm_connector_name(connector, report.name);
    if (connector->connection != DRM_MODE_UNKNOWNCONNECTION)
        report.status = connector->connection == DRM_MODE_CONNECTED ? "connected" : "disconnected";
    report.degrees = 90 * drm_connector_turns(fd, id);
    drm_connector_sort_modes(fd, connector, mode);
    report.mode_count = connector->count_modes;
    report.modes = ARENA_NEW(arena, struct mode_request, report.mode_count);
    for (int i = 0; i < report.mode_count; i++)
        report.modes[i] = drm_mode_describe(&connector->modes[i]);
    drmModeFreeConnector(connector);
    return report;
}

static struct card_report drm_probe(struct arena *arena, const char *path, struct mode_request mode)
{
    struct drm_card card;
    struct error problem = { "" };
    struct card_report report = { .path = arena_format(arena, "%s", path), .kind = "unknown" };
    if (drm_card_open(path, &card, &problem))
        report.kind = card.resources ? "display" : "render-only";
    if (card.resources) {
        report.is_held = !drmIsMaster(card.fd);
        report.connector_count = card.resources->count_connectors;
        report.connectors = ARENA_NEW(arena, struct connector_report, report.connector_count);
        for (int i = 0; i < report.connector_count; i++)
            report.connectors[i] =
                describe_connector(arena, card.fd, card.resources->connectors[i], mode);
    }
    if (report.is_held)
        drm_master_explain(path, &problem);
    report.driver = arena_format(arena, "%s", card.driver);
    report.problem = arena_format(arena, "%s", problem.cause);
    drm_card_close(&card);
    return report;
}

struct screen_probe screens_probe(struct arena *arena, const struct screen_config *config)
{
    glob_t cards = device_nodes_list(config, CARD_NODES),
           fbdevs = device_nodes_list(config, FBDEV_NODES);
    struct screen_probe probe = { .cards = ARENA_NEW(arena, struct card_report,
                                                     cards.gl_pathc + fbdevs.gl_pathc) };
    for (size_t i = 0; i < cards.gl_pathc; i++)
        probe.cards[probe.count++] = drm_probe(arena, cards.gl_pathv[i], config->mode);
    for (size_t i = 0; i < fbdevs.gl_pathc; i++)
        probe.cards[probe.count++] = fbdev_probe(arena, fbdevs.gl_pathv[i]);
    globfree(&cards);
    globfree(&fbdevs);
    return probe;
}
