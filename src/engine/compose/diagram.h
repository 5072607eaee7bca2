/* Drawing helpers for the X-ray and the frame-time overlay. Their cost is not counted. */
#ifndef WARPWAY_SRC_ENGINE_COMPOSE_DIAGRAM_H
#define WARPWAY_SRC_ENGINE_COMPOSE_DIAGRAM_H

#include "compositor.h"

#define COLOUR_BACKGROUND UINT32_C(0xff0b0c1a)
#define COLOUR_GRAPH UINT32_C(0xff161b2e)
#define COLOUR_BORDER UINT32_C(0xff4c5d7e)
#define COLOUR_WHITE UINT32_C(0xffffffff)
#define COLOUR_PICTURE UINT32_C(0xff3688ec)
#define COLOUR_TERRAIN UINT32_C(0xff86e048)
#define COLOUR_QUEUED UINT32_C(0xfffcd83c)
#define COLOUR_ALARM UINT32_C(0xffdc3a28)

enum { LINE_HEIGHT = 10 };

struct canvas {
    struct blitter blitter;
    const struct sheet *sheets;
    struct image target;
};

struct canvas canvas_for(const struct compositor *compositor, struct image target);
void canvas_fill(struct canvas *canvas, struct rect area, uint32_t colour);
void canvas_outline(struct canvas *canvas, struct rect area, uint32_t colour);
/* corner is the top left of the first line. Returns the corner for the next line. */
struct point canvas_printf(struct canvas *canvas, struct point corner, enum font font,
                           const char *format, ...) PRINTF_LIKE(4);

#endif
