#include "driver.h"

bool display_present(struct display *display, const struct picture *picture, struct error *err)
{
    return display->driver->present(display, picture, err);
}

bool display_serve(struct display *display, struct error *err)
{
    return !display->driver->serve || display->driver->serve(display, err);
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
