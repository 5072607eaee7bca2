#include "drm_output.h"

#include "warpway/display.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

/* Any CRTC that an encoder allows will do, but the one in use saves a flicker. */
static bool choose_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector,
                        struct drm_output *output)
{
    output->crtc = 0;
    for (int e = 0; e < connector->count_encoders; e++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[e]);
        for (int c = 0; encoder && c < resources->count_crtcs; c++) {
            const bool is_in_use = encoder->encoder_id == connector->encoder_id &&
                                   encoder->crtc_id == resources->crtcs[c];
            if (encoder->possible_crtcs >> c & 1 && (is_in_use || !output->crtc)) {
                output->crtc = resources->crtcs[c];
                output->crtc_index = c;
            }
        }
        drmModeFreeEncoder(encoder);
    }
    return output->crtc != 0;
}

/* A listed mode can still be refused, so the runners-up of the same size are kept too. */
static void choose_modes(int fd, const drmModeConnector *connector, struct size wanted,
                         struct drm_output *output)
{
    drmModeCrtc *crtc = drmModeGetCrtc(fd, output->crtc);
    const drmModeModeInfo *current = crtc && crtc->mode_valid ? &crtc->mode : NULL;
    int ceiling = INT32_MAX;
    for (output->mode_count = 0; output->mode_count < MODE_CHOICE_MAX; output->mode_count++) {
        int best_score = 0;
        for (int i = 0; i < connector->count_modes; i++) {
            const int score = drm_mode_score(&connector->modes[i], current, wanted);
            if (score > best_score && score < ceiling) {
                best_score = score;
                output->modes[output->mode_count] = connector->modes[i];
            }
        }
        if (best_score == 0)
            break;
        ceiling = best_score;
        wanted = (struct size){ output->modes[0].hdisplay, output->modes[0].vdisplay };
    }
    drmModeFreeCrtc(crtc);
}

/* Composite and VGA outputs may never say "connected", so "unknown" is the second choice. */
static bool choose_connector(const drmModeRes *resources, struct size wanted,
                             struct drm_output *output, struct error *err)
{
    bool has_screen = false;
    for (int i = 0; i < resources->count_connectors && !output->is_surely_connected; i++) {
        drmModeConnector *connector = drmModeGetConnector(output->fd, resources->connectors[i]);
        struct drm_output candidate = *output;
        if (connector && connector->connection != DRM_MODE_DISCONNECTED &&
            connector->count_modes > 0 &&
            choose_crtc(output->fd, resources, connector, &candidate)) {
            has_screen = true;
            candidate.connector = connector->connector_id;
            candidate.is_surely_connected = connector->connection == DRM_MODE_CONNECTED;
            choose_modes(output->fd, connector, wanted, &candidate);
            if (candidate.mode_count > 0 && (candidate.is_surely_connected || !output->connector))
                *output = candidate;
        }
        drmModeFreeConnector(connector);
    }
    if (output->connector)
        return true;
    if (has_screen)
        return FAIL(err,
                    "the screen on %s has no %dx%d mode; leave out --size, or pick one from "
                    "/sys/class/drm/*/modes",
                    output->path, wanted.w, wanted.h);
    return FAIL(err, "no screen is connected to %s; plug one in and switch it on", output->path);
}

/* How far a card got. The failure that got furthest is the one worth telling. */
enum progress { NOT_A_DISPLAY, NO_SCREEN, NOT_OPENED, NOT_MASTER, USABLE };

static enum progress examine_card(struct size wanted, struct drm_output *output, struct error *err)
{
    uint64_t has_dumb_buffers = 0;
    drmModeRes *resources = drmModeGetResources(output->fd);
    enum progress progress = USABLE;
    if (!resources || drmGetCap(output->fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers) != 0 ||
        !has_dumb_buffers) {
        error_set(err, "%s cannot drive a screen; load the display's own kernel driver",
                  output->path);
        progress = NOT_A_DISPLAY;
    } else if (!choose_connector(resources, wanted, output, err)) {
        progress = NO_SCREEN;
    } else if (!drmIsMaster(output->fd)) {
        error_set(err,
                  "another program, such as a desktop or a boot splash, owns %s; switch to a text "
                  "console with Ctrl+Alt+F3, or use --display window",
                  output->path);
        progress = NOT_MASTER;
    }
    drmModeFreeResources(resources);
    return progress;
}

static enum progress try_card(const char *path, struct size wanted, struct drm_output *output,
                              struct error *err)
{
    *output = (struct drm_output){ .fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK) };
    if (output->fd < 0) {
        error_set(err, "cannot open %s: %s%s", path, strerror(errno),
                  errno == EACCES ? "; run 'sudo usermod -aG video,input $USER' and log in again"
                                  : "");
        return NOT_OPENED;
    }
    snprintf(output->path, sizeof output->path, "%s", path);
    drmVersion *version = drmGetVersion(output->fd);
    snprintf(output->driver, sizeof output->driver, "%s", version ? version->name : "unknown");
    drmFreeVersion(version);

    const enum progress progress = examine_card(wanted, output, err);
    if (progress != USABLE)
        close(output->fd); /* At once: opening it may have made us its master. */
    return progress;
}

static bool list_cards(glob_t *cards, struct error *err)
{
    return glob("/dev/dri/card*", 0, NULL, cards) == 0 ||
           FAIL(err, "there is no display card in /dev/dri; load its kernel driver, and boot "
                     "without 'nomodeset'");
}

bool drm_is_present(struct error *err)
{
    glob_t cards;
    if (!list_cards(&cards, err))
        return false;
    globfree(&cards);
    return true;
}

bool drm_find_output(struct size wanted, struct drm_output *output, struct error *err)
{
    glob_t cards;
    if (!list_cards(&cards, err))
        return false;
    *output = (struct drm_output){ .fd = -1 };
    enum progress furthest = NOT_A_DISPLAY;
    for (size_t i = 0; i < cards.gl_pathc && !output->is_surely_connected; i++) {
        struct drm_output candidate;
        struct error failure;
        const enum progress progress = try_card(cards.gl_pathv[i], wanted, &candidate, &failure);
        if (progress != USABLE && progress >= furthest) {
            furthest = progress;
            *err = failure;
        } else if (progress == USABLE && output->fd >= 0 && !candidate.is_surely_connected) {
            close(candidate.fd);
        } else if (progress == USABLE) {
            if (output->fd >= 0)
                close(output->fd);
            *output = candidate;
        }
    }
    globfree(&cards);
    return output->fd >= 0;
}
