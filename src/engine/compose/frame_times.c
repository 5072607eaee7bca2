/* The frame-time overlay: a bar graph of the latest frames. */
#include "diagram.h"

enum { BARS = 120, GRAPH_HEIGHT = 28, MARGIN = 4, FRAME_NS = 16666667 };

void compose_frame_times(struct compositor *compositor, const struct frame_log *log)
{
    const int count = min_int(BARS, log->count);
    int64_t total_ns = 0;
    int longest_ns = 1;
    for (int i = log->count - count; i < log->count; i++) {
        total_ns += frame_log_at(log, i)->stage_ns[STAGE_FRAME];
        longest_ns = max_int(longest_ns, frame_log_at(log, i)->stage_ns[STAGE_FRAME]);
    }
    int ceiling_ns = FRAME_NS; /* Halved as far as the bars allow. */
    while (ceiling_ns / 2 > longest_ns)
        ceiling_ns /= 2;

    struct canvas canvas = canvas_for(compositor, compositor->staging.regions[REGION_A]);
    const struct engine_options engine = compositor->setup.engine;
    canvas_fill(
        &canvas,
        (struct rect){ 0, 0, BARS + 2 * MARGIN, 2 * LINE_HEIGHT + GRAPH_HEIGHT + 2 * MARGIN },
        COLOUR_BACKGROUND);
    struct point corner = canvas_printf(
        &canvas, (struct point){ MARGIN, MARGIN - 2 }, FONT_SMALL, "%.2f MS  MAX %.2f",
        (double)total_ns / max_int(1, count) / 1e6, longest_ns / 1e6);
    corner =
        canvas_printf(&canvas, corner, FONT_SMALL_LIME, "%s %s", scroller_names[engine.scroller],
                      engine.is_balanced ? "BALANCED" : "UNBALANCED");
    const struct rect graph = { corner.x, corner.y + 2, BARS, GRAPH_HEIGHT };
    canvas_fill(&canvas, graph, COLOUR_GRAPH);
    for (int i = 0; i < count; i++) {
        const int64_t ns = frame_log_at(log, log->count - count + i)->stage_ns[STAGE_FRAME];
        const int height = clamp_int((int)(ns * GRAPH_HEIGHT / ceiling_ns), 1, GRAPH_HEIGHT);
        canvas_fill(
            &canvas,
            (struct rect){ graph.x + BARS - count + i, graph.y + GRAPH_HEIGHT - height, 1, height },
            ns > FRAME_NS ? COLOUR_ALARM : COLOUR_PICTURE);
    }
}
