"""Write the kits: all of them, or those that are named."""

import sys
from pathlib import Path

from rally_tracks.kits import country, desert, harbour, snow

FOLDER = Path(__file__).resolve().parents[3] / "kits"
MAKERS = {"country": country.make, "desert": desert.make, "snow": snow.make, "harbour": harbour.make}

for name in sys.argv[1:] or MAKERS:
    MAKERS[name]().save(FOLDER)
