/* Per-frame output as CSV, MangoHud's CSV and Chrome trace. Scenes' names are our own, so need no
 * escaping. */
#include "parts.h"

#include <math.h>
#include <string.h>

void report_csv(FILE *out, const struct bench_results *results)
{
    fputs("run,frame,tick_us,compose_us,present_us,wait_us,cost_units,terrain_units,queued_units,"
          "sprites,scene,variant,preempted_us,flip_interval_us\n",
          out);
    for (int t = 0; t < results->case_count; t++) {
        const struct bench_case *bench_case = &results->cases[t];
        for (int i = 0; i < bench_case->log.count; i++) {
            const struct frame_record *record = frame_log_at(&bench_case->log, i);
            fprintf(out, "%d,%d,%.3f,%.3f,%.3f,%.3f,%d,%d,%d,%d,%s,%s,%.3f,",
                    i / bench_case->frames, i % bench_case->frames,
                    record->stage_ns[STAGE_TICK] / 1e3, record->stage_ns[STAGE_COMPOSE] / 1e3,
                    record->stage_ns[STAGE_PRESENT] / 1e3, record->wait_ns / 1e3,
                    frame_cost_total(record->cost), record->cost.terrain, record->cost.queued,
                    record->sprite_count, bench_case->scene.name, bench_case->variant,
                    record->preempted_ns / 1e3);
            if (record->flip_gap_ns > 0)
                fprintf(out, "%.3f", record->flip_gap_ns / 1e3);
            fputc('\n', out);
        }
    }
}

/* Viewers split at every comma, and know nothing of quotes. */
static void print_cell(FILE *out, const char *text, char end)
{
    for (; *text; text++)
        fputc(strchr(",\"", *text) ? ' ' : *text, out);
    fputc(end, out);
}

static int whole_or_zero(double value)
{
    return isnan(value) ? 0 : (int)lround(value);
}

/* Version 0.8's layout: frametime is in milliseconds, and elapsed in nanoseconds. Like MangoHud, it
 * writes 0 for what it cannot read. */
void report_mangohud(FILE *out, const struct bench_results *results)
{
    const struct machine *machine = &results->machine;
    fputs("os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,", out);
    print_cell(out, machine->cpu, ',');
    print_cell(out, machine->display, ',');
    fprintf(out, "%lld,", machine->memory_kb);
    print_cell(out, machine->kernel + strlen("Linux "), ',');
    print_cell(out, "warpway " WARPWAY_VERSION, ',');
    print_cell(out, machine->governor, '\n');
    fputs(
        "fps,frametime,cpu_load,cpu_power,gpu_load,cpu_temp,gpu_temp,gpu_core_clock,gpu_mem_clock,"
        "gpu_vram_used,gpu_power,ram_used,swap_used,process_rss,cpu_mhz,elapsed\n",
        out);
    long long elapsed_ns = 0;
    for (int t = 0; t < results->case_count; t++) {
        const struct frame_log *log = &results->cases[t].log;
        for (int i = 0; i < log->count; i++) {
            const struct frame_record *record = frame_log_at(log, i);
            const int32_t work_ns = record->stage_ns[STAGE_FRAME],
                          ns = record->flip_gap_ns > 0 ? record->flip_gap_ns
                                                       : max_int(record->wait_ns + work_ns, 1);
            elapsed_ns += ns;
            fprintf(out, "%.3f,%.6f,%.1f,0,0,%d,0,0,0,0,0,0,0,0,%d,%lld\n", 1e9 / ns, ns / 1e6,
                    fmin(100.0 * work_ns / ns, 100) / machine->cores,
                    whole_or_zero(machine->after.celsius), whole_or_zero(machine->after.mhz),
                    elapsed_ns);
        }
    }
}

/* Perfetto multiplies by 1000 and truncates. Without the extra fraction, a slice could start a
 * nanosecond early, inside the one before it. */
static double timestamp_us(int64_t ns)
{
    return ((double)ns + 0.2) / 1e3;
}

static void trace_frame(FILE *out, const struct bench_case *bench_case, int track, int index,
                        int64_t origin_ns)
{
    const struct frame_record *record = frame_log_at(&bench_case->log, index);
    int64_t ns = record->start_ns - origin_ns;
    fprintf(out,
            ",\n{\"name\":\"cost "
            "units\",\"ph\":\"C\",\"pid\":%d,\"ts\":%.4f,\"args\":{\"picture\":%d,\"terrain\":%d,"
            "\"queued\":%d}}",
            track, timestamp_us(ns), record->cost.picture, record->cost.terrain,
            record->cost.queued);
    for (int stage = 0; stage < STAGE_FRAME; ns += record->stage_ns[stage++])
        fprintf(out,
                ",\n{\"name\":\"%s\",\"ph\":\"X\",\"pid\":%d,\"tid\":%d,\"ts\":%.4f,\"dur\":%.3f,"
                "\"args\":{\"run\":%d,\"frame\":%d}}",
                stage_names[stage], track, track, timestamp_us(ns), record->stage_ns[stage] / 1e3,
                index / bench_case->frames, index % bench_case->frames);
}

/* Chrome's trace event format, with a process for each case. */
void report_trace(FILE *out, const struct bench_results *results)
{
    const int64_t origin_ns = frame_log_at(&results->cases[0].log, 0)->start_ns;
    fputs("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[", out);
    for (int t = 0; t < results->case_count; t++) {
        const struct bench_case *bench_case = &results->cases[t];
        char label[64];
        bench_case_label(bench_case, label, sizeof label);
        fprintf(
            out,
            "%s\n{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":%d,\"args\":{\"name\":\"%s\"}}",
            t ? "," : "", t + 1, label);
        for (int i = 0; i < bench_case->log.count; i++)
            trace_frame(out, bench_case, t + 1, i, origin_ns);
    }
    fputs("\n]}\n", out);
}
