"""Level 1, CORAL STRAIT: a tropical sea and its islands."""
