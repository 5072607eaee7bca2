"""Level 2, RUST CANYON: a desert of mesas, mines and railways."""
