/* Works out which way up a DRM screen is, by the rules that the kernel has for its console. */
#include "console_rotation.h"
#include "drm_output.h"

struct hint {
    int panel_turns, option_turns;
};

static struct hint hint_of(int fd, const drmModeConnector *connector,
                           const struct screen_config *config)
{
    char name[CONNECTOR_NAME_SIZE];
    drm_connector_name(connector, name);
    return (struct hint){ drm_connector_turns(fd, connector->connector_id),
                          video_option_turns(config, name) };
}

static int turns_of(struct hint hint)
{
    return (hint.panel_turns + hint.option_turns) % FULL_TURN;
}

unsigned drm_hinted_turns(const struct drm_card *card, const struct screen_config *config)
{
    unsigned hinted = 0;
    for (int i = 0; card->resources && i < card->resources->count_connectors; i++) {
        drmModeConnector *connector =
            drmModeGetConnectorCurrent(card->fd, card->resources->connectors[i]);
        if (connector)
            hinted |= 1U << turns_of(hint_of(card->fd, connector, config));
        drmModeFreeConnector(connector);
    }
    return hinted;
}

static bool plane_can_turn_over(int fd, uint32_t plane)
{
    return drm_property_choice(fd, drm_property_find(fd, plane, "rotation").id, "rotate-180") >= 0;
}

/* The kernel gives a hinted half turn to the plane if it can, and any other hint to fbcon. The
 * plane's present rotation is no guide, since a desktop may have left it. */
void drm_find_rotation(struct drm_display *drm)
{
    const struct drm_output *output = &drm->output;
    const struct hint hint = hint_of(output->card.fd, output->connector, &drm->config);
    const struct fbcon_rotation fbcon = fbcon_rotation_read(&drm->config);
    int turns = turns_of(hint);
    /* fbcon has one rotation for all screens, which may be another screen's hint. */
    if (fbcon.is_from_option || (fbcon.turns != 0 && !(output->hinted_turns >> fbcon.turns & 1))) {
        const bool plane_turns =
            turns == HALF_TURN && plane_can_turn_over(output->card.fd, drm->plane.id);
        turns = (fbcon.turns + (plane_turns ? HALF_TURN : 0)) % FULL_TURN;
    }
    drm->display.rotation = (enum rotation)(ROTATION_0 + turns);
    drm->display.notes.rotation_source = turns != turns_of(hint) ? ROTATED_BY_FBCON
                                         : hint.option_turns     ? ROTATED_BY_VIDEO_OPTION
                                                                 : ROTATED_BY_PANEL;
}
