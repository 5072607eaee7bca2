/* The display API: dispatches to the driver, and fits the picture to the screen. */
#include "driver.h"

#include "warpway/world/controls.h"

#include <stdlib.h>

int refreshes_per_tick(int64_t refresh_ns)
{
    const int64_t count = (TICK_NS + refresh_ns / 2) / refresh_ns;
    return llabs(count * refresh_ns - TICK_NS) <= TICK_NS / 100 ? (int)count : 0;
}

struct scaling_options display_scaling_options(const struct display *display)
{
    struct scaling_options scaling_options = display->scaling_options;
    if (scaling_options.rotation == ROTATION_AUTO)
        scaling_options.rotation = display->rotation;
    if (scaling_options.aspect == ASPECT_AUTO)
        scaling_options.aspect = display->aspect;
    return scaling_options;
}

struct scaling_choice display_choice(const struct display *display)
{
    return display->scaling_options.scaling == SCALING_AUTO ? display->choice
                                                            : (struct scaling_choice){ 0 };
}

struct size display_chosen_size(const struct display *display)
{
    const bool is_smaller =
        display_choice(display).uses_smaller_mode && display->smaller_mode.w > 0;
    return is_smaller ? display->smaller_mode : display->size;
}

struct fit display_fit(const struct display *display, const struct picture *picture)
{
    const struct scaling_choice choice = display_choice(display);
    struct scaling_options scaling_options = display_scaling_options(display);
    if (choice.whole_factor > 0) {
        scaling_options.scaling = SCALING_WHOLE;
        scaling_options.factor_max = choice.whole_factor;
    }
    struct fit fit = fit_picture(picture->size, display_chosen_size(display), scaling_options);
    if (choice.is_nearest)
        fit.filter = FILTER_NEAREST;
    return fit;
}

bool display_can_autoscale(const struct display *display)
{
    return display->driver->time_scaling && display->scaling_options.scaling == SCALING_AUTO &&
           !display->is_dark;
}

int64_t display_time_scaling(struct display *display, const struct picture *picture)
{
    return display->driver->time_scaling(display, picture);
}

bool display_present(struct display *display, const struct picture *picture, struct error *err)
{
    return display->driver->present(display, picture, err);
}

bool display_dispatch(struct display *display, struct error *err)
{
    return !display->driver->dispatch || display->driver->dispatch(display, err);
}

void display_rescan(struct display *display)
{
    if (display->driver->rescan)
        display->driver->rescan(display);
}

bool display_resume(struct display *display, struct error *err)
{
    return !display->driver->resume || display->driver->resume(display, err);
}

void display_suspend(struct display *display)
{
    if (display->driver->suspend)
        display->driver->suspend(display);
}

void display_close(struct display *display)
{
    if (display)
        display->driver->close(display);
}
