/* Deterministic random numbers and hashing. */
#include "warpway/base.h"

#include <string.h>

/* The SplitMix64 generator: every seed, 0 included, starts a good sequence. */
uint32_t random_next(struct random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(mixed >> 32);
}

int random_between(struct random *random, int low, int high)
{
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_next(random) * choices >> 32));
}

uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = hash_word(hash, word);
    }
    return hash;
}
