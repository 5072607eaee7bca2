/* Displays: DRM, fbdev, window and memory drivers that scale and show pictures; and auto scaling.
 * Open one and call display_resume, then display_present for each frame and display_dispatch for
 * events. Use a display from one thread. Times are in nanoseconds, on clock_now_ns's clock. */
#ifndef WARPWAY_PLATFORM_DISPLAY_H
#define WARPWAY_PLATFORM_DISPLAY_H

#include "warpway/engine/scale.h"

struct flip {
    int64_t time_ns;   /* When the picture reached the screen. */
    bool is_on_vblank; /* As reported by the driver. Some flip immediately. */
};

/* What auto scaling gives up to keep the frame rate. { 0 } is the best picture. */
struct scaling_choice {
    bool allows_soft_plane; /* The plane may upscale with a blurring filter. */
    bool is_nearest, uses_smaller_mode, is_half_rate;
    int whole_factor; /* An integer scale factor, or 0. */
};

enum rotation_source { ROTATED_BY_PANEL, ROTATED_BY_VIDEO_OPTION, ROTATED_BY_FBCON };

struct screen_notes { /* Why a screen is driven as it is, for the doctor. */
    enum rotation_source rotation_source;
    bool avoids_idle_card; /* An fbdev of its own, beside a card with nothing connected. */
    bool avoids_shut_lid;  /* A monitor, chosen over a laptop's panel. */
    bool is_under_shut_lid;
    bool sends_damage;
    char inherited_colour[96]; /* Properties that were not neutral, such as "GAMMA_LUT, CTM". */
};

struct display {
    const struct display_driver *driver;
    char name[64];   /* Such as "drm bochs-drm atomic". */
    char place[192]; /* Such as "/dev/dri/card1 HDMI-A-1 1920x1080@60 XRGB8888"; or empty. */
    struct size size;
    int depth;              /* Bits a pixel. */
    enum rotation rotation; /* These two are as the screen reports them, or auto. */
    enum aspect aspect;
    struct size smaller_mode; /* One that auto scaling may switch to; or 0x0. */
    int64_t refresh_ns;       /* 0 for a display that is not paced. */
    int64_t blanking_ns;      /* The part of each refresh between two pictures; 0 if unknown. */
    int fd;                   /* Readable when display_dispatch has work, or -1. */
    int64_t dispatch_by_ns;   /* A deadline for display_dispatch regardless of fd, or 0. */
    bool is_flipping;         /* A page flip is pending, and worth waiting for. */
    bool can_queue;           /* A present during a flip is queued, without tearing. */
    bool has_queued;          /* A picture is queued behind the flip. */
    bool is_dark;             /* No screen at present. Other fields describe the last one. */
    bool is_blank;            /* Contents were lost: present even if nothing changed. */
    const char *message;      /* For the user, or NULL. The reader resets it to NULL. */
    const char *fallback;     /* Why it is not as configured; or NULL. See falls_back. */
    struct screen_notes notes;
    struct flip last_flip;
    int64_t blocked_ns; /* Time that the last display_present spent waiting. */

    /* The caller may change these at any time. */
    struct scaling_options scaling_options; /* The user's settings. */
    struct scaling_choice choice;           /* Ignored unless scaling is auto. */
    enum simd_level simd;
    unsigned run;          /* For scaler_set_run. A real screen ignores it. */
    int64_t flip_after_ns; /* A picture presented sooner is held until then, if it can be. */
};

enum screen_depth { DEPTH_AUTO, DEPTH_16, DEPTH_24, DEPTH_32 };

/* Openers return NULL and fill err on failure. */
struct display *display_open_memory(struct size size, enum screen_depth depth,
                                    enum simd_level simd);
/* As last presented. */
struct image display_memory_screen(struct arena *arena, const struct display *display);

/* The machine's own screen, through DRM or fbdev. */

struct mode_request {
    struct size size; /* 0x0 for any mode. */
    int millihertz;   /* 0 for any rate. */
    bool is_interlaced;
};

enum { MODE_TEXT_SIZE = 32, CONNECTOR_NAME_SIZE = 32 };
/* The text is such as "1280x720@59.94". */
bool mode_request_parse(const char *text, struct mode_request *request);
void mode_request_format(struct mode_request request, char text[MODE_TEXT_SIZE]);

enum screen_interface { SCREEN_DRM_OR_FBDEV, SCREEN_DRM, SCREEN_FBDEV };
/* Auto scales with the hardware plane if that keeps pixels sharp, or is needed for speed. */
enum plane_scaling { PLANE_SCALING_AUTO, PLANE_SCALING_OFF, PLANE_SCALING_ON };
enum screen_wait_policy { WAIT_FOR_NOTHING, WAIT_FOR_CABLE, WAIT_FOR_ANYTHING };

struct screen_config { /* { 0 } makes every choice automatic. */
    enum screen_interface interface;
    const char *card;      /* A device path, its basename, or a driver name. */
    const char *connector; /* Such as "HDMI-A-1". */
    struct mode_request mode;
    enum screen_depth depth;
    enum plane_scaling plane_scaling;
    enum screen_wait_policy wait_policy; /* At startup only. A lost screen is always waited for. */
    bool falls_back;                     /* Any mode, and then any screen, is better than none. */
    const char *folder;                  /* In place of /dev. It holds sys and proc too. */
};

/* Opens nothing. */
bool screen_devices_exist(const struct screen_config *config, struct error *err);
/* Opens the best screen and picks its mode, but does no modeset until display_resume. The display
 * survives hotplug, and is_dark is set while it has no screen. The config's strings must outlive
 * it. */
struct display *display_open_screen(const struct screen_config *config, enum simd_level simd,
                                    struct error *err);

/* A probe describes every card and framebuffer device, and changes nothing on them. */

struct connector_report {
    char name[CONNECTOR_NAME_SIZE];
    const char *status;         /* "connected", "disconnected" or "unknown". */
    int degrees;                /* Clockwise, from "panel orientation". */
    struct mode_request *modes; /* Best first. */
    int mode_count;
};

struct card_report { /* No string is NULL. */
    const char *path, *driver;
    const char *kind; /* "display", "render-only", "fbdev", or "unknown" if it cannot be opened. */
    const char *problem;                 /* With its fix; or empty. */
    bool is_held;                        /* Another program is DRM master. */
    struct connector_report *connectors; /* An fbdev has one, without a name. */
    int connector_count;
};

struct screen_probe {
    struct card_report *cards;
    int count;
};

struct screen_probe screens_probe(struct arena *arena, const struct screen_config *config);

/* A window has a keyboard of its own. Codes are evdev's; closing the window is KEY_CLOSE. */
struct key_listener {
    void (*on_key)(void *user, int code, bool is_down);
    void *user;
};

bool desktop_is_present(void);
struct display *display_open_window(struct size wanted, struct key_listener keys,
                                    struct error *err);

/* The user's settings, with auto rotation and aspect resolved from the screen. */
struct scaling_options display_scaling_options(const struct display *display);
struct scaling_choice display_choice(const struct display *display); /* The one in effect. */
struct fit display_fit(const struct display *display, const struct picture *picture);

struct scaling_report {
    const char *name; /* "plane", "smooth", "nearest", "mode" or "whole". */
    struct fit fit;
    bool uses_plane;
    double screen_fill; /* The share of the screen's area that the picture covers. */
    int frame_rate;     /* 60 or 30. */
};

struct scaling_report display_report_scaling(struct display *display,
                                             const struct picture *picture);
enum { SCALING_TEXT_SIZE = 64 };
/* Such as "nearest, 1013x600 of 1024x600, at 30 Hz". */
void scaling_describe(const struct scaling_report *report, char text[SCALING_TEXT_SIZE]);
struct json_t;
void scaling_add_json(struct json_t *object, const struct scaling_report *report);
/* A real screen, with scaling on auto. */
bool display_can_autoscale(const struct display *display);
/* The CPU time to scale the picture. Requires display_can_autoscale. Nothing is shown, except on a
 * single-buffered screen. */
int64_t display_time_scaling(struct display *display, const struct picture *picture);

/* Copies the picture, so the caller may draw into it again at once. */
bool display_present(struct display *display, const struct picture *picture, struct error *err);
/* Handles pending events without blocking. Call it whenever fd is readable or dispatch_by_ns has
 * passed; and for a window, every DISPLAY_DISPATCH_MS. */
bool display_dispatch(struct display *display, struct error *err);
enum { DISPLAY_DISPATCH_MS = 50, DISPLAY_BUFFER_MAX = 3 };
void display_rescan(struct display *display);                    /* After HOTPLUG_SCREEN. */
bool display_resume(struct display *display, struct error *err); /* Sets the mode. */
void display_suspend(struct display *display);                   /* Drops DRM master. */
void display_close(struct display *display);                     /* Accepts NULL. */

/* The autoscaler sets a display's choice. Start from { 0 }. */

struct frame_load {      /* A frame's peak cost, apart from scaling. */
    const void *subject; /* Such as the game. A step up from its last choice needs headroom. */
    int64_t game_ns, sound_ns;
    bool is_menu; /* Then only the filter may change. */
};

struct autoscaler {
    bool is_best, holds;              /* The last choice is the best-looking; fits the frame. */
    int64_t need_ns, best_need_ns;    /* Frame cost with that choice, and with the best. */
    int64_t extra_ns, extra_until_ns; /* Extra cost seen in play, and when it expires. */
    int steps_down;
    struct {
        const void *subject;
        int rank;
    } subjects[8];
    struct miss_watch {
        int64_t start_ns, work_ns; /* These four cover the current second. */
        int frames, late_flips;
        unsigned bad_seconds; /* A bit for each of the last few. */
    } watch;
};

/* Benchmarks choices on the display, which takes several frames. */
void autoscaler_choose(struct autoscaler *autoscaler, struct display *display,
                       const struct picture *picture, struct frame_load load, int64_t now_ns);
/* Returns true when flips have been missed for so long that it should choose again. */
bool autoscaler_note_frame(struct autoscaler *autoscaler, const struct display *display,
                           int64_t work_ns, bool was_flip_late, int64_t now_ns);
enum { SCALING_REASON_SIZE = 48 };
void autoscaler_explain(const struct autoscaler *autoscaler, const struct display *display,
                        char text[SCALING_REASON_SIZE]);

/* 0 unless the refresh rate is within 1% of 60 Hz or a multiple. Then ticks lock to flips. */
int refreshes_per_tick(int64_t refresh_ns);

#endif
