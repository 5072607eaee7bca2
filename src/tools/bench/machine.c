/* Describes the machine, and measures its memory bandwidth. Any /proc or /sys file may be
 * missing. */
#include "parts.h"

#include <limits.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>
#include <zlib.h>

#define CPUS "/sys/devices/system/cpu"

enum { PI_TROUBLE_NOW = 0xf, PI_TROUBLE_SINCE_BOOT = 0xf0000 };

/* Gives what follows the key and its colon on the first line that has it, as printable ASCII. */
static bool read_line(const char *path, const char *key, char *text, size_t size)
{
    FILE *file = fopen(path, "re");
    char line[256];
    bool is_found = false;
    while (file && !is_found && fgets(line, sizeof line, file))
        is_found = strncmp(line, key, strlen(key)) == 0;
    if (file)
        fclose(file);
    if (!is_found)
        return false;
    const char *value = line + strlen(key) + strspn(line + strlen(key), " \t:");
    size_t length = 0;
    for (; length + 1 < size && *value && *value != '\n'; value++)
        text[length++] = (char)(*value >= ' ' && *value <= '~' ? *value : '?');
    text[length] = '\0';
    return true;
}

void machine_describe(struct machine *machine, const struct display *display, enum simd_level simd)
{
    *machine = (struct machine){
        .cores = (int)sysconf(_SC_NPROCESSORS_ONLN),
        .has_one_core = machine_has_one_core(),
        .memory_kb = (long long)sysconf(_SC_PHYS_PAGES) * (sysconf(_SC_PAGESIZE) / 1024),
        .simd = simd,
        .before = machine_read_sensors(""),
        .mhz = { NAN, NAN },
        .mode = display->size,
        .depth = display->depth,
        .refresh_hz =
            display->refresh_ns > 0 ? (double)NS_PER_SECOND / (double)display->refresh_ns : 0,
    };
    struct utsname system = { 0 };
    uname(&system);
    if (!read_line("/proc/device-tree/model", "", machine->cpu, sizeof machine->cpu) &&
        !read_line("/proc/cpuinfo", "model name", machine->cpu, sizeof machine->cpu))
        snprintf(machine->cpu, sizeof machine->cpu, "%s", system.machine);
    read_line(CPUS "/cpu0/cpufreq/scaling_governor", "", machine->governor,
              sizeof machine->governor);
    snprintf(machine->kernel, sizeof machine->kernel, "Linux %.64s %.16s", system.release,
             system.machine);
    snprintf(machine->build, sizeof machine->build, "%.159s",
             "warpway " WARPWAY_VERSION ", compiler " __VERSION__ ", " BUILD_FLAGS);
    snprintf(machine->display, sizeof machine->display, "%s", display->name);
    snprintf(machine->screen, sizeof machine->screen, "%s", display->place);
}

static double read_number(const char *root, const char *path, int base)
{
    char whole[PATH_MAX], text[32];
    snprintf(whole, sizeof whole, "%s%s", root, path);
    return read_line(whole, "", text, sizeof text) ? (double)strtoll(text, NULL, base) : NAN;
}

struct sensors machine_read_sensors(const char *root)
{
    char clock[96];
    snprintf(clock, sizeof clock, CPUS "/cpu%d/cpufreq/scaling_cur_freq",
             max_int(sched_getcpu(), 0));
    const double flags =
                     read_number(root, "/sys/devices/platform/soc/soc:firmware/get_throttled", 16),
                 events = read_number(root, CPUS "/cpu0/thermal_throttle/core_throttle_count", 10);
    return (struct sensors){
        .celsius = read_number(root, "/sys/class/thermal/thermal_zone0/temp", 10) / 1000,
        .mhz = read_number(root, clock, 10) / 1000,
        .throttling = (long long)(!isnan(flags)    ? flags
                                  : !isnan(events) ? events
                                                   : -1),
        .has_pi_flags = !isnan(flags),
    };
}

void machine_note_sensors(struct machine *machine, struct sensors now)
{
    const long long before = machine->before.throttling;
    machine->after = now;
    machine->mhz =
        (struct interval){ fmin(machine->mhz.low, now.mhz), fmax(machine->mhz.high, now.mhz) };
    machine->was_throttled |=
        now.has_pi_flags
            ? (now.throttling & (PI_TROUBLE_NOW | (PI_TROUBLE_SINCE_BOOT & ~before))) != 0
            : now.throttling > before;
}

/* Time that a hypervisor stole counts too. Interrupts do not, since our own devices raise them. */
double machine_others_cpu_seconds(const char *root)
{
    static const bool is_counted[] = { true, true, true, false, false, false, false, true };
    char path[PATH_MAX], text[192], *at = text;
    snprintf(path, sizeof path, "%s/proc/stat", root);
    if (!read_line(path, "cpu ", text, sizeof text))
        return NAN;
    double jiffies = 0;
    for (int i = 0; i < COUNT_OF(is_counted); i++)
        jiffies += is_counted[i] * strtod(at, &at);
    return jiffies / (double)sysconf(_SC_CLK_TCK) - (double)clock_process_ns() / NS_PER_SECOND;
}

/* It is a library's code, so no change to our own code or flags can move it. */
double machine_reference_us(void)
{
    enum { SAMPLES = 9 };
    static const unsigned char bytes[32768];
    int32_t ns[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const int64_t start_ns = clock_now_ns();
        (void)crc32(0, bytes, sizeof bytes);
        ns[i] = (int32_t)(clock_now_ns() - start_ns);
    }
    return summarize(ns, SAMPLES).percentiles[P50];
}

double machine_memory_limit_us(struct size view, struct size scaled, struct size screen,
                               double *bytes)
{
    enum { SAMPLES = 31 };
    const size_t view_bytes = (size_t)view.w * (size_t)view.h * sizeof(uint32_t);
    const size_t scaled_bytes = (size_t)scaled.w * (size_t)scaled.h * sizeof(uint32_t);
    struct arena scratch = { 0 };
    const struct image from = image_create(&scratch, view), to = image_create(&scratch, view);
    const struct image screens[2] = { image_create(&scratch, screen),
                                      image_create(&scratch, screen) };
    int32_t ns[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const int64_t start_ns = clock_now_ns();
        memcpy(to.pixels, from.pixels, view_bytes);
        memset(screens[i % 2].pixels, i, scaled_bytes);
        ns[i] = (int32_t)(clock_now_ns() - start_ns);
    }
    arena_free(&scratch);
    *bytes = (double)(view_bytes + scaled_bytes);
    return summarize(ns, SAMPLES).percentiles[P50];
}
