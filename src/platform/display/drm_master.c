/* Guesses which process is DRM master from /proc. The kernel reports it only in debugfs. */
#include "drm_master.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum master_kind { MASTER_OTHER, MASTER_SPLASH, MASTER_DESKTOP, MASTER_BROKER };

struct process {
    int id;
    char name[32];
    enum master_kind kind;
};

static enum master_kind kind_of(const char *name)
{
    static const char *const desktops[] = {
        "Xorg",  "X",        "gnome-shell", "kwin_wayland", "sway",        "weston", "wayfire",
        "labwc", "Hyprland", "cage",        "gamescope",    "cosmic-comp", "kmscon",
    };
    for (int i = 0; i < COUNT_OF(desktops); i++) {
        if (strcmp(name, desktops[i]) == 0)
            return MASTER_DESKTOP;
    }
    if (strcmp(name, "plymouthd") == 0)
        return MASTER_SPLASH;
    /* These open the card on behalf of others. */
    return strncmp(name, "systemd", strlen("systemd")) == 0 || strcmp(name, "seatd") == 0
               ? MASTER_BROKER
               : MASTER_OTHER;
}

static struct process read_process(const char *name_path)
{
    struct process process = { .id = (int)strtol(name_path + strlen("/proc/"), NULL, 10) };
    file_read_line(name_path, process.name, sizeof process.name);
    process.kind = kind_of(process.name);
    return process;
}

enum evidence { NO_EVIDENCE, KNOWN_BY_NAME, HAS_IT_OPEN, KNOWN_AND_HAS_IT_OPEN };

/* Another user's descriptors are hidden from us, which leaves only the process name to go by. */
static enum evidence evidence_for(const struct process *process, const char *device)
{
    if (process->id == getpid() || process->kind == MASTER_BROKER)
        return NO_EVIDENCE;
    const bool is_known = process->kind != MASTER_OTHER;
    char text[128];
    snprintf(text, sizeof text, "/proc/%d/fd/*", process->id);
    glob_t links;
    if (glob(text, GLOB_NOSORT, NULL, &links) != 0)
        return is_known ? KNOWN_BY_NAME : NO_EVIDENCE;
    bool has_it_open = false;
    for (size_t i = 0; i < links.gl_pathc && !has_it_open; i++) {
        const ssize_t length = readlink(links.gl_pathv[i], text, sizeof text);
        has_it_open =
            length == (ssize_t)strlen(device) && memcmp(text, device, (size_t)length) == 0;
    }
    globfree(&links);
    return !has_it_open ? NO_EVIDENCE : is_known ? KNOWN_AND_HAS_IT_OPEN : HAS_IT_OPEN;
}

static bool find_master(const char *device, struct process *master)
{
    glob_t names;
    if (glob("/proc/[0-9]*/comm", 0, NULL, &names) != 0)
        return false;
    enum evidence strongest = NO_EVIDENCE;
    for (size_t i = 0; i < names.gl_pathc; i++) {
        const struct process process = read_process(names.gl_pathv[i]);
        const enum evidence evidence = evidence_for(&process, device);
        if (evidence > strongest) {
            strongest = evidence;
            *master = process;
        }
    }
    globfree(&names);
    return strongest != NO_EVIDENCE;
}

void drm_master_explain(const char *device, struct error *err)
{
    static const char leave_desktop[] =
        "switch to a text console with Ctrl+Alt+F3, or use --display window";
    struct process master;
    if (!find_master(device, &master))
        error_set(err, "another program owns %s; 'sudo warpway doctor' names it, or %s", device,
                  leave_desktop);
    else if (master.kind == MASTER_SPLASH)
        error_set(err, "the boot splash (%s, process %d) owns %s; run 'sudo plymouth quit'",
                  master.name, master.id, device);
    else if (master.kind == MASTER_DESKTOP)
        error_set(err, "the desktop (%s, process %d) owns %s; %s", master.name, master.id, device,
                  leave_desktop);
    else
        error_set(err, "another program (%s, process %d) owns %s; quit it, or run 'sudo kill %d'",
                  master.name, master.id, device, master.id);
}
