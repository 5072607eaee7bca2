/* The fbdev driver, for machines without DRM: single-buffered, in the current mode and format. */
#include "console_rotation.h"
#include "device_node.h"
#include "drm_master.h"
#include "screen.h"
#include "sysfs.h"

#include <errno.h>
#include <linux/fb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PANEL_SIDE_MIN = 128 }; /* Anything smaller is a status display or an LED matrix. */

struct fbdev {
    int fd;
    char node[16]; /* Such as "fb0". */
    char driver[sizeof((struct fb_fix_screeninfo *)NULL)->id + 1];
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
};

struct fbdev_display {
    struct display display;
    struct arena arena;
    struct screen_config config;
    struct fbdev device;
    struct scaler *scaler;
    struct screen_buffer buffer;
    void *mapping;
    size_t mapped_bytes;
    bool is_shown, pan_waits;
};

static struct size size_of(const struct fbdev *device)
{
    return (struct size){ (int)device->variable.xres, (int)device->variable.yres };
}

static struct channel channel_of(struct fb_bitfield field)
{
    const uint32_t spare = field.length > 8 ? field.length - 8 : 0;
    return (struct channel){ (uint8_t)(field.offset + spare), (uint8_t)(field.length - spare) };
}

static struct pixel_format format_of(const struct fbdev *device)
{
    const struct fb_var_screeninfo *mode = &device->variable;
    return (struct pixel_format){ (uint8_t)((mode->bits_per_pixel + 7) / 8), channel_of(mode->red),
                                  channel_of(mode->green), channel_of(mode->blue) };
}

/* 0 if the driver does not say. */
static int64_t refresh_ns_of(const struct fbdev *device)
{
    const struct fb_var_screeninfo *mode = &device->variable;
    const double picoseconds =
        (double)mode->pixclock *
        (mode->left_margin + mode->xres + mode->right_margin + mode->hsync_len) *
        (mode->upper_margin + mode->yres + mode->lower_margin + mode->vsync_len);
    const double ns = picoseconds / 1000 / (mode->vmode & FB_VMODE_INTERLACED ? 2 : 1);
    return ns >= 1e6 && ns <= 1e8 ? (int64_t)ns : 0;
}

static size_t first_byte_of(const struct fbdev *device)
{
    return (size_t)device->variable.yoffset * device->fixed.line_length +
           (size_t)device->variable.xoffset * format_of(device).bytes;
}

static bool is_drawable(const struct fbdev *device)
{
    const struct size size = size_of(device);
    const size_t row = (size_t)size.w * format_of(device).bytes, pitch = device->fixed.line_length;
    return device->fixed.type == FB_TYPE_PACKED_PIXELS &&
           device->fixed.visual == FB_VISUAL_TRUECOLOR &&
           pixel_format_is_usable(format_of(device)) && min_int(size.w, size.h) > 0 &&
           max_int(size.w, size.h) <= SCREEN_SIDE_MAX && pitch >= row &&
           first_byte_of(device) + (size_t)(size.h - 1) * pitch + row <= device->fixed.smem_len;
}

/* The caller closes fd, if it is not -1, even after a failure. */
static bool open_and_check(const char *path, struct fbdev *device, struct screen_search *request)
{
    request->fault = FAULT_FORBIDDEN;
    *device = (struct fbdev){ .fd = device_node_open(path, request->err) };
    snprintf(device->node, sizeof device->node, "%s", strrchr(path, '/') + 1);
    if (device->fd < 0)
        return false;
    if (ioctl(device->fd, FBIOGET_FSCREENINFO, &device->fixed) != 0 ||
        ioctl(device->fd, FBIOGET_VSCREENINFO, &device->variable) != 0)
        return SCREEN_FAIL(request, FAULT_NO_DEVICE, "cannot read %s: %s", path, strerror(errno));
    memcpy(device->driver, device->fixed.id, sizeof device->fixed.id);
    /* fbdev has no DRM master, so instances of this program exclude each other with flock. */
    if (flock(device->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        drm_master_explain(path, request->err);
        request->fault = FAULT_HELD;
        return false;
    }
    return is_drawable(device) ||
           SCREEN_FAIL(request, FAULT_UNFIT,
                       "cannot draw on %s at %u bits a pixel; it needs true colour at 16, 24 or "
                       "32, from 'fbset -depth 32' or a vga= such as 0x317",
                       path, device->variable.bits_per_pixel);
}

static bool check_mode(const char *path, const struct fbdev *device, struct screen_search *request)
{
    const struct size wanted = request->config.mode.size, size = size_of(device);
    return !request->insists_on_mode || wanted.w == 0 || sizes_match(wanted, size) ||
           SCREEN_FAIL(request, FAULT_UNFIT,
                       "%s is %dx%d, and only fbset or the kernel's options can change that; "
                       "leave out --mode and --size",
                       path, size.w, size.h);
}

/* A card's fbdev outlives its screen, and then draws to nothing. */
static bool is_dead(const struct screen_config *config, const char *node)
{
    return !config->card && sysfs_fbdev_backing(config, node) == FBDEV_IDLE_CARD;
}

static bool check_screen(const char *path, const struct fbdev *device,
                         struct screen_search *request)
{
    const struct size size = size_of(device);
    /* The name tells a card's fbdev even where /sys is not mounted. */
    const bool is_panel = sysfs_fbdev_backing(&request->config, device->node) == FBDEV_NO_CARD &&
                          !strstr(device->driver, "drm") &&
                          min_int(size.w, size.h) >= PANEL_SIDE_MIN;
    return (request->is_beside_idle_card ? is_panel : !is_dead(&request->config, device->node)) ||
           SCREEN_FAIL(request, FAULT_UNPLUGGED,
                       "no screen is connected to %s; plug one in and switch it on", path);
}

/* A card's plane may turn its fbdev too, but that is applied to our picture as to the console's. */
static enum rotation console_rotation(const struct fbdev *device,
                                      const struct screen_config *config)
{
    char active[16];
    sysfs_read(config, "/sys/class/tty/tty0/active", active, sizeof active);
    struct fb_con2fbmap map = { .console = (uint32_t)strtoul(active + strcspn(active, "123456789"),
                                                             NULL, 10) };
    const bool is_elsewhere = ioctl(device->fd, FBIOGET_CON2FBMAP, &map) == 0 &&
                              map.framebuffer != UINT32_MAX &&
                              map.framebuffer != strtoul(device->node + strlen("fb"), NULL, 10);
    return (enum rotation)(ROTATION_0 + (is_elsewhere ? 0 : fbcon_rotation_read(config).turns));
}

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    (void)err;
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    struct fbdev *device = &fbdev->device;
    const int64_t asked_ns = clock_now_ns();
    const bool has_waited =
        !fbdev->pan_waits && ioctl(device->fd, FBIO_WAITFORVSYNC, &(uint32_t){ 0 }) == 0;
    const int64_t start_ns = clock_now_ns();
    scaler_present(display_scaler(display, fbdev->scaler), picture, display_fit(display, picture),
                   &fbdev->buffer);
    const int64_t drawn_ns = clock_now_ns();
    /* Some drivers show nothing until panned. If panning waits for vblank, skip our own wait. */
    const bool has_panned = ioctl(device->fd, FBIOPAN_DISPLAY, &device->variable) == 0;
    const int64_t panning_ns = clock_now_ns() - drawn_ns;
    fbdev->pan_waits = has_panned && panning_ns > display->refresh_ns / 8;
    display->blocked_ns = start_ns - asked_ns + panning_ns;
    display->last_flip = (struct flip){ start_ns, has_waited && refresh_ns_of(device) > 0 };
    display->is_blank = false;
    return true;
}

/* Times drawing to video memory, which may be far slower than RAM, unless the console still owns
 * it. */
static int64_t time_scaling(struct display *display, const struct picture *picture)
{
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    struct arena scratch = { 0 };
    struct screen_buffer *buffer = &fbdev->buffer, stand_in;
    if (!fbdev->is_shown) {
        stand_in = screen_buffer_create(&scratch, buffer->size, buffer->format);
        buffer = &stand_in;
    }
    const int64_t ns = scaler_time_view(display_scaler(display, fbdev->scaler), picture,
                                        display_fit(display, picture), buffer);
    display->is_blank = true;
    arena_free(&scratch);
    return ns;
}

static bool resume(struct display *display, struct error *err)
{
    (void)err;
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    ioctl(fbdev->device.fd, FBIOBLANK, FB_BLANK_UNBLANK);
    fbdev->is_shown = true;
    return true;
}

/* Keeps the device unless it has gone or changed, or a card now has a screen. */
static bool rescan(struct display *display)
{
    const struct fbdev_display *fbdev = (struct fbdev_display *)display;
    const struct fbdev *device = &fbdev->device;
    struct fbdev now = *device;
    return !device_node_is_removed(device->fd) &&
           ioctl(device->fd, FBIOGET_VSCREENINFO, &now.variable) == 0 &&
           sizes_match(size_of(&now), size_of(device)) &&
           now.variable.bits_per_pixel == device->variable.bits_per_pixel &&
           !is_dead(&fbdev->config, device->node) &&
           (fbdev->config.interface == SCREEN_FBDEV || drm_has_nothing_connected(&fbdev->config));
}

static void close_fbdev(struct display *display)
{
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    const struct screen_buffer *buffer = &fbdev->buffer;
    /* The console repaints its text, but not the margins round it. */
    for (int y = 0;
         fbdev->is_shown && !device_node_is_removed(fbdev->device.fd) && y < buffer->size.h; y++)
        memset((char *)buffer->pixels + (ptrdiff_t)y * buffer->pitch, 0,
               (size_t)buffer->size.w * buffer->format.bytes);
    munmap(fbdev->mapping, fbdev->mapped_bytes);
    close(fbdev->device.fd);
    arena_free(&fbdev->arena);
}

static struct display *create(const char *path, const struct fbdev *device,
                              struct screen_search *request)
{
    static const struct display_driver driver = { .present = present,
                                                  .close = close_fbdev,
                                                  .resume = resume,
                                                  .time_scaling = time_scaling,
                                                  .rescan = rescan };
    /* The mapping is page-aligned, but the pixels may not be. */
    const size_t lead = device->fixed.smem_start % (size_t)sysconf(_SC_PAGESIZE),
                 bytes = lead + device->fixed.smem_len;
    char *mapping = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, device->fd, 0);
    if (mapping == MAP_FAILED) {
        (void)SCREEN_FAIL(request, FAULT_UNFIT, "cannot map %s: %s", path, strerror(errno));
        return NULL;
    }
    struct arena arena = { 0 };
    struct fbdev_display *fbdev = ARENA_NEW(&arena, struct fbdev_display, 1);
    const int64_t refresh_ns = refresh_ns_of(device);
    *fbdev = (struct fbdev_display){
        .display = { .driver = &driver,
                     .size = size_of(device),
                     .rotation = console_rotation(device, &request->config),
                     .notes = { .rotation_source = ROTATED_BY_FBCON,
                                .avoids_idle_card = request->is_beside_idle_card },
                     .refresh_ns = refresh_ns > 0 ? refresh_ns : NS_PER_SECOND / 60,
                     .fd = -1,
                     .is_blank = true },
        .arena = arena,
        .config = request->config,
        .device = *device,
        .buffer = { .pixels = mapping + lead + first_byte_of(device),
                    .pitch = (int)device->fixed.line_length,
                    .size = size_of(device),
                    .format = format_of(device) },
        .mapping = mapping,
        .mapped_bytes = bytes,
    };
    fbdev->scaler = scaler_create(&fbdev->arena, request->simd);
    struct display *display = &fbdev->display;
    display->depth = (int)device->variable.bits_per_pixel;
    snprintf(display->name, sizeof display->name, "fbdev %s", device->driver);
    snprintf(display->place, sizeof display->place, "%s %dx%d %u-bit", path, display->size.w,
             display->size.h, device->variable.bits_per_pixel);
    return display;
}

/* Keeps the fault most worth reporting. */
static struct display *try_device(const char *path, struct screen_search *request)
{
    struct error failure;
    struct screen_search attempt = *request;
    attempt.err = &failure;
    struct fbdev device;
    const bool is_usable = open_and_check(path, &device, &attempt) &&
                           check_screen(path, &device, &attempt) &&
                           check_mode(path, &device, &attempt);
    const bool is_named = device_node_is_named(request->config.card, path, device.driver);
    struct display *display = is_usable && is_named ? create(path, &device, &attempt) : NULL;
    if (!display && is_named && attempt.fault >= request->fault)
        (void)SCREEN_FAIL(request, attempt.fault, "%s", failure.cause);
    if (!display && device.fd >= 0)
        close(device.fd);
    return display;
}

struct display *fbdev_open(struct screen_search *request)
{
    (void)SCREEN_FAIL(request, FAULT_NO_DEVICE, NO_FBDEV);
    if (request->config.card)
        error_set(request->err, "no framebuffer device is called '%s'; 'warpway doctor' lists them",
                  request->config.card);
    struct display *display = NULL;
    glob_t nodes = device_nodes_list(&request->config, FBDEV_NODES);
    /* As with connectors, one that may have no screen is the second choice. */
    for (int takes_uncertain = 0; takes_uncertain <= 1; takes_uncertain++) {
        for (size_t i = 0; i < nodes.gl_pathc && !display; i++) {
            const char *path = nodes.gl_pathv[i], *node = strrchr(path, '/') + 1;
            const bool is_uncertain =
                sysfs_fbdev_backing(&request->config, node) == FBDEV_UNCERTAIN_CARD;
            if (is_uncertain == takes_uncertain)
                display = try_device(path, request);
        }
    }
    globfree(&nodes);
    return display;
}

struct card_report fbdev_probe(struct arena *arena, const char *path)
{
    struct error problem = { "" };
    struct screen_search request = { .err = &problem };
    struct fbdev device;
    const bool is_usable = open_and_check(path, &device, &request);
    struct card_report report = { .path = arena_format(arena, "%s", path),
                                  .driver = arena_format(arena, "%s", device.driver),
                                  .kind = device.fd >= 0 ? "fbdev" : "unknown",
                                  .problem = arena_format(arena, "%s", problem.cause),
                                  .is_held = !is_usable && request.fault == FAULT_HELD };
    if (device.fd < 0)
        return report;
    close(device.fd);
    report.connector_count = 1;
    report.connectors = ARENA_NEW(arena, struct connector_report, 1);
    *report.connectors = (struct connector_report){
        .status = "unknown", .modes = ARENA_NEW(arena, struct mode_request, 1), .mode_count = 1
    };
    report.connectors->modes->size = size_of(&device);
    return report;
}
