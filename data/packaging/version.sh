#!/bin/sh
# Prints the version from the source, since a cross build's program cannot be asked.
set -eu
sed -n 's/^#define WARPWAY_VERSION "\(.*\)"/\1/p' "$(dirname "$0")/../../include/warpway/base.h"
