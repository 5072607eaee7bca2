#include "sheets.h"

#define DESCRIBE_SHEET(name, file, frames) { file, frames },
const struct sheet_spec raid_sheets[RAID_SHEET_COUNT] = { RAID_SHEETS(DESCRIBE_SHEET) };
