"""Makes GRUB's picture, which it stretches to the screen. Usage: splash.py LOGO OUTPUT"""
import sys

from PIL import Image

SIZE = (640, 400)  # Between the shapes that screens have.


def main(source: str, output: str) -> None:
    logo = Image.open(source).convert("RGBA")
    picture = Image.new("RGB", SIZE)
    picture.paste(logo, ((SIZE[0] - logo.width) // 2, (SIZE[1] - logo.height) // 2), logo)
    picture.save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
