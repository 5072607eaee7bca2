"""Drawing tools that all of the art shares."""
