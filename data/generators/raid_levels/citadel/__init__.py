"""WARP CITADEL: a fortress in open space, and the gate that it guards."""
