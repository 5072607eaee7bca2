/* Describes the machine, and measures its memory bandwidth. Any /proc or /sys file may be
 * missing. */
#include "parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#define CPU_FOLDER "/sys/devices/system/cpu/cpu0"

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
        .simd = simd,
        .mode = display->size,
        .refresh_hz =
            display->refresh_ns > 0 ? (double)NS_PER_SECOND / (double)display->refresh_ns : 0,
    };
    struct utsname system = { 0 };
    uname(&system);
    if (!read_line("/proc/device-tree/model", "", machine->cpu, sizeof machine->cpu) &&
        !read_line("/proc/cpuinfo", "model name", machine->cpu, sizeof machine->cpu))
        snprintf(machine->cpu, sizeof machine->cpu, "%s", system.machine);
    read_line(CPU_FOLDER "/cpufreq/scaling_governor", "", machine->governor,
              sizeof machine->governor);
    snprintf(machine->kernel, sizeof machine->kernel, "Linux %.64s %.16s", system.release,
             system.machine);
    snprintf(machine->build, sizeof machine->build, "%.159s",
             "warpway " WARPWAY_VERSION ", compiler " __VERSION__ ", " BUILD_FLAGS);
    snprintf(machine->display, sizeof machine->display, "%s", display->name);
}

void machine_read_thermals(struct machine *machine, int when)
{
    char text[32];
    machine->celsius[when] =
        read_line("/sys/class/thermal/thermal_zone0/temp", "", text, sizeof text)
            ? strtod(text, NULL) / 1000
            : NAN;
    machine->throttling[when] = -1;
    if (read_line("/sys/devices/platform/soc/soc:firmware/get_throttled", "", text, sizeof text))
        machine->throttling[when] = strtoll(text, NULL, 16);
    else if (read_line(CPU_FOLDER "/thermal_throttle/core_throttle_count", "", text, sizeof text))
        machine->throttling[when] = strtoll(text, NULL, 10);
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
