/* The desktop window driver. SDL2 is loaded with dlopen, so a console run does not need it. */
#include "driver.h"

#include <stdlib.h>

bool desktop_is_present(void)
{
    const char *x11 = getenv("DISPLAY"), *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
}

#ifndef HAVE_SDL2

struct display *display_open_window(struct size wanted, struct key_listener keys, struct error *err)
{
    (void)wanted, (void)keys;
    error_set(err, "this build has no window; %s",
              build_is_static()
                  ? "run it on a text console (Ctrl+Alt+F3), or with --display memory"
                  : "install SDL2's headers (libsdl2-dev), then run 'make clean all'");
    return NULL;
}

#else

#include "scancodes.h"

#include <SDL.h>
#include <dlfcn.h>
#include <linux/input-event-codes.h>

/* clang-format off */
#define SDL_CALLS(X)                                                                  \
    X(Init) X(Quit) X(SetHint) X(GetError)                                            \
    X(GetCurrentVideoDriver) X(CreateWindow) X(DestroyWindow) X(GetWindowDisplayMode) \
    X(ShowCursor) X(CreateRenderer) X(DestroyRenderer) X(GetRendererInfo)             \
    X(GetRendererOutputSize) X(CreateTexture) X(DestroyTexture) X(UpdateTexture)      \
    X(RenderClear) X(RenderCopy) X(RenderPresent) X(PollEvent)
/* clang-format on */

struct sdl {
#define DECLARE_CALL(name) __typeof__(SDL_##name) *(name);
    SDL_CALLS(DECLARE_CALL)
};

struct window_display {
    struct display display;
    struct arena arena;
    struct sdl sdl;
    struct key_listener keys;
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool has_vsync;
    struct scaler *scaler;
    struct arena buffer_arena;
    struct screen_buffer buffer;
    SDL_Texture *texture; /* A copy of the buffer. */
    struct rect place;    /* Of the texture in the window. */
};

/* The library stays loaded: video drivers leave handlers behind that point into it. */
static bool load_sdl(struct sdl *sdl, struct error *err)
{
    void *library = dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_LOCAL);
    bool is_loaded = library != NULL;
#define LOAD_CALL(name) \
    is_loaded = is_loaded && (*(void **)&sdl->name = dlsym(library, "SDL_" #name));
    SDL_CALLS(LOAD_CALL)
    return is_loaded || FAIL(err, "a window needs SDL2 (libsdl2-2.0-0): %s", dlerror());
}

static void redraw(struct window_display *window)
{
    const struct sdl *sdl = &window->sdl;
    const struct rect place = window->place;
    sdl->RenderClear(window->renderer);
    sdl->RenderCopy(window->renderer, window->texture, NULL,
                    &(SDL_Rect){ place.x, place.y, place.w, place.h });
    sdl->RenderPresent(window->renderer);
}

static bool dispatch(struct display *display, struct error *err)
{
    (void)err;
    struct window_display *window = (struct window_display *)display;
    const struct key_listener keys = window->keys;
    for (SDL_Event event; window->sdl.PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            keys.on_key(keys.user, KEY_CLOSE, true);
        else if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat)
            keys.on_key(keys.user, scancode_to_evdev((int)event.key.keysym.scancode),
                        event.type == SDL_KEYDOWN);
        else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED &&
                 window->texture)
            redraw(window);
    }
    return true;
}

static bool resize_texture(struct window_display *window, struct size size, struct error *err)
{
    const struct sdl *sdl = &window->sdl;
    if (window->texture && sizes_match(size, window->buffer.size))
        return true;
    if (window->texture)
        sdl->DestroyTexture(window->texture);
    arena_free(&window->buffer_arena);
    window->buffer = screen_buffer_of(image_create(&window->buffer_arena, size));
    window->texture = sdl->CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, size.w, size.h);
    return window->texture || FAIL(err, "cannot draw in the window: %s", sdl->GetError());
}

/* SDL's renderer does integer scaling, which it gets exact. Our scaler does everything else. */
static bool update_texture(struct window_display *window, const struct picture *picture,
                           struct error *err)
{
    struct size *size = &window->display.size;
    window->sdl.GetRendererOutputSize(window->renderer, &size->w, &size->h);
    *size = (struct size){ clamp_int(size->w, 1, SCREEN_SIDE_MAX),
                           clamp_int(size->h, 1, SCREEN_SIDE_MAX) };
    struct fit fit = display_fit(&window->display, picture);
    window->place = fit.area;
    if (fit_only_repeats(fit))
        fit = fit_unscaled(fit);
    fit.screen = rect_size(fit.area);
    fit.area.x = fit.area.y = 0;
    if (!resize_texture(window, fit.screen, err))
        return false;
    scaler_present(display_scaler(&window->display, window->scaler), picture, fit, &window->buffer);
    window->sdl.UpdateTexture(window->texture, NULL, window->buffer.pixels, window->buffer.pitch);
    return true;
}

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    struct window_display *window = (struct window_display *)display;
    if (!update_texture(window, picture, err))
        return false;
    const int64_t asked_ns = clock_now_ns();
    redraw(window);
    const int64_t now = clock_now_ns();
    display->blocked_ns = window->has_vsync ? now - asked_ns : 0;
    /* Renderers may report vsync falsely. Count a vblank only if the present really waited. */
    display->last_flip =
        (struct flip){ now, window->has_vsync && now - asked_ns > display->refresh_ns / 2 };
    return true;
}

static void close_window(struct display *display)
{
    struct window_display *window = (struct window_display *)display;
    if (window->renderer)
        window->sdl.DestroyRenderer(window->renderer);
    if (window->window)
        window->sdl.DestroyWindow(window->window);
    window->sdl.Quit();
    arena_free(&window->buffer_arena);
    arena_free(&window->arena);
}

static bool create_window(struct window_display *window, struct error *err)
{
    const struct sdl *sdl = &window->sdl;
    struct display *display = &window->display;
    sdl->SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* By default SDL could take over the console, or silently use a dummy driver. */
    sdl->SetHint("SDL_VIDEODRIVER", "x11,wayland");
    if (sdl->Init(SDL_INIT_VIDEO) == 0)
        window->window =
            sdl->CreateWindow("warpway", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              display->size.w, display->size.h, SDL_WINDOW_RESIZABLE);
    if (window->window)
        window->renderer = sdl->CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer)
        return FAIL(err, "cannot open a window: %s; check DISPLAY or WAYLAND_DISPLAY",
                    sdl->GetError());

    SDL_RendererInfo renderer = { 0 };
    SDL_DisplayMode mode = { 0 };
    sdl->GetRendererInfo(window->renderer, &renderer);
    sdl->GetWindowDisplayMode(window->window, &mode);
    sdl->ShowCursor(SDL_DISABLE);
    window->has_vsync = renderer.flags & SDL_RENDERER_PRESENTVSYNC;
    /* SDL rounds 59.94 Hz down. */
    display->refresh_ns =
        NS_PER_SECOND /
        (mode.refresh_rate == 0 || mode.refresh_rate == 59 ? 60 : mode.refresh_rate);
    snprintf(display->name, sizeof display->name, "window %s", sdl->GetCurrentVideoDriver());
    return true;
}

struct display *display_open_window(struct size wanted, struct key_listener keys, struct error *err)
{
    static const struct display_driver driver = { .present = present,
                                                  .close = close_window,
                                                  .dispatch = dispatch };
    struct sdl sdl;
    if (!load_sdl(&sdl, err))
        return NULL;
    struct arena arena = { 0 };
    struct window_display *window = ARENA_NEW(&arena, struct window_display, 1);
    struct scaler *scaler = scaler_create(&arena, simd_best());
    *window = (struct window_display){
        .display = { .driver = &driver,
                     .depth = 32,
                     .size = wanted.w > 0 ? wanted : (struct size){ 1280, 720 },
                     .fd = -1 },
        .arena = arena,
        .sdl = sdl,
        .keys = keys,
        .scaler = scaler,
    };
    if (create_window(window, err))
        return &window->display;
    close_window(&window->display);
    return NULL;
}

#endif
