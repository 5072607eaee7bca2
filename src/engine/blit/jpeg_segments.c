/* Refuses the JPEG files that stb_image cannot be trusted with. */
#include "image_formats.h"

enum {
    MARKER_BASELINE = 0xc0,
    MARKER_EXTENDED = 0xc1,
    MARKER_HUFFMAN_TABLES = 0xc4,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
};
enum { CODE_BITS_MAX = 16, SYMBOL_MAX = 256 };
/* A scan of ten bytes costs a pass over the whole image. Encoders write one for each component, or
 * about a dozen in a progressive file. */
enum { SEQUENTIAL_SCAN_MAX = 4, PROGRESSIVE_SCAN_MAX = 32 };

/* Skips compressed data, and returns the next marker that has a length, MARKER_END or EOF. */
static int next_marker(FILE *file)
{
    int last = 0, c = 0;
    for (; (c = getc_unlocked(file)) != EOF; last = c) {
        if (last == 0xff && c != 0 && c != 0xff && (c < MARKER_FIRST_RESTART || c > MARKER_START))
            break;
    }
    return c;
}

static int next_byte(FILE *file)
{
    return max_int(0, getc_unlocked(file));
}

static void skip_bytes(FILE *file, int count)
{
    while (count-- > 0)
        next_byte(file);
}

/* Before version 2.28, stb_image writes past the end of a table that has too many symbols. */
static bool tables_fit(FILE *file, int length)
{
    while (length > 0) {
        int symbols = 0;
        skip_bytes(file, 1);
        for (int bits = 1; bits <= CODE_BITS_MAX; bits++)
            symbols += next_byte(file);
        if (symbols > SYMBOL_MAX)
            return false;
        skip_bytes(file, symbols);
        length -= 1 + CODE_BITS_MAX + symbols;
    }
    return length == 0;
}

static bool walk_segments(FILE *file, struct error *err)
{
    int scans = 0, scan_max = PROGRESSIVE_SCAN_MAX;
    for (int marker = 0; (marker = next_marker(file)) != MARKER_END;) {
        if (marker == EOF)
            return FAIL(err, "damaged JPEG image (it is cut short)");
        const int high = next_byte(file), length = (high << 8 | next_byte(file)) - 2;
        if (marker == MARKER_BASELINE || marker == MARKER_EXTENDED)
            scan_max = SEQUENTIAL_SCAN_MAX;
        if (marker == MARKER_SCAN && ++scans > scan_max)
            return FAIL(err, "the JPEG image is past the limit of %d scans", scan_max);
        if (marker != MARKER_HUFFMAN_TABLES)
            skip_bytes(file, length);
        else if (!tables_fit(file, length) && !feof(file))
            return FAIL(err, "damaged JPEG image (bad Huffman table)");
    }
    return true;
}

bool jpeg_check_segments(FILE *file, struct error *err)
{
    const bool is_safe = walk_segments(file, err);
    rewind(file);
    return is_safe;
}
