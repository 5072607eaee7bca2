/* Opens and closes the store, and finds its files in the XDG directories. */
#include "parts.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

/* The XDG rules say to ignore a path that is empty or relative. */
static bool is_absolute(const char *path)
{
    return path && path[0] == '/';
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (is_absolute(home))
        return home;
    const struct passwd *user = account_find_user(getuid());
    return user && is_absolute(user->pw_dir) ? user->pw_dir : NULL;
}

static const char *path_of(struct arena *arena, const char *given, const char *variable,
                           const char *under_home, const char *name)
{
    if (given && *given)
        return arena_format(arena, "%s/%s", given, name);
    const char *base = getenv(variable);
    if (is_absolute(base))
        return arena_format(arena, "%s/warpway/%s", base, name);
    const char *home = home_folder();
    return home ? arena_format(arena, "%s/%s/warpway/%s", home, under_home, name) : NULL;
}

static struct store *open_with_settings(const char *folder, bool is_read_only)
{
    struct arena home = { 0 };
    struct store *store = ARENA_NEW(&home, struct store, 1);
    store->arena = home;
    struct arena *arena = &store->arena;
    store->warnings = NO_WARNINGS;
    store->is_read_only = is_read_only;
    store->records.arena = store->unsaved_records.arena = arena;
    store->settings_file =
        store_file(store, path_of(arena, folder, "XDG_CONFIG_HOME", ".config", "settings.ini"),
                   &settings_format);
    store->scores_file = store_file(
        store, path_of(arena, folder, "XDG_STATE_HOME", ".local/state", "scores"), &scores_format);
    store->tracks_folder = path_of(arena, folder, "XDG_STATE_HOME", ".local/state", "tracks");
    store->levels_folder = path_of(arena, folder, "XDG_DATA_HOME", ".local/share", "levels");
    settings_load(store);
    return store;
}

const char *store_levels_folder(const struct store *store)
{
    return store->levels_folder;
}

const char *store_state_path(const struct store *store, struct arena *arena, const char *name)
{
    const char *scores = store->scores_file.path;
    return scores ? arena_format(arena, "%s/%s", path_folder(arena, scores), name) : NULL;
}

struct settings settings_peek(const char *state_folder, const char *drop_box)
{
    struct store *store = open_with_settings(state_folder, true);
    if (drop_box)
        store_use_drop_box(store, drop_box);
    const struct settings settings = *store_settings(store);
    store_close(store);
    return settings;
}

struct store *store_open(const char *state_folder, enum store_access access)
{
    struct store *store = open_with_settings(state_folder, access == STORE_READ_ONLY);
    scores_load(store);
    return store;
}

bool store_is_saved(const struct store *store)
{
    return settings_are_saved(store) && scores_are_saved(store) && tracks_are_saved(store) &&
           games_are_saved(store) && pads_are_saved(store) &&
           !atomic_load(&store->has_unsaved_counts);
}

bool store_has_unread_file(const struct store *store)
{
    return store->has_unread_file;
}

void store_retry(struct store *store)
{
    settings_flush(store);
    scores_flush(store);
    tracks_flush(store);
    games_flush(store);
    pads_flush(store);
}

void store_close(struct store *store)
{
    if (!store)
        return;
    store_retry(store);
    arena_free(&store->warnings.arena);
    arena_free(&store->arena);
}

const char *store_take_warning(struct store *store)
{
    return warnings_take(&store->warnings);
}
