"""Writes data/sounds and data/music."""

from pathlib import Path

from .effects import effects
from .loops import loops
from .racing import racing_effects
from .tunes import TUNES

DATA = Path(__file__).resolve().parents[2]


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


def main() -> None:
    for name, samples in (*effects(), *racing_effects(), *loops()):
        write(DATA / "sounds" / f"{name}.pcm", samples)
    for name, tune in TUNES.items():
        write(DATA / "music" / f"{name}.xm", tune.module())


if __name__ == "__main__":
    main()
