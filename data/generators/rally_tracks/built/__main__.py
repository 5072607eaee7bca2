"""Write the built tracks' maps."""

from pathlib import Path

from rally_tracks.built.circuit import save
from rally_tracks.built.tracks import CIRCUITS

for circuit in CIRCUITS:
    save(Path(__file__).resolve().parents[3] / "rally", circuit)
