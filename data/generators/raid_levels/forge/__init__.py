"""Level 4, MAGMA FORGE: a volcanic shard and the foundry that it feeds."""
