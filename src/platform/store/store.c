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
    const struct passwd *user = getpwuid(getuid());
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

static struct store *open_with_settings(const char *state_folder)
{
    struct arena arena = { 0 };
    struct store *store = ARENA_NEW(&arena, struct store, 1);
    store->settings_path =
        path_of(&arena, state_folder, "XDG_CONFIG_HOME", ".config", "settings.ini");
    store->scores_path = path_of(&arena, state_folder, "XDG_STATE_HOME", ".local/state", "scores");
    store->tracks_folder =
        path_of(&arena, state_folder, "XDG_STATE_HOME", ".local/state", "tracks");
    store->levels_folder = path_of(&arena, state_folder, "XDG_DATA_HOME", ".local/share", "levels");
    store->arena = arena;
    store->settings = settings_defaults();
    if (store->settings_path)
        settings_load(store);
    return store;
}

const char *store_levels_folder(const struct store *store)
{
    return store->levels_folder;
}

struct settings settings_peek(const char *state_folder)
{
    struct store *store = open_with_settings(state_folder);
    const struct settings settings = store->settings;
    store_close(store);
    return settings;
}

struct store *store_open(const char *state_folder)
{
    struct store *store = open_with_settings(state_folder);
    if (store->scores_path)
        scores_load(store);
    return store;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    settings_flush(store);
    scores_flush(store);
    tracks_flush(store);
    pads_flush(store);
    arena_free(&store->warnings.arena);
    arena_free(&store->arena);
}

const char *store_take_warning(struct store *store)
{
    return warnings_take(&store->warnings);
}
