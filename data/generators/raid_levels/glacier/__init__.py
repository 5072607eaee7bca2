"""Level 3, GLACIER RUN: a shard of ice at twilight."""
