/* Fake DRM and framebuffer devices, for what QEMU's cannot show. Each is a plain file, whose
 * ioctls are answered here, so the real libdrm runs above them. Time passes only in waits. */
#ifndef WARPWAY_FAKE_CARD_H
#define WARPWAY_FAKE_CARD_H

#include "warpway/platform/display.h"

#include <linux/fb.h>
#include <sys/types.h>
#include <xf86drmMode.h>

enum { FAKE_PORT_MAX = 3, FAKE_MODE_MAX = 6, FAKE_BUFFER_MAX = 4, FAKE_VALUE_MAX = 28 };
enum { FAKE_BLOB_MAX = 80, FAKE_BLOB_BYTES = 2048, FAKE_GAMMA_SIZE = 256 };

enum fake_damage { /* What a driver does with FB_DAMAGE_CLIPS. */
                   DAMAGE_UNKNOWN,
                   DAMAGE_COUNTED,
                   DAMAGE_COPIED_TO_SCREEN,  /* As simpledrm does. */
                   DAMAGE_COPIED_PER_BUFFER, /* As virtio-gpu does. */
                   DAMAGE_REFUSED,
};

struct fake_port {
    uint32_t type; /* 0 ends the list. */
    drmModeConnection status;
    drmModeModeInfo modes[FAKE_MODE_MAX]; /* One without a width ends the list. */
    uint32_t possible_crtcs;              /* 0 for both. */
    const char *orientation;              /* Or NULL for no hint. */
};

/* Each object's properties. Port N starts on no CRTC, and primary plane N belongs to CRTC N. */
struct fake_state {
    uint64_t ports[FAKE_PORT_MAX][FAKE_VALUE_MAX], crtcs[2][FAKE_VALUE_MAX],
        planes[3][FAKE_VALUE_MAX]; /* The third is an overlay. */
    drmModeModeInfo modes[2];
};

struct fake_card { /* NOLINT(clang-analyzer-optin.performance.Padding): grouped for readers. */
    /* Capabilities and faults. A test may change these at any time. */
    const char *driver;
    struct fake_port ports[FAKE_PORT_MAX];
    bool is_render_only, lacks_atomic, refuses_atomic, lacks_flips, lacks_vblank, has_zero_stamps;
    bool is_held, is_gone, pretends_when_gone;
    bool scales, has_filter, must_fill_screen, plane_turns_over;
    bool has_colour, has_legacy_gamma;
    const char *refused_property; /* It cannot be changed by itself; or NULL. */
    enum fake_damage damage;
    int largest_factor;      /* Maximum plane scaling; 0 for no limit. */
    bool fails_scaled_flips; /* Even after a test-only commit passed. */
    uint32_t only_format;    /* 0 for RGB565 and XRGB8888. */
    int preferred_depth;
    uint32_t fastest_clock;                       /* 0 for no limit. */
    int narrowest_mode;                           /* Likewise. */
    size_t memory;                                /* Likewise. */
    int flip_ms;                                  /* How long a flip takes without vblank. */
    int busy_answers, lost_events, interruptions; /* Faults left to inject. */
    bool is_stalled;                              /* Until its CRTC goes off. */
    int stalls_at_flip;

    /* Recorded activity, for tests to check. */
    int modesets, flips, dirties, probes, tests, modesets_under_flips;
    int steady_flips; /* In a row, each as long after the last as the one before it. */
    int opens, properties_set;
    int blobs_made;         /* Other than for modes. */
    int64_t flipped_pixels; /* Inside each flip's clips. */
    int64_t spare_ns;       /* From the last flip's request to the start of blanking. */
    struct fake_state state;
    uint16_t gamma[3][FAKE_GAMMA_SIZE];

    /* Private state. */
    char path[256];
    ino_t node;
    struct fake_buffer {
        uint32_t w, h, pitch, format;
        size_t bytes; /* 0 in a free slot. */
    } buffers[FAKE_BUFFER_MAX];
    struct fake_blob {
        uint32_t id, length;
        bool is_owned; /* Otherwise it lasts only while a property has it. */
        uint64_t data[FAKE_BLOB_BYTES / sizeof(uint64_t)];
    } * blobs;
    uint32_t blob_number;
    bool shows_aspect_ratios;
    struct image copies[FAKE_BUFFER_MAX];
    struct drm_mode_rect clips[PATCH_MAX]; /* Of the pending flip. */
    int clip_count;
    struct fake_state next;
    bool is_flipping, has_event;
    int64_t flip_due_ns, flip_gap_ns, blanking_ns, event_ns;
    uint64_t flip_data, event_data;

    /* An fbdev has only these. */
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
    bool has_vsync, pan_waits;
    int pans;
    uint32_t console_fbdev; /* The number of the one that fbcon draws on. */
};

const char *fake_folder(void); /* In place of /dev. */
drmModeModeInfo fake_mode(int w, int h, double hertz);
struct fake_port fake_hdmi(int w, int h, double hertz);
/* The node is such as "dri/card1" or "fb0". */
struct fake_card *fake_plug_in(const char *node, struct fake_card card);
void fake_pull_out(struct fake_card *card);
/* As a console or a desktop leaves it: the first port lit by the second CRTC. */
void fake_light_up(struct fake_card *card, drmModeModeInfo mode);
uint64_t *fake_value(uint64_t object[FAKE_VALUE_MAX], const char *property);
/* As a program leaves one that has since ended. Returns its id. */
uint32_t fake_leave_blob(struct fake_card *card, const void *data, size_t length);
const struct fake_blob *fake_blob(const struct fake_card *card, uint64_t id); /* NULL once freed. */
void fake_kernel_file(const char *path, const char *text); /* Such as "/proc/cmdline". */

/* What a viewer of that port sees now, in test_arena; without pixels if it is dark. */
struct image fake_screen(struct fake_card *card, int port);
size_t fake_memory_in_use(const struct fake_card *card);

extern int64_t fake_timed_work_ns; /* Simulated time of work that auto scaling measures. */
int64_t fake_now_ns(void);
void fake_pass_time(int64_t ns);

#endif
