/* The rows that these tools add to the service menu. */
#include "parts.h"

static const struct service_entry entries[] = {
    { "STATUS", "SCREEN, SOUND, STORAGE AND MESSAGES", run_status },
    { "EXPORT", "SAVE COUNTS, SCORES AND THE LOG", run_export },
    { "BENCHMARK", "DOES IT HOLD 60 HZ? ABOUT A MINUTE", run_benchmark },
};

const struct kiosk_tools service_tools = { entries, COUNT_OF(entries), run_benchmark_at_start };
