"""Finds the game's own sprites and words in pictures of a screen, at a scale of 1."""
import functools
import re

from PIL import Image, ImageChops

from common.program import DATA

GLYPH_COUNT = 64
GLYPH_ADVANCES = {"small": 6, "small_dim": 6, "small_gold": 6, "small_lime": 6, "bold": 7, "bold_gold": 7,
                  "bold_red": 7, "large": 14,
                  "digits": 14}


def _frame_of(path, index, count):
    with Image.open(DATA / path) as sheet:
        width = sheet.width // count
        return sheet.convert("RGBA").crop((index * width, 0, (index + 1) * width, sheet.height))


@functools.cache
def ship(player=1):
    name = "ship" if player == 1 else "ship2"
    return _frame_of(f"raid/sprites/{name}.png", 2, 5)  # Flying level, not banking.


@functools.cache
def logo():
    whole = _frame_of("shell/logo.png", 0, 1)
    return whole.crop((0, whole.height // 2, whole.width, whole.height // 2 + 2))  # Enough, and quick.


@functools.cache
def cursors():
    """Each frame, with the row of its first opaque pixel."""
    frames = [_frame_of("shell/cursor.png", index, 4) for index in range(4)]
    return [(frame, frame.getchannel("A").tobytes().index(255) // frame.width) for frame in frames]


@functools.cache
def fuel_wrecks():
    return [_frame_of("raid/sprites/fuel_wreck.png", index, 2) for index in range(2)]


@functools.cache
def editor_marker(name):
    return _frame_of("rally/sprites/editor_markers.png", {"pointer": 0, "held point": 3}[name], 9)


@functools.cache
def words(font, text):
    first, count = ("0", 10) if font == "digits" else (" ", GLYPH_COUNT)
    glyphs = [_frame_of(f"fonts/{font}.png", ord(letter) - ord(first), count) for letter in text]
    line = Image.new("RGBA", (glyphs[0].width * len(text), glyphs[0].height))
    for index, glyph in enumerate(glyphs):
        line.alpha_composite(glyph, (index * GLYPH_ADVANCES[font], 0))
    return line


def find(sprite, screen):
    """Where the sprite's first opaque pixel lies, if all of them are on the screen; or None."""
    opaque = [(index // sprite.width * screen.width + index % sprite.width, bytes(pixel[:3]))
              for index, pixel in enumerate(sprite.convert("RGBA").getdata()) if pixel[3] == 255]
    pattern, cursor = b"", opaque[0][0]
    for offset, colour in opaque:
        pattern += (b".{%d}" % (3 * (offset - cursor)) if offset > cursor else b"") + re.escape(colour)
        cursor = offset + 1
    match = re.search(pattern, screen.tobytes(), re.DOTALL)
    return match and (match.start() // 3 % screen.width, match.start() // 3 // screen.width)


def on_screen(picture, size):
    """The picture as a display of that size must show it: scaled by a whole factor, centred on black."""
    factor = min(size[0] // picture.width, size[1] // picture.height)
    scaled = picture.resize((picture.width * factor, picture.height * factor), Image.NEAREST)
    screen = Image.new("RGB", size)
    screen.paste(scaled, ((size[0] - scaled.width) // 2, (size[1] - scaled.height) // 2))
    return screen


def differing_area(first, second):
    """The box round all pixels that differ, or None."""
    if first.size != second.size:
        return (0, 0, *first.size)
    return ImageChops.difference(first, second).getbbox()


def in_16_bits(image):
    masks = [0xf8, 0xfc, 0xf8, 0xff][:len(image.getbands())]
    return image.point([level & mask for mask in masks for level in range(256)])
