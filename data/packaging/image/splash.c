/* Shows the logo on the framebuffer while the game is not running. Usage: splash [CAPITALS]
 * It is apart from the game so that it starts at once, and leaves its picture behind. */
#include <fcntl.h>
#include <linux/fb.h>
#include <png.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDTH = 480, HEIGHT = 360, TEXT_TOP = 240, GLYPH_COUNT = 64, GLYPH_ADVANCE = 7 };

struct picture {
    int width, height;
    uint8_t (*pixels)[4];
};

static uint8_t canvas[HEIGHT][WIDTH][3];

/* The picture is empty if the file cannot be read. */
static struct picture load(const char *path)
{
    png_image png = { .version = PNG_IMAGE_VERSION };
    if (!png_image_begin_read_from_file(&png, path))
        return (struct picture){ 0 };
    png.format = PNG_FORMAT_RGBA;
    void *pixels = calloc((size_t)png.width * png.height, 4);
    if (pixels && png_image_finish_read(&png, NULL, pixels, 0, NULL))
        return (struct picture){ (int)png.width, (int)png.height, pixels };
    free(pixels);
    return (struct picture){ 0 };
}

/* Draws `width` of the picture's columns, from `first` on. */
static void draw(struct picture picture, int first, int width, int left, int top)
{
    for (int y = 0; y < picture.height && top + y < HEIGHT; y++) {
        for (int x = left < 0 ? -left : 0; x < width && left + x < WIDTH; x++) {
            const uint8_t *pixel = picture.pixels[y * picture.width + first + x];
            for (int c = 0; c < 3 && pixel[3]; c++)
                canvas[top + y][left + x][c] = (uint8_t)(pixel[c] * pixel[3] / 255);
        }
    }
}

static void draw_logo(void)
{
    const struct picture logo = load("/usr/share/warpway/shell/logo.png");
    draw(logo, 0, logo.width, (WIDTH - logo.width) / 2, (HEIGHT - logo.height) / 2);
    free(logo.pixels);
}

static void draw_text(const char *text)
{
    const struct picture font = load("/usr/share/warpway/fonts/bold.png");
    const int width = font.width / GLYPH_COUNT;
    for (int x = (WIDTH - (int)strlen(text) * GLYPH_ADVANCE) / 2; *text;
         text++, x += GLYPH_ADVANCE) {
        if (*text >= ' ' && *text < ' ' + GLYPH_COUNT)
            draw(font, (*text - ' ') * width, width, x, TEXT_TOP);
    }
    free(font.pixels);
}

static uint32_t channel(uint8_t level, struct fb_bitfield field)
{
    return (uint32_t)level << 8 >> (16 - field.length) << field.offset;
}

/* Writes the rows from the logo down, at the largest whole scale. The rest is black already. */
static bool show(int fd)
{
    struct fb_var_screeninfo mode;
    struct fb_fix_screeninfo fixed;
    if (ioctl(fd, FBIOGET_VSCREENINFO, &mode) != 0 || ioctl(fd, FBIOGET_FSCREENINFO, &fixed) != 0 ||
        fixed.visual != FB_VISUAL_TRUECOLOR || mode.xres < WIDTH || mode.yres < HEIGHT)
        return false;
    const size_t across = mode.xres / WIDTH, down = mode.yres / HEIGHT;
    const size_t scale = across < down ? across : down, bytes = (mode.bits_per_pixel + 7) / 8;
    const size_t left = (mode.xres - WIDTH * scale) / 2, top = (mode.yres - HEIGHT * scale) / 2;
    const size_t row_bytes = WIDTH * scale * bytes;
    uint8_t *row = malloc(row_bytes + sizeof(uint32_t));
    bool is_fine = row != NULL;
    for (size_t y = HEIGHT / 3; is_fine && y < HEIGHT * 3 / 4; y++) {
        for (size_t x = 0; x < WIDTH * scale; x++) {
            const uint8_t *rgb = canvas[y][x / scale];
            const uint32_t pixel = channel(rgb[0], mode.red) | channel(rgb[1], mode.green) |
                                   channel(rgb[2], mode.blue) | channel(255, mode.transp);
            memcpy(row + x * bytes, &pixel, sizeof pixel);
        }
        for (size_t line = top + y * scale; is_fine && line < top + (y + 1) * scale; line++)
            is_fine =
                pwrite(fd, row, row_bytes, (off_t)(line * fixed.line_length + left * bytes)) > 0;
    }
    free(row);
    return is_fine;
}

int main(int argc, char **argv)
{
    const int fd = open("/dev/fb0", O_WRONLY);
    if (fd < 0)
        return EXIT_FAILURE;
    draw_logo();
    if (argc > 1)
        draw_text(argv[1]);
    return show(fd) ? EXIT_SUCCESS : EXIT_FAILURE;
}
