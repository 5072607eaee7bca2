"""Seeded images in each variety of BMP, JPEG and GIF that maps may use."""
import io
import random
import struct

from PIL import Image

from common.random_maps import COLOUR_KEY


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def bmp_with_masks(image, bits, masks):
    """With a version 4 header, and the top row first. Its width must be even."""
    def packed(pixel):
        return sum((level >> 8 - mask.bit_count()) * (mask & -mask) for level, mask in zip(pixel, masks))
    pixels = b"".join(packed(pixel).to_bytes(bits // 8, "little") for pixel in image.getdata())
    header = struct.pack("<IiiHHII16x4I52x", 108, image.width, -image.height, 1, bits, 3, len(pixels), *masks)
    return struct.pack("<2sI4xI", b"BM", 122 + len(pixels), 122) + header + pixels


def varieties(seed, size):
    """Maps a name, whose first word is the format, to a file's bytes. Some pixels have the colour key."""
    chance = random.Random(seed)
    colours = [tuple(chance.randbytes(4)) for _ in range(6)] + [(*COLOUR_KEY, 255)]
    clear = Image.new("RGBA", size)
    clear.putdata(chance.choices(colours, k=size[0] * size[1]))
    solid = clear.convert("RGB")
    few = solid.quantize(8)
    return {
        "bmp 1": saved(solid.convert("1"), "BMP"),
        "bmp 8": saved(few, "BMP"),
        "bmp 16": bmp_with_masks(clear, 16, (0xf800, 0x7e0, 0x1f, 0)),
        "bmp 24": saved(solid, "BMP"),
        "bmp 32": saved(clear, "BMP"),
        "bmp alpha": bmp_with_masks(clear, 32, (0xff0000, 0xff00, 0xff, 0xff000000)),
        "gif plain": saved(few, "GIF", interlace=False),
        "gif interlaced": saved(few, "GIF", interlace=True),
        "gif transparent": saved(few, "GIF", transparency=2),
        "gif animated": saved(few, "GIF", save_all=True, append_images=[few.rotate(180)]),
        "jpeg 4:4:4": saved(solid, "JPEG", subsampling=0),
        "jpeg 4:2:0": saved(solid, "JPEG", subsampling=2),
        "jpeg progressive": saved(solid, "JPEG", progressive=True),
        "jpeg grey": saved(solid.convert("L"), "JPEG", optimize=True),
        "jpeg cmyk": saved(solid.convert("CMYK"), "JPEG"),
    }
