"""Write every level's map and tileset into data/raid. Each subpackage is a world that builds one level."""

from __future__ import annotations

import pkgutil
import runpy

import raid_levels


def main() -> None:
    """Run each world as a program."""
    for module in pkgutil.iter_modules(raid_levels.__path__, "raid_levels."):
        if module.ispkg:
            runpy.run_module(module.name, run_name="__main__")


if __name__ == "__main__":
    main()
