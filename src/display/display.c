#include "driver.h"

struct fitting display_fitting(const struct display *display)
{
    struct fitting fitting = display->fitting;
    if (fitting.rotation == ROTATION_AUTO)
        fitting.rotation = display->rotation;
    if (fitting.aspect == ASPECT_AUTO)
        fitting.aspect = display->aspect;
    return fitting;
}

struct fit display_fit(const struct display *display, const struct picture *picture)
{
    return fit_picture(picture->size, display->size, display_fitting(display));
}

bool display_present(struct display *display, const struct picture *picture, struct error *err)
{
    return display->driver->present(display, picture, err);
}

bool display_serve(struct display *display, struct error *err)
{
    return !display->driver->serve || display->driver->serve(display, err);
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
