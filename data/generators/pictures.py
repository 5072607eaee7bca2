"""Take the manual's pictures from the built game: python3 pictures.py WARPWAY."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image, ImageOps

OUT = Path(__file__).resolve().parents[2] / "docs" / "pictures"
CLIPS = ((1, 7350), (2, 3860), (3, 3900), (4, 6290), (5, 5090))  # level and first tick
RACES = ((2, 690), (10, 700), (11, 755), (12, 690))  # track and tick
CLIP_FRAMES, TICKS_A_FRAME = 26, 3


def shot(warpway: str, *arguments: str) -> Image.Image:
    """Run the game into memory and return its last frame."""
    size = () if "--size" in arguments else ("--size", "640x360")
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        subprocess.run([warpway, *arguments, "--display", "memory", *size, "--shot", file.name],
                       check=True, stdout=subprocess.DEVNULL)
        return Image.open(file.name).convert("RGB")


def flown(warpway: str, level: int, tick: int, *arguments: str) -> Image.Image:
    """A frame of the pilot's flight."""
    return shot(warpway, "play", "raid", "--level", str(level), "--pilot", "auto", "--frames", str(tick),
                *arguments)


def clip(warpway: str, level: int, first: int) -> list[Image.Image]:
    """Frames that share one palette, so that the panels need storing only once."""
    frames = [flown(warpway, level, first + i * TICKS_A_FRAME) for i in range(CLIP_FRAMES)]
    uses: Counter[tuple[int, int, int]] = Counter()
    for frame in frames:
        uses.update({colour: count for count, colour in frame.getcolors(frame.width * frame.height)})
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour, _ in uses.most_common(256) for channel in colour])
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def upright(warpway: str) -> Image.Image:
    """The title and both games on a 9:16 screen, and Raid on a 3:4 one, side by side."""
    race = shot(warpway, "play", "rally", "--level", "2", "--pilot", "auto", "--frames", "780",
                "--size", "360x640")
    row = Image.new("RGBA", (1200, 512))
    row.paste(shot(warpway, "--frames", "60", "--size", "288x512"), (0, 0))
    row.paste(race.resize((288, 512), Image.Resampling.BOX), (304, 0))
    row.paste(flown(warpway, 3, 1560, "--size", "288x512"), (608, 0))
    row.paste(flown(warpway, 4, 6300, "--size", "288x384"), (912, 64))
    return row


def raced(warpway: str, track: int, tick: int) -> Image.Image:
    """A frame of the pilot's race."""
    return shot(warpway, "play", "rally", "--level", str(track), "--pilot", "auto", "--frames", str(tick))


def settings(warpway: str) -> Image.Image:
    """A race in each of Rally's settings, two by two."""
    sheet = Image.new("RGB", (1280, 720))
    for index, (track, tick) in enumerate(RACES):
        sheet.paste(raced(warpway, track, tick), (index % 2 * 640, index // 2 * 360))
    return sheet


def circuits(warpway: str) -> Image.Image:
    """Two seeds in each setting."""
    sheet = Image.new("RGB", (1280, 480))
    with tempfile.TemporaryDirectory() as folder:
        for index, setting in enumerate(("country", "desert", "snow", "harbour") * 2):
            track = f"{folder}/{index}.tmx"
            seed = str(15 + index // 4)
            subprocess.run([warpway, "new", "rally", track, "--setting", setting, "--seed", seed],
                           check=True, stdout=subprocess.DEVNULL)
            preview = Image.open(f"{track}.png").convert("RGB")
            picture = ImageOps.fit(preview, (318, 238), Image.Resampling.LANCZOS)
            sheet.paste(picture, (index % 4 * 320 + 1, index // 4 * 240 + 1))
    return sheet


def main(warpway: str) -> None:
    """Write every picture."""
    frames = [frame for level, first in CLIPS for frame in clip(warpway, level, first)]
    frames[0].save(OUT / "raid.gif", save_all=True, append_images=frames[1:], loop=0,
                   duration=TICKS_A_FRAME * 1000 // 60)
    shot(warpway, "--frames", "60").save(OUT / "title.png", optimize=True)
    with tempfile.TemporaryDirectory() as state:
        Path(state, "settings.ini").write_text("[kiosk]\nprice = 1\npin = off\n")
        shot(warpway, "--kiosk", "--state", state, "--frames", "30").save(OUT / "kiosk.png", optimize=True)
    raced(warpway, *RACES[0]).save(OUT / "race.png", optimize=True)
    settings(warpway).save(OUT / "rally.png", optimize=True)
    circuits(warpway).save(OUT / "circuits.jpg", quality=88)
    upright(warpway).save(OUT / "upright.png", optimize=True)
    xray = flown(warpway, 1, 4954, "--overlay", "xray")
    xray.resize((1280, 720), Image.Resampling.NEAREST).save(OUT / "xray.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
