"""Composing frames and saving them as horizontal strips of equal cells."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image

from kit.palette import CLEAR, Array

Sheets = dict[str, list[Array]]  # each sheet's frames, by its name


def blank(w: int, h: int) -> Array:
    """Make a clear sprite."""
    return np.zeros((h, w, 4), np.uint8)


def grid(w: int, h: int) -> tuple[Array, Array]:
    """Return x and y of every pixel's middle, measured from the centre of the cell."""
    y, x = np.mgrid[:h, :w] + 0.5
    return x - w / 2, y - h / 2


def put(target: Array, sprite: Array, x: int, y: int) -> None:
    """Draw a sprite by its top left corner. It must fit inside the target."""
    h, w = sprite.shape[:2]
    np.copyto(target[y:y + h, x:x + w], sprite, where=sprite[..., 3:] != CLEAR)


def put_centred(target: Array, sprite: Array, x: int, y: int) -> None:
    """Draw a sprite by its centre."""
    put(target, sprite, x - sprite.shape[1] // 2, y - sprite.shape[0] // 2)


def tighten(frames: list[Array]) -> list[Array]:
    """Crop the clear border that all frames share, equally on opposite sides, so the centre stays."""
    rows, cols = np.nonzero(np.any([frame[..., 3] for frame in frames], axis=0))
    h, w = frames[0].shape[:2]
    top, left = min(rows.min(), h - 1 - rows.max()), min(cols.min(), w - 1 - cols.max())
    return [frame[top:h - top, left:w - left] for frame in frames]


def save_strip(path: Path, frames: list[Array]) -> None:
    """Write frames side by side as one PNG, paletted if it has at most 256 colours."""
    h, w = frames[0].shape[:2]
    if w % 2 or h % 2 or any(frame.shape != (h, w, 4) for frame in frames):
        raise ValueError(f"{path.name}: cells must be equal, with even width and height")
    strip = np.hstack(frames)
    colours, index = np.unique(strip.view("<u4").ravel(), return_inverse=True)
    if len(colours) > 256:
        Image.fromarray(strip).save(path, optimize=True)
        return
    rgba = colours.view(np.uint8).reshape(-1, 4)
    image = Image.fromarray(index.reshape(h, -1).astype(np.uint8), "P")
    image.putpalette(rgba[:, :3].tobytes())
    image.save(path, transparency=rgba[:, 3].tobytes(), bits=8)


def save_sheets(folder: Path, sheets: Sheets) -> None:
    """Write each sheet to NAME.png in a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, frames in sheets.items():
        save_strip(folder / f"{name}.png", frames)
