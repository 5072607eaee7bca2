#include "sheets.h"

#define DESCRIBE_SHEET(name, file, frames) { file, frames },
const struct sheet_spec rally_sheets[RALLY_SHEET_COUNT] = { RALLY_SHEETS(DESCRIBE_SHEET) };
