/* Detects CPU features and selects the blit kernels. */
#include "warpway/engine/blit/kernels.h"

#include <assert.h>
#include <sys/auxv.h>

const char *const simd_names[SIMD_LEVEL_COUNT] = { "scalar", "sse2", "ssse3", "avx2", "neon" };

static const struct blit_kernels *usable_kernels(enum simd_level level)
{
#if defined(__x86_64__) || defined(__i386__)
    if (level == SIMD_SSE2 && __builtin_cpu_supports("sse2"))
        return &blit_kernels_sse2;
    if (level == SIMD_SSSE3 && __builtin_cpu_supports("ssse3"))
        return &blit_kernels_sse2; /* SSSE3 adds nothing for blits. */
    if (level == SIMD_AVX2 && __builtin_cpu_supports("avx2"))
        return &blit_kernels_avx2;
#elif defined(__aarch64__)
    if (level == SIMD_NEON)
        return &blit_kernels_neon;
#elif defined(HAVE_NEON)
    enum { HAS_NEON = 1 << 12 }; /* C libraries differ in their name for it. */
    if (level == SIMD_NEON && getauxval(AT_HWCAP) & HAS_NEON)
        return &blit_kernels_neon;
#endif
    return level == SIMD_SCALAR ? &blit_kernels_scalar : NULL;
}

bool simd_is_usable(enum simd_level level)
{
    return usable_kernels(level) != NULL;
}

enum simd_level simd_best(void)
{
    enum simd_level level = SIMD_LEVEL_COUNT - 1;
    while (!simd_is_usable(level))
        level--;
    return level;
}

struct blitter blitter_for(enum simd_level level)
{
    assert(simd_is_usable(level));
    return (struct blitter){ .kernels = usable_kernels(level), .level = level };
}
