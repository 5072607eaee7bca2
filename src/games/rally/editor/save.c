/* Saving under a name, with its questions. */
#include "editor.h"

/* So that the list of tracks never gains one that does not start. */
static bool can_be_raced(struct editor *editor)
{
    struct session *session = open_test_lap(editor, NULL);
    const bool is_built = session != NULL;
    session_close(session);
    return is_built;
}

static bool may_use_name(struct editor *editor, const char *name)
{
    const enum name_use use = document_check_name(&editor->document, name);
    if (use == NAME_PROTECTED)
        return editor_accepts(editor, "A MAP FROM TILED HAS THAT NAME");
    return use == NAME_FREE || ask_yes_or_no(editor->app, editor->canvas->session, "REPLACE IT?",
                                             "ANOTHER TRACK HAS THAT NAME");
}

void run_save(struct editor *editor)
{
    struct track_name name = editor->document.name;
    struct error err;
    if (!can_be_raced(editor))
        return;
    do {
        if (!ask_for_name(editor, &name))
            return;
    } while (!may_use_name(editor, name.text));
    if (document_save(&editor->document, name.text, editor->circuit, &err))
        editor_say(editor, "SAVED. RACE IT FROM YOUR TRACKS");
    else
        editor_report(editor, "CANNOT SAVE THE TRACK", err.cause);
}
