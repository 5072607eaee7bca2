/* The page that shows the track as it is built, and steps through the seeds of its scenery. */
#include "editor.h"

enum { SEED_MAX = 9999 };

void view_scenery(struct editor *editor)
{
    struct circuit *circuit = editor->circuit;
    if (!editor_has_good_road(editor))
        return;
    for (struct page page = page_start(editor->app, editor->canvas->session); page_next(&page);) {
        if (page.chooses || page.goes_back) {
            page_sound(&page, SOUND_MENU_BACK);
            return;
        }
        if (page.move.x != 0) {
            page_sound(&page, SOUND_MENU_MOVE);
            circuit->seed = 1 + wrap(circuit->seed % SEED_MAX - 1 + page.move.x, SEED_MAX);
            canvas_update(editor->canvas);
            editor_commit(editor);
        }
        char status[32];
        snprintf(status, sizeof status, "< SCENERY %d >", circuit->seed);
        editor_draw(editor, &page, CANVAS_AERIAL, status,
                    "LEFT, RIGHT: OTHER SCENERY   BOMB: BACK");
        editor_draw_notice(editor, &page);
    }
}
