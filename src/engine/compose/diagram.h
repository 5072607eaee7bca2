/* Drawing for the X-ray and the frame-time overlay. None of it is metered. */
#ifndef WARPWAY_SRC_ENGINE_COMPOSE_DIAGRAM_H
#define WARPWAY_SRC_ENGINE_COMPOSE_DIAGRAM_H

#include "parts.h"

#define INK_PAPER UINT32_C(0xff0b0c1a)
#define INK_WELL UINT32_C(0xff161b2e)
#define INK_RULE UINT32_C(0xff4c5d7e)
#define INK_WHITE UINT32_C(0xffffffff)
#define INK_PICTURE UINT32_C(0xff3688ec)
#define INK_TERRAIN UINT32_C(0xff86e048)
#define INK_QUEUED UINT32_C(0xfffcd83c)
#define INK_ALARM UINT32_C(0xffdc3a28)

enum { LINE_HEIGHT = 10 };

struct pen {
    struct blitter blitter;
    const struct sheet *sheets;
    struct image paper;
};

struct pen pen_for(const struct compositor *compositor, struct image paper);
void pen_fill(struct pen *pen, struct rect area, uint32_t ink);
void pen_outline(struct pen *pen, struct rect area, uint32_t ink);
/* Corner is the first line's. Returns where a line after the last would go. */
struct point pen_write(struct pen *pen, struct point corner, enum font font, const char *format,
                       ...) PRINTF_LIKE(4);

#endif
